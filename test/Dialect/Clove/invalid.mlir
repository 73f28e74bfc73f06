// RUN: clove-opt %s --split-input-file --verify-diagnostics

func.func @elements_of_another_type(%a: tensor<4xf64>) {
  // expected-error @below {{operand #0 must be ranked tensor of f32, f16}}
  %0 = clove.exp %a : (tensor<4xf64>) -> tensor<4xf64>
  return
}

// -----

func.func @unranked(%a: tensor<*xf32>) {
  // expected-error @below {{operand #0 must be ranked tensor}}
  %0 = clove.neg %a : (tensor<*xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @exp_of_integers(%a: tensor<4xi32>) {
  // expected-error @below {{but got 'tensor<4xi32>'}}
  %0 = clove.exp %a : (tensor<4xi32>) -> tensor<4xi32>
  return
}

// -----

func.func @zero_point_out_of_range(%a: tensor<4xf32>) {
  // expected-error @below {{with a zero point in range}}
  %0 = clove.quantize %a : (tensor<4xf32>) -> tensor<4x!quant.uniform<i8:f32, 1.0:200>>
  return
}

// -----

func.func @per_axis_activations(%a: tensor<2xf32>) {
  // expected-error @below {{per-tensor quantized}}
  %0 = clove.quantize %a : (tensor<2xf32>) -> tensor<2x!quant.uniform<i8:f32:0, {1.0, 2.0}>>
  return
}

// -----

func.func @encoding(%a: tensor<4xf32, "tiled">) {
  // expected-error @below {{cannot use the encoding of}}
  %0 = clove.neg %a : (tensor<4xf32, "tiled">) -> tensor<4xf32>
  return
}

// -----

func.func @rank_limit(%a: tensor<1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1xi8>) {
  // expected-error @below {{rank 33 is past the limit of 32}}
  %0 = clove.neg %a : (tensor<1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1xi8>) -> tensor<1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1xi8>
  return
}

// -----

func.func @element_limit(%a: tensor<0x4294967296x4294967296xi8>) {
  // expected-error @below {{shape 0x4294967296x4294967296 is past the limit of 2^48 elements}}
  %0 = clove.neg %a : (tensor<0x4294967296x4294967296xi8>) -> tensor<?x?x?xi8>
  return
}

// -----

func.func @broadcast_past_the_limit(%a: tensor<4294967296x1xi8>, %b: tensor<4294967296xi8>) {
  // expected-error @below {{shape 4294967296x4294967296 is past the limit}}
  %0 = clove.add %a, %b : (tensor<4294967296x1xi8>, tensor<4294967296xi8>) -> tensor<?x?xi8>
  return
}

// -----

func.func @result_rank(%a: tensor<4xf32>) {
  // expected-error @below {{result has rank 2, but needs 1}}
  %0 = clove.neg %a : (tensor<4xf32>) -> tensor<1x4xf32>
  return
}

// -----

func.func @result_size(%a: tensor<4xf32>) {
  // expected-error @below {{dimension 0 of the result is 4, but its type says 5}}
  %0 = clove.neg %a : (tensor<4xf32>) -> tensor<5xf32>
  return
}

// -----

func.func @broadcast(%a: tensor<2x3xf32>, %b: tensor<2xf32>) {
  // expected-error @below {{cannot broadcast sizes 3 and 2 in dimension 1}}
  %0 = clove.add %a, %b : (tensor<2x3xf32>, tensor<2xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @mixed_elements(%a: tensor<f32>, %b: tensor<f16>) {
  // expected-error @below {{needs one element type or only quantized ones, but has 'f16' and 'f32'}}
  %0 = clove.add %a, %b : (tensor<f32>, tensor<f16>) -> tensor<f32>
  return
}

// -----

func.func @nan_bound_on_integers(%a: tensor<i32>) {
  // expected-error @below {{cannot bound 'i32' by nan}}
  %0 = clove.clamp %a min nan : (tensor<i32>) -> tensor<i32>
  return
}

// -----

func.func @move_changes_elements(%a: tensor<4xf32>) {
  // expected-error @below {{only moves data, and cannot turn 'f32' into 'f16'}}
  %0 = clove.transpose %a perm [0] : (tensor<4xf32>) -> tensor<4xf16>
  return
}

// -----

func.func @no_block(%a: tensor<1x2x2x1xf32>) {
  // expected-error @below {{needs a 'block' clause}}
  %0 = clove.space_to_depth %a : (tensor<1x2x2x1xf32>) -> tensor<1x1x1x4xf32>
  return
}

// -----

func.func @zero_block(%a: tensor<1x2x2x1xf32>) {
  // expected-error @below {{the block must be between 1 and 2147483647, but is 0}}
  %0 = clove.space_to_depth %a block 0 : (tensor<1x2x2x1xf32>) -> tensor<1x1x1x4xf32>
  return
}

// -----

func.func @shuffle_rank(%a: tensor<2x2x1xf32>) {
  // expected-error @below {{the input must have rank 4, but has 3}}
  %0 = clove.depth_to_space %a block 1 : (tensor<2x2x1xf32>) -> tensor<2x2x1xf32>
  return
}

// -----

func.func @block_does_not_divide(%a: tensor<1x2x3x1xf32>) {
  // expected-error @below {{block 2 does not divide the size 3 of dimension 2}}
  %0 = clove.space_to_depth %a block 2 : (tensor<1x2x3x1xf32>) -> tensor<1x1x1x4xf32>
  return
}

// -----

func.func @block_does_not_divide_channels(%a: tensor<1x6x1x1xf32>) {
  // expected-error @below {{the square of block 2 does not divide the 6 channels}}
  %0 = clove.depth_to_space %a block 2 layout nchw : (tensor<1x6x1x1xf32>) -> tensor<1x1x2x2xf32>
  return
}

// -----

func.func @channels_overflow(%a: tensor<1x0x0x8xf32>) {
  // expected-error @below {{shape 8x2147483647x2147483647 is past the limit}}
  %0 = clove.space_to_depth %a block 2147483647 : (tensor<1x0x0x8xf32>) -> tensor<1x0x0x?xf32>
  return
}

// -----

func.func @perm_length(%a: tensor<2x3xf32>) {
  // expected-error @below {{'perm' needs 2 values, but has 1}}
  %0 = clove.transpose %a perm [0] : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @perm_repeats(%a: tensor<2x2xf32>) {
  // expected-error @below {{'perm' is not a permutation: it lacks 0}}
  %0 = clove.transpose %a perm [1, 1] : (tensor<2x2xf32>) -> tensor<2x2xf32>
  return
}

// -----

func.func @pad_length(%a: tensor<2xf32>) {
  // expected-error @below {{'high' needs 1 values, but has 2}}
  %0 = clove.pad %a low [0] high [1, 1] : (tensor<2xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @pad_amount(%a: tensor<2xf32>) {
  // expected-error @below {{padding must be between -2147483647 and 2147483647, but is 9223372036854775807}}
  %0 = clove.pad %a low [9223372036854775807] : (tensor<2xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @crop_too_much(%a: tensor<2xf32>) {
  // expected-error @below {{padding by -2 and -1 crops more than the size 2 of dimension 0}}
  %0 = clove.pad %a low [-2] high [-1] : (tensor<2xf32>) -> tensor<0xf32>
  return
}

// -----

func.func @crop_in_another_mode(%a: tensor<2xf32>) {
  // expected-error @below {{mode edge cannot crop, but pads by -1}}
  %0 = clove.pad %a low [-1] mode edge : (tensor<2xf32>) -> tensor<1xf32>
  return
}

// -----

func.func @reflect_too_wide(%a: tensor<2xf32>) {
  // expected-error @below {{mode reflect cannot pad dimension 0 of size 2 by 2}}
  %0 = clove.pad %a high [2] mode reflect : (tensor<2xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @symmetric_too_wide(%a: tensor<2xf32>) {
  // expected-error @below {{mode symmetric cannot pad dimension 0 of size 2 by 3}}
  %0 = clove.pad %a low [3] mode symmetric : (tensor<2xf32>) -> tensor<5xf32>
  return
}

// -----

func.func @wrap_nothing(%a: tensor<0xf32>) {
  // expected-error @below {{mode wrap cannot pad dimension 0 of size 0 by 1}}
  %0 = clove.pad %a low [1] mode wrap : (tensor<0xf32>) -> tensor<1xf32>
  return
}

// -----

func.func @value_in_another_mode(%a: tensor<2xf32>) {
  // expected-error @below {{mode edge takes no value}}
  %0 = clove.pad %a low [1] mode edge value 1 : (tensor<2xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @pool_rank(%a: tensor<1x4x4x1xf32>) {
  // expected-error @below {{the input must have rank 5, but has 4}}
  %0 = clove.pool3d max %a window [1, 1, 1] : (tensor<1x4x4x1xf32>) -> tensor<1x4x4x1xf32>
  return
}

// -----

func.func @no_window(%a: tensor<1x4x4x1xf32>) {
  // expected-error @below {{'window' needs 2 values, but has 0}}
  %0 = clove.pool2d max %a : (tensor<1x4x4x1xf32>) -> tensor<1x4x4x1xf32>
  return
}

// -----

func.func @strides_length(%a: tensor<1x4x4x1xf32>) {
  // expected-error @below {{'strides' needs 2 values, but has 1}}
  %0 = clove.im2col %a window [1, 1] strides [1] : (tensor<1x4x4x1xf32>) -> tensor<1x16x1xf32>
  return
}

// -----

func.func @zero_window(%a: tensor<1x4x4x1xf32>) {
  // expected-error @below {{a window must be between 1 and 2147483647, but is 0}}
  %0 = clove.pool2d max %a window [0, 1] : (tensor<1x4x4x1xf32>) -> tensor<1x4x4x1xf32>
  return
}

// -----

func.func @zero_stride(%a: tensor<1x4x4x1xf32>) {
  // expected-error @below {{a stride must be between 1 and 2147483647, but is 0}}
  %0 = clove.pool2d max %a window [1, 1] strides [1, 0] : (tensor<1x4x4x1xf32>) -> tensor<1x4x4x1xf32>
  return
}

// -----

func.func @huge_dilation(%a: tensor<1x4x4x1xf32>) {
  // expected-error @below {{a dilation must be between 1 and 2147483647, but is 2147483648}}
  %0 = clove.pool2d max %a window [1, 1] dilations [1, 2147483648] : (tensor<1x4x4x1xf32>) -> tensor<1x4x4x1xf32>
  return
}

// -----

func.func @negative_window_padding(%a: tensor<1x4x4x1xf32>) {
  // expected-error @below {{padding must be between 0 and 2147483647, but is -1}}
  %0 = clove.im2col %a window [1, 1] low [-1, 0] : (tensor<1x4x4x1xf32>) -> tensor<1x12x1xf32>
  return
}

// -----

func.func @tap_limit(%a: tensor<1x?x?x1xf32>) {
  // expected-error @below {{a window of 4294967296 taps is past the limit of 2147483647}}
  %0 = clove.pool2d avg %a window [65536, 65536] : (tensor<1x?x?x1xf32>) -> tensor<1x?x?x1xf32>
  return
}

// -----

func.func @window_does_not_fit(%a: tensor<1x2x4x1xf32>) {
  // expected-error @below {{a window that spans 5 does not fit dimension 1 of size 2 with padding 1 and 0}}
  %0 = clove.pool2d avg %a window [3, 1] dilations [2, 1] low [1, 0] : (tensor<1x2x4x1xf32>) -> tensor<1x0x4x1xf32>
  return
}

// -----

func.func @l2_of_integers(%a: tensor<1x1x1x1xi8>) {
  // expected-error @below {{kind l2 is not defined for 'i8'}}
  %0 = clove.pool2d l2 %a window [1, 1] : (tensor<1x1x1x1xi8>) -> tensor<1x1x1x1xi8>
  return
}

// -----

func.func @mean_of_i64(%a: tensor<1x1x1x1xi64>) {
  // expected-error @below {{kind avg is not defined for 'i64'}}
  %0 = clove.pool2d avg %a window [1, 1] : (tensor<1x1x1x1xi64>) -> tensor<1x1x1x1xi64>
  return
}

// -----

func.func @scalar_table(%a: tensor<2xi32>, %b: tensor<f32>) {
  // expected-error @below {{the table must not have rank 0}}
  %0 = clove.embedding_lookup %a, %b : (tensor<2xi32>, tensor<f32>) -> tensor<2xf32>
  return
}

// -----

func.func @keys_rank(%a: tensor<i32>, %b: tensor<2x1xi32>, %c: tensor<2xf32>) {
  // expected-error @below {{the tensor of keys must have rank 1, but has 2}}
  %0:2 = clove.hashtable_lookup %a, %b, %c : (tensor<i32>, tensor<2x1xi32>, tensor<2xf32>) -> (tensor<f32>, tensor<ui8>)
  return
}

// -----

func.func @keys_without_rows(%a: tensor<i32>, %b: tensor<3xi32>, %c: tensor<2xf32>) {
  // expected-error @below {{has 3 keys, but 2 rows of values}}
  %0:2 = clove.hashtable_lookup %a, %b, %c : (tensor<i32>, tensor<3xi32>, tensor<2xf32>) -> (tensor<f32>, tensor<ui8>)
  return
}

// -----

func.func @key_limit(%a: tensor<i32>, %b: tensor<2147483648xi32>, %c: tensor<?xf32>) {
  // expected-error @below {{2147483648 keys are past the limit of 2147483647}}
  %0:2 = clove.hashtable_lookup %a, %b, %c : (tensor<i32>, tensor<2147483648xi32>, tensor<?xf32>) -> (tensor<f32>, tensor<ui8>)
  return
}

// -----

func.func @key_types(%a: tensor<i64>, %b: tensor<2xi32>, %c: tensor<2xf32>) {
  // expected-error @below {{all of {lookups, keys} have same element type}}
  %0:2 = clove.hashtable_lookup %a, %b, %c : (tensor<i64>, tensor<2xi32>, tensor<2xf32>) -> (tensor<f32>, tensor<ui8>)
  return
}

// -----

func.func @repeated_clause(%a: tensor<f32>) {
  // expected-error @below {{`min` clause can appear at most once}}
  %0 = clove.clamp %a min 0 min 1 : (tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @not_a_number(%a: tensor<f32>) {
  // expected-error @below {{expected floating point literal}}
  %0 = clove.clamp %a min low : (tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @matmul_rank(%a: tensor<2xf32>, %b: tensor<2x2xf32>) {
  // expected-error @below {{a matrix needs rank 2 or more, but has 1}}
  %0 = clove.matmul %a, %b : (tensor<2xf32>, tensor<2x2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @matmul_depth(%a: tensor<2x3xf32>, %b: tensor<3x4xf32>) {
  // expected-error @below {{cannot multiply rows of 3 by columns of 4}}
  %0 = clove.matmul %a, %b transpose_weights : (tensor<2x3xf32>, tensor<3x4xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @matmul_types(%a: tensor<1x1xi8>, %b: tensor<1x1xi8>) {
  // expected-error @below {{cannot multiply 'i8' by 'i8' to give 'i8'}}
  %0 = clove.matmul %a, %b : (tensor<1x1xi8>, tensor<1x1xi8>) -> tensor<1x1xi8>
  return
}

// -----

func.func @bias_type(%a: tensor<1x1xi8>, %b: tensor<1x1xi8>, %c: tensor<1xi8>) {
  // expected-error @below {{needs a bias of 'i32', not 'i8'}}
  %0 = clove.matmul %a, %b, %c : (tensor<1x1xi8>, tensor<1x1xi8>, tensor<1xi8>) -> tensor<1x1xi32>
  return
}

// -----

func.func @bias_rank(%a: tensor<1x1xf32>, %b: tensor<1x1xf32>, %c: tensor<f32>) {
  // expected-error @below {{the bias must have rank 1, but has 0}}
  %0 = clove.matmul %a, %b, %c : (tensor<1x1xf32>, tensor<1x1xf32>, tensor<f32>) -> tensor<1x1xf32>
  return
}

// -----

func.func @bias_size(%a: tensor<1x1xf32>, %b: tensor<1x4xf32>, %c: tensor<3xf32>) {
  // expected-error @below {{the bias has 3 elements, but needs 4}}
  %0 = clove.matmul %a, %b, %c : (tensor<1x1xf32>, tensor<1x4xf32>, tensor<3xf32>) -> tensor<1x4xf32>
  return
}

// -----

func.func @sum_may_overflow(%a: tensor<1x33026x!quant.uniform<u8:f32, 0.5>>, %b: tensor<33026x1x!quant.uniform<u8:f32, 0.5>>) {
  // expected-error @below {{a sum of 33026 terms is past the limit of 33025 for these types}}
  %0 = clove.matmul %a, %b : (tensor<1x33026x!quant.uniform<u8:f32, 0.5>>, tensor<33026x1x!quant.uniform<u8:f32, 0.5>>) -> tensor<1x1x!quant.uniform<u8:f32, 0.5>>
  return
}

// -----

func.func @scales_on_another_axis(%a: tensor<1x2x!quant.uniform<i8:f32, 0.5>>, %b: tensor<2x2x!quant.uniform<i8:f32:0, {1.0, 2.0}>>) {
  // expected-error @below {{needs one scale for each element of dimension 1}}
  %0 = clove.matmul %a, %b : (tensor<1x2x!quant.uniform<i8:f32, 0.5>>, tensor<2x2x!quant.uniform<i8:f32:0, {1.0, 2.0}>>) -> tensor<1x2x!quant.uniform<i8:f32, 0.5>>
  return
}

// -----

func.func @filter_rank(%a: tensor<1x4x4x1xf32>, %b: tensor<1x1x1xf32>) {
  // expected-error @below {{the filter must have rank 4, but has 3}}
  %0 = clove.conv2d %a, %b : (tensor<1x4x4x1xf32>, tensor<1x1x1xf32>) -> tensor<1x4x4x1xf32>
  return
}

// -----

func.func @zero_groups(%a: tensor<1x4x4x1xf32>, %b: tensor<1x1x1x1xf32>) {
  // expected-error @below {{'groups' must be between 1 and 2147483647, but is 0}}
  %0 = clove.conv2d %a, %b groups 0 : (tensor<1x4x4x1xf32>, tensor<1x1x1x1xf32>) -> tensor<1x4x4x1xf32>
  return
}

// -----

func.func @filter_channels(%a: tensor<1x4x4x6xf32>, %b: tensor<2x1x1x2xf32>) {
  // expected-error @below {{the input has 6 channels, but the filter takes 4}}
  %0 = clove.conv2d %a, %b groups 2 : (tensor<1x4x4x6xf32>, tensor<2x1x1x2xf32>) -> tensor<1x4x4x2xf32>
  return
}

// -----

func.func @groups_do_not_divide(%a: tensor<1x2x1x1x1xf32>, %b: tensor<3x1x1x1x1xf32>) {
  // expected-error @below {{2 groups do not divide the 3 output channels}}
  %0 = clove.conv3d %a, %b groups 2 layout ncdhw : (tensor<1x2x1x1x1xf32>, tensor<3x1x1x1x1xf32>) -> tensor<1x3x1x1x1xf32>
  return
}

// -----

func.func @axis_range(%a: tensor<2x3xf32>) {
  // expected-error @below {{axis -1 is out of range for rank 2}}
  %0 = clove.reduce sum %a axes [-1] : (tensor<2x3xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @axis_repeats(%a: tensor<2x3xf32>) {
  // expected-error @below {{axis 1 is repeated}}
  %0 = clove.reduce max %a axes [1, 1] : (tensor<2x3xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @mean_of_integers(%a: tensor<2xi32>) {
  // expected-error @below {{kind mean is not defined for 'i32'}}
  %0 = clove.reduce mean %a axes [0] : (tensor<2xi32>) -> tensor<i32>
  return
}

// -----

// expected-error @below {{has the unknown attribute "clove.exampel" on argument 0; expected 'clove.example'}}
func.func private @misspelt(tensor<f32> {clove.exampel = dense<1.0> : tensor<f32>})

// -----

// expected-error @below {{needs 'dense' elements as the 'clove.example' of argument 0}}
func.func private @not_dense(tensor<f32> {clove.example = 1.0})
