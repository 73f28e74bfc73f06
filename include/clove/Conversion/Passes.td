//===- Passes.td - Conversions between dialects ------------*- tablegen -*-===//

#ifndef CLOVE_CONVERSION_PASSES_TD
#define CLOVE_CONVERSION_PASSES_TD

include "mlir/Pass/PassBase.td"

#endif // CLOVE_CONVERSION_PASSES_TD
