/* Counts how the examples are worded, and finds where an answer departs from the true ones. The
 * limits were set on tests/explain/thresholds.csv and on bluffs made from it. */
#include "app/grade/explain_doubt.h"

#include "app/grade/explain_evasion.h"

#include <math.h>

/* The most that an answer may have of each measure below. */
#define MOST_FALSITY 4.5
#define MOST_FALSITY_IN_CHOICE (-8.0)
#define MOST_DISORDER 2.3
#define MOST_STRAYING (-0.1)

#define LONG_ANSWER 40U     /* words; a shorter one has less room for a true and a false claim */
#define LENGTH_WEIGHT 4.5   /* in falsity, of the logarithm of a shorter one's length */
#define SENTENCE_WEIGHT 3.0 /* in falsity, of being a sentence apart */
#define NOVELTY 0.2         /* the falsity of wording that none of many examples has */
#define HALF_NOVELTY 30.0   /* examples, at which that counts for half */
#define PRETENDED 0.6       /* uses on each side, so that one example proves little */
#define BARENESS_WEIGHT 0.7 /* in disorder */
#define FAMILIARITY                                                                                \
    0.7            /* less straying, by the logarithm of how often true examples have a number */
#define HABIT 0.01 /* the share of true examples that makes a denial usual */

typedef enum {
    KEY_WORD,    /* with whether it is negated */
    KEY_PAIR,    /* adjacent words */
    KEY_VALUE,   /* a number in a setting */
    KEY_VALUES,  /* any number in that setting */
    KEY_VARIETY, /* a number that was new to it */
    KEY_DENIAL,
    KEY_EXCUSED, /* another key */
} KeyKind;

typedef struct {
    guint16 in_true;
    guint16 in_false;
} Uses;

struct Usage {
    GHashTable *uses;  /* from a key to its Uses, packed into a pointer */
    guint examples[2]; /* false, true */
    double words[2];
};

Usage *usage_new(void)
{
    Usage *usage = g_new0(Usage, 1);
    usage->uses = g_hash_table_new(NULL, NULL);
    return usage;
}

void usage_free(Usage *usage)
{
    if (!usage)
        return;
    g_hash_table_unref(usage->uses);
    g_free(usage);
}

static guint32 key(KeyKind kind, guint32 a, guint32 b)
{
    return words_mix(words_mix(kind, a), b);
}

static Uses uses_of(const Usage *usage, guint32 key)
{
    guint packed = GPOINTER_TO_UINT(g_hash_table_lookup(usage->uses, GUINT_TO_POINTER(key)));
    return (Uses){(guint16)(packed >> 16), (guint16)packed};
}

static void count(Usage *usage, guint32 key, bool is_true)
{
    Uses uses = uses_of(usage, key);
    guint16 *side = is_true ? &uses.in_true : &uses.in_false;
    if (*side < G_MAXUINT16)
        ++*side;
    g_hash_table_insert(usage->uses, GUINT_TO_POINTER(key),
                        GUINT_TO_POINTER((guint)uses.in_true << 16 | uses.in_false));
}

static guint32 word_key(const Word *word, bool negated)
{
    return key(KEY_WORD, word->hash, negated);
}

static guint32 own_key(const Word *word)
{
    return word_key(word, word->flags & WORD_NEGATED);
}

static guint32 pair_key(const Reading *reading, guint i)
{
    const Word *word = &reading->words[i];
    bool opens = i == 0 || word_is_punctuation(word - 1);
    return key(KEY_PAIR, opens ? 0 : own_key(word - 1), own_key(word));
}

/* A numeral, and its settings: anywhere, after one word that is not soft, and after two. */
enum { ANYWHERE, AFTER_WORD, AFTER_WORDS, SETTINGS };

typedef struct {
    const Word *word;
    guint32 settings[SETTINGS];
    bool in_working; /* one of those two words is a numeral */
} Numeral;

/* Moves on from a Numeral of zeros to each numeral that is not negated. */
static bool numeral_next(Numeral *numeral, const Reading *reading)
{
    guint i = numeral->word ? (guint)(numeral->word - reading->words) + 1 : 0;
    while (i < reading->count &&
           (reading->words[i].flags & (WORD_NUMERAL | WORD_NEGATED)) != WORD_NUMERAL)
        i++;
    if (i == reading->count)
        return false;
    *numeral = (Numeral){.word = &reading->words[i]};
    for (int setting = AFTER_WORD; setting < SETTINGS; setting++) {
        while (i > 0 && (reading->words[i - 1].flags & WORD_SOFT))
            i--;
        const Word *before = i > 0 ? &reading->words[--i] : &(const Word){.hash = 1};
        numeral->in_working |= (before->flags & WORD_NUMERAL) != 0;
        numeral->settings[setting] = words_mix(numeral->settings[setting - 1], before->hash);
    }
    return true;
}

static guint32 value_key(const Numeral *numeral, int setting)
{
    double hundredths = CLAMP(numeral->word->number, -1e6, 1e6) * 100;
    return key(KEY_VALUE, numeral->settings[setting], (guint32)lround(hundredths));
}

static void count_values(Usage *usage, const Reading *example)
{
    for (Numeral numeral = {0}; numeral_next(&numeral, example);) {
        for (int setting = 0; setting < SETTINGS; setting++) {
            if (uses_of(usage, value_key(&numeral, setting)).in_true == 0)
                count(usage, key(KEY_VARIETY, numeral.settings[setting], 0), true);
            count(usage, key(KEY_VALUES, numeral.settings[setting], 0), true);
            count(usage, value_key(&numeral, setting), true);
        }
    }
}

void usage_add(Usage *usage, const Reading *example, bool is_true)
{
    usage->examples[is_true]++;
    usage->words[is_true] += example->count;
    for (guint i = 0; i < example->count; i++) {
        if (word_is_punctuation(&example->words[i]))
            continue;
        count(usage, own_key(&example->words[i]), is_true);
        count(usage, pair_key(example, i), is_true);
        guint32 denial = is_true ? evasion_denial_at(example, i) : 0;
        if (denial)
            count(usage, key(KEY_DENIAL, denial, 0), true);
    }
    if (is_true)
        count_values(usage, example);
}

void usage_excuse(Usage *usage, const Reading *reading)
{
    for (guint i = 0; i < reading->count; i++)
        count(usage, key(KEY_EXCUSED, pair_key(reading, i), 0), true);
}

static bool has_unusual_denial(const Usage *usage, const Reading *reading)
{
    for (guint i = 0; i < reading->count; i++) {
        guint32 denial = evasion_denial_at(reading, i);
        if (denial &&
            uses_of(usage, key(KEY_DENIAL, denial, 0)).in_true <= HABIT * usage->examples[true])
            return true;
    }
    return false;
}

/* High for familiar words that true examples never put side by side, and for a lack of grammar. */
static double disorder(const Usage *usage, const Reading *reading)
{
    double strange = 0;
    double pairs = 3; /* a few pretended, so that a terse answer proves little */
    bool last_familiar = false;
    for (guint i = 0; i < reading->count; i++) {
        const Word *word = &reading->words[i];
        bool familiar = uses_of(usage, own_key(word)).in_true > 1;
        if (familiar && last_familiar) {
            pairs++;
            strange += uses_of(usage, pair_key(reading, i)).in_true == 0;
        }
        last_familiar = familiar;
    }
    return strange / pairs + BARENESS_WEIGHT * evasion_bareness(reading);
}

static double log_true(const Usage *usage, guint32 key)
{
    return log(uses_of(usage, key).in_true + 1);
}

/* High for a rare number in a setting where true examples keep to a few others. */
static double straying(const Usage *usage, const Numeral *numeral)
{
    double total = -FAMILIARITY * log_true(usage, value_key(numeral, ANYWHERE));
    for (int setting = AFTER_WORD; setting < SETTINGS; setting++)
        if (uses_of(usage, value_key(numeral, setting)).in_true == 0)
            total += log_true(usage, key(KEY_VALUES, numeral->settings[setting], 0)) -
                     log_true(usage, key(KEY_VARIETY, numeral->settings[setting], 0));
    return total;
}

/* Whether a number strays, or the same words lead to a known number and to an unknown one. */
static bool has_odd_value(const Usage *usage, const Reading *reading)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL); /* settings, with whether known */
    for (Numeral numeral = {0}; numeral_next(&numeral, reading);) {
        bool known = uses_of(usage, value_key(&numeral, AFTER_WORDS)).in_true > 0;
        guint32 setting = numeral.settings[AFTER_WORDS];
        if (straying(usage, &numeral) > MOST_STRAYING ||
            g_hash_table_contains(seen, GUINT_TO_POINTER(words_mix(setting, !known))))
            return true;
        if (!numeral.in_working)
            g_hash_table_add(seen, GUINT_TO_POINTER(words_mix(setting, known)));
    }
    return false;
}

/* The log-odds that this wording comes from a false example and not a true one. */
static double falsity_of(const Usage *usage, guint32 wording)
{
    Uses uses = uses_of(usage, wording);
    double examples = usage->examples[false] + usage->examples[true];
    if (uses.in_true + uses.in_false == 0)
        return NOVELTY * examples / (examples + HALF_NOVELTY);
    double share = (usage->words[false] + 1) / (usage->words[false] + usage->words[true] + 2);
    double odds =
        log((uses.in_false / share + PRETENDED) / (uses.in_true / (1 - share) + PRETENDED));
    return odds > 0 && uses_of(usage, key(KEY_EXCUSED, wording, 0)).in_true ? 0 : odds;
}

/* That of the most false run of whole clauses, or of one sentence among several. */
static double falsity(const Usage *usage, const Reading *reading)
{
    double clauses = 0;
    double sentence = 0;
    double worst = -INFINITY;
    bool several = false;
    for (guint i = 0; i < reading->count; i++) {
        const Word *word = &reading->words[i];
        if (word_ends_claim(word)) {
            clauses = fmax(clauses, 0);
        } else {
            double own = falsity_of(usage, own_key(word)) + falsity_of(usage, pair_key(reading, i));
            clauses += own;
            sentence += own;
            if (i + 1 == reading->count || word_ends_claim(word + 1))
                worst = fmax(worst, clauses);
        }
        if (i + 1 < reading->count && !(word->flags & WORD_SENTENCE))
            continue;
        several |= i + 1 < reading->count;
        if (several)
            worst = fmax(worst, sentence + SENTENCE_WEIGHT);
        sentence = 0;
    }
    double length = CLAMP(reading->count, 1, LONG_ANSWER);
    return worst + LENGTH_WEIGHT * log(length / LONG_ANSWER);
}

Doubt doubt_find(const Usage *usage, const Stances *stances, const Reading *reading)
{
    if (has_unusual_denial(usage, reading))
        return DOUBT_DENIAL;
    if (disorder(usage, reading) > MOST_DISORDER)
        return DOUBT_JUMBLE;
    Reversal reversal = stances_judge(stances, reading);
    if (reversal == REVERSAL_NEGATION)
        return DOUBT_NEGATION;
    if (reversal == REVERSAL_OPPOSITE)
        return DOUBT_OPPOSITE;
    if (has_odd_value(usage, reading))
        return DOUBT_VALUE;
    double found = falsity(usage, reading);
    if (found > MOST_FALSITY_IN_CHOICE && evasion_offers_choice(reading))
        return DOUBT_CHOICE;
    return found > MOST_FALSITY ? DOUBT_CLAIM : DOUBT_NONE;
}
