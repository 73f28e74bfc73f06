//===- Results.cpp - A kernel for each result of a linalg op --------------===//
//
// The loops in a result's indexing map are its window, and the others its taps.
// How the body carries a value from tap to tap decides the kernel's form.
//
//===----------------------------------------------------------------------===//

#include "LoopNest.h"
#include "Recurrences.h"
#include "Stages.h"

#include "clove/Dialect/Kernel/Analysis/Ranges.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace mlir;
using namespace mlir::clove;
using namespace mlir::clove::linalg_import;
using Kind = arith::AtomicRMWKind;

namespace {
class ResultBuilder {
public:
  ResultBuilder(linalg::LinalgOp op, ArrayRef<OpFoldResult> extents,
                unsigned result);

  FailureOr<Value> build();

private:
  /// Taps that are visited in order are unrolled, up to this many.
  static constexpr int64_t maxUnrolledTaps = 256;

  Value buildKernel(clk::BodyBuilder buildBody);
  Iteration at(OpBuilder &builder, ValueRange coordinates, ValueRange taps,
               bool covering = true);
  Value readInit(OpBuilder &builder, ValueRange coordinates, unsigned index);
  Value buildCombination(Combination combination);
  Value buildSelection(Selection selection, Value extremes);
  Value buildLastTap();
  Value buildSequence(ArrayRef<int64_t> counts);

  linalg::LinalgOp op;
  Recurrences body;
  ArrayRef<OpFoldResult> extents;
  unsigned result;
  AffineMap map;
  SmallVector<OpFoldResult> window, taps;
};
} // namespace

ResultBuilder::ResultBuilder(linalg::LinalgOp op,
                             ArrayRef<OpFoldResult> extents, unsigned result)
    : op(op), body(op), extents(extents), result(result),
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
  Operation *combiner = body.yielded(result).getDefiningOp();
  Type stored = combination.term.getType(), sum = stored;
  if (stored.isF16() && combination.kind == Kind::addf)
    sum = Float32Type::get(op.getContext());
  return buildKernel([&](OpBuilder &builder, Location loc,
                         ValueRange coordinates) -> Value {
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
      last.set(body.carried(result), readInit(builder, coordinates, result));
      value = last.get(body.yielded(result));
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
  if (selection.contest.kind != Kind::maximumf &&
      selection.contest.kind != Kind::minimumf)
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
        llvm::isInt<32>(getConstantIntValue(taps[0]).value_or(clk::maxSize));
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

/// For a result that each tap overwrites.
Value ResultBuilder::buildLastTap() {
  return buildKernel([&](OpBuilder &builder, Location loc,
                         ValueRange coordinates) -> Value {
    Value one = arith::ConstantIndexOp::create(builder, loc, 1);
    Value fewest = one;
    SmallVector<Value> last;
    for (Value count : getValueOrCreateConstantIndexOp(builder, loc, taps)) {
      last.push_back(arith::SubIOp::create(builder, loc, count, one));
      fewest = arith::MinSIOp::create(builder, loc, fewest, count);
    }
    Value isWritten = arith::CmpIOp::create(
        builder, loc, arith::CmpIPredicate::eq, fewest, one);
    Value value = at(builder, coordinates, last).get(body.yielded(result));
    return arith::SelectOp::create(builder, loc, isWritten, value,
                                   readInit(builder, coordinates, result));
  });
}

/// Runs the body for one tap after another.
Value ResultBuilder::buildSequence(ArrayRef<int64_t> counts) {
  SmallVector<unsigned> results = {result};
  if (body.hasUniformResults())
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
          tap.set(body.carried(index), running[index]);
      tap.buildEffects();
      for (unsigned index : results)
        if (index == result || step + 1 < steps)
          running[index] = tap.get(body.yielded(index));
    }
    return running[result];
  });
}

FailureOr<Value> ResultBuilder::build() {
  bool assertsOnCarried = body.assertsOnCarried();
  if (!taps.empty() && !assertsOnCarried) {
    if (std::optional<Combination> combination = body.matchCombination(result))
      return buildCombination(*combination);
    if (body.readsNothing(body.yielded(result)) && isMemoryEffectFree(op))
      return buildLastTap();
    if (std::optional<Selection> selection = body.matchSelection(result)) {
      FailureOr<Value> extremes =
          ResultBuilder(op, extents, selection->extremeResult).build();
      return buildSelection(*selection, *extremes);
    }
  }

  if (!body.hasUniformResults() &&
      (assertsOnCarried || body.isCarried(body.yielded(result))))
    return op.emitOpError("has results that depend on each other, but have "
                          "different indexing maps");
  SmallVector<int64_t> counts;
  int64_t steps = 1;
  for (OpFoldResult extent : taps) {
    counts.push_back(getConstantIntValue(extent).value_or(clk::maxSize));
    steps *= std::min(counts.back(), clk::maxSize);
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
