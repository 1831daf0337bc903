/* Expected values come from sums over SciPy's binomial and multinomial probabilities. */
#include "engine/bounds/bounds.h"
#include "engine/learn/enumeration.h"
#include "engine/learn/experiment.h"
#include "tests/support/numbers.h"

static const double RISKS[] = {0.1, 0.2, 0.4};
static const double PRIOR[] = {0.5, 0.3, 0.2};
static const double POSTERIOR[] = {0.2, 0.5, 0.3};
static const double LOSSES[] = {0.1, 0.3, 1, 0.2, 0, 0.5, 1, 0.9, 0};

/* For coins and then the table, each with the three learners. */
static const Trial MEANS[] = {
    {0.24, 0.24, 0.19379419794061364},
    {0.14211638080222777, 0.060085069446225964, 0.6327004716342116},
    {0.1466371115163366, 0.08446997907078035, 0.29518098843672264},
    {0.422, 0.422, 0.19379419794061364},
    {0.34942285, 0.2714204, 0.8873271461204726},
    {0.34409249050079244, 0.2990659553537083, 0.2065578485648053},
};

static Statement example(int index)
{
    const bool table = index >= LEARNER_KINDS;
    return (Statement){.probabilities = {PRIOR, table ? 3 : 0},
                       .losses = table ? (Numbers){LOSSES, 9} : (Numbers){RISKS, 3},
                       .n = 6,
                       .scale = 1,
                       .learner = (LearnerKind)(index % LEARNER_KINDS),
                       .prior = {PRIOR, 3},
                       .posterior = {POSTERIOR, 3},
                       .beta = 8};
}

static Tally enumerated(Statement statement)
{
    g_autoptr(Problem) problem = problem_new(&statement, NULL);
    g_autoptr(Enumeration) all = enumeration_new(problem);
    Tally tally = {0};
    while (enumeration_next(all))
        tally_add(&tally, all->trial, all->probability);
    assert_relative(tally.weight, 1, 1e-11);
    return tally;
}

static Tally drawn(Statement statement, uint64_t trials, double slice, unsigned threads)
{
    g_autoptr(Problem) problem = problem_new(&statement, NULL);
    g_autoptr(Resampling) run = resample_new(problem, 7, trials);
    while (!resample_advance(run, slice, threads, NULL, NULL))
        continue;
    ck_assert_double_eq(resample_tally(run)->weight, (double)trials);
    return *resample_tally(run);
}

static void assert_draws_agree(Statement statement, const Tally *exact)
{
    const Tally tally = drawn(statement, 40000, INFINITY, 1);
    for (Figure figure = 0; figure < FIGURES; figure++) {
        const double spread = sqrt(exact->squares[figure] / tally.weight);
        ck_assert_double_eq_tol(tally.mean[figure], exact->mean[figure], 4.5 * spread + 1e-15);
        /* A spread that rests on rare samples cannot be estimated. */
        if (spread > 1e-4)
            assert_relative(tally_error(&tally, figure), spread, 0.1);
    }
}

TEST_EACH(enumeration_is_exact_and_draws_agree, G_N_ELEMENTS(MEANS))
{
    const Tally exact = enumerated(example(_i));
    assert_relative(exact.mean[FIGURE_RISK], MEANS[_i].risk, 1e-13);
    assert_relative(exact.mean[FIGURE_EMPIRICAL_RISK], MEANS[_i].empirical_risk, 1e-13);
    assert_relative(exact.mean[FIGURE_KL], MEANS[_i].kl, 1e-13);
    assert_draws_agree(example(_i), &exact);
}
END_TEST

/* The sizes are drawn point by point, from Poisson tables, and by GSL. */
TEST_EACH(every_way_of_drawing_a_table_has_its_spread, 4)
{
    const double n = (const double[]){2, 40, 900, 1e6}[_i];
    const Statement statement = {
        .probabilities = {PRIOR, 3}, .losses = {VECTOR(1, 0, 0.5), 3}, .n = n, .scale = 1};
    const Tally tally = drawn(statement, 200000, INFINITY, 1);
    const double error = sqrt((0.55 - 0.6 * 0.6) / n / 200000);
    ck_assert_double_eq_tol(tally.mean[FIGURE_EMPIRICAL_RISK], 0.6, 4 * error);
    assert_relative(tally_error(&tally, FIGURE_EMPIRICAL_RISK), error, 0.006);
}
END_TEST

/* Over 400 seeds a standard deviation is known to about 3.5%. */
TEST_EACH(the_bound_varies_between_runs_as_its_standard_error_says, G_N_ELEMENTS(MEANS))
{
    enum { RUNS = 400 };
    const Statement statement = example(_i);
    g_autoptr(Problem) problem = problem_new(&statement, NULL);
    double sum = 0;
    double squares = 0;
    double claimed = 0;
    for (int seed = 1; seed <= RUNS; seed++) {
        g_autoptr(Resampling) run = resample_new(problem, seed, 700);
        while (!resample_advance(run, INFINITY, 1, NULL, NULL))
            continue;
        const double bound = tally_bound(resample_tally(run), statement.n);
        sum += bound;
        squares += bound * bound;
        claimed += tally_bound_error(resample_tally(run), statement.n) / RUNS;
    }
    assert_relative(claimed, sqrt((squares - sum * sum / RUNS) / (RUNS - 1)), 0.12);
}
END_TEST

TEST(the_bound_error_allows_for_the_covariance)
{
    /* At n = 2 and a mean KL of 1 the root's slope is 1/4, so the terms cancel or add. */
    for (int sign = -1; sign <= 1; sign += 2) {
        Tally tally = {0};
        tally_add(&tally, (Trial){.empirical_risk = 0.5 + sign * 0.125, .kl = 1.5}, 1);
        tally_add(&tally, (Trial){.empirical_risk = 0.5 - sign * 0.125, .kl = 0.5}, 1);
        ck_assert_double_eq_tol(tally_bound_error(&tally, 2), sign > 0 ? 0.25 : 0, 1e-9);
    }
}
END_TEST

TEST_EACH(draws_agree_on_random_problems, 36)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(_i);
    const double betas[] = {1e-5, 3, 40, 1e6};
    const double risks[] = {g_rand_double_range(random, 0.1, 0.6), 0.3, _i % 5 ? 0.3 : 1};
    Statement statement = example(_i % 6);
    if (!statement.probabilities.count)
        statement.losses.data = risks;
    statement.n = _i % 6 < 3 ? g_rand_int_range(random, 1, 12) : g_rand_int_range(random, 1, 100);
    statement.beta = betas[g_rand_int_range(random, 0, 4)];
    statement.scale = g_rand_boolean(random) ? 1 : 3;
    statement.peek = _i % 7 ? 0 : 0.5;
    statement.prior.data = _i % 4 ? PRIOR : VECTOR(0, 0.25, 0.75);
    statement.posterior.data = VECTOR(0, 0.5, 0.5);
    const Tally exact = enumerated(statement);
    assert_draws_agree(statement, &exact);
    if (statement.scale == 1 && statement.peek == 0)
        ck_assert_double_le(exact.mean[FIGURE_GAP], tally_penalty(&exact, statement.n));
}
END_TEST

TEST_EACH(figures_depend_on_the_seed_alone, G_N_ELEMENTS(MEANS))
{
    const Tally one = drawn(example(_i), 20001, INFINITY, 1);
    const Tally many = drawn(example(_i), 20001, 10, 5);
    ck_assert_mem_eq(&one, &many, sizeof one);
}
END_TEST

TEST(the_adaptive_example_is_exact)
{
    const Statement statement = {.probabilities = {VECTOR(0.5, 0.5), 2},
                                 .losses = {VECTOR(0, 1, 1, 0), 4},
                                 .n = 1,
                                 .scale = 1,
                                 .learner = LEARNER_ERM};
    const Tally tallies[] = {enumerated(statement), drawn(statement, 1000, INFINITY, 1)};
    for (size_t i = 0; i < G_N_ELEMENTS(tallies); i++) {
        ck_assert_double_eq(tallies[i].mean[FIGURE_EMPIRICAL_RISK], 0);
        ck_assert_double_eq(tallies[i].mean[FIGURE_RISK], 0.5);
        ck_assert_double_eq(tallies[i].mean[FIGURE_KL], M_LN2);
    }
}
END_TEST

TEST(a_million_points_have_the_binomial_spread)
{
    const Statement statement = {.losses = {RISKS, 1}, .n = 1e6, .scale = 1};
    const Tally tally = drawn(statement, 100000, INFINITY, 1);
    const double error = sqrt(0.1 * 0.9 / 1e6 / 100000);
    ck_assert_double_eq_tol(tally.mean[FIGURE_EMPIRICAL_RISK], 0.1, 4 * error);
    assert_relative(tally_error(&tally, FIGURE_EMPIRICAL_RISK), error, 0.01);
}
END_TEST

TEST(the_best_of_many_coins_breaks_only_hoeffding)
{
    Promises promises;
    ck_assert(promises_init(&promises, 100, 50, 0.05, 0, NULL));
    promises_judge_best_coin(&promises, 0.5);
    ck_assert_double_eq_tol(promises.broken[PROMISE_HOEFFDING], 0.5371, 5e-5);
    ck_assert_double_eq_tol(promises.broken[PROMISE_UNION], 0.0045, 5e-5);
    ck_assert_double_eq_tol(promises.broken[PROMISE_SEEGER], 0.00028, 5e-6);
    for (Promise promise = PROMISE_UNION; promise < PROMISES; promise++)
        ck_assert_double_le(promises.broken[promise], 0.05);
}
END_TEST

TEST_EACH(an_experiment_in_slices_ends_as_one_run_at_once, G_N_ELEMENTS(MEANS))
{
    const Statement statement = example(_i);
    Promises promises;
    ck_assert(promises_init(&promises, 3, statement.n, 0.05, 0, NULL));
    g_autoptr(Experiment) whole =
        experiment_new(problem_new(&statement, NULL), &promises, 7, 3000, true);
    g_autoptr(Experiment) sliced =
        experiment_new(problem_new(&statement, NULL), &promises, 7, 3000, true);
    ck_assert(experiment_advance(whole, INFINITY));
    ck_assert(!experiment_advance(sliced, 1));
    ck_assert_uint_ge(sliced->point_count, 1);
    while (!experiment_advance(sliced, 20))
        continue;
    ck_assert(sliced->exact);
    ck_assert_uint_eq(sliced->point_count, EXPERIMENT_POINTS);
    ck_assert_mem_eq(whole->points, sliced->points, sizeof whole->points);

    const Histogram bins = evidence_histogram(&whole->enumerated, 0.3, 1 / statement.n);
    double total = 0, mean = 0;
    for (size_t bin = 0; bin < bins.count; bin++) {
        total += bins.shares[bin];
        mean += bins.shares[bin] * bins.centres[bin];
    }
    assert_relative(total, 1, 1e-12);
    ck_assert_double_eq_tol(mean, MEANS[_i].risk - MEANS[_i].empirical_risk, bins.width / 2);
    ck_assert_double_ge(bins.centres[bins.count - 1] + bins.width / 2, 0.3);
}
END_TEST

TEST(a_trial_breaks_just_the_bounds_that_its_risk_is_above)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    for (int round = 0; round < 5000; round++) {
        const double n = g_rand_int_range(random, 1, 300);
        const double delta = g_rand_double_range(random, 0.01, 0.9);
        const double lambda = n * g_rand_double_range(random, 0.05, 3);
        const double r = g_rand_boolean(random) ? 0 : g_rand_double(random);
        const double k = g_rand_double_range(random, 0, 4);
        const double risk = r + (1 - r) * pow(g_rand_double(random), 2);
        const double bounds[PROMISES] = {
            [PROMISE_HOEFFDING] = r + sqrt(log(1 / delta) / (2 * n)),
            [PROMISE_UNION] = r + sqrt(log(9 / delta) / (2 * n)),
            [PROMISE_LINEAR] = r + (k - log(delta)) / lambda + lambda / (8 * n),
            [PROMISE_TUNED] = r + sqrt((k - log(delta)) / (2 * n)),
            [PROMISE_MCALLESTER] = bounds_mcallester(r, k, n, delta, NULL),
            [PROMISE_SEEGER] = bounds_seeger(r, k, n, delta, NULL),
            [PROMISE_CATONI] = bounds_catoni(r, k, n, delta, lambda / n, NULL),
            [PROMISE_THIEMANN] = bounds_thiemann(r, k, n, delta, fmin(lambda / n, 1), NULL),
            [PROMISE_QUADRATIC] = bounds_quadratic(r, k, n, delta, NULL),
        };
        Promises promises;
        promises_init(&promises, 9, n, delta, lambda, NULL);
        promises_judge(&promises, (Trial){risk, r, k}, 1);
        for (Promise promise = 0; promise < PROMISES; promise++)
            if (promises.broken[promise] != (risk > bounds[promise]))
                ck_abort_msg("%s in round %d", promise_name(promise), round);
    }
}
END_TEST
