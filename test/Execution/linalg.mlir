// RUN: clove-run %s --all-entries --host | FileCheck %s
// RUN: %if oclgrind %{ %oclgrind clove-run %s --all-entries | FileCheck %s %}

#all = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>
#rows = {indexing_maps = [#all, #row, #row], iterator_types = ["parallel", "reduction"]}
!m = tensor<4x3xf32>
!f = tensor<4xf32>
!i = tensor<4xi32>

// Ties go to the first tap or to the last, as the comparison says. A row that
// nothing beats keeps its initial label.
// CHECK-LABEL: @positions
// CHECK-NEXT: = [10, 12, -1, 11]
// CHECK-NEXT: = [3, 7, 2, 5]
// CHECK-NEXT: = [12, 12, 11, 11]
func.func @positions(%x: !m {clove.example =
    dense<[[3.0, 1.0, 3.0], [1.0, 4.0, 7.0], [0.0, 2.0, 1.0], [0.0, 5.0, 0.0]]> : !m})
    -> (!i, !f, !i) {
  %two = arith.constant dense<2.0> : !f
  %none = arith.constant dense<-1> : !i
  %ten = arith.constant 10 : i32
  %first:2 = linalg.generic #rows ins(%x : !m) outs(%two, %none : !f, !i) {
  ^bb0(%in: f32, %best: f32, %at: i32):
    %j = linalg.index 1 : index
    %0 = arith.index_cast %j : index to i32
    %label = arith.addi %0, %ten : i32
    %wins = arith.cmpf ogt, %in, %best : f32
    %1 = arith.maximumf %in, %best : f32
    %2 = arith.select %wins, %label, %at : i32
    linalg.yield %1, %2 : f32, i32
  } -> (!f, !i)
  %last:2 = linalg.generic #rows ins(%x : !m) outs(%two, %none : !f, !i) {
  ^bb0(%in: f32, %best: f32, %at: i32):
    %j = linalg.index 1 : index
    %0 = arith.index_cast %j : index to i32
    %label = arith.addi %0, %ten : i32
    %wins = arith.cmpf ole, %best, %in : f32
    %1 = arith.select %wins, %in, %best : f32
    %2 = arith.select %wins, %label, %at : i32
    linalg.yield %1, %2 : f32, i32
  } -> (!f, !i)
  return %first#1, %last#0, %last#1 : !i, !f, !i
}

// CHECK-LABEL: @recurrences
// CHECK-NEXT: = [-5, -14]
// CHECK-NEXT: = [1123, 1456]
!pair = tensor<2xi32>
func.func @recurrences(
    %x: tensor<2x3xi32> {clove.example = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>})
    -> (!pair, !pair) {
  %ones = arith.constant dense<1> : !pair
  %ten = arith.constant 10 : i32
  %y:2 = linalg.generic #rows ins(%x : tensor<2x3xi32>) outs(%ones, %ones : !pair, !pair) {
  ^bb0(%in: i32, %rest: i32, %digits: i32):
    %0 = arith.subi %rest, %in : i32
    %1 = arith.muli %digits, %ten : i32
    %2 = arith.addi %1, %in : i32
    linalg.yield %0, %2 : i32, i32
  } -> (!pair, !pair)
  return %y#0, %y#1 : !pair, !pair
}

// The branch not taken neither fails its bounds check nor traps.
// CHECK-LABEL: @branches
// CHECK-NEXT: = [7, -3, 0, 1]
func.func @branches(%x: !i {clove.example = dense<[3, -4, 0, 7]> : !i}) -> !i {
  %c4 = arith.constant 4 : i32
  %c12 = arith.constant 12 : i32
  %y = linalg.map ins(%x : !i) outs(%x : !i) (%in: i32, %out: i32) {
    %small = arith.cmpi ult, %in, %c4 : i32
    %0 = scf.if %small -> i32 {
      %at = arith.index_cast %in : i32 to index
      %1 = tensor.extract %x[%at] : !i
      %2 = arith.minsi %in, %1 : i32
      %3 = arith.cmpi eq, %2, %in : i32
      cf.assert %3, "holds only in this branch"
      %4 = arith.muli %1, %in : i32
      %5 = arith.divsi %4, %in : i32
      scf.yield %5 : i32
    } else {
      %1 = arith.divsi %c12, %in : i32
      scf.yield %1 : i32
    }
    linalg.yield %0 : i32
  }
  return %y : !i
}

// CHECK-LABEL: @divided_indices
// CHECK-NEXT: = [1, 1, 2, 2, 3, 3]
// CHECK-NEXT: = [3, 1, 2, 3, 1, 2]
!six = tensor<6xi32>
func.func @divided_indices(%x: tensor<?xi32> {clove.example = dense<[1, 2, 3]> : tensor<3xi32>})
    -> (!six, !six) {
  %empty = tensor.empty() : !six
  %y:2 = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i floordiv 2)>, affine_map<(i) -> ((i - 1) mod 3)>,
                       affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%x, %x : tensor<?xi32>, tensor<?xi32>) outs(%empty, %empty : !six, !six) {
  ^bb0(%a: i32, %b: i32, %out0: i32, %out1: i32):
    linalg.yield %a, %b : i32, i32
  } -> (!six, !six)
  return %y#0, %y#1 : !six, !six
}

// In f16, the sum would stop at 2,048.
// CHECK-LABEL: @half_sum
// CHECK-NEXT: = 3000
func.func @half_sum(%x: tensor<3000xf16> {clove.example = dense<1.0> : tensor<3000xf16>})
    -> tensor<f16> {
  %zero = arith.constant dense<0.0> : tensor<f16>
  %y = linalg.reduce { arith.addf } ins(%x : tensor<3000xf16>) outs(%zero : tensor<f16>)
      dimensions = [0]
  return %y : tensor<f16>
}

// In f32, the 1 would be lost. The f64 tensors stay on the host.
// CHECK-LABEL: @double_sum
// CHECK-NEXT: = -1
// CHECK-NEXT: = 1
func.func @double_sum(
    %x: tensor<3xf32> {clove.example = dense<[1.0e8, 1.0, -1.0e8]> : tensor<3xf32>})
    -> (tensor<f32>, tensor<i32>) {
  %zero = arith.constant dense<0.0> : tensor<f64>
  %empty = tensor.empty() : tensor<f32>
  %no_count = tensor.empty() : tensor<i32>
  %sum = linalg.reduce ins(%x : tensor<3xf32>) outs(%zero : tensor<f64>) dimensions = [0]
      (%in: f32, %total: f64) {
    %0 = arith.extf %in : f32 to f64
    %1 = arith.addf %0, %total : f64
    linalg.yield %1 : f64
  }
  %short = linalg.copy ins(%sum : tensor<f64>) outs(%empty : tensor<f32>) -> tensor<f32>
  %count = linalg.copy ins(%sum : tensor<f64>) outs(%no_count : tensor<i32>) -> tensor<i32>
  %y = linalg.negf ins(%short : tensor<f32>) outs(%empty : tensor<f32>) -> tensor<f32>
  return %y, %count : tensor<f32>, tensor<i32>
}

// CHECK-LABEL: @softmax
// CHECK-NEXT: = [0.5, 0, 0.5, 0]
func.func @softmax(%x: !f {clove.example = dense<[900.0, 0.0, 900.0, 1.0]> : !f}) -> !f {
  %y = linalg.softmax dimension(0) ins(%x : !f) outs(%x : !f) -> !f
  return %y : !f
}

// CHECK-LABEL: @no_taps
// CHECK-NEXT: = [5, 6]
func.func @no_taps(%x: tensor<2x?xi32> {clove.example = dense<> : tensor<2x0xi32>}) -> !pair {
  %init = arith.constant dense<[5, 6]> : !pair
  %y = linalg.reduce { arith.maxsi } ins(%x : tensor<2x?xi32>) outs(%init : !pair) dimensions = [1]
  return %y : !pair
}

// CHECK-LABEL: @narrowed_index
// CHECK-NEXT: = [126, 127, -128]
// CHECK-NEXT: = [254, 255, 0]
func.func @narrowed_index() -> (tensor<3xi32>, tensor<3xi32>) {
  %empty = tensor.empty() : tensor<3xi32>
  %first = arith.constant 126 : index
  %signed = linalg.map outs(%empty : tensor<3xi32>) (%out: i32) {
    %i = linalg.index 0 : index
    %0 = arith.addi %i, %first : index
    %1 = arith.index_cast %0 : index to i8
    %2 = arith.index_cast %1 : i8 to index
    %3 = arith.index_cast %2 : index to i32
    linalg.yield %3 : i32
  }
  %half = arith.constant 128 : index
  %unsigned = linalg.map outs(%empty : tensor<3xi32>) (%out: i32) {
    %i = linalg.index 0 : index
    %0 = arith.addi %i, %first : index
    %1 = arith.addi %0, %half : index
    %2 = arith.index_castui %1 : index to i8
    %3 = arith.index_castui %2 : i8 to index
    %4 = arith.index_cast %3 : index to i32
    linalg.yield %4 : i32
  }
  return %signed, %unsigned : tensor<3xi32>, tensor<3xi32>
}

// CHECK-LABEL: @divided_by_coordinate
// CHECK-NEXT: = [0, 6, 3]
func.func @divided_by_coordinate() -> tensor<3xi32> {
  %empty = tensor.empty() : tensor<3xi32>
  %six = arith.constant 6 : index
  %y = linalg.map outs(%empty : tensor<3xi32>) (%out: i32) {
    %i = linalg.index 0 : index
    %0 = arith.divsi %six, %i : index
    %1 = arith.index_cast %0 : index to i32
    linalg.yield %1 : i32
  }
  return %y : tensor<3xi32>
}

// CHECK-LABEL: @least_half
// CHECK-NEXT: = [-2, 0.5, nan, inf]
func.func @least_half(%x: tensor<4x3xf16> {clove.example = dense<[
    [1.0, -2.0, -1.0], [3.0, 0.5, 0x7C00], [-1.0, 0x7E00, 2.0], [0x7C00, 0x7C00, 0x7C00]]> : tensor<4x3xf16>})
    -> tensor<4xf16> {
  %none = arith.constant dense<0x7C00> : tensor<4xf16>
  %y = linalg.reduce { arith.minimumf } ins(%x : tensor<4x3xf16>) outs(%none : tensor<4xf16>) dimensions = [1]
  return %y : tensor<4xf16>
}
