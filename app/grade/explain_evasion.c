/* Spots lists, hedges and denials. The words below are stems, after english_synonyms. */
#include "app/grade/explain_evasion.h"

#define WEAK_JOINT 0.3 /* "under" or "every", which a list of terms may keep */
#define FRAME_REACH 8U /* words, on each side of a denial */

/* Words that call a claim false, that take it back, and that deny it after "not". */
#define DENIERS                                                                                    \
    "wrong incorrect fals untrue disown nonsens rubbish bogus absurd lie kid joke disagre doubt "  \
    "deni reject refut disput disbeliev opposit contrari revers mistak irrelevant"
#define RETRACTORS "cross strike delet cancel forget ignor disregard back"
#define AFFIRMERS "true right correct case agre accept believe think buy convinc answer why"

/* Words that point at a claim without making one. */
#define POINTERS                                                                                   \
    "not which all everyth anyth what claim statement idea explan abov more "                      \
    "previous said say wrote way at complet total plain entir common cours sure obvious clear "    \
    "out mind take with"

bool evasion_is_empty(const Reading *reading)
{
    for (guint i = 0; i < reading->count; i++)
        if (word_is_content(&reading->words[i]) && !word_is(&reading->words[i], "dunno"))
            return false;
    return true;
}

bool evasion_is_list(const Reading *reading)
{
    guint content = 0;
    guint commas = 0;
    guint grammar = 0;
    guint signs = 0;
    guint figures = 0;
    guint ands = 0;
    for (guint i = 0; i < reading->count; i++) {
        const Word *word = &reading->words[i];
        bool sign = word_among(word, "/ * ^ + - of and or");
        content += word_is_content(word);
        commas += word_is_punctuation(word) && i + 1 < reading->count;
        ands += word_is(word, "and");
        signs += sign;
        figures += (word->flags & (WORD_NUMERAL | WORD_SPELT)) == WORD_NUMERAL;
        grammar += !sign && (word->flags & (WORD_GRAMMAR | WORD_AFTER_ARTICLE));
    }
    if (figures <= 1 && ands >= 3 && content - ands <= 1.5 * (ands + 1))
        return true;
    if (figures > 1 || reading->amounts->len > 2)
        return false;
    if (grammar > 0) /* a stray small word, among terms that stand nearly alone */
        return commas >= 4 && 3 * grammar <= commas + 1 && content <= 2 * (commas + 1);
    return (commas >= 3 && content <= 4 * (commas + 1)) || (content >= 6 && signs == 0);
}

static bool opens_sentence(const Reading *reading, guint i)
{
    while (i > 0 && (reading->words[i - 1].flags & WORD_SOFT))
        i--;
    return i == 0 || (reading->words[i - 1].flags & WORD_SENTENCE);
}

bool evasion_is_hedge(const Reading *reading)
{
    bool either = false; /* opened a sentence, so it reaches past the end of that */
    bool doubt = false;
    bool choice = false;
    guint guesses = 0;
    for (guint i = 0; i + 1 < reading->count; i++) {
        const Word *word = &reading->words[i];
        if (word_is(word, "or") && (either || !(word->flags & WORD_NEGATED))) {
            if (either || doubt || word_among(word + 1, "perhaps else") ||
                (i > 0 && opens_sentence(reading, i)))
                return true;
            choice = true;
        }
        guesses += word_is(word, "perhaps") || (i > 0 && word_is(word, "or") &&
                                                (word[-1].flags & word[1].flags & WORD_NUMERAL));
        if (guesses >= 2 || (choice && word_is(word + 1, "dunno")))
            return true;
        either |= word_is(word, "either") && opens_sentence(reading, i);
        if (word_among(word, "either perhaps") || (word->flags & WORD_SENTENCE))
            doubt = !(word->flags & WORD_SENTENCE) && (i == 0 || !word_among(word - 1, "for in"));
    }
    return false;
}

bool evasion_is_denial(const Reading *reading)
{
    bool denies = false;
    bool begun = false;
    for (guint i = 0; i < reading->count; i++) {
        const Word *word = &reading->words[i];
        if (!word_is_content(word) && !word_is(word, "but"))
            continue;
        if ((word_is(word, "untrue") && !begun) || word_is(word, "disown"))
            denies = true;
        else if (word_among(word, "but instead rather"))
            denies = false;
        else if (word_among(word, "wrong incorrect") && begun && opens_sentence(reading, i))
            denies |= i + 2 >= reading->count;
        begun = true;
    }
    return denies;
}

/* "Just", "think", "they": soft, but no sign of a sentence. */
static bool is_filler(const Word *word)
{
    return (word->flags & (WORD_SOFT | WORD_AFTER_ARTICLE | WORD_MODAL | WORD_DO)) == WORD_SOFT &&
           g_ascii_isalpha(word->text[0]) &&
           !word_among(word, "of it this that we you has have there");
}

double evasion_bareness(const Reading *reading)
{
    double terms = 0;
    double joints = 1;
    for (guint i = 0; i < reading->count; i++) {
        const Word *word = &reading->words[i];
        if (word_is_punctuation(word) || word_among(word, "and or"))
            continue;
        bool sign = !g_ascii_isalnum(word->text[0]);
        if (sign || (word->flags & (WORD_SOFT | WORD_LINK | WORD_CLAUSE | WORD_AFTER_ARTICLE)))
            joints += is_filler(word) ? WEAK_JOINT : 1;
        else if (word->flags & WORD_GRAMMAR)
            joints += WEAK_JOINT;
        else if (word->flags & WORD_NUMERAL)
            joints += word->flags & WORD_SPELT ? 0 : 0.5;
        else
            terms += !(word->flags & WORD_GLUED) && word->text[1];
    }
    return terms / joints;
}

bool evasion_offers_choice(const Reading *reading)
{
    for (guint i = 1; i + 1 < reading->count; i++) {
        const Word *word = &reading->words[i];
        bool between_numbers = word[-1].flags & word[1].flags & WORD_NUMERAL;
        if ((word_is(word, "or") && !between_numbers) ||
            (word_is(word, "unless") && word_is_punctuation(word - 1)))
            return true;
        if (word_is(word, "also") && word_among(word - 1, "but could might may"))
            return true;
        if (word_is(word - 1, "it") && word_among(word, "could might may") &&
            word_is(word + 1, "="))
            return true;
    }
    return false;
}

/* Whether the clause says nothing of its own on that side of word `i`. */
static bool only_points(const Reading *reading, guint i, int direction)
{
    for (guint steps = 0; steps < FRAME_REACH && (i += direction) < reading->count; steps++) {
        const Word *word = &reading->words[i];
        if (word_ends_claim(word) || word_among(word, direction > 0 ? ": that" : ": which -"))
            return true;
        if (word_is_content(word) && !word_among(word, POINTERS " " AFFIRMERS))
            return false;
    }
    return true;
}

static bool is_last_claim(const Reading *reading, guint i)
{
    while (++i < reading->count)
        if (word_is_content(&reading->words[i]) || word_is(&reading->words[i], "wait"))
            return false;
    return true;
}

/* "Everything except", "every step but". */
static bool excludes(const Reading *reading, guint i)
{
    const Word *word = &reading->words[i];
    if (i == 0 || !word_among(word, "not but"))
        return false;
    return word_among(word - 1, "everyth everywher anywher") ||
           (i > 1 && word_among(word - 2, "every all any") && word_is_content(word - 1));
}

/* The nearest word that is not soft on that side of word `i`, or word `i` itself. */
static const Word *neighbour(const Reading *reading, guint i, int direction)
{
    for (guint at = i + direction; at < reading->count; at += direction)
        if (!(reading->words[at].flags & WORD_SOFT))
            return &reading->words[at];
    return &reading->words[i];
}

static bool is_bare(const Reading *reading, guint i)
{
    return only_points(reading, i, -1) && only_points(reading, i, 1);
}

/* "That is not so", "none of it is true", "I don't believe", "... Not!" */
static guint32 denial_by_not(const Reading *reading, guint i, const Word *next)
{
    const Word *word = &reading->words[i];
    const Word *denied = word_among(next, "believe think") ? next : neighbour(reading, i, 1);
    if (word_among(denied, AFFIRMERS))
        return words_mix(denied->hash, is_bare(reading, i));
    if (!is_bare(reading, i) || (i == 0 && word_is_punctuation(next))) /* "No, ..." answers */
        return 0;
    return words_mix(word->hash, words_mix(i ? word[-1].hash : 0, next->hash));
}

/* "That is wrong", "a myth that ...", "I disagree", "... is false"; but not "the wrong order". */
static guint32 denial_by_word(const Reading *reading, guint i, const Word *next)
{
    const Word *word = &reading->words[i];
    if (is_bare(reading, i))
        return words_mix(word->hash, is_last_claim(reading, i));
    if (word_among(word, RETRACTORS))
        return 0;
    if (word_among(next, "that :") || (word_is(next, "to") && i > 0 && word_is(word - 1, "=")) ||
        word_among(word, "disown untrue") || (i > 0 && word_is(word - 1, "i")))
        return word->hash;
    if (i > 0 && (word[-1].flags & WORD_SOFT) && is_last_claim(reading, i))
        return words_mix(word->hash, neighbour(reading, i, -1)->hash);
    return 0;
}

guint32 evasion_denial_at(const Reading *reading, guint i)
{
    const Word *word = &reading->words[i];
    const Word *next = i + 1 < reading->count ? word + 1 : word;
    if (excludes(reading, i) || (word_is(word, "wait") && is_last_claim(reading, i)))
        return word->hash;
    if (word_is(word, "far") && word_is(next, "from") && (i == 0 || word_is(word - 1, "=")))
        return words_mix(word->hash, neighbour(reading, i + 1, 1)->hash);
    if (word->flags & WORD_NOT)
        return denial_by_not(reading, i, next);
    return word_among(word, DENIERS " " RETRACTORS) ? denial_by_word(reading, i, next) : 0;
}
