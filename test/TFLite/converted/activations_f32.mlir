// Written by convert.py.
// RUN: %python %S/../check.py 'clove-run --host' %s
// RUN: %if device %{ %python %S/../check.py clove-run %s --on-device %}
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\10\00\00\00\00\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00$\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\00\00\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00\00\FEL\AEP\A6\E0\80\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.20.0\00\00", min_runtime_version = "1.15.0\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<1x6x8x4xf32>) -> (tensor<1x6x8x4xf32>, tensor<1x6x8x4xf32>, tensor<1x6x8x4xf32>, tensor<1x6x8x4xf32>) attributes {tf.entry_function = {inputs = "x0", outputs = "Identity,Identity_1,Identity_2,Identity_3"}} {
    %0 = "tosa.const"() <{values = dense<0.166666672> : tensor<1x1x1x1xf32>}> : () -> tensor<1x1x1x1xf32>
    %1 = "tosa.const"() <{values = dense<3.000000e+00> : tensor<1x1x1x1xf32>}> : () -> tensor<1x1x1x1xf32>
    %2 = "tosa.const"() <{values = dense<2.000000e-01> : tensor<1x1x1x1xf32>}> : () -> tensor<1x1x1x1xf32>
    %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %4 = tosa.mul %arg0, %2, %3 : (tensor<1x6x8x4xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x6x8x4xf32>
    %5 = tosa.maximum %4, %arg0 : (tensor<1x6x8x4xf32>, tensor<1x6x8x4xf32>) -> tensor<1x6x8x4xf32>
    %6 = tosa.sigmoid %arg0 : (tensor<1x6x8x4xf32>) -> tensor<1x6x8x4xf32>
    %7 = tosa.tanh %arg0 : (tensor<1x6x8x4xf32>) -> tensor<1x6x8x4xf32>
    %8 = tosa.add %arg0, %1 : (tensor<1x6x8x4xf32>, tensor<1x1x1x1xf32>) -> tensor<1x6x8x4xf32>
    %9 = tosa.clamp %8 {max_val = 6.000000e+00 : f32, min_val = 0.000000e+00 : f32} : (tensor<1x6x8x4xf32>) -> tensor<1x6x8x4xf32>
    %10 = tosa.mul %arg0, %9, %3 : (tensor<1x6x8x4xf32>, tensor<1x6x8x4xf32>, tensor<1xi8>) -> tensor<1x6x8x4xf32>
    %11 = tosa.mul %10, %0, %3 : (tensor<1x6x8x4xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x6x8x4xf32>
    return %6, %7, %5, %11 : tensor<1x6x8x4xf32>, tensor<1x6x8x4xf32>, tensor<1x6x8x4xf32>, tensor<1x6x8x4xf32>
  }
}
