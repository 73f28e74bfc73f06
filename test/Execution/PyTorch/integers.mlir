// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @main(%arg0: tensor<?x9xi64>, %arg1: tensor<?x9xi64>) -> tensor<?x9xi64> {
    %c7_i64 = arith.constant 7 : i64
    %c50_i64 = arith.constant 50 : i64
    %c1_i64 = arith.constant 1 : i64
    %c0 = arith.constant 0 : index
    %c0_i64 = arith.constant 0 : i64
    %dim = tensor.dim %arg0, %c0 : tensor<?x9xi64>
    %0 = tensor.empty(%dim) : tensor<?x9xi64>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<?x9xi64>) outs(%0 : tensor<?x9xi64>) {
    ^bb0(%in: i64, %out: i64):
      %8 = arith.subi %in, %c50_i64 : i64
      linalg.yield %8 : i64
    } -> tensor<?x9xi64>
    %dim_0 = tensor.dim %arg1, %c0 : tensor<?x9xi64>
    %2 = tensor.empty(%dim_0) : tensor<?x9xi64>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<?x9xi64>) outs(%2 : tensor<?x9xi64>) {
    ^bb0(%in: i64, %out: i64):
      %8 = arith.addi %in, %c1_i64 : i64
      linalg.yield %8 : i64
    } -> tensor<?x9xi64>
    %4 = arith.cmpi eq, %dim, %dim_0 : index
    cf.assert %4, "mismatched size for broadcast"
    %5 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%1, %3 : tensor<?x9xi64>, tensor<?x9xi64>) outs(%0 : tensor<?x9xi64>) {
    ^bb0(%in: i64, %in_1: i64, %out: i64):
      %8 = arith.sitofp %in : i64 to f64
      %9 = arith.sitofp %in_1 : i64 to f64
      %10 = arith.divf %8, %9 : f64
      %11 = math.floor %10 : f64
      %12 = arith.fptosi %11 : f64 to i64
      linalg.yield %12 : i64
    } -> tensor<?x9xi64>
    %6 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<?x9xi64>) outs(%0 : tensor<?x9xi64>) {
    ^bb0(%in: i64, %out: i64):
      %8 = arith.remsi %in, %c7_i64 : i64
      %9 = arith.cmpi ne, %8, %c0_i64 : i64
      %10 = arith.cmpi slt, %8, %c0_i64 : i64
      %11 = arith.andi %9, %10 : i1
      %12 = arith.addi %8, %c7_i64 : i64
      %13 = arith.select %11, %12, %8 : i64
      linalg.yield %13 : i64
    } -> tensor<?x9xi64>
    %7 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%5, %6 : tensor<?x9xi64>, tensor<?x9xi64>) outs(%0 : tensor<?x9xi64>) {
    ^bb0(%in: i64, %in_1: i64, %out: i64):
      %8 = arith.addi %in, %in_1 : i64
      linalg.yield %8 : i64
    } -> tensor<?x9xi64>
    return %7 : tensor<?x9xi64>
  }
}
