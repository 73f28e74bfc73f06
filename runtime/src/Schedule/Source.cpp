//===- Source.cpp - Spell a launch as OpenCL C ----------------------------===//
//
// One program holds many kernels, so their options are written as `#define`s
// and not passed with `-D`.
//
//===----------------------------------------------------------------------===//

#include "Source.h"

#include "KernelFiles.h"

#include <algorithm>
#include <set>

using namespace clove_rt;

/// Leaves room for work-items and tiles that reach past the end.
static constexpr int64_t maxNarrowIndex = (int64_t{1} << 31) - (1 << 28);
/// The most taps that a work-item visits without a loop.
static constexpr int64_t maxUnrolledTaps = 32;

std::string clove_rt::define(const std::string &name,
                             const std::string &value) {
  return "#define " + name + " " + value + "\n";
}

std::string clove_rt::define(const std::string &name, int64_t value) {
  return define(name, std::to_string(value));
}

std::string clove_rt::define(const Options &options) {
  std::string text;
  for (const auto &[name, value] : options)
    text += define(name, value);
  return text;
}

/// `text`, followed by an `#undef` for each macro that it defines.
static std::string enclose(std::string text) {
  constexpr std::string_view directive = "#define ";
  std::set<std::string> names;
  for (size_t at = text.find(directive); at != std::string::npos;
       at = text.find(directive, at)) {
    at += directive.size();
    names.insert(text.substr(at, text.find_first_of(" (\n", at) - at));
  }
  for (const std::string &name : names)
    text += "#undef " + name + "\n";
  return text;
}

static const char *getUnsignedType(int64_t bytes) {
  return bytes == 1   ? "uchar"
         : bytes == 2 ? "ushort"
         : bytes == 8 ? "ulong"
                      : "uint";
}

std::string clove_rt::getProgramPrelude(const DeviceTraits &device) {
  std::string text =
      define("FOR_CPU", device.prefersCPUSchedules) +
      define("PTX_ARCH",
             device.prefersCPUSchedules ? 0 : device.ptxArchitecture) +
      define("CLAIMING_THREADS", device.claimingThreads);
  text.append(getKernelFile("prelude")).append(getKernelFile("claim"));
  for (int64_t width = 1; width <= 16; width *= 2) {
    auto add = [&](std::string options, std::string_view file) {
      text += enclose(
          options.append(define("WIDTH", width)).append(getKernelFile(file)));
    };
    add("", "arithmetic");
    add("", "transcendental");
    for (int64_t bytes = 1; bytes <= 8; bytes *= 2) {
      text += bytes == 8 ? "#if HAS_LONG\n" : "";
      add(define("ELEMENT_TYPE", getUnsignedType(bytes)), "access");
      text += bytes == 8 ? "#endif\n" : "";
    }
  }
  return text;
}

static bool needsWideIndices(const Problem &problem, const Launch &launch) {
  int64_t largest =
      std::max({problem.indexLimit, problem.getPoints(), problem.getTaps(),
                launch.groupCount * launch.groupSize});
  for (int64_t elements : problem.tensorElements)
    largest = std::max(largest, elements);
  return problem.indexLimit < 0 || largest > maxNarrowIndex;
}

static std::string defineOptions(const Part &part, const Problem &problem,
                                 bool isAligned) {
  const Options &options = part.options;
  std::string text;
  for (size_t i = 0; i < problem.reads.size(); ++i) {
    // Lanes start at a multiple of their number, or a CPU takes no notice.
    int64_t axis = options.at("LANE_AXIS");
    int64_t bits = problem.reads[i].alignments[axis] | options.at("LANES");
    if (options.contains("STRADDLES") && options.at("STRADDLES"))
      bits |= problem.getExtent(axis);
    text +=
        define("ALIGNMENT_" + std::to_string(i), isAligned ? bits & -bits : 1);
  }
  text += define(options);
  for (const auto &[name, values] : part.lists) {
    std::string list;
    for (int64_t value : values)
      list += std::to_string(value) + ",";
    text += define(name, list);
  }
  return text;
}

KernelInstance clove_rt::writeInstance(const KernelRequest &request,
                                       const Problem &problem,
                                       std::string_view file,
                                       const Launch &launch) {
  KernelInstance instance;
  instance.groupCount = launch.groupCount;
  instance.groupSize = launch.groupSize;
  instance.usesInt64 = problem.usesInt64;
  // Folded lanes test their guards on vectors of indices.
  instance.wide = request.wideOffsets || needsWideIndices(problem, launch) ||
                  (problem.isCPU() && problem.getDevice().prefersWideIndices &&
                   !launch.options.contains("FOLDED_ROWS"));

  std::string text, params, args;
  for (size_t i = 0; i < problem.tensorElements.size(); ++i) {
    std::string number = std::to_string(i);
    params += ", global const uchar *qualifier base" + number +
              ", Index offset" + number;
    args += ", base" + number + ", offset" + number;
  }
  auto spell = [&](int64_t value, bool isConstant) {
    if (isConstant)
      return std::to_string(value);
    std::string name = "scalar" + std::to_string(instance.scalars.size());
    instance.scalars.push_back(value);
    params += ", Index " + name;
    args += ", " + name;
    return name;
  };
  std::string extents;
  for (int64_t axis = 0; axis < problem.getAxisCount(); ++axis)
    extents += spell(problem.getExtent(axis), problem.isConstant(axis)) + ",";
  for (size_t i = 0; i < problem.tensorElements.size(); ++i)
    text += define("COUNT_" + std::to_string(i),
                   spell(problem.tensorElements[i], problem.isStatic));
  for (size_t i = 0; i < problem.sizes.size(); ++i)
    text += define("SIZE_" + std::to_string(i),
                   spell(problem.sizes[i], problem.isBaked(problem.sizes[i])));

  bool unrollsTaps =
      problem.areConstant(problem.rank, problem.getAxisCount()) &&
      problem.getTaps() <= maxUnrolledTaps;
  text += define("EXTENTS", extents) + define("INPUTS(qualifier)", params) +
          define("INPUT_ARGS", args) + define("RANK", problem.rank) +
          define("AXES", problem.getAxisCount()) +
          define("DATA_TYPE", getUnsignedType(problem.resultBytes)) +
          define("ACC_TYPE", getUnsignedType(problem.accumulatorBytes)) +
          define("INDEX_TYPE", instance.wide ? "long" : "int") +
          define("ALIGNED", request.aligned) +
          define("UNROLLED_TAPS", unrollsTaps ? problem.getTaps() : 0);
  text += define("GROUP_SIZE", launch.groupSize);
  auto write = [&](const Part &part, int64_t number, std::string_view name) {
    instance.source += enclose((text + define("PART", number) +
                                defineOptions(part, problem, request.aligned))
                                   .append(getKernelFile("instance"))
                                   .append(request.hooks)
                                   .append(getKernelFile(launch.sharedFile))
                                   .append(getKernelFile(name)));
  };
  int64_t number = 0;
  for (const Part &part : launch.parts)
    write(part, ++number, launch.partFile);
  write(launch, 0, file);
  return instance;
}
