// For CPUs. A work-item computes TILES_PER_ITEM tiles of the window, in vectors
// of LANES. A tile has TILE_COLUMNS along the last axis, TILE_ROWS along
// ROW_AXIS, and all of the short axes in the bit set WHOLE_AXES, which have
// WHOLE_COUNT points and are unrolled.
//
// The last tile of a row takes the columns that are left over, and its last
// vector overlaps the one before. UNROLLED_COLUMNS, if set, is the constant
// number of vectors in a row. If a row is shorter than LANES, it is one vector
// whose LIVE_LANES are followed in the result by the tile's next row.
// EVEN_ROWS then says that each read moves by one stride from row to row.
// EDGES says that a tile's rows are whole, constant and over three vectors
// long: their ends, where padding lies, are then worked out at compile time.
// PREFETCH_ROWS is how far ahead scattered rows are fetched, at every
// PREFETCH_STEP columns.
// STREAMS says that runs are stored past the caches.

#ifndef DATA_TYPE
#error "DATA_TYPE is required"
#endif
#ifndef TILE_COLUMNS
#define TILE_COLUMNS LANES
#endif
#ifndef ROW_AXIS
#define ROW_AXIS (RANK - 1)
#define TILE_ROWS 1
#endif
#ifndef WHOLE_AXES
#define WHOLE_AXES 0
#define WHOLE_COUNT 1
#endif
#ifndef PREFETCH_ROWS
#define PREFETCH_ROWS 0
#endif

#if STREAMS
#define STORE_RUN CALL(PASTE(stream_, DATA_TYPE), LANES)
#else
#define STORE_RUN CALL(PASTE(store_, DATA_TYPE), LANES)
#endif
#define IS_WHOLE(d) (d < 31 && WHOLE_AXES >> d & 1)
#define locate_row SCOPED(locate_row)
#define is_regular SCOPED(is_regular)
#define store_run SCOPED(store_run)
#define store_columns SCOPED(store_columns)

// Sets `at` to the start of one row of the tile at `origin`, for one point of
// the short axes.
INLINE void locate_row(Index *at, const Index *origin, Index row,
                       int point INPUTS()) {
  Index whole[AXES] = {EXTENTS};
  FOR(d, RANK)
    whole[d] = IS_WHOLE(d) ? whole[d] : 1;
  LOCATE(at, whole, 0, RANK, point);
  FOR(d, RANK)
    at[d] = IS_WHOLE(d) ? at[d] : origin[d];
  at[ROW_AXIS] = row;
  at[RANK - 1] = 0;
}

INLINE bool is_regular(HOOK_PARAMS, Index lanes) {
  State probe = {.probedLanes = lanes};
  compute(&probe, at INPUT_ARGS);
  return !probe.diverges;
}

// Stores `run` columns of a row, over which the hooks are regular.
INLINE void store_run(HOOK_PARAMS, global DATA_TYPE *row, Index run) {
  state->trusts = true;
  for (state->shift = 0; state->shift < run; state->shift += LANES)
    STORE_RUN(row, at[RANK - 1] + state->shift, compute(HOOK_ARGS(at)),
              ALIGNED);
  state->shift = state->trusts = 0;
}

// Stores a row from `column` to `end`: in regular runs, and between them one
// vector at a time.
INLINE void store_columns(HOOK_PARAMS, global DATA_TYPE *row, Index width,
                          Index column, Index end) {
  Index start[AXES];
  FOR(d, RANK)
    start[d] = at[d];
  UNROLL_BY(1)
  while (column < end) {
    start[RANK - 1] = MIN(column, width - LANES);
    Index run = LANES;
    if (is_regular(HOOK_ARGS(start), LANES)) {
      const Index rest = MAX((end - column) / LANES, 1) * LANES;
      if (is_regular(HOOK_ARGS(start), rest))
        run = rest;
      while (2 * run < rest && is_regular(HOOK_ARGS(start), 2 * run))
        run *= 2;
      store_run(HOOK_ARGS(start), row, run);
    } else {
      STORE_TO(row, LANES, start[RANK - 1], compute(HOOK_ARGS(start)));
    }
    column += run;
  }
}

KERNEL {
  State state[1] = {{0}};
  const Index extent[AXES] = {EXTENTS};
  const Index width = extent[RANK - 1];
  Index tiles[AXES];
  FOR(d, RANK) {
    tiles[d] = d == RANK - 1   ? MAX(width / TILE_COLUMNS, 1)
               : d == ROW_AXIS ? CEIL_DIV(extent[d], TILE_ROWS)
               : IS_WHOLE(d)   ? 1
                               : extent[d];
  }

  FOR_OWN_TILES(tile, origin, tiles) {
    const Index firstColumn = origin[RANK - 1] * TILE_COLUMNS;
    const Index endColumn = origin[RANK - 1] + 1 == tiles[RANK - 1]
                                ? width
                                : firstColumn + TILE_COLUMNS;
    const Index firstRow = origin[ROW_AXIS] * TILE_ROWS;
    const Index endRow = ROW_AXIS == RANK - 1
                             ? firstRow + 1
                             : MIN(firstRow + TILE_ROWS, extent[ROW_AXIS]);

    Index at[AXES], firstTested = firstRow;
#if EVEN_ROWS
    // If the first and the last row may load whole vectors, so may all between.
    State probe = {.probedLanes = LANES};
    FOR(point, 2 * WHOLE_COUNT) {
      locate_row(at, origin, point % 2 ? endRow - 1 : firstRow,
                 point / 2 INPUT_ARGS);
      compute(&probe, at INPUT_ARGS);
    }
    firstTested = probe.overruns ? firstRow : endRow - 1;
    state->neverOverruns = true;
    FOR_RANGE(row, firstRow, firstTested)
      FOR(point, WHOLE_COUNT) {
        locate_row(at, origin, row, point INPUT_ARGS);
        STORE(LANES, flatten(extent, at), compute(HOOK_ARGS(at)));
      }
    state->neverOverruns = false;
#endif

    FOR_RANGE(row, firstTested, endRow) {
      FOR(point, WHOLE_COUNT) {
        locate_row(at, origin, row, point INPUT_ARGS);
#if PREFETCH_ROWS
        State ahead = {.prefetches = true};
        at[ROW_AXIS] = MIN(row + PREFETCH_ROWS, extent[ROW_AXIS] - 1);
        // The hardware takes over once a long row is under way.
        const Index lastColumn =
            MIN(firstColumn + 16 * LANES, endColumn + PREFETCH_STEP - LANES);
        for (Index column = firstColumn; column < lastColumn;
             column += PREFETCH_STEP) {
          at[RANK - 1] = MIN(column, width - LIVE_LANES);
          compute(&ahead, at INPUT_ARGS);
        }
        locate_row(at, origin, row, point INPUT_ARGS);
#endif
        global DATA_TYPE *target = RESULT + flatten(extent, at);
#if LIVE_LANES < LANES
        const Result value = compute(HOOK_ARGS(at));
        if (point + 1 < WHOLE_COUNT || row + 1 < endRow)
          STORE_TO(target, LANES, 0, value);
        else
          STORE_FIRST(target, LANES, 0, value, LIVE_LANES);
#elif UNROLLED_COLUMNS
        FOR(vector, UNROLLED_COLUMNS) {
          at[RANK - 1] = MIN(vector * LANES, width - LANES);
          STORE_TO(target, LANES, at[RANK - 1], compute(HOOK_ARGS(at)));
        }
#elif EDGES
        const Index inside = (width / LANES - 2) * LANES;
        STORE_TO(target, LANES, 0, compute(HOOK_ARGS(at)));
        at[RANK - 1] = LANES;
        if (is_regular(HOOK_ARGS(at), inside))
          store_run(HOOK_ARGS(at), target, inside);
        else
          store_columns(HOOK_ARGS(at), target, width, LANES, LANES + inside);
        FOR(vector, width % LANES ? 2 : 1) {
          at[RANK - 1] = vector ? width - LANES : LANES + inside;
          STORE_TO(target, LANES, at[RANK - 1], compute(HOOK_ARGS(at)));
        }
#else
        store_columns(HOOK_ARGS(at), target, width, firstColumn, endColumn);
#endif
      }
    }
  }
  report_faults(faults, state);
}
