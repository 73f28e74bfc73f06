// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @main(%arg0: tensor<?x5xi64>) -> tensor<?x5x6xf32> {
    %c0 = arith.constant 0 : index
    %c11 = arith.constant 11 : index
    %c0_i64 = arith.constant 0 : i64
    %cst = arith.constant dense_resource<torch_tensor_11_6_torch.float32> : tensor<11x6xf32>
    %dim = tensor.dim %arg0, %c0 : tensor<?x5xi64>
    %0 = tensor.empty(%dim) : tensor<?x5x6xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<?x5xi64>) outs(%0 : tensor<?x5x6xf32>) {
    ^bb0(%in: i64, %out: f32):
      %2 = arith.index_cast %in : i64 to index
      %3 = linalg.index 2 : index
      %4 = arith.cmpi slt, %2, %c11 : index
      cf.assert %4, "index must be smaller than dim size"
      %5 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %5, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst[%2, %3] : tensor<11x6xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x5x6xf32>
    return %1 : tensor<?x5x6xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_11_6_torch.float32: "0x04000000851B90BF8A8093BFD64B80BE5D25DEBE1545593F8327313F6DCCA1BEC15F07C03801A53EF4B4A1BFFF30B33EBBC39D3E776FF53D936B9E3F8EF28E3F7C367DBEC223ADBF4614D9BF0410113F5D234B3F8B4D193F5B0DC7BFCAC6AEBE4E2FED3F6B0C403F2BE315BFEB8E31BEA4E13B3EC0D6B13F000DCB3F9C40723F33FB57BFC8131DBF6467013D2840FCBE70607E3ED01FE13ED637E63DF80A243F3CDFE13EB987D1BD9CDD4A3F534F94BE1712573D2FDA053F55571340B704BCBF9E18CBBF9F4F2CBFDE715F3F392F8E3F981AA53FCE34BDBF8B4D2440C23CF2BE4FCDAB3EE82AC13FC23E0540D6ACF5BE42D6FFBED09288BF57B68E3F2C0C10BEDE454E3F10BDA73EB5BD42BF"
    }
  }
#-}
