// Starts each kernel: its options, its hooks' contract, and what all schedules
// share. The compiler's hooks and then one schedule file follow.
//
// Required options:
//   KERNEL_NAME
//   DATA_TYPE    the unsigned type as wide as an element of the result
//   RANK, AXES   the number of axes of the window, and with the taps
//   EXTENTS      the extent of each axis
//
// Other options:
//   VEC_SIZE        the elements that one store writes
//   LANES           the neighbours that one call of a hook computes, ...
//   LANE_AXIS       ... along this axis
//   FOLDED_ROWS     unless 0, the lanes are this many neighbours along it
//                   with all points of the axes after it, whose `at` is 0
//   LIVE_LANES      fewer than LANES if the others lie outside and are ignored
//   STRADDLES       1 if a GPU's lanes may start at any point of their axis
//   ALWAYS_REGULAR  1 if all lanes always agree on every guard
//   ALIGNED         1 if every tensor starts at a multiple of 64 bytes
//   ALIGNMENT_i     what the offset of read i is a multiple of
//   GROUP_SIZE      the work-items in a group
//   TILES_PER_ITEM, WALKED_AXIS  see FOR_OWN_TILES
//   ACC_TYPE        the unsigned type as wide as the reduction's values
//   PART            not 0 for a file that serves the schedule after it with
//                   another copy of the hooks, such as one with other lanes
//   INDEX_TYPE      int or long
//   INPUTS(q), INPUT_ARGS  parameters for the tensors read and dynamic sizes
//   COUNT_i, SIZE_i the elements of tensor i, and the sizes that hooks use

#if !defined(KERNEL_NAME) || !defined(DATA_TYPE) || !defined(RANK) ||          \
    !defined(AXES) || !defined(EXTENTS)
#error "KERNEL_NAME, DATA_TYPE, RANK, AXES and EXTENTS are required"
#endif
#ifndef VEC_SIZE
#define VEC_SIZE 1
#endif
#ifndef LANES
#define LANES VEC_SIZE
#endif
#ifndef FOLDED_ROWS
#define FOLDED_ROWS 0
#endif
#ifndef LIVE_LANES
#define LIVE_LANES LANES
#endif
#ifndef LANE_AXIS
#define LANE_AXIS (RANK - 1)
#endif
#ifndef ALWAYS_REGULAR
#define ALWAYS_REGULAR (LANES == 1)
#endif
#ifndef STRADDLES
#define STRADDLES 0
#endif
#ifndef ALIGNED
#define ALIGNED 0
#endif
#ifndef GROUP_SIZE
#define GROUP_SIZE 1
#endif
#ifndef TILES_PER_ITEM
#define TILES_PER_ITEM 1
#endif
#ifndef WALKED_AXIS
#define WALKED_AXIS (RANK - 1)
#endif
#ifndef PART
#define PART 0
#endif
#ifndef ACC_TYPE
#define ACC_TYPE uint
#endif
#ifndef INDEX_TYPE
#define INDEX_TYPE int
#endif
#ifndef INPUTS
#define INPUTS(qualifier)
#define INPUT_ARGS
#endif

#define LANE_SPAN (FOLDED_ROWS ? FOLDED_ROWS : LANES)
#define Index INDEX_TYPE
#define UINDEX_TYPE PASTE(u, INDEX_TYPE)
#define Result WORDS(DATA_TYPE, LANES)
#define Accumulator WORDS(ACC_TYPE, LANES)

// The hint keeps a CPU's driver from vectorizing across work-items as well.
#if FOR_CPU
#define VECTOR_HINT __attribute__((vec_type_hint(float16)))
#else
#define VECTOR_HINT
#endif
#define KERNEL                                                                 \
  kernel VECTOR_HINT                                                           \
      __attribute__((reqd_work_group_size(GROUP_SIZE, 1, 1))) void             \
      KERNEL_NAME(global uint *faults, global uchar *restrict result_base,     \
                  Index result_offset INPUTS(restrict) CLAIMS_PARAM)
#define RESULT ((global DATA_TYPE *)(result_base + result_offset))
#define STORE_TO(start, N, position, words)                                    \
  CALL(PASTE(store_, DATA_TYPE), N)(start, position, words, ALIGNED)
#define STORE_FIRST(start, N, position, words, live)                           \
  CALL(PASTE(store_first_, DATA_TYPE), N)(start, position, words, live, ALIGNED)
#define STORE(N, position, words) STORE_TO(RESULT, N, position, words)

// Visits this work-item's TILES_PER_ITEM tiles, each with its row-major number
// and its `place` in a grid of `tiles` along each axis of the window. The grid
// has one tile along each axis after WALKED_AXIS. That axis has a loop of its
// own, so that short tiles do not each work out all their indices. A kernel
// uses this once, and not as another statement's body.
#define FOR_OWN_TILES(tile, place, tiles)                                      \
  Index tile = (Index)CLAIM_ITEM() * TILES_PER_ITEM, place[AXES] = {0};        \
  const Index endTile =                                                        \
      MIN(tile + TILES_PER_ITEM, multiply_extents(tiles, 0, RANK));            \
  while (tile < endTile)                                                       \
    for (const Index stop = begin_walk(place, tiles, tile, endTile);           \
         tile != stop; ++tile, ++place[WALKED_AXIS])

// A hook computes the lanes that start at the coordinates `at`, and depends on
// nothing else. Live lanes must lie within the window and the taps.
#define HOOK_PARAMS State *state, const Index *at INPUTS()
#define HOOK_ARGS(at) state, at INPUT_ARGS

// Where there are taps: the reduction's neutral value, its operation, and what
// one tap adds. In a contraction, that is the product of two `load_factor`s.
INLINE Accumulator identity(void);
INLINE Accumulator combine(Accumulator x, Accumulator y);
INLINE Accumulator load_tap(HOOK_PARAMS);

// The same for each pass, where rows are reduced. `load_row` needs the earlier
// passes' totals in `state`, and `finish` all of them.
INLINE Accumulator row_identity(int pass);
INLINE Accumulator row_combine(int pass, Accumulator x, Accumulator y);
INLINE Accumulator load_row(HOOK_PARAMS, int pass);

// The result's elements, given the combined taps if there are any.
INLINE Result finish(HOOK_PARAMS, Accumulator total);

// The row-major position of `at` in the window.
INLINE Index flatten(const Index *extent, const Index *at) {
  Index position = 0;
  FOR(d, RANK)
    position = position * extent[d] + at[d];
  return position;
}

// Stores the lanes of a row's vector but the first `skipped`, which the vector
// before holds too.
INLINE void store_overlapping(global DATA_TYPE *result, Index position,
                              Result words, int skipped) {
  const LANES_OF(DATA_TYPE, LANES) source = {words};
  if (!STRADDLES)
    STORE_FIRST(result, LANES, position, words, LIVE_LANES);
  FOR(l, STRADDLES ? LANES : 0) {
    if (l >= skipped)
      result[position + l] = source.lane[l];
  }
}

INLINE Index multiply_extents(const Index *extent, int begin, int end) {
  Index product = 1;
  FOR(d, AXES)
    product *= begin <= d && d < end ? extent[d] : 1;
  return product;
}

// Sets `place` to that of `tile`. Returns the tile at which its walk ends.
INLINE Index begin_walk(Index *place, const Index *tiles, Index tile,
                        Index endTile) {
  LOCATE(place, tiles, 0, WALKED_AXIS + 1, tile);
  if (tiles[0] == 1)
    place[0] = 0;
  return MIN(tile + tiles[WALKED_AXIS] - place[WALKED_AXIS], endTile);
}

#if AXES > RANK
// Each round pairs every lane with another, until all hold the whole.
INLINE Accumulator combine_lanes(Accumulator total) {
  FOR(round, LOG2(LANES)) {
    const LANES_OF(ACC_TYPE, LANES) own = {total};
    LANES_OF(ACC_TYPE, LANES) other;
    FOR(l, LANES)
      other.lane[l] = own.lane[l ^ LANES >> (round + 1)];
    total = combine(own.words, other.words);
  }
  return total;
}
#endif

#if FOLDED_ROWS
// How far each lane lies from the first along axis `d`.
INLINE VEC(Index, LANES) folded_steps(int d INPUTS()) {
  const Index extent[AXES] = {EXTENTS};
  const VEC(Index, LANES) steps =
      LANE_NUMBERS(Index, LANES) / multiply_extents(extent, d + 1, RANK);
  return d == LANE_AXIS ? steps : steps % extent[d];
}
#endif

// The result's elements, with all taps visited by the calling work-item.
// UNROLLED_TAPS says that these are few and constant.
INLINE Result compute(HOOK_PARAMS) {
  Accumulator total = 0;
#if AXES > RANK
  const Index extent[AXES] = {EXTENTS};
  Index tap[AXES];
  FOR(d, RANK)
    tap[d] = at[d];
#if UNROLLED_TAPS
  FOR(t, UNROLLED_TAPS) {
    LOCATE(tap, extent, RANK, AXES, t);
    const Accumulator value = load_tap(HOOK_ARGS(tap));
    total = t == 0 ? value : combine(total, value);
  }
#else
  total = identity();
  const Index rows = multiply_extents(extent, RANK, AXES - 1);
  FOR_RANGE(row, 0, rows) {
    LOCATE(tap, extent, RANK, AXES - 1, row);
    UNROLL_ON_GPU(4)
    FOR_RANGE(t, 0, extent[AXES - 1]) {
      tap[AXES - 1] = t;
      total = combine(total, load_tap(HOOK_ARGS(tap)));
    }
  }
#endif
#endif
  return finish(HOOK_ARGS(at), total);
}
