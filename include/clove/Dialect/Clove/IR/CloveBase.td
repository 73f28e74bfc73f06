//===- CloveBase.td - What the ops of the clove dialect share -*- tablegen -*-//

#ifndef CLOVE_DIALECT_CLOVE_IR_CLOVEBASE_TD
#define CLOVE_DIALECT_CLOVE_IR_CLOVEBASE_TD

include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Clove_Dialect : Dialect {
  let name = "clove";
  let cppNamespace = "::mlir::clove";
  let summary = "Named ops on tensors";
  let description = [{
    The form of an op is
    `clove.OP [kind] operands clauses : (operand types) -> result types`.
    Clauses come in any order. Constants, reshapes, slices and concatenation
    are upstream's `arith` and `tensor` ops.

    **Shapes.** Tensors are ranked and row-major. Any dimension may be 0, 1 or
    `?`, and operands and results mix static and `?` sizes freely. A constraint
    that the types do not decide is checked at run time; until it is lowered,
    such an op has a side effect, so that no rewrite drops the error.

    **Elements.** `f32`, `f16`, the signed `i8`, `i16`, `i32` and `i64`, `ui8`,
    `i1`, and per-tensor `!quant.uniform` stored as `u8`, `i8` or `i16`.

    - A quantized op dequantizes, computes on real numbers and quantizes to the
      result's own scale and zero point. Quantizing rounds half to even and
      saturates, and NaN becomes the zero point. A result may be one step off
      only where the real value lies within float error of a tie.
    - Ops that only move data keep the element type and every bit.
    - Plain integers wrap, and no op traps.
    - Sums accumulate in at least `f32` or `i32`, or exactly. Fused `f16`
      arithmetic may keep `f32` precision between ops.

    **Limits.** Rank 32; 2^48 elements in a tensor, counting a size of 0 as 1;
    2^31 - 1 for a block, window, stride, dilation or amount of padding, and for
    the taps of a whole window.

    **`clove.example`**, on an argument of a function, holds the `dense` value
    that `clove-run` passes when it is given no input.
  }];
  let dependentDialects = ["arith::ArithDialect", "tensor::TensorDialect"];
  let hasCanonicalizer = 1;
  let hasConstantMaterializer = 1;
  let hasRegionArgAttrVerify = 1;
  let extraClassDeclaration = [{
    static constexpr StringLiteral exampleAttrName = "clove.example";
  }];
}

//===----------------------------------------------------------------------===//
// Types
//===----------------------------------------------------------------------===//

def Clove_Quantized : Type<CPred<"::mlir::clove::isQuantized($_self)">,
    "per-tensor quantized u8, i8 or i16 with a zero point in range">;
def Clove_Float : AnyTypeOf<[F32, F16], "f32, f16">;
def Clove_Integer : AnyTypeOf<[I8, I16, I32, I64, UI8],
                              "i8, i16, i32, i64, ui8">;

def Clove_RealTensor : RankedTensorOf<[Clove_Float, Clove_Quantized]>;
def Clove_NumberTensor
    : RankedTensorOf<[Clove_Float, Clove_Integer, Clove_Quantized]>;
def Clove_Tensor
    : RankedTensorOf<[Clove_Float, Clove_Integer, I1, Clove_Quantized]>;
def Clove_PerAxisQuantized
    : Type<CPred<"::mlir::clove::isQuantizedPerAxis($_self)">,
           "per-axis quantized i8 with zero points of 0">;
def Clove_WeightTensor : RankedTensorOf<[Clove_Float, Clove_Integer,
    Clove_Quantized, Clove_PerAxisQuantized]>;
def Clove_IdTensor : RankedTensorOf<[I32, I64]>;

//===----------------------------------------------------------------------===//
// Attributes
//===----------------------------------------------------------------------===//

class Clove_Enum<string name, string summary, list<string> keywords>
    : I32EnumAttr<name, summary, !foreach(i, !range(keywords),
        I32EnumAttrCase<!toupper(!substr(keywords[i], 0, 1))
                            # !substr(keywords[i], 1), i, keywords[i]>)> {
  let cppNamespace = "::mlir::clove";
}

def Clove_Layout2d : Clove_Enum<"Layout2d", "layout", ["nhwc", "nchw"]>;
def Clove_Layout3d : Clove_Enum<"Layout3d", "layout", ["ndhwc", "ncdhw"]>;
def Clove_ChannelOrder
    : Clove_Enum<"ChannelOrder", "channel order", ["dcr", "crd"]>;
def Clove_PadMode : Clove_Enum<"PadMode", "padding mode",
    ["constant", "reflect", "symmetric", "edge", "wrap"]>;
def Clove_PoolKind : Clove_Enum<"PoolKind", "pooling", ["max", "avg", "l2"]>;
def Clove_ReduceKind
    : Clove_Enum<"ReduceKind", "reduction", ["sum", "max", "min", "mean"]>;

// A keyword clause that defaults to its first choice.
class Clove_Choice<I32EnumAttr choices> : DefaultValuedAttr<choices,
    "::mlir::clove::" # choices.className # "::"
        # !head(choices.enumerants).symbol>;

// One integer for each dimension. An absent clause is an empty list.
def Clove_List : DefaultValuedAttr<DenseI64ArrayAttr, "{}">;

def Clove_Number : AnyAttrOf<[I64Attr, F64Attr], "integer or real number">;

//===----------------------------------------------------------------------===//
// Traits and the base class
//===----------------------------------------------------------------------===//

class Clove_Trait<string name> : NativeOpTrait<name> {
  let cppNamespace = "::mlir::clove";
}

// The first result has the element type of the last operand.
def Clove_MovesData : Clove_Trait<"MovesData">;
// Operands and result have one element type, or are all quantized.
def Clove_Computes : Clove_Trait<"Computes">;
// The elements of the operands can fail the run.
def Clove_ChecksData : Clove_Trait<"ChecksData">;

def Clove_ShapeRule : OpInterface<"ShapeRuleOpInterface"> {
  let cppNamespace = "::mlir::clove";
  let description = [{
    An op whose result shapes and size constraints are one function,
    `shapeRule`, which serves the verifier, shape inference and the lowering.
  }];
  let methods = [
    InterfaceMethod<"Applies the rule to the given operand shapes.",
      "::mlir::clove::Shapes", "applyShapeRule",
      (ins "::mlir::clove::ShapeChecker &":$checker,
           "::llvm::ArrayRef<::mlir::clove::Shape>":$operands), [{
        return ConcreteOp::shapeRule(checker, $_op, operands);
      }]>];
  let extraClassDeclaration = [{
    /// Applies the rule, and holds its shapes against the result types.
    Shapes getResultShapes(ShapeChecker &checker, ArrayRef<Shape> operands);
  }];
  let verify = "return ::mlir::clove::detail::verifyShapes($_op);";
}

class Clove_Op<string mnemonic, string clauses, list<Trait> traits = []>
    : Op<Clove_Dialect, mnemonic, traits # [
        Clove_ShapeRule, InferShapedTypeOpAdaptor,
        DeclareOpInterfaceMethods<MemoryEffectsOpInterface>,
        DeclareOpInterfaceMethods<ReifyRankedShapedTypeOpInterface,
                                  ["reifyResultShapes"]>]> {
  let assemblyFormat =
      clauses # " attr-dict `:` functional-type(operands, results)";

  code declarations = "";
  code shapeRuleDefinition = "";
  let extraClassDeclaration = [{
    static Shapes shapeRule(ShapeChecker &checker, Adaptor adaptor,
                            ArrayRef<Shape> operands);
  }] # declarations;
  let extraClassDefinition = [{
    LogicalResult $cppClass::inferReturnTypeComponents(
        MLIRContext *, std::optional<Location> loc, Adaptor adaptor,
        SmallVectorImpl<ShapedTypeComponents> &inferred) {
      return detail::inferShapes(
          loc, adaptor.getOperands(), inferred,
          [&](ShapeChecker &checker, ArrayRef<Shape> operands) {
            return shapeRule(checker, adaptor, operands);
          });
    }
    LogicalResult $cppClass::reifyResultShapes(
        OpBuilder &builder, ReifiedRankedShapedTypeDims &shapes) {
      return detail::reifyShapes(*this, builder, shapes);
    }
    void $cppClass::getEffects(
        SmallVectorImpl<MemoryEffects::EffectInstance> &effects) {
      if (mayFail(*this))
        effects.emplace_back(MemoryEffects::Write::get());
    }
  }] # shapeRuleDefinition;
}

#endif // CLOVE_DIALECT_CLOVE_IR_CLOVEBASE_TD
