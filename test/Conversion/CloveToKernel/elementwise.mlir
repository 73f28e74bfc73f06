// RUN: clove-opt %s --clove-to-kernels --canonicalize | FileCheck %s

!a = !quant.uniform<u8:f32, 0.5:128>
!b = !quant.uniform<i8:f32, 0.25:-3>
!out = !quant.uniform<u8:f32, 2.0:10>

// CHECK-LABEL: @static_broadcast
// CHECK: %[[ZERO:.*]] = arith.constant 0 : index
// CHECK: clk.kernel ["clove.sub"] window [2, 3]
// CHECK-NEXT: ^bb0(%[[I:.*]]: index, %[[J:.*]]: index):
// CHECK-NEXT: %[[A:.*]] = clk.load covering %arg0[%[[I]], %[[ZERO]]] in [2, 1]
// CHECK-NEXT: %[[B:.*]] = clk.load covering %arg1[%[[J]]] in [3]
// CHECK-NEXT: arith.subf %[[A]], %[[B]]
func.func @static_broadcast(%a: tensor<2x1xf32>, %b: tensor<3xf32>) -> tensor<2x3xf32> {
  %0 = clove.sub %a, %b : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @dynamic_broadcast
// CHECK: clk.require %{{.*}}, "clove.add: cannot broadcast sizes {} and 3 in dimension 1"
// CHECK: %[[MOVES:.*]] = arith.cmpi ne, %{{.*}}, %c1
// CHECK: %[[STEP:.*]] = arith.select %[[MOVES]], %c1, %c0
// CHECK: ^bb0(%[[I:.*]]: index, %[[J:.*]]: index):
// CHECK-NEXT: %[[AT:.*]] = arith.muli %[[J]], %[[STEP]]
// CHECK-NEXT: clk.load covering %arg0[%[[I]], %[[AT]]]
// CHECK-NEXT: clk.load %arg1[%[[J]]]
func.func @dynamic_broadcast(%a: tensor<?x?xi32>, %b: tensor<3xi32>) -> tensor<?x?xi32> {
  %0 = clove.add %a, %b : (tensor<?x?xi32>, tensor<3xi32>) -> tensor<?x?xi32>
  return %0 : tensor<?x?xi32>
}

// CHECK-LABEL: @equal_sizes_need_no_broadcast
// CHECK-NOT: cannot broadcast
// CHECK-NOT: arith.muli
func.func @equal_sizes_need_no_broadcast(%x: tensor<?xf32>) -> tensor<?xf32> {
  %0 = clove.sigmoid %x : (tensor<?xf32>) -> tensor<?xf32>
  %1 = clove.mul %x, %0 : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  return %1 : tensor<?xf32>
}

// CHECK-LABEL: @static_result_is_checked
// CHECK: clk.require %{{.*}}, "clove.exp: dimension 0 of the result is {}, but its type says 4"
// CHECK: window [4]
func.func @static_result_is_checked(%x: tensor<?xf32>) -> tensor<4xf32> {
  %0 = clove.exp %x : (tensor<?xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: @halves
// CHECK: arith.extf %{{.*}} fastmath<contract> : f16 to f32
// CHECK-NEXT: math.tanh
// CHECK-NEXT: arith.truncf %{{.*}} fastmath<contract> : f32 to f16
// CHECK: arith.negf %{{.*}} : f16
// CHECK: arith.truncf %{{[0-9]+}} : f32 to f16
func.func @halves(%x: tensor<4xf16>, %y: tensor<4xf32>) -> (tensor<4xf16>, tensor<4xf16>) {
  %0 = clove.tanh %x : (tensor<4xf16>) -> tensor<4xf16>
  %1 = clove.neg %0 : (tensor<4xf16>) -> tensor<4xf16>
  %2 = clove.cast %y : (tensor<4xf32>) -> tensor<4xf16>
  return %1, %2 : tensor<4xf16>, tensor<4xf16>
}

// CHECK-LABEL: @quantized_add_scales_once
// CHECK-DAG: %[[RATIO_A:.*]] = arith.constant 2.500000e-01 : f32
// CHECK-DAG: %[[RATIO_B:.*]] = arith.constant 1.250000e-01 : f32
// CHECK-DAG: %[[LOW:.*]] = arith.constant -1.000000e+01 : f32
// CHECK-DAG: %[[HIGH:.*]] = arith.constant 2.450000e+02 : f32
// CHECK: arith.extui
// CHECK: %[[A:.*]] = arith.mulf %{{.*}}, %[[RATIO_A]]
// CHECK: arith.extsi
// CHECK: %[[B:.*]] = arith.mulf %{{.*}}, %[[RATIO_B]]
// CHECK-NEXT: %[[SUM:.*]] = arith.addf %[[A]], %[[B]]
// CHECK-NEXT: %[[ABOVE:.*]] = arith.maxnumf %[[SUM]], %[[LOW]]
// CHECK-NEXT: arith.minnumf %[[ABOVE]], %[[HIGH]]
// CHECK-NEXT: arith.addf
// CHECK-NEXT: arith.bitcast
// CHECK-NEXT: arith.addi %{{.*}}, %c10_i32
// CHECK-NEXT: arith.trunci
func.func @quantized_add_scales_once(%a: tensor<4x!a>, %b: tensor<4x!b>) -> tensor<4x!out> {
  %0 = clove.add %a, %b : (tensor<4x!a>, tensor<4x!b>) -> tensor<4x!out>
  return %0 : tensor<4x!out>
}

// CHECK-LABEL: @equal_parameters_stay_integers
// CHECK-NOT: f32{{$}}
// CHECK: arith.maxui %{{.*}} : i8
// CHECK: arith.maxui %{{.*}}, %c-128_i8
// CHECK-NEXT: arith.minui %{{.*}}, %c-116_i8
func.func @equal_parameters_stay_integers(%a: tensor<4x!a>, %b: tensor<4x!a>) -> tensor<4x!a> {
  %0 = clove.max %a, %b : (tensor<4x!a>, tensor<4x!a>) -> tensor<4x!a>
  %1 = clove.clamp %0 min 0 max 6 : (tensor<4x!a>) -> tensor<4x!a>
  return %1 : tensor<4x!a>
}

// CHECK-LABEL: @safe_division
// CHECK: %[[DIVISOR:.*]] = arith.select %{{.*}}, %c1_i32,
// CHECK-NEXT: arith.divsi %{{.*}}, %[[DIVISOR]]
func.func @safe_division(%a: tensor<4xi32>, %b: tensor<4xi32>) -> tensor<4xi32> {
  %0 = clove.div %a, %b : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  return %0 : tensor<4xi32>
}

// CHECK-LABEL: @saturating_cast
// CHECK: arith.cmpf uno
// CHECK: arith.maxnumf
// CHECK-NEXT: %[[SAFE:.*]] = arith.minnumf
// CHECK-NEXT: arith.fptosi %[[SAFE]] : f32 to i32
// CHECK: arith.select %{{.*}}, %c2147483647_i32
func.func @saturating_cast(%x: tensor<4xf32>) -> tensor<4xi32> {
  %0 = clove.cast %x : (tensor<4xf32>) -> tensor<4xi32>
  return %0 : tensor<4xi32>
}
