// RUN: clove-opt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{has the unsupported type 'tensor<2xf64>'}}
clrt.plan @f : (tensor<2xf64>) -> () {
^bb0(%x: !clrt.buffer):
}

// -----

// expected-error @+1 {{body needs 1 buffer arguments}}
clrt.plan @f : (tensor<2xf32>) -> () {
^bb0(%x: index):
}

// -----

// expected-error @+1 {{names result 0 0 times, not once}}
clrt.plan @f : (tensor<2xf32>) -> tensor<2xf32> {
^bb0(%x: !clrt.buffer):
}

// -----

// expected-error @+1 {{has the unsupported type 'tensor<2xui16>'}}
clrt.data @d = dense<1> : tensor<2xui16>

// -----

// expected-error @+1 {{needs 'dense' or 'dense_resource' elements}}
clrt.data @d = sparse<[[0]], [1]> : tensor<2xi8>

// -----

// expected-error @+1 {{repeats one value over 4000000000000 bytes; the limit is 1073741824}}
clrt.data @d = dense<1.0> : tensor<1000000x1000000xf32>

// -----

// expected-error @+1 {{has no data for the resource 'elided'}}
clrt.data @d = dense_resource<elided> : tensor<2xf32>

// -----

// expected-error @+1 {{needs 8 bytes, but the resource 'short' has 4}}
clrt.data @d = dense_resource<short> : tensor<2xf32>
{-# dialect_resources: {builtin: {short: "0x040000000000803F"}} #-}

// -----

// expected-error @+1 {{@missing is neither hooks nor a function}}
clrt.kernel @k = @missing [] at ""

// -----

clrt.plan @f : (tensor<2xf32>) -> () {
^bb0(%x: !clrt.buffer):
  // expected-error @+1 {{the plan has no argument 0 with an axis 1}}
  %n = clrt.size argument 0 axis 1
}

// -----

clrt.plan @f : (tensor<2xf32>) -> () {
^bb0(%x: !clrt.buffer):
  %true = arith.constant true
  // expected-error @+1 {{message needs 1 values, but has 0}}
  clrt.require %true, <"{}" at "">()
}

// -----

clrt.plan @f : (tensor<2xf32>) -> () {
^bb0(%x: !clrt.buffer):
  // expected-error @+1 {{@f is not a 'clrt.data'}}
  %c = clrt.constant @f
}

// -----

clrt.plan @f : (tensor<2xf32>) -> () {
^bb0(%x: !clrt.buffer):
  %y = clrt.allocate [2] bytes 4
  // expected-error @+1 {{@f is not a 'clrt.kernel'}}
  clrt.launch @f(%y) []
}

// -----

clrt.hooks @h = ""
clrt.kernel @k = @h [] at ""
clrt.plan @f : (tensor<2xf32>) -> () {
^bb0(%x: !clrt.buffer):
  // expected-error @+1 {{needs a buffer for the result}}
  clrt.launch @k() []
}

// -----

clrt.hooks @h = ""
clrt.kernel @k = @h [] at ""
clrt.plan @f : (tensor<2xf32>) -> () {
^bb0(%x: !clrt.buffer):
  // expected-error @+1 {{may only write to buffers from 'clrt.allocate'}}
  clrt.launch @k(%x) []
}

// -----

func.func private @host(!llvm.ptr, !llvm.ptr)
clrt.kernel @k = @host [] at ""
clrt.plan @f : (tensor<2xf32>) -> () {
^bb0(%x: !clrt.buffer):
  %y = clrt.allocate [2] bytes 4
  // expected-error @+1 {{passes 3 arguments to a function of 2}}
  clrt.launch @k(%y) [2]
}

// -----

clrt.plan @f : (tensor<2xf32>) -> () {
^bb0(%x: !clrt.buffer):
  %y = clrt.allocate [2] bytes 4
  // expected-error @+1 {{keys take 4 or 8 bytes, not 2}}
  clrt.match_keys %x in %x bytes 2 into %y, %y at ""
}

// -----

clrt.plan @f : (tensor<2xf32>) -> () {
^bb0(%x: !clrt.buffer):
  // expected-error @+1 {{the plan has no result 0}}
  clrt.result 0 = %x [2]
}

// -----

clrt.plan @f : (tensor<2xf32>) -> tensor<2xf32> {
^bb0(%x: !clrt.buffer):
  // expected-error @+1 {{expected 1 shape values, got 2}}
  clrt.result 0 = %x [1, 2]
}
