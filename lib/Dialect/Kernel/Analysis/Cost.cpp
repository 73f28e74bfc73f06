//===- Cost.cpp - What a kernel's ops cost a device -----------------------===//

#include "clove/Dialect/Kernel/Analysis/Cost.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"

using namespace mlir;

bool clove::clk::isSlow(Operation *op) {
  return (isa_and_nonnull<math::MathDialect>(op->getDialect()) &&
          !isa<math::AbsFOp, math::AbsIOp, math::CeilOp, math::FloorOp,
               math::FmaOp, math::RoundEvenOp>(op)) ||
         isa<arith::DivFOp, arith::DivSIOp, arith::DivUIOp>(op);
}

double clove::clk::estimateCost(Block &block) {
  double cost = 0;
  for (Operation &op : block) {
    if (op.getNumResults() != 1 || op.hasTrait<OpTrait::ConstantLike>() ||
        isa<LoadOp, ReduceOp, arith::BitcastOp>(op))
      continue;
    // Storing a widened byte would cost more than widening it again.
    if (isa<CastOpInterface>(op) && op.getOperand(0).getType().isInteger(8))
      continue;
    Type type = op.getResult(0).getType();
    if (type.isIndex() || type.isInteger(1))
      continue;
    cost += isSlow(&op) ? 12 : 1;
  }
  return cost;
}
