// Written by convert.py.
// RUN: %python %S/../check.py 'clove-run --host' %s
// RUN: %if device %{ %python %S/../check.py clove-run %s --on-device %}
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\0C\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00(\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\01\00\00\00\EB\03\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00\A3t\94\8F\87\12\E94\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.20.0\00\00", min_runtime_version = "1.14.0\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<1x6x8x4xi8>, %arg1: tensor<4xi8>) -> (tensor<1x6x8x4xi8>, tensor<1x6x8x4xi8>, tensor<1x6x8x4xi8>, tensor<1x6x8x4xi8>) attributes {tf.entry_function = {inputs = "x0,x1", outputs = "Identity,Identity_1,Identity_2,Identity_3"}} {
    %0 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
    %1 = "tosa.const"() <{values = dense<51> : tensor<1xi8>}> : () -> tensor<1xi8>
    %2 = "tosa.const"() <{values = dense<2123989986> : tensor<1xi32>}> : () -> tensor<1xi32>
    %3 = "tosa.const"() <{values = dense<-1> : tensor<1xi8>}> : () -> tensor<1xi8>
    %4 = "tosa.const"() <{values = dense<38> : tensor<1xi8>}> : () -> tensor<1xi8>
    %5 = "tosa.const"() <{values = dense<2071103360> : tensor<1xi32>}> : () -> tensor<1xi32>
    %6 = "tosa.const"() <{values = dense<-4> : tensor<1xi8>}> : () -> tensor<1xi8>
    %7 = "tosa.const"() <{values = dense<50> : tensor<1xi8>}> : () -> tensor<1xi8>
    %8 = "tosa.const"() <{values = dense<1084434102> : tensor<1xi32>}> : () -> tensor<1xi32>
    %9 = "tosa.const"() <{values = dense<-7> : tensor<1xi8>}> : () -> tensor<1xi8>
    %10 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
    %11 = tosa.const_shape  {values = dense<[1, 1, 1, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %12 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
    %13 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
    %14 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %15 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %16 = tosa.rescale %arg0, %12, %13, %14, %15 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x6x8x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x8x4xi32>
    %17 = tosa.rescale %arg1, %12, %13, %14, %15 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<4xi32>
    %18 = tosa.reshape %17, %11 : (tensor<4xi32>, !tosa.shape<4>) -> tensor<1x1x1x4xi32>
    %19 = tosa.maximum %16, %18 : (tensor<1x6x8x4xi32>, tensor<1x1x1x4xi32>) -> tensor<1x6x8x4xi32>
    %20 = tosa.rescale %19, %12, %13, %15, %14 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x6x8x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x6x8x4xi8>
    %21 = tosa.rescale %arg0, %12, %10, %9, %15 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x6x8x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x8x4xi32>
    %22 = tosa.rescale %arg1, %12, %10, %9, %15 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<4xi32>
    %23 = tosa.reshape %22, %11 : (tensor<4xi32>, !tosa.shape<4>) -> tensor<1x1x1x4xi32>
    %24 = tosa.add %21, %23 : (tensor<1x6x8x4xi32>, tensor<1x1x1x4xi32>) -> tensor<1x6x8x4xi32>
    %25 = tosa.rescale %24, %8, %7, %15, %6 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x6x8x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x6x8x4xi8>
    %26 = tosa.rescale %arg0, %12, %13, %9, %15 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x6x8x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x8x4xi32>
    %27 = tosa.rescale %arg1, %12, %13, %9, %15 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<4xi32>
    %28 = tosa.reshape %27, %11 : (tensor<4xi32>, !tosa.shape<4>) -> tensor<1x1x1x4xi32>
    %29 = tosa.mul %26, %28, %14 : (tensor<1x6x8x4xi32>, tensor<1x1x1x4xi32>, tensor<1xi8>) -> tensor<1x6x8x4xi32>
    %30 = tosa.rescale %29, %5, %4, %15, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x6x8x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x6x8x4xi8>
    %31 = tosa.rescale %arg0, %12, %10, %9, %15 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x6x8x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x8x4xi32>
    %32 = tosa.rescale %arg1, %12, %10, %9, %15 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<4xi32>
    %33 = tosa.reshape %32, %11 : (tensor<4xi32>, !tosa.shape<4>) -> tensor<1x1x1x4xi32>
    %34 = tosa.sub %31, %33 : (tensor<1x6x8x4xi32>, tensor<1x1x1x4xi32>) -> tensor<1x6x8x4xi32>
    %35 = tosa.rescale %34, %2, %1, %15, %0 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x6x8x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x6x8x4xi8>
    return %25, %35, %30, %20 : tensor<1x6x8x4xi8>, tensor<1x6x8x4xi8>, tensor<1x6x8x4xi8>, tensor<1x6x8x4xi8>
  }
}
