//===- RuntimeOps.cpp - The runtime dialect -------------------------------===//

#include "clove/Dialect/Runtime/IR/RuntimeOps.h"

#include "clove/Dialect/Kernel/IR/KernelOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/DialectImplementation.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/Interfaces/ViewLikeInterface.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::clove::clrt;

#include "clove/Dialect/Runtime/IR/RuntimeOpsDialect.cpp.inc"

#define GET_ATTRDEF_CLASSES
#include "clove/Dialect/Runtime/IR/RuntimeAttrs.cpp.inc"

#define GET_TYPEDEF_CLASSES
#include "clove/Dialect/Runtime/IR/RuntimeOpsTypes.cpp.inc"

#define GET_OP_CLASSES
#include "clove/Dialect/Runtime/IR/RuntimeOps.cpp.inc"

void RuntimeDialect::initialize() {
  addAttributes<MessageAttr>();
  addTypes<BufferType>();
  addOperations<
#define GET_OP_LIST
#include "clove/Dialect/Runtime/IR/RuntimeOps.cpp.inc"
      >();
}

//===----------------------------------------------------------------------===//
// What the runtime can hold
//===----------------------------------------------------------------------===//

std::optional<clove_element_type> clove::clrt::getElementType(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  if (!tensor || tensor.getEncoding())
    return std::nullopt;
  Type element = tensor.getElementType();
  bool isUnsigned = element.isUnsignedInteger();
  if (auto quantized = dyn_cast<quant::QuantizedType>(element)) {
    element = quantized.getStorageType();
    isUnsigned = !quantized.isSigned();
  }
  if (element.isF32())
    return CLOVE_F32;
  if (element.isF16())
    return CLOVE_F16;
  if (element.isInteger(8))
    return isUnsigned ? CLOVE_U8 : CLOVE_I8;
  if (isUnsigned)
    return std::nullopt;
  for (auto [width, stored] : {std::pair{1, CLOVE_BOOL},
                               {16, CLOVE_I16},
                               {32, CLOVE_I32},
                               {64, CLOVE_I64}})
    if (element.isInteger(width))
      return stored;
  return std::nullopt;
}

LogicalResult clove::clrt::verifyTensorType(Operation *op, Type type) {
  if (getElementType(type))
    return success();
  return op->emitOpError()
         << "has the unsupported type " << type
         << "; expected a ranked tensor of f32, f16, i1, i8, ui8, i16, i32, "
            "i64 or a quantized type stored as one of them";
}

LogicalResult clove::clrt::verifySignature(Operation *op,
                                           FunctionType signature) {
  for (Type type :
       llvm::concat<const Type>(signature.getInputs(), signature.getResults()))
    if (failed(verifyTensorType(op, type)))
      return failure();
  return success();
}

LogicalResult clove::clrt::verifyData(Operation *op, ElementsAttr value) {
  ShapedType type = value.getShapedType();
  if (!isa<DenseIntOrFPElementsAttr, DenseResourceElementsAttr>(value))
    return op->emitOpError("needs 'dense' or 'dense_resource' elements");
  uint64_t bytes = clk::getStorageBytes(type);
  for (uint64_t size : type.getShape())
    bytes = llvm::SaturatingMultiply(bytes, size);

  auto resource = dyn_cast<DenseResourceElementsAttr>(value);
  if (!resource) {
    if (value.isSplat() && bytes > maxSplatBytes)
      return op->emitOpError() << "repeats one value over " << bytes
                               << " bytes; the limit is " << maxSplatBytes;
    return success();
  }
  StringRef key = resource.getRawHandle().getKey();
  const AsmResourceBlob *blob = resource.getRawHandle().getBlob();
  if (!blob)
    return op->emitOpError() << "has no data for the resource '" << key << "'";
  if (blob->getData().size() != bytes)
    return op->emitOpError()
           << "needs " << bytes << " bytes, but the resource '" << key
           << "' has " << blob->getData().size();
  return success();
}

//===----------------------------------------------------------------------===//
// Definitions
//===----------------------------------------------------------------------===//

LogicalResult PlanOp::verify() {
  if (failed(verifySignature(*this, getSignature())))
    return failure();
  if (getBody()->getNumArguments() != getSignature().getNumInputs() ||
      !llvm::all_of(getBody()->getArgumentTypes(), llvm::IsaPred<BufferType>))
    return emitOpError() << "body needs " << getSignature().getNumInputs()
                         << " buffer arguments";
  return success();
}

LogicalResult PlanOp::verifyRegions() {
  SmallVector<unsigned> counts(getSignature().getNumResults());
  for (ResultOp result : getBody()->getOps<ResultOp>())
    ++counts[result.getIndex()];
  for (auto [index, count] : llvm::enumerate(counts))
    if (count != 1)
      return emitOpError() << "names result " << index << " " << count
                           << " times, not once";
  return success();
}

LogicalResult DataOp::verify() {
  return success(succeeded(verifyTensorType(*this, getValue().getType())) &&
                 succeeded(verifyData(*this, getValue())));
}

LogicalResult KernelOp::verifySymbolUses(SymbolTableCollection &symbols) {
  Operation *code = symbols.lookupNearestSymbolFrom(*this, getCodeAttr());
  if (isa_and_nonnull<HooksOp, func::FuncOp>(code))
    return success();
  return emitOpError() << getCodeAttr() << " is neither hooks nor a function";
}

//===----------------------------------------------------------------------===//
// Steps of a plan
//===----------------------------------------------------------------------===//

template <typename Definition>
static LogicalResult verifyRefersTo(Operation *op, FlatSymbolRefAttr name,
                                    SymbolTableCollection &symbols) {
  if (symbols.lookupNearestSymbolFrom<Definition>(op, name))
    return success();
  return op->emitOpError() << name << " is not a '"
                           << Definition::getOperationName() << "'";
}

static LogicalResult verifyList(Operation *op, StringRef name,
                                ArrayRef<int64_t> numbers, ValueRange dynamic) {
  return verifyListOfOperandsOrIntegers(op, name, numbers.size(), numbers,
                                        dynamic);
}

static LogicalResult verifyWritable(Operation *op, Value buffer) {
  if (buffer.getDefiningOp<AllocateOp>())
    return success();
  return op->emitOpError("may only write to buffers from 'clrt.allocate'");
}

LogicalResult SizeOp::verify() {
  ArrayRef<Type> inputs = getParentOp().getSignature().getInputs();
  if (getArgument() >= inputs.size() ||
      getAxis() >= cast<ShapedType>(inputs[getArgument()]).getShape().size())
    return emitOpError() << "the plan has no argument " << getArgument()
                         << " with an axis " << getAxis();
  return success();
}

LogicalResult RequireOp::verify() {
  size_t wanted = getMessage().getText().count("{}");
  if (getValues().size() != wanted)
    return emitOpError() << "message needs " << wanted << " values, but has "
                         << getValues().size();
  return success();
}

LogicalResult ConstantOp::verifySymbolUses(SymbolTableCollection &symbols) {
  return verifyRefersTo<DataOp>(*this, getDataAttr(), symbols);
}

LogicalResult AllocateOp::verify() {
  return verifyList(*this, "shape", getStaticShape(), getDynamicShape());
}

LogicalResult LaunchOp::verify() {
  if (getBuffers().empty())
    return emitOpError("needs a buffer for the result");
  if (failed(verifyWritable(*this, getBuffers().front())))
    return failure();
  return verifyList(*this, "numbers", getStaticNumbers(), getDynamicNumbers());
}

LogicalResult LaunchOp::verifySymbolUses(SymbolTableCollection &symbols) {
  if (failed(verifyRefersTo<KernelOp>(*this, getKernelAttr(), symbols)))
    return failure();
  auto kernel =
      symbols.lookupNearestSymbolFrom<KernelOp>(*this, getKernelAttr());
  auto host = symbols.lookupNearestSymbolFrom<func::FuncOp>(
      kernel, kernel.getCodeAttr());
  size_t passed = 1 + getBuffers().size() + getStaticNumbers().size();
  if (host && host.getNumArguments() != passed)
    return emitOpError() << "passes " << passed
                         << " arguments to a function of "
                         << host.getNumArguments();
  return success();
}

LogicalResult MatchKeysOp::verify() {
  if (getKeyBytes() != 4 && getKeyBytes() != 8)
    return emitOpError() << "keys take 4 or 8 bytes, not " << getKeyBytes();
  return success(succeeded(verifyWritable(*this, getRows())) &&
                 succeeded(verifyWritable(*this, getHits())));
}

LogicalResult ResultOp::verify() {
  ArrayRef<Type> results = getParentOp().getSignature().getResults();
  if (getIndex() >= results.size())
    return emitOpError() << "the plan has no result " << getIndex();
  return verifyListOfOperandsOrIntegers(
      *this, "shape", cast<ShapedType>(results[getIndex()]).getRank(),
      getStaticShape(), getDynamicShape());
}
