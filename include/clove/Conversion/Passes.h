//===- Passes.h - Conversions between dialects ------------------*- C++ -*-===//

#ifndef CLOVE_CONVERSION_PASSES_H
#define CLOVE_CONVERSION_PASSES_H

#include "mlir/Pass/Pass.h"

namespace mlir::clove {

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "clove/Conversion/Passes.h.inc"

} // namespace mlir::clove

#endif // CLOVE_CONVERSION_PASSES_H
