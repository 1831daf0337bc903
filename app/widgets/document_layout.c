#include "app/widgets/document_private.h"

#include <string.h>

#include "app/widgets/frame.h"
#include "app/widgets/markup.h"
#include "app/widgets/proof_panel.h"

enum {
    NARROW = 60,     /* below this, margins shrink */
    WIDE = 124,      /* from this, a lab stands beside its text */
    TEXT_WIDTH = 88, /* the longest line that reads well */
    PANEL_WIDTH = 160,
    COLUMN_GAP = 4,
    SCROLLED_PICTURE = 10, /* rows, in a lab that scrolls anyway */
};

typedef struct {
    Rect text, lab; /* the same unless there are two columns */
    int height;     /* the room for pictures, or 0 for no limit */
    bool ascii;
    int extra; /* rows beyond that, for a lab whose pictures would be cramped */
} Columns;

static bool is_lab(const Pane *pane)
{
    return pane->part->block->kind == BLOCK_LAB;
}

/* Empties a pane's canvas for drawing at this width. */
static Canvas *blank(Pane *pane, int width, bool ascii)
{
    if (pane->canvas && pane->canvas->width != width)
        g_clear_pointer(&pane->canvas, canvas_free);
    if (!pane->canvas)
        pane->canvas = canvas_new_growing(width, ascii);
    canvas_clear(pane->canvas);
    return pane->canvas;
}

static void draw_text(Document *document, Pane *pane, const Columns *columns, int links_before)
{
    const Live *text = pane->part->block->text;
    Lab *lab = text->prose->live_count ? document->page->lab : NULL;
    const guint64 version = lab ? lab_version(lab) : 1;
    if (pane->version == version)
        return;
    ProseOptions options = {.number_links = document->mode != DOCUMENT_PRINT,
                            .links_before = links_before};
    const Markup markup = {.scope = lab ? lab_scope(lab) : NULL,
                           .symbols = document->page->step->lesson->colours,
                           .concealed = document->concealed,
                           .options = &options};
    const Rect area = {0, 0, columns->text.width, 0};
    pane->full_height = markup_draw(blank(pane, area.width, columns->ascii), area, text, markup);
    pane->focus_row = pane->full_height - 1;
    if (pane->shown && pane->shown < pane->pieces) {
        options.count = pane->shown;
        pane->focus_row =
            markup_draw(blank(pane, area.width, columns->ascii), area, text, markup) - 1;
    }
    pane->version = version;
    document->clipped = document->clipped || options.clipped;
}

static void draw_question(Document *document, Pane *pane, const Columns *columns)
{
    const QuestionLook look = {
        .focused = pane - document->panes == document->focus,
        .printed = document->mode == DOCUMENT_PRINT,
        .presented = document->mode == DOCUMENT_SLIDE,
        .budget = columns->height,
    };
    question_panel_draw(pane->question, blank(pane, columns->text.width, columns->ascii), look);
    pane->full_height = pane->canvas->height;
    document->clipped = document->clipped || pane->question->clipped;
}

static void draw_proof(Document *document, Pane *pane, const Columns *columns, int budget)
{
    const ProofLook look = {.symbols = document->page->step->lesson->colours,
                            .printed = document->mode == DOCUMENT_PRINT,
                            .concealed = document->concealed};
    const Rect area = {0, 0, columns->text.width, budget};
    const ProofExtent extent =
        proof_panel_draw(pane->part->proof, blank(pane, area.width, columns->ascii), area, look);
    pane->full_height = extent.height;
    pane->focus_row = extent.focus_row;
    document->clipped = document->clipped || extent.clipped;
}

static LabExtent draw_lab(Document *document, Pane *pane, const Columns *columns, int budget)
{
    const LabLook look = {.focused = pane - document->panes == document->focus,
                          .printed = document->mode == DOCUMENT_PRINT && !columns->height,
                          .large = document->mode == DOCUMENT_SLIDE,
                          .concealed = document->concealed,
                          .waiting = !document->impatient && lab_unfinished(document->page->lab)};
    const Rect area = {0, 0, columns->lab.width, budget};
    const LabExtent extent =
        lab_panel_draw(document->sliders, blank(pane, area.width, columns->ascii), area, look);
    pane->full_height = extent.height;
    pane->focus_row = extent.focus_row;
    document->clipped = document->clipped || extent.clipped;
    return extent;
}

static bool beside(const Pane *pane, const Columns *columns)
{
    return is_lab(pane) && columns->lab.x != columns->text.x;
}

/* The rows of its column that the other panes leave to one; 0 stands for no limit. */
static int room_for(const Document *document, const Pane *pane, const Columns *columns)
{
    int room = columns->height;
    for (const Pane *other = document->panes; other < document->panes + document->count; other++)
        if (other != pane && other->full_height && beside(other, columns) == beside(pane, columns))
            room -= other->full_height + 1;
    return columns->height ? MAX(1, room) : 0;
}

/* Shares the height once for each size of window, so that nothing jumps while the student works:
 * first to the texts, then to the lab, then to the proofs. A picture is never dropped for the sake
 * of the text beside it; the page scrolls instead. */
static void settle(Document *document, const Columns *columns)
{
    for (Pane *pane = document->panes; pane < document->panes + document->count; pane++)
        if (pane->part->proof)
            draw_proof(document, pane, columns, pane->budget = 1);
    for (Pane *pane = document->panes; pane < document->panes + document->count; pane++) {
        if (!is_lab(pane))
            continue;
        pane->budget = room_for(document, pane, columns);
        LabExtent extent = draw_lab(document, pane, columns, pane->budget);
        if (extent.cramped && columns->extra)
            extent = draw_lab(document, pane, columns, pane->budget += columns->extra);
        if (extent.dropped && pane->budget < columns->height)
            extent = draw_lab(document, pane, columns, pane->budget = columns->height);
        if (extent.dropped && extent.height > columns->height + columns->extra)
            draw_lab(document, pane, columns,
                     pane->budget = extent.height + MIN(columns->height, SCROLLED_PICTURE));
    }
    for (Pane *pane = document->panes; pane < document->panes + document->count; pane++)
        if (pane->part->proof)
            draw_proof(document, pane, columns, pane->budget = room_for(document, pane, columns));
    document->settled = true;
}

/* Draws each pane on its own canvas and places it. Returns the height of what is shown, and in
 * `full` the height once everything is. */
static int lay_out(Document *document, const Columns *columns, int *full)
{
    int links = 0;
    for (Pane *pane = document->panes; pane < document->panes + document->count; pane++) {
        const Live *text = pane->part->block->text;
        if (text)
            draw_text(document, pane, columns, links);
        else if (pane->question)
            draw_question(document, pane, columns);
        else if (document->settled && is_lab(pane))
            draw_lab(document, pane, columns, pane->budget);
        else if (document->settled)
            draw_proof(document, pane, columns, pane->budget);
        links += text ? text->prose->link_count : 0;
    }
    if (!document->settled)
        settle(document, columns);

    int next[2] = {0, 0};
    int shown = 0;
    for (Pane *pane = document->panes; pane < document->panes + document->count; pane++) {
        int *y = &next[beside(pane, columns)];
        const int x = is_lab(pane) ? columns->lab.x : columns->text.x;
        const bool partial = pane->shown < pane->pieces;
        pane->place = (Rect){x, *y, pane->canvas->width, pane->full_height};
        if (pane->shown && pane->full_height)
            shown = MAX(shown, *y + (partial ? pane->focus_row + 1 : pane->full_height));
        *y += pane->full_height ? pane->full_height + 1 : 0;
    }
    *full = MAX(0, MAX(next[0], next[1]) - 1);
    return shown;
}

static void unsettle(Document *document)
{
    document->settled = false;
    for (int i = 0; i < document->count; i++)
        document->panes[i].version = 0;
}

static void blit_panes(const Document *document, Canvas *canvas, int y, int top, int height)
{
    for (const Pane *pane = document->panes; pane < document->panes + document->count; pane++) {
        const int first = MAX(0, top - pane->place.y);
        const int end = MIN(pane->canvas->height, top + height - pane->place.y);
        if (pane->shown && first < end)
            canvas_blit(canvas, pane->place.x, y + pane->place.y + first - top, pane->canvas,
                        (Rect){0, first, pane->canvas->width, end - first});
    }
}

Canvas *document_print(Document *document, int width, int height, bool ascii, bool *clipped)
{
    const Rect column = {0, 0, width, 0};
    const Columns columns = {column, column, height, ascii, 0};
    int full = 0;
    unsettle(document);
    document->clipped = false;
    lay_out(document, &columns, &full);
    Canvas *canvas = canvas_new(width, full, ascii);
    blit_panes(document, canvas, 0, 0, full);
    if (clipped)
        *clipped = document->clipped;
    return canvas;
}

static Columns choose_columns(const Document *document, Rect area, bool ascii)
{
    const int margin = area.width >= NARROW ? 2 : area.width > LAB_PANEL_LEAST_WIDTH;
    const bool lab_alone = document->sliders && document->count == 1;
    const Rect inside = frame_centre(area, area.width - 2 * margin);
    Columns columns = {.height = area.height, .ascii = ascii, .extra = !document->boxed};
    columns.text = columns.lab = frame_centre(inside, lab_alone ? PANEL_WIDTH : TEXT_WIDTH);
    if (area.width >= WIDE && !lab_alone && document->sliders &&
        lab_spec(document->page->lab)->view_count) {
        const Rect both = frame_centre(inside, 2 * TEXT_WIDTH + COLUMN_GAP);
        columns.text = columns.lab = both;
        columns.text.width = (both.width - COLUMN_GAP) / 2;
        columns.lab.x += columns.text.width + COLUMN_GAP;
        columns.lab.width -= columns.text.width + COLUMN_GAP;
    }
    return columns;
}

static int focus_row(const Pane *pane)
{
    return pane->place.y + (pane->question ? pane->question->first_row : pane->focus_row);
}

static bool in_view(const Document *document, int index)
{
    const int row = focus_row(&document->panes[index]) - document->scroll.top;
    return row >= 0 && row < document->scroll.view;
}

/* Keeps the focus on something that can be seen. Returns whether it moved. */
static bool refocus(Document *document)
{
    const int before = document->focus;
    document->refocus = false;
    if (before != FOCUS_TEXT && in_view(document, before))
        return false;
    if (before != FOCUS_TEXT && document->panes[before].question)
        document->panes[before].question->editing = false;
    document->focus = FOCUS_TEXT;
    for (int i = document->count - 1; i >= 0; i--)
        if (document_takes_focus(document, i) && in_view(document, i))
            document->focus = i;
    return document->focus != before;
}

static void follow(Document *document, const Pane *pane)
{
    const QuestionPanel *question = pane->question;
    const int top = pane->place.y;
    if (question)
        scroll_reveal(&document->scroll, top, top + question->last_row);
    else if (is_lab(pane) && pane->full_height <= document->scroll.view)
        scroll_reveal(&document->scroll, top, top + pane->full_height - 1);
    const int row = question && question->editing ? top + question->cursor.y : focus_row(pane);
    scroll_reveal(&document->scroll, row, row);
}

static void draw_last_row(Document *document, Canvas *canvas, Rect row)
{
    const Style refusal = STYLE(ROLE_BAD, 0);
    if (document->asker) {
        g_autofree char *prompt = lab_panel_prompt(document->asker);
        g_autofree char *label = g_strconcat(prompt, ":", NULL);
        canvas_fill(canvas, row, ' ', STYLE_PLAIN);
        document->cursor = field_draw_row(canvas, row, label, document->value);
        document->has_cursor = true;
    } else if (scroll_has_more(&document->scroll)) {
        canvas_text(canvas, row.x + row.width - 6, row.y, "↓ more", STYLE(ROLE_ACCENT, 0));
    }
    if (document->asker && document->refusal) {
        g_autoptr(Canvas) lines = canvas_new_growing(row.width, canvas->ascii);
        const int height =
            field_wrap(lines, (Rect){0, 1, row.width, 0}, document->refusal, refusal);
        canvas_blit(canvas, row.x, row.y - height, lines, (Rect){0, 0, row.width, height});
    }
}

void document_draw(Document *document, Canvas *canvas, Rect area)
{
    document_head_start(document);
    if (memcmp(&area, &document->given, sizeof area) != 0) {
        unsettle(document);
        if (!document->refocus)
            document->follow = document->focus;
    }
    document->given = document->area = area;
    const Columns columns = choose_columns(document, area, canvas->ascii);
    const bool fresh = !document->settled;
    int full = 0;
    const int shown = lay_out(document, &columns, &full);
    const Rect last_row = {area.x + 1, area.y + area.height, area.width - 2, 1};
    if (full == area.height + columns.extra)
        document->area.height = area.height = full;
    scroll_fit(&document->scroll, shown, area.height);
    if (document->follow >= 0)
        follow(document, &document->panes[document->follow]);
    document->follow = -1;
    if (document->refocus && refocus(document))
        lay_out(document, &columns, &full);

    const int spare = MAX(0, area.height - full);
    const int margin = document->mode == DOCUMENT_SLIDE ? spare / 2 : MIN(1, spare);
    document->top_margin = fresh ? margin : MIN(document->top_margin, spare);
    const int y = area.y + document->top_margin;
    blit_panes(document, canvas, y, document->scroll.top, area.height - document->top_margin);
    scroll_draw_bar(&document->scroll, canvas, area.x + area.width - 1, area.y,
                    document->focus == FOCUS_TEXT);

    const Pane *pane = document->focus == FOCUS_TEXT ? NULL : &document->panes[document->focus];
    document->has_cursor = pane && pane->question && pane->question->editing;
    if (document->has_cursor) {
        const TermCursor at = pane->question->cursor;
        document->cursor =
            (TermCursor){pane->place.x + at.x, y + pane->place.y + at.y - document->scroll.top};
        document->has_cursor = frame_contains(area, document->cursor.x, document->cursor.y);
    }
    draw_last_row(document, canvas, last_row);
    document->impatient = false;
}

bool document_cursor(const Document *document, TermCursor *cursor)
{
    *cursor = document->cursor;
    return document->has_cursor;
}
