/* What marking can say of an answer, for every kind of question. */
#ifndef APP_GRADE_VERDICT_H
#define APP_GRADE_VERDICT_H

#include <stdbool.h>

typedef enum {
    GRADE_CORRECT,
    GRADE_PARTIAL,
    GRADE_WRONG,
    GRADE_UNSURE,
    GRADE_UNREADABLE,
    GRADE_BLANK,
} GradeVerdict;

const char *grade_verdict_name(GradeVerdict verdict);              /* "correct", ... */
bool grade_verdict_named(const char *name, GradeVerdict *verdict); /* in any case */

#endif
