//===- BodyEmitter.h - A kernel's scalar code on the host -------*- C++ -*-===//

#ifndef CLOVE_LIB_CONVERSION_KERNELTOLOOPS_BODYEMITTER_H
#define CLOVE_LIB_CONVERSION_KERNELTOLOOPS_BODYEMITTER_H

#include "Row.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/IRMapping.h"

namespace mlir::clove {

/// Copies ops of a kernel's body to the builder's position, with tensors as
/// pointers. An op may be emitted many times; its users see the latest copy.
class BodyEmitter {
public:
  /// One iteration: takes its position and what the last one returned.
  using Step = function_ref<Value(Value position, Value carried)>;
  /// Gives the value of the kernel's reduction at a position.
  using Reduced = function_ref<Value(Value position)>;

  BodyEmitter(ImplicitLocOpBuilder &builder, IRMapping &copies, Value fault,
              ArrayRef<clk::CheckOp> checks);

  void emit(Operation *op);
  Value emitIndex(OpFoldResult index);

  /// A loop from `begin` to `end`. `carried` may be null.
  Value emitLoop(Value begin, Value end, Value carried, Step step,
                 int64_t stride = 1);

  /// Like `emitLoop`, with the ops of `row` before each step. Each segment of
  /// the row is a loop of its own, since vector units cannot mask narrow loads.
  Value emitRow(const Row &row, Value begin, Value end, Value carried,
                Step step, Reduced reduced = nullptr);

  Value load(Type type, Value pointer, Value offset);
  void store(Value value, Value pointer, Value offset);

private:
  Value emitLoad(clk::LoadOp op);
  void emitCheck(clk::CheckOp op);
  Value emitSegmentEnd(const Row &row, Value begin, Value end);
  std::pair<Value, Value> emitSegment(const Row &row, Value begin, Value end,
                                      Value carried, Step step,
                                      Reduced reduced);
  Value emitAddress(Type type, Value pointer, Value offset);

  ImplicitLocOpBuilder &builder;
  IRMapping &copies;
  Value fault;
  DenseMap<Operation *, int64_t> faultCodes;
};

} // namespace mlir::clove

#endif // CLOVE_LIB_CONVERSION_KERNELTOLOOPS_BODYEMITTER_H
