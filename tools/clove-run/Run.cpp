//===- Run.cpp - One function, from source to results ---------------------===//

#include "Run.h"

#include "clove/Runner/Check.h"
#include "clove/Runner/Npy.h"
#include "clove/Runner/Program.h"
#include "llvm/Support/JSON.h"

using namespace mlir;
using namespace mlir::clove;
using llvm::Error;
using llvm::Expected;

namespace {

struct Report {
  std::string device;
  clove_statistics statistics{};
  double compileMs = 0, contextMs = 0, firstCallMs = 0, firstResultMs = 0;
  std::optional<double> microseconds;

  void print(raw_ostream &stream) const;
  void writeJSON(raw_ostream &stream) const;
};

} // namespace

void Report::print(raw_ostream &stream) const {
  stream << "device: " << device << '\n'
         << "launches: " << statistics.launches << '\n';
  if (statistics.host_ops)
    stream << "host ops: " << statistics.host_ops << '\n';
  stream << llvm::formatv("time: {0:f1} ms to compile, {1:f1} ms for the first "
                          "call",
                          compileMs, firstCallMs);
  if (microseconds)
    stream << llvm::formatv(", then {0:f1} us per call", *microseconds);
  stream << '\n';
}

void Report::writeJSON(raw_ostream &stream) const {
  llvm::json::OStream json(stream, /*IndentSize=*/2);
  auto time = [&](StringRef key, double value) {
    json.attributeBegin(key);
    json.rawValue(llvm::formatv("{0:f3}", value).str());
    json.attributeEnd();
  };
  json.object([&] {
    json.attribute("device", toUTF8(device));
    json.attribute("launches", statistics.launches);
    json.attribute("host_ops", statistics.host_ops);
    json.attribute("temporary_bytes", statistics.temporary_bytes);
    json.attribute("programs_built", statistics.programs_built);
    json.attribute("programs_loaded", statistics.programs_loaded);
    time("compile_ms", compileMs);
    time("context_ms", contextMs);
    time("first_call_ms", firstCallMs);
    time("first_result_ms", firstResultMs);
    if (microseconds)
      time("us", *microseconds);
  });
  stream << '\n';
}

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
      timed ? Invocation::Inputs::Copied : Invocation::Inputs::InPlace);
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
                            Device &device, OutputFiles &files) {
  if (!options.outputs.empty() &&
      options.outputs.size() != entry.getNumResults())
    return makeError("@{0} has {1} result(s), but {2} output(s) were given",
                     entry.getName(), entry.getNumResults(),
                     options.outputs.size());

  Report report;
  Expected<Program> program =
      compileFor(device, entry, options.pipeline, report);
  if (!program)
    return program.takeError();
  auto inputs = makeInputs(entry, program->getFunction(), options.inputs);
  if (!inputs)
    return inputs.takeError();
  auto results =
      execute(*program, *inputs, device.getContext(), options, report);
  if (!results)
    return results.takeError();

  if (Error error = deliver(*results, options, files))
    return error;
  report.print(llvm::outs());
  if (options.check) {
    Expected<size_t> ops = checkAgainstHost(
        entry, options.pipeline, device.getContext(), *inputs, *results);
    if (!ops)
      return ops.takeError();
    llvm::outs() << "check: device and host agree on " << *ops << " op(s)\n";
  }
  if (options.report.empty())
    return Error::success();
  return files.add(options.report,
                   [&](raw_ostream &stream) { report.writeJSON(stream); });
}
