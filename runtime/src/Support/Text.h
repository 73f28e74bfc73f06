//===- Text.h - Hashing and parsing of settings -----------------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_SUPPORT_TEXT_H
#define CLOVE_RUNTIME_SUPPORT_TEXT_H

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace clove_rt {

/// The same in every process and build. Not proof against chosen inputs.
uint64_t hashText(std::string_view text);

/// Sixteen hexadecimal digits.
std::string formatHash(uint64_t hash);

/// `option`, else the environment's `variable`, else null.
const char *getSetting(const char *option, const char *variable);

/// Removes and returns the text before the first `separator`, or all of it.
std::string_view takeUntil(std::string_view &text, char separator);

std::optional<int64_t> parseInteger(std::string_view text);

/// Options are spelled "NAME=value,...".
using Options = std::map<std::string, int64_t>;
std::optional<Options> parseOptions(std::string_view text);
std::string formatOptions(const Options &options);

} // namespace clove_rt

#endif // CLOVE_RUNTIME_SUPPORT_TEXT_H
