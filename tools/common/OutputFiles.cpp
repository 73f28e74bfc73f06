//===- OutputFiles.cpp - Files that appear all or not at all --------------===//

#include "OutputFiles.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

using namespace mlir;
using namespace mlir::clove;
using llvm::Error;
using llvm::errorCodeToError;
namespace fs = llvm::sys::fs;

OutputFiles::~OutputFiles() {
  for (auto &[target, file] : staged)
    llvm::consumeError(file.discard());
}

static Error writeTo(int descriptor, bool close,
                     function_ref<void(raw_ostream &)> write) {
  llvm::raw_fd_ostream stream(descriptor, close);
  write(stream);
  stream.flush();
  std::error_code code = stream.error();
  stream.clear_error();
  return errorCodeToError(code);
}

/// The file that `path` stands for, so that links are written through.
static std::error_code resolve(StringRef path, SmallVectorImpl<char> &target) {
  if (fs::exists(path))
    return fs::real_path(path, target);
  StringRef folder = llvm::sys::path::parent_path(path);
  std::error_code code = fs::real_path(folder.empty() ? "." : folder, target);
  llvm::sys::path::append(target, llvm::sys::path::filename(path));
  return code;
}

Error OutputFiles::stage(StringRef path,
                         function_ref<void(raw_ostream &)> write) {
  if (path == "-")
    return llvm::createStringError("this output needs a file's name");
  fs::file_status status;
  bool exists = !fs::status(path, status);
  if (exists && !fs::is_regular_file(status)) {
    int descriptor = -1;
    if (std::error_code code =
            fs::openFileForWrite(path, descriptor, fs::CD_OpenExisting))
      return errorCodeToError(code);
    return writeTo(descriptor, /*close=*/true, write);
  }

  if (exists && fs::equivalent(path, source))
    return llvm::createStringError("this output is the input");
  SmallString<128> target;
  if (std::error_code code = resolve(path, target))
    return errorCodeToError(code);
  if (!targets.insert(target).second)
    return llvm::createStringError("two outputs name this file");
  if (exists && !fs::can_write(target))
    return errorCodeToError(make_error_code(std::errc::permission_denied));
  llvm::Expected<fs::TempFile> file = fs::TempFile::create(
      llvm::sys::path::parent_path(target) + "/.clove-%%%%%%%%");
  if (!file)
    return file.takeError();
  int descriptor = file->FD;
  staged.emplace_back(target, std::move(*file));
  if (exists)
    if (std::error_code code =
            fs::setPermissions(descriptor, status.permissions()))
      return errorCodeToError(code);
  return writeTo(descriptor, /*close=*/false, write);
}

Error OutputFiles::add(StringRef path,
                       function_ref<void(raw_ostream &)> write) {
  if (Error error = stage(path, write))
    return llvm::createFileError(path, std::move(error));
  return Error::success();
}

Error OutputFiles::commit() {
  while (!staged.empty()) {
    auto [target, file] = std::move(staged.back());
    staged.pop_back();
    if (Error error = file.keep(target))
      return llvm::createFileError(target, std::move(error));
  }
  return Error::success();
}
