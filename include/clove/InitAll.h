//===- InitAll.h - Registration of everything in Clove ----------*- C++ -*-===//

#ifndef CLOVE_INITALL_H
#define CLOVE_INITALL_H

namespace mlir {
class DialectRegistry;
} // namespace mlir

namespace mlir::clove {

/// Adds Clove's dialects, and the upstream dialects and extensions that its
/// pipeline reads or writes, to `registry`. Also calls `registerPasses`.
void registerAll(DialectRegistry &registry);

/// Makes Clove's passes and `clove-pipeline` known by name.
void registerPasses();

} // namespace mlir::clove

#endif // CLOVE_INITALL_H
