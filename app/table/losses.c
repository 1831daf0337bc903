#include "app/table/losses.h"

#include <math.h>
#include <string.h>

#include "app/table/number.h"
#include "app/table/table.h"

/* NaN if it is no number. As none is above 1, a mark is never one of thousands. */
static double read_cell(const char *cell)
{
    const char *slash = strchr(cell, '/');
    g_autofree char *top = slash ? g_strndup(cell, (size_t)(slash - cell)) : NULL;
    double numerator;
    double denominator = 1;
    cell_read_number(slash ? top : cell, &numerator);
    if (slash)
        cell_read_number(slash + 1, &denominator);
    return numerator / denominator;
}

/* A header's first cell is a word, such as "p"; hypotheses may have numbers for names. */
static bool is_header(const TableRow *row)
{
    return !g_ascii_isdigit(row->cells[0][0]) && isnan(read_cell(row->cells[0]));
}

static bool add_row(const Table *table, const TableRow *row, GArray *probabilities, GArray *losses,
                    GError **error)
{
    const double count = losses->len + (double)row->count - 1;
    if (table_forecast(table, count, LOSS_TABLE_MAX_CELLS) > LOSS_TABLE_MAX_CELLS) {
        g_set_error(error, TABLE_ERROR, TABLE_ERROR_LIMIT, "%s:%d: past the limit of %d losses",
                    table_name(table), row->line, LOSS_TABLE_MAX_CELLS);
        return false;
    }
    for (int column = 0; column < row->count; column++) {
        const double number = read_cell(row->cells[column]);
        if (!(number >= 0 && number <= 1)) {
            g_set_error(error, TABLE_ERROR, TABLE_ERROR_CONTENT,
                        "%s:%d: column %d: a %s must be a number in [0, 1], but it is '%.40s'",
                        table_name(table), row->line, column + 1, column ? "loss" : "probability",
                        row->cells[column]);
            return false;
        }
        g_array_append_val(column ? losses : probabilities, number);
    }
    return true;
}

bool loss_table_read(LossTable *losses, const char *path, const char *encoding, GError **error)
{
    g_autoptr(Table) table = table_open(path, &(TableOptions){.encoding = encoding}, error);
    if (!table)
        return false;
    g_autoptr(GArray) probabilities = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GError) failure = NULL;
    const TableRow *row = table_header(table);
    if (is_header(row))
        row = table_next(table, &failure);
    while (row && add_row(table, row, probabilities, cells, &failure) && cells->len)
        row = table_next(table, &failure);
    if (!failure && cells->len == 0)
        g_set_error(&failure, TABLE_ERROR, TABLE_ERROR_CONTENT,
                    "%s: no row has a probability and then losses", table_name(table));
    if (failure) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return false;
    }
    losses->outcomes = probabilities->len;
    losses->hypotheses = (size_t)table_header(table)->count - 1;
    losses->probabilities = g_array_steal(probabilities, NULL);
    losses->losses = g_array_steal(cells, NULL);
    return true;
}

void loss_table_clear(LossTable *losses)
{
    g_clear_pointer(&losses->probabilities, g_free);
    g_clear_pointer(&losses->losses, g_free);
}
