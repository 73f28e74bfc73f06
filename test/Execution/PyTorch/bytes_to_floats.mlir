// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @main(%arg0: tensor<?x4x6xi8>) -> tensor<?x4x6xf32> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 2.550000e+02 : f32
    %dim = tensor.dim %arg0, %c0 : tensor<?x4x6xi8>
    %0 = tensor.empty(%dim) : tensor<?x4x6xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<?x4x6xi8>) outs(%0 : tensor<?x4x6xf32>) {
    ^bb0(%in: i8, %out: f32):
      %3 = arith.uitofp %in : i8 to f32
      linalg.yield %3 : f32
    } -> tensor<?x4x6xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<?x4x6xf32>) outs(%0 : tensor<?x4x6xf32>) {
    ^bb0(%in: f32, %out: f32):
      %3 = arith.divf %in, %cst : f32
      linalg.yield %3 : f32
    } -> tensor<?x4x6xf32>
    return %2 : tensor<?x4x6xf32>
  }
}
