/* Built-ins on distributions, from engine/info. */
#include <math.h>
#include <string.h>

#include "engine/expr/builtin.h"
#include "engine/info/info.h"

enum { STEPS_LOGARITHM = 4 }; /* for each entry of a vectorised loop */

static bool paired(Call *call)
{
    for (size_t i = 1; i < call->count; i++)
        if (!call_same_length(call, 0, i))
            return false;
    return call_spend(call, STEPS_LOGARITHM * (double)call->args[0]->count);
}

static Value *run_kl(Call *call)
{
    const Value *rho = call->args[0];
    const Value *pi = call->args[1];
    if (rho->kind == VALUE_NUMBER && pi->kind == VALUE_NUMBER)
        return value_number(info_kl_bernoulli(rho->number, pi->number, call->error));
    if (!paired(call) || !call_distribution(call, 0) || !call_distribution(call, 1))
        return NULL;
    return value_number(info_kl(rho->data, pi->data, rho->count));
}

static double coin_kl(Call *call, const double *x)
{
    return info_kl_bernoulli(x[0], x[1], call->error);
}

static double klinv(Call *call, const double *x)
{
    return call_spend(call, 100) ? info_klinv(x[0], x[1], call->error) : NAN;
}

/* Applies `measure` to p and g, where g may be one number, or undefined where p is 0. */
static Value *weigh(Call *call, double (*measure)(const double *, const double *, size_t))
{
    const Value *p = call->args[0];
    const Value *g = call->args[1];
    if (g->kind == VALUE_NUMBER)
        return value_ref(g);
    if (!paired(call))
        return NULL;
    g_autoptr(Value) mended = NULL;
    const bool defined = value_is_finite(g);
    for (size_t i = 0; !defined && i < g->count; i++) {
        if (!isnan(g->data[i]))
            continue;
        if (p->data[i] != 0)
            return call_fail(call, EXPR_ERROR_DOMAIN,
                             "entry %zu of g is undefined, as 0/0 or log(-1) is", i + 1);
        mended = mended ? mended : value_vector(g->data, g->count);
        mended->data[i] = 0;
    }
    return value_number(measure(p->data, (mended ? mended : g)->data, p->count));
}

static Value *run_expect(Call *call)
{
    return weigh(call, info_expect);
}

static Value *run_logmgf(Call *call)
{
    return weigh(call, info_logmgf);
}

static Value *run_tilt(Call *call)
{
    const Value *p = call->args[0];
    g_autoptr(Value) tilt = paired(call) ? call_vector(call, (double)p->count) : NULL;
    if (!tilt || !info_tilt(p->data, call->args[1]->data, p->count, tilt->data, call->error))
        return NULL;
    return g_steal_pointer(&tilt);
}

static Value *run_gibbs(Call *call)
{
    const Value *prior = call->args[0];
    g_autoptr(Value) rho =
        call_same_length(call, 0, 1) ? call_vector(call, (double)prior->count) : NULL;
    if (!rho || !call_spend(call, STEPS_LOGARITHM * (double)prior->count) ||
        !info_gibbs(prior->data, call->args[1]->data, call->args[2]->number, prior->count,
                    rho->data, call->error))
        return NULL;
    return g_steal_pointer(&rho);
}

static bool has_finite_g(Call *call)
{
    const Value *g = call->args[2];
    if (!paired(call))
        return false;
    return value_is_finite(g) || call_fail(call, EXPR_ERROR_DOMAIN, "g must be finite");
}

static Value *run_slack(Call *call)
{
    const Value *g = call->args[2];
    if (!has_finite_g(call))
        return NULL;
    return value_number(info_slack(call->args[0]->data, call->args[1]->data, g->data, g->count));
}

static Value *run_change_of_measure(Call *call)
{
    const Value *g = call->args[2];
    g_autoptr(Value) tilt = has_finite_g(call) ? call_vector(call, (double)g->count) : NULL;
    ChangeOfMeasure parts;
    if (!tilt || !info_change_of_measure(call->args[0]->data, call->args[1]->data, g->data,
                                         g->count, tilt->data, &parts, call->error))
        return NULL;
    Value *record = value_record();
    value_record_add(record, "expect", value_number(parts.expect));
    value_record_add(record, "kl", value_number(parts.kl));
    value_record_add(record, "logmgf", value_number(parts.logmgf));
    value_record_add(record, "slack", value_number(parts.slack));
    value_record_add(record, "tilt", g_steal_pointer(&tilt));
    return record;
}

static Value *run_logsumexp(Call *call)
{
    return paired(call) ? value_number(info_logsumexp(call->args[0]->data, call->args[0]->count))
                        : NULL;
}

static Value *run_entropy(Call *call)
{
    const Value *p = call->args[0];
    double entropy = 0;
    for (size_t i = 0; i < p->count; i++)
        entropy -= p->data[i] > 0 ? p->data[i] * log(p->data[i]) : 0;
    return paired(call) ? value_number(fmax(entropy, 0)) : NULL;
}

/* A number stands for every coordinate. */
static Value *run_gausskl(Call *call)
{
    size_t longest = 0;
    for (size_t i = 0; i < call->count; i++)
        longest = call->args[i]->kind == VALUE_VECTOR ? i : longest;
    const size_t count = call->args[longest]->count;
    g_autoptr(Value) rows = call_matrix(call, 4, (double)count);
    for (size_t i = 0; rows && i < 4; i++) {
        const bool spread = call->args[i]->kind == VALUE_NUMBER;
        if (!spread && !call_same_length(call, i, longest))
            return NULL;
        for (size_t j = 0; j < count; j++)
            rows->data[i * count + j] = call->args[i]->data[spread ? 0 : j];
    }
    if (!rows)
        return NULL;
    const double *m = rows->data;
    return value_number(
        info_gausskl(m, m + count, m + 2 * count, m + 3 * count, count, call->error));
}

static Value *run_normalize(Call *call)
{
    const Value *w = call->args[0];
    double largest = 0;
    for (size_t i = 0; i < w->count; i++) {
        if (w->data[i] < 0 || isinf(w->data[i]))
            return call_fail(call, EXPR_ERROR_DOMAIN, "weight %zu is %s", i + 1,
                             w->data[i] < 0 ? "negative" : "infinite");
        largest = fmax(largest, w->data[i]);
    }
    if (largest == 0)
        return call_fail(call, EXPR_ERROR_DOMAIN, "there is no weight above 0");
    Value *p = call_vector(call, (double)w->count);
    if (!p)
        return NULL;
    /* Scaling by a power of two is exact, and keeps the sum finite. */
    for (size_t i = 0; i < p->count; i++)
        p->data[i] = largest > 1e290 ? ldexp(w->data[i], -64) : w->data[i];
    const double total = info_sum(p->data, p->count);
    for (size_t i = 0; i < p->count; i++)
        p->data[i] /= total;
    return p;
}

static Value *run_reweight(Call *call)
{
    const Value *p = call->args[0];
    const double index = call->args[1]->number;
    const double weight = call->args[2]->number;
    if (!info_require(index >= 1 && index <= (double)p->count, "i must be an index of p", index,
                      call->error) ||
        !info_require(weight >= 0 && weight <= 1, "t must lie in [0, 1]", weight, call->error))
        return NULL;
    Value *moved = call_vector(call, (double)p->count);
    if (moved)
        info_reweight(p->data, p->count, (size_t)index - 1, weight, moved->data);
    return moved;
}

static const char BOTH_INFINITIES[] = "inf - inf is undefined";

static const Builtin ENTRIES[] = {
    {"kl", "rho, pi", "vv", "KL(rho || pi); of two numbers, the Bernoulli kl", .run = run_kl},
    {"expect", "p, g", "pw", "The mean of g under p; outcomes of probability 0 never count",
     .run = run_expect, .domain = BOTH_INFINITIES},
    {"logmgf", "p, g", "pw", "The log of the mean of exp(g) under p", .run = run_logmgf},
    {"tilt", "p, g", "pv", "The distribution proportional to p exp(g)", .run = run_tilt},
    {"slack", "rho, pi, g", "ppv", "kl(rho, pi) + logmgf(pi, g) - expect(rho, g), never negative",
     .run = run_slack},
    {"change_of_measure", "rho, pi, g", "ppv",
     "A record of expect, kl, logmgf, slack and tilt, computed together",
     .run = run_change_of_measure},
    {"gibbs", "pi, r, beta", "pvn", "The posterior proportional to pi exp(-beta r)",
     .run = run_gibbs},
    {"coin_kl", "q, p", "nn", "The Bernoulli kl, entry by entry", .scalar = coin_kl},
    {"klinv", "q, c", "nn", "The largest p with kl(q, p) <= c, rounded up", .scalar = klinv},
    {"gausskl", "m, s, m0, s0", "vvvv", "KL between Gaussians, from means and standard deviations",
     .run = run_gausskl},
    {"entropy", "p", "p", "The entropy of p, in nats", .run = run_entropy},
    {"logsumexp", "x", "v", "log(sum(exp(x))), without overflow", .run = run_logsumexp},
    {"normalize", "w", "v", "The weights w divided by their sum", .run = run_normalize},
    {"reweight", "p, i, t", "pin", "p with entry i set to t, the others giving way in proportion",
     .run = run_reweight},
};

const BuiltinTable builtin_info = {"Distributions", ENTRIES, G_N_ELEMENTS(ENTRIES)};
