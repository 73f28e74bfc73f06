// Gives each of a CPU's threads the same part of every launch, so that it finds
// the data in its own cache. PoCL deals work-groups out as threads come by, and
// between cores that share no cache this halves the speed of a copy. Follows
// prelude.cl.
//
// Options:
//   CLAIMING_THREADS  unless 0, the driver's threads; kernels then take Claims

#ifndef CLAIMING_THREADS
#define CLAIMING_THREADS 0
#endif

#if CLAIMING_THREADS
#define OWN_LINES __attribute__((aligned(128)))

// The numbers of a launch's groups form an even share for each thread. The
// counters are 0 between launches.
typedef struct {
  uint owners[CLAIMING_THREADS];
  OWN_LINES uint spentShares;
  struct {
    OWN_LINES uint claimed;
  } shares[CLAIMING_THREADS];
} Claims;
#define CLAIMS_PARAM , volatile global Claims *claims
#else
#define CLAIMS_PARAM
#endif

// Older compilers may lack the thread pointer.
#if CLAIMING_THREADS && HAS_CLANG_VECTORS && __clang_major__ >= 15
// Only speed depends on the answer.
INLINE uint find_own_share(volatile global Claims *claims) {
  const uint self = (size_t)__builtin_thread_pointer() >> 8 | 1;
  uint share = 0;
  for (; share < CLAIMING_THREADS - 1; ++share) {
    uint owner = claims->owners[share];
    if (!owner)
      owner = atomic_cmpxchg(&claims->owners[share], 0, self);
    if (!owner || owner == self)
      break;
  }
  return share;
}

// A number that no other group gets: from the thread's own share while that
// lasts, and then from the others'.
static __attribute__((noinline)) size_t
claim_group(volatile global Claims *claims, size_t group, size_t groups) {
  // So many groups' data stays in no cache.
  if (groups == 1 || groups > 1 << 16)
    return group;
  const uint shares = MIN(groups, CLAIMING_THREADS);
  for (uint share = find_own_share(claims) % shares;;
       share = (share + 1) % shares) {
    volatile global uint *claimed = &claims->shares[share].claimed;
    const uint first = share * (uint)groups / shares;
    const uint count = (share + 1) * (uint)groups / shares - first;
    const uint place = *claimed < count ? atomic_inc(claimed) : count;
    mem_fence(CLK_GLOBAL_MEM_FENCE);
    if (place >= count)
      continue;
    // Once all shares are spent, every group has its number.
    if (place == count - 1 && atomic_inc(&claims->spentShares) == shares - 1) {
      for (uint i = 0; i < shares; ++i)
        atomic_xchg(&claims->shares[i].claimed, 0);
      atomic_xchg(&claims->spentShares, 0);
    }
    return first + place;
  }
}

// Each stands for its `get_*_id`. All work-items of a launch call one of them
// exactly once, or none does.
#define CLAIM_GROUP()                                                          \
  (GROUP_SIZE == 1 ? claim_group(claims, get_group_id(0), get_num_groups(0))   \
                   : get_group_id(0))
#define CLAIM_ITEM() (CLAIM_GROUP() * GROUP_SIZE + get_local_id(0))
#else
#define CLAIM_GROUP() get_group_id(0)
#define CLAIM_ITEM() get_global_id(0)
#endif
