//===- Error.h - Failures inside the runtime --------------------*- C++ -*-===//
//
// Errors are exceptions inside the runtime, and statuses outside it.
//
//===----------------------------------------------------------------------===//

#ifndef CLOVE_RUNTIME_SUPPORT_ERROR_H
#define CLOVE_RUNTIME_SUPPORT_ERROR_H

#include "clove/runtime/runtime.h"

#include <concepts>
#include <initializer_list>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

namespace clove_rt {

class Error : public std::runtime_error {
public:
  Error(clove_status status, const std::string &message)
      : std::runtime_error(message), status(status) {}

  clove_status status;
};

/// A piece of a message: text or an integer.
struct Piece {
  Piece(const char *text) : text(text ? text : "") {}
  Piece(const std::string &text) : text(text) {}
  Piece(std::string_view text) : text(text) {}
  template <std::integral T>
  Piece(T value)
      : number(value), isNumber(true), isSigned(std::is_signed_v<T>) {}

  std::string_view text;
  uint64_t number = 0;
  bool isNumber = false, isSigned = false;
};

std::string join(std::initializer_list<Piece> pieces);

[[noreturn]] void fail(clove_status status,
                       std::initializer_list<Piece> message);

/// "location: text", with `values` in place of the text's `{}`.
std::string formatMessage(const clove_message_def &message,
                          const int64_t *values, int64_t valueCount);

/// "2x?x3xf32".
std::string formatType(int64_t elementType, int64_t rank, const int64_t *shape);

} // namespace clove_rt

#endif // CLOVE_RUNTIME_SUPPORT_ERROR_H
