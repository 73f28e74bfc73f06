//===- IndexAlgebra.cpp - A kernel's indices as polynomials ---------------===//

#include "clove/Dialect/Kernel/Analysis/IndexAlgebra.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"

using namespace mlir;
using namespace mlir::clove::clk;

/// Keeps products of sums from growing exponentially.
static constexpr size_t maxTerms = 128;

IndexAlgebra::IndexAlgebra(KernelOp kernel) : kernel(kernel) {
  SmallVector<OpFoldResult> sizes = kernel.getWindow();
  llvm::append_range(variables, kernel.getBody()->getArguments());
  if (ReduceOp reduction = kernel.getReduction()) {
    llvm::append_range(sizes, reduction.getTaps());
    llvm::append_range(variables, reduction.getBody()->getArguments());
  }
  extents = get(sizes);
  for (auto [axis, extent] : llvm::enumerate(extents))
    polynomials[variables[axis]] =
        extent == 1 ? Polynomial(0) : Polynomial::getVariable(axis);

  kernel.walk(
      [&](LoadOp load) { llvm::append_range(sizes, load.getDynamicView()); });
  for (const Polynomial &size : get(sizes))
    if (size.getTerms().size() == 1)
      extentFactors.insert_range(size.getTerms().begin()->first);
}

//===----------------------------------------------------------------------===//
// From values to polynomials
//===----------------------------------------------------------------------===//

bool IndexAlgebra::isSize(unsigned variable) const {
  KernelOp op = kernel;
  return !op.getRegion().isAncestor(getValue(variable).getParentRegion());
}

std::optional<unsigned>
IndexAlgebra::getInnerVariable(const Polynomial::Monomial &monomial) const {
  for (unsigned variable : monomial)
    if (!isSize(variable))
      return variable;
  return std::nullopt;
}

Polynomial IndexAlgebra::addVariable(Value value) {
  variables.push_back(value);
  return Polynomial::getVariable(variables.size() - 1);
}

std::optional<Polynomial> IndexAlgebra::expand(Value value) {
  if (std::optional<int64_t> constant = getConstantIntValue(value))
    return Polynomial(*constant);
  Operation *op = value.getDefiningOp();
  // A sum of sizes stays whole, so that every extent is a single term.
  if (!isa_and_nonnull<arith::MulIOp>(op) &&
      !(isa_and_nonnull<arith::AddIOp, arith::SubIOp>(op) &&
        kernel->isAncestor(op)))
    return std::nullopt;

  Polynomial lhs = get(op->getOperand(0)), rhs = get(op->getOperand(1));
  if (isa<arith::AddIOp>(op))
    return lhs + rhs;
  if (isa<arith::SubIOp>(op))
    return lhs - rhs;
  auto varies = [&](const Polynomial &factor) {
    return llvm::any_of(factor.getTerms(), [&](const auto &term) {
      return getInnerVariable(term.first).has_value();
    });
  };
  auto isLong = [](const Polynomial &factor) {
    return llvm::any_of(factor.getTerms(), [](const auto &term) {
      return term.first.size() > maxTerms;
    });
  };
  if ((varies(lhs) && varies(rhs)) || isLong(lhs) || isLong(rhs) ||
      lhs.getTerms().size() * rhs.getTerms().size() > maxTerms)
    return std::nullopt;
  return lhs * rhs;
}

Polynomial IndexAlgebra::get(OpFoldResult index) {
  if (auto constant = dyn_cast<Attribute>(index))
    return cast<IntegerAttr>(constant).getInt();
  auto value = cast<Value>(index);
  if (auto known = polynomials.find(value); known != polynomials.end())
    return known->second;
  std::optional<Polynomial> expanded = expand(value);
  return polynomials[value] = expanded ? *expanded : addVariable(value);
}

SmallVector<Polynomial> IndexAlgebra::get(ArrayRef<OpFoldResult> indices) {
  return llvm::map_to_vector(indices,
                             [&](OpFoldResult index) { return get(index); });
}

Polynomial IndexAlgebra::getOffset(LoadOp load) {
  Polynomial offset;
  for (auto [index, size] : llvm::zip_equal(load.getIndices(), load.getView()))
    offset = offset * get(size) + get(index);
  return offset;
}

Polynomial IndexAlgebra::getProduct(ArrayRef<OpFoldResult> sizes) {
  Polynomial product = 1;
  for (OpFoldResult size : sizes)
    product = product * get(size);
  return product;
}

bool IndexAlgebra::isExpanded(Operation *op) {
  return op->getNumResults() == 1 && op->getResult(0).getType().isIndex() &&
         expand(op->getResult(0));
}

SmallVector<IndexAlgebra::Use> IndexAlgebra::getUses() {
  SmallVector<Use> uses;
  kernel.getBody()->walk([&](Operation *op) {
    if (auto load = dyn_cast<LoadOp>(op))
      return uses.push_back({op, getOffset(load)});
    if (isa<ReduceOp>(op) || isExpanded(op))
      return;
    for (Value operand : op->getOperands())
      if (operand.getType().isIndex())
        uses.push_back({op, get(operand)});
  });
  return uses;
}

llvm::SmallBitVector IndexAlgebra::getAxesUsedBy(Value value) {
  if (auto known = usedAxes.find(value); known != usedAxes.end())
    return known->second;
  llvm::SmallBitVector axes(getNumAxes());
  Operation *op = value.getDefiningOp();
  if (!op) {
    for (unsigned axis = 0; axis < getNumAxes(); ++axis)
      axes[axis] = variables[axis] == value;
  } else if (auto reduction = dyn_cast<ReduceOp>(op)) {
    axes = getAxesUsedBy(reduction.getBody()->back().getOperand(0));
    axes.reset(kernel.getBody()->getNumArguments(), getNumAxes());
  } else if (kernel->isProperAncestor(op)) {
    for (Value operand : op->getOperands())
      axes |= getAxesUsedBy(operand);
  }
  return usedAxes[value] = axes;
}

//===----------------------------------------------------------------------===//
// Ranges
//===----------------------------------------------------------------------===//

bool IndexAlgebra::isNonNegativeSize(unsigned variable) const {
  return extentFactors.contains(variable) ||
         getValue(variable).getDefiningOp<tensor::DimOp>();
}

std::optional<IndexAlgebra::Range> IndexAlgebra::computeRange(Value value) {
  Operation *op = value.getDefiningOp();
  if (!isa<arith::DivUIOp, arith::DivSIOp, arith::RemUIOp, arith::RemSIOp,
           arith::MinSIOp, arith::MaxSIOp>(op))
    return std::nullopt;
  Polynomial lhs = get(op->getOperand(0)), rhs = get(op->getOperand(1));
  if (isa<arith::RemUIOp, arith::RemSIOp>(op)) {
    if (!isNonNegative(lhs) || !isNonNegative(rhs - 1))
      return std::nullopt;
    return Range{0, rhs - 1};
  }

  auto getLimits = [&](const Polynomial &index)
      -> std::optional<std::pair<int64_t, int64_t>> {
    std::optional<Range> range = getRange(index);
    if (!range)
      return std::nullopt;
    std::optional<int64_t> lowest = range->lowest.getConstant();
    std::optional<int64_t> highest = range->highest.getConstant();
    if (!lowest || !highest)
      return std::nullopt;
    return std::pair(*lowest, *highest);
  };
  auto a = getLimits(lhs), b = getLimits(rhs);
  if (!a || !b)
    return std::nullopt;
  if (isa<arith::MinSIOp>(op))
    return Range{std::min(a->first, b->first), std::min(a->second, b->second)};
  if (isa<arith::MaxSIOp>(op))
    return Range{std::max(a->first, b->first), std::max(a->second, b->second)};
  if (a->first < 0 || b->first < 1 || b->second < 1)
    return std::nullopt;
  return Range{a->first / b->second, a->second / b->first};
}

std::optional<IndexAlgebra::Range>
IndexAlgebra::getRangeOfVariable(unsigned variable) {
  if (variable < getNumAxes())
    return Range{0, extents[variable] - 1};
  if (auto known = ranges.find(variable); known != ranges.end())
    return known->second;
  std::optional<Range> range = computeRange(getValue(variable));
  return ranges[variable] = range;
}

std::optional<IndexAlgebra::Range>
IndexAlgebra::getRange(const Polynomial &index) {
  Range sum;
  for (const auto &[monomial, coefficient] : index.getTerms()) {
    Polynomial term(monomial, coefficient);
    std::optional<unsigned> inner = getInnerVariable(monomial);
    if (!inner) {
      sum = {sum.lowest + term, sum.highest + term};
      continue;
    }
    std::optional<Range> range = getRangeOfVariable(*inner);
    if (!range || !llvm::all_of(monomial, [&](unsigned variable) {
          return variable == inner || isNonNegativeSize(variable);
        }))
      return std::nullopt;
    if (coefficient < 0)
      std::swap(range->lowest, range->highest);
    Polynomial factor = term.getCoefficient(*inner);
    sum = {sum.lowest + factor * range->lowest,
           sum.highest + factor * range->highest};
  }
  if (sum.lowest.mayWrap() || sum.highest.mayWrap())
    return std::nullopt;
  return sum;
}

bool IndexAlgebra::isNonNegative(const Polynomial &index) {
  std::optional<Range> range = getRange(index);
  return range && llvm::all_of(range->lowest.getTerms(), [&](const auto &term) {
           return term.second > 0 &&
                  llvm::all_of(term.first, [&](unsigned variable) {
                    return isNonNegativeSize(variable);
                  });
         });
}

//===----------------------------------------------------------------------===//
// From polynomials to values
//===----------------------------------------------------------------------===//

Value IndexAlgebra::build(OpBuilder &builder, Location loc,
                          const Polynomial &index) {
  auto buildConstant = [&](int64_t value) -> Value {
    return arith::ConstantIndexOp::create(builder, loc, value);
  };
  Value sum;
  auto addTerm = [&](const Polynomial::Monomial &monomial, int64_t scale) {
    // Sizes come first, so that their product is the same at every point.
    Value term =
        scale != 1 || monomial.empty() ? buildConstant(scale) : Value();
    for (unsigned variable : llvm::reverse(monomial))
      term = term
                 ? arith::MulIOp::create(builder, loc, getValue(variable), term)
                 : getValue(variable);
    sum = sum ? arith::AddIOp::create(builder, loc, sum, term) : term;
  };
  int64_t constant = 0;
  for (const auto &[monomial, coefficient] : index.getTerms()) {
    if (monomial.empty())
      constant = coefficient;
    else
      addTerm(monomial, coefficient);
  }
  if (constant != 0 || !sum)
    addTerm({}, constant);
  return sum;
}

OpFoldResult IndexAlgebra::buildSize(const Polynomial &size) {
  OpBuilder builder(kernel);
  if (std::optional<int64_t> constant = size.getConstant())
    return builder.getIndexAttr(*constant);
  return build(builder, kernel.getLoc(), size);
}
