//===- Passes.td - Conversions between dialects ------------*- tablegen -*-===//

#ifndef CLOVE_CONVERSION_PASSES_TD
#define CLOVE_CONVERSION_PASSES_TD

include "mlir/Pass/PassBase.td"

def CloveToKernels : Pass<"clove-to-kernels"> {
  let summary = "Lower clove and tensor ops to kernels";
  let description = [{
    Each op becomes a `clk.kernel`, or a `clk.view` if it moves no data. A size
    constraint that the types do not decide becomes a `clk.require`. Tensor
    types stay as they are, and so do ops that Clove has no kernel for.

    ```mlir
    %y = clove.pad %x low [1] high [1] : (tensor<8xf32>) -> tensor<10xf32>
    ```

    becomes

    ```mlir
    %y = clk.kernel ["clove.pad"] window [10] : tensor<10xf32> {
    ^bb0(%i: index):
      %at = arith.subi %i, %c1 : index
      %inside = clk.in_bounds %at, %c8
      %0 = clk.load covering %x[%at] in [8] if %inside else %zero
          : tensor<8xf32>
      clk.yield %0 : f32
    }
    ```
  }];
  let dependentDialects = [
    "arith::ArithDialect", "CloveDialect", "clk::KernelDialect",
    "math::MathDialect", "tensor::TensorDialect"];
}

def LinalgToClove : Pass<"linalg-to-clove"> {
  let summary = "Import linalg on tensors as kernels";
  let description = [{
    Each used result of a linalg op, named or generic, becomes a `clk.kernel`.
    The loops in its indexing map are the window, and the other loops the taps
    of a `clk.reduce`. Operand sizes are held together by `clk.require`, and
    each `tensor.extract` is proven, required or checked to be in bounds.

    ```mlir
    %y = linalg.reduce { arith.addf } ins(%x : tensor<4x8xf32>)
        outs(%zeros : tensor<4xf32>) dimensions = [1]
    ```

    becomes

    ```mlir
    %y = clk.kernel ["linalg.reduce"] window [4] : tensor<4xf32> {
    ^bb0(%i: index):
      %sum = clk.reduce addf taps [8] : f32 {
      ^bb0(%t: index):
        %0 = clk.load covering %x[%i, %t] in [4, 8] : tensor<4x8xf32>
        clk.yield %0 : f32
      }
      clk.yield %sum : f32
    }
    ```
  }];
  let dependentDialects = [
    "affine::AffineDialect", "arith::ArithDialect", "clk::KernelDialect",
    "math::MathDialect", "tensor::TensorDialect"];
}

def CloveKernelsToRuntime : Pass<"clove-kernels-to-runtime", "ModuleOp"> {
  let summary = "Lower functions of kernels to plans for the runtime";
  let description = [{
    Each public function that takes or returns a tensor becomes a `clrt.plan`.
    A device kernel becomes OpenCL hooks, and a host kernel a function of `scf`
    loops; equal ones are stored once. Any other op on tensors in such a
    function is an error. Other functions stay as they are.

    ```mlir
    func.func @main(%x: tensor<8xf32>) -> tensor<8xf32> {
      %y = clk.kernel ["clove.neg"] window [8] : tensor<8xf32> {...}
      return %y : tensor<8xf32>
    }
    ```

    becomes

    ```mlir
    clrt.plan @main : (tensor<8xf32>) -> tensor<8xf32> {
    ^bb0(%x: !clrt.buffer):
      %y = clrt.allocate [8] bytes 4
      clrt.launch @kernel_0(%y, %x) [...]
      clrt.result 0 = %y [8]
    }
    clrt.hooks @hooks_0 = "..."
    clrt.kernel @kernel_0 = @hooks_0 ["clove.neg"] at "model.mlir:2:8"
    ```
  }];
  let dependentDialects = [
    "arith::ArithDialect", "clrt::RuntimeDialect", "func::FuncDialect",
    "LLVM::LLVMDialect", "scf::SCFDialect"];
}

def CloveRuntimeToLLVM : Pass<"clove-runtime-to-llvm", "ModuleOp"> {
  let summary = "Lower plans to calls into the runtime, in the LLVM dialect";
  let description = [{
    The module then exports one symbol, a `clove_model_def` as in the runtime's
    `abi.h`. Plans become functions that are compiled without optimization. In
    host kernels, `exp`, `log`, `tanh` and `erf` become polynomials, which
    vectorize. What is not part of the model stays as it is.
  }];
  let options = [
    Option<"modelSymbol", "model-symbol", "std::string", "\"clove_model\"",
           "The symbol of the exported clove_model_def">];
  let dependentDialects = [
    "arith::ArithDialect", "cf::ControlFlowDialect", "func::FuncDialect",
    "LLVM::LLVMDialect", "math::MathDialect"];
}

def TosaToClove : Pass<"tosa-to-clove"> {
  let summary = "Import TOSA as kernels";
  let description = [{
    Each TOSA op becomes `clk.kernel`s or a `clk.view`, which fuse like any
    others, and each `tosa.const` an `arith.constant`. Integer results are
    bit-exact with TOSA 1.0. An op or an element type that Clove lacks is an
    error.
  }];
  let dependentDialects = [
    "arith::ArithDialect", "clk::KernelDialect", "math::MathDialect",
    "tensor::TensorDialect"];
}

#endif // CLOVE_CONVERSION_PASSES_TD
