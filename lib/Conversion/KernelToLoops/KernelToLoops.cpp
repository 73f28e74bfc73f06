//===- KernelToLoops.cpp - Kernels as loops for the host ------------------===//

#include "clove/Conversion/KernelToLoops/KernelToLoops.h"

#include "BodyEmitter.h"
#include "clove/Dialect/Kernel/IR/LaunchNumbers.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;
using namespace mlir::clove;

/// How many neighbouring results are reduced together. Their sums stay in L1.
static constexpr int64_t blockSize = 1024;
/// Shorter rows of taps are not worth a reduction across vector lanes.
static constexpr int64_t minVectorizedTaps = 16;
/// LLVM unrolls this many taps, and then vectorizes the loop around them.
static constexpr uint64_t maxUnrolledTaps = 9;
/// The most terms whose sum stays accurate to about 1e-5 in `f32`.
static constexpr uint64_t maxSinglePrecisionTerms = 128;

static Value getYielded(Block *body) {
  return cast<clk::YieldOp>(body->getTerminator()).getValue();
}

static SmallVector<Operation *> getOps(Block *body) {
  return llvm::to_vector(llvm::make_pointer_range(body->without_terminator()));
}

/// A dynamic extent counts as a huge one.
static uint64_t countTaps(clk::ReduceOp reduction) {
  uint64_t count = 1;
  for (uint64_t extent : reduction.getStaticTaps())
    count = llvm::SaturatingMultiply(count, extent);
  return count;
}

static bool unrollsTaps(clk::ReduceOp reduction) {
  return countTaps(reduction) <= maxUnrolledTaps &&
         llvm::none_of(reduction.getOps<clk::LoadOp>(),
                       [](clk::LoadOp load) { return bool(load.getMask()); });
}

static Type getAccumulatorType(clk::ReduceOp reduction) {
  Builder builder(reduction);
  if (!isa<Float16Type, Float32Type>(reduction.getType()))
    return reduction.getType();
  bool isLongSum = reduction.getKind() == arith::AtomicRMWKind::addf &&
                   countTaps(reduction) > maxSinglePrecisionTerms;
  return isLongSum ? builder.getF64Type() : builder.getF32Type();
}

namespace {
/// Chooses and emits the loops over a kernel's window and taps.
class LoopNest {
public:
  LoopNest(clk::KernelOp kernel, ImplicitLocOpBuilder &builder,
           IRMapping &copies, BodyEmitter &body, Value result)
      : kernel(kernel), reduction(kernel.getReduction()), builder(builder),
        copies(copies), body(body), result(result),
        zero(arith::ConstantIndexOp::create(builder, 0)) {}

  void emit();

private:
  using Coordinates = Block::BlockArgListType;

  Value emitNest(Coordinates coordinates, ArrayRef<OpFoldResult> extents,
                 Value carried, function_ref<Value(Value)> emitInside);
  void storeResult();
  void emitResultRow(Value begin, Value end, BodyEmitter::Reduced reduced);

  Row getTapsAlongWindow();
  Row getTapsAlongTaps();
  bool reducesInBlocks();
  void emitBlock(Value accumulators, Value begin, Value end);
  Value emitReduction();
  Value emitIdentity();
  Value combine(Value accumulated);
  Value convert(Value value, Type type);

  clk::KernelOp kernel;
  clk::ReduceOp reduction;
  ImplicitLocOpBuilder &builder;
  IRMapping &copies;
  BodyEmitter &body;
  Value result;
  Value zero;
};
} // namespace

Value LoopNest::emitNest(Coordinates coordinates,
                         ArrayRef<OpFoldResult> extents, Value carried,
                         function_ref<Value(Value)> emitInside) {
  if (coordinates.empty())
    return emitInside(carried);
  return body.emitLoop(zero, body.emitIndex(extents.front()), carried,
                       [&](Value position, Value carried) {
                         copies.map(coordinates.front(), position);
                         return emitNest(coordinates.drop_front(),
                                         extents.drop_front(), carried,
                                         emitInside);
                       });
}

void LoopNest::storeResult() {
  Value offset = zero;
  for (auto [coordinate, extent] :
       llvm::zip_equal(kernel.getBody()->getArguments(), kernel.getWindow()))
    offset = builder.createOrFold<arith::AddIOp>(
        builder.createOrFold<arith::MulIOp>(offset, body.emitIndex(extent)),
        copies.lookup(coordinate));
  body.store(copies.lookup(getYielded(kernel.getBody())), result, offset);
}

void LoopNest::emitResultRow(Value begin, Value end,
                             BodyEmitter::Reduced reduced) {
  Block *block = kernel.getBody();
  Row row(getOps(block), getYielded(block), block->getArguments().back());
  auto step = [&](Value, Value) {
    storeResult();
    return Value();
  };
  body.emitRow(row, begin, end, {}, step, reduced);
}

//===----------------------------------------------------------------------===//
// Reductions
//===----------------------------------------------------------------------===//

Value LoopNest::convert(Value value, Type type) {
  return convertScalarToDtype(builder, builder.getLoc(), value, type,
                              /*isUnsignedCast=*/false);
}

Value LoopNest::emitIdentity() {
  return arith::getIdentityValue(reduction.getKind(),
                                 getAccumulatorType(reduction), builder,
                                 builder.getLoc());
}

/// Adds the current tap to `accumulated`.
Value LoopNest::combine(Value accumulated) {
  Value tap = convert(copies.lookup(getYielded(reduction.getBody())),
                      accumulated.getType());
  Value combined = arith::getReductionOp(reduction.getKind(), builder,
                                         builder.getLoc(), accumulated, tap);
  // Taps combine in any order, which lets LLVM keep one partial sum per lane.
  if (Operation *op = combined.getDefiningOp();
      isa<arith::AddFOp, arith::MulFOp>(op))
    op->setAttr("fastmath", builder.getAttr<arith::FastMathFlagsAttr>(
                                arith::FastMathFlags::reassoc));
  return combined;
}

/// One tap of neighbouring results, with the ops before the reduction.
Row LoopNest::getTapsAlongWindow() {
  SmallVector<Operation *> ops;
  for (Operation &op :
       llvm::make_range(kernel.getBody()->begin(), reduction->getIterator()))
    if (!isa<clk::CheckOp>(op))
      ops.push_back(&op);
  llvm::append_range(ops, getOps(reduction.getBody()));
  return Row(ops, getYielded(reduction.getBody()),
             kernel.getBody()->getArguments().back());
}

/// Neighbouring taps of one result.
Row LoopNest::getTapsAlongTaps() {
  Block *block = reduction.getBody();
  return Row(getOps(block), getYielded(block), block->getArguments().back());
}

/// Whether vector lanes are neighbouring results, rather than taps.
bool LoopNest::reducesInBlocks() {
  if (kernel.getStaticWindow().empty() || reduction.getStaticTaps().empty())
    return false;
  int64_t taps = reduction.getStaticTaps().back();
  if (ShapedType::isStatic(taps) && taps < minVectorizedTaps)
    return true;
  return getTapsAlongWindow().countGathers() <=
         getTapsAlongTaps().countGathers();
}

/// Computes the results from `begin` to `end`, with the taps as outer loops.
void LoopNest::emitBlock(Value accumulators, Value begin, Value end) {
  Value identity = emitIdentity();
  auto slot = [&](Value position) {
    return builder.createOrFold<arith::SubIOp>(position, begin);
  };
  auto read = [&](Value position) {
    return body.load(identity.getType(), accumulators, slot(position));
  };
  auto write = [&](Value position, Value value) {
    body.store(value, accumulators, slot(position));
    return Value();
  };

  body.emitLoop(begin, end, {}, [&](Value position, Value) {
    return write(position, identity);
  });
  emitNest(
      reduction.getBody()->getArguments(), reduction.getTaps(), {}, [&](Value) {
        return body.emitRow(getTapsAlongWindow(), begin, end, {},
                            [&](Value position, Value) {
                              return write(position, combine(read(position)));
                            });
      });
  emitResultRow(begin, end, [&](Value position) {
    return convert(read(position), reduction.getType());
  });
}

/// Reduces the taps of one result.
Value LoopNest::emitReduction() {
  Coordinates coordinates = reduction.getBody()->getArguments();
  SmallVector<OpFoldResult> taps = reduction.getTaps();
  if (taps.empty()) {
    for (Operation *op : getOps(reduction.getBody()))
      body.emit(op);
    return copies.lookup(getYielded(reduction.getBody()));
  }
  Value total = emitNest(
      coordinates.drop_back(), taps, emitIdentity(), [&](Value carried) {
        return body.emitRow(
            getTapsAlongTaps(), zero, body.emitIndex(taps.back()), carried,
            [&](Value, Value carried) { return combine(carried); });
      });
  return convert(total, reduction.getType());
}

//===----------------------------------------------------------------------===//
// The window
//===----------------------------------------------------------------------===//

void LoopNest::emit() {
  Coordinates coordinates = kernel.getBody()->getArguments();
  SmallVector<OpFoldResult> window = kernel.getWindow();
  auto forEachPoint = [&](Coordinates outer, function_ref<void()> emitInside) {
    emitNest(outer, window, {}, [&](Value) {
      emitInside();
      return Value();
    });
  };

  if (window.empty() || (reduction && !reducesInBlocks()))
    return forEachPoint(coordinates, [&] {
      for (Operation *op : getOps(kernel.getBody())) {
        if (op == reduction)
          copies.map(reduction.getResult(), emitReduction());
        else
          body.emit(op);
      }
      storeResult();
    });

  Value width = body.emitIndex(window.back());
  if (!reduction || unrollsTaps(reduction))
    return forEachPoint(coordinates.drop_back(), [&] {
      emitResultRow(zero, width, [&](Value) { return emitReduction(); });
    });

  int64_t staticWidth = kernel.getStaticWindow().back();
  bool isOneBlock =
      ShapedType::isStatic(staticWidth) && staticWidth <= blockSize;
  Value accumulators = LLVM::AllocaOp::create(
      builder, result.getType(), getAccumulatorType(reduction),
      arith::ConstantIntOp::create(builder,
                                   isOneBlock ? staticWidth : blockSize, 64),
      /*alignment=*/64);
  forEachPoint(coordinates.drop_back(), [&] {
    if (isOneBlock)
      return emitBlock(accumulators, zero, width);
    auto step = [&](Value begin, Value) {
      Value end = arith::AddIOp::create(
          builder, begin, arith::ConstantIndexOp::create(builder, blockSize));
      emitBlock(accumulators, begin,
                arith::MinSIOp::create(builder, end, width));
      return Value();
    };
    body.emitLoop(zero, width, {}, step, blockSize);
  });
}

//===----------------------------------------------------------------------===//
// The function
//===----------------------------------------------------------------------===//

HostKernel clove::outlineHostKernel(clk::KernelOp kernel) {
  HostKernel host;
  kernel.walk([&](clk::CheckOp check) { host.checks.push_back(check); });

  SetVector<Value> captured;
  captured.insert_range(kernel.getDynamicWindow());
  getUsedValuesDefinedAbove(kernel.getRegion(), kernel.getRegion(), captured);
  SmallVector<Value> constants, scalars;
  for (Value value : captured) {
    if (isa<TensorType>(value.getType()))
      host.tensors.push_back(value);
    else if (matchPattern(value, m_Constant()))
      constants.push_back(value);
    else
      scalars.push_back(value);
  }
  ImplicitLocOpBuilder builder(kernel.getLoc(), kernel);
  for (Value scalar : scalars)
    host.numbers.push_back(clk::toLaunchNumber(builder, scalar));

  size_t pointerCount = 2 + host.tensors.size();
  SmallVector<Type> types(pointerCount,
                          builder.getType<LLVM::LLVMPointerType>());
  types.append(scalars.size(), builder.getIndexType());
  auto function = func::FuncOp::create(kernel.getLoc(), "host",
                                       builder.getFunctionType(types, {}));
  host.function = function;
  function.setPrivate();
  for (size_t i = 0; i < pointerCount; ++i)
    function.setArgAttr(i, LLVM::LLVMDialect::getNoAliasAttrName(),
                        builder.getUnitAttr());

  builder.setInsertionPointToStart(function.addEntryBlock());
  auto arguments = function.getArguments();
  IRMapping copies;
  copies.map(host.tensors, arguments.slice(2, host.tensors.size()));
  for (Value constant : constants)
    builder.clone(*constant.getDefiningOp(), copies);
  for (auto [scalar, number] :
       llvm::zip_equal(scalars, arguments.drop_front(pointerCount)))
    copies.map(scalar,
               clk::fromLaunchNumber(builder, number, scalar.getType()));

  BodyEmitter body(builder, copies, /*fault=*/arguments[0], host.checks);
  LoopNest(kernel, builder, copies, body, /*result=*/arguments[1]).emit();
  func::ReturnOp::create(builder);
  return host;
}
