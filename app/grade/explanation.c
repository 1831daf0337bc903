/* kind: explain. The marking itself is behind explain.h. */
#include "app/grade/kind.h"

typedef struct {
    Live *answer;
    Explainer *explainer;
} Spec;

static Explainer *new_explainer(const Question *question, const Live *model)
{
    /* The grader reads them as a student would, with the default numbers filled in. */
    const Node *node = question->block->node;
    g_autoptr(Posed) posed = question_pose(question, 0, NULL);
    const Scope *numbers = posed ? posed->scope : NULL;
    g_autofree char *prompt = live_to_markdown(question->prompt, numbers);
    g_autofree char *answer = live_to_markdown(model, numbers);
    return explain_new(
        &(ExplainSource){question->id, prompt, answer, question->block->step->lesson->folder,
                         node_text(node_get(node, "examples"), NULL), node_get(node, "rubric")});
}

static void *compile(const Question *question, const Node *node, Faults *faults)
{
    Spec *spec = g_new0(Spec, 1);
    spec->answer = node_prose(node_need(node, "answer", faults), faults);
    node_text(node_get(node, "examples"), faults);
    if (!faults_count(faults))
        spec->explainer = new_explainer(question, spec->answer);
    return spec;
}

static void free_spec(void *data)
{
    Spec *spec = data;
    live_free(spec->answer);
    g_clear_pointer(&spec->explainer, explain_free);
    g_free(spec);
}

Explainer *question_explainer(const Question *question)
{
    const Spec *spec = question->parts->spec;
    return question->kind == QUESTION_EXPLAIN ? spec->explainer : NULL;
}

void question_rest(const Question *question)
{
    Spec *spec = question->parts->spec;
    if (question->kind != QUESTION_EXPLAIN)
        return;
    explain_free(spec->explainer);
    spec->explainer = new_explainer(question, spec->answer);
}

static Mark *mark(const Posed *posed, const char *text, GError **error)
{
    const Spec *spec = posed_spec(posed);
    g_autoptr(GError) cause = NULL;
    g_autoptr(ExplainMark) found = explain_mark(spec->explainer, text, &cause);
    if (g_error_matches(cause, EXPLAIN_ERROR, EXPLAIN_ERROR_ANSWER))
        return mark_unreadable(0, cause->message);
    if (!found) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return NULL;
    }
    Mark *result = mark_new(found->verdict, "%s", found->feedback);
    result->p_correct = found->p_correct;
    result->slip = g_strdup(found->misconception);
    result->follow_up = explain_follow_up_ref(found->follow_up);
    return result;
}

static char *instruction(G_GNUC_UNUSED const Posed *posed)
{
    return g_strdup("Answer in your own words.");
}

static char *answer_text(const Posed *posed)
{
    const Spec *spec = posed_spec(posed);
    return g_strdelimit(live_to_markdown(spec->answer, posed->scope), "\n", ' ');
}

static char *answer_markdown(const Posed *posed)
{
    const Spec *spec = posed_spec(posed);
    return live_to_markdown(spec->answer, posed->scope);
}

static void check(const Posed *posed, Faults *faults)
{
    const Spec *spec = posed_spec(posed);
    live_check(spec->answer, posed->scope, faults);
}

const Kind kind_explain = {
    .name = "explain",
    .keys = NODE_NAMES("answer", "examples", "rubric"),
    .compile = compile,
    .free_spec = free_spec,
    .instruction = instruction,
    .answer_text = answer_text,
    .answer_markdown = answer_markdown,
    .mark = mark,
    .check = check,
};
