/* A question's rubric (docs/rubrics.md): the ideas that it needs, the misconceptions that it knows,
 * and which of them a reading shows. The caller owns each Rubric. Its strings belong to the nodes
 * that it was read from, which must outlive it, as must the lexicon. */
#ifndef APP_GRADE_RUBRIC_H
#define APP_GRADE_RUBRIC_H

#include "app/grade/rubric_pattern.h"
#include "app/lesson/node.h"

enum { RUBRIC_MAX_ITEMS = 64, RUBRIC_MAX_TERMS = 64, RUBRIC_MAX_QUANTITIES = 16 };

typedef enum { RUBRIC_IDEA, RUBRIC_MISCONCEPTION, RUBRIC_BORDERLINE } RubricKind;

/* A value for each quantity, or NaN where none is asked for. */
typedef struct {
    double of[RUBRIC_MAX_QUANTITIES];
} RubricValues;

typedef struct {
    RubricKind kind;
    const Node *node;
    const char *name;
    const Pattern *match;  /* or NULL */
    const Pattern *unless; /* or NULL */
    GArray *values;        /* of RubricValues, any one of which shows it */
    guint at_most;         /* words that an answer may have, soft ones aside; 0 for any number */
    const char *says;      /* an idea, as feedback names it */
    const char *ask;       /* an idea's follow-up; or NULL */
    const char *option;    /* its right answer, or a misconception's claim; or NULL */
    const char *reply;     /* to that option, or to a borderline answer; or NULL */
    int against;           /* the index of the idea that a misconception opposes, or -1 for all */
    bool partial;          /* a borderline answer is at worst partial; otherwise it is unsure */
} RubricItem;

typedef struct {
    PatternSet *patterns;
    GArray *items; /* of RubricItem: the ideas, then misconceptions, then borderline answers */
    guint ideas;
    GPtrArray *terms;      /* of const Pattern: the question's own */
    GPtrArray *quantities; /* of const Pattern: how each is named */
    guint32 asked;         /* a bit for each quantity that an idea gives a value */
    GPtrArray *prose;      /* of const Node: all the Markdown */
} Rubric;

#define RUBRIC_ITEM(rubric, i) (&g_array_index((rubric)->items, RubricItem, i))

/* Either node may be NULL. It teaches the lexicon their synonyms. NULL if it adds a fault. */
Rubric *rubric_new(const Node *node, const Node *vocabulary, Lexicon *lexicon, Faults *faults);
void rubric_free(Rubric *rubric);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rubric, rubric_free)

const char *rubric_kind_name(RubricKind kind);

/* Sets of items and of terms, a bit for each. */
typedef struct {
    guint64 seen;
    guint64 contradicted; /* ideas whose quantity is given another value */
    guint64 two_valued;   /* ideas whose quantity is given the right value and another */
    guint64 terms;
} RubricFindings;

RubricFindings rubric_apply(const Rubric *rubric, const Reading *reading);

/* The first item of that kind that was seen, or NULL. */
const RubricItem *rubric_seen(const Rubric *rubric, const RubricFindings *findings,
                              RubricKind kind);

/* The set of all the ideas. */
guint64 rubric_ideas(const Rubric *rubric);

#endif
