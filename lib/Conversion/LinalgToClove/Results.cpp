//===- Results.cpp - A kernel for each result of a linalg op --------------===//
//
// The loops in a result's indexing map are its window, and the others its taps.
// How the body carries a value from tap to tap decides the kernel's form.
//
//===----------------------------------------------------------------------===//

#include "LoopNest.h"
#include "Ranges.h"
#include "Stages.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::clove;
using namespace mlir::clove::linalg_import;
using Kind = arith::AtomicRMWKind;

namespace {
/// A result that combines one `term` for each tap, in any order.
struct Combination {
  Kind kind;
  Value term;
};

/// A comparison that holds when `term` is to replace a running extreme.
struct Contest {
  Value term;
  BlockArgument extreme;
  Kind kind;
  bool strict;
};

/// A result that takes `label` from the tap that wins a contest, as in argmax.
struct Selection {
  Contest contest;
  Value wins;
  Value label;
  unsigned extremeResult;
};

class ResultBuilder {
public:
  ResultBuilder(linalg::LinalgOp op, ArrayRef<OpFoldResult> extents,
                unsigned result);

  FailureOr<Value> build();

private:
  /// Taps that are visited in order are unrolled, up to this many.
  static constexpr int64_t maxUnrolledTaps = 256;

  bool isCarried(Value value);
  bool hasUniformResults();
  std::optional<Contest> matchContest(Value condition);
  std::optional<Combination> matchCombination(unsigned index);
  std::optional<Selection> matchSelection();

  Value buildKernel(clk::BodyBuilder buildBody);
  Iteration at(OpBuilder &builder, ValueRange coordinates, ValueRange taps,
               bool covering = true);
  Value readInit(OpBuilder &builder, ValueRange coordinates, unsigned index);
  Value buildCombination(Combination combination);
  Value buildSelection(Selection selection, Value extremes);
  Value buildSequence(ArrayRef<int64_t> counts);

  Value yielded(unsigned index) {
    return op.getBlock()->getTerminator()->getOperand(index);
  }
  BlockArgument carried(unsigned index) {
    return op.getMatchingBlockArgument(op.getDpsInitOperand(index));
  }

  linalg::LinalgOp op;
  ArrayRef<OpFoldResult> extents;
  unsigned result;
  AffineMap map;
  SmallVector<OpFoldResult> window, taps;
};
} // namespace

ResultBuilder::ResultBuilder(linalg::LinalgOp op,
                             ArrayRef<OpFoldResult> extents, unsigned result)
    : op(op), extents(extents), result(result),
      map(op.getMatchingIndexingMap(op.getDpsInitOperand(result))) {
  for (AffineExpr index : map.getResults()) {
    auto loop = dyn_cast<AffineDimExpr>(index);
    window.push_back(loop ? extents[loop.getPosition()]
                          : Builder(op).getIndexAttr(1));
  }
  for (auto [loop, extent] : llvm::enumerate(extents))
    if (!map.isFunctionOfDim(loop))
      taps.push_back(extent);
}

//===----------------------------------------------------------------------===//
// Matching
//===----------------------------------------------------------------------===//

bool ResultBuilder::isCarried(Value value) {
  return dependsOn(value, [&](Value source) {
    auto argument = dyn_cast<BlockArgument>(source);
    return argument && argument.getOwner() == op.getBlock() &&
           op.isDpsInit(op.getMatchingOpOperand(argument));
  });
}

bool ResultBuilder::hasUniformResults() {
  return llvm::all_of(op.getDpsInitsMutable(), [&](OpOperand &init) {
    return op.getMatchingIndexingMap(&init) == map;
  });
}

static std::optional<Kind> getKind(Operation *op) {
  return TypeSwitch<Operation *, std::optional<Kind>>(op)
      .Case<arith::AddFOp, arith::SubFOp>([](auto) { return Kind::addf; })
      .Case<arith::AddIOp, arith::SubIOp>([](auto) { return Kind::addi; })
      .Case([](arith::MulFOp) { return Kind::mulf; })
      .Case([](arith::MulIOp) { return Kind::muli; })
      .Case([](arith::MaximumFOp) { return Kind::maximumf; })
      .Case([](arith::MinimumFOp) { return Kind::minimumf; })
      .Case([](arith::MaxNumFOp) { return Kind::maxnumf; })
      .Case([](arith::MinNumFOp) { return Kind::minnumf; })
      .Case([](arith::MaxSIOp) { return Kind::maxs; })
      .Case([](arith::MinSIOp) { return Kind::mins; })
      .Case([](arith::MaxUIOp) { return Kind::maxu; })
      .Case([](arith::MinUIOp) { return Kind::minu; })
      .Case([](arith::AndIOp) { return Kind::andi; })
      .Case([](arith::OrIOp) { return Kind::ori; })
      .Case([](arith::XOrIOp) { return Kind::xori; })
      .Default(std::nullopt);
}

std::optional<Contest> ResultBuilder::matchContest(Value condition) {
  // Predicates are spelled as a domain (o, s or u), g or l, then t or e.
  StringRef predicate;
  Kind greater = Kind::maxnumf, less = Kind::minnumf;
  if (auto floats = condition.getDefiningOp<arith::CmpFOp>()) {
    predicate = stringifyEnum(floats.getPredicate());
    if (!predicate.consume_front("o"))
      return std::nullopt;
  } else if (auto integers = condition.getDefiningOp<arith::CmpIOp>()) {
    predicate = stringifyEnum(integers.getPredicate());
    bool isSigned = predicate.front() == 's';
    greater = isSigned ? Kind::maxs : Kind::maxu;
    less = isSigned ? Kind::mins : Kind::minu;
    predicate = predicate.drop_front();
  }
  if (!llvm::is_contained({"gt", "ge", "lt", "le"}, predicate))
    return std::nullopt;
  Value term = condition.getDefiningOp()->getOperand(0);
  Value extreme = condition.getDefiningOp()->getOperand(1);
  if (isCarried(term)) {
    std::swap(term, extreme);
    std::swap(greater, less);
  }
  if (isCarried(term) || !isa<BlockArgument>(extreme) || !isCarried(extreme))
    return std::nullopt;
  return Contest{term, cast<BlockArgument>(extreme),
                 predicate.front() == 'g' ? greater : less,
                 predicate.back() == 't'};
}

std::optional<Combination> ResultBuilder::matchCombination(unsigned index) {
  Operation *last = yielded(index).getDefiningOp();
  if (!last)
    return std::nullopt;
  if (auto select = dyn_cast<arith::SelectOp>(last)) {
    std::optional<Contest> contest = matchContest(select.getCondition());
    if (!contest || contest->extreme != carried(index) ||
        select.getTrueValue() != contest->term ||
        select.getFalseValue() != contest->extreme)
      return std::nullopt;
    return Combination{contest->kind, contest->term};
  }
  std::optional<Kind> kind = getKind(last);
  if (!kind)
    return std::nullopt;
  Value running = last->getOperand(0), term = last->getOperand(1);
  if (term == carried(index) && last->hasTrait<OpTrait::IsCommutative>())
    std::swap(running, term);
  if (running != carried(index) || isCarried(term))
    return std::nullopt;
  return Combination{*kind, term};
}

static Kind ignoringNaN(Kind kind) {
  return kind == Kind::maximumf   ? Kind::maxnumf
         : kind == Kind::minimumf ? Kind::minnumf
                                  : kind;
}

std::optional<Selection> ResultBuilder::matchSelection() {
  auto select = yielded(result).getDefiningOp<arith::SelectOp>();
  if (!select || select.getFalseValue() != carried(result) ||
      !hasUniformResults())
    return std::nullopt;
  std::optional<Contest> contest = matchContest(select.getCondition());
  // The label is computed once more for the winner, so it must read nothing.
  if (!contest || dependsOnData(select.getTrueValue()) ||
      dependsOn(select.getTrueValue(), llvm::IsaPred<BlockArgument>))
    return std::nullopt;
  unsigned index =
      op.getMatchingOpOperand(contest->extreme)->getOperandNumber() -
      op.getNumDpsInputs();
  std::optional<Combination> extreme = matchCombination(index);
  if (!extreme || extreme->term != contest->term ||
      ignoringNaN(extreme->kind) != contest->kind)
    return std::nullopt;
  contest->kind = extreme->kind;
  return Selection{*contest, select.getCondition(), select.getTrueValue(),
                   index};
}

//===----------------------------------------------------------------------===//
// Building
//===----------------------------------------------------------------------===//

Value ResultBuilder::buildKernel(clk::BodyBuilder buildBody) {
  OpBuilder builder(op);
  return clk::KernelOp::create(
      builder, op.getLoc(),
      cast<RankedTensorType>(op->getResult(result).getType()), window, window,
      op->getName().getStringRef(), buildBody);
}

/// Missing `taps` are 0.
Iteration ResultBuilder::at(OpBuilder &builder, ValueRange coordinates,
                            ValueRange taps, bool covering) {
  SmallVector<Value> point;
  auto tap = taps.begin();
  for (unsigned loop : llvm::seq(op.getNumLoops())) {
    if (auto axis = map.getResultPosition(builder.getAffineDimExpr(loop)))
      point.push_back(coordinates[*axis]);
    else if (tap != taps.end())
      point.push_back(*tap++);
    else
      point.push_back(arith::ConstantIndexOp::create(builder, op.getLoc(), 0));
  }
  return {builder, op, point, covering};
}

Value ResultBuilder::readInit(OpBuilder &builder, ValueRange coordinates,
                              unsigned index) {
  return at(builder, coordinates, {}).read(*op.getDpsInitOperand(index));
}

static bool isIdentity(OpFoldResult start, Kind kind, Location loc) {
  auto constant = dyn_cast_if_present<Attribute>(start);
  if (!constant)
    return false;
  OpBuilder builder(loc.getContext());
  return constant ==
         arith::getIdentityValueAttr(kind, cast<TypedAttr>(constant).getType(),
                                     builder, loc);
}

Value ResultBuilder::buildCombination(Combination combination) {
  Operation *combiner = yielded(result).getDefiningOp();
  Type stored = combination.term.getType(), sum = stored;
  if (stored.isF16() && combination.kind == Kind::addf)
    sum = Float32Type::get(op.getContext());
  return buildKernel(
      [&](OpBuilder &builder, Location loc, ValueRange coordinates) -> Value {
        Value value = clk::ReduceOp::create(
            builder, loc, sum, combination.kind, taps,
            [&](OpBuilder &inner, Location, ValueRange tap) {
              Iteration step = at(inner, coordinates, tap);
              step.buildEffects();
              return resizeFloat(inner, step.get(combination.term), sum);
            });
        value = resizeFloat(builder, value, stored);
        if (!combiner->hasTrait<OpTrait::IsCommutative>() ||
            !isIdentity(getSplat(op.getDpsInits()[result]), combination.kind,
                        loc)) {
          // The body itself combines the total with the initial value.
          Iteration last = at(builder, coordinates, {});
          last.set(combination.term, value);
          last.set(carried(result), readInit(builder, coordinates, result));
          value = last.get(yielded(result));
        }
        return value;
      });
}

/// Whether the term at `tap` is the extreme, and beats the initial one. Where
/// the extreme propagates NaN, a NaN wins, as it does in PyTorch and NumPy.
static Value buildWins(OpBuilder &builder, Location loc, Iteration &tap,
                       const Selection &selection, Value extreme) {
  Value term = tap.get(selection.contest.term), equal;
  if (isa<FloatType>(term.getType()))
    equal = arith::CmpFOp::create(builder, loc, arith::CmpFPredicate::OEQ, term,
                                  extreme);
  else
    equal = arith::CmpIOp::create(builder, loc, arith::CmpIPredicate::eq, term,
                                  extreme);
  Value wins =
      arith::AndIOp::create(builder, loc, equal, tap.get(selection.wins));
  if (ignoringNaN(selection.contest.kind) == selection.contest.kind)
    return wins;
  return arith::OrIOp::create(builder, loc, wins,
                              arith::CmpFOp::create(builder, loc,
                                                    arith::CmpFPredicate::UNO,
                                                    term, term));
}

/// Finds the position of the first winning tap, or of the last one if a tie
/// wins too, and computes the label there.
Value ResultBuilder::buildSelection(Selection selection, Value extremes) {
  return buildKernel([&](OpBuilder &builder, Location loc,
                         ValueRange coordinates) -> Value {
    SmallVector<Value> counts =
        getValueOrCreateConstantIndexOp(builder, loc, taps);
    bool isShort =
        taps.size() == 1 &&
        llvm::isInt<32>(getConstantIntValue(taps[0]).value_or(maxSize));
    Type type = builder.getIntegerType(isShort ? 32 : 64);
    Kind kind = selection.contest.strict ? Kind::mins : Kind::maxs;
    Value none = arith::getIdentityValue(kind, type, builder, loc);
    Value extreme =
        clk::LoadOp::create(builder, loc, extremes, coordinates, window);
    Value start = readInit(builder, coordinates, selection.extremeResult);
    Value winner = clk::ReduceOp::create(
        builder, loc, type, kind, taps,
        [&](OpBuilder &inner, Location, ValueRange indices) -> Value {
          Value position = indices.front();
          for (auto [index, count] :
               llvm::drop_begin(llvm::zip(indices, counts)))
            position = arith::AddIOp::create(
                inner, loc, arith::MulIOp::create(inner, loc, position, count),
                index);
          position = arith::IndexCastOp::create(inner, loc, type, position);
          Iteration tap = at(inner, coordinates, indices);
          tap.set(selection.contest.extreme, start);
          return arith::SelectOp::create(
              inner, loc, buildWins(inner, loc, tap, selection, extreme),
              position, none);
        });

    SmallVector<Value> indices(taps.size());
    indices[0] = arith::IndexCastOp::create(builder, loc,
                                            builder.getIndexType(), winner);
    for (size_t axis = taps.size() - 1; axis > 0; --axis) {
      indices[axis] =
          arith::RemSIOp::create(builder, loc, indices[0], counts[axis]);
      indices[0] =
          arith::DivSIOp::create(builder, loc, indices[0], counts[axis]);
    }
    Value label = at(builder, coordinates, indices).get(selection.label);
    Value unbeaten = arith::CmpIOp::create(
        builder, loc, arith::CmpIPredicate::eq, winner, none);
    return arith::SelectOp::create(
        builder, loc, unbeaten, readInit(builder, coordinates, result), label);
  });
}

/// Runs the body for one tap after another.
Value ResultBuilder::buildSequence(ArrayRef<int64_t> counts) {
  SmallVector<unsigned> results = {result};
  if (hasUniformResults())
    results = llvm::to_vector(llvm::seq(op->getNumResults()));
  int64_t steps = computeProduct(counts);
  return buildKernel([&](OpBuilder &builder, Location loc,
                         ValueRange coordinates) {
    if (steps == 0)
      return readInit(builder, coordinates, result);
    SmallVector<Value> running(op->getNumResults());
    for (int64_t step : llvm::seq(steps)) {
      SmallVector<Value> indices;
      for (int64_t index : delinearize(step, computeStrides(counts)))
        indices.push_back(arith::ConstantIndexOp::create(builder, loc, index));
      Iteration tap = at(builder, coordinates, indices, steps == 1);
      if (step > 0)
        for (unsigned index : results)
          tap.set(carried(index), running[index]);
      tap.buildEffects();
      for (unsigned index : results)
        if (index == result || step + 1 < steps)
          running[index] = tap.get(yielded(index));
    }
    return running[result];
  });
}

FailureOr<Value> ResultBuilder::build() {
  bool assertsOnCarried = false;
  for (Operation &nested : op.getBlock()->without_terminator())
    if (!isMemoryEffectFree(&nested))
      nested.walk([&](Operation *inner) {
        for (Value operand : inner->getOperands())
          assertsOnCarried |= isCarried(operand);
      });

  if (!taps.empty() && !assertsOnCarried) {
    if (std::optional<Combination> combination = matchCombination(result))
      return buildCombination(*combination);
    if (std::optional<Selection> selection = matchSelection()) {
      FailureOr<Value> extremes =
          ResultBuilder(op, extents, selection->extremeResult).build();
      return buildSelection(*selection, *extremes);
    }
  }

  if (!hasUniformResults() && (assertsOnCarried || isCarried(yielded(result))))
    return op.emitOpError("has results that depend on each other, but have "
                          "different indexing maps");
  SmallVector<int64_t> counts;
  int64_t steps = 1;
  for (OpFoldResult extent : taps) {
    counts.push_back(getConstantIntValue(extent).value_or(maxSize));
    steps *= std::min(counts.back(), maxSize);
    if (steps > maxUnrolledTaps)
      return op.emitOpError()
             << "result " << result << " is no sum, product, extreme or "
             << "position of an extreme, so it needs a static number of at "
             << "most " << maxUnrolledTaps << " reduction steps";
  }
  return buildSequence(counts);
}

/// Whether the loops reach each element of `init`, and agree on which.
static bool isFullyWritten(linalg::LinalgOp op, OpOperand &init) {
  AffineMap map = op.getMatchingIndexingMap(&init);
  llvm::SmallDenseSet<AffineExpr> loops;
  for (auto [index, size] : llvm::zip(map.getResults(), op.getShape(&init))) {
    bool isUnit = index == 0 && (size == 1 || ShapedType::isDynamic(size));
    if (!isUnit && !(isa<AffineDimExpr>(index) && loops.insert(index).second))
      return false;
  }
  return true;
}

LogicalResult linalg_import::convertToKernels(linalg::LinalgOp op) {
  if (!op.hasPureTensorSemantics())
    return op.emitOpError("must work on tensors, not on buffers");
  for (Type type : op->getOperandTypes()) {
    Type element = getElementTypeOrSelf(type);
    bool isScalar = element.isSignlessIntOrFloat() ||
                    (element.isIndex() && element == type);
    if (!isScalar || !(element == type || isa<RankedTensorType>(type)))
      return op.emitOpError() << "has an operand of unsupported type " << type;
  }
  for (OpOperand &init : op.getDpsInitsMutable())
    if (!isFullyWritten(op, init))
      return op.emitOpError()
             << "must write each element of a result through loops of its "
             << "own, but has the indexing map "
             << AffineMapAttr::get(op.getMatchingIndexingMap(&init));

  OpBuilder builder(op);
  SmallVector<OpFoldResult> extents = buildExtents(builder, op);
  for (OpResult result : op->getResults()) {
    if (result.use_empty())
      continue;
    FailureOr<Value> kernel =
        ResultBuilder(op, extents, result.getResultNumber()).build();
    if (failed(kernel))
      return failure();
    result.replaceAllUsesWith(*kernel);
  }
  op.erase();
  return success();
}
