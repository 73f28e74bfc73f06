// Results that random graphs do not reach, worked out by hand.
// RUN: clove-run %s --all-entries --host | FileCheck %s
// RUN: %if device %{ clove-run %s --all-entries | FileCheck %s %}

// The sums are 2*1 + 4*2 + 10 and 2*-3 + 4*4 - 2, in steps of 0.25 and 1.
// CHECK-LABEL: @scale_for_each_channel
// CHECK-NEXT: = {{\[\[}}11, 17]]
!in = !quant.uniform<i8:f32, 0.5:1>
!weights = !quant.uniform<i8:f32:0, {0.5, 2.0}>
func.func @scale_for_each_channel(%x: tensor<1x2xi8> {clove.example = dense<[[3, 5]]> : tensor<1x2xi8>})
    -> tensor<1x2x!in> {
  %stored = arith.constant dense<[[1, 2], [-3, 4]]> : tensor<2x2xi8>
  %bias = arith.constant dense<[10, -2]> : tensor<2xi32>
  %w = quant.scast %stored : tensor<2x2xi8> to tensor<2x2x!weights>
  %0 = quant.scast %x : tensor<1x2xi8> to tensor<1x2x!in>
  %1 = clove.matmul %0, %w, %bias transpose_weights
      : (tensor<1x2x!in>, tensor<2x2x!weights>, tensor<2xi32>) -> tensor<1x2x!in>
  return %1 : tensor<1x2x!in>
}

// No f32 holds the ratio of these scales.
// CHECK-LABEL: @extreme_scales
// CHECK-NEXT: = [0, 127, -128]
// CHECK-NEXT: = [0, 0, 0]
// CHECK-NEXT: = [0, 0, 0]
!huge = tensor<3x!quant.uniform<i8:f32, 1.0e+30>>
!tiny = tensor<3x!quant.uniform<i8:f32, 1.0e-30>>
func.func @extreme_scales(%x: tensor<3xi8> {clove.example = dense<[0, 1, -77]> : tensor<3xi8>})
    -> (!tiny, !tiny, !huge) {
  %huge = quant.scast %x : tensor<3xi8> to !huge
  %tiny = quant.scast %x : tensor<3xi8> to !tiny
  %0 = clove.quantize %huge : (!huge) -> !tiny
  %1 = clove.sub %huge, %huge : (!huge, !huge) -> !tiny
  %2 = clove.mul %tiny, %tiny : (!tiny, !tiny) -> !huge
  return %0, %1, %2 : !tiny, !tiny, !huge
}

// CHECK-LABEL: @strided_slices
// CHECK-NEXT: = [7, 4, 1]
// CHECK-NEXT: = [0, 7, 2, 4, 4, 1, 6, 7]
// CHECK-NEXT: = [0, 1, 1, 3, 4, 5, 7, 7]
!all = tensor<8xi32>
func.func @strided_slices(%x: !all {clove.example = dense<[0, 1, 2, 3, 4, 5, 6, 7]> : !all})
    -> (tensor<3xi32>, !all, !all) {
  %0 = tensor.extract_slice %x[7] [3] [-3] : !all to tensor<3xi32>
  %1 = tensor.insert_slice %0 into %x[1] [3] [2] : tensor<3xi32> into !all
  %2 = tensor.insert_slice %0 into %x[6] [3] [-2] : tensor<3xi32> into !all
  return %0, %1, %2 : tensor<3xi32>, !all, !all
}

// CHECK-LABEL: @reductions_of_nothing
// CHECK-NEXT: = [0]
// CHECK-NEXT: = [nan]
// CHECK-NEXT: = [-inf]
// CHECK-NEXT: = [255]
func.func @reductions_of_nothing(%x: tensor<1x0xf32>, %bytes: tensor<1x0xui8>)
    -> (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xui8>) {
  %0 = clove.reduce sum %x axes [1] : (tensor<1x0xf32>) -> tensor<1xf32>
  %1 = clove.reduce mean %x axes [1] : (tensor<1x0xf32>) -> tensor<1xf32>
  %2 = clove.reduce max %x axes [1] : (tensor<1x0xf32>) -> tensor<1xf32>
  %3 = clove.reduce min %bytes axes [1] : (tensor<1x0xui8>) -> tensor<1xui8>
  return %0, %1, %2, %3 : tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xui8>
}
