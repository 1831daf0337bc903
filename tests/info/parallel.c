#include "engine/info/parallel.h"

#include <math.h>

#include "engine/info/info.h"
#include "tests/support/test.h"

enum { MOST_TASKS = 1000 };

typedef struct {
    size_t count;
    int firsts[MOST_TASKS];
    int seen[MOST_TASKS]; /* by each second task: how many first ones were done */
} Marks;

static void mark(size_t index, void *data)
{
    ((Marks *)data)->firsts[index]++;
}

static void count_marks(size_t index, void *data)
{
    Marks *marks = data;
    for (size_t i = 0; i < marks->count; i++)
        marks->seen[index] += marks->firsts[i];
}

TEST(each_task_runs_once_and_the_second_after_all_of_the_first)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 200; round++) {
        Marks marks = {.count = round < 4 ? round : g_rand_int_range(random, 0, MOST_TASKS)};
        parallel_run_both(marks.count, round % 6, mark, count_marks, &marks);
        for (size_t i = 0; i < MOST_TASKS; i++)
            if (marks.seen[i] != (i < marks.count ? (int)marks.count : 0))
                ck_abort_msg("task %zu of %zu saw %d", i, marks.count, marks.seen[i]);
    }
}
END_TEST

/* With g = log i on a uniform prior, the tilt is i over the sum of 1 to N. */
TEST_EACH(a_tilt_shared_among_threads_has_every_entry, 2)
{
    enum { N = 1500001 };
    g_autofree double *pi = g_new(double, N);
    g_autofree double *g = g_new(double, N);
    g_autofree double *tilt = g_new(double, N);
    for (size_t i = 0; i < N; i++) {
        pi[i] = 1.0 / N;
        g[i] = log((double)i + 1);
    }
    ChangeOfMeasure parts;
    ck_assert(_i ? info_tilt(pi, g, N, tilt, NULL)
                 : info_change_of_measure(pi, pi, g, N, tilt, &parts, NULL));
    double worst = 0;
    for (size_t i = 0; i < N; i++)
        worst = fmax(worst, fabs(tilt[i] * N * (N + 1.0) / 2 / ((double)i + 1) - 1));
    ck_assert_double_lt(worst, 1e-14);
}
END_TEST
