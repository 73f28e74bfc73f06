// Halves, padding, a reduction, a polynomial and a call to libm.
func.func @main(%x: tensor<?x1x3x40xf16>) -> (tensor<?x1x3x40xf32>, tensor<?x1x3x40xf32>) {
  %real = clove.cast %x : (tensor<?x1x3x40xf16>) -> tensor<?x1x3x40xf32>
  %mean = clove.pool2d avg %real window [1, 3] low [0, 1] high [0, 1]
      : (tensor<?x1x3x40xf32>) -> tensor<?x1x3x40xf32>
  %exp = clove.exp %mean : (tensor<?x1x3x40xf32>) -> tensor<?x1x3x40xf32>
  %sin = clove.sin %real : (tensor<?x1x3x40xf32>) -> tensor<?x1x3x40xf32>
  return %exp, %sin : tensor<?x1x3x40xf32>, tensor<?x1x3x40xf32>
}
