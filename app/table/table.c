/* Finding a table's separator and header, and holding its rows to that header. */
#include "app/table/rows.h"

#include <errno.h>
#include <string.h>

#include "app/canvas/text.h"

enum { HEAD_ROWS = 50, NAMES_SHOWN = 12, NAME_BYTES = 40, FORETELLING_COUNT = 500000 };

struct Table {
    Rows rows;
    TableRow header;
    GStrv names;
    bool short_rows;
};

/* A row that could be the header, when the file is read with some separator. */
typedef struct {
    Position start;
    int width; /* 0 if there is no such row */
    char separator;
} Candidate;

G_DEFINE_QUARK(pactutor_table_error, table_error)

char *table_key(const char *name)
{
    g_autofree char *normal = text_fold(name);
    GString *key = g_string_new(NULL);
    for (const char *at = normal; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if (!g_unichar_isspace(character) && character != '_' && character != '-' &&
            g_unichar_type(character) != G_UNICODE_FORMAT)
            g_string_append_unichar(key, character);
    }
    return g_string_free(key, FALSE);
}

static int find_from(const TableRow *row, int first, const char *name)
{
    for (int i = first; i < row->count; i++) {
        if (strcmp(row->cells[i], name) == 0)
            return i;
    }
    g_autofree char *wanted = table_key(name);
    for (int i = first; *wanted && i < row->count; i++) {
        g_autofree char *key = *row->cells[i] ? table_key(row->cells[i]) : NULL;
        if (g_strcmp0(key, wanted) == 0)
            return i;
    }
    return -1;
}

int table_find(const TableRow *row, const char *name)
{
    return find_from(row, 0, name);
}

int table_column(const Table *table, const char *name)
{
    return table_find(&table->header, name);
}

static int filled_width(const TableRow *row)
{
    int width = row->count;
    while (width > 0 && !*row->cells[width - 1])
        width--;
    return width;
}

static bool is_header(const TableRow *row, const TableOptions *options)
{
    for (const char *const *name = options->columns; name && *name; name++) {
        if (table_find(row, *name) < 0)
            return false;
    }
    return !options->is_header || options->is_header(row, options->data);
}

/* The first of the rows that are as wide as most. Ties go to the wider, as titles are narrow. */
static Candidate most_usual(const Candidate *seen, int count)
{
    Candidate best = {0};
    int most = 0;
    for (int i = 0; i < count; i++) {
        int alike = 0;
        for (int j = i; j < count; j++)
            alike += seen[j].width == seen[i].width;
        if (alike > most || (alike == most && seen[i].width > best.width)) {
            most = alike;
            best = seen[i];
        }
    }
    /* A wider row above them is no title: the table begins there, and is ragged. */
    for (int i = 0; i < count && seen[i].start.line < best.start.line; i++) {
        if (seen[i].width > best.width && best.width > 1)
            return seen[i];
    }
    return best;
}

/* With NULL options it goes by the widths of the rows. */
static Candidate search(Rows *rows, char separator, const TableOptions *options, GError **error)
{
    const Position start = rows->at;
    Candidate seen[HEAD_ROWS];
    Candidate found = {0};
    int count = 0;
    rows->separator = separator;
    while (!found.width && count < HEAD_ROWS && rows->at.offset <= TABLE_MAX_ROW_BYTES) {
        const Position before = rows->at;
        const TableRow *row = rows_next(rows, error);
        if (!row)
            break;
        seen[count] = (Candidate){before, filled_width(row), separator};
        if (options && is_header(row, options))
            found = seen[count];
        count++;
    }
    rows->at = start;
    return options ? found : most_usual(seen, count);
}

/* Of named headers the first wins, so that no cell below can pose as one. By widths, a comma comes
 * last, as it may be a decimal comma. */
static bool is_better(Candidate next, Candidate best, bool named)
{
    if (named && next.width && best.width && next.start.offset != best.start.offset)
        return next.start.offset < best.start.offset;
    return next.width > best.width && (named || best.width < 2);
}

static Candidate choose(Rows *rows, const char *separators, const TableOptions *options,
                        GError **error)
{
    g_autoptr(GError) failure = NULL;
    Candidate best = {0};
    for (const char *separator = separators; *separator; separator++) {
        const Candidate next = search(rows, *separator, options, failure ? NULL : &failure);
        if (is_better(next, best, options != NULL))
            best = next;
    }
    if (!best.width && failure)
        g_propagate_error(error, g_steal_pointer(&failure));
    return best;
}

static const TableRow *read_candidate(Rows *rows, Candidate candidate)
{
    rows->separator = candidate.separator;
    rows->at = candidate.start;
    return rows_next(rows, NULL);
}

static void refuse_header(Rows *rows, const char *separators, const TableOptions *options,
                          GError **error)
{
    const Candidate likely = choose(rows, separators, NULL, NULL);
    if (!likely.width) {
        g_set_error(error, TABLE_ERROR, TABLE_ERROR_HEADER, "%s: the file is empty", rows->name);
        return;
    }
    const TableRow *row = read_candidate(rows, likely);
    g_autoptr(GString) text = g_string_new(options->expected);
    for (int i = 0; !options->expected && options->columns && options->columns[i]; i++) {
        const char *const *name = options->columns + i;
        const char *first = name[1] ? "the columns " : "the column ";
        g_string_append_printf(text, "%s'%s'", !i ? first : name[1] ? ", " : " and ", *name);
    }
    g_string_append_printf(text, "; line %d has", row->line);
    for (int i = 0; i < MIN(likely.width, NAMES_SHOWN); i++) {
        g_autofree char *name =
            g_utf8_make_valid(row->cells[i], (gssize)strnlen(row->cells[i], NAME_BYTES));
        g_string_append_printf(text, "%s '%s'", i ? "," : "", name);
    }
    if (likely.width > NAMES_SHOWN)
        g_string_append_printf(text, " ... '%.*s'", NAME_BYTES, row->cells[likely.width - 1]);
    g_set_error(error, TABLE_ERROR, TABLE_ERROR_HEADER, "%s: no header with %s", rows->name,
                text->str);
}

static bool read_header(Table *table, const TableOptions *options, GError **error)
{
    Rows *rows = &table->rows;
    rows->hold = true;
    const char declared[] = {rows_declared_separator(rows), '\0'};
    const char *separators = *declared ? declared : "\t;,";
    const bool named = options->columns || options->is_header;
    g_autoptr(GError) failure = NULL;
    Candidate best = choose(rows, separators, named ? options : NULL, &failure);
    if (failure)
        g_propagate_error(error, g_steal_pointer(&failure));
    else if (!best.width)
        refuse_header(rows, separators, options, error);
    if (!best.width)
        return false;

    const TableRow *row = read_candidate(rows, best);
    rows->hold = false;
    table->names = g_new0(char *, best.width + 1);
    for (int i = 0; i < best.width; i++)
        table->names[i] = g_strstrip(g_strdup(row->cells[i]));
    table->header = (TableRow){row->line, best.width, (const char *const *)table->names};
    table->short_rows = options->short_rows;

    for (const char *const *name = options->columns; name && *name; name++) {
        const int first = table_column(table, *name);
        const int second = find_from(&table->header, first + 1, *name);
        if (second >= 0 && (strcmp(table_cell(&table->header, first), *name) != 0 ||
                            strcmp(table_cell(&table->header, second), *name) == 0)) {
            g_set_error(error, TABLE_ERROR, TABLE_ERROR_HEADER,
                        "%s:%d: columns %d and %d are both called '%s'", rows->name, row->line,
                        first + 1, second + 1, *name);
            return false;
        }
    }
    return true;
}

Table *table_open(const char *path, const TableOptions *options, GError **error)
{
    const bool piped = strcmp(path, "-") == 0;
    FILE *file = piped ? stdin : fopen(path, "rbe");
    if (!file) {
        g_set_error(error, TABLE_ERROR, TABLE_ERROR_FILE, "%s: %s", path, g_strerror(errno));
        return NULL;
    }
    return table_open_stream(piped ? "standard input" : path, file, options, error);
}

Table *table_open_stream(const char *name, FILE *file, const TableOptions *options, GError **error)
{
    g_autoptr(Table) table = g_new0(Table, 1);
    rows_init(&table->rows, name, file, options);
    return read_header(table, options, error) ? g_steal_pointer(&table) : NULL;
}

void table_free(Table *table)
{
    if (!table)
        return;
    rows_clear(&table->rows);
    g_strfreev(table->names);
    g_free(table);
}

const char *table_name(const Table *table)
{
    return table->rows.name;
}

char table_separator(const Table *table)
{
    return table->rows.separator;
}

const TableRow *table_header(const Table *table)
{
    return &table->header;
}

double table_progress(const Table *table)
{
    return table->rows.intake.size ? rows_share(&table->rows) : 0;
}

/* A small start foretells nothing. Later rows may be longer, so bytes alone are discounted; they
 * may also be empty, so lines alone will not do. */
double table_forecast(const Table *table, double count, double limit)
{
    if (count <= MIN(FORETELLING_COUNT, limit / 10))
        return count;
    const Rows *rows = &table->rows;
    const double by_bytes = 1 / rows_share(rows);
    const double by_lines = (double)rows->intake.lines / (rows->at.line - 1);
    return count * MAX(1, rows->intake.lines ? MIN(by_bytes, by_lines) : 0.9 * by_bytes);
}

const TableRow *table_next(Table *table, GError **error)
{
    if (!rows_next(&table->rows, error))
        return NULL;
    TableRow *row = &table->rows.row;
    const int width = table->header.count;
    if (row->count > width)
        row->count = MAX(width, filled_width(row));
    if (row->count == width || (row->count < width && table->short_rows))
        return row;
    g_set_error(error, TABLE_ERROR, TABLE_ERROR_RAGGED,
                "%s:%d: the row has %d cell%s, but line %d has %d%s", table->rows.name, row->line,
                row->count, row->count == 1 ? "" : "s", table->header.line, width,
                row->count > width ? "; a cell that holds the separator needs double quotes" : "");
    return NULL;
}

const TableRow *table_ragged_row(const Table *table)
{
    return &table->rows.row;
}
