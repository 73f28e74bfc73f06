// Written by test/pytorch.py --save.
// RUN: %match_pytorch %s
#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @main(%arg0: tensor<?xi32>) -> tensor<?x6xf32> {
    %c0 = arith.constant 0 : index
    %c11 = arith.constant 11 : index
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense_resource<torch_tensor_11_6_torch.float32> : tensor<11x6xf32>
    %dim = tensor.dim %arg0, %c0 : tensor<?xi32>
    %0 = tensor.empty(%dim) : tensor<?x6xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<?xi32>) outs(%0 : tensor<?x6xf32>) {
    ^bb0(%in: i32, %out: f32):
      %2 = arith.index_cast %in : i32 to index
      %3 = linalg.index 1 : index
      %4 = arith.cmpi slt, %2, %c11 : index
      cf.assert %4, "index must be smaller than dim size"
      %5 = arith.cmpi sge, %in, %c0_i32 : i32
      cf.assert %5, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst[%2, %3] : tensor<11x6xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x6xf32>
    return %1 : tensor<?x6xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_11_6_torch.float32: "0x04000000D69B56BF25C9693A5F86573F47D1CCBE170D853FD85FB73ECA8558BB1BD108BF31DBF0BF90AE4BBDDCC185BF3DDD74BFB458093D3CC8353F4A84C4BFAE4AD3BEE16AB03E0D16053FAD4027C01326D9BF37B869BE43568F3E0602963D38818E3F190FAD3E59A7E83E0FF4E93EFA885DBFCC03483F12426DBFCC5E533EAEB9AABE555495BD55350BBD9967763F2EC6B23EEFE46BBF812C66BD0D9733BF27B2843FF7FCF53F731ACEBE95C0FD3DA017953F35626C3FE492B13F3E01B03F95DD283F1C094EBFCBCB103F41C0933E24F0C53EB3E34DBEB483F1BD635154BFFC20B4BF833CD03F6368303E9C4C34BF1B23A13E9A2B213E434EC53E07DB123F6D787F3FFD290B3F3264A13D"
    }
  }
#-}
