// For GPUs and many taps. SPLIT work-items, a power of two, share the taps of
// one vector of the result and combine their parts in local memory. A group has
// GROUP_SIZE work-items; with SPLIT_FIRST, those that share are neighbours.
// With SPLITS_ROWS, they share the last of several axes of taps, and not all as
// one.
//
// The lanes run along the last axis of the window or of the taps, whose extent
// is at least LANES; a last vector that does not fit overlaps the one before.
// Parts are summed in blocks of BLOCK taps, a multiple of TAP_UNROLL, which
// keeps long sums accurate.

#ifndef DATA_TYPE
#error "DATA_TYPE is required"
#endif
#ifndef SPLIT
#define SPLIT 1
#endif
#ifndef SPLIT_FIRST
#define SPLIT_FIRST 0
#endif
#ifndef SPLITS_ROWS
#define SPLITS_ROWS 0
#endif
#ifndef BLOCK
#define BLOCK 256
#endif
#ifndef TAP_UNROLL
#define TAP_UNROLL 1
#endif

#define SHARERS (GROUP_SIZE / SPLIT)
#define LANES_ARE_TAPS (LANE_AXIS >= RANK)

KERNEL {
  State state[1] = {{0}};
  const Index extent[AXES] = {EXTENTS};
  const Index width = extent[LANE_AXIS];
  Index steps[AXES], at[AXES];
  FOR(d, AXES)
    steps[d] = d == LANE_AXIS ? CEIL_DIV(width, LANES) : extent[d];

  const uint item = GROUP_SIZE == 1 ? 0 : get_local_id(0);
  const uint part = SPLIT_FIRST ? item % SPLIT : item / SHARERS;
  const Index tile = (Index)get_group_id(0) * SHARERS +
                     (SPLIT_FIRST ? item / SPLIT : item % SHARERS);
  // Work-items past the end redo the last tile, since all must meet barriers.
  const Index tiles = multiply_extents(steps, 0, RANK);
  LOCATE(at, steps, 0, RANK, MIN(tile, tiles - 1));
#define FIT(column) (width % LANES ? MIN(column, width - LANES) : (column))
#if !LANES_ARE_TAPS
  const Index column = at[LANE_AXIS] * LANES;
  at[LANE_AXIS] = FIT(column);
#endif

  Accumulator total = identity();
  // The parts take turns along each row of taps, in steps that are the same for
  // all and so cost nothing where extents are constant.
  const int firstShared = SPLITS_ROWS ? AXES - 1 : RANK;
  const Index row = multiply_extents(steps, firstShared, AXES);
  const Index rowSteps = CEIL_DIV(row, SPLIT);
  const Index count = multiply_extents(steps, RANK, firstShared) * rowSteps;
  for (Index block = 0; block < count; block += BLOCK) {
    Accumulator partial = identity();
    // Taps go in batches whose loads start together, even in the last.
    const Index end = MIN(block + BLOCK, count);
    const Index whole = MIN(end, SPLITS_ROWS ? count : row / SPLIT);
    const Index batches[] = {block / TAP_UNROLL, whole / TAP_UNROLL,
                             CEIL_DIV(end, TAP_UNROLL)};
    FOR(isLast, 2) {
      UNROLL_BY(1)
      FOR_RANGE(batch, batches[isLast], batches[isLast + 1])
        FOR(i, TAP_UNROLL) {
          const UINDEX_TYPE step = batch * TAP_UNROLL + i;
          const Index position =
              (SPLITS_ROWS ? step % rowSteps : step) * SPLIT + part;
          if (SPLITS_ROWS)
            LOCATE(at, steps, RANK, MAX(AXES - 1, RANK + 1), step / rowSteps);
          LOCATE(at, steps, (SPLITS_ROWS ? AXES - 1 : RANK), AXES, position);
          const bool exists =
              (!isLast || step < count) &&
              (row % SPLIT == 0 || !(isLast || SPLITS_ROWS) || position < row);
#define LOAD_TAP() (exists ? load_tap(HOOK_ARGS(at)) : identity())
#if LANES_ARE_TAPS
          const Index column = at[LANE_AXIS] * LANES;
          at[LANE_AXIS] = FIT(column);
          LANES_OF(ACC_TYPE, LANES) value = {LOAD_TAP()};
          if (at[LANE_AXIS] != column) {
            const LANES_OF(ACC_TYPE, LANES) none = {identity()};
            FOR(l, LANES)
              value.lane[l] =
                  l < LANES - width % LANES ? none.lane[l] : value.lane[l];
          }
          partial = combine(partial, value.words);
#else
          partial = combine(partial, LOAD_TAP());
#endif
        }
    }
    total = combine(total, partial);
  }

#if LANES_ARE_TAPS
  total = combine_lanes(total);
#endif

#if SPLIT > 1
  // Where all lanes hold the same, one of them is enough to pass on.
  local union {
    Accumulator words;
    ACC_TYPE lane[LANES];
  } parts[LANES_ARE_TAPS ? CEIL_DIV(GROUP_SIZE, LANES) : GROUP_SIZE];
#define PART_LANE(i) parts[(i) / LANES].lane[(i) % LANES]
  UNROLL for (uint others = SPLIT / 2; others > 0; others /= 2) {
    LANES_OF(ACC_TYPE, LANES) value = {total};
    if (others <= part && part < 2 * others) {
      if (LANES_ARE_TAPS)
        PART_LANE(item) = value.lane[0];
      else
        parts[item].words = value.words;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (part < others) {
      const uint other = item + others * (SPLIT_FIRST ? 1 : SHARERS);
      if (LANES_ARE_TAPS)
        FOR(l, LANES)
          value.lane[l] = PART_LANE(other);
      else
        value.words = parts[other].words;
      total = combine(total, value.words);
    }
  }
#endif

  if (part == 0 && tile < tiles) {
#if LANES_ARE_TAPS
    const LANES_OF(DATA_TYPE, LANES) value = {finish(HOOK_ARGS(at), total)};
    RESULT[tile] = value.lane[0];
#else
    store_overlapping(RESULT, flatten(extent, at), finish(HOOK_ARGS(at), total),
                      column - at[LANE_AXIS]);
#endif
  }
  report_faults(faults, state);
}
