// Reduces overlapping windows without reading their overlap twice. A work-item
// slides STEPS results along STEP_AXIS and keeps the *planes* (the taps at one
// value of STEP_TAP, combined) that the next window shares. It does so for ROWS
// neighbours along ROW_AXIS, which share *lines* (likewise, of ROW_TAP), and
// for VECTORS vectors along LANE_AXIS.
//
// STEP_TAPS and ROW_TAPS are the two taps' extents, STEP_STRIDE and ROW_STRIDE
// the taps that a window moves by, and OTHER_TAPS the points of all other taps.
// The extent of ROW_AXIS is at least ROWS, and that of LANE_AXIS at least
// LANE_SPAN. A last vector that does not fit overlaps the one before.

#if !defined(DATA_TYPE) || !defined(STEP_AXIS) || !defined(STEP_TAP) ||        \
    !defined(STEP_TAPS) || !defined(STEP_STRIDE)
#error "DATA_TYPE, STEP_AXIS, STEP_TAP, STEP_TAPS and STEP_STRIDE are required"
#endif
#ifndef STEPS
#define STEPS 8
#endif
#ifndef ROW_AXIS
#define ROW_AXIS (-1)
#define ROW_TAP (-1)
#define ROW_TAPS 1
#define ROW_STRIDE 1
#define ROWS 1
#endif
#ifndef OTHER_TAPS
#define OTHER_TAPS 1
#endif
#ifndef VECTORS
#define VECTORS 1
#endif

#define SHARED_PLANES (STEP_TAPS - STEP_STRIDE)
#define LINES ((ROWS - 1) * ROW_STRIDE + ROW_TAPS)
#define load_plane SCOPED(load_plane)

// Sets `plane` for each row. A tap beyond its extent is the same as a tap of a
// later row.
INLINE void load_plane(HOOK_PARAMS, int stepTap, Accumulator *plane) {
  Index others[AXES] = {EXTENTS};
  FOR(d, AXES)
    others[d] = d == STEP_TAP || d == ROW_TAP ? 1 : others[d];
  Accumulator line[LINES];
  FOR(l, LINES) {
    FOR(t, OTHER_TAPS) {
      Index tap[AXES];
      LOCATE(tap, others, RANK, AXES, t);
      FOR(d, AXES)
        tap[d] = d < RANK        ? at[d]
                 : d == STEP_TAP ? stepTap
                 : d == ROW_TAP  ? l
                                 : tap[d];
      const Accumulator value = load_tap(HOOK_ARGS(tap));
      line[l] = t == 0 ? value : combine(line[l], value);
    }
  }
  FOR(r, ROWS) {
    plane[r] = line[r * ROW_STRIDE];
    FOR(t, ROW_TAPS - 1)
      plane[r] = combine(plane[r], line[r * ROW_STRIDE + t + 1]);
  }
}

KERNEL {
  State state[1] = {{0}};
  const Index extent[AXES] = {EXTENTS};
  const Index width = extent[LANE_AXIS];
  Index size[AXES], tiles[AXES], at[AXES];
  FOR(d, RANK) {
    size[d] = d == LANE_AXIS   ? VECTORS * LANE_SPAN
              : d > LANE_AXIS  ? extent[d]
              : d == STEP_AXIS ? STEPS
              : d == ROW_AXIS  ? ROWS
                               : 1;
    tiles[d] = CEIL_DIV(extent[d], size[d]);
  }
  const size_t tile = CLAIM_ITEM();
  if (tile >= (size_t)multiply_extents(tiles, 0, RANK))
    return;
  LOCATE(at, tiles, 0, RANK, tile);
  FOR(d, RANK)
    at[d] *= size[d];

  // The last rows move back to fit, and skip what another work-item stores.
  Index skippedRows = 0, rowPitch = 0;
#if ROWS > 1
  if (extent[ROW_AXIS] % ROWS)
    skippedRows = MAX(at[ROW_AXIS] + ROWS - extent[ROW_AXIS], 0);
  at[ROW_AXIS] -= skippedRows;
  rowPitch = multiply_extents(extent, ROW_AXIS + 1, RANK);
#endif
  const Index firstColumn = at[LANE_AXIS];
  const int vectors =
      VECTORS == 1 ? 1 : MIN(VECTORS, CEIL_DIV(width - firstColumn, LANE_SPAN));
#define COLUMN(v)                                                              \
  (width % LANE_SPAN ? MIN(firstColumn + v * LANE_SPAN, width - LANE_SPAN)     \
                     : firstColumn + v * LANE_SPAN)

  Accumulator shared[VECTORS][SHARED_PLANES][ROWS];
  UNROLL_BY(1)
  for (int v = 0; v < vectors; ++v) {
    at[LANE_AXIS] = COLUMN(v);
    FOR(p, SHARED_PLANES)
      load_plane(HOOK_ARGS(at), p, shared[v][p]);
  }

  const Index firstStep = at[STEP_AXIS];
  UNROLL_BY(1)
  FOR_RANGE(step, firstStep, MIN(firstStep + STEPS, extent[STEP_AXIS])) {
    at[STEP_AXIS] = step;
    UNROLL_BY(1)
    for (int v = 0; v < vectors; ++v) {
      at[LANE_AXIS] = COLUMN(v);
      Accumulator planes[STEP_TAPS][ROWS];
      FOR(p, SHARED_PLANES)
        FOR(r, ROWS)
          planes[p][r] = shared[v][p][r];
      FOR(p, STEP_STRIDE)
        load_plane(HOOK_ARGS(at), SHARED_PLANES + p, planes[SHARED_PLANES + p]);
      FOR(r, ROWS) {
        Accumulator total = planes[0][r];
        FOR(p, STEP_TAPS - 1)
          total = combine(total, planes[p + 1][r]);
        FOR(p, SHARED_PLANES)
          shared[v][p][r] = planes[p + STEP_STRIDE][r];
        Index row[AXES];
        FOR(d, RANK)
          row[d] = at[d] + (d == ROW_AXIS ? r : 0);
        const Result value = finish(HOOK_ARGS(row), total);
        if (r >= skippedRows)
          store_overlapping(RESULT, flatten(extent, at) + r * rowPitch, value,
                            firstColumn - at[LANE_AXIS]);
      }
    }
  }
  report_faults(faults, state);
}
