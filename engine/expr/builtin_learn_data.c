/* Certificates on a data set, given as a matrix of features and a vector of labels. */
#include "engine/expr/builtin_learn.h"

#include <string.h>

#include "engine/bounds/bounds.h"
#include "engine/learn/certificate.h"
#include "engine/learn/stumps.h"

/* Steps of the evaluator's limit on work, for each cell of the data. */
enum { STUMP_STEPS = 10, FITTING_STEPS = 100 };

/* The first four arguments are x, y, share and seed. */
static bool split_arguments(Call *call, double steps, Split *split)
{
    const Value *x = call->args[0];
    const Value *y = call->args[1];
    if (y->count != x->rows) {
        call_fail(call, EXPR_ERROR_TYPE, "needs a label for each of the %zu rows, but has %zu",
                  x->rows, y->count);
        return false;
    }
    if (!call_spend(call, steps * (double)x->count))
        return false;
    const Examples examples = {x->data, y->data, x->rows, x->columns};
    const double share = call->args[2]->number;
    const uint64_t seed = call_seed(call, 3);
    return seed ? split_shuffled(split, examples, share, seed, call->error)
                : split_evenly(split, examples, share, call->error);
}

static Value *record_of_split(const Split *split)
{
    Value *record = value_record();
    record_add_number(record, "n", (double)split->n);
    record_add_number(record, "prior_rows", (double)split->prior_rows);
    return record;
}

static Value *stumps(Call *call)
{
    g_auto(Split) split = {0};
    if (!split_arguments(call, STUMP_STEPS, &split))
        return NULL;
    const size_t count = split.examples.columns * STUMPS_PER_FEATURE;
    g_autofree Stump *all = stumps_new(&split);
    Value *record = record_of_split(&split);
    record_add_number(record, "count", (double)count);
    double *prior = record_add_vector(record, "prior", count);
    double *risks = record_add_vector(record, "empirical_risks", count);
    double *features = record_add_vector(record, "feature", count);
    double *thresholds = record_add_vector(record, "threshold", count);
    double *signs = record_add_vector(record, "sign", count);
    for (size_t i = 0; i < count; i++) {
        prior[i] = 1 / (double)count;
        risks[i] = all[i].empirical_risk;
        features[i] = (double)all[i].feature + 1;
        thresholds[i] = all[i].threshold;
        signs[i] = all[i].sign;
    }
    return record;
}

/* Adds a field that holds for each scale a vector of `each`, or a number if that is 0. */
static double *add_by_scale(Value *record, const char *name, const Value *scales, size_t each)
{
    if (scales->kind == VALUE_VECTOR && each > 0)
        return record_add_matrix(record, name, scales->count, each);
    Value *field = each > 0 ? value_vector(NULL, each) : value_like(scales);
    value_record_add(record, name, field);
    return field->data;
}

static Value *gaussian_certificate(Call *call)
{
    g_auto(Split) split = {0};
    g_auto(Certificate) certificate = {0};
    g_autoptr(Value) scales = call->count > 5 ? value_ref(call->args[5]) : value_number(1);
    if (scales->count == 0)
        return call_fail(call, EXPR_ERROR_DOMAIN, "there is no scale");
    const double delta = call->args[4]->number;
    Recipe recipe = {scales->data[0], call_number(call, 6, 1), call_number(call, 7, 1)};
    if (!split_arguments(call, FITTING_STEPS * (double)scales->count, &split) ||
        !certificate_by_recipe(&certificate, &split, recipe, delta, call->error))
        return NULL;

    const double n = (double)split.n;
    const double errors = (double)certificate.holdout_errors;
    const size_t size = certificate.embedding.used + 1;
    g_autoptr(Value) record = record_of_split(&split);
    double *bounds = add_by_scale(record, "certificate", scales, 0);
    double *risks = add_by_scale(record, "empirical_risk", scales, 0);
    double *kls = add_by_scale(record, "kl", scales, 0);
    record_add_number(record, "holdout_errors", errors);
    record_add_number(record, "holdout_risk", errors / n);
    record_add_number(record, "holdout_bound", bounds_holdout(errors / n, n, delta, NULL));
    double *priors = add_by_scale(record, "prior_mean", scales, size);
    double *posteriors = add_by_scale(record, "posterior_mean", scales, size);
    for (size_t i = 0; i < scales->count; i++) {
        recipe.scale = scales->data[i];
        if (i > 0 && !certificate_by_recipe(&certificate, &split, recipe, delta, call->error))
            return NULL;
        bounds[i] = certificate.bound;
        risks[i] = certificate.empirical_risk;
        kls[i] = certificate.kl;
        memcpy(priors + i * size, certificate.prior, size * sizeof *priors);
        memcpy(posteriors + i * size, certificate.posterior, size * sizeof *posteriors);
    }
    return g_steal_pointer(&record);
}

static const Builtin ENTRIES[] = {
    {"stumps", "x, y, share, seed", "mvni",
     "decile stumps from a split, with their empirical risks", .run = stumps, .cached = true},
    {"gaussian_certificate", "x, y, share, seed, delta[, scale[, width[, weight]]]", "mvnin|vnn",
     "Seeger's bound for a Gaussian over linear classifiers", .run = gaussian_certificate,
     .cached = true},
};

const BuiltinTable builtin_certificates = {"Certificates", ENTRIES, G_N_ELEMENTS(ENTRIES)};
