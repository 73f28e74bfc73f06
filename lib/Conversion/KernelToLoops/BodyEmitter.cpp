//===- BodyEmitter.cpp - A kernel's scalar code on the host ---------------===//

#include "BodyEmitter.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace mlir::clove;

BodyEmitter::BodyEmitter(ImplicitLocOpBuilder &builder, IRMapping &copies,
                         Value fault, ArrayRef<clk::CheckOp> checks)
    : builder(builder), copies(copies), fault(fault) {
  for (auto [number, check] : llvm::enumerate(checks))
    faultCodes[check] = number + 1;
}

/// `condition ? buildValue() : otherwise`. Both values may be null.
static Value emitIf(ImplicitLocOpBuilder &builder, Value condition,
                    Value otherwise, function_ref<Value()> buildValue) {
  auto branch = scf::IfOp::create(
      builder, otherwise ? TypeRange(otherwise.getType()) : TypeRange(),
      condition, /*withElseRegion=*/bool(otherwise));
  OpBuilder::InsertionGuard guard(builder);
  builder.setInsertionPointToStart(branch.thenBlock());
  Value value = buildValue();
  if (!otherwise)
    return {};
  scf::YieldOp::create(builder, value);
  builder.setInsertionPointToStart(branch.elseBlock());
  scf::YieldOp::create(builder, otherwise);
  return branch.getResult(0);
}

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

Value BodyEmitter::emitAddress(Type type, Value pointer, Value offset) {
  Value elements =
      builder.createOrFold<arith::IndexCastOp>(builder.getI64Type(), offset);
  return LLVM::GEPOp::create(builder, pointer.getType(), type, pointer,
                             elements, LLVM::GEPNoWrapFlags::inbounds);
}

Value BodyEmitter::load(Type type, Value pointer, Value offset) {
  if (!type.isInteger(1))
    return LLVM::LoadOp::create(builder, type,
                                emitAddress(type, pointer, offset));
  Value byte = load(builder.getI8Type(), pointer, offset);
  return arith::CmpIOp::create(builder, arith::CmpIPredicate::ne, byte,
                               arith::ConstantIntOp::create(builder, 0, 8));
}

void BodyEmitter::store(Value value, Value pointer, Value offset) {
  if (value.getType().isInteger(1))
    value = arith::ExtUIOp::create(builder, builder.getI8Type(), value);
  LLVM::StoreOp::create(builder, value,
                        emitAddress(value.getType(), pointer, offset));
}

//===----------------------------------------------------------------------===//
// Ops
//===----------------------------------------------------------------------===//

Value BodyEmitter::emitIndex(OpFoldResult index) {
  if (std::optional<int64_t> number = getConstantIntValue(index))
    return arith::ConstantIndexOp::create(builder, *number);
  return copies.lookup(cast<Value>(index));
}

Value BodyEmitter::emitLoad(clk::LoadOp op) {
  auto read = [&] {
    Value offset = emitIndex(builder.getIndexAttr(0));
    for (auto [index, size] : llvm::zip_equal(op.getIndices(), op.getView()))
      offset = builder.createOrFold<arith::AddIOp>(
          builder.createOrFold<arith::MulIOp>(offset, emitIndex(size)),
          copies.lookup(index));
    return load(op.getType(), copies.lookup(op.getTensor()), offset);
  };
  if (!op.getMask())
    return read();
  return emitIf(builder, copies.lookup(op.getMask()),
                copies.lookup(op.getFallback()), read);
}

void BodyEmitter::emitCheck(clk::CheckOp op) {
  Value failed =
      arith::XOrIOp::create(builder, copies.lookup(op.getCondition()),
                            arith::ConstantIntOp::create(builder, 1, 1));
  emitIf(builder, failed, {}, [&] {
    // The first failure wins.
    Type i64 = builder.getI64Type();
    Value codeAt = emitIndex(builder.getIndexAttr(0));
    Value isFirst = arith::CmpIOp::create(
        builder, arith::CmpIPredicate::eq, load(i64, fault, codeAt),
        arith::ConstantIntOp::create(builder, i64, 0));
    return emitIf(builder, isFirst, {}, [&] {
      Value value = copies.lookup(op.getValue());
      if (value.getType() != i64)
        value = arith::ExtSIOp::create(builder, i64, value);
      store(arith::ConstantIntOp::create(builder, i64, faultCodes.at(op)),
            fault, codeAt);
      store(value, fault, emitIndex(builder.getIndexAttr(1)));
      return Value();
    });
  });
}

void BodyEmitter::emit(Operation *op) {
  if (auto load = dyn_cast<clk::LoadOp>(op))
    copies.map(load.getResult(), emitLoad(load));
  else if (auto check = dyn_cast<clk::CheckOp>(op))
    emitCheck(check);
  else
    builder.clone(*op, copies);
}

//===----------------------------------------------------------------------===//
// Loops
//===----------------------------------------------------------------------===//

Value BodyEmitter::emitLoop(Value begin, Value end, Value carried, Step step,
                            int64_t stride) {
  auto loop = scf::ForOp::create(builder, begin, end,
                                 emitIndex(builder.getIndexAttr(stride)),
                                 carried ? ValueRange(carried) : ValueRange());
  OpBuilder::InsertionGuard guard(builder);
  builder.setInsertionPointToStart(loop.getBody());
  Value next = step(loop.getInductionVar(),
                    carried ? loop.getRegionIterArg(0) : Value());
  if (!carried)
    return {};
  scf::YieldOp::create(builder, next);
  return loop.getResult(0);
}

/// The part of `[begin, end)` on which all of the row's interval tests hold.
std::pair<Value, Value> BodyEmitter::emitInterior(const Row &row, Value begin,
                                                  Value end) {
  Value zero = emitIndex(builder.getIndexAttr(0));
  copies.map(row.getCoordinate(), zero);
  for (Operation *op : row.getOps())
    if (op->getNumResults() == 1 && row.varies(op) &&
        row.getSlope(op->getResult(0)))
      emit(op);

  Value low = begin, high = end;
  for (clk::InBoundsOp test : row.getIntervalTests()) {
    Value slope =
        emitIndex(builder.getIndexAttr(*row.getSlope(test.getIndex())));
    auto firstReaching = [&](Value bound) {
      return builder.createOrFold<arith::CeilDivSIOp>(
          builder.createOrFold<arith::SubIOp>(bound,
                                              copies.lookup(test.getIndex())),
          slope);
    };
    low = builder.createOrFold<arith::MaxSIOp>(low, firstReaching(zero));
    high = builder.createOrFold<arith::MinSIOp>(
        high, firstReaching(copies.lookup(test.getSize())));
  }
  low = builder.createOrFold<arith::MinSIOp>(low, end);
  return {low, builder.createOrFold<arith::MaxSIOp>(low, high)};
}

/// Keeps LLVM from spending time and code on the loop before the builder.
static void leaveScalar(ImplicitLocOpBuilder &builder) {
  BoolAttr disableNonforced = builder.getBoolAttr(true);
  std::prev(builder.getInsertionPoint())
      ->setAttr("loop_annotation",
                LLVM::LoopAnnotationAttr::get(
                    builder.getContext(), disableNonforced, {}, {}, {}, {}, {},
                    {}, {}, {}, {}, {}, {}, {}, {}, {}));
}

Value BodyEmitter::emitRow(const Row &row, Value begin, Value end,
                           Value carried, Step step, Reduced reduced) {
  SmallVector<clk::InBoundsOp> tests = row.getIntervalTests();
  auto emitPart = [&](Value from, Value to, Value carried, bool isInterior) {
    return emitLoop(from, to, carried, [&](Value position, Value carried) {
      copies.map(row.getCoordinate(), position);
      for (Operation *op : row.getOps()) {
        if (isa<clk::ReduceOp>(op))
          copies.map(op->getResult(0), reduced(position));
        else if (isInterior && llvm::is_contained(tests, op))
          copies.map(op->getResult(0),
                     arith::ConstantIntOp::create(builder, 1, 1).getResult());
        else if (row.varies(op))
          emit(op);
      }
      return step(position, carried);
    });
  };

  // Loads and checks leave the loop too, so an empty row must skip them.
  Value isNonEmpty = builder.createOrFold<arith::CmpIOp>(
      arith::CmpIPredicate::slt, begin, end);
  return emitIf(builder, isNonEmpty, carried, [&] {
    for (Operation *op : row.getOps())
      if (!row.varies(op))
        emit(op);
    if (tests.empty())
      return emitPart(begin, end, carried, /*isInterior=*/true);

    auto [low, high] = emitInterior(row, begin, end);
    Value partial = emitPart(begin, low, carried, /*isInterior=*/false);
    leaveScalar(builder);
    partial = emitPart(low, high, partial, /*isInterior=*/true);
    partial = emitPart(high, end, partial, /*isInterior=*/false);
    leaveScalar(builder);
    return partial;
  });
}
