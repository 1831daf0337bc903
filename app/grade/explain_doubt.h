/* Reasons to withhold credit from an answer that looks right as a whole. The model adds up what an
 * answer has, so a false claim or one "not" is drowned by the rest. These checks look for the one
 * place where an answer departs from how true examples are worded. The caller owns each Usage. */
#ifndef APP_GRADE_EXPLAIN_DOUBT_H
#define APP_GRADE_EXPLAIN_DOUBT_H

#include "app/grade/explain_stance.h"

typedef enum {
    DOUBT_NONE,
    DOUBT_DENIAL,   /* it calls something false, or takes it back */
    DOUBT_JUMBLE,   /* its words do not join up */
    DOUBT_NEGATION, /* it negates what true examples affirm, or the reverse */
    DOUBT_OPPOSITE, /* it has a word where true examples have its opposite */
    DOUBT_VALUE,    /* it has a number where they have another, or two for one quantity */
    DOUBT_CHOICE,   /* it offers an alternative that is not clearly true as well */
    DOUBT_CLAIM,    /* a stretch of it is like the wrong examples, or like none */
} Doubt;

/* How often true (correct or partial) and false examples use each word and each pair of words. */
typedef struct Usage Usage;

Usage *usage_new(void);
void usage_add(Usage *usage, const Reading *example, bool is_true);

/* The question or a model answer. Its phrases are no sign of a false claim, however many wrong
 * examples repeat them. */
void usage_excuse(Usage *usage, const Reading *reading);
void usage_free(Usage *usage);

/* The first doubt that applies. It takes time linear in the reading. */
Doubt doubt_find(const Usage *usage, const Stances *stances, const Reading *reading);

#endif
