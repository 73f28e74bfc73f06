//===- FuseKernels.cpp - Decide which kernels to fuse ---------------------===//

#include "Rewrites.h"
#include "clove/Dialect/Kernel/Analysis/Contraction.h"
#include "clove/Dialect/Kernel/Analysis/Cost.h"
#include "clove/Dialect/Kernel/Analysis/IndexAlgebra.h"
#include "clove/Dialect/Kernel/Transforms/Passes.h"

#include "mlir/IR/Matchers.h"
#include "mlir/Transforms/RegionUtils.h"

namespace mlir::clove::clk {
#define GEN_PASS_DEF_FUSEKERNELSPASS
#include "clove/Dialect/Kernel/Transforms/Passes.h.inc"
} // namespace mlir::clove::clk

using namespace mlir;
using namespace mlir::clove::clk;

/// What looking up a function of one byte costs.
static constexpr double tableCost = 4;
/// The most work that is repeated for each consumer of a shared producer.
static constexpr double maxSharedCost = 4;
/// Beyond this, guarding each tap costs more than a kernel of its own.
static constexpr int64_t maxMaskedTaps = 32;
/// Stands for a dynamic extent in estimates.
static constexpr double typicalExtent = 64;
/// Bounds register use, the driver's compile time and our own.
static constexpr size_t maxOpsPerKernel = 300;
/// With the tensors and extents, these fit into 1,024 bytes of arguments.
static constexpr size_t maxSizesPerKernel = 20;

//===----------------------------------------------------------------------===//
// Estimates
//===----------------------------------------------------------------------===//

/// About how often `load` reads each element that it reads at all.
static double estimateReuse(LoadOp load, IndexAlgebra &algebra) {
  auto getExtent = [&](unsigned axis) {
    std::optional<int64_t> extent = algebra.getExtent(axis).getConstant();
    return extent ? static_cast<double>(*extent) : typicalExtent;
  };
  auto kernel = load->getParentOfType<KernelOp>();
  unsigned numAxes = isa<ReduceOp>(load->getParentOp())
                         ? algebra.getNumAxes()
                         : kernel.getBody()->getNumArguments();
  double reuse = 1;
  llvm::SmallBitVector used(algebra.getNumAxes());
  for (Value index : load.getIndices()) {
    used |= algebra.getAxesUsedBy(index);
    // Axes that step through the same dimension may overlap, as taps do.
    double points = 1, span = 1;
    for (unsigned axis = 0; axis < numAxes; ++axis) {
      int64_t step =
          algebra.get(index).getCoefficient(axis).getConstant().value_or(0);
      points *= step ? getExtent(axis) : 1;
      span += std::abs(static_cast<double>(step)) * (getExtent(axis) - 1);
    }
    reuse *= std::max(1.0, points / span);
  }
  for (unsigned axis = 0; axis < numAxes; ++axis)
    reuse *= used[axis] ? 1 : getExtent(axis);
  return reuse;
}

static size_t countOps(KernelOp kernel) {
  size_t count = 0;
  kernel.walk([&](Operation *) { ++count; });
  return count;
}

//===----------------------------------------------------------------------===//
// Conditions
//===----------------------------------------------------------------------===//

bool clove::clk::canShareKernel(KernelOp consumer, KernelOp producer) {
  if (producer.getHost() != consumer.getHost() ||
      producer->getBlock() != consumer->getBlock() ||
      llvm::is_contained(producer.getStaticWindow(), 0) ||
      llvm::is_contained(consumer.getStaticWindow(), 0) ||
      !producer.getRowReductions().empty())
    return false;
  SetVector<Value> captured;
  getUsedValuesDefinedAbove(consumer.getRegion(), captured);
  getUsedValuesDefinedAbove(producer.getRegion(), captured);
  captured.remove(producer);
  size_t tensors = countTensors(captured.getArrayRef());
  return tensors <= maxTensorsPerKernel &&
         captured.size() - tensors <= maxSizesPerKernel &&
         countOps(consumer) + countOps(producer) <= maxOpsPerKernel;
}

static bool keepsChecks(KernelOp producer, ArrayRef<LoadOp> loads) {
  return isMemoryEffectFree(producer) ||
         llvm::any_of(loads, [](LoadOp load) { return load.getCovering(); });
}

/// Whether `producer` is so light that each consumer may have a copy of it.
static bool isWorthCopying(KernelOp producer) {
  unsigned bytesRead = 0;
  for (LoadOp load : producer.getBody()->getOps<LoadOp>())
    bytesRead += getStorageBytes(load.getType());
  return !producer.getReduction() &&
         bytesRead <= getStorageBytes(producer.getType()) &&
         estimateCost(*producer.getBody()) <= maxSharedCost;
}

/// Whether the kernel around `load` can be the epilogue of a reduction that
/// takes its place.
static bool acceptsReduction(LoadOp load, IndexAlgebra &algebra) {
  auto consumer = dyn_cast<KernelOp>(load->getParentOp());
  return consumer && !consumer.getReduction() &&
         consumer.getRowReductions().empty() &&
         estimateReuse(load, algebra) <= 1;
}

/// Whether the reduction in `producer` may also run at points outside its
/// window, as it would in a pad's border.
static bool mayBeMasked(KernelOp producer) {
  ArrayRef<int64_t> taps = producer.getReduction().getStaticTaps();
  WalkResult mayTrap = producer.getBody()->walk([](Operation *op) {
    bool isHarmless = isa<LoadOp, ReduceOp, YieldOp>(op) || isTotal(op);
    return isHarmless ? WalkResult::advance() : WalkResult::interrupt();
  });
  return !mayTrap.wasInterrupted() && llvm::all_equal(findFactors(producer)) &&
         ShapedType::isStaticShape(taps) &&
         ShapedType::getNumElements(taps) <= maxMaskedTaps;
}

namespace {
class Fuser {
public:
  explicit Fuser(MLIRContext *context) : simplifier(context) {}

  void run(Operation *root) {
    root->walk([&](KernelOp kernel) { simplifier.simplify(kernel); });
    eraseDeadOps(root);
    SmallVector<KernelOp> kernels;
    root->walk([&](KernelOp kernel) {
      kernels.push_back(kernel);
      if (endsReduction(kernel))
        reductionTails.insert(kernel);
      else if (ByteFunction function = findByteFunction(kernel); function.bytes)
        byteFunctions[kernel] = function;
    });
    // Consumers come first, so that each body is copied once.
    for (KernelOp consumer : llvm::reverse(kernels))
      if (!erased.contains(consumer))
        while (fuseProducers(consumer))
          simplifier.simplify(consumer);
    eraseDeadOps(root);
  }

private:
  /// A chain of kernels in which each element depends on one element of
  /// `bytes`.
  struct ByteFunction {
    Value bytes;
    double cost = 0;
  };

  ByteFunction findByteFunction(KernelOp kernel) {
    ByteFunction function;
    for (LoadOp load : kernel.getBody()->getOps<LoadOp>()) {
      ByteFunction input =
          load.getType().isInteger(8)
              ? ByteFunction{load.getTensor()}
              : byteFunctions.lookup(load.getTensor().getDefiningOp());
      if (!input.bytes || (function.bytes && function.bytes != input.bytes))
        return {};
      function = {input.bytes, std::max(function.cost, input.cost)};
    }
    function.cost += estimateCost(*kernel.getBody());
    return function;
  }

  /// Whether `kernel` has a reduction, or can be fused after one for free.
  bool endsReduction(KernelOp kernel) {
    IndexAlgebra algebra(kernel);
    return kernel.getReduction() ||
           llvm::any_of(kernel.getBody()->getOps<LoadOp>(), [&](LoadOp load) {
             return reductionTails.contains(load.getTensor().getDefiningOp()) &&
                    !load.getMask() && acceptsReduction(load, algebra);
           });
  }

  bool shouldFuse(KernelOp consumer, KernelOp producer,
                  ArrayRef<LoadOp> loads) {
    if (!canShareKernel(consumer, producer) || !keepsChecks(producer, loads))
      return false;
    if (!producer.getResult().hasNUses(loads.size()) &&
        (!isWorthCopying(producer) || reductionTails.contains(producer)))
      return false;

    IndexAlgebra algebra(consumer);
    if (LoadOp load = loads.front(); producer.getReduction())
      return loads.size() == 1 && acceptsReduction(load, algebra) &&
             (!load.getMask() || mayBeMasked(producer));

    double reuse = 0;
    for (LoadOp load : loads)
      reuse += estimateReuse(load, algebra);
    double cost = estimateCost(*producer.getBody());
    // Such a chain will be one read of a table, so it is paid for once, whole.
    ByteFunction function = byteFunctions.lookup(producer);
    if (function.bytes)
      cost = paidTables.contains({consumer, function.bytes})
                 ? 0
                 : std::min(function.cost, tableCost);
    if (reuse > 1 && cost > 0) {
      if (reductionTails.contains(producer))
        return false;
      // Earlier producers are repeated too, so a chain shares one budget.
      double &spent = repeatedCost[consumer];
      if (spent + cost * (reuse - 1) > roundTripCost)
        return false;
      spent += cost * (reuse - 1);
      paidTables.insert({consumer, function.bytes});
    }
    return true;
  }

  /// Fuses the producers that `consumer` reads now, but not theirs.
  bool fuseProducers(KernelOp consumer) {
    bool changed = false;
    for (auto &[op, loads] : findProducers(consumer)) {
      auto producer = cast<KernelOp>(op);
      // A producer that was just fused may have brought further reads.
      bool hasNewReads =
          changed && !producer.getResult().hasNUses(loads.size());
      if (hasNewReads || !shouldFuse(consumer, producer, loads))
        continue;
      for (LoadOp load : loads)
        inlineProducer(load, producer);
      addSources(consumer, producer);
      if (producer->use_empty()) {
        erased.insert(producer);
        producer.erase();
      }
      changed = true;
    }
    return changed;
  }

  KernelSimplifier simplifier;
  DenseSet<Operation *> reductionTails;
  DenseMap<Operation *, ByteFunction> byteFunctions;
  DenseSet<std::pair<Operation *, Value>> paidTables;
  DenseSet<Operation *> erased;
  DenseMap<Operation *, double> repeatedCost;
};

struct FuseKernelsPass
    : clove::clk::impl::FuseKernelsPassBase<FuseKernelsPass> {
  void runOnOperation() override { Fuser(&getContext()).run(getOperation()); }
};
} // namespace
