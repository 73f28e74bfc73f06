// RUN: clove-opt %s --tosa-to-clove --canonicalize | FileCheck %s --implicit-check-not='= tosa.'

!u8 = !quant.uniform<u8:f32, 0.5:128>

// CHECK-LABEL: @quantized_types_mean_their_storage
// CHECK: arith.constant dense<[-56, 1]> : tensor<2xi8>
// CHECK: clk.kernel ["tosa.maximum"]
// CHECK: arith.maxui
// CHECK: clk.view %{{.*}} : tensor<2xui8> to tensor<2x!quant.uniform<u8:f32, 5.000000e-01:128>>
func.func @quantized_types_mean_their_storage(%x: tensor<2x!u8>) -> tensor<2x!u8> {
  %0 = "tosa.const"() <{values = dense<[200, 1]> : tensor<2xui8>}> : () -> tensor<2x!u8>
  %1 = tosa.maximum %x, %0 : (tensor<2x!u8>, tensor<2x!u8>) -> tensor<2x!u8>
  return %1 : tensor<2x!u8>
}

// CHECK-LABEL: @open_sizes
// CHECK: clk.require %{{.*}}, "tosa.reshape: cannot reshape {} elements into {}"
// CHECK: clk.require %{{.*}}, "tosa.slice: has the negative size {}"
// CHECK: clk.kernel ["tosa.slice"] window [%{{.*}}, 2]
// CHECK: clk.load %arg0[{{.*}}] in [%{{.*}}, 4] : tensor<?x6xf32>
func.func @open_sizes(%x: tensor<?x6xf32>) -> tensor<?x2xf32> {
  %shape = tosa.const_shape {values = dense<[-1, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %start = tosa.const_shape {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %size = tosa.const_shape {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %x, %shape : (tensor<?x6xf32>, !tosa.shape<2>) -> tensor<?x4xf32>
  %1 = tosa.slice %0, %start, %size : (tensor<?x4xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<?x2xf32>
  return %1 : tensor<?x2xf32>
}

// CHECK-LABEL: @gather_checks_its_ids
// CHECK: clk.check %{{.*}}, "tosa.gather: id {} is out of range"
func.func @gather_checks_its_ids(%values: tensor<1x9x4xf32>, %ids: tensor<1x2xi32>) -> tensor<1x2x4xf32> {
  %0 = tosa.gather %values, %ids : (tensor<1x9x4xf32>, tensor<1x2xi32>) -> tensor<1x2x4xf32>
  return %0 : tensor<1x2x4xf32>
}

// Channels and their multiples are separate, and padding holds the zero point.
// CHECK-LABEL: @depthwise
// CHECK: window [1, 8, 8, 4, 2]
// CHECK: clk.reduce addi taps [3, 3, 1] : i32
// CHECK: clk.load %arg0[{{.*}} else %c-7_i8
func.func @depthwise(%x: tensor<1x8x8x4xi8>, %w: tensor<3x3x4x2xi8>, %bias: tensor<8xi32>) -> tensor<1x8x8x8xi32> {
  %x_zp = "tosa.const"() <{values = dense<-7> : tensor<1xi8>}> : () -> tensor<1xi8>
  %w_zp = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.depthwise_conv2d %x, %w, %bias, %x_zp, %w_zp
      {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>}
      : (tensor<1x8x8x4xi8>, tensor<3x3x4x2xi8>, tensor<8xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x8x8x8xi32>
  return %0 : tensor<1x8x8x8xi32>
}

// CHECK-LABEL: @resource
// CHECK: arith.constant dense_resource<bytes> : tensor<2xi8>
func.func @resource() -> tensor<2xui8> {
  %0 = "tosa.const"() <{values = dense_resource<bytes> : tensor<2xui8>}> : () -> tensor<2xui8>
  return %0 : tensor<2xui8>
}

{-#
  dialect_resources: {builtin: {bytes: "0x01000000FF02"}}
#-}
