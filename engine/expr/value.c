#include "engine/expr/value.h"

#include <stdint.h>
#include <string.h>
#include <sys/mman.h>

#include "engine/expr/tree.h"
#include "engine/info/info.h"

enum { HASH_SAMPLE = 64, CACHE_LINE = 64, LONG = 64, HUGE_PAGE = 2 << 20 };

enum { KNOWN_FINITE = 1, KNOWN_DISTRIBUTION = 2 };

/* Sweeping a long vector is a sixth quicker on huge pages, and first filling it far more. */
static void ask_for_huge_pages(char *block G_GNUC_UNUSED, size_t size G_GNUC_UNUSED)
{
#ifdef MADV_HUGEPAGE
    const size_t skipped = -(uintptr_t)block % HUGE_PAGE;
    if (size >= skipped + HUGE_PAGE)
        madvise(block + skipped, (size - skipped) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
#endif
}

/* The entries share one block with the header. Long ones start a cache line, as a vector load that
 * straddles two is slower. */
static Value *allocate(ValueKind kind, size_t rows, size_t columns, const double *data)
{
    const size_t count = rows * columns;
    const size_t alignment = count >= LONG ? CACHE_LINE : sizeof(double);
    Value *value = g_malloc(sizeof(Value) + alignment - sizeof(double) + count * sizeof(double));
    ask_for_huge_pages((char *)value, count * sizeof(double));
    *value = (Value){.kind = kind, .references = 1, .count = count, .rows = rows};
    value->columns = columns;
    if (kind == VALUE_VECTOR || kind == VALUE_MATRIX)
        value->data =
            (double *)(value + 1) + (-(uintptr_t)(value + 1) & (alignment - 1)) / sizeof(double);
    if (data && value->data)
        memcpy(value->data, data, count * sizeof(double));
    return value;
}

Value *value_number(double number)
{
    Value *value = value_borrow_number(g_new(Value, 1), number);
    value->references = 1;
    return value;
}

Value *value_vector(const double *data, size_t count)
{
    return allocate(VALUE_VECTOR, 1, count, data);
}

Value *value_matrix(const double *data, size_t rows, size_t columns)
{
    return allocate(VALUE_MATRIX, rows, columns, data);
}

Value *value_like(const Value *model)
{
    if (model->kind == VALUE_NUMBER)
        return value_number(0);
    return allocate(model->kind, model->rows, model->columns, NULL);
}

Value *value_text(const char *text)
{
    Value *value = allocate(VALUE_TEXT, 1, 0, NULL);
    value->text = g_strdup(text);
    return value;
}

Value *value_record(void)
{
    return allocate(VALUE_RECORD, 1, 0, NULL);
}

Value *value_function(Function *function)
{
    Value *value = allocate(VALUE_FUNCTION, 1, 0, NULL);
    value->function = function;
    return value;
}

void value_record_add(Value *record, const char *name, Value *field)
{
    record->fields = g_renew(ValueField, record->fields, record->count + 1);
    record->fields[record->count++] = (ValueField){g_strdup(name), field};
}

const Value *value_field(const Value *record, const char *name)
{
    for (size_t i = 0; record->kind == VALUE_RECORD && i < record->count; i++)
        if (strcmp(record->fields[i].name, name) == 0)
            return record->fields[i].value;
    return NULL;
}

Value *value_ref(const Value *value)
{
    if (value->references == 0)
        return value_number(value->number);
    Value *shared = (Value *)value;
    shared->references++;
    return shared;
}

void value_unref(Value *value)
{
    if (!value || --value->references > 0)
        return;
    if (value->kind == VALUE_TEXT) {
        g_free(value->text);
    } else if (value->kind == VALUE_RECORD) {
        for (size_t i = 0; i < value->count; i++) {
            g_free(value->fields[i].name);
            value_unref(value->fields[i].value);
        }
        g_free(value->fields);
    } else if (value->kind == VALUE_FUNCTION) {
        for (size_t i = 0; i < value->function->count; i++)
            value_unref(value->function->captured[i].slot.value);
        expr_free(value->function->expr);
        g_free(value->function);
    }
    g_free(value);
}

bool value_is_true(const Value *value)
{
    if (!value->data)
        return false;
    for (size_t i = 0; i < value->count; i++)
        if (value->data[i] == 0)
            return false;
    return value->count > 0;
}

bool value_is_finite(const Value *value)
{
    if (!value->known && info_all_finite(value->data, value->count))
        ((Value *)value)->known = KNOWN_FINITE;
    return value->known;
}

bool value_is_distribution(const Value *value)
{
    if (!(value->known & KNOWN_DISTRIBUTION) &&
        info_check_distribution(value->data, value->count, "", NULL))
        ((Value *)value)->known = KNOWN_FINITE | KNOWN_DISTRIBUTION;
    return value->known & KNOWN_DISTRIBUTION;
}

bool value_equal(const Value *a, const Value *b)
{
    if (a == b)
        return true;
    if (a->kind != b->kind || a->count != b->count || a->rows != b->rows ||
        a->kind == VALUE_FUNCTION)
        return false;
    if (a->kind == VALUE_TEXT)
        return strcmp(a->text, b->text) == 0;
    for (size_t i = 0; i < a->count; i++) {
        if (a->data ? a->data[i] != b->data[i]
                    : strcmp(a->fields[i].name, b->fields[i].name) != 0 ||
                          !value_equal(a->fields[i].value, b->fields[i].value))
            return false;
    }
    return true;
}

unsigned value_hash(const Value *value)
{
    if (value->kind == VALUE_TEXT)
        return g_str_hash(value->text);
    guint64 hash = value->count;
    for (size_t i = 0; i < value->count; i += 1 + value->count / HASH_SAMPLE) {
        const double entry = value->data ? value->data[i] + 0.0 /* -0 equals 0 */
                                         : value_hash(value->fields[i].value);
        guint64 bits;
        memcpy(&bits, &entry, sizeof bits);
        hash = (hash ^ bits ^ hash >> 32) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    }
    return (unsigned)(hash >> 32);
}

size_t value_size(const Value *value)
{
    size_t size = sizeof(Value);
    if (value->data)
        size += value->count * sizeof(double);
    else if (value->kind == VALUE_TEXT)
        size += strlen(value->text);
    else if (value->kind == VALUE_FUNCTION)
        size += value->function->size;
    for (size_t i = 0; value->kind == VALUE_RECORD && i < value->count; i++)
        size += sizeof(ValueField) + value_size(value->fields[i].value);
    return size;
}

char *value_describe(const Value *value)
{
    static const char *const kinds[] = {
        [VALUE_NUMBER] = "a number",
        [VALUE_TEXT] = "text",
        [VALUE_RECORD] = "a record",
        [VALUE_FUNCTION] = "a function",
    };
    if (value->kind == VALUE_VECTOR)
        return g_strdup_printf("a vector of %zu", value->count);
    if (value->kind == VALUE_MATRIX)
        return g_strdup_printf("a %zu by %zu matrix", value->rows, value->columns);
    return g_strdup(kinds[value->kind]);
}
