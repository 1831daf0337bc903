/* Private to engine/info: the vector loops. Sums are taken in blocks, so that rounding error does
 * not grow with the length. Very long vectors are shared among the cores, in parts that do not
 * depend on how many there are. */
#ifndef ENGINE_INFO_SUMS_H
#define ENGINE_INFO_SUMS_H

#include <stdbool.h>
#include <stddef.h>

/* The sum of x, or NaN if an entry is below `floor`. */
double sum_above(const double *x, size_t count, double floor);

/* Of 0 x, which is NaN unless every entry is finite. */
double sum_zeros(const double *x, size_t count);

/* Of p g, where p is positive. */
double sum_products(const double *p, const double *g, size_t count);

/* Of p log(p/q) - p + q. It is not finite if a ratio is not. */
double sum_excess(const double *p, const double *q, size_t count);

/* Of p expm1(g), where p is positive. */
double sum_expm1(const double *p, const double *g, size_t count);

/* Whether a sum of weights is finite, and so large that none that matters has underflowed. */
bool sum_is_sound(double mass);

/* Of p exp(g - shift), where p is positive. If that is sound, each term's share of it goes to
 * `weights`, which may be NULL. */
double sum_weights(const double *p, const double *g, size_t count, double shift, double *weights);

typedef struct {
    double excess;   /* sum_excess of rho and pi */
    double mass;     /* sum_weights of pi and g, unshifted */
    double growth;   /* of those weights less pi, which cancels if g is small */
    double products; /* sum_products of rho and g */
} ChangeSums;

/* All four in one pass. If the mass is sound, each term's share of it goes to `tilt`. */
ChangeSums sum_change(const double *rho, const double *pi, const double *g, size_t count,
                      double *tilt);

/* Of exp(x - top) where x is below `top`, and of 1 elsewhere, less 1. */
double sum_below_top(const double *x, size_t count, double top);

#endif
