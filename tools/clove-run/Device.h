//===- Device.h - The device that the command line asks for -----*- C++ -*-===//

#ifndef CLOVE_TOOLS_CLOVE_RUN_DEVICE_H
#define CLOVE_TOOLS_CLOVE_RUN_DEVICE_H

#include "Options.h"
#include "clove/Runner/Invocation.h"
#include "clove/Runner/Profile.h"

#include <future>

namespace mlir::clove {

llvm::Error listDevices(raw_ostream &stream);

/// Gives each of PoCL's threads a CPU of its own. Linux otherwise often wakes
/// two on the same one, which halves a short kernel's speed. Call it before any
/// thread starts.
void pinDriverThreads();

/// A driver takes up to half a second to open, so it does that on a thread
/// while the compiler works.
class Device {
public:
  explicit Device(const RunOptions &options);

  /// Waits for the context. Falls back to the host, with a note, where there is
  /// no device and the command line does not need one.
  llvm::Error wait();

  /// Whether code must be compiled for the host. It can become true in `wait`.
  bool isHost() const { return host; }
  clove_context *getContext() const { return context.get(); }
  double getOpenMilliseconds() const { return openMilliseconds; }
  const Profile &getProfile() const { return profile; }

private:
  /// The runtime's messages belong to the thread that failed.
  struct Outcome {
    clove_status status;
    std::string message;
  };
  Outcome open(bool hostOnly);

  const RunOptions &options;
  bool host;
  double openMilliseconds = 0;
  Profile profile;
  OwnedContext context{nullptr, clove_context_release};
  /// Last, so that its thread ends before the other members do.
  std::future<Outcome> opening;
};

} // namespace mlir::clove

#endif // CLOVE_TOOLS_CLOVE_RUN_DEVICE_H
