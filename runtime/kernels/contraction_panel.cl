// A part of contraction_panels.cl that copies one factor, number FACTOR, into a
// panel; follows contraction.cl. A panel has a line for each point of
// LINE_AXES, which holds points of RUN_AXES. Where a word holds two taps, two
// lines or two neighbours in a line therefore share it.
//
// The lanes run along the innermost of RUN_AXES, whose extent is at least
// LIVE_LANES. They may spill over either end of a line by fewer than LANES.
//
// LINES_INSIDE takes each vector through all lines, and so finds its place only
// once. FIRST_TAP_INSIDE visits the lines along the first tap, a convolution's
// channel, on which no guard depends.

#ifndef DATA_TYPE
#error "DATA_TYPE is required"
#endif
#ifndef FACTOR
#define FACTOR 0
#define LINE_AXES 0
#define RUN_AXES TAP_AXES
#define WORD_TAPS 1
#define FIRST_TAP_INSIDE 0
#define TILE_DEPTH 64
#endif

#define copy_vector SCOPED(copy_vector)
#define pack SCOPED(pack)
#define warm SCOPED(warm)

// Copies the vector at `at` to `column` of one of `lines`.
INLINE void copy_vector(HOOK_PARAMS, uint *panel, int pitch, int line,
                        int lines, Index column) {
  Accumulator factors =
      FACTOR ? load_factor1(HOOK_ARGS(at)) : load_factor0(HOOK_ARGS(at));
  if (state->warms)
    return;
  if (WORD_TAPS == 2 && RUN_AXES == TAP_AXES) {
    UNALIGNED(VEC(ushort, LANES), (ushort *)(panel + line * pitch) + column) =
        CONVERT(ushort, LANES, factors);
    return;
  }
  uint *first = panel + line / WORD_TAPS * pitch + column;
  if (WORD_TAPS == 2) {
    const Accumulator held = UNALIGNED(Accumulator, first);
    const bool mayHoldNext = FIRST_TAP_INSIDE && line + 1 < lines;
    factors = line % 2 ? held & 0xffff | factors << 16
                       : factors & 0xffff | (mayHoldNext ? held & ~0xffffu : 0);
  }
  UNALIGNED(Accumulator, first) = factors;
}

#if FIRST_TAP_INSIDE
#define FOR_LINES(statement)                                                   \
  for (int phase = 0; phase < MIN(period, lines); ++phase) {                   \
    place(point, extent, TAP_AXES, firstLine + phase);                         \
    UNROLL_BY(1)                                                               \
    for (int line = phase; line < lines; line += period, ++point[RANK])        \
      statement;                                                               \
  }
#else
#define FOR_LINES(statement)                                                   \
  FOR_POINTS(line, point, LINE_AXES, firstLine, lines, statement)
#endif
#define FOR_LINE_VECTORS(statement)                                            \
  FOR_RUNS(                                                                    \
      point, RUN_AXES, first, count,                                           \
      FOR_RANGE(vector, start / LANES, CEIL_DIV(start + run, LANES)) {         \
        point[LANE_AXIS] = MIN(vector * LANES, last);                          \
        const Index column = done - start + point[LANE_AXIS];                  \
        statement;                                                             \
      })

// `at` gives the batch.
INLINE void pack(HOOK_PARAMS, uint *panel, int pitch, Index firstLine,
                 int lines, Index first, int count) {
  const Index extent[AXES] = {EXTENTS};
  const Index last = extent[LANE_AXIS] - LIVE_LANES;
  const Index period = multiply_extents(extent, RANK + 1, AXES);
  Index point[AXES];
  FOR(d, AXES)
    point[d] = at[d];
#if LINES_INSIDE
  FOR_LINE_VECTORS(FOR_LINES(
      copy_vector(HOOK_ARGS(point), panel, pitch, line, lines, column)));
#else
  FOR_LINES(FOR_LINE_VECTORS(
      copy_vector(HOOK_ARGS(point), panel, pitch, line, lines, column)));
#endif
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
