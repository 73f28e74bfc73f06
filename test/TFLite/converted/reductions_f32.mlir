// Written by convert.py.
// RUN: %python %S/../check.py 'clove-run --host' %s
// RUN: %if device %{ %python %S/../check.py clove-run %s --on-device %}
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\10\00\00\00\00\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00$\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\00\00\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00\03\E3d\F3\8B\E1\91\CC\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.20.0\00\00", min_runtime_version = "1.11.0\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<1x6x8x4xf32>) -> (tensor<1x4xf32>, tensor<1x6x8xf32>, tensor<1x8x4xf32>, tensor<1x6x4xf32>) attributes {tf.entry_function = {inputs = "x0", outputs = "Identity,Identity_1,Identity_2,Identity_3"}} {
    %0 = tosa.const_shape  {values = dense<[1, 8, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %1 = tosa.const_shape  {values = dense<[1, 6, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %3 = "tosa.const"() <{values = dense<0.020833334> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
    %4 = tosa.const_shape  {values = dense<[1, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %5 = tosa.const_shape  {values = dense<[1, 6, 8]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %6 = tosa.reduce_max %arg0 {axis = 3 : i32} : (tensor<1x6x8x4xf32>) -> tensor<1x6x8x1xf32>
    %7 = tosa.reshape %6, %5 : (tensor<1x6x8x1xf32>, !tosa.shape<3>) -> tensor<1x6x8xf32>
    %8 = tosa.reduce_sum %arg0 {axis = 1 : i32} : (tensor<1x6x8x4xf32>) -> tensor<1x1x8x4xf32>
    %9 = tosa.reduce_sum %8 {axis = 2 : i32} : (tensor<1x1x8x4xf32>) -> tensor<1x1x1x4xf32>
    %10 = tosa.reshape %9, %4 : (tensor<1x1x1x4xf32>, !tosa.shape<2>) -> tensor<1x4xf32>
    %11 = tosa.mul %10, %3, %2 : (tensor<1x4xf32>, tensor<1x1xf32>, tensor<1xi8>) -> tensor<1x4xf32>
    %12 = tosa.reduce_min %arg0 {axis = 2 : i32} : (tensor<1x6x8x4xf32>) -> tensor<1x6x1x4xf32>
    %13 = tosa.reshape %12, %1 : (tensor<1x6x1x4xf32>, !tosa.shape<3>) -> tensor<1x6x4xf32>
    %14 = tosa.reduce_sum %arg0 {axis = 1 : i32} : (tensor<1x6x8x4xf32>) -> tensor<1x1x8x4xf32>
    %15 = tosa.reshape %14, %0 : (tensor<1x1x8x4xf32>, !tosa.shape<3>) -> tensor<1x8x4xf32>
    return %11, %7, %15, %13 : tensor<1x4xf32>, tensor<1x6x8xf32>, tensor<1x8x4xf32>, tensor<1x6x4xf32>
  }
}
