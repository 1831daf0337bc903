/* The lab panel's layout. Each part is drawn on a canvas of its own, and then they are stacked;
 * pictures come last, when it is known what room is left. */
#include "app/widgets/lab_state.h"

#include "app/widgets/bars.h"
#include "app/widgets/histogram.h"
#include "app/widgets/lab_readouts.h"

enum {
    LEAST_PICTURE = 6, /* rows */
    EASY_PICTURE = 9,
    USUAL_PICTURE = 12,
    MOST_PICTURE = 22,
    PICTURE_WIDTH = 46, /* from which two stand side by side */
    SLIM_PICTURE = 36,  /* or from which they do, rather than take turns */
    WIDE = 116,         /* from here, pictures may stand beside the rest */
    BESIDE_WIDTH = 72,
    MOST_TEXT = 110,
    GUTTER = 3,
    TALL = 34, /* a budget with room for the largest digits */
};

typedef struct {
    LabPanel *panel;
    Painter painter;
    LabLook look;
    Rect area;
    int width;   /* of all but pictures */
    bool beside; /* pictures have a column of their own */
    bool incomplete, cramped;
    guint pictures[LAB_MAX_ITEMS]; /* the views that are pictures, and whose `when` holds */
    int picture_count;
} Layout;

typedef struct {
    int across, down;
    int height; /* of each */
} Grid;

LabPanel *lab_panel_new(Lab *lab)
{
    const LabSpec *spec = lab_spec(lab);
    LabPanel *panel = g_new0(LabPanel, 1);
    panel->lab = lab;
    panel->preset = -1;
    panel->targets = g_array_new(FALSE, FALSE, sizeof(Target));
    panel->panes = g_new0(Pane, spec->view_count);
    for (guint i = 0; i < spec->view_count; i++) {
        const LabView *view = &spec->views[i];
        panel->panes[i].plot = view->kind == VIEW_PLOT ? plot_new(view) : NULL;
        panel->panes[i].triangle = view->kind == VIEW_TRIANGLE ? triangle_new(view) : NULL;
    }
    while (panel->focus.control + 1 < spec->control_count &&
           spec->controls[panel->focus.control].hidden)
        panel->focus.control++;
    return panel;
}

void lab_panel_rest(LabPanel *panel)
{
    for (guint i = 0; i < lab_spec(panel->lab)->view_count; i++) {
        g_clear_pointer(&panel->panes[i].canvas, canvas_free);
        if (panel->panes[i].plot)
            plot_rest(panel->panes[i].plot);
    }
    g_clear_pointer(&panel->controls, canvas_free);
    g_clear_pointer(&panel->challenge, canvas_free);
}

void lab_panel_free(LabPanel *panel)
{
    if (!panel)
        return;
    lab_panel_rest(panel);
    for (guint i = 0; i < lab_spec(panel->lab)->view_count; i++) {
        plot_free(panel->panes[i].plot);
        triangle_free(panel->panes[i].triangle);
    }
    g_array_unref(panel->targets);
    g_free(panel->panes);
    g_free(panel->notice);
    g_free(panel);
}

/* Points the painter at a part's blank canvas, which grows if the height is 0. */
static Painter *begin_part(Layout *layout, Canvas **canvas, int width, int height, bool ascii)
{
    if (*canvas && (*canvas)->ascii != ascii)
        g_clear_pointer(canvas, canvas_free);
    if (!*canvas)
        *canvas = height ? canvas_new(width, height, ascii) : canvas_new_growing(width, ascii);
    canvas_resize(*canvas, width, height);
    layout->painter.canvas = *canvas;
    return &layout->painter;
}

static void draw_view(Layout *layout, guint index, int width, int height, bool ascii)
{
    const LabView *view = &lab_spec(layout->panel->lab)->views[index];
    Pane *pane = &layout->panel->panes[index];
    Painter *painter = begin_part(layout, &pane->canvas, width, height, ascii);
    const int digits = layout->look.large ? 1 + (layout->area.height >= TALL) : 0;
    switch (view->kind) {
    case VIEW_READOUTS:
        layout->incomplete |= !lab_draw_readouts(painter, view, digits, &pane->fractional);
        break;
    case VIEW_MATH:
    case VIEW_TEXT:
        paint_prose(painter, 0, 0, width, view->text, STYLE(view->role, 0));
        break;
    case VIEW_BARS:
        bars_draw(painter, view);
        break;
    case VIEW_PLOT:
        plot_draw(pane->plot, painter);
        break;
    case VIEW_HISTOGRAM:
        histogram_draw(painter, view);
        break;
    case VIEW_TRIANGLE:
        triangle_draw(pane->triangle, painter);
        break;
    }
    pane->place = (Rect){0, 0, width, pane->canvas->height};
}

/* Draws all but the pictures, each on its own canvas. */
static void draw_parts(Layout *layout, bool ascii)
{
    LabPanel *panel = layout->panel;
    const LabSpec *spec = lab_spec(panel->lab);
    const bool marked =
        lab_panel_settle_focus(panel) && layout->look.focused && !layout->look.printed;
    const Slider *focus = marked ? &panel->focus : NULL;
    Painter *painter = begin_part(layout, &panel->controls, layout->width, 0, ascii);
    g_array_set_size(panel->targets, 0);
    const int y = lab_draw_table(painter, 0, focus, panel->targets);
    const int budget = layout->area.height;
    const bool airy =
        budget <= 0 ||
        budget - y >= (layout->beside || !layout->picture_count ? 1 : 2) * USUAL_PICTURE;
    lab_draw_scalars(painter, y + (y > 0 && airy), focus, panel->targets);
    for (guint i = 0; i < spec->view_count; i++) {
        const LabView *view = &spec->views[i];
        const bool telltale = painter->concealed && view->kind == VIEW_TEXT && view->when.expr;
        panel->panes[i].was_shown = panel->panes[i].canvas && panel->panes[i].place.height > 0;
        panel->panes[i].place.height = 0;
        if (!view_is_picture(view) && !telltale && formula_holds(&view->when, painter->scope))
            draw_view(layout, i, layout->width, 0, ascii);
    }
    painter = begin_part(layout, &panel->challenge,
                         layout->beside ? layout->width : layout->area.width, 0, ascii);
    painter->concealed = false;
    lab_draw_challenge(panel, painter, layout->look);
    painter->concealed = layout->look.concealed;
}

/* The rows of those parts, and how many parts there are. */
static int measure_parts(const LabPanel *panel, int *count)
{
    int rows = panel->controls->height + panel->challenge->height;
    *count = (panel->controls->height > 0) + (panel->challenge->height > 0);
    for (guint i = 0; i < lab_spec(panel->lab)->view_count; i++) {
        rows += panel->panes[i].place.height;
        *count += panel->panes[i].place.height > 0;
    }
    return rows;
}

/* Whether every picture is still clear at that width, its heading on one row. */
static bool can_slim(const Layout *layout, int width)
{
    bool can = width >= SLIM_PICTURE;
    for (int i = 0; i < layout->picture_count && can; i++) {
        const Pane *pane = &layout->panel->panes[layout->pictures[i]];
        can = !pane->triangle &&
              (!pane->plot || plot_heading_width(pane->plot, &layout->painter) <= width);
    }
    return can;
}

static Grid plan_grid(const Layout *layout, int width, int room, bool unlimited)
{
    const int count = layout->picture_count;
    const int fitting = MAX((room + 1) / (EASY_PICTURE + 1), 1);
    int across = CLAMP((width + GUTTER) / (PICTURE_WIDTH + GUTTER), 1, count);
    if (across == 1 && !unlimited && fitting < count && can_slim(layout, (width - GUTTER) / 2))
        across = 2;
    const int wanted = (count + across - 1) / across;
    if (unlimited)
        return (Grid){across, wanted, USUAL_PICTURE};
    const int down = MIN(fitting, wanted);
    return (Grid){across, down, MIN((room + 1) / down - 1, MOST_PICTURE)};
}

static void place(Canvas *canvas, const Layout *layout, int x, int y, const Canvas *part)
{
    canvas_blit(canvas, layout->area.x + x, layout->area.y + y, part,
                (Rect){0, 0, part->width, part->height});
}

/* Draws the grid of pictures from (x, y), and returns the row after it. */
static int place_pictures(Layout *layout, Canvas *canvas, Grid grid, int x, int y)
{
    LabPanel *panel = layout->panel;
    const int shown = MIN(grid.across * grid.down, layout->picture_count);
    const int pitch = (layout->area.width - x + GUTTER) / MAX(grid.across, 1);
    const int first = shown < layout->picture_count ? (int)panel->picture : 0;
    for (int i = 0; i < shown; i++) {
        const guint index = layout->pictures[(first + i) % layout->picture_count];
        Pane *pane = &panel->panes[index];
        if (layout->look.waiting && pane->was_shown && pane->canvas->width == pitch - GUTTER &&
            pane->canvas->height == grid.height)
            pane->place.height = grid.height;
        else
            draw_view(layout, index, pitch - GUTTER, grid.height, canvas->ascii);
        pane->place.x = x + i % grid.across * pitch;
        pane->place.y = y + i / grid.across * (grid.height + 1);
        if (i == shown - 1 && shown < layout->picture_count) {
            g_autofree char *page = g_strdup_printf("v: %d more", layout->picture_count - shown);
            const int width = canvas_text_width(canvas, page);
            if (paint_is_free(pane->canvas, pane->place.width - width, 0, width))
                paint_right(pane->canvas, pane->place.width, 0, page, STYLE_MUTED);
        }
        place(canvas, layout, pane->place.x, pane->place.y, pane->canvas);
    }
    panel->pictures_shown = (guint)shown;
    return shown ? y + grid.down * (grid.height + 1) - 1 : y;
}

/* Hides the views under the controls, from the last, and then the challenge, until there are
 * `wanted` more rows. */
static int evict(LabPanel *panel, int wanted)
{
    int freed = 0;
    for (guint i = lab_spec(panel->lab)->view_count; i-- > 0 && freed < wanted;) {
        freed += panel->panes[i].place.height;
        panel->panes[i].place.height = 0;
    }
    if (freed < wanted) {
        freed += panel->challenge->height;
        canvas_resize(panel->challenge, panel->challenge->width, 0);
    }
    return freed;
}

/* The rows that the parts leave for pictures, less what a slide needs so as not to look full. */
static int slide_slack(const Layout *layout, int pictures)
{
    int parts = 0;
    const int rows = measure_parts(layout->panel, &parts);
    return layout->area.height - rows - (parts - 1) - (pictures > 0 ? EASY_PICTURE : 0);
}

/* A full slide keeps back its challenge, and then for a picture's sake its bars and muted remarks,
 * until a key asks for them. */
static void thin_slide(Layout *layout, int pictures)
{
    LabPanel *panel = layout->panel;
    const LabSpec *spec = lab_spec(panel->lab);
    if (!panel->challenged && slide_slack(layout, pictures) < 0)
        canvas_resize(panel->challenge, panel->challenge->width, 0);
    for (guint i = spec->view_count; i-- > 0 && pictures > 0 && !panel->whole;) {
        const LabView *view = &spec->views[i];
        const bool minor =
            view->kind == VIEW_BARS || (view->kind == VIEW_TEXT && view->role == ROLE_MUTED);
        if (minor && panel->panes[i].place.height > 0 && slide_slack(layout, pictures) < 0) {
            panel->panes[i].place.height = 0;
            panel->thinned = true;
        }
    }
}

/* The rows of texts that come and go. */
static int remark_rows(const LabPanel *panel)
{
    const LabSpec *spec = lab_spec(panel->lab);
    int rows = 0;
    for (guint i = 0; i < spec->view_count; i++)
        if (spec->views[i].kind == VIEW_TEXT && spec->views[i].when.expr)
            rows += panel->panes[i].place.height;
    return rows;
}

/* Shares the rows that the parts leave between the pictures and the gaps. A remark takes the
 * place of a gap, so that what is under it stays still. */
static Grid share_rows(Layout *layout, int notice, int *gaps)
{
    LabPanel *panel = layout->panel;
    const bool unlimited = layout->area.height <= 0;
    const int count = layout->beside ? 0 : layout->picture_count;
    panel->thinned = false;
    if (layout->look.large && !unlimited)
        thin_slide(layout, count);
    int parts = 0;
    int room = layout->area.height - measure_parts(panel, &parts);
    panel->crowded =
        count > 0 && !unlimited &&
        (room < LEAST_PICTURE || (room + remark_rows(panel) < EASY_PICTURE && parts > 2));
    if (panel->crowded && panel->picture_first)
        room += evict(panel, USUAL_PICTURE - room);
    layout->cramped = count > 0 && !unlimited && (room < EASY_PICTURE + parts || panel->thinned);
    const bool pictured = count > 0 && (unlimited || room >= LEAST_PICTURE);
    const int wanted = MAX(parts - !pictured, notice);
    const int usual = MAX(2 + layout->look.large - remark_rows(panel), 0);
    const int spare = pictured ? MAX(room - USUAL_PICTURE, MIN(room - LEAST_PICTURE, usual)) : room;
    *gaps = unlimited ? wanted : CLAMP(spare, notice, wanted);
    if (!pictured)
        return (Grid){0, 0, 0};
    return plan_grid(layout, layout->area.width, MAX(room - *gaps, LEAST_PICTURE), unlimited);
}

static int skip_gap(int y, int *gaps)
{
    const bool taken = y > 0 && *gaps > 0;
    *gaps -= taken;
    return y + taken;
}

/* Returns the rows used. A notice stands in the gap under the controls. */
static int stack(Layout *layout, Canvas *canvas)
{
    LabPanel *panel = layout->panel;
    Painter *painter = &layout->painter;
    const bool notice =
        !layout->look.printed && lab_draw_notice(panel, painter, (Rect){0}, layout->incomplete);
    int gaps = 0;
    const Grid grid = share_rows(layout, notice, &gaps);
    place(canvas, layout, 0, 0, panel->controls);
    int y = panel->controls->height;
    painter->canvas = canvas;
    if (notice)
        lab_draw_notice(panel, painter,
                        (Rect){layout->area.x, layout->area.y + y++, layout->width, 1},
                        layout->incomplete);
    gaps -= notice;
    const int unspaced = notice ? y : -1;
    for (guint i = 0; i < lab_spec(panel->lab)->view_count; i++) {
        Pane *pane = &panel->panes[i];
        const bool pictures = grid.down > 0 && i == layout->pictures[0];
        if (!pictures &&
            (pane->place.height == 0 || view_is_picture(&lab_spec(panel->lab)->views[i])))
            continue;
        y = y == unspaced ? y : skip_gap(y, &gaps);
        if (pictures) {
            y = place_pictures(layout, canvas, grid, 0, y);
        } else {
            place(canvas, layout, 0, y, pane->canvas);
            y += pane->place.height;
        }
    }
    if (panel->challenge->height > 0) {
        y = y == unspaced ? y : skip_gap(y, &gaps);
        place(canvas, layout, 0, y, panel->challenge);
    }
    return y + panel->challenge->height;
}

static int focus_row(const LabPanel *panel)
{
    for (guint i = 0; i < panel->targets->len; i++) {
        const Target *target = &g_array_index(panel->targets, Target, i);
        if (target->slider.control == panel->focus.control &&
            target->slider.entry == panel->focus.entry)
            return target->y;
    }
    return 0;
}

LabExtent lab_panel_draw(LabPanel *panel, Canvas *canvas, Rect area, LabLook look)
{
    Lab *lab = panel->lab;
    const LabSpec *spec = lab_spec(lab);
    area.width = MAX(area.width, 1);
    area.height = look.printed ? 0 : area.height;
    Layout layout = {.panel = panel, .look = look, .area = area};
    layout.painter = (Painter){canvas,         lab,  lab_scope(lab), lab_pinned(lab), spec->symbols,
                               look.concealed, false};
    for (guint i = 0; i < spec->view_count; i++) {
        if (view_is_picture(&spec->views[i]) &&
            formula_holds(&spec->views[i].when, layout.painter.scope))
            layout.pictures[layout.picture_count++] = i;
    }
    panel->pictures = (guint)layout.picture_count;
    panel->pictures_shown = 0;
    layout.beside = layout.picture_count > 0 && area.width >= WIDE &&
                    area.height >= LEAST_PICTURE && area.height < TALL + (int)lab_outcomes(lab);
    layout.width = layout.beside ? MAX(BESIDE_WIDTH, area.width / 2 - GUTTER) : area.width;
    layout.width = look.large ? layout.width : MIN(layout.width, MOST_TEXT);
    draw_parts(&layout, canvas->ascii);
    int height = stack(&layout, canvas);
    if (layout.beside) {
        const int x = layout.width + GUTTER + 1;
        const Grid grid = plan_grid(&layout, PICTURE_WIDTH, area.height, false);
        const int end = place_pictures(&layout, canvas, grid, x, 0);
        height = MAX(height, end);
    }
    return (LabExtent){height, focus_row(panel), layout.painter.clipped, layout.cramped,
                       panel->pictures > 0 && panel->pictures_shown == 0};
}
