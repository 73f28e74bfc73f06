// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @main(%arg0: tensor<?x5x12xf32>, %arg1: tensor<?x5x3xi64>) -> tensor<?x5x3xf32> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %c12 = arith.constant 12 : index
    %c0_i64 = arith.constant 0 : i64
    %dim = tensor.dim %arg1, %c0 : tensor<?x5x3xi64>
    %0 = tensor.empty(%dim) : tensor<?x5x3xf32>
    %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<?x5x3xf32>) -> tensor<?x5x3xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1 : tensor<?x5x3xi64>) outs(%1 : tensor<?x5x3xf32>) {
    ^bb0(%in: i64, %out: f32):
      %3 = linalg.index 0 : index
      %4 = linalg.index 1 : index
      %5 = arith.index_cast %in : i64 to index
      %6 = arith.cmpi slt, %5, %c12 : index
      cf.assert %6, "index must be smaller than dim size"
      %7 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %7, "index must be larger or equal to 0"
      %extracted = tensor.extract %arg0[%3, %4, %5] : tensor<?x5x12xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x5x3xf32>
    return %2 : tensor<?x5x3xf32>
  }
}
