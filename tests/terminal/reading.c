/* Turning steps, sliders in a step, proofs, links and the boxes that open over them. */
#include "tests/terminal/small.h"

#include <signal.h>

TEST(steps_turn_both_ways_and_the_place_is_kept)
{
    g_autoptr(Pty) first = SMALL("lesson", "coins");
    assert_screen(first, "1/10");
    pty_keys(first, "space pgdn pgdn pgup");
    assert_screen(first, "A chain");
    pty_keys(first, "q");
    ck_assert_int_eq(pty_wait_exit(first), 0);
    ck_assert_str_eq(pty_modes(first), "");

    g_autoptr(Pty) home = SMALL(NULL);
    assert_screen(home, "4/10 steps");
    assert_screen(home, "resume");
    pty_keys(home, "enter");
    assert_screen(home, "A chain");
}

static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};

TEST_EACH(a_signal_keeps_the_place_and_the_terminal, G_N_ELEMENTS(SIGNALS))
{
    g_autoptr(Pty) first = SMALL("lesson", "coins");
    pty_keys(first, "pgdn");
    pty_signal(first, SIGNALS[_i]);
    ck_assert_int_eq(pty_wait_exit(first), 128 + SIGNALS[_i]);
    ck_assert_str_eq(pty_modes(first), "");
    g_autoptr(Pty) second = SMALL("lesson", "coins");
    assert_screen(second, "2/10");
}

TEST(numbers_in_the_text_follow_keys_typed_values_and_the_mouse)
{
    g_autoptr(Pty) pty = SMALL("lesson", "coins#spread");
    assert_screen(pty, "spread is 0.0500");
    pty_keys(pty, "right*21");
    assert_screen(pty, "spread is 0.0455"); /* 1/22 */
    pty_type(pty, "=5^2\r");
    assert_screen(pty, "spread is 0.1000");
    pty_type(pty, "=1000\r");
    assert_screen(pty, "400");
    assert_screen(pty, "spread is 0.1000");
    pty_keys(pty, "esc u");
    assert_screen(pty, "spread is 0.0455");

    const PtyPoint track = pty_find(pty, "●");
    pty_drag(pty, track, (PtyPoint){79, track.y});
    assert_screen(pty, "spread is 0.0250");
    pty_keys(pty, "pgdn pgup");
    assert_screen(pty, "spread is 0.0250");
}

TEST(space_uncovers_a_proof_before_it_turns_the_step)
{
    g_autoptr(Pty) pty = SMALL("lesson", "coins#a-chain");
    assert_screen_lacks(pty, "Expand it.");
    pty_keys(pty, "space");
    assert_screen(pty, "Expand it.");
    assert_screen_lacks(pty, "Squares are not negative.");
    pty_keys(pty, "space");
    assert_screen(pty, "10.0000");
    pty_keys(pty, "space");
    assert_screen(pty, "A number");
}

TEST(space_scrolls_a_long_step_and_then_offers_what_comes_next)
{
    g_autoptr(Pty) pty = SMALL("lesson", "coins#a-long-step");
    assert_screen(pty, "↓ more");
    assert_screen_lacks(pty, "The bottom.");
    pty_keys(pty, "space");
    assert_screen(pty, "The bottom.");
    pty_keys(pty, "space");
    assert_screen(pty, "Take the quiz: 6 questions");
    pty_keys(pty, "enter");
    assert_screen(pty, "1/6");
}

TEST(a_refresher_opens_over_its_step)
{
    g_autoptr(Pty) pty = SMALL("lesson", "coins");
    pty_keys(pty, "1");
    assert_screen(pty, "mean squared distance");
    pty_keys(pty, "esc");
    assert_screen_lacks(pty, "mean squared distance");
    assert_screen(pty, "1/10");
}

TEST_EACH(a_click_on_a_link_or_its_number_opens_it, 5)
{
    g_autoptr(Pty) pty = SMALL("lesson", "coins");
    const PtyPoint number = pty_find(pty, "[1]");
    pty_click(pty, (PtyPoint){number.x + _i - 1, number.y});
    ck_assert_int_eq(test_contains(pty_screen(pty), "mean squared distance"), _i < 4);
}

TEST(the_footer_offers_undo_once_a_slider_has_moved)
{
    g_autoptr(Pty) pty = PTY_START(.args = WORDS("lab", "change-of-measure"));
    pty_keys(pty, "t");
    assert_contains(pty_row(pty, 23), "u undo  r reset");
}

TEST(a_lab_that_scrolls_anyway_keeps_its_plot)
{
    g_autoptr(Pty) pty =
        PTY_START(.args = WORDS("lab", "change-of-measure"), .width = 40, .height = 12);
    pty_keys(pty, "space space space");
    assert_screen(pty, "└0");
}

TEST(contents_and_search_jump)
{
    g_autoptr(Pty) pty = SMALL("lesson", "coins");
    pty_keys(pty, "o 5 enter");
    assert_screen(pty, "Four times the flips");
    pty_type(pty, "/BOTTOM");
    assert_screen(pty, "The bottom.");
    pty_keys(pty, "enter");
    assert_screen(pty, "10/10");
    pty_type(pty, "/quagga");
    assert_screen(pty, "No step has");
}

TEST(search_fills_in_live_numbers)
{
    g_autoptr(Pty) pty = SMALL("lesson", "coins");
    pty_type(pty, "/with flips");
    pty_settle(pty);
    assert_screen(pty, "With n = 100 flips the spread is 0.0500.");
}

TEST(help_and_the_glossary_come_from_the_keys_and_the_lesson)
{
    g_autoptr(Pty) pty = SMALL("lesson", "coins");
    pty_keys(pty, "?");
    assert_screen(pty, "search the course");
    assert_screen_lacks(pty, "sweep");
    pty_keys(pty, "esc g");
    assert_screen(pty, "the number of flips");
}

TEST(a_step_opens_by_its_number_and_an_unknown_one_is_refused)
{
    g_autoptr(Pty) pty = SMALL("lesson", "coins#5");
    assert_screen(pty, "Four times the flips");
    g_auto(TestRun) far = test_run("", "--course", SMALL_COURSE, "lesson", "coins#11", NULL);
    assert_contains(far.err, "steps 1 to 10");
    g_auto(TestRun) typo = test_run("", "--course", SMALL_COURSE, "present", "coins#sprad", NULL);
    assert_contains(typo.err, "spread");
}

TEST(the_contents_tell_a_read_step_from_an_answered_one)
{
    g_autoptr(Pty) pty = SMALL("lesson", "coins#a-number");
    pty_keys(pty, "ctrl-o");
    assert_screen(pty, "? A number");
    pty_keys(pty, "esc");
    pty_type(pty, "0.1\ro");
    assert_screen(pty, "✓ A number");
}

/* Each key that a lesson, a slide, a lab or a construction names in its help. */
TEST_EACH(no_action_may_take_a_key_of_a_screen, 4)
{
    const char *const places[][2] = {{"lesson", "coins#spread"},
                                     {"present", "coins#spread"},
                                     {"lab", "coins"},
                                     {"quiz", "coins.4"}};
    g_autoptr(Pty) pty =
        PTY_START(.args = WORDS("--course", SMALL_COURSE, places[_i][0], places[_i][1]),
                  .height = 50);
    pty_keys(pty, _i == 1 ? "pgdn ?" : "?");
    const PtyPoint corner = pty_find(pty, "↑↓");
    const int phrases = pty_find(pty, "list the keys").x;
    g_autoptr(GString) actions = g_string_new(NULL);
    int count = 0;
    for (int y = 0; pty_cell(pty, (PtyPoint){corner.x, y}).character != U'─' || y < corner.y; y++) {
        for (int x = corner.x; x < phrases - 1; x++) {
            const gunichar key = pty_cell(pty, (PtyPoint){x, y}).character;
            if (y >= corner.y && key > ' ' && key <= '~' &&
                pty_cell(pty, (PtyPoint){x - 1, y}).character <= ' ' &&
                pty_cell(pty, (PtyPoint){x + 1, y}).character <= ' ') {
                g_string_append_printf(actions, "- {key: '%c', label: a, set: 'x = 1'}\n",
                                       (int)key);
                count++;
            }
        }
    }
    ck_assert_int_ge(count, 6);
    g_autofree char *lesson = g_strdup_printf(
        "# A\n\n## B\n\n```lab\ncontrols: {x: {value: 0}}\nactions:\n%s```\n", actions->str);
    g_autofree char *path = test_write("own/01-a.md", lesson);
    g_autofree char *folder = g_path_get_dirname(path);
    g_auto(TestRun) run = test_run(NULL, "check", folder, NULL);
    g_autofree char *report = g_strconcat(run.out, run.err, NULL);
    g_auto(GStrv) faults = g_strsplit(report, "is taken", -1);
    ck_assert_msg((int)g_strv_length(faults) == count + 1, "%s%s", actions->str, report);
}

TEST(a_page_one_row_too_tall_takes_the_row_above_the_footer)
{
    g_autofree char *path = test_write("own/01-a.md", "# A\n\n## B\n\na\n\nb\n\nc\n\nd\n\nlast\n");
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(Pty) pty = PTY_START(.args = WORDS("--course", folder, "lesson", "a"), .height = 12);
    ck_assert_int_eq(pty_find(pty, "last").y, 10);
    assert_screen_lacks(pty, "more");
}

TEST(the_calculator_sees_the_lab)
{
    g_autoptr(Pty) pty = SMALL("lab", "coins", "--set", "n=64");
    pty_type(pty, ":1/s + 1000\r");
    assert_screen(pty, "1016");
    pty_type(pty, "logm\t");
    assert_screen(pty, "> logmgf(");
}

TEST(a_lab_state_is_copied_as_a_command)
{
    g_autoptr(Pty) pty = SMALL("lab", "coins");
    pty_keys(pty, "right y");
    assert_screen(pty, "pactutor lab coins --set 'n = 101'");
}

TEST(a_small_window_gets_a_notice_and_loses_nothing)
{
    g_autoptr(Pty) pty = SMALL("lesson", "coins#spread");
    pty_keys(pty, "end");
    pty_resize(pty, 39, 11);
    assert_screen(pty, "too small");
    pty_resize(pty, 1, 1);
    pty_resize(pty, 40, 12);
    assert_screen(pty, "0.0250");
}

TEST(a_wide_window_puts_the_lab_beside_its_text)
{
    g_autoptr(Pty) pty = SMALL("lesson", "coins#spread");
    ck_assert_int_gt(pty_find(pty, "●").y, pty_find(pty, "With").y);
    pty_resize(pty, 140, 30);
    ck_assert_int_gt(pty_find(pty, "●").x, 70);
}

TEST(without_a_terminal_it_says_what_to_run)
{
    g_auto(TestRun) run = test_run("", "--course", SMALL_COURSE, "lesson", "coins", NULL);
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, "--plain");
}

TEST(sliders_are_kept_through_a_long_lesson)
{
    g_autoptr(GString) text = g_string_new("# A\n");
    for (int i = 1; i <= 20; i++)
        g_string_append_printf(text,
                               "## Step %d\n\nTwice is {{2n}}.\n\n```lab\ncontrols:\n"
                               "  n: {value: 10, range: [1, 50], integer: true}\n```\n",
                               i);
    g_autofree char *path = test_write("own/01-a.md", text->str);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(Pty) pty = PTY_START(.args = WORDS("--course", folder, "lesson", "a"));
    pty_keys(pty, "right*3 n*19");
    assert_screen(pty, "Twice is 20");
    pty_keys(pty, "b*19");
    assert_screen(pty, "Twice is 26");
}
END_TEST

TEST(a_fault_in_a_later_step_is_told_at_once)
{
    g_autofree char *path = test_write(
        "own/01-a.md", "# A\n\n## One\n\nFirst.\n\n## Two\n\n```lab\ncontrols: 3\n```\n");
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(Pty) home = PTY_START(.args = WORDS("--course", folder));
    pty_keys(home, "enter");
    pty_wait_for(home, "This can't be opened");

    g_autoptr(Pty) direct =
        PTY_START(.args = WORDS("--course", folder, "lesson", "a"), .lines = true);
    ck_assert_int_eq(pty_wait_exit(direct), 1);
    assert_contains(pty_output(direct), "01-a.md:10");
}
END_TEST

TEST(a_saved_lesson_reloads_in_place_unless_it_is_broken)
{
    g_autofree char *path =
        test_write("own/01-a.md", "# A\n\n## One\n\nFirst.\n\n## Two\n\nOld.\n");
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(Pty) pty = PTY_START(.args = WORDS("--course", folder, "lesson", "a"));
    pty_keys(pty, "space");
    g_free(
        test_write("own/01-a.md", "# A\n\n## New\n\nx\n\n## One\n\nFirst.\n\n## Two\n\nFresh.\n"));
    pty_wait_for(pty, "Fresh.");
    assert_screen(pty, "3/3");

    g_free(test_write("own/01-a.md", "# A\n\n## Two\n\n$\\nonsense$\n"));
    pty_wait_for(pty, "Not reloaded");
    assert_screen(pty, "nonsense");
    pty_keys(pty, "esc");
    assert_screen(pty, "Fresh.");
}
