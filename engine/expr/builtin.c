/* Finding built-ins, checking their arguments and results, and the services they use. */
#include "engine/expr/builtin.h"

#include <math.h>

#include "engine/expr/eval.h"
#include "engine/expr/scope.h"
#include "engine/info/info.h"

static const BuiltinTable *const TABLES[] = {
#define BUILTIN_TABLE(name) &builtin_##name,
#include "engine/expr/builtin_tables.def"
#undef BUILTIN_TABLE
};

/* Each letter of Builtin.kinds: the kinds of value that it admits, a bit each. */
enum { NUMERIC = 1 << VALUE_NUMBER | 1 << VALUE_VECTOR | 1 << VALUE_MATRIX };
static const struct {
    unsigned admits;
    const char *name;
} LETTERS['z'] = {
    ['n'] = {1 << VALUE_NUMBER, "a number"},
    ['i'] = {1 << VALUE_NUMBER, "a whole number"},
    ['v'] = {1 << VALUE_NUMBER | 1 << VALUE_VECTOR, "a vector"},
    ['w'] = {1 << VALUE_NUMBER | 1 << VALUE_VECTOR, "a vector"},
    ['p'] = {1 << VALUE_NUMBER | 1 << VALUE_VECTOR, "a distribution"},
    ['m'] = {1 << VALUE_MATRIX, "a matrix"},
    ['a'] = {NUMERIC, "a number, vector or matrix"},
    ['t'] = {1 << VALUE_TEXT, "text in quotes"},
    ['r'] = {1 << VALUE_RECORD, "a record"},
    ['f'] = {1 << VALUE_FUNCTION, "a function, such as x -> x^2"},
    ['x'] = {~0U, "anything"},
};

const BuiltinTable *builtin_table(size_t index)
{
    return index < G_N_ELEMENTS(TABLES) ? TABLES[index] : NULL;
}

const Builtin *builtin_find(const char *name)
{
    for (size_t t = 0; name[0] && name[1] && t < G_N_ELEMENTS(TABLES); t++) {
        for (size_t i = 0; i < TABLES[t]->count; i++) {
            const Builtin *builtin = &TABLES[t]->entries[i];
            if (builtin->name[0] == name[0] && strcmp(builtin->name, name) == 0)
                return builtin;
        }
    }
    return NULL;
}

bool builtin_takes(const Builtin *builtin, size_t count)
{
    const size_t least = strcspn(builtin->kinds, "|*");
    const size_t length = strlen(builtin->kinds);
    return count >= least &&
           (builtin->kinds[length - (length > 0)] == '*' || count <= length - (length > least));
}

/* The name of a parameter, as the signature has it. */
static char *parameter_name(const Builtin *builtin, size_t index)
{
    const char *c = builtin->parameters;
    for (size_t i = 0; i < index; i++)
        c += strcspn(c, ",") + (strchr(c, ',') != NULL);
    c += strspn(c, " [");
    const size_t length = strcspn(c, ",[].");
    return length ? g_strndup(c, length) : g_strdup_printf("argument %zu", index + 1);
}

void *call_fail(Call *call, ExprError code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    error_set_valist(call->error, code, 0, format, arguments);
    va_end(arguments);
    return NULL;
}

double call_number(const Call *call, size_t index, double fallback)
{
    return index < call->count ? call->args[index]->data[0] : fallback;
}

bool call_same_length(Call *call, size_t first, size_t second)
{
    if (call->args[first]->count == call->args[second]->count)
        return true;
    g_autofree char *a = parameter_name(call->builtin, first);
    g_autofree char *b = parameter_name(call->builtin, second);
    return call_fail(call, EXPR_ERROR_TYPE, "the lengths differ: %s has %zu and %s has %zu", a,
                     call->args[first]->count, b, call->args[second]->count);
}

bool call_distribution(Call *call, size_t index)
{
    const Value *p = call->args[index];
    if (value_is_distribution(p))
        return true;
    g_autofree char *parameter = parameter_name(call->builtin, index);
    g_autofree char *name = g_strconcat("the distribution ", parameter, NULL);
    return info_check_distribution(p->data, p->count, name, call->error);
}

bool call_spend(Call *call, double steps)
{
    return eval_spend(call->evaluation, NULL, steps);
}

Value *call_vector(Call *call, double count)
{
    return eval_allocate(call->evaluation, NULL, VALUE_VECTOR, 1, count);
}

Value *call_matrix(Call *call, double rows, double columns)
{
    return eval_allocate(call->evaluation, NULL, VALUE_MATRIX, rows, columns);
}

static bool check_argument(Call *call, size_t index, char letter)
{
    const Value *value = call->args[index];
    const bool entrywise = call->builtin->unary || call->builtin->scalar;
    bool admitted = (entrywise ? NUMERIC : LETTERS[(int)letter].admits) >> value->kind & 1;
    double fraction = NAN;
    for (size_t i = 0; admitted && letter == 'i' && i < value->count; i++) {
        admitted = isfinite(value->data[i]) && value->data[i] == floor(value->data[i]);
        fraction = value->data[i];
    }
    if (!admitted) {
        g_autofree char *name = parameter_name(call->builtin, index);
        g_autofree char *found = isnan(fraction)
                                     ? value_describe(value)
                                     : value_format_number(fraction, VALUE_SIGNIFICANT, 15);
        return call_fail(call, EXPR_ERROR_TYPE, "%s must be %s, not %s", name,
                         LETTERS[(int)letter].name, found);
    }
    if (call->evaluation->lenient && !entrywise && letter != 'w' &&
        eval_find_nan(value) < value->count)
        return call_fail(call, EXPR_ERROR_DOMAIN, "an entry is undefined, as 0/0 or log(-1) is");
    return letter != 'p' || call_distribution(call, index);
}

static bool check_arguments(Call *call)
{
    const char *letter = call->builtin->kinds;
    for (size_t i = 0; i < call->count; i++) {
        letter += *letter == '|';
        if (!check_argument(call, i, *letter))
            return false;
        letter += letter[1] != '*';
    }
    return true;
}

static bool fail_undefined(Call *call)
{
    const char *domain = call->builtin->domain;
    return call_fail(call, EXPR_ERROR_DOMAIN, "%s",
                     domain ? domain : "undefined for these arguments");
}

static bool run_entrywise(Call *call, double (*scalar)(Call *, const double *), Slot *out)
{
    Evaluation *ev = call->evaluation;
    const Builtin *builtin = call->builtin;
    const Value *shape = eval_shape(ev, NULL, call->args, call->count);
    if (!shape ||
        !call_spend(call, (builtin->unary ? STEPS_FUNCTION : STEPS_CALL) * (double)shape->count))
        return false;
    if (shape->kind != VALUE_NUMBER)
        out->value = value_like(shape);
    double *y = out->value ? out->value->data : &out->number;
    size_t i = 0;
    for (const double *x = shape->data; builtin->unary && i < shape->count && !isnan(x[i]); i++) {
        y[i] = builtin->unary(x[i] + 0.0);
        if (isnan(y[i]))
            break;
    }
    for (; i < shape->count; i++) {
        double x[BUILTIN_MAX_ARGUMENTS] = {0};
        bool defined = true;
        for (size_t j = 0; j < call->count; j++) {
            x[j] = eval_entry(call->args[j], i);
            defined = defined && !isnan(x[j]);
        }
        y[i] = !defined ? NAN : builtin->unary ? builtin->unary(x[0] + 0.0) : scalar(call, x);
        if (!isnan(y[i]))
            continue;
        if (!ev->lenient || !out->value || ev->steps > LIMIT_STEPS)
            return fail_undefined(call);
        if (ev->error && !call_spend(call, 20 * STEPS_CALL))
            return false;
        g_clear_error(&ev->error);
    }
    return true;
}

Value *call_entrywise(Call *call, double (*scalar)(Call *call, const double *x))
{
    g_auto(Slot) result = {0};
    if (!run_entrywise(call, scalar, &result))
        return NULL;
    return result.value ? g_steal_pointer(&result.value) : value_number(result.number);
}

static bool has_nan(const Value *value)
{
    for (size_t i = 0; value->kind == VALUE_RECORD && i < value->count; i++)
        if (has_nan(value->fields[i].value))
            return true;
    return eval_find_nan(value) < value->count;
}

static bool run_whole(Call *call, Slot *out)
{
    Evaluation *ev = call->evaluation;
    const Builtin *builtin = call->builtin;
    const bool heavy = builtin->job || builtin->cached;
    double entries = 0;
    for (size_t i = 0; !heavy && i < call->count; i++)
        entries += (double)call->args[i]->count;
    if (!call_spend(call, STEPS_CALL + STEPS_ENTRY * entries))
        return false;
    Value *result = heavy ? scope_run_cached(ev->scope, call) : builtin->run(call);
    if (!result)
        return fail_undefined(call);
    const bool defined = !ev->error && !has_nan(result);
    *out = slot_of(result);
    return defined || fail_undefined(call);
}

/* Gives the error this call's place and name, unless it arose in a function that this one called.
 */
static void locate(Evaluation *ev, const Node *node, const Builtin *builtin)
{
    if (expr_error_offset(ev->error) > 0)
        return;
    g_autoptr(GError) cause = g_steal_pointer(&ev->error);
    const ExprError code = cause->domain == EXPR_ERROR ? (ExprError)cause->code : EXPR_ERROR_DOMAIN;
    const bool named =
        code == EXPR_ERROR_LIMIT || (g_str_has_prefix(cause->message, builtin->name) &&
                                     cause->message[strlen(builtin->name)] == ':');
    eval_fail(ev, node, code, "%s%s%s", named ? "" : builtin->name, named ? "" : ": ",
              cause->message);
}

bool builtin_invoke(Evaluation *ev, const Node *node, const Builtin *builtin, const Slot *args,
                    size_t count, Slot *out)
{
    if (builtin->unary && count == 1 && !args[0].value) {
        out->number = builtin->unary(args[0].number + 0.0);
        if (!isnan(out->number))
            return eval_spend(ev, node, STEPS_FUNCTION);
    }
    if (!builtin_takes(builtin, count))
        return eval_fail(ev, node, EXPR_ERROR_TYPE, "%s cannot take %zu argument%s: write %s(%s)",
                         builtin->name, count, count == 1 ? "" : "s", builtin->name,
                         builtin->parameters);

    Value room[BUILTIN_MAX_ARGUMENTS];
    const Value *values[BUILTIN_MAX_ARGUMENTS];
    for (size_t i = 0; i < count; i++)
        values[i] = slot_view(&args[i], &room[i]);
    Call call = {builtin, values, count, &ev->error, ev};
    const bool entrywise = builtin->unary || builtin->scalar;
    if (check_arguments(&call) &&
        (entrywise ? run_entrywise(&call, builtin->scalar, out) : run_whole(&call, out)))
        return true;
    slot_clear(out);
    locate(ev, node, builtin);
    return false;
}
