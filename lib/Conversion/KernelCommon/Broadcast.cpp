//===- Broadcast.cpp - Kernels on operands that broadcast -----------------===//

#include "clove/Conversion/KernelCommon/Broadcast.h"

using namespace mlir;
using namespace mlir::clove;

Broadcast::Broadcast(ArrayRef<Index> operand, ArrayRef<Index> result) {
  for (auto [size, full] :
       llvm::zip_equal(operand, result.take_back(operand.size())))
    steps.push_back(size.is(full) ? 1 : select(size != 1, 1, 0));
}

Shape Broadcast::locate(ArrayRef<Index> at) const {
  Shape from(at.take_back(steps.size()));
  for (auto [index, step] : llvm::zip_equal(from, steps))
    index = index * step;
  return from;
}

/// Whether a broadcast uses every element. It uses none if it stretches a
/// dimension to a size that turns out to be 0.
static bool keepsAllElements(ArrayRef<Index> operand, ArrayRef<Index> result) {
  Shape aligned(result.size() - operand.size(), 1);
  llvm::append_range(aligned, operand);
  return llvm::all_of_zip(aligned, result, [](Index size, Index full) {
    return size.is(full) || !full.mayBe(0);
  });
}

Value clove::buildElementwise(KernelBuilder &b, Type type, ValueRange operands,
                              function_ref<Value(ArrayRef<Value>)> scalar) {
  Shapes sizes = b.sizesOf(operands);
  Shape shape = broadcastShapes(b, sizes);
  SmallVector<Broadcast, 2> broadcasts;
  for (const Shape &operand : sizes)
    broadcasts.emplace_back(operand, shape);

  return b.kernel(type, shape, [&](ArrayRef<Index> at) {
    SmallVector<Value> elements;
    for (auto [operand, size, broadcast] :
         llvm::zip_equal(operands, sizes, broadcasts)) {
      Shape from = broadcast.locate(at);
      elements.push_back(keepsAllElements(size, shape)
                             ? b.loadCovering(operand, from)
                             : b.load(operand, from));
    }
    return scalar(elements);
  });
}
