/* The lab panel's words: the challenge, and a notice. */
#include "app/widgets/lab_state.h"

bool lab_draw_notice(const LabPanel *panel, Painter *painter, Rect row, bool incomplete)
{
    const LabSpec *spec = lab_spec(panel->lab);
    const int preset = lab_preset(panel->lab);
    const char *failure = incomplete ? lab_failure(panel->lab) : NULL;
    const char *warning = panel->notice ? panel->notice : failure;
    if (row.width == 0 || (!warning && preset < 0))
        return warning || preset >= 0;
    Canvas *canvas = painter->canvas;
    if (warning) {
        g_autofree char *text = g_strconcat(panel->notice ? "" : "No value for ", warning, NULL);
        canvas_text_clipped(canvas, row.x, row.y, row.width, text, STYLE(ROLE_WARNING, 0));
        return true;
    }
    const int x = canvas_printf(canvas, row.x, row.y, STYLE_MUTED, "Preset %d of %u: ", preset + 1,
                                spec->preset_count);
    paint_label(painter, x, row.y, row.x + row.width - x, spec->presets[preset].label,
                STYLE(ROLE_ACCENT, 0));
    return true;
}

/* A rule that carries the challenge's number, a dot for each, and how this one stands. */
static void draw_rule(const LabPanel *panel, Canvas *canvas, ChallengeState state, bool focused)
{
    static const struct {
        const char *words, *brief;
        Role role;
    } states[] = {
        [CHALLENGE_OPEN] = {"", "", ROLE_MUTED},
        [CHALLENGE_STRAYED] = {" other sliders have moved: r resets ", " r resets ", ROLE_MUTED},
        [CHALLENGE_MET] = {" ✓ solved ", " ✓ solved ", ROLE_GOOD},
    };
    const guint count = lab_spec(panel->lab)->challenge_count;
    const bool met = state == CHALLENGE_MET;
    canvas_fill(canvas, (Rect){0, 0, canvas->width, 1}, U'─',
                STYLE(met ? ROLE_GOOD : ROLE_MUTED, 0));
    const Style heading = STYLE(met ? ROLE_GOOD : ROLE_HEADING, STYLE_BOLD);
    int x = canvas_text(canvas, 0, 0, "Challenge ", heading);
    if (count > 1) {
        x = canvas_printf(canvas, x, 0, heading, "%u of %u ", lab_challenge(panel->lab) + 1, count);
        for (guint i = 0; i < count; i++) {
            const bool solved = lab_solved(panel->lab, i);
            canvas_put(canvas, x++, 0, solved ? U'●' : U'○',
                       STYLE(solved ? ROLE_GOOD : ROLE_MUTED, 0));
        }
        canvas_put(canvas, x++, 0, ' ', STYLE_PLAIN);
    }
    /* A full footer drops these keys, so they are named here too. */
    const bool hint = focused && state == CHALLENGE_OPEN && !panel->hinted &&
                      lab_spec(panel->lab)->challenges[lab_challenge(panel->lab)].hint;
    const bool next = focused && state != CHALLENGE_STRAYED && count > 1;
    g_autofree char *words =
        g_strconcat(states[state].words, hint ? " i hint " : "", next ? " c next " : "", NULL);
    const bool fits = x + canvas_text_width(canvas, words) + 2 <= canvas->width;
    paint_right(canvas, canvas->width - 1, 0, fits ? words : states[state].brief,
                STYLE(states[state].role, met ? STYLE_BOLD : 0));
}

static int draw_tagged(Painter *painter, int y, const char *tag, Style style, const Live *text)
{
    const int x = canvas_text(painter->canvas, 0, y, tag, style);
    return paint_prose(painter, x, y, painter->canvas->width - x, text, STYLE_PLAIN);
}

void lab_draw_challenge(const LabPanel *panel, Painter *painter, LabLook look)
{
    const LabSpec *spec = lab_spec(panel->lab);
    int y = 0;
    for (guint i = 0; look.printed && i < spec->challenge_count; i++)
        y = draw_tagged(painter, y, "Challenge. ", STYLE(ROLE_HEADING, 0),
                        spec->challenges[i].goal);
    if (look.printed || spec->challenge_count == 0)
        return;
    const LabChallenge *challenge = &spec->challenges[lab_challenge(panel->lab)];
    const ChallengeState state = look.concealed ? CHALLENGE_OPEN : lab_judge(panel->lab);
    draw_rule(panel, painter->canvas, state, look.focused);
    /* Under a picture the last words replace the goal, so that nothing jumps as it is met. */
    const bool done = state == CHALLENGE_MET && challenge->done;
    y = done && panel->pictures > 0 ? 1 : draw_tagged(painter, 1, "", STYLE_PLAIN, challenge->goal);
    if (done)
        draw_tagged(painter, y, "✓ ", STYLE(ROLE_GOOD, 0), challenge->done);
    else if (panel->hinted && challenge->hint)
        draw_tagged(painter, y, "Hint: ", STYLE(ROLE_ACCENT, 0), challenge->hint);
}
