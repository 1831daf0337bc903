/* Applies a rubric to a reading: ties each number to the quantity that it is claimed for, and
 * looks for each item. */
#include "app/grade/rubric.h"

#include <math.h>

#define MOST_NAMES 128 /* of quantities, that are read in one answer */
#define WORTH 10       /* of tying a number to a name; the words between them count against it */

/* The name of a quantity, or an amount, in the order of the sentence. */
typedef struct {
    guint start;
    guint end;
    int quantity;         /* that it names or is claimed for; -1 for neither */
    const Amount *amount; /* NULL for a name that has none */
    bool name;
} Mention;

#define MENTION(mentions, i) (&g_array_index(mentions, Mention, i))

/* Whether every word between the two is soft or has one of `flags`. */
static bool only_between(const Reading *reading, const Mention *a, const Mention *b,
                         WordFlags flags)
{
    for (guint i = a->end; i < b->start; i++)
        if (!(reading->words[i].flags & (flags | WORD_SOFT)))
            return false;
    return true;
}

static bool stands_between(const Reading *reading, const Mention *a, const Mention *b,
                           const char *text)
{
    for (guint i = a->end; i < b->start; i++)
        if (word_is(&reading->words[i], text))
            return true;
    return false;
}

/* "Empirical risk Rhat" is one name, and "log 2 = 0.69" is one amount. */
static void add_mention(GArray *mentions, const Reading *reading, Mention mention)
{
    Mention *last = mentions->len ? MENTION(mentions, mentions->len - 1) : NULL;
    if (last && last->name == mention.name && only_between(reading, last, &mention, 0)) {
        if (mention.name ? last->quantity == mention.quantity
                         : stands_between(reading, last, &mention, "=")) {
            last->end = mention.end;
            if (!mention.name && !amount_is(mention.amount, last->amount->number))
                last->amount = mention.amount;
            return;
        }
    }
    g_array_append_val(mentions, mention);
}

static GArray *find_mentions(const Rubric *rubric, const Reading *reading, Matcher *matcher,
                             bool products)
{
    GArray *mentions = g_array_new(FALSE, FALSE, sizeof(Mention));
    const Amount *amount = (const void *)reading->amounts->data;
    guint left = reading->amounts->len;
    for (guint i = 0, names = 0; i < reading->count; i++) {
        Mention mention = {.start = i, .end = i, .quantity = -1};
        bool may_name = names < MOST_NAMES && !(reading->words[i].flags & WORD_SOFT);
        for (guint q = 0; q < rubric->quantities->len && may_name; q++) {
            guint end = matcher_longest(matcher, rubric->quantities->pdata[q], i);
            if (end > mention.end)
                mention = (Mention){i, end, (int)q, NULL, true};
        }
        for (; left > 0 && (amount->start < i || (amount->product && !products)); left--)
            amount++;
        if (left > 0 && amount->start == i && amount->end > mention.end)
            mention = (Mention){i, amount->end, -1, amount, false};
        if (mention.end == i)
            continue;
        names += mention.name;
        if (!(reading->words[i].flags & WORD_NEGATED))
            add_mention(mentions, reading, mention);
        i = mention.end - 1;
    }
    return mentions;
}

static void tie(Mention *name, Mention *amount)
{
    name->amount = amount->amount;
    amount->quantity = name->quantity;
}

static bool is_free(const Mention *mention)
{
    return mention->name ? !mention->amount : mention->quantity < 0;
}

/* The length of the list of names, or of amounts, that begins at `first`. */
static guint list_length(const GArray *mentions, const Reading *reading, guint first)
{
    guint end = first + 1;
    while (end < mentions->len && MENTION(mentions, end)->name == MENTION(mentions, first)->name &&
           only_between(reading, MENTION(mentions, end - 1), MENTION(mentions, end),
                        WORD_CLAUSE | WORD_JOIN))
        end++;
    return end - first;
}

/* "A, B and C are 1, 2 and 3", and "A and B are both 1". */
static void tie_lists(GArray *mentions, const Reading *reading)
{
    for (guint first = 0, names = 0; first < mentions->len; first += names) {
        names = list_length(mentions, reading, first);
        guint next = first + names;
        if (!MENTION(mentions, first)->name || names < 2 || next == mentions->len ||
            MENTION(mentions, next)->name)
            continue;
        bool shared =
            stands_between(reading, MENTION(mentions, next - 1), MENTION(mentions, next), "both") ||
            (stands_between(reading, MENTION(mentions, first), MENTION(mentions, next - 1), "=") &&
             only_between(reading, MENTION(mentions, first), MENTION(mentions, first + 1), 0));
        if (shared || list_length(mentions, reading, next) == names)
            for (guint i = 0; i < names; i++)
                tie(MENTION(mentions, first + i), MENTION(mentions, shared ? next : next + i));
    }
}

static int worth(const Reading *reading, const Mention *a, const Mention *b)
{
    if (a->name == b->name || !is_free(a) || !is_free(b))
        return 0;
    int total = a->name ? WORTH : WORTH - 1;
    for (guint i = a->end; i < b->start; i++) {
        WordFlags flags = reading->words[i].flags;
        if (flags & WORD_SENTENCE)
            return 0;
        if (flags & (WORD_CLAUSE | WORD_JOIN))
            total -= a->name ? 3 : 8;
        else if (!(flags & WORD_SOFT))
            total--;
    }
    return total;
}

/* Ties neighbours, names first or amounts first, in the way that is worth most in all. */
static void tie_neighbours(GArray *mentions, const Reading *reading)
{
    g_autofree int *best = g_new0(int, mentions->len + 1); /* for the first so many */
    for (guint i = 2; i <= mentions->len; i++)
        best[i] = MAX(best[i - 1], best[i - 2] + worth(reading, MENTION(mentions, i - 2),
                                                       MENTION(mentions, i - 1)));
    for (guint i = mentions->len; i >= 2; i--) {
        if (best[i] == best[i - 1])
            continue;
        Mention *a = MENTION(mentions, i - 2);
        Mention *b = MENTION(mentions, i - 1);
        tie(a->name ? a : b, a->name ? b : a);
        i--;
    }
}

/* Amounts without names go to the quantities without amounts, in the order of the question. */
static void tie_in_order(GArray *mentions, guint32 asked)
{
    int loose = 0;
    bool named = false;
    for (guint i = 0; i < mentions->len; i++) {
        const Mention *mention = MENTION(mentions, i);
        loose += !mention->name && is_free(mention);
        if (mention->name && mention->amount && ((asked >> mention->quantity) & 1)) {
            asked &= ~(1U << mention->quantity);
            named = true;
        }
    }
    if (named && loose != __builtin_popcount(asked))
        return;
    for (guint i = 0; i < mentions->len && asked; i++) {
        Mention *mention = MENTION(mentions, i);
        if (!mention->name && is_free(mention)) {
            mention->quantity = __builtin_ctz(asked);
            asked &= asked - 1;
        }
    }
}

static GArray *find_claims(const Rubric *rubric, const Reading *reading, Matcher *matcher,
                           bool products)
{
    GArray *mentions = find_mentions(rubric, reading, matcher, products);
    tie_lists(mentions, reading);
    tie_neighbours(mentions, reading);
    tie_in_order(mentions, rubric->asked);
    return mentions;
}

static int count_claimed(const GArray *claims)
{
    guint32 claimed = 0;
    for (guint i = 0; i < claims->len; i++)
        if (MENTION(claims, i)->amount && MENTION(claims, i)->quantity >= 0)
            claimed |= 1U << MENTION(claims, i)->quantity;
    return __builtin_popcount(claimed);
}

/* "1/2 log 2" is a product, unless reading it as two amounts gives more quantities a value. */
static GArray *best_claims(const Rubric *rubric, const Reading *reading, Matcher *matcher)
{
    g_autoptr(GArray) whole = find_claims(rubric, reading, matcher, true);
    for (guint i = 0; i < reading->amounts->len; i++) {
        if (!g_array_index(reading->amounts, Amount, i).product)
            continue;
        g_autoptr(GArray) split = find_claims(rubric, reading, matcher, false);
        if (count_claimed(split) > count_claimed(whole))
            return g_steal_pointer(&split);
        break;
    }
    return g_steal_pointer(&whole);
}

typedef enum { CLAIM_ABSENT, CLAIM_OTHER, CLAIM_SAME } Claim;

static Claim claim_for(const GArray *claims, int quantity, double number)
{
    Claim claim = CLAIM_ABSENT;
    for (guint i = 0; i < claims->len && claim != CLAIM_SAME; i++) {
        const Mention *mention = MENTION(claims, i);
        if (mention->quantity == quantity && mention->amount)
            claim = amount_is(mention->amount, number) ? CLAIM_SAME : CLAIM_OTHER;
    }
    return claim;
}

static Claim claim_for_item(const GArray *claims, const RubricItem *item)
{
    Claim best = CLAIM_ABSENT;
    for (guint i = 0; claims && i < item->values->len; i++) {
        const RubricValues *values = &g_array_index(item->values, RubricValues, i);
        Claim least = CLAIM_SAME;
        for (int q = 0; q < RUBRIC_MAX_QUANTITIES; q++)
            if (!isnan(values->of[q]))
                least = MIN(least, claim_for(claims, q, values->of[q]));
        best = MAX(best, least);
    }
    return best;
}

/* Whether one of the item's quantities is also given a value that the item does not list. */
static bool has_second_value(const GArray *claims, const RubricItem *item)
{
    for (guint i = 0; i < claims->len; i++) {
        const Mention *mention = MENTION(claims, i);
        bool asked = false;
        bool listed = false;
        for (guint k = 0; mention->amount && mention->quantity >= 0 && k < item->values->len; k++) {
            double number = g_array_index(item->values, RubricValues, k).of[mention->quantity];
            asked |= !isnan(number);
            listed |= amount_is(mention->amount, number);
        }
        if (asked && !listed)
            return true;
    }
    return false;
}

RubricFindings rubric_apply(const Rubric *rubric, const Reading *reading)
{
    RubricFindings findings = {0};
    g_autoptr(Matcher) matcher = matcher_new(reading);
    g_autoptr(GArray) claims =
        rubric->quantities->len ? best_claims(rubric, reading, matcher) : NULL;
    guint length = 0;
    for (guint i = 0; i < reading->count; i++)
        length += !(reading->words[i].flags & (WORD_SOFT | WORD_CLAUSE));
    for (guint i = 0; i < rubric->items->len; i++) {
        const RubricItem *item = RUBRIC_ITEM(rubric, i);
        if (item->at_most && length > item->at_most)
            continue;
        Claim claim = claim_for_item(claims, item);
        if (claim == CLAIM_SAME || (item->match && matcher_finds(matcher, item->match))) {
            if (!item->unless || !matcher_finds(matcher, item->unless))
                findings.seen |= (guint64)1 << i;
            if (claim == CLAIM_SAME && item->kind == RUBRIC_IDEA && has_second_value(claims, item))
                findings.two_valued |= (guint64)1 << i;
        } else if (claim == CLAIM_OTHER && item->kind == RUBRIC_IDEA) {
            findings.contradicted |= (guint64)1 << i;
        }
    }
    for (guint i = 0; i < rubric->terms->len; i++)
        findings.terms |= (guint64)matcher_finds(matcher, rubric->terms->pdata[i]) << i;
    return findings;
}
