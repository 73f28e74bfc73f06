// For GPUs, where the tensor read is contiguous along LANE_AXIS but the result
// along the last axis. A group of GROUP_SIZE computes a tile of TILE_DEPTH by
// TILE_COLUMNS with lanes along the first of these, and turns it in local
// memory to store it along the second.
//
// LANES divides the extent of LANE_AXIS and VEC_SIZE the last one.

#ifndef DATA_TYPE
#error "DATA_TYPE is required"
#endif
#ifndef TILE_DEPTH
#define TILE_DEPTH 32
#endif
#ifndef TILE_COLUMNS
#define TILE_COLUMNS 32
#endif

#define LOADS (TILE_DEPTH / LANES * TILE_COLUMNS)
#define STORES (TILE_COLUMNS / VEC_SIZE * TILE_DEPTH)
// One more word in each row moves the next row to other banks.
#define PITCH (TILE_DEPTH + CEIL_DIV(4, sizeof(DATA_TYPE)))

KERNEL {
  State state[1] = {{0}};
  local DATA_TYPE tile[TILE_COLUMNS][PITCH];
  const Index extent[AXES] = {EXTENTS};
  Index tiles[AXES], at[AXES];
  FOR(d, RANK) {
    tiles[d] = CEIL_DIV(extent[d], d == RANK - 1     ? TILE_COLUMNS
                                   : d == LANE_AXIS ? TILE_DEPTH
                                                    : 1);
  }
  LOCATE(at, tiles, 0, RANK, get_group_id(0));
  const Index firstDepth = at[LANE_AXIS] * TILE_DEPTH;
  const Index firstColumn = at[RANK - 1] * TILE_COLUMNS;

  UNROLL_BY(8)
  for (uint round = 0; round < CEIL_DIV(LOADS, GROUP_SIZE); ++round) {
    const uint i = round * GROUP_SIZE + get_local_id(0);
    const Index depth = i % (TILE_DEPTH / LANES) * LANES;
    const Index column = i / (TILE_DEPTH / LANES);
    at[LANE_AXIS] = MIN(firstDepth + depth, extent[LANE_AXIS] - LANES);
    at[RANK - 1] = MIN(firstColumn + column, extent[RANK - 1] - 1);
    const LANES_OF(DATA_TYPE, LANES) value = {compute(HOOK_ARGS(at))};
    if (LOADS % GROUP_SIZE == 0 || i < LOADS) {
      FOR(l, LANES) tile[column][depth + l] = value.lane[l];
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  UNROLL_BY(8)
  for (uint round = 0; round < CEIL_DIV(STORES, GROUP_SIZE); ++round) {
    const uint i = round * GROUP_SIZE + get_local_id(0);
    const Index column = i % (TILE_COLUMNS / VEC_SIZE) * VEC_SIZE;
    const Index depth = i / (TILE_COLUMNS / VEC_SIZE);
    at[LANE_AXIS] = firstDepth + depth;
    at[RANK - 1] = firstColumn + column;
    if (depth < TILE_DEPTH && at[LANE_AXIS] < extent[LANE_AXIS] &&
        at[RANK - 1] < extent[RANK - 1]) {
      LANES_OF(DATA_TYPE, VEC_SIZE) value;
      FOR(l, VEC_SIZE) value.lane[l] = tile[column + l][depth];
      STORE(VEC_SIZE, flatten(extent, at), value.words);
    }
  }
  report_faults(faults, state);
}
