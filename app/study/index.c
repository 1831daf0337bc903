#include "app/study/index.h"

#include <string.h>

#include "app/grade/grade.h"
#include "app/lab/lab.h"

struct Index {
    const Course *course;
    guint lessons;       /* added so far */
    GPtrArray *passages; /* of Passage */
    Lesson *open;        /* the last to be filled from, or NULL: one at a time bounds memory */
};

typedef struct {
    GString *text;
    bool filling; /* labs and questions are brought to life */
    bool blank;   /* a live number was left out */
} Writer;

/* So that "rho" finds ρ, and "Radon-Nikodym" finds it with any dash. */
static char *fold(const char *text)
{
    g_autofree char *ascii = text_printable(text, true);
    return g_ascii_strdown(ascii, -1);
}

static void passage_free(gpointer data)
{
    Passage *passage = data;
    g_free(passage->lesson);
    g_free(passage->step);
    g_free(passage->title);
    g_free(passage->text);
    g_free(passage->plain);
    g_free(passage);
}

Index *index_new(const Course *course)
{
    Index *index = g_new(Index, 1);
    *index = (Index){.course = course, .passages = g_ptr_array_new_with_free_func(passage_free)};
    return index;
}

void index_free(Index *index)
{
    g_ptr_array_unref(index->passages);
    lesson_free(index->open);
    g_free(index);
}

/* Without a scope, or while it has only estimates, each live number is an ellipsis. */
static void write_live(Writer *writer, const Live *live, const Scope *scope)
{
    if (!live)
        return;
    const int count = live->prose->live_count;
    g_auto(GStrv) values = scope ? live_values(live, scope) : NULL;
    if (count && (!scope || scope_unfinished(scope))) {
        g_strfreev(values);
        values = g_new0(char *, count + 1);
        for (int i = 0; i < count; i++)
            values[i] = g_strdup("\\ldots");
        writer->blank = true;
    }
    const TexContext context = live_context(values, NULL);
    g_autofree char *words = prose_to_text(live->prose, &context, false);
    g_string_append_printf(writer->text, "%s%s", writer->text->len ? " · " : "", words);
}

static void write_node(Writer *writer, const Node *node, const Scope *scope)
{
    g_autoptr(Live) live = node_prose(node, NULL);
    write_live(writer, live, scope);
}

static void write_each(Writer *writer, const Node *list, const char *key, const Scope *scope)
{
    for (guint i = 0; i < node_list(list, NULL); i++)
        write_node(writer, node_get(list->items[i], key), scope);
}

static void write_lab(Writer *writer, const Node *node, Lab *lab, const Scope *scope)
{
    const Node *views = node_get(node, "view");
    for (guint i = 0; i < node_list(views, NULL); i++) {
        const bool shown = lab && formula_holds(&lab_spec(lab)->views[i].when, scope);
        write_node(writer, node_get(views->items[i], "text"), shown ? scope : NULL);
    }
    write_each(writer, node_get(node, "challenges"), "goal", scope);
}

static void write_question(Writer *writer, const Block *block)
{
    g_autoptr(Question) question = writer->filling ? question_new(block, NULL) : NULL;
    g_autoptr(Posed) posed = question ? question_pose(question, 0, NULL) : NULL;
    write_node(writer, node_get(block->node, "prompt"), posed ? posed->scope : NULL);
}

static void write_step(Passage *passage, const Step *step, bool filling)
{
    Writer writer = {g_string_new(NULL), filling, false};
    g_autoptr(Lab) lab =
        filling && step->lab ? lab_new(step->lab->node, step->lesson, NULL, NULL) : NULL;
    if (lab)
        lab_set_gradual(lab, true);
    g_autoptr(Scope) constants = filling && !step->lab ? scope_new(NULL) : NULL;
    const Scope *scope = lab ? lab_scope(lab) : constants;
    for (guint i = 0; i < step->blocks->len; i++) {
        const Block *block = step->blocks->pdata[i];
        if (block->kind == BLOCK_PROSE)
            write_live(&writer, block->text, scope);
        else if (block->kind == BLOCK_LAB)
            write_lab(&writer, block->node, block == step->lab ? lab : NULL, scope);
        else if (block->kind == BLOCK_PROOF)
            write_each(&writer, node_get(block->node, "lines"), "reason", scope);
        else
            write_question(&writer, block);
    }
    g_string_replace(writer.text, "\n- ", " • ", 0);
    g_free(passage->text);
    passage->text = g_strdelimit(g_strdup(writer.text->str), "\n", ' ');
    passage->blank = writer.blank && !filling;
    g_string_free(writer.text, TRUE);
}

static Passage *passage_new(const Step *step)
{
    Passage *passage = g_new(Passage, 1);
    *passage = (Passage){.lesson = g_strdup(step->lesson->id),
                         .step = g_strdup(step->id),
                         .aside = step->aside,
                         .title = prose_to_text(step->title->prose, NULL, false)};
    write_step(passage, step, false);
    g_autofree char *all = g_strjoin(" ", passage->title, passage->text, NULL);
    passage->plain = fold(all);
    return passage;
}

void index_grow(Index *index)
{
    g_autoptr(Lesson) lesson = course_read(index->course, index->lessons++);
    for (guint i = 0; lesson && i < lesson->steps->len; i++) {
        const Step *step = lesson->steps->pdata[i];
        if (!step->bank)
            g_ptr_array_add(index->passages, passage_new(step));
    }
}

bool index_empty(const Index *index)
{
    return index->lessons == 0;
}

bool index_complete(const Index *index)
{
    return index->lessons == course_count(index->course);
}

void index_fill(Index *index, Passage *passage)
{
    if (!index->open || strcmp(index->open->id, passage->lesson) != 0) {
        lesson_free(index->open);
        index->open =
            course_read(index->course, (guint)course_index(index->course, passage->lesson));
    }
    const Step *step = index->open ? lesson_step(index->open, passage->step) : NULL;
    passage->blank = false;
    if (step)
        write_step(passage, step, true);
}

static GStrv query_words(const char *query)
{
    g_autofree char *folded = g_strstrip(fold(query));
    return g_strsplit(folded, " ", -1);
}

static bool has_all(const char *text, char *const *words)
{
    for (; *words; words++)
        if (!strstr(text, *words))
            return false;
    return true;
}

GPtrArray *index_search(const Index *index, const char *query)
{
    g_auto(GStrv) words = query_words(query);
    GPtrArray *found = g_ptr_array_new();
    int titles = 0;
    for (guint i = 0; words[0] && i < index->passages->len; i++) {
        Passage *passage = index->passages->pdata[i];
        if (!has_all(passage->plain, words))
            continue;
        g_autofree char *plain = fold(passage->title);
        g_ptr_array_insert(found, has_all(plain, words) ? titles++ : -1, passage);
    }
    return found;
}

char *passage_excerpt(const Passage *passage, const char *query)
{
    enum { WORDS_BEFORE = 3 };
    g_auto(GStrv) wanted = query_words(query);
    g_auto(GStrv) words = g_strsplit(passage->text, " ", -1);
    int first = 0;
    for (int i = 0; wanted[0] && words[i]; i++) {
        g_autofree char *plain = fold(words[i]);
        if (strstr(plain, wanted[0])) {
            first = MAX(0, i - WORDS_BEFORE);
            break;
        }
    }
    g_autofree char *rest = g_strjoinv(" ", words + first);
    return g_strconcat(first ? "…" : "", rest, NULL);
}
