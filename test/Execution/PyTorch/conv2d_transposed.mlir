// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @main(%arg0: tensor<?x4x6x8xf32>) -> tensor<?x3x11x15xf32> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant dense_resource<torch_tensor_4_3_3_3_torch.float32> : tensor<4x3x3x3xf32>
    %cst_1 = arith.constant dense_resource<torch_tensor_3_torch.float32> : tensor<3xf32>
    %c2 = arith.constant 2 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?x4x6x8xf32>
    %0 = tensor.empty() : tensor<3x4x3x3xf32>
    %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<3x4x3x3xf32>) -> tensor<3x4x3x3xf32>
    %2 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%1 : tensor<3x4x3x3xf32>) {
    ^bb0(%out: f32):
      %7 = linalg.index 0 : index
      %8 = linalg.index 1 : index
      %9 = linalg.index 2 : index
      %10 = linalg.index 3 : index
      %11 = arith.subi %c2, %9 : index
      %12 = arith.subi %c2, %10 : index
      %extracted = tensor.extract %cst_0[%8, %7, %11, %12] : tensor<4x3x3x3xf32>
      linalg.yield %extracted : f32
    } -> tensor<3x4x3x3xf32>
    %3 = tensor.empty(%dim) : tensor<?x4x13x17xf32>
    %4 = linalg.fill ins(%cst : f32) outs(%3 : tensor<?x4x13x17xf32>) -> tensor<?x4x13x17xf32>
    %inserted_slice = tensor.insert_slice %arg0 into %4[0, 0, 1, 1] [%dim, 4, 6, 8] [1, 1, 2, 2] : tensor<?x4x6x8xf32> into tensor<?x4x13x17xf32>
    %5 = tensor.empty(%dim) : tensor<?x3x11x15xf32>
    %broadcasted = linalg.broadcast ins(%cst_1 : tensor<3xf32>) outs(%5 : tensor<?x3x11x15xf32>) dimensions = [0, 2, 3] 
    %6 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%inserted_slice, %2 : tensor<?x4x13x17xf32>, tensor<3x4x3x3xf32>) outs(%broadcasted : tensor<?x3x11x15xf32>) -> tensor<?x3x11x15xf32>
    return %6 : tensor<?x3x11x15xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_4_3_3_3_torch.float32: "0x0400000020D83DBED249F93D767114BD8F32AEBD794CFA3D73BA0F3EBC352DBE998E8EBC93D5213EF4A4983D4606263E0D1287BD526CD9BD2176293E2149A43DC52E3D3E48A1A4BD1410FDBDC8CAB8BC5E8E39BE027E9A3D115B113E213B3D3D29C69BBC806AC33DF22DFABD02C8403E46F443BEFDC73CBE55453ABD82F9203E7ADA9D3CEF5D973DEE7310BE88BC8F3D552BB0BCCFFA9D3DAE2D0B3EEB52AB3DA71B86BC773A42BC0732F7BD7A8F8EBD1810003E430C9EBD76C6F43DC9499CBDA59637BDBB35863BE4D734BE7BDEFBBADFE89EBCB2A18DBC61941DBD595D1B3E2F6F113E9C9005BE6A16B73DD1931ABEDAC427BE2CF6703DA65B393B27DEB7BDDD123EBEC09598BD4FA4833D426836BE14723FBE6305C83C21F80DBEEEA52CBE19DB97BD79D3FDBCD91333BE9F9603BEFDBD4E3C94D439BE5C97DDBCEF7EFEBD929D08BE8BE89A3D91AE17BE765815BEFDC4E03D8761133D2279333ED7B352BDDE5FBEBD7CE791BC323E7F3A214B163EDF4B44BED08060BC0359AE3D840BD9BD0A47C8BD5E79BE3D18D43CBE54C93A3D6D9118BE2EE9C33D7B8028BE5A51F23D468D3ABE4AA625BE21DE393BBB491B3ED9C428BE",
      torch_tensor_3_torch.float32: "0x040000001ACFAFBD09152D3E193104BD"
    }
  }
#-}
