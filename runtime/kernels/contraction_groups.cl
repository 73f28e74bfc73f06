// For GPUs; follows contraction.cl. A group of GROUP_SIZE computes TILE_ROWS by
// TILE_COLUMNS results. In each round it multiplies TILE_DEPTH taps of both
// factors from local memory, while the parts ROW_PART and COLUMN_PART, which
// are contraction_factor.cl, fetch the next. A work-item sums ITEM_ROWS by
// ITEM_COLUMNS results, in blocks of four by four; where that leaves work-items
// over, they split the taps between them.
//
// LANES divides 4 and the last extent.

#ifndef DATA_TYPE
#error "DATA_TYPE is required"
#endif
#ifndef TILE_ROWS
#define TILE_ROWS 4
#define TILE_COLUMNS 4
#define ITEM_ROWS 4
#define ITEM_COLUMNS 4
#define ROW_PART 0
#define COLUMN_PART 0
#endif

#define Factors VEC(FACTOR_TYPE, 4)
#define DOWN (TILE_ROWS / ITEM_ROWS)
#define ACROSS (TILE_COLUMNS / ITEM_COLUMNS)
#define SPLIT (GROUP_SIZE / (DOWN * ACROSS))

// Local memory is counted in fours.
#define ROW_PITCH (PITCH(TILE_ROWS) / 4)
#define COLUMN_PITCH (PITCH(TILE_COLUMNS) / 4)
#define STAGE_SIZE (TILE_DEPTH * (ROW_PITCH + COLUMN_PITCH))
#define AREA (TILE_ROWS * TILE_COLUMNS)

#define FETCH(round)                                                           \
  do {                                                                         \
    const Index firstTap = (UINDEX_TYPE)(round) / outerTaps * TILE_DEPTH;      \
    place(at, extent, OUTER_TAP_AXES, (UINDEX_TYPE)(round) % outerTaps);       \
    nextRows =                                                                 \
        OF_PART(ROW_PART, _fetch)(HOOK_ARGS(at), item, firstRow, firstTap);    \
    nextColumns = OF_PART(COLUMN_PART, _fetch)(HOOK_ARGS(at), item,            \
                                               firstColumn, firstTap);         \
  } while (0)

KERNEL {
  State state[1] = {{0}};
  local uint4 shared[MAX(2 * STAGE_SIZE, (SPLIT > 1) * SPLIT * AREA / 4)];
  DECLARE_TILE(get_group_id(0));
  const Index outerTaps = count_points(extent, OUTER_TAP_AXES);
  const Index rounds =
      outerTaps * CEIL_DIV(count_points(extent, INNER_TAP_AXES), TILE_DEPTH);

  // Four neighbours form a square, since NVIDIA's local memory serves a vector
  // twice as fast if it goes to two of them.
  const uint item = get_local_id(0), side = MIN(DOWN, 2);
  const uint pair = item / (2 * side) * 2 + item % 2;
  const int x = pair % ACROSS;
  const int y = (pair / ACROSS * side + item / 2 % side) % DOWN;
  const int part = SPLIT > 1 ? item / (ACROSS * DOWN) : 0;

  Factors sums[ITEM_ROWS][ITEM_COLUMNS / 4];
  FOR(r, ITEM_ROWS)
    FOR(c, ITEM_COLUMNS / 4)
      sums[r][c] = 0;
  OF_PART(ROW_PART, _Fetched) nextRows;
  OF_PART(COLUMN_PART, _Fetched) nextColumns;
  if (rounds > 0)
    FETCH(0);

  // The two stages take turns, so one barrier a round is enough.
  UNROLL_BY(1)
  FOR_RANGE(round, 0, rounds) {
    local uint4 *rowStage = shared + (round & 1) * STAGE_SIZE;
    local uint4 *columnStage = rowStage + TILE_DEPTH * ROW_PITCH;
    OF_PART(ROW_PART, _stage)((local uint *)rowStage, item, &nextRows);
    OF_PART(COLUMN_PART, _stage)((local uint *)columnStage, item, &nextColumns);
    // After the barrier, a compiler could put the fetch behind the products.
    if (round + 1 != rounds)
      FETCH(round + 1);
    barrier(CLK_LOCAL_MEM_FENCE);

    rowStage += part * ROW_PITCH + y;
    columnStage += part * COLUMN_PITCH + x;
    FOR(step, TILE_DEPTH / SPLIT) {
      FOR(r, ITEM_ROWS / 4) {
        const Factors row =
            AS(FACTOR_TYPE, 4, rowStage[step * SPLIT * ROW_PITCH + r * DOWN]);
        FOR(c, ITEM_COLUMNS / 4) {
          const Factors column =
              AS(FACTOR_TYPE, 4,
                 columnStage[step * SPLIT * COLUMN_PITCH + c * ACROSS]);
          sums[4 * r][c] += row.x * column;
          sums[4 * r + 1][c] += row.y * column;
          sums[4 * r + 2][c] += row.z * column;
          sums[4 * r + 3][c] += row.w * column;
        }
      }
    }
  }

#define ROW_IN_TILE(r) ((r / 4 * DOWN + y) * 4 + r % 4)
#define PLACE_NEAREST(row, column)                                             \
  place(at, extent, ROW_AXES, rows % TILE_ROWS ? MIN(row, rows - 1) : row);    \
  place(at, extent, COLUMN_AXES, MIN(column, columns - LANES))
#if SPLIT > 1
  // The parts meet in local memory, and all work-items finish a share of them.
  barrier(CLK_LOCAL_MEM_FENCE);
  FOR(r, ITEM_ROWS)
    FOR(c, ITEM_COLUMNS / 4) {
      const int line = part * TILE_ROWS + ROW_IN_TILE(r);
      shared[line * (TILE_COLUMNS / 4) + c * ACROSS + x] = as_uint4(sums[r][c]);
    }
  barrier(CLK_LOCAL_MEM_FENCE);
  Result values[CEIL_DIV(AREA / LANES, GROUP_SIZE)];
  FOR(stores, 2)
    FOR(share, CEIL_DIV(AREA / LANES, GROUP_SIZE)) {
      const uint point = (share * GROUP_SIZE + item) % (AREA / LANES) * LANES;
      const Index row = firstRow + point / TILE_COLUMNS;
      const Index column = firstColumn + point % TILE_COLUMNS;
      PLACE_NEAREST(row, column);
      if (!stores) {
        VEC(FACTOR_TYPE, LANES) total = 0;
        FOR(p, SPLIT)
          total +=
              AS(FACTOR_TYPE, LANES,
                 ((local Accumulator *)shared)[(p * AREA + point) / LANES]);
        values[share] = finish(HOOK_ARGS(at), AS(uint, LANES, total));
      } else if (item < AREA / LANES && row < rows && column < columns) {
        STORE(LANES, flatten(extent, at), values[share]);
      }
    }
#else
  FOR(c, ITEM_COLUMNS / 4)
    FOR(v, 4 / LANES) {
      const Index column = firstColumn + (c * ACROSS + x) * 4 + v * LANES;
      if (column >= columns)
        continue;
      Result values[ITEM_ROWS];
      FOR(stores, 2)
        FOR(r, ITEM_ROWS) {
          const Index row = firstRow + ROW_IN_TILE(r);
          PLACE_NEAREST(row, column);
          const union {
            Factors all;
            Accumulator group[4 / LANES];
          } totals = {sums[r][c]};
          if (!stores)
            values[r] = finish(HOOK_ARGS(at), totals.group[v]);
          else if (rows % TILE_ROWS == 0 || row < rows)
            STORE(LANES, flatten(extent, at), values[r]);
        }
    }
#endif
  report_faults(faults, state);
}
