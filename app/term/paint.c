#include "app/term/paint.h"

#include <string.h>

#include "app/term/wire.h"

enum { ATTRIBUTE_SETS = STYLE_REVERSE * 2, MOST_PENS = ROLE_COUNT * ATTRIBUTE_SETS };

/* A pen is a look that differs from the others on this terminal, numbered from 1. */
typedef uint16_t Pen;
enum { UNCHANGED = 0, PLAIN_PEN = 1, EVERY_PEN = MOST_PENS + 1 };

/* A gap of so many cells is crossed with spaces, if it can be, rather than by moving the cursor. */
enum { SHORT_GAP = 3 };

/* Past so many bytes in reading order, a frame is also tried one pen at a time. */
enum { LONG_FRAME = 1000 };

struct TermPainter {
    Dialect *dialect;
    Pen pens[ROLE_COUNT][ATTRIBUTE_SETS];
    Look looks[MOST_PENS + 1];
    Canvas *shown;
    bool must_erase;
    Pen *changes;  /* for each cell of the frame in hand, the pen that is to write it */
    bool *changed; /* for each of its rows */
};

static Pen find_pen(TermPainter *painter, Pen *count, Look look)
{
    Pen pen = PLAIN_PEN;
    while (pen <= *count && (painter->looks[pen].colour != look.colour ||
                             painter->looks[pen].attributes != look.attributes))
        pen++;
    painter->looks[pen] = look;
    *count = MAX(*count, pen);
    return pen;
}

TermPainter *painter_new(bool colour)
{
    TermPainter *painter = g_new0(TermPainter, 1);
    painter->dialect = dialect_new();
    const int colours = colour ? painter->dialect->colours : 0;
    Pen count = 0;
    for (int role = 0; role < ROLE_COUNT; role++)
        for (int set = 0; set < ATTRIBUTE_SETS; set++)
            painter->pens[role][set] =
                find_pen(painter, &count, style_look(STYLE(role, set), colours));
    return painter;
}

void painter_restart(TermPainter *painter, int width, int height)
{
    canvas_free(painter->shown);
    painter->shown = canvas_new(width, height, false);
    painter->changes = g_renew(Pen, painter->changes, (size_t)width * (size_t)height);
    painter->changed = g_renew(bool, painter->changed, (size_t)height);
    painter->must_erase = true;
}

void painter_free(TermPainter *painter)
{
    dialect_free(painter->dialect);
    canvas_free(painter->shown);
    g_free(painter->changes);
    g_free(painter->changed);
    g_free(painter);
}

static Pen pen_of(const TermPainter *painter, const Cell *cell)
{
    return painter->pens[cell->style.role][cell->style.attributes % ATTRIBUTE_SETS];
}

static bool shows_on_a_space(Look look)
{
    return look.attributes & (STYLE_UNDERLINE | STYLE_REVERSE);
}

static bool is_blank(const TermPainter *painter, const Cell *cell)
{
    return cell->character == ' ' && !cell->mark &&
           !shows_on_a_space(painter->looks[pen_of(painter, cell)]);
}

static bool look_alike(const TermPainter *painter, const Cell *left, const Cell *right)
{
    return left->character == right->character && left->mark == right->mark &&
           (pen_of(painter, left) == pen_of(painter, right) ||
            (is_blank(painter, left) && is_blank(painter, right)));
}

static Pen *changes_of(const TermPainter *painter, int y)
{
    return painter->changes + (size_t)y * (size_t)painter->shown->width;
}

/* Any pen can write a blank, so it goes with the change before it in the row, or else after. */
static void find_changes(TermPainter *painter, const Canvas *canvas, int y)
{
    const Cell *row = canvas_row(canvas, y);
    const Cell *shown = canvas_row(painter->shown, y);
    Pen *changes = changes_of(painter, y);
    Pen nearest = UNCHANGED;
    for (int x = 0; x < canvas->width; x++) {
        const bool same = !row[x].character || look_alike(painter, shown + x, row + x);
        const bool blank = is_blank(painter, row + x);
        changes[x] = same ? UNCHANGED : blank ? MAX(nearest, PLAIN_PEN) : pen_of(painter, row + x);
        if (same || blank || shows_on_a_space(painter->looks[changes[x]]))
            continue;
        for (int before = 0; !nearest && before < x; before++)
            if (changes[before] && is_blank(painter, row + before))
                changes[before] = changes[x];
        nearest = changes[x];
    }
    if (y == canvas->height - 1 && !painter->dialect->has_corner)
        changes[canvas->width - 1 - (canvas->width > 1 && !row[canvas->width - 1].character)] =
            UNCHANGED;
}

/* One row in one pass, which writes the changes of a pen, or of EVERY_PEN. */
typedef struct {
    const TermPainter *painter;
    Wire *wire;
    const Cell *row;
    const Pen *changes;
    int y;
    Pen pen;
} Pass;

static bool is_due(const Pass *pass, int x)
{
    return pass->changes[x] && (pass->pen == EVERY_PEN || pass->changes[x] == pass->pen);
}

/* Whether a space there does no harm: the cell is to be blank, or a later pen will write it. */
static bool takes_a_space(const Pass *pass, int x)
{
    return is_blank(pass->painter, pass->row + x) || pass->changes[x] > pass->pen;
}

static void go_to(const Pass *pass, int x)
{
    static const Cell space = {.character = ' '};
    Wire *wire = pass->wire;
    bool spaces = wire->y == pass->y && wire->x <= x && x - wire->x <= SHORT_GAP &&
                  !shows_on_a_space(wire->look);
    for (int between = wire->x; spaces && between < x; between++)
        spaces = takes_a_space(pass, between);
    while (spaces && wire->x < x)
        wire_put(wire, &space, 1);
    wire_move(wire, x, pass->y);
}

/* Erases the blanks from x on, if that is shorter than writing them. Returns how many it did. */
static int erase_blanks(const Pass *pass, int x)
{
    const int width = pass->wire->width;
    int end = x;
    int spaces = 0;
    for (; end < width && takes_a_space(pass, end); end++)
        spaces = is_due(pass, end) ? end + 1 - x : spaces;
    if (end == width && wire_erase_to_end(pass->wire, spaces))
        return spaces;
    return wire_erase(pass->wire, spaces) ? spaces : 0;
}

static void paint_row(const Pass *pass)
{
    const int width = pass->wire->width;
    for (int x = 0; x < width; x++) {
        if (!is_due(pass, x))
            continue;
        go_to(pass, x);
        const bool blank = is_blank(pass->painter, pass->row + x);
        if (!blank || shows_on_a_space(pass->wire->look))
            wire_look(pass->wire, pass->painter->looks[pass->changes[x]]);
        const int erased = blank ? erase_blanks(pass, x) : 0;
        if (erased)
            x += erased - 1;
        else
            wire_put(pass->wire, pass->row + x,
                     x + 1 < width && !pass->row[x + 1].character ? 2 : 1);
    }
}

static void paint_with(const TermPainter *painter, const Canvas *canvas, Pen pen, Wire *wire)
{
    for (int y = 0; y < canvas->height; y++)
        if (painter->changed[y])
            paint_row(
                &(Pass){painter, wire, canvas_row(canvas, y), changes_of(painter, y), y, pen});
}

/* Moving the cursor is cheaper than changing pens, and a plot or a formula changes them often. */
static void paint_pen_by_pen(const TermPainter *painter, const Canvas *canvas, Wire *wire)
{
    bool used[MOST_PENS + 1] = {0};
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; painter->changed[y] && x < canvas->width; x++)
            used[changes_of(painter, y)[x]] = true;
    for (int pen = PLAIN_PEN; pen <= MOST_PENS; pen++)
        if (used[pen])
            paint_with(painter, canvas, (Pen)pen, wire);
}

char *painter_paint(TermPainter *painter, const Canvas *canvas, int x, int y)
{
    Canvas *shown = painter->shown;
    g_autoptr(Canvas) fitted = NULL;
    if (canvas->width != shown->width || canvas->height != shown->height) {
        fitted = canvas_new(shown->width, shown->height, canvas->ascii);
        canvas_blit(fitted, 0, 0, canvas, (Rect){0, 0, canvas->width, canvas->height});
        canvas = fitted;
    }
    const size_t row_size = (size_t)shown->width * sizeof(Cell);
    for (int row = 0; row < shown->height; row++) {
        painter->changed[row] =
            memcmp(canvas_row(shown, row), canvas_row(canvas, row), row_size) != 0;
        if (painter->changed[row])
            find_changes(painter, canvas, row);
    }

    g_auto(Wire) in_order = wire_new(painter->dialect, shown->width);
    g_auto(Wire) by_pen = wire_new(painter->dialect, shown->width);
    Wire *best = &in_order;
    if (painter->must_erase)
        wire_erase_screen(best);
    paint_with(painter, canvas, EVERY_PEN, best);
    if (!painter->must_erase && best->bytes->len > LONG_FRAME) {
        paint_pen_by_pen(painter, canvas, &by_pen);
        best = by_pen.bytes->len < best->bytes->len ? &by_pen : best;
    }
    wire_end(best);
    if (y >= 0)
        wire_move(best, x, y);
    memcpy(shown->cells, canvas->cells, row_size * (size_t)shown->height);
    painter->must_erase = false;
    return g_strdup(best->bytes->str);
}
