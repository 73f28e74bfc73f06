//===- Planners.h - When and how to use each kernel file --------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_SCHEDULE_PLANNERS_H
#define CLOVE_RUNTIME_SCHEDULE_PLANNERS_H

#include "Launch.h"
#include "Tunables.h"

namespace clove_rt {

/// How well a kernel file fits a problem.
enum class Fit : uint8_t { Illegal, Legal, Preferred };

/// Each pair of functions speaks for the kernel file of its name.
Fit fitMap(const Problem &problem);
Launch planMap(const Problem &problem, Tunables &tunables);
Fit fitMapFolded(const Problem &problem);
Launch planMapFolded(const Problem &problem, Tunables &tunables);
Fit fitMapTiles(const Problem &problem);
Launch planMapTiles(const Problem &problem, Tunables &tunables);
Fit fitMapStaged(const Problem &problem);
Launch planMapStaged(const Problem &problem, Tunables &tunables);
Fit fitTransposeBlocks(const Problem &problem);
Launch planTransposeBlocks(const Problem &problem, Tunables &tunables);
Fit fitSlidingWindow(const Problem &problem);
Launch planSlidingWindow(const Problem &problem, Tunables &tunables);
Fit fitSlidingProducts(const Problem &problem);
Launch planSlidingProducts(const Problem &problem, Tunables &tunables);
Fit fitContractionGroups(const Problem &problem);
Launch planContractionGroups(const Problem &problem, Tunables &tunables);
Fit fitContractionPanels(const Problem &problem);
Launch planContractionPanels(const Problem &problem, Tunables &tunables);
Fit fitReduceTiles(const Problem &problem);
Launch planReduceTiles(const Problem &problem, Tunables &tunables);
Fit fitReduce(const Problem &problem);
Launch planReduce(const Problem &problem, Tunables &tunables);
Fit fitReduceRows(const Problem &problem);
Launch planReduceRows(const Problem &problem, Tunables &tunables);

} // namespace clove_rt

#endif // CLOVE_RUNTIME_SCHEDULE_PLANNERS_H
