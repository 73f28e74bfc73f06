// Names stay text in the header and in the linker's command.

// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: clove-compile %s -o './lib3,d $(net).so.1' --header=net.h
// RUN: FileCheck %s < net.h
// RUN: %cc -x c -std=c99 -pedantic -Wall -Wno-unused-function -Werror -fsyntax-only \
// RUN:   -I%source_dir/runtime/include net.h
// RUN: %cxx -x c++ -fsyntax-only -I%source_dir/runtime/include net.h
// RUN: llvm-readelf --dynamic lib3* | FileCheck %s --check-prefix=SONAME
// SONAME: soname: [lib3,d $(net).so.1]

// RUN: clove-compile %s -o net.o --name=net --header=net.h
// RUN: FileCheck %s --check-prefix=NAMED < net.h
// NAMED: clove_status net_a_b(

// CHECK: extern const clove_model_def [[NET:model_3_d___net_]]_definition;

// CHECK: Calls @a.b, which is function 0.
// CHECK: clove_status [[NET]]_a_b_2(
// CHECK-NEXT: clove_model *model,
// CHECK-NEXT: clove_buffer *argument0, int64_t argument0_size0, int64_t argument0_size2,
// CHECK-NEXT: clove_tensor *result0)
// CHECK: arguments[0].element_type = CLOVE_U8;
!image = tensor<?x3x?x!quant.uniform<u8:f32, 0.5>>
func.func @"a.b"(%x: !image) -> !image {
  return %x : !image
}

// CHECK: clove_status [[NET]]_a_b(
// CHECK: clove_call(model, function, arguments, 1, NULL, 0)
func.func @a_b(%x: tensor<i1>) {
  return
}

// CHECK: Calls @%2A%2F%0A%23error %C3%A9, which
// CHECK: clove_call(model, function, NULL, 0, results, 1)
func.func @"*/\n#error \C3\A9"() -> tensor<2xf32> {
  %0 = arith.constant dense<1.0> : tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK: clove_status [[NET]]_definition_2(
func.func @definition(%x: tensor<f32>) -> tensor<f32> {
  return %x : tensor<f32>
}

// Not an entry point, and it must not take the place of the C library's.
// CHECK-NOT: memcpy
func.func @memcpy(%x: f32) -> f32 {
  return %x : f32
}
