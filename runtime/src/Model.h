//===- Model.h - A loaded model and its plans -------------------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_MODEL_H
#define CLOVE_RUNTIME_MODEL_H

#include "Plan/KernelStep.h"
#include "Plan/Plan.h"

namespace clove_rt {

/// The tensors that a caller passes.
template <typename Tensor>
struct Tensors {
  Tensor &operator[](size_t index) const { return data[index]; }

  Tensor *data;
  size_t count;
};
using Arguments = Tensors<const clove_tensor>;
using Results = Tensors<clove_tensor>;

/// The memory that one argument or result of a call takes up.
struct Extent {
  const void *space;
  uintptr_t start, end;
  /// Results are numbered on from the arguments.
  size_t tensor;
};

/// The most recently used plans of one function.
class PlanCache {
public:
  /// The arguments' sizes, one after another.
  using Key = std::vector<int64_t>;

  Plan *find(const Key &key);
  /// `weight` is roughly the memory that only this plan holds on to.
  Plan &insert(const Key &key, std::unique_ptr<Plan> plan, int64_t weight);
  bool isEmpty() const { return entries.empty(); }
  void clear();

private:
  struct Entry {
    Key key;
    std::unique_ptr<Plan> plan;
    int64_t weight;
  };

  /// The most recently used comes first.
  std::list<Entry> entries;
  int64_t totalWeight = 0;
};

} // namespace clove_rt

struct clove_model {
  clove_model(std::shared_ptr<clove_rt::Context> context,
              const clove_model_def &definition);

  const clove_function_def &getFunction(size_t index) const;

  /// Checks the arguments' types, and finds or records their plan. It lives
  /// until the next use of the model.
  clove_rt::Plan &getPlan(size_t function, clove_rt::Arguments arguments);
  void forgetPlans();

  /// The one value that `identity` names, for as long as a plan holds it.
  std::shared_ptr<clove_rt::FoldedValue>
  getFoldedValue(std::vector<int64_t> identity, int64_t bytes);

  const std::shared_ptr<clove_rt::Context> context;
  const clove_model_def &definition;
  std::vector<clove_rt::Memory> constants;
  std::unordered_map<const clove_kernel_def *, clove_rt::Specializations>
      specializations;
  /// Kept so that a call allocates nothing.
  std::vector<clove_rt::Extent> extents;

private:
  std::map<std::vector<int64_t>, std::weak_ptr<clove_rt::FoldedValue>>
      foldedValues;
  /// Counts since the model was loaded.
  int64_t foldedCount = 0;
  uint64_t foldedBytes = 0;
  std::vector<clove_rt::PlanCache> plans;
  clove_rt::PlanCache::Key key;
};

#endif // CLOVE_RUNTIME_MODEL_H
