// For CPUs, and sums of products over overlapping windows, such as a depthwise
// convolution. A work-item computes TILES_PER_ITEM tiles of STEPS results along
// STEP_AXIS by VECTORS vectors along LANE_AXIS. For each vector it loads
// the weights, which are factor WEIGHT_FACTOR, once. It then loads each *plane*
// of the other factor (the taps at one value of STEP_TAP) once, and adds it to
// all the sums that need it.
//
// STEP_TAPS is that tap's extent, STEP_STRIDE the taps that a window moves by,
// and OTHER_TAPS the points of all other taps. The extent of LANE_AXIS is at
// least LANE_SPAN. A last vector that does not fit overlaps the one before.

#if !defined(DATA_TYPE) || !defined(STEP_AXIS) || !defined(STEP_TAP) ||        \
    !defined(STEP_TAPS) || !defined(STEP_STRIDE)
#error "DATA_TYPE, STEP_AXIS, STEP_TAP, STEP_TAPS and STEP_STRIDE are required"
#endif
#ifndef STEPS
#define STEPS 8
#define VECTORS 1
#define OTHER_TAPS 1
#define WEIGHT_FACTOR 1
#define SHORT_FACTORS 0
#endif

#define Sum VEC(FACTOR_TYPE, LANES)
#define SHARED_PLANES (STEP_TAPS - STEP_STRIDE)
#define OPEN_SUMS CEIL_DIV(STEP_TAPS, STEP_STRIDE)
// A pair whose second weight is 0 is quicker to multiply than a whole word.
#if SHORT_FACTORS
#define WEIGH(value, weight) CALL(multiply_pairs, LANES)(value, weight)
#define WEIGHT_MASK 0xffffu
#else
#define WEIGH(value, weight)                                                   \
  (AS(FACTOR_TYPE, LANES, value) * AS(FACTOR_TYPE, LANES, weight))
#define WEIGHT_MASK ~0u
#endif
#define load_factor SCOPED(load_factor)
#define add_plane SCOPED(add_plane)
#define slide SCOPED(slide)

INLINE Accumulator load_factor(HOOK_PARAMS, int factor, int plane, int other) {
  Index others[AXES] = {EXTENTS}, tap[AXES];
  others[STEP_TAP] = 1;
  LOCATE(tap, others, RANK, AXES, other);
  FOR(d, RANK)
    tap[d] = at[d];
  tap[STEP_TAP] = plane;
  return factor ? load_factor1(HOOK_ARGS(tap)) : load_factor0(HOOK_ARGS(tap));
}

// `sums` starts with that of the result at `at`.
INLINE void add_plane(HOOK_PARAMS, int plane,
                      Accumulator weights[STEP_TAPS][OTHER_TAPS], Sum *sums) {
  FOR(t, OTHER_TAPS) {
    const Accumulator value =
        load_factor(HOOK_ARGS(at), !WEIGHT_FACTOR, plane, t);
    FOR(s, OPEN_SUMS)
      if (s * STEP_STRIDE <= plane)
        sums[s] += WEIGH(value, weights[plane - s * STEP_STRIDE][t]);
  }
}

// Stores the vectors from `at` up to `end` along STEP_AXIS.
INLINE void slide(HOOK_PARAMS, global DATA_TYPE *result, Index end) {
  const Index extent[AXES] = {EXTENTS};
  Accumulator weights[STEP_TAPS][OTHER_TAPS];
  FOR(p, STEP_TAPS)
    FOR(t, OTHER_TAPS)
      weights[p][t] =
          load_factor(HOOK_ARGS(at), WEIGHT_FACTOR, p, t) & WEIGHT_MASK;
  Sum sums[OPEN_SUMS + 1] = {0};
  FOR(p, SHARED_PLANES)
    add_plane(HOOK_ARGS(at), p, weights, sums);

  Index point[AXES];
  FOR(d, RANK)
    point[d] = at[d];
  UNROLL_BY(1)
  FOR_RANGE(step, at[STEP_AXIS], end) {
    point[STEP_AXIS] = step;
    FOR(p, STEP_STRIDE)
      add_plane(HOOK_ARGS(point), SHARED_PLANES + p, weights, sums);
    STORE_FIRST(result, LANES, flatten(extent, point),
                finish(HOOK_ARGS(point), AS(uint, LANES, sums[0])), LIVE_LANES);
    FOR(s, OPEN_SUMS)
      sums[s] = sums[s + 1];
  }
}

KERNEL {
  State state[1] = {{0}};
  const Index extent[AXES] = {EXTENTS};
  const Index width = extent[LANE_AXIS];
  Index size[AXES], tiles[AXES];
  FOR(d, RANK) {
    size[d] = d == LANE_AXIS   ? VECTORS * LANE_SPAN
              : d > LANE_AXIS  ? extent[d]
              : d == STEP_AXIS ? STEPS
                               : 1;
    tiles[d] = CEIL_DIV(extent[d], size[d]);
  }

  FOR_OWN_TILES(tile, place, tiles) {
    Index at[AXES] = {0};
    FOR(d, RANK)
      at[d] = place[d] * size[d];
    const Index left = at[LANE_AXIS];
    const Index right = MIN(left + VECTORS * LANE_SPAN, width);
    UNROLL_BY(1)
    for (Index column = left; column < right; column += LANE_SPAN) {
      at[LANE_AXIS] = MIN(column, width - LANE_SPAN);
      slide(HOOK_ARGS(at), RESULT,
            MIN(at[STEP_AXIS] + STEPS, extent[STEP_AXIS]));
    }
  }
  report_faults(faults, state);
}
