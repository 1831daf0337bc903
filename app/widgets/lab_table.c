/* Vector controls and computed columns, with a row an outcome. */
#include "app/widgets/lab_controls.h"

#include "app/widgets/slider.h"

#include <math.h>

enum {
    LEAST_TRACK = 4,
    EASY_TRACK = 12,
    MOST_TRACK = 24,
    FEW_ROWS = 4,
    MOST_COLUMNS = LAB_MAX_CONTROLS + LAB_MAX_ITEMS
};

typedef struct {
    const LabItem *item; /* NULL for a control */
    guint control;
    const Live *label;
    Role role;
    Value *value;
    GStrv texts;
    int label_width, text_width;
} Column;

typedef struct {
    Painter *painter;
    const Slider *focus;
    GArray *targets;
    Column columns[MOST_COLUMNS];
    int count, rows;
    bool may_grow; /* a column is not shown now, and may be later */
    int margin;    /* for the rows' labels */
} Table;

/* Whole numbers that are not just the zeros and one of a distribution at its edge. */
static bool are_counts(const Value *value)
{
    double sum = 0;
    for (size_t i = 0; i < value->count; i++) {
        if (value->data[i] != round(value->data[i]))
            return false;
        sum += fabs(value->data[i]);
    }
    return sum > 1;
}

static void add_column(Table *table, Column column)
{
    const Painter *painter = table->painter;
    const bool numeric = column.value && column.value->data;
    const guint count = numeric ? (guint)MIN(column.value->count, LAB_MAX_OUTCOMES) : 0;
    LiveFormat format = column.item ? column.item->format : (LiveFormat){0};
    if (format.style == LIVE_AUTO && count > 0 && !are_counts(column.value))
        format = LIVE_FIXED;
    column.texts = g_new0(char *, count + 1);
    column.label_width = paint_width(painter, column.label);
    column.text_width = column.item ? 4 + 2 * (column.item->format.style == LIVE_AUTO)
                                    : lab_value_width(painter, column.control);
    for (guint i = 0; i < count; i++) {
        column.texts[i] =
            column.item ? paint_number(painter, column.value->data[i], format)
                        : paint_signs(lab_slider_text(painter->lab, (Slider){column.control, i}));
        const int width = canvas_text_width(painter->canvas, column.texts[i]);
        column.text_width = MAX(column.text_width, width);
    }
    table->rows = MAX(table->rows, (int)count);
    table->columns[table->count++] = column;
}

static const Live *row_label(const Table *table, int row)
{
    const GPtrArray *labels = lab_spec(table->painter->lab)->row_labels;
    return labels && (guint)row < labels->len ? labels->pdata[row] : NULL;
}

static void gather(Table *table)
{
    const Painter *painter = table->painter;
    const LabSpec *spec = lab_spec(painter->lab);
    for (guint i = 0; i < spec->control_count; i++) {
        const Control *control = &spec->controls[i];
        const bool shown = lab_control_shown(painter->lab, i);
        table->may_grow |= control_is_vector(control) && !control->hidden && !shown;
        if (control_is_vector(control) && shown)
            add_column(table, (Column){.control = i,
                                       .label = control->label,
                                       .role = control->role,
                                       .value = value_ref(lab_value(painter->lab, i))});
    }
    for (const LabItem *item = spec->columns.at; item < spec->columns.at + spec->columns.count;
         item++) {
        if (paint_shows(painter, item))
            add_column(table, (Column){.item = item,
                                       .label = item->label,
                                       .role = item->role,
                                       .value = formula_value(&item->value, painter->scope)});
        else
            table->may_grow = true;
    }
    table->margin = table->rows > 9 ? 2 : 1;
    for (int row = 0; row < table->rows; row++) {
        const int width = paint_width(painter, row_label(table, row));
        table->margin = MAX(table->margin, MIN(width, painter->canvas->width / 4));
    }
}

static int gutter(int track)
{
    return MARKER_WIDTH + (track > 0);
}

static int cell_width(const Column *column, int track)
{
    return column->text_width + (track ? track + 1 : 0);
}

/* With tracks, a column is as wide as its heading. Without, the heading gives way. */
static int band_width(const Table *table, int first, int end, int track)
{
    int width = table->margin;
    for (const Column *column = table->columns + first; column < table->columns + end; column++)
        width += gutter(track) + MAX(cell_width(column, track), track ? column->label_width : 0);
    return width;
}

/* The longest track with which bands of so many columns fit, or -1. */
static int longest_track(const Table *table, int across)
{
    int track = MOST_TRACK;
    for (int first = 0; first < table->count; first += across) {
        const int end = MIN(first + across, table->count);
        while (track >= 0 && band_width(table, first, end, track) > table->painter->canvas->width)
            track = track == LEAST_TRACK ? 0 : track - 1;
    }
    return track;
}

/* A heading that is too long gives way to its last formula: "posterior ρ" to "ρ". */
static void draw_heading(Painter *painter, int x, int y, int width, const Column *column)
{
    const Style style = STYLE(column->role, STYLE_BOLD);
    const Tex *symbol = NULL;
    if (column->label_width > width && column->label->prose->blocks->len > 0) {
        const GArray *runs = ((const ProseBlock *)column->label->prose->blocks->pdata[0])->runs;
        for (guint i = 0; runs && i < runs->len; i++)
            symbol = g_array_index(runs, ProseRun, i).tex ? g_array_index(runs, ProseRun, i).tex
                                                          : symbol;
    }
    const TexContext context = {.symbols = painter->symbols, .style = style};
    if (symbol && column->label->prose->live_count == 0 &&
        tex_inline_width(symbol, &context, painter->canvas->ascii) <= width)
        tex_draw_inline(painter->canvas, x, y, symbol, &context);
    else
        paint_label(painter, x, y, width, column->label, style);
}

/* A computed column's scale: 0 to 1 if that holds it, and otherwise round numbers that do. */
static Track scale_of(const Value *value)
{
    double low = 0;
    double high = 0;
    for (size_t i = 0; i < value->count; i++) {
        low = isfinite(value->data[i]) ? fmin(low, value->data[i]) : low;
        high = isfinite(value->data[i]) ? fmax(high, value->data[i]) : high;
    }
    const double reach = fmax(high, -low) > 1 ? tidy_above(fmax(high, -low)) : 1;
    return (Track){.low = low < 0 ? -reach : 0, .high = reach};
}

static void draw_computed(const Table *table, const Column *column, int x, int y, int track)
{
    const Painter *painter = table->painter;
    const int end = x + cell_width(column, track);
    if (!column->texts[0]) {
        paint_right(painter->canvas, end, y, "—", STYLE_MUTED);
        return;
    }
    const Track scale = scale_of(column->value);
    g_autoptr(Value) pinned =
        painter->pinned ? formula_value(&column->item->value, painter->pinned) : NULL;
    for (int row = 0; column->texts[row]; row++) {
        const bool compared = pinned && pinned->data && (size_t)row < pinned->count;
        const Gauge gauge = {
            .origin = track_fraction(&scale, 0),
            .value = track_fraction(&scale, painter->concealed ? 0 : column->value->data[row]),
            .pinned = compared ? track_fraction(&scale, pinned->data[row]) : NAN,
            .role = column->role,
        };
        slider_draw(painter->canvas, x, y + row, track, gauge);
        paint_right(painter->canvas, end, y + row, column->texts[row], STYLE(column->role, 0));
    }
}

static void draw_sliders(const Table *table, const Column *column, int x, int y, int track)
{
    const Painter *painter = table->painter;
    const int end = x + cell_width(column, track);
    for (int row = 0; column->texts[row]; row++) {
        const Target target = {
            {column->control, (guint)row}, y + row, x - MARKER_WIDTH, end, x, track, NAN};
        const bool chosen = lab_draw_marker(painter->canvas, x - MARKER_WIDTH + (track == 0),
                                            y + row, target.slider, table->focus);
        lab_draw_track(painter, &target);
        paint_right(painter->canvas, end, y + row, column->texts[row],
                    STYLE(ROLE_PLAIN, chosen ? STYLE_BOLD | STYLE_REVERSE : 0));
        g_array_append_val(table->targets, target);
    }
}

static int draw_band(const Table *table, int y, int first, int end, int track)
{
    Painter *painter = table->painter;
    for (int row = 0; row < table->rows; row++) {
        if (row_label(table, row))
            paint_label(painter, 0, y + 1 + row, table->margin, row_label(table, row), STYLE_MUTED);
        else
            canvas_printf(painter->canvas, 0, y + 1 + row, STYLE_MUTED, "%*d", table->margin,
                          row + 1);
    }
    int x = table->margin;
    for (const Column *column = table->columns + first; column < table->columns + end; column++) {
        x += gutter(track);
        const int width = MAX(cell_width(column, track), track ? column->label_width : 0);
        draw_heading(painter, x, y, MIN(width + 1, painter->canvas->width - x), column);
        (column->item ? draw_computed : draw_sliders)(table, column, x, y + 1, track);
        x += width;
    }
    painter->clipped |= x > painter->canvas->width;
    return y + 1 + MAX(table->rows, 1);
}

/* How many columns stand side by side. A short table splits into bands to keep its tracks; a tall
 * one gives up its tracks first. */
static int columns_across(const Table *table)
{
    for (int least = table->rows <= FEW_ROWS; least >= 0; least--) {
        for (int bands = 1; bands <= (least ? MIN(2, table->count) : table->count); bands++) {
            const int across = (table->count + bands - 1) / bands;
            if (longest_track(table, across) >= least)
                return across;
        }
    }
    return 1;
}

/* Gives columns that stand one above another the same width, if their tracks survive it. */
static void align_bands(Table *table, int across)
{
    Table aligned = *table;
    for (int i = 0; i < table->count; i++) {
        Column *column = &aligned.columns[i];
        for (int other = i % across; other < table->count; other += across)
            column->text_width = MAX(column->text_width, table->columns[other].text_width);
    }
    if (longest_track(&aligned, across) > 0)
        *table = aligned;
}

/* Leaves room for one more column while tracks stay long, so that none moves when it comes. */
static int steady_track(const Table *table, int across)
{
    if (table->may_grow && table->count > 0 && across == table->count) {
        Table grown = *table;
        grown.columns[grown.count++] = table->columns[table->count - 1];
        const int track = longest_track(&grown, grown.count);
        if (track >= EASY_TRACK)
            return track;
    }
    return longest_track(table, across);
}

int lab_draw_table(Painter *painter, int y, const Slider *focus, GArray *targets)
{
    Table table = {.painter = painter, .focus = focus, .targets = targets};
    gather(&table);
    const int across = columns_across(&table);
    if (across < table.count)
        align_bands(&table, across);
    const int track = steady_track(&table, across);
    for (int first = 0; first < table.count; first += across)
        y = draw_band(&table, y, first, MIN(first + across, table.count), MAX(track, 0));
    for (int i = 0; i < table.count; i++) {
        value_unref(table.columns[i].value);
        g_strfreev(table.columns[i].texts);
    }
    return y;
}
