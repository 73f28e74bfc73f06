// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @main(%arg0: tensor<?x5x12xf32>) -> tensor<?x5xi64> {
    %c0 = arith.constant 0 : index
    %c0_i64 = arith.constant 0 : i64
    %cst = arith.constant 0xFF800000 : f32
    %dim = tensor.dim %arg0, %c0 : tensor<?x5x12xf32>
    %0 = tensor.empty(%dim) : tensor<?x5x12xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<?x5x12xf32>) outs(%0 : tensor<?x5x12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %7 = math.roundeven %in : f32
      linalg.yield %7 : f32
    } -> tensor<?x5x12xf32>
    %2 = tensor.empty(%dim) : tensor<?x5xi64>
    %3 = linalg.fill ins(%c0_i64 : i64) outs(%2 : tensor<?x5xi64>) -> tensor<?x5xi64>
    %4 = tensor.empty(%dim) : tensor<?x5xf32>
    %5 = linalg.fill ins(%cst : f32) outs(%4 : tensor<?x5xf32>) -> tensor<?x5xf32>
    %6:2 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1 : tensor<?x5x12xf32>) outs(%5, %3 : tensor<?x5xf32>, tensor<?x5xi64>) {
    ^bb0(%in: f32, %out: f32, %out_0: i64):
      %7 = linalg.index 2 : index
      %8 = arith.index_cast %7 : index to i64
      %9 = arith.maximumf %in, %out : f32
      %10 = arith.cmpf ogt, %in, %out : f32
      %11 = arith.select %10, %8, %out_0 : i64
      linalg.yield %9, %11 : f32, i64
    } -> (tensor<?x5xf32>, tensor<?x5xi64>)
    return %6#1 : tensor<?x5xi64>
  }
}
