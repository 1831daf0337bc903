#include "app/table/table.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

#include <string.h>
#include <unistd.h>

#define NAMED (&(TableOptions){.columns = TABLE_COLUMNS("question", "answer")})
#define UNNAMED (&(TableOptions){0})

static void append_cells(GString *out, const TableRow *row)
{
    for (int i = 0; i < row->count; i++)
        g_string_append_printf(out, "%s%c", row->cells[i], i + 1 < row->count ? '|' : '/');
}

/* The rows as "a|b/c|d/", with any errors in their places. */
static char *read_all(const char *bytes, size_t length, const TableOptions *options, bool header)
{
    GString *out = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(Table) table = test_table("t.csv", bytes, length, options, &error);
    if (table && header)
        append_cells(out, table_header(table));
    for (bool more = table; more;) {
        const TableRow *row = table_next(table, &error);
        if (row)
            append_cells(out, row);
        more = row || g_error_matches(error, TABLE_ERROR, TABLE_ERROR_RAGGED);
        if (more && error)
            g_string_append_printf(out, "<%s>", error->message);
        if (more)
            g_clear_error(&error);
    }
    return g_string_free(g_string_append(out, error ? error->message : ""), FALSE);
}

static const char *const SAVED[] = {
    "question,answer\nq.1,\"0,5\"\nq.2,a;b\n",
    "question,answer\nq.1,\"0,5\"\nq.2,a;b",
    "question;answer\nq.1;0,5\nq.2;\"a;b\"\n",
    "question\tanswer\nq.1\t0,5\nq.2\ta;b\n",
    "sep=|\r\nquestion|answer\r\nq.1|0,5\r\nq.2|a;b\r\n",
    "\xEF\xBB\xBF\"question\",\"answer\"\r\n\"q.1\",\"0,5\"\r\n\"q.2\",\"a;b\"\r\n",
    "question,answer\rq.1,\"0,5\"\rq.2,a;b\r",
    " Question , ANSWER\xC2\xA0\n q.1 , \"0,5\" \nq.2,a;b\n",
    "Week 3; the question, and its answer\n\nquestion,answer\nq.1,\"0,5\"\nq.2,a;b\n",
    "The \"best\" class,,\n,,\nquestion,answer,\n\nq.1,\"0,5\",\n , ,\nq.2,a;b,,\n,,\n",
};

TEST_EACH(a_sheet_reads_the_same_however_it_was_saved, G_N_ELEMENTS(SAVED))
{
    g_autofree char *rows = read_all(SAVED[_i], strlen(SAVED[_i]), NAMED, false);
    ck_assert_str_eq(rows, "q.1|0,5/q.2|a;b/");
}
END_TEST

static const char *const ODD[][2] = {
    {"question,answer\n1,a 5\" nail\n\"2,3\",x\"\n", "1|a 5\" nail/2,3|x\"/"},
    {"question,answer\n1,\"so\" he said\n2,\"b\"\n", "1|\"so\" he said/2|b/"},
    {"question,answer\n1,\"open\n2,b\n3,c\n", "1|\"open/2|b/3|c/"},
    {"question,answer\n1,\"two\r\n\r\nlines\"\n2,b,c\n3,d\n",
     "1|two\n\nlines/<t.csv:5: the row has 3 cells, but line 1 has 2; a cell that holds the "
     "separator needs double quotes>3|d/"},
    {"question,answer\n1\n", "<t.csv:2: the row has 1 cell, but line 1 has 2>"},
    {"question\tanswer\n\tb\n", "|b/"},
    {"question,answer\n'tis,'=1\n", "'tis|=1/"},
    {"\n\n", "t.csv: the file is empty"},
    {"id;text\n1;2\n",
     "t.csv: no header with the columns 'question' and 'answer'; line 1 has 'id', 'text'"},
    {"question,answer,Answer,answer\n", "t.csv:1: columns 2 and 4 are both called 'answer'"},
    {"PK\3\4\x80", "t.csv: this is a workbook or a zip archive; save the sheet as CSV"},
};

TEST_EACH(odd_rows_are_read_or_named, G_N_ELEMENTS(ODD))
{
    g_autofree char *rows = read_all(ODD[_i][0], strlen(ODD[_i][0]), NAMED, false);
    ck_assert_str_eq(rows, ODD[_i][1]);
}
END_TEST

static const char *const HEADLESS[][2] = {
    {"0.5,1,0\n0.5,0,1\n", "0.5|1|0/0.5|0|1/"},
    {"0,5;0,2;0,3\n0,5;0,1;1\n", "0,5|0,2|0,3/0,5|0,1|1/"},
    {"Losses; a table,,\np,a,b\n1,0,1\n", "p|a|b/1|0|1/"},
};

TEST_EACH(without_names_the_table_starts_where_rows_are_wide, G_N_ELEMENTS(HEADLESS))
{
    g_autofree char *rows = read_all(HEADLESS[_i][0], strlen(HEADLESS[_i][0]), UNNAMED, true);
    ck_assert_str_eq(rows, HEADLESS[_i][1]);
}
END_TEST

TEST(other_encodings_must_be_named)
{
    static const char LATIN[] = "question,answer\n1,a\n2,caf\xE9\n";
    static const char WIDE[] = "\xFF\xFE"
                               "a\0,\0\xC1\x03\n";
    g_autofree char *refused = read_all(LATIN, strlen(LATIN), NAMED, false);
    assert_contains(refused, "t.csv:3: the text is not UTF-8");
    assert_contains(refused, "--encoding");
    g_autofree char *latin =
        read_all(LATIN, strlen(LATIN), &(TableOptions){.encoding = "latin1"}, false);
    ck_assert_str_eq(latin, "1|a/2|café/");
    g_autofree char *nulls = read_all("a\0,\0b\0", 6, UNNAMED, true);
    assert_contains(nulls, "--encoding");
    g_autofree char *wide =
        read_all(WIDE, sizeof WIDE, &(TableOptions){.encoding = "utf-16"}, true);
    ck_assert_str_eq(wide, "a|ρ/");
    g_autofree char *unknown = read_all("a", 1, &(TableOptions){.encoding = "runes"}, true);
    assert_contains(unknown, "--encoding runes is unknown");
}
END_TEST

TEST(a_row_past_the_limit_is_refused)
{
    g_autofree char *text = g_strnfill(TABLE_MAX_ROW_BYTES + 1, 'x');
    g_autofree char *message = read_all(text, strlen(text), NAMED, false);
    ck_assert_str_eq(message, "t.csv:1: the row is longer than the limit of 4 MiB");
}
END_TEST

TEST(written_cells_are_text_in_a_spreadsheet_and_a_terminal)
{
    g_autoptr(GString) out = g_string_new(NULL);
    table_append_row(
        out, TABLE_COLUMNS("=1+1", "-log(1/2)", "@a", "+1", "\t=1", "'-1", "'tis", "\033[2J\r"), 8);
    ck_assert_str_eq(out->str, "'=1+1,'-log(1/2),'@a,'+1,\"'\t=1\",''-1,'tis,\"\uFFFD[2J \"\n");
}
END_TEST

/* Long enough that rows, characters and line ends all fall across the reader's chunks. */
TEST(random_cells_come_back_from_a_file_with_their_lines)
{
    enum { ROWS = 20000 };
    static const char *const PIECES[] = {"'", "=", "-", "\"", ",", ";", " ", "\n", "ρ", "√", "a"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) text = g_string_new("question,answer\n");
    for (int row = 0, line = 2; row < ROWS; row++) {
        GString *cell = g_string_new(NULL);
        g_autofree char *number = g_strdup_printf("%d", line++);
        for (int i = g_rand_int_range(random, 0, 12); i > 0; i--) {
            g_string_append(cell, PIECES[g_rand_int_range(random, 0, G_N_ELEMENTS(PIECES))]);
            line += g_str_has_suffix(cell->str, "\n");
        }
        table_append_row(text, TABLE_COLUMNS(number, cell->str), 2);
        g_string_insert_c(text, (gssize)text->len - 1, '\r');
        g_ptr_array_add(cells, g_string_free(cell, FALSE));
    }
    g_autofree char *path = test_write("cells.csv", text->str);
    g_autoptr(Table) table = table_open(path, NAMED, NULL);
    for (int i = 0; i < ROWS; i++) {
        const TableRow *row = table_next(table, NULL);
        if (!row || strcmp(row->cells[1], cells->pdata[i]) != 0 ||
            g_ascii_strtoll(row->cells[0], NULL, 10) != row->line)
            ck_abort_msg("row %d differs", i);
    }
    ck_assert_ptr_null(table_next(table, NULL));
    ck_assert_double_eq(table_progress(table), 1);
}
END_TEST

TEST(tabs_come_back_as_they_were_written)
{
    g_autoptr(GString) text = g_string_new("a,b\n");
    table_append_row(text, TABLE_COLUMNS("\tx\ty\t", "\t=1"), 2);
    const TableOptions options = {.columns = TABLE_COLUMNS("a")};
    g_autoptr(Table) table = test_table("t", text->str, text->len, &options, NULL);
    const TableRow *row = table_next(table, NULL);
    ck_assert_str_eq(row->cells[0], "\tx\ty\t");
    ck_assert_str_eq(row->cells[1], "\t=1");
}
END_TEST

TEST(empty_rows_have_a_limit)
{
    g_autofree char *blank = g_strnfill(TABLE_MAX_EMPTY_ROWS + 1, '\n');
    g_autofree char *text = g_strconcat("sep=,\na,b\n", blank, NULL);
    const TableOptions options = {.columns = TABLE_COLUMNS("a")};
    g_autoptr(Table) table = test_table("t", text, strlen(text), &options, NULL);
    g_autoptr(GError) error = NULL;
    ck_assert_ptr_null(table_next(table, &error));
    assert_contains(error->message, "past the limit of 1048576 empty rows");
}
END_TEST

TEST(a_character_may_straddle_two_chunks_of_an_encoded_file)
{
    enum { ROWS = 30000 };
    g_autoptr(GString) text = g_string_new("question,answer\n");
    for (int i = 0; i < ROWS; i++)
        g_string_append(text, "𝜌,𝜋𝜋\n");
    gsize length = 0;
    g_autofree char *bytes = g_convert(text->str, -1, "UTF-16", "UTF-8", NULL, &length, NULL);
    const TableOptions options = {.encoding = "utf-16", .columns = TABLE_COLUMNS("answer")};
    for (int lost = 0; lost <= 1; lost++) {
        g_autoptr(Table) table = test_table("t", bytes, length - lost, &options, NULL);
        g_autoptr(GError) error = NULL;
        int count = 0;
        for (const TableRow *row; (row = table_next(table, &error));)
            count += g_str_equal(row->cells[0], "𝜌") && g_str_equal(row->cells[1], "𝜋𝜋");
        if (lost)
            ck_assert_str_eq(error->message, "t: the text does not fit --encoding utf-16");
        else
            ck_assert_int_eq(count, ROWS);
    }
}
END_TEST

/* 1,000 rows of 4 bytes, and then 3,000 of another kind. */
static const struct {
    const char *later;
    double forecast;
} PIPED[] = {{"1,2\n", 4000}, {"1,23456789\n", 4000}, {"\n", 1750}};

TEST_EACH(a_pipe_is_foretold_by_what_has_come_though_it_stays_open, G_N_ELEMENTS(PIPED))
{
    g_autoptr(GString) text = g_string_new("a,b\n");
    for (int i = 0; i < 4000; i++)
        g_string_append(text, i < 1000 ? "1,2\n" : PIPED[_i].later);
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    ck_assert_int_eq(write(ends[1], text->str, text->len), (gssize)text->len);
    const TableOptions options = {.columns = TABLE_COLUMNS("a")};
    g_autoptr(Table) table = table_open_stream("t", fdopen(ends[0], "r"), &options, NULL);
    for (int i = 0; i < 1000; i++)
        ck_assert_ptr_nonnull(table_next(table, NULL));
    ck_assert_double_eq_tol(table_forecast(table, 1000, 2000), PIPED[_i].forecast, 5);
    ck_assert_double_eq(table_forecast(table, 1000, 20000), 1000);
    close(ends[1]);
}
END_TEST
