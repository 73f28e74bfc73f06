//===- Report.cpp - The counts and times of one run -----------------------===//

#include "Report.h"

#include "clove/Runner/Profile.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace mlir;
using namespace mlir::clove;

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
