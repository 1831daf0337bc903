#include "engine/learn/certificate.h"

#include <math.h>

#include <gsl/gsl_cblas.h>

#include "engine/bounds/bounds.h"
#include "engine/info/info.h"

/* The weight of the logistic loss against |w|^2 / 2, in learning a tuned prior. */
#define PRIOR_WEIGHT 3.0

/* The length of that prior's mean, over sqrt(dimensions times rows): the more rows have fixed its
 * direction, the less the unit noise about it should matter. */
#define PRIOR_LENGTH 0.7

/* What Catoni's parameter expects the posterior to spend. */
#define LIKELY_KL 0.5

/* The risk to expect is guessed by cross-validation, on at most so many of the prior's rows. */
enum { GUESSING_ROWS = 3000, SEEGER_ROUNDS = 2 };

void certificate_clear(Certificate *certificate)
{
    embedding_clear(&certificate->embedding);
    g_clear_pointer(&certificate->learnt, g_free);
    g_clear_pointer(&certificate->prior, g_free);
    g_clear_pointer(&certificate->posterior, g_free);
}

static Reporter part_of(Reporter reporter, double from, double to)
{
    const double length = reporter.to - reporter.from;
    return (Reporter){reporter.report, reporter.data, reporter.from + from * length,
                      reporter.from + to * length};
}

static void learn_prior(Certificate *certificate, const Split *split, Loss loss, double weight,
                        Reporter reporter)
{
    *certificate = (Certificate){.embedding = embedding_new(split)};
    const Directions rows = certificate->embedding.prior_rows;
    certificate->learnt = g_new0(double, rows.size);
    certificate->prior = g_new(double, rows.size);
    certificate->posterior = g_new(double, rows.size);
    linear_fit(&(Objective){rows, loss, weight, 1, NULL}, certificate->learnt, reporter);
    certificate->holdout_errors =
        linear_errors(certificate->embedding.certifying_rows, certificate->learnt);
}

/* Scales the prior's mean, and starts the posterior there. */
static void scale_prior(Certificate *certificate, double scale)
{
    for (size_t j = 0; j < certificate->embedding.prior_rows.size; j++)
        certificate->posterior[j] = certificate->prior[j] = scale * certificate->learnt[j];
}

static void fit_posterior(Certificate *certificate, double weight, double width, Reporter reporter)
{
    const Directions rows = certificate->embedding.certifying_rows;
    linear_fit(&(Objective){rows, LOSS_GAUSSIAN, weight, width, certificate->prior},
               certificate->posterior, reporter);
    certificate->empirical_risk = linear_gaussian_risk(rows, certificate->posterior, width);
    certificate->kl = 0;
    for (size_t j = 0; j < rows.size; j++)
        certificate->kl += info_gausskl(&certificate->posterior[j], &width, &certificate->prior[j],
                                        &(double){1}, 1, NULL);
}

bool certificate_by_recipe(Certificate *certificate, const Split *split, Recipe recipe,
                           double delta, GError **error)
{
    if (!bounds_check_delta(delta, error) ||
        !info_require(recipe.scale >= 0 && recipe.scale <= 1e6, "the scale must lie in [0, 1e6]",
                      recipe.scale, error) ||
        !info_require(recipe.width >= 1e-6 && recipe.width <= 1e6,
                      "the width must lie in [1e-6, 1e6]", recipe.width, error) ||
        !info_require(recipe.weight >= 0 && recipe.weight <= 1e6, "the weight must lie in [0, 1e6]",
                      recipe.weight, error))
        return false;
    if (!certificate->learnt)
        learn_prior(certificate, split, LOSS_GAUSSIAN, 1, (Reporter){0});
    scale_prior(certificate, recipe.scale);
    fit_posterior(certificate, recipe.weight, recipe.width, (Reporter){0});
    certificate->bound =
        bounds_seeger(certificate->empirical_risk, certificate->kl, (double)split->n, delta, error);
    return !isnan(certificate->bound);
}

/* Tests on the first third of the rows and on the last, having trained on the rest each time. */
static double guess_risk(Directions rows)
{
    const size_t third = MIN(rows.count, GUESSING_ROWS) / 3;
    size_t errors = 0;
    for (size_t fold = 0; fold < 2; fold++) {
        const Directions training = {rows.z + fold * third * rows.size, 2 * third, rows.size};
        const Directions test = {rows.z + (fold ? 0 : 2 * third * rows.size), third, rows.size};
        g_autofree double *w = g_new0(double, rows.size);
        linear_fit(&(Objective){training, LOSS_LOGISTIC, PRIOR_WEIGHT, 1, NULL}, w, (Reporter){0});
        errors += linear_errors(test, w);
    }
    return ((double)errors + 0.5) / (2 * (double)third + 1);
}

/* The a at which Catoni's bound meets klinv(r, c). It is also the rate at which that bound trades
 * the sum of the losses for KL. */
static double exchange_rate(double r, double c)
{
    const double q = CLAMP(r, 1e-9, 0.5);
    const double p = fmin(info_klinv(q, c, NULL), 1 - 1e-9);
    return log(p / q) - log((1 - p) / (1 - q));
}

bool certificate_tuned(Certificate *certificate, const Split *split, CertifyBound bound,
                       double delta, Reporter reporter, GError **error)
{
    if (!bounds_check_delta(delta, error))
        return false;
    learn_prior(certificate, split, LOSS_LOGISTIC, PRIOR_WEIGHT, part_of(reporter, 0, 0.4));
    const Directions rows = certificate->embedding.prior_rows;
    const double length = cblas_dnrm2((int)rows.size, certificate->learnt, 1);
    const double wanted = PRIOR_LENGTH * sqrt((double)rows.size * (double)rows.count);
    scale_prior(certificate, length > 1e-100 ? wanted / length : 0);

    const double n = (double)split->n;
    if (bound == CERTIFY_CATONI) {
        const double likely_risk = guess_risk(rows);
        certificate->a = exchange_rate(likely_risk, (LIKELY_KL - log(delta)) / n);
        fit_posterior(certificate, certificate->a, 1, part_of(reporter, 0.4, 1));
        certificate->bound = bounds_catoni(certificate->empirical_risk, certificate->kl, n, delta,
                                           certificate->a, error);
    } else {
        /* This bound holds at every rate at once, so the rate may follow the data. */
        fit_posterior(certificate, 0, 1, (Reporter){0});
        for (int round = 0; round < SEEGER_ROUNDS; round++) {
            const double rate = exchange_rate(certificate->empirical_risk,
                                              bounds_complexity(certificate->kl, n, delta));
            const double from = 0.4 + 0.6 * round / SEEGER_ROUNDS;
            fit_posterior(certificate, rate, 1,
                          part_of(reporter, from, from + 0.6 / SEEGER_ROUNDS));
        }
        certificate->bound =
            bounds_seeger(certificate->empirical_risk, certificate->kl, n, delta, error);
    }
    if (certificate->bound > 1)
        certificate->bound = 1;
    return !isnan(certificate->bound);
}
