// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2 + d5, d3 + d6, d4 + d7)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d5, d6, d7)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>
module {
  func.func @main(%arg0: tensor<?x3x4x5x6xf16>) -> tensor<?x3x4x5x6xf16> {
    %cst = arith.constant 0xFC00 : f16
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg0 low[0, 0, 1, 1, 1] high[0, 0, 1, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index):
      tensor.yield %cst : f16
    } : tensor<?x3x4x5x6xf16> to tensor<?x3x6x7x8xf16>
    %dim = tensor.dim %arg0, %c0 : tensor<?x3x4x5x6xf16>
    %0 = tensor.empty(%dim) : tensor<?x3x4x5x6xf16>
    %1 = linalg.fill ins(%cst : f16) outs(%0 : tensor<?x3x4x5x6xf16>) -> tensor<?x3x4x5x6xf16>
    %2 = tensor.empty() : tensor<3x3x3xf16>
    %3 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%padded, %2 : tensor<?x3x6x7x8xf16>, tensor<3x3x3xf16>) outs(%1 : tensor<?x3x4x5x6xf16>) {
    ^bb0(%in: f16, %in_0: f16, %out: f16):
      %4 = arith.maximumf %in, %out : f16
      linalg.yield %4 : f16
    } -> tensor<?x3x4x5x6xf16>
    return %3 : tensor<?x3x4x5x6xf16>
  }
}
