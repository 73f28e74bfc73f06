// The model behind the runtime's tests. It is compiled without fusion, so each
// op is a launch.

func.func @negate(%x: tensor<?xf32>) -> tensor<?xf32> {
  %0 = clove.neg %x : (tensor<?xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

func.func @add(%a: tensor<?xf32>, %b: tensor<?xf32>) -> tensor<?xf32> {
  %0 = clove.add %a, %b : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// 32 times x, through four temporaries of which two are live at a time.
func.func @chain(%x: tensor<?xf32>) -> tensor<?xf32> {
  %0 = clove.add %x, %x : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  %1 = clove.add %0, %0 : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  %2 = clove.add %1, %1 : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  %3 = clove.add %2, %2 : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  %4 = clove.add %3, %3 : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  return %4 : tensor<?xf32>
}

// Each row of -x, with a zero before it, doubled.
func.func @pad(%x: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %0 = clove.neg %x : (tensor<?x?xf32>) -> tensor<?x?xf32>
  %1 = clove.pad %0 low [0, 1] high [0, 0] : (tensor<?x?xf32>) -> tensor<?x?xf32>
  %2 = clove.add %1, %1 : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
  return %2 : tensor<?x?xf32>
}

// x + [0, -1, -2, -3], where two kernels make the second term from a constant.
func.func @shift(%x: tensor<?x4xf32>) -> tensor<?x4xf32> {
  %c = arith.constant dense<[-1.0, -2.0]> : tensor<2xf32>
  %0 = clove.pad %c low [0] high [1] value -3.0 : (tensor<2xf32>) -> tensor<3xf32>
  %1 = clove.pad %0 low [1] high [0] : (tensor<3xf32>) -> tensor<4xf32>
  %2 = clove.add %x, %1 : (tensor<?x4xf32>, tensor<4xf32>) -> tensor<?x4xf32>
  return %2 : tensor<?x4xf32>
}

func.func @echo(%x: tensor<?xf32>)
    -> (tensor<?xf32>, tensor<?xf32>, tensor<?xf32>, tensor<2xi32>) {
  %c = arith.constant dense<[5, 6]> : tensor<2xi32>
  %0 = clove.neg %x : (tensor<?xf32>) -> tensor<?xf32>
  return %x, %0, %0, %c : tensor<?xf32>, tensor<?xf32>, tensor<?xf32>, tensor<2xi32>
}

func.func @embed(%ids: tensor<?xi32>, %table: tensor<?xf32>) -> tensor<?xf32> {
  %0 = clove.embedding_lookup %ids, %table
      : (tensor<?xi32>, tensor<?xf32>) -> tensor<?xf32> loc("embed.mlir":7:3)
  return %0 : tensor<?xf32>
}

func.func @find(%lookups: tensor<?xi32>, %keys: tensor<?xi32>, %values: tensor<?xf32>)
    -> tensor<?xf32> {
  %rows, %hits = clove.hashtable_lookup %lookups, %keys, %values
      : (tensor<?xi32>, tensor<?xi32>, tensor<?xf32>) -> (tensor<?xf32>, tensor<?xui8>)
  return %rows : tensor<?xf32>
}

// A GPU runs these two through local memory.
func.func @transpose(%x: tensor<96x128xf32>) -> tensor<128x96xf32> {
  %0 = clove.transpose %x perm [1, 0] : (tensor<96x128xf32>) -> tensor<128x96xf32>
  return %0 : tensor<128x96xf32>
}

func.func @mean(%x: tensor<1x64x64x1xf32>) -> tensor<1x1x1x1xf32> {
  %0 = clove.pool2d avg %x window [64, 64] : (tensor<1x64x64x1xf32>) -> tensor<1x1x1x1xf32>
  return %0 : tensor<1x1x1x1xf32>
}

func.func @outer(%a: tensor<?x1xi8>, %b: tensor<1x?xi8>) -> tensor<?x?xi8> {
  %0 = clove.add %a, %b : (tensor<?x1xi8>, tensor<1x?xi8>) -> tensor<?x?xi8>
  return %0 : tensor<?x?xi8>
}

func.func @narrow(%x: tensor<4xi64>) -> tensor<4xi32> {
  %0 = clove.cast %x : (tensor<4xi64>) -> tensor<4xi32> loc("narrow.mlir":2:5)
  return %0 : tensor<4xi32>
}
