/* What a question's labelled examples teach: logistic regression on the words, word pairs and
 * letter runs of an answer, on what the rubric finds in it, and on how much of the model answer and
 * of the nearest correct examples it covers. The caller owns each Sample and Classifier. */
#ifndef APP_GRADE_EXPLAIN_MODEL_H
#define APP_GRADE_EXPLAIN_MODEL_H

#include "app/grade/explain.h"
#include "app/grade/rubric.h"

/* explain_sample.c: an answer as the model sees it. */

typedef enum {
    BLOCK_WORDS,
    BLOCK_ORDER,
    BLOCK_COMPANY,
    BLOCK_LETTERS,
    BLOCK_RUBRIC,
    BLOCKS,
} FeatureBlock;

#define FEATURE_BLOCK_BITS 3
#define FEATURE_BLOCK(feature) ((feature) % (1U << FEATURE_BLOCK_BITS))

typedef enum {
    MEASURE_ANSWER, /* the share of a model answer's words that it has */
    MEASURE_NEWS,   /* the same, of those that the prompt does not give away */
    MEASURE_PHRASES,
    MEASURE_LENGTH,
    MEASURES,
} Measure;

/* Ways of not answering. */
typedef enum {
    EVASION_NONE,
    EVASION_EMPTY,
    EVASION_LIST,
    EVASION_ECHO,
    EVASION_HEDGE,
    EVASION_DENIAL,
} Evasion;

typedef struct {
    guint32 *features; /* each once: a hash, with its block in the low bits */
    guint count;
    double measures[MEASURES];
    guint64 identity; /* the same for answers that read the same */
    Evasion evasion;
    RubricFindings findings;
} Sample;

/* What answers are measured against. */
typedef struct Yardstick Yardstick;

Yardstick *yardstick_new(const Reading *prompt);
void yardstick_add_answer(Yardstick *yardstick, const Reading *answer);
void yardstick_free(Yardstick *yardstick);

Sample *sample_new(const Reading *reading, const Rubric *rubric, const Yardstick *yardstick);
void sample_free(Sample *sample);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sample, sample_free)

/* explain_model.c */

typedef struct Classifier Classifier;

typedef struct {
    double correct; /* the log-odds that it is correct */
    double partial; /* and, if it is not, that it is partial and not wrong */
} ClassifierOdds;

/* Add at least one example, train once, and then predict. */
Classifier *classifier_new(void);
void classifier_add(Classifier *model, const Sample *sample, GradeVerdict label);
void classifier_train(Classifier *model);
ClassifierOdds classifier_predict(const Classifier *model, const Sample *sample);
void classifier_free(Classifier *model);

/* explain_fit.c: logistic regression with a unit Gaussian prior on each weight. */

typedef struct {
    guint32 column;
    float value;
} FitCell;

typedef struct {
    FitCell *cells;
    double offset; /* the log-odds before any learning */
    guint count;
    int sign; /* 1 or -1 for its class, or 0 to leave it out */
} FitRow;

float *fit_logistic(const FitRow *rows, guint count, guint columns);
double fit_log_odds(const float *weights, const FitRow *row);

#endif
