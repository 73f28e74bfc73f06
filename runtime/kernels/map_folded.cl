// For CPUs, where rows are so short that one vector holds FOLDED_ROWS of them.
// A work-item computes TILES_PER_ITEM tiles of TILE_ROWS along LANE_AXIS. The
// last tile takes the rows that are left over, and its last vector overlaps the
// one before.

#ifndef DATA_TYPE
#error "DATA_TYPE is required"
#endif
#ifndef TILE_ROWS
#define TILE_ROWS LANE_SPAN
#endif

KERNEL {
  State state[1] = {{0}};
  const Index extent[AXES] = {EXTENTS};
  const Index height = extent[LANE_AXIS];
  Index tiles[AXES];
  FOR(d, RANK)
    tiles[d] = d == LANE_AXIS  ? MAX(height / TILE_ROWS, 1)
               : d < LANE_AXIS ? extent[d]
                               : 1;

  FOR_OWN_TILES(tile, place, tiles) {
    Index at[AXES];
    FOR(d, RANK)
      at[d] = place[d];
    const Index top = at[LANE_AXIS] * TILE_ROWS;
    const Index bottom =
        at[LANE_AXIS] + 1 == tiles[LANE_AXIS] ? height : top + TILE_ROWS;
    UNROLL_BY(1)
    for (Index row = top; row < bottom; row += LANE_SPAN) {
      at[LANE_AXIS] = MIN(row, bottom - LANE_SPAN);
      const Result value = compute(HOOK_ARGS(at));
      // The lanes that are not live fall on a row that is stored next.
      if (row + LANE_SPAN < bottom)
        STORE(LANES, flatten(extent, at), value);
      else
        STORE_FIRST(RESULT, LANES, flatten(extent, at), value, LIVE_LANES);
    }
  }
  report_faults(faults, state);
}
