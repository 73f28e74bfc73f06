// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @main(%arg0: tensor<?x4x6x8xf16>) -> tensor<?x4x6x8xf16> {
    %cst = arith.constant 0.000000e+00 : f16
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant 9.000000e+00 : f16
    %padded = tensor.pad %arg0 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f16
    } : tensor<?x4x6x8xf16> to tensor<?x4x8x10xf16>
    %dim = tensor.dim %arg0, %c0 : tensor<?x4x6x8xf16>
    %0 = tensor.empty(%dim) : tensor<?x4x6x8xf16>
    %1 = linalg.fill ins(%cst : f16) outs(%0 : tensor<?x4x6x8xf16>) -> tensor<?x4x6x8xf16>
    %2 = tensor.empty() : tensor<3x3xf16>
    %3 = linalg.pooling_nchw_sum {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded, %2 : tensor<?x4x8x10xf16>, tensor<3x3xf16>) outs(%1 : tensor<?x4x6x8xf16>) -> tensor<?x4x6x8xf16>
    %4 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%3 : tensor<?x4x6x8xf16>) outs(%0 : tensor<?x4x6x8xf16>) {
    ^bb0(%in: f16, %out: f16):
      %5 = arith.divf %in, %cst_0 : f16
      linalg.yield %5 : f16
    } -> tensor<?x4x6x8xf16>
    return %4 : tensor<?x4x6x8xf16>
  }
}
