// What the schedules for contractions share. They see a sum of products as a
// batch of matrix products: ROW_AXES and COLUMN_AXES are the bit sets of the
// window's axes that only the row factor, or only the column factor, depends
// on; its other axes form the batch, and the taps the depth. The last axis is a
// column axis, and COLUMN_FACTOR (0 or 1) is the factor that has it.
//
// On a GPU, the taps of one tile differ only along INNER_TAP_AXES. Where that
// is one axis, they need no division and mostly share their guards.

#if !defined(DATA_TYPE) || !defined(FACTOR_TYPE)
#error "DATA_TYPE and FACTOR_TYPE are required"
#endif
#ifndef COLUMN_AXES
#define COLUMN_AXES (1 << (RANK - 1))
#define ROW_AXES 0
#define COLUMN_FACTOR 1
#endif

#define BATCH_AXES (((1 << RANK) - 1) & ~(ROW_AXES | COLUMN_AXES))
#define TAP_AXES ((1 << AXES) - (1 << RANK))
#ifndef INNER_TAP_AXES
#define INNER_TAP_AXES TAP_AXES
#endif
#define OUTER_TAP_AXES (TAP_AXES & ~INNER_TAP_AXES)
// Four more in each line of a staged tile move each tap to other banks.
#define PITCH(lines) ((lines) + 4)
// The vector at any `address` in private memory, as an lvalue.
#define UNALIGNED(Vector, address)                                             \
  ((struct __attribute__((packed, may_alias)) { Vector lanes; } *)(address))   \
      ->lanes
#define count_points SCOPED(count_points)
#define place SCOPED(place)
#define find_innermost SCOPED(find_innermost)

INLINE Index count_points(const Index *extent, int axes) {
  Index count = 1;
  FOR(d, AXES)
    count *= (axes >> d & 1) ? extent[d] : 1;
  return count;
}

// Sets the coordinates of `axes` to the row-major `position` among them.
INLINE void place(Index *at, const Index *extent, int axes,
                  UINDEX_TYPE position) {
  FOR(inner, AXES) {
    const int d = AXES - 1 - inner;
    if (!(axes >> d & 1))
      continue;
    const bool isOutermost = (axes & ((1 << d) - 1)) == 0;
    at[d] = isOutermost ? position : position % (UINDEX_TYPE)extent[d];
    position /= (UINDEX_TYPE)extent[d];
  }
}

INLINE int find_innermost(int axes) {
  int innermost = 0;
  FOR(d, AXES)
    innermost = (axes >> d & 1) ? d : innermost;
  return innermost;
}

// Splits `count` points of `axes`, from `first` on, into runs along the
// innermost, so that only the start of each divides. `statement` sees `at` at
// that `start`, the length of the `run` and how many points are `done`.
#define FOR_RUNS(at, axes, first, count, statement)                            \
  for (int done = 0, run; done < (count); done += run) {                       \
    const int inner = find_innermost(axes);                                    \
    place(at, extent, axes, (first) + done);                                   \
    const Index start = at[inner];                                             \
    run = (axes) ? MIN(extent[inner] - start, (count) - done) : 1;             \
    statement;                                                                 \
  }

// Runs `statement` with `at` at each of those points, which `number` counts.
#define FOR_POINTS(number, at, axes, first, count, statement)                  \
  FOR_RUNS(                                                                    \
      at, axes, first, count, FOR_RANGE(step, 0, run) {                        \
        const int number = done + step;                                        \
        at[inner] = start + step;                                              \
        statement;                                                             \
      })

// Declares the sizes of the matrices and where tile `number` starts, and `at`
// with that tile's place in the batch.
#define DECLARE_TILE(number)                                                   \
  const Index extent[AXES] = {EXTENTS};                                        \
  const Index rows = count_points(extent, ROW_AXES);                           \
  const Index columns = count_points(extent, COLUMN_AXES);                     \
  const Index depth = count_points(extent, TAP_AXES);                          \
  const UINDEX_TYPE tile = (number), rowTiles = CEIL_DIV(rows, TILE_ROWS);     \
  const UINDEX_TYPE columnTiles = CEIL_DIV(columns, TILE_COLUMNS);             \
  const Index firstRow = tile % rowTiles * TILE_ROWS;                          \
  const Index firstColumn = tile / rowTiles % columnTiles * TILE_COLUMNS;      \
  Index at[AXES] = {0};                                                        \
  place(at, extent, BATCH_AXES, tile / rowTiles / columnTiles)
