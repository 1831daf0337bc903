/* Finds the one word that turns a right answer round: a "not" added or lost, or a word in place of
 * its opposite. Wherever a sentence could have gone either way it takes a stance. A regression
 * learns from the true examples which way they go in such surroundings, so each example also counts
 * against its own reversed copies. The caller owns each Stances. */
#ifndef APP_GRADE_EXPLAIN_STANCE_H
#define APP_GRADE_EXPLAIN_STANCE_H

#include "app/grade/words.h"

typedef struct Stances Stances;

/* Add the true examples, train once, and then judge. */
Stances *stances_new(void);
void stances_add(Stances *stances, const Reading *example);
void stances_train(Stances *stances);
void stances_free(Stances *stances);

typedef enum {
    REVERSAL_NONE,
    REVERSAL_NEGATION, /* it denies what true examples affirm, or affirms what they deny */
    REVERSAL_OPPOSITE, /* it has a word where they have its opposite */
} Reversal;

/* The plainest one. It takes time linear in the reading. */
Reversal stances_judge(const Stances *stances, const Reading *reading);

#endif
