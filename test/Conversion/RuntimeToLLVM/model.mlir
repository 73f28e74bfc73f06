// RUN: clove-opt %s --clove-runtime-to-llvm=model-symbol=net \
// RUN:   | mlir-translate --mlir-to-llvmir | FileCheck %s

// CHECK-DAG: @[[FLAGS:.*]] = private constant [3 x i8] c"\01\00\01", align 64
clrt.data @flags = dense<[true, false, true]> : tensor<3xi1>
// CHECK-DAG: @[[SPLAT:.*]] = private constant [6 x i8] c"\02\01\02\01\02\01", align 64
clrt.data @splat = dense<258> : tensor<3xi16>
// CHECK-DAG: @[[BLOB:.*]] = private constant [4 x i8] c"\00\00\80?", align 64
clrt.data @blob = dense_resource<one> : tensor<1xf32>
clrt.data @empty = dense<> : tensor<0xf32>
// CHECK-DAG: @[[CONSTANTS:.*]] = private constant {{.*}} { ptr @[[FLAGS]], i64 3 }, {{.*}} { ptr @[[SPLAT]], i64 6 }, {{.*}} { ptr @[[BLOB]], i64 4 }, { ptr, i64 } zeroinitializer }

// CHECK-DAG: @[[HOOKS:.*]] = private constant [5 x i8] c"text\00"
// CHECK-DAG: @[[SOURCES:.*]] = private constant [5 x i8] c"a, b\00"
// CHECK-DAG: @[[WHERE:.*]] = private constant [6 x i8] c"m:1:2\00"
// CHECK-DAG: @[[DEVICE:.*]] = private constant {{.*}} { ptr @[[SOURCES]], ptr @[[WHERE]], i64 2, ptr @[[HOOKS]], ptr null, i64 0, ptr null }
clrt.hooks @hooks = "text"
clrt.kernel @device = @hooks ["a", "b"] at "m:1:2"
// CHECK-DAG: @[[HOST:.*]] = private constant {{.*}} i64 1, ptr null, ptr @[[UNPACK:.*]], i64 1, ptr @
clrt.kernel @host = @loops ["c"] at "m:1:2" checks [#clrt.message<"id {}" at "m:1:2">]

// CHECK-DAG: @[[STATIC:.*]] = private constant [2 x i64] [i64 5, i64 6]
// CHECK-DAG: private constant [2 x i64] [i64 -1, i64 4]
// CHECK: @net = constant {{.*}} { i64 {{[0-9]+}}, i64 1, ptr @{{.*}}, i64 4, ptr @[[CONSTANTS]] }

// exp becomes a polynomial; sin does not.
// CHECK: define internal void @loops(
// CHECK-NOT: llvm.exp
// CHECK: llvm.fma
// CHECK: llvm.sin
func.func private @loops(%fault: !llvm.ptr, %y: !llvm.ptr, %n: index) {
  %0 = llvm.load %y : !llvm.ptr -> f32
  %1 = math.exp %0 : f32
  %2 = math.sin %1 : f32
  llvm.store %2, %y : f32, !llvm.ptr
  return
}
// CHECK: define internal void @[[UNPACK]](ptr %0, ptr %1, ptr %2)
// CHECK: call void @loops(ptr %2, ptr %{{.*}}, i64 %{{.*}})

// CHECK: define internal void @clove.record.{{.*}}(ptr %0) #[[UNOPTIMIZED:.*]] {
clrt.plan @main : (tensor<?x4xf32>) -> tensor<?xf32> {
^bb0(%x: !clrt.buffer):
  // CHECK: %[[N:.*]] = call i64 @clove_plan_size(ptr %0, i64 0, i64 0)
  %n = clrt.size argument 0 axis 0
  %c1 = arith.constant 1 : index
  %many = arith.cmpi sgt, %n, %c1 : index
  // CHECK: store i64 %[[N]]
  // CHECK: call void @clove_plan_require(ptr %0, i64 %{{.*}}, ptr @{{.*}}, i64 1, ptr %
  clrt.require %many, <"size {}" at "m:1:2">(%n)
  // CHECK: %[[KEYS:.*]] = call i64 @clove_plan_constant(ptr %0, i64 2)
  %keys = clrt.constant @blob
  // CHECK: %[[A:.*]] = call i64 @clove_plan_allocate(ptr %0, i64 4, i64 2, ptr @[[STATIC]])
  %a = clrt.allocate [5, 6] bytes 4
  // CHECK: call void @clove_plan_launch(ptr %0, ptr @[[DEVICE]], i64 2, ptr %{{.*}}, i64 2, ptr @[[STATIC]])
  clrt.launch @device(%a, %x) [5, 6]
  // CHECK: call void @clove_plan_launch(ptr %0, ptr @[[HOST]], i64 1, ptr %{{.*}}, i64 1, ptr %
  clrt.launch @host(%a) [%n]
  // CHECK: call void @clove_plan_match_keys(ptr %0, ptr @[[WHERE]], i64 1, i64 4, i64 0, i64 %[[KEYS]], i64 %[[A]], i64 %[[A]])
  clrt.match_keys host %x in %keys bytes 4 into %a, %a at "m:1:2"
  // CHECK: call void @clove_plan_result(ptr %0, i64 0, i64 %[[A]], ptr %
  clrt.result 0 = %a [%n]
}
// CHECK: attributes #[[UNOPTIMIZED]] = { noinline optnone }

{-# dialect_resources: {builtin: {one: "0x040000000000803F"}} #-}
