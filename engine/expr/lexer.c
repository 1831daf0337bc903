#include "engine/expr/lexer.h"

#include "engine/expr/fold.h"
#include "engine/expr/name.h"

typedef struct {
    const char *spelling;
    TokenKind kind;
} Symbol;

/* A spelling comes before any that begins it. */
static const Symbol SIGNS[] = {
    {" ", TOKEN_SPACE},      {"(", TOKEN_OPEN},         {")", TOKEN_CLOSE},
    {",", TOKEN_COMMA},      {"[", TOKEN_OPEN_SQUARE},  {"]", TOKEN_CLOSE_SQUARE},
    {"{", TOKEN_OPEN_BRACE}, {"}", TOKEN_CLOSE_BRACE},  {"+", TOKEN_PLUS},
    {"->", TOKEN_ARROW},     {"-", TOKEN_MINUS},        {"**", TOKEN_POWER},
    {"*", TOKEN_TIMES},      {"/", TOKEN_DIVIDE},       {"^", TOKEN_POWER},
    {"%", TOKEN_PERCENT},    {"<=", TOKEN_AT_MOST},     {"<", TOKEN_LESS},
    {">=", TOKEN_AT_LEAST},  {">", TOKEN_GREATER},      {"==", TOKEN_EQUAL},
    {"=", TOKEN_ASSIGN},     {"!=", TOKEN_UNEQUAL},     {"!", TOKEN_NOT},
    {"~=", TOKEN_APPROX},    {"~", TOKEN_APPROX},       {"&&", TOKEN_AND},
    {"|", TOKEN_BAR},        {":=", TOKEN_ASSIGN},      {":", TOKEN_RANGE},
    {"..", TOKEN_RANGE},     {".", TOKEN_DOT},          {"_", TOKEN_UNDERSCORE},
    {"$", TOKEN_SPACE},      {"\t", TOKEN_SPACE},       {"\n", TOKEN_SPACE},
    {"\r", TOKEN_SPACE},     {"\u200b", TOKEN_SPACE},   {"\ufeff", TOKEN_SPACE},
    {"−", TOKEN_MINUS},      {"–", TOKEN_MINUS},        {"—", TOKEN_MINUS},
    {"‐", TOKEN_MINUS},      {"‒", TOKEN_MINUS},        {"―", TOKEN_MINUS},
    {"×", TOKEN_TIMES},      {"·", TOKEN_TIMES},        {"⋅", TOKEN_TIMES},
    {"∙", TOKEN_TIMES},      {"•", TOKEN_TIMES},        {"∗", TOKEN_TIMES},
    {"÷", TOKEN_DIVIDE},     {"⁄", TOKEN_DIVIDE},       {"∕", TOKEN_DIVIDE},
    {"≤", TOKEN_AT_MOST},    {"⩽", TOKEN_AT_MOST},      {"≥", TOKEN_AT_LEAST},
    {"⩾", TOKEN_AT_LEAST},   {"≠", TOKEN_UNEQUAL},      {"≈", TOKEN_APPROX},
    {"≃", TOKEN_APPROX},     {"≅", TOKEN_APPROX},       {"∼", TOKEN_APPROX},
    {"→", TOKEN_ARROW},      {"↦", TOKEN_ARROW},        {"‖", TOKEN_DOUBLE_BAR},
    {"∥", TOKEN_DOUBLE_BAR}, {"∣", TOKEN_BAR},          {"∧", TOKEN_AND},
    {"∨", TOKEN_OR},         {"¬", TOKEN_NOT},          {"\\|", TOKEN_DOUBLE_BAR},
    {"\\%", TOKEN_PERCENT},  {"\\{", TOKEN_OPEN_BRACE}, {"\\}", TOKEN_CLOSE_BRACE},
    {"\\,", TOKEN_SPACE},    {"\\;", TOKEN_SPACE},      {"\\:", TOKEN_SPACE},
    {"\\!", TOKEN_SPACE},    {"\\ ", TOKEN_SPACE},      {"\\(", TOKEN_SPACE},
    {"\\)", TOKEN_SPACE},    {"\\[", TOKEN_SPACE},      {"\\]", TOKEN_SPACE},
};

/* Whole words. TOKEN_END marks those that only size or style what follows. */
static const Symbol WORDS[] = {
    {"and", TOKEN_AND},
    {"or", TOKEN_OR},
    {"not", TOKEN_NOT},
    {"\\frac", TOKEN_FRAC},
    {"\\tfrac", TOKEN_FRAC},
    {"\\dfrac", TOKEN_FRAC},
    {"\\cdot", TOKEN_TIMES},
    {"\\times", TOKEN_TIMES},
    {"\\ast", TOKEN_TIMES},
    {"\\div", TOKEN_DIVIDE},
    {"\\le", TOKEN_AT_MOST},
    {"\\leq", TOKEN_AT_MOST},
    {"\\ge", TOKEN_AT_LEAST},
    {"\\geq", TOKEN_AT_LEAST},
    {"\\lt", TOKEN_LESS},
    {"\\gt", TOKEN_GREATER},
    {"\\ne", TOKEN_UNEQUAL},
    {"\\neq", TOKEN_UNEQUAL},
    {"\\approx", TOKEN_APPROX},
    {"\\simeq", TOKEN_APPROX},
    {"\\sim", TOKEN_APPROX},
    {"\\mapsto", TOKEN_ARROW},
    {"\\to", TOKEN_ARROW},

    {"\\vert", TOKEN_BAR},
    {"\\mid", TOKEN_BAR},
    {"\\Vert", TOKEN_DOUBLE_BAR},
    {"\\parallel", TOKEN_DOUBLE_BAR},
    {"\\quad", TOKEN_SPACE},
    {"\\qquad", TOKEN_SPACE},
    {"\\left", TOKEN_END},
    {"\\right", TOKEN_END},
    {"\\middle", TOKEN_END},
    {"\\big", TOKEN_END},
    {"\\bigl", TOKEN_END},
    {"\\bigr", TOKEN_END},
    {"\\Big", TOKEN_END},
    {"\\Bigl", TOKEN_END},
    {"\\Bigr", TOKEN_END},
    {"\\bigg", TOKEN_END},
    {"\\biggl", TOKEN_END},
    {"\\biggr", TOKEN_END},
    {"\\displaystyle", TOKEN_END},
    {"\\textstyle", TOKEN_END},
    {"\\boxed", TOKEN_END},
};

/* Signs that stand for a name. */
static const struct {
    const char *spelling;
    const char *name;
} SYNONYMS[] = {{"√", "sqrt"}, {"∞", "inf"}, {"\\infty", "inf"}, {"∑", "sum"}};

typedef struct {
    const char *original;
    const Folded *folded;
    const ExprOptions *options;
    GStringChunk *strings;
    GString *scratch;
    GArray *tokens;
    const char *at; /* in the folded text */
    int brackets;
    bool spaced;
} Lexer;

static unsigned origin(const Lexer *lexer, const char *at)
{
    return g_array_index(lexer->folded->origins, guint, at - lexer->folded->text->str);
}

/* Adds a token that covers the next `length` bytes, without moving past them. */
static void push(Lexer *lexer, TokenKind kind, size_t length, const char *text)
{
    const Token token = {
        .kind = kind,
        .start = origin(lexer, lexer->at),
        .end = origin(lexer, lexer->at + length),
        .spaced = lexer->spaced,
        .text = text ? g_string_chunk_insert(lexer->strings, text) : NULL,
    };
    lexer->spaced = kind == TOKEN_SPACE;
    if (kind != TOKEN_SPACE)
        g_array_append_val(lexer->tokens, token);
    lexer->brackets += kind >= TOKEN_OPEN && kind <= TOKEN_OPEN_BRACE;
    lexer->brackets -= kind >= TOKEN_CLOSE && kind <= TOKEN_CLOSE_BRACE;
}

static bool take(Lexer *lexer, TokenKind kind, size_t length, const char *text)
{
    const bool command = lexer->at[0] == '\\' && g_ascii_isalpha(lexer->at[length - 1]);
    if (kind != TOKEN_END)
        push(lexer, kind, length, text);
    lexer->at += length;
    if (command) /* as in TeX, the space that ends a command is no space */
        lexer->at += *lexer->at == ' ' && g_ascii_isalnum(lexer->at[1]);
    return true;
}

static const char *copy_digits(const char *c, GString *digits)
{
    for (; g_ascii_isdigit(*c); c++)
        g_string_append_c(digits, *c);
    return c;
}

/* The length of the decimal mark at `c`, if one is there and a digit follows. */
static size_t decimal_mark(const Lexer *lexer, const char *c)
{
    size_t length = *c == '.';
    if (lexer->options->decimal_comma && g_str_has_prefix(c, "{,}"))
        length = 3;
    else if (lexer->options->decimal_comma && lexer->brackets == 0 && *c == ',')
        length = 1;
    return length && g_ascii_isdigit(c[length]) ? length : 0;
}

/* ½ as \frac 1 2, and 1½ as \frac 3 2. */
static bool read_vulgar(Lexer *lexer, const char *sign, double whole)
{
    gunichar parts[4];
    if (!(*sign & 0x80) || g_unichar_fully_decompose(g_utf8_get_char(sign), TRUE, parts, 4) != 3 ||
        parts[1] != 0x2044)
        return false;
    const size_t length = (size_t)(g_utf8_next_char(sign) - lexer->at);
    const double bottom = parts[2] - '0';
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    push(lexer, TOKEN_FRAC, length, NULL);
    push(lexer, TOKEN_NUMBER, length,
         g_ascii_dtostr(digits, sizeof digits, whole * bottom + (parts[0] - '0')));
    return take(lexer, TOKEN_NUMBER, length, g_ascii_dtostr(digits, sizeof digits, bottom));
}

/* Whether a point before `c` is a number's, as in 1./2 and 1.e-3, and no full stop. */
static bool ends_number(const Lexer *lexer, const char *c)
{
    if (*c == '\0' || *c == ' ')
        return lexer->options->assignment;
    return strchr("+-*/^),]", *c) ||
           (*c == 'e' && (c[1] == '-' || c[1] == '+' || g_ascii_isdigit(c[1])));
}

static bool read_number(Lexer *lexer)
{
    GString *digits = g_string_truncate(lexer->scratch, 0);
    const char *c = copy_digits(lexer->at, digits);
    if (*c & 0x80 && read_vulgar(lexer, c, g_ascii_strtod(digits->str, NULL)))
        return true;
    if (!digits->len && *c != '.')
        return false;
    const size_t mark = decimal_mark(lexer, c);
    if (mark)
        c = copy_digits(c + mark, g_string_append(digits, digits->len ? "." : "0."));
    else if (!digits->len)
        return false;
    else if (*c == '.' && ends_number(lexer, c + 1))
        c++;

    if (*c == 'e' || *c == 'E') {
        const size_t minus = c[1] == '-' ? 1 : g_str_has_prefix(c + 1, "−") ? strlen("−") : 0;
        const char *exponent = c + 1 + minus + (c[1] == '+');
        if (g_ascii_isdigit(*exponent))
            c = copy_digits(exponent, g_string_append(digits, minus ? "e-" : "e"));
    }
    return take(lexer, TOKEN_NUMBER, (size_t)(c - lexer->at), digits->str);
}

/* Bars that say which side they are on nest as abs( and ) do. */
static bool read_sided_bar(Lexer *lexer)
{
    static const Symbol bars[] = {{"\\left|", TOKEN_OPEN},
                                  {"\\lvert", TOKEN_OPEN},
                                  {"\\right|", TOKEN_CLOSE},
                                  {"\\rvert", TOKEN_CLOSE}};
    for (size_t i = 0; *lexer->at == '\\' && i < G_N_ELEMENTS(bars); i++) {
        if (!g_str_has_prefix(lexer->at, bars[i].spelling))
            continue;
        if (bars[i].kind == TOKEN_OPEN)
            push(lexer, TOKEN_NAME, 0, "abs");
        return take(lexer, bars[i].kind, strlen(bars[i].spelling), NULL);
    }
    return false;
}

static bool read_keyword(Lexer *lexer)
{
    size_t length = *lexer->at == '\\';
    while (g_ascii_isalpha(lexer->at[length]))
        length++;
    if (length < 2 ||
        (*lexer->at != '\\' && (g_ascii_isdigit(lexer->at[length]) || lexer->at[length] == '_')))
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(WORDS); i++)
        if (WORDS[i].spelling[0] == *lexer->at && strlen(WORDS[i].spelling) == length &&
            strncmp(WORDS[i].spelling, lexer->at, length) == 0)
            return take(lexer, WORDS[i].kind, length, NULL);
    return false;
}

static bool read_name(Lexer *lexer)
{
    for (size_t i = 0; i < G_N_ELEMENTS(SYNONYMS); i++)
        if (SYNONYMS[i].spelling[0] == *lexer->at &&
            g_str_has_prefix(lexer->at, SYNONYMS[i].spelling))
            return take(lexer, TOKEN_NAME, strlen(SYNONYMS[i].spelling), SYNONYMS[i].name);
    GString *plain = g_string_truncate(lexer->scratch, 0);
    size_t length = name_read(lexer->at, plain);
    if (length && decimal_mark(lexer, lexer->at + length)) /* ln0,5 */
        for (; g_ascii_isdigit(lexer->at[length - 1]); length--)
            g_string_truncate(plain, plain->len - 1);
    return length && take(lexer, TOKEN_NAME, length, plain->str);
}

static bool read_sign(Lexer *lexer)
{
    if (*lexer->at == '#' && lexer->options->assignment)
        return take(lexer, TOKEN_SPACE, strlen(lexer->at), NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(SIGNS); i++)
        if (SIGNS[i].spelling[0] == *lexer->at && g_str_has_prefix(lexer->at, SIGNS[i].spelling))
            return take(lexer, SIGNS[i].kind, strlen(SIGNS[i].spelling), NULL);
    return false;
}

static bool read_text(Lexer *lexer)
{
    const char *end =
        *lexer->at == '\'' || *lexer->at == '"' ? strchr(lexer->at + 1, *lexer->at) : NULL;
    if (!end)
        return false;
    const unsigned from = origin(lexer, lexer->at + 1);
    g_autofree char *text = g_strndup(lexer->original + from, origin(lexer, end) - from);
    return take(lexer, TOKEN_TEXT, (size_t)(end + 1 - lexer->at), text);
}

static char *explain(const char *at)
{
    const gunichar c = g_utf8_get_char(at);
    int length = (int)(g_utf8_next_char(at) - at);
    if (c == '\'' || c == '"')
        return g_strdup("this quotation mark is never closed");
    if (!g_unichar_isprint(c) || g_unichar_iszerowidth(c))
        return g_strdup_printf("cannot read the character U+%04X", c);
    while (c == '\\' && length < 40 && g_ascii_isalpha(at[length]))
        length++;
    return g_strdup_printf("cannot read '%.*s'", length, at);
}

GArray *lexer_run(const char *text, size_t length, const ExprOptions *options,
                  GStringChunk *strings)
{
    const char *valid_end;
    const bool valid = g_utf8_validate_len(text, length, &valid_end);
    g_auto(Folded) folded = fold_text(text, (size_t)(valid_end - text));
    g_autoptr(GString) scratch = g_string_new(NULL);
    Lexer lexer = {text, &folded, options, strings, scratch, .at = folded.text->str};
    lexer.tokens = g_array_sized_new(FALSE, FALSE, sizeof(Token), 16);

    while (*lexer.at && (read_number(&lexer) || read_sided_bar(&lexer) || read_keyword(&lexer) ||
                         read_sign(&lexer) || read_name(&lexer) || read_text(&lexer)))
        continue;
    g_autofree char *message = *lexer.at ? explain(lexer.at) : NULL;
    if (message || !valid)
        push(&lexer, TOKEN_ERROR, 0, message ? message : "the text is not valid UTF-8");
    else
        push(&lexer, TOKEN_END, 0, NULL);
    return lexer.tokens;
}

char *expr_plain_name(const char *name)
{
    g_autoptr(GStringChunk) strings = g_string_chunk_new(32);
    g_autoptr(GArray) array = lexer_run(name, strlen(name), &(ExprOptions){0}, strings);
    const Token *tokens = (const Token *)array->data;
    const bool one = tokens[0].kind == TOKEN_NAME && tokens[1].kind == TOKEN_END;
    return one ? g_strdup(tokens[0].text) : NULL;
}
