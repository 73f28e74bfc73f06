// The stages of match_keys.cl for keys that rise, and lie close together. A
// key's position is then the number of keys below it, which a bitmap gives
// from a sixteenth of the memory that a hash table would touch.
//
// Bit `i` stands for the first key plus `i`. Each word of bits is followed by
// the position of its first key, and all start as 0. The first word needs no
// position, so a 1 there says that the keys have no ranks, and must be hashed.

#ifndef CLOVE_KEY_RANKS
#define CLOVE_KEY_RANKS

#define RANK_MAX_BLOCK 16
#define RANK_NO_BIT (~0U)

HASH_INLINE global uint *rank_refusal(const HashJob *job) {
  return job->bitmap + 1;
}

HASH_INLINE global uint *rank_word(const HashJob *job, uint bit) {
  return job->bitmap + bit / 32 * 2;
}

HASH_INLINE uint rank_bit(const HashJob *job, global const uchar *items,
                          uint position) {
  const HashKey key = hash_load(job, items, position),
                first = hash_load(job, job->keys, 0);
  const uint borrow = job->key_bytes == 8 && key.low < first.low;
  const uint bit = key.low - first.low;
  return key.high - first.high == borrow && bit <= ~0U >> job->bitmap_shift
             ? bit
             : RANK_NO_BIT;
}

// Enters the block's keys, and says whether they all have ranks.
HASH_INLINE bool rank_keys(const HashJob *job, uint begin, uint end) {
  uint bits[RANK_MAX_BLOCK];
  uint previous = rank_bit(job, job->keys, max(begin, 1U) - 1), word = 0;
  for (uint i = 0; i < job->block; ++i)
    bits[i] = rank_bit(job, job->keys, min(begin + i, end - 1));
  for (uint i = 0; i < job->block && begin + i < end; previous = bits[i++]) {
    if (bits[i] == RANK_NO_BIT || (begin + i > 0 && bits[i] <= previous))
      return false;
    if (bits[i] / 32 != previous / 32) {
      if (word)
        atomic_or(rank_word(job, previous), word);
      word = 0;
      atomic_or(rank_word(job, bits[i]) + 1, begin + i);
    }
    word |= 1U << bits[i] % 32;
  }
  atomic_or(rank_word(job, previous), word);
  return true;
}

HASH_INLINE void rank_or_find_lookups(const HashJob *job, uint begin,
                                      uint end) {
  if (*rank_refusal(job)) {
    hash_find_lookups(job, begin, end);
    return;
  }
  for (uint i = begin; i < end; ++i) {
    const uint bit = rank_bit(job, job->lookups, i), own = 1U << bit % 32;
    const uint2 word =
        *(global const uint2 *)rank_word(job, bit == RANK_NO_BIT ? 0 : bit);
    const bool hits = (bit != RANK_NO_BIT) & ((word.x & own) != 0);
    hash_answer(job, i, (word.y + popcount(word.x & (own - 1))) | -(uint)!hits);
  }
}

#endif // CLOVE_KEY_RANKS
