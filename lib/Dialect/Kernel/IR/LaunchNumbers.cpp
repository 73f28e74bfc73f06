//===- LaunchNumbers.cpp - Scalars as the numbers of a launch -------------===//

#include "clove/Dialect/Kernel/IR/LaunchNumbers.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;

Value clove::clk::toLaunchNumber(ImplicitLocOpBuilder &builder, Value scalar) {
  if (auto type = dyn_cast<FloatType>(scalar.getType()))
    scalar = arith::BitcastOp::create(
        builder, builder.getIntegerType(type.getWidth()), scalar);
  if (scalar.getType().isIndex())
    return scalar;
  return arith::IndexCastOp::create(builder, builder.getIndexType(), scalar);
}

Value clove::clk::fromLaunchNumber(ImplicitLocOpBuilder &builder, Value number,
                                   Type type) {
  if (type.isIndex())
    return number;
  Value bits = arith::IndexCastOp::create(
      builder, builder.getIntegerType(type.getIntOrFloatBitWidth()), number);
  return builder.createOrFold<arith::BitcastOp>(type, bits);
}
