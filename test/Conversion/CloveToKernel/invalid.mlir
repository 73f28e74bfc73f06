// RUN: clove-opt %s --clove-to-kernels --split-input-file --verify-diagnostics

// Sizes that types hide are still known here, so these need not wait for a run.

func.func @hidden_odd_height(%x: tensor<1x3x2x1xf32>) -> tensor<1x?x1x4xf32> {
  %0 = tensor.cast %x : tensor<1x3x2x1xf32> to tensor<1x?x2x1xf32>
  // expected-error @below {{block 2 does not divide the size 3 of dimension 1}}
  %1 = clove.space_to_depth %0 block 2 : (tensor<1x?x2x1xf32>) -> tensor<1x?x1x4xf32>
  return %1 : tensor<1x?x1x4xf32>
}

// -----

func.func @slice_past_the_end(%x: tensor<8xf32>) -> tensor<3xf32> {
  %stride = arith.constant 9223372036854775807 : index
  // expected-error @below {{a slice at offset 1 of size 3 and stride 9223372036854775807 does not fit dimension 0 of size 8}}
  %0 = tensor.extract_slice %x[1] [3] [%stride] : tensor<8xf32> to tensor<3xf32>
  return %0 : tensor<3xf32>
}

// -----

func.func @negative_size() -> tensor<?xf32> {
  %size = arith.constant -1 : index
  // expected-error @below {{has the negative size -1}}
  %0 = tensor.empty(%size) : tensor<?xf32>
  return %0 : tensor<?xf32>
}
