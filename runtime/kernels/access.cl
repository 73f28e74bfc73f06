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
  return *(global const Words *)first;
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

// Only the first `live` lanes need exist. `alignment` is a power of two that
// divides the address of `first`, counted in elements. `aligned` says that the
// tensor starts at a multiple of 64 bytes.
INLINE Words ACCESS(load)(global const ELEMENT_TYPE *tensor, ptrdiff_t count,
                          ptrdiff_t first, ptrdiff_t stride, int live,
                          int alignment, bool aligned) {
  const bool isWhole = (FOR_CPU || alignment >= WIDTH) &&
                       (live == WIDTH || first <= count - WIDTH);
  if (WIDTH == 1 || (stride == 1 && isWhole))
    return ACCESS(load_whole)(tensor + first);
  Lanes result;
#if WIDTH >= 4
#if !FOR_CPU && WIDTH >= 8
  if (stride == 1 && alignment >= 4)
    RETURN_PIECES(4);
#endif
#if !FOR_CPU
  if (stride == 1 && alignment >= 2)
    RETURN_PIECES(2);
#endif
  // Every other element is picked out of two vectors.
  const bool isOdd = !FOR_CPU && (first & 1);
  const ptrdiff_t start = first - isOdd;
  if (stride == 2 && start <= count - 2 * WIDTH &&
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
  FOR(l, WIDTH)
    result.lane[l] = tensor[first + MIN(l, live - 1) * stride];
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
