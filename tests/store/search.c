/* What search finds in a lesson, and the numbers in its excerpts. */
#include "app/study/index.h"
#include "tests/support/test.h"

static const char LESSON[] =
    "# Dice\n\n## Rolling\n\nTwo dice show {{2n}} faces.\n\n"
    "```lab\ncontrols: {n: {value: 6, range: [1, 20]}}\nview:\n"
    "  - {text: 'A cube has {{n}} sides.', when: 'n == 6'}\n"
    "  - {text: 'Exotic, as {{n}} is over 6.', when: 'n > 6'}\n"
    "challenges: [{id: a, goal: 'Reach an icosahedron.', met: 'n == 20', solution: 'n = 20'}]\n"
    "```\n\n```proof\nlines:\n  - {math: 'n', value: n}\n"
    "  - {relation: '<=', math: '2n', value: '2n', reason: 'Doubling helps.'}\n```\n\n"
    "## Asking\n\nConstants such as {{1/4 @2}} need no lab.\n\n"
    "```question\nid: dice.1\nkind: number\ndraw: {k: [3, 4]}\nprompt: 'Halve {{k}}.'\n"
    "answer: 'k/2'\nhints: ['Secret.']\n```\n";

static const struct {
    const char *query;
    const char *before, *after; /* in the excerpt; NULL if nothing is found */
} CASES[] = {
    {"faces", "show … faces", "show 12 faces"},
    {"cube", "has … sides", "has 6 sides"},
    {"exotic", "as … is over", "as … is over"},
    {"icosahedron", "Reach an icosahedron", "Reach an icosahedron"},
    {"doubling", "Doubling helps", "Doubling helps"},
    {"constants", "as … need", "as 0.25 need"},
    {"halve", "Halve ….", "Halve 3."},
    {"secret", NULL, NULL},
};

TEST_EACH(search_reaches_what_a_step_shows_with_its_numbers, G_N_ELEMENTS(CASES))
{
    g_free(test_write("01-dice.md", LESSON));
    g_autoptr(Course) course = course_open(test_folder(), NULL);
    g_autoptr(Index) index = index_new(course);
    index_grow(index);
    ck_assert(index_complete(index));
    g_autoptr(GPtrArray) found = index_search(index, CASES[_i].query);
    ck_assert_int_eq(found->len, CASES[_i].before != NULL);
    if (!found->len)
        return;
    Passage *passage = found->pdata[0];
    g_autofree char *before = passage_excerpt(passage, CASES[_i].query);
    assert_contains(before, CASES[_i].before);
    index_fill(index, passage);
    g_autofree char *after = passage_excerpt(passage, CASES[_i].query);
    assert_contains(after, CASES[_i].after);
    ck_assert(!passage->blank);
}
END_TEST
