//===- Transfer.h - Copies between the host and the device ------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_DEVICE_TRANSFER_H
#define CLOVE_RUNTIME_DEVICE_TRANSFER_H

#include "Device/Queue.h"

namespace clove_rt {

/// Blocking copies. A discrete device is far faster with pinned memory than
/// with the caller's, so large copies go through two pinned chunks: the host
/// works on one while the device works on the other. One core cannot keep up
/// with the bus, so the largest are shared among threads.
class Transfer {
public:
  explicit Transfer(Queue &queue) : queue(queue) {}

  void upload(const char *from, View to);
  void download(View from, char *to);

private:
  bool isStaged(View view) const;
  /// Copies `from` to `view`, or if that is null, `view` to `to`.
  void stage(View view, const char *from, char *to);

  Queue &queue;
  Memory pinned;
  std::optional<Mapping> mapping;
};

} // namespace clove_rt

#endif // CLOVE_RUNTIME_DEVICE_TRANSFER_H
