//===- Tunables.cpp - A schedule's free choices ---------------------------===//

#include "Tunables.h"

#include "Support/Sizes.h"

#include <algorithm>

using namespace clove_rt;

int64_t Tunables::pick(const std::string &name, int64_t preferred,
                       int64_t highest) {
  auto choice = forced.find(name);
  int64_t value = choice == forced.end() ? preferred : choice->second;
  value = floorPowerOfTwo(std::min(value, highest));
  for (int64_t other : {value / 4, value / 2, value * 2, value * 4})
    suggestions.push_back({{name, other}});
  return picked[name] = value;
}

bool Tunables::pickFlag(const std::string &name, bool preferred) {
  return pickAmong({{{name, preferred}}, {{name, !preferred}}}) != preferred;
}

size_t Tunables::pickAmong(const std::vector<Options> &choices) {
  auto agrees = [&](const Options &choice) {
    return std::ranges::all_of(choice, [&](const auto &option) {
      auto value = forced.find(option.first);
      return value == forced.end() || value->second == option.second;
    });
  };
  size_t index = std::ranges::find_if(choices, agrees) - choices.begin();
  index %= choices.size();
  picked.insert(choices[index].begin(), choices[index].end());
  suggestions.insert(suggestions.end(), choices.begin(), choices.end());
  return index;
}
