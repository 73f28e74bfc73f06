// RUN: clove-opt %s --clove-kernels-to-runtime --split-input-file --verify-diagnostics

// expected-error @+1 {{has the unsupported type 'f32'}}
func.func @f(%x: tensor<2xf32>, %scale: f32) {
  return
}

// -----

// expected-error @+1 {{has the unsupported type 'tensor<*xf32>'}}
func.func @f(%x: tensor<*xf32>) {
  return
}

// -----

// expected-error @+1 {{works on tensors, so it cannot branch}}
func.func @f(%x: tensor<2xf32>) {
  cf.br ^next
^next:
  return
}

// -----

// expected-error @+1 {{has a name that a C string cannot hold}}
func.func @"a\00b"(%x: tensor<2xf32>) {
  return
}

// -----

func.func @f(%x: tensor<2xf32>, %y: tensor<?xf32>) -> tensor<2xf32> {
  // expected-error @+1 {{has the unsupported type 'tensor<2xbf16>'}}
  %0 = arith.constant dense<1.0> : tensor<2xbf16>
  return %x : tensor<2xf32>
}

// -----

func.func @f(%x: tensor<2xf32>, %y: tensor<?xf32>) -> tensor<2xf32> {
  // expected-error @+1 {{has no data for the resource 'elided'}}
  %0 = arith.constant dense_resource<elided> : tensor<2xf32>
  return %x : tensor<2xf32>
}

// -----

func.func @f(%x: tensor<2xf32>, %y: tensor<?xf32>) -> tensor<2xf32> {
  // expected-error @+1 {{'arith.negf' op works on tensors, but has no lowering to kernels}}
  %0 = arith.negf %x : tensor<2xf32>
  return %x : tensor<2xf32>
}

// -----

func.func @f(%x: tensor<2xf32>, %y: tensor<?xf32>) -> tensor<2xf32> {
  // expected-error @+1 {{to @f was not inlined; the callee must have a body and must not be recursive}}
  %0 = call @f(%x, %y) : (tensor<2xf32>, tensor<?xf32>) -> tensor<2xf32>
  return %x : tensor<2xf32>
}

// -----

func.func @f(%x: tensor<2xf32>, %y: tensor<?xf32>) -> tensor<2xf32> {
  %c0 = arith.constant 0 : index
  %n = tensor.dim %y, %c0 : tensor<?xf32>
  // expected-error @+1 {{needs a constant axis below 1}}
  %0 = tensor.dim %x, %n : tensor<2xf32>
  return %x : tensor<2xf32>
}

// -----

func.func @f(%x: tensor<2xf32>, %y: tensor<?xf32>) -> tensor<2xf32> {
  %true = arith.constant true
  // expected-error @+1 {{may have side effects}}
  cf.assert %true, "once"
  return %x : tensor<2xf32>
}

// -----

!t = tensor<f32>
func.func @f(%x0: !t, %x1: !t, %x2: !t, %x3: !t, %x4: !t, %x5: !t, %x6: !t, %x7: !t, %x8: !t, %x9: !t, %x10: !t, %x11: !t, %x12: !t, %x13: !t, %x14: !t, %x15: !t, %x16: !t, %x17: !t, %x18: !t, %x19: !t, %x20: !t, %x21: !t, %x22: !t, %x23: !t, %x24: !t) -> !t {
  // expected-error @+1 {{reads 25 tensors; the limit is 24}}
  %y = clk.kernel host ["a"] window [] : !t {
    %v0 = clk.load %x0[] in [] : !t
    %v1 = clk.load %x1[] in [] : !t
    %v2 = clk.load %x2[] in [] : !t
    %v3 = clk.load %x3[] in [] : !t
    %v4 = clk.load %x4[] in [] : !t
    %v5 = clk.load %x5[] in [] : !t
    %v6 = clk.load %x6[] in [] : !t
    %v7 = clk.load %x7[] in [] : !t
    %v8 = clk.load %x8[] in [] : !t
    %v9 = clk.load %x9[] in [] : !t
    %v10 = clk.load %x10[] in [] : !t
    %v11 = clk.load %x11[] in [] : !t
    %v12 = clk.load %x12[] in [] : !t
    %v13 = clk.load %x13[] in [] : !t
    %v14 = clk.load %x14[] in [] : !t
    %v15 = clk.load %x15[] in [] : !t
    %v16 = clk.load %x16[] in [] : !t
    %v17 = clk.load %x17[] in [] : !t
    %v18 = clk.load %x18[] in [] : !t
    %v19 = clk.load %x19[] in [] : !t
    %v20 = clk.load %x20[] in [] : !t
    %v21 = clk.load %x21[] in [] : !t
    %v22 = clk.load %x22[] in [] : !t
    %v23 = clk.load %x23[] in [] : !t
    %v24 = clk.load %x24[] in [] : !t
    clk.yield %v0 : f32
  }
  return %y : !t
}
