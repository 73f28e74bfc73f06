// Written by convert.py.
// RUN: %python %S/../check.py 'clove-run --host' %s
// RUN: %if device %{ %python %S/../check.py clove-run %s --on-device %}
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\10\00\00\00\00\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00$\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\00\00\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00\A3t\94\8F\87\12\E94\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.20.0\00\00", min_runtime_version = "1.14.0\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<1x6x8x4xf32>, %arg1: tensor<4xf32>) -> (tensor<1x6x8x4xf32>, tensor<1x6x8x4xf32>, tensor<1x6x8x4xf32>, tensor<1x6x8x4xf32>) attributes {tf.entry_function = {inputs = "x0,x1", outputs = "Identity,Identity_1,Identity_2,Identity_3"}} {
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %1 = tosa.const_shape  {values = dense<[1, 1, 1, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %2 = tosa.reshape %arg1, %1 : (tensor<4xf32>, !tosa.shape<4>) -> tensor<1x1x1x4xf32>
    %3 = tosa.maximum %arg0, %2 : (tensor<1x6x8x4xf32>, tensor<1x1x1x4xf32>) -> tensor<1x6x8x4xf32>
    %4 = tosa.reshape %arg1, %1 : (tensor<4xf32>, !tosa.shape<4>) -> tensor<1x1x1x4xf32>
    %5 = tosa.add %arg0, %4 : (tensor<1x6x8x4xf32>, tensor<1x1x1x4xf32>) -> tensor<1x6x8x4xf32>
    %6 = tosa.reshape %arg1, %1 : (tensor<4xf32>, !tosa.shape<4>) -> tensor<1x1x1x4xf32>
    %7 = tosa.mul %arg0, %6, %0 : (tensor<1x6x8x4xf32>, tensor<1x1x1x4xf32>, tensor<1xi8>) -> tensor<1x6x8x4xf32>
    %8 = tosa.reshape %arg1, %1 : (tensor<4xf32>, !tosa.shape<4>) -> tensor<1x1x1x4xf32>
    %9 = tosa.sub %arg0, %8 : (tensor<1x6x8x4xf32>, tensor<1x1x1x4xf32>) -> tensor<1x6x8x4xf32>
    return %5, %9, %7, %3 : tensor<1x6x8x4xf32>, tensor<1x6x8x4xf32>, tensor<1x6x8x4xf32>, tensor<1x6x8x4xf32>
  }
}
