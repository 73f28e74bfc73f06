//===- CloveOps.cpp - The clove dialect, its syntax and element types -----===//

#include "clove/Dialect/Clove/IR/CloveOps.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Transforms/InliningUtils.h"

#include <array>
#include <charconv>
#include <cmath>

using namespace mlir;
using namespace mlir::clove;

//===----------------------------------------------------------------------===//
// Numbers in clauses
//===----------------------------------------------------------------------===//

static ParseResult parseNumber(OpAsmParser &parser, Attribute &number) {
  Builder &builder = parser.getBuilder();
  bool negative = succeeded(parser.parseOptionalMinus());
  double real = 0;
  APInt integer;
  if (succeeded(parser.parseOptionalKeyword("inf"))) {
    real = std::numeric_limits<double>::infinity();
  } else if (succeeded(parser.parseOptionalKeyword("nan"))) {
    real = std::numeric_limits<double>::quiet_NaN();
    negative = false;
  } else if (OptionalParseResult parsed = parser.parseOptionalInteger(integer);
             parsed.has_value()) {
    if (failed(*parsed))
      return failure();
    if (APInt value = negative ? -integer : integer; value.isSignedIntN(64)) {
      number = builder.getI64IntegerAttr(value.getSExtValue());
      return success();
    }
    APFloat rounded(0.0);
    rounded.convertFromAPInt(integer, /*IsSigned=*/true,
                             APFloat::rmNearestTiesToEven);
    real = rounded.convertToDouble();
  } else if (parser.parseFloat(real)) {
    return failure();
  }
  number = builder.getF64FloatAttr(negative ? -real : real);
  return success();
}

static void printNumber(OpAsmPrinter &printer, Operation *, Attribute number) {
  if (auto integer = dyn_cast<IntegerAttr>(number)) {
    printer << integer.getInt();
    return;
  }
  // MLIR prints some floats as hex bits, which would come back as integers.
  double real = getReal(number);
  std::array<char, 32> buffer;
  char *end = std::to_chars(buffer.begin(), buffer.end(), real).ptr;
  StringRef text(buffer.data(), end - buffer.data());
  StringRef mantissa = text.take_until([](char c) { return c == 'e'; });
  bool lacksPoint = std::isfinite(real) && !mantissa.contains('.');
  printer << mantissa << (lacksPoint ? ".0" : "")
          << text.drop_front(mantissa.size());
}

#include "clove/Dialect/Clove/IR/CloveEnums.cpp.inc"
#include "clove/Dialect/Clove/IR/CloveInterfaces.cpp.inc"
#include "clove/Dialect/Clove/IR/CloveOpsDialect.cpp.inc"

#define GET_OP_CLASSES
#include "clove/Dialect/Clove/IR/CloveOps.cpp.inc"

//===----------------------------------------------------------------------===//
// Element types
//===----------------------------------------------------------------------===//

LogicalResult clove::detail::verifyMovesData(Operation *op) {
  Type from = getElementTypeOrSelf(op->getOperands().back());
  Type to = getElementTypeOrSelf(op->getResult(0));
  if (from == to)
    return success();
  return op->emitOpError() << "only moves data, and cannot turn " << from
                           << " into " << to;
}

LogicalResult clove::detail::verifyComputes(Operation *op) {
  Type to = getElementTypeOrSelf(op->getResult(0));
  for (Value operand : op->getOperands()) {
    Type from = getElementTypeOrSelf(operand);
    if (from != to && !(isQuantized(from) && isQuantized(to)))
      return op->emitOpError()
             << "needs one element type or only quantized ones, but has "
             << from << " and " << to;
  }
  return success();
}

LogicalResult ClampOp::verify() {
  Type element = getType().getElementType();
  for (Attribute bound : {getMinAttr(), getMaxAttr()})
    if (bound && std::isnan(getReal(bound)) && !isa<FloatType>(element))
      return emitOpError() << "cannot bound " << element << " by nan";
  return success();
}

LogicalResult PadOp::verify() {
  if (getValue() && getMode() != PadMode::Constant)
    return emitOpError() << "mode " << stringifyEnum(getMode())
                         << " takes no value";
  return success();
}

TypedAttr PadOp::getFill() {
  Type element = getType().getElementType();
  return getValue() ? getStoredValue(getValueAttr(), element)
                    : getStoredValue(0.0, element);
}

static LogicalResult verifyPool(Operation *op, PoolKind kind) {
  Type element = getElementTypeOrSelf(op->getResult(0));
  if ((kind == PoolKind::L2 && element.isInteger()) ||
      (kind == PoolKind::Avg && element.isInteger(64)))
    return op->emitOpError() << "kind " << stringifyEnum(kind)
                             << " is not defined for " << element;
  return success();
}

LogicalResult Pool2dOp::verify() { return verifyPool(*this, getKind()); }
LogicalResult Pool3dOp::verify() { return verifyPool(*this, getKind()); }

static bool isQuantizedByte(Type type) {
  return (isQuantized(type) || isQuantizedPerAxis(type)) &&
         cast<quant::QuantizedType>(type).getStorageType().isInteger(8);
}

/// `outputDim` is the dimension of the weights that the output channels have.
static LogicalResult verifyContraction(Operation *op, int64_t outputDim) {
  Type input = getElementTypeOrSelf(op->getOperand(0));
  auto weightsType = cast<ShapedType>(op->getOperand(1).getType());
  Type weights = weightsType.getElementType();
  Type result = getElementTypeOrSelf(op->getResult(0));
  Type sum =
      isa<FloatType>(input) ? input : IntegerType::get(op->getContext(), 32);

  bool isValid = isQuantizedByte(input)
                     ? isQuantizedByte(weights) && isQuantized(result)
                     : input == weights && result == sum &&
                           !isQuantized(input) && !input.isInteger(64);
  if (!isValid)
    return op->emitOpError() << "cannot multiply " << input << " by " << weights
                             << " to give " << result;
  if (op->getNumOperands() == 3)
    if (Type bias = getElementTypeOrSelf(op->getOperand(2)); bias != sum)
      return op->emitOpError() << "needs a bias of " << sum << ", not " << bias;

  auto perAxis = dyn_cast<quant::UniformQuantizedPerAxisType>(weights);
  if (perAxis && (perAxis.getQuantizedDimension() != outputDim ||
                  weightsType.getDimSize(outputDim) !=
                      static_cast<int64_t>(perAxis.getScales().size())))
    return op->emitOpError() << "needs one scale for each element of dimension "
                             << outputDim << " of " << weightsType;
  return success();
}

LogicalResult MatmulOp::verify() {
  return verifyContraction(*this, getColumnDim());
}
LogicalResult Conv2dOp::verify() { return verifyContraction(*this, 0); }
LogicalResult Conv3dOp::verify() { return verifyContraction(*this, 0); }

LogicalResult ReduceOp::verify() {
  Type element = getType().getElementType();
  if (getKind() == ReduceKind::Mean && element.isInteger())
    return emitOpError() << "kind mean is not defined for " << element;
  return success();
}

//===----------------------------------------------------------------------===//
// Dialect
//===----------------------------------------------------------------------===//

namespace {
struct CloveInliner : DialectInlinerInterface {
  using DialectInlinerInterface::DialectInlinerInterface;
  bool isLegalToInline(Operation *, Region *, bool, IRMapping &) const final {
    return true;
  }
};
} // namespace

void CloveDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "clove/Dialect/Clove/IR/CloveOps.cpp.inc"
      >();
  addInterfaces<CloveInliner>();
}

LogicalResult CloveDialect::verifyRegionArgAttribute(Operation *op, unsigned,
                                                     unsigned argument,
                                                     NamedAttribute attribute) {
  if (attribute.getName() != exampleAttrName)
    return op->emitOpError()
           << "has the unknown attribute " << attribute.getName()
           << " on argument " << argument << "; expected '" << exampleAttrName
           << "'";
  if (!isa<DenseIntOrFPElementsAttr>(attribute.getValue()))
    return op->emitOpError() << "needs 'dense' elements as the '"
                             << exampleAttrName << "' of argument " << argument;
  return success();
}

Operation *CloveDialect::materializeConstant(OpBuilder &builder,
                                             Attribute value, Type type,
                                             Location loc) {
  return arith::ConstantOp::materialize(builder, value, type, loc);
}
