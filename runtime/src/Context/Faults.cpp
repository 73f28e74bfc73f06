//===- Faults.cpp - Checks that fail on the device ------------------------===//

#include "Context/Faults.h"

#include "Support/Error.h"

using namespace clove_rt;

namespace {
/// As KernelInstance describes it.
struct FaultRecord {
  uint32_t check, low, high, padding;
};
} // namespace

/// Records of threads that have ended are dropped when there are this many.
static constexpr size_t maxIdleRecords = 16384;

std::string clove_rt::describeFault(const clove_kernel_def &kernel,
                                    int64_t fault, int64_t value) {
  if (fault == UINT32_MAX)
    return join(
        {kernel.location,
         ": the driver's limit of 65,535 loop rounds cut this kernel short"});
  if (fault < 1 || fault > kernel.check_count)
    return join({kernel.location, ": an unknown check failed"});
  return formatMessage(kernel.checks[fault - 1], &value, 1);
}

const Memory &Faults::use(const clove_kernel_def &kernel) {
  auto entry = records.try_emplace({&kernel, std::this_thread::get_id()}).first;
  Record &record = entry->second;
  if (!record.memory)
    record.memory = queue.allocateFilled(sizeof(FaultRecord), 0);
  if (!record.isUsed)
    used.push_back(entry);
  record.isUsed = true;
  return record.memory;
}

void Faults::collect() {
  // If a read fails, `used` stays whole, and the next wait goes on from there.
  for (Records::iterator entry : used) {
    auto &[site, record] = *entry;
    FaultRecord fault = {};
    queue.read(viewOf(record.memory), &fault);
    if (!fault.check)
      continue;
    auto value = static_cast<int64_t>(uint64_t(fault.high) << 32 | fault.low);
    failures.try_emplace(site.second,
                         describeFault(*site.first, fault.check, value));
    record.memory = {};
  }
  for (Records::iterator entry : used)
    entry->second.isUsed = false;
  used.clear();
  if (records.size() > maxIdleRecords)
    records.clear();
}

void Faults::report(std::thread::id thread) {
  if (auto failure = failures.extract(thread))
    fail(CLOVE_CHECK_FAILED, {failure.mapped()});
}

void Faults::forgetKernels() noexcept {
  try {
    try {
      collect();
    } catch (const Error &error) {
      // The checks may have failed, so nobody may take the results for good.
      for (Records::iterator entry : used)
        failures.try_emplace(
            entry->first.second,
            join({"the outcome of a check is unknown: ", error.what()}));
    }
  } catch (...) { // NOLINT(bugprone-empty-catch): no memory for a message.
  }
  used.clear();
  records.clear();
}
