#include "app/cli/heap.h"

#include <malloc.h>

enum { LARGE_BLOCK = 64 << 10, LARGEST_KEPT = 32 << 20, MOST_KEPT = 128 << 20 };

void heap_give_back(void)
{
#ifdef M_MMAP_THRESHOLD
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK);
    /* The other threads allocate next to nothing, so a heap of their own would be wasted. */
    mallopt(M_ARENA_MAX, 1);
#endif
}

void heap_keep(void)
{
#ifdef M_MMAP_THRESHOLD
    mallopt(M_MMAP_THRESHOLD, LARGEST_KEPT);
    mallopt(M_TRIM_THRESHOLD, MOST_KEPT);
#endif
}
