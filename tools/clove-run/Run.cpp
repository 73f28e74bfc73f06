//===- Run.cpp - One function, from source to results ---------------------===//

#include "Run.h"

#include "Report.h"
#include "clove/Runner/Check.h"
#include "clove/Runner/Inputs.h"
#include "clove/Runner/Npy.h"
#include "clove/Runner/Program.h"
#include "llvm/Support/WithColor.h"

using namespace mlir;
using namespace mlir::clove;
using llvm::Error;
using llvm::Expected;

/// Compiles while the device opens, and again if there turns out to be none.
static Expected<Program> compileFor(Device &device, func::FuncOp entry,
                                    PipelineOptions options, Report &report) {
  bool host = device.isHost();
  if (host)
    options.hostOps = {"all"};
  Stopwatch stopwatch;
  Expected<Program> program = Program::compile(entry, options);
  report.compileMs = stopwatch.getMilliseconds();
  if (!program)
    return program;
  if (Error error = device.wait())
    return error;
  if (device.isHost() != host)
    return compileFor(device, entry, options, report);
  report.device = clove_context_device_name(device.getContext());
  report.contextMs = device.getOpenMilliseconds();
  return program;
}

static Expected<std::vector<Array>>
execute(const Program &program, ArrayRef<Array> inputs, clove_context *context,
        const RunOptions &options, Report &report) {
  // A mapped file is slower than the memory that an application would use.
  bool timed = options.benchmark || options.profile || options.tune ||
               !options.trace.empty();
  Stopwatch start;
  Expected<Invocation> invocation = Invocation::create(
      context, program.getModel(), program.getFunction(), inputs,
      timed ? Invocation::Placement::Copied : Invocation::Placement::InPlace);
  if (!invocation)
    return invocation.takeError();
  Stopwatch firstCall;
  if (Error error = invocation->run())
    return error;
  report.firstCallMs = firstCall.getMilliseconds();
  report.firstResultMs = start.getMilliseconds();

  if (options.tune)
    if (Error error = invocation->tune(llvm::errs()))
      return error;
  if (options.benchmark) {
    if (Error error = invocation->benchmark().moveInto(report.microseconds))
      return error;
  } else if (timed) {
    // Enough for a median that leaves the first call's set-up out.
    if (Error error = invocation->run(4))
      return error;
  }
  if (Error error =
          toError(clove_context_statistics(context, &report.statistics)))
    return error;

  Stopwatch download;
  Expected<std::vector<Array>> results = invocation->takeResults();
  report.firstResultMs += download.getMilliseconds();
  return results;
}

static Error deliver(ArrayRef<Array> results, const RunOptions &options,
                     OutputFiles &files) {
  for (size_t index : llvm::seq(results.size())) {
    const Array &result = results[index];
    if (options.outputs.empty()) {
      llvm::outs() << "result " << index << ": " << result.getType().str()
                   << " = ";
      result.print(llvm::outs(), options.printLimit);
      llvm::outs() << '\n';
    } else if (Error error =
                   files.add(options.outputs[index], [&](raw_ostream &stream) {
                     writeNpy(stream, result);
                   })) {
      return error;
    }
  }
  return Error::success();
}

Error mlir::clove::runEntry(func::FuncOp entry, const RunOptions &options,
                            Device &device, OutputFiles &files,
                            function_ref<void()> dropSource) {
  if (!options.outputs.empty() &&
      options.outputs.size() != entry.getNumResults())
    return makeError("@{0} has {1} result(s), but {2} output(s) were given; "
                     "give --output once for each",
                     entry.getName(), entry.getNumResults(),
                     options.outputs.size());

  Report report;
  Expected<Program> program =
      compileFor(device, entry, options.pipeline, report);
  if (!program)
    return program.takeError();
  auto inputs = makeInputs(entry, program->getFunction(),
                           {{options.inputs.begin(), options.inputs.end()},
                            options.dynamicSize,
                            options.seed});
  if (!inputs)
    return inputs.takeError();
  if (options.inputs.empty() && !inputs->random.empty())
    llvm::WithColor::note(llvm::errs(), toolName)
        << "no --input was given, so " << inputs->random.size() << " of "
        << inputs->arrays.size() << " argument(s) are random\n";
  if (dropSource && !options.check)
    dropSource();
  auto results =
      execute(*program, inputs->arrays, device.getContext(), options, report);
  if (!results)
    return results.takeError();

  if (Error error = deliver(*results, options, files))
    return error;
  report.print(llvm::outs());
  if (options.check) {
    Expected<size_t> ops = checkAgainstHost(
        entry, options.pipeline, device.getContext(), inputs->arrays, *results);
    if (!ops)
      return ops.takeError();
    llvm::outs() << "check: device and host agree on " << *ops << " op(s)\n";
  }
  if (options.report.empty())
    return Error::success();
  return files.add(options.report,
                   [&](raw_ostream &stream) { report.writeJSON(stream); });
}
