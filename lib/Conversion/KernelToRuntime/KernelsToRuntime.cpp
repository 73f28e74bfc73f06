//===- KernelsToRuntime.cpp - Functions on tensors as plans ---------------===//

#include "Definitions.h"
#include "ScalarOps.h"
#include "clove/Conversion/KernelToRuntime/EntryPoints.h"
#include "clove/Conversion/Passes.h"
#include "mlir/Conversion/AffineToStandard/AffineToStandard.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Transforms/RegionUtils.h"
#include "mlir/Transforms/WalkPatternRewriteDriver.h"
#include "llvm/ADT/TypeSwitch.h"

namespace mlir::clove {
#define GEN_PASS_DEF_CLOVEKERNELSTORUNTIME
#include "clove/Conversion/Passes.h.inc"
} // namespace mlir::clove

using namespace mlir;
using namespace mlir::clove;

static bool hasTensor(TypeRange types) {
  return llvm::any_of(types, llvm::IsaPred<TensorType>);
}

static bool hasTensorSignature(func::FuncOp function) {
  return hasTensor(function.getArgumentTypes()) ||
         hasTensor(function.getResultTypes());
}

SmallVector<func::FuncOp> clove::getEntryPoints(ModuleOp module) {
  return llvm::filter_to_vector(
      module.getOps<func::FuncOp>(), [](func::FuncOp function) {
        return function.isPublic() && !function.isExternal() &&
               hasTensorSignature(function);
      });
}

static WalkResult findTensorUse(Operation *op) {
  return failure(hasTensor(op->getOperandTypes()) ||
                 hasTensor(op->getResultTypes()));
}

namespace {
/// Turns the ops of one function into steps of a plan, in place and in order.
class PlanBuilder {
public:
  PlanBuilder(func::FuncOp function, Definitions &definitions)
      : function(function), definitions(definitions),
        builder(function.getLoc(), function) {}

  LogicalResult build();

private:
  struct Tensor {
    Value buffer;
    SmallVector<OpFoldResult> sizes;
  };

  LogicalResult verifyFunction();
  LogicalResult lower(Operation *op);
  LogicalResult lower(arith::ConstantOp op);
  LogicalResult lower(tensor::DimOp op);
  LogicalResult lower(clk::KernelOp op);
  LogicalResult lower(clk::ViewOp op);
  LogicalResult lower(clk::MatchKeysOp op);
  LogicalResult lower(clk::RequireOp op);
  LogicalResult lower(func::ReturnOp op);
  LogicalResult keep(Operation *op);

  Value getBuffer(Value tensor);
  Value allocate(Value tensor, SmallVector<OpFoldResult> sizes);
  SmallVector<OpFoldResult> getSizes(RankedTensorType type, ValueRange dynamic);

  func::FuncOp function;
  Definitions &definitions;
  ImplicitLocOpBuilder builder;
  DenseMap<Value, Tensor> tensors;
  /// Erased last, since later ops still use their results.
  SmallVector<Operation *> lowered;
};
} // namespace

SmallVector<OpFoldResult> PlanBuilder::getSizes(RankedTensorType type,
                                                ValueRange dynamic) {
  return getMixedValues(type.getShape(), dynamic, builder);
}

/// A constant moves down to its first launch. Were thousands live from the top,
/// allocating registers would take quadratic time.
Value PlanBuilder::getBuffer(Value tensor) {
  Value buffer = tensors.at(tensor).buffer;
  auto constant = buffer.getDefiningOp<clrt::ConstantOp>();
  if (constant && buffer.use_empty())
    constant->moveBefore(&*builder.getInsertionPoint());
  return buffer;
}

Value PlanBuilder::allocate(Value tensor, SmallVector<OpFoldResult> sizes) {
  auto [numbers, values] = decomposeMixedValues(sizes);
  Value buffer = clrt::AllocateOp::create(
      builder, builder.getType<clrt::BufferType>(), values, numbers,
      clk::getStorageBytes(tensor.getType()));
  tensors[tensor] = {buffer, std::move(sizes)};
  return buffer;
}

LogicalResult PlanBuilder::lower(arith::ConstantOp op) {
  auto value = cast<ElementsAttr>(op.getValue());
  if (failed(clrt::verifyData(op, value)))
    return failure();
  tensors[op] = {
      clrt::ConstantOp::create(builder, builder.getType<clrt::BufferType>(),
                               definitions.defineData(op.getLoc(), value)),
      getSizes(cast<RankedTensorType>(op.getType()), {})};
  return success();
}

LogicalResult PlanBuilder::lower(tensor::DimOp op) {
  ArrayRef<OpFoldResult> sizes = tensors.at(op.getSource()).sizes;
  std::optional<int64_t> axis = op.getConstantIndex();
  if (!axis || uint64_t(*axis) >= sizes.size())
    return op.emitOpError() << "needs a constant axis below " << sizes.size();
  op.replaceAllUsesWith(
      getValueOrCreateConstantIndexOp(builder, op.getLoc(), sizes[*axis]));
  return success();
}

LogicalResult PlanBuilder::lower(clk::KernelOp op) {
  WalkResult sized = op.walk([&](tensor::DimOp dim) -> WalkResult {
    if (failed(lower(dim)))
      return failure();
    dim.erase();
    return success();
  });
  if (sized.wasInterrupted())
    return failure();
  WalkResult scalar = op.getBody()->walk([&](Operation *nested) -> WalkResult {
    return isa<clk::KernelDialect>(nested->getDialect()) ? success()
                                                         : keep(nested);
  });
  if (scalar.wasInterrupted())
    return failure();

  FailureOr<KernelDefinition> kernel = definitions.defineKernel(op);
  if (failed(kernel))
    return failure();
  if (kernel->tensors.size() > clk::maxTensorsPerKernel)
    return op.emitOpError()
           << "reads " << kernel->tensors.size() << " tensors; the limit is "
           << clk::maxTensorsPerKernel;

  SmallVector<Value> buffers = {
      allocate(op, getSizes(op.getType(), op.getResultSizes()))};
  for (Value tensor : kernel->tensors)
    buffers.push_back(getBuffer(tensor));
  // In a mixed list, this one number would read as "dynamic".
  for (OpFoldResult &number : kernel->numbers)
    if (getConstantIntValue(number) == ShapedType::kDynamic)
      number = getValueOrCreateConstantIndexOp(builder, op.getLoc(), number);
  auto [numbers, values] = decomposeMixedValues(kernel->numbers);
  clrt::LaunchOp::create(builder, kernel->name.getValue(), buffers, values,
                         numbers);
  return success();
}

LogicalResult PlanBuilder::lower(clk::ViewOp op) {
  Value buffer = tensors.at(op.getSource()).buffer;
  tensors[op] = {buffer, getSizes(op.getType(), op.getResultSizes())};
  return success();
}

LogicalResult PlanBuilder::lower(clk::MatchKeysOp op) {
  Tensor lookups = tensors.at(op.getLookups());
  Value rows = allocate(op.getRows(), lookups.sizes);
  Value hits = allocate(op.getHits(), lookups.sizes);
  clrt::MatchKeysOp::create(builder, lookups.buffer,
                            tensors.at(op.getKeys()).buffer, rows, hits,
                            clk::getStorageBytes(op.getKeys().getType()),
                            describeLocation(op.getLoc()), op.getHost());
  return success();
}

LogicalResult PlanBuilder::lower(clk::RequireOp op) {
  clrt::RequireOp::create(builder, op.getCondition(),
                          builder.getAttr<clrt::MessageAttr>(
                              op.getMessage(), describeLocation(op.getLoc())),
                          op.getValues());
  return success();
}

LogicalResult PlanBuilder::lower(func::ReturnOp op) {
  for (auto [index, result] : llvm::enumerate(op.getOperands())) {
    const Tensor &tensor = tensors.at(result);
    auto [numbers, values] = decomposeMixedValues(tensor.sizes);
    clrt::ResultOp::create(builder, index, tensor.buffer, values, numbers);
  }
  return success();
}

/// Whether `op`, which has no lowering, may stay as it is.
LogicalResult PlanBuilder::keep(Operation *op) {
  if (auto call = dyn_cast<func::CallOp>(op))
    return call.emitOpError()
           << "to " << call.getCalleeAttr()
           << " was not inlined; the callee must have a body and must not be "
              "recursive";
  if (op->walk(findTensorUse).wasInterrupted())
    return op->emitOpError("works on tensors, but has no lowering to kernels");
  if (!isMemoryEffectFree(op))
    return op->emitOpError("may have side effects, which a function on tensors "
                           "cannot repeat for each call");
  return success();
}

LogicalResult PlanBuilder::lower(Operation *op) {
  builder.setInsertionPoint(op);
  builder.setLoc(op->getLoc());
  // Host kernels may hand each other `f64`, which the runtime sees as bytes.
  auto kernel = dyn_cast<clk::KernelOp>(op);
  bool isHostDouble =
      kernel && kernel.getHost() && kernel.getType().getElementType().isF64();
  for (Type type : op->getResultTypes())
    if (isa<TensorType>(type) && !isHostDouble &&
        failed(clrt::verifyTensorType(op, type)))
      return failure();
  if (isa<arith::ConstantOp>(op) && !hasTensor(op->getResultTypes()))
    return success();
  return TypeSwitch<Operation *, LogicalResult>(op)
      .Case<arith::ConstantOp, tensor::DimOp, clk::KernelOp, clk::ViewOp,
            clk::MatchKeysOp, clk::RequireOp, func::ReturnOp>([&](auto known) {
        lowered.push_back(op);
        return lower(known);
      })
      .Default([&](Operation *) { return keep(op); });
}

LogicalResult PlanBuilder::verifyFunction() {
  if (failed(clrt::verifySignature(function, function.getFunctionType())))
    return failure();
  if (!function.getBody().hasOneBlock())
    return function.emitOpError("works on tensors, so it cannot branch");
  if (function.getName().contains('\0'))
    return function.emitOpError("has a name that a C string cannot hold");
  return success();
}

LogicalResult PlanBuilder::build() {
  if (failed(verifyFunction()))
    return failure();
  Block &body = function.front();
  SmallVector<Operation *> ops(llvm::make_pointer_range(body));
  unsigned argumentCount = body.getNumArguments();

  builder.setInsertionPointToStart(&body);
  for (unsigned index = 0; index < argumentCount; ++index) {
    Value argument = body.getArgument(index);
    auto type = cast<RankedTensorType>(argument.getType());
    SmallVector<Value> dynamic;
    for (int64_t axis = 0; axis < type.getRank(); ++axis)
      if (type.isDynamicDim(axis))
        dynamic.push_back(
            clrt::SizeOp::create(builder, builder.getIndexType(), index, axis));
    tensors[argument] = {body.addArgument(builder.getType<clrt::BufferType>(),
                                          argument.getLoc()),
                         getSizes(type, dynamic)};
  }
  for (Operation *op : ops)
    if (failed(lower(op)))
      return failure();
  for (Operation *op : llvm::reverse(lowered))
    op->erase();
  body.eraseArguments(0, argumentCount);

  builder.setInsertionPoint(function);
  auto plan =
      clrt::PlanOp::create(builder, function.getLoc(), function.getName(),
                           function.getFunctionType());
  plan.getRegion().takeBody(function.getBody());
  function.erase();
  legalizeScalarOps(plan);
  return success();
}

namespace {
struct KernelsToRuntime
    : clove::impl::CloveKernelsToRuntimeBase<KernelsToRuntime> {
  void runOnOperation() override {
    ModuleOp module = getOperation();
    // Expanded now, so that their divisions are guarded too.
    RewritePatternSet patterns(&getContext());
    populateAffineToStdConversionPatterns(patterns);
    FrozenRewritePatternSet expandAffine(std::move(patterns));

    Definitions definitions(module);
    for (func::FuncOp function : getEntryPoints(module)) {
      walkAndApplyPatterns(function, expandAffine);
      if (failed(PlanBuilder(function, definitions).build()))
        return signalPassFailure();
    }
  }
};
} // namespace
