//===- InlineProducer.cpp - Replace a read by the body that computes it ---===//

#include "Rewrites.h"
#include "clove/Dialect/Kernel/Analysis/IndexAlgebra.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/IR/IRMapping.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::clove::clk;

/// The point of `window` at the same row-major position as what `load` reads.
/// Dimensions are matched in groups of equal size, so that division is needed
/// only where the two shapes really differ.
static SmallVector<Value> findCoordinates(ImplicitLocOpBuilder &builder,
                                          LoadOp load,
                                          ArrayRef<OpFoldResult> window) {
  IndexAlgebra algebra(load->getParentOfType<KernelOp>());
  SmallVector<Polynomial> view = algebra.get(load.getView());
  SmallVector<Polynomial> extents = algebra.get(window);
  auto build = [&](const Polynomial &index) {
    return algebra.build(builder, builder.getLoc(), index);
  };
  if (view == extents)
    return load.getIndices();

  SmallVector<Value> coordinates(window.size());
  size_t end = window.size();
  auto spread = [&](size_t begin, const Polynomial &position) {
    Value rest = build(position);
    for (; end > begin + 1; --end) {
      Value extent = build(extents[end - 1]);
      coordinates[end - 1] = arith::RemUIOp::create(builder, rest, extent);
      rest = arith::DivUIOp::create(builder, rest, extent);
    }
    if (end > begin)
      coordinates[--end] = rest;
  };

  Polynomial position, count = 1;
  for (size_t d = view.size(); d-- > 0;) {
    position = position + algebra.get(load.getIndices()[d]) * count;
    count = count * view[d];
    Polynomial covered = 1;
    size_t begin = end;
    while (covered != count && begin > 0)
      covered = covered * extents[--begin];
    if (covered == count) {
      spread(begin, position);
      position = 0;
      count = 1;
    }
  }
  spread(0, position);
  return coordinates;
}

static void restrictLoad(LoadOp load, Value mask) {
  ImplicitLocOpBuilder builder(load.getLoc(), load);
  if (load.getMask()) {
    load.getMaskMutable().assign(
        arith::AndIOp::create(builder, mask, load.getMask()));
    return;
  }
  load.getMaskMutable().assign(mask);
  load.getFallbackMutable().assign(
      arith::ConstantOp::create(builder, builder.getZeroAttr(load.getType())));
}

/// Keeps a read within its tensor. Unlike a mask on the result's coordinates,
/// this still lets neighbouring windows share their taps.
static void keepInBounds(LoadOp load, IndexAlgebra &algebra) {
  ImplicitLocOpBuilder builder(load.getLoc(), load);
  SmallVector<Value> indices = load.getIndices();
  for (auto [index, size] : llvm::zip_equal(indices, load.getView()))
    if (!algebra.isInBounds(algebra.get(index), algebra.get(size)))
      restrictLoad(load, InBoundsOp::create(builder, index,
                                            getValueOrCreateConstantIndexOp(
                                                builder, load.getLoc(), size)));
}

/// Keeps the reads and checks in `ops` from doing harm where `mask` is false.
static void applyMask(ArrayRef<Operation *> ops, Value mask, KernelOp kernel) {
  IndexAlgebra algebra(kernel);
  for (Operation *op : ops) {
    ImplicitLocOpBuilder builder(op->getLoc(), op);
    if (auto check = dyn_cast<CheckOp>(op)) {
      Value passes =
          arith::ConstantOp::create(builder, builder.getBoolAttr(true));
      check.getConditionMutable().assign(
          arith::SelectOp::create(builder, mask, check.getCondition(), passes));
    }
    if (isa<ReduceOp>(op))
      op->walk([&](LoadOp load) { keepInBounds(load, algebra); });
    // A read that is safe anyway stays unmasked, free to move out of loops.
    auto load = dyn_cast<LoadOp>(op);
    if (load && !llvm::all_of_zip(load.getIndices(), load.getView(),
                                  [&](Value index, OpFoldResult size) {
                                    return algebra.isInBounds(
                                        algebra.get(index), algebra.get(size));
                                  }))
      restrictLoad(load, mask);
  }
}

void clove::clk::inlineProducer(LoadOp load, KernelOp producer) {
  auto consumer = load->getParentOfType<KernelOp>();
  ImplicitLocOpBuilder builder(load.getLoc(), load);
  IRMapping mapping;
  mapping.map(producer.getBody()->getArguments(),
              findCoordinates(builder, load, producer.getWindow()));

  SmallVector<Operation *> clones;
  for (Operation &op : producer.getBody()->without_terminator()) {
    clones.push_back(builder.clone(op, mapping));
    if (!load.getCovering())
      clones.back()->walk([](LoadOp inner) { inner.setCovering(false); });
  }
  Value value =
      mapping.lookupOrDefault(producer.getBody()->back().getOperand(0));
  if (Value mask = load.getMask()) {
    applyMask(clones, mask, consumer);
    value = arith::SelectOp::create(builder, mask, value, load.getFallback());
  }
  load.replaceAllUsesWith(value);
  load.erase();
}

llvm::MapVector<Operation *, SmallVector<LoadOp>>
clove::clk::findProducers(KernelOp consumer) {
  llvm::MapVector<Operation *, SmallVector<LoadOp>> reads;
  consumer.walk([&](LoadOp load) {
    if (auto producer = load.getTensor().getDefiningOp<KernelOp>())
      reads[producer].push_back(load);
  });
  return reads;
}

void clove::clk::addSources(KernelOp consumer, KernelOp producer) {
  SmallVector<Attribute> sources(producer.getSources().getValue());
  llvm::append_range(sources, consumer.getSources());
  consumer.setSourcesAttr(ArrayAttr::get(consumer.getContext(), sources));
}
