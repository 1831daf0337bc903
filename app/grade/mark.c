/* Marks and their feedback. */
#include "app/canvas/text.h"
#include "app/grade/kind.h"

#include <string.h>

Mark *mark_new(GradeVerdict verdict, const char *format, ...)
{
    Mark *mark = g_new0(Mark, 1);
    mark->verdict = verdict;
    mark->p_correct = verdict == GRADE_CORRECT ? 1 : verdict == GRADE_UNSURE ? 0.5 : 0;
    mark->attempt = verdict != GRADE_UNREADABLE && verdict != GRADE_BLANK;
    va_list args;
    va_start(args, format);
    mark->feedback = g_strdup_vprintf(format, args);
    va_end(args);
    return mark;
}

Mark *mark_unreadable(size_t offset, const char *cause)
{
    g_autofree char *text = prose_escape(cause);
    bool ended = g_str_has_suffix(text, ".") || g_str_has_suffix(text, "?");
    Mark *mark = mark_new(GRADE_UNREADABLE, "This can't be read: %s%s", text, ended ? "" : ".");
    mark->offset = offset;
    return mark;
}

void mark_free(Mark *mark)
{
    if (!mark)
        return;
    g_clear_pointer(&mark->follow_up, explain_follow_up_unref);
    g_free(mark->feedback);
    g_free(mark->slip);
    g_free(mark->counterexample);
    g_free(mark);
}

char *mark_feedback_text(const Mark *mark, bool ascii)
{
    g_autoptr(Prose) prose = strpbrk(mark->feedback, PROSE_MARKUP)
                                 ? prose_parse(mark->feedback, "feedback", 1, NULL)
                                 : NULL;
    char *text = prose ? prose_to_text(prose, NULL, ascii) : text_printable(mark->feedback, ascii);
    return g_strdelimit(text, "\n", ' ');
}

char *feedback_list(const GPtrArray *items)
{
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < items->len; i++) {
        g_string_append(out, i == 0 ? "" : i + 1 < items->len ? ", " : " and ");
        g_string_append(out, items->pdata[i]);
    }
    return g_string_free(out, FALSE);
}
