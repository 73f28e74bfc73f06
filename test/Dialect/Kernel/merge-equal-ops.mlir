// RUN: clove-opt %s --clove-merge-equal-ops | FileCheck %s

// CHECK: %[[N:.*]] = arith.muli %arg0, %arg0
// CHECK-NEXT: clk.kernel ["a"] window [%[[N]]] : tensor<?xi32>(%[[N]])
// CHECK: %[[I:.*]] = arith.index_cast
// CHECK-NEXT: arith.addi %[[I]], %[[I]]
func.func @sizes_and_bodies(%side: index) -> tensor<?xi32> {
  %n = arith.muli %side, %side : index
  %m = arith.muli %side, %side : index
  %y = clk.kernel ["a"] window [%n] : tensor<?xi32>(%m) {
  ^bb0(%i: index):
    %0 = arith.index_cast %i : index to i32
    %1 = arith.index_cast %i : index to i32
    %2 = arith.addi %0, %1 : i32
    clk.yield %2 : i32
  }
  return %y : tensor<?xi32>
}
