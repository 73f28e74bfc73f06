// For CPUs. A work-item computes TILES_PER_ITEM tiles of the window, in vectors
// of LANES. A tile has TILE_COLUMNS along the last axis, TILE_ROWS along
// ROW_AXIS, and all of the short axes in the bit set WHOLE_AXES, which have
// WHOLE_COUNT points and are unrolled.
//
// The last extent is at least LANES. The last tile of a row takes the columns
// that are left over, and its last vector overlaps the one before.
// UNROLLED_COLUMNS, if set, is the constant number of vectors in a row.
// PREFETCH_ROWS is how far ahead scattered rows are fetched.

#ifndef DATA_TYPE
#error "DATA_TYPE is required"
#endif
#ifndef TILES_PER_ITEM
#define TILES_PER_ITEM 1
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

KERNEL {
  State state[1] = {{0}};
  const Index extent[AXES] = {EXTENTS};
  const Index width = extent[RANK - 1];
  Index whole[AXES], tiles[AXES];
  FOR(d, RANK) {
    whole[d] = WHOLE_AXES >> d & 1 ? extent[d] : 1;
    tiles[d] = d == RANK - 1    ? MAX(width / TILE_COLUMNS, 1)
               : d == ROW_AXIS ? CEIL_DIV(extent[d], TILE_ROWS)
                               : extent[d] / whole[d];
  }
  const Index firstTile = (Index)get_global_id(0) * TILES_PER_ITEM;
  const Index endTile =
      MIN(firstTile + TILES_PER_ITEM, multiply_extents(tiles, 0, RANK));

  for (Index tile = firstTile; tile < endTile; ++tile) {
    Index origin[AXES];
    LOCATE(origin, tiles, 0, RANK, tile);
    if (tiles[0] == 1)
      origin[0] = 0;
    const Index firstColumn = origin[RANK - 1] * TILE_COLUMNS;
    const Index endColumn = origin[RANK - 1] + 1 == tiles[RANK - 1]
                                ? width
                                : firstColumn + TILE_COLUMNS;
    const Index firstRow = origin[ROW_AXIS] * TILE_ROWS;
    const Index endRow = ROW_AXIS == RANK - 1
                             ? firstRow + 1
                             : MIN(firstRow + TILE_ROWS, extent[ROW_AXIS]);

    UNROLL_BY(1)
    for (Index row = firstRow; row < endRow; ++row) {
      FOR(point, WHOLE_COUNT) {
        Index at[AXES];
        LOCATE(at, whole, 0, RANK, point);
        FOR(d, RANK) at[d] = WHOLE_AXES >> d & 1 ? at[d] : origin[d];
#if UNROLLED_COLUMNS
        FOR(vector, UNROLLED_COLUMNS) {
          const Index column = vector * LANES;
#else
        UNROLL_BY(1)
        for (Index column = firstColumn; column < endColumn; column += LANES) {
#endif
#if PREFETCH_ROWS
          State ahead = {.prefetches = true};
          at[ROW_AXIS] = MIN(row + PREFETCH_ROWS, extent[ROW_AXIS] - 1);
          at[RANK - 1] = MIN(column, width - LANES);
          compute(&ahead, at INPUT_ARGS);
#endif
          at[ROW_AXIS] = row;
          at[RANK - 1] = width % LANES ? MIN(column, width - LANES) : column;
          STORE(LANES, flatten(extent, at), compute(HOOK_ARGS(at)));
        }
      }
    }
  }
  report_faults(faults, state);
}
