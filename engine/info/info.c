#include "engine/info/info.h"

#include "engine/info/excess.h"
#include "engine/info/sums.h"

/* A difference that keeps this share of its terms has lost three bits at most. */
#define LITTLE_CANCELS 0.125

enum { FEW = 32 }; /* entries, too few to repay an allocation */

G_DEFINE_QUARK(pactutor_info_error, info_error)

bool info_require(bool holds, const char *condition, double value, GError **error)
{
    if (!holds && isnan(value))
        g_set_error(error, INFO_ERROR, INFO_ERROR_DOMAIN, "%s, but it is undefined", condition);
    else if (!holds)
        g_set_error(error, INFO_ERROR, INFO_ERROR_DOMAIN, "%s, but it is %.12g", condition, value);
    return holds;
}

double info_sum(const double *x, size_t count)
{
    return sum_above(x, count, -INFINITY);
}

bool info_all_finite(const double *x, size_t count)
{
    return sum_zeros(x, count) == 0;
}

bool info_check_distribution(const double *p, size_t count, const char *name, GError **error)
{
    const double sum = sum_above(p, count, 0);
    if (fabs(sum - 1) <= INFO_SUM_TOLERANCE)
        return true;
    for (size_t i = 0; i < count; i++) {
        if (!(p[i] >= 0)) {
            g_set_error(error, INFO_ERROR, INFO_ERROR_DOMAIN,
                        "%s must not be negative, but entry %zu is %.12g", name, i + 1, p[i]);
            return false;
        }
    }
    g_set_error(error, INFO_ERROR, INFO_ERROR_DOMAIN, "%s must sum to 1, but its sum is %.12g",
                name, sum);
    return false;
}

double info_expect(const double *p, const double *g, size_t count)
{
    return sum_products(p, g, count);
}

double info_kl(const double *rho, const double *pi, size_t count)
{
    const double quick = sum_excess(rho, pi, count);
    if (isfinite(quick))
        return quick;

    /* Either it is infinite, or a ratio overflowed before its logarithm. */
    long double total = 0;
    for (size_t i = 0; i < count && isfinite(total); i++)
        total += excess(rho[i], pi[i], rho[i] - pi[i]);
    return (double)total;
}

/* The largest value of g that p gives weight to. */
static double supported_max(const double *p, const double *g, size_t count)
{
    double top = -INFINITY;
    for (size_t i = 0; i < count; i++)
        if (p[i] > 0)
            top = MAX(g[i], top);
    return top;
}

/* E_p[exp g] = sum exp(shift). */
typedef struct {
    double shift, sum;
} Mass;

/* For when the largest g has next to no weight: the shift comes from g + log p instead. */
static Mass weigh_in_logs(const double *p, const double *g, double top, size_t count,
                          double *weights)
{
    long double shift = -INFINITY;
    for (size_t i = 0; i < count; i++)
        if (p[i] > 0)
            shift = fmaxl(shift, (long double)g[i] - top + logl(p[i]));
    long double sum = 0;
    for (size_t i = 0; i < count; i++) {
        const long double weight =
            p[i] > 0 ? expl((long double)g[i] - top + logl(p[i]) - shift) : 0;
        sum += weight;
        if (weights)
            weights[i] = (double)weight;
    }
    for (size_t i = 0; weights && i < count; i++)
        weights[i] /= (double)sum;
    return (Mass){(double)(top + shift), (double)sum};
}

/* The mass of p exp(g), whose shares go to `weights` unless that is NULL. The shift is infinite if
 * the mass is 0 or infinite. No shift is both quickest and most accurate, so it is tried first. */
static Mass weigh(const double *p, const double *g, size_t count, double *weights)
{
    Mass mass = {0, sum_weights(p, g, count, 0, weights)};
    if (sum_is_sound(mass.sum))
        return mass;
    const double top = supported_max(p, g, count);
    if (isinf(top))
        return (Mass){top, 1};
    mass = (Mass){top, sum_weights(p, g, count, top, weights)};
    return sum_is_sound(mass.sum) ? mass : weigh_in_logs(p, g, top, count, weights);
}

double info_logmgf(const double *p, const double *g, size_t count)
{
    /* Near 0, a sum of exponentials and its logarithm would cancel. log1p does not, and is
     * accurate unless its argument nears -1. */
    const double growth = sum_expm1(p, g, count);
    if (isfinite(growth) && growth > -0.5)
        return log1p(growth);
    const Mass mass = weigh(p, g, count, NULL);
    return mass.shift + log(mass.sum);
}

double info_logsumexp(const double *x, size_t count)
{
    double top = -INFINITY;
    for (size_t i = 0; i < count; i++)
        top = MAX(x[i], top);
    return isinf(top) ? top : top + log1p(sum_below_top(x, count, top));
}

bool info_tilt(const double *p, const double *g, size_t count, double *tilt, GError **error)
{
    const Mass mass = weigh(p, g, count, tilt);
    return info_require(isfinite(mass.shift), "a tilt needs E[exp g] to be positive and finite",
                        exp(mass.shift), error);
}

bool info_gibbs(const double *prior, const double *risks, double beta, size_t count,
                double *posterior, GError **error)
{
    if (!info_require(beta >= 0, "beta must not be negative", beta, error))
        return false;
    double least = INFINITY;
    for (size_t i = 0; i < count; i++)
        if (prior[i] > 0)
            least = MIN(risks[i], least);
    if (!info_require(isfinite(least) || beta == 0, "the least risk must be finite", least, error))
        return false;

    double few[FEW];
    g_autofree double *many = count > FEW ? g_new(double, count) : NULL;
    double *g = many ? many : few;
    for (size_t i = 0; i < count; i++)
        g[i] = risks[i] > least && beta > 0 ? -beta * (risks[i] - least) : 0;
    return info_tilt(prior, g, count, posterior, error);
}

/* As KL(rho || tilt), which does not cancel, unless the tilt is missing or has underflowed. */
static double careful_slack(const double *rho, const double *tilt, size_t count, double difference)
{
    bool underflowed = !tilt;
    for (size_t i = 0; i < count && !underflowed; i++)
        underflowed = rho[i] > 0 && !isnormal(tilt[i]);
    return underflowed ? fmax(0, difference) : info_kl(rho, tilt, count);
}

bool info_change_of_measure(const double *rho, const double *pi, const double *g, size_t count,
                            double *tilt, ChangeOfMeasure *parts, GError **error)
{
    /* Where one pass is not enough for a part, its own function takes over. */
    const ChangeSums sums = sum_change(rho, pi, g, count, tilt);
    const bool weighed = sum_is_sound(sums.mass);
    parts->expect = sums.products;
    parts->kl = isfinite(sums.excess) ? sums.excess : info_kl(rho, pi, count);
    if (!weighed || fabs(sums.growth) < LITTLE_CANCELS)
        parts->logmgf = info_logmgf(pi, g, count);
    else
        parts->logmgf = sums.growth > -0.5 ? log1p(sums.growth) : log(sums.mass);
    const bool tilted = weighed || info_tilt(pi, g, count, tilt, error);

    const double size = parts->kl + fabs(parts->logmgf) + fabs(parts->expect);
    parts->slack = parts->kl + parts->logmgf - parts->expect;
    if (!(parts->slack > LITTLE_CANCELS * size))
        parts->slack = careful_slack(rho, tilted ? tilt : NULL, count, parts->slack);
    return tilted;
}

double info_slack(const double *rho, const double *pi, const double *g, size_t count)
{
    g_autofree double *tilt = g_new(double, count);
    ChangeOfMeasure parts;
    info_change_of_measure(rho, pi, g, count, tilt, &parts, NULL);
    return parts.slack;
}
