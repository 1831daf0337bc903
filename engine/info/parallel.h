/* Sharing independent tasks among threads. Configured without threads, they run in turn. */
#ifndef ENGINE_INFO_PARALLEL_H
#define ENGINE_INFO_PARALLEL_H

#include <stddef.h>

enum { PARALLEL_MAX_THREADS = 1024 };

typedef void ParallelTask(size_t index, void *data);

/* Calls `task` once for each index below `count`, on up to `threads` threads with the caller's
 * among them, and returns when all are done. */
void parallel_run(size_t count, unsigned threads, ParallelTask *task, void *data);

/* The same for `first` and then, once all of those are done, for `second` unless it is NULL. The
 * threads are started only once. */
void parallel_run_both(size_t count, unsigned threads, ParallelTask *first, ParallelTask *second,
                       void *data);

#endif
