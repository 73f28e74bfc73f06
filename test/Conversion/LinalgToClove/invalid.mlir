// RUN: clove-opt %s --linalg-to-clove --split-input-file --verify-diagnostics

func.func @scatter(%x: tensor<3x3xf32>, %init: tensor<3x3xf32>) -> tensor<3x3xf32> {
  // expected-error @below {{must write each element of a result through loops of its own}}
  %y = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, i)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%x : tensor<3x3xf32>) outs(%init : tensor<3x3xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  } -> tensor<3x3xf32>
  return %y : tensor<3x3xf32>
}

// -----

func.func @long_recurrence(%x: tensor<?xf32>, %init: tensor<f32>) -> tensor<f32> {
  // expected-error @below {{needs a static number of at most 256 reduction steps}}
  %y = linalg.reduce ins(%x : tensor<?xf32>) outs(%init : tensor<f32>) dimensions = [0]
      (%in: f32, %out: f32) {
    %0 = arith.subf %in, %out : f32
    linalg.yield %0 : f32
  }
  return %y : tensor<f32>
}

// -----

func.func @loop_in_body(%x: tensor<4xi32>) -> tensor<4xi32> {
  %one = arith.constant 1 : i32
  %y = linalg.map ins(%x : tensor<4xi32>) outs(%x : tensor<4xi32>) (%in: i32, %out: i32) {
    // expected-error @below {{'scf.for' op is not supported in the body of a linalg op}}
    %0 = scf.for %i = %one to %in step %one iter_args(%product = %one) -> i32 : i32 {
      %1 = arith.muli %product, %i : i32
      scf.yield %1 : i32
    }
    linalg.yield %0 : i32
  }
  return %y : tensor<4xi32>
}

// -----

func.func @buffers(%x: memref<4xf32>, %y: memref<4xf32>) {
  // expected-error @below {{must work on tensors, not on buffers}}
  linalg.copy ins(%x : memref<4xf32>) outs(%y : memref<4xf32>)
  return
}

// -----

func.func @complex(%x: tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>> {
  // expected-error @below {{has an operand of unsupported type}}
  %y = linalg.add ins(%x, %x : tensor<4xcomplex<f32>>, tensor<4xcomplex<f32>>)
      outs(%x : tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>>
  return %y : tensor<4xcomplex<f32>>
}

// -----

func.func @bfloat(%x: tensor<4xbf16>) -> tensor<4xbf16> {
  // expected-error @below {{elements of type bf16 are not supported}}
  %y = linalg.exp ins(%x : tensor<4xbf16>) outs(%x : tensor<4xbf16>) -> tensor<4xbf16>
  return %y : tensor<4xbf16>
}

// -----

func.func @pack(%x: tensor<4xf32>, %init: tensor<2x2xf32>) -> tensor<2x2xf32> {
  // expected-error @below {{has no indexing maps, so Clove has no kernel for it}}
  %y = linalg.pack %x inner_dims_pos = [0] inner_tiles = [2] into %init
      : tensor<4xf32> -> tensor<2x2xf32>
  return %y : tensor<2x2xf32>
}
