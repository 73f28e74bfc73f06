// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
#map = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, 0, 0, 0)>
module {
  func.func @main(%arg0: tensor<?x3x6x7x8xf32>) -> tensor<?x3x1x1x1xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant 3.360000e+02 : f32
    %dim = tensor.dim %arg0, %c0 : tensor<?x3x6x7x8xf32>
    %0 = tensor.empty(%dim) : tensor<?x3x1x1x1xf32>
    %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<?x3x1x1x1xf32>) -> tensor<?x3x1x1x1xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg0 : tensor<?x3x6x7x8xf32>) outs(%1 : tensor<?x3x1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %4 = arith.addf %in, %out : f32
      linalg.yield %4 : f32
    } -> tensor<?x3x1x1x1xf32>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%2 : tensor<?x3x1x1x1xf32>) outs(%0 : tensor<?x3x1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %4 = arith.divf %in, %cst_0 : f32
      linalg.yield %4 : f32
    } -> tensor<?x3x1x1x1xf32>
    return %3 : tensor<?x3x1x1x1xf32>
  }
}
