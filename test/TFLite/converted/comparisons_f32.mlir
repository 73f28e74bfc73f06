// Written by convert.py.
// RUN: %python %S/../check.py 'clove-run --host' %s
// RUN: %if device %{ %python %S/../check.py clove-run %s --on-device %}
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\10\00\00\00\00\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00$\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\00\00\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00\E1\04\15\1F\F0&\D8R\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.20.0\00\00", min_runtime_version = "1.14.0\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<1x6x8x4xf32>, %arg1: tensor<1x6x8x4xf32>) -> (tensor<1x6x8x4xf32>, tensor<1x6x8x4xi32>, tensor<1x6x8x4xi32>) attributes {tf.entry_function = {inputs = "x0,x1", outputs = "Identity,Identity_1,Identity_2"}} {
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %1 = "tosa.const"() <{values = dense<3.000000e+00> : tensor<1x1x1x1xf32>}> : () -> tensor<1x1x1x1xf32>
    %2 = tosa.floor %arg0 : (tensor<1x6x8x4xf32>) -> tensor<1x6x8x4xf32>
    %3 = tosa.mul %arg0, %1, %0 : (tensor<1x6x8x4xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x6x8x4xf32>
    %4 = tosa.cast %3 : (tensor<1x6x8x4xf32>) -> tensor<1x6x8x4xi32>
    %5 = tosa.floor %arg1 : (tensor<1x6x8x4xf32>) -> tensor<1x6x8x4xf32>
    %6 = tosa.equal %2, %5 : (tensor<1x6x8x4xf32>, tensor<1x6x8x4xf32>) -> tensor<1x6x8x4xi1>
    %7 = tosa.greater %arg0, %arg1 : (tensor<1x6x8x4xf32>, tensor<1x6x8x4xf32>) -> tensor<1x6x8x4xi1>
    %8 = tosa.logical_or %7, %6 : (tensor<1x6x8x4xi1>, tensor<1x6x8x4xi1>) -> tensor<1x6x8x4xi1>
    %9 = tosa.select %8, %arg0, %arg1 : (tensor<1x6x8x4xi1>, tensor<1x6x8x4xf32>, tensor<1x6x8x4xf32>) -> tensor<1x6x8x4xf32>
    %10 = tosa.greater_equal %arg1, %arg0 : (tensor<1x6x8x4xf32>, tensor<1x6x8x4xf32>) -> tensor<1x6x8x4xi1>
    %11 = tosa.cast %10 : (tensor<1x6x8x4xi1>) -> tensor<1x6x8x4xi32>
    return %9, %11, %4 : tensor<1x6x8x4xf32>, tensor<1x6x8x4xi32>, tensor<1x6x8x4xi32>
  }
}
