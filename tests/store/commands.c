/* list, export, import and reset, as a student runs them. */
#include "tests/store/fixture.h"

#include <string.h>

#define RUN(input, ...) test_run(input, "--course", "course", __VA_ARGS__, NULL)

static void work(void)
{
    g_autoptr(Study) study = fixture_open_own();
    const Step *step = fixture_step(study, "sums#two");
    study_visit(study, step);
    study_meet_challenge(study, step->lesson, "lab/first");
    fixture_answer(study, "sums.3", "-log(1/2)", GRADE_CORRECT);
    fixture_answer(study, "sums.1", "'=1, \"or\" 3", GRADE_WRONG);
    fixture_answer(study, "sums.1", "'=1, \"or\" 3", GRADE_WRONG);
    fixture_answer(study, "more.1", "they are", GRADE_UNSURE);
}

TEST(list_shows_ids_and_progress)
{
    work();
    g_auto(TestRun) list = RUN(NULL, "list");
    ck_assert_int_eq(list.status, 0);
    assert_contains(list.out, "sums  Sums\n  1/3 steps, 1/3 questions, 1 due");
    assert_contains(list.out, "  sums.2  number     new          Twice 3?\n");
    assert_contains(list.out, "  sums.3  number     unaided ");
    g_auto(TestRun) ids = RUN(NULL, "list", "--ids");
    ck_assert_str_eq(ids.out, "sums\nsums.1\nsums.2\nsums.3\nmore\nmore.1\n");

    g_free(test_write("course/01-sums.md", "# Sums\n\n## One\n\n```question\nid: [\n```\n"));
    g_auto(TestRun) broken = RUN(NULL, "list");
    ck_assert_int_eq(broken.status, 1);
    assert_contains(broken.err, "01-sums.md:");
    assert_contains(broken.out, "more.1");
}
END_TEST

TEST(export_and_import_lose_and_double_nothing)
{
    work();
    g_auto(TestRun) before = RUN(NULL, "export");
    g_auto(TestRun) listed = RUN(NULL, "list");
    assert_contains(before.out, ",sums.3,'-log(1/2),");
    g_auto(TestRun) saved = RUN(NULL, "export", "--student", "Zoë", "mine.csv");
    g_auto(TestRun) reset = RUN(NULL, "reset", "--yes");
    g_auto(TestRun) slip = RUN(NULL, "export", "mine.csv");
    assert_contains(slip.err, "did you mean 'import'?");

    g_auto(TestRun) first = RUN(NULL, "import", "mine.csv");
    ck_assert_str_eq(first.out, "Imported 4 attempts and 1 step read.\n");
    g_auto(TestRun) again = RUN(before.out, "import", "-");
    assert_contains(again.out, "Imported 0 attempts and 0 steps read; 4 attempts were here");
    g_auto(TestRun) after = RUN(NULL, "export");
    g_auto(TestRun) relisted = RUN(NULL, "list");
    ck_assert_str_eq(after.out, before.out);
    ck_assert_str_eq(relisted.out, listed.out);
    g_auto(TestRun) graded = RUN(NULL, "grade", "mine.csv");
    assert_contains(graded.out, "Zoë,sums.3,correct,1,");
}
END_TEST

TEST(an_older_export_does_not_undo_newer_work)
{
    work();
    g_auto(TestRun) old = RUN(NULL, "export");
    g_auto(TestRun) reset = RUN(NULL, "reset", "--yes");
    fixture_wait(G_TIME_SPAN_DAY);
    Study *later = fixture_open_own();
    study_visit(later, fixture_step(later, "sums#three"));
    fixture_answer(later, "sums.1", "2", GRADE_CORRECT);
    study_free(later);

    g_auto(TestRun) import = RUN(old.out, "import", "-");
    g_autoptr(Study) study = fixture_open_own();
    const Lesson *lesson = fixture_step(study, "sums")->lesson;
    ck_assert_str_eq(study_place(study, lesson)->id, "three");
    ck_assert_int_eq(study_standing(study, "sums.1"), STANDING_UNAIDED);
    ck_assert_int_eq(study_progress(study, "sums").steps_seen, 2);
    ck_assert(study_challenge_met(study, lesson, "lab/first"));
}
END_TEST

static const char *const SPOILT[][3] = {
    {"unsure", "maybe", "'maybe' is not a valid verdict"},
    {"2027-01-15T", "15/01/2027 ", ":2: '15/01/2027 08:00:00"},
    {"record", "kind", "no header with the columns that 'pactutor export' writes"},
    {"they are", "th\xE9y", "--encoding"},
};

TEST_EACH(a_bad_file_imports_nothing, G_N_ELEMENTS(SPOILT))
{
    work();
    g_auto(TestRun) good = RUN(NULL, "export");
    g_auto(TestRun) reset = RUN(NULL, "reset", "--yes");
    g_autoptr(GString) text = g_string_new(good.out);
    g_string_replace(text, SPOILT[_i][0], SPOILT[_i][1], 0);
    g_auto(TestRun) import = RUN(text->str, "import", "-");
    ck_assert_int_eq(import.status, 1);
    assert_contains(import.err, SPOILT[_i][2]);
    g_auto(TestRun) after = RUN(NULL, "export");
    assert_lacks(after.out, "sums");
}
END_TEST

TEST(another_courses_export_is_refused)
{
    work();
    g_auto(TestRun) exported = RUN(NULL, "export");
    g_free(test_write("other/01-other.md", "# Other\n\n## Step\n\nText.\n"));
    g_auto(TestRun) import = test_run(exported.out, "--course", "other", "import", "-", NULL);
    ck_assert_int_eq(import.status, 1);
    assert_contains(import.err, "are not in this course");
}
END_TEST

TEST(reset_asks_first_and_erases_only_what_was_named)
{
    work();
    g_auto(TestRun) silent = RUN(NULL, "reset");
    g_auto(TestRun) declined = RUN("no\n", "reset");
    g_auto(TestRun) unknown = RUN("y\n", "reset", "sum");
    ck_assert(silent.status == 1 && declined.status == 1 && unknown.status == 1);
    assert_contains(silent.err, "--yes");
    assert_contains(unknown.err, "did you mean 'sums'");

    g_auto(TestRun) question = RUN("y\n", "reset", "sums.1");
    g_auto(TestRun) fewer = RUN(NULL, "export");
    assert_lacks(fewer.out, "sums.1");
    assert_contains(fewer.out, "sums.3");
    assert_contains(fewer.out, ",place,");
    g_auto(TestRun) lesson = RUN("Yes\n", "reset", "sums");
    g_auto(TestRun) fewest = RUN(NULL, "export");
    assert_lacks(fewest.out, "sums");
    assert_contains(fewest.out, "more.1");
}
END_TEST

TEST(export_replaces_only_what_it_holds)
{
    work();
    g_auto(TestRun) first = RUN(NULL, "export", "mine.csv");
    g_auto(TestRun) again = RUN(NULL, "export", "mine.csv");
    ck_assert_int_eq(again.status, 0);
    g_auto(TestRun) lesson = RUN(NULL, "export", "course/01-sums.md");
    assert_contains(lesson.err, "holds something that this export lacks");
    g_auto(TestRun) reset = RUN(NULL, "reset", "--yes", "sums.1");
    g_auto(TestRun) fewer = RUN(NULL, "export", "mine.csv");
    ck_assert_int_eq(fewer.status, 1);
}
END_TEST

TEST(control_characters_in_an_answer_survive_an_export_as_text)
{
    static const char ANSWER[] = "\r=1\r\n\033[2J a\u200Bb <U+0041> <U+ \u2028\t";
    Study *study = fixture_open_own();
    fixture_answer(study, "more.1", ANSWER, GRADE_WRONG);
    fixture_answer(study, "sums.1", "2\r", GRADE_CORRECT);
    study_free(study);
    g_auto(TestRun) before = RUN(NULL, "export");
    assert_contains(before.out, "\"<U+000D>=1<U+000D>\n<U+001B>[2J a<U+200B>b <U+003C>U+0041> <U+ "
                                "<U+2028>\t\"");
    g_auto(TestRun) graded = RUN(before.out, "grade", "-");
    assert_contains(graded.out, ",sums.1,correct,");

    g_auto(TestRun) reset = RUN(NULL, "reset", "--yes");
    g_auto(TestRun) imported = RUN(before.out, "import", "-");
    g_auto(TestRun) after = RUN(NULL, "export");
    ck_assert_str_eq(after.out, before.out);
}
END_TEST
