//===- Constants.h - Read, compute and make constant tensors ----*- C++ -*-===//

#ifndef CLOVE_LIB_DIALECT_KERNEL_TRANSFORMS_CONSTANTS_H
#define CLOVE_LIB_DIALECT_KERNEL_TRANSFORMS_CONSTANTS_H

#include "clove/Dialect/Kernel/IR/KernelOps.h"

namespace mlir::clove::clk {

/// What the runtime promises of the start of a constant.
inline constexpr int64_t constantAlignment = 64;

/// The elements of `tensor` as a device stores them. Empty unless it is a
/// constant that is held in that form.
ArrayRef<char> getConstantBytes(Value tensor);

/// Makes a constant whose bytes `fill` writes. It is a resource, since a
/// context hashes any other attribute and can never free it.
TypedAttr makeConstant(RankedTensorType type, StringRef name,
                       function_ref<void(MutableArrayRef<char>)> fill);

/// The result of `kernel`, computed by its ops' folders, or null if one of them
/// declines.
TypedAttr evaluate(KernelOp kernel);

} // namespace mlir::clove::clk

#endif // CLOVE_LIB_DIALECT_KERNEL_TRANSFORMS_CONSTANTS_H
