/* A loop that calls exp or log also does whatever else it can: loads, divisions and sums then run
 * while the call does. */
#include "engine/info/sums.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

#include "engine/info/excess.h"
#include "engine/info/parallel.h"
#include "engine/info/vector.h"

enum { BLOCK = 1024, LEAST_PART = 8 * BLOCK, MOST_PARTS = 128 };

/* The fewest entries that repay a thread. */
enum { LEAST_SHARE = 128 * BLOCK };

/* Below this total, weights that matter may have underflowed. */
#define FAINT_MASS 1e-20

/* From this length, KL may take the textbook formula where that cannot cancel. */
enum { LONG = 64 };

/* A textbook sum above this share of its weights has lost only a few bits. */
#define FEW_BITS (1. / 32)

enum { MOST_SUMS = 4 };

typedef struct {
    const double *a, *b, *c; /* c may be NULL */
    double *out;             /* for weights, which end divided by the first sum; may be NULL */
    size_t count;
    double level; /* a floor or shift */
    double *more; /* for a kernel's sums after the first, which it returns; may be NULL */
} Terms;

typedef double Kernel(const Terms *block);

typedef struct {
    Kernel *kernel;
    Terms terms;
    size_t part, parts; /* the length of each, and how many */
    long double totals[MOST_PARTS][MOST_SUMS];
} Job;

static void sum_part(size_t part, void *data)
{
    Job *job = data;
    const Terms *all = &job->terms;
    const size_t end = MIN((part + 1) * job->part, all->count);
    long double totals[MOST_SUMS] = {0};
    for (size_t at = part * job->part; at < end; at += BLOCK) {
        double more[MOST_SUMS - 1] = {0};
        totals[0] += job->kernel(&(Terms){all->a + at, all->b + at, all->c ? all->c + at : NULL,
                                          all->out ? all->out + at : NULL, MIN(BLOCK, end - at),
                                          all->level, more});
        for (size_t k = 1; all->more && k < MOST_SUMS; k++)
            totals[k] += more[k - 1];
    }
    memcpy(job->totals[part], totals, sizeof totals);
}

static double add_parts(const Job *job, size_t k)
{
    long double total = 0;
    for (size_t part = 0; part < job->parts; part++)
        total += job->totals[part][k];
    return (double)total;
}

bool sum_is_sound(double mass)
{
    return isfinite(mass) && mass >= FAINT_MASS;
}

VECTOR_LOOPS static void normalise(double *weights, size_t count, double mass)
{
    if (!sum_is_sound(mass))
        return;
#pragma omp simd
    for (size_t i = 0; i < count; i++)
        weights[i] /= mass;
}

static void normalise_part(size_t part, void *data)
{
    const Job *job = data;
    const size_t at = part * job->part;
    normalise(job->terms.out + at, MIN(job->part, job->terms.count - at), add_parts(job, 0));
}

static double sum_parts(Kernel *kernel, const Terms *terms)
{
    Job job;
    job.kernel = kernel;
    job.terms = *terms;
    job.part = MAX(LEAST_PART, (terms->count / MOST_PARTS / BLOCK + 1) * BLOCK);
    job.parts = (terms->count + job.part - 1) / job.part;
    const size_t useful = terms->count / LEAST_SHARE;
    parallel_run_both(job.parts, useful > 1 ? (unsigned)MIN(useful, g_get_num_processors()) : 1,
                      sum_part, terms->out ? normalise_part : NULL, &job);
    for (size_t k = 1; terms->more && k < MOST_SUMS; k++)
        terms->more[k - 1] = add_parts(&job, k);
    return add_parts(&job, 0);
}

/* Inline, as a short vector takes less time than copying its terms would. */
VECTOR_INLINE double sum_blocks(Kernel *kernel, const Terms *terms)
{
    if (terms->count > BLOCK)
        return sum_parts(kernel, terms);
    const double sum = kernel(terms);
    if (terms->out)
        normalise(terms->out, terms->count, sum);
    return sum;
}

VECTOR_LOOPS static double block_above(const Terms *block)
{
    const Terms t = *block;
    double sum = 0;
#pragma omp simd reduction(+ : sum)
    for (size_t i = 0; i < t.count; i++)
        sum += t.a[i] < t.level ? NAN : t.a[i];
    return sum;
}

double sum_above(const double *x, size_t count, double floor)
{
    return sum_blocks(block_above, &(Terms){.a = x, .b = x, .count = count, .level = floor});
}

VECTOR_LOOPS static double block_zeros(const Terms *block)
{
    const Terms t = *block;
    double sum = 0;
#pragma omp simd reduction(+ : sum)
    for (size_t i = 0; i < t.count; i++)
        sum += 0 * t.a[i];
    return sum;
}

double sum_zeros(const double *x, size_t count)
{
    return sum_blocks(block_zeros, &(Terms){.a = x, .b = x, .count = count});
}

VECTOR_INLINE double weighted(double p, double value)
{
    const double term = p * value;
    return p > 0 ? term : 0;
}

VECTOR_LOOPS static double block_products(const Terms *block)
{
    const Terms t = *block;
    double sum = 0;
#pragma omp simd reduction(+ : sum)
    for (size_t i = 0; i < t.count; i++)
        sum += weighted(t.a[i], t.b[i]);
    return sum;
}

double sum_products(const double *p, const double *g, size_t count)
{
    return sum_blocks(block_products, &(Terms){.a = p, .b = g, .count = count});
}

/* libmvec's log takes a third longer than its log2. */
VECTOR_INLINE double log_ratio(double p, double q)
{
    const double ratio = p / q;
    return M_LN2 * log2(p > 0 ? ratio : 1);
}

/* The excess of a block, given its textbook sum, the sum of p and the logarithms. */
VECTOR_INLINE double mend_excess(const Terms *t, double textbook, double mass, const double *logs)
{
    if (t->count >= LONG && textbook > FEW_BITS * mass)
        return textbook;
    const double *p = t->a;
    const double *q = t->b;
    const size_t count = t->count;
    double sum = 0;
#pragma omp simd reduction(+ : sum)
    for (size_t i = 0; i < count; i++)
        sum += excess_from_log(p[i], q[i], p[i] - q[i], logs[i]);
    return sum;
}

VECTOR_LOOPS static double block_excess(const Terms *block)
{
    const Terms t = *block;
    _Alignas(64) double logs[BLOCK];
    double sum = 0;
    double mass = 0;
#pragma omp simd reduction(+ : sum, mass)
    for (size_t i = 0; i < t.count; i++) {
        logs[i] = log_ratio(t.a[i], t.b[i]);
        sum += t.a[i] * logs[i] - (t.a[i] - t.b[i]);
        mass += t.a[i];
    }
    return mend_excess(&t, sum, mass, logs);
}

double sum_excess(const double *p, const double *q, size_t count)
{
    return sum_blocks(block_excess, &(Terms){.a = p, .b = q, .count = count});
}

VECTOR_LOOPS static double block_expm1(const Terms *block)
{
    const Terms t = *block;
    double sum = 0;
#pragma omp simd reduction(+ : sum)
    for (size_t i = 0; i < t.count; i++)
        sum += weighted(t.a[i], expm1(t.b[i]));
    return sum;
}

double sum_expm1(const double *p, const double *g, size_t count)
{
    return sum_blocks(block_expm1, &(Terms){.a = p, .b = g, .count = count});
}

/* p exp(exponent), which is 0 wherever p is. */
VECTOR_INLINE double weight(double p, double exponent)
{
    const bool counts = (p > 0) & (exponent > VECTOR_EXP_VANISHES);
    return exp(counts ? exponent : 0) * (counts ? p : 0);
}

VECTOR_LOOPS static double block_weights(const Terms *block)
{
    const Terms t = *block;
    _Alignas(64) double unwanted[BLOCK];
    double *weights = t.out ? t.out : unwanted;
    double sum = 0;
#pragma omp simd reduction(+ : sum)
    for (size_t i = 0; i < t.count; i++)
        sum += weights[i] = weight(t.a[i], t.b[i] - t.level);
    return sum;
}

double sum_weights(const double *p, const double *g, size_t count, double shift, double *weights)
{
    return sum_blocks(block_weights,
                      &(Terms){.a = p, .b = g, .out = weights, .count = count, .level = shift});
}

/* Of rho, pi and g. */
VECTOR_LOOPS static double block_change(const Terms *block)
{
    const Terms t = *block;
    _Alignas(64) double logs[BLOCK];
    double sum = 0;
    double rho_mass = 0;
    double mass = 0;
    double growth = 0;
    double mean = 0;
#pragma omp simd reduction(+ : sum, rho_mass, mass, growth, mean)
    for (size_t i = 0; i < t.count; i++) {
        const double term = weight(t.b[i], t.c[i]);
        mass += term;
        growth += term - t.b[i];
        mean += weighted(t.a[i], t.c[i]);
        t.out[i] = term;
        logs[i] = log_ratio(t.a[i], t.b[i]);
        sum += t.a[i] * logs[i] - (t.a[i] - t.b[i]);
        rho_mass += t.a[i];
    }
    const double more[MOST_SUMS - 1] = {mend_excess(&t, sum, rho_mass, logs), growth, mean};
    memcpy(t.more, more, sizeof more);
    return mass;
}

ChangeSums sum_change(const double *rho, const double *pi, const double *g, size_t count,
                      double *tilt)
{
    double more[MOST_SUMS - 1];
    const double mass =
        sum_blocks(block_change,
                   &(Terms){.a = rho, .b = pi, .c = g, .out = tilt, .count = count, .more = more});
    return (ChangeSums){.excess = more[0], .mass = mass, .growth = more[1], .products = more[2]};
}

VECTOR_LOOPS static double block_below_top(const Terms *block)
{
    const Terms t = *block;
    double sum = 0;
#pragma omp simd reduction(+ : sum)
    for (size_t i = 0; i < t.count; i++)
        sum += vector_exp(t.a[i] < t.level ? t.a[i] - t.level : -INFINITY);
    return sum;
}

double sum_below_top(const double *x, size_t count, double top)
{
    size_t ties = 0;
    for (size_t i = 0; i < count; i++)
        ties += x[i] == top;
    return sum_blocks(block_below_top, &(Terms){.a = x, .b = x, .count = count, .level = top}) +
           (double)(ties - 1);
}
