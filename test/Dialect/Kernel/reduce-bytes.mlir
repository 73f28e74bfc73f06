// RUN: clove-opt %s --inline --clove-to-kernels --clove-fuse-kernels --clove-reduce-bytes | FileCheck %s
// RUN: clove-run %s --host --all-entries | FileCheck %s --check-prefix=VALUE

!bytes = tensor<1x1x3x1xi8>
!reals = tensor<1x1x3x1xf32>

func.func private @dequantize(%x: !bytes) -> !reals {
  %zero_point = arith.constant dense<-7.0> : tensor<f32>
  %scale = arith.constant dense<0.5> : tensor<f32>
  %0 = clove.cast %x : (!bytes) -> !reals
  %1 = clove.sub %0, %zero_point : (!reals, tensor<f32>) -> !reals
  %2 = clove.mul %1, %scale : (!reals, tensor<f32>) -> !reals
  return %2 : !reals
}

// CHECK-LABEL: @sum
// CHECK:         %[[ZERO_POINT:.+]] = arith.constant -7 : i8
// CHECK-NEXT:    clk.load {{.+}} else %[[ZERO_POINT]]
// CHECK:         arith.extui %{{.+}} : i8 to i16
// VALUE{LITERAL}: [[[[-30.25], [-31], [32.75]]]]
func.func @sum(%x: !bytes {clove.example = dense<[[[[-128], [-10], [127]]]]> : !bytes}) -> !reals {
  %0 = call @dequantize(%x) : (!bytes) -> !reals
  %1 = clove.pool2d avg %0 window [1, 2] low [0, 1] include_padding : (!reals) -> !reals
  return %1 : !reals
}

// CHECK-LABEL: @max
// CHECK:         clk.reduce maxs taps [1, 2] : i16
// VALUE{LITERAL}: [[[[-60.5], [-1.5], [67]]]]
func.func @max(%x: !bytes {clove.example = dense<[[[[-128], [-10], [127]]]]> : !bytes}) -> !reals {
  %0 = call @dequantize(%x) : (!bytes) -> !reals
  %1 = clove.pool2d max %0 window [1, 2] low [0, 1] : (!reals) -> !reals
  return %1 : !reals
}

// The first window holds only padding.
// CHECK-LABEL: @empty_window
// CHECK:         clk.reduce maximumf
// VALUE{LITERAL}: [[[[-inf], [-60.5], [-1.5], [67]]]]
func.func @empty_window(%x: !bytes {clove.example = dense<[[[[-128], [-10], [127]]]]> : !bytes})
    -> tensor<1x1x4x1xf32> {
  %0 = call @dequantize(%x) : (!bytes) -> !reals
  %1 = clove.pool2d max %0 window [1, 2] low [0, 2] : (!reals) -> tensor<1x1x4x1xf32>
  return %1 : tensor<1x1x4x1xf32>
}
