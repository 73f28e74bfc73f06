// Macros that let one text serve any number of lanes. A program holds this file
// once, at its top.
//
// Options:
//   FOR_CPU   1 where vectors are SIMD registers and may be loaded unaligned
//   PTX_ARCH  NVIDIA's compute capability times ten, else 0

#ifndef FOR_CPU
#define FOR_CPU 0
#endif
#ifndef PTX_ARCH
#define PTX_ARCH 0
#endif

#define PASTE_NOW(a, b) a##b
#define PASTE(a, b) PASTE_NOW(a, b)
#define PRAGMA_NOW(text) _Pragma(#text)
#define PRAGMA(text) PRAGMA_NOW(text)
#define UNROLL _Pragma("unroll")
#define UNROLL_BY(count) PRAGMA(unroll count)
// If a loop calls a builtin and `count` does not divide its constant length,
// PoCL unrolls all of it, which can take a minute.
#if FOR_CPU
#define UNROLL_ON_GPU(count)
#else
#define UNROLL_ON_GPU UNROLL_BY
#endif
#define INLINE static inline __attribute__((always_inline))

#if defined(__EMBEDDED_PROFILE__) && !defined(cles_khr_int64)
#define HAS_LONG 0
#else
#define HAS_LONG 1
#endif

// Some drivers build their vector conversions from scalar ones.
#define HAS_CLANG_VECTORS 0
#if FOR_CPU && defined(__clang__) &&                                           \
    (defined(__x86_64__) || defined(__aarch64__))
#undef HAS_CLANG_VECTORS
#define HAS_CLANG_VECTORS 1
#endif

#if HAS_CLANG_VECTORS
#define LIKELY(condition) __builtin_expect(condition, 1)
#else
#define LIKELY(condition) (condition)
#endif

//===-- Vectors -----------------------------------------------------------===//

#define VEC_1(T) T
#define VEC_2(T) T##2
#define VEC_4(T) T##4
#define VEC_8(T) T##8
#define VEC_16(T) T##16
#define VEC(T, N) PASTE(VEC_, N)(T)

#define HALF(N) PASTE(HALF_, N)
#define HALF_4 2
#define HALF_8 4
#define HALF_16 8

// The member of a family of functions that takes N lanes.
#define CALL(name, N) PASTE(PASTE(name, _), N)

#define AS(T, N, x) PASTE(as_, VEC(T, N))(x)

#ifdef HIDES_WIDENING
// Mesa 22.3 gets `(long)i < 17` wrong for every `int`, and can crash on a shift
// by a widened byte, unless it cannot see the conversion. What is subtracted is
// always 0.
#define CONVERT(T, N, x)                                                       \
  ((VEC(T, N))(PASTE(CONVERT_, N)(VEC(T, N), x) -                              \
               (T)(sizeof(T) >= 4 ? get_work_dim() - 1 : 0)))
#else
#define CONVERT(T, N, x) PASTE(CONVERT_, N)(VEC(T, N), x)
#endif
#define CONVERT_1(V, x) ((V)(x))
#if HAS_CLANG_VECTORS
#define CONVERT_2(V, x) __builtin_convertvector(x, V)
#else
#define CONVERT_2(V, x) PASTE(convert_, V)(x)
#endif
#define CONVERT_4 CONVERT_2
#define CONVERT_8 CONVERT_2
#define CONVERT_16 CONVERT_2

#define LANE_NUMBERS(T, N) ((VEC(T, N))(PASTE(LANE_NUMBERS_, N)))
#define LANE_NUMBERS_1 0
#define LANE_NUMBERS_2 0, 1
#define LANE_NUMBERS_4 LANE_NUMBERS_2, 2, 3
#define LANE_NUMBERS_8 LANE_NUMBERS_4, 4, 5, 6, 7
#define LANE_NUMBERS_16 LANE_NUMBERS_8, 8, 9, 10, 11, 12, 13, 14, 15

#define FOR(i, count) UNROLL for (int i = 0; i < (count); ++i)

// A loop over a coordinate. It ends on `!=` because NVIDIA's compiler (driver
// 580) may move an unsigned `<` onto the padded coordinate, which starts below
// 0.
#define FOR_RANGE(i, begin, end) for (Index i = (begin); i != (end); ++i)

//===-- Words -------------------------------------------------------------===//

// The bits of N lanes in the widest scalars up to 32 bits. A GPU would give
// each lane of a narrow vector a register of its own.
#define WORDS(T, N) PASTE(WORDS_, T)(N)
#define WORDS_uchar(N) PASTE(BYTES_, N)
#define WORDS_ushort(N) PASTE(PAIRS_, N)
#define WORDS_uint(N) VEC(uint, N)
#define WORDS_ulong(N) VEC(ulong, N)
#define BYTES_1 uchar
#define BYTES_2 ushort
#define BYTES_4 uint
#define BYTES_8 uint2
#define BYTES_16 uint4
#define PAIRS_1 ushort
#define PAIRS_2 uint
#define PAIRS_4 uint2
#define PAIRS_8 uint4
#define PAIRS_16 uint8

#define AS_WORDS(T, N, x) PASTE(as_, WORDS(T, N))(x)
#define BITWISE(T, N, a, op, b)                                                \
  AS(T, N, (WORDS(T, N))(AS_WORDS(T, N, a) op AS_WORDS(T, N, b)))

// The word that starts `shift` bits, fewer than 32, into `low` and `high`.
INLINE uint shift_words(uint low, uint high, uint shift) {
#if PTX_ARCH >= 35
  asm("shf.r.wrap.b32 %0, %0, %1, %2;" : "+r"(low) : "r"(high), "r"(shift));
  return low;
#else
  return low >> shift | high << 1 << (31 - shift);
#endif
}

// If it sees narrow lanes in these words, NVIDIA's compiler loads and stores
// only four at a time.
#define HIDE_LANES(words, count)                                               \
  FOR(w, count)                                                                \
  asm("" : "+r"((words)[w]))

// Gives access to single lanes of words.
#define LANES_OF(T, N)                                                         \
  union {                                                                      \
    WORDS(T, N) words;                                                         \
    T lane[N];                                                                 \
  }

//===-- What hooks use ----------------------------------------------------===//

// What one work-item carries from hook to hook.
typedef struct {
  // The number of a check that failed, plus one, and its value's two words.
  uint failed, low, high;
  // Asks a hook only to fetch scattered rows into the cache.
  bool prefetches;
  // Asks it only to fetch all its vectors. No address may depend on them.
  bool warms;
  // Says that the first lane is no multiple of LANES, which is otherwise
  // promised to a GPU.
  bool straddles;
  // Moves the lanes on by `shift` from the coordinates that a hook is given, so
  // that a loop works out its indices once. It needs `trusts`.
  ptrdiff_t shift;
  // Says that the hook's regular form holds for all lanes.
  bool trusts;
  // Says that lanes past LIVE_LANES lie within each tensor too.
  bool neverOverruns;
  // Unless 0, only asks whether `trusts` would hold for that many lanes, and
  // `neverOverruns` even for loads that are masked off. The two below say no.
  ptrdiff_t probedLanes;
  bool diverges, overruns;
  // The results of the passes over a row so far.
  uint rowTotals[4];
} State;

// Leaves a hook's regular form if its lanes do not agree on `condition`.
#define EXPECT(condition)                                                      \
  if (state->probedLanes)                                                      \
    state->diverges |= !(condition);                                           \
  else if (!ALWAYS_REGULAR && !state->trusts && !LIKELY(condition))            \
  break

#define TENSOR(T, i) ((global const T *)(base##i + offset##i))
#define LAST(first, stride)                                                    \
  ((first) + (stride) * (state->probedLanes ? (Index)state->probedLanes - 1    \
                                            : LANES - 1))
#define LANE_STEPS (LANE_NUMBERS(Index, LANES) + (Index)state->shift)
#define HAS_ELEMENT(i, offset) ((offset) >= 0 && (offset) < COUNT_##i)
#define CONTAINS(i, first, stride)                                             \
  LIKELY(HAS_ELEMENT(i, first + stride * state->shift) &&                      \
         HAS_ELEMENT(i, first + stride * (state->shift + LANES - 1)))

// A probe goes on past a failed EXPECT, so its vectors may lie out of bounds.
#define LOAD(T, i, read, first, stride)                                        \
  (WORDS(T,                                                                    \
         LANES))(state->probedLanes ? PROBE_LOAD(T, i, first, stride)          \
                 : state->warms                                                \
                     ? PREFETCH_LOAD(T, i, first)                              \
                     : CALL(load_##T, LANES)(                                  \
                           TENSOR(T, i), COUNT_##i,                            \
                           first + stride * state->shift, stride,              \
                           stride == 1 && state->neverOverruns ? LANES         \
                                                               : LIVE_LANES,   \
                           state->straddles ? 1 : ALIGNMENT_##read, ALIGNED))
#define PROBE_LOAD(T, i, first, stride)                                        \
  (state->overruns |= stride == 1 && first > COUNT_##i - LANES,                \
   (WORDS(T, LANES))(0))
#define PREFETCH_LOAD(T, i, first)                                             \
  (PREFETCH(TENSOR(T, i) + (first)), (WORDS(T, LANES))(0))
#define LOAD_AHEAD(T, i, read, first, stride)                                  \
  (state->prefetches ? PREFETCH_LOAD(T, i, first)                              \
                     : LOAD(T, i, read, first, stride))
#if HAS_CLANG_VECTORS
#define PREFETCH(address) __builtin_prefetch((const void *)(size_t)(address))
#else
#define PREFETCH(address) prefetch(address, 1)
#endif

// Where that is quicker than a GATHER, sets `result` to the bytes at `offsets`,
// which all lie among the 256 from `first` on, and is true.
#define LOOK_UP(result, i, first, offsets)                                     \
  (!state->probedLanes && first + 256 <= COUNT_##i &&                          \
   CALL(look_up, LANES)(TENSOR(uchar, i) + first,                              \
                        CONVERT(uchar, LANES, offsets - (Index)first),         \
                        &result))

#define GATHER(T, result, i, first, steps, masks, exist)                       \
  do {                                                                         \
    const union {                                                              \
      VEC(Index, LANES) all;                                                   \
      Index lane[LANES];                                                       \
    } from = {steps};                                                          \
    const LANES_OF(uint, LANES) wanted = {AS(uint, LANES, masks)};             \
    ptrdiff_t step[LANES];                                                     \
    FOR(l, LANES)                                                              \
      step[l] = from.lane[l];                                                  \
    if (!state->probedLanes &&                                                 \
        CALL(pick_##T, LANES)(TENSOR(T, i), COUNT_##i, first, step,            \
                              LIVE_LANES, exist, &result))                     \
      break;                                                                   \
    LANES_OF(T, LANES) found;                                                  \
    FOR(l, LANES) {                                                            \
      const bool reads =                                                       \
          l < LIVE_LANES && wanted.lane[l] && !state->probedLanes;             \
      found.lane[l] = reads ? TENSOR(T, i)[first + from.lane[l]] : 0;          \
    }                                                                          \
    result = found.words;                                                      \
  } while (0)

// Takes no branch on a GPU, so that the loads around it can start together.
// Nothing reads the outcome of a probe or a prefetch.
#define CHECK(T, N, number, conditions, values)                                \
  do {                                                                         \
    const LANES_OF(uint, N) holds = {AS(uint, N, conditions)};                 \
    const LANES_OF(u##T, N) seen = {values};                                   \
    uint allHold = FOR_CPU;                                                    \
    FOR(l, MIN(N, LIVE_LANES))                                                 \
      allHold &= holds.lane[l];                                                \
    if (state->probedLanes || state->prefetches || LIKELY(allHold))            \
      break;                                                                   \
    FOR(l, MIN(N, LIVE_LANES)) {                                               \
      const T value = (T)seen.lane[l];                                         \
      const bool fails = !holds.lane[l] && !state->failed;                     \
      state->low = fails ? (uint)value : state->low;                           \
      state->high = fails ? (uint)(value >> 16 >> 16) : state->high;           \
      state->failed = fails ? number + 1 : state->failed;                      \
    }                                                                          \
  } while (0)

INLINE void report_faults(global uint *faults, const State *state) {
#ifdef LIMITS_LOOPS
  // Past 65,535 rounds in all, llvmpipe leaves every loop after its first. The
  // record's last word is 0, which the compiler cannot know.
  uint rounds = 0;
  while (rounds < ((volatile global uint *)faults)[3] + 3)
    ++rounds;
  if (rounds < 3)
    atomic_xchg(faults, UINT_MAX);
#endif
  if (state->failed && atomic_cmpxchg(faults, 0, state->failed) == 0) {
    faults[1] = state->low;
    faults[2] = state->high;
  }
}

//===-- What schedules use ------------------------------------------------===//

// Sets at[begin..end) to the row-major `position` within `shape`.
#define LOCATE(at, shape, begin, end, position)                                \
  do {                                                                         \
    UINDEX_TYPE rest = (position);                                             \
    FOR(inner, (end) - (begin) - 1) {                                          \
      (at)[(end) - 1 - inner] =                                                \
          rest % (UINDEX_TYPE)(shape)[(end) - 1 - inner];                      \
      rest /= (UINDEX_TYPE)(shape)[(end) - 1 - inner];                         \
    }                                                                          \
    (at)[begin] = rest;                                                        \
  } while (0)

#define LOG2(lanes) ((lanes > 1) + (lanes > 2) + (lanes > 4) + (lanes > 8))
#define CEIL_DIV(a, b) (((a) + (b) - 1) / (b))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

// A program holds many kernels, each with its own types and functions.
#define OF_PART(part, suffix) PASTE(PASTE(KERNEL_NAME, part), suffix)
#define SCOPED(name) OF_PART(PART, _##name)
#define identity SCOPED(identity)
#define combine SCOPED(combine)
#define combine_lanes SCOPED(combine_lanes)
#define load_tap SCOPED(load_tap)
#define load_factor0 SCOPED(load_factor0)
#define load_factor1 SCOPED(load_factor1)
#define row_identity SCOPED(row_identity)
#define row_combine SCOPED(row_combine)
#define load_row SCOPED(load_row)
#define finish SCOPED(finish)
#define store_overlapping SCOPED(store_overlapping)
#define flatten SCOPED(flatten)
#define multiply_extents SCOPED(multiply_extents)
#define begin_walk SCOPED(begin_walk)
#define folded_steps SCOPED(folded_steps)
#define compute SCOPED(compute)
