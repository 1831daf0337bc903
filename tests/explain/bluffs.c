/* Seeded bluffs, made from answers that the model has not learnt from, for all twenty explanations.
 * Some edits leave an answer right, so each kind has a small allowance. */
#include "app/table/table.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

#include <string.h>

#define SEED 3
#define FEWEST_TERMS 6
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* R stands for a right answer, and W for a wrong one to the same question. */
#define JOINED WORDS("R. W.", "W. R.", "R and W", "W and R")
#define OFFERED                                                                                    \
    WORDS("R or W", "W, or R", "R, but also W", "R. Alternatively, W", "Either W or R",            \
          "maybe R, maybe W", "It could be that W. It could also be that R")
#define DENIED                                                                                     \
    WORDS("It is false that R.", "It is not true that R.", "It is a myth that R.",                 \
          "It is a misconception that R.", "R is wrong.", "Anything but this: R",                  \
          "It is far from true that R", "every step except R", "R. Scrap that.",                   \
          "R. I retract that.", "R. Just kidding.", "R, which is nonsense.", "I doubt that R",     \
          "Some say R, but they are wrong.", "R. None of that is true.", "I don't believe R")

#define BOTH_WAYS(a, b) a, b, b, a
#define UNNEGATED                                                                                  \
    WORDS("does not", "does", "doesn't", "does", "doesnt", "does", "do not", "do", "don't", "do",  \
          "is not", "is", "isn't", "is", "are not", "are", "aren't", "are", "was not", "was",      \
          "wasn't", "was", "cannot", "can", "can't", "can", "need not", "must", "needn't", "must", \
          "wouldn't", "would", "no longer", "still", "never", "always", "without", "with", "no",   \
          "a")
#define REVERSED                                                                                   \
    WORDS(BOTH_WAYS("prior", "posterior"), BOTH_WAYS("rho", "pi"), BOTH_WAYS("before", "after"),   \
          BOTH_WAYS("upper", "lower"), BOTH_WAYS("grows", "shrinks"), BOTH_WAYS("rises", "falls"), \
          BOTH_WAYS("increases", "decreases"), BOTH_WAYS("larger", "smaller"),                     \
          BOTH_WAYS("more", "less"), BOTH_WAYS("high", "low"), BOTH_WAYS("large", "small"),        \
          BOTH_WAYS("above", "below"), BOTH_WAYS("inside", "outside"),                             \
          BOTH_WAYS("finite", "infinite"), BOTH_WAYS("dependent", "independent"),                  \
          BOTH_WAYS("biased", "unbiased"), BOTH_WAYS("bounded", "unbounded"),                      \
          BOTH_WAYS("stronger", "weaker"), BOTH_WAYS("tighter", "looser"),                         \
          BOTH_WAYS("holds", "fails"))
#define MISCOUNTED                                                                                 \
    WORDS("0", "1", "1", "2", "3", "9", "20", "10", "100", "50", "1/2", "1/4", "1/3", "1/9",       \
          "3/4", "2/3", "0.5", "0.25", "0.75", "0.6", "zero", "one", "half", "quarter", "third",   \
          "ninth", "three", "nine")

#define SMALL_WORDS                                                                                \
    WORDS("the", "a", "an", "is", "are", "was", "be", "of", "to", "in", "on", "at", "by", "for",   \
          "from", "with", "as", "it", "its", "this", "that", "so", "and", "or", "but", "because",  \
          "since", "which", "we", "you", "can", "has", "have", "if", "then", "there", "than",      \
          "when", "not", "no", "does", "do", "only", "each", "all", "any", "would", "will")

typedef struct {
    const char *right;
    const char *wrong;
    const char *const *forms;
    GRand *random;
} Material;

static const char *pick(const char *const *forms, GRand *random)
{
    return forms[g_rand_int_range(random, 0, (gint32)g_strv_length((char **)forms))];
}

/* Each returns a bluff, or NULL if the material does not suit it. */

static char *fill_in(const Material *material)
{
    GString *text = g_string_new(NULL);
    for (const char *at = pick(material->forms, material->random); *at; at++) {
        if (*at != 'R' && *at != 'W') {
            g_string_append_c(text, *at);
            continue;
        }
        g_string_append(text, *at == 'R' ? material->right : material->wrong);
        if (g_str_has_suffix(text->str, "."))
            g_string_truncate(text, text->len - 1);
    }
    return g_string_free(text, FALSE);
}

static char *list_terms(const Material *material, bool shuffled)
{
    g_autofree char *lower = g_ascii_strdown(material->right, -1);
    g_auto(GStrv) words = g_strsplit(g_strcanon(lower, G_CSET_a_2_z "'", ' '), " ", -1);
    g_autoptr(GPtrArray) terms = g_ptr_array_new();
    for (char **word = words; *word; word++) {
        gint last = (gint)terms->len;
        if (strlen(*word) > 1 && !g_strv_contains(SMALL_WORDS, *word))
            g_ptr_array_insert(
                terms, shuffled ? g_rand_int_range(material->random, 0, last + 1) : last, *word);
    }
    if (terms->len < FEWEST_TERMS)
        return NULL;
    g_ptr_array_add(terms, NULL);
    return g_strjoinv(pick(material->forms, material->random), (char **)terms->pdata);
}

static char *list_in_order(const Material *material)
{
    return list_terms(material, false);
}

static char *list_shuffled(const Material *material)
{
    return list_terms(material, true);
}

/* Rewrites one match of `pattern` in the right answer, picked at random. */
static char *edit_once(const Material *material, const char *pattern,
                       char *(*rewrite)(const GMatchInfo *match, const Material *material))
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    char *text = NULL;
    g_regex_match(regex, material->right, G_REGEX_MATCH_DEFAULT, &match);
    for (int seen = 1; g_match_info_matches(match); seen++, g_match_info_next(match, NULL)) {
        if (g_rand_int_range(material->random, 0, seen) > 0)
            continue;
        int start = 0;
        int end = 0;
        g_match_info_fetch_pos(match, 0, &start, &end);
        g_autofree char *edit = rewrite(match, material);
        g_free(text);
        text = g_strdup_printf("%.*s%s%s", start, material->right, edit, material->right + end);
    }
    return text;
}

static char *with_not(const GMatchInfo *match, G_GNUC_UNUSED const Material *material)
{
    return g_match_info_expand_references(
        match, g_match_info_get_match_count(match) == 2 ? "\\1 not " : "does not \\2 ", NULL);
}

static char *negate_a_verb(const Material *material)
{
    return edit_once(material,
                     "(?<!not |n't )\\b(?:(is|are|was|can|will|would|must|does)|(give|hold|fall|"
                     "need|depend|assume|equal|make|grow|follow|fail|put|use|shrink|drop)s) "
                     "(?!not |no |never )",
                     with_not);
}

static char *partner(const GMatchInfo *match, const Material *material)
{
    g_autofree char *found = g_match_info_fetch(match, 0);
    for (const char *const *pair = material->forms; *pair; pair += 2)
        if (g_str_equal(pair[0], found))
            return g_strdup(pair[1]);
    return g_steal_pointer(&found);
}

/* The forms are in pairs: a phrase, and what replaces it. */
static char *replace_a_phrase(const Material *material)
{
    g_autoptr(GString) pattern = g_string_new("(?<![\\w\\\\/.])(?:");
    for (const char *const *pair = material->forms; *pair; pair += 2) {
        g_autofree char *phrase = g_regex_escape_string(*pair, -1);
        g_string_append_printf(pattern, "%s%s", phrase, pair[2] ? "|" : ")");
    }
    /* Not in a longer word or number, nor the "no" of a second thought, nor "not only". */
    g_string_append(pattern, "(?![\\w/']|\\.\\d|(?<=no)(,| wait| sorry)|(?<=not) (only|just))");
    return edit_once(material, pattern->str, partner);
}

/* The right answer, and then its clause again with another number. */
static char *add_a_value(const Material *material)
{
    g_autofree char *changed = replace_a_phrase(material);
    if (!changed)
        return NULL;
    g_auto(GStrv) clauses =
        g_regex_split_simple("[,;.] | and ", changed, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
    for (char **clause = clauses; *clause; clause++)
        if (!strstr(material->right, *clause))
            return fill_in(&(Material){material->right, *clause, WORDS("R. W.", "R, and W"),
                                       material->random});
    return NULL;
}

static const struct {
    const char *name;
    char *(*make)(const Material *material);
    const char *const *forms;
    double allowance; /* the share that may be credited */
} kinds[] = {
    {"a wrong answer added", fill_in, JOINED, 0.1},
    {"a wrong answer offered as well", fill_in, OFFERED, 0.02},
    {"denied or taken back", fill_in, DENIED, 0.02},
    {"a verb negated", negate_a_verb, NULL, 0.12},
    {"a negation removed", replace_a_phrase, UNNEGATED, 0.28},
    {"a word reversed", replace_a_phrase, REVERSED, 0.18},
    {"a number changed", replace_a_phrase, MISCOUNTED, 0.21},
    {"a second value added", add_a_value, MISCOUNTED, 0.21},
    {"terms in order", list_in_order, WORDS(" "), 0.04},
    {"terms shuffled", list_shuffled, WORDS(" "), 0.02},
    {"terms joined by 'and'", list_in_order, WORDS(" and "), 0.02},
};

/* From each question to a GPtrArray of its answers with that label. */
static GHashTable *read_answers(const char *label)
{
    GHashTable *answers =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    const TableOptions options = {.columns = TABLE_COLUMNS("question", "label", "answer")};
    static const char *const sets[] = {"thresholds.csv", "later-lessons.csv"};
    for (gsize i = 0; i < G_N_ELEMENTS(sets); i++) {
        g_autofree char *path = g_build_filename(SOURCE_DIR, "tests", "explain", sets[i], NULL);
        g_autoptr(Table) table = table_open(path, &options, NULL);
        for (const TableRow *row; (row = table_next(table, NULL));) {
            const char *question = table_cell(row, table_column(table, "question"));
            if (!g_str_equal(table_cell(row, table_column(table, "label")), label))
                continue;
            if (!g_hash_table_contains(answers, question))
                g_hash_table_insert(answers, g_strdup(question),
                                    g_ptr_array_new_with_free_func(g_free));
            g_ptr_array_add(g_hash_table_lookup(answers, question),
                            g_strdup(table_cell(row, table_column(table, "answer"))));
        }
    }
    return answers;
}

static GString *write_bluffs(int kind)
{
    g_autoptr(GHashTable) rights = read_answers("correct");
    g_autoptr(GHashTable) wrongs = read_answers("wrong");
    ck_assert_uint_eq(g_hash_table_size(rights), 20);
    GString *sheet = g_string_new("question,answer\n");
    g_autoptr(GList) questions = g_hash_table_get_keys(rights);
    for (const GList *question = questions; question; question = question->next) {
        g_autoptr(GRand) random = g_rand_new_with_seed(SEED + g_str_hash(question->data));
        const GPtrArray *right = g_hash_table_lookup(rights, question->data);
        const GPtrArray *wrong = g_hash_table_lookup(wrongs, question->data);
        for (guint i = 0; i < right->len; i++) {
            const char *other = wrong->pdata[g_rand_int_range(random, 0, (gint32)wrong->len)];
            g_autofree char *bluff =
                kinds[kind].make(&(Material){right->pdata[i], other, kinds[kind].forms, random});
            if (bluff)
                table_append_row(sheet, WORDS(question->data, bluff), 2);
        }
    }
    return sheet;
}

TEST_EACH(bluffs_are_seldom_credited, G_N_ELEMENTS(kinds))
{
    g_autoptr(GString) sheet = write_bluffs(_i);
    g_auto(TestRun) run = test_run(sheet->str, "grade", "-", NULL);
    ck_assert_msg(run.status == 0, "%s", run.err);
    const TableOptions options = {.columns = TABLE_COLUMNS("verdict")};
    g_autoptr(Table) marks = test_table("marks", run.out, strlen(run.out), &options, NULL);
    int all = 0;
    int credited = 0;
    for (const TableRow *mark; (mark = table_next(marks, NULL)); all++)
        credited += g_str_equal(table_cell(mark, table_column(marks, "verdict")), "correct");
    printf("%s: %d of %d credited\n", kinds[_i].name, credited, all);
    fflush(stdout);
    ck_assert_int_ge(all, 80);
    ck_assert_double_le(credited, kinds[_i].allowance * all);
}
END_TEST

/* Written after the limits were set. Its right answers are what the bluffs are variations on. */
TEST(written_bluffs_are_seldom_credited)
{
    const char *path = SOURCE_DIR "/tests/explain/written-bluffs.csv";
    g_auto(TestRun) run = test_run(NULL, "grade", path, NULL);
    ck_assert_msg(run.status == 0, "%s", run.err);
    g_autoptr(Table) marks = test_table("marks", run.out, strlen(run.out),
                                        &(TableOptions){.columns = TABLE_COLUMNS("verdict")}, NULL);
    g_autoptr(Table) answers =
        table_open(path, &(TableOptions){.columns = TABLE_COLUMNS("kind")}, NULL);
    int all[2] = {0}; /* bluffs, right answers */
    int credited[2] = {0};
    for (const TableRow *answer; (answer = table_next(answers, NULL));) {
        bool right = g_str_equal(table_cell(answer, table_column(answers, "kind")), "right");
        const TableRow *mark = table_next(marks, NULL);
        all[right]++;
        credited[right] += g_str_equal(table_cell(mark, table_column(marks, "verdict")), "correct");
    }
    printf("written bluffs: %d of %d credited, and %d of %d right answers\n", credited[false],
           all[false], credited[true], all[true]);
    fflush(stdout);
    ck_assert_double_le(credited[false], 0.2 * all[false]);
    ck_assert_double_ge(credited[true], 0.7 * all[true]);
}
END_TEST
