//===- KernelInterface.cpp - What hooks and facts both refer to -----------===//

#include "KernelInterface.h"

#include "clove/Dialect/Kernel/Analysis/Contraction.h"

using namespace mlir;
using namespace mlir::clove;
using namespace mlir::clove::opencl;

/// Each lane axis adds a copy of the hooks.
static constexpr size_t maxLaneAxes = 4;
/// Half of the most lanes.
static constexpr int64_t maxFoldedWidth = 8;

/// Schedules need an innermost dimension in the window and in the taps.
static clk::KernelOp addMissingAxes(clk::KernelOp kernel) {
  Builder builder(kernel);
  OpFoldResult one = builder.getIndexAttr(1);
  if (kernel.getStaticWindow().empty()) {
    kernel.setWindow(one);
    kernel.getBody()->addArgument(builder.getIndexType(), kernel.getLoc());
  }
  clk::ReduceOp reduction = kernel.getReduction();
  if (reduction && reduction.getStaticTaps().empty()) {
    reduction.setTaps(one);
    reduction.getBody()->addArgument(builder.getIndexType(), kernel.getLoc());
  }
  return kernel;
}

/// The innermost axis with more points from there on than half a vector holds,
/// provided that each read moves evenly along it.
static std::optional<unsigned> findFoldedAxis(KernelInterface &interface) {
  ArrayRef<int64_t> window = interface.kernel.getStaticWindow();
  unsigned axis = interface.rank - 1;
  // A dynamic extent is taken for short only if it is the last.
  if (axis > 0 && ShapedType::isDynamic(window[axis]))
    --axis;
  else
    for (int64_t room = maxFoldedWidth;
         axis > 0 && 0 < window[axis] && window[axis] <= room; --axis)
      room /= window[axis];
  // A matrix product has schedules of its own.
  clk::IndexAlgebra &algebra = interface.algebra;
  bool isMatrixProduct =
      llvm::count_if(interface.factors, [&](Value factor) {
        return algebra.getAxesUsedBy(factor).test(interface.rank - 1);
      }) == 1;
  if (axis == interface.rank - 1 || isMatrixProduct ||
      !interface.kernel.getRowReductions().empty())
    return std::nullopt;

  for (Value offset : llvm::make_second_range(interface.offsets)) {
    clk::Polynomial index = algebra.get(offset);
    for (const auto &monomial : llvm::make_first_range(index.getTerms())) {
      std::optional<unsigned> inner = algebra.getInnerVariable(monomial);
      if (inner && *inner != axis &&
          algebra.getAxesUsedBy(algebra.getValue(*inner))[axis])
        return std::nullopt;
    }
  }
  return axis;
}

KernelInterface::KernelInterface(clk::KernelOp op)
    : kernel(addMissingAxes(op)), reduction(op.getReduction()),
      rank(op.getStaticWindow().size()), algebra(op) {
  factors = clk::findFactors(kernel);
  laneAxes.insert(rank - 1);
  laneAxes.insert(algebra.getNumAxes() - 1);
  kernel.walk([&](clk::CheckOp check) { checks.push_back(check); });
  kernel.walk([&](clk::LoadOp load) {
    tensors.insert(load.getTensor());
    clk::Polynomial offset = algebra.getOffset(load);
    OpBuilder builder(load);
    offsets[load] = algebra.build(builder, load.getLoc(), offset);
    if (!factors.empty() && !reduction->isAncestor(load))
      return;
    for (unsigned axis = 0; axis < rank; ++axis)
      if (offset.getCoefficient(axis) == 1 && laneAxes.size() < maxLaneAxes)
        laneAxes.insert(axis);
  });
  foldedAxis = findFoldedAxis(*this);
}

SmallVector<Operation *>
KernelInterface::getSlice(ArrayRef<Operation *> roots) {
  SetVector<Operation *> needed(roots.begin(), roots.end());
  auto need = [&](Value value) {
    if (Operation *op = value ? value.getDefiningOp() : nullptr)
      if (kernel->isProperAncestor(op))
        needed.insert(op);
  };
  for (size_t i = 0; i < needed.size(); ++i) {
    if (auto load = dyn_cast<clk::LoadOp>(needed[i]))
      llvm::for_each(
          ValueRange{offsets[load], load.getMask(), load.getFallback()}, need);
    else if (!isa<clk::ReduceOp, clk::ReduceRowOp>(needed[i]))
      llvm::for_each(needed[i]->getOperands(), need);
  }
  SmallVector<Operation *> slice;
  kernel.walk([&](Operation *op) {
    if (needed.contains(op))
      slice.push_back(op);
  });
  return slice;
}
