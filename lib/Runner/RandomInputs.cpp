//===- RandomInputs.cpp - Random elements that a function accepts ---------===//

#include "RandomInputs.h"

#include "clove/Dialect/Clove/IR/CloveOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/bit.h"

#include <random>

using namespace mlir;
using namespace mlir::clove;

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
      unsigned operand = use.getOperandNumber();
      if (isa<EmbeddingLookupOp>(user) && operand == 0) {
        limit(user->getOperand(1), 0);
      } else if (isa<HashtableLookupOp>(user) && operand < 2) {
        limit(user->getOperand(1), 0, /*factor=*/2);
      } else if (isa<tosa::GatherOp>(user) && operand == 1) {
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

/// The bits of each multiple of 1/1024 from -1 up to 1, as a half.
static SmallVector<uint16_t> listHalves() {
  return llvm::map_to_vector(llvm::seq(-1024, 1024), [](int steps) -> uint16_t {
    APFloat value(steps / 1024.0);
    bool losesInfo = false;
    value.convert(APFloat::IEEEhalf(), APFloat::rmTowardZero, &losesInfo);
    return value.bitcastToAPInt().getZExtValue();
  });
}

/// The engine's output is standardized and distributions' is not, so scaling it
/// here makes a seed mean the same everywhere.
static void fill(const Array &array, std::optional<int64_t> idBound,
                 std::mt19937_64 &engine) {
  auto between = [&](int64_t low, int64_t high) {
    return low + static_cast<int64_t>(engine() % (high - low));
  };
  clove_element_type element = array.getType().element;
  static const SmallVector<uint16_t> halves = listHalves();
  auto draw = [&]() -> uint64_t {
    constexpr int64_t floatSteps = 1 << 23;
    if (element == CLOVE_F32)
      return llvm::bit_cast<uint32_t>(
          static_cast<float>(between(-floatSteps, floatSteps)) / floatSteps);
    if (element == CLOVE_F16)
      return halves[engine() % halves.size()];
    if (element == CLOVE_BOOL)
      return between(0, 2);
    if (element == CLOVE_I32 || element == CLOVE_I64)
      return idBound ? between(0, *idBound) : between(-100, 101);
    return engine();
  };
  for (int64_t index : llvm::seq(array.size()))
    array.setBits(index, draw());
}

void mlir::clove::fillRandomly(func::FuncOp function, ArrayRef<Array> arguments,
                               ArrayRef<size_t> chosen, uint64_t seed) {
  std::mt19937_64 engine(seed);
  for (size_t index : chosen)
    fill(arguments[index],
         getIdBound(function.getArgument(index), function, arguments), engine);
}
