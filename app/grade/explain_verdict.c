/* Blends the model with the rubric, and decides how sure is sure enough. The figures here were set
 * on tests/explain/thresholds.csv, as docs/accuracy.md describes. */
#include "app/grade/explain_parts.h"

#include <math.h>

/* In log-odds. With few examples the rubric decides. With many, the model has learnt from the
 * rubric's findings too, and its word counts for more. */
typedef struct {
    double model; /* a factor */
    double all_ideas;
    double missing_idea;
} Blend;

static const Blend with_no_examples = {1.2, 1.9, -0.7};
static const Blend with_many_examples = {1.8, 0.7, 0.55};
#define HALF_MANY 100.0 /* examples, at which the blend is half way */
#define HALF_TRUST 8.0  /* examples, at which the model's own odds count for half */

#define MISCONCEPTION (-2.5)
#define CERTAIN 4.0 /* the least for an answer that reads like a labelled one */

static const double evasions[] = {
    [EVASION_EMPTY] = -8, [EVASION_LIST] = -4,   [EVASION_ECHO] = -4,
    [EVASION_HEDGE] = -2, [EVASION_DENIAL] = -2,
};

#define CREDIT_WITH_NONE 0.88 /* the least p_correct of a correct answer, with no examples */
#define CREDIT_WITH_MANY 0.67
#define CREDIT_BORDERLINE 0.95
#define REFUSE 0.2 /* the most of a partial or wrong one */

/* Towards partial. Without an idea, only a likeness to partial examples earns it. */
#define LEAN_WITH_IDEA 1.5
#define LEAN_WITHOUT (-0.4)

static bool sees(const Evidence *evidence, RubricKind kind)
{
    return rubric_seen(evidence->rubric, &evidence->sample->findings, kind) != NULL;
}

static bool has_all_ideas(const Evidence *evidence)
{
    guint64 ideas = rubric_ideas(evidence->rubric);
    return ideas && evidence->sample->evasion == EVASION_NONE &&
           (evidence->sample->findings.seen & ideas) == ideas;
}

static bool sees_error(const Evidence *evidence)
{
    return sees(evidence, RUBRIC_MISCONCEPTION) || evidence->sample->findings.contradicted;
}

static double blend(const Blend *weights, const Evidence *evidence, double odds)
{
    return weights->model * odds +
           (has_all_ideas(evidence) ? weights->all_ideas : weights->missing_idea);
}

/* From 0, with no examples, towards 1. */
static double experience(const Evidence *evidence)
{
    return evidence->examples / (evidence->examples + HALF_MANY);
}

static double log_odds(const Evidence *evidence)
{
    double examples = evidence->examples;
    double odds = evidence->odds.correct * (examples + 2) / (examples + 2 + HALF_TRUST);
    if (evidence->rubric->ideas > 0) {
        double many = experience(evidence);
        odds = many * blend(&with_many_examples, evidence, odds) +
               (1 - many) * blend(&with_no_examples, evidence, odds);
    }
    if (sees_error(evidence))
        odds += MISCONCEPTION;
    odds += evasions[evidence->sample->evasion];
    if (evidence->known == GRADE_UNSURE)
        return odds;
    return evidence->known == GRADE_CORRECT ? fmax(odds, CERTAIN) : fmin(odds, -CERTAIN);
}

/* For an answer that is not correct. */
static GradeVerdict partial_or_wrong(const Evidence *evidence)
{
    const Sample *sample = evidence->sample;
    if (sees_error(evidence) || sample->evasion != EVASION_NONE)
        return GRADE_WRONG;
    double lean = sees(evidence, RUBRIC_IDEA) ? LEAN_WITH_IDEA : LEAN_WITHOUT;
    return evidence->odds.partial + lean > 0 ? GRADE_PARTIAL : GRADE_WRONG;
}

double verdict_probability(const Evidence *evidence)
{
    return 1 / (1 + exp(-log_odds(evidence)));
}

GradeVerdict verdict_decide(const Evidence *evidence, double p_correct)
{
    const Sample *sample = evidence->sample;
    if (evidence->known != GRADE_UNSURE)
        return evidence->known;
    const RubricItem *borderline =
        rubric_seen(evidence->rubric, &sample->findings, RUBRIC_BORDERLINE);
    if (sample->evasion != EVASION_NONE || has_all_ideas(evidence))
        borderline = NULL;
    if (borderline && !borderline->partial && !sees_error(evidence))
        return GRADE_UNSURE;
    bool disputed = has_all_ideas(evidence) && !sees_error(evidence); /* by the rubric */
    if (p_correct <= REFUSE && !disputed)
        return borderline && borderline->partial ? GRADE_PARTIAL : partial_or_wrong(evidence);
    bool suspect =
        sees_error(evidence) || evidence->doubt != DOUBT_NONE || sample->evasion != EVASION_NONE;
    double credit = CREDIT_WITH_NONE + (CREDIT_WITH_MANY - CREDIT_WITH_NONE) * experience(evidence);
    if (borderline)
        credit = CREDIT_BORDERLINE;
    return p_correct >= credit && !suspect ? GRADE_CORRECT : GRADE_UNSURE;
}
