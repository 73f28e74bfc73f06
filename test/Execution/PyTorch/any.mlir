// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @main(%arg0: tensor<?x5x12xf32>) -> tensor<?x5xi1> {
    %c0 = arith.constant 0 : index
    %false = arith.constant false
    %cst = arith.constant 3.000000e+00 : f32
    %dim = tensor.dim %arg0, %c0 : tensor<?x5x12xf32>
    %0 = tensor.empty(%dim) : tensor<?x5x12xi1>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<?x5x12xf32>) outs(%0 : tensor<?x5x12xi1>) {
    ^bb0(%in: f32, %out: i1):
      %5 = arith.cmpf ogt, %in, %cst : f32
      linalg.yield %5 : i1
    } -> tensor<?x5x12xi1>
    %2 = tensor.empty(%dim) : tensor<?x5xi1>
    %3 = linalg.fill ins(%false : i1) outs(%2 : tensor<?x5xi1>) -> tensor<?x5xi1>
    %4 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1 : tensor<?x5x12xi1>) outs(%3 : tensor<?x5xi1>) {
    ^bb0(%in: i1, %out: i1):
      %5 = arith.ori %in, %out : i1
      linalg.yield %5 : i1
    } -> tensor<?x5xi1>
    return %4 : tensor<?x5xi1>
  }
}
