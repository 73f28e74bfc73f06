//===- Contraction.cpp - Recognize sums of products -----------------------===//

#include "clove/Dialect/Kernel/Analysis/Contraction.h"

using namespace mlir;

SmallVector<Value, 2> clove::clk::findFactors(KernelOp kernel) {
  ReduceOp reduction = kernel.getReduction();
  if (!reduction)
    return {};
  Operation *product =
      reduction.getBody()->back().getOperand(0).getDefiningOp();
  bool sums = reduction.getKind() == arith::AtomicRMWKind::addf ||
              reduction.getKind() == arith::AtomicRMWKind::addi;
  if (!sums || reduction.getType().getIntOrFloatBitWidth() != 32 ||
      !isa_and_nonnull<arith::MulFOp, arith::MulIOp>(product) ||
      !isMemoryEffectFree(reduction))
    return {};
  return product->getOperands();
}
