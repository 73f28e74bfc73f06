// Makes a grey camera frame ready for a network: converts it to floats, centres
// it, pads it to an even size, and folds each 2x2 block into the channels.
!pixel = !quant.uniform<u8:f32, 0.5>

func.func @main(
    %frame: tensor<?x3x4x1x!pixel>
        {clove.example = dense<[[[[0], [2], [4], [6]],
                                 [[8], [10], [12], [14]],
                                 [[16], [18], [20], [22]]]]> : tensor<1x3x4x1xui8>},
    %mean: tensor<1xf32> {clove.example = dense<5.5> : tensor<1xf32>})
    -> tensor<?x2x2x4xf32> {
  %real = clove.dequantize %frame
      : (tensor<?x3x4x1x!pixel>) -> tensor<?x3x4x1xf32>
  %centred = clove.sub %real, %mean
      : (tensor<?x3x4x1xf32>, tensor<1xf32>) -> tensor<?x3x4x1xf32>
  %padded = clove.pad %centred low [0, 0, 0, 0] high [0, 1, 0, 0]
      : (tensor<?x3x4x1xf32>) -> tensor<?x4x4x1xf32>
  %folded = clove.space_to_depth %padded block 2
      : (tensor<?x4x4x1xf32>) -> tensor<?x2x2x4xf32>
  return %folded : tensor<?x2x2x4xf32>
}
