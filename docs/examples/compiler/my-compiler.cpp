// A compiler with a pass of its own before Clove's pipeline. It prints the
// kernels of model.mlir, then calls the model in this process.

#include "clove/Dialect/Clove/IR/CloveOps.h"
#include "clove/Execution/Execution.h"
#include "clove/InitAll.h"
#include "clove/runtime/runtime.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassManager.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;

namespace {
/// Rewrites `my.softplus` as `log(exp(x) + 1)`.
struct LowerSoftplus : PassWrapper<LowerSoftplus, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(LowerSoftplus)

  void getDependentDialects(DialectRegistry &registry) const override {
    registry.insert<arith::ArithDialect, clove::CloveDialect>();
  }

  void runOnOperation() override {
    getOperation().walk([](Operation *op) {
      if (op->getName().getStringRef() != "my.softplus")
        return;
      ImplicitLocOpBuilder b(op->getLoc(), op);
      auto type = cast<ShapedType>(op->getResult(0).getType());
      Value one = arith::ConstantOp::create(b, b.getOneAttr(type));
      Value exp = clove::ExpOp::create(b, type, op->getOperand(0));
      Value sum = clove::AddOp::create(b, type, exp, one);
      op->replaceAllUsesWith(clove::LogOp::create(b, type, sum));
      op->erase();
    });
  }
};
} // namespace

static void check(clove_status status) {
  if (status == CLOVE_OK)
    return;
  llvm::errs() << "error: " << clove_last_error() << '\n';
  std::exit(1);
}

static void call(const clove::CompiledModel &compiled) {
  clove_context *context = nullptr;
  clove_model *model = nullptr;
  check(clove_context_create(nullptr, &context));
  check(clove_model_load(context, compiled.getDefinition(), &model));

  float data[] = {-2, 0, 1, 3};
  clove_tensor x = {nullptr, CLOVE_F32, /*rank=*/1, /*shape=*/{4}}, y = {};
  check(clove_buffer_create(context, sizeof data, &x.buffer));
  check(clove_buffer_write(x.buffer, 0, data, sizeof data));
  check(clove_call(model, /*function=*/0, &x, 1, &y, 1));
  check(clove_buffer_read(y.buffer, 0, data, sizeof data));
  for (float value : data)
    llvm::outs() << llvm::format("%.3f ", value);
  llvm::outs() << '\n';

  clove_buffer_release(x.buffer);
  clove_buffer_release(y.buffer);
  clove_model_release(model);
  clove_context_release(context);
}

int main(int argc, char **argv) {
  if (argc != 2) {
    llvm::errs() << "usage: my-compiler model.mlir\n";
    return 1;
  }
  DialectRegistry registry;
  clove::registerAll(registry);
  MLIRContext context(registry);
  context.allowUnregisteredDialects();
  llvm::SourceMgr sources;
  SourceMgrDiagnosticHandler diagnostics(sources, &context);
  OwningOpRef<ModuleOp> module = clove::readModule(argv[1], sources, context);
  if (!module)
    return 1;

  // buildPipeline would go on to the LLVM dialect.
  clove::PipelineOptions options;
  options.hostFallback = false;
  PassManager passes(&context);
  passes.addPass(std::make_unique<LowerSoftplus>());
  clove::buildKernelPipeline(passes, options);
  if (failed(passes.run(*module)))
    return 1;
  llvm::outs() << *module << '\n';

  FailureOr<clove::CompiledModel> compiled =
      clove::CompiledModel::compile(*module, options);
  if (failed(compiled))
    return 1;
  call(*compiled);
  return 0;
}
