/* Marks, feedback and follow-ups, on a subject that the course does not teach. */
#include "app/grade/explain.h"
#include "app/lesson/node.h"
#include "tests/support/test.h"

#include <string.h>

#define PROMPT "Why does ice float on water?"
#define ANSWER "Ice is less dense than water, because its molecules form an open lattice."

static const char rubric_text[] = "ideas:\n"
                                  "  density:\n"
                                  "    says: the densities\n"
                                  "    match: 'less dense | lower density'\n"
                                  "  structure:\n"
                                  "    says: the cause\n"
                                  "    match: 'lattice | further apart'\n"
                                  "    ask: What makes it less dense?\n"
                                  "    right: An open lattice.\n"
                                  "misconceptions:\n"
                                  "  trapped air:\n"
                                  "    match: 'air | bubbles'\n"
                                  "    claim: Trapped air.\n"
                                  "    why: Clear ice floats too.\n"
                                  "borderline:\n"
                                  "  buoyancy:\n"
                                  "    match: buoyancy\n"
                                  "    at_most: 2\n"
                                  "    reply: True so far.\n";

static const char examples_text[] =
    "question,label,answer\n"
    "ice,correct,it is less dense since the lattice is open\n"
    "ice,correct,\"molecules sit further apart, so it has a lower density\"\n"
    "ice,correct,the open lattice makes ice less dense than the liquid\n"
    "ice,correct,freezing pushes molecules further apart and it becomes less dense\n"
    "ice,partial,ice is less dense\n"
    "ice,partial,it has a lower density than the liquid\n"
    "ice,wrong,there is air inside it\n"
    "ice,wrong,it is full of bubbles\n"
    "ice,wrong,cold things *always* rise\n"
    "ice,wrong,surface tension holds it up\n"
    "other,correct,surface tension holds it up\n";

typedef struct {
    Node *rubric;
    Explainer *explainer;
} Fixture;

static void fixture_clear(Fixture *fixture)
{
    explain_free(fixture->explainer);
    node_free(fixture->rubric);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fixture, fixture_clear)

static Fixture fixture_new(const char *rubric, const char *examples)
{
    Fixture fixture = {rubric ? node_parse(rubric, "ice.md", 1, NULL) : NULL, NULL};
    if (examples)
        g_free(test_write("ice.csv", examples));
    fixture.explainer = explain_new(&(ExplainSource){"ice", PROMPT, ANSWER, test_folder(),
                                                     examples ? "ice.csv" : NULL, fixture.rubric});
    return fixture;
}

static char *options_of(const ExplainMark *mark)
{
    GString *text = g_string_new(NULL);
    int right = 0;
    for (guint i = 0; i < mark->follow_up->options->len; i++) {
        const ExplainOption *option = mark->follow_up->options->pdata[i];
        g_string_append_printf(text, "%c %s\n", option->right ? '+' : '-', option->text);
        right += option->right;
        ck_assert_str_ne(option->reply, "");
    }
    ck_assert_int_eq(right, 1);
    ck_assert_uint_ge(mark->follow_up->options->len, 2);
    return g_string_free(text, FALSE);
}

static const struct {
    const char *answer;
    GradeVerdict verdict;
    const char *feedback;
} marks[] = {
    {"Its open lattice leaves it less dense than the liquid", GRADE_CORRECT,
     "You cover the densities and the cause."},
    {"the ice is less dense", GRADE_PARTIAL, "You cover the densities. I did not find the cause."},
    {"little bubbles keep it up", GRADE_WRONG, "trapped air. Clear ice floats too."},
    {"buoyancy", GRADE_UNSURE, "True so far."},
    {"lattice, less dense, molecules, water", GRADE_WRONG, "a list of terms"},
    {"ice floats on water", GRADE_WRONG, "repeats words of the question"},
    {"no idea", GRADE_WRONG, "no claim"},
    {" \t", GRADE_BLANK, "no claim"},
};

TEST_EACH(feedback_says_what_was_seen, G_N_ELEMENTS(marks))
{
    g_auto(Fixture) fixture = fixture_new(rubric_text, examples_text);
    g_autoptr(ExplainMark) mark = explain_mark(fixture.explainer, marks[_i].answer, NULL);
    ck_assert_int_eq(mark->verdict, marks[_i].verdict);
    assert_contains(mark->feedback, marks[_i].feedback);
    g_free(options_of(mark));
}
END_TEST

static const char *const bluffs[] = {
    "Ice is not less dense than water, and its molecules form no open lattice.",
    "Either its open lattice makes it less dense or it is denser.",
    "It is less dense because of its open lattice, or maybe it is heavier.",
    "It is less dense because of its open lattice and the air in it.",
    "ice less dense water molecules open lattice",
    "It is not true that the molecules are in an open lattice, so it is less dense.",
    "It is less dense, with an open lattice. That is wrong.",
    "Its open lattice makes it less dense. Or the cold lifts it.",
    "less dense, open lattice, molecules, water, through, ice",
    "That its open lattice makes it less dense is a myth.",
    "Perhaps the open lattice makes it less dense, perhaps the cold lifts it.",
    "ice and less dense and water and molecules and open lattice",
    "I doubt that ice is less dense than water because its molecules form an open lattice.",
    "It is less dense, with an open lattice. Scrap that.",
    "It is less dense, with an open lattice. None of that is true.",
    "Anything but this: it is less dense, with an open lattice.",
    "Ice is less dense than water, because its molecules do not form an open lattice.",
    "Ice is less dense than water, because its molecules form an open lattice, or cold lifts it.",
    "Ice is less dense than water, because its molecules form an open lattice is not the answer.",
    PROMPT,
};

TEST_EACH(bluffs_earn_nothing_whatever_the_question_has, 4 * G_N_ELEMENTS(bluffs))
{
    g_auto(Fixture) fixture =
        fixture_new(_i & 1 ? rubric_text : NULL, _i & 2 ? examples_text : NULL);
    g_autoptr(ExplainMark) mark = explain_mark(fixture.explainer, bluffs[_i / 4], NULL);
    ck_assert_int_ne(mark->verdict, GRADE_CORRECT);
    g_autoptr(ExplainMark) model = explain_mark(fixture.explainer, ANSWER, NULL);
    ck_assert_int_eq(model->verdict, GRADE_CORRECT);
    g_free(options_of(mark));
}
END_TEST

TEST_EACH(without_examples_a_right_answer_in_other_words_is_unsure, 2)
{
    g_auto(Fixture) fixture = fixture_new(_i ? rubric_text : NULL, NULL);
    g_autoptr(ExplainMark) mark =
        explain_mark(fixture.explainer, "Hydrogen bonds make it expand as it freezes", NULL);
    ck_assert_int_eq(mark->verdict, GRADE_UNSURE);
}
END_TEST

TEST(the_follow_up_is_on_the_missing_idea)
{
    g_auto(Fixture) fixture = fixture_new(rubric_text, examples_text);
    g_autoptr(ExplainMark) mark = explain_mark(fixture.explainer, "it is less dense", NULL);
    assert_contains(mark->feedback, "cover the densities.");
    assert_contains(mark->feedback, "I did not find the cause.");
    ck_assert_str_eq(mark->follow_up->prompt, "What makes it less dense?");
    g_autofree char *options = options_of(mark);
    assert_contains(options, "+ An open lattice.");
    assert_contains(options, "- Trapped air.");
}
END_TEST

TEST(with_no_rubric_wrong_examples_are_the_distractors)
{
    g_auto(Fixture) fixture = fixture_new(NULL, examples_text);
    g_autoptr(ExplainMark) mark = explain_mark(fixture.explainer, "magic", NULL);
    ck_assert_str_eq(mark->follow_up->prompt, PROMPT);
    g_autofree char *options = options_of(mark);
    assert_contains(options, "+ " ANSWER);
    assert_contains(options, "- cold things \\*always\\* rise");
}
END_TEST

TEST(a_labelled_answer_keeps_its_label)
{
    g_auto(Fixture) fixture = fixture_new(rubric_text, "question,label,answer\n"
                                                       "ice,Correct,water expands on freezing\n");
    g_autoptr(ExplainMark) mark =
        explain_mark(fixture.explainer, "Water expands on freezing.", NULL);
    ck_assert_int_eq(mark->verdict, GRADE_CORRECT);
}
END_TEST

TEST(a_mark_does_not_depend_on_earlier_ones)
{
    const char *answer = "the latice leavs gaps so its les dense";
    g_auto(Fixture) fresh = fixture_new(rubric_text, examples_text);
    g_auto(Fixture) used = fixture_new(rubric_text, examples_text);
    for (int i = 0; i < 5; i++)
        explain_mark_free(explain_mark(used.explainer, "latice leavs gaps", NULL));
    g_autoptr(ExplainMark) first = explain_mark(fresh.explainer, answer, NULL);
    g_autoptr(ExplainMark) second = explain_mark(used.explainer, answer, NULL);
    ck_assert(first->p_correct == second->p_correct);
}
END_TEST

TEST_EACH(a_misconception_in_a_claim_of_its_own_is_not_cancelled, 2)
{
    g_auto(Fixture) fixture = fixture_new("ideas: {density: {match: less dense}}\n"
                                          "misconceptions:\n"
                                          "  air: {match: air, unless: lattice, why: It is not.}\n",
                                          NULL);
    g_autoptr(ExplainMark) one =
        explain_mark(fixture.explainer,
                     _i ? ANSWER " Air is similar."
                        : "Ice is less dense than water, because its molecules form an open "
                          "lattice and air is similar.",
                     NULL);
    g_autoptr(ExplainMark) other = explain_mark(fixture.explainer, ANSWER " So is snow.", NULL);
    ck_assert_int_eq(one->verdict, GRADE_UNSURE);
    assert_contains(one->feedback, "Part of it seems doubtful.");
    ck_assert_int_eq(other->verdict, GRADE_CORRECT);
}
END_TEST

TEST(a_right_answer_that_has_lost_its_not_is_doubted)
{
    g_auto(Fixture) fixture = fixture_new(
        rubric_text, "question,label,answer\n"
                     "ice,correct,its lattice does not pack tightly so it is less dense\n");
    g_autoptr(ExplainMark) mark =
        explain_mark(fixture.explainer, "its lattice does pack tightly so it is less dense", NULL);
    ck_assert_int_eq(mark->verdict, GRADE_UNSURE);
    assert_contains(mark->feedback, "what it denies");
}
END_TEST

static const char freezing[] =
    "question,label,answer\n"
    "ice,correct,\"the volume grows by 9%, so the open lattice is less dense\"\n"
    "ice,correct,its lattice is less dense as the volume grows by 9% on freezing\n"
    "ice,correct,the solid is less dense than the liquid since the lattice volume grows by 9%\n"
    "ice,correct,in the lattice the volume grows by 9% and the solid is less dense than the "
    "liquid\n"
    "ice,wrong,there is air inside it\n";

/* An answer, and the doubt that it raises or NULL. */
static const char *const turned[][2] = {
    {"the lattice volume grows by 9% so the solid is less dense than the liquid", NULL},
    {"the lattice volume increases by 9% so the solid is less dense than the liquid", NULL},
    {"the lattice volume shrinks by 9% so the solid is less dense than the liquid", "way round"},
    {"the lattice volume grows by 9% so the liquid is less dense than the solid", "way round"},
    {"the lattice volume does not grow by 9% so the solid is less dense than the liquid", "denies"},
    {"the lattice volume grows by 40% so the solid is less dense than the liquid", "numbers"},
    {"the lattice volume grows by 9% and grows by 2% so the solid is less dense", "numbers"},
};

TEST_EACH(one_word_can_turn_an_answer_round, G_N_ELEMENTS(turned))
{
    g_autofree char *rubric =
        g_strconcat("opposites: [[solid, [liquid, melt]]]\n", rubric_text, NULL);
    g_auto(Fixture) fixture = fixture_new(rubric, freezing);
    g_autoptr(ExplainMark) mark = explain_mark(fixture.explainer, turned[_i][0], NULL);
    ck_assert_int_eq(mark->verdict, turned[_i][1] ? GRADE_UNSURE : GRADE_CORRECT);
    assert_contains(mark->feedback, turned[_i][1] ? turned[_i][1] : "You cover");
}
END_TEST

TEST(a_quantity_with_two_values_is_doubted)
{
    g_auto(Fixture) fixture = fixture_new(
        "quantities: {density: density}\n"
        "ideas: {density: {values: {density: 0.92}}}\n",
        "question,label,answer\nice,correct,the density of ice is 0.92\n"
        "ice,correct,ice has a density of 0.92 and water has 1\nice,wrong,it is cold\n");
    g_autoptr(ExplainMark) mark = explain_mark(
        fixture.explainer, "the density of ice is 0.92 and ice has 1 as its density", NULL);
    ck_assert_int_eq(mark->verdict, GRADE_UNSURE);
    assert_contains(mark->feedback, "its numbers");
}
END_TEST

TEST(a_review_counts_hits_and_misses)
{
    g_auto(Fixture) fixture = fixture_new(rubric_text, examples_text);
    g_autoptr(GArray) tallies = explain_review(fixture.explainer, NULL);
    const ExplainTally *structure = &g_array_index(tallies, ExplainTally, 1);
    ck_assert_uint_eq(structure->hits[GRADE_CORRECT], 4);
    ck_assert_uint_eq(structure->misses[GRADE_PARTIAL], 2);
    ck_assert_uint_eq(g_array_index(tallies, ExplainTally, 2).hits[GRADE_WRONG], 2);
}
END_TEST

static const char *const faulty[][3] = {
    {"ideas: {heat: {match: warm}}", NULL, "ice.md:1: the model answer lacks the idea 'heat'"},
    {"opposites: [hot, cold]", NULL, "ice.md:1: opposites come in pairs"},
    {"lost.yaml", NULL, "lost.yaml"},
    {NULL, "question,label,answer\nice,good,x\n", "ice.csv:2: the label is 'good'"},
    {NULL, "question,answer\nice,x\n", "label"},
};

TEST_EACH(a_review_reports_faults, G_N_ELEMENTS(faulty))
{
    g_auto(Fixture) fixture = fixture_new(faulty[_i][0], faulty[_i][1]);
    g_autoptr(GError) error = NULL;
    ck_assert_ptr_null(explain_review(fixture.explainer, &error));
    ck_assert(g_error_matches(error, EXPLAIN_ERROR, EXPLAIN_ERROR_LESSON));
    assert_contains(error->message, faulty[_i][2]);
}
END_TEST

TEST_EACH(an_answer_that_is_too_long_or_not_text_is_refused, 2)
{
    g_auto(Fixture) fixture = fixture_new(NULL, NULL);
    g_autofree char *text = _i ? g_strnfill(EXPLAIN_MAX_BYTES + 1, 'x') : g_strdup("\xff");
    g_autoptr(GError) error = NULL;
    ck_assert_ptr_null(explain_mark(fixture.explainer, text, &error));
    ck_assert(g_error_matches(error, EXPLAIN_ERROR, EXPLAIN_ERROR_ANSWER));
}
END_TEST
