#include <gsl/gsl_cdf.h>

#include "app/cli/figures.h"
#include "app/table/dataset.h"
#include "engine/bounds/bounds.h"
#include "engine/expr/expr.h"
#include "engine/learn/split.h"
#include "tests/cli/figures.h"
#include "tests/support/evaluate.h"

#define WDBC SOURCE_DIR "/lessons/wdbc.csv"
#define CERTIFY "certify", WDBC, "--label", "diagnosis"

static Dataset *read_wdbc(void)
{
    return dataset_read(WDBC, &(DatasetOptions){.label = "diagnosis", .complete = true}, NULL);
}

TEST(certify_is_tight_on_the_cancer_data)
{
    int tight = 0;
    for (int seed = 0; seed < 15; seed++) {
        g_autofree char *option = g_strdup_printf("--seed=%d", seed);
        g_auto(TestRun) run = test_run(NULL, CERTIFY, option, NULL);
        tight += figure(&run, "certificate") <= 0.06;
    }
    ck_assert_int_ge(tight, 8);
}
END_TEST

TEST(a_certificate_follows_from_the_printed_figures)
{
    g_auto(TestRun) run = test_run(NULL, CERTIFY, "--delta", "0.01", NULL);
    assert_relative(figure(&run, "certificate"),
                    bounds_catoni(figure(&run, "empirical_risk"), figure(&run, "kl"),
                                  figure(&run, "n"), 0.01, figure(&run, "a"), NULL),
                    1e-5);
    assert_contains(run.err, "probability at least 1 - 0.01");
    g_auto(TestRun) other = test_run(NULL, CERTIFY, "--bound", "seeger", NULL);
    assert_relative(figure(&other, "certificate"),
                    bounds_seeger(figure(&other, "empirical_risk"), figure(&other, "kl"),
                                  figure(&other, "n"), figure(&other, "delta"), NULL),
                    1e-5);
}
END_TEST

TEST(a_certificate_is_rounded_up)
{
    g_autofree char *text = figures_format_upper(0.12345601);
    ck_assert_str_eq(text, "0.123457");
}
END_TEST

TEST(the_saved_classifier_has_the_printed_risk)
{
    g_auto(TestRun) run = test_run(NULL, CERTIFY, "--save", "model.csv", NULL);
    g_autofree char *path = g_build_filename(test_folder(), "model.csv", NULL);
    g_autofree char *text = NULL;
    ck_assert(g_file_get_contents(path, &text, NULL, NULL));
    assert_contains(text, "weight,centre,spread,prior_weight\nmean_radius,benign,malignant,");

    double weights[31], centres[31], spreads[31], kl = 0;
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (size_t j = 0; j < 31; j++) {
        g_auto(GStrv) cells = g_strsplit(lines[j + 1], ",", -1);
        weights[j] = g_ascii_strtod(cells[3], NULL);
        centres[j] = g_ascii_strtod(cells[4], NULL);
        spreads[j] = g_ascii_strtod(cells[5], NULL);
        kl += pow(weights[j] - g_ascii_strtod(cells[6], NULL), 2) / 2;
    }
    g_autoptr(Dataset) data = read_wdbc();
    g_auto(Split) split = {0};
    ck_assert(split_shuffled(&split, (Examples){data->x, data->y, data->rows, 30}, 0.35, 1, NULL));
    double errors = 0;
    for (size_t place = split.prior_rows; place < data->rows; place++) {
        double mean = 0, variance = 0;
        for (size_t j = 0; j < 31; j++) {
            const double value =
                ((j < 30 ? split_row(&split, place)[j] : 1) - centres[j]) / spreads[j];
            mean += weights[j] * value;
            variance += value * value;
        }
        errors += gsl_cdf_gaussian_Q(split_label(&split, place) * mean, sqrt(variance));
    }
    assert_relative(errors / figure(&run, "n"), figure(&run, "empirical_risk"), 1e-5);
    assert_relative(kl, figure(&run, "kl"), 1e-5);
}
END_TEST

TEST(two_rows_certify_nothing)
{
    g_auto(TestRun) run = test_run("x,y\n1,a\n2,b\n", "certify", "-", "--label", "y", NULL);
    ck_assert_double_ge(figure(&run, "certificate"), 0.95);
    assert_contains(run.err, "no better than a coin");
}
END_TEST

TEST(saving_never_overwrites_the_data)
{
    g_autofree char *path = test_write("data.csv", "x,y\n1,a\n2,b\n");
    g_auto(TestRun) run = test_run(NULL, "certify", path, "--label=y", "--save=data.csv", NULL);
    ck_assert_int_eq(run.status, 2);
    assert_contains(run.err, "--save would overwrite the data");
}
END_TEST

static const char *const IMPOSSIBLE[][2] = {
    {"--delta", "0"}, {"--delta", "1"}, {"--seed", "0.5"}, {"--bound", "best"}};

TEST_EACH(certify_names_an_impossible_option, G_N_ELEMENTS(IMPOSSIBLE))
{
    g_auto(TestRun) run = test_run(NULL, CERTIFY, IMPOSSIBLE[_i][0], IMPOSSIBLE[_i][1], NULL);
    ck_assert_int_eq(run.status, 2);
    assert_contains(run.err, IMPOSSIBLE[_i][0]);
}
END_TEST

#define STUMPS "stumps(x, y, 1/3, 0)"
#define GIBBS "gibbs(" STUMPS ".prior, " STUMPS ".empirical_risks, 256)"

/* From the same recipes in NumPy and SciPy. */
static const struct {
    const char *text;
    double value;
} LESSON_FIGURES[] = {
    {STUMPS ".n", 379},
    {"expect(" GIBBS ", " STUMPS ".empirical_risks)", 0.09177431002308706},
    {"kl(" GIBBS ", " STUMPS ".prior)", 5.153422012845921},
    {"gaussian_certificate(x, y, 1/3, 0, 0.05, 0).kl", 12.097299217127738},
    {"gaussian_certificate(x, y, 1/3, 0, 0.05, 0).certificate", 0.15935650952000666},
    {"gaussian_certificate(x, y, 1/3, 0, 0.05).empirical_risk", 0.043367046650586445},
    {"gaussian_certificate(x, y, 1/3, 0, 0.05).kl", 3.3886875615196623},
    {"gaussian_certificate(x, y, 1/3, 0, 0.05, [4, 0, 1]).certificate[2]", 0.15935650952000666},
    {"gaussian_certificate(x, y, 1/3, 0, 0.05, [4, 0, 1]).kl[3]", 3.3886875615196623},
    {"gaussian_certificate(x, y, 1/3, 0, 0.05).holdout_bound", 0.047583999115404334},
    {"gaussian_certificate(x, y, 1/3, 0, 0.05, 1, 1/2, 0).kl", 31 * (M_LN2 - 0.375)},
};

TEST_EACH(the_lessons_figures_are_reproduced, G_N_ELEMENTS(LESSON_FIGURES))
{
    g_autoptr(Dataset) data = read_wdbc();
    g_autoptr(Scope) scope = scope_new(NULL);
    scope_take(scope, "x", value_matrix(data->x, data->rows, data->columns));
    scope_take(scope, "y", value_vector(data->y, data->rows));
    g_autoptr(Value) value = test_evaluate(LESSON_FIGURES[_i].text, scope, NULL);
    assert_relative(value->number, LESSON_FIGURES[_i].value, 1e-6);
}
END_TEST
