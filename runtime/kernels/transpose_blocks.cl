// For CPUs, where the tensor read is contiguous along LANE_AXIS, the depth, but
// the result along the columns, which are all the axes after it. A work-item
// computes TILES_PER_ITEM tiles of TILE_DEPTH by TILE_COLUMNS, in blocks of
// LANES by VEC_SIZE that it turns in registers. COLUMN_UNROLL of a block's
// columns are computed without a loop.
//
// The last tile along either side takes what is left over, and its last block
// overlaps the one before. A depth of only LIVE_LANES, or only LIVE_COLUMNS
// columns, fill more than half of one block.

#ifndef DATA_TYPE
#error "DATA_TYPE is required"
#endif
#ifndef TILES_PER_ITEM
#define TILES_PER_ITEM 1
#endif
#ifndef TILE_DEPTH
#define TILE_DEPTH LANES
#endif
#ifndef TILE_COLUMNS
#define TILE_COLUMNS VEC_SIZE
#endif
#ifndef LIVE_COLUMNS
#define LIVE_COLUMNS VEC_SIZE
#endif
#ifndef COLUMN_UNROLL
#define COLUMN_UNROLL 1
#endif

#define Line VEC(DATA_TYPE, LANES)
#define store_block SCOPED(store_block)

INLINE void store_block(HOOK_PARAMS, global DATA_TYPE *corner, Index column) {
  const Index extent[AXES] = {EXTENTS};
  const Index columns = multiply_extents(extent, LANE_AXIS + 1, RANK);
  Index point[AXES];
  FOR(d, RANK)
    point[d] = at[d];
  union {
    Line column[VEC_SIZE];
    VEC(DATA_TYPE, VEC_SIZE) row[LANES];
  } block;
  UNROLL_BY(COLUMN_UNROLL)
  for (int c = 0; c < LIVE_COLUMNS; ++c) {
    LOCATE(point, extent, LANE_AXIS + 1, RANK, column + c);
    block.column[c] = AS(DATA_TYPE, LANES, compute(HOOK_ARGS(point)));
  }
  FOR(c, VEC_SIZE - LIVE_COLUMNS)
    block.column[LIVE_COLUMNS + c] = 0;

#if LANES > 1
  // Each round interleaves the block's first half with its second.
  FOR(round, LOG2(VEC_SIZE)) {
    Line next[VEC_SIZE];
    FOR(c, VEC_SIZE) {
      const Line a = block.column[c / 2],
                 b = block.column[c / 2 + VEC_SIZE / 2];
      next[c].even = c % 2 ? a.hi : a.lo;
      next[c].odd = c % 2 ? b.hi : b.lo;
    }
    FOR(c, VEC_SIZE)
      block.column[c] = next[c];
  }
#endif

  // A short row runs into the next one, which is stored after it.
  FOR(l, LIVE_LANES)
    STORE_FIRST(corner, VEC_SIZE, l * columns,
                AS_WORDS(DATA_TYPE, VEC_SIZE, block.row[l]),
                l + 1 < LIVE_LANES ? VEC_SIZE : LIVE_COLUMNS);
}

KERNEL {
  State state[1] = {{0}};
  const Index extent[AXES] = {EXTENTS};
  const Index depth = extent[LANE_AXIS];
  const Index columns = multiply_extents(extent, LANE_AXIS + 1, RANK);
  const Index tiles[3] = {multiply_extents(extent, 0, LANE_AXIS),
                          MAX(depth / TILE_DEPTH, 1),
                          MAX(columns / TILE_COLUMNS, 1)};

  FOR_OWN_TILES(tile, tiles[0] * tiles[1] * tiles[2]) {
    Index place[3], at[AXES] = {0};
    LOCATE(place, tiles, 0, 3, tile);
    LOCATE(at, extent, 0, MAX(LANE_AXIS, 1), place[0]);
    const Index top = place[1] * TILE_DEPTH, left = place[2] * TILE_COLUMNS;
    const Index bottom = place[1] + 1 == tiles[1] ? depth : top + TILE_DEPTH;
    const Index right =
        place[2] + 1 == tiles[2] ? columns : left + TILE_COLUMNS;
    UNROLL_BY(1)
    for (Index row = top; row < bottom; row += LANES) {
      at[LANE_AXIS] = MIN(row, depth - LIVE_LANES);
      global DATA_TYPE *target =
          RESULT + (place[0] * depth + at[LANE_AXIS]) * columns;
      UNROLL_BY(1)
      for (Index next = left; next < right; next += VEC_SIZE) {
        const Index column = MIN(next, columns - LIVE_COLUMNS);
        store_block(HOOK_ARGS(at), target + column, column);
      }
    }
  }
  report_faults(faults, state);
}
