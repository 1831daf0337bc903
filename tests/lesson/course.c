#include "app/lesson/course.h"
#include "tests/support/test.h"

static const char COINS[] =
    "# Fair coins\n\nHow far can they stray?\n\n"
    "```lesson\nobjectives: {spread: 'Work it out.'}\n"
    "symbols: [{symbol: '\\hat p', meaning: share, colour: empirical}]\n```\n\n"
    "## More flips, less spread\n\n"
    "```step\nobjective: spread\nminutes: 3\n```\n\n"
    "Before.\n\n```c\n## not a step\n```\n\n"
    "```lab\nid: coins\n```\n\nAfter.\n\n```notes\nAsk.\n```\n\n"
    "<!--\n## Left out\n-->\n\n"
    "## Bank\n\n```step\nid: more\nbank: true\n```\n\n"
    "```question\nid: coins.1\n```\n";

static Course *open_with(const char *name, const char *text)
{
    g_free(test_write(name, text));
    return course_open(test_folder(), NULL);
}

static void assert_coins(Course *course)
{
    g_autoptr(GError) error = NULL;
    const Lesson *lesson = course_find_lesson(course, "coins", &error);
    ck_assert_msg(lesson, "%s", error->message);
    ck_assert_str_eq(lesson->title->source, "Fair coins");
    ck_assert_uint_eq(lesson->steps->len, 2);
    const Step *step = lesson_step(lesson, "more-flips-less-spread");
    ck_assert_str_eq(step->objective->id, "spread");
    ck_assert_double_eq(step->minutes, 3);
    ck_assert_str_eq(step->notes->source, "Ask.\n");
    ck_assert_uint_eq(step->blocks->len, 3);
    ck_assert_ptr_eq(step->blocks->pdata[1], step->lab);
    ck_assert_int_eq(step->lab->line, 23);
    ck_assert_ptr_eq(course_find_lab(course, "coins", NULL), step->lab);
    ck_assert(course_find_question(course, "coins.1", NULL)->step->bank);
    ck_assert_int_eq(((Symbol *)lesson->symbols->pdata[0])->role, ROLE_EMPIRICAL);
}

TEST(a_lesson_is_read_into_steps_and_blocks)
{
    g_autoptr(Course) course = open_with("01-coins.md", COINS);
    assert_coins(course);
}
END_TEST

TEST(a_lesson_saved_on_windows_is_the_same)
{
    g_autoptr(GString) text = g_string_new(COINS);
    g_string_replace(text, "\n", "\r\n", 0);
    g_string_prepend(text, "\xEF\xBB\xBF");
    g_autoptr(Course) course = open_with("01-coins.MD", text->str);
    assert_coins(course);
}
END_TEST

TEST(lessons_are_ordered_by_number_and_read_only_when_needed)
{
    g_free(test_write("10-broken.md", "# Broken\n\nStill listed.\n\n## A\n\n$\\nonsense$\n"));
    g_free(test_write("notes.md", "no lesson"));
    g_autoptr(Course) course = open_with("2-coins.md", COINS);
    ck_assert_uint_eq(course_count(course), 2);
    ck_assert_str_eq(course_id(course, 0), "coins");
    assert_contains(course_head(course, 1)->summary->source, "Still listed.");
    assert_coins(course);
    g_autoptr(GError) error = NULL;
    ck_assert_ptr_null(course_lesson(course, 1, &error));
    assert_contains(error->message, "10-broken.md:7: ");
}
END_TEST

TEST(links_and_unknown_ids)
{
    g_autoptr(Course) course = open_with("01-coins.md", COINS);
    const Lesson *lesson = course_lesson(course, 0, NULL);
    ck_assert_ptr_eq(course_find_step(course, lesson, "#more", NULL), lesson->steps->pdata[1]);
    ck_assert_ptr_eq(course_find_step(course, NULL, "coins", NULL), lesson->steps->pdata[0]);
    g_autoptr(GError) error = NULL;
    ck_assert_ptr_null(course_find_question(course, "coin.1", &error));
    ck_assert_str_eq(error->message, "unknown question 'coin.1' (did you mean 'coins.1'?)");
    g_clear_error(&error);
    ck_assert_ptr_null(course_find_lesson(course, "1", &error));
    ck_assert_str_eq(error->message, "unknown lesson '1'; the course has coins");
}
END_TEST

TEST(steps_may_share_a_title)
{
    g_autoptr(Course) course =
        open_with("01-a.md", "---\nauthor: x\n---\n# A\n## Try\n##\u00A0Try\n");
    ck_assert_int_eq(lesson_step(course_lesson(course, 0, NULL), "try-2")->line, 6);
}
END_TEST

static const struct {
    const char *text, *message;
} BROKEN[] = {
    {"## A\n", ":1: a lesson begins with its title"},
    {"# A\n", ":1: the lesson has no step"},
    {"# A\nOne.\n```lesson\n```\nTwo $\\nonsense$.\n## B\n", ":5: "},
    {"# A\n## B\n# C\n", ":3: a lesson has one # title"},
    {"# A\n```lab\n```\n## B\n", ":2: a 'lab' block belongs in a step"},
    {"# A\n## B\n```lab\n```\n```lab\n```\n", ":5: only one 'lab' block"},
    {"# A\n## B\n```question\nid: a\n\n```lab\n```\n", ":3: this block has no closing fence"},
    {"# A\n## B\n```questoin\n```\n",
     ":3: unknown kind of block 'questoin' (did you mean 'question'?)"},
    {"# A\n## B\n    ```question\n    id: a\n    ```\n", ":3: a 'question' block must begin at"},
    {"# A\n## B\n> Try:\n> ```lab\n> ```\n", ":4: a 'lab' block must begin at the left margin"},
    {"# A\n## B\n```yaml\nid: a\nkind: number\nprompt: p\n```\n",
     ":3: this would be shown as code"},
    {"# A\n## B\n```question\nid: a\nprompt: See #3\n```\n", ":5: YAML drops the text from ' #'"},
    {"# A\n## B\n```step\nid:\u00A0x\nminutes: 1\n```\n", "a no-break space"},
    {"# A\n## B\n```step\nobjective: x\n```\n", ":4: unknown objective 'x'"},
    {"# A\n## B\n## C\n```step\nid: b\n```\n", ":5: duplicate step id 'b'"},
    {"# A\n## B\n```question\nid: a\n```\n```question\nid: a\n```\n", ":7: duplicate question id"},
    {"# A\n## B\ncaf\xE9\n", ":3: this is not UTF-8 text"},
};

TEST_EACH(a_broken_lesson_gives_file_line_and_cause, G_N_ELEMENTS(BROKEN))
{
    g_autoptr(Course) course = open_with("01-a.md", BROKEN[_i].text);
    g_autoptr(GError) error = NULL;
    ck_assert_ptr_null(course_lesson(course, 0, &error));
    assert_contains(error->message, BROKEN[_i].message);
}
END_TEST

TEST(a_folder_needs_lessons_with_distinct_ids)
{
    ck_assert_ptr_null(course_open(test_folder(), NULL));
    g_free(test_write("01-a.md", ""));
    ck_assert_ptr_null(open_with("02-a.md", ""));
}
END_TEST

static int option_width(const Node *option)
{
    g_autoptr(Live) text = node_prose(node_get(option, "text"), NULL);
    g_autofree char *shown = prose_to_text(text->prose, NULL, false);
    return text_width(shown, false);
}

TEST(in_our_course_length_does_not_give_a_right_option_away)
{
    g_autoptr(Course) course = course_open(SOURCE_DIR "/lessons", NULL);
    int choices = 0, longest = 0, shortest = 0;
    for (guint i = 0; i < course_count(course); i++) {
        const GPtrArray *questions = course_lesson(course, i, NULL)->questions;
        for (guint j = 0; j < questions->len; j++) {
            const Block *block = questions->pdata[j];
            const Node *options = node_get(block->node, "options");
            int right = 0, most = 0, least = G_MAXINT;
            for (guint k = 0; k < node_list(options, NULL); k++) {
                const int width = option_width(options->items[k]);
                if (node_flag(node_get(options->items[k], "right"), false, NULL)) {
                    right = width;
                } else {
                    most = MAX(most, width);
                    least = MIN(least, width);
                }
            }
            ck_assert_msg(right <= most + 3, "%s: the right option stands out", block->id);
            choices += options != NULL;
            longest += right > most;
            shortest += options && right < least;
        }
    }
    ck_assert_int_gt(choices, 0);
    ck_assert_int_le(MAX(longest, shortest), choices / 3);
}
END_TEST
