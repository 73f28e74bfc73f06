// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @main(%arg0: tensor<?x12xf16>) -> tensor<?x7xf16> {
    %true = arith.constant true
    %c0_i64 = arith.constant 0 : i64
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant dense_resource<torch_tensor_7_torch.float16> : tensor<7xf16>
    %cst_1 = arith.constant dense_resource<torch_tensor_7_12_torch.float16> : tensor<7x12xf16>
    %dim = tensor.dim %arg0, %c0 : tensor<?x12xf16>
    %0 = arith.index_cast %dim : index to i64
    %1 = tensor.empty() : tensor<12x7xf16>
    %transposed = linalg.transpose ins(%cst_1 : tensor<7x12xf16>) outs(%1 : tensor<12x7xf16>) permutation = [1, 0] 
    %2 = tensor.empty() : tensor<7xf32>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_0 : tensor<7xf16>) outs(%2 : tensor<7xf32>) {
    ^bb0(%in: f16, %out: f32):
      %17 = arith.extf %in : f16 to f32
      linalg.yield %17 : f32
    } -> tensor<7xf32>
    %4 = tensor.empty(%dim) : tensor<?x12xf32>
    %5 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<?x12xf16>) outs(%4 : tensor<?x12xf32>) {
    ^bb0(%in: f16, %out: f32):
      %17 = arith.extf %in : f16 to f32
      linalg.yield %17 : f32
    } -> tensor<?x12xf32>
    %6 = tensor.empty() : tensor<12x7xf32>
    %7 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%transposed : tensor<12x7xf16>) outs(%6 : tensor<12x7xf32>) {
    ^bb0(%in: f16, %out: f32):
      %17 = arith.extf %in : f16 to f32
      linalg.yield %17 : f32
    } -> tensor<12x7xf32>
    %8 = tensor.empty(%dim) : tensor<?x7xf32>
    %9 = linalg.fill ins(%cst : f32) outs(%8 : tensor<?x7xf32>) -> tensor<?x7xf32>
    %10 = linalg.matmul ins(%5, %7 : tensor<?x12xf32>, tensor<12x7xf32>) outs(%9 : tensor<?x7xf32>) -> tensor<?x7xf32>
    %11 = arith.cmpi sge, %0, %c0_i64 : i64
    cf.assert %11, "negative values not allowed in new dimensions"
    %12 = tensor.empty(%dim) : tensor<?x7xf32>
    %13 = linalg.generic {indexing_maps = [#map2, #map1], iterator_types = ["parallel", "parallel"]} ins(%3 : tensor<7xf32>) outs(%12 : tensor<?x7xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x7xf32>
    cf.assert %true, "mismatched size for broadcast"
    %14 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%10, %13 : tensor<?x7xf32>, tensor<?x7xf32>) outs(%8 : tensor<?x7xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %17 = arith.addf %in, %in_2 : f32
      linalg.yield %17 : f32
    } -> tensor<?x7xf32>
    %15 = tensor.empty(%dim) : tensor<?x7xf16>
    %16 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%14 : tensor<?x7xf32>) outs(%15 : tensor<?x7xf16>) {
    ^bb0(%in: f32, %out: f16):
      %17 = arith.truncf %in : f32 to f16
      linalg.yield %17 : f16
    } -> tensor<?x7xf16>
    return %16 : tensor<?x7xf16>
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_7_torch.float16: "0x0200000028333CAC7CAE96332D318FB12734",
      torch_tensor_7_12_torch.float16: "0x02000000D5AE94B42B3070B02AB252B15031E4301733B42E2CAE2AAD752D9833062D5FB058B05EB4FC2B2FB11EB40D3400B234A84B2DB52037B278B35D33042AAA3332AE712D3AAC93A2A0B1402ED72D199E28ACB2B16332E0B2922F36AE75B0A32ACCB0422C422BDCB2272ADE2F502FA7A893B3B2A96B2EBEAE032F2732D3B0D519A42FCB252C269D2843B3CF25663229346E31F42850307EB0A8B3F2B39C34DD3163B23A2FFA329E340A34"
    }
  }
#-}
