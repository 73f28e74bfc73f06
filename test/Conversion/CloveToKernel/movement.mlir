// RUN: clove-opt %s --clove-to-kernels --canonicalize | FileCheck %s

// CHECK-LABEL: @space_to_depth
// CHECK: clk.require %{{.*}}, "clove.space_to_depth: block 2 does not divide the size {} of dimension 1"
// CHECK: clk.kernel ["clove.space_to_depth"] window [1, %{{.*}}, 4, 2, 2, 3]
// CHECK-NEXT: ^bb0(%[[N:.*]]: index, %[[H:.*]]: index, %[[W:.*]]: index, %[[Y:.*]]: index, %[[X:.*]]: index, %[[C:.*]]: index):
// CHECK-NEXT: %[[TOP:.*]] = arith.muli %[[H]], %c2
// CHECK-NEXT: %[[ROW:.*]] = arith.addi %[[TOP]], %[[Y]]
// CHECK-NEXT: %[[LEFT:.*]] = arith.muli %[[W]], %c2
// CHECK-NEXT: %[[COLUMN:.*]] = arith.addi %[[LEFT]], %[[X]]
// CHECK-NEXT: %[[VALUE:.*]] = clk.load covering %arg0[%[[N]], %[[ROW]], %[[COLUMN]], %[[C]]]
// CHECK-NEXT: clk.yield %[[VALUE]] : f16
func.func @space_to_depth(%x: tensor<1x?x8x3xf16>) -> tensor<1x?x4x12xf16> {
  %0 = clove.space_to_depth %x block 2 : (tensor<1x?x8x3xf16>) -> tensor<1x?x4x12xf16>
  return %0 : tensor<1x?x4x12xf16>
}

// CHECK-LABEL: @depth_to_space
// CHECK: window [1, 3, 5, 2, 7, 2]
// CHECK-NOT: arith.divsi
// CHECK: clk.load covering %arg0[{{.*}}] in [1, 12, 5, 7]
func.func @depth_to_space(%x: tensor<1x12x5x7xi8>) -> tensor<1x3x10x14xi8> {
  %0 = clove.depth_to_space %x block 2 layout nchw order crd : (tensor<1x12x5x7xi8>) -> tensor<1x3x10x14xi8>
  return %0 : tensor<1x3x10x14xi8>
}

// CHECK-LABEL: @transpose
// CHECK: ^bb0(%[[I:.*]]: index, %[[J:.*]]: index, %[[K:.*]]: index):
// CHECK-NEXT: clk.load covering %arg0[%[[J]], %[[K]], %[[I]]]
func.func @transpose(%x: tensor<2x3x4xi1>) -> tensor<4x2x3xi1> {
  %0 = clove.transpose %x perm [2, 0, 1] : (tensor<2x3x4xi1>) -> tensor<4x2x3xi1>
  return %0 : tensor<4x2x3xi1>
}

!q = !quant.uniform<i8:f32, 0.5:-3>

// Only the padded dimension has a guard, and a crop does not read everything.
// CHECK-LABEL: @constant_pad
// CHECK: %[[INSIDE:.*]] = clk.in_bounds %{{.*}}, %c5
// CHECK-NEXT: clk.load %arg0[{{.*}}] in [4, 5] if %[[INSIDE]] else %c-3_i8
func.func @constant_pad(%x: tensor<4x5x!q>) -> tensor<3x7x!q> {
  %0 = clove.pad %x low [-1, 2] : (tensor<4x5x!q>) -> tensor<3x7x!q>
  return %0 : tensor<3x7x!q>
}

// CHECK-LABEL: @mirror_pad
// CHECK: clk.require %{{.*}}, "clove.pad: mode reflect cannot pad dimension 0 of size {} by 2"
// CHECK: clk.kernel
// CHECK: arith.maxsi
// CHECK: %[[AT:.*]] = arith.minsi
// CHECK-NEXT: clk.load covering %arg0[%[[AT]]] in [%{{[a-z_0-9]+}}] :
func.func @mirror_pad(%x: tensor<?xf32>) -> tensor<?xf32> {
  %0 = clove.pad %x low [1] high [2] mode reflect : (tensor<?xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: @wrap_pad
// CHECK: ^bb0(%[[I:.*]]: index):
// CHECK-NEXT: %[[SHIFTED:.*]] = arith.addi %[[I]], %c2
// CHECK-NEXT: arith.remsi %[[SHIFTED]], %c3
func.func @wrap_pad(%x: tensor<3xf32>) -> tensor<10xf32> {
  %0 = clove.pad %x low [7] mode wrap : (tensor<3xf32>) -> tensor<10xf32>
  return %0 : tensor<10xf32>
}

// CHECK-LABEL: @embedding_lookup
// CHECK: %[[ID:.*]] = clk.load covering %arg0
// CHECK-NEXT: %[[VALID:.*]] = arith.cmpi ult, %[[ID]], %c100_i64
// CHECK-NEXT: clk.check %[[VALID]], "clove.embedding_lookup: id {} is out of range"(%[[ID]] : i64)
// CHECK-NEXT: %[[SAFE:.*]] = arith.select %[[VALID]], %[[ID]], %c0_i64
// CHECK-NEXT: %[[ROW:.*]] = arith.index_cast %[[SAFE]]
// CHECK-NEXT: clk.load %arg1[%[[ROW]], %{{.*}}] in [100, 8] if %[[VALID]]
// CHECK-NOT: clk.kernel
func.func @embedding_lookup(%ids: tensor<5xi64>, %table: tensor<100x8xf32>) -> tensor<5x8xf32> {
  %0 = clove.embedding_lookup %ids, %table : (tensor<5xi64>, tensor<100x8xf32>) -> tensor<5x8xf32>
  return %0 : tensor<5x8xf32>
}

// CHECK-LABEL: @empty_rows_still_check_ids
// CHECK: window [5, 1]
// CHECK: clk.check
func.func @empty_rows_still_check_ids(%ids: tensor<5xi32>, %table: tensor<9x0xf32>) -> tensor<5x0xf32> {
  %0 = clove.embedding_lookup %ids, %table : (tensor<5xi32>, tensor<9x0xf32>) -> tensor<5x0xf32>
  return %0 : tensor<5x0xf32>
}

// CHECK-LABEL: @hashtable_lookup
// CHECK: clk.require %{{.*}}, "clove.hashtable_lookup: has {} keys, but 9 rows of values"
// CHECK: %[[ROWS:[^,]*]], %{{.*}} = clk.match_keys %arg0 in %arg1
// CHECK: %[[ROW:.*]] = clk.load covering %[[ROWS]]
// CHECK-NEXT: %[[HIT:.*]] = arith.cmpi sge, %[[ROW]], %c0_i32
// CHECK: clk.load %arg2[{{.*}}] in [9, 2] if %[[HIT]] else %c-3_i8
func.func @hashtable_lookup(%lookups: tensor<5xi32>, %keys: tensor<?xi32>, %values: tensor<9x2x!q>)
    -> (tensor<5x2x!q>, tensor<5xui8>) {
  %0:2 = clove.hashtable_lookup %lookups, %keys, %values
      : (tensor<5xi32>, tensor<?xi32>, tensor<9x2x!q>) -> (tensor<5x2x!q>, tensor<5xui8>)
  return %0#0, %0#1 : tensor<5x2x!q>, tensor<5xui8>
}
