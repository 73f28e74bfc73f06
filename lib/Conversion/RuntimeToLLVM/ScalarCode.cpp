//===- ScalarCode.cpp - Loops and arithmetic as LLVM ops ------------------===//

#include "ScalarCode.h"

#include "mlir/Conversion/ArithToLLVM/ArithToLLVM.h"
#include "mlir/Conversion/ControlFlowToLLVM/ControlFlowToLLVM.h"
#include "mlir/Conversion/FuncToLLVM/ConvertFuncToLLVM.h"
#include "mlir/Conversion/LLVMCommon/ConversionTarget.h"
#include "mlir/Conversion/LLVMCommon/TypeConverter.h"
#include "mlir/Conversion/MathToLLVM/MathToLLVM.h"
#include "mlir/Conversion/MathToLibm/MathToLibm.h"
#include "mlir/Conversion/SCFToControlFlow/SCFToControlFlow.h"
#include "mlir/Conversion/UBToLLVM/UBToLLVM.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Transforms/Passes.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Math/Transforms/Passes.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

#include <limits>

using namespace mlir;

/// Whether upstream's polynomial, which vectorizes, is accurate to a few ulp
/// for all inputs. Those for sin and cos fail on large arguments.
static bool hasGoodPolynomial(StringRef op) {
  return llvm::is_contained<ArrayRef<StringRef>>({"math.erf", "math.exp",
                                                  "math.expm1", "math.log",
                                                  "math.log1p", "math.tanh"},
                                                 op);
}

/// The polynomial for log takes subnormals for the least normal number.
static void scaleSubnormals(math::LogOp op) {
  if (!op.getType().isF32())
    return;
  ImplicitLocOpBuilder builder(op.getLoc(), op);
  auto constant = [&](float number) -> Value {
    return arith::ConstantOp::create(builder, builder.getF32FloatAttr(number));
  };
  Value isSubnormal =
      arith::CmpFOp::create(builder, arith::CmpFPredicate::OLT, op.getOperand(),
                            constant(std::numeric_limits<float>::min()));
  auto choose = [&](float subnormal, float normal) -> Value {
    Value ifSubnormal = constant(subnormal);
    return arith::SelectOp::create(builder, isSubnormal, ifSubnormal,
                                   constant(normal));
  };
  constexpr float scale = 0x1p23F;
  Value log = math::LogOp::create(
      builder,
      arith::MulFOp::create(builder, op.getOperand(), choose(scale, 1)));
  op.replaceAllUsesWith(
      arith::SubFOp::create(builder, log, choose(std::log(scale), 0))
          .getResult());
  op.erase();
}

static void approximateMath(MLIRContext *context,
                            ArrayRef<Operation *> functions) {
  SmallVector<Operation *> ops;
  for (Operation *function : functions) {
    function->walk(scaleSubnormals);
    function->walk([&](Operation *op) {
      if (hasGoodPolynomial(op->getName().getStringRef()))
        ops.push_back(op);
    });
  }
  RewritePatternSet patterns(context);
  populateMathF32ExpansionPatterns(patterns, hasGoodPolynomial);
  populateMathPolynomialApproximationPatterns(patterns, hasGoodPolynomial);
  // Whatever is left becomes a call to libm.
  (void)applyOpPatternsGreedily(
      ops, std::move(patterns),
      GreedyRewriteConfig().setStrictness(
          GreedyRewriteStrictness::ExistingAndNewOps));
}

LogicalResult clove::convertScalarCode(MLIRContext *context,
                                       ArrayRef<Operation *> functions) {
  approximateMath(context, functions);

  LLVMTypeConverter converter(context);
  RewritePatternSet patterns(context);
  populateSCFToControlFlowConversionPatterns(patterns);
  cf::populateControlFlowToLLVMConversionPatterns(converter, patterns);
  arith::populateCeilFloorDivExpandOpsPatterns(patterns);
  arith::populateArithToLLVMConversionPatterns(converter, patterns);
  populateMathToLLVMConversionPatterns(converter, patterns,
                                       /*approximateLog1p=*/false,
                                       /*benefit=*/2);
  populateMathToLibmConversionPatterns(patterns);
  ub::populateUBToLLVMConversionPatterns(converter, patterns);
  populateFuncToLLVMConversionPatterns(converter, patterns);
  return applyFullConversion(functions, LLVMConversionTarget(*context),
                             std::move(patterns));
}
