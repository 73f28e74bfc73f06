// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
#map = affine_map<()[s0] -> (s0 * 5)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @main(%arg0: tensor<?x5x12xf32>) -> tensor<?x5x7xf32> {
    %c5_i64 = arith.constant 5 : i64
    %c0_i64 = arith.constant 0 : i64
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant dense_resource<torch_tensor_7_torch.float32> : tensor<7xf32>
    %cst_1 = arith.constant dense_resource<torch_tensor_7_12_torch.float32> : tensor<7x12xf32>
    %dim = tensor.dim %arg0, %c0 : tensor<?x5x12xf32>
    %0 = arith.index_cast %dim : index to i64
    %1 = arith.muli %0, %c5_i64 : i64
    %collapsed = tensor.collapse_shape %arg0 [[0, 1], [2]] : tensor<?x5x12xf32> into tensor<?x12xf32>
    %2 = tensor.empty() : tensor<12x7xf32>
    %transposed = linalg.transpose ins(%cst_1 : tensor<7x12xf32>) outs(%2 : tensor<12x7xf32>) permutation = [1, 0] 
    %3 = affine.apply #map()[%dim]
    %4 = tensor.empty(%3) : tensor<?x7xf32>
    %5 = linalg.fill ins(%cst : f32) outs(%4 : tensor<?x7xf32>) -> tensor<?x7xf32>
    %6 = linalg.matmul ins(%collapsed, %transposed : tensor<?x12xf32>, tensor<12x7xf32>) outs(%5 : tensor<?x7xf32>) -> tensor<?x7xf32>
    %7 = arith.cmpi sge, %1, %c0_i64 : i64
    cf.assert %7, "negative values not allowed in new dimensions"
    %8 = arith.index_cast %1 : i64 to index
    %9 = tensor.empty(%8) : tensor<?x7xf32>
    %10 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel"]} ins(%cst_0 : tensor<7xf32>) outs(%9 : tensor<?x7xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x7xf32>
    %11 = arith.cmpi eq, %3, %8 : index
    cf.assert %11, "mismatched size for broadcast"
    %12 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%6, %10 : tensor<?x7xf32>, tensor<?x7xf32>) outs(%4 : tensor<?x7xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %14 = arith.addf %in, %in_2 : f32
      linalg.yield %14 : f32
    } -> tensor<?x7xf32>
    %13 = arith.divsi %3, %c5 : index
    %expanded = tensor.expand_shape %12 [[0, 1], [2]] output_shape [%13, 5, 7] : tensor<?x7xf32> into tensor<?x5x7xf32>
    return %expanded : tensor<?x5x7xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_7_torch.float32: "0x04000000775F823BB40749BDB0AF1BBEE2471C3D9F70743E3ED2ACBD7A7F2FBE",
      torch_tensor_7_12_torch.float32: "0x04000000FF0539BDB0A8743B014906BE03B5DE3DB70785BE7B989FBCCBFA813E0226F1BD2277853E941BD63D9E6285BE07073B3EA87108BD98F503BE53616C3E2AE06EBEF0C1FD3C738F77BD1518533E3808A53DFB090E3E39CAD03D952B8EBD00AB78BDE99973BEC22B203EDCB36A3E57424A3E1E8350BE28F1523C816150BE97B922BEEB3F2CBEBC0ACA3D672730BE2B60CEBBB7F7463C7F8D3E3ED6735FBE70EF4ABE3EA52BBE14E74E3EA384D4BD8C56793EE8C8D53D6BB9153DA3D40CBBC6BD69BD645A143DB8FF86BD2EEE04BB22DE163DF23867BE5CEF1ABE92B26E3E5AE56FBE28CFA9BC0D36923ED590D53D2FE9053C1E1680BE746F123E758D52BE8CD2A7BD085CC6BDBA192FBDEDEF4E3BDCD0733E719C133D8862843E01D3343E72E23ABE4D94043EF9F550BE7991FABD26E3AD3D3636C33D19C55D3E9D51BEBDE549F239FE2E183E16F08EBE2AB7553EE77074BE"
    }
  }
#-}
