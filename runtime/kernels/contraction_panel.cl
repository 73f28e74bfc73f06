// A part of contraction_panels.cl that copies one factor, number FACTOR, into a
// panel; follows contraction.cl. A panel has a line for each point of
// LINE_AXES, which holds points of RUN_AXES. Where a word holds two taps, two
// lines or two neighbours in a line therefore share it.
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
#define WORD_TAPS 1
#define TILE_DEPTH 64
#endif

#define put SCOPED(put)
#define pack SCOPED(pack)
#define warm SCOPED(warm)

INLINE void put(uint *panel, int pitch, int line, Index column,
                Accumulator factors) {
  if (WORD_TAPS == 2 && RUN_AXES == TAP_AXES) {
    UNALIGNED(VEC(ushort, LANES), (ushort *)(panel + line * pitch) + column) =
        CONVERT(ushort, LANES, factors);
    return;
  }
  uint *first = panel + line / WORD_TAPS * pitch + column;
  if (WORD_TAPS == 2)
    factors = line % 2 ? UNALIGNED(Accumulator, first) & 0xffff | factors << 16
                       : factors & 0xffff;
  UNALIGNED(Accumulator, first) = factors;
}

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
      FOR_RANGE(vector, start / LANES, CEIL_DIV(start + run, LANES)) {
        const Index lane = MIN(vector * LANES, last);
        point[LANE_AXIS] = lane;
        const Accumulator factors = FACTOR ? load_factor1(HOOK_ARGS(point))
                                           : load_factor0(HOOK_ARGS(point));
        if (!state->warms)
          put(panel, pitch, line, done - start + lane, factors);
      }
});
});
}

// Fetches into the cache what `pack` would read for share `number` of the
// TILE_DEPTH taps from `firstTap` on, as far as they exist. Lines must be taps.
INLINE void warm(const Index *at INPUTS(), Index firstTap, int number,
                 int shares, Index first, int count) {
  const Index extent[AXES] = {EXTENTS};
  const int lines = CEIL_DIV(TILE_DEPTH, shares);
  const Index begin = firstTap + number * lines;
  const Index end = MIN(firstTap + TILE_DEPTH, count_points(extent, TAP_AXES));
  State state[1] = {{.warms = true}};
  if (begin < end)
    pack(HOOK_ARGS(at), 0, 0, begin, MIN(lines, end - begin), first, count);
}
