/* Marks explanations in a student's own words, from a question's model answer, its rubric and its
 * labelled examples (docs/rubrics.md). The caller owns each Explainer and each ExplainMark. A
 * mark's ideas, misconception and follow-up belong to the Explainer, which must outlive it. */
#ifndef APP_GRADE_EXPLAIN_H
#define APP_GRADE_EXPLAIN_H

#include "app/grade/verdict.h"

#include <glib.h>

#define EXPLAIN_MAX_BYTES 4000 /* of one answer */

typedef struct Node Node;
typedef struct Explainer Explainer;

/* A question as its lesson declares it. */
typedef struct {
    const char *id;
    const char *prompt;   /* Markdown */
    const char *answer;   /* the model answer, Markdown */
    const char *folder;   /* holds the files named below, and vocabulary.yaml if there is one */
    const char *examples; /* the name of a CSV file, or NULL */
    const Node *rubric;   /* a mapping, the name of a YAML file keyed by question id, or NULL */
} ExplainSource;

typedef struct {
    char *text;  /* Markdown */
    char *reply; /* Markdown, for a student who picks it */
    gboolean right;
} ExplainOption;

/* A closed question with one right option, in an order that does not give it away. */
typedef struct {
    char *prompt;       /* Markdown */
    GPtrArray *options; /* of ExplainOption */
} ExplainFollowUp;

/* A reference keeps a follow-up after its Explainer is gone. */
ExplainFollowUp *explain_follow_up_ref(const ExplainFollowUp *follow_up);
void explain_follow_up_unref(ExplainFollowUp *follow_up);

typedef struct {
    GradeVerdict verdict;
    double p_correct; /* from 0 to 1, whatever the verdict */

    const char *misconception; /* its short name, for class reports; or NULL */

    char *feedback; /* Markdown with $maths$, one paragraph, without the model answer */
    const ExplainFollowUp *follow_up; /* for every verdict; never NULL */
} ExplainMark;

/* Reads no file and trains nothing: both wait for the first mark or review. The strings are
 * copied; the rubric's node must outlive the result. */
Explainer *explain_new(const ExplainSource *source);
void explain_free(Explainer *explainer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Explainer, explain_free)

#define EXPLAIN_ERROR (explain_error_quark())
GQuark explain_error_quark(void);
typedef enum {
    EXPLAIN_ERROR_ANSWER, /* too long, or not UTF-8: unreadable, and no attempt */
    EXPLAIN_ERROR_LESSON, /* a fault in the rubric, vocabulary or examples, as file:line: cause */
} ExplainError;

/* The same text always gets the same mark. Returns NULL on an error. */
ExplainMark *explain_mark(Explainer *explainer, const char *text, GError **error);
void explain_mark_free(ExplainMark *mark);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExplainMark, explain_mark_free)

/* How one rubric item fares on the examples. An idea should be seen in the correct ones, and a
 * misconception in none of them. */
typedef struct {
    const char *kind; /* "idea", "misconception" or "borderline" */
    const char *name;
    guint hits[3];   /* examples it is seen in, by label: GRADE_CORRECT, _PARTIAL, _WRONG */
    guint misses[3]; /* the others, likewise */
} ExplainTally;

/* For `pactutor check`: an array of ExplainTally, which the caller unrefs. Returns NULL on a fault
 * in the question's files, or if the rubric does not accept the model answer. */
GArray *explain_review(Explainer *explainer, GError **error);

/* Every piece of Markdown in the rubric, as an array of const Node *, so that `pactutor check` can
 * typeset it. The caller unrefs the array. Empty until a mark or a review has succeeded. */
GPtrArray *explain_prose(const Explainer *explainer);

#endif
