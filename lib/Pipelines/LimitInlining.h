//===- LimitInlining.h - Refuses calls that multiply past all use -*- C++
//-*-===//

#ifndef CLOVE_LIB_PIPELINES_LIMITINLINING_H
#define CLOVE_LIB_PIPELINES_LIMITINLINING_H

#include <memory>

namespace mlir {
class Pass;
} // namespace mlir

namespace mlir::clove {

/// Every call is inlined, so forty functions that each call the next one twice
/// would never finish compiling. This pass counts the ops first.
std::unique_ptr<Pass> createLimitInliningPass();

} // namespace mlir::clove

#endif // CLOVE_LIB_PIPELINES_LIMITINLINING_H
