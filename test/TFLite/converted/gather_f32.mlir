// Written by convert.py.
// RUN: %python %S/../check.py 'clove-run --host' %s
// RUN: %if device %{ %python %S/../check.py clove-run %s --on-device %}
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\10\00\00\00\00\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00$\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\00\00\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00\029b\A5E\D9nR\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.20.0\00\00", min_runtime_version = "1.6.0\00\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<10x6xf32>, %arg1: tensor<2x3xi32>) -> tensor<2x3x6xf32> attributes {tf.entry_function = {inputs = "x0,x1", outputs = "Identity"}} {
    %0 = tosa.const_shape  {values = dense<[2, 3, 6]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %1 = tosa.const_shape  {values = dense<[1, 6]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %2 = tosa.const_shape  {values = dense<[1, 10, 6]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %3 = tosa.reshape %arg0, %2 : (tensor<10x6xf32>, !tosa.shape<3>) -> tensor<1x10x6xf32>
    %4 = tosa.reshape %arg1, %1 : (tensor<2x3xi32>, !tosa.shape<2>) -> tensor<1x6xi32>
    %5 = tosa.gather %3, %4 : (tensor<1x10x6xf32>, tensor<1x6xi32>) -> tensor<1x6x6xf32>
    %6 = tosa.reshape %5, %0 : (tensor<1x6x6xf32>, !tosa.shape<3>) -> tensor<2x3x6xf32>
    return %6 : tensor<2x3x6xf32>
  }
}
