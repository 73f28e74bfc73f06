// Elementwise ops on floats, with both ways to treat NaN.
// RUN: %python %S/../../../TFLite/check.py 'clove-run --host' %s
// RUN: %if device %{ %python %S/../../../TFLite/check.py clove-run %s --on-device %}

func.func @main(
    %x: tensor<64xf32> {test.range = [-300, 300]},
    %y: tensor<64xf32> {test.range = [0.1, 3]},
    %halves: tensor<64xf16>,
    %u: tensor<1x4x6x2xf32> {test.nans},
    %v: tensor<1x4x6x2xf32> {test.nans}) -> (
    tensor<64xf32>, tensor<64xf32>, tensor<64xf32>, tensor<64xf32>, tensor<64xf32>, tensor<64xf32>,
    tensor<64xf32>, tensor<64xf32>, tensor<64xf32>, tensor<64xf32>, tensor<64xf32>, tensor<64xf32>,
    tensor<64xf16>, tensor<1x4x6x2xi1>, tensor<64xi8>, tensor<64xi32>, tensor<64xf16>,
    tensor<1x4x6x2xf32>, tensor<1x4x6x2xf32>, tensor<1x4x6x2xf32>, tensor<1x4x6x1xf32>,
    tensor<1x4x6x1xf32>, tensor<1x4x6xi32>, tensor<1x4x3x2xf32>, tensor<1x4x6x2xf32>,
    tensor<1x4x6x2xf32>, tensor<1x4x6x2xf32>, tensor<1x4x6x1xf32>, tensor<1x4x6x1xf32>,
    tensor<1x4x6xi32>, tensor<1x4x3x2xf32>) {
  %0 = tosa.ceil %y
      : (tensor<64xf32>) -> tensor<64xf32>
  %1 = tosa.cos %y
      : (tensor<64xf32>) -> tensor<64xf32>
  %2 = tosa.erf %y
      : (tensor<64xf32>) -> tensor<64xf32>
  %3 = tosa.exp %y
      : (tensor<64xf32>) -> tensor<64xf32>
  %4 = tosa.floor %y
      : (tensor<64xf32>) -> tensor<64xf32>
  %5 = tosa.log %y
      : (tensor<64xf32>) -> tensor<64xf32>
  %6 = tosa.reciprocal %y
      : (tensor<64xf32>) -> tensor<64xf32>
  %7 = tosa.rsqrt %y
      : (tensor<64xf32>) -> tensor<64xf32>
  %8 = tosa.sigmoid %y
      : (tensor<64xf32>) -> tensor<64xf32>
  %9 = tosa.sin %y
      : (tensor<64xf32>) -> tensor<64xf32>
  %10 = tosa.tanh %y
      : (tensor<64xf32>) -> tensor<64xf32>
  %11 = tosa.pow %y, %y
      : (tensor<64xf32>, tensor<64xf32>) -> tensor<64xf32>
  %c0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.mul %halves, %halves, %c0
      : (tensor<64xf16>, tensor<64xf16>, tensor<1xi8>) -> tensor<64xf16>
  %13 = tosa.greater %u, %v
      : (tensor<1x4x6x2xf32>, tensor<1x4x6x2xf32>) -> tensor<1x4x6x2xi1>
  %14 = tosa.cast %x
      : (tensor<64xf32>) -> tensor<64xi8>
  %15 = tosa.cast %halves
      : (tensor<64xf16>) -> tensor<64xi32>
  %16 = tosa.cast %x
      : (tensor<64xf32>) -> tensor<64xf16>
  %17 = tosa.maximum %u, %v {nan_mode = PROPAGATE}
      : (tensor<1x4x6x2xf32>, tensor<1x4x6x2xf32>) -> tensor<1x4x6x2xf32>
  %18 = tosa.minimum %u, %v {nan_mode = PROPAGATE}
      : (tensor<1x4x6x2xf32>, tensor<1x4x6x2xf32>) -> tensor<1x4x6x2xf32>
  %19 = tosa.clamp %u {min_val = -1.0 : f32, max_val = 2.0 : f32, nan_mode = PROPAGATE}
      : (tensor<1x4x6x2xf32>) -> tensor<1x4x6x2xf32>
  %20 = tosa.reduce_max %u {axis = 3 : i32, nan_mode = PROPAGATE}
      : (tensor<1x4x6x2xf32>) -> tensor<1x4x6x1xf32>
  %21 = tosa.reduce_min %u {axis = 3 : i32, nan_mode = PROPAGATE}
      : (tensor<1x4x6x2xf32>) -> tensor<1x4x6x1xf32>
  %22 = tosa.argmax %u {axis = 3 : i32, nan_mode = PROPAGATE}
      : (tensor<1x4x6x2xf32>) -> tensor<1x4x6xi32>
  %23 = tosa.max_pool2d %u {kernel = array<i64: 2, 2>, stride = array<i64: 1, 2>, pad = array<i64: 1, 0, 0, 0>, nan_mode = PROPAGATE}
      : (tensor<1x4x6x2xf32>) -> tensor<1x4x3x2xf32>
  %24 = tosa.maximum %u, %v {nan_mode = IGNORE}
      : (tensor<1x4x6x2xf32>, tensor<1x4x6x2xf32>) -> tensor<1x4x6x2xf32>
  %25 = tosa.minimum %u, %v {nan_mode = IGNORE}
      : (tensor<1x4x6x2xf32>, tensor<1x4x6x2xf32>) -> tensor<1x4x6x2xf32>
  %26 = tosa.clamp %u {min_val = -1.0 : f32, max_val = 2.0 : f32, nan_mode = IGNORE}
      : (tensor<1x4x6x2xf32>) -> tensor<1x4x6x2xf32>
  %27 = tosa.reduce_max %u {axis = 3 : i32, nan_mode = IGNORE}
      : (tensor<1x4x6x2xf32>) -> tensor<1x4x6x1xf32>
  %28 = tosa.reduce_min %u {axis = 3 : i32, nan_mode = IGNORE}
      : (tensor<1x4x6x2xf32>) -> tensor<1x4x6x1xf32>
  %29 = tosa.argmax %u {axis = 3 : i32, nan_mode = IGNORE}
      : (tensor<1x4x6x2xf32>) -> tensor<1x4x6xi32>
  %30 = tosa.max_pool2d %u {kernel = array<i64: 2, 2>, stride = array<i64: 1, 2>, pad = array<i64: 1, 0, 0, 0>, nan_mode = IGNORE}
      : (tensor<1x4x6x2xf32>) -> tensor<1x4x3x2xf32>
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21,
    %22, %23, %24, %25, %26, %27, %28, %29, %30 :
    tensor<64xf32>, tensor<64xf32>, tensor<64xf32>, tensor<64xf32>, tensor<64xf32>, tensor<64xf32>,
    tensor<64xf32>, tensor<64xf32>, tensor<64xf32>, tensor<64xf32>, tensor<64xf32>, tensor<64xf32>,
    tensor<64xf16>, tensor<1x4x6x2xi1>, tensor<64xi8>, tensor<64xi32>, tensor<64xf16>,
    tensor<1x4x6x2xf32>, tensor<1x4x6x2xf32>, tensor<1x4x6x2xf32>, tensor<1x4x6x1xf32>,
    tensor<1x4x6x1xf32>, tensor<1x4x6xi32>, tensor<1x4x3x2xf32>, tensor<1x4x6x2xf32>,
    tensor<1x4x6x2xf32>, tensor<1x4x6x2xf32>, tensor<1x4x6x1xf32>, tensor<1x4x6x1xf32>,
    tensor<1x4x6xi32>, tensor<1x4x3x2xf32>
}
