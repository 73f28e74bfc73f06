// Written by convert.py.
// RUN: %python %S/../check.py 'clove-run --host' %s
// RUN: %if device %{ %python %S/../check.py clove-run %s --on-device %}
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\0C\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00(\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\01\00\00\00\EB\03\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00a\DB\D9\C2V\EC\A9\89\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.20.0\00\00", min_runtime_version = "2.3.0\00\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<1x6x8x4xi8>) -> (tensor<1x12x20x4xi8>, tensor<1x9x5x4xi8>) attributes {tf.entry_function = {inputs = "x0", outputs = "Identity,Identity_1"}} {
    %0 = tosa.const_shape  {values = dense<[1, -3]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %1 = tosa.const_shape  {values = dense<[-1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %2 = tosa.const_shape  {values = dense<[6, 4, 10, 16]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %4 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %5 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
    %6 = "tosa.const"() <{values = dense<1717986918> : tensor<1xi32>}> : () -> tensor<1xi32>
    %7 = tosa.const_shape  {values = dense<[4, 2, 10, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %8 = tosa.const_shape  {values = dense<[-1, -3]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %9 = tosa.const_shape  {values = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %10 = tosa.resize %arg0, %7, %8, %9 {mode = BILINEAR} : (tensor<1x6x8x4xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x12x20x4xi32>
    %11 = tosa.rescale %10, %6, %5, %4, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x12x20x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x12x20x4xi8>
    %12 = tosa.resize %arg0, %2, %1, %0 {mode = NEAREST_NEIGHBOR} : (tensor<1x6x8x4xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x9x5x4xi8>
    return %11, %12 : tensor<1x12x20x4xi8>, tensor<1x9x5x4xi8>
  }
}
