//===- Array.h - A tensor in host memory ------------------------*- C++ -*-===//

#ifndef CLOVE_RUNNER_ARRAY_H
#define CLOVE_RUNNER_ARRAY_H

#include "clove/Support/Error.h"
#include "clove/runtime/abi.h"
#include "mlir/Support/LLVM.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"

#include <memory>
#include <optional>
#include <string>

namespace mlir::clove {

/// An element type and a shape, in which `CLOVE_DYNAMIC` stands for any size.
struct ArrayType {
  clove_element_type element = CLOVE_F32;
  SmallVector<int64_t> shape;

  static ArrayType from(const clove_tensor_type &type);

  bool isFloat() const { return element == CLOVE_F32 || element == CLOVE_F16; }
  /// Whether `other` is this type, or this type with its sizes filled in.
  bool accepts(const ArrayType &other) const;
  /// The size of a static type, unless it overflows.
  std::optional<int64_t> getBytes() const;
  /// As in `tensor<?x3xf32>`.
  std::string str() const;
};

/// Row-major elements. Copies share them.
class Array {
public:
  /// The alignment at which devices can use host memory in place.
  static constexpr size_t alignment = 64;

  /// Views `data`, which keeps whatever owns the elements alive.
  Array(ArrayType type, std::shared_ptr<char> data);

  /// A new array whose elements are not set yet.
  static llvm::Expected<Array> allocate(ArrayType type);

  const ArrayType &getType() const { return type; }
  int64_t size() const { return count; }
  MutableArrayRef<char> getData() const;

  double getReal(int64_t index) const;
  /// Only for integer and Boolean elements.
  int64_t getInteger(int64_t index) const;
  /// Stores the low bytes of `bits`.
  void setBits(int64_t index, uint64_t bits) const;

  std::string formatElement(int64_t index) const;
  /// The coordinates of an element, as in `[0, 2]`.
  std::string formatPosition(int64_t index) const;
  /// Prints nested lists or, past `limit` elements, only the first few.
  void print(raw_ostream &stream, int64_t limit) const;

private:
  template <typename T>
  T load(int64_t index) const;
  void printList(raw_ostream &stream, size_t axis, int64_t &next) const;

  ArrayType type;
  int64_t count;
  std::shared_ptr<char> data;
};

} // namespace mlir::clove

#endif // CLOVE_RUNNER_ARRAY_H
