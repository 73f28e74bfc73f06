// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @main(%arg0: tensor<?x4x6x8xf32>) -> tensor<?x4x10x11xf32> {
    %c0_i64 = arith.constant 0 : i64
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?x4x6x8xf32>
    %0 = arith.index_cast %dim : index to i64
    %1 = tensor.empty(%dim) : tensor<?x4x10x11xf32>
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0, 0] [%dim, 4, 6, 8] [1, 1, 1, 1] : tensor<?x4x6x8xf32> to tensor<?x4x6x8xf32>
    %extracted_slice_0 = tensor.extract_slice %extracted_slice[0, 0, 0, 0] [%dim, 4, 6, 8] [1, 1, 1, 1] : tensor<?x4x6x8xf32> to tensor<?x4x6x8xf32>
    %2 = arith.cmpi sge, %0, %c0_i64 : i64
    cf.assert %2, "unimplemented: dynamic negative broadcast sizes"
    %3 = tensor.empty(%dim) : tensor<?x4x6x8xf32>
    %4 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%3 : tensor<?x4x6x8xf32>) {
    ^bb0(%out: f32):
      %13 = linalg.index 0 : index
      %14 = linalg.index 1 : index
      %15 = linalg.index 2 : index
      %16 = linalg.index 3 : index
      %17 = arith.cmpi eq, %dim, %c1 : index
      %18 = arith.select %17, %c0, %13 : index
      %extracted = tensor.extract %extracted_slice_0[%18, %14, %15, %16] : tensor<?x4x6x8xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x4x6x8xf32>
    %extracted_slice_1 = tensor.extract_slice %1[0, 0, 0, 1] [%dim, 4, 10, 8] [1, 1, 1, 1] : tensor<?x4x10x11xf32> to tensor<?x4x10x8xf32>
    %inserted_slice = tensor.insert_slice %4 into %extracted_slice_1[0, 0, 3, 0] [%dim, 4, 6, 8] [1, 1, 1, 1] : tensor<?x4x6x8xf32> into tensor<?x4x10x8xf32>
    %inserted_slice_2 = tensor.insert_slice %inserted_slice into %1[0, 0, 0, 1] [%dim, 4, 10, 8] [1, 1, 1, 1] : tensor<?x4x10x8xf32> into tensor<?x4x10x11xf32>
    %extracted_slice_3 = tensor.extract_slice %inserted_slice_2[0, 0, 0, 8] [%dim, 4, 10, 1] [1, 1, 1, 1] : tensor<?x4x10x11xf32> to tensor<?x4x10x1xf32>
    cf.assert %2, "unimplemented: dynamic negative broadcast sizes"
    %5 = tensor.empty(%dim) : tensor<?x4x10x1xf32>
    %6 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%5 : tensor<?x4x10x1xf32>) {
    ^bb0(%out: f32):
      %13 = linalg.index 0 : index
      %14 = linalg.index 1 : index
      %15 = linalg.index 2 : index
      %16 = arith.cmpi eq, %dim, %c1 : index
      %17 = arith.select %16, %c0, %13 : index
      %extracted = tensor.extract %extracted_slice_3[%17, %14, %15, %c0] : tensor<?x4x10x1xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x4x10x1xf32>
    %inserted_slice_4 = tensor.insert_slice %6 into %inserted_slice_2[0, 0, 0, 0] [%dim, 4, 10, 1] [1, 1, 1, 1] : tensor<?x4x10x1xf32> into tensor<?x4x10x11xf32>
    %extracted_slice_5 = tensor.extract_slice %inserted_slice_4[0, 0, 0, 1] [%dim, 4, 10, 2] [1, 1, 1, 1] : tensor<?x4x10x11xf32> to tensor<?x4x10x2xf32>
    cf.assert %2, "unimplemented: dynamic negative broadcast sizes"
    %7 = tensor.empty(%dim) : tensor<?x4x10x2xf32>
    %8 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%7 : tensor<?x4x10x2xf32>) {
    ^bb0(%out: f32):
      %13 = linalg.index 0 : index
      %14 = linalg.index 1 : index
      %15 = linalg.index 2 : index
      %16 = linalg.index 3 : index
      %17 = arith.cmpi eq, %dim, %c1 : index
      %18 = arith.select %17, %c0, %13 : index
      %extracted = tensor.extract %extracted_slice_5[%18, %14, %15, %16] : tensor<?x4x10x2xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x4x10x2xf32>
    %inserted_slice_6 = tensor.insert_slice %8 into %inserted_slice_4[0, 0, 0, 9] [%dim, 4, 10, 2] [1, 1, 1, 1] : tensor<?x4x10x2xf32> into tensor<?x4x10x11xf32>
    %extracted_slice_7 = tensor.extract_slice %inserted_slice_6[0, 0, 6, 0] [%dim, 4, 3, 11] [1, 1, 1, 1] : tensor<?x4x10x11xf32> to tensor<?x4x3x11xf32>
    cf.assert %2, "unimplemented: dynamic negative broadcast sizes"
    %9 = tensor.empty(%dim) : tensor<?x4x3x11xf32>
    %10 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%9 : tensor<?x4x3x11xf32>) {
    ^bb0(%out: f32):
      %13 = linalg.index 0 : index
      %14 = linalg.index 1 : index
      %15 = linalg.index 2 : index
      %16 = linalg.index 3 : index
      %17 = arith.cmpi eq, %dim, %c1 : index
      %18 = arith.select %17, %c0, %13 : index
      %extracted = tensor.extract %extracted_slice_7[%18, %14, %15, %16] : tensor<?x4x3x11xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x4x3x11xf32>
    %inserted_slice_8 = tensor.insert_slice %10 into %inserted_slice_6[0, 0, 0, 0] [%dim, 4, 3, 11] [1, 1, 1, 1] : tensor<?x4x3x11xf32> into tensor<?x4x10x11xf32>
    %extracted_slice_9 = tensor.extract_slice %inserted_slice_8[0, 0, 3, 0] [%dim, 4, 1, 11] [1, 1, 1, 1] : tensor<?x4x10x11xf32> to tensor<?x4x1x11xf32>
    cf.assert %2, "unimplemented: dynamic negative broadcast sizes"
    %11 = tensor.empty(%dim) : tensor<?x4x1x11xf32>
    %12 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%11 : tensor<?x4x1x11xf32>) {
    ^bb0(%out: f32):
      %13 = linalg.index 0 : index
      %14 = linalg.index 1 : index
      %15 = linalg.index 3 : index
      %16 = arith.cmpi eq, %dim, %c1 : index
      %17 = arith.select %16, %c0, %13 : index
      %extracted = tensor.extract %extracted_slice_9[%17, %14, %c0, %15] : tensor<?x4x1x11xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x4x1x11xf32>
    %inserted_slice_10 = tensor.insert_slice %12 into %inserted_slice_8[0, 0, 9, 0] [%dim, 4, 1, 11] [1, 1, 1, 1] : tensor<?x4x1x11xf32> into tensor<?x4x10x11xf32>
    return %inserted_slice_10 : tensor<?x4x10x11xf32>
  }
}
