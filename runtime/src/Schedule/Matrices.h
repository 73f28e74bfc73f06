//===- Matrices.h - A contraction as matrix products ------------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_SCHEDULE_MATRICES_H
#define CLOVE_RUNTIME_SCHEDULE_MATRICES_H

#include "Planners.h"

namespace clove_rt {

/// A contraction seen as a batch of matrix products, as in contraction.cl.
struct Matrices {
  /// How well any schedule for contractions fits.
  static Fit fit(const Problem &problem);

  explicit Matrices(const Problem &problem);

  int64_t countTiles(int64_t tileRows, int64_t tileColumns) const {
    return batch * divideUp(rows, tileRows) * divideUp(columns, tileColumns);
  }
  Launch startLaunch(int64_t tileRows, int64_t tileColumns,
                     int64_t tileDepth) const;

  const Problem &problem;
  int64_t columnFactor;
  int64_t rowAxes = 0, columnAxes = 0;
  int64_t batch = 1, rows = 1, columns = 1;
};

} // namespace clove_rt

#endif // CLOVE_RUNTIME_SCHEDULE_MATRICES_H
