// DEFINE: %{run} = not clove-run %s
// RUN: %{run} --host --entry=block --input=random:1x3x4x1 2>&1 | FileCheck %s --check-prefix=BLOCK
// RUN: %{run} --host --entry=sum --input=random:2 --input=random:3 2>&1 | FileCheck %s --check-prefix=SUM
// RUN: %{run} --host --entry=id 2>&1 | FileCheck %s --check-prefix=ID
// RUN: %if device %{ %{run} --entry=id 2>&1 | FileCheck %s --check-prefix=ID %}
// RUN: %{run} --host --entry=unused_id 2>&1 | FileCheck %s --check-prefix=UNUSED

!image = tensor<?x?x?x?xf32>
func.func @block(%x: !image) -> !image {
  // BLOCK: run-time-errors.mlir:[[@LINE+1]]:8{{.*}}space_to_depth{{.*}}divi{{.*}}3
  %0 = clove.space_to_depth %x block 2 : (!image) -> !image
  return %0 : !image
}

func.func @sum(%a: tensor<?xf32>, %b: tensor<?xf32>) -> tensor<?xf32> {
  // SUM: run-time-errors.mlir:[[@LINE+1]]:8{{.*}}add{{.*}}2{{.*}}3
  %0 = clove.add %a, %b : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

func.func @id(%ids: tensor<2xi64> {clove.example = dense<[1, -5000000000]> : tensor<2xi64>},
              %table: tensor<4xf32>) -> tensor<2xf32> {
  // ID: run-time-errors.mlir:[[@LINE+1]]:8{{.*}}embedding_lookup{{.*}}-5000000000
  %0 = clove.embedding_lookup %ids, %table : (tensor<2xi64>, tensor<4xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// The sum is empty, so the lookup's check cannot be a part of it.
func.func @unused_id(%x: tensor<?xf32> {clove.example = dense<> : tensor<0xf32>},
                     %ids: tensor<?xi32> {clove.example = dense<4> : tensor<1xi32>},
                     %table: tensor<4xf32>) -> tensor<?xf32> {
  // UNUSED: run-time-errors.mlir:[[@LINE+1]]:8{{.*}}embedding_lookup{{.*}}4
  %0 = clove.embedding_lookup %ids, %table : (tensor<?xi32>, tensor<4xf32>) -> tensor<?xf32>
  %1 = clove.add %x, %0 : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  return %1 : tensor<?xf32>
}
