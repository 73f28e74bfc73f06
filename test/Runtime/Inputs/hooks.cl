// Hooks for a sum of ones, written without the compiler.

#define FACTOR_TYPE uint

INLINE Accumulator identity(void) { return 0; }
INLINE Accumulator combine(Accumulator x, Accumulator y) { return x + y; }
INLINE Accumulator load_tap(HOOK_PARAMS) { return 1; }
INLINE Accumulator load_factor0(HOOK_PARAMS) { return 1; }
INLINE Accumulator load_factor1(HOOK_PARAMS) { return 1; }
INLINE Result finish(HOOK_PARAMS, Accumulator total) { return total; }
