/* The names of the verdicts. */
#include "app/grade/verdict.h"

#include <glib.h>

const char *grade_verdict_name(GradeVerdict verdict)
{
    static const char *const names[] = {
        [GRADE_CORRECT] = "correct", [GRADE_PARTIAL] = "partial",       [GRADE_WRONG] = "wrong",
        [GRADE_UNSURE] = "unsure",   [GRADE_UNREADABLE] = "unreadable", [GRADE_BLANK] = "blank",
    };
    return names[verdict];
}

bool grade_verdict_named(const char *name, GradeVerdict *verdict)
{
    for (*verdict = GRADE_CORRECT; *verdict <= GRADE_BLANK; ++*verdict)
        if (g_ascii_strcasecmp(name, grade_verdict_name(*verdict)) == 0)
            return true;
    return false;
}
