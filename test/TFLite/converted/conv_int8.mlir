// Written by convert.py.
// RUN: %python %S/../check.py 'clove-run --host' %s
// RUN: %if device %{ %python %S/../check.py clove-run %s --on-device %}
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\0C\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00(\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\01\00\00\00\EB\03\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00\E4@aPk\D0\D3\93\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.20.0\00\00", min_runtime_version = "1.14.0\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<1x6x8x4xi8>) -> tensor<1x3x4x3xi8> attributes {tf.entry_function = {inputs = "x0", outputs = "Identity"}} {
    %0 = "tosa.const"() <{values = dense<39> : tensor<3xi8>}> : () -> tensor<3xi8>
    %1 = "tosa.const"() <{values = dense<[1747273631, 1449114148, 1929151705]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %2 = "tosa.const"() <{values = dense<-16> : tensor<1xi8>}> : () -> tensor<1xi8>
    %3 = "tosa.const"() <{values = dense<0> : tensor<3xi32>}> : () -> tensor<3xi32>
    %4 = "tosa.const"() <{values = dense<[[[[-36, -69, 22, 105, 76, -127], [-29, -30, 12, -17, 6, 47]], [[-38, 8, -52, 60, -122, 31], [104, -62, 25, -113, 65, -48]]], [[[63, -48, -13, -47, -27, 83], [-11, -34, -80, -33, 96, 56]], [[-17, -79, 12, 37, -36, -26], [-1, -62, 127, 29, -40, -1]]], [[[0, -44, 5, -97, 113, -59], [80, -18, -7, -15, -63, -11]], [[18, 51, -20, 68, 62, -56], [70, 127, 1, 45, -70, 39]]]]> : tensor<3x2x2x6xi8>}> : () -> tensor<3x2x2x6xi8>
    %5 = "tosa.const"() <{values = dense<[39, 39, 38, 38, 39, 38]> : tensor<6xi8>}> : () -> tensor<6xi8>
    %6 = "tosa.const"() <{values = dense<[1773447420, 2069669173, 1115291797, 1486915575, 2046632278, 1500707330]> : tensor<6xi32>}> : () -> tensor<6xi32>
    %7 = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
    %8 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %9 = "tosa.const"() <{values = dense<"0x0DEE05F15EC11601915B5948FF45305417B2F3E403F4E662E3257FA8CAEFEF0AA7039C29B007DE1F4009395B0EFDFB23EDDA199DD42F2330D2FE4DF15441EAF301E5EFC2E4D77FE21E0F30030114EC24F42E0324C5DAAE4B5DA115C6E3463848BF0DF7EFEFABB92A000FC57F118110211BF5D4C908EC0515BC48D3EE2BE4152E1FF4B42CD1E5051ADEE2EBFE2C1CCEE5EFC4DA04F5D109C0023251590846DAC00D38F9243A8111CB395E40E5172A52B506F820BDF610BE0F18D9E3111CE01C06CE27D5217FF3C40FBBC2FE11EE04B927FE140319EA0FF511"> : tensor<6x3x3x4xi8>}> : () -> tensor<6x3x3x4xi8>
    %10 = "tosa.const"() <{values = dense<[4297, 6211, -8283, -336, 3584, 3260]> : tensor<6xi32>}> : () -> tensor<6xi32>
    %11 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %12 = tosa.conv2d %arg0, %9, %10, %11, %11 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 1, 0, 1>, stride = array<i64: 2, 2>} : (tensor<1x6x8x4xi8>, tensor<6x3x3x4xi8>, tensor<6xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x4x6xi32>
    %13 = tosa.rescale %12, %6, %5, %8, %7 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x3x4x6xi32>, tensor<6xi32>, tensor<6xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x4x6xi8>
    %14 = tosa.clamp %13 {max_val = 127 : i8, min_val = -128 : i8} : (tensor<1x3x4x6xi8>) -> tensor<1x3x4x6xi8>
    %15 = tosa.conv2d %14, %4, %3, %7, %11 {acc_type = i32, dilation = array<i64: 2, 2>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x4x6xi8>, tensor<3x2x2x6xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x4x3xi32>
    %16 = tosa.rescale %15, %1, %0, %8, %2 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x3x4x3xi32>, tensor<3xi32>, tensor<3xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x4x3xi8>
    return %16 : tensor<1x3x4x3xi8>
  }
}
