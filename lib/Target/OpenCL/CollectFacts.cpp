//===- CollectFacts.cpp - Describe a kernel's accesses --------------------===//

#include "KernelInterface.h"

#include "clove/Dialect/Kernel/Analysis/Cost.h"
#include "clove/Dialect/Kernel/Analysis/Ranges.h"
#include "clove/Dialect/Kernel/IR/LaunchNumbers.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::clove;
using namespace mlir::clove::opencl;
using clk::Polynomial;

namespace {
class FactCollector {
public:
  using Facts = clove_rt::KernelFacts<OpFoldResult>;

  explicit FactCollector(KernelInterface &interface)
      : interface(interface), algebra(interface.algebra),
        uses(algebra.getUses()),
        builder(interface.kernel.getLoc(), interface.kernel) {}

  Facts collect();

private:
  bool dependsOn(Value value, unsigned axis) {
    return algebra.getAxesUsedBy(value)[axis];
  }
  bool isData(Value index);
  Polynomial getStride(const Polynomial &index, unsigned axis);
  Value getDivisor(const Polynomial &index, Value others);
  OpFoldResult getGranule(unsigned axis);
  void findSlide(unsigned tap, Facts::Axis &facts);
  Polynomial getLimit(const Polynomial &index);
  bool dependsOnWidth(Operation *user, const Polynomial &index);
  OpFoldResult getIndexLimit();
  Value buildValue(const Polynomial &size) {
    return algebra.build(builder, builder.getLoc(), size);
  }

  KernelInterface &interface;
  clk::IndexAlgebra &algebra;
  SmallVector<clk::IndexAlgebra::Use> uses;
  ImplicitLocOpBuilder builder;
  DenseMap<Value, bool> dataIndices;
  DenseMap<unsigned, Polynomial> limits;
  DenseMap<std::pair<unsigned, unsigned>, Polynomial> strides;
};
} // namespace

static SmallVector<Value> getIndexOperands(Value value) {
  return llvm::filter_to_vector(
      value.getDefiningOp()->getOperands(),
      [](Value operand) { return operand.getType().isIndex(); });
}

/// Whether `index` comes from an integer that may have any value.
bool FactCollector::isData(Value index) {
  Operation *op = index.getDefiningOp();
  if (!op || !interface.kernel->isProperAncestor(op))
    return false;
  if (auto known = dataIndices.find(index); known != dataIndices.end())
    return known->second;
  bool result = isa<arith::IndexCastOp, arith::IndexCastUIOp>(op) ||
                llvm::any_of(getIndexOperands(index),
                             [&](Value operand) { return isData(operand); });
  return dataIndices[index] = result;
}

Polynomial FactCollector::getStride(const Polynomial &index, unsigned axis) {
  Polynomial stride = index.getCoefficient(axis);
  for (const auto &[monomial, coefficient] : index.getTerms()) {
    std::optional<unsigned> inner = algebra.getInnerVariable(monomial);
    if (!inner || *inner < algebra.getNumAxes() ||
        !dependsOn(algebra.getValue(*inner), axis))
      continue;
    Value value = algebra.getValue(*inner);
    if (isData(value))
      return clove_rt::scatteredStride;
    // A mirrored or wrapped index mostly moves as its operand does.
    if (!strides.contains({*inner, axis})) {
      Polynomial slope;
      for (Value operand : getIndexOperands(value))
        if (slope == 0)
          slope = getStride(algebra.get(operand), axis);
      strides[{*inner, axis}] = slope;
    }
    stride = stride + Polynomial(monomial, coefficient).getCoefficient(*inner) *
                          strides[{*inner, axis}];
  }
  return stride;
}

/// A number whose lowest set bit divides both `index` and `others`.
Value FactCollector::getDivisor(const Polynomial &index, Value others) {
  for (const auto &[monomial, coefficient] : index.getTerms()) {
    Polynomial factor(monomial, coefficient);
    std::optional<unsigned> inner = algebra.getInnerVariable(monomial);
    Value step = buildValue(inner ? factor.getCoefficient(*inner) : factor);
    // A dynamic axis may have one point, as after a global pool.
    if (inner && *inner < algebra.getNumAxes())
      step = builder.createOrFold<arith::SelectOp>(
          builder.createOrFold<arith::CmpIOp>(
              arith::CmpIPredicate::eq, buildValue(algebra.getExtent(*inner)),
              buildValue(1)),
          buildValue(0), step);
    others = builder.createOrFold<arith::OrIOp>(others, step);
  }
  return others;
}

OpFoldResult FactCollector::getGranule(unsigned axis) {
  Value granule = buildValue(0);
  for (const auto &[user, index] : uses) {
    if (index.getCoefficient(axis) == 0 ||
        isa<clk::LoadOp, clk::ReduceRowOp, arith::IndexCastOp,
            arith::IndexCastUIOp>(user))
      continue;
    if (!isa<clk::InBoundsOp, arith::DivUIOp, arith::RemUIOp>(user) ||
        index.getCoefficient(axis) != 1 || dependsOn(user->getOperand(1), axis))
      return builder.getIndexAttr(1);
    Polynomial rest = index - Polynomial::getVariable(axis);
    if (getStride(rest, axis) != 0)
      return builder.getIndexAttr(1);
    granule =
        getDivisor(algebra.get(user->getOperand(1)), getDivisor(rest, granule));
  }
  // A remainder moves with the axis, and its users would need a proof too.
  for (const auto &[user, index] : uses) {
    bool usesRemainder = llvm::any_of(index.getTerms(), [&](const auto &term) {
      std::optional<unsigned> inner = algebra.getInnerVariable(term.first);
      return inner &&
             algebra.getValue(*inner).getDefiningOp<arith::RemUIOp>() &&
             dependsOn(algebra.getValue(*inner), axis);
    });
    if (usesRemainder && !isa<clk::LoadOp>(user))
      return builder.getIndexAttr(1);
  }
  return getAsOpFoldResult(granule);
}

void FactCollector::findSlide(unsigned tap, Facts::Axis &facts) {
  Block *body = interface.reduction.getBody();
  if (!isMemoryEffectFree(interface.reduction))
    return;
  for (unsigned axis = 0; axis < interface.rank; ++axis) {
    SmallVector<Operation *> roots;
    if (interface.factors.empty())
      roots.push_back(&body->back());
    for (Value factor : interface.factors)
      if (dependsOn(factor, axis))
        roots.push_back(factor.getDefiningOp());
    DenseSet<Operation *> inTap(llvm::from_range, interface.getSlice(roots));
    std::optional<int64_t> step;
    bool slides = llvm::all_of(uses, [&](const clk::IndexAlgebra::Use &use) {
      if (!inTap.contains(use.user))
        return true;
      Polynomial perTap = use.index.getCoefficient(tap);
      Polynomial perResult = use.index.getCoefficient(axis);
      if (!step && perTap != 0)
        step = perResult.divide(perTap).quotient.getConstant();
      return perResult == perTap * step.value_or(0);
    });
    // In a flat offset an outer axis slides too, but by a whole image.
    if (slides && step > 0 && (!facts.slideStep || step < facts.slideStep)) {
      facts.slideAxis = axis;
      facts.slideStep = *step;
    }
  }
}

/// A bound on the magnitude of `index` and of all its parts, leaving out what
/// comes from data.
Polynomial FactCollector::getLimit(const Polynomial &index) {
  auto getVariableLimit = [&](unsigned variable) {
    if (auto known = limits.find(variable); known != limits.end())
      return known->second;
    Value value = algebra.getValue(variable);
    Polynomial limit;
    if (variable < algebra.getNumAxes()) {
      limit = algebra.getExtent(variable);
    } else if (algebra.isNonNegative(Polynomial::getVariable(variable)) &&
               algebra.isSize(variable)) {
      limit = Polynomial::getVariable(variable);
    } else if (algebra.isSize(variable)) {
      Value negated = arith::SubIOp::create(builder, buildValue(0), value);
      limit = algebra.get(
          arith::MaxSIOp::create(builder, value, negated).getResult());
    } else if (isa<arith::RemUIOp, arith::RemSIOp>(value.getDefiningOp())) {
      limit = getLimit(algebra.get(value.getDefiningOp()->getOperand(1)));
    } else if (isa<arith::MulIOp>(value.getDefiningOp())) {
      limit = 1;
      for (Value operand : getIndexOperands(value))
        limit = limit * getLimit(algebra.get(operand));
    } else {
      for (Value operand : getIndexOperands(value))
        limit = limit + getLimit(algebra.get(operand));
    }
    return limits[variable] = limit;
  };
  Polynomial sum;
  for (const auto &[monomial, coefficient] : index.getTerms()) {
    Polynomial term = Polynomial(coefficient) * (coefficient < 0 ? -1 : 1);
    for (unsigned variable : monomial)
      term = term * getVariableLimit(variable);
    sum = sum + term;
  }
  return sum;
}

/// Whether `user` could tell a 32-bit `index` from an equal 64-bit one.
bool FactCollector::dependsOnWidth(Operation *user, const Polynomial &index) {
  if (isa<arith::IndexCastUIOp>(user))
    return !algebra.isNonNegative(index);
  return isa<arith::ShLIOp, arith::ShRSIOp, arith::ShRUIOp>(user) ||
         isa<math::MathDialect>(user->getDialect());
}

OpFoldResult FactCollector::getIndexLimit() {
  OpFoldResult unlimited = builder.getIndexAttr(INT64_MAX);
  SmallVector<Polynomial> bounds;
  for (const auto &[user, index] : uses) {
    // An offset lies within its tensor, whatever data it comes from.
    if (!isa<clk::LoadOp>(user) &&
        (llvm::any_of(user->getOperands(),
                      [&](Value operand) {
                        return operand.getType().isIndex() && isData(operand);
                      }) ||
         dependsOnWidth(user, index)))
      return unlimited;
    bounds.push_back(getLimit(index));
    if (bounds.back().mayWrap())
      return unlimited;
  }
  for (Value size : interface.sizes)
    if (size.getType().isInteger(64))
      return unlimited;

  Polynomial::Terms largest;
  for (const Polynomial &bound : bounds) {
    for (const auto &[monomial, coefficient] : bound.getTerms()) {
      if (coefficient < 0)
        return unlimited;
      largest[monomial] = std::max(largest[monomial], coefficient);
    }
  }
  Polynomial limit;
  for (const auto &[monomial, coefficient] : largest)
    limit = limit + Polynomial(monomial, coefficient);
  return limit.mayWrap() ? unlimited : algebra.buildSize(limit);
}

static bool fitsShort(Value value) {
  if (!value.getType().isInteger())
    return false;
  ConstantIntRanges range = clk::getRange(value);
  return range.smin().isSignedIntN(16) && range.smax().isSignedIntN(16);
}

FactCollector::Facts FactCollector::collect() {
  Facts facts;
  facts.rank = interface.rank;
  facts.rowReductions =
      static_cast<int64_t>(interface.kernel.getRowReductions().size());
  facts.resultBytes = clk::getStorageBytes(interface.kernel.getType());
  facts.resultIsFloat =
      isa<FloatType>(interface.kernel.getType().getElementType());
  clk::ReduceOp reduction = interface.reduction;
  if (reduction)
    facts.accumulatorBytes = clk::getStorageBytes(reduction.getType());
  facts.cost = static_cast<int64_t>(clk::estimateCost(
      reduction ? *reduction.getBody() : *interface.kernel.getBody()));
  interface.kernel.getBody()->walk([&](Operation *op) {
    facts.usesInt64 |= llvm::any_of(
        op->getOperandTypes(), [](Type type) { return type.isInteger(64); });
  });
  facts.hasShortFactors =
      !interface.factors.empty() && llvm::all_of(interface.factors, fitsShort);
  if (interface.foldedAxis)
    facts.foldedAxis = *interface.foldedAxis;
  facts.indexLimit = getIndexLimit();

  for (unsigned axis = 0; axis < algebra.getNumAxes(); ++axis) {
    Facts::Axis &entry = facts.axes.emplace_back();
    entry.extent = algebra.buildSize(algebra.getExtent(axis));
    entry.isStatic = isa<Attribute>(entry.extent);
    entry.hasLanes = interface.laneAxes.contains(axis);
    entry.granule = entry.hasLanes || axis < interface.rank
                        ? getGranule(axis)
                        : builder.getIndexAttr(1);
    if (axis >= interface.rank)
      findSlide(axis, entry);
    for (auto [i, factor] : llvm::enumerate(interface.factors))
      entry.factors |= dependsOn(factor, axis) << i;
  }

  facts.tensorElements.resize(interface.tensors.size());
  for (auto [load, offset] : interface.offsets) {
    Facts::Read &read = facts.reads.emplace_back();
    read.tensor = llvm::find(interface.tensors, load.getTensor()) -
                  interface.tensors.begin();
    read.elementBytes = clk::getStorageBytes(load.getType());
    read.inReduction = isa<clk::ReduceOp>(load->getParentOp());
    for (auto [i, factor] : llvm::enumerate(interface.factors))
      if (Operation *op = factor.getDefiningOp())
        read.factors |= llvm::is_contained(interface.getSlice(op), load) << i;
    Polynomial index = algebra.get(offset);
    for (unsigned axis = 0; axis < algebra.getNumAxes(); ++axis) {
      read.strides.push_back(algebra.buildSize(getStride(index, axis)));
      Polynomial start =
          interface.laneAxes.contains(axis)
              ? index.divide(Polynomial::getVariable(axis)).remainder
              : 1;
      read.alignments.push_back(
          getAsOpFoldResult(getDivisor(start, buildValue(0))));
    }
    facts.tensorElements[read.tensor] =
        algebra.buildSize(algebra.getProduct(load.getView()));
  }

  for (Value size : interface.sizes)
    facts.sizes.push_back(clk::toLaunchNumber(builder, size));
  facts.isStatic =
      llvm::all_of(facts.tensorElements, llvm::IsaPred<Attribute>) &&
      llvm::all_of(facts.axes,
                   [](const Facts::Axis &axis) { return axis.isStatic; });
  return facts;
}

clove_rt::KernelFacts<OpFoldResult>
opencl::collectFacts(KernelInterface &interface) {
  return FactCollector(interface).collect();
}
