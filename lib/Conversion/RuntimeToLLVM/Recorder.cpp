//===- Recorder.cpp - A plan as calls into the runtime --------------------===//

#include "Recorder.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::clove;

namespace {
/// Takes a function's LLVM type from its declaration in abi.h.
template <typename Function>
struct Signature;

template <typename Result, typename... Parameters>
struct Signature<Result(Parameters...)> {
  static constexpr size_t arity = sizeof...(Parameters);

  template <typename T>
  static Type convert(Builder &builder) {
    static_assert(std::is_void_v<T> || std::is_pointer_v<T> ||
                  std::is_same_v<T, int64_t>);
    if (std::is_void_v<T>)
      return builder.getType<LLVM::LLVMVoidType>();
    if (std::is_pointer_v<T>)
      return builder.getType<LLVM::LLVMPointerType>();
    return builder.getI64Type();
  }

  static LLVM::LLVMFunctionType get(Builder &builder) {
    return LLVM::LLVMFunctionType::get(convert<Result>(builder),
                                       {convert<Parameters>(builder)...});
  }
};

#define CALL_RUNTIME(function, ...)                                            \
  call<Signature<decltype(function)>>(#function, __VA_ARGS__)

class Recorder {
public:
  Recorder(LLVM::LLVMFuncOp function, Globals &globals,
           const SymbolValues &symbols)
      : function(function), globals(globals), symbols(symbols),
        builder(ImplicitLocOpBuilder::atBlockEnd(function.getLoc(),
                                                 &function.front())) {}

  void build(Block &body);

private:
  /// An array on the stack that all calls reuse.
  struct Scratch {
    LLVM::AllocaOp array;
    size_t size = 0;
  };

  Value lower(clrt::SizeOp op);
  Value lower(clrt::RequireOp op);
  Value lower(clrt::ConstantOp op);
  Value lower(clrt::AllocateOp op);
  Value lower(clrt::LaunchOp op);
  Value lower(clrt::MatchKeysOp op);
  Value lower(clrt::ResultOp op);

  Value pass(Value value);
  Value pass(Attribute value) { return Globals::materialize(builder, value); }
  Value pass(int64_t number) { return pass(globals.getNumber(number)); }
  Value passArray(Scratch &scratch, ArrayRef<int64_t> numbers,
                  ValueRange dynamic);
  Value passArray(Scratch &scratch, ValueRange values);

  template <typename Callee, typename... Arguments>
  Value call(StringRef name, Arguments... arguments) {
    static_assert(Callee::arity == 1 + sizeof...(Arguments));
    Value values[] = {function.getArgument(0), pass(arguments)...};
    return LLVM::CallOp::create(
               builder, globals.declareFunction(name, Callee::get(builder)),
               values)
        .getResult();
  }

  LLVM::LLVMFuncOp function;
  Globals &globals;
  const SymbolValues &symbols;
  ImplicitLocOpBuilder builder;
  Scratch bufferScratch, numberScratch;
};
} // namespace

Value Recorder::pass(Value value) {
  if (value.getType().isIndex())
    return arith::IndexCastOp::create(builder, builder.getI64Type(), value);
  if (value.getType().isInteger(1))
    return LLVM::ZExtOp::create(builder, builder.getI64Type(), value);
  return value;
}

/// Static numbers come from a global, so the code grows only with the others.
Value Recorder::passArray(Scratch &scratch, ArrayRef<int64_t> numbers,
                          ValueRange dynamic) {
  if (dynamic.empty())
    return pass(globals.addNumbers(numbers));

  auto pointer = builder.getType<LLVM::LLVMPointerType>();
  Type i64 = builder.getI64Type();
  if (scratch.size < numbers.size()) {
    OpBuilder::InsertionGuard guard(builder);
    builder.setInsertionPointToStart(&function.front());
    scratch.size = llvm::PowerOf2Ceil(numbers.size());
    scratch.array =
        LLVM::AllocaOp::create(builder, pointer, i64, pass(scratch.size));
  }
  if (dynamic.size() < numbers.size()) {
    Value source = pass(globals.addNumbers(numbers));
    LLVM::MemcpyOp::create(builder, scratch.array, source,
                           pass(numbers.size() * sizeof(int64_t)),
                           /*isVolatile=*/false);
  }
  auto next = dynamic.begin();
  for (auto [position, number] : llvm::enumerate(numbers)) {
    if (ShapedType::isStatic(number))
      continue;
    Value address = LLVM::GEPOp::create(builder, pointer, i64, scratch.array,
                                        ArrayRef(LLVM::GEPArg(position)));
    LLVM::StoreOp::create(builder, pass(*next++), address);
  }
  return scratch.array;
}

Value Recorder::passArray(Scratch &scratch, ValueRange values) {
  return passArray(scratch,
                   SmallVector<int64_t>(values.size(), ShapedType::kDynamic),
                   values);
}

Value Recorder::lower(clrt::SizeOp op) {
  return arith::IndexCastOp::create(
      builder, builder.getIndexType(),
      CALL_RUNTIME(clove_plan_size, op.getArgument(), op.getAxis()));
}

Value Recorder::lower(clrt::RequireOp op) {
  return CALL_RUNTIME(clove_plan_require, op.getCondition(),
                      globals.addStruct(globals.getMessage(op.getMessage())),
                      op.getValues().size(),
                      passArray(numberScratch, op.getValues()));
}

Value Recorder::lower(clrt::ConstantOp op) {
  return CALL_RUNTIME(clove_plan_constant,
                      symbols.at(op.getDataAttr().getAttr()));
}

Value Recorder::lower(clrt::AllocateOp op) {
  return CALL_RUNTIME(
      clove_plan_allocate, op.getElementBytes(), op.getStaticShape().size(),
      passArray(numberScratch, op.getStaticShape(), op.getDynamicShape()));
}

Value Recorder::lower(clrt::LaunchOp op) {
  Value buffers = passArray(bufferScratch, op.getBuffers());
  return CALL_RUNTIME(
      clove_plan_launch, symbols.at(op.getKernelAttr().getAttr()),
      op.getBuffers().size(), buffers, op.getStaticNumbers().size(),
      passArray(numberScratch, op.getStaticNumbers(), op.getDynamicNumbers()));
}

// Buffers are integers by now, so these avoid the typed accessors.
Value Recorder::lower(clrt::MatchKeysOp op) {
  return CALL_RUNTIME(clove_plan_match_keys, globals.addString(op.getOrigin()),
                      op.getHost(), op.getKeyBytes(),
                      op.getLookupsMutable().get(), op.getKeysMutable().get(),
                      op.getRowsMutable().get(), op.getHitsMutable().get());
}

Value Recorder::lower(clrt::ResultOp op) {
  return CALL_RUNTIME(
      clove_plan_result, op.getIndex(), op.getBufferMutable().get(),
      passArray(numberScratch, op.getStaticShape(), op.getDynamicShape()));
}

void Recorder::build(Block &body) {
  for (BlockArgument argument : body.getArguments())
    argument.replaceAllUsesWith(pass(argument.getArgNumber()));
  Block &entry = function.front();
  entry.getOperations().splice(entry.end(), body.getOperations());
  LLVM::ReturnOp::create(builder, ValueRange());

  for (Operation &op : llvm::make_early_inc_range(entry))
    TypeSwitch<Operation *>(&op)
        .Case<clrt::SizeOp, clrt::RequireOp, clrt::ConstantOp, clrt::AllocateOp,
              clrt::LaunchOp, clrt::MatchKeysOp, clrt::ResultOp>(
            [&](auto step) {
              builder.setInsertionPoint(step);
              builder.setLoc(step.getLoc());
              if (Value result = lower(step))
                op.getResult(0).replaceAllUsesWith(result);
              step.erase();
            });
}

/// LLVM's fast register allocator takes time quadratic in a block's length.
static void splitIntoShortBlocks(Block &block) {
  constexpr size_t maxOps = 512;
  SmallVector<Operation *> ops(llvm::make_pointer_range(block));
  for (size_t first = ops.size(); first > maxOps;) {
    first -= maxOps;
    // Stack arrays are only free in the entry block.
    if (llvm::any_of(ArrayRef(ops).slice(first, maxOps),
                     llvm::IsaPred<LLVM::AllocaOp>))
      return;
    Block *rest = block.splitBlock(ops[first]);
    auto builder = OpBuilder::atBlockEnd(&block);
    LLVM::BrOp::create(builder, ops[first]->getLoc(), rest);
  }
}

LLVM::LLVMFuncOp clove::buildRecorder(clrt::PlanOp plan, Globals &globals,
                                      const SymbolValues &symbols) {
  LLVM::LLVMFuncOp function = globals.addFunction(
      plan.getLoc(), "record", LLVM::LLVMPointerType::get(plan.getContext()));
  // It runs once for each shape, and may be very long.
  function.setOptimizeNone(true);
  function.setNoInline(true);
  Recorder(function, globals, symbols).build(*plan.getBody());
  splitIntoShortBlocks(function.front());
  return function;
}
