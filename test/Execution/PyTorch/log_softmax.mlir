// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, 0, d2)>
module {
  func.func @main(%arg0: tensor<?x5x12xf32>) -> tensor<?x5x12xf32> {
    %c0 = arith.constant 0 : index
    %c0_i64 = arith.constant 0 : i64
    %cst = arith.constant 0xFF800000 : f32
    %cst_0 = arith.constant 0.000000e+00 : f32
    %dim = tensor.dim %arg0, %c0 : tensor<?x5x12xf32>
    %0 = tensor.empty(%dim) : tensor<?x12xi64>
    %1 = linalg.fill ins(%c0_i64 : i64) outs(%0 : tensor<?x12xi64>) -> tensor<?x12xi64>
    %2 = tensor.empty(%dim) : tensor<?x12xf32>
    %3 = linalg.fill ins(%cst : f32) outs(%2 : tensor<?x12xf32>) -> tensor<?x12xf32>
    %4:2 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "reduction", "parallel"]} ins(%arg0 : tensor<?x5x12xf32>) outs(%3, %1 : tensor<?x12xf32>, tensor<?x12xi64>) {
    ^bb0(%in: f32, %out: f32, %out_1: i64):
      %13 = linalg.index 1 : index
      %14 = arith.index_cast %13 : index to i64
      %15 = arith.maximumf %in, %out : f32
      %16 = arith.cmpf ogt, %in, %out : f32
      %17 = arith.select %16, %14, %out_1 : i64
      linalg.yield %15, %17 : f32, i64
    } -> (tensor<?x12xf32>, tensor<?x12xi64>)
    %expanded = tensor.expand_shape %4#0 [[0, 1], [2]] output_shape [%dim, 1, 12] : tensor<?x12xf32> into tensor<?x1x12xf32>
    %5 = tensor.empty(%dim) : tensor<?x5x12xf32>
    %6 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %expanded : tensor<?x5x12xf32>, tensor<?x1x12xf32>) outs(%5 : tensor<?x5x12xf32>) {
    ^bb0(%in: f32, %in_1: f32, %out: f32):
      %13 = arith.subf %in, %in_1 : f32
      linalg.yield %13 : f32
    } -> tensor<?x5x12xf32>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<?x5x12xf32>) outs(%5 : tensor<?x5x12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %13 = math.exp %in : f32
      linalg.yield %13 : f32
    } -> tensor<?x5x12xf32>
    %8 = tensor.empty(%dim) : tensor<?x1x12xf32>
    %9 = linalg.fill ins(%cst_0 : f32) outs(%8 : tensor<?x1x12xf32>) -> tensor<?x1x12xf32>
    %10 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["parallel", "reduction", "parallel"]} ins(%7 : tensor<?x5x12xf32>) outs(%9 : tensor<?x1x12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %13 = arith.addf %in, %out : f32
      linalg.yield %13 : f32
    } -> tensor<?x1x12xf32>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10 : tensor<?x1x12xf32>) outs(%8 : tensor<?x1x12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %13 = math.log %in : f32
      linalg.yield %13 : f32
    } -> tensor<?x1x12xf32>
    %12 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6, %11 : tensor<?x5x12xf32>, tensor<?x1x12xf32>) outs(%5 : tensor<?x5x12xf32>) {
    ^bb0(%in: f32, %in_1: f32, %out: f32):
      %13 = arith.subf %in, %in_1 : f32
      linalg.yield %13 : f32
    } -> tensor<?x5x12xf32>
    return %12 : tensor<?x5x12xf32>
  }
}
