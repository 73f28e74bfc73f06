//===- Tunables.h - A schedule's free choices -------------------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_SCHEDULE_TUNABLES_H
#define CLOVE_RUNTIME_SCHEDULE_TUNABLES_H

#include "Schedule.h"

namespace clove_rt {

/// The free choices of one schedule. Each is a power of two.
class Tunables {
public:
  explicit Tunables(Options forced) : forced(std::move(forced)) {}

  /// The forced value of `name` or else `preferred`, brought within `highest`.
  int64_t pick(const std::string &name, int64_t preferred, int64_t highest);
  bool pickFlag(const std::string &name, bool preferred);
  /// The first of `choices` that agrees with all that is forced, or else the
  /// very first. All are suggested for tuning.
  size_t pickAmong(const std::vector<Options> &choices);

  const Options &getPicked() const { return picked; }
  /// Other values to force, which are worth timing.
  const std::vector<Options> &getSuggestions() const { return suggestions; }

private:
  Options forced;
  Options picked;
  std::vector<Options> suggestions;
};

} // namespace clove_rt

#endif // CLOVE_RUNTIME_SCHEDULE_TUNABLES_H
