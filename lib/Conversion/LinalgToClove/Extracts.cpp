//===- Extracts.cpp - Reads that stay in bounds ---------------------------===//
//
// An index is proven in bounds by its range, or required to be before the run
// where it follows from the sizes, or else checked for each element.
//
//===----------------------------------------------------------------------===//

#include "Stages.h"

#include "clove/Conversion/KernelCommon/Movement.h"
#include "clove/Dialect/Kernel/Analysis/Ranges.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::clove;
using namespace mlir::clove::linalg_import;
using Predicate = arith::CmpIPredicate;

static bool isProvenInBounds(Value index, OpFoldResult size) {
  ConstantIntRanges range = clk::getRange(index);
  std::optional<int64_t> known = getConstantIntValue(size);
  return known && range.smin().isNonNegative() && range.smax().slt(*known);
}

namespace {
/// Computes, above a kernel, the least and the greatest value of an index.
class Bounds {
public:
  using Interval = std::array<Value, 2>;

  Bounds(OpBuilder &builder, clk::KernelOp kernel)
      : builder(builder), kernel(kernel) {}

  /// Gives nothing unless the index takes both values.
  std::optional<Interval> get(Value index) {
    if (isAbove(index))
      return Interval{index, index};
    Location loc = index.getLoc();
    // The ends of an index need not be those of a term that it uses twice.
    if (!seen.insert(index).second)
      return std::nullopt;
    if (OpFoldResult extent = clk::getExtent(index)) {
      Value last = builder.createOrFold<arith::SubIOp>(
          loc, getValueOrCreateConstantIndexOp(builder, loc, extent),
          arith::ConstantIndexOp::create(builder, loc, 1));
      return Interval{arith::ConstantIndexOp::create(builder, loc, 0), last};
    }
    Operation *op = index.getDefiningOp();
    if (!op || !isMonotonic(op))
      return std::nullopt;
    std::optional<Interval> left = get(op->getOperand(0));
    std::optional<Interval> right = get(op->getOperand(1));
    if (!left || !right)
      return std::nullopt;
    if (isa<arith::SubIOp>(op))
      std::swap((*right)[0], (*right)[1]);
    Interval ends;
    for (auto [end, lhs, rhs] : llvm::zip(ends, *left, *right)) {
      Operation *copy = builder.clone(*op);
      copy->setOperands({lhs, rhs});
      end = copy->getResult(0);
    }
    return ends;
  }

private:
  bool isAbove(Value value) {
    return !kernel.getRegion().isAncestor(value.getParentRegion());
  }

  bool isMonotonic(Operation *op) {
    if (isa<arith::MulIOp, arith::DivSIOp>(op))
      return isAbove(op->getOperand(1)) &&
             clk::getRange(op->getOperand(1)).smin().isNonNegative();
    return isa<arith::AddIOp, arith::SubIOp, arith::MinSIOp, arith::MaxSIOp>(
        op);
  }

  OpBuilder &builder;
  clk::KernelOp kernel;
  DenseSet<Value> seen;
};
} // namespace

/// Requires that an index of `op` stays within `size` if the sizes decide that.
static bool requireInBounds(OpBuilder &above, clk::KernelOp kernel,
                            tensor::ExtractOp op, unsigned axis, Value size) {
  SmallVector<OpFoldResult> extents = kernel.getWindow();
  for (Operation *parent = op->getParentOp(); parent != kernel;
       parent = parent->getParentOp()) {
    auto reduce = dyn_cast<clk::ReduceOp>(parent);
    if (!reduce)
      return false;
    llvm::append_range(extents, reduce.getTaps());
  }
  std::optional<Bounds::Interval> ends =
      Bounds(above, kernel).get(op.getIndices()[axis]);
  if (!ends)
    return false;
  Location loc = op.getLoc();
  Value zero = arith::ConstantIndexOp::create(above, loc, 0);
  auto [least, greatest] = *ends;
  // In this form, the condition on a plain coordinate folds.
  Value count = above.createOrFold<arith::AddIOp>(
      loc, greatest, arith::ConstantIndexOp::create(above, loc, 1));
  Value conditions[] = {
      arith::CmpIOp::create(above, loc, Predicate::sge, least, zero),
      arith::CmpIOp::create(above, loc, Predicate::sle, count, size)};
  std::string message = (cast<StringAttr>(kernel.getSources()[0]).getValue() +
                         ": index {} is out of range for dimension " +
                         Twine(axis) + " of size {}")
                            .str();
  for (auto [end, condition] : llvm::zip(*ends, conditions)) {
    for (Value extent : getValueOrCreateConstantIndexOp(above, loc, extents))
      condition = arith::OrIOp::create(
          above, loc, condition,
          arith::CmpIOp::create(above, loc, Predicate::eq, extent, zero));
    clk::RequireOp::create(above, loc, condition, message,
                           ValueRange{end, size});
  }
  return true;
}

/// Looks through the casts that keep a signed value.
static Value stripCasts(Value value) {
  while (Operation *op = value.getDefiningOp()) {
    bool truncates =
        value.getType().isInteger() && !value.getType().isInteger(64);
    if (!isa<arith::ExtSIOp>(op) && (!isa<arith::IndexCastOp>(op) || truncates))
      break;
    value = op->getOperand(0);
  }
  return value;
}

static bool isSameSize(Value left, Value right) {
  auto leftDim = left.getDefiningOp<tensor::DimOp>();
  auto rightDim = right.getDefiningOp<tensor::DimOp>();
  if (!leftDim || !rightDim)
    return isEqualConstantIntOrValue(left, right);
  return leftDim.getSource() == rightDim.getSource() &&
         isEqualConstantIntOrValue(leftDim.getIndex(), rightDim.getIndex());
}

/// Drops the asserts of `0 <= index < size`, which do not name the index.
static void dropBoundsAsserts(Block *block, Value index, Value size) {
  for (auto op : block->getOps<cf::AssertOp>()) {
    auto compare = op.getArg().getDefiningOp<arith::CmpIOp>();
    if (!compare || stripCasts(compare.getLhs()) != stripCasts(index))
      continue;
    bool isLower = compare.getPredicate() == Predicate::sge &&
                   matchPattern(compare.getRhs(), m_Zero());
    bool isUpper = compare.getPredicate() == Predicate::slt &&
                   isSameSize(stripCasts(compare.getRhs()), size);
    OpBuilder builder(op);
    if (isLower || isUpper)
      op.getArgMutable().assign(arith::ConstantOp::create(
          builder, op.getLoc(), builder.getBoolAttr(true)));
  }
}

Value linalg_import::lowerExtract(KernelBuilder &b, tensor::ExtractOp op) {
  auto kernel = op->getParentOfType<clk::KernelOp>();
  if (!kernel || !op.getType().isSignlessIntOrFloat() ||
      kernel.getRegion().isAncestor(op.getTensor().getParentRegion()))
    return {};
  OpBuilder above(kernel);
  Location loc = op.getLoc();
  SmallVector<OpFoldResult> sizes = clk::getSizes(above, loc, op.getTensor());
  SmallVector<Value> indices(op.getIndices());
  Value mask;
  for (auto [axis, index, extent] : llvm::enumerate(indices, sizes)) {
    if (isProvenInBounds(index, extent))
      continue;
    Value size = getValueOrCreateConstantIndexOp(above, loc, extent);
    dropBoundsAsserts(op->getBlock(), index, size);
    if (requireInBounds(above, kernel, op, axis, size))
      continue;
    Value id = stripCasts(index);
    if (!id.getType().isInteger(32))
      id = getValueOrCreateCastToIndexLike(b, loc, b.getI64Type(), id);
    auto [safe, isValid] = IdChecker(b, id, Index(b, extent)).check(id);
    index = safe.materialize(b);
    Value valid = isValid.materialize(b);
    mask = mask ? arith::AndIOp::create(b, mask, valid) : valid;
  }
  return clk::LoadOp::create(b, op.getTensor(), indices, sizes, mask,
                             b.constant(b.getZeroAttr(op.getType())));
}
