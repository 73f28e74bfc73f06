// RUN: clove-opt %s --linalg-to-clove | FileCheck %s

#id = affine_map<(i) -> (i)>
#unary = {indexing_maps = [#id, #id], iterator_types = ["parallel"]}
#nullary = {indexing_maps = [#id], iterator_types = ["parallel"]}

// A gather through computed indices is an index map, with nothing to check.
// CHECK-LABEL: @computed_indices(
//   CHECK-NOT:   i64
//       CHECK:   clk.kernel
//  CHECK-NEXT:   (%[[I:.*]]: index)
//  CHECK-NEXT:     %[[AT:.*]] = arith.minsi %[[I]], %c3 : index
//  CHECK-NEXT:     clk.load %{{.*}}[%[[AT]]] in [4] : tensor<4xf32>
//  CHECK-NEXT:     clk.yield
//   CHECK-NOT:   clk.kernel
func.func @computed_indices(%x: tensor<4xf32>) -> tensor<6xf32> {
  %c0 = arith.constant 0 : i64
  %c3 = arith.constant 3 : i64
  %c4 = arith.constant 4 : i64
  %no_ids = tensor.empty() : tensor<6xi64>
  %ids = linalg.generic #nullary outs(%no_ids : tensor<6xi64>) {
  ^bb0(%out: i64):
    %i = linalg.index 0 : index
    %0 = arith.index_cast %i : index to i64
    %1 = arith.minsi %0, %c3 : i64
    linalg.yield %1 : i64
  } -> tensor<6xi64>
  %empty = tensor.empty() : tensor<6xf32>
  %y = linalg.generic #unary ins(%ids : tensor<6xi64>) outs(%empty : tensor<6xf32>) {
  ^bb0(%id: i64, %out: f32):
    %negative = arith.cmpi slt, %id, %c0 : i64
    %wrapped = arith.addi %id, %c4 : i64
    %0 = arith.select %negative, %wrapped, %id : i64
    %at = arith.index_cast %0 : i64 to index
    %1 = tensor.extract %x[%at] : tensor<4xf32>
    linalg.yield %1 : f32
  } -> tensor<6xf32>
  return %y : tensor<6xf32>
}

// An index from data is computed and checked in i64, with no assert asking.
// CHECK-LABEL: @indices_from_data(
//       CHECK:   %[[ID:.*]] = arith.addi {{.*}} : i64
//  CHECK-NEXT:   %[[VALID:.*]] = arith.cmpi ult, %[[ID]], %c4_i64
//  CHECK-NEXT:   clk.check %[[VALID]], "tensor.extract: id {} is out of range"(%[[ID]] : i64)
//  CHECK-NEXT:   %[[SAFE:.*]] = arith.select %[[VALID]], %[[ID]], %c0_i64
//  CHECK-NEXT:   %[[AT:.*]] = arith.index_cast %[[SAFE]]
//  CHECK-NEXT:   clk.load %{{.*}}[%[[AT]]] in [4] if %[[VALID]]
func.func @indices_from_data(%x: tensor<4xf32>, %ids: tensor<6xi64>) -> tensor<6xf32> {
  %empty = tensor.empty() : tensor<6xf32>
  %y = linalg.generic #unary ins(%ids : tensor<6xi64>) outs(%empty : tensor<6xf32>) {
  ^bb0(%id: i64, %out: f32):
    %0 = arith.index_cast %id : i64 to index
    %at = affine.apply affine_map<(i) -> (i + 1)>(%0)
    %1 = tensor.extract %x[%at] : tensor<4xf32>
    linalg.yield %1 : f32
  } -> tensor<6xf32>
  return %y : tensor<6xf32>
}

// Indices never wrap, so a hash of the coordinates is none.
// CHECK-LABEL: @wrapping(
//       CHECK:   arith.muli {{.*}} : i64
func.func @wrapping() -> tensor<6xi64> {
  %large = arith.constant 0x5851F42D4C957F2D : i64
  %empty = tensor.empty() : tensor<6xi64>
  %y = linalg.generic #nullary outs(%empty : tensor<6xi64>) {
  ^bb0(%out: i64):
    %i = linalg.index 0 : index
    %0 = arith.index_cast %i : index to i64
    %1 = arith.muli %0, %large : i64
    linalg.yield %1 : i64
  } -> tensor<6xi64>
  return %y : tensor<6xi64>
}

// Arithmetic on sizes leaves the kernel, and an assert that always holds goes.
// CHECK-LABEL: @sizes(
//       CHECK:   %[[COUNT:.*]] = arith.muli %{{.*}}, %c6 : index
//   CHECK-NOT:   never negative
//       CHECK:   clk.require {{.*}} "not { } empty"()
//       CHECK:   clk.kernel
//       CHECK:     arith.index_cast %[[COUNT]]
func.func @sizes(%x: tensor<?xi64>) -> tensor<?xi64> {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i64
  %six = arith.constant 6 : i64
  %dim = tensor.dim %x, %c0 : tensor<?xi64>
  %size = arith.index_cast %dim : index to i64
  %count = arith.muli %size, %six : i64
  %natural = arith.cmpi sge, %count, %zero : i64
  cf.assert %natural, "never negative"
  %filled = arith.cmpi sgt, %size, %zero : i64
  cf.assert %filled, "not {} empty"
  %y = linalg.fill ins(%count : i64) outs(%x : tensor<?xi64>) -> tensor<?xi64>
  return %y : tensor<?xi64>
}
