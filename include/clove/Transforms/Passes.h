//===- Passes.h - Passes that belong to no one dialect ----------*- C++ -*-===//

#ifndef CLOVE_TRANSFORMS_PASSES_H
#define CLOVE_TRANSFORMS_PASSES_H

#include "mlir/Pass/Pass.h"

namespace mlir::clove {

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "clove/Transforms/Passes.h.inc"

} // namespace mlir::clove

#endif // CLOVE_TRANSFORMS_PASSES_H
