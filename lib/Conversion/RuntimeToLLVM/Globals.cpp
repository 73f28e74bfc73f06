//===- Globals.cpp - The constant data of a compiled model ----------------===//

#include "Globals.h"

#include "clove/Dialect/Kernel/IR/KernelOps.h"
#include "mlir/IR/AsmState.h"
#include "mlir/IR/DialectResourceBlobManager.h"

using namespace mlir;
using namespace mlir::clove;

/// What abi.h promises of `clove_constant_def::data`.
static constexpr unsigned constantAlignment = 64;

Attribute Globals::getNumber(int64_t number) {
  return builder.getI64IntegerAttr(number);
}

Attribute Globals::getNull() { return builder.getAttr<LLVM::ZeroAttr>(); }

ArrayAttr Globals::getStruct(ArrayRef<Attribute> fields) {
  // LLVM copies a constant struct for each field that is set. Nesting keeps the
  // layout of a long array and makes building it linear.
  constexpr size_t maxFields = 32;
  if (fields.size() <= maxFields)
    return builder.getArrayAttr(fields);
  SmallVector<Attribute> groups;
  for (size_t first = 0; first < fields.size(); first += maxFields)
    groups.push_back(
        builder.getArrayAttr(fields.drop_front(first).take_front(maxFields)));
  return getStruct(groups);
}

ArrayAttr Globals::getMessage(clrt::MessageAttr message) {
  return getStruct(
      {addString(message.getLocation()), addString(message.getText())});
}

Value Globals::materialize(ImplicitLocOpBuilder &builder, Attribute value) {
  auto pointer = builder.getType<LLVM::LLVMPointerType>();
  if (auto number = dyn_cast<IntegerAttr>(value))
    return LLVM::ConstantOp::create(builder, number);
  if (auto symbol = dyn_cast<FlatSymbolRefAttr>(value))
    return LLVM::AddressOfOp::create(builder, pointer, symbol);
  if (isa<LLVM::ZeroAttr>(value))
    return LLVM::ZeroOp::create(builder, pointer);

  SmallVector<Value> fields;
  for (Attribute field : cast<ArrayAttr>(value))
    fields.push_back(materialize(builder, field));
  Value result = LLVM::PoisonOp::create(
      builder, LLVM::LLVMStructType::getLiteral(
                   builder.getContext(),
                   llvm::to_vector(ValueRange(fields).getTypes())));
  for (auto [position, field] : llvm::enumerate(fields))
    result = LLVM::InsertValueOp::create(builder, result, field,
                                         ArrayRef(int64_t(position)));
  return result;
}

std::string Globals::makeName(StringRef stem) {
  return (prefix + stem + "." + Twine(nextSuffix++)).str();
}

LLVM::GlobalOp Globals::addGlobal(StringRef stem, Type type, Attribute value) {
  return LLVM::GlobalOp::create(builder, type, /*isConstant=*/true,
                                LLVM::Linkage::Private, makeName(stem), value);
}

void Globals::initialize(LLVM::GlobalOp global, ArrayAttr fields) {
  OpBuilder::InsertionGuard guard(builder);
  builder.createBlock(&global.getInitializerRegion());
  Value value = materialize(builder, fields);
  LLVM::ReturnOp::create(builder, value);
  global.setGlobalType(value.getType());
}

Attribute Globals::addString(StringRef text) {
  StringAttr value = builder.getStringAttr(text.str() + '\0');
  Attribute &address = addresses[value];
  if (!address)
    address = SymbolRefAttr::get(addGlobal(
        "string", LLVM::LLVMArrayType::get(builder.getI8Type(), value.size()),
        value));
  return address;
}

Attribute Globals::addNumbers(ArrayRef<int64_t> numbers) {
  if (numbers.empty())
    return getNull();
  Attribute value = builder.getI64TensorAttr(numbers);
  Attribute &address = addresses[value];
  if (!address)
    address = SymbolRefAttr::get(addGlobal(
        "numbers",
        LLVM::LLVMArrayType::get(builder.getI64Type(), numbers.size()), value));
  return address;
}

Attribute Globals::addStruct(ArrayAttr fields) {
  if (fields.empty())
    return getNull();
  Attribute &address = addresses[fields];
  if (!address) {
    LLVM::GlobalOp global = addGlobal("def", builder.getI8Type(), {});
    initialize(global, fields);
    address = SymbolRefAttr::get(global);
  }
  return address;
}

void Globals::exportStruct(StringRef name, ArrayAttr fields) {
  initialize(LLVM::GlobalOp::create(builder, builder.getI8Type(),
                                    /*isConstant=*/true,
                                    LLVM::Linkage::External, name, Attribute()),
             fields);
}

/// The elements of `value` as the runtime stores them.
static AsmResourceBlob getStoredBytes(DenseElementsAttr value, size_t bytes) {
  bool isBool = value.getElementType().isInteger(1);
  if (!isBool && !value.isSplat())
    return UnmanagedAsmResourceBlob::allocateWithAlign(value.getRawData(), 1);

  AsmResourceBlob blob =
      HeapAsmResourceBlob::allocate(bytes, constantAlignment);
  char *data = blob.getMutableData().data();
  if (!value.isSplat()) {
    llvm::copy(value.getValues<bool>(), data);
  } else if (isBool) {
    std::fill_n(data, bytes, value.getSplatValue<bool>());
  } else {
    llvm::copy(value.getRawData(), data);
    for (size_t done = value.getRawData().size(); done < bytes; done *= 2)
      std::copy_n(data, std::min(done, bytes - done), data + done);
  }
  return blob;
}

ArrayAttr Globals::addConstant(ElementsAttr value) {
  int64_t bytes = value.size() * clk::getStorageBytes(value.getType());
  if (bytes == 0)
    return getStruct({getNull(), getNumber(0)});

  // A resource can be seen as bytes without a copy, and LLVM writes an array of
  // bytes in one piece.
  auto type = RankedTensorType::get(bytes, builder.getI8Type());
  auto resource = dyn_cast<DenseResourceElementsAttr>(value);
  resource = resource
                 ? DenseResourceElementsAttr::get(type, resource.getRawHandle())
                 : DenseResourceElementsAttr::get(
                       type, makeName("bytes"),
                       getStoredBytes(cast<DenseElementsAttr>(value), bytes));
  LLVM::GlobalOp global = addGlobal(
      "data", LLVM::LLVMArrayType::get(builder.getI8Type(), bytes), resource);
  global.setAlignment(constantAlignment);
  return getStruct({SymbolRefAttr::get(global), getNumber(bytes)});
}

LLVM::LLVMFuncOp Globals::addFunction(Location loc, StringRef stem,
                                      ArrayRef<Type> arguments) {
  auto function = LLVM::LLVMFuncOp::create(
      builder, loc, makeName(stem),
      LLVM::LLVMFunctionType::get(builder.getType<LLVM::LLVMVoidType>(),
                                  arguments),
      LLVM::Linkage::Internal);
  function.addEntryBlock(builder);
  return function;
}

LLVM::LLVMFuncOp Globals::declareFunction(StringRef name,
                                          LLVM::LLVMFunctionType type) {
  LLVM::LLVMFuncOp &function = declarations[name];
  if (!function)
    function = LLVM::LLVMFuncOp::create(builder, name, type);
  return function;
}
