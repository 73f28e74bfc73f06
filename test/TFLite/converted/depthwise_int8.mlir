// Written by convert.py.
// RUN: %python %S/../check.py 'clove-run --host' %s
// RUN: %if device %{ %python %S/../check.py clove-run %s --on-device %}
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\0C\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00(\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\01\00\00\00\EB\03\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00r\E3\1D\07\D6H\18G\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.20.0\00\00", min_runtime_version = "1.14.0\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<1x6x8x4xi8>) -> tensor<1x3x4x8xi8> attributes {tf.entry_function = {inputs = "x0", outputs = "Identity"}} {
    %0 = "tosa.const"() <{values = dense<[37, 38, 38, 38, 39, 38, 38, 38]> : tensor<8xi8>}> : () -> tensor<8xi8>
    %1 = "tosa.const"() <{values = dense<[1142318978, 1230032458, 1258765860, 1346261555, 1384846574, 1499359359, 1846439230, 1328212333]> : tensor<8xi32>}> : () -> tensor<8xi32>
    %2 = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
    %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %5 = tosa.const_shape  {values = dense<[3, 3, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %6 = "tosa.const"() <{values = dense<[[[[-41, 69, -15, 6, 18, -63, -24, -6], [-127, 65, 127, -116, -51, -31, -28, -81], [-23, 127, -3, 126, 14, -11, -83, -56]], [[16, 75, 47, 127, 80, 4, -23, 59], [-46, -89, 21, -5, 79, -81, -22, -39], [40, -58, -37, 27, 127, -38, -127, -35]], [[40, 15, -17, 21, 42, 24, 13, -127], [76, -32, 78, 18, 105, -127, -3, -106], [40, 12, 79, -55, 44, -51, -79, -42]]]]> : tensor<1x3x3x8xi8>}> : () -> tensor<1x3x3x8xi8>
    %7 = "tosa.const"() <{values = dense<0> : tensor<8xi32>}> : () -> tensor<8xi32>
    %8 = tosa.reshape %6, %5 : (tensor<1x3x3x8xi8>, !tosa.shape<4>) -> tensor<3x3x4x2xi8>
    %9 = tosa.depthwise_conv2d %arg0, %8, %7, %4, %4 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 1, 0, 1>, stride = array<i64: 2, 2>} : (tensor<1x6x8x4xi8>, tensor<3x3x4x2xi8>, tensor<8xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x4x8xi32>
    %10 = tosa.rescale %9, %1, %0, %3, %2 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x3x4x8xi32>, tensor<8xi32>, tensor<8xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x4x8xi8>
    %11 = tosa.clamp %10 {max_val = 127 : i8, min_val = -128 : i8} : (tensor<1x3x4x8xi8>) -> tensor<1x3x4x8xi8>
    return %11 : tensor<1x3x4x8xi8>
  }
}
