// For CPUs and many taps. A work-item reduces TILES_PER_ITEM tiles. Where the
// lanes run along an axis of the window, a tile is VECTORS vectors of the
// result; where they run along the last tap, it is one element. A last vector
// that does not fit overlaps the one before.
//
// BATCH steps along the last tap are combined before they join a sum, so that
// they do not wait for each other. Sums go in blocks of about BLOCK steps,
// which keeps long ones accurate.

#ifndef DATA_TYPE
#error "DATA_TYPE is required"
#endif
#ifndef VECTORS
#define VECTORS 1
#endif
#ifndef BATCH
#define BATCH 1
#endif
#ifndef BLOCK
#define BLOCK 256
#endif

#define LANES_ARE_TAPS (LANE_AXIS >= RANK)
#define STEP (LANES_ARE_TAPS ? LANES : 1)
#define FOR_VECTORS(v)                                                         \
  UNROLL_BY(1)                                                                 \
  for (int v = 0; v < vectors; ++v)
#define COLUMN(v) MIN(left + v * LANE_SPAN, MAX(width - LANE_SPAN, 0))
#define add_steps SCOPED(add_steps)

// Adds `count` steps along the last tap, from `first` on, to each of `sums`.
INLINE void add_steps(HOOK_PARAMS, Index first, int count, int vectors,
                      Accumulator *sums) {
  const Index extent[AXES] = {EXTENTS};
  const Index width = extent[LANE_AXIS], left = at[LANE_AXIS];
  Index tap[AXES];
  FOR(d, AXES)
    tap[d] = at[d];
  FOR_VECTORS(v) {
    if (!LANES_ARE_TAPS)
      tap[LANE_AXIS] = COLUMN(v);
    Accumulator batch = 0;
    FOR(i, BATCH)
      if (i < count) {
        tap[AXES - 1] = (first + i) * STEP;
        const Accumulator value = load_tap(HOOK_ARGS(tap));
        batch = i == 0 ? value : combine(batch, value);
      }
    sums[v] = combine(sums[v], batch);
  }
}

KERNEL {
  State state[1] = {{0}};
  const Index extent[AXES] = {EXTENTS};
  const Index width = extent[LANE_AXIS], steps = extent[AXES - 1] / STEP;
  const Index rows = multiply_extents(extent, RANK, AXES - 1);
  const Index blockRows = MAX(BLOCK / MAX(steps, 1), 1);
  Index tiles[AXES];
  FOR(d, RANK)
    tiles[d] = d < LANE_AXIS    ? extent[d]
               : d == LANE_AXIS ? CEIL_DIV(width, VECTORS * LANE_SPAN)
                                : 1;

  FOR_OWN_TILES(tile, place, tiles) {
    Index at[AXES];
    FOR(d, AXES)
      at[d] = place[d];
    const Index left = at[LANE_AXIS] *= VECTORS * LANE_SPAN;
    const int vectors =
        VECTORS == 1 ? 1 : MIN(VECTORS, CEIL_DIV(width - left, LANE_SPAN));
    Accumulator total[VECTORS], partial[VECTORS];
    FOR_VECTORS(v)
      total[v] = identity();

    for (Index top = 0; top < rows; top += blockRows) {
      for (Index begin = 0; begin < steps; begin += BLOCK) {
        const Index end = MIN(begin + BLOCK, steps);
        FOR_VECTORS(v)
          partial[v] = identity();
        UNROLL_BY(1)
        FOR_RANGE(row, top, MIN(top + blockRows, rows)) {
          LOCATE(at, extent, RANK, MAX(AXES - 1, RANK + 1), row);
          Index step = begin;
          UNROLL_BY(1)
          for (; step + BATCH <= end; step += BATCH)
            add_steps(HOOK_ARGS(at), step, BATCH, vectors, partial);
          if (end == steps && steps % BATCH)
            add_steps(HOOK_ARGS(at), step, steps % BATCH, vectors, partial);
#if LANES_ARE_TAPS && LANES > 1
          if (end == steps && width % LANES) {
            at[LANE_AXIS] = width - LANES;
            const VEC(ACC_TYPE, LANES) rest =
                LANE_NUMBERS(ACC_TYPE, LANES) <
                        (ACC_TYPE)(LANES - width % LANES)
                    ? AS(ACC_TYPE, LANES, identity())
                    : AS(ACC_TYPE, LANES, load_tap(HOOK_ARGS(at)));
            partial[0] = combine(partial[0], AS_WORDS(ACC_TYPE, LANES, rest));
          }
#endif
        }
        FOR_VECTORS(v)
          total[v] = top || begin ? combine(total[v], partial[v]) : partial[v];
      }
    }

#if LANES_ARE_TAPS
    const LANES_OF(DATA_TYPE, LANES) value = {
        finish(HOOK_ARGS(at), combine_lanes(total[0]))};
    RESULT[tile] = value.lane[0];
#else
    FOR_VECTORS(v) {
      at[LANE_AXIS] = COLUMN(v);
      STORE_FIRST(RESULT, LANES, flatten(extent, at),
                  finish(HOOK_ARGS(at), total[v]), LIVE_LANES);
    }
#endif
  }
  report_faults(faults, state);
}
