// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
module {
  func.func @main(%arg0: tensor<?x5x12xf32>) -> tensor<?x4x12xf32> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant dense_resource<torch_tensor_4_5_3_torch.float32> : tensor<4x5x3xf32>
    %cst_1 = arith.constant dense_resource<torch_tensor_4_torch.float32> : tensor<4xf32>
    %dim = tensor.dim %arg0, %c0 : tensor<?x5x12xf32>
    %padded = tensor.pad %arg0 low[0, 0, 1] high[0, 0, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index):
      tensor.yield %cst : f32
    } : tensor<?x5x12xf32> to tensor<?x5x14xf32>
    %0 = tensor.empty(%dim) : tensor<?x4x12xf32>
    %broadcasted = linalg.broadcast ins(%cst_1 : tensor<4xf32>) outs(%0 : tensor<?x4x12xf32>) dimensions = [0, 2] 
    %1 = linalg.conv_1d_ncw_fcw {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>} ins(%padded, %cst_0 : tensor<?x5x14xf32>, tensor<4x5x3xf32>) outs(%broadcasted : tensor<?x4x12xf32>) -> tensor<?x4x12xf32>
    return %1 : tensor<?x4x12xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_4_5_3_torch.float32: "0x04000000757DFF3DA721103E8AB725BECBB5973DD85FB9BD58964E3E524D3EBD75DDCD3D8BD93B3DE1FBE03DA6B2B3BD69E9003E35AC38BE3EDC6E3D51E332BE0A6B82BE105354BE83BB503E280C0F3E670F783E1FD0533E0A1E6CBE8C6E34BE0FE32ABD03B52BBE6D98373E9BE247BEC0FF00BE2D6E7FBE061C16BEA075593E037A583EAF433D3EA8254C3ED8186B3E656787BD56ABE83DE28E6B3E21EFAE3DB127843EDA21093E725C243EA412B9BD87BAFD3DDD0BF33CAE917CBDDD0A15BE565B14BE88724BBE307F313E95F73B3E8EBBF0BC870019BE555A4C3EFE13293E8F3A9D3C3BA9F9BD05FE723E893ED83DF9B648BE",
      torch_tensor_4_torch.float32: "0x040000006E0C7D3E6FC6483E57BDC0BD98A1143E"
    }
  }
#-}
