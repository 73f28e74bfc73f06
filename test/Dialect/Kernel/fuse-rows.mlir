// RUN: clove-opt %s --clove-to-kernels --clove-fuse-kernels --clove-collapse-windows --clove-fuse-rows \
// RUN:   | FileCheck %s --implicit-check-not=clk.kernel --implicit-check-not=clk.reduce_row

!rows = tensor<8x32xf32>
!row = tensor<8x1xf32>

// CHECK-LABEL: @softmax
// CHECK:         clk.kernel {{.+}} window [8, 32]
// CHECK-NEXT:    ^bb0(%{{.+}}: index, %[[J:.+]]: index):
// CHECK:         %[[TOP:.+]] = clk.reduce_row maximumf %[[X:.+]] over %[[J]]
// CHECK:         %[[BELOW:.+]] = arith.subf %{{.+}}, %[[TOP]]
// CHECK:         %[[POWER:.+]] = math.exp %[[BELOW]]
// CHECK:         %[[SUM:.+]] = clk.reduce_row addf %[[POWER]] over %[[J]]
// CHECK:         arith.divf %[[POWER]], %[[SUM]]
func.func @softmax(%x: !rows) -> !rows {
  %top = clove.reduce max %x axes [1] keep_dims : (!rows) -> !row
  %below = clove.sub %x, %top : (!rows, !row) -> !rows
  %powers = clove.exp %below : (!rows) -> !rows
  %sum = clove.reduce sum %powers axes [1] keep_dims : (!rows) -> !row
  %shares = clove.div %powers, %sum : (!rows, !row) -> !rows
  return %shares : !rows
}

// CHECK-LABEL: @read_elsewhere
// CHECK-COUNT-2: clk.kernel
func.func @read_elsewhere(%x: !rows) -> (!rows, !row) {
  %sum = clove.reduce sum %x axes [1] keep_dims : (!rows) -> !row
  %shares = clove.div %x, %sum : (!rows, !row) -> !rows
  return %shares, %sum : !rows, !row
}

// CHECK-LABEL: @other_width
// CHECK-COUNT-2: clk.kernel
func.func @other_width(%x: !rows, %y: tensor<8x33xf32>) -> !rows {
  %sum = clove.reduce sum %y axes [1] keep_dims : (tensor<8x33xf32>) -> !row
  %shares = clove.div %x, %sum : (!rows, !row) -> !rows
  return %shares : !rows
}
