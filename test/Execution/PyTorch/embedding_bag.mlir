// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<()[s0] -> (s0 * 5)>
#map2 = affine_map<(d0, d1, d2) -> (d1)>
#map3 = affine_map<(d0, d1, d2) -> (d0)>
#map4 = affine_map<(d0, d1, d2) -> (d0, d2)>
module {
  func.func @main(%arg0: tensor<?x5xi64>) -> tensor<?x6xf32> {
    %c5_i64 = arith.constant 5 : i64
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %c1_i64 = arith.constant 1 : i64
    %cst_0 = arith.constant dense_resource<torch_tensor_11_6_torch.float32> : tensor<11x6xf32>
    %dim = tensor.dim %arg0, %c0 : tensor<?x5xi64>
    %0 = arith.index_cast %dim : index to i64
    %1 = arith.muli %0, %c5_i64 : i64
    %2 = arith.ceildivsi %1, %c5_i64 : i64
    %3 = arith.index_cast %2 : i64 to index
    %4 = tensor.empty(%3) : tensor<?xi64>
    %5 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%4 : tensor<?xi64>) {
    ^bb0(%out: i64):
      %10 = linalg.index 0 : index
      %11 = arith.index_cast %10 : index to i64
      %12 = arith.muli %11, %c5_i64 : i64
      linalg.yield %12 : i64
    } -> tensor<?xi64>
    %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<?x5xi64> into tensor<?xi64>
    %6 = tensor.empty(%3) : tensor<?x6xf32>
    %7 = linalg.fill ins(%cst : f32) outs(%6 : tensor<?x6xf32>) -> tensor<?x6xf32>
    %8 = affine.apply #map1()[%dim]
    %9 = linalg.generic {indexing_maps = [#map2, #map3, #map4], iterator_types = ["parallel", "reduction", "parallel"]} ins(%collapsed, %5 : tensor<?xi64>, tensor<?xi64>) outs(%7 : tensor<?x6xf32>) {
    ^bb0(%in: i64, %in_1: i64, %out: f32):
      %10 = linalg.index 0 : index
      %11 = arith.index_cast %10 : index to i64
      %12 = arith.addi %11, %c1_i64 : i64
      %13 = arith.index_cast %12 : i64 to index
      %14 = arith.cmpi eq, %2, %12 : i64
      %15 = arith.select %14, %c0, %13 : index
      %extracted = tensor.extract %5[%15] : tensor<?xi64>
      %16 = arith.index_cast %8 : index to i64
      %17 = arith.select %14, %16, %extracted : i64
      %18 = linalg.index 1 : index
      %19 = arith.index_cast %18 : index to i64
      %20 = arith.cmpi slt, %in_1, %19 : i64
      %21 = arith.cmpi eq, %in_1, %19 : i64
      %22 = arith.ori %20, %21 : i1
      %23 = arith.cmpi slt, %19, %17 : i64
      %24 = arith.andi %22, %23 : i1
      %25 = arith.index_cast %in : i64 to index
      %26 = linalg.index 2 : index
      %extracted_2 = tensor.extract %cst_0[%25, %26] : tensor<11x6xf32>
      %27 = arith.addf %extracted_2, %out : f32
      %28 = arith.select %24, %27, %out : f32
      linalg.yield %28 : f32
    } -> tensor<?x6xf32>
    return %9 : tensor<?x6xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_11_6_torch.float32: "0x04000000851B90BF8A8093BFD64B80BE5D25DEBE1545593F8327313F6DCCA1BEC15F07C03801A53EF4B4A1BFFF30B33EBBC39D3E776FF53D936B9E3F8EF28E3F7C367DBEC223ADBF4614D9BF0410113F5D234B3F8B4D193F5B0DC7BFCAC6AEBE4E2FED3F6B0C403F2BE315BFEB8E31BEA4E13B3EC0D6B13F000DCB3F9C40723F33FB57BFC8131DBF6467013D2840FCBE70607E3ED01FE13ED637E63DF80A243F3CDFE13EB987D1BD9CDD4A3F534F94BE1712573D2FDA053F55571340B704BCBF9E18CBBF9F4F2CBFDE715F3F392F8E3F981AA53FCE34BDBF8B4D2440C23CF2BE4FCDAB3EE82AC13FC23E0540D6ACF5BE42D6FFBED09288BF57B68E3F2C0C10BEDE454E3F10BDA73EB5BD42BF"
    }
  }
#-}
