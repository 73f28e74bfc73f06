// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
module {
  func.func @main(%arg0: tensor<?x4x6x8xf32>) -> tensor<?x192xf32> {
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?x4x6x8xf32>
    %0 = tensor.empty(%dim) : tensor<?x6x8x4xf32>
    %transposed = linalg.transpose ins(%arg0 : tensor<?x4x6x8xf32>) outs(%0 : tensor<?x6x8x4xf32>) permutation = [0, 2, 3, 1] 
    %collapsed = tensor.collapse_shape %transposed [[0], [1, 2, 3]] : tensor<?x6x8x4xf32> into tensor<?x192xf32>
    return %collapsed : tensor<?x192xf32>
  }
}
