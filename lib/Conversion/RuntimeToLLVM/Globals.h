//===- Globals.h - The constant data of a compiled model --------*- C++ -*-===//

#ifndef CLOVE_LIB_CONVERSION_RUNTIMETOLLVM_GLOBALS_H
#define CLOVE_LIB_CONVERSION_RUNTIMETOLLVM_GLOBALS_H

#include "clove/Dialect/Runtime/IR/RuntimeOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

namespace mlir::clove {

/// Adds functions and constant globals to a module, and stores equal ones once.
///
/// A C value is given as an attribute: an integer is an `int64_t`, a symbol
/// its address, `#llvm.zero` a null pointer, and an array a struct of those.
class Globals {
public:
  /// Starts the name of every symbol that stays inside the model.
  static constexpr StringLiteral prefix = "clove.";

  explicit Globals(ModuleOp module)
      : builder(ImplicitLocOpBuilder::atBlockEnd(module.getLoc(),
                                                 module.getBody())) {}

  Attribute getNumber(int64_t number);
  Attribute getNull();
  /// One struct, or an array of equal structs.
  ArrayAttr getStruct(ArrayRef<Attribute> fields);
  /// A `clove_message_def`.
  ArrayAttr getMessage(clrt::MessageAttr message);

  // These return an address, which is null for an empty array.
  Attribute addString(StringRef text);
  Attribute addNumbers(ArrayRef<int64_t> numbers);
  Attribute addStruct(ArrayAttr fields);
  /// A `clove_constant_def` for the stored form of `value`.
  ArrayAttr addConstant(ElementsAttr value);

  void exportStruct(StringRef name, ArrayAttr fields);
  /// An internal function with an empty entry block.
  LLVM::LLVMFuncOp addFunction(Location loc, StringRef stem,
                               ArrayRef<Type> arguments);
  LLVM::LLVMFuncOp declareFunction(StringRef name, LLVM::LLVMFunctionType type);

  /// Builds the C value `value` at the position of `builder`.
  static Value materialize(ImplicitLocOpBuilder &builder, Attribute value);

private:
  std::string makeName(StringRef stem);
  LLVM::GlobalOp addGlobal(StringRef stem, Type type, Attribute value);
  void initialize(LLVM::GlobalOp global, ArrayAttr fields);

  ImplicitLocOpBuilder builder;
  DenseMap<Attribute, Attribute> addresses;
  llvm::StringMap<LLVM::LLVMFuncOp> declarations;
  unsigned nextSuffix = 0;
};

} // namespace mlir::clove

#endif // CLOVE_LIB_CONVERSION_RUNTIMETOLLVM_GLOBALS_H
