/* Operators and conditionals, entry by entry. */
#include "engine/expr/eval.h"
#include "engine/info/vector.h"

enum { SHORT = 32 }; /* entries, too few to repay a vector loop */

/* How near two numbers are when one ≈ the other: relatively, or absolutely about zero. */
static const double CLOSE_RELATIVE = 1e-9;
static const double CLOSE_ABSOLUTE = 1e-12;

static bool is_close(double a, double b)
{
    const double gap = fabs(a - b);
    return a == b ||
           (isfinite(gap) && gap <= CLOSE_ABSOLUTE + CLOSE_RELATIVE * fmax(fabs(a), fabs(b)));
}

static bool holds(NodeKind kind, double a, double b)
{
    switch (kind) {
    case NODE_AND:
        return a != 0 && b != 0;
    case NODE_OR:
        return a != 0 || b != 0;
    case NODE_LESS:
        return a < b;
    case NODE_AT_MOST:
        return a <= b;
    case NODE_GREATER:
        return a > b;
    case NODE_AT_LEAST:
        return a >= b;
    case NODE_UNEQUAL:
        return a != b;
    case NODE_CLOSE:
        return is_close(a, b);
    default:
        return a == b;
    }
}

/* Adding 0 turns -0 into 0, whose sign must not show in 1/0. */
VECTOR_INLINE double operate(NodeKind kind, double a, double b)
{
    switch (kind) {
    case NODE_ADD:
        return a + b;
    case NODE_SUBTRACT:
        return a - b;
    case NODE_MULTIPLY:
        return a * b;
    case NODE_DIVIDE:
        return a / (b + 0.0);
    default:
        if (isunordered(a, b))
            return NAN;
        if (kind == NODE_POWER)
            return b == 2 ? a * a : pow(a + 0.0, b);
        return holds(kind, a, b);
    }
}

static bool undefined(Evaluation *ev, const Node *node, NodeKind kind, double a, double b)
{
    if (kind == NODE_POWER)
        return eval_fail(ev, node, EXPR_ERROR_DOMAIN,
                         "a negative number has no real power unless the exponent is whole");
    g_autofree char *left = value_format_number(a, VALUE_SIGNIFICANT, 6);
    g_autofree char *right = value_format_number(b, VALUE_SIGNIFICANT, 6);
    return eval_fail(ev, node, EXPR_ERROR_DOMAIN, "%s %c %s is undefined", left,
                     "+-*/"[kind - NODE_ADD], right);
}

size_t eval_find_nan(const Value *value)
{
    if (!value->data || (value->count > SHORT && value_is_finite(value)))
        return value->count;
    for (size_t i = 0; i < value->count; i++)
        if (isnan(value->data[i]))
            return i;
    return value->count;
}

/* A number goes with anything, and a vector with each row of a matrix. */
static bool fits(const Value *part, const Value *whole)
{
    return part->kind == VALUE_NUMBER ||
           (part->columns == whole->columns &&
            (part->kind == VALUE_VECTOR || part->rows == whole->rows));
}

const Value *eval_shape(Evaluation *ev, const Node *node, const Value *const *operands,
                        size_t count)
{
    const Value *shape = operands[0];
    for (size_t i = 0; i < count; i++) {
        if (!operands[i]->data) {
            eval_mistyped(ev, node, "this needs numbers", &(Slot){0, (Value *)operands[i]});
            return NULL;
        }
        shape = operands[i]->kind > shape->kind ? operands[i] : shape;
    }
    for (size_t i = 0; i < count; i++) {
        if (!fits(operands[i], shape)) {
            g_autofree char *whole = value_describe(shape);
            g_autofree char *part = value_describe(operands[i]);
            eval_fail(ev, node, EXPR_ERROR_TYPE, "the lengths differ: %s and %s", whole, part);
            return NULL;
        }
    }
    return shape;
}

static Value *allocate_for(Evaluation *ev, const Node *node, const Value *const *operands,
                           size_t count)
{
    const Value *shape = eval_shape(ev, node, operands, count);
    return shape ? eval_allocate(ev, node, shape->kind, (double)shape->rows, (double)shape->columns)
                 : NULL;
}

/* An operand is one number or has every entry. With `kind` constant, these are vector loops. */
VECTOR_INLINE void sweep(NodeKind kind, const Value *a, const Value *b, Value *result)
{
    const size_t count = result->count;
    const double *x = a->data;
    const double *y = b->data;
    double *z = result->data;
    if (a->count < count) {
        const double left = *x;
#pragma omp simd
        for (size_t i = 0; i < count; i++)
            z[i] = operate(kind, left, y[i]);
    } else if (b->count < count) {
        const double right = *y;
#pragma omp simd
        for (size_t i = 0; i < count; i++)
            z[i] = operate(kind, x[i], right);
    } else {
#pragma omp simd
        for (size_t i = 0; i < count; i++)
            z[i] = operate(kind, x[i], y[i]);
    }
}

/* Returns false, with nothing done, unless it is plain arithmetic on such operands. */
VECTOR_LOOPS static bool operate_quickly(NodeKind kind, const Value *a, const Value *b,
                                         Value *result)
{
    if ((a->count != 1 && a->count != result->count) ||
        (b->count != 1 && b->count != result->count))
        return false;
    if (kind == NODE_ADD)
        sweep(NODE_ADD, a, b, result);
    else if (kind == NODE_SUBTRACT)
        sweep(NODE_SUBTRACT, a, b, result);
    else if (kind == NODE_MULTIPLY)
        sweep(NODE_MULTIPLY, a, b, result);
    else if (kind == NODE_DIVIDE)
        sweep(NODE_DIVIDE, a, b, result);
    else
        return false;
    return true;
}

static bool operate_on_values(Evaluation *ev, const Node *node, NodeKind kind, const Value *a,
                              const Value *b, Slot *out)
{
    if (a->kind == VALUE_TEXT && b->kind == VALUE_TEXT &&
        (kind == NODE_EQUAL || kind == NODE_UNEQUAL)) {
        out->number = value_equal(a, b) == (kind == NODE_EQUAL);
        return eval_spend(ev, node, (double)strlen(a->text));
    }
    g_autoptr(Value) result = allocate_for(ev, node, (const Value *[]){a, b}, 2);
    if (!result ||
        (kind == NODE_POWER && !eval_spend(ev, node, STEPS_FUNCTION * (double)result->count)))
        return false;
    if (!operate_quickly(kind, a, b, result))
        for (size_t i = 0; i < result->count; i++)
            result->data[i] = operate(kind, eval_entry(a, i), eval_entry(b, i));
    const size_t first = ev->lenient ? result->count : eval_find_nan(result);
    if (first < result->count)
        return undefined(ev, node, kind, eval_entry(a, first), eval_entry(b, first));
    out->value = g_steal_pointer(&result);
    return true;
}

bool eval_operate(Evaluation *ev, const Node *node, NodeKind kind, const Slot *a, const Slot *b,
                  Slot *out)
{
    if (a->value || b->value) {
        Value room[2];
        return operate_on_values(ev, node, kind, slot_view(a, room), slot_view(b, room + 1), out);
    }
    out->number = operate(kind, a->number, b->number);
    return !isnan(out->number) || undefined(ev, node, kind, a->number, b->number);
}

static bool choose_entries(Evaluation *ev, const Node *node, const Value *condition, Slot *out)
{
    g_auto(Slot) yes = {0};
    g_auto(Slot) no = {0};
    if (!eval_leniently(ev, node->children[1], &yes) || !eval_leniently(ev, node->children[2], &no))
        return false;
    Value room[2];
    const Value *operands[] = {condition, slot_view(&yes, room), slot_view(&no, room + 1)};
    g_autoptr(Value) result = allocate_for(ev, node, operands, 3);
    if (!result)
        return false;
    for (size_t i = 0; i < result->count; i++) {
        const double test = eval_entry(condition, i);
        const size_t branch = test != 0 ? 1 : 2;
        result->data[i] = isnan(test) ? test : eval_entry(operands[branch], i);
        if (isnan(result->data[i]) && !ev->lenient)
            return eval_fail(ev, node->children[branch], EXPR_ERROR_DOMAIN,
                             "entry %zu is undefined, as 0/0 or log(-1) is", i + 1);
    }
    out->value = g_steal_pointer(&result);
    return true;
}

bool eval_if(Evaluation *ev, const Node *node, Slot *out)
{
    g_auto(Slot) condition = {0};
    if (!eval_node(ev, node->children[0], &condition))
        return false;
    if (condition.value)
        return choose_entries(ev, node, condition.value, out);
    return eval_node(ev, node->children[condition.number != 0 ? 1 : 2], out);
}
