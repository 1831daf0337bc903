/* Times KL, log-MGF, tilt and expectation for engine.py. Standard input holds the doubles of rho,
 * pi and g; the arguments are their length and the calls in a round. For four calls, and then for
 * the one that gives all four, it prints the seconds on the clock and on the processors, and the
 * results. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "engine/expr/value.h"
#include "engine/info/info.h"

enum { ROUNDS = 15 };

typedef bool Method(const double *rho, const double *pi, const double *g, size_t count,
                    double *tilt, ChangeOfMeasure *parts, GError **error);

static bool one_by_one(const double *rho, const double *pi, const double *g, size_t count,
                       double *tilt, ChangeOfMeasure *parts, GError **error)
{
    parts->kl = info_kl(rho, pi, count);
    parts->logmgf = info_logmgf(pi, g, count);
    parts->expect = info_expect(rho, g, count);
    return info_tilt(pi, g, count, tilt, error);
}

static void time_method(Method *method, const double *rho, size_t count, size_t calls)
{
    g_autoptr(Value) room = value_vector(NULL, count);
    double *tilt = room->data;
    double best = INFINITY;
    double busy = INFINITY;
    ChangeOfMeasure parts = {0};
    for (int round = 0; round < ROUNDS; round++) {
        const gint64 start = g_get_monotonic_time();
        const clock_t used = clock();
        for (size_t call = 0; call < calls; call++)
            method(rho, rho + count, rho + 2 * count, count, tilt, &parts, NULL);
        busy = fmin(busy, (double)(clock() - used) / CLOCKS_PER_SEC / (double)calls);
        best = fmin(best, (double)(g_get_monotonic_time() - start) / 1e6 / (double)calls);
    }
    printf("%g %g %.17g %.17g %.17g %.17g\n", best, busy, parts.kl, parts.logmgf, tilt[0],
           parts.expect);
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return EXIT_FAILURE;
    const size_t count = strtoul(argv[1], NULL, 10);
    const size_t calls = strtoul(argv[2], NULL, 10);
    g_autoptr(Value) room = value_vector(NULL, 3 * count);
    double *vectors = room->data;
    if (count == 0 || fread(vectors, sizeof *vectors, 3 * count, stdin) != 3 * count)
        return EXIT_FAILURE;
    time_method(one_by_one, vectors, count, calls);
    time_method(info_change_of_measure, vectors, count, calls);
    return EXIT_SUCCESS;
}
