// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d2)>
module {
  func.func @main(%arg0: tensor<?x5x12xf32>) -> (tensor<?x12xf32>, tensor<?x12xi64>) {
    %c0 = arith.constant 0 : index
    %c0_i64 = arith.constant 0 : i64
    %cst = arith.constant 0x7F800000 : f32
    %dim = tensor.dim %arg0, %c0 : tensor<?x5x12xf32>
    %0 = tensor.empty(%dim) : tensor<?x12xi64>
    %1 = linalg.fill ins(%c0_i64 : i64) outs(%0 : tensor<?x12xi64>) -> tensor<?x12xi64>
    %2 = tensor.empty(%dim) : tensor<?x12xf32>
    %3 = linalg.fill ins(%cst : f32) outs(%2 : tensor<?x12xf32>) -> tensor<?x12xf32>
    %4:2 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "reduction", "parallel"]} ins(%arg0 : tensor<?x5x12xf32>) outs(%3, %1 : tensor<?x12xf32>, tensor<?x12xi64>) {
    ^bb0(%in: f32, %out: f32, %out_0: i64):
      %5 = linalg.index 1 : index
      %6 = arith.index_cast %5 : index to i64
      %7 = arith.minimumf %in, %out : f32
      %8 = arith.cmpf olt, %in, %out : f32
      %9 = arith.select %8, %6, %out_0 : i64
      linalg.yield %7, %9 : f32, i64
    } -> (tensor<?x12xf32>, tensor<?x12xi64>)
    return %4#0, %4#1 : tensor<?x12xf32>, tensor<?x12xi64>
  }
}
