// Pools and convolutions on integers with zero points, and on halves.
// RUN: %python %S/../../../TFLite/check.py 'clove-run --host' %s
// RUN: %if device %{ %python %S/../../../TFLite/check.py clove-run %s --on-device %}

func.func @main(
    %x: tensor<2x7x9x3xi8>,
    %words: tensor<1x7x9x2xi16>,
    %filter: tensor<4x3x2x3xi8>,
    %bias: tensor<4xi32> {test.range = [-9999, 9999]},
    %depthwise: tensor<2x3x3x2xi8>,
    %volume: tensor<1x3x4x5x2xi8>,
    %cube: tensor<4x2x2x3x2xi8>,
    %halves: tensor<1x5x5x3xf16>,
    %half_filter: tensor<2x3x3x3xf16>,
    %lhs: tensor<2x3x5xi8>,
    %rhs: tensor<2x5x4xi8>) -> (
    tensor<2x4x5x3xi8>, tensor<2x6x7x3xi8>, tensor<1x7x9x2xi16>, tensor<1x1x1x2xi16>,
    tensor<1x4x5x2xi16>, tensor<2x3x9x4xi32>, tensor<2x7x5x6xi32>, tensor<1x3x2x5x4xi32>,
    tensor<2x15x28x4xi32>, tensor<1x3x3x2xf16>, tensor<2x3x4xi32>) {
  %c0 = "tosa.const"() <{values = dense<-5> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c1 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c2 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %c3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %0 = tosa.avg_pool2d %x, %c0, %c1 {kernel = array<i64: 3, 3>, stride = array<i64: 2, 2>, pad = array<i64: 1, 1, 1, 1>, acc_type = i32}
      : (tensor<2x7x9x3xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x4x5x3xi8>
  %1 = tosa.avg_pool2d %x, %c0, %c1 {kernel = array<i64: 2, 3>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, acc_type = i32}
      : (tensor<2x7x9x3xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x6x7x3xi8>
  %2 = tosa.avg_pool2d %words, %c2, %c2 {kernel = array<i64: 2, 4>, stride = array<i64: 1, 1>, pad = array<i64: 0, 1, 2, 1>, acc_type = i32}
      : (tensor<1x7x9x2xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<1x7x9x2xi16>
  %3 = tosa.avg_pool2d %words, %c2, %c2 {kernel = array<i64: 7, 9>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, acc_type = i32}
      : (tensor<1x7x9x2xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<1x1x1x2xi16>
  %4 = tosa.max_pool2d %words {kernel = array<i64: 3, 3>, stride = array<i64: 2, 2>, pad = array<i64: 1, 1, 1, 1>}
      : (tensor<1x7x9x2xi16>) -> tensor<1x4x5x2xi16>
  %5 = tosa.conv2d %x, %filter, %bias, %c0, %c1 {pad = array<i64: 1, 1, 0, 1>, stride = array<i64: 2, 1>, dilation = array<i64: 2, 1>, acc_type = i32}
      : (tensor<2x7x9x3xi8>, tensor<4x3x2x3xi8>, tensor<4xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3x9x4xi32>
  %c4 = "tosa.const"() <{values = dense<77> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = tosa.depthwise_conv2d %x, %depthwise, %c4, %c0, %c1 {pad = array<i64: 1, 0, 1, 1>, stride = array<i64: 1, 2>, dilation = array<i64: 1, 1>, acc_type = i32}
      : (tensor<2x7x9x3xi8>, tensor<2x3x3x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x7x5x6xi32>
  %7 = tosa.conv3d %volume, %cube, %bias, %c0, %c1 {pad = array<i64: 1, 0, 0, 0, 1, 1>, stride = array<i64: 1, 2, 1>, dilation = array<i64: 1, 1, 1>, acc_type = i32}
      : (tensor<1x3x4x5x2xi8>, tensor<4x2x2x3x2xi8>, tensor<4xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x2x5x4xi32>
  %8 = tosa.transpose_conv2d %x, %filter, %bias, %c0, %c1 {out_pad = array<i64: -1, 1, 2, 0>, stride = array<i64: 2, 3>, acc_type = i32}
      : (tensor<2x7x9x3xi8>, tensor<4x3x2x3xi8>, tensor<4xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x15x28x4xi32>
  %c5 = "tosa.const"() <{values = dense<0.5> : tensor<1xf16>}> : () -> tensor<1xf16>
  %9 = tosa.conv2d %halves, %half_filter, %c5, %c3, %c3 {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = f32}
      : (tensor<1x5x5x3xf16>, tensor<2x3x3x3xf16>, tensor<1xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x3x3x2xf16>
  %10 = tosa.matmul %lhs, %rhs, %c0, %c1
      : (tensor<2x3x5xi8>, tensor<2x5x4xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3x4xi32>
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10 :
    tensor<2x4x5x3xi8>, tensor<2x6x7x3xi8>, tensor<1x7x9x2xi16>, tensor<1x1x1x2xi16>,
    tensor<1x4x5x2xi16>, tensor<2x3x9x4xi32>, tensor<2x7x5x6xi32>, tensor<1x3x2x5x4xi32>,
    tensor<2x15x28x4xi32>, tensor<1x3x3x2xf16>, tensor<2x3x4xi32>
}
