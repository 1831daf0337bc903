/* Sheets as a whole: their questions, their marking, and the instructor's own marks. */
#include "app/canvas/text.h"
#include "app/study/sheet_parts.h"

#include <glib/gstdio.h>
#include <string.h>

#define LABELLED TABLE_COLUMNS("question", "label", "answer")

enum { ID_BYTES_SHOWN = 80 };

static GHashTable *string_table(GDestroyNotify free_value)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_value);
}

static void index_questions(Sheets *sheets)
{
    Course *course = study_course(sheets->parts->study);
    GHashTable *blocks = sheets->parts->blocks;
    for (guint i = 0; i < course_count(course); i++) {
        const GPtrArray *questions = course_salvage(course, i, NULL)->questions;
        for (guint j = 0; j < questions->len; j++) {
            Block *block = questions->pdata[j];
            g_autofree char *lower = g_ascii_strdown(block->id, -1);
            g_ptr_array_add(sheets->questions, block);
            if (!g_hash_table_contains(blocks, lower))
                g_hash_table_insert(blocks, g_steal_pointer(&lower), block);
            g_hash_table_insert(blocks, g_strdup(block->id), block);
        }
    }
}

Sheets *sheets_read(Study *study, const char *const *paths, const char *encoding)
{
    Sheets *sheets = g_new(Sheets, 1);
    *sheets = (Sheets){
        .students = g_ptr_array_new_with_free_func(g_free),
        .answers = g_ptr_array_new_with_free_func(g_free),
        .questions = g_ptr_array_new(),
        .faults = faults_new(),
        .remarks = g_ptr_array_new_with_free_func(g_free),
        .parts = g_new(SheetParts, 1),
    };
    *sheets->parts = (SheetParts){
        .study = study,
        .strings = g_string_chunk_new(BUFSIZ),
        .blocks = string_table(NULL),
        .unknown = string_table(g_free),
        .students = string_table(NULL),
        .attempts = string_table(NULL),
        .reveals = string_table(g_free),
        .marks = string_table(NULL),
    };
    index_questions(sheets);
    sheets_read_files(sheets, paths, encoding);
    return sheets;
}

void sheets_free(Sheets *sheets)
{
    if (!sheets)
        return;
    SheetParts *parts = sheets->parts;
    GHashTable *const tables[] = {parts->blocks,   parts->unknown, parts->students,
                                  parts->attempts, parts->reveals, parts->marks};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        g_hash_table_unref(tables[i]);
    g_string_chunk_free(parts->strings);
    g_free(parts);
    g_ptr_array_unref(sheets->students);
    g_ptr_array_unref(sheets->answers);
    g_ptr_array_unref(sheets->questions);
    g_ptr_array_unref(sheets->remarks);
    faults_free(sheets->faults);
    g_free(sheets);
}

bool sheets_any(const Sheets *sheets)
{
    return sheets->parts->any;
}

void sheets_abandon(Sheets *sheets)
{
    g_ptr_array_set_size(sheets->answers, 0);
    g_ptr_array_set_size(sheets->remarks, 0);
    faults_forget(sheets->faults);
    sheets->parts->any = false;
}

const char *sheets_keep(Sheets *sheets, const char *text)
{
    return text ? g_string_chunk_insert_const(sheets->parts->strings, text) : NULL;
}

char *sheet_squeeze(const char *text)
{
    GString *out = g_string_new(NULL);
    bool gap = false;
    for (; *text; text = g_utf8_next_char(text)) {
        const gunichar character = g_utf8_get_char(text);
        const bool space = g_unichar_isspace(character);
        if (!space && gap && out->len)
            g_string_append_c(out, ' ');
        if (!space)
            g_string_append_unichar(out, character);
        gap = space;
    }
    return g_string_free(out, FALSE);
}

const Block *sheets_find_question(const Sheets *sheets, const char *id)
{
    const Block *block = g_hash_table_lookup(sheets->parts->blocks, id);
    if (block)
        return block;
    g_autofree char *bare = sheet_squeeze(id);
    g_autofree char *lower = g_ascii_strdown(bare, -1);
    return g_hash_table_lookup(sheets->parts->blocks, lower);
}

const char *sheets_unknown_question(Sheets *sheets, const char *id)
{
    if (!*id)
        return "the row names no question";
    char *message = g_hash_table_lookup(sheets->parts->unknown, id);
    if (message)
        return message;
    g_autofree char *start = g_utf8_make_valid(id, (gssize)strnlen(id, ID_BYTES_SHOWN));
    g_autoptr(GError) error = NULL;
    course_find_question(study_course(sheets->parts->study), g_strdelimit(start, "\n", ' '),
                         &error);
    if (error && error->domain == COURSE_ERROR) {
        message = g_strdup(error->message);
    } else {
        if (error) /* of a broken lesson, which may be where the question is */
            faults_add_error(sheets->faults, error);
        message = g_strdup_printf("unknown question '%s'", start);
    }
    g_hash_table_insert(sheets->parts->unknown, g_strdup(id), message);
    return message;
}

void sheets_refuse(Sheets *sheets, Answer *answer, const char *cause)
{
    g_autofree char *feedback = g_strdup_printf("Not marked: %s", cause);
    answer->faulty = true;
    answer->verdict = GRADE_UNREADABLE;
    answer->feedback = sheets_keep(sheets, feedback);
}

/* The same for an answer as given and as it comes back from a spreadsheet. */
static char *mark_key(const char *question, const char *text)
{
    g_autofree char *safe = text_sanitise(text);
    g_autofree char *squeezed = sheet_squeeze(safe);
    return g_strconcat(question, "\n", squeezed, NULL);
}

static void read_mark(Sheets *sheets, const Table *table, const TableRow *row, const int columns[3])
{
    const char *id = table_cell(row, columns[0]);
    const char *label = table_cell(row, columns[1]);
    if (!*label || g_ascii_strcasecmp(label, "label") == 0)
        return;
    GradeVerdict verdict;
    const Block *block = sheets_find_question(sheets, id);
    if (!block)
        faults_add(sheets->faults, table_name(table), row->line, "%s",
                   sheets_unknown_question(sheets, id));
    else if (!grade_verdict_named(label, &verdict) || verdict > GRADE_WRONG)
        faults_add(sheets->faults, table_name(table), row->line,
                   "the label is '%.40s', not correct, partial or wrong", label);
    else
        g_hash_table_insert(sheets->parts->marks, mark_key(block->id, table_cell(row, columns[2])),
                            GINT_TO_POINTER(verdict));
}

/* False if there are too many. */
static bool read_marks(Sheets *sheets, Table *table, GError **error)
{
    int columns[3];
    for (int i = 0; i < 3; i++)
        columns[i] = table_column(table, LABELLED[i]);
    int count = 0;
    for (const TableRow *row; (row = table_next(table, error));) {
        if (table_forecast(table, ++count, SHEETS_MAX_ANSWERS) > SHEETS_MAX_ANSWERS) {
            g_set_error(error, TABLE_ERROR, TABLE_ERROR_LIMIT, "%s: past the limit of %d labels",
                        table_name(table), SHEETS_MAX_ANSWERS);
            return false;
        }
        read_mark(sheets, table, row, columns);
    }
    return !g_error_matches(*error, TABLE_ERROR, TABLE_ERROR_SIZE);
}

void sheets_read_marks(Sheets *sheets, const char *path, const char *encoding)
{
    const TableOptions options = {
        .encoding = encoding, .columns = LABELLED, .most_mib = SHEET_MAX_MIB};
    g_autoptr(GError) error = NULL;
    g_autoptr(Table) table = table_open(path, &options, &error);
    if (table && !read_marks(sheets, table, &error))
        sheets_abandon(sheets);
    if (error)
        faults_add_error(sheets->faults, error);
}

/* A label has no seed, so it can't overrule what was computed from drawn numbers. */
static void apply_label(const Sheets *sheets, const Question *question, Answer *answer)
{
    if (!g_hash_table_size(sheets->parts->marks) ||
        (question->seeded && answer->verdict != GRADE_UNSURE))
        return;
    g_autofree char *key = mark_key(question->id, answer->text);
    gpointer label = NULL;
    if (!g_hash_table_lookup_extended(sheets->parts->marks, key, NULL, &label))
        return;
    answer->verdict = (GradeVerdict)GPOINTER_TO_INT(label);
    answer->p_correct = answer->verdict == GRADE_CORRECT;
    answer->attempt = true;
    answer->feedback = "Marked by the instructor.";
    if (answer->verdict == GRADE_CORRECT)
        answer->slip = NULL;
}

static void mark_answer(Sheets *sheets, const Posed *posed, Answer *answer, bool ascii)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Mark) mark = posed_mark(posed, answer->text, &error);
    if (!mark) {
        faults_add_error(sheets->faults, error);
        sheets_refuse(sheets, answer, "the question's files have a fault");
        return;
    }
    g_autofree char *feedback = mark_feedback_text(mark, ascii);
    answer->verdict = mark->verdict;
    answer->p_correct = mark->p_correct;
    answer->attempt = mark->attempt;
    answer->feedback = sheets_keep(sheets, feedback);
    answer->slip = sheets_keep(sheets, mark->slip);
    apply_label(sheets, posed->question, answer);
}

static void copy_mark(Answer *to, const Answer *from)
{
    to->faulty = from->faulty;
    to->verdict = from->verdict;
    to->p_correct = from->p_correct;
    to->attempt = from->attempt;
    to->feedback = from->feedback;
    to->slip = from->slip;
}

static int compare_work(gconstpointer left, gconstpointer right)
{
    const Answer *a = *(const Answer *const *)left;
    const Answer *b = *(const Answer *const *)right;
    if (a->block != b->block)
        return strcmp(a->question, b->question);
    return a->seed != b->seed ? (a->seed < b->seed ? -1 : 1) : strcmp(a->text, b->text);
}

static Posed *pose(Sheets *sheets, const Answer *answer)
{
    Study *study = sheets->parts->study;
    g_autoptr(GError) error = NULL;
    const Block *sound = course_find_question(study_course(study), answer->question, &error);
    const Question *question = sound ? study_question(study, answer->block, &error) : NULL;
    Posed *posed = question ? question_pose(question, answer->seed, &error) : NULL;
    if (error)
        faults_add_error(sheets->faults, error);
    return posed;
}

/* In order of question, seed and text, so that each is posed once and each text marked once. */
void sheets_mark(Sheets *sheets, bool ascii)
{
    g_autoptr(GPtrArray) work = g_ptr_array_sized_new(sheets->answers->len);
    for (guint i = 0; i < sheets->answers->len; i++) {
        if (!((const Answer *)sheets->answers->pdata[i])->faulty)
            g_ptr_array_add(work, sheets->answers->pdata[i]);
    }
    g_ptr_array_sort(work, compare_work);

    g_autoptr(Posed) posed = NULL;
    for (guint i = 0; i < work->len; i++) {
        Answer *answer = work->pdata[i];
        const Answer *last = i ? work->pdata[i - 1] : NULL;
        const bool same = last && last->block == answer->block && last->seed == answer->seed;
        if (!same) {
            g_clear_pointer(&posed, posed_free);
            posed = pose(sheets, answer);
        }
        if (same && last->text == answer->text)
            copy_mark(answer, last);
        else if (posed)
            mark_answer(sheets, posed, answer, ascii);
        else
            sheets_refuse(sheets, answer, "the question's lesson has a fault");
    }
}

void sheets_write_unsure(const Sheets *sheets, GString *out)
{
    g_autoptr(GHashTable) written = string_table(NULL);
    g_autoptr(GPtrArray) unsure = g_ptr_array_new();
    for (guint i = 0; i < sheets->answers->len; i++) {
        Answer *answer = sheets->answers->pdata[i];
        if (answer->verdict == GRADE_UNSURE && !answer->revealed &&
            g_hash_table_add(written, mark_key(answer->question, answer->text)))
            g_ptr_array_add(unsure, answer);
    }
    g_ptr_array_sort(unsure, compare_work);
    table_append_row(out, LABELLED, 3);
    for (guint i = 0; i < unsure->len; i++) {
        const Answer *answer = unsure->pdata[i];
        table_append_row(out, TABLE_COLUMNS(answer->question, "", answer->text), 3);
    }
}

bool sheets_file_has_work(const char *path)
{
    GStatBuf status;
    if (strcmp(path, "-") == 0 || g_stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
        status.st_size == 0)
        return false;
    g_autoptr(Table) table = table_open(path, &(TableOptions){.columns = LABELLED}, NULL);
    if (!table || table_header(table)->count > 3)
        return true;
    const int label = table_column(table, "label");
    g_autoptr(GError) error = NULL;
    for (const TableRow *row; (row = table_next(table, &error));) {
        if (*table_cell(row, label))
            return true;
    }
    return error != NULL;
}
