// RUN: clove-opt %s --split-input-file --verify-diagnostics

func.func @window_size(%x: tensor<4xf32>, %v: f32) {
  // expected-error @below {{window has 5 elements, but 'tensor<4xf32>' has 4}}
  %0 = clk.kernel ["a"] window [5] : tensor<4xf32> {
  ^bb0(%i: index):
    clk.yield %v : f32
  }
  return
}

// -----

func.func @negative_window(%x: tensor<4xf32>, %v: f32) {
  // expected-error @below {{window has the negative size -4}}
  %0 = clk.kernel ["a"] window [-4] : tensor<4xf32> {
  ^bb0(%i: index):
    clk.yield %v : f32
  }
  return
}

// -----

func.func @result_sizes(%x: tensor<4xf32>, %v: f32) {
  // expected-error @below {{needs 1 result sizes, but has 0}}
  %0 = clk.kernel ["a"] window [4] : tensor<?xf32> {
  ^bb0(%i: index):
    clk.yield %v : f32
  }
  return
}

// -----

func.func @coordinates(%x: tensor<4xf32>, %v: f32) {
  // expected-error @below {{body needs 2 index arguments}}
  %0 = clk.kernel ["a"] window [2, 2] : tensor<4xf32> {
  ^bb0(%i: index):
    clk.yield %v : f32
  }
  return
}

// -----

func.func @yielded_type(%x: tensor<4xf32>, %v: f32) {
  // expected-error @below {{body must yield 'i8'}}
  %0 = clk.kernel ["a"] window [4] : tensor<4xui8> {
  ^bb0(%i: index):
    clk.yield %v : f32
  }
  return
}

// -----

func.func @control_flow(%x: tensor<4xf32>, %v: f32) {
  %0 = clk.kernel ["a"] window [4] : tensor<4xf32> {
  ^bb0(%i: index):
    // expected-error @below {{is not straight-line scalar code}}
    %1 = tensor.empty() : tensor<4xf32>
    clk.yield %v : f32
  }
  return
}

// -----

func.func @two_reductions(%x: tensor<4xf32>, %v: f32) {
  // expected-error @below {{has more than one reduction}}
  %0 = clk.kernel ["a"] window [4] : tensor<4xf32> {
  ^bb0(%i: index):
    %1 = clk.reduce addf taps [2] : f32 {
    ^bb0(%t: index):
      clk.yield %v : f32
    }
    %2 = clk.reduce addf taps [2] : f32 {
    ^bb0(%t: index):
      clk.yield %v : f32
    }
    clk.yield %v : f32
  }
  return
}

// -----

func.func @reduction_kind(%x: tensor<4xf32>, %v: f32) {
  %0 = clk.kernel ["a"] window [4] : tensor<4xf32> {
  ^bb0(%i: index):
    // expected-error @below {{cannot combine 'f32' with 'addi'}}
    %1 = clk.reduce addi taps [2] : f32 {
    ^bb0(%t: index):
      clk.yield %v : f32
    }
    clk.yield %v : f32
  }
  return
}

// -----

func.func @varying_taps(%x: tensor<4xf32>, %v: f32) {
  %0 = clk.kernel ["a"] window [4] : tensor<4xf32> {
  ^bb0(%i: index):
    // expected-error @below {{taps must be defined above the kernel}}
    %1 = clk.reduce addf taps [%i] : f32 {
    ^bb0(%t: index):
      clk.yield %v : f32
    }
    clk.yield %v : f32
  }
  return
}

// -----

func.func @load_indices(%x: tensor<4xf32>, %v: f32) {
  %0 = clk.kernel ["a"] window [4] : tensor<4xf32> {
  ^bb0(%i: index):
    // expected-error @below {{needs 2 indices, but has 1}}
    %1 = clk.load %x[%i] in [2, 2] : tensor<4xf32>
    clk.yield %v : f32
  }
  return
}

// -----

func.func @load_view(%x: tensor<4xf32>, %v: f32) {
  %0 = clk.kernel ["a"] window [4] : tensor<4xf32> {
  ^bb0(%i: index):
    // expected-error @below {{view has 3 elements, but 'tensor<4xf32>' has 4}}
    %1 = clk.load %x[%i] in [3] : tensor<4xf32>
    clk.yield %v : f32
  }
  return
}

// -----

func.func @mask_alone(%x: tensor<4xf32>, %v: f32, %m: i1) {
  %0 = clk.kernel ["a"] window [4] : tensor<4xf32> {
  ^bb0(%i: index):
    // expected-error @below {{needs both a mask and a fallback, or neither}}
    %1 = "clk.load"(%x, %i, %m) <{operandSegmentSizes = array<i32: 1, 1, 0, 1, 0>, static_view = array<i64: 4>}> : (tensor<4xf32>, index, i1) -> f32
    clk.yield %v : f32
  }
  return
}

// -----

func.func @load_outside(%x: tensor<4xf32>, %i: index) {
  // expected-error @below {{must be inside a kernel}}
  %0 = clk.load %x[%i] in [4] : tensor<4xf32>
  return
}

// -----

func.func @view_storage(%x: tensor<4xf32>, %i: index) {
  // expected-error @below {{cannot see 'f32' as 'i32'}}
  %0 = clk.view %x : tensor<4xf32> to tensor<4xi32>
  return
}

// -----

func.func @view_size(%x: tensor<4xf32>, %i: index) {
  // expected-error @below {{source has 4 elements, but 'tensor<5xf32>' has 5}}
  %0 = clk.view %x : tensor<4xf32> to tensor<5xf32>
  return
}

// -----

func.func @varying_view(%x: tensor<?xf32>) {
  %0 = clk.kernel ["a"] window [4] : tensor<4xf32> {
  ^bb0(%i: index):
    // expected-error @below {{view must be defined above the kernel}}
    %1 = clk.load %x[%i] in [%i] : tensor<?xf32>
    clk.yield %1 : f32
  }
  return
}

// -----

func.func @rounding_mode(%v: f32) {
  %0 = clk.kernel ["a"] window [] : tensor<f16> {
    // expected-error @below {{can only round to nearest in a kernel}}
    %1 = arith.truncf %v toward_zero : f32 to f16
    clk.yield %1 : f16
  }
  return
}

// -----

func.func @reduces_columns(%v: f32) {
  %0 = clk.kernel ["a"] window [2, 3] : tensor<6xf32> {
  ^bb0(%i: index, %j: index):
    // expected-error @below {{must run over the window's last coordinate}}
    %1 = clk.reduce_row addf %v over %i : f32
    clk.yield %1 : f32
  }
  return
}

// -----

func.func @reduces_rows_on_the_host(%v: f32) {
  // expected-error @below {{can only reduce rows on the device}}
  %0 = clk.kernel host ["a"] window [3] : tensor<3xf32> {
  ^bb0(%i: index):
    %1 = clk.reduce_row addf %v over %i : f32
    clk.yield %1 : f32
  }
  return
}
