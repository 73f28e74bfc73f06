//===- Movement.h - Kernels that only move elements -------------*- C++ -*-===//
//
// Each function makes a tensor of `type`, and checks its own sizes.
//
//===----------------------------------------------------------------------===//

#ifndef CLOVE_CONVERSION_KERNELCOMMON_MOVEMENT_H
#define CLOVE_CONVERSION_KERNELCOMMON_MOVEMENT_H

#include "clove/Conversion/KernelCommon/KernelBuilder.h"
#include "llvm/ADT/SmallBitVector.h"

namespace mlir::clove {

/// A view of `input` with `shape`, whose sizes may come from anywhere.
Value buildReshape(KernelBuilder &b, Type type, Value input,
                   ArrayRef<Index> shape);

/// A tensor of `shape`, whose sizes may come from anywhere, full of `fill`.
Value buildFill(KernelBuilder &b, Type type, ArrayRef<Index> shape,
                function_ref<Value()> fill);

Value buildTranspose(KernelBuilder &b, Type type, Value input,
                     ArrayRef<int64_t> perm);

/// As `clove.pad`. Only constant mode calls `fill`.
Value buildPad(KernelBuilder &b, Type type, Value input, ArrayRef<Index> low,
               ArrayRef<Index> high, PadMode mode, function_ref<Value()> fill);

Value buildConcat(KernelBuilder &b, Type type, ValueRange inputs, unsigned dim);

/// A strided box within a tensor. The box, as a tensor, lacks the `dropped`
/// dimensions.
struct Slice {
  Shape offsets, sizes, strides;
  llvm::SmallBitVector dropped;
};

Value buildExtractSlice(KernelBuilder &b, Type type, Value input,
                        const Slice &slice);
Value buildInsertSlice(KernelBuilder &b, Value source, Value dest,
                       const Slice &slice);

/// Makes ids that come from data safe to index with.
class IdChecker {
public:
  /// Above the kernel. `ids` is a tensor of `i32` or `i64`.
  IdChecker(KernelBuilder &b, Value ids, Index count);

  /// In the kernel. Fails the run unless `0 <= id < count`. Returns the id, or
  /// else 0, and whether it is valid.
  std::pair<Index, Condition> check(Value id) const;

private:
  KernelBuilder &b;
  Index end;
};

} // namespace mlir::clove

#endif // CLOVE_CONVERSION_KERNELCOMMON_MOVEMENT_H
