#include "app/table/dataset.h"

#include <math.h>

#include "app/canvas/text.h"
#include "app/table/column.h"
#include "app/table/table.h"

typedef struct {
    char *text, *key;
    double number;
    int line;
} Class;

typedef struct {
    const DatasetOptions *options;
    Table *table;
    int label;
    Class classes[2];
    GArray *columns;
    GArray *values; /* of each cell of those columns, row by row */
    GByteArray *forms;
    GArray *labels;
    GPtrArray *notes;
} Reader;

static void reader_clear(Reader *reader)
{
    table_free(reader->table);
    for (size_t i = 0; i < G_N_ELEMENTS(reader->classes); i++) {
        g_free(reader->classes[i].text);
        g_free(reader->classes[i].key);
    }
    for (guint i = 0; i < reader->columns->len; i++)
        column_clear(&g_array_index(reader->columns, Column, i));
    g_array_unref(reader->columns);
    g_array_unref(reader->values);
    g_byte_array_unref(reader->forms);
    g_array_unref(reader->labels);
    g_ptr_array_unref(reader->notes);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reader, reader_clear)

static bool refuse(const Reader *reader, int line, GError **error, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* A line of 0 blames the whole file. */
static bool refuse(const Reader *reader, int line, GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *place = line ? g_strdup_printf(":%d", line) : g_strdup("");
    g_set_error(error, TABLE_ERROR, TABLE_ERROR_CONTENT, "%s%s: %s", table_name(reader->table),
                place, cause);
    return false;
}

/* In a file sorted by class, the number of a row would give its label away. */
static bool numbers_rows(const char *name, int index)
{
    g_autofree char *key = table_key(name);
    return g_str_equal(key, "id") || (index == 0 && (!*key || g_str_equal(key, "unnamed:0")));
}

static bool choose_columns(Reader *reader, GError **error)
{
    const TableRow *header = table_header(reader->table);
    if (header->count > DATASET_MAX_COLUMNS)
        return refuse(reader, header->line, error, "past the limit of %d columns",
                      DATASET_MAX_COLUMNS);
    g_autofree bool *skipped = g_new0(bool, header->count);
    skipped[reader->label] = true;
    for (const char *const *name = reader->options->ignored; name && *name; name++) {
        const int index = table_column(reader->table, *name);
        if (index < 0)
            return refuse(reader, header->line, error, "there is no column '%s' to ignore", *name);
        skipped[index] = true;
    }
    for (int index = 0; index < header->count; index++) {
        if (skipped[index])
            continue;
        Column column;
        column_init(&column, index, header->cells[index]);
        if (numbers_rows(header->cells[index], index)) {
            g_ptr_array_add(reader->notes,
                            g_strdup_printf("%s: column '%s' names the rows, and is left out",
                                            table_name(reader->table), column.name));
            column_clear(&column);
        } else {
            g_array_append_val(reader->columns, column);
        }
    }
    return true;
}

/* 1 and 1.0 are one class, as are Yes and yes. */
static bool read_label(Reader *reader, const TableRow *row, GError **error)
{
    const char *cell = table_cell(row, reader->label);
    const char *name = table_header(reader->table)->cells[reader->label];
    double number;
    /* A class may be called "-", beside "+". */
    if (cell_read_number(cell, &number) == CELL_MISSING && !g_str_equal(cell, "-"))
        return refuse(reader, row->line, error, "column '%s': the label is missing", name);

    g_autofree char *key = g_strstrip(text_fold(cell));
    Class *classes = reader->classes;
    for (int i = 0; i < 2; i++) {
        if (!classes[i].text)
            classes[i] = (Class){g_strdup(cell), g_strdup(key), number, row->line};
        if (number == classes[i].number || g_str_equal(key, classes[i].key)) {
            const double label = i ? 1 : -1;
            g_array_append_val(reader->labels, label);
            return true;
        }
    }
    return refuse(reader, row->line, error,
                  "column '%s' must have two classes, but '%.40s' is a third, after '%.40s' (line "
                  "%d) and '%.40s' (line %d)",
                  name, cell, classes[0].text, classes[0].line, classes[1].text, classes[1].line);
}

static bool check_size(const Reader *reader, double cells, GError **error)
{
    return cells <= DATASET_MAX_CELLS ||
           refuse(reader, 0, error, "past the limit of %d rows times features", DATASET_MAX_CELLS);
}

static bool read_row(Reader *reader, const TableRow *row, GError **error)
{
    const guint start = reader->values->len;
    const guint width = reader->columns->len;
    const double share = table_progress(reader->table);
    const double rows = reader->labels->len + 1;
    if (table_forecast(reader->table, rows, DATASET_MAX_ROWS) > DATASET_MAX_ROWS)
        return refuse(reader, 0, error, "past the limit of %d rows", DATASET_MAX_ROWS);
    if (!check_size(reader, table_forecast(reader->table, rows * width, DATASET_MAX_CELLS),
                    error) ||
        !read_label(reader, row, error))
        return false;
    g_array_set_size(reader->values, start + width);
    g_byte_array_set_size(reader->forms, start + width);
    for (guint i = 0; i < width; i++) {
        Column *column = &g_array_index(reader->columns, Column, i);
        reader->forms->data[start + i] =
            (guint8)column_read(column, table_cell(row, column->index), row->line,
                                &g_array_index(reader->values, double, start + i));
    }
    if (reader->options->report)
        reader->options->report(share, reader->options->data);
    return true;
}

static bool read_rows(Reader *reader, GError **error)
{
    g_autoptr(GError) failure = NULL;
    for (const TableRow *row; (row = table_next(reader->table, &failure));)
        if (!read_row(reader, row, error))
            return false;
    if (failure) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return false;
    }
    if (!reader->classes[0].text)
        return refuse(reader, 0, error, "there are no rows below the header");
    return reader->classes[1].text ||
           refuse(reader, 0, error, "column '%s' must have two classes, but every row has '%.40s'",
                  table_header(reader->table)->cells[reader->label], reader->classes[0].text);
}

/* Adds the name of each feature. */
static bool settle_columns(Reader *reader, GPtrArray *names, GError **error)
{
    Conventions conventions = {.file = table_name(reader->table),
                               .separator = table_separator(reader->table),
                               .complete = reader->options->complete};
    for (guint i = 0; i < reader->columns->len; i++) {
        const Sighting *seen = g_array_index(reader->columns, Column, i).seen;
        conventions.points |= seen[CELL_POINT].count && !seen[CELL_TEXT].count;
        conventions.commas |= seen[CELL_COMMA].count && !seen[CELL_TEXT].count;
    }
    for (guint i = 0; i < reader->columns->len; i++) {
        Column *column = &g_array_index(reader->columns, Column, i);
        if (!column_settle(column, &conventions, reader->notes, error))
            return false;
        for (size_t j = 0; j < column->features; j++)
            g_ptr_array_add(names, column->textual ? g_strjoin("=", column->name,
                                                               column->levels->pdata[j], NULL)
                                                   : g_strdup(column->name));
    }
    if (names->len == 0)
        return refuse(reader, 0, error,
                      "no column but the label has numbers, or up to %d texts, that vary",
                      DATASET_MAX_LEVELS);
    return check_size(reader, (double)names->len * reader->labels->len, error);
}

/* Without text columns, no feature lies beyond its cell, so the cells' own memory serves. */
static double *make_features(Reader *reader, size_t count)
{
    const Column *columns = (const Column *)(void *)reader->columns->data;
    const size_t width = reader->columns->len;
    const size_t cells = reader->values->len;
    bool widens = false;
    for (size_t i = 0; i < width; i++)
        widens |= columns[i].features > 1;
    g_autofree double *values = g_array_steal(reader->values, NULL);
    double *x = widens ? g_new(double, count) : values;
    double *next = x;
    for (size_t start = 0; start < cells; start += width)
        for (size_t i = 0; i < width; next += columns[i++].features)
            column_expand(&columns[i], reader->forms->data[start + i], values[start + i], next);
    return widens ? x : g_renew(double, g_steal_pointer(&values), count);
}

Dataset *dataset_read(const char *path, const DatasetOptions *options, GError **error)
{
    const TableOptions header = {.encoding = options->encoding,
                                 .columns = TABLE_COLUMNS(options->label)};
    Table *table = table_open(path, &header, error);
    if (!table)
        return NULL;
    g_auto(Reader) reader = {.options = options,
                             .table = table,
                             .label = table_column(table, options->label),
                             .columns = g_array_new(FALSE, FALSE, sizeof(Column)),
                             .values = g_array_new(FALSE, FALSE, sizeof(double)),
                             .forms = g_byte_array_new(),
                             .labels = g_array_new(FALSE, FALSE, sizeof(double)),
                             .notes = g_ptr_array_new_with_free_func(g_free)};
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    if (!choose_columns(&reader, error) || !read_rows(&reader, error) ||
        !settle_columns(&reader, names, error))
        return NULL;

    const Class *classes = reader.classes;
    const bool swapped = isnan(classes[0].number) || isnan(classes[1].number)
                             ? g_strcmp0(classes[0].key, classes[1].key) > 0
                             : classes[0].number > classes[1].number;
    Dataset *dataset = g_new0(Dataset, 1);
    dataset->rows = reader.labels->len;
    dataset->columns = names->len;
    dataset->x = make_features(&reader, dataset->rows * dataset->columns);
    dataset->y = g_array_steal(reader.labels, NULL);
    for (size_t i = 0; swapped && i < dataset->rows; i++)
        dataset->y[i] = -dataset->y[i];
    dataset->names = g_steal_pointer(&names);
    dataset->classes[0] = g_strdup(classes[swapped].text);
    dataset->classes[1] = g_strdup(classes[!swapped].text);
    dataset->notes = g_ptr_array_ref(reader.notes);
    return dataset;
}

void dataset_free(Dataset *dataset)
{
    if (!dataset)
        return;
    g_free(dataset->x);
    g_free(dataset->y);
    g_ptr_array_unref(dataset->names);
    g_free(dataset->classes[0]);
    g_free(dataset->classes[1]);
    g_ptr_array_unref(dataset->notes);
    g_free(dataset);
}
