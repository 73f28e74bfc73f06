// RUN: clove-opt %s --clove-kernels-to-runtime --split-input-file | FileCheck %s

// A view is free, and equal kernels share their hooks.
// CHECK-LABEL: clrt.plan @kernels : (tensor<?x4xf32>) -> (tensor<?xf32>, tensor<?x4xf32>)
// CHECK-NEXT: ^bb0(%[[X:.*]]: !clrt.buffer):
// CHECK-NEXT: %[[N:.*]] = clrt.size argument 0 axis 0
// CHECK: %[[ALL:.*]] = arith.muli %[[N]], %c4
// CHECK: %[[A:.*]] = clrt.allocate [%[[ALL]]] bytes 4
// CHECK-NEXT: clrt.launch @kernel_0(%[[A]], %[[X]])
// CHECK: %[[B:.*]] = clrt.allocate [%[[ALL]]] bytes 4
// CHECK-NEXT: clrt.launch @kernel_1(%[[B]], %[[A]])
// CHECK-NEXT: clrt.result 0 = %[[B]] [%[[ALL]]]
// CHECK-NEXT: clrt.result 1 = %[[B]] [%[[N]], 4]
// CHECK: clrt.hooks @hooks_0 = "
// CHECK-NEXT: clrt.kernel @kernel_0 = @hooks_0 ["a"] at "f.mlir:1:2, called from g.mlir:3:4"
// CHECK-NEXT: clrt.kernel @kernel_1 = @hooks_0 ["b", "c"] at "c.mlir:7:8"
func.func @kernels(%x: tensor<?x4xf32>) -> (tensor<?xf32>, tensor<?x4xf32>) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %n = tensor.dim %x, %c0 : tensor<?x4xf32>
  %all = arith.muli %n, %c4 : index
  %a = clk.kernel ["a"] window [%all] : tensor<?xf32>(%all) {
  ^bb0(%i: index):
    %0 = clk.load %x[%i] in [%all] : tensor<?x4xf32>
    clk.yield %0 : f32
  } loc(callsite("f.mlir":1:2 at "g.mlir":3:4))
  %b = clk.kernel ["b", "c"] window [%all] : tensor<?xf32>(%all) {
  ^bb0(%i: index):
    %0 = clk.load %a[%i] in [%all] : tensor<?xf32>
    clk.yield %0 : f32
  } loc(fused["b.mlir":5:6, "layer"("c.mlir":7:8), "no file"])
  %c = clk.view %b : tensor<?xf32> to tensor<?x4xf32>(%n)
  return %b, %c : tensor<?xf32>, tensor<?x4xf32>
}

// -----

// Equal constants are stored once, under a name that is free.
// CHECK-LABEL: clrt.plan @data_0
// CHECK: %[[KEYS:.*]] = clrt.constant @data_1
// CHECK-NEXT: clrt.constant @data_1
// CHECK-NEXT: %[[ROWS:.*]] = clrt.allocate [5] bytes 4
// CHECK-NEXT: %[[HITS:.*]] = clrt.allocate [5] bytes 1
// CHECK-NEXT: clrt.match_keys host %arg0 in %[[KEYS]] bytes 8 into %[[ROWS]], %[[HITS]] at "lookup"
// CHECK: clrt.data @data_1 = dense<[3, 1]> : tensor<2xi64>
// CHECK-NOT: clrt.data
func.func @data_0(%x: tensor<5xi64>) -> (tensor<5xui8>, tensor<2xi64>) {
  %keys = arith.constant dense<[3, 1]> : tensor<2xi64>
  %same = arith.constant dense<[3, 1]> : tensor<2xi64>
  %rows, %hits = clk.match_keys host %x in %keys
      : (tensor<5xi64>, tensor<2xi64>) -> (tensor<5xi32>, tensor<5xui8>) loc("lookup")
  return %hits, %same : tensor<5xui8>, tensor<2xi64>
}

// -----

// The plan runs on after a failed check, so a division must not trap.
// CHECK-LABEL: clrt.plan @sizes
// CHECK: %[[N:.*]] = clrt.size argument 0 axis 0
// CHECK: %[[FITS:.*]] = arith.cmpi ugt, %{{.*}}, %c2
// CHECK: clrt.require %[[FITS]], <"size {} is too small" at "unknown location">(%[[N]])
// CHECK: %[[ZERO:.*]] = arith.cmpi eq, %[[N]], %c0
// CHECK: %[[SAFE:.*]] = arith.select %[[ZERO]], %c1{{.*}}, %[[N]]
// CHECK: arith.divui %c2, %[[SAFE]]
// CHECK-NEXT: arith.divui %[[N]], %c2
func.func @sizes(%x: tensor<?xf32>) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %n = tensor.dim %x, %c0 : tensor<?xf32>
  %fits = clk.in_bounds %c2, %n
  clk.require %fits, "size {} is too small"(%n) loc(unknown)
  %0 = arith.divui %c2, %n : index
  %1 = arith.divui %n, %c2 : index
  return
}

// CHECK: func.func @no_tensors(%arg0: i32) -> i32 {
// CHECK-NEXT: arith.divsi %arg0, %arg0
func.func @no_tensors(%x: i32) -> i32 {
  %0 = arith.divsi %x, %x : i32
  return %0 : i32
}
