// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
#map2 = affine_map<(d0, d1, d2, d3, d4) -> (d0, 0, 0, 0, 0)>
#map3 = affine_map<(d0, d1, d2, d3, d4) -> (d1, 0, 0, 0)>
#map4 = affine_map<(d0, d1, d2, d3, d4) -> (d2, 0, 0)>
#map5 = affine_map<(d0, d1, d2, d3, d4) -> (d3, 0)>
#map6 = affine_map<(d0, d1, d2, d3, d4) -> (d4)>
#map7 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
module {
  func.func @main(%arg0: tensor<?x3x6x7x8xf32>) -> tensor<?x3x8x9x10xf32> {
    %c9_i64 = arith.constant 9 : i64
    %c8_i64 = arith.constant 8 : i64
    %c-1_i64 = arith.constant -1 : i64
    %c7_i64 = arith.constant 7 : i64
    %c0_i64 = arith.constant 0 : i64
    %c0 = arith.constant 0 : index
    %c6_i64 = arith.constant 6 : i64
    %c3_i64 = arith.constant 3 : i64
    %cst = arith.constant dense<7> : tensor<i64>
    %cst_0 = arith.constant dense<6> : tensor<i64>
    %cst_1 = arith.constant dense<5> : tensor<i64>
    %0 = tensor.empty() : tensor<8xi64>
    %1 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%0 : tensor<8xi64>) {
    ^bb0(%out: i64):
      %36 = linalg.index 0 : index
      %37 = arith.index_cast %36 : index to i64
      %38 = arith.addi %37, %c-1_i64 : i64
      linalg.yield %38 : i64
    } -> tensor<8xi64>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%1 : tensor<8xi64>) outs(%0 : tensor<8xi64>) {
    ^bb0(%in: i64, %out: i64):
      %36 = math.absi %in : i64
      linalg.yield %36 : i64
    } -> tensor<8xi64>
    %3 = linalg.generic {indexing_maps = [#map1, #map, #map], iterator_types = ["parallel"]} ins(%cst_1, %2 : tensor<i64>, tensor<8xi64>) outs(%0 : tensor<8xi64>) {
    ^bb0(%in: i64, %in_13: i64, %out: i64):
      %36 = arith.subi %in, %in_13 : i64
      linalg.yield %36 : i64
    } -> tensor<8xi64>
    %4 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%3 : tensor<8xi64>) outs(%0 : tensor<8xi64>) {
    ^bb0(%in: i64, %out: i64):
      %36 = math.absi %in : i64
      linalg.yield %36 : i64
    } -> tensor<8xi64>
    %5 = linalg.generic {indexing_maps = [#map1, #map, #map], iterator_types = ["parallel"]} ins(%cst_1, %4 : tensor<i64>, tensor<8xi64>) outs(%0 : tensor<8xi64>) {
    ^bb0(%in: i64, %in_13: i64, %out: i64):
      %36 = arith.subi %in, %in_13 : i64
      linalg.yield %36 : i64
    } -> tensor<8xi64>
    %6 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%0 : tensor<8xi64>) {
    ^bb0(%out: i64):
      %36 = linalg.index 0 : index
      %37 = arith.index_cast %36 : index to i64
      linalg.yield %37 : i64
    } -> tensor<8xi64>
    %7 = tensor.empty() : tensor<7xi64>
    %8 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%7 : tensor<7xi64>) {
    ^bb0(%out: i64):
      %36 = linalg.index 0 : index
      %37 = arith.index_cast %36 : index to i64
      linalg.yield %37 : i64
    } -> tensor<7xi64>
    %expanded = tensor.expand_shape %8 [[0, 1]] output_shape [7, 1] : tensor<7xi64> into tensor<7x1xi64>
    %expanded_2 = tensor.expand_shape %5 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xi64> into tensor<8x1x1xi64>
    %9 = tensor.empty() : tensor<3xi64>
    %10 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%9 : tensor<3xi64>) {
    ^bb0(%out: i64):
      %36 = linalg.index 0 : index
      %37 = arith.index_cast %36 : index to i64
      linalg.yield %37 : i64
    } -> tensor<3xi64>
    %expanded_3 = tensor.expand_shape %10 [[0, 1, 2, 3]] output_shape [3, 1, 1, 1] : tensor<3xi64> into tensor<3x1x1x1xi64>
    %dim = tensor.dim %arg0, %c0 : tensor<?x3x6x7x8xf32>
    %11 = tensor.empty(%dim) : tensor<?xi64>
    %12 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%11 : tensor<?xi64>) {
    ^bb0(%out: i64):
      %36 = linalg.index 0 : index
      %37 = arith.index_cast %36 : index to i64
      linalg.yield %37 : i64
    } -> tensor<?xi64>
    %expanded_4 = tensor.expand_shape %12 [[0, 1, 2, 3, 4]] output_shape [%dim, 1, 1, 1, 1] : tensor<?xi64> into tensor<?x1x1x1x1xi64>
    %dim_5 = tensor.dim %expanded_4, %c0 : tensor<?x1x1x1x1xi64>
    %13 = tensor.empty(%dim_5) : tensor<?x3x8x7x8xf32>
    %14 = linalg.generic {indexing_maps = [#map2, #map3, #map4, #map5, #map6, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%expanded_4, %expanded_3, %expanded_2, %expanded, %6 : tensor<?x1x1x1x1xi64>, tensor<3x1x1x1xi64>, tensor<8x1x1xi64>, tensor<7x1xi64>, tensor<8xi64>) outs(%13 : tensor<?x3x8x7x8xf32>) {
    ^bb0(%in: i64, %in_13: i64, %in_14: i64, %in_15: i64, %in_16: i64, %out: f32):
      %36 = arith.cmpi slt, %in, %c0_i64 : i64
      %37 = arith.index_cast %dim : index to i64
      %38 = arith.addi %in, %37 : i64
      %39 = arith.select %36, %38, %in : i64
      %40 = arith.index_cast %39 : i64 to index
      %41 = arith.cmpi slt, %in_13, %c0_i64 : i64
      %42 = arith.addi %in_13, %c3_i64 : i64
      %43 = arith.select %41, %42, %in_13 : i64
      %44 = arith.index_cast %43 : i64 to index
      %45 = arith.cmpi slt, %in_14, %c0_i64 : i64
      %46 = arith.addi %in_14, %c6_i64 : i64
      %47 = arith.select %45, %46, %in_14 : i64
      %48 = arith.index_cast %47 : i64 to index
      %49 = arith.cmpi slt, %in_15, %c0_i64 : i64
      %50 = arith.addi %in_15, %c7_i64 : i64
      %51 = arith.select %49, %50, %in_15 : i64
      %52 = arith.index_cast %51 : i64 to index
      %53 = arith.cmpi slt, %in_16, %c0_i64 : i64
      %54 = arith.addi %in_16, %c8_i64 : i64
      %55 = arith.select %53, %54, %in_16 : i64
      %56 = arith.index_cast %55 : i64 to index
      %extracted = tensor.extract %arg0[%40, %44, %48, %52, %56] : tensor<?x3x6x7x8xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x3x8x7x8xf32>
    %15 = tensor.empty() : tensor<9xi64>
    %16 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%15 : tensor<9xi64>) {
    ^bb0(%out: i64):
      %36 = linalg.index 0 : index
      %37 = arith.index_cast %36 : index to i64
      %38 = arith.addi %37, %c-1_i64 : i64
      linalg.yield %38 : i64
    } -> tensor<9xi64>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%16 : tensor<9xi64>) outs(%15 : tensor<9xi64>) {
    ^bb0(%in: i64, %out: i64):
      %36 = math.absi %in : i64
      linalg.yield %36 : i64
    } -> tensor<9xi64>
    %18 = linalg.generic {indexing_maps = [#map1, #map, #map], iterator_types = ["parallel"]} ins(%cst_0, %17 : tensor<i64>, tensor<9xi64>) outs(%15 : tensor<9xi64>) {
    ^bb0(%in: i64, %in_13: i64, %out: i64):
      %36 = arith.subi %in, %in_13 : i64
      linalg.yield %36 : i64
    } -> tensor<9xi64>
    %19 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%18 : tensor<9xi64>) outs(%15 : tensor<9xi64>) {
    ^bb0(%in: i64, %out: i64):
      %36 = math.absi %in : i64
      linalg.yield %36 : i64
    } -> tensor<9xi64>
    %20 = linalg.generic {indexing_maps = [#map1, #map, #map], iterator_types = ["parallel"]} ins(%cst_0, %19 : tensor<i64>, tensor<9xi64>) outs(%15 : tensor<9xi64>) {
    ^bb0(%in: i64, %in_13: i64, %out: i64):
      %36 = arith.subi %in, %in_13 : i64
      linalg.yield %36 : i64
    } -> tensor<9xi64>
    %expanded_6 = tensor.expand_shape %20 [[0, 1]] output_shape [9, 1] : tensor<9xi64> into tensor<9x1xi64>
    %expanded_7 = tensor.expand_shape %6 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xi64> into tensor<8x1x1xi64>
    %21 = tensor.empty(%dim_5) : tensor<?xi64>
    %22 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%21 : tensor<?xi64>) {
    ^bb0(%out: i64):
      %36 = linalg.index 0 : index
      %37 = arith.index_cast %36 : index to i64
      linalg.yield %37 : i64
    } -> tensor<?xi64>
    %expanded_8 = tensor.expand_shape %22 [[0, 1, 2, 3, 4]] output_shape [%dim_5, 1, 1, 1, 1] : tensor<?xi64> into tensor<?x1x1x1x1xi64>
    %dim_9 = tensor.dim %expanded_8, %c0 : tensor<?x1x1x1x1xi64>
    %23 = tensor.empty(%dim_9) : tensor<?x3x8x9x8xf32>
    %24 = linalg.generic {indexing_maps = [#map2, #map3, #map4, #map5, #map6, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%expanded_8, %expanded_3, %expanded_7, %expanded_6, %6 : tensor<?x1x1x1x1xi64>, tensor<3x1x1x1xi64>, tensor<8x1x1xi64>, tensor<9x1xi64>, tensor<8xi64>) outs(%23 : tensor<?x3x8x9x8xf32>) {
    ^bb0(%in: i64, %in_13: i64, %in_14: i64, %in_15: i64, %in_16: i64, %out: f32):
      %36 = arith.cmpi slt, %in, %c0_i64 : i64
      %37 = arith.index_cast %dim_5 : index to i64
      %38 = arith.addi %in, %37 : i64
      %39 = arith.select %36, %38, %in : i64
      %40 = arith.index_cast %39 : i64 to index
      %41 = arith.cmpi slt, %in_13, %c0_i64 : i64
      %42 = arith.addi %in_13, %c3_i64 : i64
      %43 = arith.select %41, %42, %in_13 : i64
      %44 = arith.index_cast %43 : i64 to index
      %45 = arith.cmpi slt, %in_14, %c0_i64 : i64
      %46 = arith.addi %in_14, %c8_i64 : i64
      %47 = arith.select %45, %46, %in_14 : i64
      %48 = arith.index_cast %47 : i64 to index
      %49 = arith.cmpi slt, %in_15, %c0_i64 : i64
      %50 = arith.addi %in_15, %c7_i64 : i64
      %51 = arith.select %49, %50, %in_15 : i64
      %52 = arith.index_cast %51 : i64 to index
      %53 = arith.cmpi slt, %in_16, %c0_i64 : i64
      %54 = arith.addi %in_16, %c8_i64 : i64
      %55 = arith.select %53, %54, %in_16 : i64
      %56 = arith.index_cast %55 : i64 to index
      %extracted = tensor.extract %14[%40, %44, %48, %52, %56] : tensor<?x3x8x7x8xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x3x8x9x8xf32>
    %25 = tensor.empty() : tensor<10xi64>
    %26 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%25 : tensor<10xi64>) {
    ^bb0(%out: i64):
      %36 = linalg.index 0 : index
      %37 = arith.index_cast %36 : index to i64
      %38 = arith.addi %37, %c-1_i64 : i64
      linalg.yield %38 : i64
    } -> tensor<10xi64>
    %27 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%26 : tensor<10xi64>) outs(%25 : tensor<10xi64>) {
    ^bb0(%in: i64, %out: i64):
      %36 = math.absi %in : i64
      linalg.yield %36 : i64
    } -> tensor<10xi64>
    %28 = linalg.generic {indexing_maps = [#map1, #map, #map], iterator_types = ["parallel"]} ins(%cst, %27 : tensor<i64>, tensor<10xi64>) outs(%25 : tensor<10xi64>) {
    ^bb0(%in: i64, %in_13: i64, %out: i64):
      %36 = arith.subi %in, %in_13 : i64
      linalg.yield %36 : i64
    } -> tensor<10xi64>
    %29 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%28 : tensor<10xi64>) outs(%25 : tensor<10xi64>) {
    ^bb0(%in: i64, %out: i64):
      %36 = math.absi %in : i64
      linalg.yield %36 : i64
    } -> tensor<10xi64>
    %30 = linalg.generic {indexing_maps = [#map1, #map, #map], iterator_types = ["parallel"]} ins(%cst, %29 : tensor<i64>, tensor<10xi64>) outs(%25 : tensor<10xi64>) {
    ^bb0(%in: i64, %in_13: i64, %out: i64):
      %36 = arith.subi %in, %in_13 : i64
      linalg.yield %36 : i64
    } -> tensor<10xi64>
    %31 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%15 : tensor<9xi64>) {
    ^bb0(%out: i64):
      %36 = linalg.index 0 : index
      %37 = arith.index_cast %36 : index to i64
      linalg.yield %37 : i64
    } -> tensor<9xi64>
    %expanded_10 = tensor.expand_shape %31 [[0, 1]] output_shape [9, 1] : tensor<9xi64> into tensor<9x1xi64>
    %32 = tensor.empty(%dim_9) : tensor<?xi64>
    %33 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%32 : tensor<?xi64>) {
    ^bb0(%out: i64):
      %36 = linalg.index 0 : index
      %37 = arith.index_cast %36 : index to i64
      linalg.yield %37 : i64
    } -> tensor<?xi64>
    %expanded_11 = tensor.expand_shape %33 [[0, 1, 2, 3, 4]] output_shape [%dim_9, 1, 1, 1, 1] : tensor<?xi64> into tensor<?x1x1x1x1xi64>
    %dim_12 = tensor.dim %expanded_11, %c0 : tensor<?x1x1x1x1xi64>
    %34 = tensor.empty(%dim_12) : tensor<?x3x8x9x10xf32>
    %35 = linalg.generic {indexing_maps = [#map2, #map3, #map4, #map5, #map6, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%expanded_11, %expanded_3, %expanded_7, %expanded_10, %30 : tensor<?x1x1x1x1xi64>, tensor<3x1x1x1xi64>, tensor<8x1x1xi64>, tensor<9x1xi64>, tensor<10xi64>) outs(%34 : tensor<?x3x8x9x10xf32>) {
    ^bb0(%in: i64, %in_13: i64, %in_14: i64, %in_15: i64, %in_16: i64, %out: f32):
      %36 = arith.cmpi slt, %in, %c0_i64 : i64
      %37 = arith.index_cast %dim_9 : index to i64
      %38 = arith.addi %in, %37 : i64
      %39 = arith.select %36, %38, %in : i64
      %40 = arith.index_cast %39 : i64 to index
      %41 = arith.cmpi slt, %in_13, %c0_i64 : i64
      %42 = arith.addi %in_13, %c3_i64 : i64
      %43 = arith.select %41, %42, %in_13 : i64
      %44 = arith.index_cast %43 : i64 to index
      %45 = arith.cmpi slt, %in_14, %c0_i64 : i64
      %46 = arith.addi %in_14, %c8_i64 : i64
      %47 = arith.select %45, %46, %in_14 : i64
      %48 = arith.index_cast %47 : i64 to index
      %49 = arith.cmpi slt, %in_15, %c0_i64 : i64
      %50 = arith.addi %in_15, %c9_i64 : i64
      %51 = arith.select %49, %50, %in_15 : i64
      %52 = arith.index_cast %51 : i64 to index
      %53 = arith.cmpi slt, %in_16, %c0_i64 : i64
      %54 = arith.addi %in_16, %c8_i64 : i64
      %55 = arith.select %53, %54, %in_16 : i64
      %56 = arith.index_cast %55 : i64 to index
      %extracted = tensor.extract %24[%40, %44, %48, %52, %56] : tensor<?x3x8x9x8xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x3x8x9x10xf32>
    return %35 : tensor<?x3x8x9x10xf32>
  }
}
