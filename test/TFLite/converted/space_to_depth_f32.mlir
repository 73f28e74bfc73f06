// Written by convert.py.
// RUN: %python %S/../check.py 'clove-run --host' %s
// RUN: %if device %{ %python %S/../check.py clove-run %s --on-device %}
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\10\00\00\00\00\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00$\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\00\00\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00:<!Sg\C2Q`\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.20.0\00\00", min_runtime_version = "1.5.0\00\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<1x6x8x4xf32>) -> tensor<1x3x4x16xf32> attributes {tf.entry_function = {inputs = "x0", outputs = "Identity"}} {
    %0 = tosa.const_shape  {values = dense<[1, 3, 4, 16]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %1 = tosa.const_shape  {values = dense<[1, 3, 2, 4, 2, 4]> : tensor<6xindex>} : () -> !tosa.shape<6>
    %2 = tosa.reshape %arg0, %1 : (tensor<1x6x8x4xf32>, !tosa.shape<6>) -> tensor<1x3x2x4x2x4xf32>
    %3 = tosa.transpose %2 {perms = array<i32: 0, 1, 3, 2, 4, 5>} : (tensor<1x3x2x4x2x4xf32>) -> tensor<1x3x4x2x2x4xf32>
    %4 = tosa.reshape %3, %0 : (tensor<1x3x4x2x2x4xf32>, !tosa.shape<4>) -> tensor<1x3x4x16xf32>
    return %4 : tensor<1x3x4x16xf32>
  }
}
