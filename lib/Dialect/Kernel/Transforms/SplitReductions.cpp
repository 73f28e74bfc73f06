//===- SplitReductions.cpp - Spread few, long reductions over a device ----===//

#include "Rewrites.h"
#include "clove/Dialect/Kernel/Analysis/IndexAlgebra.h"
#include "clove/Dialect/Kernel/Transforms/Passes.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/IR/IRMapping.h"

namespace mlir::clove::clk {
#define GEN_PASS_DEF_SPLITREDUCTIONSPASS
#include "clove/Dialect/Kernel/Transforms/Passes.h.inc"
} // namespace mlir::clove::clk

using namespace mlir;
using namespace mlir::clove::clk;

/// With more results than this, or fewer taps, one kernel fills a device.
static constexpr double maxResults = 4096;
static constexpr double minTaps = 8192;
/// The taps of each part. Storing the parts adds about 2/128 to the traffic.
static constexpr double tapsPerPart = 128;
/// Parts grow longer where that leaves as many in all, and for each result.
static constexpr double enoughParts = 1 << 19, enoughPartsPerResult = 512;

static double multiplyStaticSizes(ArrayRef<int64_t> sizes) {
  double product = 1;
  for (int64_t size : sizes)
    product *= ShapedType::isStatic(size) ? static_cast<double>(size) : 1;
  return product;
}

namespace {
/// Tap `t` of one dimension becomes tap `t / parts` of part `t % parts`, so
/// that neighbouring parts read neighbouring taps.
class Split {
public:
  explicit Split(KernelOp kernel);
  /// Returns the new kernel, which computes the parts.
  KernelOp apply();

private:
  KernelOp buildKernel(Type element, ArrayRef<OpFoldResult> window,
                       BodyBuilder buildBody);
  KernelOp buildTerms();
  template <typename T>
  SmallVector<T> withPart(SmallVector<T> window, T part) const {
    window.insert(window.begin() + position, part);
    return window;
  }

  KernelOp kernel;
  ReduceOp reduction;
  IndexAlgebra algebra;
  unsigned dimension;
  int64_t extent;
  int64_t parts;
  /// Where the parts go in the window: before the dimensions that they stride
  /// over in memory, so that the two can be collapsed.
  unsigned position;
};
} // namespace

Split::Split(KernelOp kernel)
    : kernel(kernel), reduction(kernel.getReduction()), algebra(kernel) {
  ArrayRef<int64_t> taps = reduction.getStaticTaps();
  dimension = llvm::max_element(taps) - taps.begin();
  extent = taps[dimension];
  double enough =
      std::max(enoughParts /
                   std::max(multiplyStaticSizes(kernel.getStaticWindow()), 1.0),
               enoughPartsPerResult);
  auto wanted = static_cast<uint64_t>(
      std::min(multiplyStaticSizes(taps) / tapsPerPart, enough));
  parts = std::min<int64_t>(llvm::bit_floor(wanted), extent);

  unsigned rank = position = kernel.getStaticWindow().size();
  reduction.walk([&](LoadOp load) {
    Polynomial offset = algebra.getOffset(load);
    Polynomial step = offset.getCoefficient(rank + dimension);
    for (unsigned axis = 0; axis < rank; ++axis)
      if (Polynomial stride = offset.getCoefficient(axis);
          step != 0 && (step == stride * algebra.getExtent(axis) ||
                        (stride == 1 && step != 1)))
        position = std::min(position, axis);
  });
}

KernelOp Split::buildKernel(Type element, ArrayRef<OpFoldResult> window,
                            BodyBuilder buildBody) {
  OpBuilder builder(kernel);
  auto type =
      RankedTensorType::get(decomposeMixedValues(window).first, element);
  auto built = KernelOp::create(builder, kernel.getLoc(), type, window, window,
                                "", buildBody);
  built.setSourcesAttr(kernel.getSourcesAttr());
  return built;
}

/// A kernel whose elements are what each tap adds to each result.
KernelOp Split::buildTerms() {
  SmallVector<OpFoldResult> space = kernel.getWindow();
  llvm::append_range(space, reduction.getTaps());
  KernelOp terms = buildKernel(
      reduction.getType(), space,
      [&](OpBuilder &builder, Location, ValueRange coordinates) {
        IRMapping mapping;
        for (auto [axis, coordinate] : llvm::enumerate(coordinates))
          mapping.map(algebra.getValue(axis), coordinate);
        for (Operation &op : llvm::make_range(kernel.getBody()->begin(),
                                              reduction->getIterator()))
          if (!isa<CheckOp>(op))
            builder.clone(op, mapping);
        Block *body = reduction.getBody();
        for (Operation &op : body->without_terminator())
          builder.clone(op, mapping);
        return mapping.lookupOrDefault(body->back().getOperand(0));
      });
  eraseDeadOps(terms);
  return terms;
}

KernelOp Split::apply() {
  KernelOp terms = buildTerms();
  OpFoldResult partCount = Builder(kernel).getIndexAttr(parts);
  SmallVector<OpFoldResult> window = withPart(kernel.getWindow(), partCount);
  SmallVector<OpFoldResult> taps = reduction.getTaps();
  taps[dimension] =
      Builder(kernel).getIndexAttr(llvm::divideCeilSigned(extent, parts));

  LoadOp term;
  auto buildPart = [&](OpBuilder &builder, Location loc, ValueRange at) {
    auto buildTerm = [&](OpBuilder &builder, Location loc, ValueRange tapAt) {
      auto buildIndex = [&](int64_t value) -> Value {
        return arith::ConstantIndexOp::create(builder, loc, value);
      };
      SmallVector<Value> indices(at);
      indices.erase(indices.begin() + position);
      llvm::append_range(indices, tapAt);
      Value &tap = indices[at.size() - 1 + dimension];
      tap = arith::AddIOp::create(
          builder, loc,
          arith::MulIOp::create(builder, loc, tap, buildIndex(parts)),
          at[position]);
      Value exists = InBoundsOp::create(builder, loc, tap, buildIndex(extent));
      Value identity = arith::getIdentityValue(
          reduction.getKind(), reduction.getType(), builder, loc);
      term = LoadOp::create(builder, loc, terms, indices, terms.getWindow(),
                            exists, identity);
      return term.getResult();
    };
    return ReduceOp::create(builder, loc, reduction.getType(),
                            reduction.getKind(), taps, buildTerm);
  };
  KernelOp partial = buildKernel(reduction.getType(), window, buildPart);
  inlineProducer(term, terms);
  terms.erase();

  OpBuilder builder(reduction);
  auto total = ReduceOp::create(
      builder, reduction.getLoc(), reduction.getType(), reduction.getKind(),
      partCount, [&](OpBuilder &builder, Location loc, ValueRange part) {
        SmallVector<Value> at(kernel.getBody()->getArguments());
        return LoadOp::create(builder, loc, partial, withPart(at, part.front()),
                              window);
      });
  reduction.replaceAllUsesWith(total.getResult());
  reduction.erase();
  return partial;
}

static bool shouldSplit(KernelOp kernel) {
  ReduceOp reduction = kernel.getReduction();
  return reduction && !kernel.getHost() && isMemoryEffectFree(reduction) &&
         multiplyStaticSizes(kernel.getStaticWindow()) <= maxResults &&
         multiplyStaticSizes(reduction.getStaticTaps()) >= minTaps;
}

namespace {
struct SplitReductionsPass
    : clove::clk::impl::SplitReductionsPassBase<SplitReductionsPass> {
  void runOnOperation() override {
    KernelSimplifier simplifier(&getContext());
    getOperation()->walk([&](KernelOp kernel) {
      if (!shouldSplit(kernel))
        return;
      for (KernelOp half : {Split(kernel).apply(), kernel}) {
        simplifier.simplify(half);
        collapseWindow(half, simplifier);
      }
    });
  }
};
} // namespace
