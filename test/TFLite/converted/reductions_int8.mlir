// Written by convert.py.
// RUN: %python %S/../check.py 'clove-run --host' %s
// RUN: %if device %{ %python %S/../check.py clove-run %s --on-device %}
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\0C\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00(\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\01\00\00\00\EB\03\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00$\A0v=\EA(+\1B\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.20.0\00\00", min_runtime_version = "1.15.0\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<1x6x8x4xi8>) -> (tensor<1x4xi8>, tensor<1x6x8xi8>, tensor<1x8x4xi8>, tensor<1x6x4xi8>) attributes {tf.entry_function = {inputs = "x0", outputs = "Identity,Identity_1,Identity_2,Identity_3"}} {
    %0 = tosa.const_shape  {values = dense<[1, 8, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %1 = "tosa.const"() <{values = dense<-9> : tensor<1xi8>}> : () -> tensor<1xi8>
    %2 = "tosa.const"() <{values = dense<46> : tensor<1xi8>}> : () -> tensor<1xi8>
    %3 = "tosa.const"() <{values = dense<1265188369> : tensor<1xi32>}> : () -> tensor<1xi32>
    %4 = "tosa.const"() <{values = dense<16> : tensor<1xi8>}> : () -> tensor<1xi8>
    %5 = "tosa.const"() <{values = dense<1077623808> : tensor<1xi32>}> : () -> tensor<1xi32>
    %6 = tosa.const_shape  {values = dense<[1, 6, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %7 = tosa.const_shape  {values = dense<[1, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %8 = "tosa.const"() <{values = dense<-4> : tensor<1xi8>}> : () -> tensor<1xi8>
    %9 = "tosa.const"() <{values = dense<33> : tensor<1xi8>}> : () -> tensor<1xi8>
    %10 = "tosa.const"() <{values = dense<1184599644> : tensor<1xi32>}> : () -> tensor<1xi32>
    %11 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %12 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %13 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
    %14 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
    %15 = tosa.const_shape  {values = dense<[1, 6, 8]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %16 = tosa.reduce_max %arg0 {axis = 3 : i32} : (tensor<1x6x8x4xi8>) -> tensor<1x6x8x1xi8>
    %17 = tosa.reshape %16, %15 : (tensor<1x6x8x1xi8>, !tosa.shape<3>) -> tensor<1x6x8xi8>
    %18 = tosa.rescale %arg0, %14, %13, %12, %11 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x6x8x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x8x4xi32>
    %19 = tosa.reduce_sum %18 {axis = 1 : i32} : (tensor<1x6x8x4xi32>) -> tensor<1x1x8x4xi32>
    %20 = tosa.reduce_sum %19 {axis = 2 : i32} : (tensor<1x1x8x4xi32>) -> tensor<1x1x1x4xi32>
    %21 = tosa.rescale %20, %10, %9, %11, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x1x1x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x1x4xi8>
    %22 = tosa.reshape %21, %7 : (tensor<1x1x1x4xi8>, !tosa.shape<2>) -> tensor<1x4xi8>
    %23 = tosa.reduce_min %arg0 {axis = 2 : i32} : (tensor<1x6x8x4xi8>) -> tensor<1x6x1x4xi8>
    %24 = tosa.reshape %23, %6 : (tensor<1x6x1x4xi8>, !tosa.shape<3>) -> tensor<1x6x4xi8>
    %25 = tosa.rescale %arg0, %5, %4, %12, %11 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x6x8x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x8x4xi32>
    %26 = tosa.reduce_sum %25 {axis = 1 : i32} : (tensor<1x6x8x4xi32>) -> tensor<1x1x8x4xi32>
    %27 = tosa.rescale %26, %3, %2, %11, %1 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x1x8x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x8x4xi8>
    %28 = tosa.reshape %27, %0 : (tensor<1x1x8x4xi8>, !tosa.shape<3>) -> tensor<1x8x4xi8>
    return %22, %17, %28, %24 : tensor<1x4xi8>, tensor<1x6x8xi8>, tensor<1x8x4xi8>, tensor<1x6x4xi8>
  }
}
