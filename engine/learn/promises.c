#include "engine/learn/promises.h"

#include "engine/bounds/bounds.h"
#include "engine/info/info.h"
#include "engine/learn/discrete.h"

/* So far below a limit, rounding cannot have decided the side. */
#define CLEARLY 0.999

const char *promise_name(Promise promise)
{
    static const char *const NAMES[] = {"hoeffding", "union",  "linear",   "tuned",    "mcallester",
                                        "seeger",    "catoni", "thiemann", "quadratic"};
    return NAMES[promise];
}

bool promises_init(Promises *promises, double hypotheses, double n, double delta, double lambda,
                   GError **error)
{
    if (isnan(bounds_union(0, hypotheses, n, delta, error)))
        return false;
    if (lambda == 0)
        lambda = bounds_best_lambda(log(hypotheses) - log(delta), n, NULL);
    *promises = (Promises){.hypotheses = hypotheses, .n = n, .delta = delta, .lambda = lambda};
    promises->confidence = -log(delta);
    promises->margins[PROMISE_HOEFFDING] = bounds_union(0, 1, n, delta, NULL);
    promises->margins[PROMISE_UNION] = bounds_union(0, hypotheses, n, delta, NULL);
    return !isnan(bounds_linear(0, 0, n, delta, lambda, error));
}

void promises_judge(Promises *promises, Trial trial, double weight)
{
    /* A scaled loss can pass 1. The bounds then get 1, and the rest is added to them. */
    const double r = fmin(trial.empirical_risk, 1);
    const double risk = trial.risk - (trial.empirical_risk - r);
    if (risk <= r)
        return;

    for (Promise promise = PROMISE_HOEFFDING; promise <= PROMISE_UNION; promise++)
        promises->broken[promise] += risk > r + promises->margins[promise] ? weight : 0;

    /* Each of the others is at least klinv(r, (k + log(1/delta))/n), and most trials are under it.
     */
    const double k = trial.kl;
    const double n = promises->n;
    const double divergence = risk > 1 ? INFINITY : info_kl_bernoulli(r, risk, NULL);
    if (n * divergence < CLEARLY * (k + promises->confidence))
        return;

    const double delta = promises->delta;
    const double rate = promises->lambda / n;
    const bool broken[PROMISES] = {
        [PROMISE_LINEAR] = risk > bounds_linear(r, k, n, delta, promises->lambda, NULL),
        [PROMISE_TUNED] = risk > bounds_expected(r, k + promises->confidence, n, NULL),
        [PROMISE_MCALLESTER] = risk > bounds_mcallester(r, k, n, delta, NULL),
        /* This is risk > klinv(r, C), with no need to invert. */
        [PROMISE_SEEGER] = risk > 1 || divergence > bounds_complexity(k, n, delta),
        [PROMISE_CATONI] = risk > bounds_catoni(r, k, n, delta, rate, NULL),
        [PROMISE_THIEMANN] = risk > bounds_thiemann(r, k, n, delta, fmin(rate, 1), NULL),
        [PROMISE_QUADRATIC] = risk > bounds_quadratic(r, k, n, delta, NULL),
    };
    for (Promise promise = PROMISE_LINEAR; promise < PROMISES; promise++)
        promises->broken[promise] += broken[promise] ? weight : 0;
}

double promises_judge_best_coin(Promises *promises, double risk)
{
    g_auto(Binomial) errors = binomial_new((uint32_t)promises->n, risk, BINOMIAL_EVERYTHING);
    const double coins = promises->hypotheses;
    double one_at_most = 0;
    double best_below = 0;
    double mean = 0;
    for (size_t i = 0; i < errors.size && best_below < 1; i++) {
        one_at_most += errors.mass[i];
        /* 1 - (1 - F)^m, which must keep its digits when F is tiny. */
        const double best_at_most = -expm1(coins * log1p(-fmin(one_at_most, 1)));
        const Trial trial = {risk, (double)(errors.first + i) / promises->n, log(coins)};
        promises_judge(promises, trial, best_at_most - best_below);
        mean += (best_at_most - best_below) * trial.empirical_risk;
        best_below = best_at_most;
    }
    return mean;
}
