#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/canvas/style.h"
#include "tests/term/probe.h"

static void assert_saved_after(int signal_number)
{
    g_autofree char *path = g_build_filename(test_folder(), "saved", NULL);
    g_autofree char *text = NULL;
    ck_assert(g_file_get_contents(path, &text, NULL, NULL));
    ck_assert_str_eq(text, g_strsignal(signal_number));
}

static const struct {
    const char *env;
    int colours;
} PALETTES[] = {{"TERM=xterm-256color", 256},
                {"TERM=tmux-256color", 256},
                {"TERM=screen", 8},
                {"TERM=linux", 8},
                {"TERM=vt100", 0},
                {"NO_COLOR=1", 0}};

TEST_EACH(styles_suit_the_terminal_and_keep_its_background, G_N_ELEMENTS(PALETTES))
{
    g_autoptr(Pty) pty = START_PROBE(.env = WORDS(PALETTES[_i].env, "COLUMNS=10", "LINES=5"));
    assert_screen(pty, "80x24");
    const PtyCell prior = pty_cell(pty, pty_find(pty, "prior"));
    ck_assert_int_eq(prior.colour, style_look(STYLE(ROLE_PRIOR, 0), PALETTES[_i].colours).colour);
    ck_assert_int_eq(prior.background, -1);
    const PtyCell focus = pty_cell(pty, pty_find(pty, "focus"));
    ck_assert(focus.reverse && focus.bold && focus.colour == -1);
    ck_assert_uint_eq(pty_cell(pty, (PtyPoint){79, 23}).character, '#');
    pty_keys(pty, "ctrl-c");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    ck_assert_str_eq(pty_modes(pty), "");
    assert_screen_lacks(pty, "#");
    assert_saved_after(SIGINT);
}
END_TEST

static const char *const UNFIT[][2] = {{"TERM=dumb", "'dumb', which cannot"},
                                       {"TERM", "TERM is not set"},
                                       {"TERM=", "TERM is not set"},
                                       {"TERM=no\033such", "'no\\033such', a kind of terminal"}};

TEST_EACH(an_unfit_terminal_is_told_what_to_run, G_N_ELEMENTS(UNFIT))
{
    g_autoptr(Pty) pty = START_PROBE(.env = WORDS(UNFIT[_i][0]));
    ck_assert_int_eq(pty_wait_exit(pty), 1);
    assert_screen(pty, UNFIT[_i][1]);
    assert_screen(pty, "--plain");
    ck_assert_str_eq(pty_modes(pty), "");
}
END_TEST

TEST(a_pipe_is_no_terminal)
{
    g_autoptr(Pty) pty = PTY_START(.program = "sh", .args = WORDS("-c", "echo | \"$0\"", PROBE));
    ck_assert_int_eq(pty_wait_exit(pty), 1);
    assert_screen(pty, "needs a terminal");
}
END_TEST

TEST(wide_and_combining_characters_keep_their_cells)
{
    g_autoptr(Pty) pty = start_probe();
    ck_assert_int_eq(pty_cursor(pty).x, -1);
    pty_type(pty, "漢R\u0302字x");
    ck_assert_int_eq(pty_find(pty, "字x").x, 3);
    ck_assert_int_eq(pty_cursor(pty).x, 6);
    pty_keys(pty, "home a");
    ck_assert_str_eq(pty_row(pty, FIELD_ROW), "a漢R\u0302字x");
    pty_keys(pty, "delete 字");
    ck_assert_str_eq(pty_row(pty, FIELD_ROW), "a字R\u0302字x");
    pty_keys(pty, "home delete*2");
    ck_assert_str_eq(pty_row(pty, FIELD_ROW), "R\u0302字x");
    ck_assert_int_eq(pty_cursor(pty).y, FIELD_ROW);
}
END_TEST

TEST(only_changes_are_sent_until_ctrl_l)
{
    g_autoptr(Pty) pty = start_probe();
    pty_keys(pty, "a b");
    ck_assert_uint_lt(strlen(pty_output(pty)), 40);
    pty_keys(pty, "ctrl-l");
    assert_contains(pty_output(pty), "prior");
}
END_TEST

TEST(every_resize_is_seen)
{
    g_autoptr(Pty) pty = START_PROBE(.width = 1, .height = 1);
    for (int i = 0; i < 50; i++) {
        pty_resize(pty, 1, 1);
        pty_resize(pty, 40 + i, 12 + i);
        g_autofree char *size = g_strdup_printf("%dx%d ", 40 + i, 12 + i);
        assert_screen(pty, size);
        ck_assert_uint_eq(pty_cell(pty, (PtyPoint){39 + i, 11 + i}).character, '#');
    }
}
END_TEST

TEST(sigterm_lets_the_program_save)
{
    g_autoptr(Pty) pty = start_probe();
    assert_contains(pty_modes(pty), "alternate screen, hidden cursor, mouse reports, bracketed");
    pty_signal(pty, SIGTERM);
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    ck_assert_str_eq(pty_modes(pty), "");
    assert_saved_after(SIGTERM);
}
END_TEST

TEST_EACH(a_hang_up_lets_it_save_even_without_the_signal, 2)
{
    const char *script = _i ? "trap '' HUP; exec \"$0\"" : "exec \"$0\"";
    g_autoptr(Pty) pty = PTY_START(.program = "sh", .args = WORDS("-c", script, PROBE));
    pty_hang_up(pty);
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    assert_saved_after(SIGHUP);
}
END_TEST

static const int FATAL[] = {SIGSEGV, SIGABRT, SIGQUIT, SIGTRAP};

TEST_EACH(a_fatal_signal_leaves_the_terminal_sane, G_N_ELEMENTS(FATAL))
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    g_autoptr(Pty) pty = START_PROBE(.env = WORDS("ASAN_OPTIONS=handle_segv=0"));
    pty_signal(pty, FATAL[_i]);
    ck_assert_int_eq(pty_wait_exit(pty), 128 + FATAL[_i]);
    ck_assert_str_eq(pty_modes(pty), "");
}
END_TEST

TEST(so_does_exit)
{
    g_autoptr(Pty) pty = start_probe();
    pty_keys(pty, "F6");
    ck_assert_int_eq(pty_wait_exit(pty), 1);
    ck_assert_str_eq(pty_modes(pty), "");
}
END_TEST

TEST(ctrl_z_lends_the_terminal_to_the_shell)
{
    const char *script = "\"$0\"; echo at the shell; read line; fg";
    g_autoptr(Pty) pty =
        PTY_START(.program = "sh", .args = WORDS("-mc", script, PROBE), .lines = true);
    pty_wait_for(pty, "events 0");
    g_autofree char *modes = g_strdup(pty_modes(pty));
    pty_keys(pty, "ctrl-z");
    pty_wait_for(pty, "at the shell");
    ck_assert_str_eq(pty_modes(pty), "");
    pty_resize(pty, 70, 20);
    pty_keys(pty, "enter");
    pty_wait_for(pty, "70x20");
    pty_keys(pty, "left");
    pty_wait_for(pty, "left");
    ck_assert_str_eq(pty_modes(pty), modes);
    pty_keys(pty, "ctrl-c");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    ck_assert_str_eq(pty_modes(pty), "");
}
END_TEST

TEST(a_wait_ends_at_a_descriptor_or_a_timeout)
{
    g_autofree char *path = g_build_filename(test_folder(), "fifo", NULL);
    ck_assert_int_eq(mkfifo(path, 0600), 0);
    g_autoptr(Pty) pty = START_PROBE(.args = WORDS(path));
    const int fifo = open(path, O_WRONLY);
    ck_assert_int_eq(write(fifo, "x", 1), 1);
    close(fifo);
    pty_catch_up(pty);
    assert_screen(pty, "ready");
    pty_keys(pty, "F8");
    pty_wait_for(pty, "timeout");
}
END_TEST

TEST(background_work_runs_between_frames)
{
    g_autoptr(Pty) pty = start_probe();
    pty_keys(pty, "F7 x");
    ck_assert_str_eq(pty_row(pty, FIELD_ROW), "x");
    pty_settle(pty);
    assert_screen(pty, "work 0");
    ck_assert_int_gt(pty_frames(pty), 490);
}
END_TEST

TEST(text_is_offered_to_the_clipboard)
{
    g_autoptr(Pty) pty = start_probe();
    pty_keys(pty, "F5");
    assert_contains(pty_output(pty), "\033]52;c;z4EgPSAx\a");
}
END_TEST
