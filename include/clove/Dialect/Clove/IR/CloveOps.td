//===- CloveOps.td - The clove dialect ---------------------*- tablegen -*-===//

#ifndef CLOVE_DIALECT_CLOVE_IR_CLOVEOPS_TD
#define CLOVE_DIALECT_CLOVE_IR_CLOVEOPS_TD

include "clove/Dialect/Clove/IR/CloveBase.td"
include "clove/Dialect/Clove/IR/ElementwiseOps.td"

//===----------------------------------------------------------------------===//
// Movement
//===----------------------------------------------------------------------===//

class Clove_ShuffleOp<string mnemonic> : Clove_Op<mnemonic, [{
    $input oilist(`block` $block | `layout` $layout | `order` $order)
  }], [Clove_MovesData]> {
  let arguments = (ins Clove_Tensor:$input, OptionalAttr<I64Attr>:$block,
                       Clove_Choice<Clove_Layout2d>:$layout,
                       Clove_Choice<Clove_ChannelOrder>:$order);
  let results = (outs Clove_Tensor:$result);
  let hasFolder = 1;
}

def Clove_SpaceToDepthOp : Clove_ShuffleOp<"space_to_depth"> {
  let summary = "Moves square blocks of pixels into the channels";
  let description = [{
    With `block b`, `[N, H, W, C]` becomes `[N, H/b, W/b, C*b*b]`; `b` must
    divide `H` and `W`. Channel `c` of the pixel at `(y, x)` in its block goes to

    | `order` | Channel | As in |
    |---|---|---|
    | `dcr` (default) | `(y*b + x)*C + c` | TFLite, ONNX |
    | `crd` | `(c*b + y)*b + x` | PyTorch |

    `layout` is `nhwc` (default) or `nchw`.

    ```mlir
    %y = clove.space_to_depth %x block 2
        : (tensor<?x4x6x3xf32>) -> tensor<?x2x3x12xf32>
    ```
  }];
}

def Clove_DepthToSpaceOp : Clove_ShuffleOp<"depth_to_space"> {
  let summary = "Spreads channels over square blocks of pixels";
  let description = [{
    The inverse of `space_to_depth` with the same clauses: `[N, H, W, C]`
    becomes `[N, H*b, W*b, C/(b*b)]`, and `b*b` must divide `C`.

    ```mlir
    %y = clove.depth_to_space %x block 2 layout nchw order crd
        : (tensor<?x12x2x3xf16>) -> tensor<?x3x4x6xf16>
    ```
  }];
}

def Clove_TransposeOp
    : Clove_Op<"transpose", "$input `perm` $perm", [Clove_MovesData]> {
  let summary = "Permutes the dimensions";
  let description = [{
    Dimension `i` of the result is dimension `perm[i]` of the operand.

    ```mlir
    %y = clove.transpose %x perm [2, 0, 1]
        : (tensor<2x3x4xi8>) -> tensor<4x2x3xi8>
    ```
  }];
  let arguments = (ins Clove_Tensor:$input, DenseI64ArrayAttr:$perm);
  let results = (outs Clove_Tensor:$result);
  let hasCanonicalizeMethod = 1;
  let hasFolder = 1;
}

def Clove_PadOp : Clove_Op<"pad", [{
    $input oilist(`low` $low | `high` $high | `mode` $mode
                  | `value` custom<Number>($value))
  }], [Clove_MovesData]> {
  let summary = "Extends or crops each dimension";
  let description = [{
    `low` and `high` hold one amount for each dimension, and are 0 when absent.

    | `mode` | `a b c` with `low [2]` | Constraint on an amount |
    |---|---|---|
    | `constant` (default) | `V V a b c` | A negative amount crops, at most to size 0 |
    | `reflect` | `c b a b c` | Below the size |
    | `symmetric` | `b a a b c` | At most the size |
    | `edge` | `a a a b c` | 0 if the size is 0 |
    | `wrap` | `b c a b c` | 0 if the size is 0 |

    `value V` is a real number, `inf`, `-inf` or `nan`. It is 0 by default, so a
    quantized tensor is filled with its zero point. For integers it is truncated
    and saturated.

    ```mlir
    %y = clove.pad %x low [0, 1] high [0, 2] value -inf
        : (tensor<?x3xf32>) -> tensor<?x6xf32>
    ```
  }];
  let arguments = (ins Clove_Tensor:$input, Clove_List:$low, Clove_List:$high,
                       Clove_Choice<Clove_PadMode>:$mode,
                       OptionalAttr<Clove_Number>:$value);
  let results = (outs Clove_Tensor:$result);
  let declarations = [{
    /// The amounts of one dimension.
    int64_t getLow(unsigned dim) { return getOr(getLow(), dim, 0); }
    int64_t getHigh(unsigned dim) { return getOr(getHigh(), dim, 0); }
    /// The stored element that constant mode fills with.
    TypedAttr getFill();
  }];
  let hasCanonicalizeMethod = 1;
  let hasFolder = 1;
  let hasVerifier = 1;
}

//===----------------------------------------------------------------------===//
// Sliding windows
//===----------------------------------------------------------------------===//

defvar slidingClauses =
    "`strides` $strides | `dilations` $dilations | `low` $low | `high` $high";
defvar slidingArguments = (ins Clove_List:$strides, Clove_List:$dilations,
                               Clove_List:$low, Clove_List:$high);

class Clove_PoolOp<string mnemonic, I32EnumAttr layouts, string example>
    : Clove_Op<mnemonic, !strconcat("$kind $input oilist(`window` $window | ",
        slidingClauses, [{ | `ceil` $ceil
          | `include_padding` $include_padding | `layout` $layout)}]),
        [Clove_Computes]> {
  let description = [{
    Slides `window` over the spatial dimensions, with `strides` and `dilations`
    (1 by default) and padding `low` and `high` (0 by default). Tap `t` of window
    `i` lies at `i*stride + t*dilation - low`. A dimension has
    `(size + low + high - (window - 1)*dilation - 1) / stride + 1` windows, which
    must not be negative. The division rounds down, or up with `ceil`; `ceil`
    adds no window that starts past the input.

    | Kind | Result | Of a window with no element |
    |---|---|---|
    | `max` | The largest element; NaN if any is | The lowest value of the result's type |
    | `avg` | The mean, truncated for plain integers (up to 32 bits) | 0 |
    | `l2` | The root of the mean square (no plain integers) | 0 |

    Padding counts toward the divisor only with `include_padding`, and the
    overhang of `ceil` never does. `layout` has the channels last by default.

    ```mlir
    }] # example # [{
    ```
  }];
  let arguments = !con(
      (ins Clove_PoolKind:$kind, Clove_NumberTensor:$input, Clove_List:$window),
      slidingArguments,
      (ins UnitAttr:$ceil, UnitAttr:$include_padding,
           Clove_Choice<layouts>:$layout));
  let results = (outs Clove_NumberTensor:$result);
  let declarations = "SlidingWindow getSlidingWindow();";
  let hasCanonicalizeMethod = 1;
  let hasVerifier = 1;
}

def Clove_Pool2dOp : Clove_PoolOp<"pool2d", Clove_Layout2d,
    [{%y = clove.pool2d avg %x window [2, 2] strides [2, 2] layout nchw
        : (tensor<?x3x8x8xf32>) -> tensor<?x3x4x4xf32>}]> {
  let summary = "Pools over height and width";
}

def Clove_Pool3dOp : Clove_PoolOp<"pool3d", Clove_Layout3d,
    [{%y = clove.pool3d max %x window [3, 3, 3] low [1, 1, 1] high [1, 1, 1]
        : (tensor<?x4x8x8x16xf16>) -> tensor<?x4x8x8x16xf16>}]> {
  let summary = "Pools over depth, height and width";
}

def Clove_Im2ColOp : Clove_Op<"im2col",
    !strconcat("$input oilist(`window` $window | ", slidingClauses, ")"),
    [Clove_MovesData]> {
  let summary = "Lays out each window of an image as a row";
  let description = [{
    `[N, H, W, C]` becomes `[N, OH*OW, KH*KW*C]`, for `window [KH, KW]` and
    `OH` by `OW` windows placed as in `pool2d`. Padding holds the real number 0.

    ```mlir
    %y = clove.im2col %x window [3, 3] low [1, 1] high [1, 1]
        : (tensor<?x8x8x4xf32>) -> tensor<?x64x36xf32>
    ```
  }];
  let arguments = !con((ins Clove_Tensor:$input, Clove_List:$window),
                       slidingArguments);
  let results = (outs Clove_Tensor:$result);
  let declarations = "SlidingWindow getSlidingWindow();";
  let hasCanonicalizeMethod = 1;
}

//===----------------------------------------------------------------------===//
// Contractions and reductions
//===----------------------------------------------------------------------===//

defvar contractionTypes = [{
    | Input | Weights | Bias | Result |
    |---|---|---|---|
    | `f32` or `f16` | The same | The same | The same; sums are `f32` |
    | 8-bit quantized | 8-bit quantized, or `i8` per output channel | `i32`, in steps of the two scales' product | Quantized |
    | Integers up to 32 bits | The same | `i32` | `i32`, which wraps |

    A quantized sum must be certain to fit `i32`, which 33,025 terms always are.
    `quant.scast` makes quantized weights of an `arith.constant`.
}];

def Clove_MatmulOp : Clove_Op<"matmul", [{
    $input `,` $weights (`,` $bias^)? (`transpose_weights` $transpose_weights^)?
  }]> {
  let summary = "Batched matrix product, with an optional bias";
  let description = !strconcat([{
    `[..., M, K]` times `[..., K, N]`, plus a bias `[N]`, is `[..., M, N]`. The
    leading dimensions broadcast as in NumPy. With `transpose_weights` the
    weights are `[..., N, K]`, as in a fully connected layer.

}], contractionTypes, [{
    ```mlir
    %y = clove.matmul %x, %w, %b transpose_weights
        : (tensor<?x64xf32>, tensor<10x64xf32>, tensor<10xf32>)
        -> tensor<?x10xf32>
    ```
  }]);
  let arguments = (ins Clove_NumberTensor:$input, Clove_WeightTensor:$weights,
                       Optional<Clove_NumberTensor>:$bias,
                       UnitAttr:$transpose_weights);
  let results = (outs Clove_NumberTensor:$result);
  let declarations = [{
    /// The dimension of the weights that has size `N`.
    int64_t getColumnDim() {
      return getWeights().getType().getRank() - (getTransposeWeights() ? 2 : 1);
    }
  }];
  let hasVerifier = 1;
}

class Clove_ConvOp<string mnemonic, I32EnumAttr layouts, string example>
    : Clove_Op<mnemonic, !strconcat("$input `,` $filter (`,` $bias^)? oilist(",
        slidingClauses, " | `groups` $groups | `layout` $layout)")> {
  let description = !strconcat([{
    The filter has the input's layout, with output channels in place of the
    batch: `[O, K..., C/groups]`, or `[O, C/groups, K...]` with channels first.
    It is placed like a pool's window, and padding holds the real number 0.
    `groups` (1 by default) must divide `C` and `O`; with `C` groups the
    convolution is depthwise. The bias is `[O]`.

}], contractionTypes, [{
    ```mlir
    }], example, [{
    ```
  }]);
  let arguments = !con(
      (ins Clove_NumberTensor:$input, Clove_WeightTensor:$filter,
           Optional<Clove_NumberTensor>:$bias),
      slidingArguments,
      (ins DefaultValuedAttr<I64Attr, "1">:$groups,
           Clove_Choice<layouts>:$layout));
  let results = (outs Clove_NumberTensor:$result);
  let declarations =
      "SlidingWindow getSlidingWindow(ArrayRef<Index> filterShape);";
  let hasVerifier = 1;
}

def Clove_Conv2dOp : Clove_ConvOp<"conv2d", Clove_Layout2d,
    [{%y = clove.conv2d %x, %w strides [2, 2] low [1, 1] high [1, 1] groups 8
        : (tensor<?x16x16x8xf16>, tensor<8x3x3x1xf16>) -> tensor<?x8x8x8xf16>}]> {
  let summary = "Convolves over height and width";
}

def Clove_Conv3dOp : Clove_ConvOp<"conv3d", Clove_Layout3d,
    [{%y = clove.conv3d %x, %w layout ncdhw
        : (tensor<1x3x8x8x8xf32>, tensor<4x3x3x3x3xf32>)
        -> tensor<1x4x6x6x6xf32>}]> {
  let summary = "Convolves over depth, height and width";
}

def Clove_ReduceOp : Clove_Op<"reduce",
    "$kind $input oilist(`axes` $axes | `keep_dims` $keep_dims)",
    [Clove_Computes]> {
  let summary = "Sum, maximum, minimum or mean over some dimensions";
  let description = [{
    Combines the elements along `axes`, which the result lacks, or with
    `keep_dims` has with size 1. Without `axes`, nothing is combined. `max` and
    `min` propagate NaN, and `mean` takes no plain integers. Of no elements,
    `sum` is 0, `mean` is NaN, `max` the lowest value of the result's type and
    `min` the highest.

    ```mlir
    %y = clove.reduce mean %x axes [1, 2]
        : (tensor<?x7x7x64xf32>) -> tensor<?x64xf32>
    ```
  }];
  let arguments = (ins Clove_ReduceKind:$kind, Clove_NumberTensor:$input,
                       Clove_List:$axes, UnitAttr:$keep_dims);
  let results = (outs Clove_NumberTensor:$result);
  let hasVerifier = 1;
}

//===----------------------------------------------------------------------===//
// Lookups
//===----------------------------------------------------------------------===//

def Clove_EmbeddingLookupOp : Clove_Op<"embedding_lookup", "$ids `,` $table",
                                       [Clove_MovesData, Clove_ChecksData]> {
  let summary = "Reads rows of a table by number";
  let description = [{
    `result[i..., j...] = table[ids[i...], j...]`. An id out of range reads
    nothing, and fails the run with a message that names the op and the id.

    ```mlir
    %y = clove.embedding_lookup %ids, %table
        : (tensor<?x8xi32>, tensor<1000x64xf16>) -> tensor<?x8x64xf16>
    ```
  }];
  let arguments = (ins Clove_IdTensor:$ids, Clove_Tensor:$table);
  let results = (outs Clove_Tensor:$result);
}

def Clove_HashtableLookupOp : Clove_Op<"hashtable_lookup",
    "$lookups `,` $keys `,` $values",
    [Clove_MovesData, AllElementTypesMatch<["lookups", "keys"]>]> {
  let summary = "Reads rows of a table by key";
  let description = [{
    `keys` has one key for each row of `values`, in any order, and fewer than
    2^31; of equal keys the first wins. Each lookup gives its key's row and a hit
    flag of 1, or else a row of the real number 0 and a flag of 0.

    ```mlir
    %rows, %hits = clove.hashtable_lookup %lookups, %keys, %values
        : (tensor<?xi32>, tensor<100xi32>, tensor<100x8xf32>)
        -> (tensor<?x8xf32>, tensor<?xui8>)
    ```
  }];
  let arguments = (ins Clove_IdTensor:$lookups, Clove_IdTensor:$keys,
                       Clove_Tensor:$values);
  let results = (outs Clove_Tensor:$rows, RankedTensorOf<[UI8]>:$hits);
}

#endif // CLOVE_DIALECT_CLOVE_IR_CLOVEOPS_TD
