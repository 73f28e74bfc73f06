// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
module {
  func.func @main(%arg0: tensor<?x5x12xf32>) -> tensor<?x5x12xf32> {
    %c0 = arith.constant 0 : index
    %c0_i64 = arith.constant 0 : i64
    %cst = arith.constant 0xFF800000 : f32
    %cst_0 = arith.constant 0.000000e+00 : f32
    %dim = tensor.dim %arg0, %c0 : tensor<?x5x12xf32>
    %0 = tensor.empty(%dim) : tensor<?x5xi64>
    %1 = linalg.fill ins(%c0_i64 : i64) outs(%0 : tensor<?x5xi64>) -> tensor<?x5xi64>
    %2 = tensor.empty(%dim) : tensor<?x5xf32>
    %3 = linalg.fill ins(%cst : f32) outs(%2 : tensor<?x5xf32>) -> tensor<?x5xf32>
    %4:2 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0 : tensor<?x5x12xf32>) outs(%3, %1 : tensor<?x5xf32>, tensor<?x5xi64>) {
    ^bb0(%in: f32, %out: f32, %out_1: i64):
      %12 = linalg.index 2 : index
      %13 = arith.index_cast %12 : index to i64
      %14 = arith.maximumf %in, %out : f32
      %15 = arith.cmpf ogt, %in, %out : f32
      %16 = arith.select %15, %13, %out_1 : i64
      linalg.yield %14, %16 : f32, i64
    } -> (tensor<?x5xf32>, tensor<?x5xi64>)
    %expanded = tensor.expand_shape %4#0 [[0], [1, 2]] output_shape [%dim, 5, 1] : tensor<?x5xf32> into tensor<?x5x1xf32>
    %5 = tensor.empty(%dim) : tensor<?x5x12xf32>
    %6 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %expanded : tensor<?x5x12xf32>, tensor<?x5x1xf32>) outs(%5 : tensor<?x5x12xf32>) {
    ^bb0(%in: f32, %in_1: f32, %out: f32):
      %12 = arith.subf %in, %in_1 : f32
      linalg.yield %12 : f32
    } -> tensor<?x5x12xf32>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<?x5x12xf32>) outs(%5 : tensor<?x5x12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %12 = math.exp %in : f32
      linalg.yield %12 : f32
    } -> tensor<?x5x12xf32>
    %8 = tensor.empty(%dim) : tensor<?x5x1xf32>
    %9 = linalg.fill ins(%cst_0 : f32) outs(%8 : tensor<?x5x1xf32>) -> tensor<?x5x1xf32>
    %10 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%7 : tensor<?x5x12xf32>) outs(%9 : tensor<?x5x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %12 = arith.addf %in, %out : f32
      linalg.yield %12 : f32
    } -> tensor<?x5x1xf32>
    %11 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%7, %10 : tensor<?x5x12xf32>, tensor<?x5x1xf32>) outs(%5 : tensor<?x5x12xf32>) {
    ^bb0(%in: f32, %in_1: f32, %out: f32):
      %12 = arith.divf %in, %in_1 : f32
      linalg.yield %12 : f32
    } -> tensor<?x5x12xf32>
    return %11 : tensor<?x5x12xf32>
  }
}
