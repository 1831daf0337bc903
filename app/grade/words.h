/* Reads a sentence into the words that rubrics and the model work on: symbols in one spelling,
 * typos mended, stems, synonyms, numbers evaluated, clauses and negation marked.
 * The caller owns each Lexicon and Reading. All text must be valid UTF-8. */
#ifndef APP_GRADE_WORDS_H
#define APP_GRADE_WORDS_H

#include <glib.h>
#include <stdbool.h>
#include <string.h>

#define WORD_SIZE 24 /* longer words are cut */

typedef enum {
    WORD_GRAMMAR = 1 << 0,  /* holds a sentence together; a list of keywords has none */
    WORD_SOFT = 1 << 1,     /* "is", "of", "just": a pattern steps over it */
    WORD_SILENT = 1 << 2,   /* a bracket, a withdrawn thought: not in a finished reading */
    WORD_CLAUSE = 1 << 3,   /* ends a clause */
    WORD_SENTENCE = 1 << 4, /* ends a sentence */
    WORD_JOIN = 1 << 5,     /* "and", "when": ends a negation, though not a clause */
    WORD_NOT = 1 << 6,
    WORD_NEGATED = 1 << 7,
    WORD_NUMERAL = 1 << 8,
    WORD_SPELT = 1 << 9,  /* a numeral written in letters */
    WORD_GLUED = 1 << 10, /* no space comes before it */
    WORD_CAPITAL = 1 << 11,
    WORD_PLURAL = 1 << 12, /* or a verb with its "s" */
    WORD_AFTER_ARTICLE = 1 << 13,
    WORD_LINK = 1 << 14,        /* "to", "with", "and": says little without its neighbours */
    WORD_MODAL = 1 << 15,       /* "can", or the "not" of "can't" */
    WORD_DO = 1 << 16,          /* "does", or the "not" of "doesn't" */
    WORD_STRESSED = 1 << 17,    /* the verb of "it does exist" */
    WORD_IN_OPPOSITE = 1 << 18, /* in a phrase where another word has the pole */
} WordFlags;

typedef struct {
    char text[WORD_SIZE];
    guint32 hash; /* of `text` */
    WordFlags flags;
    int pole; /* n or -n, if it is on one side or the other of the nth pair of opposites; or 0 */
    double number; /* of a numeral */
    double margin; /* how far the number may be from one that it was rounded from */
} Word;

/* A number or formula, evaluated. It covers the words from `start` up to `end`. */
typedef struct {
    guint start;
    guint end;
    double number;
    double margin;
    bool product; /* as "1/2 log 2" is; its two factors follow, as the other way to read it */
} Amount;

typedef struct {
    Word *words;
    guint count;
    GArray *amounts; /* of Amount, by start */
} Reading;

typedef struct Lexicon Lexicon;

Lexicon *lexicon_new(void);
void lexicon_free(Lexicon *lexicon);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lexicon, lexicon_free)

/* Keeps a word from being stemmed, if nothing has used it yet. */
void lexicon_keep(Lexicon *lexicon, const char *word);

/* From now on `phrase` reads as `meaning`. The longest phrase wins, and then the latest. Returns
 * false if the phrase has no words. */
bool lexicon_add_synonym(Lexicon *lexicon, const char *phrase, const char *meaning);

/* Makes the phrases of one list the opposites of those of the other, after every synonym has been
 * added. The lists end in NULL. A phrase keeps only its latest opposites. */
void lexicon_add_opposites(Lexicon *lexicon, const char *const *these, const char *const *those);

/* The same for the opposites of everyday English. */
void lexicon_add_english_opposites(Lexicon *lexicon);

/* Lets formulas use `name`, which they are evaluated with at `number`. */
void lexicon_add_variable(Lexicon *lexicon, const char *name, double number);

/* Notes the words of a student's text. Those seen often are taken to be well spelt. */
void lexicon_count(Lexicon *lexicon, const char *text);

/* Reads an author's text, whose words are all taken to be well spelt. */
Reading *words_read_trusted(Lexicon *lexicon, const char *text);

/* Reads a student's text. It leaves no trace in the lexicon that a later reading could show. */
Reading *words_read(Lexicon *lexicon, const char *text);

/* The words from `start` up to `end`, as they were read in their place. */
Reading *reading_part(const Reading *reading, guint start, guint end);

guint64 reading_identity(const Reading *reading); /* a hash of all but its punctuation */

void reading_free(Reading *reading);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reading, reading_free)

/* The value of an author's expression, with the lexicon's variables. */
bool words_evaluate(const Lexicon *lexicon, const char *text, double *number, GError **error);

/* Whether the amount is `number`, to the digits that it was given with. */
bool amount_is(const Amount *amount, double number);

/* Two hashes into one. */
static inline guint32 words_mix(guint32 hash, guint32 other)
{
    guint64 both = ((guint64)hash << 32 | other) * 0x9e3779b97f4a7c15U;
    return (guint32)(((both ^ both >> 29) * 0xbf58476d1ce4e5b9U) >> 32);
}

static inline bool word_is(const Word *word, const char *text)
{
    return word->text[0] == text[0] && strcmp(word->text, text) == 0;
}

bool word_is_punctuation(const Word *word);
bool word_is_content(const Word *word); /* neither soft nor the end of a clause */
bool word_ends_claim(const Word *word); /* the end of a clause, "and", "or" or "unless" */

/* Whether it is one of the words in `list`, which are separated by spaces. */
bool word_among(const Word *word, const char *list);

#endif
