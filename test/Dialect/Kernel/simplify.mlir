// RUN: clove-opt %s --clove-simplify-kernels | FileCheck %s

// CHECK-LABEL: @splits_a_divided_dimension
// CHECK:         window [4, 3]
// CHECK-NEXT:    ^bb0(%{{.+}}: index, %[[C:.+]]: index)
// CHECK-NEXT:    clk.load %{{.+}}[%[[C]]] in [3]
func.func @splits_a_divided_dimension(%bias: tensor<3xf32>) -> tensor<12xf32> {
  %c3 = arith.constant 3 : index
  %0 = clk.kernel ["a"] window [12] : tensor<12xf32> {
  ^bb0(%i: index):
    %c = arith.remui %i, %c3 : index
    %1 = clk.load %bias[%c] in [3] : tensor<3xf32>
    clk.yield %1 : f32
  }
  return %0 : tensor<12xf32>
}

// CHECK-LABEL: @splits_by_a_dynamic_size
// CHECK-SAME:    %[[N:[^:]+]]: index
// CHECK:         window [4, %[[N]]]
// CHECK-NOT:     arith.remui
func.func @splits_by_a_dynamic_size(%n: index, %bias: tensor<?xf32>) -> tensor<?xf32> {
  %c4 = arith.constant 4 : index
  %size = arith.muli %n, %c4 : index
  %0 = clk.kernel ["a"] window [%size] : tensor<?xf32>(%size) {
  ^bb0(%i: index):
    %c = arith.remui %i, %n : index
    %1 = clk.load %bias[%c] in [%n] : tensor<?xf32>
    clk.yield %1 : f32
  }
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: @keeps_a_division_that_may_be_negative
// CHECK:         window [12]
// CHECK:         arith.divsi
func.func @keeps_a_division_that_may_be_negative() -> tensor<12xi32> {
  %c3 = arith.constant 3 : index
  %0 = clk.kernel ["a"] window [12] : tensor<12xi32> {
  ^bb0(%i: index):
    %shifted = arith.subi %i, %c3 : index
    %quotient = arith.divsi %shifted, %c3 : index
    %1 = arith.index_cast %quotient : index to i32
    clk.yield %1 : i32
  }
  return %0 : tensor<12xi32>
}

// The first guard always holds; the second fails at the last point.
// CHECK-LABEL: @drops_only_guards_that_hold
// CHECK:         clk.load %{{.+}}[%{{[a-z0-9]+}}] in [8] : tensor<8xf32>
// CHECK:         clk.load %{{.+}} in [8] if
func.func @drops_only_guards_that_hold(%x: tensor<8xf32>) -> tensor<6xf32> {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c8 = arith.constant 8 : index
  %zero = arith.constant 0.0 : f32
  %0 = clk.kernel ["a"] window [6] : tensor<6xf32> {
  ^bb0(%i: index):
    %near = arith.addi %i, %c2 : index
    %far = arith.addi %i, %c3 : index
    %near_inside = clk.in_bounds %near, %c8
    %far_inside = clk.in_bounds %far, %c8
    %a = clk.load %x[%near] in [8] if %near_inside else %zero : tensor<8xf32>
    %b = clk.load %x[%far] in [8] if %far_inside else %zero : tensor<8xf32>
    %1 = arith.addf %a, %b : f32
    clk.yield %1 : f32
  }
  return %0 : tensor<6xf32>
}

// The second select keeps NaN, which `minnumf` would not.
// CHECK-LABEL: @clamp
// CHECK:         arith.maxnumf
// CHECK:         arith.cmpf ogt
func.func @clamp(%x: f32) -> tensor<f32> {
  %bound = arith.constant 6.0 : f32
  %0 = clk.kernel ["a"] window [] : tensor<f32> {
    %below = arith.cmpf ult, %x, %bound : f32
    %1 = arith.select %below, %bound, %x : f32
    %above = arith.cmpf ogt, %1, %bound : f32
    %2 = arith.select %above, %bound, %1 : f32
    clk.yield %2 : f32
  }
  return %0 : tensor<f32>
}
