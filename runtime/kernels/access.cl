// Loads and stores of WIDTH lanes of ELEMENT_TYPE. A program holds this file
// once for each type and width.

#ifndef ELEMENT_TYPE
#error "ELEMENT_TYPE is required"
#endif
#ifndef WIDTH
#define WIDTH 1
#endif

#define Words WORDS(ELEMENT_TYPE, WIDTH)
#define Lanes LANES_OF(ELEMENT_TYPE, WIDTH)
#define ACCESS(name) CALL(PASTE(name##_, ELEMENT_TYPE), WIDTH)

// Unlike vloadn, this is one instruction on every CPU driver.
typedef struct __attribute__((packed)) {
  Words words;
} ACCESS(Unaligned);

// Whether the lanes from `first` on can be moved at once. `aligned` is about
// the tensor's start. This folds to a constant where sizes are constants.
INLINE bool ACCESS(is_whole)(ptrdiff_t first, bool aligned) {
  return FOR_CPU || WIDTH == 1 || (aligned && (first & (WIDTH - 1)) == 0);
}

INLINE Words ACCESS(load_whole)(global const ELEMENT_TYPE *first) {
#if FOR_CPU
  return ((global const ACCESS(Unaligned) *)first)->words;
#else
  return *(global const Words *)first;
#endif
}

// Picks every `stride`th element, from `phase` on, out of `stride` vectors.
#define DEINTERLEAVE(stride)                                                   \
  do {                                                                         \
    const int phase = FOR_CPU ? 0 : (size_t)first % stride;                    \
    const ptrdiff_t start = first - phase;                                     \
    if (!ACCESS(is_whole)(start, aligned) || start > count - stride * WIDTH)   \
      break;                                                                   \
    union {                                                                    \
      Words part[stride];                                                      \
      ELEMENT_TYPE lane[stride * WIDTH];                                       \
    } run;                                                                     \
    FOR(i, stride) run.part[i] = ACCESS(load_whole)(tensor + start + i * WIDTH); \
    FOR(p, stride) {                                                           \
      FOR(l, WIDTH) {                                                          \
        if (p == 0 || p == phase)                                              \
          result.lane[l] = run.lane[l * stride + p];                           \
      }                                                                        \
    }                                                                          \
    return result.words;                                                       \
  } while (0)

INLINE Words ACCESS(load)(global const ELEMENT_TYPE *tensor, ptrdiff_t count,
                          ptrdiff_t first, ptrdiff_t stride, bool aligned) {
  if (WIDTH == 1 || (stride == 1 && ACCESS(is_whole)(first, aligned)))
    return ACCESS(load_whole)(tensor + first);
  Lanes result;
#if WIDTH >= 4
  if (stride == 2)
    DEINTERLEAVE(2);
#endif
  FOR(l, WIDTH) result.lane[l] = tensor[first + l * stride];
  return result.words;
}

INLINE void ACCESS(store)(global ELEMENT_TYPE *tensor, ptrdiff_t first,
                          Words words, bool aligned) {
#if FOR_CPU
  ((global ACCESS(Unaligned) *)(tensor + first))->words = words;
#else
  if (ACCESS(is_whole)(first, aligned)) {
    *(global Words *)(tensor + first) = words;
    return;
  }
  const Lanes source = {words};
  FOR(l, WIDTH) tensor[first + l] = source.lane[l];
#endif
}
