#include "app/widgets/document_private.h"

#include "app/widgets/frame.h"

enum { NEXT_FOCUS = DOCUMENT_FIRST_ACTION, PREVIOUS_FOCUS, LINK, SET_VALUE, CANCEL_VALUE };
enum {
    VALUE_CHARACTERS = 1000,
    SLICE_MICROSECONDS = 1000,
    HEAD_START_MICROSECONDS = 3000,
    OVERLAP = 3
};

static const double SWEEP_FRAME = 1.0 / 30;
static const double REFINE_FRAME = 1.0 / 15;

static const Binding VALUE_KEYS[] = {
    {SET_VALUE, {TERM_ENTER}, "set", "set the value, such as 1/3 or log 3", RANK_ALWAYS, NULL},
    {CANCEL_VALUE, {TERM_ESC}, "cancel", "leave it as it was", RANK_ALWAYS, NULL},
};

static const Binding FOCUS_KEYS[] = {
    {NEXT_FOCUS, {TERM_TAB}, "focus", "move the focus", RANK_MAJOR, NULL},
    {.action = PREVIOUS_FOCUS, .keys = {TERM_BACK_TAB}},
};

Document *document_new(Page *page, DocumentMode mode)
{
    Document *document = g_new(Document, 1);
    *document = (Document){
        .page = page,
        .mode = mode,
        .panes = g_new0(Pane, page->count),
        .count = (int)page->count,
        .sliders = page->lab ? lab_panel_new(page->lab) : NULL,
        .focus = FOCUS_TEXT,
        .dragged = -1,
        .follow = -1,
        .refocus = true,
    };
    if (page->lab)
        lab_set_gradual(page->lab, mode != DOCUMENT_PRINT);
    for (int i = document->count - 1; i >= 0; i--) {
        Pane *pane = &document->panes[i];
        const Live *text = page->parts[i].block->text;
        pane->part = &page->parts[i];
        pane->question = pane->part->sitting ? question_panel_new(pane->part->sitting) : NULL;
        if (pane->question && mode == DOCUMENT_SLIDE)
            pane->question->inviting = false;
        pane->pieces = text ? MAX(1, (int)text->prose->blocks->len) : 1;
        pane->shown = mode == DOCUMENT_SLIDE ? i == 0 : pane->pieces;
        if (document_takes_focus(document, i))
            document->focus = i;
    }
    return document;
}

void document_free(Document *document)
{
    if (!document)
        return;
    for (int i = 0; i < document->count; i++) {
        question_panel_free(document->panes[i].question);
        g_clear_pointer(&document->panes[i].canvas, canvas_free);
    }
    g_clear_pointer(&document->sliders, lab_panel_free);
    g_clear_pointer(&document->value, editor_free);
    page_free(document->page);
    g_free(document->refusal);
    g_free(document->panes);
    g_free(document);
}

void document_rest(Document *document)
{
    for (Pane *pane = document->panes; pane < document->panes + document->count; pane++) {
        g_clear_pointer(&pane->canvas, canvas_free);
        pane->version = 0;
        if (pane->question && pane->question->editor)
            editor_rest(pane->question->editor);
        if (pane->question && pane->question->sliders)
            lab_panel_rest(pane->question->sliders);
    }
    if (document->value)
        editor_rest(document->value);
    if (document->sliders) {
        lab_panel_rest(document->sliders);
        lab_rest(document->page->lab);
    }
}

void document_box(Document *document)
{
    document->boxed = true;
}

Page *document_page(const Document *document)
{
    return document->page;
}

bool document_takes_focus(const Document *document, int index)
{
    if (index == FOCUS_TEXT)
        return scroll_overflows(&document->scroll);
    const Pane *pane = &document->panes[index];
    const bool lab = pane->part->block->kind == BLOCK_LAB;
    return document->mode != DOCUMENT_PRINT && pane->shown &&
           (pane->question || (lab && lab_panel_interactive(document->sliders)));
}

static QuestionPanel *focused_question(const Document *document)
{
    return document->focus == FOCUS_TEXT ? NULL : document->panes[document->focus].question;
}

static void set_focus(Document *document, int index)
{
    if (index != document->focus && focused_question(document))
        focused_question(document)->editing = false;
    document->focus = index;
    document->refocus = false;
}

/* The next holder of the focus in that direction, which is the present one if there is no other. */
static int neighbour(const Document *document, int direction)
{
    const int places = document->count + 1;
    for (int i = 1; i < places; i++) {
        const int index = (document->focus + 1 + i * direction + places) % places - 1;
        if (document_takes_focus(document, index))
            return index;
    }
    return document->focus;
}

void document_keys(Document *document, Keymap *keymap)
{
    if (document->asker) {
        keymap->typing = true;
        keymap_add_all(keymap, VALUE_KEYS, G_N_ELEMENTS(VALUE_KEYS));
        return;
    }
    if (focused_question(document))
        question_panel_keys(focused_question(document), keymap);
    else if (document->focus != FOCUS_TEXT)
        lab_panel_keys(document->sliders, keymap);
    if (!keymap->typing)
        scroll_keys(&document->scroll, keymap);
    if (neighbour(document, 1) != document->focus)
        keymap_add_all(keymap, FOCUS_KEYS, G_N_ELEMENTS(FOCUS_KEYS));

    for (int number = 1; number <= PAGE_MOST_LINKS && page_link(document->page, number); number++) {
        Binding link = {.action = LINK, .keys = {(Key)('0' + number)}, .rank = RANK_MAJOR};
        if (number == 1) {
            link.label = "link";
            link.help = "open the link with that number";
            link.shown = page_link(document->page, 2) ? "1-9" : NULL;
        }
        keymap_add(keymap, &link);
    }
}

static void ask_value(Document *document, LabPanel *asker)
{
    if (!document->value)
        document->value = editor_new(VALUE_CHARACTERS);
    editor_clear(document->value);
    document->asker = asker;
}

static bool type_value(Document *document, const Event *event, int action)
{
    g_autoptr(GError) error = NULL;
    const char *text = editor_text(document->value);
    g_clear_pointer(&document->refusal, g_free);
    if (action == SET_VALUE && *text && !lab_panel_type(document->asker, text, &error))
        document->refusal = g_strdup(error->message);
    else if (action == SET_VALUE || action == CANCEL_VALUE)
        document->asker = NULL;
    else
        return action == NO_ACTION && editor_feed(document->value, event) != EDITOR_IGNORED;
    page_judge(document->page);
    return true;
}

static DocumentReply pass(Document *document, int index, const Event *event, int action)
{
    const Pane *pane = &document->panes[index];
    Event inside = *event;
    inside.x -= pane->place.x;
    inside.y -= document->area.y + document->top_margin + pane->place.y - document->scroll.top;

    bool handled = false;
    if (pane->question) {
        const QuestionReply reply = question_panel_event(pane->question, &inside, action);
        const Mark *mark = pane->part->sitting->mark;
        if (reply == QUESTION_WANTS_LAB)
            return (DocumentReply){DOCUMENT_OPEN_LAB, mark->lab, mark->counterexample};
        if (reply == QUESTION_WANTS_VALUE)
            ask_value(document, pane->question->sliders);
        handled = reply != QUESTION_IGNORED;
    } else if (action == NO_ACTION ||
               (action >= LAB_PANEL_FIRST_ACTION && action < QUESTION_FIRST_ACTION)) {
        const LabReply reply = lab_panel_event(document->sliders, &inside);
        if (reply == LAB_WANTS_TEXT)
            ask_value(document, document->sliders);
        page_judge(document->page);
        handled = reply != LAB_IGNORED;
    }
    if (handled && event->kind != EVENT_DRAG && event->kind != EVENT_RELEASE) {
        document->follow = index;
        document->refocus = false;
    }
    return (DocumentReply){.kind = handled ? DOCUMENT_HANDLED : DOCUMENT_IGNORED};
}

static int content_row(const Document *document, const Event *event)
{
    return event->y - document->area.y - document->top_margin + document->scroll.top;
}

static int pane_at(const Document *document, const Event *event)
{
    const int row = content_row(document, event);
    for (int i = 0; i < document->count; i++)
        if (frame_contains(document->area, event->x, event->y) &&
            frame_contains(document->panes[i].place, event->x, row) &&
            document_takes_focus(document, i))
            return i;
    return -1;
}

/* The number in brackets that ends the link on which a cell lies, or 0. */
static int link_number(const Canvas *canvas, int x, int y)
{
    const Cell *cell = canvas_row(canvas, y) + x;
    const Cell *const end = canvas_row(canvas, canvas->height - 1) + canvas->width;
    if (cell->style.role == ROLE_MUTED && x >= 2 && cell->character != '[')
        cell -= cell->character == ']' ? 2 : 1;
    else if (cell->style.attributes & STYLE_UNDERLINE)
        while (cell < end && (cell->character != '[' || cell->style.role != ROLE_MUTED))
            cell++;
    const bool numbered = end - cell > 2 && cell->character == '[' &&
                          cell->style.role == ROLE_MUTED && cell[2].character == ']';
    return numbered ? MAX(g_unichar_digit_value(cell[1].character), 0) : 0;
}

/* Where the link under the mouse leads, or NULL. */
static const char *link_at(const Document *document, const Event *event)
{
    const int row = content_row(document, event);
    for (const Pane *pane = document->panes; pane < document->panes + document->count; pane++) {
        if (pane->part->block->text && pane->shown && pane->canvas &&
            frame_contains(document->area, event->x, event->y) &&
            frame_contains(pane->place, event->x, row) &&
            row - pane->place.y < pane->canvas->height)
            return page_link(document->page, link_number(pane->canvas, event->x - pane->place.x,
                                                         row - pane->place.y));
    }
    return NULL;
}

DocumentReply document_event(Document *document, const Event *event, int action)
{
    DocumentReply reply = {.kind = DOCUMENT_HANDLED};
    if (document->asker) {
        reply.kind = type_value(document, event, action) ? DOCUMENT_HANDLED : DOCUMENT_IGNORED;
    } else if (action == LINK) {
        reply.kind = DOCUMENT_OPEN_LINK;
        reply.target = page_link(document->page, (int)event->key - '0');
    } else if (event->kind == EVENT_PRESS && (reply.target = link_at(document, event))) {
        reply.kind = DOCUMENT_OPEN_LINK;
    } else if (action == NEXT_FOCUS || action == PREVIOUS_FOCUS) {
        set_focus(document, neighbour(document, action == NEXT_FOCUS ? 1 : -1));
        document->follow = document->focus;
    } else if (!scroll_event(&document->scroll, event, action)) {
        const bool mouse = event->kind != EVENT_KEY && event->kind != EVENT_PASTE;
        if (event->kind == EVENT_PRESS && (document->dragged = pane_at(document, event)) >= 0)
            set_focus(document, document->dragged);
        const int index = mouse ? document->dragged : document->focus;
        reply = index >= 0 ? pass(document, index, event, action) : (DocumentReply){0};
        if (event->kind == EVENT_RELEASE)
            document->dragged = -1;
    }
    return reply;
}

static bool proof_unfinished(const Pane *pane)
{
    const Proof *proof = pane->part->proof;
    return proof && proof_uncovered(proof) < proof_length(proof);
}

/* The first pane with something still covered, or -1. */
static int covered(const Document *document)
{
    for (int i = 0; i < document->count; i++)
        if (document->panes[i].shown < document->panes[i].pieces ||
            proof_unfinished(&document->panes[i]))
            return i;
    return -1;
}

bool document_uncovered(const Document *document)
{
    return covered(document) < 0;
}

const char *document_ahead(const Document *document)
{
    const int index = covered(document);
    if (index >= 0)
        return document->panes[index].shown < document->panes[index].pieces ? "next" : "next line";
    return scroll_has_more(&document->scroll) ? "more" : NULL;
}

static void show_pieces(Document *document, int index, int shown)
{
    document->panes[index].shown = shown;
    document->panes[index].version = 0;
    document->follow = shown ? index : -1;
    if (document_takes_focus(document, index))
        set_focus(document, index);
    else if (document->focus == index)
        set_focus(document, FOCUS_TEXT);
    document->refocus = document->focus == FOCUS_TEXT;
}

bool document_advance(Document *document)
{
    const int index = covered(document);
    const int page = MAX(1, document->scroll.view - OVERLAP);
    Scroll *scroll = &document->scroll;
    Pane *pane = index < 0 ? NULL : &document->panes[index];
    if (!pane || (pane->shown && pane->place.y >= scroll->top + scroll->view))
        return (document->refocus = scroll_by(scroll, page));
    if (pane->shown < pane->pieces) {
        show_pieces(document, index, pane->shown + 1);
    } else {
        proof_uncover(pane->part->proof, proof_uncovered(pane->part->proof) + 1);
        document->follow = index;
    }
    return true;
}

bool document_retreat(Document *document)
{
    for (int i = document->count - 1; i >= 0; i--) {
        const Pane *pane = &document->panes[i];
        Proof *proof = pane->part->proof;
        if (proof && proof_uncover(proof, proof_uncovered(proof) - 1))
            return true;
        if (document->mode == DOCUMENT_SLIDE && pane->shown > (i == 0)) {
            show_pieces(document, i, pane->shown - 1);
            return true;
        }
    }
    return (document->refocus = scroll_by(&document->scroll, -document->scroll.view));
}

void document_uncover(Document *document)
{
    for (int i = 0; i < document->count; i++) {
        const Pane *pane = &document->panes[i];
        if (pane->shown < pane->pieces)
            show_pieces(document, i, pane->pieces);
        if (pane->part->proof)
            proof_uncover(pane->part->proof, proof_length(pane->part->proof));
    }
}

void document_edit(Document *document)
{
    if (focused_question(document))
        question_panel_edit(focused_question(document));
    document->refocus = false;
}

void document_conceal(Document *document, bool concealed)
{
    document->concealed = concealed;
    for (int i = 0; i < document->count; i++)
        document->panes[i].version = 0;
}

bool document_concealed(const Document *document)
{
    return document->concealed;
}

void document_sweep(Document *document, double now)
{
    if (document->sliders && lab_panel_sweeping(document->sliders))
        lab_panel_stop_sweep(document->sliders);
    else if (document->sliders)
        lab_panel_start_sweep(document->sliders, now);
}

bool document_engaged(const Document *document)
{
    const QuestionPanel *question = focused_question(document);
    return question ? question->sitting->phase != SITTING_DONE : document->focus != FOCUS_TEXT;
}

bool document_busy(const Document *document)
{
    return document->sliders &&
           (lab_panel_sweeping(document->sliders) || lab_unfinished(document->page->lab));
}

void document_head_start(Document *document)
{
    Lab *lab = document->page->lab;
    if (lab && lab_unfinished(lab) && lab_refine(lab, HEAD_START_MICROSECONDS) &&
        !lab_unfinished(lab))
        page_judge(document->page);
}

double document_tick(Document *document, double now, bool *changed)
{
    Lab *lab = document->page->lab;
    if (!lab)
        return -1;
    const bool sweeping = lab_panel_sweeping(document->sliders);
    const bool refined = lab_unfinished(lab) && lab_refine(lab, SLICE_MICROSECONDS);
    const bool unfinished = lab_unfinished(lab);
    if (unfinished && !document->refining && !sweeping)
        document->next_frame = now + REFINE_FRAME;
    document->refining = unfinished;
    const bool due = now >= document->next_frame;
    document->impatient = document->impatient || due;
    if (due)
        document->next_frame = now + (sweeping ? SWEEP_FRAME : REFINE_FRAME);
    if (refined && !unfinished)
        page_judge(document->page);
    *changed = (due && sweeping && lab_panel_tick(document->sliders, now)) ||
               (refined && (due || !unfinished));
    return unfinished ? 0 : sweeping ? document->next_frame - now : -1;
}
