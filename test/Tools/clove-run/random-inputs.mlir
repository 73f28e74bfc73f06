// DEFINE: %{run} = clove-run --host %s

// RUN: %{run} --entry=types 2>&1 | FileCheck %s --check-prefix=NOTE
// NOTE: clove-run: note: no --input was given, so 3 of 3 argument(s) are random

// A seed means the same on every run.
// RUN: %{run} --entry=types | grep result > %t.a
// RUN: %{run} --entry=types --seed=0 | grep result | cmp - %t.a
// RUN: %{run} --entry=types --seed=1 | grep result | not cmp -s - %t.a
// RUN: %{run} --entry=types --dynamic-size=2000 --output=%t.f32 --output=%t.f16 --output=%t.i1
// RUN: %python -c "import numpy as n, sys; a, b, c = map(n.load, sys.argv[1:]); \
// RUN:   assert all(-1 <= x.min() < -0.9 and 0.9 < x.max() < 1 for x in (a, b)); \
// RUN:   assert c.view('u1').max() == 1 and 900 < c.sum() < 1100" %t.f32 %t.f16 %t.i1
func.func @types(%a: tensor<?xf32>, %b: tensor<?xf16>, %c: tensor<?xi1>)
    -> (tensor<?xf32>, tensor<?xf16>, tensor<?xi1>) {
  return %a, %b, %c : tensor<?xf32>, tensor<?xf16>, tensor<?xi1>
}

// Ids stay within their table, also behind other ops.
// RUN: %{run} --entry=rows --input=random:9x50 --input=random:3 | FileCheck %s --check-prefix=ROWS
// RUN: %{run} --entry=rows --dynamic-size=7 | FileCheck %s --check-prefix=SEVEN
// ROWS: result 0: tensor<50x9xf32> = {{.*}}, ... (450 elements)
// SEVEN: result 0: tensor<7x7xf32>
!ids = tensor<?x?xi64>
func.func @rows(%ids: !ids, %table: tensor<?xf32>) -> tensor<?x?xf32> {
  %0 = clove.transpose %ids perm [1, 0] : (!ids) -> !ids
  %1 = clove.embedding_lookup %0, %table : (!ids, tensor<?xf32>) -> tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}

// Keys both hit and miss.
// RUN: %{run} --entry=keys | FileCheck %s --check-prefix=KEYS
// KEYS: result 0: tensor<40xui8> = [{{.*0, 1.*1, 0.*}}]
func.func @keys(%lookups: tensor<40xi32>, %keys: tensor<999xi32>, %values: tensor<999xf32>)
    -> tensor<40xui8> {
  %0:2 = clove.hashtable_lookup %lookups, %keys, %values
      : (tensor<40xi32>, tensor<999xi32>, tensor<999xf32>) -> (tensor<40xf32>, tensor<40xui8>)
  return %0#1 : tensor<40xui8>
}

// RUN: rm -f %t
// RUN: not %{run} --entry=rows --input=random 2>> %t
// RUN: not %{run} --entry=rows --dynamic-size=-1 2>> %t
// RUN: not %{run} --entry=rows --input=random:2 --input=random 2>> %t
// RUN: not %{run} --entry=rows --input=random:2xq --input=random 2>> %t
// RUN: not %{run} --entry=rows --dynamic-size=4000000000 2>> %t
// RUN: not %{run} --entry=rows --dynamic-size=100000000 2>> %t
// RUN: FileCheck %s < %t
// CHECK: error: @rows has 2 argument(s), but 1 input(s) were given
// CHECK: error: a dynamic size cannot be negative
// CHECK: error: argument 0 of @rows: found tensor<2xi64>, but wanted tensor<?x?xi64>
// CHECK: error: argument 0 of @rows: found '2xq', but wanted a shape such as 2x3
// CHECK: error: argument 0 of @rows: the size of tensor<4000000000x4000000000xi64> overflows 64 bits
// CHECK: error: argument 0 of @rows: out of memory: tensor<100000000x100000000xi64> needs 80000000000000000 bytes

// RUN: not %{run} --entry=example 2>&1 | FileCheck %s --check-prefix=EXAMPLE
// EXAMPLE: found a clove.example of type tensor<2xf64>, but wanted tensor<?xf32>
func.func @example(%x: tensor<?xf32> {clove.example = dense<1.0> : tensor<2xf64>})
    -> tensor<?xf32> {
  return %x : tensor<?xf32>
}
