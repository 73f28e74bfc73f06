// Rows that are reduced and then mapped, in widths that leave remainders.

// REQUIRES: device
// DEFINE: %{run} = clove-run %s --all-entries --check --print-limit=0 --dynamic-size=37 | FileCheck %s
// RUN: %{run}
// RUN: %if oclgrind %{ env CLOVE_SCHEDULES=gpu %oclgrind %{run} %}
// RUN: %if oclgrind %{ env CLOVE_SCHEDULES=cpu CLOVE_SCHEDULE_OPTIONS=ROWS=2,LANES=4 %oclgrind %{run} %}

// CHECK-LABEL: @softmax
// CHECK: launches: 1
// CHECK: device and host agree
!scores = tensor<?x?xf16>
!score = tensor<?x1xf16>
func.func @softmax(%x: !scores) -> !scores {
  %top = clove.reduce max %x axes [1] keep_dims : (!scores) -> !score
  %below = clove.sub %x, %top : (!scores, !score) -> !scores
  %powers = clove.exp %below : (!scores) -> !scores
  %sum = clove.reduce sum %powers axes [1] keep_dims : (!scores) -> !score
  %shares = clove.div %powers, %sum : (!scores, !score) -> !scores
  return %shares : !scores
}

// CHECK-LABEL: @layer_norm
// CHECK: launches: 1
// CHECK: device and host agree
!tokens = tensor<3x3x100xf32>
!token = tensor<3x3x1xf32>
func.func @layer_norm(%x: !tokens, %skipped: !tokens, %scale: tensor<100xf32>) -> !tokens {
  %sum = clove.add %x, %skipped : (!tokens, !tokens) -> !tokens
  %mean = clove.reduce mean %sum axes [2] keep_dims : (!tokens) -> !token
  %centered = clove.sub %sum, %mean : (!tokens, !token) -> !tokens
  %squares = clove.mul %centered, %centered : (!tokens, !tokens) -> !tokens
  %variance = clove.reduce mean %squares axes [2] keep_dims : (!tokens) -> !token
  %inverse = clove.rsqrt %variance : (!token) -> !token
  %normal = clove.mul %centered, %inverse : (!tokens, !token) -> !tokens
  %scaled = clove.mul %normal, %scale : (!tokens, tensor<100xf32>) -> !tokens
  return %scaled : !tokens
}

// CHECK-LABEL: @one_long_row
// CHECK: launches: 1
// CHECK: device and host agree
!row = tensor<1031xi32>
func.func @one_long_row(%x: !row) -> !row {
  %sum = clove.reduce sum %x axes [0] keep_dims : (!row) -> tensor<1xi32>
  %rest = clove.sub %sum, %x : (tensor<1xi32>, !row) -> !row
  return %rest : !row
}

// Each column reads the sum of a row.
// CHECK-LABEL: @across
// CHECK: launches: 2
// CHECK: device and host agree
!square = tensor<16x16xi32>
func.func @across(%x: !square) -> !square {
  %sums = clove.reduce sum %x axes [1] : (!square) -> tensor<16xi32>
  %rest = clove.sub %sums, %x : (tensor<16xi32>, !square) -> !square
  return %rest : !square
}
