/* Turns a reading into the model's features. */
#include "app/grade/explain_model.h"

#include "app/grade/explain_evasion.h"

#include <math.h>
#include <string.h>

#define ORDER_REACH 3U
#define COMPANY_REACH 8U

/* A reading without its soft words and punctuation, as hashes that tell negated words apart. */
typedef struct {
    GArray *words;
    GHashTable *set; /* those words, and each two that are adjacent */
    bool list;
} Gist;

struct Yardstick {
    Gist *prompt;
    GPtrArray *answers; /* of Gist */
};

#define HASH(array, i) g_array_index(array, guint32, i)

/* A sample's features, as they are gathered. */
typedef struct {
    Sample *sample;
    guint32 *seen; /* open addressing: complements, so never 0 */
    guint32 mask;
} Bag;

static void add(Bag *bag, FeatureBlock block, guint32 hash)
{
    guint32 feature = words_mix(block, hash) << FEATURE_BLOCK_BITS | block;
    guint32 at = feature >> FEATURE_BLOCK_BITS;
    while (bag->seen[at & bag->mask] && bag->seen[at & bag->mask] != ~feature)
        at++;
    if (!bag->seen[at & bag->mask])
        bag->sample->features[bag->sample->count++] = feature;
    bag->seen[at & bag->mask] = ~feature;
}

static bool holds(const Gist *gist, guint32 hash)
{
    return g_hash_table_contains(gist->set, GUINT_TO_POINTER(hash));
}

static guint32 scoped_hash(const Word *word)
{
    return words_mix(word->hash, (word->flags & WORD_NEGATED) != 0);
}

static Gist *gist_new(const Reading *reading)
{
    Gist *gist = g_new(Gist, 1);
    gist->words = g_array_sized_new(FALSE, FALSE, sizeof(guint32), reading->count);
    gist->set = g_hash_table_new(NULL, NULL);
    gist->list = evasion_is_list(reading);
    guint32 last = 0;
    for (guint i = 0; i < reading->count; i++) {
        const Word *word = &reading->words[i];
        if (!word_is_content(word))
            continue;
        guint32 hash = scoped_hash(word);
        g_array_append_val(gist->words, hash);
        g_hash_table_add(gist->set, GUINT_TO_POINTER(hash));
        g_hash_table_add(gist->set, GUINT_TO_POINTER(words_mix(last, hash)));
        last = hash;
    }
    return gist;
}

static void gist_free(Gist *gist)
{
    g_array_unref(gist->words);
    g_hash_table_unref(gist->set);
    g_free(gist);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Gist, gist_free)

Yardstick *yardstick_new(const Reading *prompt)
{
    Yardstick *yardstick = g_new(Yardstick, 1);
    yardstick->prompt = gist_new(prompt);
    yardstick->answers = g_ptr_array_new_with_free_func((GDestroyNotify)gist_free);
    return yardstick;
}

void yardstick_add_answer(Yardstick *yardstick, const Reading *answer)
{
    g_ptr_array_add(yardstick->answers, gist_new(answer));
}

void yardstick_free(Yardstick *yardstick)
{
    if (!yardstick)
        return;
    gist_free(yardstick->prompt);
    g_ptr_array_unref(yardstick->answers);
    g_free(yardstick);
}

/* The share of the words of `of` that `in` has, leaving out those in `except`. */
static double share(const Gist *of, const Gist *in, const Gist *except)
{
    guint count = 0;
    guint found = 0;
    for (guint i = 0; i < of->words->len; i++) {
        if (except && holds(except, HASH(of->words, i)))
            continue;
        count++;
        found += holds(in, HASH(of->words, i));
    }
    if (count == 0)
        return except ? share(of, in, NULL) : 0;
    return (double)found / count;
}

static double phrase_share(const Gist *of, const Gist *in)
{
    guint found = 0;
    for (guint i = 0; i < of->words->len; i++)
        found += holds(in, words_mix(i ? HASH(of->words, i - 1) : 0, HASH(of->words, i)));
    return (double)found / MAX(of->words->len, 1);
}

static void measure(Sample *sample, const Reading *reading, const Gist *gist,
                    const Yardstick *yardstick)
{
    const Gist *prompt = yardstick->prompt;
    bool list = gist->list;
    bool echo = share(gist, prompt, NULL) == 1 && share(prompt, gist, NULL) >= 0.5;
    double *measures = sample->measures;
    for (guint i = 0; i < yardstick->answers->len; i++) {
        const Gist *answer = yardstick->answers->pdata[i];
        measures[MEASURE_ANSWER] = fmax(measures[MEASURE_ANSWER], share(answer, gist, NULL));
        measures[MEASURE_NEWS] = fmax(measures[MEASURE_NEWS], share(answer, gist, prompt));
        measures[MEASURE_PHRASES] = fmax(measures[MEASURE_PHRASES], phrase_share(answer, gist));
        /* Some questions do ask for a list, or for a choice among their own words. */
        list &= !answer->list;
        echo &= share(answer, prompt, NULL) < 1 || share(prompt, gist, NULL) == 1;
    }
    measures[MEASURE_LENGTH] = log1p(MIN(gist->words->len, 40)) / 2;
    const bool evades[] = {
        [EVASION_EMPTY] = evasion_is_empty(reading),
        [EVASION_LIST] = list,
        [EVASION_ECHO] = echo,
        [EVASION_HEDGE] = evasion_is_hedge(reading),
        [EVASION_DENIAL] = evasion_is_denial(reading),
    };
    for (Evasion evasion = EVASION_DENIAL; evasion > EVASION_NONE; evasion--)
        if (evades[evasion])
            sample->evasion = evasion;
}

static void add_words(Bag *bag, const Reading *reading)
{
    guint32 last = 0;
    for (guint i = 0; i < reading->count; i++) {
        if (word_is_punctuation(&reading->words[i]))
            continue;
        guint32 hash = scoped_hash(&reading->words[i]);
        add(bag, BLOCK_WORDS, hash);
        add(bag, BLOCK_WORDS, words_mix(last, hash));
        last = hash;
    }
    add(bag, BLOCK_WORDS, words_mix(last, 0));
    for (guint i = 0; i < reading->amounts->len; i++) {
        double number = g_array_index(reading->amounts, Amount, i).number;
        add(bag, BLOCK_WORDS, words_mix(1, (guint32)lround(CLAMP(number, -1e6, 1e6) * 100)));
    }
}

/* Pairs of telling words: in their order when close, and in any order when further apart. */
static void add_pairs(Bag *bag, const Reading *reading)
{
    g_autofree guint32 *hashes = g_new(guint32, reading->count + 1);
    guint count = 0;
    for (guint i = 0; i < reading->count; i++) {
        const Word *word = &reading->words[i];
        if (!word_is_content(word) || (word->flags & WORD_LINK))
            continue;
        guint32 hash = hashes[count] = scoped_hash(word);
        add(bag, BLOCK_COMPANY, hash);
        for (guint back = 1; back <= MIN(count, COMPANY_REACH); back++) {
            guint32 other = hashes[count - back];
            add(bag, BLOCK_COMPANY, words_mix(MIN(hash, other), MAX(hash, other)));
            if (back <= ORDER_REACH)
                add(bag, BLOCK_ORDER, words_mix(other, hash));
        }
        count++;
    }
}

/* Every run of four letters is its own hash. */
static void add_letters(Bag *bag, const Reading *reading)
{
    guint32 run = ' ';
    for (guint i = 0; i < reading->count; i++) {
        const Word *word = &reading->words[i];
        for (gsize k = 0, length = strlen(word->text); k <= length && !word_is_punctuation(word);
             k++) {
            guchar letter = k < length ? word->text[k] : ' ';
            run = run << 8 | letter;
            if (run >> 24)
                add(bag, BLOCK_LETTERS, run);
        }
    }
}

static void add_findings(Bag *bag)
{
    const Sample *sample = bag->sample;
    const RubricFindings *findings = &sample->findings;
    const guint64 sets[] = {findings->seen, findings->contradicted, findings->terms};
    for (guint32 k = 0; k < G_N_ELEMENTS(sets); k++)
        for (guint64 set = sets[k]; set; set &= set - 1)
            add(bag, BLOCK_RUBRIC, words_mix(k, (guint32)__builtin_ctzll(set)));
    if (sample->evasion != EVASION_NONE)
        add(bag, BLOCK_RUBRIC, words_mix(G_N_ELEMENTS(sets), sample->evasion));
}

/* That the four functions above can add. */
static gsize most_features(const Reading *reading)
{
    gsize most = 1 + reading->amounts->len + 2 * RUBRIC_MAX_ITEMS + RUBRIC_MAX_TERMS + 1;
    for (guint i = 0; i < reading->count; i++)
        most += 2 + (1 + COMPANY_REACH + ORDER_REACH) + (strlen(reading->words[i].text) + 1);
    return most;
}

Sample *sample_new(const Reading *reading, const Rubric *rubric, const Yardstick *yardstick)
{
    Sample *sample = g_new0(Sample, 1);
    g_autoptr(Gist) gist = gist_new(reading);
    sample->identity = reading_identity(reading);
    sample->findings = rubric_apply(rubric, reading);
    measure(sample, reading, gist, yardstick);
    gsize most = most_features(reading);
    guint32 mask = (1U << g_bit_storage(most + most / 2)) - 1;
    g_autofree guint32 *seen = g_new0(guint32, (gsize)mask + 1);
    sample->features = g_new(guint32, most);
    Bag bag = {sample, seen, mask};
    add_words(&bag, reading);
    add_pairs(&bag, reading);
    add_letters(&bag, reading);
    add_findings(&bag);
    return sample;
}

void sample_free(Sample *sample)
{
    if (!sample)
        return;
    g_free(sample->features);
    g_free(sample);
}
