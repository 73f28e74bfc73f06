// For GPUs, where neighbours in the result are no wide access in what is read.
// A group computes a tile, whose sides are TILE, in the order of the read, and
// passes it through local memory to store it in the order of the result.
//
// READ_ORDER lists the axes from the one along which the read is most nearly
// contiguous, which is LANE_AXIS. Along each axis, SPREAD work-items take
// neighbouring points, or lanes, and repeat that until the tile is covered. So
// each works out its place once, and all else is a constant offset.
//
// From RUN_AXIS on, a tile is one run of the result: it is whole along all
// later axes. PITCHES are the axes' steps in local memory, which holds
// STAGE_SIZE elements; they equal those in the result modulo VEC_SIZE. No side
// exceeds its extent, and a last tile that does not fit moves back.

#ifndef DATA_TYPE
#error "DATA_TYPE is required"
#endif
#ifndef TILE
#define TILE 1, 1, 1, 1, 1, 1, 1, 1
#define SPREAD TILE
#define PITCHES TILE
#define READ_ORDER 0, 1, 2, 3, 4, 5, 6, 7
#define RUN_AXIS (RANK - 1)
#define STAGE_SIZE 1
#define LOADS 1
#define RUNS 1
#define RUN_VECTORS 1
#define RUNS_ARE_ALIGNED 1
#endif

#define Vector WORDS(DATA_TYPE, VEC_SIZE)
#define STEP(d) (spread[d] * (d == LANE_AXIS ? LANES : 1))

KERNEL {
  State state[1] = {{0}};
  local Vector shared[CEIL_DIV(STAGE_SIZE, VEC_SIZE) + 2];
  const Index extent[AXES] = {EXTENTS};
  const Index tile[MAX(AXES, 8)] = {TILE};
  const int spread[] = {SPREAD}, pitch[] = {PITCHES}, order[] = {READ_ORDER};

  Index tiles[AXES], first[AXES], skipped[AXES];
  FOR(d, RANK)
    tiles[d] = CEIL_DIV(extent[d], tile[d]);
  LOCATE(first, tiles, 0, RANK, get_group_id(0));
  FOR(d, RANK) {
    first[d] = tile[d] == extent[d] ? 0 : first[d] * tile[d];
    skipped[d] =
        extent[d] % tile[d] ? MAX(first[d] + tile[d] - extent[d], 0) : 0;
    first[d] -= skipped[d];
  }
  // A vector of the result must be one in local memory too.
  const Index origin = flatten(extent, first);
  const int lead = RUNS_ARE_ALIGNED ? 0 : origin & (VEC_SIZE - 1);
  local DATA_TYPE *stage = (local DATA_TYPE *)shared + lead;

  uint rest = get_local_id(0);
  int own[AXES], ownSlot = 0;
  FOR(i, RANK) {
    const int d = order[i];
    own[d] = rest % spread[d] * (i == 0 ? LANES : 1);
    ownSlot += own[d] * pitch[d];
    rest /= spread[d];
  }
  if (rest == 0) {
    LANES_OF(DATA_TYPE, LANES) values[LOADS];
    FOR(stores, 2)
      FOR(load, LOADS) {
        Index at[AXES];
        int repeats = load, slot = ownSlot;
        bool isNew = true;
        FOR(i, RANK) {
          const int d = order[i], count = CEIL_DIV(tile[d], STEP(d));
          const int wanted = repeats % count * STEP(d);
          const int offset = MIN(wanted, tile[d] - STEP(d));
          repeats /= count;
          at[d] = first[d] + own[d] + offset;
          slot += offset * pitch[d];
          isNew &= offset == wanted || own[d] + offset >= wanted;
        }
        if (!stores)
          values[load].words = compute(HOOK_ARGS(at));
        else if (isNew)
          FOR(l, LANES)
            stage[slot + l * pitch[LANE_AXIS]] = values[load].lane[l];
      }
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  const int inner = multiply_extents(tile, RUN_AXIS + 1, RANK);
  const int begin = skipped[RUN_AXIS] * inner, end = tile[RUN_AXIS] * inner;
  UNROLL_BY(4)
  for (uint round = 0; round < CEIL_DIV(RUNS * RUN_VECTORS, GROUP_SIZE);
       ++round) {
    const uint i = round * GROUP_SIZE + get_local_id(0);
    Index within[AXES] = {0};
    if (RUNS > 1)
      LOCATE(within, tile, 0, MAX(RUN_AXIS, 1), i / RUN_VECTORS);
    bool isNew = RUNS * RUN_VECTORS % GROUP_SIZE == 0 || i < RUNS * RUN_VECTORS;
    int slot = 0;
    FOR(d, RUN_AXIS) {
      isNew &= within[d] >= skipped[d];
      slot += within[d] * pitch[d];
    }
    const Index start = origin + flatten(extent, within);
    const int at = (RUNS > 1 ? i % RUN_VECTORS : i) * VEC_SIZE -
                   (RUNS_ARE_ALIGNED ? 0 : start & (VEC_SIZE - 1));
    if (!isNew)
      continue;
    if (begin <= at && (RUNS_ARE_ALIGNED || at + VEC_SIZE <= end))
      STORE(VEC_SIZE, start + at, *(local Vector *)(stage + slot + at));
    else if (!RUNS_ARE_ALIGNED)
      FOR(l, VEC_SIZE) {
        if (begin <= at + l && at + l < end)
          RESULT[start + at + l] = stage[slot + at + l];
      }
  }
  report_faults(faults, state);
}
