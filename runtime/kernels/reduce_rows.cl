// For kernels that reduce each row of the window ROW_REDUCTIONS times before
// they compute it. SPLIT neighbouring work-items, a power of two, share ROWS
// rows and pass over each once for each reduction, and once more to store it.
//
// The lanes run along the row, which has at least LANES elements; a last vector
// that does not fit overlaps the one before.

#ifndef DATA_TYPE
#error "DATA_TYPE is required"
#endif
#ifndef ROW_REDUCTIONS
#define ROW_REDUCTIONS 1
#define SPLIT 1
#define ROWS 1
#endif

// Summing in blocks of this many vectors keeps long sums accurate.
#define BLOCK 256

KERNEL {
  State state[1] = {{0}};
  const Index extent[AXES] = {EXTENTS};
  const Index width = extent[LANE_AXIS], steps = CEIL_DIV(width, SPLIT * LANES);
  const Index rows = multiply_extents(extent, 0, LANE_AXIS);
  const uint item = GROUP_SIZE == 1 ? 0 : get_local_id(0), part = item % SPLIT;
  const Index team = (Index)CLAIM_GROUP() * (GROUP_SIZE / SPLIT) + item / SPLIT;
#if SPLIT > 1
  // The two halves take turns, so one barrier a round is enough.
  local uint parts[2][GROUP_SIZE];
  uint turn = 0;
#endif

  // Teams past the end redo the last row, since all must meet barriers.
  const Index firstRow = MIN(team * ROWS, rows - 1);
  FOR_RANGE(i, 0, ROWS == 1 ? 1 : MIN(ROWS, rows - firstRow)) {
    Index at[AXES];
    LOCATE(at, extent, 0, LANE_AXIS, firstRow + i);
    FOR(pass, ROW_REDUCTIONS) {
      const LANES_OF(uint, LANES) none = {row_identity(pass)};
      LANES_OF(uint, LANES) total = {none.words}, other;
      for (Index block = 0; block < steps; block += BLOCK) {
        Accumulator partial = none.words;
        UNROLL_ON_GPU(4)
        FOR_RANGE(step, block, MIN(block + BLOCK, steps)) {
          const Index column = (step * SPLIT + part) * LANES;
          const bool fits =
              width % (SPLIT * LANES) == 0 || column <= width - LANES;
          at[LANE_AXIS] = fits ? column : width - LANES;
          other.words = load_row(HOOK_ARGS(at), pass);
          if (!fits)
            FOR(l, LANES)
              other.lane[l] =
                  at[LANE_AXIS] + l < column ? none.lane[l] : other.lane[l];
          partial = row_combine(pass, partial, other.words);
        }
        total.words = row_combine(pass, total.words, partial);
      }

      // Each round pairs every lane, or work-item, with another.
      UNROLL for (int distance = 1; distance < LANES; distance *= 2) {
        FOR(l, LANES)
          other.lane[l] = total.lane[l ^ distance];
        total.words = row_combine(pass, total.words, other.words);
      }
#if SPLIT > 1
      UNROLL for (uint distance = 1; distance < SPLIT; distance *= 2) {
        turn ^= 1;
        parts[turn][item] = total.lane[0];
        barrier(CLK_LOCAL_MEM_FENCE);
        total.words = row_combine(pass, total.words,
                                  (Accumulator)parts[turn][item ^ distance]);
      }
#endif
      state->rowTotals[pass] = total.lane[0];
    }

    UNROLL_ON_GPU(4)
    FOR_RANGE(step, 0, steps) {
      const Index column = (step * SPLIT + part) * LANES;
      at[LANE_AXIS] = width % LANES ? MIN(column, width - LANES) : column;
      if (team * ROWS < rows && column < width)
        STORE(LANES, flatten(extent, at), finish(HOOK_ARGS(at), 0));
    }
  }
  report_faults(faults, state);
}
