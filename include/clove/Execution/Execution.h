//===- Execution.h - Compiling a module to machine code ---------*- C++ -*-===//
//
// The module's context needs the dialects of `registerAll`. Errors are reported
// as diagnostics on that context.
//
//===----------------------------------------------------------------------===//

#ifndef CLOVE_EXECUTION_EXECUTION_H
#define CLOVE_EXECUTION_EXECUTION_H

#include "clove/Pipelines/Pipelines.h"
#include "clove/runtime/abi.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

#include <memory>

namespace llvm {
class MemoryBuffer;
class SourceMgr;
} // namespace llvm

namespace mlir::clove {

/// The contents of `path` (`-` is standard input), fit for MLIR's parser.
/// Reports to `context` and returns null on failure.
std::unique_ptr<llvm::MemoryBuffer> openSource(StringRef path,
                                               MLIRContext &context);

/// For tools that parse and verify `source` themselves: reports the invalid ops
/// on which MLIR's own verifiers would crash, and leaves all other errors.
LogicalResult screenSource(const llvm::MemoryBuffer &source,
                           MLIRContext &context);

/// Reads MLIR text or bytecode from `path` (`-` is standard input) into
/// `sources`, which must outlive the module and its copies: bytecode's
/// resources stay there. Returns null on failure.
OwningOpRef<ModuleOp> readModule(StringRef path, llvm::SourceMgr &sources,
                                 MLIRContext &context);

/// A module compiled for this process.
class CompiledModel {
public:
  /// Runs the pipeline on `module`, in place, and loads the result. The model
  /// needs neither the module nor its context afterwards.
  static FailureOr<CompiledModel> compile(ModuleOp module,
                                          const PipelineOptions &options = {});

  CompiledModel(CompiledModel &&) noexcept;
  CompiledModel &operator=(CompiledModel &&) noexcept;
  ~CompiledModel();

  /// What the runtime loads. Lives as long as this object.
  const clove_model_def *getDefinition() const;

private:
  struct State;
  explicit CompiledModel(std::unique_ptr<State> state);
  std::unique_ptr<State> state;
};

/// The machine that an object file is for.
struct TargetOptions {
  /// Empty for this machine's triple.
  std::string triple;
  /// Empty for this machine's processor or, given a triple, a generic one.
  std::string cpu;
};

/// Runs the pipeline on `module`, in place, and writes an object file that
/// exports `options.modelSymbol`.
LogicalResult writeObject(ModuleOp module, const PipelineOptions &options,
                          const TargetOptions &target, raw_ostream &stream);

/// `text` with `_` for each byte that a C identifier cannot hold.
std::string toIdentifier(StringRef text);

/// Whether `name` can start a model's C names without meeting the runtime's.
bool isModelName(StringRef name);

/// The `PipelineOptions::modelSymbol` that the header for `modelName` declares.
std::string getModelSymbol(StringRef modelName);

/// Writes a C99 header with one typed function for each entry point of
/// `module`, which has not been through the pipeline yet.
LogicalResult writeHeader(ModuleOp module, StringRef modelName,
                          raw_ostream &stream);

} // namespace mlir::clove

#endif // CLOVE_EXECUTION_EXECUTION_H
