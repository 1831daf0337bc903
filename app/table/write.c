/* Writing rows that are safe to print, and to open in a spreadsheet. */
#include "app/canvas/text.h"
#include "app/table/rows.h"

#include <string.h>

enum { NON_JOINER = 0x200C, JOINER = 0x200D };

/* A tab does a terminal no harm, but a CR would write over the line. Joiners are part of how names
 * are spelt in Persian and in Indic scripts. */
gunichar table_next_character(const char **text, const char *end)
{
    const gunichar raw = g_utf8_get_char_validated(*text, end - *text);
    const gunichar shown = text_next(text, end);
    return raw == '\t' || raw == '\n' || raw == NON_JOINER || raw == JOINER ? raw : shown;
}

static char *sanitise(const char *cell)
{
    GString *out = g_string_new(NULL);
    for (const char *end = cell + strlen(cell); cell < end;) {
        cell += cell[0] == '\r' && cell[1] == '\n';
        const gunichar character = table_next_character(&cell, end);
        if (character)
            g_string_append_unichar(out, character);
    }
    return g_string_free(out, FALSE);
}

static void append_cell(GString *out, const char *cell)
{
    g_autofree char *text = sanitise(cell);
    if (cell_needs_guard(text)) {
        g_autofree char *bare = text;
        text = g_strconcat("'", bare, NULL);
    }
    const size_t length = strlen(text);
    if (!strpbrk(text, ",;\"\n\t") && text[0] != ' ' && !g_str_has_suffix(text, " ")) {
        g_string_append(out, text);
        return;
    }
    const size_t start = out->len;
    const size_t size = csv_write(NULL, 0, text, length);
    g_string_set_size(out, start + size);
    csv_write(out->str + start, size, text, length);
}

void table_append_row(GString *out, const char *const *cells, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (i)
            g_string_append_c(out, ',');
        if (cells[i])
            append_cell(out, cells[i]);
    }
    g_string_append_c(out, '\n');
}

void table_write_row(FILE *out, const char *const *cells, size_t count)
{
    g_autoptr(GString) row = g_string_new(NULL);
    table_append_row(row, cells, count);
    fwrite(row->str, 1, row->len, out);
}

void table_write_numbers(FILE *out, const double *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        char text[G_ASCII_DTOSTR_BUF_SIZE];
        fputs(g_ascii_dtostr(text, sizeof text, numbers[i]), out);
        fputc(i + 1 < count ? ',' : '\n', out);
    }
}
