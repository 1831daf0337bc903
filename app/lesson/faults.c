#include "app/lesson/faults.h"

#include <stdlib.h>
#include <string.h>

#include "engine/expr/suggest.h"

G_DEFINE_QUARK(pactutor_faults_error, faults_error)

enum { MOST_IN_AN_ERROR = 50 };

typedef struct {
    char *message;
    size_t file_length; /* the message begins with the file's name */
    long line;
} Fault;

struct Faults {
    GArray *list;
};

static void fault_clear(void *fault)
{
    g_free(((Fault *)fault)->message);
}

Faults *faults_new(void)
{
    Faults *faults = g_new(Faults, 1);
    faults->list = g_array_new(FALSE, FALSE, sizeof(Fault));
    g_array_set_clear_func(faults->list, fault_clear);
    return faults;
}

void faults_free(Faults *faults)
{
    if (!faults)
        return;
    g_array_unref(faults->list);
    g_free(faults);
}

void faults_forget(Faults *faults)
{
    g_array_set_size(faults->list, 0);
}

void faults_add(Faults *faults, const char *file, int line, const char *format, ...)
{
    if (!faults)
        return;
    va_list args;
    va_start(args, format);
    g_autofree char *cause = g_strdup_vprintf(format, args);
    va_end(args);

    g_strdelimit(g_strchomp(cause), "\n", ' ');
    Fault fault = {line > 0 ? g_strdup_printf("%s:%d: %s", file, line, cause)
                            : g_strdup_printf("%s: %s", file, cause),
                   strlen(file), line};
    g_array_append_val(faults->list, fault);
}

static Fault fault_from_message(const char *message)
{
    Fault fault = {g_strdup(message), strcspn(message, ":"), 0};
    for (const char *colon = strchr(message, ':'); colon; colon = strchr(colon + 1, ':')) {
        char *end;
        long line = strtol(colon + 1, &end, 10);
        if (g_ascii_isdigit(colon[1]) && *end == ':') {
            fault.file_length = (size_t)(colon - message);
            fault.line = line;
            break;
        }
    }
    return fault;
}

void faults_add_error_at(Faults *faults, const char *file, int line, const GError *error)
{
    if (!faults)
        return;
    g_auto(GStrv) messages = g_strsplit(error->message, "\n", -1);
    for (char **message = messages; *message; message++) {
        if (!**message)
            continue;
        Fault fault = fault_from_message(*message);
        if (fault.line > 0 || !file) {
            g_array_append_val(faults->list, fault);
        } else {
            faults_add(faults, file, line, "%s", fault.message);
            fault_clear(&fault);
        }
    }
}

void faults_add_error(Faults *faults, const GError *error)
{
    faults_add_error_at(faults, NULL, 0, error);
}

void faults_add_all(Faults *faults, const Faults *others)
{
    for (guint i = 0; faults && i < others->list->len; i++) {
        Fault fault = g_array_index(others->list, Fault, i);
        fault.message = g_strdup(fault.message);
        g_array_append_val(faults->list, fault);
    }
}

guint faults_count(const Faults *faults)
{
    return faults ? faults->list->len : 0;
}

static int compare_places(const void *left, const void *right)
{
    const Fault *a = left, *b = right;
    int order = strncmp(a->message, b->message, MIN(a->file_length, b->file_length));
    if (order)
        return order;
    if (a->file_length != b->file_length)
        return a->file_length < b->file_length ? -1 : 1;
    return (a->line > b->line) - (a->line < b->line);
}

GStrv faults_messages(const Faults *faults)
{
    g_autoptr(GArray) sorted = g_array_copy(faults->list);
    g_array_sort(sorted, compare_places);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GStrvBuilder) messages = g_strv_builder_new();
    for (guint i = 0; i < sorted->len; i++) {
        char *message = g_array_index(sorted, Fault, i).message;
        if (g_hash_table_add(seen, message))
            g_strv_builder_add(messages, message);
    }
    return g_strv_builder_end(messages);
}

bool faults_to_error(const Faults *faults, GError **error)
{
    if (faults_count(faults) == 0)
        return false;
    g_auto(GStrv) messages = faults_messages(faults);
    guint count = g_strv_length(messages);
    g_autoptr(GString) text = g_string_new(messages[0]);
    for (guint i = 1; i < MIN(count, MOST_IN_AN_ERROR); i++)
        g_string_append_printf(text, "\n%s", messages[i]);
    if (count > MOST_IN_AN_ERROR)
        g_string_append_printf(text, " (and %u more)", count - MOST_IN_AN_ERROR);
    g_set_error_literal(error, FAULTS_ERROR, 0, text->str);
    return true;
}

char *faults_suggest(const char *word, const char *const *names)
{
    const char *meant = suggest_name(word, names);
    return meant ? g_strdup_printf(" (did you mean '%s'?)", meant) : g_strdup("");
}
