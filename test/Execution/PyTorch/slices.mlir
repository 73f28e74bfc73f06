// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
module {
  func.func @main(%arg0: tensor<?x4x6x8xf32>) -> tensor<?x8x3x4xf32> {
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?x4x6x8xf32>
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0, 0] [%dim, 4, 3, 8] [1, 1, 2, 1] : tensor<?x4x6x8xf32> to tensor<?x4x3x8xf32>
    %extracted_slice_0 = tensor.extract_slice %extracted_slice[0, 0, 0, 0] [%dim, 4, 3, 4] [1, 1, 1, 2] : tensor<?x4x3x8xf32> to tensor<?x4x3x4xf32>
    %extracted_slice_1 = tensor.extract_slice %arg0[0, 0, 1, 0] [%dim, 4, 3, 8] [1, 1, 2, 1] : tensor<?x4x6x8xf32> to tensor<?x4x3x8xf32>
    %extracted_slice_2 = tensor.extract_slice %extracted_slice_1[0, 0, 0, 1] [%dim, 4, 3, 4] [1, 1, 1, 2] : tensor<?x4x3x8xf32> to tensor<?x4x3x4xf32>
    %concat = tensor.concat dim(1) %extracted_slice_0, %extracted_slice_2 : (tensor<?x4x3x4xf32>, tensor<?x4x3x4xf32>) -> tensor<?x8x3x4xf32>
    return %concat : tensor<?x8x3x4xf32>
  }
}
