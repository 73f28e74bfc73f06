//===- FoldConstants.cpp - Compute once what depends on constants alone ---===//

#include "Constants.h"
#include "Rewrites.h"
#include "clove/Dialect/Kernel/Analysis/Cost.h"
#include "clove/Dialect/Kernel/Analysis/IndexAlgebra.h"
#include "clove/Dialect/Kernel/Transforms/Passes.h"

#include "mlir/Analysis/SliceAnalysis.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Transforms/RegionUtils.h"
#include "llvm/ADT/SetOperations.h"

namespace mlir::clove::clk {
#define GEN_PASS_DEF_FOLDCONSTANTSPASS
#include "clove/Dialect/Kernel/Transforms/Passes.h.inc"
} // namespace mlir::clove::clk

using namespace mlir;
using namespace mlir::clove::clk;

/// Folders are slow, and the context keeps each number that they make. The
/// device computes larger tensors, when the model is first called.
static constexpr int64_t maxEvaluatedElements = 1 << 14;

static int64_t countElements(Value tensor) {
  return cast<ShapedType>(tensor.getType()).getNumElements();
}

static SetVector<Value> getCaptured(KernelOp kernel) {
  SetVector<Value> captured;
  getUsedValuesDefinedAbove(kernel.getRegion(), captured);
  return captured;
}

/// Replaces `kernel` by a constant, unless that would be larger than its
/// inputs.
static void foldKernel(KernelOp kernel) {
  int64_t inputs = 0;
  for (Value value : getCaptured(kernel))
    inputs += getConstantBytes(value).empty() ? 0 : countElements(value);
  if (countElements(kernel) > std::min(inputs, maxEvaluatedElements) ||
      !llvm::all_of(kernel->getUsers(), llvm::IsaPred<LoadOp>))
    return;
  if (TypedAttr value = evaluate(kernel)) {
    OpBuilder builder(kernel);
    kernel.replaceAllUsesWith(
        arith::ConstantOp::create(builder, kernel.getLoc(), value).getResult());
  }
}

/// The ops of `kernel` that compute `value`, in order.
static SetVector<Operation *> getSlice(KernelOp kernel, Value value) {
  BackwardSliceOptions options(
      [&](Operation *op) { return kernel->isProperAncestor(op); });
  options.inclusive = options.omitBlockArguments = true;
  SetVector<Operation *> slice;
  (void)getBackwardSlice(value, &slice, options);
  return slice;
}

namespace {
/// Moves the constant parts of one kernel into kernels of their own.
class Hoister {
public:
  /// `constants` has the values that are the same in every call.
  Hoister(KernelOp kernel, const DenseSet<Value> &constants)
      : kernel(kernel), algebra(kernel), constants(constants) {}

  /// Returns the new kernels.
  SmallVector<KernelOp> run();

private:
  bool isFixed(Value value) const {
    return fixed.contains(value) || constants.contains(value);
  }
  /// The axes that `value` depends on. The taps come first, as in a factor that
  /// has been repacked.
  SmallVector<unsigned> getAxes(Value value);
  SmallVector<int64_t> getShape(Value value);
  bool isWorthStoring(Value value);
  KernelOp hoist(Value value);

  KernelOp kernel;
  IndexAlgebra algebra;
  const DenseSet<Value> &constants;
  /// The values in the body that depend on constants and static axes alone.
  DenseSet<Value> fixed;
};
} // namespace

SmallVector<unsigned> Hoister::getAxes(Value value) {
  llvm::SmallBitVector used = algebra.getAxesUsedBy(value);
  SmallVector<unsigned> axes;
  for (unsigned i = 0; i < used.size(); ++i)
    if (unsigned axis = (i + kernel.getStaticWindow().size()) % used.size();
        used[axis])
      axes.push_back(axis);
  return axes;
}

SmallVector<int64_t> Hoister::getShape(Value value) {
  return llvm::map_to_vector(getAxes(value), [&](unsigned axis) {
    return algebra.getExtent(axis).getConstant().value_or(0);
  });
}

/// Whether reading `value` saves work, and takes no more memory than its
/// inputs.
bool Hoister::isWorthStoring(Value value) {
  if (value.getDefiningOp<LoadOp>() || value.getType().isIndex() ||
      value.getType().isInteger(1))
    return false;
  uint64_t elements = 1, largestInput = 0;
  for (uint64_t extent : getShape(value))
    elements = llvm::SaturatingMultiply(elements, extent);
  unsigned widestInput = 0;
  SetVector<Operation *> slice = getSlice(kernel, value);
  for (Operation *op : slice) {
    if (auto load = dyn_cast<LoadOp>(op)) {
      largestInput =
          std::max<uint64_t>(largestInput, countElements(load.getTensor()));
      widestInput = std::max(widestInput, getStorageBytes(load.getType()));
    }
  }
  // Widening a narrow weight costs less than reading a wide one.
  return 0 < elements && elements <= largestInput &&
         (getStorageBytes(value.getType()) <= widestInput ||
          (elements <= maxEvaluatedElements && llvm::any_of(slice, isSlow)));
}

KernelOp Hoister::hoist(Value value) {
  ImplicitLocOpBuilder builder(kernel.getLoc(), kernel);
  SmallVector<int64_t> shape = getShape(value);
  SmallVector<OpFoldResult> window =
      getAsIndexOpFoldResult(builder.getContext(), shape);
  SmallVector<Value> coordinates = llvm::map_to_vector(
      getAxes(value), [&](unsigned axis) { return algebra.getValue(axis); });
  auto hoisted = KernelOp::create(
      builder, RankedTensorType::get(shape, value.getType()), window, window,
      "constant", [&](OpBuilder &inside, Location, ValueRange at) {
        IRMapping mapping;
        mapping.map(coordinates, at);
        for (Operation *op : getSlice(kernel, value))
          inside.clone(*op, mapping);
        return mapping.lookup(value);
      });
  builder.setInsertionPointAfterValue(value);
  value.replaceAllUsesWith(
      LoadOp::create(builder, hoisted, coordinates, window));
  return hoisted;
}

SmallVector<KernelOp> Hoister::run() {
  for (unsigned axis = 0; axis < algebra.getNumAxes(); ++axis)
    if (algebra.getExtent(axis).getConstant())
      fixed.insert(algebra.getValue(axis));
  SmallVector<Operation *> fixedOps;
  kernel.getBody()->walk([&](Operation *op) {
    if ((isTotal(op) || isa<LoadOp>(op)) &&
        llvm::all_of(op->getOperands(),
                     [&](Value operand) { return isFixed(operand); })) {
      fixed.insert(op->getResult(0));
      fixedOps.push_back(op);
    }
  });

  // Later values come first, so that each is copied before its inputs change.
  size_t tensors = countTensors(getCaptured(kernel).getArrayRef());
  SmallVector<KernelOp> hoisted;
  DenseSet<Operation *> moved;
  for (Operation *op : llvm::reverse(fixedOps)) {
    if (llvm::all_of(op->getUsers(),
                     [&](Operation *user) { return moved.contains(user); })) {
      moved.insert(op);
    } else if (isWorthStoring(op->getResult(0)) &&
               tensors++ < maxTensorsPerKernel) {
      hoisted.push_back(hoist(op->getResult(0)));
      moved.insert(op);
    }
  }
  return hoisted;
}

namespace {
struct FoldConstantsPass
    : clove::clk::impl::FoldConstantsPassBase<FoldConstantsPass> {
  void runOnOperation() override {
    DenseSet<Value> constants;
    SmallVector<KernelOp> kernels;
    getOperation()->walk([&](Operation *op) {
      if (matchPattern(op, m_Constant()))
        constants.insert(op->getResult(0));
      auto kernel = dyn_cast<KernelOp>(op);
      if (!kernel || kernel.getHost())
        return;
      if (kernel.getType().hasStaticShape() && isMemoryEffectFree(kernel) &&
          llvm::set_is_subset(getCaptured(kernel), constants)) {
        constants.insert(kernel);
        kernels.push_back(kernel);
      } else {
        llvm::append_range(kernels, Hoister(kernel, constants).run());
      }
    });
    llvm::for_each(kernels, foldKernel);
    eraseDeadOps(getOperation());
  }
};
} // namespace
