// Indices past 32 bits or past 64, reductions over nothing, and nested remainders.

// DEFINE: %{run} = clove-run %s --all-entries --dynamic-size=0
// RUN: %{run} --host | FileCheck %s
// RUN: %if device %{ env CLOVE_SCHEDULES=cpu %{run} | FileCheck %s %}
// RUN: %if device %{ env CLOVE_SCHEDULES=gpu %{run} | FileCheck %s %}

// CHECK-LABEL: @wrapping_product
// CHECK: = [0, 5, -606, 399]
func.func @wrapping_product() -> tensor<4xi64> {
  %0 = clk.kernel ["a"] window [4] : tensor<4xi64> {
  ^bb0(%i: index):
    %c = arith.constant 6364136223846793005 : index
    %n = arith.constant 1000 : index
    %hash = arith.muli %i, %c : index
    %rest = arith.remsi %hash, %n : index
    %y = arith.index_cast %rest : index to i64
    clk.yield %y : i64
  }
  return %0 : tensor<4xi64>
}

// CHECK-LABEL: @past_32_bits
// CHECK: = [0, 4611686018427387904, -9223372036854775808]
func.func @past_32_bits() -> tensor<3xi64> {
  %0 = clk.kernel ["a"] window [3] : tensor<3xi64> {
  ^bb0(%i: index):
    %c = arith.constant 4611686018427387904 : index
    %product = arith.muli %i, %c : index
    %y = arith.index_cast %product : index to i64
    clk.yield %y : i64
  }
  return %0 : tensor<3xi64>
}

// CHECK-LABEL: @unsigned_cast
// CHECK: = [-2, -1, 0]
func.func @unsigned_cast() -> tensor<3xi64> {
  %0 = clk.kernel ["a"] window [3] : tensor<3xi64> {
  ^bb0(%i: index):
    %c = arith.constant 2 : index
    %shifted = arith.subi %i, %c : index
    %y = arith.index_castui %shifted : index to i64
    clk.yield %y : i64
  }
  return %0 : tensor<3xi64>
}

// CHECK-LABEL: @wide_shift
// CHECK: = [0, 0, 0]
func.func @wide_shift() -> tensor<3xi64> {
  %0 = clk.kernel ["a"] window [3] : tensor<3xi64> {
  ^bb0(%i: index):
    %c = arith.constant 32 : index
    %high = arith.shrui %i, %c : index
    %y = arith.index_cast %high : index to i64
    clk.yield %y : i64
  }
  return %0 : tensor<3xi64>
}

// CHECK-LABEL: @negative_exponent
// CHECK: = [-1, 1, 0, 0]
func.func @negative_exponent() -> tensor<4xi32> {
  %0 = clk.kernel ["a"] window [4] : tensor<4xi32> {
  ^bb0(%i: index):
    %c = arith.constant -1 : i32
    %step = arith.index_cast %i : index to i32
    %base = arith.addi %step, %c : i32
    %odd = arith.addi %base, %step : i32
    %y = math.ipowi %odd, %c : i32
    clk.yield %y : i32
  }
  return %0 : tensor<4xi32>
}

// CHECK-LABEL: @wide_exponent
// CHECK: = [inf, -inf]
func.func @wide_exponent() -> tensor<2xf32> {
  %0 = clk.kernel ["a"] window [2] : tensor<2xf32> {
  ^bb0(%i: index):
    %c = arith.constant 4294967296 : i64
    %base = arith.constant -2.0 : f32
    %step = arith.index_cast %i : index to i64
    %exponent = arith.addi %step, %c : i64
    %y = math.fpowi %base, %exponent : f32, i64
    clk.yield %y : f32
  }
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: @wide_sum_of_nothing
// CHECK: = 0, 0, 0,
func.func @wide_sum_of_nothing(%x: tensor<?x200000xf32>) -> tensor<200000xf32> {
  %0 = clove.reduce sum %x axes [0] : (tensor<?x200000xf32>) -> tensor<200000xf32>
  return %0 : tensor<200000xf32>
}

// CHECK-LABEL: @sliding_over_nothing
// CHECK{LITERAL}: = [[-inf, -inf], [-inf, -inf]]
func.func @sliding_over_nothing(%x: tensor<?x4x2xf32>) -> tensor<2x2xf32> {
  %c0 = arith.constant 0 : index
  %n = tensor.dim %x, %c0 : tensor<?x4x2xf32>
  %0 = clk.kernel ["a"] window [2, 2] : tensor<2x2xf32> {
  ^bb0(%i: index, %j: index):
    %max = clk.reduce maximumf taps [%n, 3] : f32 {
    ^bb0(%plane: index, %tap: index):
      %row = arith.addi %i, %tap : index
      %1 = clk.load %x[%plane, %row, %j] in [%n, 4, 2] : tensor<?x4x2xf32>
      clk.yield %1 : f32
    }
    // Using the column keeps the window's two dimensions apart.
    %column = arith.index_cast %j : index to i32
    %bound = arith.sitofp %column : i32 to f32
    %y = arith.minimumf %max, %bound : f32
    clk.yield %y : f32
  }
  return %0 : tensor<2x2xf32>
}

// The two remainders could be one, which NVIDIA's compiler fails on in vectors.
// CHECK-LABEL: @digits
// CHECK: = [-10, -3, 4, 11, 3, 10, 2, 9]
func.func @digits(
    %numbers: tensor<8xi32> {clove.example = dense<[-10, -3, 4, 11, 18, 25, 32, 39]> : tensor<8xi32>})
    -> tensor<8xi32> {
  %0 = clk.kernel ["a"] window [8] : tensor<8xi32> {
  ^bb0(%i: index):
    %c3 = arith.constant 3 : index
    %c5 = arith.constant 5 : index
    %number = clk.load %numbers[%i] in [8] : tensor<8xi32>
    %x = arith.index_cast %number : i32 to index
    %low = arith.remsi %x, %c3 : index
    %rest = arith.divsi %x, %c3 : index
    %high = arith.remsi %rest, %c5 : index
    %shifted = arith.muli %high, %c3 : index
    %sum = arith.addi %shifted, %low : index
    %y = arith.index_cast %sum : index to i32
    clk.yield %y : i32
  }
  return %0 : tensor<8xi32>
}
