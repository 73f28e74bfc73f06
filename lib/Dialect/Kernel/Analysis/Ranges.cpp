//===- Ranges.cpp - The values that a scalar may take ---------------------===//

#include "clove/Dialect/Kernel/Analysis/Ranges.h"

#include "clove/Dialect/Kernel/IR/KernelOps.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::clove;

namespace {
/// Infers ranges on demand. Unlike upstream's dataflow analysis, it knows the
/// extents of coordinates and that sizes are not negative.
class RangeQuery {
public:
  ConstantIntRanges get(Value value, unsigned depth = 0) {
    auto found = known.find(value);
    if (found == known.end())
      found = known.try_emplace(value, infer(value, depth + 1)).first;
    return found->second;
  }

private:
  static constexpr unsigned maxDepth = 64;

  static ConstantIntRanges upTo(int64_t last) {
    return ConstantIntRanges::fromSigned(APInt(64, 0),
                                         APInt(64, std::max<int64_t>(last, 0)));
  }

  ConstantIntRanges infer(Value value, unsigned depth) {
    ConstantIntRanges range = ConstantIntRanges::maxRange(
        ConstantIntRanges::getStorageBitwidth(value.getType()));
    if (depth > maxDepth)
      return range;
    if (OpFoldResult extent = clk::getExtent(value)) {
      if (std::optional<int64_t> known = getConstantIntValue(extent))
        return upTo(*known - 1);
      int64_t most = get(cast<Value>(extent), depth).smax().getSExtValue();
      return upTo(std::clamp<int64_t>(most, 0, clk::maxSize) - 1);
    }
    if (value.getDefiningOp<tensor::DimOp>())
      return upTo(clk::maxSize);
    if (auto abs = value.getDefiningOp<math::AbsIOp>()) {
      ConstantIntRanges inner = get(abs.getOperand(), depth);
      if (inner.smin().isMinSignedValue())
        return range;
      return ConstantIntRanges::fromSigned(
          APInt::getZero(inner.smin().getBitWidth()),
          llvm::APIntOps::smax(inner.smin().abs(), inner.smax().abs()));
    }
    auto op = value.getDefiningOp<InferIntRangeInterface>();
    if (!op || !llvm::all_of(op->getOperandTypes(),
                             [](Type type) { return type.isIntOrIndex(); }))
      return range;
    SmallVector<IntegerValueRange> operands;
    for (Value operand : op->getOperands())
      operands.emplace_back(get(operand, depth));
    op.inferResultRangesFromOptional(
        operands, [&](Value result, const IntegerValueRange &inferred) {
          if (result == value && !inferred.isUninitialized())
            range = inferred.getValue();
        });
    return range;
  }

  DenseMap<Value, ConstantIntRanges> known;
};
} // namespace

ConstantIntRanges clk::getRange(Value value) { return RangeQuery().get(value); }

OpFoldResult clk::getExtent(Value value) {
  auto argument = dyn_cast<BlockArgument>(value);
  if (!argument)
    return {};
  Operation *owner = argument.getOwner()->getParentOp();
  if (auto kernel = dyn_cast<clk::KernelOp>(owner))
    return kernel.getWindow()[argument.getArgNumber()];
  if (auto reduce = dyn_cast<clk::ReduceOp>(owner))
    return reduce.getTaps()[argument.getArgNumber()];
  return {};
}
