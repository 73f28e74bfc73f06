// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
#map2 = affine_map<(d0, d1) -> (d0, 0)>
#map3 = affine_map<(d0, d1) -> (d1)>
#map4 = affine_map<(d0, d1) -> (d0, d1)>
#map5 = affine_map<(d0, d1) -> ()>
#map6 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, 0, 0, 0, 0, 0)>
#map7 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d1, 0, 0, 0, 0)>
#map8 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d2, d3, 0, 0)>
#map9 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>
#map10 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3, d4, d5)>
#map11 = affine_map<(d0, d1, d2, d3, d4, d5) -> ()>
#map12 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map13 = affine_map<(d0, d1, d2, d3) -> (d3)>
module {
  func.func @main(%arg0: tensor<?x4x6x8xf32>) -> tensor<?x4x4x3xf32> {
    %c8_i64 = arith.constant 8 : i64
    %c3_i64 = arith.constant 3 : i64
    %c2_i64 = arith.constant 2 : i64
    %c6_i64 = arith.constant 6 : i64
    %c0_i64 = arith.constant 0 : i64
    %c4_i64 = arith.constant 4 : i64
    %c1_i64 = arith.constant 1 : i64
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_0 = arith.constant dense<7> : tensor<i64>
    %cst_1 = arith.constant dense<3> : tensor<i64>
    %cst_2 = arith.constant dense<4> : tensor<i64>
    %0 = tensor.empty() : tensor<4xi64>
    %1 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%0 : tensor<4xi64>) {
    ^bb0(%out: i64):
      %38 = linalg.index 0 : index
      %39 = arith.index_cast %38 : index to i64
      linalg.yield %39 : i64
    } -> tensor<4xi64>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%1 : tensor<4xi64>) outs(%0 : tensor<4xi64>) {
    ^bb0(%in: i64, %out: i64):
      %38 = arith.muli %in, %c6_i64 : i64
      linalg.yield %38 : i64
    } -> tensor<4xi64>
    %3 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel"]} ins(%2, %cst_2 : tensor<4xi64>, tensor<i64>) outs(%0 : tensor<4xi64>) {
    ^bb0(%in: i64, %in_27: i64, %out: i64):
      %38 = arith.divsi %in, %in_27 : i64
      linalg.yield %38 : i64
    } -> tensor<4xi64>
    %4 = tensor.empty() : tensor<2xi64>
    %5 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%4 : tensor<2xi64>) {
    ^bb0(%out: i64):
      %38 = linalg.index 0 : index
      %39 = arith.index_cast %38 : index to i64
      linalg.yield %39 : i64
    } -> tensor<2xi64>
    %expanded = tensor.expand_shape %3 [[0, 1]] output_shape [4, 1] : tensor<4xi64> into tensor<4x1xi64>
    %6 = tensor.empty() : tensor<4x2xi64>
    %7 = linalg.generic {indexing_maps = [#map2, #map3, #map4], iterator_types = ["parallel", "parallel"]} ins(%expanded, %5 : tensor<4x1xi64>, tensor<2xi64>) outs(%6 : tensor<4x2xi64>) {
    ^bb0(%in: i64, %in_27: i64, %out: i64):
      %38 = arith.addi %in, %in_27 : i64
      linalg.yield %38 : i64
    } -> tensor<4x2xi64>
    %8 = tensor.empty() : tensor<3xi64>
    %9 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%8 : tensor<3xi64>) {
    ^bb0(%out: i64):
      %38 = linalg.index 0 : index
      %39 = arith.index_cast %38 : index to i64
      linalg.yield %39 : i64
    } -> tensor<3xi64>
    %10 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%9 : tensor<3xi64>) outs(%8 : tensor<3xi64>) {
    ^bb0(%in: i64, %out: i64):
      %38 = arith.muli %in, %c8_i64 : i64
      linalg.yield %38 : i64
    } -> tensor<3xi64>
    %11 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel"]} ins(%10, %cst_1 : tensor<3xi64>, tensor<i64>) outs(%8 : tensor<3xi64>) {
    ^bb0(%in: i64, %in_27: i64, %out: i64):
      %38 = arith.divsi %in, %in_27 : i64
      linalg.yield %38 : i64
    } -> tensor<3xi64>
    %expanded_3 = tensor.expand_shape %11 [[0, 1]] output_shape [3, 1] : tensor<3xi64> into tensor<3x1xi64>
    %12 = tensor.empty() : tensor<3x4xi64>
    %13 = linalg.generic {indexing_maps = [#map2, #map3, #map4], iterator_types = ["parallel", "parallel"]} ins(%expanded_3, %1 : tensor<3x1xi64>, tensor<4xi64>) outs(%12 : tensor<3x4xi64>) {
    ^bb0(%in: i64, %in_27: i64, %out: i64):
      %38 = arith.addi %in, %in_27 : i64
      linalg.yield %38 : i64
    } -> tensor<3x4xi64>
    %14 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel"]} ins(%13, %cst_0 : tensor<3x4xi64>, tensor<i64>) outs(%12 : tensor<3x4xi64>) {
    ^bb0(%in: i64, %in_27: i64, %out: i64):
      %38 = arith.minsi %in, %in_27 : i64
      linalg.yield %38 : i64
    } -> tensor<3x4xi64>
    %15 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%9 : tensor<3xi64>) outs(%8 : tensor<3xi64>) {
    ^bb0(%in: i64, %out: i64):
      %38 = arith.addi %in, %c1_i64 : i64
      linalg.yield %38 : i64
    } -> tensor<3xi64>
    %16 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%15 : tensor<3xi64>) outs(%8 : tensor<3xi64>) {
    ^bb0(%in: i64, %out: i64):
      %38 = arith.muli %in, %c8_i64 : i64
      linalg.yield %38 : i64
    } -> tensor<3xi64>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%16 : tensor<3xi64>) outs(%8 : tensor<3xi64>) {
    ^bb0(%in: i64, %out: i64):
      %38 = arith.addi %in, %c3_i64 : i64
      linalg.yield %38 : i64
    } -> tensor<3xi64>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%17 : tensor<3xi64>) outs(%8 : tensor<3xi64>) {
    ^bb0(%in: i64, %out: i64):
      %38 = arith.subi %in, %c1_i64 : i64
      linalg.yield %38 : i64
    } -> tensor<3xi64>
    %19 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel"]} ins(%18, %cst_1 : tensor<3xi64>, tensor<i64>) outs(%8 : tensor<3xi64>) {
    ^bb0(%in: i64, %in_27: i64, %out: i64):
      %38 = arith.divsi %in, %in_27 : i64
      linalg.yield %38 : i64
    } -> tensor<3xi64>
    %20 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%19, %11 : tensor<3xi64>, tensor<3xi64>) outs(%8 : tensor<3xi64>) {
    ^bb0(%in: i64, %in_27: i64, %out: i64):
      %38 = arith.subi %in, %in_27 : i64
      linalg.yield %38 : i64
    } -> tensor<3xi64>
    %expanded_4 = tensor.expand_shape %7 [[0], [1, 2, 3]] output_shape [4, 2, 1, 1] : tensor<4x2xi64> into tensor<4x2x1x1xi64>
    %expanded_5 = tensor.expand_shape %1 [[0, 1, 2, 3, 4]] output_shape [4, 1, 1, 1, 1] : tensor<4xi64> into tensor<4x1x1x1x1xi64>
    %dim = tensor.dim %arg0, %c0 : tensor<?x4x6x8xf32>
    %21 = tensor.empty(%dim) : tensor<?xi64>
    %22 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%21 : tensor<?xi64>) {
    ^bb0(%out: i64):
      %38 = linalg.index 0 : index
      %39 = arith.index_cast %38 : index to i64
      linalg.yield %39 : i64
    } -> tensor<?xi64>
    %expanded_6 = tensor.expand_shape %22 [[0, 1, 2, 3, 4, 5]] output_shape [%dim, 1, 1, 1, 1, 1] : tensor<?xi64> into tensor<?x1x1x1x1x1xi64>
    %dim_7 = tensor.dim %expanded_6, %c0 : tensor<?x1x1x1x1x1xi64>
    %23 = tensor.empty(%dim_7) : tensor<?x4x4x2x3x4xf32>
    %24 = linalg.generic {indexing_maps = [#map6, #map7, #map8, #map9, #map10], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%expanded_6, %expanded_5, %expanded_4, %14 : tensor<?x1x1x1x1x1xi64>, tensor<4x1x1x1x1xi64>, tensor<4x2x1x1xi64>, tensor<3x4xi64>) outs(%23 : tensor<?x4x4x2x3x4xf32>) {
    ^bb0(%in: i64, %in_27: i64, %in_28: i64, %in_29: i64, %out: f32):
      %38 = arith.cmpi slt, %in, %c0_i64 : i64
      %39 = arith.index_cast %dim : index to i64
      %40 = arith.addi %in, %39 : i64
      %41 = arith.select %38, %40, %in : i64
      %42 = arith.index_cast %41 : i64 to index
      %43 = arith.cmpi slt, %in_27, %c0_i64 : i64
      %44 = arith.addi %in_27, %c4_i64 : i64
      %45 = arith.select %43, %44, %in_27 : i64
      %46 = arith.index_cast %45 : i64 to index
      %47 = arith.cmpi slt, %in_28, %c0_i64 : i64
      %48 = arith.addi %in_28, %c6_i64 : i64
      %49 = arith.select %47, %48, %in_28 : i64
      %50 = arith.index_cast %49 : i64 to index
      %51 = arith.cmpi slt, %in_29, %c0_i64 : i64
      %52 = arith.addi %in_29, %c8_i64 : i64
      %53 = arith.select %51, %52, %in_29 : i64
      %54 = arith.index_cast %53 : i64 to index
      %extracted = tensor.extract %arg0[%42, %46, %50, %54] : tensor<?x4x6x8xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x4x4x2x3x4xf32>
    %expanded_8 = tensor.expand_shape %20 [[0, 1]] output_shape [3, 1] : tensor<3xi64> into tensor<3x1xi64>
    %25 = tensor.empty() : tensor<3x4xi1>
    %26 = linalg.generic {indexing_maps = [#map3, #map2, #map4], iterator_types = ["parallel", "parallel"]} ins(%1, %expanded_8 : tensor<4xi64>, tensor<3x1xi64>) outs(%25 : tensor<3x4xi1>) {
    ^bb0(%in: i64, %in_27: i64, %out: i1):
      %38 = arith.cmpi sge, %in, %in_27 : i64
      linalg.yield %38 : i1
    } -> tensor<3x4xi1>
    %27 = linalg.generic {indexing_maps = [#map9, #map11, #map10, #map10], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%26, %cst, %24 : tensor<3x4xi1>, tensor<f32>, tensor<?x4x4x2x3x4xf32>) outs(%23 : tensor<?x4x4x2x3x4xf32>) {
    ^bb0(%in: i1, %in_27: f32, %in_28: f32, %out: f32):
      %38 = arith.select %in, %in_27, %in_28 : f32
      linalg.yield %38 : f32
    } -> tensor<?x4x4x2x3x4xf32>
    %extracted_slice = tensor.extract_slice %27[0, 0, 0, 0, 0, 0] [%dim_7, 4, 4, 1, 3, 4] [1, 1, 1, 1, 1, 1] : tensor<?x4x4x2x3x4xf32> to tensor<?x4x4x1x3x4xf32>
    %collapsed = tensor.collapse_shape %extracted_slice [[0], [1], [2, 3], [4], [5]] : tensor<?x4x4x1x3x4xf32> into tensor<?x4x4x3x4xf32>
    %extracted_slice_9 = tensor.extract_slice %collapsed[0, 0, 0, 0, 0] [%dim_7, 4, 4, 3, 1] [1, 1, 1, 1, 1] : tensor<?x4x4x3x4xf32> to tensor<?x4x4x3x1xf32>
    %collapsed_10 = tensor.collapse_shape %extracted_slice_9 [[0], [1], [2], [3, 4]] : tensor<?x4x4x3x1xf32> into tensor<?x4x4x3xf32>
    %extracted_slice_11 = tensor.extract_slice %collapsed[0, 0, 0, 0, 1] [%dim_7, 4, 4, 3, 1] [1, 1, 1, 1, 1] : tensor<?x4x4x3x4xf32> to tensor<?x4x4x3x1xf32>
    %collapsed_12 = tensor.collapse_shape %extracted_slice_11 [[0], [1], [2], [3, 4]] : tensor<?x4x4x3x1xf32> into tensor<?x4x4x3xf32>
    %28 = tensor.empty(%dim_7) : tensor<?x4x4x3xf32>
    %29 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%collapsed_10, %collapsed_12 : tensor<?x4x4x3xf32>, tensor<?x4x4x3xf32>) outs(%28 : tensor<?x4x4x3xf32>) {
    ^bb0(%in: f32, %in_27: f32, %out: f32):
      %38 = arith.addf %in, %in_27 : f32
      linalg.yield %38 : f32
    } -> tensor<?x4x4x3xf32>
    %extracted_slice_13 = tensor.extract_slice %collapsed[0, 0, 0, 0, 2] [%dim_7, 4, 4, 3, 1] [1, 1, 1, 1, 1] : tensor<?x4x4x3x4xf32> to tensor<?x4x4x3x1xf32>
    %collapsed_14 = tensor.collapse_shape %extracted_slice_13 [[0], [1], [2], [3, 4]] : tensor<?x4x4x3x1xf32> into tensor<?x4x4x3xf32>
    %30 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%29, %collapsed_14 : tensor<?x4x4x3xf32>, tensor<?x4x4x3xf32>) outs(%28 : tensor<?x4x4x3xf32>) {
    ^bb0(%in: f32, %in_27: f32, %out: f32):
      %38 = arith.addf %in, %in_27 : f32
      linalg.yield %38 : f32
    } -> tensor<?x4x4x3xf32>
    %extracted_slice_15 = tensor.extract_slice %collapsed[0, 0, 0, 0, 3] [%dim_7, 4, 4, 3, 1] [1, 1, 1, 1, 1] : tensor<?x4x4x3x4xf32> to tensor<?x4x4x3x1xf32>
    %collapsed_16 = tensor.collapse_shape %extracted_slice_15 [[0], [1], [2], [3, 4]] : tensor<?x4x4x3x1xf32> into tensor<?x4x4x3xf32>
    %31 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%30, %collapsed_16 : tensor<?x4x4x3xf32>, tensor<?x4x4x3xf32>) outs(%28 : tensor<?x4x4x3xf32>) {
    ^bb0(%in: f32, %in_27: f32, %out: f32):
      %38 = arith.addf %in, %in_27 : f32
      linalg.yield %38 : f32
    } -> tensor<?x4x4x3xf32>
    %extracted_slice_17 = tensor.extract_slice %27[0, 0, 0, 1, 0, 0] [%dim_7, 4, 4, 1, 3, 4] [1, 1, 1, 1, 1, 1] : tensor<?x4x4x2x3x4xf32> to tensor<?x4x4x1x3x4xf32>
    %collapsed_18 = tensor.collapse_shape %extracted_slice_17 [[0], [1], [2, 3], [4], [5]] : tensor<?x4x4x1x3x4xf32> into tensor<?x4x4x3x4xf32>
    %extracted_slice_19 = tensor.extract_slice %collapsed_18[0, 0, 0, 0, 0] [%dim_7, 4, 4, 3, 1] [1, 1, 1, 1, 1] : tensor<?x4x4x3x4xf32> to tensor<?x4x4x3x1xf32>
    %collapsed_20 = tensor.collapse_shape %extracted_slice_19 [[0], [1], [2], [3, 4]] : tensor<?x4x4x3x1xf32> into tensor<?x4x4x3xf32>
    %32 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%31, %collapsed_20 : tensor<?x4x4x3xf32>, tensor<?x4x4x3xf32>) outs(%28 : tensor<?x4x4x3xf32>) {
    ^bb0(%in: f32, %in_27: f32, %out: f32):
      %38 = arith.addf %in, %in_27 : f32
      linalg.yield %38 : f32
    } -> tensor<?x4x4x3xf32>
    %extracted_slice_21 = tensor.extract_slice %collapsed_18[0, 0, 0, 0, 1] [%dim_7, 4, 4, 3, 1] [1, 1, 1, 1, 1] : tensor<?x4x4x3x4xf32> to tensor<?x4x4x3x1xf32>
    %collapsed_22 = tensor.collapse_shape %extracted_slice_21 [[0], [1], [2], [3, 4]] : tensor<?x4x4x3x1xf32> into tensor<?x4x4x3xf32>
    %33 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%32, %collapsed_22 : tensor<?x4x4x3xf32>, tensor<?x4x4x3xf32>) outs(%28 : tensor<?x4x4x3xf32>) {
    ^bb0(%in: f32, %in_27: f32, %out: f32):
      %38 = arith.addf %in, %in_27 : f32
      linalg.yield %38 : f32
    } -> tensor<?x4x4x3xf32>
    %extracted_slice_23 = tensor.extract_slice %collapsed_18[0, 0, 0, 0, 2] [%dim_7, 4, 4, 3, 1] [1, 1, 1, 1, 1] : tensor<?x4x4x3x4xf32> to tensor<?x4x4x3x1xf32>
    %collapsed_24 = tensor.collapse_shape %extracted_slice_23 [[0], [1], [2], [3, 4]] : tensor<?x4x4x3x1xf32> into tensor<?x4x4x3xf32>
    %34 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%33, %collapsed_24 : tensor<?x4x4x3xf32>, tensor<?x4x4x3xf32>) outs(%28 : tensor<?x4x4x3xf32>) {
    ^bb0(%in: f32, %in_27: f32, %out: f32):
      %38 = arith.addf %in, %in_27 : f32
      linalg.yield %38 : f32
    } -> tensor<?x4x4x3xf32>
    %extracted_slice_25 = tensor.extract_slice %collapsed_18[0, 0, 0, 0, 3] [%dim_7, 4, 4, 3, 1] [1, 1, 1, 1, 1] : tensor<?x4x4x3x4xf32> to tensor<?x4x4x3x1xf32>
    %collapsed_26 = tensor.collapse_shape %extracted_slice_25 [[0], [1], [2], [3, 4]] : tensor<?x4x4x3x1xf32> into tensor<?x4x4x3xf32>
    %35 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%34, %collapsed_26 : tensor<?x4x4x3xf32>, tensor<?x4x4x3xf32>) outs(%28 : tensor<?x4x4x3xf32>) {
    ^bb0(%in: f32, %in_27: f32, %out: f32):
      %38 = arith.addf %in, %in_27 : f32
      linalg.yield %38 : f32
    } -> tensor<?x4x4x3xf32>
    %36 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%20 : tensor<3xi64>) outs(%8 : tensor<3xi64>) {
    ^bb0(%in: i64, %out: i64):
      %38 = arith.muli %in, %c2_i64 : i64
      linalg.yield %38 : i64
    } -> tensor<3xi64>
    %37 = linalg.generic {indexing_maps = [#map12, #map13, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%35, %36 : tensor<?x4x4x3xf32>, tensor<3xi64>) outs(%28 : tensor<?x4x4x3xf32>) {
    ^bb0(%in: f32, %in_27: i64, %out: f32):
      %38 = arith.sitofp %in_27 : i64 to f32
      %39 = arith.divf %in, %38 : f32
      linalg.yield %39 : f32
    } -> tensor<?x4x4x3xf32>
    return %37 : tensor<?x4x4x3xf32>
  }
}
