// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d1, 0, 0)>
#map3 = affine_map<(d0, d1, d2, d3) -> ()>
module {
  func.func @main(%arg0: tensor<?x4x6x8xf32>) -> tensor<?x4x6x8xf32> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant dense<6.000000e+00> : tensor<f32>
    %cst_1 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_2 = arith.constant dense_resource<torch_tensor_4_torch.float32_4> : tensor<4xf32>
    %cst_3 = arith.constant dense_resource<torch_tensor_4_torch.float32_3> : tensor<4xf32>
    %cst_4 = arith.constant 1.000000e-05 : f64
    %cst_5 = arith.constant dense_resource<torch_tensor_4_torch.float32_2> : tensor<4xf32>
    %cst_6 = arith.constant dense_resource<torch_tensor_4_torch.float32_1> : tensor<4xf32>
    %cst_7 = arith.constant dense_resource<torch_tensor_4_1_3_3_torch.float32> : tensor<4x1x3x3xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_4_torch.float32> : tensor<4xf32>
    %dim = tensor.dim %arg0, %c0 : tensor<?x4x6x8xf32>
    %padded = tensor.pad %arg0 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<?x4x6x8xf32> to tensor<?x4x8x10xf32>
    %0 = tensor.empty(%dim) : tensor<?x4x6x8xf32>
    %broadcasted = linalg.broadcast ins(%cst_8 : tensor<4xf32>) outs(%0 : tensor<?x4x6x8xf32>) dimensions = [0, 2, 3] 
    %collapsed = tensor.collapse_shape %cst_7 [[0, 1], [2], [3]] : tensor<4x1x3x3xf32> into tensor<4x3x3xf32>
    %1 = linalg.depthwise_conv_2d_nchw_chw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded, %collapsed : tensor<?x4x8x10xf32>, tensor<4x3x3xf32>) outs(%broadcasted : tensor<?x4x6x8xf32>) -> tensor<?x4x6x8xf32>
    %2 = tensor.empty() : tensor<4xf32>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_5 : tensor<4xf32>) outs(%2 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %11 = arith.truncf %cst_4 : f64 to f32
      %12 = arith.addf %in, %11 : f32
      linalg.yield %12 : f32
    } -> tensor<4xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%3 : tensor<4xf32>) outs(%2 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %11 = math.rsqrt %in : f32
      linalg.yield %11 : f32
    } -> tensor<4xf32>
    %expanded = tensor.expand_shape %cst_6 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %expanded_9 = tensor.expand_shape %4 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %5 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1, %expanded : tensor<?x4x6x8xf32>, tensor<4x1x1xf32>) outs(%0 : tensor<?x4x6x8xf32>) {
    ^bb0(%in: f32, %in_12: f32, %out: f32):
      %11 = arith.subf %in, %in_12 : f32
      linalg.yield %11 : f32
    } -> tensor<?x4x6x8xf32>
    %6 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%5, %expanded_9 : tensor<?x4x6x8xf32>, tensor<4x1x1xf32>) outs(%0 : tensor<?x4x6x8xf32>) {
    ^bb0(%in: f32, %in_12: f32, %out: f32):
      %11 = arith.mulf %in, %in_12 : f32
      linalg.yield %11 : f32
    } -> tensor<?x4x6x8xf32>
    %expanded_10 = tensor.expand_shape %cst_3 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %7 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%6, %expanded_10 : tensor<?x4x6x8xf32>, tensor<4x1x1xf32>) outs(%0 : tensor<?x4x6x8xf32>) {
    ^bb0(%in: f32, %in_12: f32, %out: f32):
      %11 = arith.mulf %in, %in_12 : f32
      linalg.yield %11 : f32
    } -> tensor<?x4x6x8xf32>
    %expanded_11 = tensor.expand_shape %cst_2 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %8 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%7, %expanded_11 : tensor<?x4x6x8xf32>, tensor<4x1x1xf32>) outs(%0 : tensor<?x4x6x8xf32>) {
    ^bb0(%in: f32, %in_12: f32, %out: f32):
      %11 = arith.addf %in, %in_12 : f32
      linalg.yield %11 : f32
    } -> tensor<?x4x6x8xf32>
    %9 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%8, %cst_1 : tensor<?x4x6x8xf32>, tensor<f32>) outs(%0 : tensor<?x4x6x8xf32>) {
    ^bb0(%in: f32, %in_12: f32, %out: f32):
      %11 = arith.cmpf ogt, %in, %in_12 : f32
      %12 = arith.select %11, %in, %in_12 : f32
      linalg.yield %12 : f32
    } -> tensor<?x4x6x8xf32>
    %10 = linalg.generic {indexing_maps = [#map3, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_0, %9 : tensor<f32>, tensor<?x4x6x8xf32>) outs(%0 : tensor<?x4x6x8xf32>) {
    ^bb0(%in: f32, %in_12: f32, %out: f32):
      %11 = arith.cmpf olt, %in, %in_12 : f32
      %12 = arith.select %11, %in, %in_12 : f32
      linalg.yield %12 : f32
    } -> tensor<?x4x6x8xf32>
    return %10 : tensor<?x4x6x8xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_4_torch.float32_4: "0x04000000213A1E3F9768613F8C87153FC247A73F",
      torch_tensor_4_torch.float32_3: "0x04000000E1E0753F8C5E573F0F87793F3BA68B3F",
      torch_tensor_4_torch.float32_2: "0x04000000BEBF9E3F838A893F3351AC3FD3B79A3F",
      torch_tensor_4_torch.float32_1: "0x04000000267C2E3F8077BA3F0A015F3F06AC363F",
      torch_tensor_4_1_3_3_torch.float32: "0x0400000016DE7F3DEB84DBBD5032673EAB37953C8021803DA08FDBBD00CC9C3A2B4283BD6B27E8BC731985BEAB5806BB30A98DBED6DC92BD86D1453EA3586DBE8B1366BEF0B0A6BD6624BBBD4022673DABAA623DC6162D3E4E236BBED6B4C0BC9EE73E3E2F9F933E9630C7BC9B8045BEBB3DC43DB061423E7B3F55BED01246BE66DE163EAB53BFBCC731A1BEC6CE44BE006C0A3E",
      torch_tensor_4_torch.float32: "0x04000000408BE7BD23996B3E37EB863E6B9D463D"
    }
  }
#-}
