//===- CollapseWindows.cpp - Merge neighbouring dimensions ----------------===//

#include "Rewrites.h"
#include "clove/Dialect/Kernel/Analysis/IndexAlgebra.h"
#include "clove/Dialect/Kernel/Transforms/Passes.h"

#include "llvm/Support/FormatVariadic.h"

namespace mlir::clove::clk {
#define GEN_PASS_DEF_COLLAPSEWINDOWSPASS
#include "clove/Dialect/Kernel/Transforms/Passes.h.inc"
} // namespace mlir::clove::clk

using namespace mlir;
using namespace mlir::clove::clk;

namespace {
/// The merge of one dimension into the one before it.
class Merge {
public:
  Merge(KernelOp kernel, const IterationSpace &space, unsigned dimension)
      : algebra(kernel), space(space), dimension(dimension),
        inner(space.getAxis(dimension)), outer(inner - 1),
        extent(algebra.getExtent(inner)), uses(algebra.getUses()) {}

  /// An op that tells the two dimensions apart, or null.
  Operation *findObstacle() {
    if (extent == 1 || algebra.getExtent(outer) == 1)
      return nullptr;
    for (const IndexAlgebra::Use &use : uses)
      if (!stepsAsOne(use.index) && !isOuterGuard(use.user))
        return use.user;
    return nullptr;
  }

  std::string explain(Operation *obstacle);
  void apply();

private:
  bool stepsAsOne(const Polynomial &index) {
    return index.getCoefficient(outer) == index.getCoefficient(inner) * extent;
  }

  /// `0 <= i + r < n` is the same as `0 <= (i + r) * extent + j < n * extent`.
  bool isOuterGuard(Operation *op) {
    auto guard = dyn_cast<InBoundsOp>(op);
    if (!guard || algebra.getAxesUsedBy(guard.getSize()).any())
      return false;
    Polynomial index = algebra.get(guard.getIndex());
    return index.getCoefficient(outer) == 1 && index.getCoefficient(inner) == 0;
  }

  IndexAlgebra algebra;
  IterationSpace space;
  unsigned dimension;
  unsigned inner;
  unsigned outer;
  Polynomial extent;
  SmallVector<IndexAlgebra::Use> uses;
};
} // namespace

std::string Merge::explain(Operation *obstacle) {
  auto load = dyn_cast<LoadOp>(obstacle);
  if (!load)
    return isa<InBoundsOp>(obstacle)
               ? "only a part of it lies inside the tensor that is read"
               : "a coordinate is needed on its own";
  for (auto [d, index, size] :
       llvm::enumerate(load.getIndices(), load.getView())) {
    std::optional<int64_t> start =
        (algebra.get(index) - Polynomial::getVariable(inner)).getConstant();
    if (!start)
      continue;
    if (*start != 0)
      return llvm::formatv("it starts at {0}, not 0, of dimension {1} of the "
                           "tensor that is read",
                           *start, d);
    std::optional<int64_t> covered = extent.getConstant();
    std::optional<int64_t> total = algebra.get(size).getConstant();
    if (covered && total && covered != total)
      return llvm::formatv("it covers {0} of the {1} elements in dimension {2} "
                           "of the tensor that is read",
                           *covered, *total, d);
  }
  return "the two are not contiguous in the tensor that is read";
}

void Merge::apply() {
  // The merged coordinate takes the place of one that is not always 0. Indices
  // that step as one are then right once the other is 0.
  bool keepsOuter = extent == 1;
  bool rescalesGuards = !keepsOuter && algebra.getExtent(outer) != 1;
  for (const IndexAlgebra::Use &use : uses) {
    ImplicitLocOpBuilder builder(use.user->getLoc(), use.user);
    auto build = [&](const Polynomial &index) {
      return algebra.build(builder, builder.getLoc(), index);
    };
    if (auto load = dyn_cast<LoadOp>(use.user)) {
      load.getIndicesMutable().assign(build(use.index));
      load.setView(algebra.buildSize(algebra.getProduct(load.getView())));
    } else if (rescalesGuards && !stepsAsOne(use.index)) {
      auto guard = cast<InBoundsOp>(use.user);
      guard.getIndexMutable().assign(
          build(use.index * extent + Polynomial::getVariable(inner)));
      guard.getSizeMutable().assign(
          build(algebra.get(guard.getSize()) * extent));
    }
  }

  SmallVector<OpFoldResult> extents = space.getExtents();
  extents[dimension] = algebra.buildSize(algebra.getExtent(outer) * extent);
  extents.erase(extents.begin() + dimension - 1);
  space.setExtents(extents);

  Block &body = space.getBody();
  BlockArgument dropped = body.getArgument(dimension - (keepsOuter ? 0 : 1));
  auto builder = OpBuilder::atBlockBegin(&body);
  dropped.replaceAllUsesWith(
      arith::ConstantIndexOp::create(builder, dropped.getLoc(), 0));
  body.eraseArgument(dropped.getArgNumber());
}

static LogicalResult requireMerge(KernelOp kernel, int64_t dimension) {
  auto fail = [&] {
    return kernel.emitError()
           << "cannot collapse dimension " << dimension << " of the window: ";
  };
  auto rank = static_cast<int64_t>(kernel.getStaticWindow().size());
  if (dimension == 0)
    return fail() << "no dimension comes before it";
  if (dimension >= rank)
    return fail() << "the window has only " << rank << " dimensions";
  Merge merge(kernel, IterationSpace::getAll(kernel).front(), dimension);
  if (Operation *obstacle = merge.findObstacle())
    return fail() << merge.explain(obstacle);
  return success();
}

void clove::clk::collapseWindow(KernelOp kernel,
                                const KernelSimplifier &simplifier) {
  for (const IterationSpace &space : IterationSpace::getAll(kernel)) {
    for (unsigned d = space.getBody().getNumArguments(); d-- > 1;) {
      Merge merge(kernel, space, d);
      if (!merge.findObstacle())
        merge.apply();
    }
  }
  simplifyIndices(kernel);
  simplifier.cleanUp(kernel);
}

namespace {
struct CollapseWindowsPass
    : clove::clk::impl::CollapseWindowsPassBase<CollapseWindowsPass> {
  using Base::Base;

  void runOnOperation() override {
    KernelSimplifier simplifier(&getContext());
    getOperation()->walk([&](KernelOp kernel) {
      if (dimension >= 0 && failed(requireMerge(kernel, dimension)))
        return signalPassFailure();
      collapseWindow(kernel, simplifier);
    });
    eraseDeadOps(getOperation());
  }
};
} // namespace
