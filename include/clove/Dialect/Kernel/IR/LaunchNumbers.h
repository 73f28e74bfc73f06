//===- LaunchNumbers.h - Scalars as the numbers of a launch -----*- C++ -*-===//

#ifndef CLOVE_DIALECT_KERNEL_IR_LAUNCHNUMBERS_H
#define CLOVE_DIALECT_KERNEL_IR_LAUNCHNUMBERS_H

#include "mlir/IR/Builders.h"

namespace mlir::clove::clk {

/// A launch passes only indices, so other scalars travel as their bits.
Value toLaunchNumber(ImplicitLocOpBuilder &builder, Value scalar);
Value fromLaunchNumber(ImplicitLocOpBuilder &builder, Value number, Type type);

} // namespace mlir::clove::clk

#endif // CLOVE_DIALECT_KERNEL_IR_LAUNCHNUMBERS_H
