//===- CloveToKernel.h - Which ops become kernels ---------------*- C++ -*-===//

#ifndef CLOVE_CONVERSION_CLOVETOKERNEL_CLOVETOKERNEL_H
#define CLOVE_CONVERSION_CLOVETOKERNEL_CLOVETOKERNEL_H

#include <optional>
#include <string>

namespace mlir {
class Operation;
} // namespace mlir

namespace mlir::clove {

/// Why Clove cannot run `op` as it stands, or nothing if it can. Ops of TOSA
/// and linalg must be imported first. `op` need not verify, and is not changed.
std::optional<std::string> whyUnsupported(Operation *op);

} // namespace mlir::clove

#endif // CLOVE_CONVERSION_CLOVETOKERNEL_CLOVETOKERNEL_H
