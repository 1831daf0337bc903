/* A loop that calls exp or log also does whatever else it can: loads, divisions and sums then run
 * while the call does. */
#include "engine/info/sums.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

#include "engine/info/excess.h"
#include "engine/info/parallel.h"
#include "engine/info/vector.h"

enum { BLOCK = 1024, PART = 16 * BLOCK, PARTS_PER_THREAD = 8 };

/* From this length, KL may take the textbook formula where that cannot cancel. */
enum { LONG = 64 };

/* A textbook sum above this share of its weights has lost only a few bits. */
#define FEW_BITS (1. / 32)

enum { MOST_SUMS = 4 };

typedef struct {
    const double *a, *b, *c; /* c may be NULL */
    double *out;             /* may be NULL */
    size_t count;
    double level; /* a floor, shift or divisor */
    double *more; /* for a kernel's sums after the first, which it returns; may be NULL */
} Terms;

typedef double Kernel(const Terms *block);

typedef struct {
    Kernel *kernel;
    Terms terms;
    long double *totals; /* MOST_SUMS for each part */
} Job;

static void sum_part(size_t part, void *data)
{
    const Job *job = data;
    const Terms *all = &job->terms;
    const size_t end = MIN((part + 1) * PART, all->count);
    long double totals[MOST_SUMS] = {0};
    for (size_t at = part * PART; at < end; at += BLOCK) {
        double more[MOST_SUMS - 1] = {0};
        totals[0] += job->kernel(&(Terms){all->a + at, all->b + at, all->c ? all->c + at : NULL,
                                          all->out ? all->out + at : NULL, MIN(BLOCK, end - at),
                                          all->level, more});
        for (size_t k = 1; all->more && k < MOST_SUMS; k++)
            totals[k] += more[k - 1];
    }
    memcpy(job->totals + part * MOST_SUMS, totals, sizeof totals);
}

static double add_parts(const long double *totals, size_t parts)
{
    long double total = 0;
    for (size_t part = 0; part < parts; part++)
        total += totals[part * MOST_SUMS];
    return (double)total;
}

static double sum_parts(Kernel *kernel, Terms terms)
{
    const size_t parts = (terms.count + PART - 1) / PART;
    const size_t useful = parts / PARTS_PER_THREAD;
    g_autofree long double *totals = g_new(long double, parts *MOST_SUMS);
    parallel_run(parts, useful > 1 ? (unsigned)MIN(useful, g_get_num_processors()) : 1, sum_part,
                 &(Job){kernel, terms, totals});
    for (size_t k = 1; terms.more && k < MOST_SUMS; k++)
        terms.more[k - 1] = add_parts(totals + k, parts);
    return add_parts(totals, parts);
}

/* Inline, as a short vector takes less time than copying its terms would. */
VECTOR_INLINE double sum_blocks(Kernel *kernel, const Terms *terms)
{
    return terms->count <= BLOCK ? kernel(terms) : sum_parts(kernel, *terms);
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
    memcpy(t.more, (const double[]){mass, growth, mean}, (MOST_SUMS - 1) * sizeof *t.more);
    return mend_excess(&t, sum, rho_mass, logs);
}

ChangeSums sum_change(const double *rho, const double *pi, const double *g, size_t count,
                      double *weights)
{
    double more[MOST_SUMS - 1];
    const double kl = sum_blocks(
        block_change,
        &(Terms){.a = rho, .b = pi, .c = g, .out = weights, .count = count, .more = more});
    return (ChangeSums){.excess = kl, .mass = more[0], .growth = more[1], .products = more[2]};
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

VECTOR_LOOPS static double block_divide(const Terms *block)
{
    const Terms t = *block;
#pragma omp simd
    for (size_t i = 0; i < t.count; i++)
        t.out[i] /= t.level;
    return 0;
}

void sum_divide(double *x, size_t count, double sum)
{
    sum_blocks(block_divide, &(Terms){.a = x, .b = x, .out = x, .count = count, .level = sum});
}
