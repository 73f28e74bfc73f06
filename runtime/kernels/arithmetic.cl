// Arithmetic on WIDTH lanes that OpenCL C lacks, or that a device does faster
// in its own way. Each vendor's form stands beside the portable one. A program
// holds this file once for each width.

#ifndef WIDTH
#define WIDTH 1
#endif

#define Floats VEC(float, WIDTH)
#define Ints VEC(int, WIDTH)
#define Shorts VEC(ushort, WIDTH)
#define Bytes VEC(uchar, WIDTH)
#define LANEWISE(name) CALL(name, WIDTH)

#define ASM_BINARY(instruction, result, a, b)                                  \
  asm(instruction " %0, %1, %2;" : "=r"(result) : "r"(a), "r"(b))

// Returns the PTX `instruction` applied to each 32-bit word of `a` and `b`.
#define RETURN_PTX(Type, instruction, a, b)                                    \
  union {                                                                      \
    Type all;                                                                  \
    uint word[sizeof(Type) / 4];                                               \
  } x = {a}, y = {b};                                                          \
  FOR(w, (int)sizeof(Type) / 4)                                                \
    ASM_BINARY(instruction, x.word[w], x.word[w], y.word[w]);                  \
  return x.all

//===-- Conversions -------------------------------------------------------===//

#if HAS_CLANG_VECTORS && defined(__FLT16_MAX__) &&                             \
    (defined(__F16C__) || defined(__aarch64__))
#if WIDTH == 1
typedef _Float16 LANEWISE(Halves);
#else
typedef _Float16 LANEWISE(Halves) __attribute__((ext_vector_type(WIDTH)));
#endif
#define HALVES LANEWISE(Halves)
#elif defined(HAS_HALVES) && !PTX_ARCH
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#define HALVES VEC(half, WIDTH)
#endif

INLINE Floats LANEWISE(widen_half)(Shorts bits) {
#if PTX_ARCH
  const LANES_OF(ushort, WIDTH) from = {AS_WORDS(ushort, WIDTH, bits)};
  LANES_OF(uint, WIDTH) to;
  FOR(l, WIDTH)
    asm("cvt.f32.f16 %0, %1;" : "=r"(to.lane[l]) : "h"(from.lane[l]));
  return AS(float, WIDTH, to.words);
#elif defined(HALVES)
  const union {
    Shorts bits;
    HALVES halves;
  } from = {bits};
  return CONVERT(float, WIDTH, from.halves);
#else
  return VEC(vload_half, WIDTH)(0, (const half *)&bits);
#endif
}

// The mask changes no bit. It keeps LLVM from comparing the halves instead,
// which most CPUs must do one by one.
INLINE Floats LANEWISE(widen_half_to_compare)(Shorts bits) {
  const Floats wide = LANEWISE(widen_half)(bits);
  return FOR_CPU ? AS(float, WIDTH, AS(uint, WIDTH, wide) & ~1u) : wide;
}

INLINE Shorts LANEWISE(narrow_to_half)(Floats x) {
#if PTX_ARCH
  const LANES_OF(uint, WIDTH) from = {AS(uint, WIDTH, x)};
#if PTX_ARCH >= 80 && WIDTH > 1
  union {
    Shorts all;
    uint word[WIDTH / 2];
  } to;
  FOR(w, WIDTH / 2)
    asm("cvt.rn.f16x2.f32 %0, %1, %2;"
        : "=r"(to.word[w])
        : "r"(from.lane[2 * w + 1]), "r"(from.lane[2 * w]));
  return to.all;
#else
  LANES_OF(ushort, WIDTH) to;
  FOR(l, WIDTH)
    asm("cvt.rn.f16.f32 %0, %1;" : "=h"(to.lane[l]) : "r"(from.lane[l]));
  return AS(ushort, WIDTH, to.words);
#endif
#elif defined(HALVES)
  const union {
    HALVES halves;
    Shorts bits;
  } to = {PASTE(CONVERT_, WIDTH)(HALVES, x)};
  return to.bits;
#else
  Shorts bits;
  PASTE(VEC(vstore_half, WIDTH), _rte)(x, 0, (half *)&bits);
  return bits;
#endif
}

// Setting the lowest bit where the next is set changes no rounding. It keeps
// LLVM from converting the integers to halves, which most CPUs do one by one.
INLINE Shorts LANEWISE(narrow_integer_to_half)(Floats x) {
  const VEC(uint, WIDTH) bits = AS(uint, WIDTH, x);
  return LANEWISE(narrow_to_half)(
      FOR_CPU ? AS(float, WIDTH, bits | (bits >> 1 & 1)) : x);
}

#if HAS_CLANG_VECTORS && __clang_major__ >= 14 &&                              \
    (defined(__SSE4_1__) || defined(__aarch64__))
#define ROUND(instruction, function, x) __builtin_elementwise_##instruction(x)
#else
#define ROUND(instruction, function, x) function(x)
#endif
INLINE Floats LANEWISE(round_to_even)(Floats x) {
  return ROUND(roundeven, rint, x);
}
INLINE Floats LANEWISE(round_down)(Floats x) { return ROUND(floor, floor, x); }
INLINE Floats LANEWISE(round_up)(Floats x) { return ROUND(ceil, ceil, x); }
INLINE Floats LANEWISE(round_inward)(Floats x) {
  return ROUND(trunc, trunc, x);
}

// Returns the bytes of `x` spread over two words each by `prmt`.
#define RETURN_PERMUTED(x, low, high)                                          \
  const union {                                                                \
    Bytes all;                                                                 \
    uint word[WIDTH / 4];                                                      \
  } from = {x};                                                                \
  union {                                                                      \
    Shorts all;                                                                \
    uint word[WIDTH / 2];                                                      \
  } to;                                                                        \
  FOR(w, WIDTH / 2)                                                            \
    asm("prmt.b32 %0, %1, 0, %2;"                                              \
        : "=r"(to.word[w])                                                     \
        : "r"(from.word[w / 2]), "r"(w % 2 ? high : low));                     \
  return to.all

INLINE Shorts LANEWISE(widen_char)(Bytes x) {
#if PTX_ARCH && WIDTH >= 4
  RETURN_PERMUTED(x, 0x9180, 0xb3a2);
#else
  return CONVERT(ushort, WIDTH, AS(char, WIDTH, x));
#endif
}

INLINE Shorts LANEWISE(widen_uchar)(Bytes x) {
#if PTX_ARCH && WIDTH >= 4
  RETURN_PERMUTED(x, 0x4140, 0x4342);
#else
  return CONVERT(ushort, WIDTH, x);
#endif
}

//===-- Tables ------------------------------------------------------------===//

// See LOOK_UP.
INLINE bool LANEWISE(look_up)(global const uchar *table, Bytes entries,
                              WORDS(uchar, WIDTH) *result) {
#if HAS_CLANG_VECTORS && defined(__AVX2__) && WIDTH == 16
  // Each shuffle reads two rows of 16. The entries' upper bits then choose.
  typedef char Rows __attribute__((ext_vector_type(32), aligned(1)));
  const union {
    uchar16 copy[2];
    Rows both;
  } twice = {{entries, entries}};
  union {
    Rows both;
    char16 row[2];
  } found[8];
  FOR(i, 8)
    found[i].both = __builtin_ia32_pshufb256(((global const Rows *)table)[i],
                                             twice.both & (char)15);
  FOR(bit, 3)
    FOR(i, 4 >> bit)
      found[i].both = twice.both << (char)(2 - bit) ? found[2 * i + 1].both
                                                    : found[2 * i].both;
  *result = as_uint4(as_char16(entries << (uchar)3) ? found[0].row[1]
                                                    : found[0].row[0]);
  return true;
#else
  return false;
#endif
}

//===-- Products ----------------------------------------------------------===//

#if HAS_LONG
// The word of `a * b + addend` that starts at bit `lowest`, at most 32.
INLINE VEC(uint, WIDTH) LANEWISE(product_word)(Ints a, Ints b, long addend,
                                               int lowest) {
#if HAS_CLANG_VECTORS && WIDTH >= 4
  // A CPU multiplies every other lane, so this way none has to move.
  typedef VEC(long, HALF(WIDTH)) Pairs;
  const Pairs x = AS(long, HALF(WIDTH), a), y = AS(long, HALF(WIDTH), b);
  const Pairs even = (x << 32 >> 32) * (y << 32 >> 32) + addend;
  const Pairs odd = (x >> 32) * (y >> 32) + addend;
  return LANE_NUMBERS(int, WIDTH) % 2 == 0
             ? AS(uint, WIDTH, AS(ulong, HALF(WIDTH), even) >> lowest)
             : AS(uint, WIDTH, odd << (32 - lowest));
#else
  return CONVERT(uint, WIDTH,
                 (CONVERT(long, WIDTH, a) * CONVERT(long, WIDTH, b) + addend) >>
                     lowest);
#endif
}
#endif

// Each lane holds two `short`s. Adds the product of the low ones to that of the
// high ones.
INLINE VEC(uint, WIDTH) LANEWISE(multiply_pairs)(VEC(uint, WIDTH) a,
                                                 VEC(uint, WIDTH) b) {
#if HAS_CLANG_VECTORS && defined(__AVX2__) && WIDTH == 16
  return (uint16)(multiply_pairs_8(a.lo, b.lo), multiply_pairs_8(a.hi, b.hi));
#elif HAS_CLANG_VECTORS && defined(__AVX2__) && WIDTH == 8
  return as_uint8(__builtin_ia32_pmaddwd256(as_short16(a), as_short16(b)));
#else
#define TOP(x) (AS(int, WIDTH, x) >> 16)
  return AS(uint, WIDTH, TOP(a << 16) * TOP(b << 16)) +
         AS(uint, WIDTH, TOP(a) * TOP(b));
#endif
}

//===-- Division ----------------------------------------------------------===//

// OpenCL allows a quotient to be 2.5 ulp off, which would put floor(9 / 3)
// at 2.
INLINE Floats LANEWISE(divide)(Floats a, Floats b) {
  const Floats quotient = a / b;
#ifdef HAS_EXACT_DIVISION
  return quotient;
#else
  const Floats error = fma(-quotient, b, a) / b;
  return (isfinite(error) & (error != 0.0f)) ? quotient + error : quotient;
#endif
}

// Returns the PTX `instruction` applied to each lane of `x`.
#define RETURN_UNARY_PTX(instruction, x)                                       \
  LANES_OF(uint, WIDTH) each = {AS(uint, WIDTH, x)};                           \
  FOR(l, WIDTH)                                                                \
    asm(instruction " %0, %0;" : "+r"(each.lane[l]));                          \
  return AS(float, WIDTH, each.words)

// These are within 3 ulp. NVIDIA's exact forms have a branch, which keeps the
// loads before and after it apart.
INLINE Floats LANEWISE(estimate_quotient)(Floats a, Floats b) {
#if PTX_ARCH
  RETURN_PTX(Floats, "div.full.f32", a, b);
#else
  return a / b;
#endif
}

INLINE Floats LANEWISE(estimate_root)(Floats x) {
#if PTX_ARCH
  RETURN_UNARY_PTX("sqrt.approx.f32", x);
#else
  return sqrt(x);
#endif
}

// Neither `x` nor its reciprocal may be subnormal.
INLINE Floats LANEWISE(estimate_reciprocal)(Floats x) {
#if PTX_ARCH
  RETURN_UNARY_PTX("rcp.approx.ftz.f32", x);
#else
  return 1.0f / x;
#endif
}

// Of integers of up to 16 bits, for which floats are quicker. The last factor
// outweighs the estimate's error, but is too small to reach the next integer.
INLINE Ints LANEWISE(divide_narrow)(Ints a, Ints b) {
  const Floats reciprocal =
      LANEWISE(estimate_reciprocal)(CONVERT(float, WIDTH, b));
  return CONVERT(int, WIDTH,
                 CONVERT(float, WIDTH, a) * reciprocal * (1 + 0x1p-19f));
}

// A CPU divides integers one lane at a time, but doubles hold them exactly.
INLINE Ints LANEWISE(divide_int)(Ints a, Ints b) {
#if HAS_CLANG_VECTORS && defined(cl_khr_fp64) && WIDTH > 1
  return CONVERT(int, WIDTH,
                 CONVERT(double, WIDTH, a) / CONVERT(double, WIDTH, b));
#else
  return a / b;
#endif
}

#if HAS_LONG
// Most `long`s are small. One test for all lanes lets their divisions overlap.
INLINE VEC(long, WIDTH) LANEWISE(divide_long)(VEC(long, WIDTH) a,
                                              VEC(long, WIDTH) b) {
  const ulong bias = 1 << 30;
  const LANES_OF(ulong, WIDTH) each = {(AS(ulong, WIDTH, a) + bias) |
                                       (AS(ulong, WIDTH, b) + bias)};
  ulong bits = 0;
  FOR(l, WIDTH)
    bits |= each.lane[l];
  if (bits >= 2 * bias)
    return a / b;
  return CONVERT(
      long, WIDTH,
      LANEWISE(divide_int)(CONVERT(int, WIDTH, a), CONVERT(int, WIDTH, b)));
}
#endif

// NVIDIA's compiler fails on vectors where it can merge two remainders into
// one.
#define DEFINE_REMAINDER(T)                                                    \
  INLINE VEC(T, WIDTH) LANEWISE(remainder_##T)(VEC(T, WIDTH) a,                \
                                               VEC(T, WIDTH) b) {              \
    union {                                                                    \
      VEC(T, WIDTH) all;                                                       \
      T lane[WIDTH];                                                           \
    } x = {a}, y = {b};                                                        \
    FOR(l, WIDTH)                                                              \
      x.lane[l] %= y.lane[l];                                                  \
    return HAS_CLANG_VECTORS ? a % b : x.all;                                  \
  }
DEFINE_REMAINDER(int)
DEFINE_REMAINDER(uint)
#if HAS_LONG
DEFINE_REMAINDER(long)
DEFINE_REMAINDER(ulong)
#endif

//===-- Minima and maxima -------------------------------------------------===//

// These return NaN if either operand is. The test of `b` folds away where it
// is a constant. A NaN of all ones is just that test's mask, OR-ed in.
INLINE Floats LANEWISE(maximum)(Floats a, Floats b) {
#if PTX_ARCH >= 80
  RETURN_PTX(Floats, "max.NaN.f32", a, b);
#else
  return b != b ? as_float(~0u) : b > a ? b : a;
#endif
}

INLINE Floats LANEWISE(minimum)(Floats a, Floats b) {
#if PTX_ARCH >= 80
  RETURN_PTX(Floats, "min.NaN.f32", a, b);
#else
  return b != b ? as_float(~0u) : b < a ? b : a;
#endif
}

// These return the other operand if one is NaN.
INLINE Floats LANEWISE(max_number)(Floats a, Floats b) {
  return !FOR_CPU ? fmax(a, b) : b != b ? a : a > b ? a : b;
}

INLINE Floats LANEWISE(min_number)(Floats a, Floats b) {
  return !FOR_CPU ? fmin(a, b) : b != b ? a : a < b ? a : b;
}

// `min_char`, `max_ushort` and so on.
#if PTX_ARCH >= 90
// Pairs of 16 bits are ordered by their high bytes, so the instruction for
// those serves bytes too. A lone element goes to the top of a word instead: the
// assembler would spill registers around that instruction.
#define RETURN_CHOICE(name, T, sign, relation)                                 \
  union {                                                                      \
    VEC(T, WIDTH) all;                                                         \
    T lane[WIDTH];                                                             \
    uint word[CEIL_DIV(sizeof(T) * WIDTH, 4)];                                 \
  } x = {a}, y = {b};                                                          \
  uint high, low;                                                              \
  FOR(l, sizeof a < 4 ? WIDTH : 0) {                                           \
    const int spare = 32 - 8 * sizeof(T);                                      \
    ASM_BINARY(#name sign "32", high, (uint)x.lane[l] << spare,                \
               (uint)y.lane[l] << spare);                                      \
    __builtin_assume((high & ((1 << spare) - 1)) == 0);                        \
    x.lane[l] = high >> spare;                                                 \
  }                                                                            \
  FOR(w, (int)sizeof a / 4) {                                                  \
    ASM_BINARY(#name sign "16x2", high, x.word[w], y.word[w]);                 \
    ASM_BINARY(#name sign "16x2", low, x.word[w] << 8, y.word[w] << 8);        \
    x.word[w] =                                                                \
        sizeof(T) == 2 ? high : bitselect(high, low >> 8, 0x00ff00ffu);        \
  }                                                                            \
  return x.all
#elif defined(HIDES_WIDENING)
// Mesa 22.3 crashes if it sees the minimum or maximum of two bytes.
#define RETURN_CHOICE(name, T, sign, relation)                                 \
  return CONVERT(T, WIDTH, name(CONVERT(int, WIDTH, a), CONVERT(int, WIDTH, b)))
#else
#define RETURN_CHOICE(name, T, sign, relation) return a relation b ? a : b
#endif
#define DEFINE_CHOICES(T, sign)                                                \
  INLINE VEC(T, WIDTH) LANEWISE(min_##T)(VEC(T, WIDTH) a, VEC(T, WIDTH) b) {   \
    RETURN_CHOICE(min, T, sign, <);                                            \
  }                                                                            \
  INLINE VEC(T, WIDTH) LANEWISE(max_##T)(VEC(T, WIDTH) a, VEC(T, WIDTH) b) {   \
    RETURN_CHOICE(max, T, sign, >);                                            \
  }
DEFINE_CHOICES(char, ".s")
DEFINE_CHOICES(uchar, ".u")
DEFINE_CHOICES(short, ".s")
DEFINE_CHOICES(ushort, ".u")

#undef RETURN_CHOICE
#if HAS_CLANG_VECTORS && __clang_major__ >= 14
// LLVM would move a sum through the comparison, and then miss the saturation.
#define RETURN_CHOICE(name, T, sign, relation)                                 \
  return __builtin_elementwise_##name(a, b)
#else
#define RETURN_CHOICE(name, T, sign, relation) return a relation b ? a : b
#endif
DEFINE_CHOICES(int, )
DEFINE_CHOICES(uint, )

// The maximum of many halves is taken on keys. Without an instruction for it, a
// key is a `short` in the same order as its half, with every NaN on top.
#if PTX_ARCH >= 80
INLINE Shorts LANEWISE(order_half)(Shorts bits) { return bits; }
INLINE Shorts LANEWISE(unorder_half)(Shorts key) { return key; }
INLINE Shorts LANEWISE(max_ordered_half)(Shorts a, Shorts b) {
#if WIDTH > 1
  RETURN_PTX(Shorts, "max.NaN.f16x2", a, b);
#else
  asm("max.NaN.f16 %0, %0, %1;" : "+h"(a) : "h"(b));
  return a;
#endif
}
#else
INLINE Shorts LANEWISE(mirror_negatives)(Shorts bits) {
  const Shorts sign =
      CONVERT(ushort, WIDTH, AS(short, WIDTH, bits) >> (short)15);
  return bits ^ (sign >> (ushort)1);
}
// The 1,023 negative NaNs come lowest, and wrap around to the top.
INLINE Shorts LANEWISE(order_half)(Shorts bits) {
  return LANEWISE(mirror_negatives)(bits) - (ushort)1023;
}
INLINE Shorts LANEWISE(unorder_half)(Shorts key) {
  return LANEWISE(mirror_negatives)(key + (ushort)1023);
}
INLINE Shorts LANEWISE(max_ordered_half)(Shorts a, Shorts b) {
  return AS(ushort, WIDTH,
            LANEWISE(max_short)(AS(short, WIDTH, a), AS(short, WIDTH, b)));
}
#endif

//===-- Powers ------------------------------------------------------------===//

#define DEFINE_POWER(T)                                                        \
  INLINE VEC(T, WIDTH) LANEWISE(power_##T)(VEC(T, WIDTH) base,                 \
                                           VEC(T, WIDTH) exponent) {           \
    /* A negative exponent leaves a fraction, unless the base is 1 or -1. */   \
    const VEC(T, WIDTH) zero = (T)0, one = (T)1, minusOne = (T) - 1;           \
    const VEC(T, WIDTH) sign = exponent >> (T)(8 * sizeof(T) - 1);             \
    VEC(T, WIDTH) power = (exponent & one) != zero ? base : one;               \
    power =                                                                    \
        ((sign != zero) & (base != one) & (base != minusOne)) ? zero : power;  \
    exponent = sign != zero ? zero : exponent >> one;                          \
    const LANES_OF(T, WIDTH) each = {AS_WORDS(T, WIDTH, exponent)};            \
    T bits = 0;                                                                \
    FOR(l, WIDTH)                                                              \
      bits |= each.lane[l];                                                    \
    do {                                                                       \
      base *= base;                                                            \
      power = (exponent & one) != zero ? power * base : power;                 \
      exponent >>= one;                                                        \
    } while (bits >>= 1);                                                      \
    return power;                                                              \
  }
DEFINE_POWER(uint)
#if HAS_CLANG_VECTORS && WIDTH > 1
DEFINE_POWER(ushort)
#else
INLINE Shorts LANEWISE(power_ushort)(Shorts base, Shorts exponent) {
  return CONVERT(
      ushort, WIDTH,
      LANEWISE(power_uint)(CONVERT(uint, WIDTH, AS(short, WIDTH, base)),
                           CONVERT(uint, WIDTH, AS(short, WIDTH, exponent))));
}
#endif
#if HAS_LONG
DEFINE_POWER(ulong)
#endif
