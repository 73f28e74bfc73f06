// For GPUs, where the tensor read is contiguous along LANE_AXIS, the depth, but
// the result along the columns, which are all the axes after it. A group of
// GROUP_SIZE computes a tile of TILE_DEPTH by TILE_COLUMNS with lanes along the
// first of these, and turns it in local memory to store it along the second.
//
// LANES divides the depth and VEC_SIZE the number of columns.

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
  const Index columns = multiply_extents(extent, LANE_AXIS + 1, RANK);
  const UINDEX_TYPE across = CEIL_DIV(columns, TILE_COLUMNS);
  const UINDEX_TYPE down = CEIL_DIV(extent[LANE_AXIS], TILE_DEPTH);
  const UINDEX_TYPE group = get_group_id(0);
  const Index firstColumn = group % across * TILE_COLUMNS;
  const Index firstDepth = group / across % down * TILE_DEPTH;
  const Index plane = group / across / down;
  Index at[AXES];
  LOCATE(at, extent, 0, MAX(LANE_AXIS, 1), plane);

  UNROLL_BY(8)
  for (uint round = 0; round < CEIL_DIV(LOADS, GROUP_SIZE); ++round) {
    const uint i = round * GROUP_SIZE + get_local_id(0);
    const Index depth = i % (TILE_DEPTH / LANES) * LANES;
    const Index column = i / (TILE_DEPTH / LANES);
    at[LANE_AXIS] = MIN(firstDepth + depth, extent[LANE_AXIS] - LANES);
    LOCATE(at, extent, LANE_AXIS + 1, RANK,
           MIN(firstColumn + column, columns - 1));
    const LANES_OF(DATA_TYPE, LANES) value = {compute(HOOK_ARGS(at))};
    if (LOADS % GROUP_SIZE == 0 || i < LOADS) {
      FOR(l, LANES)
        tile[column][depth + l] = value.lane[l];
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  UNROLL_BY(8)
  for (uint round = 0; round < CEIL_DIV(STORES, GROUP_SIZE); ++round) {
    const uint i = round * GROUP_SIZE + get_local_id(0);
    const Index column = i % (TILE_COLUMNS / VEC_SIZE) * VEC_SIZE;
    const Index depth = i / (TILE_COLUMNS / VEC_SIZE);
    const Index row = plane * extent[LANE_AXIS] + firstDepth + depth;
    if (depth < TILE_DEPTH && firstDepth + depth < extent[LANE_AXIS] &&
        firstColumn + column < columns) {
      LANES_OF(DATA_TYPE, VEC_SIZE) value;
      FOR(l, VEC_SIZE)
        value.lane[l] = tile[column + l][depth];
      STORE(VEC_SIZE, row * columns + firstColumn + column, value.words);
    }
  }
  report_faults(faults, state);
}
