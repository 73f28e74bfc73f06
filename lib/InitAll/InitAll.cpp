//===- InitAll.cpp - Registration of everything in Clove ------------------===//

#include "clove/InitAll.h"

#include "clove/Conversion/Passes.h"
#include "clove/Dialect/Clove/IR/CloveOps.h"
#include "clove/Dialect/Kernel/IR/KernelOps.h"
#include "clove/Dialect/Kernel/Transforms/Passes.h"
#include "clove/Dialect/Runtime/IR/RuntimeOps.h"
#include "clove/Pipelines/Pipelines.h"
#include "clove/Transforms/Passes.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlow.h"
#include "mlir/Dialect/Func/Extensions/InlinerExtension.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Quant/IR/Quant.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tensor/IR/TensorInferTypeOpInterfaceImpl.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"

using namespace mlir;

void clove::registerAll(DialectRegistry &registry) {
  registry
      .insert<affine::AffineDialect, arith::ArithDialect,
              cf::ControlFlowDialect, func::FuncDialect, linalg::LinalgDialect,
              LLVM::LLVMDialect, math::MathDialect, quant::QuantDialect,
              scf::SCFDialect, tensor::TensorDialect, tosa::TosaDialect>();
  func::registerInlinerExtension(registry);
  tensor::registerInferTypeOpInterfaceExternalModels(registry);
  registerBuiltinDialectTranslation(registry);
  registerLLVMDialectTranslation(registry);
  registry.insert<CloveDialect, clk::KernelDialect, clrt::RuntimeDialect>();
  registerPasses();
}

void clove::registerPasses() {
  // A pipeline may be registered only once.
  static llvm::once_flag once;
  llvm::call_once(once, [] {
    registerCloveConversionPasses();
    clk::registerCloveKernelPasses();
    registerCloveGeneralPasses();
    registerPipeline();
  });
}
