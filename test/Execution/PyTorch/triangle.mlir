// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1) -> (0, d1)>
#map2 = affine_map<(d0, d1) -> (d0, 0)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map5 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map6 = affine_map<(d0, d1, d2) -> ()>
module {
  func.func @main(%arg0: tensor<?x5x12xf32>) -> tensor<?x5x12xf32> {
    %c0_i64 = arith.constant 0 : i64
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0.000000e+00> : tensor<f32>
    %0 = tensor.empty() : tensor<12xi64>
    %1 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%0 : tensor<12xi64>) {
    ^bb0(%out: i64):
      %10 = linalg.index 0 : index
      %11 = arith.index_cast %10 : index to i64
      linalg.yield %11 : i64
    } -> tensor<12xi64>
    %expanded = tensor.expand_shape %1 [[0, 1]] output_shape [1, 12] : tensor<12xi64> into tensor<1x12xi64>
    %2 = tensor.empty() : tensor<5xi64>
    %3 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%2 : tensor<5xi64>) {
    ^bb0(%out: i64):
      %10 = linalg.index 0 : index
      %11 = arith.index_cast %10 : index to i64
      linalg.yield %11 : i64
    } -> tensor<5xi64>
    %expanded_0 = tensor.expand_shape %3 [[0, 1]] output_shape [5, 1] : tensor<5xi64> into tensor<5x1xi64>
    %4 = tensor.empty() : tensor<5x12xi64>
    %5 = linalg.generic {indexing_maps = [#map1, #map2, #map3], iterator_types = ["parallel", "parallel"]} ins(%expanded, %expanded_0 : tensor<1x12xi64>, tensor<5x1xi64>) outs(%4 : tensor<5x12xi64>) {
    ^bb0(%in: i64, %in_1: i64, %out: i64):
      %10 = arith.subi %in, %in_1 : i64
      linalg.yield %10 : i64
    } -> tensor<5x12xi64>
    %6 = tensor.empty() : tensor<5x12xi1>
    %7 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%5 : tensor<5x12xi64>) outs(%6 : tensor<5x12xi1>) {
    ^bb0(%in: i64, %out: i1):
      %10 = arith.cmpi sle, %in, %c0_i64 : i64
      linalg.yield %10 : i1
    } -> tensor<5x12xi1>
    %dim = tensor.dim %arg0, %c0 : tensor<?x5x12xf32>
    %8 = tensor.empty(%dim) : tensor<?x5x12xf32>
    %9 = linalg.generic {indexing_maps = [#map4, #map5, #map6, #map5], iterator_types = ["parallel", "parallel", "parallel"]} ins(%7, %arg0, %cst : tensor<5x12xi1>, tensor<?x5x12xf32>, tensor<f32>) outs(%8 : tensor<?x5x12xf32>) {
    ^bb0(%in: i1, %in_1: f32, %in_2: f32, %out: f32):
      %10 = arith.select %in, %in_1, %in_2 : f32
      linalg.yield %10 : f32
    } -> tensor<?x5x12xf32>
    return %9 : tensor<?x5x12xf32>
  }
}
