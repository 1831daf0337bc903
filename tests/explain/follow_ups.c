/* The length of an option must not give away the answer to a follow-up of the course. */
#include "app/grade/rubric.h"
#include "app/lesson/prose.h"
#include "tests/support/test.h"

#define ALWAYS_SHOWN                                                                               \
    2           /* distractors; a misconception that was seen takes the place of the third         \
                 */
#define SLACK 8 /* characters, that the eye does not notice */

static const char *const files[] = {"change-of-measure.yaml", "expected-bound.yaml",
                                    "gibbs-posterior.yaml", "high-probability.yaml",
                                    "certificate.yaml"};

static long length_shown(const char *markdown)
{
    g_autoptr(Prose) prose = prose_parse(markdown, "option", 1, NULL);
    g_autofree char *text = prose_to_text(prose, NULL, false);
    return g_utf8_strlen(text, -1);
}

static void check_idea(const Rubric *rubric, int idea)
{
    const char *right = RUBRIC_ITEM(rubric, idea)->option;
    long shortest = G_MAXLONG;
    long longest = 0;
    int shown = 0;
    for (guint i = rubric->ideas; i < rubric->items->len && shown < ALWAYS_SHOWN; i++) {
        const RubricItem *item = RUBRIC_ITEM(rubric, i);
        if (!item->option || (item->against >= 0 && item->against != idea))
            continue;
        long length = length_shown(item->option);
        shortest = MIN(shortest, length);
        longest = MAX(longest, length);
        shown++;
    }
    ck_assert_msg(shown == ALWAYS_SHOWN, "too few distractors for: %s", right);
    ck_assert_msg(length_shown(right) <= longest + SLACK, "too long: %s", right);
    ck_assert_msg(length_shown(right) >= shortest - SLACK, "too short: %s", right);
}

TEST_EACH(the_right_option_is_about_as_long_as_the_others, G_N_ELEMENTS(files))
{
    g_autoptr(Faults) faults = faults_new();
    g_autofree char *path = g_build_filename(SOURCE_DIR, "lessons", files[_i], NULL);
    g_autoptr(Node) file = node_load(path, faults);
    g_autoptr(Node) vocabulary = node_load(SOURCE_DIR "/lessons/vocabulary.yaml", faults);
    ck_assert_uint_gt(file->count, 0);
    for (guint i = 0; i < file->count; i++) {
        g_autoptr(Lexicon) lexicon = lexicon_new();
        g_autoptr(Rubric) rubric = rubric_new(file->items[i], vocabulary, lexicon, faults);
        ck_assert_ptr_nonnull(rubric);
        for (guint idea = 0; idea < rubric->ideas; idea++)
            check_idea(rubric, (int)idea);
    }
}
END_TEST
