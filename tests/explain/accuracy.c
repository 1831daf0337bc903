/* The figures of docs/accuracy.md, through `pactutor grade`; and the answers that the ten review
 * questions must never call wrong. */
#include "app/table/table.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

#include <string.h>

typedef struct {
    double correct; /* answers with that label */
    double other;
    double credited; /* of the correct ones */
    double refused;
    double accepted; /* of the others */
    double rejected;
    double classified; /* by p_correct > 0.5 */
} Counts;

static Table *grade(const char *path, const char *input)
{
    g_auto(TestRun) run = test_run(input, "grade", path, NULL);
    ck_assert_msg(run.status == 0, "%s", run.err);
    const TableOptions options = {.columns = TABLE_COLUMNS("verdict", "p_correct", "feedback")};
    return test_table("marks", run.out, strlen(run.out), &options, NULL);
}

static Counts count_marks(const char *path)
{
    const TableOptions options = {.columns = TABLE_COLUMNS("label")};
    g_autoptr(Table) answers = table_open(path, &options, NULL);
    g_autoptr(Table) marks = grade(path, NULL);
    Counts counts = {0};
    for (const TableRow *answer; (answer = table_next(answers, NULL));) {
        const TableRow *mark = table_next(marks, NULL);
        const char *verdict = table_cell(mark, table_column(marks, "verdict"));
        double p = g_ascii_strtod(table_cell(mark, table_column(marks, "p_correct")), NULL);
        bool right = g_str_equal(table_cell(answer, table_column(answers, "label")), "correct");
        *(right ? &counts.correct : &counts.other) += 1;
        counts.classified += (p > 0.5) == right;
        if (g_str_equal(verdict, "correct"))
            *(right ? &counts.credited : &counts.accepted) += 1;
        else if (!g_str_equal(verdict, "unsure"))
            *(right ? &counts.refused : &counts.rejected) += 1;
    }
    return counts;
}

static const char *const sets[] = {"thresholds.csv", "measure.csv", "fresh.csv",
                                   "later-lessons.csv"};

TEST_EACH(unseen_answers_are_marked_well, G_N_ELEMENTS(sets))
{
    g_autofree char *path = g_build_filename(SOURCE_DIR, "tests", "explain", sets[_i], NULL);
    Counts n = count_marks(path);
    double all = n.correct + n.other;
    double verdicts = n.credited + n.refused + n.accepted + n.rejected;
    printf("%s: verdict %.1f%%, right %.1f%%, credited %.1f%%, refused %.1f%%, accepted %.1f%%, "
           "classified %.1f%%\n",
           sets[_i], 100 * verdicts / all, 100 * (n.credited + n.rejected) / verdicts,
           100 * n.credited / n.correct, 100 * n.refused / n.correct, 100 * n.accepted / n.other,
           100 * n.classified / all);
    fflush(stdout);
    ck_assert_double_ge(verdicts / all, 0.80);
    ck_assert_double_ge((n.credited + n.rejected) / verdicts, 0.95);
    ck_assert_double_ge(n.credited / n.correct, 0.70);
    ck_assert_double_le(n.refused / n.correct, 0.03);
    ck_assert_double_le(n.accepted / n.other, 0.03);
}
END_TEST

TEST(a_false_sentence_beside_a_right_answer_withholds_credit)
{
    g_autoptr(Table) marks =
        grade("-", "question,answer\n"
                   "expected-bound.5,The chosen h depends on the sample and the bound assumes it "
                   "is fixed in advance.\n"
                   "expected-bound.5,The chosen h depends on the sample and the bound assumes it "
                   "is fixed in advance. "
                   "Concentration bounds only work when the data are Gaussian.\n");
    int verdict = table_column(marks, "verdict");
    ck_assert_str_eq(table_cell(table_next(marks, NULL), verdict), "correct");
    ck_assert_str_eq(table_cell(table_next(marks, NULL), verdict), "unsure");
}
END_TEST

/* Question, answer, and part of the feedback. */
static const char *const borderline[][3] = {
    {"change-of-measure.1", "by definition", "the definition says so"},
    {"change-of-measure.1", "That's just how KL is defined in this case.",
     "the definition says so"},
    {"change-of-measure.1", "It is a convention", "the definition says so"},
    {"change-of-measure.1", "the density does not exist", "there is no density"},
    {"change-of-measure.1", "dρ/dΠ doesn't exist", "there is no density"},
    {"change-of-measure.2", "drho/dPi, because Pi is a probability measure", "right derivative"},
    {"change-of-measure.2", "dρ/dΠ; it integrates to one since the prior has total mass 1",
     "derivative"},
    {"change-of-measure.3", "e^g/E_Pi[e^g], equality when rho = Pi", "density"},
    {"change-of-measure.3", "e^g/Z, and equality always holds", "density"},
    {"change-of-measure.3", "the density is e^g, equality when rho = Pi_g", "equality"},
    {"change-of-measure.3", "e^-g/Z, tight iff the posterior is the tilt", "sign of g"},
    {"change-of-measure.5", "By Jensen, E_Pi[g] <= log E_Pi[e^g]", "smaller of the two"},
    {"change-of-measure.5", "the log-MGF is at least the mean, by Jensen", "smaller of the two"},
    {"expected-bound.1", "the KL term", "does appear"},
    {"expected-bound.1", "The Hoeffding step.", "right place"},
    {"expected-bound.1", "where we use Hoeffding's lemma", "right place"},
    {"expected-bound.2", "linearity of expectation", "linearity"},
    {"expected-bound.2", "Since the posterior is fixed, by linearity of expectation", "linearity"},
    {"expected-bound.2", "it is unbiased", "it is unbiased"},
    {"expected-bound.2", "because the empirical risk is an unbiased estimator", "it is unbiased"},
    {"expected-bound.3", "decreases by 1/3", "two ways"},
    {"expected-bound.3", "The penalty goes down by a third.", "two ways"},
    {"expected-bound.3", "factor of 3", "which direction"},
    {"expected-bound.3", "it changes by a factor of three", "which direction"},
    {"expected-bound.4", "1, 1/2, log 2", "intended rule"},
    {"expected-bound.4", "empirical risk 1, population risk 0.5, KL ln 2", "intended rule"},
    {"expected-bound.4", "0, 1/2, 0", "point mass"},
    {"expected-bound.4", "empirical 0, population 0.3, KL log 2", "does not fit"},
};

TEST_EACH(borderline_answers_are_acknowledged, G_N_ELEMENTS(borderline))
{
    g_autoptr(GString) sheet = g_string_new("question,answer\n");
    table_append_row(sheet, borderline[_i], 2);
    g_autoptr(Table) marks = grade("-", sheet->str);
    const TableRow *mark = table_next(marks, NULL);
    const char *verdict = table_cell(mark, table_column(marks, "verdict"));
    ck_assert_msg(g_str_equal(verdict, "unsure") || g_str_equal(verdict, "partial"), "%s: %s",
                  borderline[_i][1], verdict);
    assert_contains(table_cell(mark, table_column(marks, "feedback")), borderline[_i][2]);
}
END_TEST
