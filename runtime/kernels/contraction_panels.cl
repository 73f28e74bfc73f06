// For CPUs; follows contraction.cl. A work-item computes TILE_ROWS by
// TILE_COLUMNS results. It copies TILE_DEPTH taps of both factors at a time
// into dense panels, which it multiplies in blocks that fill the vector
// registers.
//
// LANES is 1. TILE_ROWS is a multiple of 6 and TILE_COLUMNS of 16.

#ifndef DATA_TYPE
#error "DATA_TYPE is required"
#endif
#ifndef TILE_ROWS
#define TILE_ROWS 6
#define TILE_COLUMNS 16
#define TILE_DEPTH 64
#endif

#define Factor FACTOR_TYPE
#define Factors VEC(FACTOR_TYPE, 16)
#define BLOCK_ROWS 6
#define BLOCKS_ACROSS (TILE_COLUMNS / 16)

#define find_innermost SCOPED(find_innermost)
INLINE int find_innermost(int axes) {
  int innermost = 0;
  FOR(d, AXES)
    innermost = axes >> d & 1 ? d : innermost;
  return innermost;
}

// Runs `statement` with `at` set to each `line` below `count`, from `first` on
// along `axes`. Only the start of each run along the innermost axis divides.
#define FOR_LINES(line, axes, first, count, statement)                         \
  for (int done = 0, run; done < (count); done += run) {                       \
    const int inner = find_innermost(axes);                                    \
    place(at, extent, axes, (first) + done);                                   \
    const Index start = at[inner];                                             \
    run = (axes) ? MIN(extent[inner] - start, (count) - done) : 1;             \
    FOR_RANGE(step, 0, run) {                                                  \
      const int line = done + step;                                            \
      at[inner] = start + step;                                                \
      statement;                                                               \
    }                                                                          \
  }

KERNEL {
  State state[1] = {{0}};
  DECLARE_TILE(get_group_id(0));
  const int height = MIN(TILE_ROWS, rows - firstRow);
  const int width = MIN(TILE_COLUMNS, columns - firstColumn);

  typedef union {
    Factors block[BLOCKS_ACROSS];
    Factor lane[TILE_COLUMNS];
  } Line;
  Line sums[TILE_ROWS], columnPanel[TILE_DEPTH];
  Factor rowPanel[TILE_ROWS][TILE_DEPTH];
  for (int r = 0; r < TILE_ROWS; ++r)
    FOR(b, BLOCKS_ACROSS)
      sums[r].block[b] = 0;

  for (Index firstTap = 0; firstTap < depth; firstTap += TILE_DEPTH) {
    const int taps = MIN(TILE_DEPTH, depth - firstTap);
    FOR_LINES(r, ROW_AXES, firstRow, height,
              FOR_LINES(t, TAP_AXES, firstTap, taps,
                        rowPanel[r][t] = LOAD_FACTOR(!COLUMN_FACTOR, at)));
    // Blocks are whole, so what they reach beyond the tile must be harmless.
    for (int r = height; r % BLOCK_ROWS; ++r)
      for (int t = 0; t < taps; ++t)
        rowPanel[r][t] = 0;
    for (int t = 0; t < taps; ++t)
      columnPanel[t].block[(width - 1) / 16] = 0;
    FOR_LINES(
        t, TAP_AXES, firstTap, taps,
        FOR_LINES(c, COLUMN_AXES, firstColumn, width,
                  columnPanel[t].lane[c] = LOAD_FACTOR(COLUMN_FACTOR, at)));

    for (int b = 0; b * 16 < width; ++b) {
      for (int top = 0; top < height; top += BLOCK_ROWS) {
        Factors block[BLOCK_ROWS];
        FOR(r, BLOCK_ROWS)
          block[r] = 0;
        UNROLL_BY(2)
        for (int t = 0; t < taps; ++t)
          FOR(r, BLOCK_ROWS)
            block[r] += rowPanel[top + r][t] * columnPanel[t].block[b];
        FOR(r, BLOCK_ROWS)
          sums[top + r].block[b] += block[r];
      }
    }
  }

  FOR_LINES(r, ROW_AXES, firstRow, height,
            FOR_LINES(c, COLUMN_AXES, firstColumn, width,
                      RESULT[flatten(extent, at)] =
                          finish(HOOK_ARGS(at), as_uint(sums[r].lane[c]))));
  report_faults(faults, state);
}
