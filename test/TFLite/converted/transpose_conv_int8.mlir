// Written by convert.py.
// RUN: %python %S/../check.py 'clove-run --host' %s
// RUN: %if device %{ %python %S/../check.py clove-run %s --on-device %}
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\0C\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00(\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\01\00\00\00\EB\03\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00\03o$C\0F\8A\D9b\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.20.0\00\00", min_runtime_version = "2.2.0\00\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<1x6x8x4xi8>) -> tensor<1x12x16x2xi8> attributes {tf.entry_function = {inputs = "x0", outputs = "Identity"}} {
    %0 = "tosa.const"() <{values = dense<39> : tensor<2xi8>}> : () -> tensor<2xi8>
    %1 = "tosa.const"() <{values = dense<[1151680639, 1327506647]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %2 = "tosa.const"() <{values = dense<15> : tensor<1xi8>}> : () -> tensor<1xi8>
    %3 = "tosa.const"() <{values = dense<[[[[109, -27, 42, -95], [100, 53, -35, -46], [-6, 111, -56, -59]], [[99, -17, -28, 8], [70, -127, -59, 75], [-74, -110, -93, -15]], [[-71, -56, -27, -30], [-70, -29, 78, -29], [60, -108, 114, 12]]], [[[-29, -127, 100, -8], [11, 19, -14, 27], [5, -42, -7, 35]], [[6, 63, 72, -9], [-6, -25, -6, -24], [-54, -51, -36, -73]], [[-8, -53, -76, 11], [-81, -72, 37, 51], [5, -47, -5, -36]]]]> : tensor<2x3x3x4xi8>}> : () -> tensor<2x3x3x4xi8>
    %4 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %5 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %6 = tosa.transpose_conv2d %arg0, %3, %4, %5, %5 {acc_type = i32, out_pad = array<i64: 0, -1, 0, -1>, stride = array<i64: 2, 2>} : (tensor<1x6x8x4xi8>, tensor<2x3x3x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x12x16x2xi32>
    %7 = tosa.rescale %6, %1, %0, %4, %2 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x12x16x2xi32>, tensor<2xi32>, tensor<2xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x12x16x2xi8>
    return %7 : tensor<1x12x16x2xi8>
  }
}
