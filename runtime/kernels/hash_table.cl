// The stages of match_keys.cl that work on a hash table.
//
// A slot holds `base + (tag << position_bits | position)`, and the key is read
// through the position. Each use of a table has a lower `base` than the last,
// so old entries count as empty and nothing is cleared. Along a probe sequence
// the entries rise, which lets one atomic_min insert and lets a miss stop
// early.
//
// The runtime also compiles the stages as C++, for the host.

#ifndef CLOVE_HASH_TABLE
#define CLOVE_HASH_TABLE

#define HASH_MAX_BLOCK 512
// A RUN that gives all items to one work-item, which then needs no atomics.
#define HASH_WHOLE_RUN (1U << 31)

#define HASH_INLINE static inline __attribute__((always_inline))

#if defined(__cplusplus) || HAS_CLANG_VECTORS
#define HASH_PREFETCH(pointer)                                                 \
  __builtin_prefetch((const void *)(size_t)(pointer))
#else
#define HASH_PREFETCH(pointer) (void)(pointer)
#endif

typedef struct {
  uint low, high;
} HashKey;

typedef struct {
  global uint *slots;
  // The keys' ranks, or a scan's filter. That has one bit for each lookup,
  // placed like a slot. A stray bit only costs time.
  global uint *bitmap;
  global const uchar *keys;
  global const uchar *lookups;
  global uint *rows;
  global uchar *hits;
  // The table has 2^(32 - slot_shift) slots, and so with the bitmap's bits.
  uint slot_shift, bitmap_shift;
  uint base, tag_mask, position_bits;
  uint seed, multiplier;
  // Constants, once everything is inlined.
  uint key_bytes, block, vec_size, for_cpu, is_alone;
} HashJob;

HASH_INLINE HashKey hash_load(const HashJob *job, global const uchar *items,
                              uint position) {
  global const uint *words = (global const uint *)items;
  HashKey key = {0, 0};
  if (job->key_bytes == 1) {
    key.low = items[position];
  } else if (job->key_bytes == 2) {
    key.low = ((global const ushort *)items)[position];
  } else if (job->key_bytes == 4) {
    key.low = words[position];
  } else {
    key.low = words[2 * (size_t)position];
    key.high = words[2 * (size_t)position + 1];
  }
  return key;
}

HASH_INLINE uint hash_mix(const HashJob *job, uint value) {
  value = (value ^ job->seed) * 0x9e3779b1U;
  return (value ^ (value >> 15)) * job->multiplier;
}

HASH_INLINE uint hash_with_high(const HashJob *job, HashKey key, uint low) {
  return hash_mix(job,
                  job->key_bytes == 8 ? low + hash_mix(job, key.high) : low);
}

HASH_INLINE uint hash_of(const HashJob *job, HashKey key) {
  return hash_with_high(job, key, key.low);
}

// Each aligned run of as many keys as there are places is only rotated, by a
// random amount. Dense ids then never collide and touch few cache lines, while
// any two other keys still collide by chance alone.
HASH_INLINE uint hash_rotate(const HashJob *job, HashKey key, uint shift) {
  uint mask = ~0U >> shift;
  return ((hash_with_high(job, key, key.low & ~mask) >> shift) + key.low) &
         mask;
}

HASH_INLINE uint hash_place(const HashJob *job, HashKey key) {
  return hash_rotate(job, key, job->slot_shift);
}

// The step is odd, so a sequence visits every slot.
HASH_INLINE uint hash_next_slot(const HashJob *job, HashKey key, uint slot) {
  uint step = hash_mix(job, hash_of(job, key)) >> job->slot_shift | 1;
  return (slot + step) & (~0U >> job->slot_shift);
}

// Keys of the first run have tag 0 to themselves. Nothing displaces them, so
// their slot identifies them and they need not be read.
HASH_INLINE bool hash_is_direct(const HashJob *job, HashKey key) {
  return (job->tag_mask != 0) & (key.high == 0) &
         (key.low <= ~0U >> job->slot_shift);
}

// The entry that `key` would have at position 0.
HASH_INLINE uint hash_first_entry(const HashJob *job, HashKey key) {
  uint tag = hash_of(job, key) & job->tag_mask;
  tag = hash_is_direct(job, key) ? 0 : tag ? tag : job->tag_mask;
  return job->base + (tag << job->position_bits);
}

HASH_INLINE uint hash_position_mask(const HashJob *job) {
  return (1U << job->position_bits) - 1;
}

HASH_INLINE bool hash_is_live(const HashJob *job, uint entry) {
  return (entry - job->base) >> job->position_bits <= job->tag_mask;
}

HASH_INLINE bool hash_holds(const HashJob *job, global const uchar *items,
                            uint entry, HashKey key) {
  uint position = entry - hash_first_entry(job, key);
  if (position > hash_position_mask(job))
    return false;
  if (hash_is_direct(job, key))
    return true;
  HashKey other = hash_load(job, items, position);
  return other.low == key.low && other.high == key.high;
}

// Returns what the slot held.
HASH_INLINE uint hash_lower_slot(const HashJob *job, uint slot, uint entry) {
  if (!job->is_alone)
    return atomic_min(job->slots + slot, entry);
  uint other = job->slots[slot];
  job->slots[slot] = min(other, entry);
  return other;
}

// Where each item of a block starts to probe, and its entry at position 0.
typedef struct {
  uint slot[HASH_MAX_BLOCK], entry[HASH_MAX_BLOCK];
} HashStarts;

// A CPU hashes the block as vectors, and prefetches in a loop that has no
// branch to mispredict, so that the cache misses overlap.
HASH_INLINE void hash_start(const HashJob *job, global const uchar *items,
                            uint begin, uint count, HashStarts *starts) {
  items += (size_t)begin * job->key_bytes;
  for (uint i = 0; i < count; ++i) {
    starts->slot[i] = hash_place(job, hash_load(job, items, i));
    starts->entry[i] = hash_first_entry(job, hash_load(job, items, i));
  }
  for (uint i = 0; job->for_cpu && i < count; ++i)
    HASH_PREFETCH(job->slots + starts->slot[i]);
}

HASH_INLINE void hash_insert(const HashJob *job, global const uchar *items,
                             HashKey key, uint slot, uint entry) {
  for (;;) {
    uint other = hash_lower_slot(job, slot, entry);
    // Of two equal keys the slot now has the first, and the second is dropped.
    if (!hash_is_live(job, other) || hash_holds(job, items, other, key))
      return;
    if (other > entry) {
      entry = other;
      key = hash_load(job, items, entry & hash_position_mask(job));
    }
    slot = hash_next_slot(job, key, slot);
  }
}

HASH_INLINE void hash_insert_block(const HashJob *job,
                                   global const uchar *items, uint begin,
                                   uint end) {
  HashStarts starts;
  hash_start(job, items, begin, end - begin, &starts);
  for (uint i = 0; i < end - begin; ++i)
    hash_insert(job, items, hash_load(job, items, begin + i), starts.slot[i],
                starts.entry[i] + begin + i);
}

// The first position of `key` in the inserted `items`, or ~0.
HASH_INLINE uint hash_find(const HashJob *job, global const uchar *items,
                           HashKey key) {
  uint last_entry = hash_first_entry(job, key) + hash_position_mask(job);
  uint slot = hash_place(job, key);
  for (;;) {
    uint entry = job->slots[slot];
    if (entry > last_entry)
      return ~0U;
    if (hash_holds(job, items, entry, key))
      return entry & hash_position_mask(job);
    slot = hash_next_slot(job, key, slot);
  }
}

HASH_INLINE global uint *hash_first_slot(const HashJob *job,
                                         global const uchar *items, uint i) {
  return job->slots + hash_place(job, hash_load(job, items, i));
}

// The position that the first probe for item `i` meets, or 0.
HASH_INLINE uint hash_first_position(const HashJob *job,
                                     global const uchar *items, uint i) {
  uint entry = *hash_first_slot(job, items, i);
  return entry & hash_position_mask(job) * hash_is_live(job, entry);
}

HASH_INLINE uint hash_filter_word(const HashJob *job, HashKey key) {
  return hash_rotate(job, key, job->bitmap_shift) >> 5;
}

HASH_INLINE uint hash_filter_bit(const HashJob *job, HashKey key) {
  return hash_rotate(job, key, job->bitmap_shift) & 31;
}

HASH_INLINE uint hash_passes_filter(const HashJob *job, HashKey key) {
  return job->bitmap[hash_filter_word(job, key)] >> hash_filter_bit(job, key) &
         1;
}

// Each stage handles the block from `begin` to `end`.

HASH_INLINE void hash_insert_keys(const HashJob *job, uint begin, uint end) {
  hash_insert_block(job, job->keys, begin, end);
}

HASH_INLINE void hash_answer(const HashJob *job, uint lookup, uint row) {
  job->rows[lookup] = row;
  job->hits[lookup] = row != ~0U;
}

HASH_INLINE void hash_find_lookups(const HashJob *job, uint begin, uint end) {
  HashStarts starts;
  hash_start(job, job->lookups, begin, end - begin, &starts);
  // The first probe settles most misses and all direct keys, with no branch.
  // The other lookups are listed.
  uint list[HASH_MAX_BLOCK], count = 0;
  for (uint i = 0; i < end - begin; ++i) {
    const uint entry = job->slots[starts.slot[i]], first = starts.entry[i];
    const bool misses = entry > first + hash_position_mask(job);
    const bool is_direct = (job->tag_mask != 0) & (first == job->base);
    hash_answer(job, begin + i, (entry - first) | -(uint)misses);
    list[count] = begin + i;
    count += !misses & !is_direct;
  }
  for (uint i = 0; job->for_cpu && i < count; ++i)
    HASH_PREFETCH(job->keys +
                  (size_t)job->key_bytes *
                      hash_first_position(job, job->lookups, list[i]));
  for (uint i = 0; i < count; ++i)
    hash_answer(
        job, list[i],
        hash_find(job, job->keys, hash_load(job, job->lookups, list[i])));
}

HASH_INLINE void hash_insert_lookups(const HashJob *job, uint begin, uint end) {
  for (uint i = begin; i < end; ++i) {
    HashKey key = hash_load(job, job->lookups, i);
    global uint *word = job->bitmap + hash_filter_word(job, key);
    if (job->is_alone)
      *word |= 1U << hash_filter_bit(job, key);
    else
      atomic_or(word, 1U << hash_filter_bit(job, key));
    job->rows[i] = ~0U;
  }
  hash_insert_block(job, job->lookups, begin, end);
}

// Offers key `i` as the row of the first lookup that equals it.
HASH_INLINE void hash_offer_key(const HashJob *job, uint i) {
  uint lookup = hash_find(job, job->lookups, hash_load(job, job->keys, i));
  if (lookup != ~0U)
    atomic_min(job->rows + lookup, i);
}

// Sets bit `i` if key `begin + i` passes the filter, for up to 32 keys.
HASH_INLINE uint hash_filter_keys(const HashJob *job, uint begin, uint count) {
  global const uchar *keys = job->keys + (size_t)begin * job->key_bytes;
  const bool has_vectors = job->vec_size == 4 && job->key_bytes >= 4;
  uint mask = 0;
  for (uint i = 0; !has_vectors && i < count; ++i)
    mask |= hash_passes_filter(job, hash_load(job, keys, i)) << i;
#ifndef __cplusplus
  for (uint i = 0; has_vectors && i < count; i += 16 / job->key_bytes) {
    const uint4 words = *(global const uint4 *)(keys + i * job->key_bytes);
    const uint parts[4] = {words.x, words.y, words.z, words.w};
    for (uint j = 0; j < 16 / job->key_bytes; ++j) {
      HashKey key = {parts[j * job->key_bytes / 4],
                     job->key_bytes == 8 ? parts[2 * j + 1] : 0};
      mask |= hash_passes_filter(job, key) << (i + j);
    }
  }
#endif
  return mask;
}

HASH_INLINE uint hash_lowest_bit(uint mask) { return 31 - clz(mask & -mask); }

// Lists the keys of a whole block that pass the filter, to prefetch for them.
HASH_INLINE void hash_scan_with_list(const HashJob *job, uint begin) {
  const uint width = min(job->block, 32U);
  uint masks[HASH_MAX_BLOCK / 32], list[HASH_MAX_BLOCK], count = 0;
  for (uint i = 0; i < job->block / width; ++i)
    masks[i] = hash_filter_keys(job, begin + i * width, width);
  for (uint i = 0; i < job->block / width; ++i)
    for (uint mask = masks[i]; mask; mask &= mask - 1)
      list[count++] = begin + i * width + hash_lowest_bit(mask);
  for (uint i = 0; i < count; ++i)
    HASH_PREFETCH(hash_first_slot(job, job->keys, list[i]));
  for (uint i = 0; i < count; ++i) {
    size_t lookup = hash_first_position(job, job->keys, list[i]);
    HASH_PREFETCH(job->lookups + lookup * job->key_bytes);
    HASH_PREFETCH(job->rows + lookup);
  }
  for (uint i = 0; i < count; ++i)
    hash_offer_key(job, list[i]);
}

HASH_INLINE void hash_scan_keys(const HashJob *job, uint begin, uint end) {
  if (end - begin < job->block) {
    for (uint i = begin; i < end; ++i)
      hash_offer_key(job, i);
  } else if (job->for_cpu) {
    hash_scan_with_list(job, begin);
  } else {
    uint mask = hash_filter_keys(job, begin, job->block);
    for (; mask; mask &= mask - 1)
      hash_offer_key(job, begin + hash_lowest_bit(mask));
  }
}

// Passes rows on to the later of equal lookups, and clears the filter.
HASH_INLINE void hash_resolve_lookups(const HashJob *job, uint begin,
                                      uint end) {
  for (uint i = begin; job->for_cpu && i < end; ++i)
    HASH_PREFETCH(hash_first_slot(job, job->lookups, i));
  for (uint i = begin; i < end; ++i) {
    HashKey key = hash_load(job, job->lookups, i);
    uint entry = hash_first_entry(job, key) + i;
    uint row = job->rows[i];
    // Only the first of equal lookups has a row, or an entry that is its own.
    if ((row == ~0U) & (*hash_first_slot(job, job->lookups, i) != entry)) {
      uint first = hash_find(job, job->lookups, key);
      if (first < i)
        job->rows[i] = row = job->rows[first];
    }
    job->hits[i] = row != ~0U;
  }
  for (uint i = begin; i < end; ++i)
    job->bitmap[hash_filter_word(job, hash_load(job, job->lookups, i))] = 0;
}

#endif // CLOVE_HASH_TABLE
