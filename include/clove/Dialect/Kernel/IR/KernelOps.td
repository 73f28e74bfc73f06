//===- KernelOps.td - The kernel dialect -------------------*- tablegen -*-===//

#ifndef CLOVE_DIALECT_KERNEL_IR_KERNELOPS_TD
#define CLOVE_DIALECT_KERNEL_IR_KERNELOPS_TD

include "mlir/Dialect/Arith/IR/ArithBase.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Kernel_Dialect : Dialect {
  let name = "clk";
  let cppNamespace = "::mlir::clove::clk";
  let summary = "Kernels: how to compute one element from its coordinates";
  let description = [{
    Every op that Clove runs becomes a `clk.kernel`, whose body is straight-line
    `arith` and `math` code. Fusion, collapsing and both back ends work on this
    form alone.

    Tensors keep their element types, but a body sees *storage* types: `i8` for
    `ui8` and for an 8-bit quantized type. Every op in a body is evaluated
    whether or not its result is selected, so none may trap. Unsigned division
    of an `index` has no meaning where the dividend is negative.
  }];
  let dependentDialects = ["arith::ArithDialect", "tensor::TensorDialect"];
  let hasCanonicalizer = 1;
  let hasConstantMaterializer = 1;
}

class Kernel_Op<string mnemonic, list<Trait> traits = []>
    : Op<Kernel_Dialect, mnemonic, traits>;

// Only kernels on the host may use `f64`.
def Kernel_Scalar : AnyTypeOf<[SignlessIntOfWidths<[1, 8, 16, 32, 64]>, F16,
                               F32, F64]>;

def Kernel_KernelOp : Kernel_Op<"kernel", [
    AttrSizedOperandSegments, RecursiveMemoryEffects, SingleBlock,
    DeclareOpInterfaceMethods<ReifyRankedShapedTypeOpInterface,
                              ["reifyResultShapes"]>]> {
  let summary = "Computes a tensor, one element for each point of a window";
  let description = [{
    The window is the iteration space: the body runs once for each of its
    points, in any order, and yields the element at the same row-major position
    of the result. The window has as many elements as the result, but need not
    have its shape. The body uses tensors and sizes from above directly.

    `sources` names the ops that the kernel stands for. With `host`, it runs on
    the host and not on the device.

    ```mlir
    %y = clk.kernel ["clove.neg"] window [%n, 8] : tensor<?x2x4xf32>(%n) {
    ^bb0(%i: index, %j: index):
      %0 = clk.load %x[%i, %j] in [%n, 8] : tensor<?x2x4xf32>
      %1 = arith.negf %0 : f32
      clk.yield %1 : f32
    }
    ```
  }];
  let arguments = (ins Variadic<Index>:$dynamic_window,
                       DenseI64ArrayAttr:$static_window,
                       Variadic<Index>:$result_sizes, StrArrayAttr:$sources,
                       UnitAttr:$host);
  let results = (outs AnyRankedTensor:$result);
  let regions = (region SizedRegion<1>:$region);
  let assemblyFormat = [{
    (`host` $host^)? $sources
    `window` custom<DynamicIndexList>($dynamic_window, $static_window)
    `:` type($result) (`(` $result_sizes^ `)`)? attr-dict-with-keyword $region
  }];
  let builders = [
    // `sizes` has one entry for each dimension of `type`.
    OpBuilder<(ins "RankedTensorType":$type, "ArrayRef<OpFoldResult>":$sizes,
                   "ArrayRef<OpFoldResult>":$window, "StringRef":$source,
                   "BodyBuilder":$buildBody)>];
  let extraClassDeclaration = [{
    SmallVector<OpFoldResult> getWindow();
    void setWindow(ArrayRef<OpFoldResult> window);
    /// The body's reduction, or null.
    ReduceOp getReduction();
    SmallVector<ReduceRowOp, maxRowReductions> getRowReductions();
  }];
  let hasRegionVerifier = 1;
}

def Kernel_ReduceOp : Kernel_Op<"reduce", [
    HasParent<"KernelOp">, RecursiveMemoryEffects, SingleBlock]> {
  let summary = "Combines one value for each tap";
  let description = [{
    Runs the body for each point of `taps` and combines what it yields, in any
    order, starting from the identity of `kind`. A kernel holds at most one.
    An integer sum marked `no_wrap` stays within its unsigned type.

    ```mlir
    %sum = clk.reduce addf taps [3] : f32 {
    ^bb0(%t: index):
      %at = arith.addi %i, %t : index
      %0 = clk.load %x[%at] in [10] : tensor<10xf32>
      clk.yield %0 : f32
    }
    ```
  }];
  let arguments = (ins AtomicRMWKindAttr:$kind, Variadic<Index>:$dynamic_taps,
                       DenseI64ArrayAttr:$static_taps, UnitAttr:$no_wrap);
  let results = (outs Kernel_Scalar:$result);
  let regions = (region SizedRegion<1>:$region);
  let assemblyFormat = [{
    $kind (`no_wrap` $no_wrap^)?
    `taps` custom<DynamicIndexList>($dynamic_taps, $static_taps)
    `:` type($result) attr-dict-with-keyword $region
  }];
  let builders = [
    OpBuilder<(ins "Type":$type, "arith::AtomicRMWKind":$kind,
                   "ArrayRef<OpFoldResult>":$taps, "BodyBuilder":$buildBody)>];
  let extraClassDeclaration = [{
    SmallVector<OpFoldResult> getTaps();
    void setTaps(ArrayRef<OpFoldResult> taps);
  }];
  let hasRegionVerifier = 1;
}

def Kernel_ReduceRowOp : Kernel_Op<"reduce_row", [
    Pure, HasParent<"KernelOp">, AllTypesMatch<["value", "result"]>]> {
  let summary = "Combines a value over the window's last dimension";
  let description = [{
    Combines, in any order, what `value` is at each point of the row that holds
    this one. `column` is the window's last coordinate. A kernel on the device
    may hold up to four of these in place of a `clk.reduce`.

    ```mlir
    %sum = clk.reduce_row addf %0 over %j : f32
    %share = arith.divf %0, %sum : f32
    ```
  }];
  let arguments = (ins AtomicRMWKindAttr:$kind, AnyTypeOf<[I32, F32]>:$value,
                       Index:$column);
  let results = (outs AnyTypeOf<[I32, F32]>:$result);
  let assemblyFormat =
      "$kind $value `over` $column attr-dict `:` type($result)";
  let hasVerifier = 1;
}

def Kernel_YieldOp : Kernel_Op<"yield", [
    Pure, Terminator, ParentOneOf<["KernelOp", "ReduceOp"]>]> {
  let summary = "Ends a body with its value";
  let arguments = (ins Kernel_Scalar:$value);
  let assemblyFormat = "$value attr-dict `:` type($value)";
}

def Kernel_LoadOp : Kernel_Op<"load", [
    AttrSizedOperandSegments, NoMemoryEffect,
    TypesMatchWith<"result has the tensor's storage type", "tensor", "result",
                   "getStorageType($_self)">,
    OptionalTypesMatchWith<"fallback has the tensor's storage type", "tensor",
                           "fallback", "getStorageType($_self)">]> {
  let summary = "Reads one element of a tensor";
  let description = [{
    Sees the tensor as a row-major array of shape `view`, which has as many
    elements, and reads it at `indices`. These lie within the view unless `mask`
    is false; then nothing is read and the result is `fallback`.

    `covering` promises that the kernel reads every element through this op. A
    producer's checks can only be fused into such a read.

    ```mlir
    %0 = clk.load %x[%i] in [10] if %inside else %zero : tensor<10xf32>
    ```
  }];
  let arguments = (ins AnyRankedTensor:$tensor, Variadic<Index>:$indices,
                       Variadic<Index>:$dynamic_view,
                       DenseI64ArrayAttr:$static_view, Optional<I1>:$mask,
                       Optional<Kernel_Scalar>:$fallback, UnitAttr:$covering);
  let results = (outs Kernel_Scalar:$result);
  let assemblyFormat = [{
    (`covering` $covering^)? $tensor `[` $indices `]`
    `in` custom<DynamicIndexList>($dynamic_view, $static_view)
    (`if` $mask^ `else` $fallback)? attr-dict `:` type($tensor)
  }];
  let builders = [
    OpBuilder<(ins "Value":$tensor, "ValueRange":$indices,
                   "ArrayRef<OpFoldResult>":$view,
                   CArg<"Value", "{}">:$mask, CArg<"Value", "{}">:$fallback)>];
  let extraClassDeclaration = [{
    SmallVector<OpFoldResult> getView();
    void setView(ArrayRef<OpFoldResult> view);
  }];
  let hasVerifier = 1;
  let hasFolder = 1;
}

def Kernel_InBoundsOp : Kernel_Op<"in_bounds", [Pure]> {
  let summary = "Whether `0 <= index < size`";
  let arguments = (ins Index:$index, Index:$size);
  let results = (outs I1:$result);
  let assemblyFormat = "$index `,` $size attr-dict";
  let hasFolder = 1;
}

def Kernel_CheckOp : Kernel_Op<"check", [
    MemoryEffects<[MemWrite]>, ParentOneOf<["KernelOp", "ReduceOp"]>]> {
  let summary = "Fails the run if a condition on the data is false";
  let description = [{
    The kernel goes on, so reads that depend on the condition must be masked.
    The run's error is this op's location and `message`, with `value`, read as
    signed, in place of `{}`.

    ```mlir
    clk.check %valid, "id {} is out of range"(%id : i32)
    ```
  }];
  let arguments = (ins I1:$condition, StrAttr:$message,
                       SignlessIntOfWidths<[32, 64]>:$value);
  let assemblyFormat =
      "$condition `,` $message `(` $value `:` type($value) `)` attr-dict";
  let hasCanonicalizeMethod = 1;
}

def Kernel_RequireOp : Kernel_Op<"require", [MemoryEffects<[MemWrite]>]> {
  let summary = "Fails the run if a condition on the sizes is false";
  let description = [{
    Evaluated before any kernel runs. The run's error is this op's location and
    `message`, with one of `values` in place of each `{}`.

    ```mlir
    clk.require %divides, "block 2 does not divide height {}"(%height)
    ```
  }];
  let arguments = (ins I1:$condition, StrAttr:$message,
                       Variadic<Index>:$values);
  let assemblyFormat = "$condition `,` $message `(` $values `)` attr-dict";
  let hasCanonicalizeMethod = 1;
}

def Kernel_ViewOp : Kernel_Op<"view", [Pure,
    DeclareOpInterfaceMethods<ReifyRankedShapedTypeOpInterface,
                              ["reifyResultShapes"]>]> {
  let summary = "The same stored elements under another tensor type";
  let description = [{
    Moves no data. Both types have the same storage type and as many elements.

    ```mlir
    %1 = clk.view %0 : tensor<?x4xui8> to tensor<?xi8>(%n)
    ```
  }];
  let arguments = (ins AnyRankedTensor:$source, Variadic<Index>:$result_sizes);
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat = [{
    $source attr-dict `:` type($source) `to` type($result)
    (`(` $result_sizes^ `)`)?
  }];
  let builders = [
    // `sizes` has one entry for each dimension of `type`.
    OpBuilder<(ins "RankedTensorType":$type, "ArrayRef<OpFoldResult>":$sizes,
                   "Value":$source)>];
  let hasVerifier = 1;
}

def Kernel_MatchKeysOp : Kernel_Op<"match_keys", [Pure,
    AllElementTypesMatch<["lookups", "keys"]>,
    AllShapesMatch<["lookups", "rows", "hits"]>,
    DeclareOpInterfaceMethods<ReifyRankedShapedTypeOpInterface,
                              ["reifyResultShapes"]>]> {
  let summary = "Finds each lookup among keys";
  let description = [{
    `rows` holds the position of the first equal key, or -1, and `hits` holds 1
    or 0. No element can be computed alone in reasonable time, so this is the
    one step that is not a `clk.kernel`.
  }];
  let arguments = (ins RankedTensorOf<[I32, I64]>:$lookups,
                       1DTensorOf<[I32, I64]>:$keys, UnitAttr:$host);
  let results = (outs RankedTensorOf<[I32]>:$rows,
                      RankedTensorOf<[UI8]>:$hits);
  let assemblyFormat = [{
    (`host` $host^)? $lookups `in` $keys attr-dict `:`
    functional-type(operands, results)
  }];
}

#endif // CLOVE_DIALECT_KERNEL_IR_KERNELOPS_TD
