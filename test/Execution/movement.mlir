// RUN: clove-run %s --all-entries --host | FileCheck %s
// RUN: %if device %{ clove-run %s --all-entries | FileCheck %s %}

// CHECK-LABEL: @pad_modes
// CHECK-NEXT: = [-inf, -inf, 1, 2, 3, -inf]
// CHECK-NEXT: = [3, 2, 1, 2, 3, 2]
// CHECK-NEXT: = [2, 1, 1, 2, 3, 3]
// CHECK-NEXT: = [1, 1, 1, 2, 3, 3]
// CHECK-NEXT: = [2, 3, 1, 2, 3, 1]
// CHECK-NEXT: = [2, 3, 0]
!in = tensor<3xf32>
!out = tensor<6xf32>
func.func @pad_modes(%x: !in {clove.example = dense<[1.0, 2.0, 3.0]> : !in})
    -> (!out, !out, !out, !out, !out, !in) {
  %0 = clove.pad %x low [2] high [1] value -inf : (!in) -> !out
  %1 = clove.pad %x low [2] high [1] mode reflect : (!in) -> !out
  %2 = clove.pad %x low [2] high [1] mode symmetric : (!in) -> !out
  %3 = clove.pad %x low [2] high [1] mode edge : (!in) -> !out
  %4 = clove.pad %x low [2] high [1] mode wrap : (!in) -> !out
  %5 = clove.pad %x low [-1] high [1] : (!in) -> !in
  return %0, %1, %2, %3, %4, %5 : !out, !out, !out, !out, !out, !in
}

// CHECK-LABEL: @shuffles
// CHECK-NEXT{LITERAL}: = [[[[0, 1, 2, 3, 4, 5, 6, 7]]]]
// CHECK-NEXT{LITERAL}: = [[[[0, 2, 4, 6, 1, 3, 5, 7]]]]
// CHECK-NEXT{LITERAL}: = [[[[0]], [[4]], [[1]], [[5]], [[2]], [[6]], [[3]], [[7]]]]
// CHECK-NEXT{LITERAL}: = [[[[0, 4], [2, 6]], [[1, 5], [3, 7]]]]
!image = tensor<1x2x2x2xi16>
!deep = tensor<1x1x1x8xi16>
!planes = tensor<1x8x1x1xi16>
func.func @shuffles(
    %x: !image {clove.example = dense<[[[[0, 1], [2, 3]], [[4, 5], [6, 7]]]]> : !image})
    -> (!deep, !deep, !planes, !image) {
  %0 = clove.space_to_depth %x block 2 : (!image) -> !deep
  %1 = clove.space_to_depth %x block 2 order crd : (!image) -> !deep
  %2 = clove.space_to_depth %x block 2 layout nchw : (!image) -> !planes
  %3 = clove.transpose %x perm [0, 3, 2, 1] : (!image) -> !image
  return %0, %1, %2, %3 : !deep, !deep, !planes, !image
}

// CHECK-LABEL: @depth_to_space
// CHECK-NEXT{LITERAL}: tensor<1x2x4x1xi8> = [[[[0], [1], [4], [5]], [[2], [3], [6], [7]]]]
func.func @depth_to_space(%x: tensor<?x?x?x?xi8>
    {clove.example = dense<[[[[0, 1, 2, 3], [4, 5, 6, 7]]]]> : tensor<1x1x2x4xi8>})
    -> tensor<?x?x?x?xi8> {
  %0 = clove.depth_to_space %x block 2 : (tensor<?x?x?x?xi8>) -> tensor<?x?x?x?xi8>
  return %0 : tensor<?x?x?x?xi8>
}

// CHECK-LABEL: @im2col_pads_with_the_zero_point
// CHECK-NEXT{LITERAL}: = [[[9, 1, 9, 3], [1, 2, 3, 4]]]
!q = !quant.uniform<u8:f32, 0.5:9>
func.func @im2col_pads_with_the_zero_point(%x: tensor<1x2x2x1x!q>
    {clove.example = dense<[[[[1], [2]], [[3], [4]]]]> : tensor<1x2x2x1xui8>})
    -> tensor<1x2x4x!q> {
  %0 = clove.im2col %x window [2, 2] low [0, 1] : (tensor<1x2x2x1x!q>) -> tensor<1x2x4x!q>
  return %0 : tensor<1x2x4x!q>
}

// CHECK-LABEL: @slice_concat_reshape
// CHECK-NEXT{LITERAL}: = [[1, 3, 1, 2, 3], [4, 6, 4, 5, 6]]
// CHECK-NEXT: = [1, 3, 4, 6]
!matrix = tensor<2x3xi64>
func.func @slice_concat_reshape(
    %x: !matrix {clove.example = dense<[[1, 2, 3], [4, 5, 6]]> : !matrix})
    -> (tensor<2x5xi64>, tensor<4xi64>) {
  %0 = tensor.extract_slice %x[0, 0] [2, 2] [1, 2] : !matrix to tensor<2x2xi64>
  %1 = tensor.concat dim(1) %0, %x : (tensor<2x2xi64>, !matrix) -> tensor<2x5xi64>
  %2 = tensor.collapse_shape %0 [[0, 1]] : tensor<2x2xi64> into tensor<4xi64>
  return %1, %2 : tensor<2x5xi64>, tensor<4xi64>
}

// CHECK-LABEL: @lookups
// CHECK-NEXT{LITERAL}: = [[5, 6], [1, 2], [3, 4]]
// CHECK-NEXT{LITERAL}: = [[1, 2], [3, 4], [0, 0]]
// CHECK-NEXT: tensor<3xui8> = [1, 1, 0]
!ids = tensor<3xi32>
!table = tensor<3x2xf16>
func.func @lookups(
    %ids: !ids {clove.example = dense<[2, 0, 1]> : !ids},
    %keys: !ids {clove.example = dense<[2, 0, 2]> : !ids},
    %table: !table {clove.example = dense<[[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]]> : !table})
    -> (!table, !table, tensor<3xui8>) {
  %0 = clove.embedding_lookup %ids, %table : (!ids, !table) -> !table
  %1:2 = clove.hashtable_lookup %ids, %keys, %table
      : (!ids, !ids, !table) -> (!table, tensor<3xui8>)
  return %0, %1#0, %1#1 : !table, !table, tensor<3xui8>
}
