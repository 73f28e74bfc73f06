// For GPUs. A work-item stores VEC_SIZE neighbours of the result at once,
// wherever rows begin and end, and computes them in groups of LANES. It does so
// REPEATS times, REPEAT_STEP apart along REPEAT_AXIS, so that indices and reads
// that depend only on the other axes are worked out once.
//
// LANES divides the last extent, unless that is the only one. REPEAT_STEP steps
// cover a multiple of VEC_SIZE elements. REPEATS * REPEAT_STEP divides the
// extent of REPEAT_AXIS, unless that is axis 0, and longer, and RAGGED is set.
// HAS_TAIL is set unless VEC_SIZE divides the number of elements, and
// WITHIN_ROWS may be if it divides the last extent.

#ifndef DATA_TYPE
#error "DATA_TYPE is required"
#endif
#ifndef REPEATS
#define REPEATS 1
#define REPEAT_AXIS 0
#define REPEAT_STEP VEC_SIZE
#endif
#ifndef RAGGED
#define RAGGED 1
#endif
#ifndef WITHIN_ROWS
#define WITHIN_ROWS 0
#endif
#ifndef HAS_TAIL
#define HAS_TAIL (VEC_SIZE > 1)
#endif

#define GROUPS (VEC_SIZE / LANES)
#define join SCOPED(join)

INLINE WORDS(DATA_TYPE, VEC_SIZE) join(const Result *groups) {
  union {
    WORDS(DATA_TYPE, VEC_SIZE) whole;
    Result group[GROUPS];
    uint word[CEIL_DIV(sizeof(Result) * GROUPS, 4)];
  } vector;
  FOR(g, GROUPS)
    vector.group[g] = groups[g];
#if PTX_ARCH && VEC_SIZE >= 8
  HIDE_LANES(vector.word, (int)sizeof vector / 4);
#endif
  return vector.whole;
}

KERNEL {
  State state[1] = {{0}};
  const Index extent[AXES] = {EXTENTS};
  const Index count = multiply_extents(extent, 0, RANK);
  const UINDEX_TYPE pitch =
      REPEAT_STEP * multiply_extents(extent, REPEAT_AXIS + 1, RANK);
  UINDEX_TYPE first = (UINDEX_TYPE)get_global_id(0) * VEC_SIZE;
  if (REPEATS > 1)
    first += first / pitch * pitch * (REPEATS - 1);

  if (first + VEC_SIZE <= count) {
    // Repeats that would pass the end move back, and skip what others store.
    const UINDEX_TYPE left = count - VEC_SIZE - first;
    const int skipped =
        RAGGED && left < (REPEATS - 1) * pitch ? REPEATS - 1 - left / pitch : 0;
    first -= skipped * pitch;
    Result values[REPEATS][GROUPS];
    FOR(g, GROUPS) {
      Index at[AXES];
      // Groups that are known to share a row also share indices and taps.
      LOCATE(at, extent, 0, RANK, first + (WITHIN_ROWS ? 0 : g * LANES));
      at[RANK - 1] += WITHIN_ROWS ? g * LANES : 0;
      const bool startsAtZero = REPEATS > 1 && REPEAT_AXIS > 0 &&
                                REPEAT_STEP == 1 &&
                                extent[REPEAT_AXIS] == REPEATS;
      const Index start = startsAtZero ? 0 : at[REPEAT_AXIS];
      FOR(r, REPEATS) {
        at[REPEAT_AXIS] = start + r * REPEAT_STEP;
        values[r][g] = compute(HOOK_ARGS(at));
      }
    }
    FOR(r, REPEATS) {
      if (r >= skipped)
        STORE(VEC_SIZE, first + r * pitch, join(values[r]));
    }
  }

#if HAS_TAIL
  // The first few work-items each finish one element of the last vector.
  if (get_global_id(0) < (UINDEX_TYPE)count % VEC_SIZE) {
    const Index position = count - 1 - get_global_id(0);
    const Index start = MIN(position / LANES * LANES, count - LANES);
    state->straddles = true;
    Index at[AXES];
    LOCATE(at, extent, 0, RANK, start);
    const LANES_OF(DATA_TYPE, LANES) last = {compute(HOOK_ARGS(at))};
    FOR(l, LANES) {
      if (start + l == position)
        RESULT[position] = last.lane[l];
    }
  }
#endif
  report_faults(faults, state);
}
