// RUN: clove-opt %s --clove-pipeline | FileCheck %s --check-prefixes=CHECK,FUSED
// RUN: clove-opt %s --clove-pipeline=fuse=false | FileCheck %s --check-prefixes=CHECK,APART
// RUN: clove-opt %s --clove-pipeline='host-ops=neg model-symbol=net' | FileCheck %s --check-prefix=MIXED

// CHECK: func.func @no_tensors(%arg0: f32) -> f32 {
// CHECK-NEXT: math.exp %arg0
func.func @no_tensors(%x: f32) -> f32 {
  %0 = math.exp %x : f32
  return %0 : f32
}

func.func private @negate(%x: tensor<8xf32>) -> tensor<8xf32> {
  %0 = clove.neg %x : (tensor<8xf32>) -> tensor<8xf32>
  return %0 : tensor<8xf32>
}

// FUSED: "clove.exp, clove.neg\00"
// FUSED: pipeline.mlir:13:8, called from {{.*}}pipeline.mlir:[[#@LINE+13]]:8
// FUSED: llvm.call @clove_plan_launch
// APART-COUNT-2: llvm.call @clove_plan_launch
// CHECK-NOT: llvm.call @clove_plan_launch
// CHECK: llvm.mlir.global external constant @clove_model()

// MIXED: llvm.func internal @host_0
// MIXED: llvm.fneg
// MIXED-COUNT-2: llvm.call @clove_plan_launch
// MIXED: llvm.mlir.global external constant @net()

func.func @main(%x: tensor<8xf32>) -> tensor<8xf32> {
  %0 = clove.exp %x : (tensor<8xf32>) -> tensor<8xf32>
  %1 = call @negate(%0) : (tensor<8xf32>) -> tensor<8xf32>
  return %1 : tensor<8xf32>
}
