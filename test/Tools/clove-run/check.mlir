// REQUIRES: oclgrind
// RUN: %oclgrind clove-run %s --check | FileCheck %s --check-prefix=AGREE
// AGREE: check: device and host agree on 4 op(s)

// This driver's `sin` is wrong. The ops after it differ too, but are not to blame.
// RUN: echo old > %t
// RUN: not oclgrind --build-options -Dsin=cos clove-run %s --check --no-cache --output=%t 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=error:
// RUN: grep -x old %t

!row = tensor<?xf32>

func.func private @wave(%x: !row) -> !row {
  // CHECK: check.mlir:[[@LINE+2]]:8: error: device and host differ at result 0 of 'clove.sin':
  // CHECK-SAME: 2 of 2 elements differ; at [0] the device has 1 and the host 0
  %0 = clove.sin %x : (!row) -> !row
  return %0 : !row
}

func.func @main(%x: !row {clove.example = dense<[0.0, -2.0]> : tensor<2xf32>}) -> !row {
  %two = arith.constant dense<2.0> : tensor<f32>
  %0 = clove.abs %x : (!row) -> !row
  %1 = call @wave(%0) : (!row) -> !row
  %2 = clove.mul %1, %two : (!row, tensor<f32>) -> !row
  %3 = clove.pad %2 low [1] : (!row) -> !row
  return %3 : !row
}
