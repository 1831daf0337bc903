/* The mistakes that an author expects: slips, and wrong options and lines. */
#include "app/grade/kind.h"

static void expected_free(void *data)
{
    Expected *expected = data;
    expr_free(expected->answer);
    live_free(expected->text);
    live_free(expected->say);
    g_free(expected);
}

GPtrArray *expected_list_new(void)
{
    return g_ptr_array_new_with_free_func(expected_free);
}

Expected *expected_add(GPtrArray *list, const Node *node, Faults *faults)
{
    Expected *expected = g_new0(Expected, 1);
    expected->node = node;
    expected->name = node_text(node_get(node, "name"), faults);
    expected->text = node_label(node->kind == NODE_TEXT ? node : node_get(node, "text"), faults);
    expected->say = node_prose(node_get(node, "say"), faults);
    g_ptr_array_add(list, expected);
    return expected;
}

GPtrArray *expected_read_slips(const Node *list, const ExprOptions *options, Faults *faults)
{
    GPtrArray *slips = expected_list_new();
    for (guint i = 0, count = node_list(list, faults); i < count; i++) {
        const Node *node = list->items[i];
        if (node_keys(node, NODE_NAMES("name", "answer", "say"), faults) &&
            node_need(node, "say", faults))
            expected_add(slips, node, faults)->answer =
                node_expr(node_need(node, "answer", faults), options, faults);
    }
    return slips;
}

void expected_check(const GPtrArray *list, const Scope *scope, Faults *faults)
{
    for (guint i = 0; i < list->len; i++) {
        const Expected *expected = list->pdata[i];
        live_check(expected->text, scope, faults);
        live_check(expected->say, scope, faults);
    }
}

Mark *mark_expected(Mark *mark, const Expected *expected, const Scope *scope)
{
    if (expected->say) {
        g_autofree char *before = mark->feedback;
        g_autofree char *said = live_to_markdown(expected->say, scope);
        mark->feedback = g_strconcat(before, *before ? " " : "", said, NULL);
    }
    if (mark->verdict != GRADE_CORRECT)
        mark->slip = g_strdup(expected->name);
    return mark;
}
