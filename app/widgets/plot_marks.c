/* The rules and points of a plot or histogram, and their labels. */
#include "app/widgets/plot_frame.h"

#include <math.h>

/* Points fewer rows apart than this are drawn as one. */
static const double LEAST_APART = 0.2;

typedef struct {
    int x, y;       /* on the canvas, brought within the body */
    gunichar arrow; /* which way it lies if it is out of range, or 0 */
    double depth;   /* how far down its cell it lies, from 0 to 1 */
} Spot;

static bool locate(const Frame *frame, const LabItem *mark, Spot *spot)
{
    const Painter *painter = frame->painter;
    const Rect body = frame->body;
    if (painter->concealed || !paint_shows(painter, mark))
        return false;
    const double x =
        mark->x.expr ? frame_column(frame, formula_number(&mark->x, painter->scope)) : 0;
    const double y = mark->y.expr ? frame_row(frame, formula_number(&mark->y, painter->scope)) : 0;
    if (isnan(x) || isnan(y))
        return false;
    spot->x = body.x + (int)CLAMP(x, 0, body.width - 1);
    spot->y = body.y + (int)CLAMP(y, 0, body.height - 1);
    spot->depth = y - floor(y);
    spot->arrow = y < 0              ? U'↑'
                  : y >= body.height ? U'↓'
                  : x < 0            ? U'←'
                  : x >= body.width  ? U'→'
                                     : 0;
    return true;
}

void frame_include_marks(Frame *frame, const LabItems *marks)
{
    const Painter *painter = frame->painter;
    for (const LabItem *mark = marks->at; mark < marks->at + marks->count; mark++) {
        if (paint_shows(painter, mark)) {
            axis_include(&frame->x, formula_number(&mark->x, painter->scope));
            axis_include(&frame->y, formula_number(&mark->y, painter->scope));
        }
    }
}

void frame_draw_rules(const Frame *frame, const LabItems *marks)
{
    Canvas *canvas = frame->painter->canvas;
    const Rect body = frame->body;
    for (const LabItem *mark = marks->at; mark < marks->at + marks->count; mark++) {
        Spot spot;
        if ((mark->x.expr && mark->y.expr) || !locate(frame, mark, &spot) || spot.arrow)
            continue;
        const Style style = STYLE(mark->role, 0);
        if (mark->y.expr) {
            canvas_fill(canvas, (Rect){body.x, spot.y, body.width, 1}, U'┄', style);
            continue;
        }
        for (int y = body.y;
             y < MIN(body.y + body.height, canvas->height) && spot.x < canvas->width; y++) {
            const Cell under = canvas_row(canvas, y)[spot.x];
            if (under.character >= U'▁' && under.character < U'█')
                continue; /* the top of a bar keeps its height */
            canvas_put(canvas, spot.x, y, U'┊',
                       under.character == U'█' ? STYLE(under.style.role, STYLE_REVERSE) : style);
        }
        const int axis = body.y + body.height;
        if (axis < canvas->height && spot.x < canvas->width &&
            canvas_row(canvas, axis)[spot.x].character == (canvas->ascii ? '-' : U'─'))
            canvas_put(canvas, spot.x, axis, U'┴', style);
    }
}

gunichar frame_symbol(guint index, bool ascii)
{
    static const gunichar symbols[2][5] = {{U'●', U'◆', U'▲', U'■', U'▼'},
                                           {'@', 'X', 'A', 'O', 'V'}};
    return symbols[ascii][index % G_N_ELEMENTS(symbols[0])];
}

/* How many cells a label there would cover that are not blank; more than any, outside the body. */
static int crowding(const Frame *frame, int x, int y, int width)
{
    const Rect body = frame->body;
    if (x < body.x || x + width > body.x + body.width || y < body.y || y >= body.y + body.height)
        return 1000;
    const Cell *row = canvas_row(frame->painter->canvas, y);
    int cost = 0;
    for (int i = MAX(x - 1, body.x); i < MIN(x + width + 1, body.x + body.width); i++) {
        const gunichar character = row[i].character;
        const bool line = character >= 0x2500 && (character < 0x25A0 || character >= 0x2800);
        const bool margin = i < x || i == x + width;
        if (character != ' ')
            cost += line || g_ascii_ispunct(character & 0x7F) ? 3 * !margin : 40;
    }
    return cost;
}

/* Puts a label where it hides least: by a point, or anywhere along a rule. */
static void draw_label(const Frame *frame, const LabItem *mark, Spot spot)
{
    const int width = paint_width(frame->painter, mark->label);
    const Rect body = frame->body;
    const bool upright = !mark->y.expr && !spot.arrow;
    const bool level = !mark->x.expr;
    const int right = body.x + body.width - width;
    const int columns[] = {level ? right - 2 : spot.x + 2, level ? body.x + 2 : spot.x - 1 - width,
                           CLAMP(spot.x - width / 2, body.x, MAX(right, body.x))};
    int best = 1000;
    Spot place = spot;
    for (int y = upright ? body.y : spot.y - 1; y < (upright ? body.y + body.height : spot.y + 2);
         y++) {
        for (int i = 0; i < (y == spot.y || upright ? 2 : 3); i++) {
            const int cost = crowding(frame, columns[i], y, width) + ABS(y - spot.y);
            if (cost < best) {
                best = cost;
                place = (Spot){.x = columns[i], .y = y};
            }
        }
    }
    if (best < 1000)
        paint_label(frame->painter, place.x, place.y, width, mark->label, STYLE(mark->role, 0));
}

/* Of two points in one cell, the one nearer its edge steps over it. Returns false, with neither
 * moved, if they are too close to tell apart. */
static bool part(const Frame *frame, Spot *one, Spot *other)
{
    Spot *upper = one->depth < other->depth ? one : other;
    Spot *lower = upper == one ? other : one;
    if (lower->depth - upper->depth < LEAST_APART)
        return false;
    const bool on_floor = lower->y == frame->body.y + frame->body.height - 1;
    if (on_floor || (upper->y > frame->body.y && upper->depth < 1 - lower->depth))
        upper->y--;
    else
        lower->y++;
    return true;
}

void frame_draw_marks(const Frame *frame, const LabItems *marks)
{
    Canvas *canvas = frame->painter->canvas;
    Spot spots[LAB_MAX_ITEMS];
    gunichar symbols[LAB_MAX_ITEMS] = {0}; /* of the points within the frame */
    bool shown[LAB_MAX_ITEMS];
    for (guint i = 0, points = 0; i < marks->count; i++) {
        const LabItem *mark = &marks->at[i];
        const bool point = mark->x.expr && mark->y.expr;
        shown[i] = locate(frame, mark, &spots[i]);
        if (shown[i] && !mark->x.expr)
            spots[i].x = frame->body.x + frame->body.width - 1;
        if (shown[i] && point && !spots[i].arrow)
            symbols[i] = frame_symbol(points, canvas->ascii);
        for (guint j = 0; symbols[i] && j < i; j++)
            if (symbols[j] && spots[j].x == spots[i].x && spots[j].y == spots[i].y &&
                !part(frame, &spots[j], &spots[i]))
                symbols[i] = canvas->ascii ? '*' : U'◉';
        points += point;
    }
    for (guint i = 0; i < marks->count; i++) {
        if (shown[i] && (symbols[i] || spots[i].arrow))
            canvas_put(canvas, spots[i].x, spots[i].y, symbols[i] ? symbols[i] : spots[i].arrow,
                       STYLE(marks->at[i].role, STYLE_BOLD));
    }
    for (guint i = 0; i < marks->count; i++) {
        if (shown[i] && marks->at[i].label)
            draw_label(frame, &marks->at[i], spots[i]);
    }
}
