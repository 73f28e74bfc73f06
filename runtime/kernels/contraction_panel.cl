// A part of contraction_panels.cl that copies one factor, number FACTOR, into a
// panel; follows contraction.cl. A panel has a line for each point of
// LINE_AXES, which holds points of RUN_AXES.
//
// The lanes run along the innermost of RUN_AXES, whose extent is at least
// LIVE_LANES. They may spill over either end of a line by fewer than LANES.

#ifndef DATA_TYPE
#error "DATA_TYPE is required"
#endif
#ifndef FACTOR
#define FACTOR 0
#define LINE_AXES 0
#define RUN_AXES TAP_AXES
#endif

#define Spill SCOPED(Spill)
#define pack SCOPED(pack)

typedef struct __attribute__((packed, may_alias)) {
  Accumulator words;
} Spill;

// `at` gives the batch.
INLINE void pack(HOOK_PARAMS, uint *panel, int pitch, Index firstLine,
                 int lines, Index first, int count) {
  const Index extent[AXES] = {EXTENTS};
  const Index last = extent[LANE_AXIS] - LIVE_LANES;
  Index point[AXES];
  FOR(d, AXES)
    point[d] = at[d];
  FOR_POINTS(line, point, LINE_AXES, firstLine, lines, {
    FOR_RUNS(point, RUN_AXES, first, count, {
      uint *origin = panel + line * pitch + done - start;
      FOR_RANGE(vector, start / LANES, CEIL_DIV(start + run, LANES)) {
        const Index lane = MIN(vector * LANES, last);
        point[LANE_AXIS] = lane;
        ((Spill *)(origin + lane))->words =
            FACTOR ? load_factor1(HOOK_ARGS(point))
                   : load_factor0(HOOK_ARGS(point));
      }
    });
  });
}
