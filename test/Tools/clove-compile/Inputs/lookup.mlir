func.func @main(%ids: tensor<?xi32>) -> tensor<?xi16> {
  %table = arith.constant dense<[10, 20, 30]> : tensor<3xi16>
  %rows = clove.embedding_lookup %ids, %table
      : (tensor<?xi32>, tensor<3xi16>) -> tensor<?xi16>
  return %rows : tensor<?xi16>
}
