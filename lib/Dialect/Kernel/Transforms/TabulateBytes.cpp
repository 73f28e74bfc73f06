//===- TabulateBytes.cpp - Look functions of one byte up in a table -------===//

#include "Rewrites.h"
#include "clove/Dialect/Kernel/Analysis/Cost.h"
#include "clove/Dialect/Kernel/Transforms/Passes.h"

#include "mlir/IR/IRMapping.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Transforms/RegionUtils.h"
#include "llvm/ADT/MapVector.h"

namespace mlir::clove::clk {
#define GEN_PASS_DEF_TABULATEBYTESPASS
#include "clove/Dialect/Kernel/Transforms/Passes.h.inc"
} // namespace mlir::clove::clk

using namespace mlir;
using namespace mlir::clove::clk;

static constexpr int64_t tableSize = 256;
/// Below this many points, filling the table is most of the work.
static constexpr int64_t fewestPoints = 16 * tableSize;

namespace {
/// What is known of a value that depends on one byte alone.
struct ByteFunction {
  Value byte;
  bool isSlow = false;
};

using ByteFunctions = llvm::MapVector<Value, ByteFunction>;
} // namespace

static std::optional<ByteFunction> getFunction(Operation *op,
                                               const ByteFunctions &known) {
  // An op that may trap could do so for a byte that never occurs.
  if (!isTotal(op) || op->getResult(0).getType().isIndex())
    return std::nullopt;
  ByteFunction function = {Value(), isSlow(op)};
  for (Value operand : op->getOperands()) {
    if (matchPattern(operand, m_Constant()))
      continue;
    ByteFunction input = known.lookup(operand);
    if (!input.byte || (function.byte && function.byte != input.byte))
      return std::nullopt;
    function = {input.byte, function.isSlow || input.isSlow};
  }
  return function.byte ? std::optional(function) : std::nullopt;
}

static ByteFunctions findFunctions(KernelOp kernel) {
  ByteFunctions functions;
  kernel.getBody()->walk([&](Operation *op) {
    if (op->getNumResults() != 1 || matchPattern(op, m_Constant()))
      return;
    Value result = op->getResult(0);
    if (std::optional<ByteFunction> function = getFunction(op, functions))
      functions[result] = *function;
    else if (result.getType().isInteger(8))
      functions[result] = {result};
  });
  return functions;
}

static Value cloneFunction(OpBuilder &builder, Value value,
                           IRMapping &mapping) {
  if (!mapping.contains(value)) {
    for (Value operand : value.getDefiningOp()->getOperands())
      cloneFunction(builder, operand, mapping);
    builder.clone(*value.getDefiningOp(), mapping);
  }
  return mapping.lookup(value);
}

static Value buildLookup(KernelOp kernel, Value value, Value byte) {
  ImplicitLocOpBuilder builder(kernel.getLoc(), kernel);
  OpFoldResult size = builder.getIndexAttr(tableSize);
  auto table = KernelOp::create(
      builder, RankedTensorType::get(tableSize, value.getType()), size, size,
      "table", [&](OpBuilder &inside, Location loc, ValueRange entry) {
        IRMapping mapping;
        mapping.map(byte, arith::IndexCastOp::create(
                              inside, loc, byte.getType(), entry.front()));
        return cloneFunction(inside, value, mapping);
      });
  table.setHost(kernel.getHost());

  builder.setInsertionPointAfterValue(value);
  Value entry =
      arith::IndexCastUIOp::create(builder, builder.getIndexType(), byte);
  return LoadOp::create(builder, table, entry, size);
}

static void tabulate(KernelOp kernel) {
  ArrayRef<int64_t> window = kernel.getStaticWindow();
  if (ShapedType::isStaticShape(window) &&
      ShapedType::getNumElements(window) < fewestPoints)
    return;
  SetVector<Value> captured;
  getUsedValuesDefinedAbove(kernel.getRegion(), captured);
  size_t tensors = countTensors(captured.getArrayRef());

  // Later values come first, so that each is copied before its inputs change.
  ByteFunctions functions = findFunctions(kernel);
  for (auto [value, function] : llvm::reverse(functions)) {
    Value byte = function.byte;
    bool isLast = llvm::any_of(value.getUsers(), [&](Operation *user) {
      return user->getNumResults() != 1 ||
             functions.lookup(user->getResult(0)).byte != byte;
    });
    if (function.isSlow && isLast && tensors++ < maxTensorsPerKernel)
      value.replaceAllUsesWith(buildLookup(kernel, value, byte));
  }
  eraseDeadOps(kernel);
}

namespace {
struct TabulateBytesPass
    : clove::clk::impl::TabulateBytesPassBase<TabulateBytesPass> {
  void runOnOperation() override { getOperation()->walk(tabulate); }
};
} // namespace
