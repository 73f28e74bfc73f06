// Finds the position of each lookup's first equal key, with the stages of
// hash_table.cl and key_ranks.cl. A work-item takes RUN neighbouring keys or
// lookups through one STAGE, BLOCK at a time, in each of ROUNDS rounds.
//
//   Few lookups:  hash_insert_lookups, hash_scan_keys, hash_resolve_lookups
//   Many keys:    rank_keys, hash_insert_keys, rank_or_find_lookups
//   Otherwise:    hash_insert_keys, hash_find_lookups
//
// Required: KERNEL_NAME, STAGE, KEY_BYTES (1, 2, 4 or 8).
// Optional:
//   FOR_CPU, RUN, ROUNDS, OFFSET_TYPE
//   BLOCK         divides RUN; up to 16 to rank, else 512 for a CPU or 32
//   VEC_SIZE      the words in one load of a scan (1 or 4)
//   RANKS         1 for rank_keys
//   SKIPS_RANKED  1 if keys that have ranks need no such stage

#if !defined(KERNEL_NAME) || !defined(STAGE) || !defined(KEY_BYTES)
#error "match_keys.cl needs KERNEL_NAME, STAGE and KEY_BYTES"
#endif
#ifndef FOR_CPU
#define FOR_CPU 0
#endif
#ifndef BLOCK
#define BLOCK 1
#endif
#ifndef RUN
#define RUN BLOCK
#endif
#ifndef ROUNDS
#define ROUNDS 1
#endif
#ifndef VEC_SIZE
#define VEC_SIZE 1
#endif
#ifndef OFFSET_TYPE
#define OFFSET_TYPE uint
#endif

kernel void KERNEL_NAME(global uint *slots, global uchar *bitmap,
                        OFFSET_TYPE bitmap_offset, global const uchar *keys,
                        OFFSET_TYPE keys_offset, global const uchar *lookups,
                        OFFSET_TYPE lookups_offset, global uchar *rows,
                        OFFSET_TYPE rows_offset, global uchar *hits,
                        OFFSET_TYPE hits_offset, uint slot_shift,
                        uint bitmap_shift, uint base, uint tag_mask,
                        uint position_bits, uint seed, uint multiplier,
                        uint count) {
  const HashJob job = {slots,
                       (global uint *)(bitmap + bitmap_offset),
                       keys + keys_offset,
                       lookups + lookups_offset,
                       (global uint *)(rows + rows_offset),
                       hits + hits_offset,
                       slot_shift,
                       bitmap_shift,
                       base,
                       tag_mask,
                       position_bits,
                       seed,
                       multiplier,
                       KEY_BYTES,
                       BLOCK,
                       VEC_SIZE,
                       FOR_CPU,
                       RUN == HASH_WHOLE_RUN};
#if SKIPS_RANKED
  if (!*rank_refusal(&job))
    return;
#endif
  bool hasRanks = true;
  for (uint round = 0; round < ROUNDS; ++round) {
    const uint first =
        (uint)(round * get_global_size(0) + get_global_id(0)) * RUN;
    for (uint done = 0; done < RUN && first + done < count; done += BLOCK) {
      const uint begin = first + done;
      const uint end = BLOCK == 1 ? begin + 1 : min(begin + BLOCK, count);
#if RANKS
      hasRanks = hasRanks && STAGE(&job, begin, end);
#else
      STAGE(&job, begin, end);
#endif
    }
  }
#if RANKS
  // One work-item refuses for its group, or all would queue for the same word.
  local uint refuses;
  if (get_local_id(0) == 0)
    refuses = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (!hasRanks)
    atomic_or(&refuses, 1);
  barrier(CLK_LOCAL_MEM_FENCE);
  if (get_local_id(0) == 0 && refuses)
    atomic_or(rank_refusal(&job), 1);
#endif
}

#undef STAGE
#undef KEY_BYTES
#undef BLOCK
#undef RUN
#undef ROUNDS
#undef VEC_SIZE
#undef OFFSET_TYPE
#undef RANKS
#undef SKIPS_RANKED
