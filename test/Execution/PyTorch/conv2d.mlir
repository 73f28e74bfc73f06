// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d1, 0, 0)>
module {
  func.func @main(%arg0: tensor<?x4x6x8xf32>) -> tensor<?x6x3x4xf32> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant dense_resource<torch_tensor_6_torch.float32_4> : tensor<6xf32>
    %cst_1 = arith.constant dense_resource<torch_tensor_6_torch.float32_3> : tensor<6xf32>
    %cst_2 = arith.constant 1.000000e-05 : f64
    %cst_3 = arith.constant dense_resource<torch_tensor_6_torch.float32_2> : tensor<6xf32>
    %cst_4 = arith.constant dense_resource<torch_tensor_6_torch.float32_1> : tensor<6xf32>
    %cst_5 = arith.constant dense_resource<torch_tensor_6_4_3_3_torch.float32> : tensor<6x4x3x3xf32>
    %cst_6 = arith.constant dense_resource<torch_tensor_6_torch.float32> : tensor<6xf32>
    %dim = tensor.dim %arg0, %c0 : tensor<?x4x6x8xf32>
    %padded = tensor.pad %arg0 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<?x4x6x8xf32> to tensor<?x4x8x10xf32>
    %0 = tensor.empty(%dim) : tensor<?x6x3x4xf32>
    %broadcasted = linalg.broadcast ins(%cst_6 : tensor<6xf32>) outs(%0 : tensor<?x6x3x4xf32>) dimensions = [0, 2, 3] 
    %1 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded, %cst_5 : tensor<?x4x8x10xf32>, tensor<6x4x3x3xf32>) outs(%broadcasted : tensor<?x6x3x4xf32>) -> tensor<?x6x3x4xf32>
    %2 = tensor.empty() : tensor<6xf32>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_3 : tensor<6xf32>) outs(%2 : tensor<6xf32>) {
    ^bb0(%in: f32, %out: f32):
      %10 = arith.truncf %cst_2 : f64 to f32
      %11 = arith.addf %in, %10 : f32
      linalg.yield %11 : f32
    } -> tensor<6xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%3 : tensor<6xf32>) outs(%2 : tensor<6xf32>) {
    ^bb0(%in: f32, %out: f32):
      %10 = math.rsqrt %in : f32
      linalg.yield %10 : f32
    } -> tensor<6xf32>
    %expanded = tensor.expand_shape %cst_4 [[0, 1, 2]] output_shape [6, 1, 1] : tensor<6xf32> into tensor<6x1x1xf32>
    %expanded_7 = tensor.expand_shape %4 [[0, 1, 2]] output_shape [6, 1, 1] : tensor<6xf32> into tensor<6x1x1xf32>
    %5 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1, %expanded : tensor<?x6x3x4xf32>, tensor<6x1x1xf32>) outs(%0 : tensor<?x6x3x4xf32>) {
    ^bb0(%in: f32, %in_10: f32, %out: f32):
      %10 = arith.subf %in, %in_10 : f32
      linalg.yield %10 : f32
    } -> tensor<?x6x3x4xf32>
    %6 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%5, %expanded_7 : tensor<?x6x3x4xf32>, tensor<6x1x1xf32>) outs(%0 : tensor<?x6x3x4xf32>) {
    ^bb0(%in: f32, %in_10: f32, %out: f32):
      %10 = arith.mulf %in, %in_10 : f32
      linalg.yield %10 : f32
    } -> tensor<?x6x3x4xf32>
    %expanded_8 = tensor.expand_shape %cst_1 [[0, 1, 2]] output_shape [6, 1, 1] : tensor<6xf32> into tensor<6x1x1xf32>
    %7 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%6, %expanded_8 : tensor<?x6x3x4xf32>, tensor<6x1x1xf32>) outs(%0 : tensor<?x6x3x4xf32>) {
    ^bb0(%in: f32, %in_10: f32, %out: f32):
      %10 = arith.mulf %in, %in_10 : f32
      linalg.yield %10 : f32
    } -> tensor<?x6x3x4xf32>
    %expanded_9 = tensor.expand_shape %cst_0 [[0, 1, 2]] output_shape [6, 1, 1] : tensor<6xf32> into tensor<6x1x1xf32>
    %8 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%7, %expanded_9 : tensor<?x6x3x4xf32>, tensor<6x1x1xf32>) outs(%0 : tensor<?x6x3x4xf32>) {
    ^bb0(%in: f32, %in_10: f32, %out: f32):
      %10 = arith.addf %in, %in_10 : f32
      linalg.yield %10 : f32
    } -> tensor<?x6x3x4xf32>
    %9 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%8 : tensor<?x6x3x4xf32>) outs(%0 : tensor<?x6x3x4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %10 = arith.cmpf ugt, %in, %cst : f32
      %11 = arith.select %10, %in, %cst : f32
      linalg.yield %11 : f32
    } -> tensor<?x6x3x4xf32>
    return %9 : tensor<?x6x3x4xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_6_torch.float32_4: "0x04000000A8921F3FDEBC9B3FA135343F8E2E893FA26D943F0D88843F",
      torch_tensor_6_torch.float32_3: "0x04000000B23C943FA2F1853F43DC973F03D0603FE2144D3F795B083F",
      torch_tensor_6_torch.float32_2: "0x0400000062D0A23FA1B34B3F44C3B53F7DEA273F5E82143F4848463F",
      torch_tensor_6_torch.float32_1: "0x04000000E0022D3F7C34BD3F6D91353FDAA3B43FC92C1A3FB535613F",
      torch_tensor_6_4_3_3_torch.float32: "0x040000001EF1C1BDA0F7D5BCCCE9103E56A8E13BAB65F1BD702B64BD7B4E39BDC0B403BDCBA9823C6CD61D3E6B33123CBBC0D2BD56F50B3C3BAAA33DA850A93D96FA1BBEEB50F4BCF6A8FDBD5BA491BDD6F5753D2064F2BDFBC37D3DAFDB103E9619333C967EE3BDD69674BDE611153D2F1A02BEF393A93D6EF11ABE8C0F24BE80D425BEF07C0ABD1686E53D4C8821BE1FDB0D3E888A88BD36F1473D800DF93BB6E419BEF0890D3EE8C9B73D56A4293E1E72AC3DB64DE1BD866F0E3E16C2123CABDDA13D73D808BE605A44BDE39227BE60F284BDC045133D3E0006BE169C593DE63AB73D2034BE3C6661E4BD3C5204BE309D52BDC0D4953D5258283ECE46C43DCBBF99BCAB5A6F3D4B6F27BE42C411BED3449F3D1E56C1BDC836A43D4BF5F0BDEE10A9BD86930CBE231FB23DEB1E8BBC6358033EE03DD33DD0DFBC3D809DAF3BC61053BDF06E14BD2074B53CC333A93D7B22EFBD9C3C0F3EEB7394BC67020FBE5BAEB8BD4702173E4E141C3EC7151EBEE8BDF03DF60FAB3DA00ACA3D6E79103E33F6B7BDD091573D58AF8B3D36B949BDE074643D906944BD8008D33DB6683DBDC67E7EBD56DC2B3D3623723D0BC4A6BDEB62713C9BD0C53DA0D887BC36C24F3D7BA624BD40466F3D8842F7BDBEB6C8BDF041ADBD33D81C3EDBB137BD5695EEB9DE5FA5BDF65F2A3E5FAF263EEBB600BEB65A0ABE385D01BE56B552BAB0032EBD136BDFBD80DA74BD10FA003DF057B2BD5B44173DDB8B1CBDCB65A5BDB693BB3C03550C3EB6C4E6BD0098FD3BD6BE7BBDEE79273E1AEC21BE8C9C23BE202C283E4BF5D7BD16E2023D56AC6BBCFBCE0FBDDB7818BDA6E5D83D8084023CDF2926BE7682C9BDA6B868BDB8C3AB3D68E3DCBDCAEC203EC60C18BD7629F5BC2CBA053E888EAB3DF2BE103E3E71C53DF0164FBD1B77E2BD802B4BBC0A400D3ED01D65BD6A451EBE18EC8B3D9E23263E005842BDE7500DBE0BCE1ABE6B132B3DEBC34EBC765EACBD1BFD093DD69F813D04BC073EA880043E405ECCBCFF7C16BEE6371ABE86591F3E60E3963D2BCA943D16AA13BE3F0A1E3E0EAE213E92161A3ECBF80FBE06CB80BDB8C1EABD8F9D213E03AA92BD58D69BBD36D4B23DF0E59DBD3E1DA8BD00DB6EBC363C83BC17F204BE84470E3ECE9196BDEB26723D6E71143ED823AC3DC04DC13C8336113E6089B73C8EEB9DBD5A73213EEB92213D268426BE765942BD5381E8BD",
      torch_tensor_6_torch.float32: "0x04000000ECA1153EAB7AE1BC22911BBEABA82BBC9B5CD63D6B5B313D"
    }
  }
#-}
