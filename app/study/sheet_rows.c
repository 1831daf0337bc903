/* The rows of sheets and exports, into students and their answers. */
#include "app/canvas/text.h"
#include "app/store/record.h"
#include "app/study/sheet_parts.h"
#include "app/study/transfer.h"

#include <string.h>

typedef struct {
    Sheets *sheets;
    const char *file;
    const char *owner; /* of the rows that name nobody */
    Layout layout;
    const TableRow *row;
    const char *ragged; /* why the row's cells can't be trusted; or NULL */
    gint64 time;
    bool named; /* the row above names a student */
    GRegex *mangled;
} Reading;

/* What a spreadsheet leaves of an answer that it took for a formula, as -ln2, or a date, as 1/2. */
#define MONTH "(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
static const char MANGLED[] = "^(#(NAME\\?|VALUE!|REF!|ERROR!|DIV/0!|NUM!)|Err:5\\d\\d|"
                              "\\d\\d?(-|\\. ?)" MONTH "|" MONTH "-\\d\\d|"
                              "20[2-9]\\d-\\d\\d-\\d\\d|\\d\\d?[/.]\\d\\d?[/.]20[2-9]\\d)$";

static const char *field(const Reading *reading, Field which)
{
    return table_cell(reading->row, reading->layout.columns[which]);
}

static char *row_name(const Reading *reading)
{
    const char *whole = field(reading, FIELD_NAME);
    const bool split = reading->layout.columns[FIELD_FIRST_NAME] >= 0;
    const bool surname_only = split && reading->layout.columns[FIELD_LAST_NAME] < 0;
    if (*whole && !surname_only)
        return sheet_squeeze(whole);
    g_autofree char *joined = g_strjoin(" ", field(reading, FIELD_FIRST_NAME),
                                        field(reading, FIELD_LAST_NAME), whole, NULL);
    return sheet_squeeze(joined);
}

/* Namesakes are told apart by id or email, where there is one. */
static const Student *find_student(Sheets *sheets, const char *name, const char *id,
                                   const char *email)
{
    const char *identity = *id ? id : *email ? email : name;
    g_autofree char *key = text_fold(identity);
    Student *student = g_hash_table_lookup(sheets->parts->students, key);
    if (student)
        return student;
    student = g_new(Student, 1);
    *student = (Student){sheets->students->len, sheets_keep(sheets, *name ? name : identity),
                         sheets_keep(sheets, id), sheets_keep(sheets, email)};
    g_ptr_array_add(sheets->students, student);
    g_hash_table_insert(sheets->parts->students, g_steal_pointer(&key), student);
    return student;
}

static const Student *row_student(const Reading *reading)
{
    g_autofree char *name = row_name(reading);
    const char *id = field(reading, FIELD_STUDENT_ID);
    const char *email = field(reading, FIELD_EMAIL);
    email = strchr(email, '@') ? email : ""; /* forms write "anonymous" */
    if (*name || *id || *email)
        return find_student(reading->sheets, name, id, email);
    if (!reading->layout.wide)
        return find_student(reading->sheets, reading->owner, "", "");
    g_autofree char *place = g_strdup_printf("%s%sline %d", reading->owner,
                                             *reading->owner ? " " : "", reading->row->line);
    if (layout_names_students(reading->layout.columns))
        g_ptr_array_add(reading->sheets->remarks,
                        g_strdup_printf("%s:%d: the row names no student, so it is called '%s'",
                                        reading->file, reading->row->line, place));
    return find_student(reading->sheets, place, "", "");
}

static bool is_seeded(const Sheets *sheets, const Block *block)
{
    const Question *question = block ? study_question(sheets->parts->study, block, NULL) : NULL;
    return question && question->seeded;
}

static void add_answer(const Reading *reading, const Student *student, const char *question,
                       const char *text, const char *seed)
{
    Sheets *sheets = reading->sheets;
    const Block *block = sheets_find_question(sheets, question);
    Answer *answer = g_new(Answer, 1);
    *answer = (Answer){
        .index = sheets->answers->len,
        .student = student,
        .question = block ? block->id : sheets_keep(sheets, question),
        .block = block,
        .text = sheets_keep(sheets, text),
        .time = reading->time,
        .file = reading->file,
        .line = reading->row->line,
    };
    g_ptr_array_add(sheets->answers, answer);

    g_autofree char *cause = NULL;
    if (reading->ragged)
        sheets_refuse(sheets, answer, reading->ragged);
    else if (!block)
        cause = g_strdup(sheets_unknown_question(sheets, question));
    else if (*seed && is_seeded(sheets, block) && !transfer_read_seed(seed, &answer->seed))
        cause = g_strdup_printf("the seed '%.40s' is not a whole number from 0 to %u", seed,
                                G_MAXUINT32);
    if (cause) {
        faults_add(sheets->faults, answer->file, answer->line, "%s", cause);
        sheets_refuse(sheets, answer, cause);
    } else if (!answer->faulty && g_regex_match(reading->mangled, text, 0, NULL)) {
        cause = g_strdup_printf("a spreadsheet has turned the answer into '%s'", text);
        g_ptr_array_add(sheets->remarks,
                        g_strdup_printf("%s:%d: %s; keep the answers' columns as text",
                                        answer->file, answer->line, cause));
        sheets_refuse(sheets, answer, cause);
    }
}

static char *reveal_key(const Student *student, const Block *block, guint32 seed)
{
    return g_strdup_printf("%u %u %s", student->index, seed, block->id);
}

static void add_reveal(const Reading *reading, const Student *student)
{
    const Block *block = sheets_find_question(reading->sheets, field(reading, FIELD_QUESTION));
    guint32 seed = 0;
    if (!block)
        return;
    if (is_seeded(reading->sheets, block))
        transfer_read_seed(field(reading, FIELD_SEED), &seed);
    GHashTable *reveals = reading->sheets->parts->reveals;
    g_autofree char *key = reveal_key(student, block, seed);
    const gint64 *known = g_hash_table_lookup(reveals, key);
    if (!known || reading->time < *known)
        g_hash_table_insert(reveals, g_steal_pointer(&key),
                            g_memdup2(&reading->time, sizeof reading->time));
}

/* Whether the row is an answer, and not one that an earlier export of the student's had. */
static bool take_exported(Reading *reading, const Student *student)
{
    const RecordKind kind = record_kind_named(field(reading, FIELD_RECORD));
    if (kind == RECORD_KINDS)
        faults_add(reading->sheets->faults, reading->file, reading->row->line,
                   "'%.40s' is not a valid record", field(reading, FIELD_RECORD));
    if (kind != RECORD_ANSWER && kind != RECORD_REVEAL)
        return false;
    if (!transfer_read_time(field(reading, FIELD_TIME), &reading->time))
        reading->time++; /* a spreadsheet has rewritten it, and the rows' order must do */
    if (kind == RECORD_REVEAL) {
        add_reveal(reading, student);
        return false;
    }
    const char *id = field(reading, FIELD_ID);
    return !*id || g_hash_table_add(reading->sheets->parts->attempts,
                                    g_strdup_printf("%u %s", student->index, id));
}

static void add_wide_answer(const Reading *reading, const Student *student, WideColumn column)
{
    const char *question = table_cell(reading->row, column.question);
    const char *text = table_cell(reading->row, column.answer);
    const Block *block =
        column.block ? column.block : sheet_named_question(reading->sheets, question);
    const bool skipped = !column.block && strcmp(text, "-") == 0; /* as Moodle writes it */
    add_answer(reading, student, block ? block->id : question, skipped ? "" : text,
               table_cell(reading->row, column.seed));
}

/* A row that sums up the class is no student's. */
static bool pass_over_total(const Reading *reading)
{
    if (*field(reading, FIELD_STUDENT_ID) || *field(reading, FIELD_EMAIL))
        return false;
    g_autofree char *name = row_name(reading);
    const char *label = *name ? name : table_cell(reading->row, 0);
    g_autofree char *key = table_key(label);
    const bool total = g_strv_contains(TABLE_COLUMNS("total", "totals", "average", "overallaverage",
                                                     "groupaverage", "pointspossible"),
                                       key);
    if (total)
        g_ptr_array_add(reading->sheets->remarks,
                        g_strdup_printf("%s:%d: the row '%s' is no student's, and is left out",
                                        reading->file, reading->row->line, label));
    return total;
}

/* Merged cells are saved with the name in their first row alone. */
static void note_lost_name(Reading *reading, const Student *student)
{
    const bool named = *field(reading, FIELD_NAME) || strcmp(student->name, reading->owner) != 0;
    if (reading->named && !named)
        g_ptr_array_add(
            reading->sheets->remarks,
            g_strdup_printf("%s:%d: the row names no student, though the one above does",
                            reading->file, reading->row->line));
    reading->named = named;
}

static void read_row(Reading *reading)
{
    const GArray *wide = reading->layout.wide;
    const bool asks = !wide && (*field(reading, FIELD_QUESTION) || *field(reading, FIELD_TIME));
    if (!asks && pass_over_total(reading))
        return;
    const Student *student = row_student(reading);
    if (!wide && !reading->layout.exported)
        note_lost_name(reading, student);
    for (guint i = 0; wide && i < wide->len; i++)
        add_wide_answer(reading, student, g_array_index(wide, WideColumn, i));
    if (wide || (reading->layout.exported && !take_exported(reading, student)))
        return;
    const char *answer = field(reading, FIELD_ANSWER);
    g_autofree char *restored = reading->layout.exported ? transfer_read_answer(answer) : NULL;
    add_answer(reading, student, field(reading, FIELD_QUESTION), restored ? restored : answer,
               field(reading, FIELD_SEED));
}

/* As where several files were joined. */
static bool repeats_header(const TableRow *row, const TableRow *header)
{
    for (int i = 0; i < header->count; i++) {
        if (strcmp(table_cell(row, i), header->cells[i]) != 0)
            return false;
    }
    return true;
}

/* A faulty row counts as an answer. */
static guint load(const Sheets *sheets)
{
    return MAX(sheets->answers->len, faults_count(sheets->faults));
}

/* `before` is the load from earlier files. */
static bool is_full(const Reading *reading, const Table *table, guint before)
{
    Sheets *sheets = reading->sheets;
    const double here = table_forecast(table, load(sheets) - before, SHEETS_MAX_ANSWERS);
    if (before + here <= SHEETS_MAX_ANSWERS && sheets->students->len <= SHEETS_MAX_STUDENTS)
        return false;
    sheets_abandon(sheets);
    faults_add(sheets->faults, reading->file, reading->row->line,
               "this is past the limit of %d answers or %d students, so nothing was marked",
               SHEETS_MAX_ANSWERS, SHEETS_MAX_STUDENTS);
    return true;
}

/* False if there is too much to go on. */
static bool read_rows(Reading *reading, Table *table)
{
    const guint before = load(reading->sheets);
    for (;;) {
        g_autoptr(GError) error = NULL;
        reading->row = table_next(table, &error);
        reading->ragged = NULL;
        const bool oversized = g_error_matches(error, TABLE_ERROR, TABLE_ERROR_SIZE);
        if (oversized)
            sheets_abandon(reading->sheets);
        if (error)
            faults_add_error(reading->sheets->faults, error);
        if (error && error->code == TABLE_ERROR_RAGGED) {
            reading->row = table_ragged_row(table);
            reading->ragged = "the row has more cells than the header";
        }
        if (!reading->row)
            return !oversized;
        if (!repeats_header(reading->row, table_header(table)))
            read_row(reading);
        if (is_full(reading, table, before))
            return false;
    }
}

static bool read_file(Sheets *sheets, const char *path, const char *encoding, const char *owner,
                      bool alone)
{
    const TableOptions options = {
        .encoding = encoding,
        .is_header = sheet_is_header,
        .data = sheets,
        .expected = "the columns 'question' and 'answer', or with this course's question ids "
                    "(--course names another)",
        .short_rows = true,
        .most_mib = SHEET_MAX_MIB,
    };
    g_autoptr(GError) error = NULL;
    g_autoptr(Table) table = table_open(path, &options, &error);
    g_autoptr(GRegex) mangled = g_regex_new(MANGLED, 0, 0, NULL);
    Reading reading = {.sheets = sheets, .mangled = mangled};
    if (error)
        faults_add_error(sheets->faults, error);
    if (!table || !sheet_read_layout(sheets, table, &reading.layout))
        return true;
    sheets->parts->any = true;
    reading.file = sheets_keep(sheets, table_name(table));
    reading.owner = alone && !reading.layout.exported ? "" : owner;
    const bool room = read_rows(&reading, table);
    g_clear_pointer(&reading.layout.wide, g_array_unref);
    return room;
}

static char *without_extension(const char *path)
{
    const char *stop = strrchr(path, '.');
    const bool has = stop && stop > path && stop[-1] != '/' && !strchr(stop, '/');
    return has ? g_strndup(path, (gsize)(stop - path)) : g_strdup(path);
}

static char *file_owner(const char *path)
{
    g_autofree char *base = g_filename_display_basename(strcmp(path, "-") ? path : "stdin");
    return without_extension(base);
}

void sheets_read_files(Sheets *sheets, const char *const *paths, const char *encoding)
{
    /* Files of one name in several folders are several students'. */
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) shared = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const char *const *path = paths; *path; path++) {
        g_autofree char *owner = file_owner(*path);
        if (!g_hash_table_add(names, g_utf8_casefold(owner, -1)))
            g_hash_table_add(shared, g_utf8_casefold(owner, -1));
    }
    for (const char *const *path = paths; *path; path++) {
        g_autofree char *owner = file_owner(*path);
        g_autofree char *folded = g_utf8_casefold(owner, -1);
        g_autofree char *longer = without_extension(*path);
        const char *name = g_hash_table_contains(shared, folded) ? longer : owner;
        if (!read_file(sheets, *path, encoding, name, !paths[1]))
            return;
    }
    for (guint i = 0; g_hash_table_size(sheets->parts->reveals) && i < sheets->answers->len; i++) {
        Answer *answer = sheets->answers->pdata[i];
        if (answer->faulty)
            continue;
        g_autofree char *key = reveal_key(answer->student, answer->block, answer->seed);
        const gint64 *shown = g_hash_table_lookup(sheets->parts->reveals, key);
        answer->revealed = shown && *shown <= answer->time;
    }
}
