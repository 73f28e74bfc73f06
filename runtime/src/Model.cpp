//===- Model.cpp - A loaded model and its plans ---------------------------===//

#include "Model.h"

#include "Recorder.h"
#include "Support/Error.h"

#include <algorithm>

using namespace clove_rt;

static constexpr size_t maxPlans = 128;
static constexpr int64_t maxPlanWeight = 256 << 20;
/// About what a step takes in memory, with its facts and launches.
static constexpr int64_t stepWeight = 2048;

Plan *PlanCache::find(const Key &key) {
  auto entry = std::ranges::find(entries, key, &Entry::key);
  if (entry == entries.end())
    return nullptr;
  entries.splice(entries.begin(), entries, entry);
  return entry->plan.get();
}

Plan &PlanCache::insert(const Key &key, std::unique_ptr<Plan> plan,
                        int64_t weight) {
  entries.push_front({key, std::move(plan), weight});
  totalWeight += weight;
  while (entries.size() > maxPlans ||
         (entries.size() > 1 && totalWeight > maxPlanWeight)) {
    totalWeight -= entries.back().weight;
    entries.pop_back();
  }
  return *entries.front().plan;
}

void PlanCache::clear() {
  entries.clear();
  totalWeight = 0;
}

clove_model::clove_model(std::shared_ptr<Context> context,
                         const clove_model_def &definition)
    : context(std::move(context)), definition(definition) {
  if (definition.abi_version != CLOVE_ABI_VERSION)
    fail(CLOVE_ABI_MISMATCH,
         {"the model has ABI version ", definition.abi_version,
          " and this runtime has version ", CLOVE_ABI_VERSION,
          "; compile the model again with the matching clove-compile"});
  plans.resize(definition.function_count);
  constants.resize(definition.constant_count);
  for (size_t i = 0; i < constants.size(); ++i) {
    const clove_constant_def &constant = definition.constants[i];
    // The runtime only ever reads a constant.
    constants[i].host = static_cast<char *>(const_cast<void *>(constant.data));
    constants[i].bytes = constant.bytes;
    if (reinterpret_cast<uintptr_t>(constant.data) % fastAlignment &&
        constant.bytes)
      fail(CLOVE_INVALID_ARGUMENT,
           {"constant ", i, " is not aligned to ", fastAlignment, " bytes"});
  }
}

const clove_function_def &clove_model::getFunction(size_t index) const {
  if (index >= plans.size())
    fail(CLOVE_INVALID_ARGUMENT,
         {"there is no function ", index, "; the model has ", plans.size()});
  return definition.functions[index];
}

static bool matches(const clove_tensor &tensor, const clove_tensor_type &type) {
  return tensor.element_type == type.element_type && tensor.rank == type.rank &&
         std::equal(type.shape, type.shape + type.rank, tensor.shape,
                    [](int64_t wanted, int64_t size) {
                      return wanted == CLOVE_DYNAMIC || wanted == size;
                    });
}

static void checkArguments(const clove_function_def &function,
                           Arguments arguments) {
  if (arguments.count != static_cast<size_t>(function.argument_count))
    fail(CLOVE_INVALID_ARGUMENT,
         {"'", function.name, "' takes ", function.argument_count,
          " arguments, but got ", arguments.count});
  for (size_t i = 0; i < arguments.count; ++i) {
    const clove_tensor &tensor = arguments[i];
    const clove_tensor_type &type = function.arguments[i];
    if (tensor.rank < 0 || tensor.rank > CLOVE_MAX_RANK)
      fail(CLOVE_INVALID_ARGUMENT,
           {"argument ", i, " of '", function.name, "' has rank ", tensor.rank,
            "; the limit is ", CLOVE_MAX_RANK});
    if (!matches(tensor, type))
      fail(CLOVE_INVALID_ARGUMENT,
           {"argument ", i, " of '", function.name, "' is ",
            formatType(tensor.element_type, tensor.rank, tensor.shape),
            "; expected ",
            formatType(type.element_type, type.rank, type.shape)});
  }
}

Plan &clove_model::getPlan(size_t index, Arguments arguments) {
  const clove_function_def &function = getFunction(index);
  checkArguments(function, arguments);
  key.clear();
  for (size_t i = 0; i < arguments.count; ++i)
    key.insert(key.end(), arguments[i].shape,
               arguments[i].shape + arguments[i].rank);
  PlanCache &cache = plans[index];
  if (Plan *plan = cache.find(key))
    return *plan;

  uint64_t foldedBefore = foldedBytes;
  std::unique_ptr<Plan> plan = recordPlan(*this, function, arguments);
  plan->layOut(*context);
  ++context->statistics.plans_recorded;
  // The first plan folds what all of them share. What a later one adds depends
  // on its shapes.
  uint64_t weight =
      (cache.isEmpty() ? 0 : foldedBytes - foldedBefore) +
      stepWeight * (plan->steps.size() + plan->foldingSteps.size());
  return cache.insert(key, std::move(plan),
                      std::min<uint64_t>(weight, maxBytes));
}

void clove_model::forgetPlans() {
  for (PlanCache &cache : plans)
    cache.clear();
}

std::shared_ptr<FoldedValue>
clove_model::getFoldedValue(std::vector<int64_t> identity, int64_t bytes) {
  auto entry = foldedValues.try_emplace(std::move(identity)).first;
  std::shared_ptr<FoldedValue> value = entry->second.lock();
  if (value)
    return value;
  auto forget = [this, entry](FoldedValue *old) {
    foldedValues.erase(entry);
    delete old;
  };
  value = {new FoldedValue{++foldedCount}, forget};
  entry->second = value;
  foldedBytes += bytes;
  return value;
}
