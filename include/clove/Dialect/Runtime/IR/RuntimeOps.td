//===- RuntimeOps.td - The runtime dialect -----------------*- tablegen -*-===//

#ifndef CLOVE_DIALECT_RUNTIME_IR_RUNTIMEOPS_TD
#define CLOVE_DIALECT_RUNTIME_IR_RUNTIMEOPS_TD

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Runtime_Dialect : Dialect {
  let name = "clrt";
  let cppNamespace = "::mlir::clove::clrt";
  let summary = "Plans: the buffers to make and the kernels to launch";
  let description = [{
    Mirrors the runtime's `abi.h`: each definition there is a symbol here, and
    each call an op. A plan touches no data. It runs once for each set of
    argument shapes, and the runtime replays what it recorded.
  }];
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
}

def Runtime_Buffer : TypeDef<Runtime_Dialect, "Buffer"> {
  let mnemonic = "buffer";
  let summary = "buffer";
  let description = "Names the storage of a tensor within one plan.";
}

def Runtime_Message : AttrDef<Runtime_Dialect, "Message"> {
  let mnemonic = "message";
  let summary = "An error to report";
  let description = "Each `{}` in `text` stands for a number.";
  let parameters = (ins StringRefParameter<>:$text,
                        StringRefParameter<>:$location);
  let assemblyFormat = "`<` $text `at` $location `>`";
}

class Runtime_Op<string mnemonic, list<Trait> traits = []>
    : Op<Runtime_Dialect, mnemonic, traits>;

//===----------------------------------------------------------------------===//
// Definitions
//===----------------------------------------------------------------------===//

class Runtime_Definition<string mnemonic, list<Trait> traits = []>
    : Runtime_Op<mnemonic, traits # [Symbol, HasParent<"ModuleOp">]>;

def Runtime_PlanOp : Runtime_Definition<"plan", [
    IsolatedFromAbove, NoTerminator, SingleBlock]> {
  let summary = "An entry point of the model";
  let description = [{
    The body gets one buffer for each argument of `signature`, and names each
    result once with `clrt.result`.

    ```mlir
    clrt.plan @identity : (tensor<4xf32>) -> tensor<4xf32> {
    ^bb0(%x: !clrt.buffer):
      clrt.result 0 = %x [4]
    }
    ```
  }];
  let arguments = (ins SymbolNameAttr:$sym_name,
                       TypeAttrOf<FunctionType>:$signature);
  let regions = (region SizedRegion<1>:$region);
  let assemblyFormat = "$sym_name `:` $signature attr-dict-with-keyword $region";
  let hasVerifier = 1;
  let hasRegionVerifier = 1;
}

def Runtime_DataOp : Runtime_Definition<"data"> {
  let summary = "The elements of a constant tensor";
  let description = [{
    ```mlir
    clrt.data @weights = dense<[1.0, 2.0]> : tensor<2xf32>
    ```
  }];
  let arguments = (ins SymbolNameAttr:$sym_name, ElementsAttr:$value);
  let assemblyFormat = "$sym_name `=` $value attr-dict";
  let hasVerifier = 1;
}

def Runtime_HooksOp : Runtime_Definition<"hooks"> {
  let summary = "The OpenCL C of one or more device kernels";
  let arguments = (ins SymbolNameAttr:$sym_name, StrAttr:$source);
  let assemblyFormat = "$sym_name `=` $source attr-dict";
}

def Runtime_KernelOp : Runtime_Definition<"kernel", [
    DeclareOpInterfaceMethods<SymbolUserOpInterface>]> {
  let summary = "One launch site";
  let description = [{
    `code` names the `clrt.hooks` of a device kernel, or the function of a host
    kernel. That function takes the fault record and a launch's buffers as
    pointers, then the launch's numbers as indices. Fault `i` is reported as
    `checks[i]`.

    ```mlir
    clrt.kernel @kernel_0 = @hooks_0 ["clove.neg"] at "model.mlir:2:8"
    ```
  }];
  let arguments = (ins SymbolNameAttr:$sym_name, FlatSymbolRefAttr:$code,
      StrArrayAttr:$sources, StrAttr:$origin,
      DefaultValuedAttr<TypedArrayAttrBase<Runtime_Message, "messages">,
                        "{}">:$checks);
  let assemblyFormat = [{
    $sym_name `=` $code $sources `at` $origin (`checks` $checks^)? attr-dict
  }];
}

//===----------------------------------------------------------------------===//
// Steps of a plan
//===----------------------------------------------------------------------===//

class Runtime_Step<string mnemonic, list<Trait> traits = []>
    : Runtime_Op<mnemonic, traits # [HasParent<"PlanOp">]>;

def Runtime_SizeOp : Runtime_Step<"size", [Pure]> {
  let summary = "The size of an argument's dimension";
  let description = [{
    ```mlir
    %n = clrt.size argument 0 axis 2
    ```
  }];
  let arguments = (ins I64Attr:$argument, I64Attr:$axis);
  let results = (outs Index:$result);
  let assemblyFormat = "`argument` $argument `axis` $axis attr-dict";
  let hasVerifier = 1;
}

def Runtime_RequireOp : Runtime_Step<"require"> {
  let summary = "Fails the plan unless a condition holds";
  let description = [{
    The ops after a failure still run, and the runtime ignores their steps.

    ```mlir
    clrt.require %even, <"height {} is odd" at "model.mlir:2:8">(%height)
    ```
  }];
  let arguments = (ins I1:$condition, Runtime_Message:$message,
                       Variadic<Index>:$values);
  let assemblyFormat = "$condition `,` $message `(` $values `)` attr-dict";
  let hasVerifier = 1;
}

def Runtime_ConstantOp : Runtime_Step<"constant", [Pure,
    DeclareOpInterfaceMethods<SymbolUserOpInterface>]> {
  let summary = "The buffer that holds a `clrt.data`";
  let arguments = (ins FlatSymbolRefAttr:$data);
  let results = (outs Runtime_Buffer:$result);
  let assemblyFormat = "$data attr-dict";
}

def Runtime_AllocateOp : Runtime_Step<"allocate"> {
  let summary = "A new buffer, which exactly one later step writes in full";
  let description = [{
    ```mlir
    %y = clrt.allocate [%n, 8] bytes 4
    ```
  }];
  let arguments = (ins Variadic<Index>:$dynamic_shape,
                       DenseI64ArrayAttr:$static_shape,
                       ConfinedAttr<I64Attr, [IntPositive]>:$element_bytes);
  let results = (outs Runtime_Buffer:$result);
  let assemblyFormat = [{
    custom<DynamicIndexList>($dynamic_shape, $static_shape)
    `bytes` $element_bytes attr-dict
  }];
  let hasVerifier = 1;
}

def Runtime_LaunchOp : Runtime_Step<"launch", [AttrSizedOperandSegments,
    DeclareOpInterfaceMethods<SymbolUserOpInterface>]> {
  let summary = "Runs a `clrt.kernel`";
  let description = [{
    `buffers` holds the result, then the tensors read. For a device kernel, the
    numbers are the facts from which the runtime chooses a schedule.

    ```mlir
    clrt.launch @kernel_0(%y, %x) [%n, 8]
    ```
  }];
  let arguments = (ins FlatSymbolRefAttr:$kernel,
                       Variadic<Runtime_Buffer>:$buffers,
                       Variadic<Index>:$dynamic_numbers,
                       DenseI64ArrayAttr:$static_numbers);
  let assemblyFormat = [{
    $kernel `(` $buffers `)`
    custom<DynamicIndexList>($dynamic_numbers, $static_numbers) attr-dict
  }];
  let hasVerifier = 1;
}

def Runtime_MatchKeysOp : Runtime_Step<"match_keys"> {
  let summary = "Finds each lookup among keys, as `clk.match_keys` does";
  let description = [{
    ```mlir
    clrt.match_keys %lookups in %keys bytes 4 into %rows, %hits at "model.mlir:2:8"
    ```
  }];
  let arguments = (ins Runtime_Buffer:$lookups, Runtime_Buffer:$keys,
      Runtime_Buffer:$rows, Runtime_Buffer:$hits,
      I64Attr:$key_bytes, StrAttr:$origin,
      UnitAttr:$host);
  let assemblyFormat = [{
    (`host` $host^)? $lookups `in` $keys `bytes` $key_bytes
    `into` $rows `,` $hits `at` $origin attr-dict
  }];
  let hasVerifier = 1;
}

def Runtime_ResultOp : Runtime_Step<"result"> {
  let summary = "Names a buffer as a result, and gives its shape";
  let arguments = (ins I64Attr:$index, Runtime_Buffer:$buffer,
                       Variadic<Index>:$dynamic_shape,
                       DenseI64ArrayAttr:$static_shape);
  let assemblyFormat = [{
    $index `=` $buffer custom<DynamicIndexList>($dynamic_shape, $static_shape)
    attr-dict
  }];
  let hasVerifier = 1;
}

#endif // CLOVE_DIALECT_RUNTIME_IR_RUNTIMEOPS_TD
