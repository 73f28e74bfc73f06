// RUN: clove-opt %s --split-input-file --clove-pack-constants | FileCheck %s --implicit-check-not='dense<'

// CHECK-LABEL: @fully_connected
// CHECK-DAG:     %[[WEIGHTS:.+]] = arith.constant dense_resource<[[BYTES:.+]]> : tensor<6xi8>
// CHECK-DAG:     %[[VECTORS:.+]] = arith.constant dense_resource<[[WORDS:.+]]> : tensor<18xi32>
// CHECK:         ^bb0(%{{.+}}: index, %[[CHANNEL:.+]]: index):
// CHECK-DAG:     %[[TWO:.+]] = arith.constant 2 : index
// CHECK-DAG:     %[[SIXTEEN:.+]] = arith.constant 16 : index
// CHECK:         ^bb0(%[[TAP:.+]]: index):
// CHECK:         %[[ROW:.+]] = arith.muli %[[TAP]], %[[TWO]]
// CHECK:         %[[AT:.+]] = arith.addi %[[CHANNEL]], %[[ROW]]
// CHECK:         clk.load %[[WEIGHTS]][%[[AT]]]
// CHECK:         clk.load %[[VECTORS]][%[[CHANNEL]]]
// CHECK:         %[[SECOND:.+]] = arith.addi %[[CHANNEL]], %[[SIXTEEN]]
// CHECK:         clk.load %[[VECTORS]][%[[SECOND]]]
// CHECK-DAG:     [[BYTES]]: "0x40000000010402050306"
// CHECK-DAG:     [[WORDS]]: "0x400000000700000008000000{{0+}}090000000A000000"
func.func @fully_connected(%x: tensor<4x3xi32>) -> tensor<4x2xi32> {
  %weights = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi8>
  %bias = arith.constant dense<[7, 8]> : tensor<2xi32>
  %scale = arith.constant dense<[9, 10]> : tensor<2xi32>
  %y = clk.kernel ["linear"] window [4, 2] : tensor<4x2xi32> {
  ^bb0(%i: index, %c: index):
    %sum = clk.reduce addi taps [3] : i32 {
    ^bb0(%t: index):
      %0 = clk.load %x[%i, %t] in [4, 3] : tensor<4x3xi32>
      %1 = clk.load %weights[%c, %t] in [2, 3] : tensor<2x3xi8>
      %2 = arith.extsi %1 : i8 to i32
      %3 = arith.muli %0, %2 : i32
      clk.yield %3 : i32
    }
    %4 = clk.load %bias[%c] in [2] : tensor<2xi32>
    %5 = clk.load %scale[%c] in [2] : tensor<2xi32>
    %6 = arith.addi %sum, %4 : i32
    %7 = arith.muli %6, %5 : i32
    clk.yield %7 : i32
  }
  return %y : tensor<4x2xi32>
}

// -----

// The taps are the filter's last dimension, mirrored, and then its second.
// CHECK-LABEL: @order_of_the_taps
// CHECK:         "0x400000000206040801050307"
func.func @order_of_the_taps(%x: tensor<5x2xi32>) -> tensor<2x4xi32> {
  %filter = arith.constant dense<[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]> : tensor<2x2x2xi8>
  %y = clk.kernel ["convolution"] window [2, 4] : tensor<2x4xi32> {
  ^bb0(%c: index, %i: index):
    %sum = clk.reduce addi taps [2, 2] : i32 {
    ^bb0(%t: index, %input: index):
      %one = arith.constant 1 : index
      %at = arith.addi %i, %t : index
      %mirrored = arith.subi %one, %t : index
      %0 = clk.load %x[%at, %input] in [5, 2] : tensor<5x2xi32>
      %1 = clk.load %filter[%c, %input, %mirrored] in [2, 2, 2] : tensor<2x2x2xi8>
      %2 = arith.extsi %1 : i8 to i32
      %3 = arith.muli %0, %2 : i32
      clk.yield %3 : i32
    }
    clk.yield %sum : i32
  }
  return %y : tensor<2x4xi32>
}

// -----

// CHECK-LABEL: @depthwise_over_rows
// CHECK:         arith.constant dense<
// CHECK-NOT:     dense_resource
func.func @depthwise_over_rows(%x: tensor<2x5xf32>) -> tensor<2x4xf32> {
  %filter = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %y = clk.kernel ["depthwise"] window [2, 4] : tensor<2x4xf32> {
  ^bb0(%c: index, %i: index):
    %sum = clk.reduce addf taps [2] : f32 {
    ^bb0(%t: index):
      %at = arith.addi %i, %t : index
      %0 = clk.load %x[%c, %at] in [2, 5] : tensor<2x5xf32>
      %1 = clk.load %filter[%c, %t] in [2, 2] : tensor<2x2xf32>
      %2 = arith.mulf %0, %1 : f32
      clk.yield %2 : f32
    }
    clk.yield %sum : f32
  }
  return %y : tensor<2x4xf32>
}

// -----

// Windows that overlap would store elements again.
// CHECK-LABEL: @constant_image
// CHECK:         arith.constant dense<
// CHECK-NOT:     dense_resource
func.func @constant_image(%filter: tensor<2xf32>) -> tensor<3xf32> {
  %image = arith.constant dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>
  %y = clk.kernel ["convolution"] window [3] : tensor<3xf32> {
  ^bb0(%i: index):
    %sum = clk.reduce addf taps [2] : f32 {
    ^bb0(%t: index):
      %at = arith.addi %i, %t : index
      %0 = clk.load %image[%at] in [4] : tensor<4xf32>
      %1 = clk.load %filter[%t] in [2] : tensor<2xf32>
      %2 = arith.mulf %0, %1 : f32
      clk.yield %2 : f32
    }
    clk.yield %sum : f32
  }
  return %y : tensor<3xf32>
}
