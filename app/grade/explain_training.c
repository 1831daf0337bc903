/* Loads a question's files, and learns from its examples. */
#include "app/grade/explain_parts.h"

#define VOCABULARY_FILE "vocabulary.yaml"

/* The label of the examples that read the same, or GRADE_UNSURE if they disagree. */
typedef struct {
    guint64 identity;
    GradeVerdict label;
} Known;

void trained_free(Trained *trained)
{
    if (!trained)
        return;
    g_array_unref(trained->tallies);
    g_hash_table_unref(trained->known);
    follow_ups_free(trained->follow_ups);
    usage_free(trained->usage);
    stances_free(trained->stances);
    classifier_free(trained->model);
    yardstick_free(trained->yardstick);
    rubric_free(trained->rubric);
    lexicon_free(trained->lexicon);
    node_free(trained->rubric_file);
    g_free(trained);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Trained, trained_free)

static void load_rubric(Trained *trained, const ExplainSource *source, Faults *faults)
{
    const Node *node = source->rubric;
    if (node && node->kind == NODE_TEXT) {
        g_autofree char *path = g_build_filename(source->folder, node->text, NULL);
        trained->rubric_file = node_load(path, faults);
        trained->rubric_node = node_get(trained->rubric_file, source->id);
        if (trained->rubric_file)
            node_keep_only(trained->rubric_file, trained->rubric_node);
        if (trained->rubric_file && !trained->rubric_node)
            node_fault(node, faults, "%s has no rubric for '%s'", node->text, source->id);
    } else {
        trained->rubric_node = node;
    }
    g_autofree char *path = g_build_filename(source->folder, VOCABULARY_FILE, NULL);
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

GradeVerdict trained_label(const Trained *trained, guint64 identity)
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

/* An example that says something, a model answer, or an option of a follow-up. */
typedef struct {
    const char *text;
    bool is_true;
} Claim;

static GArray *list_claims(const Trained *trained, const GArray *examples, char **answers)
{
    GArray *claims = g_array_new(FALSE, FALSE, sizeof(Claim));
    for (char **answer = answers; *answer; answer++)
        g_array_append_vals(claims, &(Claim){*answer, true}, 1);
    for (guint i = 0; i < trained->rubric->items->len; i++) {
        const RubricItem *item = RUBRIC_ITEM(trained->rubric, i);
        if (item->option)
            g_array_append_vals(claims, &(Claim){item->option, item->kind == RUBRIC_IDEA}, 1);
    }
    for (guint i = 0; i < trained->examples; i++) {
        const Example *example = &g_array_index(examples, Example, i);
        if (!example->evades)
            g_array_append_vals(claims, &(Claim){example->text, example->label != GRADE_WRONG}, 1);
    }
    return claims;
}

/* Each learner reads the texts afresh, so that their working memory is never held together. */
static void learn_doubts(Trained *trained, const GArray *examples, char **answers)
{
    g_autoptr(GArray) claims = list_claims(trained, examples, answers);
    trained->stances = stances_new();
    for (guint i = 0; i < claims->len; i++) {
        const Claim *claim = &g_array_index(claims, Claim, i);
        if (!claim->is_true)
            continue;
        g_autoptr(Reading) reading = words_read(trained->lexicon, claim->text);
        stances_add(trained->stances, reading);
    }
    stances_train(trained->stances);
    trained->usage = usage_new();
    for (guint i = 0; i < claims->len; i++) {
        const Claim *claim = &g_array_index(claims, Claim, i);
        g_autoptr(Reading) reading = words_read(trained->lexicon, claim->text);
        usage_add(trained->usage, reading, claim->is_true);
    }
    for (char **answer = answers; *answer; answer++) {
        g_autoptr(Reading) reading = words_read(trained->lexicon, *answer);
        usage_excuse(trained->usage, reading);
    }
}

static void learn(Trained *trained, const ExplainSource *source, GArray *examples)
{
    g_auto(GStrv) answers = split_answers(source->answer);
    g_autoptr(Reading) prompt = words_read_trusted(trained->lexicon, source->prompt);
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
    g_autoptr(Sample) all_together = read_sample(trained, source->answer);
    remember(trained, all_together, GRADE_CORRECT, true);
    classifier_train(trained->model);
    learn_doubts(trained, examples, answers);
    usage_excuse(trained->usage, prompt);
    trained->follow_ups = follow_ups_new(trained->rubric, source->prompt, answers[0], wrong);
}

Trained *trained_new(const ExplainSource *source, GError **error)
{
    g_autoptr(Faults) faults = faults_new();
    g_autoptr(Trained) trained = g_new0(Trained, 1);
    trained->lexicon = lexicon_new();
    trained->known = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    trained->tallies = g_array_new(FALSE, FALSE, sizeof(ExplainTally));
    load_rubric(trained, source, faults);
    g_autoptr(GArray) examples = NULL;
    if (source->examples) {
        g_autofree char *path = g_build_filename(source->folder, source->examples, NULL);
        examples = examples_read(path, source->id, faults);
    }
    if (faults_to_error(faults, error))
        return NULL;
    learn(trained, source, examples);
    return g_steal_pointer(&trained);
}
