//===- File.h - Owning a file descriptor ------------------------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_SUPPORT_FILE_H
#define CLOVE_RUNTIME_SUPPORT_FILE_H

#include <unistd.h>

namespace clove_rt {

struct File {
  /// Takes the result of `open`, even if that failed.
  explicit File(int descriptor) : descriptor(descriptor) {}
  File(const File &) = delete;
  File &operator=(const File &) = delete;
  ~File() {
    if (isOpen())
      close(descriptor);
  }

  bool isOpen() const { return descriptor >= 0; }

  const int descriptor;
};

} // namespace clove_rt

#endif // CLOVE_RUNTIME_SUPPORT_FILE_H
