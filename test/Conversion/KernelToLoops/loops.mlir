// RUN: clove-opt %s --split-input-file --clove-to-kernels --canonicalize \
// RUN:   --clove-place-kernels=host-ops=all --clove-simplify-kernels \
// RUN:   --clove-collapse-windows --clove-kernels-to-runtime \
// RUN:   | FileCheck %s

// Equal kernels share a function, and sizes arrive as numbers.
// CHECK-LABEL: clrt.plan @map
// CHECK: clrt.launch @kernel_0(%{{.*}}, %arg0) [%
// CHECK: func.func private @host_0(%{{.*}}: !llvm.ptr {llvm.noalias}, %[[Y:.*]]: !llvm.ptr {llvm.noalias}, %[[X:.*]]: !llvm.ptr {llvm.noalias}, %[[N:.*]]: index)
// CHECK: scf.for %{{.*}} to %[[N]]
// CHECK: llvm.getelementptr inbounds %[[X]]
// CHECK: math.exp
// CHECK: llvm.getelementptr inbounds %[[Y]]
// CHECK: clrt.kernel @kernel_0 = @host_0
// CHECK-NEXT: clrt.kernel @kernel_1 = @host_0
func.func @map(%x: tensor<?xf32>) -> tensor<?xf32> {
  %0 = clove.exp %x : (tensor<?xf32>) -> tensor<?xf32>
  %1 = clove.exp %0 : (tensor<?xf32>) -> tensor<?xf32>
  return %1 : tensor<?xf32>
}

// -----

// The bounds test is made once for each segment, outside its loop.
// CHECK-LABEL: clrt.plan @pad
// CHECK: scf.while
// CHECK: } do {
// CHECK: %[[INSIDE:.*]] = arith.cmpi ult
// CHECK: scf.if
// CHECK: scf.for
// CHECK-NOT: arith.cmpi
// CHECK: scf.if %[[INSIDE]] -> (i8)
// CHECK: llvm.load
// CHECK: scf.for
// CHECK-NOT: arith.cmpi
// CHECK: scf.if %true
func.func @pad(%x: tensor<100xi8>) -> tensor<104xi8> {
  %0 = clove.pad %x low [2] high [2] : (tensor<100xi8>) -> tensor<104xi8>
  return %0 : tensor<104xi8>
}

// -----

// An id is read and checked once for its row.
// CHECK-LABEL: clrt.plan @lookup
// CHECK: scf.for %{{.*}} to %c5
// CHECK: llvm.load %{{.*}} -> i32
// CHECK: llvm.store %c1_i64
// CHECK: scf.for %{{.*}} to %c64
// CHECK: clrt.kernel {{.*}} checks [#clrt.message<"clove.embedding_lookup
func.func @lookup(%ids: tensor<5xi32>, %table: tensor<9x64xf32>) -> tensor<5x64xf32> {
  %0 = clove.embedding_lookup %ids, %table : (tensor<5xi32>, tensor<9x64xf32>) -> tensor<5x64xf32>
  return %0 : tensor<5x64xf32>
}

// -----

// With channels last, a block of results lies inside the taps.
// CHECK-LABEL: clrt.plan @channels_last
// CHECK: llvm.alloca %c64_i64 x f32
// CHECK: scf.for %{{.*}} to %c49
// CHECK: scf.for %{{.*}} to %c64
// CHECK: arith.addf
func.func @channels_last(%x: tensor<1x7x7x64xf32>) -> tensor<1x1x1x64xf32> {
  %0 = clove.pool2d avg %x window [7, 7] : (tensor<1x7x7x64xf32>) -> tensor<1x1x1x64xf32>
  return %0 : tensor<1x1x1x64xf32>
}

// -----

// With channels first, the taps are innermost. A long sum is kept in f64.
// CHECK-LABEL: clrt.plan @channels_first
// CHECK-NOT: llvm.alloca
// CHECK: scf.for %{{.*}} to %c64
// CHECK: scf.for %{{.*}} to %c900{{.*}} -> (f64)
// CHECK: arith.addf %{{.*}} fastmath<reassoc> : f64
func.func @channels_first(%x: tensor<1x64x30x30xf32>) -> tensor<1x64x1x1xf32> {
  %0 = clove.pool2d avg %x window [30, 30] layout nchw
      : (tensor<1x64x30x30xf32>) -> tensor<1x64x1x1xf32>
  return %0 : tensor<1x64x1x1xf32>
}
