// Every kind of rescale, and the multiplications that round like it.
// RUN: %python %S/../../../TFLite/check.py 'clove-run --host' %s
// RUN: %if device %{ %python %S/../../../TFLite/check.py clove-run %s --on-device %}

func.func @main(
    %sums: tensor<64x8xi32> {test.range = [-100000, 100000]},
    %bytes: tensor<32x8xi8>,
    %words: tensor<32x8xi16>,
    %multipliers: tensor<8xi32> {test.range = [1073741824, 2147483647]},
    %shifts: tensor<8xi8> {test.range = [28, 40]},
    %small: tensor<64xi32> {test.range = [-40, 40]},
    %a: tensor<64xi32> {test.range = [-2147483648, 2147483647]},
    %b: tensor<64xi32> {test.range = [-2147483647, 2147483647]}) -> (
    tensor<64x8xi32>, tensor<64x8xi32>, tensor<64x8xi8>, tensor<64xi16>, tensor<64xi16>,
    tensor<32x8xi32>, tensor<32x8xi8>, tensor<32x8xi8>, tensor<64xi32>, tensor<64xi32>, tensor<64xi32>,
    tensor<64xi32>, tensor<64xi32>, tensor<32x8xi32>, tensor<32x8xi32>, tensor<64xi32>) {
  %c0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %0 = tosa.rescale %sums, %multipliers, %shifts, %c0, %c0 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true}
      : (tensor<64x8xi32>, tensor<8xi32>, tensor<8xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<64x8xi32>
  %1 = tosa.rescale %sums, %multipliers, %shifts, %c0, %c0 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true}
      : (tensor<64x8xi32>, tensor<8xi32>, tensor<8xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<64x8xi32>
  %c1 = "tosa.const"() <{values = dense<-7> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.rescale %sums, %multipliers, %shifts, %c0, %c1 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true}
      : (tensor<64x8xi32>, tensor<8xi32>, tensor<8xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<64x8xi8>
  %c2 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c3 = "tosa.const"() <{values = dense<32> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c4 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %3 = tosa.rescale %small, %c2, %c3, %c0, %c4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true}
      : (tensor<64xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi16>) -> tensor<64xi16>
  %4 = tosa.rescale %small, %c2, %c3, %c0, %c4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true}
      : (tensor<64xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi16>) -> tensor<64xi16>
  %c5 = "tosa.const"() <{values = dense<10> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c6 = "tosa.const"() <{values = dense<5> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.rescale %bytes, %c2, %c5, %c6, %c0 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true}
      : (tensor<32x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<32x8xi32>
  %c7 = "tosa.const"() <{values = dense<23170> : tensor<1xi16>}> : () -> tensor<1xi16>
  %c8 = "tosa.const"() <{values = dense<14> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c9 = "tosa.const"() <{values = dense<-3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c10 = "tosa.const"() <{values = dense<9> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %bytes, %c7, %c8, %c9, %c10 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false}
      : (tensor<32x8xi8>, tensor<1xi16>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<32x8xi8>
  %c11 = "tosa.const"() <{values = dense<1518500250> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c12 = "tosa.const"() <{values = dense<38> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c13 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.rescale %words, %c11, %c12, %c4, %c13 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true}
      : (tensor<32x8xi16>, tensor<1xi32>, tensor<1xi8>, tensor<1xi16>, tensor<1xi8>) -> tensor<32x8xi8>
  %c14 = "tosa.const"() <{values = dense<2147483647> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c15 = "tosa.const"() <{values = dense<62> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.rescale %a, %c14, %c15, %c0, %c0 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true}
      : (tensor<64xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<64xi32>
  %c16 = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.mul %a, %b, %c16
      : (tensor<64xi32>, tensor<64xi32>, tensor<1xi8>) -> tensor<64xi32>
  %10 = tosa.mul %a, %b, %c3
      : (tensor<64xi32>, tensor<64xi32>, tensor<1xi8>) -> tensor<64xi32>
  %c17 = "tosa.const"() <{values = dense<63> : tensor<1xi8>}> : () -> tensor<1xi8>
  %11 = tosa.mul %a, %b, %c17
      : (tensor<64xi32>, tensor<64xi32>, tensor<1xi8>) -> tensor<64xi32>
  %c18 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.mul %small, %small, %c18
      : (tensor<64xi32>, tensor<64xi32>, tensor<1xi8>) -> tensor<64xi32>
  %c19 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %13 = tosa.mul %bytes, %bytes, %c19
      : (tensor<32x8xi8>, tensor<32x8xi8>, tensor<1xi8>) -> tensor<32x8xi32>
  %14 = tosa.mul %words, %words, %c19
      : (tensor<32x8xi16>, tensor<32x8xi16>, tensor<1xi8>) -> tensor<32x8xi32>
  %15 = tosa.mul %a, %b, %c19
      : (tensor<64xi32>, tensor<64xi32>, tensor<1xi8>) -> tensor<64xi32>
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15 :
    tensor<64x8xi32>, tensor<64x8xi32>, tensor<64x8xi8>, tensor<64xi16>, tensor<64xi16>,
    tensor<32x8xi32>, tensor<32x8xi8>, tensor<32x8xi8>, tensor<64xi32>, tensor<64xi32>, tensor<64xi32>,
    tensor<64xi32>, tensor<64xi32>, tensor<32x8xi32>, tensor<32x8xi32>, tensor<64xi32>
}
