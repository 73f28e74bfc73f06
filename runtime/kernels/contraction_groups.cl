// For GPUs; follows contraction.cl. A group of GROUP_SIZE computes TILE_ROWS by
// TILE_COLUMNS results. It stages TILE_DEPTH taps of both factors at a time in
// local memory, while it loads the next. A work-item sums ITEM_ROWS by
// ITEM_COLUMNS results, in blocks of four by four; where that leaves work-items
// over, they split the taps between them.
//
// ROW_LOADERS and COLUMN_LOADERS work-items load one tap of a factor together.
// They are neighbours, unless ROWS_RUN_DEEP or COLUMNS_RUN_DEEP says that the
// factor is contiguous along the taps. VEC_SIZE divides 4 and the last extent.

#ifndef DATA_TYPE
#error "DATA_TYPE is required"
#endif
#ifndef TILE_ROWS
#define TILE_ROWS 4
#define TILE_COLUMNS 4
#define TILE_DEPTH 1
#define ITEM_ROWS 4
#define ITEM_COLUMNS 4
#define ROW_LOADERS 1
#define COLUMN_LOADERS 1
#define ROWS_RUN_DEEP 0
#define COLUMNS_RUN_DEEP 0
#endif

#define Factor FACTOR_TYPE
#define Factors VEC(FACTOR_TYPE, 4)
#define DOWN (TILE_ROWS / ITEM_ROWS)
#define ACROSS (TILE_COLUMNS / ITEM_COLUMNS)
#define SPLIT (GROUP_SIZE / (DOWN * ACROSS))

// The lines of a stage, in fours. One more moves each tap to other banks.
#define ROW_PITCH (TILE_ROWS / 4 + 1)
#define COLUMN_PITCH (TILE_COLUMNS / 4 + 1)
#define STAGE_SIZE (TILE_DEPTH * (ROW_PITCH + COLUMN_PITCH))
#define SHARED_SIZE                                                            \
  MAX(2 * STAGE_SIZE, (SPLIT > 1) * SPLIT * TILE_ROWS * TILE_COLUMNS / 4)

// Visits the taps and lines of one factor that this work-item loads.
#define FOR_LOADS(tile, loaders)                                               \
  FOR(t, TILE_DEPTH * loaders / GROUP_SIZE)                                    \
    FOR(i, tile / loaders)
#define LOADED_VALUE(values, tile, loaders) values[t * (tile / loaders) + i]
#define LOADED_TAP(loaders, runsDeep)                                          \
  ((runsDeep ? item % (GROUP_SIZE / loaders) : item / loaders) +               \
   t * (GROUP_SIZE / loaders))
#define LOADED_LINE(loaders, runsDeep)                                         \
  ((runsDeep ? item / (GROUP_SIZE / loaders) : item % loaders) + i * loaders)

#define FETCH(values, number, axes, first, count, tile, loaders, runsDeep)     \
  FOR_LOADS(tile, loaders) {                                                   \
    const Index tap = nextTap + LOADED_TAP(loaders, runsDeep);                 \
    const Index line = first + LOADED_LINE(loaders, runsDeep);                 \
    const bool exists = depth % TILE_DEPTH == 0 || tap < depth;                \
    place(at, extent, TAP_AXES, exists ? tap : 0);                             \
    place(at, extent, axes, count % tile ? MIN(line, count - 1) : line);       \
    const Factor value = LOAD_FACTOR(number, at);                              \
    LOADED_VALUE(values, tile, loaders) = exists ? value : 0;                  \
  }
#define FETCH_BOTH(firstTap)                                                   \
  do {                                                                         \
    const Index nextTap = firstTap;                                            \
    FETCH(nextRows, !COLUMN_FACTOR, ROW_AXES, firstRow, rows, TILE_ROWS,       \
          ROW_LOADERS, ROWS_RUN_DEEP)                                          \
    FETCH(nextColumns, COLUMN_FACTOR, COLUMN_AXES, firstColumn, columns,       \
          TILE_COLUMNS, COLUMN_LOADERS, COLUMNS_RUN_DEEP)                      \
  } while (0)
#define STAGE(values, start, pitch, tile, loaders, runsDeep)                   \
  FOR_LOADS(tile, loaders)                                                     \
  ((local Factor *)(start + LOADED_TAP(loaders, runsDeep) *                    \
                                pitch))[LOADED_LINE(loaders, runsDeep)] =      \
      LOADED_VALUE(values, tile, loaders)

KERNEL {
  State state[1] = {{0}};
  local Factors shared[SHARED_SIZE];
  DECLARE_TILE(get_group_id(0));

  const uint item = get_local_id(0);
  const int x = item % ACROSS, y = item / ACROSS % DOWN;
  const int part = item / (ACROSS * DOWN);

  Factors sums[ITEM_ROWS][ITEM_COLUMNS / 4];
  FOR(r, ITEM_ROWS)
    FOR(c, ITEM_COLUMNS / 4)
      sums[r][c] = 0;
  Factor nextRows[TILE_ROWS * TILE_DEPTH / GROUP_SIZE];
  Factor nextColumns[TILE_COLUMNS * TILE_DEPTH / GROUP_SIZE];
  if (depth > 0)
    FETCH_BOTH(0);

  // The two stages take turns, so one barrier a round is enough.
  int stage = 0;
  UNROLL_BY(1)
  for (Index firstTap = 0; firstTap < depth; firstTap += TILE_DEPTH) {
    local Factors *rowStage = shared + stage;
    local Factors *columnStage = rowStage + TILE_DEPTH * ROW_PITCH;
    stage = STAGE_SIZE - stage;
    STAGE(nextRows, rowStage, ROW_PITCH, TILE_ROWS, ROW_LOADERS, ROWS_RUN_DEEP);
    STAGE(nextColumns, columnStage, COLUMN_PITCH, TILE_COLUMNS, COLUMN_LOADERS,
          COLUMNS_RUN_DEEP);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (firstTap + TILE_DEPTH < depth)
      FETCH_BOTH(firstTap + TILE_DEPTH);

    FOR(step, TILE_DEPTH / SPLIT) {
      const int tap = step * SPLIT + part;
      FOR(r, ITEM_ROWS / 4) {
        const Factors row = rowStage[tap * ROW_PITCH + r * DOWN + y];
        FOR(c, ITEM_COLUMNS / 4) {
          const Factors column =
              columnStage[tap * COLUMN_PITCH + c * ACROSS + x];
          sums[4 * r][c] += row.x * column;
          sums[4 * r + 1][c] += row.y * column;
          sums[4 * r + 2][c] += row.z * column;
          sums[4 * r + 3][c] += row.w * column;
        }
      }
    }
  }

#define ROW_IN_TILE(r) ((r / 4 * DOWN + y) * 4 + r % 4)
#if SPLIT > 1
  // The parts meet in local memory, and all work-items finish a share of them.
  barrier(CLK_LOCAL_MEM_FENCE);
  FOR(r, ITEM_ROWS)
    FOR(c, ITEM_COLUMNS / 4) {
      const int line = part * TILE_ROWS + ROW_IN_TILE(r);
      shared[line * (TILE_COLUMNS / 4) + c * ACROSS + x] = sums[r][c];
    }
  barrier(CLK_LOCAL_MEM_FENCE);
#define AREA (TILE_ROWS * TILE_COLUMNS)
  Result values[CEIL_DIV(AREA, GROUP_SIZE)];
  FOR(stores, 2)
    FOR(round, CEIL_DIV(AREA, GROUP_SIZE)) {
      const uint point = (round * GROUP_SIZE + item) % AREA;
      const Index row = firstRow + point / TILE_COLUMNS;
      const Index column = firstColumn + point % TILE_COLUMNS;
      place(at, extent, ROW_AXES, MIN(row, rows - 1));
      place(at, extent, COLUMN_AXES, MIN(column, columns - 1));
      if (!stores) {
        Factor total = 0;
        FOR(p, SPLIT)
          total += ((local Factor *)shared)[p * AREA + point];
        values[round] = finish(HOOK_ARGS(at), as_uint(total));
      } else if (item < AREA && row < rows && column < columns) {
        RESULT[flatten(extent, at)] = values[round];
      }
    }
#else
  FOR(c, ITEM_COLUMNS / 4)
    FOR(v, 4 / VEC_SIZE) {
      const Index column = firstColumn + (c * ACROSS + x) * 4 + v * VEC_SIZE;
      if (column >= columns)
        continue;
      place(at, extent, COLUMN_AXES, column);
      const Index start = at[RANK - 1];
      LANES_OF(DATA_TYPE, VEC_SIZE) values[ITEM_ROWS];
#define ROW(r) (firstRow + ROW_IN_TILE(r))
      FOR(r, ITEM_ROWS) {
        place(at, extent, ROW_AXES, MIN(ROW(r), rows - 1));
        const LANES_OF(uint, 4) totals = {as_uint4(sums[r][c])};
        FOR(l, VEC_SIZE) {
          at[RANK - 1] = start + l;
          values[r].lane[l] =
              finish(HOOK_ARGS(at), totals.lane[v * VEC_SIZE + l]);
        }
      }
      at[RANK - 1] = start;
      FOR(r, ITEM_ROWS) {
        place(at, extent, ROW_AXES, ROW(r));
        if (rows % TILE_ROWS == 0 || ROW(r) < rows)
          STORE(VEC_SIZE, flatten(extent, at), values[r].words);
      }
    }
#endif
  report_faults(faults, state);
}
