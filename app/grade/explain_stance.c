/* Describes each stance by the words around it, and fits one regression to them all. The limits
 * were set on tests/explain/thresholds.csv, on held-out examples, and on bluffs made from both. */
#include "app/grade/explain_stance.h"

#include "app/grade/explain_model.h"

#include <math.h>

#define COLUMNS (1U << 15) /* that the features are hashed into */
#define MOST_CELLS 48      /* of one stance */
#define MOST_ROWS 20000    /* stances learnt from, which keeps the columns from filling up */
#define NEAR 3             /* terms on each side that count for more */
#define FAR 6              /* those that count at all, for an opposite */

/* The kind of place where a "not" stands, or could. */
typedef enum {
    SEAT_NONE,
    SEAT_COPULA,   /* is (not) */
    SEAT_MODAL,    /* can(not) */
    SEAT_VERB,     /* holds, does not hold; always, never */
    SEAT_STRESSED, /* does hold */
    SEAT_NOUN,     /* a, no; with, without */
    SEAT_CONTRAST, /* this, (not) that */
} Seat;

/* The most that the log-odds of the true examples may be against a stance. Most predicates are
 * affirmed, so a "not" meets odds against it even where it is right, and a lost one seldom does. */
typedef struct {
    double affirmed;
    double negated;
} Limits;

static const Limits limits[] = {
    [SEAT_COPULA] = {-0.7, 2.1}, [SEAT_MODAL] = {-0.7, 1.8}, [SEAT_VERB] = {-0.7, 2.1},
    [SEAT_STRESSED] = {-4, 2.1}, [SEAT_NOUN] = {-0.7, 5},    [SEAT_CONTRAST] = {-0.7, 5},
};
#define MOST_AGAINST_OPPOSITE 1.0
#define USUAL_NEGATION (-1.5) /* the log-odds of a "not" at a seat, before any example */

/* A word that is not soft, with what the soft words and any "not" before it say. */
typedef struct {
    guint32 hash; /* 0 for punctuation */
    guint32 soft; /* the hash of the last soft word, or 0 */
    WordFlags flags;
    int pole;
    Seat seat;
    bool after_not;
    bool supposed; /* its clause has had "if" or "would" */
} Term;

#define TERM(terms, i) (&g_array_index(terms, Term, i))

typedef struct {
    FitCell cells[MOST_CELLS];
    guint count;
    guint32 subject; /* what the next features are about */
    int sign;        /* the side taken, 1 or -1 */
    double offset;   /* the log-odds of side 1, before any example */
} Stance;

struct Stances {
    GArray *rows;  /* of FitRow, until training */
    GArray *cells; /* of all the rows, likewise */
    float *weights;
};

static bool only_seats(const Word *word)
{
    return (word->flags & (WORD_SOFT | WORD_NOT | WORD_IN_OPPOSITE)) ||
           word_among(word, "alway even ever anymor");
}

/* The seat that the word gives to the next term, or `so_far`. */
static Seat seat_given(const Word *word, Seat so_far)
{
    if (word_is(word, "="))
        return SEAT_COPULA;
    if (word->flags & WORD_MODAL)
        return SEAT_MODAL;
    return (word->flags & WORD_DO) || word_among(word, "alway still") ? SEAT_VERB : so_far;
}

/* The seat of a term with no verb before it. `last` is the word before it and its "not". */
static Seat seat_of_form(const Term *term, const Word *last)
{
    if ((term->flags & (WORD_PLURAL | WORD_AFTER_ARTICLE)) == WORD_PLURAL)
        return SEAT_VERB;
    bool opens = !last || (last->flags & (WORD_CLAUSE | WORD_JOIN));
    if (term->after_not || (term->flags & WORD_AFTER_ARTICLE) ||
        (last && word_among(last, "with ,")))
        return opens ? SEAT_CONTRAST : SEAT_NOUN;
    return SEAT_NONE;
}

/* They end with a stop, which takes any last "not". */
static GArray *find_terms(const Reading *reading)
{
    static const Word stop = {.text = ".", .flags = WORD_CLAUSE | WORD_SENTENCE};
    GArray *terms = g_array_sized_new(FALSE, FALSE, sizeof(Term), reading->count + 1);
    Term term = {0};
    const Word *last = NULL;
    for (guint i = 0; i <= reading->count; i++) {
        const Word *word = i < reading->count ? &reading->words[i] : &stop;
        term.supposed = (term.supposed && !(word->flags & WORD_CLAUSE)) ||
                        word_among(word, "if would otherwise unless");
        if (!term.after_not)
            term.seat = seat_given(word, term.seat);
        term.after_not |= (word->flags & WORD_NOT) != 0;
        if (word->flags & WORD_SOFT)
            term.soft = word->hash;
        if (!only_seats(word)) {
            term.hash = word_is_punctuation(word) ? 0 : word->hash;
            term.flags = word->flags;
            term.pole = word->pole;
            if ((word->flags & WORD_NEGATED) && !term.after_not)
                term.seat = SEAT_NONE; /* an earlier "not" covers it */
            else if (word->flags & WORD_STRESSED)
                term.seat = SEAT_STRESSED;
            else if (term.seat == SEAT_NONE)
                term.seat = seat_of_form(&term, last);
            g_array_append_val(terms, term);
            term = (Term){.supposed = term.supposed};
        }
        if (!term.after_not)
            last = word;
    }
    return terms;
}

static guint32 hash_at(const GArray *terms, guint i)
{
    return i < terms->len ? TERM(terms, i)->hash : 0;
}

static void add(Stance *stance, guint32 kind, guint32 hash, float value)
{
    guint32 column = words_mix(words_mix(stance->subject, kind), hash) % COLUMNS;
    stance->cells[stance->count++] = (FitCell){column, value};
}

/* A hash of some of the surroundings, and how far a weight for it may be from 0. */
typedef struct {
    guint32 hash;
    float spread;
} Feature;

static void add_features(Stance *stance, const Feature *features, guint32 count)
{
    for (guint32 kind = 0; kind < count; kind++)
        add(stance, kind, features[kind].hash, features[kind].spread);
}

/* The other terms of the sentence, within `reach` of term `i`. */
static void add_company(Stance *stance, const GArray *terms, guint i, int reach, float spread)
{
    const guint32 either_side = G_MAXUINT16; /* a kind, clear of those of add_features */
    for (int side = -1; side <= 1; side += 2) {
        for (int step = 1; step <= reach; step++) {
            guint at = i + side * step;
            if (at >= terms->len || (TERM(terms, at)->flags & WORD_SENTENCE))
                break;
            const Term *term = TERM(terms, at);
            if (term->flags & WORD_CLAUSE)
                continue;
            add(stance, either_side + side, words_mix(term->hash, term->after_not),
                step <= NEAR ? 1.5F * spread : spread);
            if (step <= NEAR)
                add(stance, either_side, term->hash, spread);
        }
    }
}

/* Which of two opposites stands at term `i`. "Not more" is on the side of "less". */
static void describe_opposite(Stance *stance, const GArray *terms, guint i)
{
    const Term *term = TERM(terms, i);
    *stance =
        (Stance){.subject = ABS(term->pole), .sign = (term->pole > 0) != term->after_not ? 1 : -1};
    guint32 before = hash_at(terms, i - 1);
    guint32 after = hash_at(terms, i + 1);
    const Feature features[] = {
        {0, 0.3F},
        {before, 1},
        {after, 1},
        {words_mix(before, after), 1},
        {words_mix(before, hash_at(terms, i - 2)), 1},
        {words_mix(after, hash_at(terms, i + 2)), 1},
        {hash_at(terms, i - 2), 0.5F},
        {hash_at(terms, i + 2), 0.5F},
        {term->soft, 0.5F},
        {0, term->supposed ? 0.7F : 0},
        {0, (term->flags & WORD_NEGATED) && !term->after_not ? 0.7F : 0},
    };
    add_features(stance, features, G_N_ELEMENTS(features));
    add_company(stance, terms, i, FAR, 0.5F);
}

/* Whether "not" stands before term `i`. */
static void describe_negation(Stance *stance, const GArray *terms, guint i)
{
    const Term *term = TERM(terms, i);
    *stance = (Stance){.sign = term->after_not ? 1 : -1, .offset = USUAL_NEGATION};
    Seat seat = term->seat == SEAT_STRESSED ? SEAT_VERB : term->seat;
    guint32 before = hash_at(terms, i - 1);
    guint32 after = hash_at(terms, i + 1);
    guint32 phrase = words_mix(before, term->hash);
    const Feature features[] = {
        {seat, 1},
        {term->hash, 1},
        {before, 0.7F},
        {after, 0.5F},
        {phrase, 1},
        {words_mix(term->hash, after), 1},
        {words_mix(phrase, after), 1},
        {words_mix(phrase, hash_at(terms, i - 2)), 1},
        {words_mix(term->hash, seat), 0.5F},
        {words_mix(before, seat), 0.5F},
    };
    add_features(stance, features, G_N_ELEMENTS(features));
    add_company(stance, terms, i, NEAR, 0.25F);
    stance->subject = words_mix(term->hash, 0);
    add_company(stance, terms, i, NEAR, 0.3F);
}

Stances *stances_new(void)
{
    Stances *stances = g_new0(Stances, 1);
    stances->rows = g_array_new(FALSE, FALSE, sizeof(FitRow));
    stances->cells = g_array_new(FALSE, FALSE, sizeof(FitCell));
    return stances;
}

static void add_row(Stances *stances, const Stance *stance)
{
    FitRow row = {.offset = stance->offset, .count = stance->count, .sign = stance->sign};
    g_array_append_val(stances->rows, row);
    g_array_append_vals(stances->cells, stance->cells, stance->count);
}

void stances_add(Stances *stances, const Reading *example)
{
    g_autoptr(GArray) terms = find_terms(example);
    for (guint i = 0; i < terms->len && stances->rows->len < MOST_ROWS; i++) {
        Stance stance;
        if (TERM(terms, i)->pole) {
            describe_opposite(&stance, terms, i);
            add_row(stances, &stance);
        }
        if (TERM(terms, i)->seat != SEAT_NONE) {
            describe_negation(&stance, terms, i);
            add_row(stances, &stance);
        }
    }
}

void stances_train(Stances *stances)
{
    FitRow *rows = (void *)stances->rows->data;
    for (guint r = 0, first = 0; r < stances->rows->len; first += rows[r++].count)
        rows[r].cells = &g_array_index(stances->cells, FitCell, first);
    stances->weights = fit_logistic(rows, stances->rows->len, COLUMNS);
    g_clear_pointer(&stances->rows, g_array_unref);
    g_clear_pointer(&stances->cells, g_array_unref);
}

void stances_free(Stances *stances)
{
    if (!stances)
        return;
    g_clear_pointer(&stances->rows, g_array_unref);
    g_clear_pointer(&stances->cells, g_array_unref);
    g_free(stances->weights);
    g_free(stances);
}

static double odds_against(const Stances *stances, Stance *stance)
{
    const FitRow row = {.cells = stance->cells, .offset = stance->offset, .count = stance->count};
    return -stance->sign * fit_log_odds(stances->weights, &row);
}

Reversal stances_judge(const Stances *stances, const Reading *reading)
{
    g_autoptr(GArray) terms = find_terms(reading);
    Reversal found = REVERSAL_NONE;
    double worst = 0;
    for (guint i = 0; i < terms->len; i++) {
        const Term *term = TERM(terms, i);
        Stance stance;
        if (term->pole) {
            describe_opposite(&stance, terms, i);
            double excess = odds_against(stances, &stance) - MOST_AGAINST_OPPOSITE;
            if (excess > worst)
                found = term->after_not ? REVERSAL_NEGATION : REVERSAL_OPPOSITE;
            worst = fmax(worst, excess);
        }
        if (term->seat != SEAT_NONE) {
            describe_negation(&stance, terms, i);
            const Limits *most = &limits[term->seat];
            double excess =
                odds_against(stances, &stance) - (term->after_not ? most->negated : most->affirmed);
            if (excess > worst)
                found = REVERSAL_NEGATION;
            worst = fmax(worst, excess);
        }
    }
    return found;
}
