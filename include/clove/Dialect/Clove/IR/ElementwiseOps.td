//===- ElementwiseOps.td - Elementwise clove ops -----------*- tablegen -*-===//

#ifndef CLOVE_DIALECT_CLOVE_IR_ELEMENTWISEOPS_TD
#define CLOVE_DIALECT_CLOVE_IR_ELEMENTWISEOPS_TD

include "clove/Dialect/Clove/IR/CloveBase.td"

class Clove_ElementwiseOp<string mnemonic, string clauses,
                          list<Trait> traits = []>
    : Clove_Op<mnemonic, clauses, traits> {
  let shapeRuleDefinition = [{
    Shapes $cppClass::shapeRule(ShapeChecker &checker, Adaptor,
                                ArrayRef<Shape> operands) {
      return {broadcastShapes(checker, operands)};
    }
  }];
}

//===----------------------------------------------------------------------===//
// Unary and binary arithmetic
//===----------------------------------------------------------------------===//

class Clove_UnaryOp<string mnemonic, Type tensor, string meaning>
    : Clove_ElementwiseOp<mnemonic, "$input", [Clove_Computes]> {
  let summary = meaning;
  let description = [{
    Applies to each element `x`. The result has the operand's shape, and its
    element type unless both are quantized.

    ```mlir
    %y = clove.}] # mnemonic # [{ %x : (tensor<?x4xf32>) -> tensor<?x4xf32>
    ```
  }];
  let arguments = (ins tensor:$input);
  let results = (outs tensor:$result);
}

def Clove_AbsOp : Clove_UnaryOp<"abs", Clove_NumberTensor, "Absolute value">;
def Clove_CeilOp : Clove_UnaryOp<"ceil", Clove_NumberTensor, "Rounds up">;
def Clove_CosOp : Clove_UnaryOp<"cos", Clove_RealTensor, "Cosine">;
def Clove_ErfOp : Clove_UnaryOp<"erf", Clove_RealTensor, "Error function">;
def Clove_ExpOp : Clove_UnaryOp<"exp", Clove_RealTensor, "`e^x`">;
def Clove_FloorOp : Clove_UnaryOp<"floor", Clove_NumberTensor, "Rounds down">;
def Clove_LogOp : Clove_UnaryOp<"log", Clove_RealTensor, "Natural logarithm">;
def Clove_NegOp : Clove_UnaryOp<"neg", Clove_NumberTensor, "`-x`">;
def Clove_RoundOp
    : Clove_UnaryOp<"round", Clove_NumberTensor, "Rounds half to even">;
def Clove_RsqrtOp : Clove_UnaryOp<"rsqrt", Clove_RealTensor, "`1 / sqrt(x)`">;
def Clove_SigmoidOp
    : Clove_UnaryOp<"sigmoid", Clove_RealTensor, "`1 / (1 + e^-x)`">;
def Clove_SinOp : Clove_UnaryOp<"sin", Clove_RealTensor, "Sine">;
def Clove_SqrtOp : Clove_UnaryOp<"sqrt", Clove_RealTensor, "Square root">;
def Clove_TanhOp
    : Clove_UnaryOp<"tanh", Clove_RealTensor, "Hyperbolic tangent">;

class Clove_BinaryOp<string mnemonic, Type tensor, string meaning>
    : Clove_ElementwiseOp<mnemonic, "$lhs `,` $rhs", [Clove_Computes]> {
  let summary = meaning;
  let description = [{
    Applies to each pair of elements `a` and `b`. The shapes broadcast as in
    NumPy, also where a `?` turns out to be 1. Operands and result have one
    element type, or are all quantized.

    ```mlir
    %y = clove.}] # mnemonic # [{ %a, %b
        : (tensor<?x4xf32>, tensor<4xf32>) -> tensor<?x4xf32>
    ```
  }];
  let arguments = (ins tensor:$lhs, tensor:$rhs);
  let results = (outs tensor:$result);
}

def Clove_AddOp : Clove_BinaryOp<"add", Clove_NumberTensor, "`a + b`">;
def Clove_DivOp : Clove_BinaryOp<"div", Clove_NumberTensor,
    "`a / b`; integers truncate, and give 0 for a zero divisor">;
def Clove_MaxOp
    : Clove_BinaryOp<"max", Clove_Tensor, "The larger; NaN if either is">;
def Clove_MinOp
    : Clove_BinaryOp<"min", Clove_Tensor, "The smaller; NaN if either is">;
def Clove_MulOp : Clove_BinaryOp<"mul", Clove_NumberTensor, "`a * b`">;
def Clove_PowOp
    : Clove_BinaryOp<"pow", Clove_NumberTensor, "`a^b`; integers truncate">;
def Clove_SubOp : Clove_BinaryOp<"sub", Clove_NumberTensor, "`a - b`">;

def Clove_ClampOp : Clove_ElementwiseOp<"clamp", [{
    $input oilist(`min` custom<Number>($min) | `max` custom<Number>($max))
  }], [Clove_Computes]> {
  let summary = "Limits each element to a range";
  let description = [{
    `min(max(x, min), max)`. Either bound may be absent, and NaN stays NaN. The
    bounds are real numbers, also for a quantized tensor; only a float tensor
    may have `nan` as a bound.

    ```mlir
    %y = clove.clamp %x min 0 max 6.0 : (tensor<4xf32>) -> tensor<4xf32>
    ```
  }];
  let arguments = (ins Clove_NumberTensor:$input,
                       OptionalAttr<Clove_Number>:$min,
                       OptionalAttr<Clove_Number>:$max);
  let results = (outs Clove_NumberTensor:$result);
  let hasFolder = 1;
  let hasVerifier = 1;
}

//===----------------------------------------------------------------------===//
// Conversions
//===----------------------------------------------------------------------===//

class Clove_ConversionOp<string mnemonic, Type from, Type to>
    : Clove_ElementwiseOp<mnemonic, "$input"> {
  let arguments = (ins from:$input);
  let results = (outs to:$result);
}

def Clove_CastOp : Clove_ConversionOp<"cast", Clove_Tensor, Clove_Tensor> {
  let summary = "Converts to the result's element type";
  let description = [{
    A float becomes an integer by truncating and saturating, with NaN as 0.
    Between integers the value wraps. To a float it rounds to nearest even,
    also when fused. `i1` is 0 or 1, and the cast to it is `x != 0`. A quantized
    element stands for its real value.

    ```mlir
    %y = clove.cast %x : (tensor<4xf32>) -> tensor<4xf16>
    ```
  }];
  let hasFolder = 1;
}

def Clove_QuantizeOp : Clove_ConversionOp<"quantize", Clove_RealTensor,
                                          RankedTensorOf<[Clove_Quantized]>> {
  let summary = "Quantizes, or requantizes, to the result's parameters";
  let description = [{
    `round(x / scale) + zero_point`, rounded half to even and saturated. NaN
    becomes the zero point.

    ```mlir
    %y = clove.quantize %x
        : (tensor<4xf32>) -> tensor<4x!quant.uniform<u8:f32, 0.5:128>>
    ```
  }];
  let hasFolder = 1;
}

def Clove_DequantizeOp : Clove_ConversionOp<"dequantize",
    RankedTensorOf<[Clove_Quantized]>, RankedTensorOf<[Clove_Float]>> {
  let summary = "The real values of a quantized tensor";
  let description = [{
    `(stored - zero_point) * scale`, rounded to the result's element type.

    ```mlir
    %y = clove.dequantize %x
        : (tensor<4x!quant.uniform<u8:f32, 0.5:128>>) -> tensor<4xf32>
    ```
  }];
}

#endif // CLOVE_DIALECT_CLOVE_IR_ELEMENTWISEOPS_TD
