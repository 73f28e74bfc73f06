//===- Upstream.h - What Clove needs of upstream MLIR -----------*- C++ -*-===//

#ifndef CLOVE_LIB_INITALL_UPSTREAM_H
#define CLOVE_LIB_INITALL_UPSTREAM_H

#include "mlir/IR/DialectRegistry.h"

namespace mlir::clove {

/// Has a file of its own, since its headers are slow to compile.
void registerUpstreamDialects(DialectRegistry &registry);

} // namespace mlir::clove

#endif // CLOVE_LIB_INITALL_UPSTREAM_H
