#include "engine/learn/experiment.h"

#include <math.h>

#include "engine/learn/enumeration.h"

/* A problem is small if it has no more samples than this, and they take no more microseconds. */
#define SMALL_SAMPLES 20000
#define SMALL_COST 20000

/* Microseconds to record and judge a trial. */
#define COST_RECORD 0.08

/* Microseconds to set up a coin or outcome, for each unit of the root of n. */
#define COST_TABLES 0.15

/* Enumerated samples less likely than this do not widen the histogram. */
#define INVISIBLE 1e-5

enum { FEWEST_BINS = 12 };

typedef struct {
    double gap, weight;
} WeightedGap;

static Evidence evidence_new(const Promises *promises)
{
    return (Evidence){.promises = *promises,
                      .gaps = g_array_new(FALSE, FALSE, sizeof(WeightedGap))};
}

static void evidence_add(Evidence *evidence, Trial trial, double weight)
{
    const WeightedGap entry = {trial.risk - trial.empirical_risk, weight};
    g_array_append_val(evidence->gaps, entry);
    tally_add(&evidence->tally, trial, weight);
    promises_judge(&evidence->promises, trial, weight);
}

Histogram evidence_histogram(const Evidence *evidence, double mark, double pitch)
{
    const WeightedGap *gaps = (const WeightedGap *)(void *)evidence->gaps->data;
    const size_t count = evidence->gaps->len;
    double low = 0;
    double high = isfinite(mark) ? mark : 0;
    double anchor = 0;
    for (size_t i = 0; i < count; i++) {
        if (gaps[i].weight >= INVISIBLE) {
            low = MIN(low, gaps[i].gap);
            high = MAX(high, gaps[i].gap);
            anchor = gaps[i].gap;
        }
    }
    /* Edges fall half way between the lattice's points, unless that leaves too few bins. */
    const double range = fmax(high - low, 1e-6 * pitch);
    const double grain = range >= FEWEST_BINS * pitch ? pitch : range / (10 * EXPERIMENT_BINS);
    const double start = anchor - (ceil((anchor - low) / grain) + 0.5) * grain;
    Histogram bins = {.width = grain * (floor((high - start) / grain / EXPERIMENT_BINS) + 1)};
    bins.count = MIN((size_t)((high - start) / bins.width) + 1, EXPERIMENT_BINS);
    for (size_t i = 0; i < count; i++) {
        const double place = (gaps[i].gap - start) / bins.width;
        bins.shares[(size_t)CLAMP(place, 0, (double)bins.count - 1)] += gaps[i].weight;
        /* A gap that is on the mark but for rounding is not above it. */
        bins.above += gaps[i].gap > mark + 1e-9 * pitch ? gaps[i].weight : 0;
    }
    for (size_t bin = 0; bin < bins.count; bin++) {
        bins.centres[bin] = start + ((double)bin + 0.5) * bins.width;
        bins.shares[bin] /= evidence->tally.weight;
    }
    bins.above /= evidence->tally.weight;
    return bins;
}

Experiment *experiment_new(Problem *problem, const Promises *promises, uint64_t seed, size_t trials,
                           bool enumerate)
{
    Experiment *experiment = g_new0(Experiment, 1);
    experiment->drawn = evidence_new(promises);
    experiment->enumerated = evidence_new(promises);
    experiment->problem = problem;
    experiment->trials = trials;
    experiment->run = resample_new(problem, seed, trials);
    const double samples = enumerate ? enumeration_size(problem) : INFINITY;
    if (samples <= SMALL_SAMPLES && samples * sampler_learning_cost(problem) <= SMALL_COST)
        experiment->enumeration = enumeration_new(problem);
    return experiment;
}

void experiment_free(Experiment *experiment)
{
    if (!experiment)
        return;
    g_array_unref(experiment->drawn.gaps);
    g_array_unref(experiment->enumerated.gaps);
    enumeration_free(experiment->enumeration);
    resample_free(experiment->run);
    problem_free(experiment->problem);
    g_free(experiment);
}

double experiment_cost(const Experiment *experiment)
{
    const Problem *problem = experiment->problem;
    const double samples = experiment->enumeration ? enumeration_size(problem) : 0;
    return (double)experiment->trials * (resample_trial_cost(experiment->run) + COST_RECORD) +
           samples * (sampler_learning_cost(problem) + COST_RECORD) +
           COST_TABLES * (double)problem_counts(problem) * sqrt(problem->n);
}

static void record_drawn(Trial trial, void *data)
{
    Experiment *experiment = data;
    evidence_add(&experiment->drawn, trial, 1);
    const size_t so_far = experiment->drawn.gaps->len;
    if (so_far == 1 ||
        so_far * (EXPERIMENT_POINTS - 1) >= experiment->point_count * experiment->trials)
        experiment->points[experiment->point_count++] = experiment->drawn.tally;
}

/* Returns the microseconds that are left. */
static double enumerate_some(Experiment *experiment, double microseconds)
{
    const double cost = sampler_learning_cost(experiment->problem) + COST_RECORD;
    Enumeration *all = experiment->enumeration;
    do {
        experiment->exact = !enumeration_next(all);
        if (experiment->exact)
            tally_finish(&experiment->enumerated.tally);
        else
            evidence_add(&experiment->enumerated, all->trial, all->probability);
        microseconds -= cost;
    } while (!experiment->exact && microseconds > 0);
    return microseconds;
}

bool experiment_advance(Experiment *experiment, double microseconds)
{
    if (experiment->enumeration && !experiment->exact)
        microseconds = enumerate_some(experiment, microseconds);

    const double drawing = resample_trial_cost(experiment->run);
    const double share = drawing / (drawing + COST_RECORD);
    const GArray *drawn = experiment->drawn.gaps;
    while (drawn->len < experiment->trials) {
        resample_advance(experiment->run, fmin(microseconds, 1000) * share, 1, record_drawn,
                         experiment);
        if ((microseconds -= 1000) <= 0)
            break;
    }
    return drawn->len == experiment->trials && (!experiment->enumeration || experiment->exact);
}
