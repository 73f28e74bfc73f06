//===- Check.cpp - A device against the host ------------------------------===//
//
// Rounding differs between devices and later ops may magnify it. So the host
// runs first and keeps every value, and each op on the device reads the host's
// values. That leaves fused kernels out, hence a last look at the true results.
//
//===----------------------------------------------------------------------===//

#include "clove/Runner/Check.h"

#include "clove/Conversion/KernelToRuntime/EntryPoints.h"
#include "clove/Dialect/Runtime/IR/RuntimeOps.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Transforms/Passes.h"

#include <cmath>

using namespace mlir;
using namespace mlir::clove;
using llvm::Error;
using llvm::Expected;

//===----------------------------------------------------------------------===//
// Comparison
//===----------------------------------------------------------------------===//

/// Says how `device` differs from `host` by more than rounding, if it does.
static std::optional<std::string>
describeDifference(const Array &device, const Array &host, bool quantized) {
  if (device.getData() == host.getData())
    return std::nullopt;

  // A sum's error follows its terms, for which the mean magnitude stands in.
  double tolerance = host.getType().element == CLOVE_F16 ? 4e-3 : 1e-4;
  double typical = 0;
  for (int64_t index : llvm::seq(host.size()))
    if (double value = host.getReal(index); std::isfinite(value))
      typical += std::abs(value) / static_cast<double>(host.size());
  typical = std::min(typical, 1e3) + 1e-3;

  auto agrees = [&](int64_t index) {
    if (!host.getType().isFloat() && !quantized)
      return device.getInteger(index) == host.getInteger(index);
    double found = device.getReal(index), wanted = host.getReal(index);
    if (!std::isfinite(wanted))
      return found == wanted || (std::isnan(found) && std::isnan(wanted));
    return std::abs(found - wanted) <=
           (quantized ? 1 : tolerance * (std::abs(wanted) + typical));
  };
  auto indices = llvm::seq(host.size());
  auto first = llvm::find_if_not(indices, agrees);
  if (first == indices.end())
    return std::nullopt;
  return llvm::formatv(
      "{0} of {1} elements differ; at {2} the device has {3} and the host {4}",
      host.size() - llvm::count_if(indices, agrees), host.size(),
      host.formatPosition(*first), device.formatElement(*first),
      host.formatElement(*first));
}

/// Reports the first of `values` on which `device` and `host` differ.
static Error compare(ValueRange values, ArrayRef<Array> device,
                     ArrayRef<Array> host, StringRef note = "") {
  for (auto [value, found, wanted] : llvm::zip_equal(values, device, host)) {
    std::optional<std::string> difference = describeDifference(
        found, wanted, isa<quant::QuantizedType>(getElementTypeOrSelf(value)));
    if (!difference)
      continue;
    InFlightDiagnostic error = emitError(value.getLoc())
                               << "device and host differ";
    if (auto result = dyn_cast<OpResult>(value))
      error << " at result " << result.getResultNumber() << " of '"
            << result.getOwner()->getName() << "'";
    error << ": " << *difference;
    if (!note.empty())
      error.attachNote() << note;
    return llvm::make_error<ReportedError>();
  }
  return Error::success();
}

//===----------------------------------------------------------------------===//
// Variants of the function
//===----------------------------------------------------------------------===//

/// The tensors that depend on an argument's elements, in order. The others are
/// constants and shapes, which some ops need to see as such.
static SmallVector<Value> getComputedValues(func::FuncOp function) {
  DenseSet<Value> varying(llvm::from_range, function.getArguments());
  SmallVector<Value> values;
  for (Operation &op : function.front()) {
    WalkResult reads = op.walk([&](Operation *nested) {
      return llvm::any_of(nested->getOperands(),
                          [&](Value read) { return varying.contains(read); })
                 ? WalkResult::interrupt()
                 : WalkResult::advance();
    });
    if (!reads.wasInterrupted())
      continue;
    for (Value result : op.getResults()) {
      if (isa<TensorType>(result.getType()))
        varying.insert(result);
      if (clrt::getElementType(result.getType()))
        values.push_back(result);
    }
  }
  return values;
}

static void setResults(func::FuncOp function, ValueRange values) {
  function.front().getTerminator()->setOperands(values);
  function.removeResAttrsAttr();
  function.removeArgAttrsAttr();
  function.setFunctionType(FunctionType::get(
      function.getContext(), function.front().getArgumentTypes(),
      values.getTypes()));
}

static Expected<std::vector<Array>> evaluate(func::FuncOp function,
                                             const PipelineOptions &options,
                                             clove_context *context,
                                             ArrayRef<Array> inputs) {
  Expected<Program> program = Program::compile(function, options);
  if (!program)
    return program.takeError();
  Expected<Invocation> invocation = Invocation::create(
      context, program->getModel(), program->getFunction(), inputs);
  if (!invocation)
    return invocation.takeError();
  if (Error error = invocation->run())
    return error;
  return invocation->takeResults();
}

Expected<size_t> mlir::clove::checkAgainstHost(func::FuncOp entry,
                                               const PipelineOptions &options,
                                               clove_context *device,
                                               ArrayRef<Array> inputs,
                                               ArrayRef<Array> results) {
  clove_context_options hostOnly{};
  hostOnly.host_only = 1;
  clove_context *opened = nullptr;
  if (Error error = toError(clove_context_create(&hostOnly, &opened)))
    return error;
  OwnedContext host(opened, clove_context_release);
  PipelineOptions onHost = options;
  onHost.hostOps = {"all"};

  // Inlining shows the ops of callees. It must not simplify them away.
  OwningOpRef<ModuleOp> module = isolateEntry(entry);
  PassManager inliner(entry.getContext());
  inliner.addPass(createInlinerPass({}, [](OpPassManager &) {}));
  if (failed(inliner.run(*module)))
    return llvm::make_error<ReportedError>();
  func::FuncOp function = getEntryPoints(*module).front();
  SmallVector<Value> returned = function.front().getTerminator()->getOperands();
  SmallVector<Value> values = getComputedValues(function);

  if (!values.empty()) {
    setResults(function, values);
    auto wanted = evaluate(function, onHost, host.get(), inputs);
    if (!wanted)
      return wanted.takeError();

    for (Value value : values)
      value.replaceAllUsesWith(
          function.front().addArgument(value.getType(), value.getLoc()));
    setResults(function, values);
    auto found =
        evaluate(function, options, device,
                 llvm::to_vector(llvm::concat<const Array>(inputs, *wanted)));
    if (!found)
      return found.takeError();
    if (Error error = compare(values, *found, *wanted))
      return error;
  }

  auto wanted = evaluate(entry, onHost, host.get(), inputs);
  if (!wanted)
    return wanted.takeError();
  if (Error error = compare(returned, results, *wanted,
                            "each op agrees alone, so either a fused kernel is "
                            "wrong (try --no-fusion) or the program magnifies "
                            "rounding errors"))
    return error;

  DenseSet<Operation *> ops;
  for (Value value : values)
    ops.insert(value.getDefiningOp());
  return ops.size();
}
