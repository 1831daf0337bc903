/* Values, functions and built-ins. Expected values were computed by hand or with mpmath. */
#include "tests/expr/support.h"
#include "tests/support/evaluate.h"

static const Example STRUCTURES[] = {
    {"2g - [1, 2]", "[1, -2]"},
    {"M * [1, 0, 2]", "[[1, 0, 6], [4, 0, 12]]"},
    {"(100 - (1:40)/2 + 3 (1:40) (1:40))[[1, 40]]", "[102.5, 4880]"},
    {"(1/(-(0:40)))[[1, 5]]", "[inf, -0.25]"},
    {"sum(if((0:40) > 0, (0:40)/(0:40) + sqrt((0:40) - 1)^2, 0))", "820"},
    {"0 < [0, 1, 2] <= 1", "[0, 1, 0]"},
    {"1 < k < 3 < 2", "0"},
    {"0.1 + 0.2 ≈ 0.3", "1"},
    {"inf ≈ 1", "0"},
    {"'erm' == \"erm\"", "1"},
    {"[1:3]", "[1, 2, 3]"},
    {"3..2", "[]"},
    {"(5:9)[[3, 1]]", "[7, 5]"},
    {"M[2]", "[4, 5, 6]"},
    {"M[:, 2]", "[2, 5]"},
    {"M[2, 3]", "6"},
    {"M[1:2, 2:3]", "[[2, 3], [5, 6]]"},
    {"record('a', g, 'ρ', 'x')", "{a: [1, 0], rho: x}"},
    {"record('a', g).a[1]", "1"},
    {"if(k > 1, 1, 0/0)", "1"},
    {"0 and 0/0", "0"},
    {"1 or 0/0", "1"},
    {"if(g > 0, g log g, 7)", "[0, 7]"},
    {"expect(g, log(g/g))", "0"},
    {"expect(g, [2, inf])", "2"},
    {"1/-0", "inf"},
    {"-0", "0"},
    {"map(a -> sum(map(b -> a b, 1:3)), 1:2)", "[6, 12]"},
    {"map(sum, M)", "[6, 15]"},
    {"map((a, b) -> [a, b], 1:2, g)", "[[1, 1], [2, 0]]"},
};

TEST_EACH(values_combine_and_come_apart, G_N_ELEMENTS(STRUCTURES))
{
    assert_example(&STRUCTURES[_i], (ExprOptions){0});
}
END_TEST

static const Example BUILTINS[] = {
    {"slack(rho, Pi, g)", "0.1566801638"},
    {"coin_kl(0, [0, 1/2])", "[0, 0.6931471806]"},
    {"entropy([1/2, 1/2, 0])", "0.6931471806"},
    {"gausskl([1, 2], 1, 0, 1)", "2.5"},
    {"normalize([1e308, 1e308, 0])", "[0.5, 0.5, 0]"},
    {"reweight([0.2, 0.2, 0.6], 1, 0.6)", "[0.6, 0.1, 0.3]"},
    {"reweight([1, 0, 0], 1, 0.5)", "[0.5, 0.25, 0.25]"},
    {"best_lambda(k, n)", "28.28427125"},
    {"[hoeffding(2), hoeffding(2, -1, 2)]", "[0.5, 4.5]"},
    {"expected_bound(0, 2, [1, 4])", "[1, 0.5]"},
    {"holdout(0, 10, 0.05)", "0.2588655509"},
    {"[sin 1, cos 1, tanh 1, sign(-2)]", "[0.8414709848, 0.5403023059, 0.761594156, -1]"},
    {"[ceil(0.07, 2), ceil(0.0701, 2), floor(0.29, 2), floor(-0.5)]", "[0.07, 0.08, 0.29, -1]"},
    {"ceil(0.1 + 0.2, 1)", "0.4"},
    {"[round(1.005, 2), round(-2.5), round(1250, -2)]", "[1.01, -3, 1300]"},
    {"clip([-1, 0.5, 2], 0, 1)", "[0, 0.5, 1]"},
    {"mod([-1, 7], 3)", "[2, 1]"},
    {"[finite(inf), approx(1, 1.01, 0.1), approx(1, 1.01)]", "[0, 1, 0]"},
    {"[len(M), columns(M), len(g)]", "[2, 3, 2]"},
    {"concat(zeros(1), ones(2), uniform(2), onehot(2, 2))", "[0, 1, 1, 0.5, 0.5, 0, 1]"},
    {"linspace(0, 1, 3)", "[0, 0.5, 1]"},
    {"logspace(1, 1000, 4) == [1, 10, 100, 1000]", "[1, 1, 1, 1]"},
    {"reverse(cumsum(sort([3, 1, 2])))", "[6, 3, 1]"},
    {"argsort([2, 1, 2, 0])", "[4, 2, 1, 3]"},
    {"which([0, 3, 0, 1])", "[2, 4]"},
    {"replace(g, 2, 5)", "[1, 5]"},
    {"[sum(M), sum(1, 2), prod(1:4), min(M), max(1, 3, 2)]", "[21, 3, 24, 1, 3]"},
    {"min([1, 5], 2)", "[1, 2]"},
    {"[argmin([2, 1, 1]), argmax(g), any(g), all(g), all([])]", "[2, 1, 1, 0, 1]"},
    {"[mean(1:4), variance(1e9 + (1:4)), mean(Pi, g), variance(Pi, g)]",
     "[2.5, 1.25, 0.25, 0.1875]"},
    {"[normal_pdf(1, 2, 3), normal_cdf(-10)]", "[0.1257944092, 7.619853024e-24]"},
    {"normal_quantile(0.975)", "1.959963985"},
    {"binomial_pmf(0:3, 2, 1/2)", "[0.25, 0.5, 0.25, 0]"},
    {"[binomial_pmf(5e5, 1e6, 1/2), binomial_cdf(5e5, 1e6, 1/2)]",
     "[0.0007978843613, 0.5003989422]"},
    {"binomial_pmf(0:1, 1, 0)", "[1, 0]"},
    {"binomial_cdf([-1, 1.5, 9], 3, 1/2)", "[0, 0.5, 1]"},
    {"[choose(52, 5), choose(3, 4), factorial(5)]", "[2598960, 0, 120]"},
    {"choose(56, 28) == 7648690600760440", "1"},
    {"dot(g, [2, inf])", "2"},
    {"matmul(M, transpose(M))", "[[14, 32], [32, 77]]"},
    {"concat(matmul(g, M), matmul(M, [1, 0, 1]))", "[1, 2, 3, 4, 10]"},
    {"outer(1:2, 3:4)", "[[3, 4], [6, 8]]"},
    {"concat(row_sums(M), column_sums(M))", "[6, 15, 5, 7, 9]"},
    {"reshape(1:4, 2, 2)", "[[1, 2], [3, 4]]"},
    {"integrate(x -> exp(-x^2), -inf, inf)", "1.772453851"},
    {"integrate(x -> exp(-x), inf, 0)", "-1"},
    {"integrate(log, 0, 1)", "-1"},
    {"integrate(x -> normal_pdf(x, 7, 0.05), -50, 50)", "1"},
    {"minimize(l -> expected_bound(0, k, n, l), 0, 1e6)", "0.1414213562"},
    {"round(argminimize(l -> k/l + l/8n, 0, 1e6), 4)", "28.2843"},
    {"[argminimize(f, 1, 2), argminimize(x -> -x, 1, 2)]", "[1, 2]"},
    {"root(x -> cos x - x, 0, 1)", "0.7390851332"},
    {"root(log, 0, 3)", "1"},
};

TEST_EACH(builtins_agree_with_their_definitions, G_N_ELEMENTS(BUILTINS))
{
    assert_example(&BUILTINS[_i], (ExprOptions){0});
}
END_TEST

static const Example UNDEFINED[] = {
    {"1 + 0/0", "5: 0 / 0 is undefined"},
    {"inf - inf", "4: inf - inf is undefined"},
    {"g * inf", "2: 0 * inf is undefined"},
    {"(-8)^0.5", "4: a negative number has no real power*"},
    {"2 + log(g - 1)", "4: log: the number must not be negative"},
    {"kl([0.5, 0.6], Pi)", "0: kl: the distribution rho must sum to 1*1.1"},
    {"tilt([-1, 2], g)", "0: tilt: the distribution p must not be negative*"},
    {"kl(rho, [1])", "0: kl: the lengths differ: rho has 2 and pi has 1"},
    {"expect(Pi, g/g)", "0: expect: entry 2 of g is undefined*"},
    {"expect(Pi, [inf, -inf])", "0: expect: inf - inf is undefined"},
    {"expect(g, (g/g)[2])", "15: this entry is undefined*"},
    {"expect(g, max(g/g))", "10: max: an entry is undefined*"},
    {"if(g < 2, g/g, 0)", "11: entry 2 is undefined*"},
    {"seeger(0.1, 5, n, [0.05, 2])", "0: seeger: delta must lie in (0, 1)*"},
    {"seeger(0.1)", "0: seeger cannot take 1 argument: write seeger(r, k, n, delta)"},
    {"f(1, 2)", "0: f takes 1 argument, not 2"},
    {"1 + f('a')", "4: this needs numbers, not text"},
    {"map(x -> 0/x, g)", "10: 0 / 0 is undefined"},
    {"ones(1.5)", "0: ones: n must be a whole number, not 1.5"},
    {"ones(-1)", "0: ones: a length cannot be negative"},
    {"normalize([0, 0])", "0: normalize: there is no weight above 0"},
    {"min([])", "0: min: the vector is empty"},
    {"g + [1, 2, 3]", "2: the lengths differ: a vector of 2 and a vector of 3"},
    {"g[0]", "2: there is no entry 0*from 1 to 2"},
    {"[1, g]", "4: numbers and vectors are mixed*"},
    {"record('a', 1).b", "15: there is no field 'b', only a"},
    {"integrate(x -> 1/x, 0, 1)", "0: integrate: the integral does not converge"},
    {"integrate(x -> 1/x^2, 0, 1)", "0: integrate: the integral does not converge"},
    {"integrate(x -> 1/x, -1, 1)", "0: integrate: the integral does not converge"},
    {"integrate(x -> 1, 0, inf)", "0: integrate: the integral does not converge"},
    {"root(f, 0, 1)", "0: root: f(a) and f(b) must differ in sign"},
    {"root(x -> 1/x, -1, 2)", "0: root: f changes sign at a pole*"},
};

TEST_EACH(what_is_undefined_says_why, G_N_ELEMENTS(UNDEFINED))
{
    assert_example(&UNDEFINED[_i], (ExprOptions){0});
}
END_TEST

TEST(every_reference_value_is_met)
{
    g_autofree char *table = NULL;
    ck_assert(g_file_get_contents(SOURCE_DIR "/tests/expr/values.tsv", &table, NULL, NULL));
    g_auto(GStrv) rows = g_strsplit(g_strchomp(table), "\n", -1);
    ck_assert_uint_gt(g_strv_length(rows), 50);
    for (char **row = rows + 1; *row; row++) {
        g_auto(GStrv) cells = g_strsplit(*row, "\t", -1);
        g_autoptr(Value) value = test_evaluate(cells[0], NULL, NULL);
        const double expected = g_ascii_strtod(cells[1], NULL);
        const double tolerance =
            isinf(expected) ? 0 : g_ascii_strtod(cells[2], NULL) * fabs(expected);
        ck_assert_msg(
            value && (value->number == expected || fabs(value->number - expected) <= tolerance),
            "%s", *row);
    }
}
END_TEST

TEST(a_long_vector_is_checked_for_what_each_use_needs)
{
    static const char *const FAULTY[][2] = {
        {"map(v -> expect(uniform(40), v) + kl(v, v), [1:40, 1:40])", "its sum is 820"},
        {"slack(uniform(40), uniform(40), 1/(0:39))", "must be finite"},
        {"(-20:20)/(-20:20)", "0 / 0 is undefined"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(FAULTY); i++) {
        g_autofree char *result = outcome(FAULTY[i][0], (ExprOptions){0});
        assert_contains(result, FAULTY[i][1]);
    }
}
END_TEST
