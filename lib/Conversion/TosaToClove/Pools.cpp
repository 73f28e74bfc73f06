//===- Pools.cpp - TOSA's pools -------------------------------------------===//

#include "Import.h"

#include "clove/Conversion/KernelCommon/Reductions.h"
#include "clove/Conversion/KernelCommon/Windows.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/TypeSwitch.h"

#include <cmath>

using namespace mlir;
using namespace mlir::clove;
using namespace mlir::clove::tosa_import;

template <typename PoolOp>
static SlidingWindow getPoolWindow(PoolOp op) {
  return getWindow(Shape(op.getKernel()), op.getStride(), {}, op.getPad());
}

static Value importMaxPool(KernelBuilder &b, tosa::MaxPool2dOp op,
                           RankedTensorType type) {
  Type element = type.getElementType();
  if (!requireTypes(b, op, !element.isInteger(1)))
    return {};
  if (!ignoresNaN(op) || !isa<FloatType>(element))
    return buildPool(b, type, op.getInput(), PoolKind::Max, getPoolWindow(op),
                     /*includePadding=*/false);
  WindowReader reader(b, getPoolWindow(op), op.getInput());
  return b.kernel(type, reader.getShape(), [&](ArrayRef<Index> at) {
    auto load = [&](ArrayRef<Index> tap) {
      return reader.load(at, tap, getStoredValue(NAN, element));
    };
    return reduceElements(b, arith::AtomicRMWKind::maxnumf,
                          {at, reader.getTaps(), load}, element);
  });
}

/// The specification multiplies by a reciprocal that is a little too large.
static Value divideByCount(KernelBuilder &b, Value sum, Index count) {
  Type wide = b.getI32Type();
  if (std::optional<int64_t> known = count.getKnown()) {
    int64_t bits = llvm::Log2_64_Ceil(*known);
    int64_t multiplier = (((int64_t(1) << 30) + 1) << bits) / *known;
    return applyScale(b, sum, b.integer(wide, multiplier),
                      b.integer(wide, 30 + bits));
  }
  // For a sum below 2^29, that rounds half away from zero.
  Value half = b.toInteger(count / 2, wide);
  Value isNegative = arith::CmpIOp::create(b, arith::CmpIPredicate::slt, sum,
                                           b.integer(wide, 0));
  half =
      arith::SelectOp::create(b, isNegative, negInteger(b, half, wide), half);
  Value biased = arith::AddIOp::create(b, sum, half);
  return arith::DivSIOp::create(b, biased, b.toInteger(max(count, 1), wide));
}

static Value importAvgPool(KernelBuilder &b, tosa::AvgPool2dOp op,
                           RankedTensorType type) {
  Type from = getElementTypeOrSelf(op.getInput()), to = type.getElementType();
  int64_t before = getConstantInteger(b, op.getInputZp(), "zero point");
  int64_t after = getConstantInteger(b, op.getOutputZp(), "zero point");
  if (!requireTypes(b, op,
                    from == to &&
                        (isa<FloatType>(to) || to.isSignlessInteger(8) ||
                         to.isInteger(16))))
    return {};
  if (isa<FloatType>(to))
    return buildPool(b, type, op.getInput(), PoolKind::Avg, getPoolWindow(op),
                     /*includePadding=*/false);

  WindowReader reader(b, getPoolWindow(op), op.getInput());
  return b.kernel(type, reader.getShape(), [&](ArrayRef<Index> at) {
    Value sum =
        resizeInteger(b, sumIntegers(b, reader, at, before), b.getI32Type());
    Index count = reader.countTaps(at);
    int64_t most = (int64_t(1) << 29) >> to.getIntOrFloatBitWidth();
    b.require(count.getKnown() || reader.getTapCount() <= most,
              "a padded window of {} taps is past the limit of {}",
              {reader.getTapCount(), most});
    return saturate(b, divideByCount(b, sum, count), after, to);
  });
}

Value tosa_import::importPool(KernelBuilder &b, Operation *op,
                              RankedTensorType type) {
  return llvm::TypeSwitch<Operation *, Value>(op)
      .Case([&](tosa::AvgPool2dOp op) { return importAvgPool(b, op, type); })
      .Case([&](tosa::MaxPool2dOp op) { return importMaxPool(b, op, type); })
      .Default(Value());
}
