/* Marks answers to one question, which is trained on first use. */
#include "app/canvas/text.h"
#include "app/grade/explain_parts.h"

#include <string.h>

#define MOST_SPLIT_WORDS 400 /* read again in the halves of sentences, which bounds the time */

struct Explainer {
    char *id;
    char *prompt;
    char *answer;
    char *folder;
    char *examples;
    const Node *rubric;
    Trained *trained;
    GError *failure; /* why there is none */
};

G_DEFINE_QUARK(pactutor_explain_error, explain_error)

Explainer *explain_new(const ExplainSource *source)
{
    Explainer *explainer = g_new0(Explainer, 1);
    explainer->id = g_strdup(source->id);
    explainer->prompt = g_strdup(source->prompt);
    explainer->answer = g_strdup(source->answer);
    explainer->folder = g_strdup(source->folder);
    explainer->examples = g_strdup(source->examples);
    explainer->rubric = source->rubric;
    return explainer;
}

void explain_free(Explainer *explainer)
{
    if (!explainer)
        return;
    trained_free(explainer->trained);
    g_clear_error(&explainer->failure);
    g_free(explainer->id);
    g_free(explainer->prompt);
    g_free(explainer->answer);
    g_free(explainer->folder);
    g_free(explainer->examples);
    g_free(explainer);
}

static Trained *prepare(Explainer *explainer, GError **error)
{
    const ExplainSource source = {explainer->id,     explainer->prompt,   explainer->answer,
                                  explainer->folder, explainer->examples, explainer->rubric};
    if (!explainer->trained && !explainer->failure)
        explainer->trained = trained_new(&source, &explainer->failure);
    if (explainer->failure)
        g_set_error_literal(error, EXPLAIN_ERROR, EXPLAIN_ERROR_LESSON,
                            explainer->failure->message);
    return explainer->trained;
}

static bool is_wrong_alone(const Trained *trained, const Reading *reading, guint start, guint end)
{
    if (start == end)
        return false;
    g_autoptr(Reading) part = reading_part(reading, start, end);
    RubricFindings findings = rubric_apply(trained->rubric, part);
    if (!rubric_seen(trained->rubric, &findings, RUBRIC_MISCONCEPTION) &&
        trained_label(trained, reading_identity(part)) != GRADE_WRONG)
        return false;
    g_autoptr(Sample) sample = sample_new(part, trained->rubric, trained->yardstick);
    return sample->evasion == EVASION_NONE;
}

/* A right answer beside a misconception can cancel its pattern. So each sentence is read alone, and
 * so are its two sides wherever a claim ends. */
static bool has_wrong_part(const Trained *trained, const Reading *reading)
{
    guint split_words = 0;
    for (guint start = 0, end = 0; start < reading->count; start = ++end) {
        while (end < reading->count && !(reading->words[end].flags & WORD_SENTENCE))
            end++;
        bool whole = start == 0 && end + 1 >= reading->count;
        if (!whole && is_wrong_alone(trained, reading, start, end))
            return true;
        for (guint i = start + 1; i + 1 < end && split_words + end - start <= MOST_SPLIT_WORDS;
             i++) {
            if (!word_ends_claim(&reading->words[i]))
                continue;
            split_words += end - start;
            if (is_wrong_alone(trained, reading, start, i) ||
                is_wrong_alone(trained, reading, i + 1, end))
                return true;
        }
    }
    return false;
}

static Doubt find_doubt(const Trained *trained, const Reading *reading, const Sample *sample)
{
    if (sample->findings.two_valued)
        return DOUBT_VALUE;
    Doubt doubt = doubt_find(trained->usage, trained->stances, reading);
    return doubt == DOUBT_NONE && has_wrong_part(trained, reading) ? DOUBT_CLAIM : doubt;
}

ExplainMark *explain_mark(Explainer *explainer, const char *text, GError **error)
{
    if (strnlen(text, EXPLAIN_MAX_BYTES + 1) > EXPLAIN_MAX_BYTES) {
        g_set_error(error, EXPLAIN_ERROR, EXPLAIN_ERROR_ANSWER,
                    "the answer is longer than %d bytes", EXPLAIN_MAX_BYTES);
        return NULL;
    }
    if (!g_utf8_validate(text, -1, NULL)) {
        g_set_error_literal(error, EXPLAIN_ERROR, EXPLAIN_ERROR_ANSWER, "the answer is not UTF-8");
        return NULL;
    }
    const Trained *trained = prepare(explainer, error);
    if (!trained)
        return NULL;
    g_autoptr(Reading) reading = words_read(trained->lexicon, text);
    g_autoptr(Sample) sample = sample_new(reading, trained->rubric, trained->yardstick);
    Evidence evidence = {.rubric = trained->rubric,
                         .sample = sample,
                         .odds = classifier_predict(trained->model, sample),
                         .examples = trained->examples,
                         .known = trained_label(trained, sample->identity)};
    double p_correct = verdict_probability(&evidence);
    if (p_correct > 0.5)
        evidence.doubt = find_doubt(trained, reading, sample);
    ExplainMark *mark = g_new0(ExplainMark, 1);
    mark->verdict = text_is_blank(text) ? GRADE_BLANK : verdict_decide(&evidence, p_correct);
    mark->p_correct = p_correct;
    feedback_write(mark, &evidence);
    mark->follow_up = follow_ups_choose(trained->follow_ups, trained->rubric, &sample->findings);
    return mark;
}

void explain_mark_free(ExplainMark *mark)
{
    if (!mark)
        return;

    g_free(mark->feedback);
    g_free(mark);
}

GArray *explain_review(Explainer *explainer, GError **error)
{
    const Trained *trained = prepare(explainer, error);
    if (!trained)
        return NULL;
    g_autoptr(Faults) faults = faults_new();
    for (guint i = 0; i < trained->rubric->items->len; i++) {
        const RubricItem *item = RUBRIC_ITEM(trained->rubric, i);
        bool seen = (trained->in_answer.seen >> i) & 1;
        if (item->kind != RUBRIC_BORDERLINE && seen != (item->kind == RUBRIC_IDEA))
            node_fault(item->node, faults, "the model answer %s the %s '%s'",
                       seen ? "shows" : "lacks", rubric_kind_name(item->kind), item->name);
    }
    if (!faults_to_error(faults, error))
        return g_array_copy(trained->tallies);
    if (error)
        **error = (GError){EXPLAIN_ERROR, EXPLAIN_ERROR_LESSON, (*error)->message};
    return NULL;
}

GPtrArray *explain_prose(const Explainer *explainer)
{
    return explainer->trained ? g_ptr_array_ref(explainer->trained->rubric->prose)
                              : g_ptr_array_new();
}
