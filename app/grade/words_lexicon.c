/* The lexicon's synonyms, and the order of the stages of reading. */
#include "app/grade/words_stages.h"

/* Where a word stood and what form it had, as opposed to what it means. */
#define PLACE_FLAGS                                                                                \
    (WORD_GLUED | WORD_AFTER_ARTICLE | WORD_PLURAL | WORD_MODAL | WORD_DO | WORD_STRESSED)

typedef struct {
    guint phrase_length, meaning_length;
    Word words[]; /* the phrase, then the meaning */
} Synonym;

struct Lexicon {
    Spelling *spelling;
    GHashTable *english;   /* the hash of a first word, to a GPtrArray of Synonym */
    GHashTable *course;    /* likewise */
    GHashTable *opposites; /* likewise: phrases with a pole at one word, and no meaning */
    int pairs;             /* of opposites */
    Scope *variables;
};

static GHashTable *synonyms_new(void)
{
    return g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
}

static void synonyms_add(GHashTable *synonyms, const GArray *phrase, const GArray *meaning)
{
    gpointer key = GUINT_TO_POINTER(WORD_AT(phrase, 0)->hash);
    GPtrArray *list = g_hash_table_lookup(synonyms, key);
    if (!list) {
        list = g_ptr_array_new_with_free_func(g_free);
        g_hash_table_insert(synonyms, key, list);
    }
    Synonym *synonym = g_malloc(sizeof *synonym + (phrase->len + meaning->len) * sizeof(Word));
    *synonym = (Synonym){phrase->len, meaning->len};
    for (guint i = 0; i < phrase->len + meaning->len; i++)
        synonym->words[i] =
            i < phrase->len ? *WORD_AT(phrase, i) : *WORD_AT(meaning, i - phrase->len);
    g_ptr_array_add(list, synonym);
}

static const Synonym *synonym_at(GHashTable *synonyms, const GArray *words, guint start)
{
    const Word *first = WORD_AT(words, start);
    const GPtrArray *list = g_hash_table_lookup(synonyms, GUINT_TO_POINTER(first->hash));
    const Synonym *best = NULL;
    for (guint i = 0; list && i < list->len; i++) {
        const Synonym *synonym = list->pdata[i];
        guint length = synonym->phrase_length;
        if (length > words->len - start || (best && length < best->phrase_length))
            continue;
        guint same = 0;
        while (same < length && word_is(&first[same], synonym->words[same].text))
            same++;
        if (same == length)
            best = synonym;
    }
    return best;
}

/* Takes over `words`. */
static GArray *synonyms_apply(GHashTable *synonyms, GArray *words)
{
    GArray *out = g_array_sized_new(FALSE, FALSE, sizeof(Word), words->len + 2);
    guint copied = 0;
    for (guint i = 0; i < words->len; i++) {
        const Synonym *synonym = synonym_at(synonyms, words, i);
        if (!synonym)
            continue;
        g_array_append_vals(out, WORD_AT(words, copied), i - copied);
        guint first = out->len;
        g_array_append_vals(out, synonym->words + synonym->phrase_length, synonym->meaning_length);
        if (out->len > first)
            WORD_AT(out, first)->flags |= WORD_AT(words, i)->flags & PLACE_FLAGS;
        copied = i + synonym->phrase_length;
        i = copied - 1;
    }
    g_array_append_vals(out, WORD_AT(words, copied), words->len - copied);
    g_array_unref(words);
    return out;
}

static GArray *read_stems(Lexicon *lexicon, const char *text, bool trusted)
{
    GArray *words = words_scan(text);
    if (trusted)
        spelling_note(lexicon->spelling, words, true);
    spelling_apply(lexicon->spelling, words);
    english_drop_articles(words);
    return words;
}

static GArray *read_english(Lexicon *lexicon, const char *text, bool trusted)
{
    GArray *words = synonyms_apply(lexicon->english, read_stems(lexicon, text, trusted));
    numbers_fold(words);
    return words;
}

Lexicon *lexicon_new(void)
{
    Lexicon *lexicon = g_new(Lexicon, 1);
    *lexicon = (Lexicon){spelling_new(), synonyms_new(), synonyms_new(), synonyms_new(), 0,
                         scope_new(NULL)};
    english_teach(lexicon->spelling);
    numbers_teach(lexicon->spelling);
    for (const EnglishSynonyms *entry = english_synonyms; entry->meaning; entry++) {
        g_autoptr(GArray) meaning = read_stems(lexicon, entry->meaning, true);
        g_auto(GStrv) phrases = g_strsplit(entry->phrases, "|", -1);
        for (char **phrase = phrases; *phrase; phrase++) {
            g_autoptr(GArray) words = read_stems(lexicon, *phrase, true);
            synonyms_add(lexicon->english, words, meaning);
        }
    }
    return lexicon;
}

void lexicon_free(Lexicon *lexicon)
{
    if (!lexicon)
        return;
    scope_free(lexicon->variables);
    g_hash_table_unref(lexicon->opposites);
    g_hash_table_unref(lexicon->course);
    g_hash_table_unref(lexicon->english);
    spelling_free(lexicon->spelling);
    g_free(lexicon);
}

void lexicon_keep(Lexicon *lexicon, const char *word)
{
    g_autoptr(GArray) words = words_scan(word);
    for (guint i = 0; i < words->len; i++)
        spelling_fix(lexicon->spelling, WORD_AT(words, i)->text, 0);
}

bool lexicon_add_synonym(Lexicon *lexicon, const char *phrase, const char *meaning)
{
    g_autoptr(GArray) words = read_english(lexicon, phrase, true);
    if (words->len == 0)
        return false;
    g_autoptr(GArray) replacement = read_english(lexicon, meaning, true);
    synonyms_add(lexicon->course, words, replacement);
    return true;
}

static void add_pole(Lexicon *lexicon, const char *const *phrases, int pole)
{
    for (; *phrases; phrases++) {
        g_autoptr(GArray) words =
            synonyms_apply(lexicon->course, read_english(lexicon, *phrases, true));
        guint head = 0;
        while (head < words->len && (WORD_AT(words, head)->flags & WORD_SOFT))
            head++;
        if (head == words->len)
            continue;
        WORD_AT(words, head)->pole = pole;
        synonyms_add(lexicon->opposites, words, &(GArray){0});
    }
}

void lexicon_add_opposites(Lexicon *lexicon, const char *const *these, const char *const *those)
{
    lexicon->pairs++;
    add_pole(lexicon, these, lexicon->pairs);
    add_pole(lexicon, those, -lexicon->pairs);
}

void lexicon_add_english_opposites(Lexicon *lexicon)
{
    for (const EnglishOpposites *pair = english_opposites; pair->these; pair++) {
        g_auto(GStrv) these = g_strsplit(pair->these, "|", -1);
        g_auto(GStrv) those = g_strsplit(pair->those, "|", -1);
        lexicon_add_opposites(lexicon, (const char *const *)these, (const char *const *)those);
    }
}

static void mark_poles(const Lexicon *lexicon, GArray *words)
{
    for (guint i = 0; i < words->len; i++) {
        const Synonym *phrase = synonym_at(lexicon->opposites, words, i);
        for (guint k = 0; phrase && k < phrase->phrase_length; k++) {
            Word *word = WORD_AT(words, i + k);
            word->pole = phrase->words[k].pole;
            word->flags |= word->pole ? 0 : WORD_IN_OPPOSITE;
        }
        i += phrase ? phrase->phrase_length - 1 : 0;
    }
}

void lexicon_add_variable(Lexicon *lexicon, const char *name, double number)
{
    /* Authors' expressions use the name as it is, and sentences as it is read. */
    scope_set_number(lexicon->variables, name, number);
    g_autoptr(Reading) reading = words_read_trusted(lexicon, name);
    if (reading->count == 1)
        scope_set_number(lexicon->variables, reading->words[0].text, number);
}

void lexicon_count(Lexicon *lexicon, const char *text)
{
    g_autoptr(GArray) words = words_scan(text);
    spelling_note(lexicon->spelling, words, false);
}

/* Drops the silent words, and moves the amounts to match. */
static guint drop_silent(GArray *words, GArray *amounts)
{
    g_autofree guint *moved = g_new(guint, words->len + 1);
    guint kept = 0;
    for (guint i = 0; i < words->len; i++) {
        moved[i] = kept;
        if (!(WORD_AT(words, i)->flags & WORD_SILENT))
            *WORD_AT(words, kept++) = *WORD_AT(words, i);
    }
    moved[words->len] = kept;
    guint left = 0;
    for (guint i = 0; i < amounts->len; i++) {
        Amount amount = g_array_index(amounts, Amount, i);
        amount.start = moved[amount.start];
        amount.end = moved[amount.end];
        if (amount.end > amount.start)
            g_array_index(amounts, Amount, left++) = amount;
    }
    g_array_set_size(amounts, left);
    return kept;
}

static Reading *read_text(Lexicon *lexicon, const char *text, bool trusted)
{
    Reading *reading = g_new(Reading, 1);
    GArray *words = read_english(lexicon, text, trusted);
    english_mark_stress(words);
    words = synonyms_apply(lexicon->course, words);
    mark_poles(lexicon, words);
    english_mark_clauses(words);
    reading->amounts = numbers_find_amounts(words, lexicon->variables);
    reading->count = drop_silent(words, reading->amounts);
    reading->words = (void *)g_array_free(words, FALSE);
    return reading;
}

Reading *words_read_trusted(Lexicon *lexicon, const char *text)
{
    return read_text(lexicon, text, true);
}

Reading *words_read(Lexicon *lexicon, const char *text)
{
    return read_text(lexicon, text, false);
}

Reading *reading_part(const Reading *reading, guint start, guint end)
{
    Reading *part = g_new(Reading, 1);
    *part = (Reading){g_memdup2(reading->words + start, (end - start) * sizeof(Word)), end - start,
                      g_array_new(FALSE, FALSE, sizeof(Amount))};
    for (guint i = 0; i < reading->amounts->len; i++) {
        Amount amount = g_array_index(reading->amounts, Amount, i);
        if (amount.start < start || amount.end > end)
            continue;
        amount.start -= start;
        amount.end -= start;
        g_array_append_val(part->amounts, amount);
    }
    return part;
}

guint64 reading_identity(const Reading *reading)
{
    guint64 identity = 0;
    for (guint i = 0; i < reading->count; i++) {
        const Word *word = &reading->words[i];
        if (word_is_punctuation(word))
            continue;
        for (const char *letter = word->text; *letter; letter++)
            identity = (identity ^ (guchar)*letter) * 0x100000001b3U;
        identity = (identity ^ ' ') * 0x100000001b3U;
    }
    return identity;
}

void reading_free(Reading *reading)
{
    if (!reading)
        return;
    g_array_unref(reading->amounts);
    g_free(reading->words);
    g_free(reading);
}

bool words_evaluate(const Lexicon *lexicon, const char *text, double *number, GError **error)
{
    g_autoptr(Expr) expr = expr_parse(text, &(ExprOptions){.scope = lexicon->variables}, error);
    return expr && expr_eval_number(expr, lexicon->variables, number, error);
}
