// For CPUs; follows contraction.cl. A work-item computes TILE_ROWS by
// TILE_COLUMNS results. The parts ROW_PART and COLUMN_PART, which are
// contraction_panel.cl, copy TILE_DEPTH taps of each factor at a time into
// dense panels: all columns, and then one band of BAND_ROWS after another. A
// line of a panel is a tap, or with ROWS_RUN_DEEP a row. WORD_TAPS is 2 where
// the factors are `short`s, which are multiplied in pairs.
//
// A block of BLOCK_ROWS by BLOCK_COLUMNS (16 or 24) fills the vector registers.
// Blocks divide a band and a tile. IS_SHALLOW says that TILE_DEPTH has all
// taps. No run of a tile's columns is shorter than LANES. With WARMS_ROWS or
// WARMS_COLUMNS, each block prefetches a share of that factor's next panel.

#ifndef DATA_TYPE
#error "DATA_TYPE is required"
#endif
#ifndef TILE_ROWS
#define TILE_ROWS 6
#define TILE_COLUMNS 16
#define TILE_DEPTH 64
#define BAND_ROWS 6
#define BLOCK_ROWS 6
#define BLOCK_COLUMNS 16
#define IS_SHALLOW 0
#define WORD_TAPS 1
#define ROWS_RUN_DEEP 1
#define WARMS_ROWS 0
#define WARMS_COLUMNS 0
#define ROW_PART 0
#define COLUMN_PART 0
#endif

#if BLOCK_COLUMNS % 16
#define BLOCK_LANES 8
#else
#define BLOCK_LANES 16
#endif
#define BLOCK_VECTORS (BLOCK_COLUMNS / BLOCK_LANES)
#define BLOCKS_IN_BAND (BAND_ROWS / BLOCK_ROWS * (TILE_COLUMNS / BLOCK_COLUMNS))
#define Words VEC(uint, BLOCK_LANES)
#define Sums VEC(FACTOR_TYPE, BLOCK_LANES)
#define FOR_BLOCK(r, v)                                                        \
  FOR(r, BLOCK_ROWS)                                                           \
    FOR(v, BLOCK_VECTORS)
#if WORD_TAPS == 2
// Any more, and the partial sums are spilled.
#define UNROLLED_WORDS 2
#define MULTIPLY(word, words)                                                  \
  CALL(multiply_pairs, BLOCK_LANES)((Words)(word), words)
#else
#define UNROLLED_WORDS 4
#define MULTIPLY(word, words)                                                  \
  (AS(FACTOR_TYPE, 1, word) * AS(FACTOR_TYPE, BLOCK_LANES, words))
#endif

// In words, with room for what spills over. An odd multiple of 16 keeps the
// lines out of each other's cache sets.
#define LINE_PITCH(words) (16 * (CEIL_DIV(words, 16) + 1 | 1))
#define DEPTH_WORDS CEIL_DIV(TILE_DEPTH, WORD_TAPS)
#define COLUMN_PITCH LINE_PITCH(TILE_COLUMNS)
#define ROW_PITCH LINE_PITCH(ROWS_RUN_DEEP ? DEPTH_WORDS : BAND_ROWS)
#define ROW_LINES (ROWS_RUN_DEEP ? BAND_ROWS : DEPTH_WORDS)
#define IN_ROW_PANEL(r, w)                                                     \
  rowPanel[ROWS_RUN_DEEP ? (r) * ROW_PITCH + (w) : (w) * ROW_PITCH + (r)]
#define multiply_block SCOPED(multiply_block)
#define finish_band SCOPED(finish_band)

// Each pointer is at the block's first row and column.
INLINE void multiply_block(const uint *rowPanel, const uint *columnPanel,
                           int words, bool adds, uint *sums) {
  Sums block[BLOCK_ROWS][BLOCK_VECTORS];
  FOR_BLOCK(r, v)
    block[r][v] = 0;
  UNROLL_BY(UNROLLED_WORDS)
  for (int w = 0; w < words; ++w) {
    const Words *line = (const Words *)(columnPanel + w * COLUMN_PITCH);
    FOR_BLOCK(r, v)
      block[r][v] += MULTIPLY(IN_ROW_PANEL(r, w), line[v]);
  }
  if (adds)
    FOR_BLOCK(r, v)
      block[r][v] += UNALIGNED(Sums, sums + r * TILE_COLUMNS + v * BLOCK_LANES);
  FOR_BLOCK(r, v)
    UNALIGNED(Sums, sums + r * TILE_COLUMNS + v * BLOCK_LANES) = block[r][v];
}

// The rows come innermost, so that they share what depends on the column.
INLINE void finish_band(HOOK_PARAMS, global DATA_TYPE *result, const uint *sums,
                        Index firstRow, int height, Index firstColumn,
                        int width) {
  const Index extent[AXES] = {EXTENTS};
  Index point[AXES];
  FOR(d, AXES)
    point[d] = at[d];
  FOR_RUNS(point, COLUMN_AXES, firstColumn, width, {
    UNROLL_BY(1)
    for (int lane = 0; lane < run; lane += LANES) {
      const int offset = MIN(lane, run - LANES);
      const int column = done + offset;
      point[LANE_AXIS] = start + offset;
      FOR_POINTS(r, point, ROW_AXES, firstRow, height, {
        const Accumulator total =
            UNALIGNED(Accumulator, sums + r * TILE_COLUMNS + column);
        STORE_TO(result, LANES, flatten(extent, point),
                 finish(HOOK_ARGS(point), total));
      });
    }
  });
}

KERNEL {
  State state[1] = {{0}};
  DECLARE_TILE(CLAIM_GROUP());
  const int height = MIN(TILE_ROWS, rows - firstRow);
  const int width = MIN(TILE_COLUMNS, columns - firstColumn);

  uint16 sumSpace[CEIL_DIV((IS_SHALLOW ? BAND_ROWS : TILE_ROWS) * TILE_COLUMNS,
                           16)];
  uint16 rowSpace[1 + ROW_LINES * ROW_PITCH / 16];
  uint16 columnSpace[1 + DEPTH_WORDS * COLUMN_PITCH / 16];
  uint *rowPanel = (uint *)(rowSpace + 1);
  uint *columnPanel = (uint *)(columnSpace + 1);

  // Blocks are whole, so what they reach beyond the tile must be harmless.
  const int lastBlock = width - width % BLOCK_COLUMNS;
  for (int w = 0; w < DEPTH_WORDS; ++w) {
    for (int r = height; r < BAND_ROWS && r % BLOCK_ROWS; ++r)
      IN_ROW_PANEL(r, w) = 0;
    FOR(v, width % BLOCK_COLUMNS ? BLOCK_VECTORS : 0)
      ((Words *)(columnPanel + w * COLUMN_PITCH + lastBlock))[v] = 0;
  }

  Index firstTap = 0;
  do {
    const int taps = MIN(TILE_DEPTH, depth - firstTap);
    OF_PART(COLUMN_PART, _pack)(HOOK_ARGS(at), columnPanel, COLUMN_PITCH,
                                firstTap, taps, firstColumn, width);
    UNROLL_BY(1)
    for (int top = 0; top < height; top += BAND_ROWS) {
      const int band = MIN(BAND_ROWS, height - top);
#if ROWS_RUN_DEEP
      OF_PART(ROW_PART, _pack)(HOOK_ARGS(at), rowPanel, ROW_PITCH,
                               firstRow + top, band, firstTap, taps);
#else
      OF_PART(ROW_PART, _pack)(HOOK_ARGS(at), rowPanel, ROW_PITCH, firstTap,
                               taps, firstRow + top, band);
#endif
      uint *sums = (uint *)sumSpace + (IS_SHALLOW ? 0 : top * TILE_COLUMNS);
      const int nextTop = top + BAND_ROWS < height ? top + BAND_ROWS : 0;
      int block = 0;
      UNROLL_BY(1)
      for (int c = 0; c < width; c += BLOCK_COLUMNS) {
        UNROLL_BY(1)
        for (int r = 0; r < band; r += BLOCK_ROWS, ++block) {
          if (WARMS_ROWS)
            OF_PART(ROW_PART, _warm)(at INPUT_ARGS,
                                     firstTap + (nextTop ? 0 : TILE_DEPTH),
                                     block, BLOCKS_IN_BAND, firstRow + nextTop,
                                     MIN(BAND_ROWS, height - nextTop));
          if (WARMS_COLUMNS)
            OF_PART(COLUMN_PART, _warm)(
                at INPUT_ARGS, firstTap + TILE_DEPTH,
                top / BAND_ROWS * BLOCKS_IN_BAND + block,
                TILE_ROWS / BAND_ROWS * BLOCKS_IN_BAND, firstColumn, width);
          multiply_block(&IN_ROW_PANEL(r, 0), columnPanel + c,
                         CEIL_DIV(taps, WORD_TAPS), firstTap,
                         sums + r * TILE_COLUMNS + c);
        }
      }
      if (firstTap + TILE_DEPTH >= depth)
        finish_band(HOOK_ARGS(at), RESULT, sums, firstRow + top, band,
                    firstColumn, width);
    }
    firstTap += TILE_DEPTH;
  } while (firstTap < depth);
  report_faults(faults, state);
}
