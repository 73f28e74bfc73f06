//===- TunedSchedules.h - The winners of tuning -----------------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_PROGRAM_TUNEDSCHEDULES_H
#define CLOVE_RUNTIME_PROGRAM_TUNEDSCHEDULES_H

#include "Program/DiskCache.h"
#include "Schedule/Schedule.h"

namespace clove_rt {

/// "file NAME=value,...".
std::string formatSchedule(const Schedule &schedule);

/// One device's winners, as formatSchedule spells them. A winner is only ever
/// compared with the legal alternatives, so a stale one does no harm.
class TunedSchedules {
public:
  using Table = std::map<std::string, std::string>;

  TunedSchedules(const DiskCache &disk, const std::string &deviceIdentity)
      : disk(disk), diskKey("tuning 1\n" + deviceIdentity) {}

  /// Names a launch by what it is without tuning.
  static std::string getKey(const KernelInstance &untuned);

  /// Null if the launch has not been tuned.
  const std::string *find(const KernelInstance &untuned);
  void add(const std::string &key, const Schedule &winner);

  static Table parse(std::string_view text);
  static std::string format(const Table &table);

private:
  Table load() const;

  const DiskCache &disk;
  std::string diskKey;
  std::optional<Table> table;
};

} // namespace clove_rt

#endif // CLOVE_RUNTIME_PROGRAM_TUNEDSCHEDULES_H
