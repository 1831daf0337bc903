/* Reads a question's labelled examples. */
#include "app/grade/explain_parts.h"

#include "app/table/table.h"

#include <string.h>

static void clear_example(gpointer example)
{
    g_free(((Example *)example)->text);
}

static void add_example(GArray *examples, const char *label, const char *text, const char *path,
                        int line, Faults *faults)
{
    GradeVerdict known;
    if (!grade_verdict_named(label, &known) || known > GRADE_WRONG) {
        faults_add(faults, path, line, "the label is '%s', not correct, partial or wrong", label);
    } else if (strlen(text) > EXPLAIN_MAX_BYTES) {
        faults_add(faults, path, line, "the answer is longer than %d bytes", EXPLAIN_MAX_BYTES);
    } else if (*text) {
        Example example = {g_strdup(text), known, false};
        g_array_append_val(examples, example);
    }
}

GArray *examples_read(const char *path, const char *id, Faults *faults)
{
    GArray *examples = g_array_new(FALSE, FALSE, sizeof(Example));
    g_array_set_clear_func(examples, clear_example);
    const TableOptions options = {.columns = TABLE_COLUMNS("question", "label", "answer")};
    g_autoptr(GError) error = NULL;
    g_autoptr(Table) table = table_open(path, &options, &error);
    if (table) {
        int question = table_column(table, "question");
        int label = table_column(table, "label");
        int answer = table_column(table, "answer");
        for (const TableRow *row; (row = table_next(table, &error));) {
            if (g_ascii_strcasecmp(table_cell(row, question), id) != 0)
                continue;
            if (examples->len == EXPLAIN_MAX_EXAMPLES) {
                faults_add(faults, path, row->line, "'%s' has more than %d examples", id,
                           EXPLAIN_MAX_EXAMPLES);
                break;
            }
            add_example(examples, table_cell(row, label), table_cell(row, answer), path, row->line,
                        faults);
        }
    }
    if (error)
        faults_add_error(faults, error);
    return examples;
}
