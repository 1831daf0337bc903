#include "app/cli/grade_report.h"

#include "app/cli/output.h"

#include <math.h>

enum { INDENT = 2, GAP = 2, FIGURES_WIDTH = 18, MISTAKES_SHOWN = 4 };

static void draw_bar(Canvas *canvas, const char *label, int count, int all, Role role)
{
    const int y = canvas->height;
    const int room = canvas->width - INDENT - 2 * GAP - FIGURES_WIDTH;
    const int length = room / 2;
    const int x = INDENT + room - length + GAP;
    const double share = (double)count / all;
    /* The bar is empty only for none, and full only for all. */
    const int filled = CLAMP((int)lround(share * length), count > 0, length - (count < all));
    canvas_text_clipped(canvas, INDENT, y, room - length, label, STYLE_PLAIN);
    canvas_fill(canvas, (Rect){x, y, length, 1}, L'·', STYLE_MUTED);
    canvas_fill(canvas, (Rect){x, y, filled, 1}, L'█', STYLE(role, 0));
    const int end = canvas_printf(canvas, x + length + GAP, y, STYLE_PLAIN, "%3.0f%%", 100 * share);
    canvas_printf(canvas, end + 1, y, STYLE_MUTED, "%d of %d", count, all);
}

static void draw_heading(Canvas *canvas, Study *study, const Block *block)
{
    const int x = canvas_text(canvas, 0, 0, block->id, STYLE(ROLE_HEADING, STYLE_BOLD)) + GAP;
    const Question *question = study_question(study, block, NULL);
    g_autoptr(Posed) posed = question ? question_pose(question, 0, NULL) : NULL;
    if (!posed)
        return;
    g_autofree char *prompt = live_to_text(question->prompt, posed->scope, canvas->ascii);
    canvas_text_clipped(canvas, x, 0, canvas->width - x, prompt, STYLE_MUTED);
}

static void draw_tally(Canvas *canvas, const Tally *tally)
{
    const int *results = tally->results;
    const int marked = results[RESULT_RIGHT] + results[RESULT_PARTIAL] + results[RESULT_WRONG] +
                       results[RESULT_REVEALED];
    const int answered = marked + results[RESULT_WAITING];
    if (marked)
        draw_bar(canvas, "right", results[RESULT_RIGHT], marked, ROLE_GOOD);
    if (results[RESULT_PARTIAL])
        draw_bar(canvas, "partly right", results[RESULT_PARTIAL], marked, ROLE_WARNING);
    if (results[RESULT_REVEALED])
        draw_bar(canvas, "saw the answer first", results[RESULT_REVEALED], marked, ROLE_WARNING);
    if (tally->unreadable)
        draw_bar(canvas, "could not be read", tally->unreadable, marked, ROLE_WARNING);
    for (guint i = 0; i < MIN(tally->mistakes->len, MISTAKES_SHOWN); i++) {
        const Mistake *mistake = &g_array_index(tally->mistakes, Mistake, i);
        g_autofree char *label =
            g_strdup_printf(mistake->quoted ? "✗ \"%s\"" : "✗ %s", mistake->name);
        draw_bar(canvas, label, mistake->students, MAX(answered, mistake->students), ROLE_BAD);
    }
    if (results[RESULT_WAITING])
        canvas_printf(canvas, INDENT, canvas->height, STYLE(ROLE_WARNING, 0),
                      "%d unsure, for you to mark", results[RESULT_WAITING]);
    if (!answered)
        canvas_text(canvas, INDENT, canvas->height, "no answers", STYLE_MUTED);
}

void grade_report_print(const Cli *cli, Study *study, const Gradebook *book)
{
    for (guint i = 0; i < book->questions->len; i++) {
        g_autoptr(Canvas) canvas = canvas_new_growing(output_width(), cli->ascii);
        g_auto(Tally) tally = gradebook_tally(book, i);
        draw_heading(canvas, study, book->questions->pdata[i]);
        draw_tally(canvas, &tally);
        output_canvas(cli, canvas);
    }
}
