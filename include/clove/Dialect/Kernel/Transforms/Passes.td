//===- Passes.td - Passes on kernels -----------------------*- tablegen -*-===//

#ifndef CLOVE_DIALECT_KERNEL_TRANSFORMS_PASSES_TD
#define CLOVE_DIALECT_KERNEL_TRANSFORMS_PASSES_TD

include "mlir/Pass/PassBase.td"

def MergeEqualOpsPass : Pass<"clove-merge-equal-ops"> {
  let summary = "Eliminate common subexpressions around and inside kernels";
  let description = [{
    Like `--cse`, but never compares two ops with regions. Upstream's hash
    leaves regions out, so it compares each kernel with all others of its shape,
    which takes quadratic time.
  }];
}

def MergeEqualKernelsPass : Pass<"clove-merge-equal-kernels"> {
  let summary = "Let one kernel stand for all that equal it";
  let description = [{
    A converter computes a layer norm's mean twice, for example. This follows
    fusion: before it, sharing a cheap kernel would keep it from being fused.
  }];
}

def SimplifyKernelsPass : Pass<"clove-simplify-kernels"> {
  let summary = "Simplify each kernel's indices by their ranges";
  let description = [{
    Brings index arithmetic into one canonical form, drops the guards that
    always hold, and removes division: by reasoning on ranges, or by splitting
    the dimension that is divided.

    ```mlir
    clk.kernel ["a"] window [12] : tensor<12xf32> {
    ^bb0(%i: index):
      %c = arith.remui %i, %c3 : index
      %0 = clk.load %bias[%c] in [3] : tensor<3xf32>
    ```

    becomes

    ```mlir
    clk.kernel ["a"] window [4, 3] : tensor<12xf32> {
    ^bb0(%i: index, %c: index):
      %0 = clk.load %bias[%c] in [3] : tensor<3xf32>
    ```
  }];
  let dependentDialects = ["arith::ArithDialect"];
}

def FuseKernelsPass : Pass<"clove-fuse-kernels"> {
  let summary = "Replace reads of a kernel's result by that kernel's body";
  let description = [{
    Composes index maps and scalar bodies, so it needs no knowledge of ops. A
    read's mask extends to all that is fused beneath it.

    A producer stays a kernel of its own where fusing would compute its elements
    so often that storing them is cheaper, would put a second reduction into a
    kernel, would skip some of its checks, or would make the kernel too large.
  }];
  let dependentDialects = ["arith::ArithDialect"];
}

def FuseRowsPass : Pass<"clove-fuse-rows"> {
  let summary = "Reduce a row in the kernel that then maps it";
  let description = [{
    Makes one kernel of a softmax or a layer norm. Where each row of a kernel
    reads one result of a reduction that has a tap for each of its columns, that
    reduction becomes a `clk.reduce_row`. The elementwise kernels in between
    are fused too, though each pass over the row computes them again.

    It needs collapsed windows, rows that are contiguous in memory and have 16
    to 8,191 elements (or a dynamic number, if there are several rows), and
    results that no other kernel reads.
  }];
  let dependentDialects = ["arith::ArithDialect"];
}

def ReduceBytesPass : Pass<"clove-reduce-bytes"> {
  let summary = "Take sums and maxima of bytes before dequantizing them";
  let description = [{
    Converters spell a quantized pool as a float pool of `(x - zero_point) *
    scale`. This reduces the bytes in 16 bits, which devices can pack, and
    dequantizes once. A maximum stays the same to the bit; a sum becomes exact.
  }];
  let dependentDialects = ["arith::ArithDialect"];
}

def SplitReductionsPass : Pass<"clove-split-reductions"> {
  let summary = "Reduce many taps to few results in two kernels";
  let description = [{
    Work-groups cannot combine their sums, so one kernel with few results would
    leave most of a device idle. The first kernel reduces interleaved parts of
    the taps and the second combines the parts. It works best on collapsed taps.
  }];
  let dependentDialects = ["arith::ArithDialect"];
}

def TabulateBytesPass : Pass<"clove-tabulate-bytes"> {
  let summary = "Look costly functions of one byte up in a table";
  let description = [{
    Where a value depends on a single `i8` alone and takes a slow op to compute,
    as an activation of quantized data does, a kernel of its own computes it for
    all 256 bytes. That kernel reads nothing, so the runtime runs it only once.
  }];
  let dependentDialects = ["arith::ArithDialect"];
}

def FoldConstantsPass : Pass<"clove-fold-constants"> {
  let summary = "Compute once what depends on constants alone";
  let description = [{
    Each such part of a body, as `rsqrt(variance + epsilon)` is in a batch norm,
    becomes a kernel of its own. Those of up to 16,384 elements then become
    constants, if their ops have folders; the runtime runs the others once.
    Nothing is reassociated.

    No constant grows: a broadcast stays in the kernel that reads it, and so
    does the widening of `f16` or quantized weights, which is cheaper than
    reading wider ones. Kernels on the host stay as they are.
  }];
  let dependentDialects = ["arith::ArithDialect"];
}

def PackConstantsPass : Pass<"clove-pack-constants"> {
  let summary = "Store constants as their kernels read them";
  let description = [{
    A constant factor of a contraction is stored with the taps outermost, in the
    reduction's order, and then the window's dimensions, so that output channels
    are contiguous. A depthwise filter that neighbouring results share keeps
    its taps together.

    Each buffer adds to the cost of a launch, so the constants of one element
    type that a kernel reads become one, each at a multiple of 64 bytes. Those
    that would take it past 32 MiB stay apart, as do those over 8 KiB that
    several kernels read.

    ```mlir
    %0 = clk.load %weights[%channel, %tap] in [8, 6] : tensor<8x6xf32>
    %1 = clk.load %bias[%channel] in [8] : tensor<8xf32>
    ```

    become reads of one `tensor<56xf32>`, at `8 * tap + channel` and at
    `48 + channel`.
  }];
  let dependentDialects = ["arith::ArithDialect"];
}

def CollapseWindowsPass : Pass<"clove-collapse-windows"> {
  let summary = "Merge neighbouring dimensions of windows and taps";
  let description = [{
    Two dimensions merge if every access steps through them as through one. A
    guard on the outer one is scaled to fit. Dimensions of size 1 are dropped.

    ```mlir
    clk.kernel ["clove.neg"] window [2, 3, 4] : tensor<2x3x4xf32> {
    ^bb0(%i: index, %j: index, %k: index):
      %0 = clk.load %x[%i, %j, %k] in [2, 3, 4] : tensor<2x3x4xf32>
    ```

    becomes

    ```mlir
    clk.kernel ["clove.neg"] window [24] : tensor<2x3x4xf32> {
    ^bb0(%i: index):
      %0 = clk.load %x[%i] in [24] : tensor<2x3x4xf32>
    ```

    Where the window does not start at 0 of a tensor's dimension or does not
    cover it fully, that dimension cannot be merged into the one before it.
  }];
  let options = [
    Option<"dimension", "dimension", "int64_t", "-1",
           "Fail unless this dimension of each window can be merged into the "
           "one before it">
  ];
  let dependentDialects = ["arith::ArithDialect"];
}

#endif // CLOVE_DIALECT_KERNEL_TRANSFORMS_PASSES_TD
