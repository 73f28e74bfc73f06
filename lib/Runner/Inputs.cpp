//===- Inputs.cpp - The arguments of a run --------------------------------===//

#include "clove/Runner/Inputs.h"

#include "clove/Runner/Npy.h"
#include "clove/runtime/runtime.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/bit.h"

#include <random>

using namespace mlir;
using namespace mlir::clove;
using llvm::Expected;

//===----------------------------------------------------------------------===//
// Random elements
//===----------------------------------------------------------------------===//

/// The size of an axis of `table`, or 1 where only a run could tell.
static int64_t getRows(Value table, unsigned axis, func::FuncOp function,
                       ArrayRef<Array> inputs) {
  auto type = dyn_cast<RankedTensorType>(table.getType());
  if (!type || axis >= type.getRank())
    return 1;
  auto argument = dyn_cast<BlockArgument>(table);
  if (argument && argument.getOwner() == &function.front())
    return inputs[argument.getArgNumber()].getType().shape[axis];
  return type.isDynamicDim(axis) ? 1 : type.getDimSize(axis);
}

/// If `argument` serves as ids or keys, the bound below which they are valid,
/// and hit about as often as they miss.
static std::optional<int64_t> getIdBound(Value argument, func::FuncOp function,
                                         ArrayRef<Array> inputs) {
  Type element = getElementTypeOrSelf(argument);
  if (!element.isInteger(32) && !element.isInteger(64))
    return std::nullopt;
  std::optional<int64_t> bound;
  auto limit = [&](Value table, unsigned axis, int64_t factor = 1) {
    int64_t rows = factor * getRows(table, axis, function, inputs);
    bound = std::clamp<int64_t>(rows, 1, bound.value_or(INT32_MAX));
  };
  SetVector<Value> reached;
  reached.insert(argument);
  for (size_t next = 0; next < reached.size(); ++next) {
    for (OpOperand &use : Value(reached[next]).getUses()) {
      Operation *user = use.getOwner();
      StringRef name = user->getName().getStringRef();
      unsigned operand = use.getOperandNumber();
      if (name == "clove.embedding_lookup" && operand == 0) {
        limit(user->getOperand(1), 0);
      } else if (name == "clove.hashtable_lookup" && operand < 2) {
        limit(user->getOperand(1), 0, /*factor=*/2);
      } else if (name == "tosa.gather" && operand == 1) {
        limit(user->getOperand(0), 1);
      } else if (auto call = dyn_cast<func::CallOp>(user)) {
        auto callee = cast<func::FuncOp>(call.resolveCallable());
        if (!callee.isExternal())
          reached.insert(callee.getArgument(operand));
      } else {
        // A linalg body looks rows up with `tensor.extract`.
        user->walk([&](tensor::ExtractOp read) {
          if (read != user)
            limit(read.getTensor(), 0);
        });
        for (Value result : user->getResults())
          if (getElementTypeOrSelf(result).isInteger())
            reached.insert(result);
      }
    }
  }
  return bound;
}

/// The bits of the half that is `steps` 1024ths, for at most 1024 steps.
static uint16_t getHalfBits(int64_t steps) {
  if (steps == 0)
    return 0;
  uint64_t magnitude = std::abs(steps);
  unsigned exponent = llvm::Log2_64(magnitude);
  return (steps < 0 ? 0x8000 : 0) | (exponent + 5) << 10 |
         (magnitude << (10 - exponent) & 0x3ff);
}

/// The engine's output is standardized and distributions' is not, so scaling it
/// here makes a seed mean the same everywhere.
static void fillRandomly(const Array &array, std::optional<int64_t> idBound,
                         std::mt19937_64 &engine) {
  auto between = [&](int64_t low, int64_t high) {
    return low + static_cast<int64_t>(engine() % (high - low));
  };
  clove_element_type element = array.getType().element;
  auto draw = [&]() -> uint64_t {
    constexpr int64_t floatSteps = 1 << 23;
    if (element == CLOVE_F32)
      return llvm::bit_cast<uint32_t>(
          static_cast<float>(between(-floatSteps, floatSteps)) / floatSteps);
    if (element == CLOVE_F16)
      return getHalfBits(between(-1024, 1024));
    if (element == CLOVE_BOOL)
      return between(0, 2);
    if (element == CLOVE_I32 || element == CLOVE_I64)
      return idBound ? between(0, *idBound) : between(-100, 101);
    return engine();
  };
  for (int64_t index : llvm::seq(array.size()))
    array.setBits(index, draw());
}

//===----------------------------------------------------------------------===//
// Sources
//===----------------------------------------------------------------------===//

static llvm::Error mismatch(StringRef found, const ArrayType &wanted) {
  return makeError("found {0}, but wanted {1}", found, wanted.str());
}

/// Allocates an array for `shape`, as in `2x3`, or else for `wanted`.
static Expected<Array> allocateRandom(StringRef shape, const ArrayType &wanted,
                                      int64_t dynamicSize) {
  ArrayType type = wanted;
  llvm::replace(type.shape, int64_t{CLOVE_DYNAMIC}, dynamicSize);
  if (!shape.empty()) {
    type.shape.clear();
    for (StringRef size : llvm::split(shape, 'x'))
      if (size.starts_with("-") ||
          size.getAsInteger(10, type.shape.emplace_back()))
        return makeError("found '{0}', but wanted a shape such as 2x3", shape);
  }
  if (!wanted.accepts(type))
    return mismatch(type.str(), wanted);
  return Array::allocate(type);
}

static Expected<Array> readExample(Attribute attribute,
                                   const ArrayType &wanted) {
  auto example = dyn_cast<DenseIntOrFPElementsAttr>(attribute);
  if (!example)
    return mismatch("a clove.example that is not `dense<...>`", wanted);
  ArrayType type{wanted.element,
                 SmallVector<int64_t>(example.getType().getShape())};
  std::string found = llvm::formatv("{0}", Type(example.getType()));
  if (found != type.str() || !wanted.accepts(type))
    return mismatch("a clove.example of type " + found, wanted);
  Expected<Array> array = Array::allocate(type);
  if (!array)
    return array;
  for (int64_t index : llvm::seq(array->size())) {
    APInt bits = type.isFloat()
                     ? example.getValues<APFloat>()[index].bitcastToAPInt()
                     : example.getValues<APInt>()[index];
    array->setBits(index, bits.getZExtValue());
  }
  return array;
}

Expected<std::vector<Array>>
mlir::clove::makeInputs(func::FuncOp function,
                        const clove_function_def &definition,
                        const InputOptions &options) {
  auto count = static_cast<size_t>(definition.argument_count);
  if (!options.sources.empty() && options.sources.size() != count)
    return makeError("@{0} has {1} argument(s), but {2} input(s) were given",
                     function.getName(), count, options.sources.size());
  if (options.dynamicSize < 0)
    return makeError("a dynamic size cannot be negative");

  std::vector<Array> inputs;
  SmallVector<size_t> random;
  auto make = [&](size_t index) -> Expected<Array> {
    ArrayType wanted = ArrayType::from(definition.arguments[index]);
    StringRef source = "random";
    if (!options.sources.empty())
      source = options.sources[index];
    else if (Attribute example = function.getArgAttr(index, "clove.example"))
      return readExample(example, wanted);
    auto [word, shape] = source.split(':');
    if (word != "random")
      return readNpy(source, wanted);
    random.push_back(index);
    return allocateRandom(shape, wanted, options.dynamicSize);
  };
  for (size_t index : llvm::seq(count)) {
    Expected<Array> input = make(index);
    if (!input)
      return makeError("argument {0} of @{1}: {2}", index, function.getName(),
                       llvm::toString(input.takeError()));
    inputs.push_back(std::move(*input));
  }

  // Ids depend on the size of their table, so they wait for all the shapes.
  std::mt19937_64 engine(options.seed);
  for (size_t index : random)
    fillRandomly(inputs[index],
                 getIdBound(function.getArgument(index), function, inputs),
                 engine);
  return inputs;
}
