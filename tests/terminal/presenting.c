/* Slides, and the speaker notes that follow them. */
#include "tests/terminal/small.h"

#include <sys/stat.h>

TEST(a_slide_is_revealed_piece_by_piece_without_moving)
{
    g_autoptr(Pty) pty = SMALL("present", "coins");
    const int row = pty_find(pty, "Averages settle down.").y;
    ck_assert_int_gt(row, 8);
    assert_screen_lacks(pty, "A second paragraph");
    pty_keys(pty, "pgdn");
    assert_screen(pty, "A second paragraph");
    ck_assert_int_eq(pty_find(pty, "Averages settle down.").y, row);
    pty_keys(pty, "pgup");
    assert_screen_lacks(pty, "A second paragraph");
}

TEST(results_hide_and_a_slider_sweeps)
{
    g_autoptr(Pty) pty = SMALL("present", "coins#spread");
    pty_keys(pty, "pgdn x");
    assert_screen_lacks(pty, "0.0500");
    pty_keys(pty, "x");
    assert_screen(pty, "0.0500");
    pty_keys(pty, "w");
    pty_wait_for(pty, "spread is 0.02");
}

TEST(an_answer_waits_to_be_revealed_and_nothing_is_recorded)
{
    g_autoptr(Pty) pty = SMALL("present", "coins#a-number");
    assert_screen_lacks(pty, "one hundredth");
    pty_keys(pty, "s");
    assert_screen(pty, "one hundredth");
    pty_keys(pty, "q");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    g_autofree char *store = g_build_filename(test_folder(), "pactutor", NULL);
    ck_assert(!g_file_test(store, G_FILE_TEST_EXISTS));
}

TEST(the_notes_follow_through_a_private_file)
{
    g_autoptr(Pty) notes = PTY_START(.args = WORDS("present", "--notes"));
    assert_screen(notes, "Waiting");
    g_autoptr(Pty) slides = SMALL("present", "coins");
    pty_wait_for(notes, "Greet the room.");
    assert_screen(notes, "Next: Spread");
    assert_screen(notes, "next slide at 2:00");
    pty_keys(slides, "n");
    pty_wait_for(notes, "Ask how many flips halve it.");
    pty_keys(slides, "o 8 enter");
    pty_wait_for(notes, "8/10");
    pty_keys(slides, "o 2 enter"); /* a shorter id */
    pty_wait_for(notes, "2/10");

    g_autofree char *path = g_build_filename(test_folder(), "pactutor-talk", "slide", NULL);
    struct stat status;
    ck_assert_int_eq(stat(path, &status), 0);
    ck_assert_uint_eq(status.st_mode & 077, 0);
    pty_keys(slides, "q");
    pty_wait_for(notes, "Waiting");
}
