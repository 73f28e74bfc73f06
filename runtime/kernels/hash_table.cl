// Finds the position of each lookup's first equal key. One work-item takes RUN
// neighbouring keys or lookups through one STAGE, BLOCK at a time.
//
//   Many lookups:  hash_insert_keys, hash_find_lookups
//   Few lookups:   hash_insert_lookups, hash_scan_keys, hash_resolve_lookups
//
// Required: KERNEL_NAME, STAGE, KEY_BYTES (1, 2, 4 or 8).
// Optional: RUN, BLOCK (up to 32, divides RUN), OFFSET_TYPE, and VEC_SIZE, the
// words in one load of a scan: 4 if the keys are aligned, else 1.
//
// A slot holds `base + (tag << position_bits | position)`, and the key is read
// through the position. Each use of a table has a lower `base` than the last,
// so old entries count as empty and nothing is cleared. Along a probe sequence
// the entries rise, which lets one atomic_min insert and lets a miss stop early.
//
// The runtime also compiles the stages as C++, for the host.

#ifndef CLOVE_HASH_TABLE_STAGES
#define CLOVE_HASH_TABLE_STAGES

#define HASH_INLINE static inline __attribute__((always_inline))

#if defined(__x86_64__) || defined(__aarch64__)
#define HASH_PREFETCH(pointer) __builtin_prefetch((const void *)(size_t)(pointer))
#else
#define HASH_PREFETCH(pointer) (void)(pointer)
#endif

typedef struct {
  uint low, high;
} HashKey;

typedef struct {
  global uint *slots;
  // One bit for each hash of a lookup. A stray bit only costs time.
  global uint *filter;
  global const uchar *keys;
  global const uchar *lookups;
  global uint *rows;
  global uchar *hits;
  // The table has 2^(32 - slot_shift) slots, and so with the filter's bits.
  uint slot_shift, filter_shift;
  uint base, tag_mask, position_bits;
  uint seed, multiplier;
  // Constants, once everything is inlined.
  uint key_bytes, block, vec_size;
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

// Each aligned run of 32 keys shares a hash, and so takes neighbouring slots:
// dense ids then touch few cache lines.
HASH_INLINE uint hash_of(const HashJob *job, HashKey key) {
  uint run = key.low >> 5;
  return hash_mix(job, job->key_bytes == 8 ? run + hash_mix(job, key.high) : run);
}

HASH_INLINE uint hash_place(const HashJob *job, HashKey key, uint shift) {
  return ((hash_of(job, key) >> shift) + (key.low & 31)) & (~0U >> shift);
}

// The step is odd, so a sequence visits every slot.
HASH_INLINE uint hash_next_slot(const HashJob *job, HashKey key, uint slot) {
  uint step = hash_mix(job, hash_of(job, key)) >> job->slot_shift | 1;
  return (slot + step) & (~0U >> job->slot_shift);
}

// The entry that `key` would have at position 0.
HASH_INLINE uint hash_first_entry(const HashJob *job, HashKey key) {
  return job->base + ((hash_of(job, key) & job->tag_mask) << job->position_bits);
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
  HashKey other = hash_load(job, items, position);
  return other.low == key.low && other.high == key.high;
}

HASH_INLINE void hash_insert(const HashJob *job, global const uchar *items,
                             uint position) {
  HashKey key = hash_load(job, items, position);
  uint entry = hash_first_entry(job, key) + position;
  uint slot = hash_place(job, key, job->slot_shift);
  for (;;) {
    uint other = atomic_min(job->slots + slot, entry);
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

// The first position of `key` in the inserted `items`, or ~0.
HASH_INLINE uint hash_find(const HashJob *job, global const uchar *items,
                           HashKey key) {
  uint last_entry = hash_first_entry(job, key) + hash_position_mask(job);
  uint slot = hash_place(job, key, job->slot_shift);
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
  return job->slots +
         hash_place(job, hash_load(job, items, i), job->slot_shift);
}

HASH_INLINE void hash_prefetch_slots(const HashJob *job,
                                     global const uchar *items, uint begin,
                                     uint end) {
  if (job->block > 1)
    for (uint i = begin; i < end; ++i)
      HASH_PREFETCH(hash_first_slot(job, items, i));
}

// Each stage handles the block from `begin` to `end`.

HASH_INLINE void hash_insert_keys(const HashJob *job, uint begin, uint end) {
  hash_prefetch_slots(job, job->keys, begin, end);
  for (uint i = begin; i < end; ++i)
    hash_insert(job, job->keys, i);
}

HASH_INLINE void hash_find_lookups(const HashJob *job, uint begin, uint end) {
  // This pass has no branch to mispredict, so its cache misses overlap.
  if (job->block > 1)
    for (uint i = begin; i < end; ++i) {
      uint entry = *hash_first_slot(job, job->lookups, i);
      uint mask = hash_position_mask(job) * hash_is_live(job, entry);
      HASH_PREFETCH(job->keys + (size_t)(entry & mask) * job->key_bytes);
    }
  for (uint i = begin; i < end; ++i) {
    uint row = hash_find(job, job->keys, hash_load(job, job->lookups, i));
    job->rows[i] = row;
    job->hits[i] = row != ~0U;
  }
}

HASH_INLINE void hash_insert_lookups(const HashJob *job, uint begin, uint end) {
  hash_prefetch_slots(job, job->lookups, begin, end);
  for (uint i = begin; i < end; ++i) {
    uint bit =
        hash_place(job, hash_load(job, job->lookups, i), job->filter_shift);
    atomic_or(job->filter + (bit >> 5), 1U << (bit & 31));
    hash_insert(job, job->lookups, i);
    job->rows[i] = ~0U;
  }
}

HASH_INLINE uint hash_test_filter(const HashJob *job, HashKey key) {
  uint bit = hash_place(job, key, job->filter_shift);
  return job->filter[bit >> 5] >> (bit & 31) & 1;
}

// Sets bit `i` if a lookup may want key `begin + i` of a whole block.
HASH_INLINE uint hash_filter_block(const HashJob *job, uint begin) {
  global const uchar *keys = job->keys + (size_t)begin * job->key_bytes;
  uint wanted = 0;
#ifndef __cplusplus
  if (job->vec_size == 4 && job->key_bytes >= 4) {
    for (uint i = 0; i < job->block; i += 16 / job->key_bytes) {
      uint4 words = *(global const uint4 *)(keys + i * job->key_bytes);
      uint parts[4] = {words.x, words.y, words.z, words.w};
      for (uint j = 0; j < 16 / job->key_bytes; ++j) {
        HashKey key = {parts[j * job->key_bytes / 4],
                       job->key_bytes == 8 ? parts[2 * j + 1] : 0};
        wanted |= hash_test_filter(job, key) << (i + j);
      }
    }
    return wanted;
  }
#endif
  for (uint i = 0; i < job->block; ++i)
    wanted |= hash_test_filter(job, hash_load(job, keys, i)) << i;
  return wanted;
}

// Leaves each row with the first of equal lookups.
HASH_INLINE void hash_scan_keys(const HashJob *job, uint begin, uint end) {
  uint wanted = end - begin == job->block ? hash_filter_block(job, begin)
                                          : (1U << (end - begin)) - 1;
  for (; wanted; wanted &= wanted - 1) {
    uint i = begin + 31 - clz(wanted & -wanted);
    uint lookup = hash_find(job, job->lookups, hash_load(job, job->keys, i));
    if (lookup != ~0U)
      atomic_min(job->rows + lookup, i);
  }
}

// Passes rows on to the later of equal lookups, and clears the filter.
HASH_INLINE void hash_resolve_lookups(const HashJob *job, uint begin,
                                      uint end) {
  hash_prefetch_slots(job, job->lookups, begin, end);
  for (uint i = begin; i < end; ++i) {
    HashKey key = hash_load(job, job->lookups, i);
    uint first = hash_find(job, job->lookups, key);
    uint row = job->rows[min(first, i)];
    if (first != i)
      job->rows[i] = row;
    job->hits[i] = row != ~0U;
    job->filter[hash_place(job, key, job->filter_shift) >> 5] = 0;
  }
}

#endif // CLOVE_HASH_TABLE_STAGES

#ifndef __cplusplus

#if !defined(KERNEL_NAME) || !defined(STAGE) || !defined(KEY_BYTES)
#error "hash_table.cl needs KERNEL_NAME, STAGE and KEY_BYTES"
#endif
#ifndef BLOCK
#define BLOCK 1
#endif
#ifndef RUN
#define RUN BLOCK
#endif
#ifndef VEC_SIZE
#define VEC_SIZE 1
#endif
#ifndef OFFSET_TYPE
#define OFFSET_TYPE uint
#endif

kernel void KERNEL_NAME(global uint *slots, global uint *filter,
                        global const uchar *keys, OFFSET_TYPE keys_offset,
                        global const uchar *lookups, OFFSET_TYPE lookups_offset,
                        global uchar *rows, OFFSET_TYPE rows_offset,
                        global uchar *hits, OFFSET_TYPE hits_offset,
                        uint slot_shift, uint filter_shift, uint base,
                        uint tag_mask, uint position_bits, uint seed,
                        uint multiplier, uint count) {
  const HashJob job = {slots, filter, keys + keys_offset,
                       lookups + lookups_offset,
                       (global uint *)(rows + rows_offset), hits + hits_offset,
                       slot_shift, filter_shift, base, tag_mask, position_bits,
                       seed, multiplier, KEY_BYTES, BLOCK, VEC_SIZE};
  const uint first = (uint)get_global_id(0) * RUN;
  for (uint done = 0; done < RUN && first + done < count; done += BLOCK) {
    const uint begin = first + done;
    STAGE(&job, begin, BLOCK == 1 ? begin + 1 : min(begin + BLOCK, count));
  }
}

#undef STAGE
#undef KEY_BYTES
#undef BLOCK
#undef RUN
#undef VEC_SIZE
#undef OFFSET_TYPE

#endif // __cplusplus
