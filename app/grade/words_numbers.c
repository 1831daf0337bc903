/* Finds the numbers and formulas in a sentence, and has the expression language evaluate them. */
#include "app/grade/words_stages.h"

#include <math.h>
#include <string.h>

#define LONGEST_FORMULA 64 /* words */
#define FORMULA_BUDGET 512 /* words tried in all, after which a text has only plain numerals */
#define FUNCTIONS "log exp sqrt"

typedef struct {
    const char *text;
    double number;
    bool part; /* "two thirds" multiplies it */
} NumberWord;

static const NumberWord number_words[] = {
    {"zero", 0, false},       {"nil", 0, false},         {"nought", 0, false},
    {"one", 1, false},        {"unity", 1, false},       {"two", 2, false},
    {"three", 3, false},      {"four", 4, false},        {"five", 5, false},
    {"six", 6, false},        {"seven", 7, false},       {"eight", 8, false},
    {"nine", 9, false},       {"ten", 10, false},        {"eleven", 11, false},
    {"twelve", 12, false},    {"sixteen", 16, false},    {"eighteen", 18, false},
    {"twenty", 20, false},    {"thirty", 30, false},     {"forty", 40, false},
    {"fifty", 50, false},     {"sixty", 60, false},      {"seventy", 70, false},
    {"eighty", 80, false},    {"ninety", 90, false},     {"hundred", 100, true},
    {"thousand", 1000, true}, {"half", 1.0 / 2, true},   {"halves", 1.0 / 2, true},
    {"third", 1.0 / 3, true}, {"thirds", 1.0 / 3, true}, {"quarter", 0.25, true},
    {"quarters", 0.25, true}, {"fourth", 0.25, true},    {"fourths", 0.25, true},
    {"fifth", 0.2, true},     {"fifths", 0.2, true},     {"sixth", 1.0 / 6, true},
    {"eighth", 0.125, true},  {"ninth", 1.0 / 9, true},  {"ninths", 1.0 / 9, true},
    {"tenth", 0.1, true},     {"tenths", 0.1, true},     {"hundredth", 0.01, true},
};

/* Words that are arithmetic when they stand between two numbers. */
static const char *const spelt_operators[][2] = {
    {"over", "/"}, {"time", "*"}, {"x", "*"}, {"plus", "+"}, {"minus", "-"},
};

void numbers_teach(Spelling *spelling)
{
    for (gsize i = 0; i < G_N_ELEMENTS(number_words); i++) {
        spelling_fix(spelling, number_words[i].text, WORD_SPELT);
        spelling_guard(spelling, number_words[i].text);
    }
}

bool amount_is(const Amount *amount, double number)
{
    if (isinf(number) || isinf(amount->number))
        return amount->number == number;
    return fabs(amount->number - number) <= MAX(0.99 * amount->margin, 1e-9 * fabs(number) + 1e-12);
}

static bool is_numeral(const Word *word)
{
    return word && (word->flags & WORD_NUMERAL);
}

static bool is(const Word *word, const char *list)
{
    return word && word_among(word, list);
}

static Word *word_or_null(const GArray *words, guint i)
{
    return i < words->len ? WORD_AT(words, i) : NULL;
}

/* Reads a spelt number, and says whether it joined the numeral before it. */
static bool fold_spelt(Word *word, Word *last)
{
    const NumberWord *spelt = number_words;
    while (!word_is(word, spelt->text))
        spelt++;
    word->number = spelt->number;
    word->flags |= WORD_NUMERAL;
    if (!is_numeral(last) || !(last->flags & WORD_SPELT) || (word->flags & WORD_AFTER_ARTICLE))
        return false;
    if (spelt->part && last->number >= 1)
        last->number *= spelt->number;
    else if (last->number >= 20 && fmod(last->number, 10) == 0 && spelt->number < 10)
        last->number += spelt->number;
    else
        return false;
    return true;
}

/* Joins the last words kept into one numeral if they are 3/4, 50%, (0.5) or "one and a half".
 * Returns how many words that saves. */
static guint fold_tail(GArray *words, guint kept, const Word *next)
{
    Word *c = word_or_null(words, kept - 1);
    Word *b = word_or_null(words, kept - 2);
    Word *a = word_or_null(words, kept - 3);
    if (is_numeral(b) && word_is(c, "%")) {
        b->number /= 100;
        b->margin /= 100;
        return 1;
    }
    if (is_numeral(b) && word_is(c, ")") && is(a, "(")) {
        *a = *b;
        a->flags &= ~WORD_GLUED;
        return 2;
    }
    if (!is_numeral(a) || !is_numeral(c))
        return 0;
    if (word_is(b, "and") && (a->flags & c->flags & WORD_SPELT) && a->number >= 1 &&
        c->number == 0.5) {
        a->number += c->number;
        return 2;
    }
    bool bound = is(word_or_null(words, kept - 4), FUNCTIONS) || is(next, "^") ||
                 (is(word_or_null(words, kept - 4), "^") && a->number != 1) ||
                 (next && (next->flags & WORD_GLUED) && g_ascii_isalpha(next->text[0]) &&
                  !next->text[1] && !word_is(next, "x"));
    if (!word_is(b, "/") || bound || c->number == 0 || a->number != floor(a->number) ||
        c->number != floor(c->number))
        return 0;
    a->number /= c->number;
    a->margin = 0;
    return 2;
}

void numbers_fold(GArray *words)
{
    guint kept = 0;
    for (guint i = 0; i < words->len; i++) {
        Word word = *WORD_AT(words, i);
        if ((word.flags & WORD_SPELT) && fold_spelt(&word, word_or_null(words, kept - 1)))
            continue;
        *WORD_AT(words, kept++) = word;
        kept -= fold_tail(words, kept, word_or_null(words, i + 1));
    }
    g_array_set_size(words, kept);
    for (guint i = 0; i < kept; i++) {
        Word *word = WORD_AT(words, i);
        char text[G_ASCII_DTOSTR_BUF_SIZE];
        bool digit = !word->text[1] && word->number == word->text[0] - '0'; /* needs no rewriting */
        if (is_numeral(word) && !digit)
            word_set(word, g_ascii_formatd(text, sizeof text, "%.4g", word->number));
    }
}

/* Not the 1 of h_1 or h1, nor the pronoun in "the empirical one is". */
static bool is_quantity(const GArray *words, guint i)
{
    const Word *word = WORD_AT(words, i);
    const Word *before = word_or_null(words, i - 1);
    if (is(before, "_"))
        return false;
    if ((word->flags & WORD_SPELT) && word->number == 1) {
        const Word *after = word_or_null(words, i + 1);
        return !(word->flags & WORD_AFTER_ARTICLE) &&
               (is(after, "over /") ||
                ((!after || (after->flags & (WORD_CLAUSE | WORD_JOIN))) && !is(after, "which")) ||
                (is(before, "= to of") && !is(after, "of")));
    }
    return !before || !(word->flags & WORD_GLUED) || !g_ascii_isalpha(before->text[0]) ||
           is(before, FUNCTIONS " x");
}

static bool is_operand(const GArray *words, guint i, const Scope *variables)
{
    const Word *word = word_or_null(words, i);
    if (is_numeral(word))
        return is_quantity(words, i);
    return word && g_ascii_isalpha(word->text[0]) &&
           (word_is(word, "infin") || scope_get(variables, word->text));
}

/* How the word is written in the expression language, or NULL if no formula can hold it. */
static const char *formula_text(const GArray *words, guint i, const Scope *variables, char *buffer)
{
    const Word *word = WORD_AT(words, i);
    if (is_operand(words, i, variables)) {
        if (is_numeral(word))
            return g_ascii_dtostr(buffer, G_ASCII_DTOSTR_BUF_SIZE, word->number);
        return word_is(word, "infin") ? "inf" : word->text;
    }
    if (word_among(word, FUNCTIONS " + - * / ^ ( )"))
        return word->text;
    for (gsize k = 0; k < G_N_ELEMENTS(spelt_operators); k++)
        if (word_is(word, spelt_operators[k][0]) &&
            (is_numeral(word_or_null(words, i - 1)) || word_is(word, "minus")))
            return spelt_operators[k][1];
    return NULL;
}

static bool may_begin(const GArray *words, guint i, const Scope *variables)
{
    const Word *next = word_or_null(words, i + 1);
    if (word_is(WORD_AT(words, i), "-")) /* not a dash */
        return next && ((next->flags & WORD_GLUED) || is(word_or_null(words, i - 1), "= , ( and"));
    return is_operand(words, i, variables) || is(WORD_AT(words, i), FUNCTIONS " ( minus");
}

/* How many of those `count` words come before the first bracket that none of them closes. */
static guint before_open_bracket(const GArray *words, guint start, guint count)
{
    guint closed = 0;
    int depth = 0;
    for (guint i = 0; i < count; i++) {
        const Word *word = WORD_AT(words, start + i);
        depth += word_is(word, "(") - word_is(word, ")");
        if (depth <= 0)
            closed = i + 1;
    }
    return closed;
}

/* The longest formula that starts at `start`. With `split`, a space before a function ends it. */
static bool read_amount(const GArray *words, guint start, const Scope *variables, bool split,
                        guint *budget, Amount *amount)
{
    char text[LONGEST_FORMULA * (G_ASCII_DTOSTR_BUF_SIZE + 1)];
    char *end = text;
    gsize ends[LONGEST_FORMULA];
    guint count = 0;
    bool operand = false;
    for (guint i = start; i < words->len && count < MIN(LONGEST_FORMULA, *budget); i++) {
        const Word *word = WORD_AT(words, i);
        bool spaced = count > 0 && !(word->flags & WORD_GLUED);
        if (spaced && is_numeral(word - 1) &&
            (is_numeral(word) || word_is(word, "(") || (split && is(word, FUNCTIONS))))
            break;
        char buffer[G_ASCII_DTOSTR_BUF_SIZE];
        const char *piece = formula_text(words, i, variables, buffer);
        if (!piece)
            break;
        if (spaced || (count > 0 && g_ascii_isalpha((word - 1)->text[0])))
            *end++ = ' ';
        end = g_stpcpy(end, piece);
        ends[count++] = (gsize)(end - text);
        operand |= is_operand(words, i, variables);
    }
    *budget -= count > 1 ? count : 0;
    count = before_open_bracket(words, start, count);
    const Word *first = WORD_AT(words, start);
    *amount = (Amount){.start = start, .end = start + 1, .number = first->number};
    if (count > 1 && operand) {
        size_t length = 0;
        text[ends[count - 1]] = '\0';
        g_autoptr(Expr) expr = expr_parse_prefix(text, &(ExprOptions){.scope = variables}, &length);
        while (count > 0 && ends[count - 1] > length)
            count--;
        if (count > 1 && expr && expr_eval_number(expr, variables, &amount->number, NULL)) {
            amount->end = start + count;
            amount->margin = count == 2 && word_is(first, "-") ? first[1].margin : 0;
            return true;
        }
    }
    amount->number = word_is(first, "infin") ? INFINITY : first->number;
    amount->margin = first->margin;
    return is_numeral(first) || isinf(amount->number);
}

GArray *numbers_find_amounts(const GArray *words, const Scope *variables)
{
    GArray *amounts = g_array_new(FALSE, FALSE, sizeof(Amount));
    guint budget = FORMULA_BUDGET;
    for (guint i = 0; i < words->len; i++) {
        Amount amount;
        if (!may_begin(words, i, variables) ||
            !read_amount(words, i, variables, true, &budget, &amount))
            continue;
        Amount product;
        if (is(word_or_null(words, amount.end), FUNCTIONS) &&
            read_amount(words, i, variables, false, &budget, &product) &&
            product.end > amount.end) {
            product.product = true;
            g_array_append_val(amounts, product);
        }
        g_array_append_val(amounts, amount);
        i = amount.end - 1;
    }
    return amounts;
}
