// RUN: clove-opt %s | clove-opt | FileCheck %s
// RUN: clove-opt %s --emit-bytecode | clove-opt | FileCheck %s

// CHECK-LABEL: @padded_sum
func.func @padded_sum(%x: tensor<?xui8>, %n: index) -> tensor<?xi16> {
  // CHECK: clk.kernel host ["sum"] window [%[[N:.+]]] : tensor<?xi16>(%[[N]])
  %0 = clk.kernel host ["sum"] window [%n] : tensor<?xi16>(%n) {
  ^bb0(%i: index):
    // CHECK: clk.reduce addi no_wrap taps [3] : i16
    %sum = clk.reduce addi no_wrap taps [3] : i16 {
    ^bb0(%t: index):
      %zero = arith.constant 0 : i8
      %at = arith.addi %i, %t : index
      // CHECK: %[[INSIDE:.+]] = clk.in_bounds %[[AT:.+]], %[[N]]
      %inside = clk.in_bounds %at, %n
      // CHECK: clk.load covering %{{.+}}[%[[AT]]] in [%[[N]]] if %[[INSIDE]] else %{{.+}} : tensor<?xui8>
      %1 = clk.load covering %x[%at] in [%n] if %inside else %zero : tensor<?xui8>
      %2 = arith.extui %1 : i8 to i16
      clk.yield %2 : i16
    }
    clk.yield %sum : i16
  }
  return %0 : tensor<?xi16>
}

// CHECK-LABEL: @checks
func.func @checks(%ok: i1, %n: index, %id: i32) -> tensor<i32> {
  // CHECK: clk.require %{{.+}}, "bad size {}"(%{{.+}})
  clk.require %ok, "bad size {}"(%n)
  %0 = clk.kernel ["check"] window [] : tensor<i32> {
    // CHECK: clk.check %{{.+}}, "bad id {}"(%{{.+}} : i32)
    clk.check %ok, "bad id {}"(%id : i32)
    clk.yield %id : i32
  }
  return %0 : tensor<i32>
}

// CHECK-LABEL: @keys
func.func @keys(%lookups: tensor<2x3xi64>, %keys: tensor<5xi64>, %n: index) -> tensor<?xi8> {
  // CHECK: clk.match_keys %{{.+}} in %{{.+}} : (tensor<2x3xi64>, tensor<5xi64>) -> (tensor<2x3xi32>, tensor<2x3xui8>)
  %rows, %hits = clk.match_keys %lookups in %keys
      : (tensor<2x3xi64>, tensor<5xi64>) -> (tensor<2x3xi32>, tensor<2x3xui8>)
  // CHECK: clk.view %{{.+}} : tensor<2x3xui8> to tensor<?xi8>(%{{.+}})
  %0 = clk.view %hits : tensor<2x3xui8> to tensor<?xi8>(%n)
  return %0 : tensor<?xi8>
}
