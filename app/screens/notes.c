/* Speaker notes, the next slide and a clock, following a presenter in another terminal. */
#include "app/screens/screen.h"

#include "app/study/beacon.h"
#include "app/study/route.h"
#include "app/study/watch.h"
#include "app/widgets/field.h"
#include "app/widgets/frame.h"
#include "app/widgets/markup.h"
#include "app/widgets/scroll.h"

enum { TEXT_WIDTH = 88, ROOMY = 60 };

typedef struct {
    Screen screen;
    const Step *step; /* NULL while nobody presents */
    Document *present, *next;
    char *fault;
    double started;
    Scroll scroll;
    Canvas *content; /* or NULL until it is drawn */
} Notes;

static void forget(Screen *screen)
{
    Notes *notes = (Notes *)screen;
    g_clear_pointer(&notes->present, document_free);
    g_clear_pointer(&notes->next, document_free);
    g_clear_pointer(&notes->fault, g_free);
    g_clear_pointer(&notes->content, canvas_free);
    notes->step = NULL;
    notes->scroll = (Scroll){0};
    screen->clock = false;
}

static Document *printed(Study *study, const Step *step)
{
    Page *page = step ? page_new(study, step, NULL) : NULL;
    return page ? document_new(page, DOCUMENT_PRINT) : NULL;
}

/* The course is read afresh, as the presenter's may be another, or just edited. */
static void follow(Notes *notes)
{
    Study *study = notes->screen.tutor->study;
    g_auto(Beacon) beacon = {0};
    g_autoptr(GError) error = NULL;
    forget(&notes->screen);
    if (!beacon_receive(&beacon))
        return;
    Course *course = course_open(beacon.course, &error);
    if (course) {
        g_autofree char *target = g_strjoin("#", beacon.lesson, beacon.step, NULL);
        study_replace_course(study, course);
        notes->step = course_find_step(course, NULL, target, &error);
    }
    if (!notes->step) {
        notes->fault = g_strdup(error->message);
        return;
    }
    notes->present = printed(study, notes->step);
    notes->next = printed(study, route_turn(notes->step, 1));
    notes->started = beacon.started;
    notes->screen.clock = true;
}

static bool open_notes(Screen *screen, const Request *request G_GNUC_UNUSED, GError **error)
{
    g_autofree char *folder = beacon_folder();
    screen->watch = watch_open(folder);
    if (screen->watch < 0)
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "cannot watch %s", folder);
    else
        follow((Notes *)screen);
    return screen->watch >= 0;
}

static Canvas *compose(const Notes *notes, int width, bool ascii)
{
    Canvas *canvas = canvas_new_growing(width, ascii);
    const Step *step = notes->step;
    const Style muted = STYLE_MUTED;
    const Markup markup = {
        .scope = notes->present ? page_scope(document_page(notes->present)) : NULL,
        .symbols = step->lesson->colours,
    };
    const Rect area = {0, 1, width, 0};
    int y = step->notes ? markup_draw(canvas, area, step->notes, markup)
                        : field_wrap(canvas, area, "This slide has no notes.", muted);

    const Step *next = route_turn(step, 1);
    g_autofree char *title = next ? screen_title(&notes->screen, next->title) : NULL;
    canvas_fill(canvas, (Rect){0, ++y, width, 1}, L'─', muted);
    canvas_printf(canvas, 2, y, STYLE(ROLE_HEADING, STYLE_BOLD), " %s%s ",
                  next ? "Next: " : "This is the last slide", next ? title : "");
    if (notes->next) {
        g_autoptr(Canvas) slide = document_print(notes->next, width, 1, ascii, NULL);
        canvas_blit(canvas, 0, y + 2, slide, (Rect){0, 0, width, slide->height});
    }
    return canvas;
}

static char *clock_text(const Notes *notes)
{
    double planned = 0;
    for (const Step *step = notes->step; step; step = route_turn(step, -1))
        planned += step->minutes;
    const int elapsed = (int)MAX(0, notes->screen.tutor->now - notes->started);
    g_autoptr(GDateTime) time = g_date_time_new_now_local();
    g_autofree char *wall = g_date_time_format(time, "%H:%M");
    g_autofree char *plan =
        planned > 0 ? g_strdup_printf(" (plan: next slide at %.0f:00)", planned) : g_strdup("");
    return g_strdup_printf("%s   elapsed %d:%02d%s", wall, elapsed / 60, elapsed % 60, plan);
}

static void draw(Screen *screen, Canvas *canvas)
{
    Notes *notes = (Notes *)screen;
    const Step *step = notes->step;
    g_autofree char *title = step ? screen_title(screen, step->title) : NULL;
    const Rect body = frame_draw(canvas, &(Heading){.parent = "Notes",
                                                    .title = step ? title : "Waiting",
                                                    .position = step ? step->number : 0,
                                                    .length = step ? step->lesson->length : 0});
    const Rect area =
        frame_centre(body, MIN(TEXT_WIDTH, body.width - (body.width >= ROOMY ? 4 : 2)));
    if (!step) {
        field_wrap(canvas, (Rect){area.x, area.y + 1, area.width, 0},
                   notes->fault ? notes->fault
                                : "Run 'pactutor present ID' in another terminal, and its speaker "
                                  "notes will follow here.",
                   STYLE_PLAIN);
        return;
    }
    if (!notes->content || notes->content->width != area.width) {
        g_clear_pointer(&notes->content, canvas_free);
        notes->content = compose(notes, area.width, canvas->ascii);
    }
    scroll_draw(&notes->scroll, canvas, area, notes->content, canvas->width - 1);
    g_autofree char *clock = clock_text(notes);
    canvas_text(canvas, 1, body.y + body.height, clock, STYLE(ROLE_ACCENT, STYLE_BOLD));
}

static void keys(Screen *screen, Keymap *keymap)
{
    scroll_keys(&((Notes *)screen)->scroll, keymap);
}

static Outcome event(Screen *screen, const Event *event, int action)
{
    Notes *notes = (Notes *)screen;
    if (event->kind == EVENT_READY && watch_changed(screen->watch))
        follow(notes);
    scroll_event(&notes->scroll, event, action);
    return STAY;
}

static Request bookmark(Screen *screen G_GNUC_UNUSED)
{
    return request_make(SCREEN_NOTES, NULL, NULL);
}

const ScreenClass screen_notes = {
    .size = sizeof(Notes),
    .open = open_notes,
    .close = forget,
    .draw = draw,
    .keys = keys,
    .event = event,
    .bookmark = bookmark,
};
