#include "app/table/number.h"

#include <math.h>
#include <string.h>

#include <glib.h>

enum { LONGEST = 400, GROUP = 3 };

static bool is_missing(const char *cell)
{
    static const char *const SPELLINGS[] = {"",  "NA", "N/A", "#N/A", "<NA>", "NaN", "null",
                                            "?", "-",  "–",   "—",    ".",    "\\N"};
    for (size_t i = 0; i < G_N_ELEMENTS(SPELLINGS); i++)
        if (g_ascii_strcasecmp(cell, SPELLINGS[i]) == 0)
            return true;
    return false;
}

/* The character at *at as ASCII, moving past it. Every space and apostrophe becomes a space. */
static char next_plain(const char **at)
{
    if ((unsigned char)**at < 0x80) {
        const char plain = *(*at)++;
        return (char)(plain == '\'' ? ' ' : plain);
    }
    const gunichar character = g_utf8_get_char(*at);
    *at = g_utf8_next_char(*at);
    if (character == U'−' || character == U'–')
        return '-';
    return g_unichar_isspace(character) || character == U'’' ? ' ' : '?';
}

/* Copies the digits at *from to *to, and returns how many there were. */
static size_t copy_digits(const char **from, char **to)
{
    const char *start = *from;
    while (g_ascii_isdigit(**from))
        *(*to)++ = *(*from)++;
    return (size_t)(*from - start);
}

static bool is_group(const char *text)
{
    return text[0] && strchr("., ", text[0]) && strspn(text + 1, "0123456789") == GROUP;
}

/* digits {thousands-mark group} [decimal-mark digits], copied as strtod reads it. */
static CellForm copy_mantissa(const char **from, char **to)
{
    const bool zero = **from == '0';
    const size_t leading = copy_digits(from, to);
    const char mark = **from;
    CellForm form = CELL_WHOLE;
    if (leading >= 1 && leading <= GROUP && !zero && is_group(*from)) {
        const char after = (*from)[GROUP + 1];
        if (mark != ' ' && after != '.' && after != ',') {
            *(*to)++ = '.';
            ++*from;
            copy_digits(from, to);
            if (after)
                return mark == '.' ? CELL_POINT : CELL_COMMA;
            return mark == '.' ? CELL_POINT_OR_THOUSANDS : CELL_COMMA_OR_THOUSANDS;
        }
        while (**from == mark && is_group(*from)) {
            ++*from;
            copy_digits(from, to);
        }
        if (**from == mark && mark != ' ')
            return CELL_TEXT;
        form = mark == ',' ? CELL_POINT : mark == '.' ? CELL_COMMA : CELL_WHOLE;
    }
    size_t decimals = 0;
    if (**from == '.' || **from == ',') {
        form = *(*from)++ == '.' ? CELL_POINT : CELL_COMMA;
        *(*to)++ = '.';
        decimals = copy_digits(from, to);
    }
    return leading + decimals > 0 ? form : CELL_TEXT;
}

CellForm cell_read_number(const char *cell, double *number)
{
    *number = NAN;
    char plain[LONGEST + 1] = "";
    size_t length = 0;
    const char *at = cell;
    while (*at && length < LONGEST)
        plain[length++] = next_plain(&at);
    while (length > 0 && plain[length - 1] == ' ')
        length--;
    plain[length] = '\0';

    char clean[LONGEST + 1];
    char *to = clean;
    const char *from = plain;
    while (*from == ' ')
        from++;
    if (*from == '-' || *from == '+')
        *to++ = *from++;
    const CellForm form = copy_mantissa(&from, &to);
    if (form == CELL_TEXT || *at)
        return is_missing(cell) || length == 0 ? CELL_MISSING : CELL_TEXT;

    /* What is left may be an exponent and a per cent sign. */
    g_strlcpy(to, from, sizeof clean - (size_t)(to - clean));
    char *end = NULL;
    const double value = g_ascii_strtod(clean, &end);
    const bool percent = g_str_equal(end, "%") || g_str_equal(end, " %");
    if ((*end && !percent) || isinf(value) || g_ascii_tolower(*from) == 'x')
        return CELL_TEXT;
    *number = percent ? value / 100 : value;
    return form;
}
