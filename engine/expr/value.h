/* The values of the expression language, and their printing.
 *
 * A value is immutable and counted by reference, within one thread. Every function here that
 * returns `Value *` or `char *` gives the caller a reference or string to free; `const Value *`
 * is borrowed. No value holds NaN. Truth is 1 and falsehood 0. */
#ifndef ENGINE_EXPR_VALUE_H
#define ENGINE_EXPR_VALUE_H

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>

typedef enum {
    VALUE_NUMBER,
    VALUE_VECTOR,
    VALUE_MATRIX,
    VALUE_TEXT,
    VALUE_RECORD,
    VALUE_FUNCTION,
} ValueKind;

typedef struct Value Value;

typedef struct {
    char *name;
    Value *value;
} ValueField;

struct Value {
    ValueKind kind;
    unsigned references; /* private */
    unsigned known;      /* private: the tests that it has passed */
    size_t count;        /* entries of `data` (1 for a number), or of `fields` */
    size_t rows;         /* of a matrix, which is stored row by row; otherwise 1 */
    size_t columns;      /* of a matrix; otherwise `count` */
    double *data;        /* NULL unless a number, vector or matrix */
    double number;       /* of a number; `data` points here */
    union {
        char *text;
        ValueField *fields;
        struct Function *function; /* private */
    };
};

Value *value_number(double number);

/* These copy `data`. With NULL they leave the entries for the caller to fill before sharing. */
Value *value_vector(const double *data, size_t count);
Value *value_matrix(const double *data, size_t rows, size_t columns);

/* A number, vector or matrix in the shape of `model`, for the caller to fill. */
Value *value_like(const Value *model);

Value *value_text(const char *text);

/* An empty record, to fill before sharing. value_record_add takes over `field`. */
Value *value_record(void);
void value_record_add(Value *record, const char *name, Value *field);

/* A record's field, or NULL. */
const Value *value_field(const Value *record, const char *name);

Value *value_ref(const Value *value);
void value_unref(Value *value); /* NULL is allowed */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Value, value_unref)

/* Whether it is numeric, not empty, and has no zero entry. */
bool value_is_true(const Value *value);

/* Of a numeric value: whether every entry is finite, and whether the entries are a distribution.
 * A value remembers a yes, so each reads a long vector once. */
bool value_is_finite(const Value *value);
bool value_is_distribution(const Value *value);

/* Same kind, shape and contents. Immediate when both are one value. */
bool value_equal(const Value *a, const Value *b);

/* Agrees with value_equal, and reads only a sample of a large value's entries. */
unsigned value_hash(const Value *value);

/* Roughly the bytes that it holds. */
size_t value_size(const Value *value);

/* For messages: "a number", "a vector of 3", "a 2 by 3 matrix". */
char *value_describe(const Value *value);

typedef enum {
    VALUE_SIGNIFICANT, /* at most `digits` significant digits: 0.25, 1.5e-07 */
    VALUE_DECIMALS,    /* exactly `digits` decimals: 0.2500 */
    VALUE_FRACTION,    /* 1/4, for a denominator up to 100; otherwise as VALUE_SIGNIFICANT */
} ValueStyle;

/* ASCII that reads back as an expression, in any locale: 0.25, [1, 2], [[1, 2], [3, 4]], inf,
 * -inf, and never -0. Text is printed bare, and a record as {name: value, ...}. */
char *value_format(const Value *value, ValueStyle style, int digits);
char *value_format_number(double number, ValueStyle style, int digits);

/* Whether `number` is, to rounding, a fraction with a denominator from 1 to `largest`. */
bool value_as_fraction(double number, long largest, long *numerator, long *denominator);

#endif
