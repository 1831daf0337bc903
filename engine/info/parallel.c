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
    ParallelTask *tasks[2];
    void *data;
    size_t count, handful;
    size_t per_task, in_all;   /* handfuls */
    atomic_size_t taken, done; /* likewise */
    cpu_set_t cores;           /* that the caller may use */
    GMutex lock;
    GCond task_done;
} Queue;

static void clear_queue(gpointer data)
{
    Queue *queue = data;
    g_mutex_clear(&queue->lock);
    g_cond_clear(&queue->task_done);
}

static void await(Queue *queue, size_t handfuls)
{
    if (queue->done >= handfuls)
        return;
    const gint64 patience = g_get_monotonic_time() + BRIEF;
    while (queue->done < handfuls && g_get_monotonic_time() < patience)
        continue;
    g_mutex_lock(&queue->lock);
    while (queue->done < handfuls)
        g_cond_wait(&queue->task_done, &queue->lock);
    g_mutex_unlock(&queue->lock);
}

static void work(Queue *queue)
{
    for (size_t turn; (turn = queue->taken++) < queue->in_all;) {
        const size_t task = turn / queue->per_task;
        const size_t first = turn % queue->per_task * queue->handful;
        await(queue, task * queue->per_task);
        for (size_t index = first; index < MIN(first + queue->handful, queue->count); index++)
            queue->tasks[task](index, queue->data);
        if (++queue->done % queue->per_task == 0) {
            g_mutex_lock(&queue->lock);
            g_cond_broadcast(&queue->task_done);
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

/* A thread that cannot be started leaves its share to the others. */
void parallel_run_both(size_t count, unsigned threads, ParallelTask *first, ParallelTask *second,
                       void *data)
{
    const size_t team = MAX(1, MIN(MIN(threads, count), MOST_THREADS));
    Queue *queue = g_atomic_rc_box_new(Queue);
    *queue = (Queue){{first, second}, data, count, .handful = count / team / HANDFULS + 1};
    queue->per_task = (count + queue->handful - 1) / queue->handful;
    queue->in_all = queue->per_task * (second ? 2 : 1);
    g_mutex_init(&queue->lock);
    g_cond_init(&queue->task_done);
    if (team > 1)
        sched_getaffinity(0, sizeof queue->cores, &queue->cores);
    for (size_t member = 1; member < team; member++)
        start_helper(queue);
    work(queue);
    await(queue, queue->in_all);
    g_atomic_rc_box_release_full(queue, clear_queue);
}

void parallel_run(size_t count, unsigned threads, ParallelTask *task, void *data)
{
    parallel_run_both(count, threads, task, NULL, data);
}
