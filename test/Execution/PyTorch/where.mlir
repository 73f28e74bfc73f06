// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, 0, d2)>
module {
  func.func @main(%arg0: tensor<?x5x12xf32>, %arg1: tensor<?x1x12xf32>) -> tensor<?x5x12xf32> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 5.000000e-01 : f64
    %dim = tensor.dim %arg0, %c0 : tensor<?x5x12xf32>
    %0 = tensor.empty(%dim) : tensor<?x5x12xi1>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<?x5x12xf32>) outs(%0 : tensor<?x5x12xi1>) {
    ^bb0(%in: f32, %out: i1):
      %5 = arith.extf %in : f32 to f64
      %6 = arith.cmpf ogt, %5, %cst : f64
      linalg.yield %6 : i1
    } -> tensor<?x5x12xi1>
    %dim_0 = tensor.dim %arg1, %c0 : tensor<?x1x12xf32>
    %2 = arith.cmpi eq, %dim, %dim_0 : index
    cf.assert %2, "mismatched size for broadcast"
    %3 = tensor.empty(%dim) : tensor<?x5x12xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %arg0, %arg1 : tensor<?x5x12xi1>, tensor<?x5x12xf32>, tensor<?x1x12xf32>) outs(%3 : tensor<?x5x12xf32>) {
    ^bb0(%in: i1, %in_1: f32, %in_2: f32, %out: f32):
      %5 = arith.select %in, %in_1, %in_2 : f32
      linalg.yield %5 : f32
    } -> tensor<?x5x12xf32>
    return %4 : tensor<?x5x12xf32>
  }
}
