/* What the explain*.c files share; private to them. The caller owns what is returned. */
#ifndef APP_GRADE_EXPLAIN_PARTS_H
#define APP_GRADE_EXPLAIN_PARTS_H

#include "app/grade/explain_doubt.h"
#include "app/grade/explain_model.h"

/* explain_examples.c */

enum { EXPLAIN_MAX_EXAMPLES = 5000 }; /* of one question */

typedef struct {
    char *text;
    GradeVerdict label;
    bool evades; /* it is wrong for making no claim, and may have only true words */
} Example;

/* The rows of the file that are for question `id`, as an array of Example. */
GArray *examples_read(const char *path, const char *id, Faults *faults);

/* explain_verdict.c */

typedef struct {
    const Rubric *rubric;
    const Sample *sample;
    ClassifierOdds odds;
    guint examples;     /* that the model learnt from */
    GradeVerdict known; /* the label of the examples that read the same, or GRADE_UNSURE */
    Doubt doubt;        /* sought only in an answer that is more likely correct than not */
} Evidence;

double verdict_probability(const Evidence *evidence); /* that it is correct, doubts aside */
GradeVerdict verdict_decide(const Evidence *evidence, double p_correct);

/* explain_feedback.c: fills in a mark that has its verdict, but for the follow-up. */
void feedback_write(ExplainMark *mark, const Evidence *evidence);

/* explain_follow_up.c */

typedef struct FollowUps FollowUps;

/* `wrong` holds the texts of wrong examples that make a claim. */
FollowUps *follow_ups_new(const Rubric *rubric, const char *prompt, const char *answer,
                          const GPtrArray *wrong);
const ExplainFollowUp *follow_ups_choose(const FollowUps *follow_ups, const Rubric *rubric,
                                         const RubricFindings *findings);
void follow_ups_free(FollowUps *follow_ups);

/* explain_training.c */

/* All that the first use builds. */
typedef struct {
    Node *rubric_file;
    const Node *rubric_node;
    Lexicon *lexicon;
    Rubric *rubric;
    Yardstick *yardstick;
    Classifier *model;
    Stances *stances;
    Usage *usage;
    FollowUps *follow_ups;
    GHashTable *known; /* a set of Known */
    GArray *tallies;   /* of ExplainTally */
    guint examples;
    RubricFindings in_answer; /* what the rubric finds in the model answer */
} Trained;

Trained *trained_new(const ExplainSource *source, GError **error);
void trained_free(Trained *trained);

/* The label of the examples with that identity; GRADE_UNSURE if there are none, or they differ. */
GradeVerdict trained_label(const Trained *trained, guint64 identity);

#endif
