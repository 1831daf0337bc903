/* The one CSV reader and writer (docs/results.md). The reader takes tables as people save them,
 * a row at a time. The caller owns the Table, which owns its rows and their text.
 *
 *     const TableOptions options = {.columns = TABLE_COLUMNS("question", "answer")};
 *     g_autoptr(Table) table = table_open(path, &options, error);
 *     const int answer = table_column(table, "answer");
 *     for (const TableRow *row; (row = table_next(table, &failure));)
 *         use(row->line, table_cell(row, answer));
 */
#ifndef APP_TABLE_TABLE_H
#define APP_TABLE_TABLE_H

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

#define TABLE_ERROR (table_error_quark())
GQuark table_error_quark(void);

/* Each message begins "file: " or "file:line: ". */
typedef enum {
    TABLE_ERROR_FILE,
    TABLE_ERROR_ENCODING,
    TABLE_ERROR_HEADER,
    TABLE_ERROR_LIMIT,
    TABLE_ERROR_SIZE, /* past `most_mib`, which a pipe may show only after some rows */
    TABLE_ERROR_CONTENT,
    TABLE_ERROR_RAGGED, /* the only one after which table_next can go on */
} TableError;

enum { TABLE_MAX_ROW_BYTES = 4 << 20 };
enum { TABLE_MAX_EMPTY_ROWS = 1 << 20 }; /* in a row: all that a spreadsheet has */

typedef struct Table Table;

/* Cells are valid UTF-8, and lose the spaces around them unless these are within quotes. */
typedef struct {
    int line; /* on which it begins */
    int count;
    const char *const *cells;
} TableRow;

#define TABLE_COLUMNS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* The header is the first row that has all of `columns` and that `is_header` accepts. With
 * neither, it is the first row that is as wide as most, so in a table without a header it is the
 * first row of data. */
typedef struct {
    const char *encoding;       /* as --encoding names it; NULL for UTF-8 */
    const char *const *columns; /* ending in NULL; or NULL */
    bool (*is_header)(const TableRow *row, void *data);
    void *data;
    const char *expected; /* what is_header looks for, to finish "no header with ..." */
    bool short_rows;      /* a row may leave out its last cells */
    int most_mib;         /* refuse a larger file, if this is not 0 */
} TableOptions;

/* Reads as far as the header. The path "-" is standard input. */
Table *table_open(const char *path, const TableOptions *options, GError **error);

/* The same for an open file, which it takes over. */
Table *table_open_stream(const char *name, FILE *file, const TableOptions *options, GError **error);
void table_free(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)

const char *table_name(const Table *table); /* for messages: the path, or "standard input" */
char table_separator(const Table *table);
const TableRow *table_header(const Table *table); /* without empty cells at its end */
double table_progress(const Table *table);        /* the share read; 0 for a pipe */

/* How many of something the file will come to, at least, if it has had `count` so far. It
 * goes by a file's size, or by what has come through a pipe, once `count` is a fair start on the
 * `limit` that it is wanted for. */
double table_forecast(const Table *table, double count, double limit);

/* The index of a column, or -1. An exact name wins; otherwise names are compared by table_key. */
int table_column(const Table *table, const char *name);
int table_find(const TableRow *row, const char *name);

/* A name without its case, spaces, hyphens and underscores. The caller frees it. */
char *table_key(const char *name);

/* The next row that is not empty, valid until the next call. It has as many cells as the header,
 * or fewer with `short_rows`. NULL at the end, or with an error. */
const TableRow *table_next(Table *table, GError **error);

/* The row that table_next has just refused as ragged. */
const TableRow *table_ragged_row(const Table *table);

/* "" for a column that is -1 or that the row leaves out. */
static inline const char *table_cell(const TableRow *row, int column)
{
    return column >= 0 && column < row->count ? row->cells[column] : "";
}

/* As text_next, for a cell that is written: it also keeps tabs, line feeds and joiners. */
gunichar table_next_character(const char **text, const char *end);

/* Appends a row of text; a NULL cell is empty. A cell that a spreadsheet would take for a formula
 * gets an apostrophe, which the reader removes. Control characters are made harmless. */
void table_append_row(GString *out, const char *const *cells, size_t count);

/* Writes such a row, or one of numbers that read back exactly. Look for failure with ferror. */
void table_write_row(FILE *out, const char *const *cells, size_t count);
void table_write_numbers(FILE *out, const double *numbers, size_t count);

#endif
