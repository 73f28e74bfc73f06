//===- Transfer.h - Copies between the host and the device ------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_DEVICE_TRANSFER_H
#define CLOVE_RUNTIME_DEVICE_TRANSFER_H

#include "Device/Queue.h"

namespace clove_rt {

/// Blocking copies. A discrete device is far faster with pinned memory than
/// with the caller's, so large copies go through two pinned chunks: the host
/// works on one while the device works on the other.
class Transfer {
public:
  explicit Transfer(Queue &queue) : queue(queue) {}

  void upload(const char *from, View to);
  void download(View from, char *to);

private:
  bool isStaged(View view) const;
  /// The pinned memory for the part of a copy that begins at `start`.
  char *getChunk(int64_t start);
  Handle<cl_event> enqueueChunk(View view, int64_t start, bool isUpload);
  void wait(const Handle<cl_event> &event);

  Queue &queue;
  Memory pinned;
  std::optional<Mapping> mapping;
};

} // namespace clove_rt

#endif // CLOVE_RUNTIME_DEVICE_TRANSFER_H
