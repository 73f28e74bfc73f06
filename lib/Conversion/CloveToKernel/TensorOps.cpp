//===- TensorOps.cpp - Kernels and views for upstream's tensor ops --------===//

#include "Lowerings.h"

#include "clove/Conversion/KernelCommon/Movement.h"
#include "clove/Dialect/Clove/IR/ElementTypes.h"
#include "clove/Dialect/Kernel/IR/KernelOps.h"
#include "mlir/Dialect/Quant/IR/Quant.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::clove;

//===----------------------------------------------------------------------===//
// What can be lowered
//===----------------------------------------------------------------------===//

/// The elements of the shape operand, if they are not data.
static std::optional<SmallVector<OpFoldResult>>
getTargetShape(tensor::ReshapeOp op) {
  if (auto elements = op.getShape().getDefiningOp<tensor::FromElementsOp>())
    return SmallVector<OpFoldResult>(elements.getElements());
  DenseIntElementsAttr constant;
  if (!matchPattern(op.getShape(), m_Constant(&constant)))
    return std::nullopt;
  return SmallVector<OpFoldResult>(constant.getValues<Attribute>());
}

static std::optional<std::string> whyNotOperands(Operation *op) {
  if (auto reshape = dyn_cast<tensor::ReshapeOp>(op);
      reshape && !getTargetShape(reshape))
    return "the shape must be a constant or come from 'tensor.from_elements'";
  if (auto pad = dyn_cast<tensor::PadOp>(op);
      pad && !pad.getConstantPaddingValue())
    return "the padding value must be the same everywhere";
  if (isa<tensor::BitcastOp>(op) &&
      clk::getStorageType(op->getOperand(0).getType()) !=
          clk::getStorageType(op->getResult(0).getType()))
    return "only the signedness of the elements may change";
  return std::nullopt;
}

std::optional<std::string> clove::whyNotTensorOp(Operation *op) {
  if (!isa<quant::StorageCastOp, tensor::BitcastOp, tensor::CastOp,
           tensor::CollapseShapeOp, tensor::ConcatOp, tensor::EmptyOp,
           tensor::ExpandShapeOp, tensor::ExtractSliceOp, tensor::InsertSliceOp,
           tensor::PadOp, tensor::ReshapeOp, tensor::SplatOp>(op))
    return llvm::formatv("Clove has no kernel for '{0}'", op->getName());

  if (std::optional<std::string> reason =
          whyNotTensorType(op->getResult(0).getType()))
    return reason;
  if (!isa<tensor::EmptyOp, tensor::SplatOp>(op))
    if (std::optional<std::string> reason =
            whyNotTensorType(op->getOperand(0).getType()))
      return reason;
  return whyNotOperands(op);
}

//===----------------------------------------------------------------------===//
// Lowering
//===----------------------------------------------------------------------===//

/// The product of each group of `sizes`. Groups are consecutive, and only their
/// lengths can be trusted: MLIR verifies just the low 32 bits of their entries.
static Shape multiplyGroups(ArrayRef<Index> sizes, ArrayAttr groups) {
  Shape products;
  for (auto group : groups.getAsRange<ArrayAttr>()) {
    products.push_back(1);
    for (const Index &size : sizes.take_front(group.size()))
      products.back() = products.back() * size;
    sizes = sizes.drop_front(group.size());
  }
  return products;
}

static Value lowerCollapse(KernelBuilder &b, tensor::CollapseShapeOp op) {
  Shape shape = multiplyGroups(b.sizesOf(op.getSrc()), op.getReassociation());
  return b.view(op.getType(), shape, op.getSrc());
}

static Value lowerExpand(KernelBuilder &b, tensor::ExpandShapeOp op) {
  Shape sizes = b.sizesOf(op.getSrc());
  Shape shape = toShape(b, op.getMixedOutputShape());
  if (!b.requireNewShape(shape))
    return {};
  for (auto [size, product] :
       llvm::zip(sizes, multiplyGroups(shape, op.getReassociation())))
    b.requireEqual(size, product,
                   "cannot expand size {} into sizes whose product is {}");
  return b.view(op.getType(), shape, op.getSrc());
}

static Value lowerReshape(KernelBuilder &b, tensor::ReshapeOp op) {
  Shape shape;
  for (OpFoldResult size :
       getTargetShape(op).value_or(SmallVector<OpFoldResult>())) {
    auto value = dyn_cast<Value>(size);
    shape.push_back(value && !value.getType().isIndex() ? b.toIndex(value)
                                                        : Index(b, size));
  }
  return buildReshape(b, op.getType(), op.getSource(), shape);
}

template <typename SliceOp>
static Slice getSlice(KernelBuilder &b, SliceOp op) {
  return {toShape(b, op.getMixedOffsets()), toShape(b, op.getMixedSizes()),
          toShape(b, op.getMixedStrides()), op.getDroppedDims()};
}

/// `value` for use in a body, which keeps its constants to itself.
static Value useInBody(KernelBuilder &b, Value value) {
  TypedAttr constant;
  return matchPattern(value, m_Constant(&constant)) ? b.constant(constant)
                                                    : value;
}

template <typename OpTy>
static Value lowerFill(KernelBuilder &b, OpTy op, function_ref<Value()> fill) {
  RankedTensorType type = op.getType();
  Shape shape =
      toShape(b, getMixedValues(type.getShape(), op.getDynamicSizes(), b));
  return buildFill(b, type, shape, fill);
}

/// No size may wait for data, so it comes from the op that makes the tensor.
static Value lowerDim(KernelBuilder &b, tensor::DimOp op) {
  TensorType type = op.getSource().getType();
  std::optional<int64_t> dim = op.getConstantIndex();
  if (whyNotTensorType(type) || !dim || *dim < 0 || *dim >= type.getRank())
    return {};
  return b.sizesOf(op.getSource())[*dim].materialize(b);
}

Value clove::lowerTensorOp(KernelBuilder &b, Operation *op) {
  if (auto dim = dyn_cast<tensor::DimOp>(op))
    return lowerDim(b, dim);
  if (!isa_and_nonnull<quant::QuantDialect, tensor::TensorDialect>(
          op->getDialect()) ||
      whyNotTensorOp(op))
    return {};

  Type type = op->getResult(0).getType();
  return llvm::TypeSwitch<Operation *, Value>(op)
      .Case<quant::StorageCastOp, tensor::BitcastOp, tensor::CastOp>([&](auto) {
        return b.view(type, b.sizesOf(op->getOperand(0)), op->getOperand(0));
      })
      .Case([&](tensor::CollapseShapeOp op) { return lowerCollapse(b, op); })
      .Case([&](tensor::ExpandShapeOp op) { return lowerExpand(b, op); })
      .Case([&](tensor::ReshapeOp op) { return lowerReshape(b, op); })
      .Case([&](tensor::ConcatOp op) {
        return buildConcat(b, type, op.getInputs(), op.getDim());
      })
      .Case([&](tensor::ExtractSliceOp op) {
        return buildExtractSlice(b, type, op.getSource(), getSlice(b, op));
      })
      .Case([&](tensor::InsertSliceOp op) {
        return buildInsertSlice(b, op.getSource(), op.getDest(),
                                getSlice(b, op));
      })
      .Case([&](tensor::PadOp op) {
        return buildPad(
            b, type, op.getSource(), toShape(b, op.getMixedLowPad()),
            toShape(b, op.getMixedHighPad()), PadMode::Constant,
            [&] { return useInBody(b, op.getConstantPaddingValue()); });
      })
      .Case([&](tensor::SplatOp op) {
        return lowerFill(b, op, [&] { return useInBody(b, op.getInput()); });
      })
      .Case([&](tensor::EmptyOp op) {
        return lowerFill(b, op, [&] { return b.zeroOf(op); });
      });
}
