/* The course that ships, as a student meets it. Figures are the tutorials' own. */
#include "tests/terminal/harness.h"

#include <string.h>

enum { MOST_KEYS = 400, SLIDER_STEP_BYTES = 1500 };

static const char *const LESSONS[] = {"change-of-measure", "expected-bound", "gibbs-posterior",
                                      "high-probability", "certificate"};
static const PtyPoint SIZES[] = {{80, 24}, {40, 12}, {150, 40}};

static void assert_typeset(const char *text)
{
    ck_assert_msg(!g_regex_match_simple("\\\\[a-zA-Z]{2}|\\$|\\{\\{|\\bnan\\b|NaN", text, 0, 0),
                  "raw text in:\n%.3000s", text);
}

TEST_EACH(space_walks_a_lesson_to_its_end, G_N_ELEMENTS(LESSONS) * G_N_ELEMENTS(SIZES))
{
    const PtyPoint size = SIZES[_i / G_N_ELEMENTS(LESSONS)];
    g_autoptr(Pty) pty = PTY_START(.args = WORDS("lesson", LESSONS[_i % G_N_ELEMENTS(LESSONS)]),
                                   .width = size.x, .height = size.y);
    for (int i = 0; i < MOST_KEYS && !test_contains(pty_screen(pty), "End of the lesson"); i++) {
        assert_typeset(pty_screen(pty));
        pty_keys(pty, "space");
    }
    assert_screen(pty, "End of the lesson");
}

TEST_EACH(show_keeps_to_its_width_and_to_ascii, G_N_ELEMENTS(LESSONS))
{
    g_auto(TestRun) run = test_run(NULL, "show", LESSONS[_i], "--ascii", "--width", "50", NULL);
    ck_assert_int_eq(run.status, 0);
    ck_assert(g_str_is_ascii(run.out));
    g_auto(GStrv) lines = g_strsplit(run.out, "\n", -1);
    for (char **line = lines; *line; line++)
        ck_assert_msg(strlen(*line) <= 50, "too wide: %s", *line);
}

static const char *const RESULTS[][12] = {
    {"change-of-measure", "0.6667", "2.6376", "0.9699", "0.5493", "1.4296", "0.3574", "0.9067",
     "0.4185", "0.5363"},
    {"expected-bound", "0.1937", "0.0220", "0.2620", "0.0894", "0.2694", "0.0447", "0.2247",
     "0.5887"},
    {"high-probability", "0.161", "0.5371"},
    {"certificate", "0.1803", "0.1594", "0.1068", "0.0476"},
};

TEST_EACH(the_worked_examples_have_their_results, G_N_ELEMENTS(RESULTS))
{
    g_auto(TestRun) run = test_run(NULL, "show", RESULTS[_i][0], NULL);
    for (const char *const *result = RESULTS[_i] + 1; *result; result++)
        assert_contains(run.out, *result);
}

TEST(the_first_lab_follows_its_sliders)
{
    g_autoptr(Pty) pty = PTY_START(.args = WORDS("lab", "change-of-measure"));
    for (const char *const *number = WORDS("0.5493", "0.3574", "0.9067", "0.1567", "0.4754");
         *number; number++)
        assert_screen(pty, *number);
    ck_assert_int_eq(pty_find(pty, "◆").y, pty_find(pty, "●").y + 1);
    pty_keys(pty, "right");
    assert_screen(pty, "0.5232"); /* 0.75 log(0.75/0.26) + 0.25 log(0.25/0.74) */
    ck_assert_uint_le(strlen(pty_output(pty)), SLIDER_STEP_BYTES);
    pty_keys(pty, "home");
    assert_screen(pty, "∞");
    pty_keys(pty, "r t");
    assert_screen(pty, "slack 0.0000");
    assert_screen(pty, "◉");
}

TEST(a_remark_or_a_success_moves_nothing_under_it)
{
    g_autoptr(Pty) pty = PTY_START(.args = WORDS("lab", "change-of-measure"));
    const int bars = pty_find(pty, "reads").y;
    const int challenge = pty_find(pty, "Challenge").y;
    pty_keys(pty, "t");
    assert_screen(pty, "✓ solved");
    ck_assert_int_eq(pty_find(pty, "Challenge").y, challenge);
    pty_keys(pty, "r home");
    assert_screen(pty, "KL is infinite");
    ck_assert_int_eq(pty_find(pty, "reads").y, bars);
}

TEST(a_picture_that_waited_for_its_run_ends_as_a_fresh_drawing)
{
    g_autoptr(Pty) pty = PTY_START(.args = WORDS("lab", "assumptions"));
    pty_keys(pty, "down*4 end");
    pty_settle(pty);
    g_autofree char *settled = g_strdup(pty_screen(pty));
    pty_resize(pty, 90, 30);
    pty_resize(pty, 80, 24);
    ck_assert_str_eq(pty_screen(pty), settled);
}

TEST_EACH(a_step_from_either_end_of_any_slider_is_few_bytes, 2)
{
    g_autoptr(Pty) pty = PTY_START(.args = WORDS("lab", LESSONS[_i]));
    for (int turn = 0; turn < 24; turn++) {
        pty_keys(pty, turn % 2 ? "r end" : "r down home");
        pty_keys(pty, turn % 2 ? "left" : "right");
        ck_assert_uint_le(strlen(pty_output(pty)), SLIDER_STEP_BYTES);
    }
}

static const char *const REVIEW[][2] = {
    {"change-of-measure.1",
     "rho puts mass on a set where Pi is zero, so the log ratio is infinite there"},
    {"change-of-measure.2",
     "drho/dPi; its integral against Pi is the total mass of rho, which is 1"},
    {"change-of-measure.3", "The density is e^g / E_Pi[e^g], and equality holds when rho = Pi_g"},
    {"change-of-measure.4", "weights 3/4 and 3/4 sum to 3/2, so the tilt is (1/2, 1/2)"},
    {"change-of-measure.5",
     "By Jensen the log-MGF is at least the mean, so the substituted bound is "
     "stronger and can fail"},
    {"expected-bound.1",
     "swapping E_S with the integral over the prior so Hoeffding applies to each fixed h"},
    {"expected-bound.2",
     "each loss has mean R(h), and rho does not depend on S so the expectations swap"},
    {"expected-bound.3", "it falls to one third"},
    {"expected-bound.4", "KL is ln2, train error 0, true risk 50%"},
    {"expected-bound.5",
     "the selected hypothesis depends on the sample, but the bound assumes h is "
     "fixed independently of the data"},
};

TEST_EACH(a_review_question_takes_a_typed_answer, G_N_ELEMENTS(REVIEW))
{
    g_autoptr(Pty) pty = PTY_START(.args = WORDS("quiz", REVIEW[_i][0]));
    pty_paste(pty, REVIEW[_i][1]);
    pty_keys(pty, "enter");
    assert_screen(pty, "Right.");
    assert_screen(pty, "Model answer.");
    assert_typeset(pty_screen(pty));
}
