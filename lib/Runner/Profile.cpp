//===- Profile.cpp - Where a run's time went ------------------------------===//

#include "clove/Runner/Profile.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

#include <tuple>

using namespace mlir;
using namespace mlir::clove;

std::string mlir::clove::toUTF8(StringRef text) {
  return llvm::json::isUTF8(text) ? text.str() : llvm::json::fixUTF8(text);
}

void Profile::add(const clove_profile_record &record) {
  events.push_back({record.kind, record.name, record.location, record.start_ns,
                    record.duration_ns, record.bytes});
}

void Profile::printTable(raw_ostream &stream) const {
  using Key = std::tuple<StringRef, StringRef, StringRef, int64_t>;
  llvm::MapVector<Key, std::vector<int64_t>> rows;
  for (bool steps : {true, false})
    for (const Event &event : events)
      if (event.isStep() == steps)
        rows[{event.kind, event.name, event.location, event.bytes}].push_back(
            event.durationNs);

  const char *format = "{0,-9}{1,6}{2,12:f1}{3,9}  {4}{5}{6}\n";
  stream << llvm::formatv("{0,-9}{1,6}{2,12}{3,9}  {4}\n", "kind", "count",
                          "median us", "GB/s", "ops");
  for (auto &[key, durations] : rows) {
    auto [kind, name, location, bytes] = key;
    llvm::sort(durations);
    auto median = static_cast<double>(durations[durations.size() / 2]);
    std::string rate = "-";
    if (kind != "build" && median > 0)
      rate = llvm::formatv("{0:f1}", static_cast<double>(bytes) / median);
    stream << llvm::formatv(format, kind, durations.size(), median / 1e3, rate,
                            name == kind ? "" : name,
                            location.empty() ? "" : " at ", location);
  }
}

void Profile::writeTrace(raw_ostream &stream) const {
  using llvm::json::Object;
  enum Track : uint8_t { Host = 1, Device };
  llvm::json::OStream json(stream);
  auto nameTrack = [&](int track, StringRef name) {
    json.value(Object{{"ph", "M"},
                      {"name", "thread_name"},
                      {"pid", 1},
                      {"tid", track},
                      {"args", Object{{"name", name}}}});
  };
  json.object([&] {
    json.attributeArray("traceEvents", [&] {
      nameTrack(Host, "host");
      nameTrack(Device, "device");
      for (const Event &event : events) {
        int track =
            event.kind == "kernel" || event.kind == "copy" ? Device : Host;
        json.value(Object{
            {"ph", "X"},
            {"cat", event.kind},
            {"name", toUTF8(event.name.empty() ? event.kind : event.name)},
            {"pid", 1},
            {"tid", track},
            {"ts", static_cast<double>(event.startNs) / 1e3},
            {"dur", static_cast<double>(event.durationNs) / 1e3},
            {"args", Object{{"location", toUTF8(event.location)},
                            {"bytes", event.bytes}}}});
      }
    });
  });
  stream << '\n';
}
