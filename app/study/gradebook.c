#include "app/study/gradebook.h"

#include "app/table/table.h"

#include <string.h>

static const double POINTS[RESULTS] = {[RESULT_PARTIAL] = 0.5, [RESULT_RIGHT] = 1};

static Result result_of(const Answer *answer)
{
    static const Result BY_VERDICT[] = {
        [GRADE_CORRECT] = RESULT_RIGHT,    [GRADE_PARTIAL] = RESULT_PARTIAL,
        [GRADE_WRONG] = RESULT_WRONG,      [GRADE_UNSURE] = RESULT_WAITING,
        [GRADE_UNREADABLE] = RESULT_WRONG, [GRADE_BLANK] = RESULT_NONE,
    };
    if (!answer)
        return RESULT_NONE;
    if (answer->revealed)
        return RESULT_REVEALED;
    return answer->faulty ? RESULT_WAITING : BY_VERDICT[answer->verdict];
}

/* What costs no attempt in the tutor is not the first or last answer here either. */
static bool is_go(const Answer *answer)
{
    return (answer->attempt || answer->faulty) && !answer->revealed;
}

/* `later` is the same student's next answer after `kept`. */
static bool displaces(const Answer *later, const Answer *kept, Counting counting)
{
    if (!kept)
        return true;
    if (counting == COUNT_BEST || (!is_go(later) && !is_go(kept)))
        return result_of(later) > result_of(kept);
    return is_go(later) && (counting == COUNT_LAST || !is_go(kept));
}

static int compare_answers(gconstpointer left, gconstpointer right)
{
    const Answer *a = *(const Answer *const *)left;
    const Answer *b = *(const Answer *const *)right;
    if (a->student != b->student)
        return a->student->index < b->student->index ? -1 : 1;
    if (a->time != b->time)
        return a->time < b->time ? -1 : 1;
    return a->index < b->index ? -1 : a->index > b->index;
}

static const Answer **cell(const Gradebook *book, guint student, guint question)
{
    return &book->cells[(size_t)student * book->questions->len + question];
}

static void gather(Gradebook *book)
{
    const Sheets *sheets = book->sheets;
    g_autoptr(GHashTable) by_block = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < sheets->answers->len; i++) {
        Answer *answer = sheets->answers->pdata[i];
        if (!answer->block)
            continue;
        if (!g_hash_table_contains(by_block, answer->block))
            g_hash_table_insert(by_block, (gpointer)answer->block, g_ptr_array_new());
        g_ptr_array_add(g_hash_table_lookup(by_block, answer->block), answer);
    }
    for (guint i = 0; i < sheets->questions->len; i++) {
        GPtrArray *answers = g_hash_table_lookup(by_block, sheets->questions->pdata[i]);
        if (answers) {
            g_ptr_array_sort(answers, compare_answers);
            g_ptr_array_add(book->questions, sheets->questions->pdata[i]);
            g_ptr_array_add(book->answers, answers);
        }
    }
}

Gradebook *gradebook_new(const Sheets *sheets, Counting counting)
{
    Gradebook *book = g_new0(Gradebook, 1);
    book->sheets = sheets;
    book->questions = g_ptr_array_new();
    book->answers = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    gather(book);
    book->cells = g_new0(const Answer *, (size_t)sheets->students->len * book->questions->len);
    for (guint question = 0; question < book->questions->len; question++) {
        const GPtrArray *answers = book->answers->pdata[question];
        for (guint i = 0; i < answers->len; i++) {
            const Answer *answer = answers->pdata[i];
            const Answer **kept = cell(book, answer->student->index, question);
            if (displaces(answer, *kept, counting))
                *kept = answer;
        }
    }
    return book;
}

void gradebook_free(Gradebook *book)
{
    if (!book)
        return;
    g_ptr_array_unref(book->questions);
    g_ptr_array_unref(book->answers);
    g_free(book->cells);
    g_free(book);
}

/* An id or email gets a column if it says more than the name does for anyone. */
typedef struct {
    bool id, email;
} Identities;

static GPtrArray *start_row(Identities shown, const char *name, const char *id, const char *email)
{
    GPtrArray *row = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(row, g_strdup(name));
    if (shown.id)
        g_ptr_array_add(row, g_strdup(id));
    if (shown.email)
        g_ptr_array_add(row, g_strdup(email));
    return row;
}

static void write_student(const Gradebook *book, const Student *student, Identities shown,
                          GString *out)
{
    g_autoptr(GPtrArray) row = start_row(shown, student->name, student->id, student->email);
    const guint count = book->questions->len;
    double total = 0;
    int waiting = 0;
    for (guint i = 0; i < count; i++) {
        const Result result = result_of(*cell(book, student->index, i));
        total += POINTS[result];
        waiting += result == RESULT_WAITING;
        g_ptr_array_add(row,
                        result == RESULT_WAITING ? NULL : g_strdup_printf("%g", POINTS[result]));
    }
    g_ptr_array_add(row, g_strdup_printf("%g", total));
    g_ptr_array_add(row, g_strdup_printf("%u", count));
    g_ptr_array_add(row, g_strdup_printf("%d", waiting));
    table_append_row(out, (const char *const *)row->pdata, row->len);
}

void gradebook_write(const Gradebook *book, GString *out)
{
    const GPtrArray *students = book->sheets->students;
    Identities shown = {0};
    for (guint i = 0; i < students->len; i++) {
        const Student *student = students->pdata[i];
        shown.id = shown.id || (*student->id && student->id != student->name);
        shown.email = shown.email || (*student->email && student->email != student->name);
    }
    g_autoptr(GPtrArray) header = start_row(shown, "student", "student_id", "email");
    for (guint i = 0; i < book->questions->len; i++)
        g_ptr_array_add(header, g_strdup(((const Block *)book->questions->pdata[i])->id));
    for (const char *const *name = TABLE_COLUMNS("total", "out_of", "unsure"); *name; name++)
        g_ptr_array_add(header, g_strdup(*name));
    table_append_row(out, (const char *const *)header->pdata, header->len);
    for (guint i = 0; i < students->len; i++)
        write_student(book, students->pdata[i], shown, out);
}

GPtrArray *gradebook_waiting(const Gradebook *book)
{
    GPtrArray *waiting = g_ptr_array_new();
    for (guint question = 0; question < book->questions->len; question++) {
        for (guint student = 0; student < book->sheets->students->len; student++) {
            const Answer *answer = *cell(book, student, question);
            if (result_of(answer) == RESULT_WAITING)
                g_ptr_array_add(waiting, (gpointer)answer);
        }
    }
    return waiting;
}

static int compare_mistakes(gconstpointer left, gconstpointer right)
{
    const Mistake *a = left;
    const Mistake *b = right;
    if (a->students != b->students)
        return b->students - a->students;
    return a->quoted != b->quoted ? a->quoted - b->quoted : strcmp(a->name, b->name);
}

typedef struct {
    Mistake mistake;
    const Student *latest; /* to have made it */
} Counter;

/* A wrong answer that no slip explains is worth showing once two students have given it. */
static GArray *count_mistakes(const GPtrArray *answers)
{
    g_autoptr(GHashTable) counters = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    for (guint i = 0; i < answers->len; i++) {
        const Answer *answer = answers->pdata[i];
        const char *name = answer->slip ? answer->slip : answer->text;
        if (answer->verdict != GRADE_WRONG && !(answer->verdict == GRADE_PARTIAL && answer->slip))
            continue;
        Counter *counter = g_hash_table_lookup(counters, name);
        if (!counter) {
            counter = g_new0(Counter, 1);
            counter->mistake = (Mistake){name, !answer->slip, 0};
            g_hash_table_insert(counters, (gpointer)name, counter);
        }
        /* Answers that name nobody may be anyone's. */
        counter->mistake.students += counter->latest != answer->student || !*answer->student->name;
        counter->latest = answer->student;
    }
    GArray *mistakes = g_array_new(FALSE, FALSE, sizeof(Mistake));
    GHashTableIter each;
    g_hash_table_iter_init(&each, counters);
    for (gpointer value; g_hash_table_iter_next(&each, NULL, &value);) {
        const Mistake *mistake = &((const Counter *)value)->mistake;
        if (!mistake->quoted || mistake->students > 1)
            g_array_append_vals(mistakes, mistake, 1);
    }
    g_array_sort(mistakes, compare_mistakes);
    return mistakes;
}

Tally gradebook_tally(const Gradebook *book, guint question)
{
    const GPtrArray *answers = book->answers->pdata[question];
    Tally tally = {.mistakes = count_mistakes(answers)};
    for (guint i = 0; i < answers->len; i++) {
        const Answer *answer = answers->pdata[i];
        if (*answer->student->name && answer != *cell(book, answer->student->index, question))
            continue;
        const Result result = result_of(answer);
        tally.results[result]++;
        tally.unreadable += result == RESULT_WRONG && answer->verdict == GRADE_UNREADABLE;
    }
    return tally;
}

void tally_clear(Tally *tally)
{
    g_clear_pointer(&tally->mistakes, g_array_unref);
}
