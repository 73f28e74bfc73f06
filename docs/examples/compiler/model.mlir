// `my.softplus` is no op of Clove's: my-compiler rewrites it first.
func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
  %y = "my.softplus"(%x) : (tensor<4xf32>) -> tensor<4xf32>
  return %y : tensor<4xf32>
}
