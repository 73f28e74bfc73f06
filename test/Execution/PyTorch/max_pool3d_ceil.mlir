// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2 * 2 + d5, d3 * 2 + d6, d4 * 2 + d7)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d5, d6, d7)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>
module {
  func.func @main(%arg0: tensor<?x3x6x7x8xf32>) -> tensor<?x3x4x4x5xf32> {
    %cst = arith.constant 0xFF800000 : f32
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg0 low[0, 0, 1, 1, 1] high[0, 0, 3, 3, 3] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index):
      tensor.yield %cst : f32
    } : tensor<?x3x6x7x8xf32> to tensor<?x3x10x11x12xf32>
    %dim = tensor.dim %arg0, %c0 : tensor<?x3x6x7x8xf32>
    %0 = tensor.empty(%dim) : tensor<?x3x4x4x5xf32>
    %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<?x3x4x4x5xf32>) -> tensor<?x3x4x4x5xf32>
    %2 = tensor.empty() : tensor<3x3x3xf32>
    %3 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%padded, %2 : tensor<?x3x10x11x12xf32>, tensor<3x3x3xf32>) outs(%1 : tensor<?x3x4x4x5xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %4 = arith.maximumf %in, %out : f32
      linalg.yield %4 : f32
    } -> tensor<?x3x4x4x5xf32>
    return %3 : tensor<?x3x4x4x5xf32>
  }
}
