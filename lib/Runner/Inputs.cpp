//===- Inputs.cpp - The arguments of a run --------------------------------===//

#include "clove/Runner/Inputs.h"

#include "RandomInputs.h"
#include "clove/Dialect/Clove/IR/CloveOps.h"
#include "clove/Runner/Npy.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::clove;
using llvm::Expected;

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

static Expected<Array> readExample(DenseElementsAttr example,
                                   const ArrayType &wanted) {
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

Expected<Inputs> mlir::clove::makeInputs(func::FuncOp function,
                                         const clove_function_def &definition,
                                         const InputOptions &options) {
  auto count = static_cast<size_t>(definition.argument_count);
  if (!options.sources.empty() && options.sources.size() != count)
    return makeError("@{0} has {1} argument(s), but {2} input(s) were given; "
                     "give --input once for each",
                     function.getName(), count, options.sources.size());
  if (options.dynamicSize < 0)
    return makeError("a dynamic size cannot be negative");

  Inputs inputs;
  auto make = [&](size_t index) -> Expected<Array> {
    ArrayType wanted = ArrayType::from(definition.arguments[index]);
    StringRef source = "random";
    if (!options.sources.empty())
      source = options.sources[index];
    else if (auto example = function.getArgAttrOfType<DenseElementsAttr>(
                 index, CloveDialect::exampleAttrName))
      return readExample(example, wanted);
    auto [word, shape] = source.split(':');
    if (word != "random")
      return readNpy(source, wanted);
    inputs.random.push_back(index);
    return allocateRandom(shape, wanted, options.dynamicSize);
  };
  for (size_t index : llvm::seq(count)) {
    Expected<Array> input = make(index);
    if (!input)
      return makeError("argument {0} of @{1}: {2}", index, function.getName(),
                       llvm::toString(input.takeError()));
    inputs.arrays.push_back(std::move(*input));
  }

  // Ids depend on the size of their table, so they wait for all the shapes.
  fillRandomly(function, inputs.arrays, inputs.random, options.seed);
  return inputs;
}
