// Written by convert.py.
// RUN: %python %S/../check.py 'clove-run --host' %s
// RUN: %if device %{ %python %S/../check.py clove-run %s --on-device %}
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\0C\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00(\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\01\00\00\00\EC\03\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00\B71ky\AB\FA\93\E4\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.20.0\00\00", min_runtime_version = "1.14.0\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<1x6x8x4xi16>, %arg1: tensor<4xi16>) -> (tensor<1x6x8x4xi16>, tensor<1x6x8x4xi16>, tensor<1x6x8x4xi16>, tensor<1x6x8x4xi16>) attributes {tf.entry_function = {inputs = "x0,x1", outputs = "Identity,Identity_1,Identity_2,Identity_3"}} {
    %0 = "tosa.const"() <{values = dense<1103845686> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = "tosa.const"() <{values = dense<1090163328> : tensor<1xi32>}> : () -> tensor<1xi32>
    %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %3 = "tosa.const"() <{values = dense<45> : tensor<1xi8>}> : () -> tensor<1xi8>
    %4 = "tosa.const"() <{values = dense<1102861785> : tensor<1xi32>}> : () -> tensor<1xi32>
    %5 = "tosa.const"() <{values = dense<32> : tensor<1xi8>}> : () -> tensor<1xi8>
    %6 = "tosa.const"() <{values = dense<2066363212> : tensor<1xi32>}> : () -> tensor<1xi32>
    %7 = "tosa.const"() <{values = dense<15> : tensor<1xi32>}> : () -> tensor<1xi32>
    %8 = "tosa.const"() <{values = dense<16> : tensor<1xi8>}> : () -> tensor<1xi8>
    %9 = tosa.const_shape  {values = dense<[1, 1, 1, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %10 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %11 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
    %12 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
    %13 = "tosa.const"() <{values = dense<1073984158> : tensor<1xi32>}> : () -> tensor<1xi32>
    %14 = "tosa.const"() <{values = dense<2066829571> : tensor<1xi32>}> : () -> tensor<1xi32>
    %15 = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
    %16 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
    %17 = tosa.rescale %arg1, %14, %15, %16, %16 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi16>, tensor<1xi32>, tensor<1xi8>, tensor<1xi16>, tensor<1xi16>) -> tensor<4xi16>
    %18 = tosa.rescale %arg0, %13, %12, %16, %16 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x6x8x4xi16>, tensor<1xi32>, tensor<1xi8>, tensor<1xi16>, tensor<1xi16>) -> tensor<1x6x8x4xi16>
    %19 = tosa.rescale %18, %11, %12, %16, %10 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x6x8x4xi16>, tensor<1xi32>, tensor<1xi8>, tensor<1xi16>, tensor<1xi32>) -> tensor<1x6x8x4xi32>
    %20 = tosa.rescale %17, %11, %12, %16, %10 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi16>, tensor<1xi32>, tensor<1xi8>, tensor<1xi16>, tensor<1xi32>) -> tensor<4xi32>
    %21 = tosa.reshape %20, %9 : (tensor<4xi32>, !tosa.shape<4>) -> tensor<1x1x1x4xi32>
    %22 = tosa.maximum %19, %21 : (tensor<1x6x8x4xi32>, tensor<1x1x1x4xi32>) -> tensor<1x6x8x4xi32>
    %23 = tosa.rescale %22, %11, %12, %10, %16 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x6x8x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi16>) -> tensor<1x6x8x4xi16>
    %24 = tosa.rescale %arg0, %11, %8, %16, %10 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x6x8x4xi16>, tensor<1xi32>, tensor<1xi8>, tensor<1xi16>, tensor<1xi32>) -> tensor<1x6x8x4xi32>
    %25 = tosa.cast %arg1 : (tensor<4xi16>) -> tensor<4xi32>
    %26 = tosa.logical_left_shift %25, %7 : (tensor<4xi32>, tensor<1xi32>) -> tensor<4xi32>
    %27 = tosa.rescale %26, %6, %5, %10, %10 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %28 = tosa.reshape %27, %9 : (tensor<4xi32>, !tosa.shape<4>) -> tensor<1x1x1x4xi32>
    %29 = tosa.add %24, %28 : (tensor<1x6x8x4xi32>, tensor<1x1x1x4xi32>) -> tensor<1x6x8x4xi32>
    %30 = tosa.rescale %29, %4, %3, %10, %16 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x6x8x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi16>) -> tensor<1x6x8x4xi16>
    %31 = tosa.rescale %arg0, %11, %12, %16, %10 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x6x8x4xi16>, tensor<1xi32>, tensor<1xi8>, tensor<1xi16>, tensor<1xi32>) -> tensor<1x6x8x4xi32>
    %32 = tosa.rescale %arg1, %11, %12, %16, %10 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi16>, tensor<1xi32>, tensor<1xi8>, tensor<1xi16>, tensor<1xi32>) -> tensor<4xi32>
    %33 = tosa.reshape %32, %9 : (tensor<4xi32>, !tosa.shape<4>) -> tensor<1x1x1x4xi32>
    %34 = tosa.mul %31, %33, %2 : (tensor<1x6x8x4xi32>, tensor<1x1x1x4xi32>, tensor<1xi8>) -> tensor<1x6x8x4xi32>
    %35 = tosa.rescale %34, %1, %3, %10, %16 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x6x8x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi16>) -> tensor<1x6x8x4xi16>
    %36 = tosa.rescale %arg0, %11, %8, %16, %10 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x6x8x4xi16>, tensor<1xi32>, tensor<1xi8>, tensor<1xi16>, tensor<1xi32>) -> tensor<1x6x8x4xi32>
    %37 = tosa.cast %arg1 : (tensor<4xi16>) -> tensor<4xi32>
    %38 = tosa.logical_left_shift %37, %7 : (tensor<4xi32>, tensor<1xi32>) -> tensor<4xi32>
    %39 = tosa.rescale %38, %6, %5, %10, %10 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %40 = tosa.reshape %39, %9 : (tensor<4xi32>, !tosa.shape<4>) -> tensor<1x1x1x4xi32>
    %41 = tosa.sub %36, %40 : (tensor<1x6x8x4xi32>, tensor<1x1x1x4xi32>) -> tensor<1x6x8x4xi32>
    %42 = tosa.rescale %41, %0, %3, %10, %16 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x6x8x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi16>) -> tensor<1x6x8x4xi16>
    return %30, %42, %35, %23 : tensor<1x6x8x4xi16>, tensor<1x6x8x4xi16>, tensor<1x6x8x4xi16>, tensor<1x6x8x4xi16>
  }
}
