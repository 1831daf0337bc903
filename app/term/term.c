#include "app/term/term.h"

#include <curses.h>
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

#include "app/term/dialect.h"
#include "app/term/guard.h"
#include "app/term/input.h"
#include "app/term/marker.h"
#include "app/term/paint.h"

/* Mouse drags, reports without a limit on the column, and bracketed paste. */
#define MODES_ON "\033[?1002h\033[?1006h\033[?2004h"
#define MODES_OFF "\033[?2004l\033[?1006l\033[?1002l"

/* Without an alternate screen, the shell's prompt comes there. */
#define CLEAR_LAST_ROW "\033[" G_STRINGIFY(MOST_ROWS) "H\033[K"
#define MOST_ROWS 1000
#define MOST_COLUMNS 2000

/* The places of our own descriptors among those polled. */
enum { POLL_SIGNALS, POLL_INPUT, POLL_QUESTIONS, POLL_WATCHED };

struct Term {
    SCREEN *screen;
    TermPainter *painter;
    Marker marker;
    int signals;
    bool has_modes;
    bool cursor_shown;
    bool resized;
    int quit_signal;
    bool has_next; /* `next` was read ahead */
    Event next;
    GString *pastes[2]; /* by turns, as reading ahead must not spoil the caller's paste */
    int paste_turn;
};

G_DEFINE_QUARK(pactutor_term_error, term_error)

/* In one piece if the terminal has room. One that has gone is noticed at the next wait. */
static void send_bytes(const char *bytes)
{
    for (size_t left = strlen(bytes); left > 0;) {
        const ssize_t sent = write(STDOUT_FILENO, bytes, left);
        if (sent < 0 && errno == EAGAIN)
            poll(&(struct pollfd){STDOUT_FILENO, POLLOUT, 0}, 1, -1);
        else if (sent < 0 && errno != EINTR)
            return;
        bytes += MAX(sent, 0);
        left -= (size_t)MAX(sent, 0);
    }
}

static void enter_modes(const Term *term)
{
    static const char *const UNDOING[] = {"sgr0", "cnorm", "rmkx", "rmcup"};
    g_autoptr(GString) farewell = g_string_new(term->has_modes ? MODES_OFF : "");
    g_string_append(farewell, CLEAR_LAST_ROW);
    for (size_t i = 0; i < G_N_ELEMENTS(UNDOING); i++) {
        g_autofree char *bytes = dialect_capability(UNDOING[i]);
        g_string_append(farewell, bytes);
    }
    guard_set_farewell(farewell->str);
    if (term->has_modes)
        send_bytes(MODES_ON);
}

static void leave_screen(const Term *term)
{
    if (term->has_modes)
        send_bytes(MODES_OFF);
    send_bytes(CLEAR_LAST_ROW);
    endwin();
    guard_set_farewell("");
}

static void follow_size(Term *term)
{
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row && size.ws_col)
        resize_term(MIN(size.ws_row, MOST_ROWS), MIN(size.ws_col, MOST_COLUMNS));
    painter_restart(term->painter, COLS, LINES);
    untouchwin(stdscr); /* or reading a key would have curses draw its own, empty screen */
}

/* Ctrl-S would seem to freeze the program, and a line feed must keep its column. */
static void adjust_line(void)
{
    struct termios settings;
    if (tcgetattr(STDIN_FILENO, &settings) == 0) {
        settings.c_iflag &= ~(tcflag_t)IXON;
        settings.c_oflag &= ~(tcflag_t)ONLCR;
        tcsetattr(STDIN_FILENO, TCSANOW, &settings);
        def_prog_mode();
    }
}

static Term *refuse(GError **error, const char *cause)
{
    g_set_error(error, TERM_ERROR, 0,
                "%s.\nAdd --plain for the course as a dialogue, or print a lesson with "
                "'pactutor show ID'.",
                cause);
    return NULL;
}

/* Why the full screen cannot be had, or NULL. The caller frees it. */
static char *find_obstacle(void)
{
    const char *type = g_getenv("TERM");
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return g_strdup("the full screen needs a terminal for both input and output");
    if (!type || !*type)
        return g_strdup("TERM is not set, so the kind of terminal is unknown");
    g_autofree char *name = g_strescape(type, NULL);
    int status = 0;
    if (setupterm(type, STDOUT_FILENO, &status) == ERR)
        return g_strdup_printf("TERM is '%s', a kind of terminal that is unknown here", name);
    const bool can_move = tigetstr("cup") != NULL;
    del_curterm(cur_term);
    return can_move ? NULL : g_strdup_printf("TERM is '%s', which cannot show a full screen", name);
}

Term *term_open(bool colour, GError **error)
{
    use_env(FALSE); /* the size is the window's, not a stale LINES and COLUMNS */
    use_tioctl(TRUE);
    use_extended_names(FALSE); /* modified keys are decoded in input.c, from their bytes */
    g_autofree char *obstacle = find_obstacle();
    if (obstacle)
        return refuse(error, obstacle);
    const int signals = guard_start();
    if (signals < 0)
        return refuse(error, g_strerror(errno));
    fflush(stdout);
    SCREEN *screen = newterm(NULL, stdout, stdin);
    if (!screen) {
        guard_stop();
        return refuse(error, "curses could not start");
    }

    Term *term = g_new(Term, 1);
    *term = (Term){.screen = screen,
                   .painter = painter_new(colour),
                   .marker = marker_from_environment(),
                   .signals = signals,
                   .has_modes = tigetstr("kmous") != NULL,
                   .cursor_shown = true,
                   .pastes = {g_string_new(NULL), g_string_new(NULL)}};
    enter_modes(term);
    input_start();
    adjust_line();
    refresh();
    follow_size(term);
    return term;
}

void term_close(Term *term)
{
    if (!term)
        return;
    leave_screen(term);
    tcflush(STDIN_FILENO, TCIFLUSH); /* a held key or a drag must not spill into the shell */
    painter_free(term->painter);
    delscreen(term->screen);
    guard_stop();
    g_string_free(term->pastes[0], TRUE);
    g_string_free(term->pastes[1], TRUE);
    g_free(term);
}

TermSize term_size(const Term *term G_GNUC_UNUSED)
{
    return (TermSize){COLS, LINES};
}

static void show_cursor(Term *term, bool shown)
{
    if (shown != term->cursor_shown)
        curs_set(shown);
    term->cursor_shown = shown;
}

void term_draw(Term *term, const Canvas *canvas, const TermCursor *cursor)
{
    const bool has_cursor =
        cursor && cursor->x >= 0 && cursor->x < COLS && cursor->y >= 0 && cursor->y < LINES;
    const TermCursor place = has_cursor ? *cursor : (TermCursor){0, -1};
    g_autofree char *bytes = painter_paint(term->painter, canvas, place.x, place.y);
    if (!has_cursor)
        show_cursor(term, false);
    send_bytes(bytes);
    show_cursor(term, has_cursor);
    marker_frame(&term->marker);
}

void term_copy(Term *term, const char *text)
{
    g_autofree char *encoded = g_base64_encode((const guchar *)text, strlen(text));
    if (term->has_modes)
        dprintf(STDOUT_FILENO, "\033]52;c;%s\a", encoded);
}

static void take_signals(Term *term)
{
    for (int signal_number; (signal_number = guard_next_signal());) {
        if (signal_number == SIGTSTP) {
            leave_screen(term);
            guard_suspend();
            doupdate();
        }
        if (signal_number == SIGTSTP || signal_number == SIGCONT) {
            reset_prog_mode();
            enter_modes(term);
        }
        if (signal_number == SIGINT || signal_number == SIGTERM || signal_number == SIGHUP)
            term->quit_signal = signal_number;
        else
            term->resized = true;
    }
}

bool term_input_waiting(Term *term)
{
    while (!term->has_next && input_read(&term->next, term->pastes[term->paste_turn])) {
        if (term->next.kind == EVENT_KEY && term->next.key == (TERM_CTRL | 'l'))
            term->next = (Event){.kind = EVENT_RESIZE};
        term->paste_turn ^= term->next.kind == EVENT_PASTE;
        term->has_next = true;
    }
    return term->has_next;
}

/* A terminal that has gone stays readable for ever, with nothing to read. */
static bool has_hung_up(const struct pollfd *input)
{
    int bytes = 0;
    return input->revents && ((input->revents & (POLLHUP | POLLERR | POLLNVAL)) ||
                              ioctl(input->fd, FIONREAD, &bytes) != 0 || bytes == 0);
}

static bool take_event(Term *term, Event *event)
{
    if (term->quit_signal) {
        *event = (Event){.kind = EVENT_QUIT, .signal = term->quit_signal};
    } else if (term->resized) {
        *event = (Event){.kind = EVENT_RESIZE};
        term->resized = false;
    } else if (term_input_waiting(term)) {
        *event = term->next;
        term->has_next = false;
    } else {
        return false;
    }
    if (event->kind == EVENT_RESIZE)
        follow_size(term);
    return true;
}

static int milliseconds_until(gint64 deadline)
{
    const gint64 left = MAX(deadline - g_get_monotonic_time(), 0);
    return (int)((left + G_TIME_SPAN_MILLISECOND - 1) / G_TIME_SPAN_MILLISECOND);
}

/* curses is never left to block: it would miss resizes, and spin after a hang-up. */
Event term_wait(Term *term, int timeout_ms, const int *watched, int count)
{
    g_assert(count <= TERM_MOST_WATCHED);
    const gint64 deadline = g_get_monotonic_time() + timeout_ms * G_TIME_SPAN_MILLISECOND;
    struct pollfd polled[POLL_WATCHED + TERM_MOST_WATCHED] = {
        [POLL_SIGNALS] = {term->signals, POLLIN, 0}, [POLL_INPUT] = {STDIN_FILENO, POLLIN, 0}};
    for (int i = 0; i < count; i++)
        polled[POLL_WATCHED + i] = (struct pollfd){watched[i], POLLIN, 0};

    for (Event event;;) {
        take_signals(term);
        if (take_event(term, &event))
            return event;
        const bool answering = marker_can_answer(&term->marker, timeout_ms != 0);
        const int wait_ms = timeout_ms < 0 ? -1 : milliseconds_until(deadline);
        polled[POLL_QUESTIONS] = (struct pollfd){term->marker.questions, POLLIN, 0};
        const int ready = poll(polled, (nfds_t)POLL_WATCHED + count, answering ? 0 : wait_ms);
        if (ready == 0 && answering)
            marker_answer(&term->marker);
        else if (ready == 0)
            return (Event){.kind = EVENT_TIMEOUT};
        if (ready <= 0 || polled[POLL_SIGNALS].revents)
            continue;

        if (has_hung_up(&polled[POLL_INPUT]))
            term->quit_signal = SIGHUP;
        if (polled[POLL_QUESTIONS].revents)
            marker_read_question(&term->marker);
        for (int i = 0; i < count && !polled[POLL_INPUT].revents; i++)
            if (polled[POLL_WATCHED + i].revents)
                return (Event){.kind = EVENT_READY, .descriptor = watched[i]};
    }
}
