// Written by convert.py.
// RUN: %python %S/../check.py 'clove-run --host' %s
// RUN: %if device %{ %python %S/../check.py clove-run %s --on-device %}
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\0C\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00(\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\01\00\00\00\EB\03\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00JP\C7\81\C9:K\CF\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.20.0\00\00", min_runtime_version = "2.8.0\00\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<1x6x8x4xi8>) -> tensor<2x4x4x14xi8> attributes {tf.entry_function = {inputs = "x0", outputs = "Identity"}} {
    %0 = tosa.const_shape  {values = dense<[2, 1, 1, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %1 = tosa.const_shape  {values = dense<[1, 4, 4, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %2 = tosa.const_shape  {values = dense<[1, 4, 4, 1, 4]> : tensor<5xindex>} : () -> !tosa.shape<5>
    %3 = tosa.const_shape  {values = dense<0> : tensor<5xindex>} : () -> !tosa.shape<5>
    %4 = tosa.const_shape  {values = dense<[1, 4, 4, 2, 4]> : tensor<5xindex>} : () -> !tosa.shape<5>
    %5 = tosa.const_shape  {values = dense<[1, 4, 8, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %6 = tosa.const_shape  {values = dense<[0, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %7 = tosa.const_shape  {values = dense<[1, 4, 3, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %8 = tosa.const_shape  {values = dense<0> : tensor<4xindex>} : () -> !tosa.shape<4>
    %9 = tosa.reverse %arg0 {axis = 2 : i32} : (tensor<1x6x8x4xi8>) -> tensor<1x6x8x4xi8>
    %10 = tosa.slice %9, %8, %7 : (tensor<1x6x8x4xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x4x3x4xi8>
    %11 = tosa.slice %arg0, %6, %5 : (tensor<1x6x8x4xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x4x8x4xi8>
    %12 = tosa.reshape %11, %4 : (tensor<1x4x8x4xi8>, !tosa.shape<5>) -> tensor<1x4x4x2x4xi8>
    %13 = tosa.slice %12, %3, %2 : (tensor<1x4x4x2x4xi8>, !tosa.shape<5>, !tosa.shape<5>) -> tensor<1x4x4x1x4xi8>
    %14 = tosa.reshape %13, %1 : (tensor<1x4x4x1x4xi8>, !tosa.shape<4>) -> tensor<1x4x4x4xi8>
    %15 = tosa.concat %14, %10 {axis = 2 : i32} : (tensor<1x4x4x4xi8>, tensor<1x4x3x4xi8>) -> tensor<1x4x7x4xi8>
    %16 = tosa.transpose %15 {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x4x7x4xi8>) -> tensor<1x4x4x7xi8>
    %17 = tosa.tile %16, %0 : (tensor<1x4x4x7xi8>, !tosa.shape<4>) -> tensor<2x4x4x14xi8>
    return %17 : tensor<2x4x4x14xi8>
  }
}
