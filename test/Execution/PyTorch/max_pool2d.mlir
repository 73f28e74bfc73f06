// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
module {
  func.func @main(%arg0: tensor<?x4x6x8xf32>) -> tensor<?x4x3x4xf32> {
    %cst = arith.constant 0xFF800000 : f32
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg0 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<?x4x6x8xf32> to tensor<?x4x8x10xf32>
    %dim = tensor.dim %arg0, %c0 : tensor<?x4x6x8xf32>
    %0 = tensor.empty(%dim) : tensor<?x4x3x4xf32>
    %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<?x4x3x4xf32>) -> tensor<?x4x3x4xf32>
    %2 = tensor.empty() : tensor<3x3xf32>
    %3 = linalg.pooling_nchw_max {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded, %2 : tensor<?x4x8x10xf32>, tensor<3x3xf32>) outs(%1 : tensor<?x4x3x4xf32>) -> tensor<?x4x3x4xf32>
    return %3 : tensor<?x4x3x4xf32>
  }
}
