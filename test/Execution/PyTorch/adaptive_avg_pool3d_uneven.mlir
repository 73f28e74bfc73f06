// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d5, d6, d7)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d2, d3, d4)>
#map3 = affine_map<(d0, d1, d2, d3, d4) -> (d2, d3, d4)>
#map4 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
module {
  func.func @main(%arg0: tensor<?x3x6x7x8xf32>) -> tensor<?x3x4x3x3xf32> {
    %c6 = arith.constant 6 : index
    %c3 = arith.constant 3 : index
    %c7 = arith.constant 7 : index
    %c4 = arith.constant 4 : index
    %c8 = arith.constant 8 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %0 = tensor.empty() : tensor<3x3x4xi1>
    %dim = tensor.dim %arg0, %c0 : tensor<?x3x6x7x8xf32>
    %1 = tensor.empty() : tensor<4x3x3xf32>
    %2 = tensor.empty(%dim) : tensor<?x3x4x3x3xf32>
    %3 = linalg.fill ins(%cst : f32) outs(%2 : tensor<?x3x4x3x3xf32>) -> tensor<?x3x4x3x3xf32>
    %padded = tensor.pad %arg0 low[0, 0, 0, 0, 0] high[0, 0, 1, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index):
      tensor.yield %cst : f32
    } : tensor<?x3x6x7x8xf32> to tensor<?x3x7x8x9xf32>
    %4:2 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%0 : tensor<3x3x4xi1>) outs(%3, %1 : tensor<?x3x4x3x3xf32>, tensor<4x3x3xf32>) {
    ^bb0(%in: i1, %out: f32, %out_0: f32):
      %6 = linalg.index 0 : index
      %7 = linalg.index 1 : index
      %8 = linalg.index 2 : index
      %9 = linalg.index 3 : index
      %10 = linalg.index 4 : index
      %11 = linalg.index 5 : index
      %12 = linalg.index 6 : index
      %13 = linalg.index 7 : index
      %14 = arith.muli %8, %c6 : index
      %15 = arith.floordivsi %14, %c4 : index
      %16 = arith.addi %8, %c1 : index
      %17 = arith.muli %16, %c6 : index
      %18 = arith.subi %17, %c1 : index
      %19 = arith.floordivsi %18, %c4 : index
      %20 = arith.addi %19, %c1 : index
      %21 = arith.muli %9, %c7 : index
      %22 = arith.floordivsi %21, %c3 : index
      %23 = arith.addi %9, %c1 : index
      %24 = arith.muli %23, %c7 : index
      %25 = arith.subi %24, %c1 : index
      %26 = arith.floordivsi %25, %c3 : index
      %27 = arith.addi %26, %c1 : index
      %28 = arith.muli %10, %c8 : index
      %29 = arith.floordivsi %28, %c3 : index
      %30 = arith.addi %10, %c1 : index
      %31 = arith.muli %30, %c8 : index
      %32 = arith.subi %31, %c1 : index
      %33 = arith.floordivsi %32, %c3 : index
      %34 = arith.addi %33, %c1 : index
      %35 = arith.addi %15, %11 : index
      %36 = arith.addi %22, %12 : index
      %37 = arith.addi %29, %13 : index
      %extracted = tensor.extract %padded[%6, %7, %35, %36, %37] : tensor<?x3x7x8x9xf32>
      %38 = arith.cmpi ult, %35, %20 : index
      %39 = arith.select %38, %extracted, %cst : f32
      %40 = arith.cmpi ult, %36, %27 : index
      %41 = arith.select %40, %39, %cst : f32
      %42 = arith.cmpi ult, %37, %34 : index
      %43 = arith.select %42, %41, %cst : f32
      %44 = arith.addf %43, %out : f32
      %45 = arith.subi %20, %15 : index
      %46 = arith.subi %27, %22 : index
      %47 = arith.muli %45, %46 : index
      %48 = arith.subi %34, %29 : index
      %49 = arith.muli %47, %48 : index
      %50 = arith.index_cast %49 : index to i64
      %51 = arith.sitofp %50 : i64 to f32
      linalg.yield %44, %51 : f32, f32
    } -> (tensor<?x3x4x3x3xf32>, tensor<4x3x3xf32>)
    %5 = linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%4#1 : tensor<4x3x3xf32>) outs(%4#0 : tensor<?x3x4x3x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %6 = arith.divf %out, %in : f32
      linalg.yield %6 : f32
    } -> tensor<?x3x4x3x3xf32>
    return %5 : tensor<?x3x4x3x3xf32>
  }
}
