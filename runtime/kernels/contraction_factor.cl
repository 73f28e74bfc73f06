// A part of contraction_groups.cl that moves one factor, number FACTOR, into
// local memory; follows contraction.cl. A tile of it is TILE_LINES lines, which
// are points of LINE_AXES, by TILE_DEPTH taps.
//
// The lanes run along the innermost of LINE_AXES or of INNER_TAP_AXES, and
// divide its extent and the tile. LOADERS work-items share the lines of a tap.
// They are neighbours, unless RUNS_DEEP says that the factor is contiguous
// along the taps.

#ifndef DATA_TYPE
#error "DATA_TYPE is required"
#endif
#ifndef FACTOR
#define FACTOR 0
#define LINE_AXES 0
#define TILE_LINES 4
#define TILE_DEPTH 1
#define LOADERS 1
#define RUNS_DEEP 0
#endif

#define Fetched SCOPED(Fetched)
#define fetch SCOPED(fetch)
#define stage SCOPED(stage)

#define TAP_LANES (LANE_AXIS < RANK ? 1 : LANES)
#define LINE_LANES (LANES / TAP_LANES)
#define TEAMS (GROUP_SIZE / LOADERS)
#define TAP_STEP (TEAMS * TAP_LANES)
#define LINE_STEP (LOADERS * LINE_LANES)

// Visits the `tap` and `line` in the tile of each of this work-item's loads.
#define FOR_LOADS(statements)                                                  \
  FOR(t, CEIL_DIV(TILE_DEPTH, TAP_STEP))                                       \
    FOR(i, TILE_LINES / LINE_STEP) {                                           \
      const int team = RUNS_DEEP ? item % TEAMS : item / LOADERS;              \
      const int member = RUNS_DEEP ? item / TEAMS : item % LOADERS;            \
      const int tap = (TEAMS > 1 ? team : 0) * TAP_LANES + t * TAP_STEP;       \
      const int line = member * LINE_LANES + i * LINE_STEP;                    \
      const bool isInTile =                                                    \
          (t + 1) * TAP_STEP <= TILE_DEPTH || tap < TILE_DEPTH;                \
      statements                                                               \
    }

typedef struct {
  Accumulator load[CEIL_DIV(TILE_DEPTH, TAP_STEP)][TILE_LINES / LINE_STEP];
} Fetched;

// `at` gives the batch and the outer taps. Taps past the end are 0.
INLINE Fetched fetch(HOOK_PARAMS, uint item, Index firstLine, Index firstTap) {
  const Index extent[AXES] = {EXTENTS};
  const Index lines = count_points(extent, LINE_AXES);
  const Index taps = count_points(extent, INNER_TAP_AXES);
  Index point[AXES];
  FOR(d, AXES)
    point[d] = at[d];
  Fetched fetched;
  FOR_LOADS({
    const bool exists =
        isInTile && (taps % TILE_DEPTH == 0 || firstTap + tap < taps);
    place(point, extent, INNER_TAP_AXES, exists ? firstTap + tap : 0);
    place(point, extent, LINE_AXES,
          lines % TILE_LINES ? MIN(firstLine + line, lines - LINE_LANES)
                             : firstLine + line);
    const Accumulator value = FACTOR ? load_factor1(HOOK_ARGS(point))
                                     : load_factor0(HOOK_ARGS(point));
    fetched.load[t][i] = exists ? value : (Accumulator)0;
  })
    return fetched;
}

INLINE void stage(local uint *tile, uint item, const Fetched *fetched) {
  FOR_LOADS({
    local uint *first = tile + tap * PITCH(TILE_LINES) + line;
    const LANES_OF(uint, LANES) value = {fetched->load[t][i]};
    if (isInTile && TAP_LANES == 1)
      *(local Accumulator *)first = value.words;
    else if (isInTile)
      FOR(l, LANES)
        first[l * PITCH(TILE_LINES)] = value.lane[l];
  })
}
