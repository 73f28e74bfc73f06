// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
module {
  func.func @main(%arg0: tensor<?x4x6x8xf32>) -> tensor<?x6x4x6xf32> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense_resource<torch_tensor_6_2_3_3_torch.float32> : tensor<6x2x3x3xf32>
    %cst_0 = arith.constant dense_resource<torch_tensor_6_torch.float32> : tensor<6xf32>
    %dim = tensor.dim %arg0, %c0 : tensor<?x4x6x8xf32>
    %0 = tensor.empty(%dim) : tensor<?x6x4x6xf32>
    %broadcasted = linalg.broadcast ins(%cst_0 : tensor<6xf32>) outs(%0 : tensor<?x6x4x6xf32>) dimensions = [0, 2, 3] 
    %expanded = tensor.expand_shape %arg0 [[0], [1, 2], [3], [4]] output_shape [%dim, 2, 2, 6, 8] : tensor<?x4x6x8xf32> into tensor<?x2x2x6x8xf32>
    %expanded_1 = tensor.expand_shape %cst [[0, 1], [2], [3], [4]] output_shape [2, 3, 2, 3, 3] : tensor<6x2x3x3xf32> into tensor<2x3x2x3x3xf32>
    %expanded_2 = tensor.expand_shape %broadcasted [[0], [1, 2], [3], [4]] output_shape [%dim, 2, 3, 4, 6] : tensor<?x6x4x6xf32> into tensor<?x2x3x4x6xf32>
    %1 = linalg.conv_2d_ngchw_gfchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%expanded, %expanded_1 : tensor<?x2x2x6x8xf32>, tensor<2x3x2x3x3xf32>) outs(%expanded_2 : tensor<?x2x3x4x6xf32>) -> tensor<?x2x3x4x6xf32>
    %collapsed = tensor.collapse_shape %1 [[0], [1, 2], [3], [4]] : tensor<?x2x3x4x6xf32> into tensor<?x6x4x6xf32>
    return %collapsed : tensor<?x6x4x6xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_6_2_3_3_torch.float32: "0x04000000B3310FBE0ACC70BC9769C1BD94725EBE8DA02FBEC087623E24BA0C3E75A5013E3A22063E37C13FBE5CC7CA3CEFA2603EFAB206BE32B6563EFDC07D3D80CE293E60CACEBDAA8ADE3D3FF655BE1C3475BCE002A13DB8C3903DA4F8493E5A2C6D3E02945B3EF00B223EC0B0293EDA23F9BC554E3BBEB732B3BDBDC4D8BC5E6D02BE62C0F63D7F72A93D68C61B3D2536693DC105543E34D2AF3D46A853BEAC322FBE05C2D43DA691033DEB6AEB3DD70C71BE30BE5EBEFE01143E63621A3E395C5ABE943BB73DC0763CBE7BC8363EED78973D1AA76E3E68FA6DBEC55968BEF32E233EC148563E3BE0133E7676203E344A4BBEF3B22E3EE6E063BE1CAE573D3F191EBEC6BBBFBDDEF22A3D90CBBDBD11C118BD1CC464BE309263BEBAFCBA3D0053CCBD23D712BED978BEBDDF5345BE4AF140BE316C103E7656F53D7A99003D41D803BED099A03D617D2D3C287E2CBE89C04F3DA1C45B3E01676DBE700170BE9C64F73CB1BF353E53DD12BE4587543D02AC293E76D4943D4BEE503D6DCF703E273D1D3E34BF07BEDEE5A63C7F9BF63D5DDB543ED92270BE7FB2023E02268CBD0E586CBE434D563D326603BE6AD0083DA0B31CBE",
      torch_tensor_6_torch.float32: "0x0400000037A135BE28D6A3BC4F28A2BD95290D3EEA79A63C1A653C3E"
    }
  }
#-}
