// Centres any number of RGB pixels, and pads each to four channels.
func.func @main(%pixels: tensor<?x3xui8>) -> tensor<?x4xf32> {
  %mean = arith.constant dense<[120.0, 110.0, 100.0]> : tensor<3xf32>
  %real = clove.cast %pixels : (tensor<?x3xui8>) -> tensor<?x3xf32>
  %centred = clove.sub %real, %mean
      : (tensor<?x3xf32>, tensor<3xf32>) -> tensor<?x3xf32>
  %padded = clove.pad %centred low [0, 0] high [0, 1]
      : (tensor<?x3xf32>) -> tensor<?x4xf32>
  return %padded : tensor<?x4xf32>
}
