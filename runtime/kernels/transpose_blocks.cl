// For CPUs, where the tensor read is contiguous along LANE_AXIS, the depth, but
// the result along the columns, which are all the axes after it. A work-item
// computes TILES_PER_ITEM tiles of TILE_DEPTH by TILE_COLUMNS, in blocks of
// LANES by VEC_SIZE that it turns in registers. COLUMN_UNROLL of a block's
// columns are computed without a loop.
//
// The last tile along either side takes what is left over, and its last block
// overlaps the one before. A depth of only LIVE_LANES, or only LIVE_COLUMNS
// columns, fill more than half of one block.
//
// With WARMS, each block prefetches the lines of its counterpart in the next
// tile. A line that is read holds WARMING_STEP of the depth.

#ifndef DATA_TYPE
#error "DATA_TYPE is required"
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
#define compute_column SCOPED(compute_column)
#define store_block SCOPED(store_block)
#define locate_matrix SCOPED(locate_matrix)
#define warm_reads SCOPED(warm_reads)

INLINE Line compute_column(HOOK_PARAMS, Index column) {
  const Index extent[AXES] = {EXTENTS};
  Index point[AXES];
  FOR(d, RANK)
    point[d] = at[d];
  LOCATE(point, extent, LANE_AXIS + 1, RANK, column);
  return AS(DATA_TYPE, LANES, compute(HOOK_ARGS(point)));
}

INLINE void store_block(HOOK_PARAMS, global DATA_TYPE *corner, Index column) {
  const Index extent[AXES] = {EXTENTS};
  const Index columns = multiply_extents(extent, LANE_AXIS + 1, RANK);
  union {
    Line column[VEC_SIZE];
    VEC(DATA_TYPE, VEC_SIZE) row[LANES];
  } block;
  UNROLL_BY(COLUMN_UNROLL)
  for (int c = 0; c < LIVE_COLUMNS; ++c)
    block.column[c] = compute_column(HOOK_ARGS(at), column + c);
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

// Sets `at` to the start of the matrix that holds the tile at `place`, and
// returns its position in the result.
INLINE Index locate_matrix(Index *at, const Index *place INPUTS()) {
  const Index extent[AXES] = {EXTENTS};
  FOR(d, RANK)
    at[d] = d < LANE_AXIS ? place[d] : 0;
  return flatten(extent, at);
}

// Fetches into the cache the lines at which a block starts to read.
INLINE void warm_reads(const Index *at INPUTS(), Index column) {
  State state[1] = {{.warms = true}};
  UNROLL_BY(COLUMN_UNROLL)
  for (int c = 0; c < LIVE_COLUMNS; ++c)
    compute_column(HOOK_ARGS(at), column + c);
}

KERNEL {
  State state[1] = {{0}};
  const Index extent[AXES] = {EXTENTS};
  const Index depth = extent[LANE_AXIS];
  const Index columns = multiply_extents(extent, LANE_AXIS + 1, RANK);
  Index tiles[AXES];
  FOR(d, RANK) {
    tiles[d] = d < LANE_AXIS        ? extent[d]
               : d == LANE_AXIS     ? MAX(depth / TILE_DEPTH, 1)
               : d == LANE_AXIS + 1 ? MAX(columns / TILE_COLUMNS, 1)
                                    : 1;
  }

  FOR_OWN_TILES(tile, place, tiles) {
    Index at[AXES], next[AXES], ahead[AXES];
    LOCATE(next, tiles, 0, RANK,
           MIN(tile + 1, multiply_extents(tiles, 0, RANK) - 1));
    global DATA_TYPE *matrix = RESULT + locate_matrix(at, place INPUT_ARGS);
    global DATA_TYPE *nextMatrix =
        RESULT + locate_matrix(ahead, next INPUT_ARGS);
    const Index top = place[LANE_AXIS] * TILE_DEPTH,
                left = place[LANE_AXIS + 1] * TILE_COLUMNS;
    const Index height =
        place[LANE_AXIS] + 1 == tiles[LANE_AXIS] ? depth - top : TILE_DEPTH;
    const Index width = place[LANE_AXIS + 1] + 1 == tiles[LANE_AXIS + 1]
                            ? columns - left
                            : TILE_COLUMNS;
    UNROLL_BY(1)
    for (Index row = 0; row < height; row += LANES) {
      at[LANE_AXIS] = MIN(top + row, depth - LIVE_LANES);
      ahead[LANE_AXIS] =
          MIN(next[LANE_AXIS] * TILE_DEPTH + row, depth - LIVE_LANES);
      global DATA_TYPE *target = matrix + at[LANE_AXIS] * columns;
      UNROLL_BY(1)
      for (Index step = 0; step < width; step += VEC_SIZE) {
        const Index column = MIN(left + step, columns - LIVE_COLUMNS);
#if WARMS
        const Index nextColumn = MIN(next[LANE_AXIS + 1] * TILE_COLUMNS + step,
                                     columns - LIVE_COLUMNS);
        if (row % WARMING_STEP == 0)
          warm_reads(ahead INPUT_ARGS, nextColumn);
        if (step % (64 / sizeof(DATA_TYPE)) == 0)
          FOR(l, LIVE_LANES)
            PREFETCH(nextMatrix + (ahead[LANE_AXIS] + l) * columns +
                     nextColumn);
#endif
        store_block(HOOK_ARGS(at), target + column, column);
      }
    }
  }
  report_faults(faults, state);
}
