//===- WriteHeader.cpp - The C interface of a compiled model --------------===//

#include "clove/Conversion/KernelToRuntime/EntryPoints.h"
#include "clove/Dialect/Runtime/IR/RuntimeOps.h"
#include "clove/Execution/Execution.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::clove;
using llvm::formatv;

std::string clove::toIdentifier(StringRef text) {
  std::string identifier = text.str();
  std::ranges::replace_if(
      identifier, [](char c) { return !llvm::isAlnum(c); }, '_');
  return identifier;
}

bool clove::isModelName(StringRef name) {
  return !name.empty() && llvm::isAlpha(name.front()) &&
         toIdentifier(name) == name && !name.starts_with_insensitive("clove");
}

std::string clove::getModelSymbol(StringRef modelName) {
  return (modelName + "_definition").str();
}

/// `text` without anything that could end a comment or a line.
static std::string toComment(StringRef text) {
  std::string comment;
  for (char c : text) {
    if (llvm::isAlnum(c) || StringRef(" .-_:$").contains(c))
      comment += c;
    else
      comment += "%" + llvm::toHex(StringRef(&c, 1));
  }
  return comment;
}

static StringRef getEnumerator(Type type) {
#define CASE(name)                                                             \
  case name:                                                                   \
    return #name
  switch (*clrt::getElementType(type)) {
    CASE(CLOVE_F32);
    CASE(CLOVE_F16);
    CASE(CLOVE_I8);
    CASE(CLOVE_I16);
    CASE(CLOVE_I32);
    CASE(CLOVE_I64);
    CASE(CLOVE_U8);
    CASE(CLOVE_BOOL);
  }
#undef CASE
  llvm_unreachable("unknown element type");
}

/// A distinct C name for each entry. One that is valid C keeps its spelling.
static SmallVector<std::string> nameFunctions(ArrayRef<func::FuncOp> entries,
                                              StringRef modelName) {
  llvm::StringSet<> taken = {getModelSymbol(modelName)};
  SmallVector<std::string> names(entries.size());
  for (bool isValidC : {true, false}) {
    for (auto [function, name] : llvm::zip_equal(entries, names)) {
      StringRef given = SymbolTable::getSymbolName(function);
      if ((toIdentifier(given) == given) != isValidC)
        continue;
      std::string stem = (modelName + "_" + toIdentifier(given)).str();
      name = stem;
      for (unsigned suffix = 2; !taken.insert(name).second; ++suffix)
        name = formatv("{0}_{1}", stem, suffix);
    }
  }
  return names;
}

static void writeFunction(raw_ostream &stream, func::FuncOp entry, size_t index,
                          StringRef name, StringRef symbol) {
  std::string comment, parameters, arguments, resultsIn, resultsOut;
  for (auto [i, type] : llvm::enumerate(entry.getArgumentTypes())) {
    ArrayRef<int64_t> shape = cast<ShapedType>(type).getShape();
    comment += formatv(" *   argument{0}: {1}\n", i, type);
    parameters += formatv(",\n    clove_buffer *argument{0}", i);
    arguments += formatv("  arguments[{0}].buffer = argument{0};\n"
                         "  arguments[{0}].element_type = {1};\n"
                         "  arguments[{0}].rank = {2};\n",
                         i, getEnumerator(type), shape.size());
    for (auto [axis, size] : llvm::enumerate(shape)) {
      std::string value = std::to_string(size);
      if (ShapedType::isDynamic(size)) {
        value = formatv("argument{0}_size{1}", i, axis);
        parameters += ", int64_t " + value;
      }
      arguments +=
          formatv("  arguments[{0}].shape[{1}] = {2};\n", i, axis, value);
    }
  }
  for (auto [i, type] : llvm::enumerate(entry.getResultTypes())) {
    comment += formatv(" *   result{0}: {1}\n", i, type);
    parameters += formatv(",\n    clove_tensor *result{0}", i);
    resultsIn += formatv("  results[{0}].buffer = result{0}->buffer;\n", i);
    resultsOut += formatv("  *result{0} = results[{0}];\n", i);
  }

  stream << formatv("\n/* Calls @{0}, which is function {1}.\n{2} */\n",
                    toComment(entry.getName()), index, comment)
         << formatv("static inline clove_status {0}(\n", name)
         << "    clove_model *model" << parameters << ") {\n"
         << "  /* Another model has no such function, so the call fails. */\n"
         << formatv("  const size_t function =\n"
                    "      clove_model_definition(model) == &{0} ? {1} : "
                    "SIZE_MAX;\n",
                    symbol, index)
         << "  clove_status status;\n";
  // C has no empty arrays.
  auto declare = [&](StringRef array, unsigned count) -> std::string {
    if (count == 0)
      return "NULL, 0";
    stream << formatv("  clove_tensor {0}[{1}];\n", array, count);
    return formatv("{0}, {1}", array, count);
  };
  std::string argumentArray = declare("arguments", entry.getNumArguments());
  std::string resultArray = declare("results", entry.getNumResults());
  stream << arguments << resultsIn
         << formatv("  status = clove_call(model, function, {0}, {1});\n",
                    argumentArray, resultArray)
         << "  if (status != CLOVE_OK)\n    return status;\n"
         << resultsOut << "  return CLOVE_OK;\n}\n";
}

static constexpr char prologue[] = R"(/* Written by clove-compile. Do not edit.
 *
 * Load {1} with clove_model_load, and pass the model to
 * the functions below. Each queues a call, as clove_call does. It takes a buffer
 * for each argument, and a size for each `?`. Set each result's `buffer` first:
 * to one of yours, or to NULL for a new one, which you then release.
 */

#ifndef CLOVE_MODEL_{0}_H
#define CLOVE_MODEL_{0}_H

#include <clove/runtime/runtime.h>

#ifdef __cplusplus
extern "C" {{
#endif

extern const clove_model_def {1};
)";

static constexpr char epilogue[] = R"(
#ifdef __cplusplus
}
#endif

#endif
)";

LogicalResult clove::writeHeader(ModuleOp module, StringRef modelName,
                                 raw_ostream &stream) {
  if (!isModelName(modelName))
    return emitError(module.getLoc())
           << "'" << modelName << "' cannot start the model's C names";
  SmallVector<func::FuncOp> entries = getEntryPoints(module);
  for (func::FuncOp entry : entries)
    if (failed(clrt::verifySignature(entry, entry.getFunctionType())))
      return failure();

  std::string symbol = getModelSymbol(modelName);
  stream << formatv(prologue, modelName, symbol);
  for (const auto &[index, entry, name] :
       llvm::enumerate(entries, nameFunctions(entries, modelName)))
    writeFunction(stream, entry, index, name, symbol);
  stream << epilogue;
  return success();
}
