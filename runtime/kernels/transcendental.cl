// Functions of WIDTH floats whose builtins are slow on CPU drivers, where they
// are replaced by polynomials of the same accuracy class. A program holds this
// file once for each width.

#ifndef WIDTH
#define WIDTH 1
#endif

#define Floats VEC(float, WIDTH)
#define Bits VEC(uint, WIDTH)
#define LANEWISE(name) CALL(name, WIDTH)

INLINE Floats LANEWISE(magnitude)(Floats x) {
  return AS(float, WIDTH, AS(uint, WIDTH, x) & 0x7fffffffu);
}

INLINE Floats LANEWISE(with_sign)(Floats magnitude, Floats x) {
  return AS(float, WIDTH,
            AS(uint, WIDTH, magnitude) | (AS(uint, WIDTH, x) & 0x80000000u));
}

// An odd function that has reached 1 at `limit`, as x p(x^2) / q(x^2).
INLINE Floats LANEWISE(saturating)(Floats x, float limit, const float *p,
                                   const float *q) {
  const Floats a = LANEWISE(magnitude)(x), s = a * a;
  Floats above = p[0], below = q[0];
  FOR(i, 5) {
    above = above * s + p[i + 1];
    below = below * s + q[i + 1];
  }
#if PTX_ARCH
  // One step of Newton's method stands in for the division and its branch.
  const Floats reciprocal = LANEWISE(estimate_reciprocal)(below);
  const Floats guess = a * above * reciprocal;
  const Floats y = fma(fma(-guess, below, a * above), reciprocal, guess);
#else
  const Floats y = a * above / below;
#endif
  return LANEWISE(with_sign)(((a > limit) | (y > 1.0f)) ? 1.0f : y, x);
}

// These two are minimax fits, within 6 ulp as they are evaluated. They serve
// GPUs too, whose builtins branch.
INLINE Floats LANEWISE(hyperbolic_tangent)(Floats x) {
  const float p[] = {-1.20340638e-11f, 3.03561798e-08f, 2.79122323e-05f,
                     3.86360846e-03f,  1.36761487e-01f, 1};
  const float q[] = {
      0, 1.28071463e-06f, 3.93030990e-04f, 2.72285677e-02f, 4.70094800e-01f, 1};
  return LANEWISE(saturating)(x, 9.1f, p, q);
}

INLINE Floats LANEWISE(error_function)(Floats x) {
  const float p[] = {2.02592582e-06f, 2.84684967e-04f, 3.80804855e-03f,
                     5.28751016e-02f, 1.91547707e-01f, 1.12837911f};
  const float q[] = {3.78318400e-05f, 1.17069785e-03f, 1.50548648e-02f,
                     1.14558540e-01f, 5.03087401e-01f, 1};
  return LANEWISE(saturating)(x, 3.95f, p, q);
}

#if FOR_CPU
#define EACH_UNROLL 1
#else
#define EACH_UNROLL WIDTH
#endif

// Returns `builtin` of each lane alone: one huge or infinite lane makes PoCL's
// vector forms inexact for the others.
#define RETURN_EACH(builtin, x)                                                \
  union {                                                                      \
    Floats lanes;                                                              \
    float lane[WIDTH];                                                         \
  } each = {x};                                                                \
  UNROLL_BY(EACH_UNROLL)                                                       \
  for (int l = 0; l < WIDTH; ++l)                                              \
    each.lane[l] = builtin(each.lane[l]);                                      \
  return each.lanes

#if FOR_CPU

INLINE Floats LANEWISE(exponential)(Floats x) {
  // Beyond these the result is 0 or infinite. NaN passes through.
  x = x < -104.0f ? -104.0f : x;
  x = x > 89.0f ? 89.0f : x;
  // x = n ln 2 + r. Adding 1.5 * 2^23 leaves the integer n in the low bits.
  const Floats shifted = x * M_LOG2E_F + 0x1.8p23f;
  const Floats n = shifted - 0x1.8p23f;
  const Floats r = (x - n * 0x1.62e4p-1f) - n * 0x1.7f7d1cp-20f;
  // Fitted for the least relative error, which is under 4e-9.
  Floats p = r * 0x1.6a2434p-10f + 0x1.1239e2p-7f;
  p = p * r + 0x1.5558f2p-5f;
  p = p * r + 0x1.555492p-3f;
  p = p * r + 0x1.fffffcp-2f;
  p = p * r + 1.0f;
  p = p * r + 1.0f;
  // Neither half of 2^n overflows, even where the result does.
  const Bits biased = AS(uint, WIDTH, shifted) + (2 * 127 - 0x4b400000u);
  const Bits lower = biased >> 1;
  return p * AS(float, WIDTH, lower << 23) *
         AS(float, WIDTH, (biased - lower) << 23);
}

// Returns m, between the roots of 1/2 and of 2, such that x = 2^n m.
INLINE Floats LANEWISE(split_exponent)(Floats x, Floats *n) {
  const Floats normal = x < FLT_MIN ? x * 0x1p23f : x;
  const Bits offset = AS(uint, WIDTH, normal) - 0x3f3504f3u;
  *n = CONVERT(float, WIDTH, AS(int, WIDTH, offset) >> 23);
  *n = x < FLT_MIN ? *n - 23.0f : *n;
  *n = (x > 0.0f) & (x < INFINITY) ? *n
       : x == 0.0f                 ? -INFINITY
       : x > 0.0f                  ? x
                                   : NAN;
  return AS(float, WIDTH, (offset & 0x7fffffu) + 0x3f3504f3u);
}

INLINE Floats LANEWISE(logarithm)(Floats x) {
  Floats n;
  const Floats m = LANEWISE(split_exponent)(x, &n);
  // ln m = 2 artanh(q).
  const Floats q = (m - 1.0f) / (m + 1.0f), s = q * q;
  Floats p = s * (2.0f / 9) + 2.0f / 7;
  p = p * s + 2.0f / 5;
  p = p * s + 2.0f / 3;
  return n * M_LN2_F + (p * s * q + (q + q));
}

INLINE bool LANEWISE(is_small_angle)(Floats x) {
  const VEC(int, WIDTH) isSmall = LANEWISE(magnitude)(x) < 8192.0f;
#if WIDTH == 1
  return isSmall;
#elif HAS_CLANG_VECTORS && __clang_major__ >= 15
  // PoCL's `all` branches on every other lane.
  return __builtin_reduce_and(isSmall);
#else
  return all(isSmall);
#endif
}

// The sine of a small angle plus `quarters` right angles.
INLINE Floats LANEWISE(turned_sine)(Floats x, uint quarters) {
  // x = n pi/2 + r. The first three parts of pi/2 have exact products with n.
  const Floats shifted = x * M_2_PI_F + 0x1.8p23f;
  const Floats n = shifted - 0x1.8p23f;
  Floats r = (x - n * 0x1.92p+0f) - n * 0x1.fb4p-12f;
  r = (r - n * 0x1.444p-24f) - n * 0x1.68c234p-39f;
  const Floats s = r * r;
  Floats odd = s * (1.0f / 362880) - 1.0f / 5040;
  odd = odd * s + 1.0f / 120;
  odd = odd * s - 1.0f / 6;
  Floats even = s * (-1.0f / 3628800) + 1.0f / 40320;
  even = even * s - 1.0f / 720;
  even = even * s + 1.0f / 24;
  even = even * s - 0.5f;
  const Bits quadrant = AS(uint, WIDTH, shifted) + quarters;
  const Floats y = (quadrant & 1) != 0 ? even * s + 1.0f : odd * s * r + r;
  return AS(float, WIDTH, AS(uint, WIDTH, y) ^ (quadrant & 2) << 30);
}

INLINE Floats LANEWISE(sine)(Floats x) {
  if (LANEWISE(is_small_angle)(x))
    return x == 0.0f ? x : LANEWISE(turned_sine)(x, 0);
  RETURN_EACH(sin, x);
}

INLINE Floats LANEWISE(cosine)(Floats x) {
  if (LANEWISE(is_small_angle)(x))
    return LANEWISE(turned_sine)(x, 1);
  RETURN_EACH(cos, x);
}

INLINE Floats LANEWISE(tangent)(Floats x) {
  if (LANEWISE(is_small_angle)(x))
    return LANEWISE(sine)(x) / LANEWISE(turned_sine)(x, 1);
  RETURN_EACH(tan, x);
}

#else

INLINE Floats LANEWISE(exponential)(Floats x) { return exp(x); }
INLINE Floats LANEWISE(logarithm)(Floats x) { return log(x); }
INLINE Floats LANEWISE(sine)(Floats x) { RETURN_EACH(sin, x); }
INLINE Floats LANEWISE(cosine)(Floats x) { RETURN_EACH(cos, x); }
INLINE Floats LANEWISE(tangent)(Floats x) { RETURN_EACH(tan, x); }

#endif

// x^y, given that `z` is |x|^y wherever y log |x| is a number.
INLINE Floats LANEWISE(complete_power)(Floats x, Floats y, Floats z) {
  const Floats a = LANEWISE(magnitude)(x);
  const Floats whole = LANEWISE(round_to_even)(y), halved = 0.5f * y;
  z = (whole == y) & (LANEWISE(round_to_even)(halved) != halved)
          ? LANEWISE(with_sign)(z, x)
          : z;
  z = (whole != y) & (x < 0.0f) & (a < INFINITY) ? NAN : z;
  return (y == 0.0f) | (x == 1.0f) |
                 ((a == 1.0f) & (LANEWISE(magnitude)(y) == INFINITY))
             ? 1.0f
             : z;
}

// Its error grows with |y log x|, by about 4 ulp for each unit.
INLINE Floats LANEWISE(estimate_power)(Floats x, Floats y) {
  const Floats logarithm = LANEWISE(logarithm)(LANEWISE(magnitude)(x));
  return LANEWISE(complete_power)(x, y, LANEWISE(exponential)(y * logarithm));
}

#if FOR_CPU && HAS_LONG && defined(cl_khr_fp64)
#define Doubles VEC(double, WIDTH)

// 2^(y log2 |x|) in doubles, so that a power that is a float comes out exact.
INLINE Floats LANEWISE(power)(Floats x, Floats y) {
  Floats n;
  const Doubles m = CONVERT(
      double, WIDTH, LANEWISE(split_exponent)(LANEWISE(magnitude)(x), &n));
  const Doubles q = (m - 1.0) / (m + 1.0), s = q * q;
  Doubles p = 2 * M_LOG2E / 11;
  FOR(i, 5)
    p = p * s + 2 * M_LOG2E / (9 - 2 * i);
  Doubles t = CONVERT(double, WIDTH, y) * (p * q + CONVERT(double, WIDTH, n));
  t = t < -200.0 ? -200.0 : t;
  t = t > 200.0 ? 200.0 : t;
  const Doubles shifted = t + 0x1.8p52, r = (t - (shifted - 0x1.8p52)) * M_LN2;
  double coefficient = 1.0 / 40320;
  p = coefficient;
  FOR(i, 8)
    p = p * r + (coefficient *= 8 - i);
  p *= AS(double, WIDTH, (AS(ulong, WIDTH, shifted) + 1023) << 52);

  return LANEWISE(complete_power)(x, y, CONVERT(float, WIDTH, p));
}
#else
INLINE Floats LANEWISE(power)(Floats x, Floats y) { return pow(x, y); }
#endif
