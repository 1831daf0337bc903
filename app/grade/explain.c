/* Loads a question's files and trains its model on first use, and marks answers with them. */
#include "app/canvas/text.h"
#include "app/grade/explain_parts.h"

#include <string.h>

#define VOCABULARY_FILE "vocabulary.yaml"
#define MOST_SPLIT_WORDS 400 /* read again in the halves of sentences, which bounds the time */

/* The label of the examples that read the same, or GRADE_UNSURE if they disagree. */
typedef struct {
    guint64 identity;
    GradeVerdict label;
} Known;

/* All that the first use builds. */
typedef struct {
    Node *rubric_file;
    const Node *rubric_node;
    Lexicon *lexicon;
    Rubric *rubric;
    Yardstick *yardstick;
    Classifier *model;
    Usage *usage;
    FollowUps *follow_ups;
    GHashTable *known; /* a set of Known */
    GArray *tallies;   /* of ExplainTally */
    guint examples;
    RubricFindings in_answer; /* what the rubric finds in the model answer */
} Trained;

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

static void trained_free(Trained *trained)
{
    if (!trained)
        return;
    g_array_unref(trained->tallies);
    g_hash_table_unref(trained->known);
    follow_ups_free(trained->follow_ups);
    usage_free(trained->usage);
    classifier_free(trained->model);
    yardstick_free(trained->yardstick);
    rubric_free(trained->rubric);
    lexicon_free(trained->lexicon);
    node_free(trained->rubric_file);
    g_free(trained);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Trained, trained_free)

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

static void load_rubric(Trained *trained, const Explainer *explainer, Faults *faults)
{
    const Node *node = explainer->rubric;
    if (node && node->kind == NODE_TEXT) {
        g_autofree char *path = g_build_filename(explainer->folder, node->text, NULL);
        trained->rubric_file = node_load(path, faults);
        trained->rubric_node = node_get(trained->rubric_file, explainer->id);
        if (trained->rubric_file)
            node_keep_only(trained->rubric_file, trained->rubric_node);
        if (trained->rubric_file && !trained->rubric_node)
            node_fault(node, faults, "%s has no rubric for '%s'", node->text, explainer->id);
    } else {
        trained->rubric_node = node;
    }
    g_autofree char *path = g_build_filename(explainer->folder, VOCABULARY_FILE, NULL);
    g_autoptr(Node) vocabulary =
        g_file_test(path, G_FILE_TEST_EXISTS) ? node_load(path, faults) : NULL;
    trained->rubric = rubric_new(trained->rubric_node, vocabulary, trained->lexicon, faults);
}

/* A model answer may be several, with " | " between them outside mathematics. */
static GStrv split_answers(const char *answer)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    bool maths = false;
    for (const char *at = answer;; at++) {
        maths ^= *at == '$';
        if (*at && (maths || !g_str_has_prefix(at, " | ")))
            continue;
        g_autofree char *one = g_strndup(answer, (gsize)(at - answer));
        g_strv_builder_add(builder, one);
        if (!*at)
            return g_strv_builder_end(builder);
        at += 2;
        answer = at + 1;
    }
}

static Sample *read_sample(const Trained *trained, const char *text)
{
    g_autoptr(Reading) reading = words_read(trained->lexicon, text);
    return sample_new(reading, trained->rubric, trained->yardstick);
}

static GradeVerdict known_label(const Trained *trained, guint64 identity)
{
    const Known *known = g_hash_table_lookup(trained->known, &identity);
    return known ? known->label : GRADE_UNSURE;
}

/* Says whether it is the first to read this way. */
static bool remember(Trained *trained, const Sample *sample, GradeVerdict label, bool overrules)
{
    Known *known = g_hash_table_lookup(trained->known, &sample->identity);
    if (known && known->label != label)
        known->label = overrules ? label : GRADE_UNSURE;
    if (!known)
        g_hash_table_add(trained->known,
                         g_memdup2(&(Known){sample->identity, label}, sizeof(Known)));
    return !known;
}

/* Collects in `wrong` the texts that can serve as distractors. */
static void learn_examples(Trained *trained, GArray *examples, GPtrArray *wrong)
{
    trained->examples = examples->len;
    for (guint i = 0; i < examples->len; i++)
        lexicon_count(trained->lexicon, g_array_index(examples, Example, i).text);
    for (guint i = 0; i < examples->len; i++) {
        Example *example = &g_array_index(examples, Example, i);
        g_autoptr(Sample) sample = read_sample(trained, example->text);
        classifier_add(trained->model, sample, example->label);
        bool first = remember(trained, sample, example->label, false);
        example->evades = example->label == GRADE_WRONG && sample->evasion != EVASION_NONE;
        if (first && example->label == GRADE_WRONG && !example->evades)
            g_ptr_array_add(wrong, example->text);
        for (guint k = 0; k < trained->tallies->len; k++) {
            ExplainTally *tally = &g_array_index(trained->tallies, ExplainTally, k);
            ((sample->findings.seen >> k) & 1 ? tally->hits : tally->misses)[example->label]++;
        }
    }
}

/* The examples are read again, so that the counts and the model's rows are never held together.
 * The options of the follow-ups are true and false claims too. */
static void learn_usage(Trained *trained, const GArray *examples, char **answers)
{
    trained->usage = usage_new();
    for (guint i = 0; i < trained->examples; i++) {
        const Example *example = &g_array_index(examples, Example, i);
        if (example->evades)
            continue;
        g_autoptr(Reading) reading = words_read(trained->lexicon, example->text);
        usage_add(trained->usage, reading, example->label != GRADE_WRONG);
    }
    for (char **answer = answers; *answer; answer++) {
        g_autoptr(Reading) reading = words_read(trained->lexicon, *answer);
        usage_add(trained->usage, reading, true);
        usage_excuse(trained->usage, reading);
    }
    for (guint i = 0; i < trained->rubric->items->len; i++) {
        const RubricItem *item = RUBRIC_ITEM(trained->rubric, i);
        if (!item->option)
            continue;
        g_autoptr(Reading) reading = words_read(trained->lexicon, item->option);
        usage_add(trained->usage, reading, item->kind == RUBRIC_IDEA);
    }
}

static void learn(Trained *trained, const Explainer *explainer, GArray *examples)
{
    g_auto(GStrv) answers = split_answers(explainer->answer);
    g_autoptr(Reading) prompt = words_read_trusted(trained->lexicon, explainer->prompt);
    trained->yardstick = yardstick_new(prompt);
    for (char **answer = answers; *answer; answer++) {
        g_autoptr(Reading) reading = words_read_trusted(trained->lexicon, *answer);
        yardstick_add_answer(trained->yardstick, reading);
    }
    for (guint i = 0; i < trained->rubric->items->len; i++) {
        const RubricItem *item = RUBRIC_ITEM(trained->rubric, i);
        ExplainTally tally = {.kind = rubric_kind_name(item->kind), .name = item->name};
        g_array_append_val(trained->tallies, tally);
    }
    trained->model = classifier_new();
    g_autoptr(GPtrArray) wrong = g_ptr_array_new();
    if (examples)
        learn_examples(trained, examples, wrong);
    for (char **answer = answers; *answer; answer++) {
        g_autoptr(Sample) sample = read_sample(trained, *answer);
        classifier_add(trained->model, sample, GRADE_CORRECT);
        remember(trained, sample, GRADE_CORRECT, true);
        if (answer == answers)
            trained->in_answer = sample->findings;
    }
    g_autoptr(Sample) all_together = read_sample(trained, explainer->answer);
    remember(trained, all_together, GRADE_CORRECT, true);
    classifier_train(trained->model);
    learn_usage(trained, examples, answers);
    usage_excuse(trained->usage, prompt);
    usage_train(trained->usage);
    trained->follow_ups = follow_ups_new(trained->rubric, explainer->prompt, answers[0], wrong);
}

static Trained *train(const Explainer *explainer, GError **error)
{
    g_autoptr(Faults) faults = faults_new();
    g_autoptr(Trained) trained = g_new0(Trained, 1);
    trained->lexicon = lexicon_new();
    trained->known = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    trained->tallies = g_array_new(FALSE, FALSE, sizeof(ExplainTally));
    load_rubric(trained, explainer, faults);
    g_autoptr(GArray) examples = NULL;
    if (explainer->examples) {
        g_autofree char *path = g_build_filename(explainer->folder, explainer->examples, NULL);
        examples = examples_read(path, explainer->id, faults);
    }
    if (faults_to_error(faults, error))
        return NULL;
    learn(trained, explainer, examples);
    return g_steal_pointer(&trained);
}

static Trained *prepare(Explainer *explainer, GError **error)
{
    if (!explainer->trained && !explainer->failure)
        explainer->trained = train(explainer, &explainer->failure);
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
        known_label(trained, reading_identity(part)) != GRADE_WRONG)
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
    Doubt doubt = doubt_find(trained->usage, reading);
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
                         .known = known_label(trained, sample->identity)};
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
