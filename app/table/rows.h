/* Private to app/table: bytes into rows of cells, with no notion of a header. A Rows owns its
 * file and its current row. */
#ifndef APP_TABLE_ROWS_H
#define APP_TABLE_ROWS_H

#include "app/table/intake.h"

#include <csv.h>

typedef struct {
    size_t offset; /* in the window */
    int line;
} Position;

typedef struct {
    char *name;
    Intake intake;
    size_t dropped; /* from the front of the window */
    GString *window;
    bool hold; /* drop nothing from the window, so that `at` can be set back */
    Position at;
    char separator;
    struct csv_parser parser;
    bool row_ended;
    GString *text;    /* the row's cells, each ending in a null */
    GPtrArray *cells; /* into text */
    TableRow row;
} Rows;

/* Takes over `file`. */
void rows_init(Rows *rows, const char *name, FILE *file, const TableOptions *options);
void rows_clear(Rows *rows);

/* The share parsed of the bytes known so far. */
double rows_share(const Rows *rows);

/* Takes a first line of the form "sep=;", and returns that separator; or 0. */
char rows_declared_separator(Rows *rows);

/* The next row with a cell that is not empty. NULL at the end, or with an error. */
const TableRow *rows_next(Rows *rows, GError **error);

/* Whether a spreadsheet could take a cell for a formula, were its first apostrophes removed. */
static inline bool cell_needs_guard(const char *cell)
{
    while (*cell == '\'' || g_ascii_isspace(*cell))
        cell++;
    return *cell == '=' || *cell == '+' || *cell == '-' || *cell == '@';
}

#endif
