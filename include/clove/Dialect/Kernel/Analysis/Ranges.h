//===- Ranges.h - The values that a scalar may take -------------*- C++ -*-===//

#ifndef CLOVE_DIALECT_KERNEL_ANALYSIS_RANGES_H
#define CLOVE_DIALECT_KERNEL_ANALYSIS_RANGES_H

#include "mlir/IR/OpDefinition.h"
#include "mlir/Interfaces/InferIntRangeInterface.h"

namespace mlir::clove::clk {

/// No dimension of a tensor in memory is longer.
inline constexpr int64_t maxSize = int64_t{1} << 40;

/// The values that an integer or index may take.
ConstantIntRanges getRange(Value value);

/// The extent that `value` runs over if it is a coordinate or a tap, else null.
OpFoldResult getExtent(Value value);

} // namespace mlir::clove::clk

#endif // CLOVE_DIALECT_KERNEL_ANALYSIS_RANGES_H
