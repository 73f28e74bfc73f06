//===- Array.cpp - A tensor in host memory --------------------------------===//

#include "clove/Runner/Array.h"

#include "clove/runtime/runtime.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/MemoryBuffer.h"

#include <cmath>
#include <cstring>

using namespace mlir;
using namespace mlir::clove;

static_assert(llvm::endianness::native == llvm::endianness::little,
              "arrays are stored and saved with the low byte first");

ArrayType ArrayType::from(const clove_tensor_type &type) {
  return {static_cast<clove_element_type>(type.element_type),
          SmallVector<int64_t>(ArrayRef(type.shape, type.rank))};
}

bool ArrayType::accepts(const ArrayType &other) const {
  return element == other.element &&
         llvm::equal(shape, other.shape, [](int64_t wanted, int64_t found) {
           return wanted == CLOVE_DYNAMIC || wanted == found;
         });
}

std::optional<int64_t> ArrayType::getBytes() const {
  if (llvm::is_contained(shape, 0))
    return 0;
  auto bytes = static_cast<int64_t>(clove_element_size(element));
  for (int64_t size : shape)
    if (llvm::MulOverflow(bytes, size, bytes))
      return std::nullopt;
  return bytes;
}

std::string ArrayType::str() const {
  std::string text = "tensor<";
  for (int64_t size : shape)
    text += (size == CLOVE_DYNAMIC ? "?" : std::to_string(size)) + "x";
  return text + clove_element_name(element) + ">";
}

Array::Array(ArrayType type, std::shared_ptr<char> data)
    : type(std::move(type)), count(this->type.getBytes().value_or(0) /
                                   clove_element_size(this->type.element)),
      data(std::move(data)) {}

llvm::Expected<Array> Array::allocate(ArrayType type) {
  std::optional<int64_t> bytes = type.getBytes();
  if (!bytes)
    return makeError("the size of {0} overflows 64 bits", type.str());
  std::shared_ptr<llvm::WritableMemoryBuffer> memory =
      llvm::WritableMemoryBuffer::getNewUninitMemBuffer(*bytes, "",
                                                        llvm::Align(alignment));
  if (!memory)
    return makeError("out of memory: {0} needs {1} bytes", type.str(), *bytes);
  return Array(std::move(type), {memory, memory->getBufferStart()});
}

MutableArrayRef<char> Array::getData() const {
  return {data.get(), count * clove_element_size(type.element)};
}

template <typename T>
T Array::load(int64_t index) const {
  T value;
  std::memcpy(&value, data.get() + index * sizeof(T), sizeof(T));
  return value;
}

int64_t Array::getInteger(int64_t index) const {
  switch (type.element) {
  case CLOVE_I8:
    return load<int8_t>(index);
  case CLOVE_I16:
    return load<int16_t>(index);
  case CLOVE_I32:
    return load<int32_t>(index);
  case CLOVE_I64:
    return load<int64_t>(index);
  case CLOVE_U8:
  case CLOVE_BOOL:
    return load<uint8_t>(index);
  case CLOVE_F32:
  case CLOVE_F16:
    break;
  }
  llvm_unreachable("the elements are not integers");
}

double Array::getReal(int64_t index) const {
  if (type.element == CLOVE_F32)
    return load<float>(index);
  if (type.element == CLOVE_F16)
    return APFloat(APFloat::IEEEhalf(), APInt(16, load<uint16_t>(index)))
        .convertToDouble();
  return static_cast<double>(getInteger(index));
}

void Array::setBits(int64_t index, uint64_t bits) const {
  size_t width = clove_element_size(type.element);
  std::memcpy(data.get() + index * width, &bits, width);
}

std::string Array::formatElement(int64_t index) const {
  if (!type.isFloat())
    return std::to_string(getInteger(index));
  double value = getReal(index);
  // A NaN's sign differs between devices and means nothing.
  if (std::isnan(value))
    return "nan";
  std::string text;
  llvm::raw_string_ostream(text) << llvm::format("%.6g", value);
  return text;
}

std::string Array::formatPosition(int64_t index) const {
  SmallVector<int64_t> position(type.shape.size());
  for (auto [coordinate, size] :
       llvm::reverse(llvm::zip_equal(position, type.shape))) {
    coordinate = index % size;
    index /= size;
  }
  return llvm::formatv("[{0}]", llvm::iterator_range(position));
}

void Array::printList(raw_ostream &stream, size_t axis, int64_t &next) const {
  if (axis == type.shape.size()) {
    stream << formatElement(next++);
    return;
  }
  stream << '[';
  llvm::interleaveComma(llvm::seq(type.shape[axis]), stream,
                        [&](int64_t) { printList(stream, axis + 1, next); });
  stream << ']';
}

void Array::print(raw_ostream &stream, int64_t limit) const {
  constexpr int64_t preview = 8;
  if (count == 0) {
    stream << "[]";
  } else if (count <= limit) {
    int64_t next = 0;
    printList(stream, 0, next);
  } else {
    for (int64_t index : llvm::seq(std::min(limit, preview)))
      stream << formatElement(index) << ", ";
    stream << "... (" << count << " elements)";
  }
}
