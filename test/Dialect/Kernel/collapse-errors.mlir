// RUN: clove-opt %s --clove-to-kernels --clove-collapse-windows=dimension=1 --split-input-file --verify-diagnostics | FileCheck %s

// CHECK-LABEL: @whole
// CHECK:         window [16]
func.func @whole(%x: tensor<4x8xf32>) -> tensor<2x8xf32> {
  %0 = tensor.extract_slice %x[1, 0] [2, 8] [1, 1] : tensor<4x8xf32> to tensor<2x8xf32>
  return %0 : tensor<2x8xf32>
}

// -----

func.func @late_start(%x: tensor<4x8xf32>) -> tensor<4x6xf32> {
  // expected-error @below {{cannot collapse dimension 1 of the window: it starts at 2, not 0, of dimension 1 of the tensor that is read}}
  %0 = tensor.extract_slice %x[0, 2] [4, 6] [1, 1] : tensor<4x8xf32> to tensor<4x6xf32>
  return %0 : tensor<4x6xf32>
}

// -----

func.func @early_end(%x: tensor<4x8xf32>) -> tensor<4x6xf32> {
  // expected-error @below {{cannot collapse dimension 1 of the window: it covers 6 of the 8 elements in dimension 1 of the tensor that is read}}
  %0 = tensor.extract_slice %x[0, 0] [4, 6] [1, 1] : tensor<4x8xf32> to tensor<4x6xf32>
  return %0 : tensor<4x6xf32>
}

// -----

func.func @padded(%x: tensor<4x8xf32>) -> tensor<4x9xf32> {
  // expected-error @below {{cannot collapse dimension 1 of the window: only a part of it lies inside the tensor that is read}}
  %0 = clove.pad %x low [0, 0] high [0, 1] : (tensor<4x8xf32>) -> tensor<4x9xf32>
  return %0 : tensor<4x9xf32>
}

// -----

func.func @mirrored(%x: tensor<4x8xf32>) -> tensor<4x9xf32> {
  // expected-error @below {{cannot collapse dimension 1 of the window: a coordinate is needed on its own}}
  %0 = clove.pad %x low [0, 0] high [0, 1] mode reflect : (tensor<4x8xf32>) -> tensor<4x9xf32>
  return %0 : tensor<4x9xf32>
}

// -----

func.func @transposed(%x: tensor<4x8xf32>) -> tensor<8x4xf32> {
  // expected-error @below {{cannot collapse dimension 1 of the window: the two are not contiguous in the tensor that is read}}
  %0 = clove.transpose %x perm [1, 0] : (tensor<4x8xf32>) -> tensor<8x4xf32>
  return %0 : tensor<8x4xf32>
}

// -----

func.func @too_few(%x: tensor<4xf32>) -> tensor<4xf32> {
  // expected-error @below {{cannot collapse dimension 1 of the window: the window has only 1 dimensions}}
  %0 = clove.neg %x : (tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}
