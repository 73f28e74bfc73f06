// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @main(%arg0: tensor<?x4x6x8xf32>) -> tensor<?x4x6x8xf32> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %c3 = arith.constant 3 : index
    %c7 = arith.constant 7 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?x4x6x8xf32>
    %0 = tensor.empty(%dim) : tensor<?x4x6x8xf32>
    %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<?x4x6x8xf32>) -> tensor<?x4x6x8xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg0 : tensor<?x4x6x8xf32>) outs(%1 : tensor<?x4x6x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %3 = linalg.index 0 : index
      %4 = linalg.index 1 : index
      %5 = linalg.index 2 : index
      %6 = linalg.index 3 : index
      %7 = arith.subi %c3, %4 : index
      %8 = arith.subi %c7, %6 : index
      %extracted = tensor.extract %arg0[%3, %7, %5, %8] : tensor<?x4x6x8xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x4x6x8xf32>
    return %2 : tensor<?x4x6x8xf32>
  }
}
