// RUN: clove-opt %s | clove-opt | FileCheck %s
// RUN: clove-opt %s --emit-bytecode | clove-opt | FileCheck %s

// CHECK: clrt.data @keys = dense<[4, 2]> : tensor<2xi32>
clrt.data @keys = dense<[4, 2]> : tensor<2xi32>
// CHECK: clrt.hooks @hooks = "text"
clrt.hooks @hooks = "text"
// CHECK: clrt.kernel @plain = @hooks ["a", "b"] at "m:1:2"{{$}}
clrt.kernel @plain = @hooks ["a", "b"] at "m:1:2"
// CHECK: clrt.kernel @checked = @hooks ["a"] at "m:1:2" checks [#clrt.message<"id {}" at "m:3:4">]
clrt.kernel @checked = @hooks ["a"] at "m:1:2" checks [#clrt.message<"id {}" at "m:3:4">]

// CHECK: clrt.plan @main : (tensor<?xi32>) -> tensor<?xui8> {
clrt.plan @main : (tensor<?xi32>) -> tensor<?xui8> {
^bb0(%x: !clrt.buffer):
  %true = arith.constant true
  // CHECK: %[[N:.*]] = clrt.size argument 0 axis 0
  %n = clrt.size argument 0 axis 0
  // CHECK: clrt.require %true, <"size {}" at "m:5:6">(%[[N]])
  clrt.require %true, <"size {}" at "m:5:6">(%n)
  // CHECK: %[[KEYS:.*]] = clrt.constant @keys
  %keys = clrt.constant @keys
  // CHECK: %[[ROWS:.*]] = clrt.allocate [%[[N]], 1] bytes 4
  %rows = clrt.allocate [%n, 1] bytes 4
  %hits = clrt.allocate [%n] bytes 1
  // CHECK: clrt.match_keys host %arg0 in %[[KEYS]] bytes 4 into %[[ROWS]], %[[HITS:.*]] at "m:7:8"
  clrt.match_keys host %x in %keys bytes 4 into %rows, %hits at "m:7:8"
  %y = clrt.allocate [%n] bytes 1
  // CHECK: clrt.launch @plain(%[[Y:.*]], %[[HITS]]) [-1, %[[N]]]
  clrt.launch @plain(%y, %hits) [-1, %n]
  // CHECK: clrt.result 0 = %[[Y]] [%[[N]]]
  clrt.result 0 = %y [%n]
}
