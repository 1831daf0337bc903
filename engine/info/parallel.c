#include "engine/info/parallel.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

#include <glib.h>

#ifdef ENABLE_THREADS
#define MOST_THREADS PARALLEL_MAX_THREADS
#else
#define MOST_THREADS 1
#endif

/* A thread takes its share in about this many handfuls, so that all finish together. */
enum { HANDFULS = 64 };

/* Waking from sleep takes about this many microseconds, so a shorter wait is spent awake. */
enum { BRIEF = 100 };

/* Counted by reference: nobody waits for a thread that starts after the work is done. */
typedef struct {
    void (*task)(size_t index, void *data);
    void *data;
    size_t count, handful;
    atomic_size_t taken, done;
    cpu_set_t cores; /* that the caller may use */
    GMutex lock;
    GCond finished;
} Queue;

static void clear_queue(gpointer data)
{
    Queue *queue = data;
    g_mutex_clear(&queue->lock);
    g_cond_clear(&queue->finished);
}

static void work(Queue *queue)
{
    for (size_t first; (first = atomic_fetch_add(&queue->taken, queue->handful)) < queue->count;) {
        const size_t count = MIN(queue->handful, queue->count - first);
        for (size_t index = first; index < first + count; index++)
            queue->task(index, queue->data);
        if (atomic_fetch_add(&queue->done, count) + count == queue->count) {
            g_mutex_lock(&queue->lock);
            g_cond_signal(&queue->finished);
            g_mutex_unlock(&queue->lock);
        }
    }
}

static void *help(void *data)
{
    Queue *queue = data;
    sched_setaffinity(0, sizeof queue->cores, &queue->cores);
    work(queue);
    g_atomic_rc_box_release_full(queue, clear_queue);
    return NULL;
}

/* A new thread may be queued behind its maker for longer than the work takes, so it is started on
 * another core. Once it runs, it may move again. */
static void start_helper(Queue *queue)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
#ifdef __GLIBC__
    cpu_set_t others = queue->cores;
    CPU_CLR((size_t)sched_getcpu(), &others);
    if (CPU_COUNT(&others) > 0)
        pthread_attr_setaffinity_np(&attributes, sizeof others, &others);
#endif
    pthread_t thread;
    if (pthread_create(&thread, &attributes, help, g_atomic_rc_box_acquire(queue)) != 0)
        g_atomic_rc_box_release(queue);
    pthread_attr_destroy(&attributes);
}

static void await(Queue *queue)
{
    const gint64 patience = g_get_monotonic_time() + BRIEF;
    while (queue->done < queue->count && g_get_monotonic_time() < patience)
        continue;
    g_mutex_lock(&queue->lock);
    while (queue->done < queue->count)
        g_cond_wait(&queue->finished, &queue->lock);
    g_mutex_unlock(&queue->lock);
}

/* A thread that cannot be started leaves its share to the others. */
void parallel_run(size_t count, unsigned threads, void (*task)(size_t index, void *data),
                  void *data)
{
    const size_t team = MAX(1, MIN(MIN(threads, count), MOST_THREADS));
    Queue *queue = g_atomic_rc_box_new(Queue);
    *queue = (Queue){task, data, count, .handful = count / team / HANDFULS + 1};
    g_mutex_init(&queue->lock);
    g_cond_init(&queue->finished);
    if (team > 1)
        sched_getaffinity(0, sizeof queue->cores, &queue->cores);
    for (size_t member = 1; member < team; member++)
        start_helper(queue);
    work(queue);
    await(queue);
    g_atomic_rc_box_release_full(queue, clear_queue);
}
