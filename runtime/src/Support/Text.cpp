//===- Text.cpp - Hashing and parsing of settings -------------------------===//

#include "Support/Text.h"

#include "Support/Error.h"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <cstring>

using namespace clove_rt;

uint64_t clove_rt::hashText(std::string_view text) {
  // Each round is a bijection, so a change within one word always shows.
  uint64_t hash = text.size();
  for (size_t start = 0; start < text.size(); start += sizeof hash) {
    uint64_t word = 0;
    std::memcpy(&word, &text[start],
                std::min(sizeof word, text.size() - start));
    hash = (hash ^ word) * 0x9e3779b97f4a7c15;
    hash ^= hash >> 29;
  }
  return hash;
}

std::string clove_rt::formatHash(uint64_t hash) {
  std::string text;
  for (int shift = 60; shift >= 0; shift -= 4)
    text += "0123456789abcdef"[(hash >> shift) & 15];
  return text;
}

const char *clove_rt::getSetting(const char *option, const char *variable) {
  return option ? option : std::getenv(variable);
}

std::string_view clove_rt::takeUntil(std::string_view &text, char separator) {
  std::string_view head = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(head.size() + 1, text.size()));
  return head;
}

std::optional<int64_t> clove_rt::parseInteger(std::string_view text) {
  int64_t value = 0;
  auto [stop, error] =
      std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || stop != text.data() + text.size())
    return std::nullopt;
  return value;
}

std::optional<Options> clove_rt::parseOptions(std::string_view text) {
  Options options;
  while (!text.empty()) {
    std::string_view option = takeUntil(text, ',');
    std::string_view name = takeUntil(option, '=');
    std::optional<int64_t> value = parseInteger(option);
    if (name.empty() || !value)
      return std::nullopt;
    options[std::string(name)] = *value;
  }
  return options;
}

std::string clove_rt::formatOptions(const Options &options) {
  std::string text;
  for (const auto &[name, value] : options)
    text += join({text.empty() ? "" : ",", name, "=", value});
  return text;
}
