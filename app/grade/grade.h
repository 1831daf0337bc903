/* Questions (docs/questions.md): compile one from its block, pose it with a seed, and mark what
 * a student types. Every kind is answered with one line of text.
 *
 * The caller owns each Question, Posed, Mark and string returned. A lesson must outlive its
 * Questions, a Question its Posed, and a Question the Marks made from it. */
#ifndef APP_GRADE_GRADE_H
#define APP_GRADE_GRADE_H

#include "app/grade/explain.h"
#include "app/grade/verdict.h"
#include "app/lesson/lesson.h"

typedef struct Lab Lab;

enum { GRADE_MAX_BYTES = EXPLAIN_MAX_BYTES }; /* of an answer */

/* The feedback on a right answer about which there is no more to say. */
#define GRADE_SIMPLY_RIGHT "That is right."

typedef enum {
    QUESTION_NUMBER,
    QUESTION_FORMULA,
    QUESTION_CHOICE,
    QUESTION_ORDER,
    QUESTION_CONSTRUCT,
    QUESTION_EXPLAIN,
} QuestionKind;

typedef struct {
    const char *id;
    QuestionKind kind;
    const Block *block;
    const Objective *objective;  /* or NULL */
    Live *prompt;                /* the live numbers of these texts are in a Posed's scope */
    GPtrArray *hints;            /* of Live */
    Live *solution;              /* or NULL */
    bool seeded;                 /* whether the seed changes it */
    struct QuestionParts *parts; /* private */
} Question;

/* NULL on a fault; the error has them all, one a line. It reads no file and trains nothing. */
Question *question_new(const Block *block, GError **error);

/* The same for `pactutor check`: after a fault that leaves it usable, it is still returned. */
Question *question_compile(const Block *block, Faults *all);

void question_free(Question *question);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Question, question_free)

const char *question_kind_name(QuestionKind kind);

typedef struct {
    const Question *question;
    guint32 seed;
    Scope *scope;       /* the drawn numbers and what `let` makes of them */
    GPtrArray *options; /* of const Live: a choice's options or an order's lines, lettered from a */
    Lab *lab;           /* a construct's sliders, for the student to move; otherwise NULL */
    void *state;        /* private */
} Posed;

/* A seed always gives the same numbers. Seed 0, the default, is for a lesson's page and for
 * sheets without seeds: it takes the first entry of each draw, if `require` allows. */
Posed *question_pose(const Question *question, guint32 seed, GError **error);
void posed_free(Posed *posed);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Posed, posed_free)

/* One sentence of Markdown on what to type: "Answer with a formula in $k$ and $n$." */
char *posed_instruction(const Posed *posed);

/* The model answer, as a student could type it, and as Markdown to show. */
char *posed_answer_text(const Posed *posed);
char *posed_answer_markdown(const Posed *posed);

/* A construct's answer for where posed->lab's sliders now are: "rho = [0.5, 0.5]; g = [2, 0]". */
char *posed_lab_answer(const Posed *posed);

/* How a number or formula is read, as TeX without dollars. NULL with no error if the text is blank
 * or the kind has no preview; NULL with an error, and the byte at fault, if it is unreadable. */
char *posed_preview(const Posed *posed, const char *text, size_t *offset, GError **error);

typedef struct {
    GradeVerdict verdict;
    double p_correct;
    bool attempt;               /* false if unreadable, blank, or only short of digits */
    char *feedback;             /* Markdown with $maths$ and no live numbers; never NULL */
    char *slip;                 /* the name of the slip, wrong option or misconception; or NULL */
    size_t offset;              /* of the byte at fault in an unreadable answer */
    char *counterexample;       /* assignments, "Pi = [1/4, 3/4]; g = [1, 0]"; or NULL */
    const char *lab;            /* the id of the lab in which they open; or NULL */
    ExplainFollowUp *follow_up; /* for an explanation that could be read; otherwise NULL */
} Mark;

/* The same text always gets the same mark, and `posed` looks the same afterwards. NULL only on a
 * fault in the lesson's files. */
Mark *posed_mark(const Posed *posed, const char *text, GError **error);
void mark_free(Mark *mark);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Mark, mark_free)

/* The feedback as one line of plain text, for a sheet. */
char *mark_feedback_text(const Mark *mark, bool ascii);

/* For `pactutor check`: poses it with many seeds, and adds a fault if a text can't be filled in,
 * the model answer is refused, or a slip is not told from it. */
void question_check(const Question *question, Faults *faults);

/* For a formula with a `lab`: settings like those of its counterexamples, for `pactutor check` to
 * try there. Otherwise NULL. */
GStrv posed_sample_cases(const Posed *posed);

/* An explanation's grader, which the question owns; NULL for other kinds. */
Explainer *question_explainer(const Question *question);

/* Frees what marking has trained, a megabyte or so, until it is needed again. Marks stay valid. */
void question_rest(const Question *question);

#endif
