// RUN: clove-opt %s --clove-to-kernels --canonicalize | FileCheck %s

// CHECK-LABEL: @reshapes_are_views
// CHECK-NOT: clk.kernel
// CHECK: clk.require %{{.*}}, "tensor.expand_shape: cannot expand size {} into sizes whose product is {}"
// CHECK: clk.require %{{.*}}, "tensor.reshape: cannot reshape {} elements into 24"
// CHECK: clk.view %{{.*}} to tensor<4x6xf32>
// CHECK-NOT: tensor.from_elements
func.func @reshapes_are_views(%x: tensor<?x4xf32>, %n: index) -> tensor<4x6xf32> {
  %c4 = arith.constant 4 : index
  %c6 = arith.constant 6 : index
  %0 = tensor.collapse_shape %x [[0, 1]] : tensor<?x4xf32> into tensor<?xf32>
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [%n, 2] : tensor<?xf32> into tensor<?x2xf32>
  %shape = tensor.from_elements %c4, %c6 : tensor<2xindex>
  %2 = tensor.reshape %1(%shape) : (tensor<?x2xf32>, tensor<2xindex>) -> tensor<4x6xf32>
  return %2 : tensor<4x6xf32>
}

// CHECK-LABEL: @casts_are_views
// CHECK: clk.require %{{.*}}, "tensor.cast: dimension 0 of the result is {}, but its type says 4"
// CHECK: clk.view %{{.*}} to tensor<4x!quant.uniform<i8:f32, 5.000000e-01>>
func.func @casts_are_views(%x: tensor<?xi8>) -> tensor<4x!quant.uniform<i8:f32, 0.5>> {
  %0 = tensor.cast %x : tensor<?xi8> to tensor<4xi8>
  %1 = quant.scast %0 : tensor<4xi8> to tensor<4x!quant.uniform<i8:f32, 0.5>>
  return %1 : tensor<4x!quant.uniform<i8:f32, 0.5>>
}

// CHECK-LABEL: @extract_slice
// CHECK: clk.require %{{.*}}, "tensor.extract_slice: a slice at offset {} of size 3 and stride 2 does not fit dimension 1 of size 8"(%arg1)
// CHECK: ^bb0(%[[I:.*]]: index):
// CHECK-NEXT: %[[STEP:.*]] = arith.muli %[[I]], %c2
// CHECK-NEXT: %[[AT:.*]] = arith.addi %[[STEP]], %arg1
// CHECK-NEXT: clk.load %arg0[%c1, %[[AT]]]
func.func @extract_slice(%x: tensor<4x8xf32>, %offset: index) -> tensor<3xf32> {
  %0 = tensor.extract_slice %x[1, %offset] [1, 3] [1, 2] : tensor<4x8xf32> to tensor<3xf32>
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: @insert_slice
// CHECK: %[[INSIDE:.*]] = clk.in_bounds %{{.*}}, %c3
// CHECK-NEXT: %[[OLD:.*]] = clk.load %arg1
// CHECK-NEXT: clk.load covering %arg0[{{.*}}] in [4, 3] if %[[INSIDE]] else %[[OLD]]
func.func @insert_slice(%part: tensor<4x3xf32>, %whole: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %0 = tensor.insert_slice %part into %whole[0, 2] [4, 3] [1, 1] : tensor<4x3xf32> into tensor<4x8xf32>
  return %0 : tensor<4x8xf32>
}

// CHECK-LABEL: @concat
// CHECK: clk.require %{{.*}}, "tensor.concat: inputs have sizes 2 and {} in dimension 0"
// CHECK: %[[FIRST:.*]] = clk.load covering %arg0
// CHECK: clk.load covering %arg1[{{.*}} else %[[FIRST]]
func.func @concat(%a: tensor<2x3xi16>, %b: tensor<?x4xi16>) -> tensor<2x7xi16> {
  %0 = tensor.concat dim(1) %a, %b : (tensor<2x3xi16>, tensor<?x4xi16>) -> tensor<2x7xi16>
  return %0 : tensor<2x7xi16>
}

!t = tensor<2xf32>

// CHECK-LABEL: @wide_concat_is_a_tree
// CHECK: window [16]
// CHECK: window [4]
// CHECK: window [20]
func.func @wide_concat_is_a_tree(%x: !t) -> tensor<20xf32> {
  %0 = tensor.concat dim(0) %x, %x, %x, %x, %x, %x, %x, %x, %x, %x
      : (!t, !t, !t, !t, !t, !t, !t, !t, !t, !t) -> tensor<20xf32>
  return %0 : tensor<20xf32>
}

// CHECK-LABEL: @fills
// CHECK: %[[ONE:.*]] = arith.constant 1.000000e+00
// CHECK: clk.require %{{.*}}, "tensor.splat: has the negative size {}"(%arg0)
// CHECK: clk.kernel ["tensor.splat"] window [%arg0]
// CHECK: clk.kernel ["tensor.pad"]
// CHECK: else %[[ONE]]
// CHECK: clk.kernel ["tensor.empty"] window [2]
func.func @fills(%n: index) -> (tensor<?xf32>, tensor<2xi8>) {
  %two = arith.constant 2.0 : f32
  %0 = tensor.splat %two[%n] : tensor<?xf32>
  %1 = tensor.pad %0 low[%n] high[1] {
  ^bb0(%i: index):
    %one = arith.constant 1.0 : f32
    tensor.yield %one : f32
  } : tensor<?xf32> to tensor<?xf32>
  %2 = tensor.empty() : tensor<2xi8>
  return %1, %2 : tensor<?xf32>, tensor<2xi8>
}

// CHECK-LABEL: @other_ops_stay
// CHECK-NEXT: tensor.concat
// CHECK-NEXT: tensor.reshape
// CHECK-NEXT: math.exp
func.func @other_ops_stay(%wide: tensor<2xf64>, %x: tensor<4xf32>, %shape: tensor<2xi32>)
    -> (tensor<4xf64>, tensor<?x?xf32>) {
  %0 = tensor.concat dim(0) %wide, %wide : (tensor<2xf64>, tensor<2xf64>) -> tensor<4xf64>
  %1 = tensor.reshape %x(%shape) : (tensor<4xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  %2 = math.exp %1 : tensor<?x?xf32>
  return %0, %2 : tensor<4xf64>, tensor<?x?xf32>
}
