// RUN: clove-opt %s --clove-limit-inlining=max-ops=4 --verify-diagnostics
// RUN: clove-opt %s --clove-limit-inlining=max-ops=5 | FileCheck %s

func.func private @square(%x: f32) -> f32 {
  %0 = arith.mulf %x, %x : f32
  return %0 : f32
}

// CHECK: func.func @main
// expected-error @below {{with its calls inlined, this function has 5 ops; the limit is 4}}
func.func @main(%x: f32) -> f32 {
  %0 = call @square(%x) : (f32) -> f32
  %1 = call @square(%0) : (f32) -> f32
  return %1 : f32
}
