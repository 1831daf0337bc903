/* Splits text into words, numerals and signs. */
#include "app/grade/words_stages.h"

#include <math.h>
#include <string.h>

#define DIGITS "0123456789"

typedef struct {
    const char *typed;
    const char *sign;
} Operator;

/* Longer spellings come first. */
static const Operator operators[] = {
    {"<=>", "iff"}, {"<->", "iff"}, {"=/=", "!="}, {"==>", "=>"}, {"-->", "->"}, {"...", ","},
    {"<=", "<="},   {"=<", "<="},   {">=", ">="},  {"=>", "=>"},  {"->", "->"},  {"<<", "<<"},
    {">>", ">>"},   {"!=", "!="},   {"==", "="},   {":=", "="},   {"~=", "="},   {"**", "^"},
    {"--", ","},    {"!<", "!<"},   {"<", "<"},    {">", ">"},    {"=", "="},    {"+", "+"},
    {"-", "-"},     {"*", "*"},     {"/", "/"},    {"^", "^"},    {"_", "_"},    {"%", "%"},
    {"~", "~"},     {"(", "("},     {"[", "("},    {"{", "("},    {")", ")"},    {"]", ")"},
    {"}", ")"},     {",", ","},     {":", ":"},    {";", "."},    {".", "."},    {"?", "."},
    {"!", "."},     {"\n", "."},    {"&", "and"},
};

void word_set(Word *word, const char *text)
{
    gsize length = strnlen(text, WORD_SIZE - 1);
    memmove(word->text, text, length);
    word->text[length] = '\0';
    word->hash = g_str_hash(word->text);
}

bool word_is_punctuation(const Word *word)
{
    return word_is(word, ",") || word_is(word, ".");
}

bool word_is_content(const Word *word)
{
    return !(word->flags & (WORD_SOFT | WORD_CLAUSE));
}

bool word_ends_claim(const Word *word)
{
    return (word->flags & WORD_CLAUSE) || word_among(word, "and or unless");
}

bool word_among(const Word *word, const char *list)
{
    for (const char *at = list; word->text[0] && (at = strchr(at, word->text[0])); at++) {
        if (at > list && at[-1] != ' ')
            continue;
        gsize length = 1;
        while (word->text[length] && word->text[length] == at[length])
            length++;
        if (!word->text[length] && (at[length] == ' ' || !at[length]))
            return true;
    }
    return false;
}

static bool is_letter(char c)
{
    return g_ascii_isalpha(c) || (guchar)c >= 0x80;
}

/* With what fingers hit in its place. */
static bool is_apostrophe(char c)
{
    return c == '\'' || c == '"' || c == '`';
}

/* Letters, without their apostrophes; or an abbreviation such as "w.r.t.", without its stops. */
static const char *scan_word(const char *at, Word *word)
{
    bool dotted = at[1] == '.' && g_ascii_isalpha(at[2]) && !is_letter(at[3]);
    if (g_ascii_isupper(*at))
        word->flags |= WORD_CAPITAL;
    gsize length = 0;
    for (;; at++) {
        if (is_letter(*at)) {
            if (length < WORD_SIZE - 1)
                word->text[length++] = g_ascii_tolower(*at);
        } else if (is_apostrophe(*at) && at[1] == 's' && !is_letter(at[2])) {
            at += 2;
            break;
        } else if (!(is_apostrophe(*at) && is_letter(at[1])) && !(*at == '.' && dotted)) {
            break;
        }
    }
    if (dotted && length == 2)
        word->text[length] = '.'; /* "e.g." is not E g */
    word_set(word, word->text);
    return at;
}

/* In "0,5" but not in "0,1/2", "0,0.5", "1,2" or "(1,0)". */
static bool is_decimal_comma(const char *comma, const char *start, const char *text, int depth)
{
    if (*comma != ',' || comma - start != 1 || (start > text && strchr("/,", start[-1])))
        return false;
    gsize digits = strspn(comma + 1, DIGITS);
    const char *after = comma + 1 + digits;
    bool continues = *after && strchr("/.,", *after) && g_ascii_isdigit(after[1]);
    bool likely = digits > 1 || (digits == 1 && (*start == '0' || comma[1] == '5'));
    return likely && !continues && (depth == 0 || (*start == '0' && *after == ';'));
}

static const char *scan_numeral(const char *start, const char *text, int depth, Word *word)
{
    const char *at = start + strspn(start, DIGITS);
    gsize decimals = 0;
    if ((*at == '.' && g_ascii_isdigit(at[1])) || is_decimal_comma(at, start, text, depth)) {
        decimals = strspn(at + 1, DIGITS);
        at += 1 + decimals;
    }
    char digits[G_ASCII_DTOSTR_BUF_SIZE] = "";
    memcpy(digits, start, MIN(sizeof digits - 1, (gsize)(at - start)));
    word->number = g_ascii_strtod(g_strdelimit(digits, ",", '.'), NULL);
    word->flags |= WORD_NUMERAL;
    /* One significant digit is taken to be exact: 0.3 is not a third. */
    double unit = pow(10, -(double)decimals);
    if (word->number > 9.5 * unit)
        word->margin = unit;
    word_set(word, digits);
    return at;
}

/* In "fixed-h" and "9-fold", and in "pi -null", where a symbol's name has left a space. */
static bool is_hyphen(const char *at, const char *text)
{
    if (*at != '-' || at == text || !is_letter(at[1]))
        return false;
    return g_ascii_isalnum(at[-1]) ||
           (at - text > 1 && at[-1] == ' ' && is_letter(at[-2]) && is_letter(at[2]) &&
            !g_str_has_prefix(at, "-log") && !g_str_has_prefix(at, "-ln") &&
            !g_str_has_prefix(at, "-inf"));
}

static const char *scan_sign(const char *at, const char *text, Word *word)
{
    bool hyphen = is_hyphen(at, text);
    for (gsize i = 0; i < G_N_ELEMENTS(operators) && !hyphen; i++) {
        if (*at == operators[i].typed[0] && g_str_has_prefix(at, operators[i].typed)) {
            word_set(word, operators[i].sign);
            return at + strlen(operators[i].typed);
        }
    }
    return at + 1;
}

/* Brackets around one word say nothing: e^{g} is e^g. */
static bool unwrap(GArray *words)
{
    guint count = words->len;
    if (count < 2 || !word_is(WORD_AT(words, count - 2), "("))
        return false;
    Word inner = *WORD_AT(words, count - 1);
    if (word_is(&inner, "(") || word_is(&inner, ")"))
        return false;
    inner.flags &= ~WORD_GLUED;
    *WORD_AT(words, count - 2) = inner;
    g_array_set_size(words, count - 1);
    return true;
}

/* Turns the marks of a list that opens the text, "1. x 2. y" or "(a) x (b) y", into stops. */
static void blank_list_marks(char *text)
{
    static const char *const openings[] = {"1. ", "1) ", "(1) ", "1: ", "a) ", "(a) "};
    for (gsize i = 0; i < G_N_ELEMENTS(openings); i++) {
        if (!g_str_has_prefix(text, openings[i]))
            continue;
        char mark[8] = " ";
        gsize length = g_strlcat(mark, openings[i], sizeof mark);
        char *counter = mark + strcspn(mark, "1a");
        ++*counter;
        if (strstr(text, mark))
            memset(text, ' ', length - 1);
        for (char *at = text; g_ascii_isalnum(*counter) && (at = strstr(at, mark)); ++*counter) {
            memset(at, ' ', length);
            *at = ';';
        }
    }
}

/* The second bracket of (1/2)(3). */
static bool opens_factor(const char *at, const char *text)
{
    return *at == '(' && at > text && at[-1] == ')' && g_ascii_isdigit(at[1]);
}

GArray *words_scan(const char *text)
{
    g_autofree char *plain = words_plain(text);
    blank_list_marks(g_strdelimit(plain, "\t\r", ' '));
    GArray *words = g_array_sized_new(FALSE, FALSE, sizeof(Word), (guint)strlen(plain) / 2 + 4);
    int depth = 0;
    bool glued = false;
    for (const char *at = plain; *at;) {
        Word word = {.flags = glued ? WORD_GLUED : 0};
        bool point = *at == '.' && g_ascii_isdigit(at[1]) && (at == plain || !is_letter(at[-1]));
        if (opens_factor(at, plain)) {
            word_set(&word, "*");
            g_array_append_val(words, word);
            word = (Word){.flags = WORD_GLUED};
        }
        if (*at == ' ')
            at++;
        else if (is_letter(*at))
            at = scan_word(at, &word);
        else if (g_ascii_isdigit(*at) || point)
            at = scan_numeral(at, plain, depth, &word);
        else
            at = scan_sign(at, plain, &word);
        glued = word.text[0] != '\0';
        if (word_is(&word, "("))
            depth++;
        if (word_is(&word, ")")) {
            depth = MAX(depth - 1, 0);
            if (unwrap(words))
                continue;
        }
        if (glued)
            g_array_append_val(words, word);
    }
    return words;
}
