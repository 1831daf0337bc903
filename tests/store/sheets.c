/* pactutor grade, as an instructor runs it. */
#include "app/study/transfer.h"
#include "tests/store/fixture.h"

#include <string.h>
#include <unistd.h>

#define GRADE(input, ...)                                                                          \
    (fixture_write_course(), test_run(input, "--course", "course", "grade", __VA_ARGS__, NULL))

#define EXPORTED "student,record,question,answer,seed,verdict,time,id\n"
#define UNSURE "Two divides the terms"

static const char *const CLASSES[] = {
    "student,question,answer\nA,sums.1,2\nA,sums.3,-log(1/2)\nB,sums.1,1\nB,sums.3,\n",
    "\xEF\xBB\xBFWeek 1: sums.1;;\r\n\r\n Answer ;Student Name;QUESTION ID\r\n2;A;Sums.1\r\n;;\r\n"
    "0,693;A;sums.3\r\n1;B;sums.1\r\n;b;sums.3\r\n",
    "student\tsums.1\tsums.3\nA\t2\t'-log(1/2)\nB\t1\n",
    "Marks for sums.1 and sums.3\nTimestamp,Your name:,[sums.1] One and one?,sums.1 [Score],"
    "sums.3: Log 2?\n1/1/27,A,2,0 / 1,ln 2\n1/1/27,B,1,1 / 1,\n",
    "Surname,First name,State,Grade/2.00,Question 1,Response 1,Right answer 1,Question 2,Response "
    "2\n"
    "A,,Finished,0,[sums.1] One and one?,2,x,sums.3: Log 2?,ln 2\n"
    "B,,Finished,0,sums.3: Log 2?,-,x,[sums.1] One and one?,1\n",
    "ID,Email,Name,sums.3,Points - sums.3,sums.1\n1,anonymous,A,ln2,0,2\n2,anonymous,B,,1,1\n",
    "student,question,answer\nA,sums.1,2\nA,sums.3,ln2\n"
    "\xEF\xBB\xBFstudent,question,answer\nB,sums.1,1\nB,sums.3,\n",
};

TEST_EACH(every_shape_of_sheet_gives_the_same_gradebook, G_N_ELEMENTS(CLASSES))
{
    g_auto(TestRun) run = GRADE(CLASSES[_i], "--summary", "-");
    ck_assert_str_eq(run.err, "");
    ck_assert_str_eq(run.out,
                     "student,sums.1,sums.3,total,out_of,unsure\nA,1,1,2,2,0\nB,0,0,0,2,0\n");
    ck_assert_int_eq(run.status, 0);
}
END_TEST

TEST(faulty_rows_are_named_and_the_others_marked_in_order)
{
    g_auto(TestRun) run = GRADE("question,answer,seed\nsums.3,log 2\nsums.9,1\nsums.2,6,x\n"
                                "sums.1,1,2,3\nsums.1,1\nsums.1,\nsums.1,(\033[2J\n",
                                "-", "missing.csv");
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, "standard input:3: unknown question 'sums.9'");
    assert_contains(run.err, "standard input:4: the seed 'x' is not");
    assert_contains(run.err, "standard input:5: the row has 4 cells");
    assert_contains(run.err, "missing.csv: No such file");
    assert_lacks(run.out, "\033");
    static const char *const ROWS[] = {"student,question,verdict,p_correct,feedback",
                                       "stdin,sums.3,correct,1,",
                                       "stdin,sums.9,unreadable,0,",
                                       "stdin,sums.2,unreadable,0,",
                                       "stdin,sums.1,unreadable,0,",
                                       "stdin,sums.1,wrong,0,",
                                       "stdin,sums.1,blank,0,",
                                       "stdin,sums.1,unreadable,0,",
                                       ""};
    g_auto(GStrv) rows = g_strsplit(run.out, "\n", -1);
    ck_assert_uint_eq(g_strv_length(rows), G_N_ELEMENTS(ROWS));
    for (size_t i = 0; i < G_N_ELEMENTS(ROWS); i++)
        ck_assert_msg(g_str_has_prefix(rows[i], ROWS[i]), "%s", rows[i]);
}
END_TEST

static const char *const REFUSED[][2] = {
    {"who,item,text\nA,sums.1,2\n", "no header with the columns 'question' and 'answer'"},
    {"sums.1,2\nsums.3,1\n", "no header"},
    {"question,answer,Answer\nsums.1,2,1\n", ":1: two columns are called 'Answer'"},
    {"name,sums.1,sums.7\nA,2,2\n", ":1: unknown question 'sums.7'"},
    {"name,question,answer\nZo\xEB,sums.1,2\n", "--encoding"},
};

TEST_EACH(a_sheet_that_could_be_misread_is_named, G_N_ELEMENTS(REFUSED))
{
    g_auto(TestRun) run = GRADE(REFUSED[_i][0], "-");
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, REFUSED[_i][1]);
}
END_TEST

TEST(names_are_decoded_kept_as_text_and_told_apart)
{
    g_auto(TestRun) run = GRADE("first name,last name,e-mail,sums.1\nZo\xEB,A,a@x,2\n"
                                "Zo\xEB,A,b@x,1\n=1+1,,,2\n,,,2\n",
                                "--summary", "--encoding", "latin1", "-");
    ck_assert_str_eq(run.out, "student,email,sums.1,total,out_of,unsure\nZoë A,a@x,1,1,1,0\n"
                              "Zoë A,b@x,0,0,1,0\n'=1+1,,1,1,1,0\nline 5,,1,1,1,0\n");
    assert_contains(run.err, ":5: the row names no student");
}
END_TEST

TEST(each_answer_is_marked_with_its_own_numbers)
{
    g_autoptr(Study) study = fixture_open();
    g_autoptr(GString) sheet = g_string_new("student,sums.2,sums.2 seed\n");
    for (guint32 seed = 0; seed < 20; seed++) {
        g_autoptr(Posed) posed = question_pose(fixture_question(study, "sums.2"), seed, NULL);
        const double n = scope_get(posed->scope, "n")->data[0];
        g_string_append_printf(sheet, "right,%g,%u\nwrong,%g,%u.0\n", 2 * n, seed, 2 * n + 2, seed);
    }
    g_auto(TestRun) run = GRADE(sheet->str, "-");
    ck_assert_int_eq(run.status, 0);
    assert_contains(run.out, "right,sums.2,correct");
    assert_lacks(run.out, "right,sums.2,wrong");
    assert_lacks(run.out, "wrong,sums.2,correct");
}
END_TEST

TEST(exports_are_marked_afresh_and_a_revealed_answer_earns_nothing)
{
    g_free(test_write("a/work.csv", EXPORTED ",answer,sums.1,5,0,correct,2027-01-01T10:00:00Z,1\n"
                                             ",answer,sums.2,6,0,wrong,2027-01-01T10:02:00Z,2\n"
                                             ",reveal,sums.2,,7,,2027-01-01T10:01:00Z,3\n"
                                             ",answer,sums.3,ln2,0,correct,2027-01-01T10:04:00Z,4\n"
                                             ",reveal,sums.3,,9,,2027-01-01T10:03:00Z,5\n"));
    g_free(test_write("b/work.csv", EXPORTED ",answer,sums.3,ln2,0,correct,1/1/27,1\n"
                                             ",reveal,sums.3,,0,,1/1/27,2\n"
                                             ",reveal,sums.2,,0,,1/1/27,3\n"
                                             ",answer,sums.2,6,0,correct,1/1/27,4\n"));
    g_free(test_write("reader.csv", EXPORTED ",seen,,,,,2027-01-01T10:00:00Z,\n"));
    g_auto(TestRun) book = GRADE(NULL, "--summary", "a/work.csv", "b/work.csv", "reader.csv");
    ck_assert_str_eq(book.out, "student,sums.1,sums.2,sums.3,total,out_of,unsure\n"
                               "a/work,0,1,0,1,3,0\nb/work,0,0,1,1,3,0\nreader,0,0,0,0,3,0\n");
    g_auto(TestRun) once = GRADE(NULL, "a/work.csv", "b/work.csv");
    g_auto(TestRun) twice = GRADE(NULL, "a/work.csv", "b/work.csv", "a/work.csv");
    ck_assert_str_eq(once.out, twice.out);
    assert_contains(once.out, "a/work,sums.3,correct,1,\"The answer had been shown");
}
END_TEST

static const char *const COUNTS[][2] = {
    {"best", "A,1,1,1,0\nB,1,1,1,0\n"},
    {"first", "A,0,0,1,0\nB,1,1,1,0\n"},
    {"last", "A,1,1,1,0\nB,0,0,1,0\n"},
};

TEST_EACH(the_instructor_chooses_which_answer_counts, G_N_ELEMENTS(COUNTS))
{
    g_auto(TestRun) run = GRADE("student,sums.1\nA,1\nA,2\nA,\nB,2+\nB,2\nB,1\n", "--summary",
                                "--count", COUNTS[_i][0], "-");
    assert_contains(run.out, COUNTS[_i][1]);
}
END_TEST

TEST(unsure_answers_wait_for_the_instructors_marks)
{
    g_free(test_write("class.csv", "student,sums.1,more.1\nA,2," UNSURE "\nB,1," UNSURE "\n"));
    g_auto(TestRun) listed = GRADE(NULL, "--summary", "class.csv");
    assert_contains(listed.out, "A,1,,1,2,1\nB,0,,0,2,1\n");
    assert_contains(listed.err, "class.csv:3: unsure: B, more.1: " UNSURE);
    g_auto(TestRun) written = GRADE(NULL, "--unsure", "-", "class.csv");
    ck_assert_str_eq(written.out, "question,label,answer\nmore.1,," UNSURE "\n");

    g_free(test_write("marks.csv", "question;label;answer\nmore.1;Partial;" UNSURE " \n"));
    g_auto(TestRun) marked = GRADE(NULL, "--summary", "--marks", "marks.csv", "class.csv");
    assert_contains(marked.out, "A,1,0.5,1.5,2,0\nB,0,0.5,0.5,2,0\n");
    ck_assert_str_eq(marked.err, "");

    const char *const precious[] = {"marks.csv", "class.csv"};
    for (size_t i = 0; i < G_N_ELEMENTS(precious); i++) {
        g_auto(TestRun) refused = GRADE(NULL, "--unsure", precious[i], "class.csv");
        assert_contains(refused.err, "give --unsure a new file");
    }
}
END_TEST

TEST(the_report_shows_shares_and_mistakes_as_bars)
{
    g_auto(TestRun) run =
        GRADE("student,sums.1\nA,1\nA,1\nA,2\nB,1\nC,1\nC,11\nD,11\nD,5\nE,\n", "--report", "-");
    ck_assert_str_eq(run.out,
                     "sums.1  One and one?\n"
                     "  right                         ███████·····················   25% 1 of 4\n"
                     "  ✗ product                     █████████████████████·······   75% 3 of 4\n"
                     "  ✗ \"11\"                        ██████████████··············   50% 2 of 4\n"
                     "\n");
}
END_TEST

TEST(too_much_is_refused_by_name)
{
    g_autofree char *path = test_write("large.csv", "question,answer\nsums.1,2\n");
    ck_assert_int_eq(truncate(path, 129 << 20), 0);
    g_auto(TestRun) large = GRADE(NULL, "large.csv");
    assert_contains(large.err, "large.csv: the file is larger than the limit of 128 MiB");

    g_autoptr(GString) sheet = g_string_new("student,sums.1\n");
    for (int i = 0; i <= 100000; i++)
        g_string_append_printf(sheet, "%d,2\n", i);
    g_auto(TestRun) crowded = GRADE(sheet->str, "-");
    assert_contains(crowded.err, ":100002: this is past the limit");
    ck_assert_str_eq(crowded.out, "");
}
END_TEST

TEST(what_a_spreadsheet_did_to_a_sheet_costs_no_student_a_mark)
{
    g_auto(TestRun) run = GRADE(
        "student,sums.1,sums.3\nA,02-Jan,#NAME?\nB,1/2/2027,1/2/3\nTotal,,\n", "--summary", "-");
    ck_assert_str_eq(run.out, "student,sums.1,sums.3,total,out_of,unsure\nA,,,0,2,2\nB,,0,0,2,1\n");
    assert_contains(run.err, ":2: a spreadsheet has turned the answer into '#NAME?'");
    assert_contains(run.err, ":4: the row 'Total' is no student's");

    g_auto(TestRun) merged = GRADE("student,question,answer\nA,sums.1,2\n,sums.3,ln2\n", "-");
    assert_contains(merged.err, ":3: the row names no student");
}
END_TEST

static char *repeat_row(const char *header, const char *row, int count)
{
    GString *text = g_string_new(header);
    while (count--)
        g_string_append(text, row);
    return g_string_free(text, FALSE);
}

TEST(too_many_answers_or_labels_are_foretold_and_their_other_faults_dropped)
{
    g_autofree char *answers = repeat_row("question,answer\n", "x,2\n", 1100000);
    g_free(test_write("answers.csv", answers));
    g_auto(TestRun) many = GRADE(NULL, "answers.csv");
    ck_assert_str_eq(many.err, "pactutor: answers.csv:100002: this is past the limit of 1000000 "
                               "answers or 100000 students, so nothing was marked\n");

    g_autofree char *labels = repeat_row("question,label,answer\n", "x,wrong,2\n", 1100000);
    g_free(test_write("labels.csv", labels));
    g_auto(TestRun) marks = GRADE("question,answer\nsums.1,2\n", "--marks", "labels.csv", "-");
    ck_assert_str_eq(marks.err, "pactutor: labels.csv: past the limit of 1000000 labels\n");
    ck_assert_str_eq(marks.out, "");
}
END_TEST

static const struct {
    const char *cell;
    gint64 seed; /* or -1 if it is refused */
} SEEDS[] = {
    {"397,411", 397411}, {"1.397.411", 1397411}, {"397\u00A0411", 397411}, {"3.97411E+05", 397411},
    {"1,200E+02", 120},  {"0E+00", 0},           {"3.97E+05", -1},         {"3.975E+01", -1},
    {"397.000", -1},     {"0.411", -1},          {"1,397.411", -1},        {"4,294,967,296", -1},
};

TEST_EACH(a_seed_that_a_spreadsheet_formatted_is_read_only_if_it_is_certain, G_N_ELEMENTS(SEEDS))
{
    guint32 seed = 0;
    ck_assert_int_eq(transfer_read_seed(SEEDS[_i].cell, &seed) ? (gint64)seed : -1, SEEDS[_i].seed);
}
END_TEST

TEST(a_total_is_left_out_of_either_layout_and_a_name_keeps_its_joiners)
{
    g_auto(TestRun) wide = GRADE("time,name,sums.1\n1,a\u200Cb,2\nTotal,,2\n", "--summary", "-");
    g_auto(TestRun) tall =
        GRADE("name,question,answer\na\u200Cb,sums.1,2\nTotal,,2\n", "--summary", "-");
    ck_assert_str_eq(wide.out, "student,sums.1,total,out_of,unsure\na\u200Cb,1,1,1,0\n");
    ck_assert_str_eq(tall.out, wide.out);
    assert_contains(wide.err, ":3: the row 'Total' is no student's");
    ck_assert_int_eq(tall.status, 0);
}
END_TEST

TEST(the_report_counts_what_could_not_be_read)
{
    g_auto(TestRun) run = GRADE("name,sums.1\nA,2\nB,(2\nC,3\nD,2 +\n", "--report", "-");
    assert_contains(run.out,
                    "could not be read             ██████████████··············   50% 2 of 4");
}
END_TEST
