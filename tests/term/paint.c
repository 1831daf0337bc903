/* The painter's bytes, played to libvterm, must leave the canvas on its screen. */
#include "app/term/paint.h"

#include <string.h>
#include <vterm.h>

#include "tests/support/test.h"

#include <curses.h>
#include <term.h>

enum { WIDTH = 60, HEIGHT = 16, FRAMES = 120 };

static const struct {
    const char *name;
    int colours;
} TERMINALS[] = {{"xterm-256color", 256}, {"tmux-256color", 256}, {"screen", 8}, {"vt100", 0}};

static TermPainter *start(const char *terminal)
{
    int status = 0;
    ck_assert_int_eq(setupterm(terminal, 1, &status), OK);
    TermPainter *painter = painter_new(true);
    del_curterm(cur_term);
    painter_restart(painter, WIDTH, HEIGHT);
    return painter;
}

static void scribble(Canvas *canvas, GRand *random)
{
    static const char *const TEXTS[] = {"a",     "word and word", " ",   "                    ",
                                        "⣀⠤⠒",   "漢字",          "x漢", "R\u0302",
                                        "█ █  █"};
    for (int count = 1 << g_rand_int_range(random, 0, 9); count > 0; count--) {
        const int attributes = g_rand_boolean(random) ? 0 : g_rand_int_range(random, 0, 32);
        const Style style = STYLE(g_rand_int_range(random, 0, ROLE_COUNT), attributes);
        const int x = g_rand_int_range(random, -3, WIDTH);
        const int y = g_rand_int_range(random, 0, HEIGHT);
        canvas_text(canvas, x, y, TEXTS[g_rand_int_range(random, 0, G_N_ELEMENTS(TEXTS))], style);
    }
}

static bool shows(const VTermScreenCell *seen, const Cell *cell, int colours)
{
    const Look look = style_look(cell->style, colours);
    const bool marks = look.attributes & (STYLE_UNDERLINE | STYLE_REVERSE);
    if (seen->attrs.reverse != !!(look.attributes & STYLE_REVERSE) ||
        seen->attrs.underline != !!(look.attributes & STYLE_UNDERLINE))
        return false;
    if (cell->character == ' ' && !marks)
        return seen->chars[0] == 0 || seen->chars[0] == ' ';
    return seen->chars[0] == cell->character && seen->chars[1] == cell->mark &&
           seen->attrs.bold == !!(look.attributes & STYLE_BOLD) &&
           (colours < 256 || seen->attrs.italic == !!(look.attributes & STYLE_ITALIC)) &&
           (VTERM_COLOR_IS_DEFAULT_FG(&seen->fg) ? -1 : seen->fg.indexed.idx) == look.colour;
}

TEST_EACH(random_frames_arrive_whole, G_N_ELEMENTS(TERMINALS))
{
    TermPainter *painter = start(TERMINALS[_i].name);
    VTerm *vterm = vterm_new(HEIGHT, WIDTH);
    vterm_set_utf8(vterm, 1);
    VTermScreen *screen = vterm_obtain_screen(vterm);
    vterm_screen_reset(screen, 1);
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)_i);
    g_autoptr(Canvas) canvas = canvas_new(WIDTH, HEIGHT, false);
    for (int frame = 0; frame < FRAMES; frame++) {
        if (g_rand_int_range(random, 0, 5) == 0)
            canvas_clear(canvas);
        scribble(canvas, random);
        const VTermPos cursor = {frame % HEIGHT, 7 * frame % WIDTH};
        g_autofree char *bytes = painter_paint(painter, canvas, cursor.col, cursor.row);
        vterm_input_write(vterm, bytes, strlen(bytes));
        for (int at = 0; at < WIDTH * HEIGHT; at++) {
            VTermScreenCell seen;
            vterm_screen_get_cell(screen, (VTermPos){at / WIDTH, at % WIDTH}, &seen);
            const Cell *cell = canvas->cells + at;
            if (cell->character && !shows(&seen, cell, TERMINALS[_i].colours))
                ck_abort_msg("frame %d, row %d, column %d", frame, at / WIDTH, at % WIDTH);
        }
        VTermPos found;
        vterm_state_get_cursorpos(vterm_obtain_state(vterm), &found);
        ck_assert_int_eq(vterm_pos_cmp(found, cursor), 0);
    }
    vterm_free(vterm);
    painter_free(painter);
}
END_TEST

TEST(a_look_is_one_sequence_and_an_unchanged_frame_is_nothing)
{
    TermPainter *painter = start("xterm-256color");
    g_autoptr(Canvas) canvas = canvas_new(WIDTH, HEIGHT, false);
    g_free(painter_paint(painter, canvas, 0, -1));
    canvas_text(canvas, 2, 1, "ab", STYLE(ROLE_PRIOR, STYLE_BOLD));
    g_autofree char *changed = painter_paint(painter, canvas, 0, -1);
    ck_assert_str_eq(changed, "\033[2;3H\033[1;38;5;33mab\033[m");
    g_autofree char *same = painter_paint(painter, canvas, 0, -1);
    ck_assert_str_eq(same, "");
    painter_free(painter);
}
END_TEST

TEST(a_terminal_that_would_scroll_is_spared_its_last_cell)
{
    TermPainter *painter = start("ansi");
    g_autoptr(Canvas) canvas = canvas_new(WIDTH, HEIGHT, true);
    canvas_text(canvas, WIDTH - 2, HEIGHT - 1, "YZ", STYLE_PLAIN);
    g_autofree char *bytes = painter_paint(painter, canvas, 0, -1);
    assert_contains(bytes, "Y");
    assert_lacks(bytes, "Z");
    painter_free(painter);
}
END_TEST
