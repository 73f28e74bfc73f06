//===- Passes.td - Passes that belong to no one dialect ----*- tablegen -*-===//

#ifndef CLOVE_TRANSFORMS_PASSES_TD
#define CLOVE_TRANSFORMS_PASSES_TD

include "mlir/Pass/PassBase.td"

def LimitInliningPass : Pass<"clove-limit-inlining"> {
  let summary = "Refuse a function that inlining would make too large";
  let description = [{
    The pipeline inlines every call, so forty functions that each call the next
    one twice would never finish compiling. This pass counts the ops first.
  }];
  let options = [
    Option<"maxOps", "max-ops", "int64_t", "1000000",
           "The most ops in a function, with its calls inlined">];
}

def PlaceKernelsPass : Pass<"clove-place-kernels"> {
  let summary = "Decide which kernels run on the host";
  let description = [{
    Marks as `host` the kernels of the ops in `host-ops`. A name without a
    dialect stands for that op of any dialect: `pad` is `clove.pad`,
    `tensor.pad` and `tosa.pad`. A name that the program lacks gets a warning.

    Any other kernel that no device can run, such as one that computes in `f64`,
    is marked too, with a remark that says what each call then copies.
  }];
  let options = [
    ListOption<"hostOps", "host-ops", "std::string",
               "The ops that run on the host, or 'all'">,
    Option<"hostFallback", "host-fallback", "bool", "true",
           "Run on the host what no device can run, rather than refuse it">];
  // Their ops are known names in `host-ops`, whatever the program holds.
  let dependentDialects = ["CloveDialect", "tensor::TensorDialect"];
}

#endif // CLOVE_TRANSFORMS_PASSES_TD
