// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @main(%arg0: tensor<?x5x12xf32>, %arg1: tensor<?x3xi64>) -> tensor<?x3x12xf32> {
    %c2_i64 = arith.constant 2 : i64
    %c0_i64 = arith.constant 0 : i64
    %c0 = arith.constant 0 : index
    %c5_i64 = arith.constant 5 : i64
    %dim = tensor.dim %arg0, %c0 : tensor<?x5x12xf32>
    %0 = arith.index_cast %dim : index to i64
    %1 = arith.minsi %0, %c0_i64 : i64
    %2 = arith.index_cast %1 : i64 to index
    %extracted_slice = tensor.extract_slice %arg0[%2, 0, 0] [1, 5, 12] [1, 1, 1] : tensor<?x5x12xf32> to tensor<1x5x12xf32>
    %collapsed = tensor.collapse_shape %extracted_slice [[0, 1], [2]] : tensor<1x5x12xf32> into tensor<5x12xf32>
    %dim_0 = tensor.dim %arg1, %c0 : tensor<?x3xi64>
    %3 = tensor.empty(%dim_0) : tensor<?x3xi64>
    %4 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<?x3xi64>) outs(%3 : tensor<?x3xi64>) {
    ^bb0(%in: i64, %out: i64):
      %7 = arith.subi %in, %c2_i64 : i64
      linalg.yield %7 : i64
    } -> tensor<?x3xi64>
    %dim_1 = tensor.dim %4, %c0 : tensor<?x3xi64>
    %5 = tensor.empty(%dim_1) : tensor<?x3x12xf32>
    %6 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%4 : tensor<?x3xi64>) outs(%5 : tensor<?x3x12xf32>) {
    ^bb0(%in: i64, %out: f32):
      %7 = arith.cmpi slt, %in, %c0_i64 : i64
      %8 = arith.addi %in, %c5_i64 : i64
      %9 = arith.select %7, %8, %in : i64
      %10 = arith.index_cast %9 : i64 to index
      %11 = linalg.index 2 : index
      %extracted = tensor.extract %collapsed[%10, %11] : tensor<5x12xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x3x12xf32>
    return %6 : tensor<?x3x12xf32>
  }
}
