/* Reads a rubric and the course's vocabulary from YAML. */
#include "app/grade/rubric.h"

#include <math.h>
#include <string.h>

typedef struct {
    Rubric *rubric;
    Lexicon *lexicon;
    const Node *root;
    Faults *faults;
} Reader;

typedef struct {
    const char *name;
    const char *section;
    const char *keys[9];
    const char *option; /* the keys of these two texts */
    const char *reply;
} ItemForm;

static const ItemForm forms[] = {
    [RUBRIC_IDEA] = {"idea",
                     "ideas",
                     {"match", "unless", "values", "says", "ask", "right", "reply"},
                     "right",
                     "reply"},
    [RUBRIC_MISCONCEPTION] = {"misconception",
                              "misconceptions",
                              {"match", "unless", "values", "against", "claim", "why"},
                              "claim",
                              "why"},
    [RUBRIC_BORDERLINE] = {"borderline",
                           "borderline",
                           {"match", "unless", "values", "at_most", "verdict", "reply"},
                           "",
                           "reply"},
};

const char *rubric_kind_name(RubricKind kind)
{
    return forms[kind].name;
}

/* Where a list is expected, one item will do. */
static guint count_items(const Node *node)
{
    return !node ? 0 : node->kind == NODE_LIST ? node->count : 1;
}

static const Node *item_at(const Node *node, guint i)
{
    return node->kind == NODE_LIST ? node->items[i] : node;
}

static guint count_entries(Reader *reader, const Node *map, guint limit)
{
    guint count = node_map(map, reader->faults);
    if (count <= limit)
        return count;
    node_fault(map, reader->faults, "there is room for only %u %s", limit, map->key);
    return 0;
}

/* A text or a list of them, as an array that ends in NULL; or NULL after a fault. */
static const char **read_texts(Reader *reader, const Node *node)
{
    guint count = count_items(node);
    g_autofree const char **texts = g_new0(const char *, count + 1);
    for (guint i = 0; i < count; i++) {
        texts[i] = node_text(item_at(node, i), reader->faults);
        if (!texts[i])
            return NULL;
    }
    return g_steal_pointer(&texts);
}

static const Pattern *read_pattern(Reader *reader, const Node *node)
{
    g_autofree const char **texts = node ? read_texts(reader, node) : NULL;
    if (!texts)
        return NULL;
    guint failed = 0;
    g_autoptr(GError) error = NULL;
    const Pattern *pattern = pattern_compile(reader->rubric->patterns, texts, &failed, &error);
    if (!pattern)
        node_fault(texts[0] ? item_at(node, failed) : node, reader->faults, "bad pattern: %s",
                   error->message);
    return pattern;
}

static void read_unstemmed(Reader *reader, const Node *list)
{
    for (guint i = 0; i < count_items(list); i++) {
        const char *word = node_text(item_at(list, i), reader->faults);
        if (word)
            lexicon_keep(reader->lexicon, word);
    }
}

static void read_synonyms(Reader *reader, const Node *map)
{
    for (guint i = 0, count = node_map(map, reader->faults); i < count; i++) {
        const Node *entry = map->items[i];
        for (guint k = 0; k < count_items(entry); k++) {
            const char *phrase = node_text(item_at(entry, k), reader->faults);
            if (phrase && !lexicon_add_synonym(reader->lexicon, phrase, entry->key))
                node_fault(item_at(entry, k), reader->faults,
                           "'%s' is dropped from answers, so it can be no synonym", phrase);
        }
    }
}

static void read_opposites(Reader *reader, const Node *list)
{
    for (guint i = 0, count = node_list(list, reader->faults); i < count; i++) {
        const Node *pair = list->items[i];
        if (pair->kind != NODE_LIST || pair->count != 2) {
            node_fault(pair, reader->faults, "opposites come in pairs, such as [hot, cold]");
            continue;
        }
        g_autofree const char **these = read_texts(reader, pair->items[0]);
        g_autofree const char **those = read_texts(reader, pair->items[1]);
        if (these && those)
            lexicon_add_opposites(reader->lexicon, these, those);
    }
}

/* Formulas are compared at one point, chosen so that no two likely formulas meet there. */
static void read_variables(Reader *reader, const Node *map)
{
    for (guint i = 0, count = node_map(map, reader->faults); i < count; i++) {
        const Node *range = map->items[i];
        if (range->kind != NODE_LIST || range->count != 2) {
            node_fault(range, reader->faults, "'%s' needs a range, such as [1, 100]", range->key);
            continue;
        }
        double low = node_number(range->items[0], 0, reader->faults);
        double high = node_number(range->items[1], 1, reader->faults);
        double number = low + (high - low) * fmod(sqrt(2 * G_PI * (i + 1)), 1);
        if (isfinite(number))
            lexicon_add_variable(reader->lexicon, range->key, number);
        else
            node_fault(range, reader->faults, "the range of '%s' must be finite", range->key);
    }
}

/* Adds each pattern to `list`, unless that is NULL. */
static void read_terms(Reader *reader, const Node *map, GPtrArray *list, guint limit)
{
    for (guint i = 0, count = count_entries(reader, map, limit); i < count; i++) {
        const Pattern *pattern = read_pattern(reader, map->items[i]);
        if (!pattern) /* a stand-in, so that its uses are not faults too */
            pattern = pattern_compile(reader->rubric->patterns, NODE_NAMES("#"), &(guint){0}, NULL);
        pattern_set_name(reader->rubric->patterns, map->items[i]->key, pattern);
        if (list)
            g_ptr_array_add(list, (gpointer)pattern);
    }
}

/* The place of `name` among the keys of the rubric's `section`, or -1 after a fault. */
static int find_key(Reader *reader, const char *section, const char *name, const Node *where)
{
    const Node *map = node_get(reader->root, section);
    for (guint i = 0, count = node_map(map, NULL); i < count; i++)
        if (strcmp(map->items[i]->key, name) == 0)
            return (int)i;
    node_fault(where, reader->faults, "'%s' is not among the rubric's %s", name, section);
    return -1;
}

static void read_values(Reader *reader, const Node *map, RubricItem *item)
{
    RubricValues values;
    for (guint i = 0; i < RUBRIC_MAX_QUANTITIES; i++)
        values.of[i] = NAN;
    if (map->kind == NODE_MAP && map->count == 0)
        node_fault(map, reader->faults, "'values' names no quantity");
    for (guint i = 0, count = node_map(map, reader->faults); i < count; i++) {
        const Node *entry = map->items[i];
        int quantity = find_key(reader, "quantities", entry->key, entry);
        const char *text = node_text(entry, reader->faults);
        g_autoptr(GError) error = NULL;
        if (quantity < 0 || quantity >= RUBRIC_MAX_QUANTITIES || !text)
            continue;
        if (!words_evaluate(reader->lexicon, text, &values.of[quantity], &error))
            node_fault(entry, reader->faults, "in '%s': %s", text, error->message);
        if (item->kind == RUBRIC_IDEA)
            reader->rubric->asked |= 1U << quantity;
    }
    g_array_append_val(item->values, values);
}

static const char *read_prose(Reader *reader, const Node *item, const char *key, bool needed)
{
    const Node *node = needed ? node_need(item, key, reader->faults) : node_get(item, key);
    const char *text = node_text(node, reader->faults);
    if (text)
        g_ptr_array_add(reader->rubric->prose, (gpointer)node);
    return text;
}

static void read_item(Reader *reader, const Node *node, RubricKind kind)
{
    const ItemForm *form = &forms[kind];
    Faults *faults = reader->faults;
    if (!node_keys(node, form->keys, faults))
        return;
    RubricItem item = {.kind = kind, .node = node, .name = node->key, .against = -1};
    item.match = read_pattern(reader, node_get(node, "match"));
    item.unless = read_pattern(reader, node_get(node, "unless"));
    item.values = g_array_new(FALSE, FALSE, sizeof(RubricValues));
    const Node *values = node_get(node, "values");
    for (guint i = 0; i < count_items(values); i++)
        read_values(reader, item_at(values, i), &item);

    item.partial =
        node_choice(node_get(node, "verdict"), NODE_NAMES("unsure", "partial"), 0, faults) == 1;
    item.says = read_prose(reader, node, "says", false);
    if (!item.says)
        item.says = item.name;
    item.ask = read_prose(reader, node, "ask", node_get(node, "right") != NULL);
    item.option = read_prose(reader, node, form->option, item.ask != NULL);
    item.reply = read_prose(reader, node, form->reply, kind != RUBRIC_IDEA && !item.partial);
    if (!values && !node_get(node, "match") && !node_get(node, "claim"))
        node_fault(node, faults, "the %s '%s' needs 'match' or 'values'", form->name, item.name);

    const char *against = node_text(node_get(node, "against"), faults);
    if (against)
        item.against = find_key(reader, "ideas", against, node_get(node, "against"));
    item.at_most = (guint)fmin(fmax(node_number(node_get(node, "at_most"), 0, faults), 0), 1e6);
    g_array_append_val(reader->rubric->items, item);
    reader->rubric->ideas += kind == RUBRIC_IDEA;
}

static void clear_item(gpointer item)
{
    g_array_unref(((RubricItem *)item)->values);
}

Rubric *rubric_new(const Node *node, const Node *vocabulary, Lexicon *lexicon, Faults *faults)
{
    g_autoptr(Rubric) rubric = g_new0(Rubric, 1);
    rubric->patterns = pattern_set_new(lexicon);
    rubric->items = g_array_new(FALSE, FALSE, sizeof(RubricItem));
    g_array_set_clear_func(rubric->items, clear_item);
    rubric->terms = g_ptr_array_new();
    rubric->quantities = g_ptr_array_new();
    rubric->prose = g_ptr_array_new();

    guint before = faults_count(faults);
    Reader reader = {rubric, lexicon, node, faults};
    node_keys(vocabulary, NODE_NAMES("unstemmed", "synonyms", "opposites", "terms"), faults);
    node_keys(node,
              NODE_NAMES("synonyms", "opposites", "vars", "terms", "quantities", "ideas",
                         "misconceptions", "borderline"),
              faults);
    read_unstemmed(&reader, node_get(vocabulary, "unstemmed"));
    read_synonyms(&reader, node_get(vocabulary, "synonyms"));
    read_synonyms(&reader, node_get(node, "synonyms"));
    lexicon_add_english_opposites(lexicon);
    read_opposites(&reader, node_get(vocabulary, "opposites"));
    read_opposites(&reader, node_get(node, "opposites"));
    read_variables(&reader, node_get(node, "vars"));
    read_terms(&reader, node_get(vocabulary, "terms"), NULL, G_MAXUINT);
    read_terms(&reader, node_get(node, "terms"), rubric->terms, RUBRIC_MAX_TERMS);
    read_terms(&reader, node_get(node, "quantities"), rubric->quantities, RUBRIC_MAX_QUANTITIES);
    for (RubricKind kind = RUBRIC_IDEA; kind <= RUBRIC_BORDERLINE; kind++) {
        const Node *map = node_get(node, forms[kind].section);
        guint count = count_entries(&reader, map, RUBRIC_MAX_ITEMS - rubric->items->len);
        for (guint i = 0; i < count; i++)
            read_item(&reader, map->items[i], kind);
    }
    return faults_count(faults) == before ? g_steal_pointer(&rubric) : NULL;
}

void rubric_free(Rubric *rubric)
{
    if (!rubric)
        return;
    g_ptr_array_unref(rubric->prose);
    g_ptr_array_unref(rubric->quantities);
    g_ptr_array_unref(rubric->terms);
    g_array_unref(rubric->items);
    pattern_set_free(rubric->patterns);
    g_free(rubric);
}

const RubricItem *rubric_seen(const Rubric *rubric, const RubricFindings *findings, RubricKind kind)
{
    for (guint i = 0; i < rubric->items->len; i++)
        if (((findings->seen >> i) & 1) && RUBRIC_ITEM(rubric, i)->kind == kind)
            return RUBRIC_ITEM(rubric, i);
    return NULL;
}

guint64 rubric_ideas(const Rubric *rubric)
{
    return rubric->ideas ? G_MAXUINT64 >> (64 - rubric->ideas) : 0;
}
