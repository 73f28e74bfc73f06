// Written by convert.py.
// RUN: %python %S/../check.py 'clove-run --host' %s
// RUN: %if device %{ %python %S/../check.py clove-run %s --on-device %}
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\0C\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00(\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\01\00\00\00\EB\03\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00\E9\06FYi\F0\B4z\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.20.0\00\00", min_runtime_version = "1.14.0\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<?x6x8x4xi8>) -> tensor<?x3xi8> attributes {tf.entry_function = {inputs = "x0", outputs = "Identity"}} {
    %0 = tosa.const_shape  {values = dense<[-1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %1 = "tosa.const"() <{values = dense<[40, 39, 39]> : tensor<3xi8>}> : () -> tensor<3xi8>
    %2 = "tosa.const"() <{values = dense<[1468216751, 2038276580, 1105225319]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %3 = "tosa.const"() <{values = dense<-41> : tensor<1xi8>}> : () -> tensor<1xi8>
    %4 = tosa.const_shape  {values = dense<[3, 1, 1, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %5 = "tosa.const"() <{values = dense<[[-57, -46, -127, -77], [-4, 79, 4, 127], [20, 127, -26, 2]]> : tensor<3x4xi8>}> : () -> tensor<3x4xi8>
    %6 = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
    %7 = "tosa.const"() <{values = dense<32> : tensor<1xi8>}> : () -> tensor<1xi8>
    %8 = "tosa.const"() <{values = dense<1040282640> : tensor<1xi32>}> : () -> tensor<1xi32>
    %9 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
    %10 = "tosa.const"() <{values = dense<49> : tensor<1xi8>}> : () -> tensor<1xi8>
    %11 = "tosa.const"() <{values = dense<33> : tensor<1xi8>}> : () -> tensor<1xi8>
    %12 = "tosa.const"() <{values = dense<1449787517> : tensor<1xi32>}> : () -> tensor<1xi32>
    %13 = "tosa.const"() <{values = dense<10> : tensor<1xi8>}> : () -> tensor<1xi8>
    %14 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
    %15 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
    %16 = "tosa.const"() <{values = dense<39> : tensor<4xi8>}> : () -> tensor<4xi8>
    %17 = "tosa.const"() <{values = dense<[1421049914, 1336046726, 1469967104, 1404031181]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %18 = "tosa.const"() <{values = dense<-85> : tensor<1xi8>}> : () -> tensor<1xi8>
    %19 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %20 = "tosa.const"() <{values = dense<"0xF83E4200DD16DDF42FCC2C1331BA13E581C4B1F900B60AF5D8B06AD0E7F1EE3DB3F1E84DD1F42AB05562540F2208F1A4C643DBF84AF0D6158EECEFC1E1B8E381E029FAE7B8BCA6D9F2372001F4B336E6D413C41BEF2901B87FD0E228FCDD5C091FCC16311AFEEC0EE128D7E9B17FD4B61FDF1A25EE19163C1FC956221306E9F41CC9DBC1C05EF4CE210013FF0AB326BB"> : tensor<4x3x3x4xi8>}> : () -> tensor<4x3x3x4xi8>
    %21 = "tosa.const"() <{values = dense<0> : tensor<4xi32>}> : () -> tensor<4xi32>
    %22 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %23 = tosa.conv2d %arg0, %20, %21, %22, %22 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<?x6x8x4xi8>, tensor<4x3x3x4xi8>, tensor<4xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<?x6x8x4xi32>
    %24 = tosa.rescale %23, %17, %16, %19, %18 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<?x6x8x4xi32>, tensor<4xi32>, tensor<4xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<?x6x8x4xi8>
    %25 = tosa.clamp %24 {max_val = 127 : i8, min_val = -85 : i8} : (tensor<?x6x8x4xi8>) -> tensor<?x6x8x4xi8>
    %26 = tosa.rescale %25, %15, %14, %18, %19 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<?x6x8x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<?x6x8x4xi32>
    %27 = tosa.rescale %arg0, %15, %13, %22, %19 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<?x6x8x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<?x6x8x4xi32>
    %28 = tosa.rescale %27, %12, %11, %19, %19 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<?x6x8x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<?x6x8x4xi32>
    %29 = tosa.add %26, %28 : (tensor<?x6x8x4xi32>, tensor<?x6x8x4xi32>) -> tensor<?x6x8x4xi32>
    %30 = tosa.rescale %29, %15, %10, %19, %18 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<?x6x8x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<?x6x8x4xi8>
    %31 = tosa.max_pool2d %30 {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<?x6x8x4xi8>) -> tensor<?x3x4x4xi8>
    %32 = tosa.rescale %31, %15, %9, %18, %19 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<?x3x4x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<?x3x4x4xi32>
    %33 = tosa.reduce_sum %32 {axis = 1 : i32} : (tensor<?x3x4x4xi32>) -> tensor<?x1x4x4xi32>
    %34 = tosa.reduce_sum %33 {axis = 2 : i32} : (tensor<?x1x4x4xi32>) -> tensor<?x1x1x4xi32>
    %35 = tosa.rescale %34, %8, %7, %19, %6 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<?x1x1x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<?x1x1x4xi8>
    %36 = tosa.reshape %5, %4 : (tensor<3x4xi8>, !tosa.shape<4>) -> tensor<3x1x1x4xi8>
    %37 = tosa.conv2d %35, %36, %19, %6, %22 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<?x1x1x4xi8>, tensor<3x1x1x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<?x1x1x3xi32>
    %38 = tosa.rescale %37, %2, %1, %19, %3 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<?x1x1x3xi32>, tensor<3xi32>, tensor<3xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<?x1x1x3xi8>
    %39 = tosa.reshape %38, %0 : (tensor<?x1x1x3xi8>, !tosa.shape<2>) -> tensor<?x3xi8>
    return %39 : tensor<?x3xi8>
  }
}
