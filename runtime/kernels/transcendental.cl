// Functions of WIDTH floats whose builtins are slow on CPU drivers, where they
// are replaced by polynomials of the same accuracy class. A program holds this
// file once for each width.

#ifndef WIDTH
#define WIDTH 1
#endif

#define Floats VEC(float, WIDTH)
#define Bits VEC(uint, WIDTH)
#define LANEWISE(name) CALL(name, WIDTH)

#if FOR_CPU

INLINE Floats LANEWISE(exponential)(Floats x) {
  // Beyond these the result is 0 or infinite. NaN passes through.
  x = x < -104.0f ? -104.0f : x;
  x = x > 89.0f ? 89.0f : x;
  // x = n ln 2 + r. Adding 1.5 * 2^23 leaves the integer n in the low bits.
  const Floats shifted = x * M_LOG2E_F + 0x1.8p23f;
  const Floats n = shifted - 0x1.8p23f;
  const Floats r = (x - n * 0x1.62e4p-1f) - n * 0x1.7f7d1cp-20f;
  Floats p = r * (1.0f / 5040) + 1.0f / 720;
  p = p * r + 1.0f / 120;
  p = p * r + 1.0f / 24;
  p = p * r + 1.0f / 6;
  p = p * r + 0.5f;
  p = p * r + 1.0f;
  p = p * r + 1.0f;
  // Neither half of 2^n overflows, even where the result does.
  const Bits biased = AS(uint, WIDTH, shifted) + (2 * 127 - 0x4b400000u);
  const Bits lower = biased >> 1;
  return p * AS(float, WIDTH, lower << 23) *
         AS(float, WIDTH, (biased - lower) << 23);
}

INLINE Floats LANEWISE(magnitude)(Floats x) {
  return AS(float, WIDTH, AS(uint, WIDTH, x) & 0x7fffffffu);
}

INLINE Floats LANEWISE(with_sign)(Floats magnitude, Floats x) {
  return AS(float, WIDTH,
            AS(uint, WIDTH, magnitude) | (AS(uint, WIDTH, x) & 0x80000000u));
}

INLINE Floats LANEWISE(hyperbolic_tangent)(Floats x) {
  const Floats a = LANEWISE(magnitude)(x), s = a * a;
  // Near 0 the quotient would cancel, and Taylor's series takes over.
  Floats p = s * (21844.0f / 6081075) - 1382.0f / 155925;
  p = p * s + 62.0f / 2835;
  p = p * s - 17.0f / 315;
  p = p * s + 2.0f / 15;
  p = p * s - 1.0f / 3;
  const Floats far = 1.0f - 2.0f / (LANEWISE(exponential)(a + a) + 1.0f);
  return LANEWISE(with_sign)(a < 0.4f ? p * s * a + a : far, x);
}

INLINE Floats LANEWISE(error_function)(Floats x) {
  Floats a = LANEWISE(magnitude)(x);
  a = a > 4.0f ? 4.0f : a;
  // Least-squares fits of erf(a) / a on [0, 1] and of ln erfc(a) on [1, 4].
  const Floats s = a * a;
  Floats near = s * 7.93342231e-05f - 8.03482795e-04f;
  near = near * s + 5.19121660e-03f;
  near = near * s - 2.68553987e-02f;
  near = near * s + 1.12836257e-01f;
  near = near * s - 3.76126299e-01f;
  near = near * s + 1.12837917e+00f;
  const Floats t = a - 1.0f;
  Floats far = t * 1.67901903e-04f - 1.76506399e-03f;
  far = far * t + 9.81661022e-03f;
  far = far * t - 4.14619534e-02f;
  far = far * t - 8.43126752e-01f;
  far = far * t - 2.63896621e+00f;
  far = far * t - 1.84960552e+00f;
  return LANEWISE(with_sign)(
      a < 1.0f ? near * a : 1.0f - LANEWISE(exponential)(far), x);
}

INLINE Floats LANEWISE(logarithm)(Floats x) {
  // x = 2^n m, where m lies between the roots of 1/2 and of 2.
  const Floats normal = x < FLT_MIN ? x * 0x1p23f : x;
  const Bits offset = AS(uint, WIDTH, normal) - 0x3f3504f3u;
  const Floats m = AS(float, WIDTH, (offset & 0x7fffffu) + 0x3f3504f3u);
  Floats n = CONVERT(float, WIDTH, AS(int, WIDTH, offset) >> 23);
  n = x < FLT_MIN ? n - 23.0f : n;
  // ln m = 2 artanh(q).
  const Floats q = (m - 1.0f) / (m + 1.0f), s = q * q;
  Floats p = s * (2.0f / 9) + 2.0f / 7;
  p = p * s + 2.0f / 5;
  p = p * s + 2.0f / 3;
  const Floats y = n * M_LN2_F + (p * s * q + (q + q));
  const Floats special = x == 0.0f ? -INFINITY : x > 0.0f ? x : NAN;
  return (x > 0.0f) & (x < INFINITY) ? y : special;
}

// Returns `builtin` of each lane alone: one huge or infinite lane makes PoCL's
// vector forms inexact for the others.
#define RETURN_EACH(builtin, x)                                                \
  union {                                                                      \
    Floats lanes;                                                              \
    float lane[WIDTH];                                                         \
  } each = {x};                                                                \
  UNROLL_BY(1)                                                                 \
  for (int l = 0; l < WIDTH; ++l)                                              \
    each.lane[l] = builtin(each.lane[l]);                                      \
  return each.lanes

INLINE bool LANEWISE(is_small_angle)(Floats x) {
  // `all` looks at sign bits, which a scalar comparison does not set.
  return all(-((LANEWISE(magnitude)(x) < 8192.0f) & 1));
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
INLINE Floats LANEWISE(hyperbolic_tangent)(Floats x) { return tanh(x); }
INLINE Floats LANEWISE(error_function)(Floats x) { return erf(x); }
INLINE Floats LANEWISE(logarithm)(Floats x) { return log(x); }
INLINE Floats LANEWISE(sine)(Floats x) { return sin(x); }
INLINE Floats LANEWISE(cosine)(Floats x) { return cos(x); }
INLINE Floats LANEWISE(tangent)(Floats x) { return tan(x); }

#endif
