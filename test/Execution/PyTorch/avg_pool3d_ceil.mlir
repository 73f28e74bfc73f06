// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
#map = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
module {
  func.func @main(%arg0: tensor<?x3x6x7x8xf32>) -> tensor<?x3x4x4x5xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %c1_i64 = arith.constant 1 : i64
    %c2_i64 = arith.constant 2 : i64
    %c8_i64 = arith.constant 8 : i64
    %c7_i64 = arith.constant 7 : i64
    %c9_i64 = arith.constant 9 : i64
    %c0_i64 = arith.constant 0 : i64
    %padded = tensor.pad %arg0 low[0, 0, 1, 1, 1] high[0, 0, 3, 3, 3] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index):
      tensor.yield %cst : f32
    } : tensor<?x3x6x7x8xf32> to tensor<?x3x10x11x12xf32>
    %dim = tensor.dim %arg0, %c0 : tensor<?x3x6x7x8xf32>
    %0 = tensor.empty() : tensor<3x3x3xf32>
    %1 = tensor.empty(%dim) : tensor<?x10x11x12x3xf32>
    %transposed = linalg.transpose ins(%padded : tensor<?x3x10x11x12xf32>) outs(%1 : tensor<?x10x11x12x3xf32>) permutation = [0, 2, 3, 4, 1] 
    %2 = tensor.empty(%dim) : tensor<?x4x4x5x3xf32>
    %3 = linalg.fill ins(%cst : f32) outs(%2 : tensor<?x4x4x5x3xf32>) -> tensor<?x4x4x5x3xf32>
    %4 = linalg.pooling_ndhwc_sum {dilations = dense<1> : vector<3xi64>, strides = dense<2> : vector<3xi64>} ins(%transposed, %0 : tensor<?x10x11x12x3xf32>, tensor<3x3x3xf32>) outs(%3 : tensor<?x4x4x5x3xf32>) -> tensor<?x4x4x5x3xf32>
    %5 = tensor.empty(%dim) : tensor<?x3x4x4x5xf32>
    %transposed_0 = linalg.transpose ins(%4 : tensor<?x4x4x5x3xf32>) outs(%5 : tensor<?x3x4x4x5xf32>) permutation = [0, 4, 1, 2, 3] 
    %6 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%transposed_0 : tensor<?x3x4x4x5xf32>) outs(%5 : tensor<?x3x4x4x5xf32>) {
    ^bb0(%in: f32, %out: f32):
      %7 = linalg.index 2 : index
      %8 = arith.index_cast %7 : index to i64
      %9 = arith.muli %8, %c2_i64 : i64
      %10 = arith.subi %9, %c1_i64 : i64
      %11 = arith.addi %9, %c2_i64 : i64
      %12 = arith.minsi %11, %c7_i64 : i64
      %13 = arith.subi %12, %10 : i64
      %14 = arith.maxsi %13, %c0_i64 : i64
      %15 = linalg.index 3 : index
      %16 = arith.index_cast %15 : index to i64
      %17 = arith.muli %16, %c2_i64 : i64
      %18 = arith.subi %17, %c1_i64 : i64
      %19 = arith.addi %17, %c2_i64 : i64
      %20 = arith.minsi %19, %c8_i64 : i64
      %21 = arith.subi %20, %18 : i64
      %22 = arith.maxsi %21, %c0_i64 : i64
      %23 = arith.muli %14, %22 : i64
      %24 = linalg.index 4 : index
      %25 = arith.index_cast %24 : index to i64
      %26 = arith.muli %25, %c2_i64 : i64
      %27 = arith.subi %26, %c1_i64 : i64
      %28 = arith.addi %26, %c2_i64 : i64
      %29 = arith.minsi %28, %c9_i64 : i64
      %30 = arith.subi %29, %27 : i64
      %31 = arith.maxsi %30, %c0_i64 : i64
      %32 = arith.muli %23, %31 : i64
      %33 = arith.sitofp %32 : i64 to f32
      %34 = arith.divf %in, %33 : f32
      linalg.yield %34 : f32
    } -> tensor<?x3x4x4x5xf32>
    return %6 : tensor<?x3x4x4x5xf32>
  }
}
