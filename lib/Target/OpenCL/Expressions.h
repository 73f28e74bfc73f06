//===- Expressions.h - Scalar ops as OpenCL C expressions -------*- C++ -*-===//
//
// Expressions use the macros of runtime/kernels/prelude.cl, so that one text
// serves for any number of lanes. Integers are held unsigned, where they wrap;
// `f16` as its bits; `i1` as the result of a comparison of `int`s.
//
//===----------------------------------------------------------------------===//

#ifndef CLOVE_LIB_TARGET_OPENCL_EXPRESSIONS_H
#define CLOVE_LIB_TARGET_OPENCL_EXPRESSIONS_H

#include "mlir/IR/Operation.h"

#include <optional>
#include <string>

namespace mlir::clove::opencl {

/// Whether `type` has a spelling.
bool isSupportedType(Type type);

/// The type that holds one lane of `type`.
StringRef spellType(Type type);

/// The unsigned type that holds `type` in memory.
StringRef spellStorageType(Type type);

/// The vector of `lanes` lanes of `type`.
std::string spellVectorType(Type type, StringRef lanes);

std::string spellConstant(TypedAttr value);

/// Between a value and the words that memory and accumulators hold it in.
std::string spellFromWords(Type type, StringRef lanes, StringRef words);
std::string spellToWords(Type type, StringRef lanes, StringRef value);

/// `whenTrue` or `whenFalse`, of `type`, for each lane of `mask`.
std::string spellSelect(Type type, StringRef lanes, StringRef mask,
                        StringRef whenTrue, StringRef whenFalse);

/// The result of `op`, given the names of operands of `lanes` lanes each.
std::optional<std::string> spellOp(Operation *op, StringRef lanes,
                                   ArrayRef<std::string> operands);

} // namespace mlir::clove::opencl

#endif // CLOVE_LIB_TARGET_OPENCL_EXPRESSIONS_H
