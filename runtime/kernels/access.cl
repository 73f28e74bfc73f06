// Loads and stores of WIDTH lanes of ELEMENT_TYPE. A program holds this file
// once for each type and width.

#ifndef ELEMENT_TYPE
#error "ELEMENT_TYPE is required"
#endif
#ifndef WIDTH
#define WIDTH 1
#endif

#define Words WORDS(ELEMENT_TYPE, WIDTH)
#define Vector VEC(ELEMENT_TYPE, WIDTH)
#define Lanes LANES_OF(ELEMENT_TYPE, WIDTH)
#define ACCESS(name) CALL(PASTE(name##_, ELEMENT_TYPE), WIDTH)

// Unlike vloadn, this is one instruction on every CPU driver.
typedef struct __attribute__((packed)) {
  Words words;
} ACCESS(Unaligned);

INLINE Words ACCESS(load_whole)(global const ELEMENT_TYPE *first) {
#if FOR_CPU
  return ((global const ACCESS(Unaligned) *)first)->words;
#else
  union {
    Words words;
    uint word[CEIL_DIV(sizeof(Words), 4)];
  } vector = {*(global const Words *)first};
#if PTX_ARCH && WIDTH >= 8
  HIDE_LANES(vector.word,
             sizeof(ELEMENT_TYPE) == 2 ? (int)sizeof(Words) / 4 : 0);
#endif
  return vector.words;
#endif
}

// Lanes that lie outside the tensor are 0.
INLINE Words ACCESS(load_clipped)(global const ELEMENT_TYPE *tensor,
                                  ptrdiff_t count, ptrdiff_t first) {
  if (LIKELY(first >= 0 && first <= count - WIDTH))
    return ACCESS(load_whole)(tensor + first);
  Lanes result;
  UNROLL_BY(1)
  for (int l = 0; l < WIDTH; ++l, ++first)
    result.lane[l] = first >= 0 && first < count ? tensor[first] : 0;
  return result.words;
}

// Where the lanes lie constant `step`s from `first`, and within four vectors,
// shuffles them out of those and returns true. `exist` says that the first
// `live` lanes do.
INLINE bool ACCESS(pick)(global const ELEMENT_TYPE *tensor, ptrdiff_t count,
                         ptrdiff_t first, const ptrdiff_t *step, int live,
                         bool exist, Words *result) {
#if HAS_CLANG_VECTORS && WIDTH >= 4
  ptrdiff_t low = step[0], high = low;
  FOR(l, WIDTH) {
    low = MIN(low, step[l]);
    high = MAX(high, step[l]);
  }
  if (!__builtin_constant_p(low) || !__builtin_constant_p(high) ||
      high >= low + 4 * WIDTH)
    return false;
  const int last = MAX(high - low + 1 - WIDTH, 0);
  first += low;
  // A few elements are cheap to load singly, and can then leave a loop.
  if (exist && high - low < MIN(WIDTH / 2, 4))
    return false;
  if (exist && (!last || live < WIDTH) &&
      !LIKELY(first >= 0 && first + last <= count - WIDTH))
    return false;
  Lanes distances;
  FOR(l, WIDTH)
    distances.lane[l] = step[l] - low;
  Vector lanes = 0;
  FOR(v, 4) {
    const ELEMENT_TYPE start = MIN(v * WIDTH, last);
    const Vector place = AS(ELEMENT_TYPE, WIDTH, distances.words) - start;
    if (v * WIDTH > high - low)
      continue;
    const Vector whole =
        AS(ELEMENT_TYPE, WIDTH,
           exist ? ACCESS(load_whole)(tensor + first + start)
                 : ACCESS(load_clipped)(tensor, count, first + start));
    lanes = place < (ELEMENT_TYPE)WIDTH ? __builtin_shufflevector(whole, place)
                                        : lanes;
  }
  *result = AS_WORDS(ELEMENT_TYPE, WIDTH, lanes);
  return true;
#else
  return false;
#endif
}

// Loads contiguous lanes in pieces of N.
#define RETURN_PIECES(N)                                                       \
  do {                                                                         \
    union {                                                                    \
      Words words;                                                             \
      WORDS(ELEMENT_TYPE, N) piece[WIDTH / N];                                 \
    } run;                                                                     \
    FOR(i, WIDTH / N)                                                          \
      run.piece[i] =                                                           \
          ((global const WORDS(ELEMENT_TYPE, N) *)(tensor + first))[i];        \
    return run.words;                                                          \
  } while (0)

#if !FOR_CPU && WIDTH >= 4
// Shifts contiguous lanes that start anywhere out of the aligned words that
// they touch.
INLINE Words ACCESS(load_shifted)(global const ELEMENT_TYPE *tensor,
                                  ptrdiff_t first) {
  const int perWord = CEIL_DIV(4, sizeof(ELEMENT_TYPE)),
            last = sizeof(Words) / 4 - 1;
  const uint skipped = first & (perWord - 1), shift = skipped * 32 / perWord;
  global const uint *source = (global const uint *)(tensor + first - skipped);
  union {
    Words words;
    uint word[sizeof(Words) / 4];
  } result;
  FOR(w, last + 1)
    result.word[w] =
        shift_words(source[w], w < last || skipped ? source[w + 1] : 0, shift);
  return result.words;
}
#endif

// Only the first `live` lanes need exist. `alignment` is a power of two that
// divides the address of `first`, counted in elements. `aligned` says that the
// tensor starts at a multiple of 64 bytes.
INLINE Words ACCESS(load)(global const ELEMENT_TYPE *tensor, ptrdiff_t count,
                          ptrdiff_t first, ptrdiff_t stride, int live,
                          int alignment, bool aligned) {
  const bool isWhole = (FOR_CPU || alignment >= WIDTH) &&
                       (live == WIDTH || LIKELY(first <= count - WIDTH));
  if (WIDTH == 1 || (stride == 1 && isWhole))
    return ACCESS(load_whole)(tensor + first);
  Lanes result;
#if WIDTH >= 4
#if !FOR_CPU
  if (WIDTH >= 8 && stride == 1 && alignment >= 4)
    RETURN_PIECES(4);
  // NVIDIA's memory also has the rest of a tensor's last word.
  const int size = sizeof(ELEMENT_TYPE);
  if (stride == 1 && aligned && alignment * size < 4 && WIDTH > 2 * alignment &&
      (PTX_ARCH || count * size % 4 == 0))
    return ACCESS(load_shifted)(tensor, first);
  if (stride == 1 && alignment >= 2)
    RETURN_PIECES(2);
#endif
  // Every other element is picked out of two vectors.
  const bool isOdd = !FOR_CPU && (first & 1);
  const ptrdiff_t start = first - isOdd;
  if (stride == 2 && LIKELY(start <= count - 2 * WIDTH) &&
      (FOR_CPU || (aligned && (start & (WIDTH - 1)) == 0))) {
    const Vector low =
        AS(ELEMENT_TYPE, WIDTH, ACCESS(load_whole)(tensor + start));
    const Vector high =
        AS(ELEMENT_TYPE, WIDTH, ACCESS(load_whole)(tensor + start + WIDTH));
    return AS_WORDS(ELEMENT_TYPE, WIDTH,
                    isOdd ? (Vector)(low.odd, high.odd)
                          : (Vector)(low.even, high.even));
  }
#endif
  ptrdiff_t step[WIDTH];
  FOR(l, WIDTH)
    step[l] = MIN(l, live - 1) * stride;
  if (stride != 1 &&
      ACCESS(pick)(tensor, count, first, step, WIDTH, true, &result.words))
    return result.words;
  FOR(l, WIDTH)
    result.lane[l] = tensor[first + step[l]];
  return result.words;
}

// On a GPU, `first` must be a multiple of WIDTH.
INLINE void ACCESS(store)(global ELEMENT_TYPE *tensor, ptrdiff_t first,
                          Words words, bool aligned) {
#if FOR_CPU
  ((global ACCESS(Unaligned) *)(tensor + first))->words = words;
#else
  if (aligned) {
    *(global Words *)(tensor + first) = words;
    return;
  }
  const Lanes source = {words};
  FOR(l, WIDTH)
    tensor[first + l] = source.lane[l];
#endif
}

// Stores only the first `live` lanes, which are more than half.
INLINE void ACCESS(store_first)(global ELEMENT_TYPE *tensor, ptrdiff_t first,
                                Words words, int live, bool aligned) {
#if FOR_CPU && WIDTH >= 4
  if (live < WIDTH) {
    const Lanes source = {words};
    LANES_OF(ELEMENT_TYPE, HALF(WIDTH)) part;
    FOR(end, 2) {
      const int start = end ? live - WIDTH / 2 : 0;
      FOR(l, WIDTH / 2)
        part.lane[l] = source.lane[start + l];
      CALL(PASTE(store_, ELEMENT_TYPE), HALF(WIDTH))(tensor, first + start,
                                                     part.words, aligned);
    }
    return;
  }
#endif
  ACCESS(store)(tensor, first, words, aligned);
}

// Stores past the caches where a CPU can.
INLINE void ACCESS(stream)(global ELEMENT_TYPE *tensor, ptrdiff_t first,
                           Words words, bool aligned) {
#if HAS_CLANG_VECTORS
  if ((size_t)(tensor + first) % sizeof(Words) == 0) {
    __builtin_nontemporal_store(words, (global Words *)(tensor + first));
    return;
  }
#endif
  ACCESS(store)(tensor, first, words, aligned);
}
