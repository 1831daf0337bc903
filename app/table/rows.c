#include "app/table/rows.h"

#include <string.h>

static const char BOM[] = "\xEF\xBB\xBF";

void rows_init(Rows *rows, const char *name, FILE *file, const TableOptions *options)
{
    *rows = (Rows){
        .name = g_strdup(name),
        .window = g_string_new(NULL),
        .at = {.line = 1},
        .separator = ',',
        .text = g_string_new(NULL),
        .cells = g_ptr_array_new(),
    };
    intake_init(&rows->intake, rows->name, file, options);
    csv_init(&rows->parser, 0);
    csv_set_blk_size(&rows->parser, INTAKE_CHUNK);
}

void rows_clear(Rows *rows)
{
    intake_clear(&rows->intake);
    csv_free(&rows->parser);
    g_free(rows->name);
    g_string_free(rows->window, TRUE);
    g_string_free(rows->text, TRUE);
    g_ptr_array_unref(rows->cells);
}

double rows_share(const Rows *rows)
{
    const size_t text = rows->dropped + rows->window->len;
    const double parsed = text ? (double)(rows->dropped + rows->at.offset) / (double)text : 0;
    return parsed * intake_share(&rows->intake);
}

static void refuse_bytes(const Rows *rows, GError **error)
{
    if (!rows->dropped && g_str_has_prefix(rows->window->str, "PK\3\4"))
        g_set_error(error, TABLE_ERROR, TABLE_ERROR_ENCODING,
                    "%s: this is a workbook or a zip archive; save the sheet as CSV", rows->name);
    else
        g_set_error(error, TABLE_ERROR, TABLE_ERROR_ENCODING,
                    "%s:%d: the text is not UTF-8; save it as UTF-8, or name its encoding with "
                    "--encoding, such as windows-1252 or utf-16",
                    rows->name, rows->at.line);
}

/* The length of the line at rows->at with its LF, CRLF or CR; 0 at the end; -1 on an error. */
static gssize measure_line(Rows *rows, GError **error)
{
    size_t length = 0;
    for (;;) {
        const char *line = rows->window->str + rows->at.offset;
        const size_t left = rows->window->len - rows->at.offset;
        length += strcspn(line + length, "\r\n");
        if (length > TABLE_MAX_ROW_BYTES) {
            g_set_error(error, TABLE_ERROR, TABLE_ERROR_LIMIT,
                        "%s:%d: the row is longer than the limit of %d MiB", rows->name,
                        rows->at.line, TABLE_MAX_ROW_BYTES >> 20);
            return -1;
        }
        if (length + 1 < left || intake_ended(&rows->intake)) {
            if (length < left)
                length += line[length] == '\r' && line[length + 1] == '\n' ? 2 : 1;
            if (g_utf8_validate_len(line, length, NULL))
                return (gssize)length;
            refuse_bytes(rows, error);
            return -1;
        }
        if (!intake_read(&rows->intake, rows->window, error))
            return -1;
    }
}

static void pass_line(Rows *rows, gssize length)
{
    rows->at.offset += (size_t)length;
    rows->at.line += rows->at.line < G_MAXINT;
}

/* Files that were joined have one on later lines too. Returns the bytes skipped. */
static gssize skip_bom(Rows *rows)
{
    if (strncmp(rows->window->str + rows->at.offset, BOM, strlen(BOM)) != 0)
        return 0;
    rows->at.offset += strlen(BOM);
    return (gssize)strlen(BOM);
}

char rows_declared_separator(Rows *rows)
{
    if (measure_line(rows, NULL) <= 0)
        return 0;
    skip_bom(rows);
    const char *line = rows->window->str + rows->at.offset;
    line += *line == '"';
    if (g_ascii_strncasecmp(line, "sep=", 4) != 0 || !line[4] || !strchr(",;\t|", line[4]))
        return 0;
    const char separator = line[4];
    pass_line(rows, measure_line(rows, NULL));
    return separator;
}

static void on_cell(void *bytes, size_t length, void *data)
{
    Rows *rows = data;
    g_string_append_len(rows->text, bytes, (gssize)length);
    g_string_append_c(rows->text, '\0');
    rows->row.count++;
}

static void on_row(int end G_GNUC_UNUSED, void *data)
{
    ((Rows *)data)->row_ended = true;
}

typedef enum { PARSE_DONE, PARSE_STRAY_QUOTE, PARSE_END, PARSE_FAILED } Parse;

/* One way to read quotes. Only the strict way lets a cell run over several lines. */
typedef struct {
    bool strict;
    unsigned char quote;
} Quoting;

static Parse parse_row(Rows *rows, Quoting quoting, GError **error)
{
    struct csv_parser *parser = &rows->parser;
    csv_set_opts(parser, 0);
    csv_fini(parser, NULL, NULL, NULL);
    csv_set_opts(parser, CSV_REPALL_NL | (quoting.strict ? CSV_STRICT : 0));
    csv_set_delim(parser, (unsigned char)rows->separator);
    csv_set_quote(parser, quoting.quote);
    g_string_truncate(rows->text, 0);
    rows->row = (TableRow){.line = rows->at.line};
    rows->row_ended = false;

    for (size_t total = 0;;) {
        gssize length = measure_line(rows, error);
        if (length <= 0)
            return length < 0 ? PARSE_FAILED : total ? PARSE_STRAY_QUOTE : PARSE_END;
        if (!total)
            length -= skip_bom(rows);
        const char *line = rows->window->str + rows->at.offset;
        size_t body = (size_t)length;
        while (body && (line[body - 1] == '\n' || line[body - 1] == '\r'))
            body--;
        pass_line(rows, length);
        total += (size_t)length;
        if (csv_parse(parser, line, body, on_cell, on_row, rows) != body ||
            csv_parse(parser, "\n", 1, on_cell, on_row, rows) != 1)
            return PARSE_STRAY_QUOTE;
        if (rows->row_ended)
            return PARSE_DONE;
        if (!quoting.strict || total > TABLE_MAX_ROW_BYTES)
            return PARSE_STRAY_QUOTE;
    }
}

/* Returns whether any cell has text. */
static bool list_cells(Rows *rows)
{
    g_ptr_array_set_size(rows->cells, rows->row.count);
    char *cell = rows->text->str;
    for (int i = 0; i < rows->row.count; i++) {
        rows->cells->pdata[i] = cell + (*cell == '\'' && cell_needs_guard(cell));
        cell += strlen(cell) + 1;
    }
    rows->row.cells = (const char *const *)rows->cells->pdata;
    for (size_t i = 0; i < rows->text->len; i++) {
        if (rows->text->str[i] && !g_ascii_isspace(rows->text->str[i]))
            return true;
    }
    return false;
}

const TableRow *rows_next(Rows *rows, GError **error)
{
    /* A stray quote would swallow the rows after it, so its line is read again on its own. */
    static const Quoting WAYS[] = {{true, '"'}, {false, '"'}, {false, 0}};
    for (int empty = 0; empty <= TABLE_MAX_EMPTY_ROWS; empty++) {
        if (!rows->hold && rows->at.offset >= MAX(INTAKE_CHUNK, rows->window->len / 2)) {
            g_string_erase(rows->window, 0, (gssize)rows->at.offset);
            rows->dropped += rows->at.offset;
            rows->at.offset = 0;
        }
        const Position start = rows->at;
        Parse result = PARSE_STRAY_QUOTE;
        for (size_t i = 0; result == PARSE_STRAY_QUOTE && i < G_N_ELEMENTS(WAYS); i++) {
            rows->at = start;
            result = parse_row(rows, WAYS[i], error);
        }
        if (result != PARSE_DONE)
            return NULL;
        if (list_cells(rows))
            return &rows->row;
    }
    g_set_error(error, TABLE_ERROR, TABLE_ERROR_LIMIT, "%s:%d: past the limit of %d empty rows",
                rows->name, rows->row.line, TABLE_MAX_EMPTY_ROWS);
    return NULL;
}
