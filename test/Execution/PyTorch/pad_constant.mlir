// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
module {
  func.func @main(%arg0: tensor<?x4x6x8xf32>) -> tensor<?x4x9x11xf32> {
    %cst = arith.constant 1.500000e+00 : f32
    %padded = tensor.pad %arg0 low[0, 0, 0, 1] high[0, 0, 3, 2] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<?x4x6x8xf32> to tensor<?x4x9x11xf32>
    return %padded : tensor<?x4x9x11xf32>
  }
}
