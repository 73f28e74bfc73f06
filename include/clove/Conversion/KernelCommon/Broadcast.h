//===- Broadcast.h - Kernels on operands that broadcast ---------*- C++ -*-===//

#ifndef CLOVE_CONVERSION_KERNELCOMMON_BROADCAST_H
#define CLOVE_CONVERSION_KERNELCOMMON_BROADCAST_H

#include "clove/Conversion/KernelCommon/KernelBuilder.h"

namespace mlir::clove {

/// Maps the coordinates of a result to those of an operand that broadcasts.
class Broadcast {
public:
  /// Above the kernel.
  Broadcast(ArrayRef<Index> operand, ArrayRef<Index> result);
  Shape locate(ArrayRef<Index> at) const;

private:
  /// 0 where the operand stretches, else 1.
  Shape steps;
};

/// A kernel of `type` that applies `scalar` to the elements of `operands`,
/// which broadcast as in NumPy.
Value buildElementwise(KernelBuilder &b, Type type, ValueRange operands,
                       function_ref<Value(ArrayRef<Value>)> scalar);

} // namespace mlir::clove

#endif // CLOVE_CONVERSION_KERNELCOMMON_BROADCAST_H
