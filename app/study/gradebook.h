/* Marked Sheets as a result for each student and question, and as a tally for each question. The
 * caller owns the Gradebook and each Tally; the Sheets must outlive them. */
#ifndef APP_STUDY_GRADEBOOK_H
#define APP_STUDY_GRADEBOOK_H

#include "app/study/sheet.h"

/* Which of a student's answers to one question counts. */
typedef enum { COUNT_BEST, COUNT_FIRST, COUNT_LAST } Counting;

/* From worst to best. An answer that waits for the instructor may yet beat a partial one. */
typedef enum {
    RESULT_NONE,
    RESULT_REVEALED,
    RESULT_WRONG,
    RESULT_PARTIAL,
    RESULT_WAITING, /* unsure, or left unmarked by a fault */
    RESULT_RIGHT,
    RESULTS
} Result;

typedef struct {
    const Sheets *sheets;
    GPtrArray *questions; /* of const Block: those in the sheets, in the course's order */
    GPtrArray *answers;   /* for each of them, an array of const Answer by student */
    const Answer **cells; /* private */
} Gradebook;

Gradebook *gradebook_new(const Sheets *sheets, Counting counting);
void gradebook_free(Gradebook *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Gradebook, gradebook_free)

/* Appends CSV with a row a student. A result that waits has an empty cell. */
void gradebook_write(const Gradebook *book, GString *out);

/* The answers behind those cells, as an array of const Answer that the caller unrefs. */
GPtrArray *gradebook_waiting(const Gradebook *book);

typedef struct {
    const char *name; /* of a slip or misconception, or the text of a wrong answer */
    bool quoted;      /* it is such a text */
    int students;     /* who made it in any of their answers */
} Mistake;

typedef struct {
    int results[RESULTS]; /* students, by the answer that counts */
    int unreadable;       /* of those that are wrong */
    GArray *mistakes;     /* of Mistake, the commonest first */
} Tally;

Tally gradebook_tally(const Gradebook *book, guint question);
void tally_clear(Tally *tally);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Tally, tally_clear)

#endif
