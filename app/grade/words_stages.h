/* The stages of reading, in their order; private to the words_*.c files. Each stage edits a
 * GArray of Word. The caller frees what is returned. */
#ifndef APP_GRADE_WORDS_STAGES_H
#define APP_GRADE_WORDS_STAGES_H

#include "app/grade/words.h"
#include "engine/expr/expr.h"

#define WORD_AT(words, i) (&g_array_index(words, Word, i))

void word_set(Word *word, const char *text);

/* words_symbols.c: Unicode and TeX as ASCII, so that ρ ≠ \frac12 is "rho not = 1/2". */
char *words_plain(const char *text);

/* words_scan.c: lower-case words, numerals and signs. */
GArray *words_scan(const char *text);

/* words_spelling.c: stems, and typos mended towards the words known to be well spelt. */
typedef struct Spelling Spelling;
Spelling *spelling_new(void);
void spelling_free(Spelling *spelling);
void spelling_fix(Spelling *spelling, const char *text, WordFlags flags); /* never stemmed */
void spelling_guard(Spelling *spelling, const char *text); /* no typo is mended into it */
void spelling_note(Spelling *spelling, const GArray *words, bool trusted);
void spelling_apply(Spelling *spelling, GArray *words);

/* words_english.c: what holds in any subject. */
typedef struct {
    const char *meaning;
    const char *phrases; /* separated by bars */
} EnglishSynonyms;
extern const EnglishSynonyms english_synonyms[]; /* ends in NULLs */
void english_teach(Spelling *spelling);
void english_drop_articles(GArray *words);
void english_mark_stress(GArray *words);
void english_mark_clauses(GArray *words);

/* words_opposites.c */
typedef struct {
    const char *these; /* separated by bars */
    const char *those;
} EnglishOpposites;
extern const EnglishOpposites english_opposites[]; /* ends in NULLs */

/* words_numbers.c: "three quarters" and 3/4 become one numeral; then arithmetic is evaluated. */
void numbers_teach(Spelling *spelling);
void numbers_fold(GArray *words);
GArray *numbers_find_amounts(const GArray *words, const Scope *variables);

#endif
