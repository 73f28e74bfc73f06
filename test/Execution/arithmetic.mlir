// RUN: clove-run %s --all-entries --host | FileCheck %s
// RUN: %if device %{ clove-run %s --all-entries | FileCheck %s %}

// CHECK-LABEL: @rounding
// CHECK-NEXT: = [-2, 0, 2, 300, nan]
// CHECK-NEXT: = [-3, 0, 1, 300, nan]
// CHECK-NEXT: = [0, 0.5, 1.5, 6, nan]
// CHECK-NEXT: = [-2, 0, 1, 127, 0]
// CHECK-NEXT: = [8, 10, 12, 255, 10]
!f = tensor<5xf32>
!q = tensor<5x!quant.uniform<u8:f32, 1.0:10>>
func.func @rounding(
    %x: !f {clove.example = dense<[-2.5, 0.5, 1.5, 300.0, 0x7FC00000]> : !f})
    -> (!f, !f, !f, tensor<5xi8>, !q) {
  %0 = clove.round %x : (!f) -> !f
  %1 = clove.floor %x : (!f) -> !f
  %2 = clove.clamp %x min 0 max 6 : (!f) -> !f
  %3 = clove.cast %x : (!f) -> tensor<5xi8>
  %4 = clove.quantize %x : (!f) -> !q
  return %0, %1, %2, %3, %4 : !f, !f, !f, tensor<5xi8>, !q
}

// CHECK-LABEL: @integers
// CHECK-NEXT: = [-128, -5, 5, 127, 5]
// CHECK-NEXT: = [127, -3, 0, -128, 0]
// CHECK-NEXT: = [127, 49, 1, 0, 8]
!i = tensor<5xi8>
func.func @integers(%a: !i {clove.example = dense<[127, -7, 5, -128, 2]> : !i},
                    %b: !i {clove.example = dense<[1, 2, 0, -1, 3]> : !i})
    -> (!i, !i, !i) {
  %0 = clove.add %a, %b : (!i, !i) -> !i
  %1 = clove.div %a, %b : (!i, !i) -> !i
  %2 = clove.pow %a, %b : (!i, !i) -> !i
  return %0, %1, %2 : !i, !i, !i
}

// CHECK-LABEL: @dynamic_ones_broadcast
// CHECK-NEXT{LITERAL}: = [[9, 8, 7], [19, 18, 17]]
!any = tensor<?x?xf16>
func.func @dynamic_ones_broadcast(
    %a: !any {clove.example = dense<[[10.0], [20.0]]> : tensor<2x1xf16>},
    %b: !any {clove.example = dense<[[1.0, 2.0, 3.0]]> : tensor<1x3xf16>}) -> !any {
  %0 = clove.sub %a, %b : (!any, !any) -> !any
  return %0 : !any
}

// CHECK-LABEL: @pools
// CHECK-NEXT{LITERAL}: = [[[[1, 7, 5]]]]
// CHECK-NEXT{LITERAL}: = [[[[1, 4, 2.5]]]]
// CHECK-NEXT{LITERAL}: = [[[[0.5, 4, 2.5]]]]
// CHECK-NEXT{LITERAL}: = [[[[4, 0.5, 5]]]]
// CHECK-NEXT{LITERAL}: = [[[[1, 7, 5]]]]
!row = tensor<1x1x1x5xf32>
!pooled = tensor<1x1x1x3xf32>
func.func @pools(%x: !row {clove.example = dense<[[[[1.0, 7.0, 1.0, 0.0, 5.0]]]]> : !row})
    -> (!pooled, !pooled, !pooled, !pooled, !pooled) {
  %0 = clove.pool2d max %x window [1, 2] strides [1, 2] low [0, 1] layout nchw
      : (!row) -> !pooled
  %1 = clove.pool2d avg %x window [1, 2] strides [1, 2] low [0, 1] layout nchw
      : (!row) -> !pooled
  %2 = clove.pool2d avg %x window [1, 2] strides [1, 2] low [0, 1] include_padding layout nchw
      : (!row) -> !pooled
  %3 = clove.pool2d avg %x window [1, 2] strides [1, 2] ceil layout nchw
      : (!row) -> !pooled
  %4 = clove.pool2d max %x window [1, 2] dilations [1, 2] layout nchw
      : (!row) -> !pooled
  return %0, %1, %2, %3, %4 : !pooled, !pooled, !pooled, !pooled, !pooled
}

// The real values are 1 and 7: their root mean square is 5, and their mean 4.
// CHECK-LABEL: @requantizing_pools
// CHECK-NEXT{LITERAL}: = [[[[[-80]]]]]
// CHECK-NEXT{LITERAL}: = [[[[[-84]]]]]
!from = tensor<1x2x1x1x1x!quant.uniform<i8:f32, 0.5:2>>
!to = tensor<1x1x1x1x1x!quant.uniform<i8:f32, 0.25:-100>>
func.func @requantizing_pools(
    %x: !from {clove.example = dense<[[[[[4]]], [[[16]]]]]> : tensor<1x2x1x1x1xi8>})
    -> (!to, !to) {
  %0 = clove.pool3d l2 %x window [2, 1, 1] : (!from) -> !to
  %1 = clove.pool3d avg %x window [2, 1, 1] : (!from) -> !to
  return %0, %1 : !to, !to
}

// Each lane of a vector is exact, whatever its neighbours hold.
// CHECK-LABEL: @small_angles_beside_huge_ones
// CHECK-NEXT: = [0.001, nan, 0.001, 0.957467, 0.001, 0.001, 0.001, 0.001]
// CHECK-NEXT: = [{{1|0.999999}}, nan, {{1|0.999999}}, -0.288544{{(, (1|0.999999))+}}]
!angles = tensor<8xf32>
func.func @small_angles_beside_huge_ones(%x: !angles {clove.example =
    dense<[0.001, 0x7F800000, 0.001, 60000.0, 0.001, 0.001, 0.001, 0.001]> : !angles})
    -> (!angles, !angles) {
  %0 = clove.sin %x : (!angles) -> !angles
  %1 = clove.cos %x : (!angles) -> !angles
  return %0, %1 : !angles, !angles
}

// CHECK-LABEL: @widened_before_a_comparison
// CHECK-NEXT: = [-3, 5, 17, 17]
// CHECK-NEXT: = [0, 5, 30, 2147483647]
!narrow = tensor<4xi32>
!wide = tensor<4xi64>
func.func @widened_before_a_comparison(
    %x: !narrow {clove.example = dense<[-3, 5, 30, 2147483647]> : !narrow}) -> (!wide, !wide) {
  %zero = arith.constant dense<0> : !wide
  %most = arith.constant dense<17> : !wide
  %0 = clove.cast %x : (!narrow) -> !wide
  %1 = clove.min %0, %most : (!wide, !wide) -> !wide
  %2 = clove.max %0, %zero : (!wide, !wide) -> !wide
  return %1, %2 : !wide, !wide
}
