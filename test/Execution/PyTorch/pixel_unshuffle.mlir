// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
module {
  func.func @main(%arg0: tensor<?x4x6x8xf32>) -> tensor<?x16x3x4xf32> {
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?x4x6x8xf32>
    %expanded = tensor.expand_shape %arg0 [[0], [1], [2, 3], [4, 5]] output_shape [%dim, 4, 3, 2, 4, 2] : tensor<?x4x6x8xf32> into tensor<?x4x3x2x4x2xf32>
    %0 = tensor.empty(%dim) : tensor<?x4x2x2x3x4xf32>
    %transposed = linalg.transpose ins(%expanded : tensor<?x4x3x2x4x2xf32>) outs(%0 : tensor<?x4x2x2x3x4xf32>) permutation = [0, 1, 3, 5, 2, 4] 
    %collapsed = tensor.collapse_shape %transposed [[0], [1, 2, 3], [4], [5]] : tensor<?x4x2x2x3x4xf32> into tensor<?x16x3x4xf32>
    return %collapsed : tensor<?x16x3x4xf32>
  }
}
