/* The high-probability bounds as promises about a trial, and how often each is broken. */
#ifndef ENGINE_LEARN_PROMISES_H
#define ENGINE_LEARN_PROMISES_H

#include "engine/learn/problem.h"

typedef enum {
    PROMISE_HOEFFDING, /* for one hypothesis, and so not valid for a chosen one */
    PROMISE_UNION,
    PROMISE_LINEAR,
    PROMISE_TUNED, /* the linear bound at the lambda that suits the sample, which is not valid */
    PROMISE_MCALLESTER,
    PROMISE_SEEGER,
    PROMISE_CATONI,   /* at a = lambda/n */
    PROMISE_THIEMANN, /* at the less of lambda/n and 1 */
    PROMISE_QUADRATIC,
    PROMISES
} Promise;

const char *promise_name(Promise promise);

typedef struct {
    double hypotheses, n, delta, lambda;
    double confidence;       /* log(1/delta) */
    double margins[2];       /* what the first two promises add to any empirical risk */
    double broken[PROMISES]; /* the weight of the trials whose risk was above the bound */
} Promises;

/* A lambda of 0 stands for the one that suits KL = log hypotheses, which needs no sample. */
bool promises_init(Promises *promises, double hypotheses, double n, double delta, double lambda,
                   GError **error);

void promises_judge(Promises *promises, Trial trial, double weight);

/* Judges, exactly, the choice of one of the best of `promises->hypotheses` coins of equal risk
 * under a uniform prior. Returns the chosen coin's mean empirical risk. */
double promises_judge_best_coin(Promises *promises, double risk);

#endif
