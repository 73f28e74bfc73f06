// For CPUs; follows contraction.cl. A work-item computes TILE_ROWS by
// TILE_COLUMNS results. The parts ROW_PART and COLUMN_PART, which are
// contraction_panel.cl, copy TILE_DEPTH taps of each factor at a time into
// dense panels, which it multiplies in blocks that fill the vector registers.
// A line of a panel is a tap, or with ROWS_RUN_DEEP a row.
//
// LANES is 1. TILE_ROWS is a multiple of 6 and TILE_COLUMNS of 16.

#ifndef DATA_TYPE
#error "DATA_TYPE is required"
#endif
#ifndef TILE_ROWS
#define TILE_ROWS 6
#define TILE_COLUMNS 16
#define TILE_DEPTH 64
#define ROWS_RUN_DEEP 1
#define ROW_PART 0
#define COLUMN_PART 0
#endif

#define Factors VEC(FACTOR_TYPE, 16)
#define BLOCK_ROWS 6
#define BLOCKS_ACROSS (TILE_COLUMNS / 16)

// In blocks, with one for what spills over. An odd number keeps the lines out
// of each other's cache sets.
#define BLOCK_PITCH(points) (CEIL_DIV(points, 16) + 1 | 1)
#define COLUMN_PITCH BLOCK_PITCH(TILE_COLUMNS)
#define ROW_PITCH BLOCK_PITCH(ROWS_RUN_DEEP ? TILE_DEPTH : TILE_ROWS)
#define ROW_LINES (ROWS_RUN_DEEP ? TILE_ROWS : TILE_DEPTH)
#define IN_ROW_PANEL(r, t)                                                     \
  rowPanel[ROWS_RUN_DEEP ? (r) * 16 * ROW_PITCH + (t)                          \
                         : (t) * 16 * ROW_PITCH + (r)]

KERNEL {
  State state[1] = {{0}};
  DECLARE_TILE(get_group_id(0));
  const int height = MIN(TILE_ROWS, rows - firstRow);
  const int width = MIN(TILE_COLUMNS, columns - firstColumn);

  union {
    Factors block[BLOCKS_ACROSS];
    uint lane[TILE_COLUMNS];
  } sums[TILE_ROWS];
  uint16 rowBlocks[1 + ROW_LINES * ROW_PITCH];
  uint16 columnBlocks[1 + TILE_DEPTH * COLUMN_PITCH];
  uint *rowPanel = (uint *)(rowBlocks + 1);
  uint16 *columnPanel = columnBlocks + 1;

  // Blocks are whole, so what they reach beyond the tile must be harmless.
  for (int t = 0; t < TILE_DEPTH; ++t) {
    for (int r = height; r % BLOCK_ROWS; ++r)
      IN_ROW_PANEL(r, t) = 0;
    columnPanel[t * COLUMN_PITCH + (width - 1) / 16] = 0;
  }

  Index firstTap = 0;
  do {
    const int taps = MIN(TILE_DEPTH, depth - firstTap);
#if ROWS_RUN_DEEP
    OF_PART(ROW_PART, _pack)(HOOK_ARGS(at), rowPanel, 16 * ROW_PITCH, firstRow,
                             height, firstTap, taps);
#else
    OF_PART(ROW_PART, _pack)(HOOK_ARGS(at), rowPanel, 16 * ROW_PITCH, firstTap,
                             taps, firstRow, height);
#endif
    OF_PART(COLUMN_PART, _pack)(HOOK_ARGS(at), (uint *)columnPanel,
                                16 * COLUMN_PITCH, firstTap, taps, firstColumn,
                                width);

    for (int b = 0; b * 16 < width; ++b) {
      for (int top = 0; top < height; top += BLOCK_ROWS) {
        Factors block[BLOCK_ROWS];
        FOR(r, BLOCK_ROWS)
          block[r] = 0;
        UNROLL_BY(4)
        for (int t = 0; t < taps; ++t)
          FOR(r, BLOCK_ROWS)
            block[r] += AS(FACTOR_TYPE, 1, IN_ROW_PANEL(top + r, t)) *
                        AS(FACTOR_TYPE, 16, columnPanel[t * COLUMN_PITCH + b]);
        if (firstTap)
          FOR(r, BLOCK_ROWS)
            block[r] += sums[top + r].block[b];
        FOR(r, BLOCK_ROWS)
          sums[top + r].block[b] = block[r];
      }
    }
    firstTap += TILE_DEPTH;
  } while (firstTap < depth);

  FOR_POINTS(r, at, ROW_AXES, firstRow, height,
             FOR_POINTS(c, at, COLUMN_AXES, firstColumn, width,
                        RESULT[flatten(extent, at)] =
                            finish(HOOK_ARGS(at), sums[r].lane[c])));
  report_faults(faults, state);
}
