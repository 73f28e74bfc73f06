// Written by convert.py.
// RUN: %python %S/../check.py 'clove-run --host' %s
// RUN: %if device %{ %python %S/../check.py clove-run %s --on-device %}
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\10\00\00\00\00\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00$\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\00\00\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00 \E9#\ACJ\F5\C5\EA\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.20.0\00\00", min_runtime_version = "1.14.0\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<1x6x8x4xf32>) -> (tensor<1x6x8x4xf32>, tensor<1x6x8x4xf32>, tensor<1x6x8x4xf32>, tensor<1x6x8x4xf32>, tensor<1x6x8x4xf32>) attributes {tf.entry_function = {inputs = "x0", outputs = "Identity,Identity_1,Identity_2,Identity_3,Identity_4"}} {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %2 = "tosa.const"() <{values = dense<5.000000e-01> : tensor<1x1x1x1xf32>}> : () -> tensor<1x1x1x1xf32>
    %3 = tosa.abs %arg0 : (tensor<1x6x8x4xf32>) -> tensor<1x6x8x4xf32>
    %4 = tosa.add %3, %2 : (tensor<1x6x8x4xf32>, tensor<1x1x1x1xf32>) -> tensor<1x6x8x4xf32>
    %5 = tosa.log %4 : (tensor<1x6x8x4xf32>) -> tensor<1x6x8x4xf32>
    %6 = tosa.rsqrt %4 : (tensor<1x6x8x4xf32>) -> tensor<1x6x8x4xf32>
    %7 = tosa.reciprocal %6 : (tensor<1x6x8x4xf32>) -> tensor<1x6x8x4xf32>
    %8 = tosa.reciprocal %4 : (tensor<1x6x8x4xf32>) -> tensor<1x6x8x4xf32>
    %9 = tosa.mul %arg0, %8, %1 : (tensor<1x6x8x4xf32>, tensor<1x6x8x4xf32>, tensor<1xi8>) -> tensor<1x6x8x4xf32>
    %10 = tosa.negate %arg0, %0, %0 : (tensor<1x6x8x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x6x8x4xf32>
    %11 = tosa.exp %10 : (tensor<1x6x8x4xf32>) -> tensor<1x6x8x4xf32>
    %12 = tosa.add %arg0, %2 : (tensor<1x6x8x4xf32>, tensor<1x1x1x1xf32>) -> tensor<1x6x8x4xf32>
    %13 = tosa.floor %12 : (tensor<1x6x8x4xf32>) -> tensor<1x6x8x4xf32>
    return %11, %5, %7, %13, %9 : tensor<1x6x8x4xf32>, tensor<1x6x8x4xf32>, tensor<1x6x8x4xf32>, tensor<1x6x8x4xf32>, tensor<1x6x8x4xf32>
  }
}
