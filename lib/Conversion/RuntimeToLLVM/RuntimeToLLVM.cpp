//===- RuntimeToLLVM.cpp - A module of plans as a clove_model_def ---------===//

#include "Recorder.h"
#include "ScalarCode.h"
#include "clove/Conversion/Passes.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlow.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "llvm/ADT/StringExtras.h"

#include <cstddef>

namespace mlir::clove {
#define GEN_PASS_DEF_CLOVERUNTIMETOLLVM
#include "clove/Conversion/Passes.h.inc"
} // namespace mlir::clove

using namespace mlir;
using namespace mlir::clove;

/// Whether `offsets` name every field of `Def`, in order.
template <typename Def>
static constexpr bool hasFields(std::initializer_list<size_t> offsets) {
  size_t next = 0;
  for (size_t offset : offsets) {
    if (offset != next)
      return false;
    next += sizeof(int64_t);
  }
  return next == sizeof(Def);
}

// The order in which this pass writes the structs of abi.h.
#define ASSERT_FIELDS(type, ...)                                               \
  static_assert([] {                                                           \
    using Def = type;                                                          \
    return hasFields<Def>({__VA_ARGS__});                                      \
  }())
#define F(field) offsetof(Def, field)
ASSERT_FIELDS(clove_tensor_type, F(element_type), F(rank), F(shape));
ASSERT_FIELDS(clove_function_def, F(name), F(argument_count), F(arguments),
              F(result_count), F(results), F(record));
ASSERT_FIELDS(clove_constant_def, F(data), F(bytes));
ASSERT_FIELDS(clove_model_def, F(abi_version), F(function_count), F(functions),
              F(constant_count), F(constants));
ASSERT_FIELDS(clove_message_def, F(location), F(text));
ASSERT_FIELDS(clove_kernel_def, F(sources), F(location), F(source_count),
              F(hooks), F(host), F(check_count), F(checks));
#undef F
static_assert(
    std::is_same_v<clove_host_kernel,
                   void (*)(void *const *, const int64_t *, int64_t *)>);

namespace {
class ModelBuilder {
public:
  explicit ModelBuilder(ModuleOp module)
      : module(module), symbolTable(module), globals(module) {}

  LogicalResult build(StringRef modelSymbol);

private:
  Attribute addHostKernel(func::FuncOp function);
  Attribute addKernel(clrt::KernelOp kernel);
  Attribute addTensorTypes(TypeRange types);
  ArrayAttr addFunction(clrt::PlanOp plan);

  ModuleOp module;
  SymbolTable symbolTable;
  Globals globals;
  SymbolValues symbols;
  /// The functions that still hold ops of other dialects.
  SmallVector<Operation *> unconverted;
};
} // namespace

/// A `clove_host_kernel` that unpacks its arrays for `function`, since LLVM
/// knows `noalias` best on parameters.
Attribute ModelBuilder::addHostKernel(func::FuncOp function) {
  Attribute &address = symbols[function.getNameAttr()];
  if (address)
    return address;

  Type pointer = LLVM::LLVMPointerType::get(module.getContext());
  LLVM::LLVMFuncOp wrapper = globals.addFunction(function.getLoc(), "unpack",
                                                 {pointer, pointer, pointer});
  auto builder =
      ImplicitLocOpBuilder::atBlockEnd(function.getLoc(), &wrapper.front());
  SmallVector<Value> arguments = {wrapper.getArgument(2)};
  auto unpack = [&](Value array, Type type, int32_t count) {
    for (int32_t i = 0; i < count; ++i)
      arguments.push_back(LLVM::LoadOp::create(
          builder, type,
          LLVM::GEPOp::create(builder, pointer, type, array,
                              ArrayRef(LLVM::GEPArg(i)))));
  };
  ArrayRef<Type> types = function.getArgumentTypes();
  unpack(wrapper.getArgument(0), pointer, llvm::count(types, pointer) - 1);
  unpack(wrapper.getArgument(1), builder.getI64Type(),
         llvm::count(types, builder.getIndexType()));
  LLVM::CallOp::create(builder, TypeRange(), function.getName(), arguments);
  LLVM::ReturnOp::create(builder, ValueRange());

  function->setAttr("passthrough", builder.getStrArrayAttr({"noinline"}));
  function->setAttr("llvm.linkage", builder.getAttr<LLVM::LinkageAttr>(
                                        LLVM::Linkage::Internal));
  unconverted.push_back(function);
  return address = SymbolRefAttr::get(wrapper);
}

Attribute ModelBuilder::addKernel(clrt::KernelOp kernel) {
  Attribute hooks = globals.getNull(), host = globals.getNull();
  Operation *code = symbolTable.lookup(kernel.getCode());
  if (auto function = dyn_cast<func::FuncOp>(code))
    host = addHostKernel(function);
  else
    hooks = symbols.at(SymbolTable::getSymbolName(code));

  SmallVector<Attribute> checks;
  for (auto message : kernel.getChecks().getAsRange<clrt::MessageAttr>())
    checks.push_back(globals.getMessage(message));
  return globals.addStruct(globals.getStruct(
      {globals.addString(
           llvm::join(kernel.getSources().getAsValueRange<StringAttr>(), ", ")),
       globals.addString(kernel.getOrigin()),
       globals.getNumber(kernel.getSources().size()), hooks, host,
       globals.getNumber(checks.size()),
       globals.addStruct(globals.getStruct(checks))}));
}

Attribute ModelBuilder::addTensorTypes(TypeRange types) {
  SmallVector<Attribute> defs;
  for (Type type : types) {
    SmallVector<int64_t> shape(cast<ShapedType>(type).getShape());
    llvm::replace(shape, ShapedType::kDynamic, int64_t(CLOVE_DYNAMIC));
    defs.push_back(globals.getStruct(
        {globals.getNumber(*clrt::getElementType(type)),
         globals.getNumber(shape.size()), globals.addNumbers(shape)}));
  }
  return globals.addStruct(globals.getStruct(defs));
}

ArrayAttr ModelBuilder::addFunction(clrt::PlanOp plan) {
  LLVM::LLVMFuncOp recorder = buildRecorder(plan, globals, symbols);
  unconverted.push_back(recorder);
  FunctionType type = plan.getSignature();
  return globals.getStruct(
      {globals.addString(plan.getName()),
       globals.getNumber(type.getNumInputs()), addTensorTypes(type.getInputs()),
       globals.getNumber(type.getNumResults()),
       addTensorTypes(type.getResults()), SymbolRefAttr::get(recorder)});
}

static bool isDefinition(Operation &op) {
  return isa_and_nonnull<clrt::RuntimeDialect>(op.getDialect());
}

LogicalResult ModelBuilder::build(StringRef modelSymbol) {
  for (auto symbol : module.getOps<SymbolOpInterface>()) {
    StringRef name = symbol.getName();
    if (!isDefinition(*symbol) &&
        (name == modelSymbol || name.starts_with(Globals::prefix) ||
         name.starts_with("clove_plan_")))
      return symbol.emitError()
             << "the compiled model needs the name '" << name << "'";
  }

  SmallVector<Attribute> constants, functions;
  for (auto data : module.getOps<clrt::DataOp>()) {
    symbols[data.getNameAttr()] = globals.getNumber(constants.size());
    constants.push_back(globals.addConstant(data.getValue()));
  }
  for (auto hooks : module.getOps<clrt::HooksOp>())
    symbols[hooks.getNameAttr()] = globals.addString(hooks.getSource());
  for (auto kernel : module.getOps<clrt::KernelOp>())
    symbols.try_emplace(kernel.getNameAttr(), addKernel(kernel));
  for (auto plan : module.getOps<clrt::PlanOp>())
    functions.push_back(addFunction(plan));
  globals.exportStruct(
      modelSymbol,
      globals.getStruct({globals.getNumber(CLOVE_ABI_VERSION),
                         globals.getNumber(functions.size()),
                         globals.addStruct(globals.getStruct(functions)),
                         globals.getNumber(constants.size()),
                         globals.addStruct(globals.getStruct(constants))}));

  for (Operation &op : llvm::make_early_inc_range(*module.getBody()))
    if (isDefinition(op))
      op.erase();
  return convertScalarCode(module.getContext(), unconverted);
}

namespace {
struct RuntimeToLLVM : clove::impl::CloveRuntimeToLLVMBase<RuntimeToLLVM> {
  using Base::Base;

  void runOnOperation() override {
    if (llvm::any_of(*getOperation().getBody(), isDefinition) &&
        failed(ModelBuilder(getOperation()).build(modelSymbol)))
      signalPassFailure();
  }
};
} // namespace
