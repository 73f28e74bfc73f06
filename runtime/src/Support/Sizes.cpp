//===- Sizes.cpp - Element types and size arithmetic ----------------------===//

#include "Support/Sizes.h"

#include "Support/Error.h"

#include <algorithm>

using namespace clove_rt;

namespace {
struct ElementInfo {
  const char *name;
  int64_t bytes;
};
} // namespace

static ElementInfo getElementInfo(int64_t type) {
  switch (type) {
  case CLOVE_F32:
    return {"f32", 4};
  case CLOVE_F16:
    return {"f16", 2};
  case CLOVE_I8:
    return {"i8", 1};
  case CLOVE_I16:
    return {"i16", 2};
  case CLOVE_I32:
    return {"i32", 4};
  case CLOVE_I64:
    return {"i64", 8};
  case CLOVE_U8:
    return {"ui8", 1};
  case CLOVE_BOOL:
    return {"i1", 1};
  default:
    return {"?", 0};
  }
}

int64_t clove_rt::getElementBytes(int64_t type) {
  return getElementInfo(type).bytes;
}

const char *clove_rt::getElementName(int64_t type) {
  return getElementInfo(type).name;
}

int64_t clove_rt::getTensorBytes(int64_t elementBytes, int64_t rank,
                                 const int64_t *shape) {
  if (rank < 0 || rank > CLOVE_MAX_RANK)
    fail(CLOVE_UNSUPPORTED,
         {"a tensor has rank ", rank, "; the limit is ", CLOVE_MAX_RANK});
  // The other sizes of an empty tensor count too: compiled code multiplies
  // them.
  int64_t bytes = elementBytes;
  bool isEmpty = false;
  for (int64_t axis = 0; axis < rank; ++axis) {
    if (shape[axis] < 0)
      fail(CLOVE_INVALID_ARGUMENT,
           {"dimension ", axis, " of a tensor has the size ", shape[axis]});
    isEmpty |= shape[axis] == 0;
    if (__builtin_mul_overflow(bytes, std::max<int64_t>(shape[axis], 1),
                               &bytes) ||
        bytes > maxBytes)
      fail(CLOVE_UNSUPPORTED, {"a tensor is past the limit of 2^60 bytes at "
                               "dimension ",
                               axis, ", of size ", shape[axis]});
  }
  return isEmpty ? 0 : bytes;
}
