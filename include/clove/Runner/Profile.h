//===- Profile.h - Where a run's time went ----------------------*- C++ -*-===//

#ifndef CLOVE_RUNNER_PROFILE_H
#define CLOVE_RUNNER_PROFILE_H

#include "clove/runtime/runtime.h"
#include "mlir/Support/LLVM.h"

#include <string>
#include <vector>

namespace mlir::clove {

class Profile {
public:
  void add(const clove_profile_record &record);

  /// Prints a row for each kernel, then for builds, uploads and downloads.
  void printTable(raw_ostream &stream) const;

  /// Writes every event in the Trace Event format, which Perfetto opens.
  void writeTrace(raw_ostream &stream) const;

private:
  struct Event {
    std::string kind, name, location;
    int64_t startNs, durationNs, bytes;

    /// Whether it happens in every call, rather than around them.
    bool isStep() const {
      return kind == "kernel" || kind == "host" || kind == "copy";
    }
  };

  std::vector<Event> events;
};

/// A JSON string must be UTF-8, which names and paths need not be.
std::string toUTF8(StringRef text);

} // namespace mlir::clove

#endif // CLOVE_RUNNER_PROFILE_H
