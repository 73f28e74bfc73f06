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

/// `condition ? buildThen() : buildElse()`, of the type of `initial`, which is
/// also the default for `buildElse`. All three values may be null.
static Value emitIf(ImplicitLocOpBuilder &builder, Value condition,
                    Value initial, function_ref<Value()> buildThen,
                    function_ref<Value()> buildElse = nullptr) {
  auto branch = scf::IfOp::create(
      builder, initial ? TypeRange(initial.getType()) : TypeRange(), condition,
      /*withElseRegion=*/initial || buildElse);
  auto fill = [&](Block *block, function_ref<Value()> build) {
    OpBuilder::InsertionGuard guard(builder);
    builder.setInsertionPointToStart(block);
    if (Value value = build ? build() : initial)
      scf::YieldOp::create(builder, value);
  };
  fill(branch.thenBlock(), buildThen);
  if (Block *block = branch.elseBlock())
    fill(block, buildElse);
  return initial ? branch.getResult(0) : Value();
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

/// Where the first of the row's interval tests changes after `begin`, or `end`.
Value BodyEmitter::emitSegmentEnd(const Row &row, Value begin, Value end) {
  Value zero = emitIndex(builder.getIndexAttr(0));
  auto isLess = [&](Value left, Value right) {
    return arith::CmpIOp::create(builder, arith::CmpIPredicate::slt, left,
                                 right);
  };
  for (clk::InBoundsOp test : row.getIntervalTests()) {
    Value index = copies.lookup(test.getIndex());
    Value edge = arith::SelectOp::create(builder, isLess(index, zero), zero,
                                         copies.lookup(test.getSize()));
    Value distance = arith::SubIOp::create(builder, edge, index);
    Value steps = builder.createOrFold<arith::CeilDivUIOp>(
        distance,
        emitIndex(builder.getIndexAttr(*row.getSlope(test.getIndex()))));
    Value change = arith::MinSIOp::create(
        builder, end, arith::AddIOp::create(builder, begin, steps));
    end = arith::SelectOp::create(builder, isLess(index, edge), change, end);
  }
  return end;
}

/// Emits the segment that starts at `begin`. Returns its end, and `carried`.
std::pair<Value, Value> BodyEmitter::emitSegment(const Row &row, Value begin,
                                                 Value end, Value carried,
                                                 Step step, Reduced reduced) {
  copies.map(row.getCoordinate(), begin);
  for (Operation *op : row.getOps())
    if (!row.varies(op) ||
        (op->getNumResults() == 1 && row.getSlope(op->getResult(0))))
      emit(op);
  end = emitSegmentEnd(row, begin, end);

  auto emitSteps = [&] {
    return emitLoop(begin, end, carried, [&](Value position, Value carried) {
      copies.map(row.getCoordinate(), position);
      for (Operation *op : row.getOps()) {
        if (isa<clk::ReduceOp>(op))
          copies.map(op->getResult(0), reduced(position));
        else if (row.varies(op))
          emit(op);
      }
      return step(position, carried);
    });
  };
  SetVector<Value> masks = row.getSteadyMasks();
  if (masks.empty())
    return {end, emitSteps()};

  // LLVM only splits small loops on a condition, so the usual case is split off
  // here.
  Value yes = arith::ConstantIntOp::create(builder, 1, 1);
  Value isAnyMasked = arith::ConstantIntOp::create(builder, 0, 1);
  for (Value mask : masks)
    isAnyMasked = builder.createOrFold<arith::OrIOp>(
        isAnyMasked, arith::XOrIOp::create(builder, copies.lookup(mask), yes));
  return {end, emitIf(builder, isAnyMasked, carried, emitSteps, [&] {
            SmallVector<Value> saved;
            for (Value mask : masks) {
              saved.push_back(copies.lookup(mask));
              copies.map(mask, yes);
            }
            Value result = emitSteps();
            copies.map(masks, saved);
            return result;
          })};
}

Value BodyEmitter::emitRow(const Row &row, Value begin, Value end,
                           Value carried, Step step, Reduced reduced) {
  auto isBeforeEnd = [&](Value position) {
    return builder.createOrFold<arith::CmpIOp>(arith::CmpIPredicate::slt,
                                               position, end);
  };
  // Loads and checks leave the loop too, so an empty row must skip them.
  if (row.getIntervalTests().empty())
    return emitIf(builder, isBeforeEnd(begin), carried, [&] {
      return emitSegment(row, begin, end, carried, step, reduced).second;
    });

  auto pack = [](Value position, Value carried) {
    return carried ? SmallVector<Value>{position, carried}
                   : SmallVector<Value>{position};
  };
  auto getCarried = [&](ValueRange state) {
    return carried ? state.back() : Value();
  };
  SmallVector<Value> initial = pack(begin, carried);
  auto loop = scf::WhileOp::create(
      builder, ValueRange(initial).getTypes(), initial,
      [&](OpBuilder &, Location, ValueRange state) {
        scf::ConditionOp::create(builder, isBeforeEnd(state.front()), state);
      },
      [&](OpBuilder &, Location, ValueRange state) {
        auto [next, result] = emitSegment(row, state.front(), end,
                                          getCarried(state), step, reduced);
        scf::YieldOp::create(builder, pack(next, result));
      });
  return getCarried(loop.getResults());
}
