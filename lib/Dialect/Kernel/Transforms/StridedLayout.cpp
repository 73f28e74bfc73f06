//===- StridedLayout.cpp - An order for a constant's elements -------------===//

#include "StridedLayout.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "llvm/Support/MathExtras.h"

#include <cstring>

using namespace mlir;
using namespace mlir::clove::clk;

int64_t StridedLayout::countElements() const {
  int64_t count = 1;
  for (int64_t extent : shape)
    if (llvm::MulOverflow(count, extent, count))
      return INT64_MAX;
  return count;
}

bool StridedLayout::isContiguous() const {
  return strides == computeStrides(shape);
}

bool StridedLayout::isWithin(int64_t elements) const {
  int64_t lowest = start, highest = start;
  for (auto [extent, stride] : llvm::zip_equal(shape, strides)) {
    int64_t &end = stride < 0 ? lowest : highest, span = 0;
    if (extent < 1 || llvm::MulOverflow(extent - 1, stride, span) ||
        llvm::AddOverflow(end, span, end))
      return false;
  }
  return 0 <= lowest && highest < elements;
}

/// Copies `columns` elements, `step` bytes apart in the source, for each point
/// of the other dimensions.
template <size_t Width>
static void gatherColumns(const char *source, char *target, int64_t columns,
                          ArrayRef<int64_t> shape, ArrayRef<int64_t> strides,
                          ArrayRef<int64_t> targetStrides) {
  constexpr int64_t width = Width;
  if (shape.size() == 1) {
    int64_t step = strides.front() * width;
    for (int64_t i = 0; i < columns; ++i)
      std::memcpy(target + i * width, source + i * step, Width);
    return;
  }
  int64_t extent = shape.front(), step = strides.front() * width;
  int64_t targetStep = targetStrides.front() * width;
  shape = shape.drop_front();
  strides = strides.drop_front();
  targetStrides = targetStrides.drop_front();
  for (int64_t i = 0; i < extent; ++i)
    gatherColumns<Width>(source + i * step, target + i * targetStep, columns,
                         shape, strides, targetStrides);
}

void StridedLayout::gather(const char *source, char *target,
                           unsigned width) const {
  source += start * width;
  if (isContiguous()) {
    std::memcpy(target, source, countElements() * width);
    return;
  }
  auto copy = width == 1   ? gatherColumns<1>
              : width == 2 ? gatherColumns<2>
              : width == 4 ? gatherColumns<4>
                           : gatherColumns<8>;
  // The source's cache lines for this many columns stay in the cache.
  constexpr int64_t block = 64;
  SmallVector<int64_t> targetStrides = computeStrides(shape);
  for (int64_t first = 0; first < shape.back(); first += block)
    copy(source + first * strides.back() * width, target + first * width,
         std::min(block, shape.back() - first), shape, strides, targetStrides);
}
