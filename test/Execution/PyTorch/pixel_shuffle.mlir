// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
module {
  func.func @main(%arg0: tensor<?x4x6x8xf32>) -> tensor<?x1x12x16xf32> {
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?x4x6x8xf32>
    %expanded = tensor.expand_shape %arg0 [[0], [1, 2, 3], [4], [5]] output_shape [%dim, 1, 2, 2, 6, 8] : tensor<?x4x6x8xf32> into tensor<?x1x2x2x6x8xf32>
    %0 = tensor.empty(%dim) : tensor<?x1x6x2x8x2xf32>
    %transposed = linalg.transpose ins(%expanded : tensor<?x1x2x2x6x8xf32>) outs(%0 : tensor<?x1x6x2x8x2xf32>) permutation = [0, 1, 4, 2, 5, 3] 
    %collapsed = tensor.collapse_shape %transposed [[0], [1], [2, 3], [4, 5]] : tensor<?x1x6x2x8x2xf32> into tensor<?x1x12x16xf32>
    return %collapsed : tensor<?x1x12x16xf32>
  }
}
