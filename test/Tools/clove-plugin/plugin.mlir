// UNSUPPORTED: sanitized
// DEFINE: %{opt} = mlir-opt %s \
// DEFINE:   --load-dialect-plugin=%build_dir/lib/ClovePlugin.so \
// DEFINE:   --load-pass-plugin=%build_dir/lib/ClovePlugin.so

// RUN: %{opt} --pass-pipeline='builtin.module(clove-to-kernels,clove-collapse-windows)' \
// RUN:   | FileCheck %s --check-prefix=KERNEL
// KERNEL: clk.kernel ["clove.exp"] window [6]

// RUN: %{opt} --pass-pipeline='builtin.module(clove-pipeline{host-ops=all})' \
// RUN:   | FileCheck %s --check-prefix=MODEL
// MODEL: llvm.call @clove_plan_launch
// MODEL: llvm.mlir.global external constant @clove_model()

func.func @main(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %y = clove.exp %x : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %y : tensor<2x3xf32>
}
