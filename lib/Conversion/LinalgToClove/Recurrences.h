//===- Recurrences.h - What a linalg body carries between taps --*- C++ -*-===//

#ifndef CLOVE_LIB_CONVERSION_LINALGTOCLOVE_RECURRENCES_H
#define CLOVE_LIB_CONVERSION_LINALGTOCLOVE_RECURRENCES_H

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"

namespace mlir::clove::linalg_import {

/// A result that combines one `term` for each tap, in any order.
struct Combination {
  arith::AtomicRMWKind kind;
  Value term;
};

/// A comparison that holds when `term` is to replace a running extreme.
struct Contest {
  Value term;
  BlockArgument extreme;
  arith::AtomicRMWKind kind;
  bool strict;
};

/// A result that takes `label` from the tap that wins a contest, as in argmax.
struct Selection {
  Contest contest;
  Value wins;
  Value label;
  unsigned extremeResult;
};

/// Recognizes how each result follows from its value at the previous tap.
/// Upstream's `matchReduction` would miss a maximum that an argmax also reads.
class Recurrences {
public:
  explicit Recurrences(linalg::LinalgOp op) : op(op) {}

  /// A result's value before one tap, and after it.
  BlockArgument carried(unsigned index) {
    return op.getMatchingBlockArgument(op.getDpsInitOperand(index));
  }
  Value yielded(unsigned index) {
    return op.getBlock()->getTerminator()->getOperand(index);
  }

  /// Whether `value` depends on the earlier value of any result.
  bool isCarried(Value value);
  bool assertsOnCarried();
  /// Whether `value` is safe to compute at any point, also outside the loops.
  static bool readsNothing(Value value);
  /// Whether all results have the same indexing map.
  bool hasUniformResults();

  std::optional<Combination> matchCombination(unsigned index);
  std::optional<Selection> matchSelection(unsigned result);

private:
  std::optional<Contest> matchContest(Value condition);

  linalg::LinalgOp op;
};

} // namespace mlir::clove::linalg_import

#endif // CLOVE_LIB_CONVERSION_LINALGTOCLOVE_RECURRENCES_H
