//===- Import.h - The kernels of each family of TOSA ops --------*- C++ -*-===//
//
// The operands of an op, and the `type` to make, have plain element types: TOSA
// computes on stored integers. A function for a family returns null for an op
// that is not in it, and reports what is wrong with one that is to `b`.
//
//===----------------------------------------------------------------------===//

#ifndef CLOVE_LIB_CONVERSION_TOSATOCLOVE_IMPORT_H
#define CLOVE_LIB_CONVERSION_TOSATOCLOVE_IMPORT_H

#include "clove/Conversion/KernelCommon/Scalars.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

namespace mlir::clove::tosa_import {

Value importContraction(KernelBuilder &b, Operation *op, RankedTensorType type);
Value importElementwise(KernelBuilder &b, Operation *op, RankedTensorType type);
Value importLayout(KernelBuilder &b, Operation *op, RankedTensorType type);
Value importPool(KernelBuilder &b, Operation *op, RankedTensorType type);
Value importReduction(KernelBuilder &b, Operation *op, RankedTensorType type);
Value importResize(KernelBuilder &b, tosa::ResizeOp op, RankedTensorType type);

/// Unless `condition` holds, fails with the op's element types.
bool requireTypes(KernelBuilder &b, Operation *op, bool condition);

/// The value of a constant tensor whose elements are all equal, or null.
TypedAttr getSplat(Value tensor);
/// The value of a constant zero point or shift. For floats it must be 0.
int64_t getConstantInteger(KernelBuilder &b, Value tensor, StringRef name,
                           bool isUnsigned = false);
/// The values of a constant `!tosa.shape`, which must have `count`.
SmallVector<int64_t> getConstantShape(KernelBuilder &b, Value shape,
                                      size_t count);

bool ignoresNaN(Operation *op);

struct Padding {
  /// TOSA lists the amounts before and after each dimension in turn.
  Padding(ArrayRef<int64_t> amounts);

  SmallVector<int64_t> low, high;
};

SlidingWindow getWindow(ArrayRef<Index> taps, ArrayRef<int64_t> strides,
                        ArrayRef<int64_t> dilations, const Padding &padding);

/// `value * multiplier / 2^shift`, rounded half up, from and to `i32`:
/// the specification's `apply_scale_32`. `shift` must be between `leastShift`
/// and 63.
Value applyScale(KernelBuilder &b, Value value, Value multiplier, Value shift,
                 bool doubleRound = false, int64_t leastShift = 1);

/// `value + zeroPoint`, from `i32`, saturated to the integer `type`.
Value saturate(KernelBuilder &b, Value value, int64_t zeroPoint, Type type,
               bool isUnsigned = false);

/// `stored - zeroPoint` in `i32`.
Value center(KernelBuilder &b, Value stored, int64_t zeroPoint,
             bool isUnsigned = false);

} // namespace mlir::clove::tosa_import

#endif // CLOVE_LIB_CONVERSION_TOSATOCLOVE_IMPORT_H
