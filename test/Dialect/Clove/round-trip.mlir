// RUN: clove-opt %s | clove-opt | FileCheck %s
// RUN: clove-opt %s --mlir-print-op-generic | clove-opt | FileCheck %s
// RUN: clove-opt %s --emit-bytecode | clove-opt | FileCheck %s

!u8 = !quant.uniform<u8:f32, 0.5:128>
!i8 = !quant.uniform<i8:f32, 0.25:-3>

// CHECK-LABEL: @shuffles
func.func @shuffles(%x: tensor<?x4x6x2xf16>) {
  // CHECK: clove.space_to_depth %arg0 block 2 : (tensor<?x4x6x2xf16>) -> tensor<?x2x3x8xf16>
  %0 = clove.space_to_depth %x layout nhwc order dcr block 2 : (tensor<?x4x6x2xf16>) -> tensor<?x2x3x8xf16>
  // CHECK: clove.depth_to_space %arg0 block 2 layout nchw order crd :
  %1 = clove.depth_to_space %x order crd block 2 layout nchw : (tensor<?x4x6x2xf16>) -> tensor<7x1x?x4xf16>
  // CHECK: clove.transpose %arg0 perm [3, 0, 2, 1] :
  %2 = clove.transpose %x perm [3, 0, 2, 1] : (tensor<?x4x6x2xf16>) -> tensor<2x?x6x4xf16>
  return
}

// CHECK-LABEL: @pads
func.func @pads(%x: tensor<4xf32>, %scalar: tensor<i1>) {
  // CHECK: clove.pad %arg0 low [1] high [-2] :
  %0 = clove.pad %x high [-2] mode constant low [1] : (tensor<4xf32>) -> tensor<3xf32>
  // CHECK: clove.pad %arg0 high [9] mode wrap :
  %1 = clove.pad %x mode wrap high [9] : (tensor<4xf32>) -> tensor<13xf32>
  // CHECK: clove.pad %arg1 :
  %2 = clove.pad %scalar low [] high [] : (tensor<i1>) -> tensor<i1>
  // CHECK: clove.pad %arg0 low [1] value -inf :
  %3 = clove.pad %x value -inf low [1] : (tensor<4xf32>) -> tensor<5xf32>
  // CHECK: clove.pad %arg0 low [1] value nan :
  %4 = clove.pad %x low [1] value nan : (tensor<4xf32>) -> tensor<5xf32>
  return
}

// CHECK-LABEL: @numbers
func.func @numbers(%x: tensor<f32>) {
  // CHECK: min -1.5 max 7 :
  %0 = clove.clamp %x max 7 min -1.5 : (tensor<f32>) -> tensor<f32>
  // CHECK: min -0.0 max 123456789.0 :
  %1 = clove.clamp %x min -0.0 max 1.23456789e8 : (tensor<f32>) -> tensor<f32>
  // CHECK: min -9223372036854775808 max 9223372036854775807 :
  %2 = clove.clamp %x min -9223372036854775808 max 9223372036854775807 : (tensor<f32>) -> tensor<f32>
  // CHECK: min 1.0e-30 max 1.0e+20 :
  %3 = clove.clamp %x min 1.0e-30 max 100000000000000000000 : (tensor<f32>) -> tensor<f32>
  // CHECK: clove.clamp %arg0 max inf :
  %4 = clove.clamp %x max inf : (tensor<f32>) -> tensor<f32>
  return
}

// CHECK-LABEL: @windows
func.func @windows(%image: tensor<1x8x8x3x!u8>, %video: tensor<1x3x4x8x8xf32>) {
  // CHECK: clove.pool2d max %arg0 window [3, 3] strides [2, 2] ceil :
  %0 = clove.pool2d max %image ceil strides [2, 2] window [3, 3] : (tensor<1x8x8x3x!u8>) -> tensor<1x4x4x3x!i8>
  // CHECK: clove.pool3d l2 %arg1 window [1, 2, 2] dilations [1, 2, 1] low [0, 1, 0] high [0, 0, 1] include_padding layout ncdhw :
  %1 = clove.pool3d l2 %video layout ncdhw include_padding high [0, 0, 1] low [0, 1, 0] dilations [1, 2, 1] window [1, 2, 2]
      : (tensor<1x3x4x8x8xf32>) -> tensor<1x3x4x7x8xf32>
  // CHECK: clove.im2col %arg0 window [3, 2] low [1, 0] :
  %2 = clove.im2col %image low [1, 0] window [3, 2] : (tensor<1x8x8x3x!u8>) -> tensor<1x49x18x!u8>
  return
}

// CHECK-LABEL: @lookups
func.func @lookups(%ids: tensor<2x?xi64>, %keys: tensor<5xi64>, %table: tensor<5x3xf32>) {
  // CHECK: clove.embedding_lookup %arg0, %arg2 : (tensor<2x?xi64>, tensor<5x3xf32>) -> tensor<2x?x3xf32>
  %0 = clove.embedding_lookup %ids, %table : (tensor<2x?xi64>, tensor<5x3xf32>) -> tensor<2x?x3xf32>
  // CHECK: clove.hashtable_lookup %arg0, %arg1, %arg2 : ({{.*}}) -> (tensor<2x?x3xf32>, tensor<2x?xui8>)
  %1, %2 = clove.hashtable_lookup %ids, %keys, %table
      : (tensor<2x?xi64>, tensor<5xi64>, tensor<5x3xf32>) -> (tensor<2x?x3xf32>, tensor<2x?xui8>)
  return
}

// CHECK-LABEL: @elementwise
func.func @elementwise(%x: tensor<?x1xf32>, %y: tensor<0xf32>) {
  // CHECK: %[[EXP:.*]] = clove.exp %arg0 : (tensor<?x1xf32>) -> tensor<4x?xf32>
  %0 = clove.exp %x : (tensor<?x1xf32>) -> tensor<4x?xf32>
  // CHECK: clove.pow %[[EXP]], %arg1 : (tensor<4x?xf32>, tensor<0xf32>) -> tensor<4x0xf32>
  %1 = clove.pow %0, %y : (tensor<4x?xf32>, tensor<0xf32>) -> tensor<4x0xf32>
  // CHECK: %[[STORED:.*]] = clove.quantize %arg1 :
  %2 = clove.quantize %y : (tensor<0xf32>) -> tensor<0x!u8>
  // CHECK: clove.dequantize %[[STORED]] :
  %3 = clove.dequantize %2 : (tensor<0x!u8>) -> tensor<0xf16>
  // CHECK: clove.cast %arg1 : (tensor<0xf32>) -> tensor<0xui8>
  %4 = clove.cast %y : (tensor<0xf32>) -> tensor<0xui8>
  return
}

// CHECK-LABEL: @reductions
func.func @reductions(%x: tensor<1x4x8x8xf32>, %w: tensor<6x2x3x8xf32>, %b: tensor<6xf32>, %m: tensor<6x8xf32>) {
  // CHECK: clove.conv2d %arg0, %arg1, %arg2 strides [2, 1] groups 2 layout nchw :
  %0 = clove.conv2d %x, %w, %b layout nchw groups 2 strides [2, 1]
      : (tensor<1x4x8x8xf32>, tensor<6x2x3x8xf32>, tensor<6xf32>) -> tensor<1x6x3x1xf32>
  // CHECK: clove.matmul %arg0, %arg3 transpose_weights :
  %1 = clove.matmul %x, %m transpose_weights : (tensor<1x4x8x8xf32>, tensor<6x8xf32>) -> tensor<1x4x8x6xf32>
  // CHECK: clove.reduce mean %arg0 axes [3, 1] keep_dims :
  %2 = clove.reduce mean %x keep_dims axes [3, 1] : (tensor<1x4x8x8xf32>) -> tensor<1x1x8x1xf32>
  return
}
