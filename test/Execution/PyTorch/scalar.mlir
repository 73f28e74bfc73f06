// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> ()>
module {
  func.func @main(%arg0: tensor<?x5x12xf32>) -> tensor<?x5x12xf32> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0xFF800000 : f32
    %dim = tensor.dim %arg0, %c0 : tensor<?x5x12xf32>
    %0 = tensor.empty(%dim) : tensor<?x5x12xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<?x5x12xf32>) outs(%0 : tensor<?x5x12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %6 = math.absf %in : f32
      linalg.yield %6 : f32
    } -> tensor<?x5x12xf32>
    %2 = tensor.empty() : tensor<f32>
    %3 = linalg.fill ins(%cst : f32) outs(%2 : tensor<f32>) -> tensor<f32>
    %4 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "reduction", "reduction"]} ins(%1 : tensor<?x5x12xf32>) outs(%3 : tensor<f32>) {
    ^bb0(%in: f32, %out: f32):
      %6 = arith.maximumf %in, %out : f32
      linalg.yield %6 : f32
    } -> tensor<f32>
    %extracted = tensor.extract %4[] : tensor<f32>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<?x5x12xf32>) outs(%0 : tensor<?x5x12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %6 = arith.divf %in, %extracted : f32
      linalg.yield %6 : f32
    } -> tensor<?x5x12xf32>
    return %5 : tensor<?x5x12xf32>
  }
}
