// Written by convert.py.
// RUN: %python %S/../check.py 'clove-run --host' %s
// RUN: %if device %{ %python %S/../check.py clove-run %s --on-device %}
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\10\00\00\00\00\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00$\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\00\00\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\008\B6\E0\E2\05\BA\C7\06\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.20.0\00\00", min_runtime_version = "1.13.1\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<1x6x8x4xf32>) -> tensor<1x9x11x4xf32> attributes {tf.entry_function = {inputs = "x0", outputs = "Identity"}} {
    %0 = tosa.const_shape  {values = dense<[1, 9, 1, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %1 = tosa.const_shape  {values = dense<[0, 0, 6, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %2 = tosa.const_shape  {values = dense<[1, 9, 2, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %3 = tosa.const_shape  {values = dense<[0, 0, 1, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %4 = tosa.const_shape  {values = dense<[1, 2, 8, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %5 = tosa.const_shape  {values = dense<[0, 3, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %6 = tosa.const_shape  {values = dense<[1, 1, 8, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %7 = tosa.const_shape  {values = dense<[0, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %8 = tosa.slice %arg0, %7, %6 : (tensor<1x6x8x4xf32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x1x8x4xf32>
    %9 = tosa.slice %arg0, %5, %4 : (tensor<1x6x8x4xf32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x2x8x4xf32>
    %10 = tosa.reverse %9 {axis = 1 : i32} : (tensor<1x2x8x4xf32>) -> tensor<1x2x8x4xf32>
    %11 = tosa.concat %8, %arg0, %10 {axis = 1 : i32} : (tensor<1x1x8x4xf32>, tensor<1x6x8x4xf32>, tensor<1x2x8x4xf32>) -> tensor<1x9x8x4xf32>
    %12 = tosa.slice %11, %3, %2 : (tensor<1x9x8x4xf32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x9x2x4xf32>
    %13 = tosa.reverse %12 {axis = 2 : i32} : (tensor<1x9x2x4xf32>) -> tensor<1x9x2x4xf32>
    %14 = tosa.slice %11, %1, %0 : (tensor<1x9x8x4xf32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x9x1x4xf32>
    %15 = tosa.concat %13, %11, %14 {axis = 2 : i32} : (tensor<1x9x2x4xf32>, tensor<1x9x8x4xf32>, tensor<1x9x1x4xf32>) -> tensor<1x9x11x4xf32>
    return %15 : tensor<1x9x11x4xf32>
  }
}
