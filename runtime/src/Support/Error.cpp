//===- Error.cpp - Failures inside the runtime ----------------------------===//

#include "Support/Error.h"

#include "Support/Sizes.h"

using namespace clove_rt;

std::string clove_rt::join(std::initializer_list<Piece> pieces) {
  std::string text;
  for (const Piece &piece : pieces) {
    if (!piece.isNumber)
      text += piece.text;
    else if (piece.isSigned)
      text += std::to_string(static_cast<int64_t>(piece.number));
    else
      text += std::to_string(piece.number);
  }
  return text;
}

void clove_rt::fail(clove_status status, std::initializer_list<Piece> message) {
  throw Error(status, join(message));
}

std::string clove_rt::formatMessage(const clove_message_def &message,
                                    const int64_t *values, int64_t valueCount) {
  std::string result = join({message.location, ": "});
  std::string_view rest = message.text;
  for (int64_t i = 0; i < valueCount; ++i) {
    size_t hole = rest.find("{}");
    if (hole == std::string_view::npos)
      break;
    result += join({rest.substr(0, hole), values[i]});
    rest.remove_prefix(hole + 2);
  }
  return result += rest;
}

std::string clove_rt::formatType(int64_t elementType, int64_t rank,
                                 const int64_t *shape) {
  std::string text;
  for (int64_t axis = 0; axis < rank; ++axis)
    text += shape[axis] == CLOVE_DYNAMIC ? "?x" : join({shape[axis], "x"});
  return text + getElementName(elementType);
}
