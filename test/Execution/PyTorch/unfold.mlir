// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1) -> (0, d1)>
#map2 = affine_map<(d0, d1) -> (d0, 0)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, 0, 0, 0, 0, 0)>
#map5 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d1, 0, 0, 0, 0)>
#map6 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d2, d3, 0, 0)>
#map7 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>
#map8 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3, d4, d5)>
module {
  func.func @main(%arg0: tensor<?x4x6x8xf32>) -> tensor<?x36x48xf32> {
    %c8_i64 = arith.constant 8 : i64
    %c4_i64 = arith.constant 4 : i64
    %c0_i64 = arith.constant 0 : i64
    %c0 = arith.constant 0 : index
    %c10_i64 = arith.constant 10 : i64
    %cst = arith.constant 0.000000e+00 : f32
    %0 = tensor.empty() : tensor<6xi64>
    %1 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%0 : tensor<6xi64>) {
    ^bb0(%out: i64):
      %17 = linalg.index 0 : index
      %18 = arith.index_cast %17 : index to i64
      linalg.yield %18 : i64
    } -> tensor<6xi64>
    %expanded = tensor.expand_shape %1 [[0, 1]] output_shape [1, 6] : tensor<6xi64> into tensor<1x6xi64>
    %2 = tensor.empty() : tensor<3xi64>
    %3 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%2 : tensor<3xi64>) {
    ^bb0(%out: i64):
      %17 = linalg.index 0 : index
      %18 = arith.index_cast %17 : index to i64
      linalg.yield %18 : i64
    } -> tensor<3xi64>
    %expanded_0 = tensor.expand_shape %3 [[0, 1]] output_shape [3, 1] : tensor<3xi64> into tensor<3x1xi64>
    %4 = tensor.empty() : tensor<3x6xi64>
    %5 = linalg.generic {indexing_maps = [#map1, #map2, #map3], iterator_types = ["parallel", "parallel"]} ins(%expanded, %expanded_0 : tensor<1x6xi64>, tensor<3x1xi64>) outs(%4 : tensor<3x6xi64>) {
    ^bb0(%in: i64, %in_6: i64, %out: i64):
      %17 = arith.addi %in, %in_6 : i64
      linalg.yield %17 : i64
    } -> tensor<3x6xi64>
    %6 = tensor.empty() : tensor<8xi64>
    %7 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%6 : tensor<8xi64>) {
    ^bb0(%out: i64):
      %17 = linalg.index 0 : index
      %18 = arith.index_cast %17 : index to i64
      linalg.yield %18 : i64
    } -> tensor<8xi64>
    %expanded_1 = tensor.expand_shape %7 [[0, 1]] output_shape [1, 8] : tensor<8xi64> into tensor<1x8xi64>
    %8 = tensor.empty() : tensor<3x8xi64>
    %9 = linalg.generic {indexing_maps = [#map1, #map2, #map3], iterator_types = ["parallel", "parallel"]} ins(%expanded_1, %expanded_0 : tensor<1x8xi64>, tensor<3x1xi64>) outs(%8 : tensor<3x8xi64>) {
    ^bb0(%in: i64, %in_6: i64, %out: i64):
      %17 = arith.addi %in, %in_6 : i64
      linalg.yield %17 : i64
    } -> tensor<3x8xi64>
    %padded = tensor.pad %arg0 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<?x4x6x8xf32> to tensor<?x4x8x10xf32>
    %expanded_2 = tensor.expand_shape %5 [[0], [1, 2, 3]] output_shape [3, 6, 1, 1] : tensor<3x6xi64> into tensor<3x6x1x1xi64>
    %10 = tensor.empty() : tensor<4xi64>
    %11 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%10 : tensor<4xi64>) {
    ^bb0(%out: i64):
      %17 = linalg.index 0 : index
      %18 = arith.index_cast %17 : index to i64
      linalg.yield %18 : i64
    } -> tensor<4xi64>
    %expanded_3 = tensor.expand_shape %11 [[0, 1, 2, 3, 4]] output_shape [4, 1, 1, 1, 1] : tensor<4xi64> into tensor<4x1x1x1x1xi64>
    %dim = tensor.dim %arg0, %c0 : tensor<?x4x6x8xf32>
    %12 = tensor.empty(%dim) : tensor<?xi64>
    %13 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%12 : tensor<?xi64>) {
    ^bb0(%out: i64):
      %17 = linalg.index 0 : index
      %18 = arith.index_cast %17 : index to i64
      linalg.yield %18 : i64
    } -> tensor<?xi64>
    %expanded_4 = tensor.expand_shape %13 [[0, 1, 2, 3, 4, 5]] output_shape [%dim, 1, 1, 1, 1, 1] : tensor<?xi64> into tensor<?x1x1x1x1x1xi64>
    %dim_5 = tensor.dim %expanded_4, %c0 : tensor<?x1x1x1x1x1xi64>
    %14 = tensor.empty(%dim_5) : tensor<?x4x3x6x3x8xf32>
    %15 = linalg.generic {indexing_maps = [#map4, #map5, #map6, #map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%expanded_4, %expanded_3, %expanded_2, %9 : tensor<?x1x1x1x1x1xi64>, tensor<4x1x1x1x1xi64>, tensor<3x6x1x1xi64>, tensor<3x8xi64>) outs(%14 : tensor<?x4x3x6x3x8xf32>) {
    ^bb0(%in: i64, %in_6: i64, %in_7: i64, %in_8: i64, %out: f32):
      %17 = arith.cmpi slt, %in, %c0_i64 : i64
      %18 = arith.index_cast %dim : index to i64
      %19 = arith.addi %in, %18 : i64
      %20 = arith.select %17, %19, %in : i64
      %21 = arith.index_cast %20 : i64 to index
      %22 = arith.cmpi slt, %in_6, %c0_i64 : i64
      %23 = arith.addi %in_6, %c4_i64 : i64
      %24 = arith.select %22, %23, %in_6 : i64
      %25 = arith.index_cast %24 : i64 to index
      %26 = arith.cmpi slt, %in_7, %c0_i64 : i64
      %27 = arith.addi %in_7, %c8_i64 : i64
      %28 = arith.select %26, %27, %in_7 : i64
      %29 = arith.index_cast %28 : i64 to index
      %30 = arith.cmpi slt, %in_8, %c0_i64 : i64
      %31 = arith.addi %in_8, %c10_i64 : i64
      %32 = arith.select %30, %31, %in_8 : i64
      %33 = arith.index_cast %32 : i64 to index
      %extracted = tensor.extract %padded[%21, %25, %29, %33] : tensor<?x4x8x10xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x4x3x6x3x8xf32>
    %16 = tensor.empty(%dim_5) : tensor<?x4x3x3x6x8xf32>
    %transposed = linalg.transpose ins(%15 : tensor<?x4x3x6x3x8xf32>) outs(%16 : tensor<?x4x3x3x6x8xf32>) permutation = [0, 1, 2, 4, 3, 5] 
    %collapsed = tensor.collapse_shape %transposed [[0], [1, 2, 3], [4, 5]] : tensor<?x4x3x3x6x8xf32> into tensor<?x36x48xf32>
    return %collapsed : tensor<?x36x48xf32>
  }
}
