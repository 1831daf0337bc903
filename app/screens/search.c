/* Searches the course's steps as the query is typed. Lessons join the index one by one, between
 * keys, and then the steps in view get their live numbers. */
#include "app/screens/screen.h"

#include "app/study/index.h"
#include "app/widgets/field.h"
#include "app/widgets/frame.h"
#include "app/widgets/list.h"

enum { BOX_WIDTH = 84, BOX_HEIGHT = 26, QUERY_CHARACTERS = 200 };

typedef struct {
    Screen screen;
    Editor *query;
    Index *index;
    GPtrArray *found; /* of Passage */
    Passage *blank;   /* the first in view that lacks its numbers, or NULL */
    List list;
} Search;

static bool open_search(Screen *screen, const Request *request G_GNUC_UNUSED,
                        GError **error G_GNUC_UNUSED)
{
    Search *search = (Search *)screen;
    study_rest(screen->tutor->study);
    search->query = editor_new(QUERY_CHARACTERS);
    search->index = index_new(study_course(screen->tutor->study));
    search->found = g_ptr_array_new();
    search->list.entry_height = 2;
    screen->busy = true;
    return true;
}

static void close_search(Screen *screen)
{
    Search *search = (Search *)screen;
    editor_free(search->query);
    g_ptr_array_unref(search->found);
    index_free(search->index);
}

static void paint(void *data, Canvas *canvas, Rect area, int index, bool chosen)
{
    Search *search = data;
    Passage *passage = search->found->pdata[index];
    if (passage->blank && !search->blank)
        search->blank = passage;
    const Style muted = STYLE_MUTED;
    g_autofree char *excerpt = passage_excerpt(passage, editor_text(search->query));
    const int x = canvas_text_clipped(canvas, area.x, area.y, area.width, passage->title,
                                      STYLE(chosen ? ROLE_ACCENT : ROLE_HEADING, STYLE_BOLD));
    const char *lesson = passage->lesson;
    const int right = area.x + area.width - canvas_text_width(canvas, lesson);
    if (right > x + 1)
        canvas_text(canvas, right, area.y, lesson, muted);
    canvas_text_clipped(canvas, area.x, area.y + 1, area.width, excerpt,
                        chosen ? STYLE_PLAIN : muted);
}

static void draw(Screen *screen, Canvas *canvas)
{
    Search *search = (Search *)screen;
    const Rect box = frame_box(canvas, BOX_WIDTH, BOX_HEIGHT, "Search");
    screen->cursor = field_draw_row(canvas, box, "/", search->query);
    screen->has_cursor = true;
    const Rect area = {box.x, box.y + 2, box.width, box.height - 2};
    if (!search->list.count)
        field_wrap(canvas, area,
                   !*editor_text(search->query)     ? "Type words or symbols; rho finds ρ."
                   : !index_complete(search->index) ? "Searching…"
                                                    : "No step has all of these words.",
                   STYLE_MUTED);
    search->blank = NULL;
    list_draw(&search->list, canvas, area, paint, search);
    screen->busy = screen->busy || search->blank;
}

static void keys(Screen *screen, Keymap *keymap)
{
    keymap->typing = true;
    list_keys(&((Search *)screen)->list, keymap, "go");
}

static void find(Search *search)
{
    g_ptr_array_unref(search->found);
    search->found = index_search(search->index, editor_text(search->query));
    search->list.count = (int)search->found->len;
}

static bool work(Screen *screen, GError **error G_GNUC_UNUSED)
{
    Search *search = (Search *)screen;
    if (!index_complete(search->index)) {
        index_grow(search->index);
        find(search);
    } else if (search->blank) {
        index_fill(search->index, g_steal_pointer(&search->blank));
    }
    screen->busy = !index_complete(search->index);
    return *editor_text(search->query);
}

static Outcome event(Screen *screen, const Event *event, int action)
{
    Search *search = (Search *)screen;
    if (action == NO_ACTION && editor_feed(search->query, event) == EDITOR_CHANGED) {
        search->list = (List){.entry_height = 2};
        find(search);
        if (index_empty(search->index))
            work(screen, NULL);
    }
    /* What is chosen must not depend on how fast it was typed. */
    while (!index_complete(search->index) && action != NO_ACTION)
        work(screen, NULL);
    if (!list_event(&search->list, event, action))
        return STAY;
    const Passage *passage = search->found->pdata[search->list.chosen];
    g_autofree char *target = g_strjoin("#", passage->lesson, passage->step, NULL);
    return (Outcome){OUTCOME_GO,
                     request_make(passage->aside ? SCREEN_ASIDE : SCREEN_READER, target, NULL)};
}

const ScreenClass screen_search = {
    .size = sizeof(Search),
    .overlay = true,
    .open = open_search,
    .close = close_search,
    .draw = draw,
    .keys = keys,
    .event = event,
    .work = work,
};
