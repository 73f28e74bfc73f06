//===- NpyFuzzer.cpp - Fuzzes the .npy reader -----------------------------===//

#include "clove/Runner/Npy.h"
#include "llvm/Support/MemoryBuffer.h"

#include <cstdlib>

using namespace mlir;
using namespace mlir::clove;

static std::optional<Array> parse(StringRef bytes, const ArrayType &wanted) {
  auto file = llvm::WritableMemoryBuffer::getNewUninitMemBuffer(
      bytes.size(), "", llvm::Align(Array::alignment));
  llvm::copy(bytes, file->getBufferStart());
  return llvm::expectedToStdOptional(parseNpy(std::move(file), wanted));
}

/// Whatever is accepted must come back the same from a file that we write.
static void roundTrip(const Array &array) {
  std::string bytes;
  llvm::raw_string_ostream stream(bytes);
  writeNpy(stream, array);
  std::optional<Array> again = parse(bytes, array.getType());
  if (!again || again->getData() != array.getData())
    std::abort();
  array.print(llvm::nulls(), /*limit=*/16);
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  StringRef bytes(reinterpret_cast<const char *>(data), size);
  for (clove_element_type element :
       {CLOVE_F32, CLOVE_F16, CLOVE_I64, CLOVE_BOOL})
    for (size_t rank = 0; rank < 4; ++rank)
      if (std::optional<Array> array = parse(
              bytes, {element, SmallVector<int64_t>(rank, CLOVE_DYNAMIC)}))
        roundTrip(*array);
  return 0;
}
