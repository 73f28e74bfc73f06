// DEFINE: %{place} = clove-opt %s --clove-to-kernels --clove-place-kernels
// RUN: %{place}=host-ops=neg,hashtable_lookup | FileCheck %s --check-prefix=SOME
// RUN: %{place}=host-ops=tensor.concat | FileCheck %s --check-prefix=UPSTREAM
// RUN: %{place}=host-ops=concat | FileCheck %s --check-prefix=UPSTREAM
// RUN: %{place}=host-ops=all | FileCheck %s --check-prefix=ALL
// RUN: %{place}=host-ops=pad 2>&1 | FileCheck %s --check-prefix=ABSENT
// RUN: not %{place}=host-ops=negate 2>&1 | FileCheck %s --check-prefix=UNKNOWN

// SOME: clk.kernel ["imported"]
// SOME: clk.kernel host ["clove.neg"]
// SOME: clk.kernel ["tensor.concat"]
// SOME: clk.match_keys host
// SOME: clk.kernel host ["clove.hashtable_lookup"]

// UPSTREAM: clk.kernel ["clove.neg"]
// UPSTREAM: clk.kernel host ["tensor.concat"]

// ALL: clk.kernel host ["imported"]
// ALL-NOT: clk.kernel [

// ABSENT: warning: host-ops names the absent op 'pad'; the kernels are for imported, clove.neg, tensor.concat
// ABSENT-NOT: clk.kernel host

// UNKNOWN: error: host-ops names the unknown op 'negate'

func.func @main(%keys: tensor<4xi32>) -> tensor<4xi32> {
  %0 = clk.kernel ["imported"] window [2] : tensor<2xi32> {
  ^bb0(%i: index):
    %value = arith.index_cast %i : index to i32
    clk.yield %value : i32
  }
  %1 = clove.neg %0 : (tensor<2xi32>) -> tensor<2xi32>
  %2 = tensor.concat dim(0) %0, %1 : (tensor<2xi32>, tensor<2xi32>) -> tensor<4xi32>
  %3:2 = clove.hashtable_lookup %2, %keys, %2
      : (tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> (tensor<4xi32>, tensor<4xui8>)
  return %3#0 : tensor<4xi32>
}
