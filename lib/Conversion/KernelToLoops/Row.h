//===- Row.h - A body seen along one coordinate -----------------*- C++ -*-===//

#ifndef CLOVE_LIB_CONVERSION_KERNELTOLOOPS_ROW_H
#define CLOVE_LIB_CONVERSION_KERNELTOLOOPS_ROW_H

#include "clove/Dialect/Kernel/IR/KernelOps.h"

namespace mlir::clove {

/// The ops of an innermost loop, and how their values change along it.
///
/// A bounds test of a rising index holds on one interval. The ends of these
/// intervals cut the row into *segments*, along which the tests are steady.
class Row {
public:
  /// Keeps those of `candidates` that `result` or a check needs.
  Row(ArrayRef<Operation *> candidates, Value result, Value coordinate);

  ArrayRef<Operation *> getOps() const { return ops; }
  Value getCoordinate() const { return coordinate; }

  /// What `value` gains with each step, if that is a constant.
  std::optional<int64_t> getSlope(Value value) const;
  /// Whether `op` must run for each step, and not once for a segment.
  bool varies(Operation *op) const;
  ArrayRef<clk::InBoundsOp> getIntervalTests() const { return intervalTests; }
  /// The masks of varying loads that do not vary themselves.
  SetVector<Value> getSteadyMasks() const;
  /// How many loads neither stay in place nor move to the next element.
  unsigned countGathers() const;

private:
  std::optional<int64_t> deriveSlope(Operation *op) const;

  SmallVector<Operation *> ops;
  SmallVector<clk::InBoundsOp> intervalTests;
  Value coordinate;
  /// Of the values that vary.
  DenseMap<Value, std::optional<int64_t>> slopes;
};

} // namespace mlir::clove

#endif // CLOVE_LIB_CONVERSION_KERNELTOLOOPS_ROW_H
