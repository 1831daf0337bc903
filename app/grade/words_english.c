/* The English that every subject shares: small words, negation, clauses and second thoughts. */
#include "app/grade/words_stages.h"

#define NEGATION_REACH 4 /* words after "not", without the soft ones */

typedef struct {
    WordFlags flags;
    const char *words;
} WordClass;

static const WordClass classes[] = {
    {WORD_SILENT, "( ) _"},
    {WORD_GRAMMAR, "the an"},
    {WORD_SOFT, ": ~"},
    {WORD_SOFT | WORD_GRAMMAR,
     "= of it its this that these those there theres thats we you i they them our your their his "
     "her my me us youd youre youll weve im ive do does did can could will would shall should may "
     "might must has have had having get gets got just really actually simply basically also very "
     "quite exactly precisely then here itself about approximately roughly still now already "
     "indeed think believe guess well ok okay um uh hmm oh lol like"},
    {WORD_GRAMMAR,
     "to in on at by for from with as into onto over under than between within "
     "against inside outside through before after any some all each every both only "
     "else what how why who whose either perhaps dunno irrelevant untrue < > <= >= << >> "
     "/ * ^ + -"},
    {WORD_LINK, "to in on at by for from with as into within between"},
    {WORD_JOIN | WORD_LINK, "and or"},
    {WORD_JOIN | WORD_GRAMMAR, "-> when if iff where which while unless once means implies"},
    {WORD_CLAUSE, ","},
    {WORD_CLAUSE | WORD_GRAMMAR, "so because but otherwise wait"},
    {WORD_CLAUSE | WORD_SENTENCE, "."},
    {WORD_NOT | WORD_GRAMMAR, "not"},
    {WORD_MODAL,
     "can could will would shall should may might must cannot cant wont wouldnt couldnt "
     "shouldnt mustnt neednt"},
    {WORD_DO, "do does did dont doesnt didnt dosent dosnt doesent never"},
};

#define NEGATIONS                                                                                  \
    "dosent|dosnt|doesent|no|never|none|nothing|neither|nor|without|cannot|cant|dont|doesnt|"      \
    "didnt|wont|wouldnt|"                                                                          \
    "couldnt|shouldnt|mustnt|neednt|hasnt|havent|hadnt|non"
#define NEGATED_COPULAS "isnt|arent|wasnt|werent|aint"

const EnglishSynonyms english_synonyms[] = {
    {"not", NEGATIONS "|no longer|not longer|no more|anything but|nowhere near|except|rather "
                      "than|instead of|fails to|as opposed to"},
    {"= not", NEGATED_COPULAS},
    {"not =", "!=|unequal|unequal to"},
    {"not <<", "!<<"},
    {"=", "is|are|was|were|be|been|being|am|equals|equal to|is equal|is equal to|are equal to|"
          "be equal to|= to"},
    {"also", "not only|not just|sorry if|sorry for|sorry about|sorry my"},
    {"so", "=>|hence|thus|therefore|consequently|thereby"},
    {"because", "since|cause|cos|cuz|coz|bc|b/c|due to"},
    {"implies", "imply|implied"},
    {"disowned", "myth|fallacy|misconception|mistaken|withdraw|retract|take that back|take it back|"
                 "youd be wrong|would be wrong|thats incorrect|that is incorrect|simply untrue"},
    {"but", "however|whereas|although|though|yet"},
    {"when", "whenever"},
    {"iff", "if and only if|only if|only when|exactly when|precisely when"},
    {"with", "w/"},
    {"perhaps", "maybe|possibly|probably"},
    {"or perhaps", "alternatively|then again|on other hand"},
    {"dunno", "not sure|unsure|no idea|no clue|idk|dont know|do not know|not know|cant tell|"
              "cannot tell|cant decide|cannot decide|cant remember|cannot remember|dont remember|"
              "do not remember|cant recall|cannot recall|dont recall|i forget|i forgot|"
              "hard to say|cant say|cannot say|cant choose|back and forth|one or other|one of "
              "those|whichever it is|could be either|"
              "take your pick|who knows|mix them up"},
    {"irrelevant",
     "doesnt matter|does not matter|dont matter|do not matter|no role|no part|not issue|"
     "isnt issue|not problem|isnt problem|not reason|isnt reason|nothing to do|"
     "makes no difference|not relevant|beside point"},
    {"untrue", "not true that|isnt true that|false that|not case that|isnt case that|not that|"
               "not because|isnt because|isnt that|wrong that|wrong to say|following is "
               "false|following is wrong|incorrect that|dont think that|deny that"},
    {"thought", "was going to say|wanted to say|at first|initially|i first got|i first put|first i "
                "got|might say|might think"},
    {"wait",
     "no wait|wait no|scratch that|scrap that|on second thought|actually no|no actually|oops|"
     "sorry|hang on|hmm no|, no ,|. no ,|but no ,"},
    {"exp", "e^|e to|e to power|e to power of|e raised to|exp of|np.exp|math.exp"},
    {"log", "ln|logarithm|log of|ln of|logarithm of|natural log|natural log of|natural logarithm|"
            "natural logarithm of|log_e|np.log|math.log"},
    {"sqrt", "root|square root|square root of|root of|sqrt of|np.sqrt|math.sqrt"},
    {"infinity", "inf|oo|infty|infinite|+inf|+oo|+infinity"},
    {"%", "percent|per cent"},
    {NULL, NULL},
};

void english_teach(Spelling *spelling)
{
    for (gsize i = 0; i < G_N_ELEMENTS(classes); i++) {
        g_auto(GStrv) words = g_strsplit(classes[i].words, " ", -1);
        for (char **word = words; *word; word++)
            spelling_fix(spelling, *word, classes[i].flags);
    }
    g_auto(GStrv) negations = g_strsplit(NEGATIONS "|" NEGATED_COPULAS, "|", -1);
    for (char **word = negations; *word; word++)
        spelling_guard(spelling, *word);
    /* Their stems would be those of other words. */
    static const char *const unstemmed[] = {"equals",        "cause",        "probably", "possibly",
                                            "alternatively", "consequently", "unsure"};
    for (gsize i = 0; i < G_N_ELEMENTS(unstemmed); i++)
        spelling_fix(spelling, unstemmed[i], 0);
}

/* "a" is a name in "the set A", "point a lies on it" and "a = 0". */
static bool is_article(const GArray *words, guint i)
{
    const Word *word = WORD_AT(words, i);
    if (!word_is(word, "a"))
        return word_among(word, "the an");
    bool opens = i == 0 || (WORD_AT(words, i - 1)->flags & WORD_SENTENCE);
    if (i + 1 == words->len || (!opens && (word->flags & (WORD_CAPITAL | WORD_GLUED))))
        return false;
    const Word *next = WORD_AT(words, i + 1);
    if (next->flags & WORD_NUMERAL)
        return true;
    return g_ascii_isalpha(next->text[0]) && next->text[1] && !(next->flags & WORD_PLURAL) &&
           !word_among(next, "is are was and or has have in on with will would does to but not");
}

void english_drop_articles(GArray *words)
{
    guint kept = 0;
    bool dropped = false;
    for (guint i = 0; i < words->len; i++) {
        if (is_article(words, i)) {
            dropped = true;
            continue;
        }
        *WORD_AT(words, kept) = *WORD_AT(words, i);
        if (dropped)
            WORD_AT(words, kept)->flags |= WORD_AFTER_ARTICLE;
        dropped = false;
        kept++;
    }
    g_array_set_size(words, kept);
}

void english_mark_stress(GArray *words)
{
    for (guint i = 2; i < words->len; i++) {
        Word *word = WORD_AT(words, i);
        if ((word[-1].flags & (WORD_DO | WORD_SOFT)) == (WORD_DO | WORD_SOFT) &&
            !(word[-2].flags & (WORD_MODAL | WORD_LINK)) &&
            !(word->flags & (WORD_GRAMMAR | WORD_AFTER_ARTICLE | WORD_LINK)))
            word->flags |= WORD_STRESSED;
    }
}

/* A comma between brackets separates entries, not clauses. */
static void silence_inner_commas(GArray *words)
{
    int depth = 0;
    for (guint i = 0; i < words->len; i++) {
        Word *word = WORD_AT(words, i);
        if (word_is(word, "("))
            depth++;
        else if (word_is(word, ")") && depth > 0)
            depth--;
        else if (word_is(word, ",") && depth > 0)
            word->flags = WORD_SILENT;
    }
}

static void negate_after(GArray *words, guint from, WordFlags until, guint reach)
{
    for (guint i = from + 1; i < words->len && reach > 0; i++) {
        Word *word = WORD_AT(words, i);
        if (word_is(word, "or") && !(word->flags & WORD_NEGATED))
            reach = MAX(reach, NEGATION_REACH); /* "not this or that" denies both */
        else if ((word->flags & until) || word_is(word, ":"))
            return;
        word->flags |= WORD_NEGATED;
        if (!(word->flags & (WORD_SOFT | WORD_SILENT)))
            reach--;
    }
}

/* "X is irrelevant" denies X. */
static void negate_clause_before(GArray *words, guint from)
{
    for (guint i = from; i-- > 0;) {
        Word *word = WORD_AT(words, i);
        if ((word->flags & WORD_CLAUSE) || word_is(word, "irrelevant"))
            return;
        word->flags |= WORD_NEGATED;
    }
}

static bool says_something(const Word *word)
{
    return !(word->flags & (WORD_CLAUSE | WORD_SOFT | WORD_SILENT | WORD_NOT));
}

/* "No wait" takes back the clause before it, and more of them if the new answer is longer. */
static void withdraw_before(GArray *words, guint from, guint following)
{
    guint withdrawn = 0;
    for (guint i = from + 1; i-- > 0 && following > 0;) {
        Word *word = WORD_AT(words, i);
        if (withdrawn > 0 && (word->flags & WORD_CLAUSE) &&
            (withdrawn >= following || (word->flags & WORD_SENTENCE)))
            return;
        withdrawn += says_something(word);
        word->flags |= WORD_SILENT;
    }
}

/* A first thought that the writer took back is no part of the answer. */
static void silence_first_thoughts(GArray *words)
{
    guint following = 0;
    guint turn = 0; /* the next "but", or stop with more to come */
    for (guint i = words->len; i-- > 0;) {
        const Word *word = WORD_AT(words, i);
        if (word_is(word, "wait") && !(word->flags & WORD_SILENT))
            withdraw_before(words, i, following);
        else if (word_is(word, "but") || ((word->flags & WORD_SENTENCE) && following > 0))
            turn = i;
        else if (word_among(word, "thought tempt"))
            for (; turn > i; turn--)
                WORD_AT(words, turn - 1)->flags |= WORD_SILENT;
        following += says_something(word);
    }
}

void english_mark_clauses(GArray *words)
{
    silence_inner_commas(words);
    for (guint i = 0; i < words->len; i++) {
        const Word *word = WORD_AT(words, i);
        if (word->flags & WORD_NOT) {
            negate_after(words, i, WORD_CLAUSE | WORD_JOIN | WORD_NOT, NEGATION_REACH);
        } else if (word_is(word, "untrue")) {
            negate_after(words, i, WORD_CLAUSE, 8 * NEGATION_REACH);
        } else if (word_is(word, "irrelevant")) {
            negate_clause_before(words, i);
            negate_after(words, i, WORD_CLAUSE | WORD_JOIN, NEGATION_REACH);
        }
    }
    silence_first_thoughts(words);
}
