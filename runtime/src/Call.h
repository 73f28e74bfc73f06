//===- Call.h - One call of a model's function ------------------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_CALL_H
#define CLOVE_RUNTIME_CALL_H

#include "Buffer.h"
#include "Model.h"

namespace clove_rt {

/// Sets the element type and shape of each result.
void describeResults(const clove_function_def &function, const Plan &plan,
                     Results results);

/// Readies a plan for aligned arguments and results.
void preparePlan(Context &context, Plan &plan);

/// Ties a plan to the caller's buffers. Nothing is enqueued unless all of them
/// are valid, and the caller's results change only in `commit`.
class Call {
public:
  /// `results.data` may be null to have all results allocated.
  Call(clove_model &model, size_t function, Arguments arguments,
       Results results);

  /// Copies in the arguments that kernels cannot use where they are.
  void begin();
  /// Runs the steps, between `begin` and the copies back.
  void run();
  /// Hands the results to the caller.
  void commit() noexcept;

  Frame getFrame() const { return {context, plan.views}; }

  Context &context;
  const clove_function_def &function;
  Plan &plan;

private:
  /// A tensor that kernels use through a copy.
  struct Staged {
    Memory copy;
    View original;
    bool isResult;
  };

  std::string describe(size_t tensor) const;
  void bind(size_t tensor, BufferId id, const clove_buffer *buffer);
  void checkOverlaps() const;

  clove_model &model;
  size_t argumentCount;
  Results results;
  bool isRegular = true;
  std::list<Staged> staged;
  std::vector<std::pair<size_t, std::unique_ptr<clove_buffer>>> newResults;
};

} // namespace clove_rt

#endif // CLOVE_RUNTIME_CALL_H
