// Elementwise ops on integers and booleans.
// RUN: %python %S/../../../TFLite/check.py 'clove-run --host' %s
// RUN: %if device %{ %python %S/../../../TFLite/check.py clove-run %s --on-device %}

func.func @main(
    %a: tensor<8x16xi32> {test.range = [-1073741824, 1073741823]},
    %b: tensor<1x16xi32> {test.range = [1, 1000]},
    %places: tensor<8x1xi32> {test.range = [0, 31]},
    %bytes: tensor<64xi8>,
    %few_places: tensor<64xi8> {test.range = [0, 7]},
    %words: tensor<64xi16>,
    %table: tensor<256xi8>,
    %curve: tensor<513xi16> {test.range = [-16000, 16000]},
    %p: tensor<8x16xi1>,
    %q: tensor<1x16xi1>) -> (
    tensor<8x16xi32>, tensor<8x16xi32>, tensor<8x16xi32>, tensor<8x16xi32>, tensor<8x16xi32>,
    tensor<8x16xi32>, tensor<8x16xi32>, tensor<8x16xi32>, tensor<8x16xi1>, tensor<8x16xi1>,
    tensor<8x16xi1>, tensor<8x16xi32>, tensor<64xi8>, tensor<8x16xi32>, tensor<64xi8>, tensor<8x16xi32>,
    tensor<64xi8>, tensor<8x16xi32>, tensor<64xi8>, tensor<8x16xi32>, tensor<8x1xi32>, tensor<64xi16>,
    tensor<64xi8>, tensor<64xi16>, tensor<64xi8>, tensor<64xi8>, tensor<64xi32>, tensor<8x16xi1>,
    tensor<8x16xi1>, tensor<8x16xi1>, tensor<8x16xi1>, tensor<8x16xi32>, tensor<8x16xi8>, tensor<64xi1>,
    tensor<8x16xi16>, tensor<64xf16>) {
  %0 = tosa.add %a, %b
      : (tensor<8x16xi32>, tensor<1x16xi32>) -> tensor<8x16xi32>
  %1 = tosa.sub %a, %b
      : (tensor<8x16xi32>, tensor<1x16xi32>) -> tensor<8x16xi32>
  %2 = tosa.intdiv %a, %b
      : (tensor<8x16xi32>, tensor<1x16xi32>) -> tensor<8x16xi32>
  %3 = tosa.bitwise_and %a, %b
      : (tensor<8x16xi32>, tensor<1x16xi32>) -> tensor<8x16xi32>
  %4 = tosa.bitwise_or %a, %b
      : (tensor<8x16xi32>, tensor<1x16xi32>) -> tensor<8x16xi32>
  %5 = tosa.bitwise_xor %a, %b
      : (tensor<8x16xi32>, tensor<1x16xi32>) -> tensor<8x16xi32>
  %6 = tosa.maximum %a, %b
      : (tensor<8x16xi32>, tensor<1x16xi32>) -> tensor<8x16xi32>
  %7 = tosa.minimum %a, %b
      : (tensor<8x16xi32>, tensor<1x16xi32>) -> tensor<8x16xi32>
  %8 = tosa.equal %places, %b
      : (tensor<8x1xi32>, tensor<1x16xi32>) -> tensor<8x16xi1>
  %9 = tosa.greater %places, %b
      : (tensor<8x1xi32>, tensor<1x16xi32>) -> tensor<8x16xi1>
  %10 = tosa.greater_equal %places, %b
      : (tensor<8x1xi32>, tensor<1x16xi32>) -> tensor<8x16xi1>
  %11 = tosa.logical_left_shift %a, %places
      : (tensor<8x16xi32>, tensor<8x1xi32>) -> tensor<8x16xi32>
  %12 = tosa.logical_left_shift %bytes, %few_places
      : (tensor<64xi8>, tensor<64xi8>) -> tensor<64xi8>
  %13 = tosa.logical_right_shift %a, %places
      : (tensor<8x16xi32>, tensor<8x1xi32>) -> tensor<8x16xi32>
  %14 = tosa.logical_right_shift %bytes, %few_places
      : (tensor<64xi8>, tensor<64xi8>) -> tensor<64xi8>
  %15 = tosa.arithmetic_right_shift %a, %places {round = true}
      : (tensor<8x16xi32>, tensor<8x1xi32>) -> tensor<8x16xi32>
  %16 = tosa.arithmetic_right_shift %bytes, %few_places {round = true}
      : (tensor<64xi8>, tensor<64xi8>) -> tensor<64xi8>
  %17 = tosa.arithmetic_right_shift %a, %places {round = false}
      : (tensor<8x16xi32>, tensor<8x1xi32>) -> tensor<8x16xi32>
  %18 = tosa.arithmetic_right_shift %bytes, %few_places {round = false}
      : (tensor<64xi8>, tensor<64xi8>) -> tensor<64xi8>
  %19 = tosa.abs %a
      : (tensor<8x16xi32>) -> tensor<8x16xi32>
  %20 = tosa.clz %places
      : (tensor<8x1xi32>) -> tensor<8x1xi32>
  %21 = tosa.bitwise_not %words
      : (tensor<64xi16>) -> tensor<64xi16>
  %c0 = "tosa.const"() <{values = dense<7> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c1 = "tosa.const"() <{values = dense<-20> : tensor<1xi8>}> : () -> tensor<1xi8>
  %22 = tosa.negate %bytes, %c0, %c1
      : (tensor<64xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<64xi8>
  %c2 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %23 = tosa.negate %words, %c2, %c2
      : (tensor<64xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<64xi16>
  %24 = tosa.clamp %bytes {min_val = -9 : i8, max_val = 50 : i8}
      : (tensor<64xi8>) -> tensor<64xi8>
  %25 = tosa.table %bytes, %table
      : (tensor<64xi8>, tensor<256xi8>) -> tensor<64xi8>
  %26 = tosa.table %words, %curve
      : (tensor<64xi16>, tensor<513xi16>) -> tensor<64xi32>
  %27 = tosa.logical_and %p, %q
      : (tensor<8x16xi1>, tensor<1x16xi1>) -> tensor<8x16xi1>
  %28 = tosa.logical_or %p, %q
      : (tensor<8x16xi1>, tensor<1x16xi1>) -> tensor<8x16xi1>
  %29 = tosa.logical_xor %p, %q
      : (tensor<8x16xi1>, tensor<1x16xi1>) -> tensor<8x16xi1>
  %30 = tosa.logical_not %p
      : (tensor<8x16xi1>) -> tensor<8x16xi1>
  %31 = tosa.select %p, %a, %b
      : (tensor<8x16xi1>, tensor<8x16xi32>, tensor<1x16xi32>) -> tensor<8x16xi32>
  %32 = tosa.cast %a
      : (tensor<8x16xi32>) -> tensor<8x16xi8>
  %33 = tosa.cast %few_places
      : (tensor<64xi8>) -> tensor<64xi1>
  %34 = tosa.cast %p
      : (tensor<8x16xi1>) -> tensor<8x16xi16>
  %35 = tosa.cast %words
      : (tensor<64xi16>) -> tensor<64xf16>
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21,
    %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35 :
    tensor<8x16xi32>, tensor<8x16xi32>, tensor<8x16xi32>, tensor<8x16xi32>, tensor<8x16xi32>,
    tensor<8x16xi32>, tensor<8x16xi32>, tensor<8x16xi32>, tensor<8x16xi1>, tensor<8x16xi1>,
    tensor<8x16xi1>, tensor<8x16xi32>, tensor<64xi8>, tensor<8x16xi32>, tensor<64xi8>, tensor<8x16xi32>,
    tensor<64xi8>, tensor<8x16xi32>, tensor<64xi8>, tensor<8x16xi32>, tensor<8x1xi32>, tensor<64xi16>,
    tensor<64xi8>, tensor<64xi16>, tensor<64xi8>, tensor<64xi8>, tensor<64xi32>, tensor<8x16xi1>,
    tensor<8x16xi1>, tensor<8x16xi1>, tensor<8x16xi1>, tensor<8x16xi32>, tensor<8x16xi8>, tensor<64xi1>,
    tensor<8x16xi16>, tensor<64xf16>
}
