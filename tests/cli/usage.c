#include "tests/support/test.h"

TEST(version_names_the_program)
{
    g_auto(TestRun) run = test_run(NULL, "--version", NULL);
    ck_assert_int_eq(run.status, 0);
    ck_assert_str_eq(run.out, PACKAGE_STRING "\n");
}

TEST(an_unknown_command_is_bad_usage)
{
    g_auto(TestRun) run = test_run(NULL, "lessen", NULL);
    ck_assert_int_eq(run.status, 2);
    ck_assert_str_eq(run.out, "");
    assert_contains(run.err, "'lessen' (did you mean 'lesson'?)");
}

TEST(help_takes_a_command)
{
    g_auto(TestRun) run = test_run(NULL, "help", "calc", NULL);
    assert_contains(run.out, "--digits");
}
END_TEST
