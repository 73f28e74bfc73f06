//===- Row.cpp - A body seen along one coordinate -------------------------===//

#include "Row.h"

#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "llvm/Support/CheckedArithmetic.h"

using namespace mlir;
using namespace mlir::clove;

static bool hasCheck(Operation *op) {
  return op->walk([](clk::CheckOp) { return WalkResult::interrupt(); })
      .wasInterrupted();
}

Row::Row(ArrayRef<Operation *> candidates, Value result, Value coordinate)
    : coordinate(coordinate) {
  DenseSet<Operation *> needed = {result.getDefiningOp()};
  for (Operation *op : llvm::reverse(candidates)) {
    if (!needed.contains(op) && !hasCheck(op))
      continue;
    ops.push_back(op);
    op->walk([&](Operation *user) {
      for (Value operand : user->getOperands())
        needed.insert(operand.getDefiningOp());
    });
  }
  std::ranges::reverse(ops);

  slopes[coordinate] = 1;
  for (Operation *op : ops) {
    auto test = dyn_cast<clk::InBoundsOp>(op);
    if (test && getSlope(test.getIndex()) > 0 &&
        !slopes.contains(test.getSize()))
      intervalTests.push_back(test);
    if (!varies(op))
      continue;
    std::optional<int64_t> slope = deriveSlope(op);
    for (Value value : op->getResults())
      slopes[value] = slope;
  }
}

std::optional<int64_t> Row::getSlope(Value value) const {
  return slopes.lookup_or(value, 0);
}

bool Row::varies(Operation *op) const {
  if (isa<clk::InBoundsOp>(op) && llvm::is_contained(intervalTests, op))
    return false;
  return isa<clk::ReduceOp>(op) ||
         llvm::any_of(op->getOperands(),
                      [&](Value operand) { return slopes.contains(operand); });
}

std::optional<int64_t> Row::deriveSlope(Operation *op) const {
  if (!isa<arith::AddIOp, arith::SubIOp, arith::MulIOp>(op))
    return std::nullopt;
  std::optional<int64_t> left = getSlope(op->getOperand(0));
  std::optional<int64_t> right = getSlope(op->getOperand(1));
  if (!left || !right)
    return std::nullopt;
  if (isa<arith::AddIOp>(op))
    return llvm::checkedAdd(*left, *right);
  if (isa<arith::SubIOp>(op))
    return llvm::checkedSub(*left, *right);
  if (std::optional<int64_t> factor = getConstantIntValue(op->getOperand(1)))
    return llvm::checkedMul(*left, *factor);
  return std::nullopt;
}

SetVector<Value> Row::getSteadyMasks() const {
  SetVector<Value> masks;
  for (Operation *op : ops)
    if (auto load = dyn_cast<clk::LoadOp>(op); load && varies(op))
      if (Value mask = load.getMask(); mask && !slopes.contains(mask))
        masks.insert(mask);
  return masks;
}

unsigned Row::countGathers() const {
  return llvm::count_if(ops, [&](Operation *op) {
    auto load = dyn_cast<clk::LoadOp>(op);
    if (!load)
      return false;
    int64_t contiguousSlope = 1;
    for (auto [index, size] : llvm::reverse(
             llvm::zip_equal(load.getIndices(), load.getStaticView()))) {
      if (getSlope(index) != 0 && getSlope(index) != contiguousSlope)
        return true;
      if (size != 1)
        contiguousSlope = 0;
    }
    return false;
  });
}
