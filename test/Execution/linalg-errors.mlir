// DEFINE: %{run} = not clove-run %s
// RUN: %{run} --host --entry=sizes --input=random:2 --input=random:3 2>&1 | FileCheck %s --check-prefix=SIZES
// RUN: %{run} --host --entry=window --input=random:4 --input=random:3 2>&1 | FileCheck %s --check-prefix=WINDOW
// RUN: %{run} --host --entry=id 2>&1 | FileCheck %s --check-prefix=ID
// RUN: %if oclgrind %{ not %oclgrind clove-run %s --entry=id 2>&1 | FileCheck %s --check-prefix=ID --implicit-check-not=Invalid %}
// RUN: %{run} --host --entry=scalar 2>&1 | FileCheck %s --check-prefix=SCALAR

!v = tensor<?xf32>
func.func @sizes(%a: !v, %b: !v) -> !v {
  // SIZES: linalg-errors.mlir:[[@LINE+1]]:8{{.*}}dimension 0 of operand 1 has size 3, but must have 2
  %y = linalg.add ins(%a, %b : !v, !v) outs(%a : !v) -> !v
  return %y : !v
}

func.func @window(%x: !v, %init: !v) -> !v {
  %w = arith.constant dense<[1.0, 2.0, 3.0]> : tensor<3xf32>
  // WINDOW: linalg-errors.mlir:[[@LINE+1]]:8{{.*}}index 4 is out of range for dimension 0 of size 4
  %y = linalg.conv_1d ins(%x, %w : !v, tensor<3xf32>) outs(%init : !v) -> !v
  return %y : !v
}

// The id is 1 in its low 32 bits.
!ids = tensor<2xi64>
func.func @id(%ids: !ids {clove.example = dense<[0, 4294967297]> : !ids}) -> !ids {
  %y = linalg.map ins(%ids : !ids) outs(%ids : !ids) (%id: i64, %out: i64) {
    %at = arith.index_cast %id : i64 to index
    // ID: linalg-errors.mlir:[[@LINE+1]]:10{{.*}}id 4294967297 is out of range
    %0 = tensor.extract %ids[%at] : !ids
    linalg.yield %0 : i64
  }
  return %y : !ids
}

func.func @scalar(%x: tensor<i32> {clove.example = dense<-7> : tensor<i32>}) -> tensor<i32> {
  %zero = arith.constant 0 : i32
  %item = tensor.extract %x[] : tensor<i32>
  %positive = arith.cmpi sgt, %item, %zero : i32
  // SCALAR: linalg-errors.mlir:[[@LINE+1]]:3{{.*}}must be positive (got -7)
  cf.assert %positive, "must be positive"
  return %x : tensor<i32>
}
