#include "app/study/transfer.h"

#include "app/study/study_parts.h"
#include "app/table/table.h"

#include <string.h>

enum { MOST_MIB = 64 };

static const char CODE_START[] = "<U+";

typedef enum {
    COLUMN_STUDENT,
    COLUMN_RECORD,
    COLUMN_QUESTION,
    COLUMN_ANSWER,
    COLUMN_SEED,
    COLUMN_VERDICT,
    COLUMN_HINTS,
    COLUMN_CONTESTED,
    COLUMN_LESSON,
    COLUMN_ITEM,
    COLUMN_TIME,
    COLUMN_ID,
    COLUMNS
} Column;

static const char *const NAMES[COLUMNS + 1] = {
    "student", "record",    "question", "answer", "seed", "verdict",
    "hints",   "contested", "lesson",   "item",   "time", "id",
};

static char *format_time(gint64 time)
{
    g_autoptr(GDateTime) moment = g_date_time_new_from_unix_utc(time / G_USEC_PER_SEC);
    g_autofree char *seconds = moment ? g_date_time_format(moment, "%Y-%m-%dT%H:%M:%S") : NULL;
    return g_strdup_printf("%s.%06dZ", seconds ? seconds : "", (int)(time % G_USEC_PER_SEC));
}

bool transfer_read_time(const char *cell, gint64 *time)
{
    g_autoptr(GTimeZone) utc = g_time_zone_new_utc();
    g_autoptr(GDateTime) moment = g_date_time_new_from_iso8601(cell, utc);
    if (!moment || g_date_time_to_unix(moment) < 0)
        return false;
    *time = g_date_time_to_unix(moment) * G_USEC_PER_SEC + g_date_time_get_microsecond(moment);
    return true;
}

/* As a spreadsheet may show a whole number: 397,411, or 3.97411E+05 if that has every digit. */
static bool read_formatted_seed(const char *cell, guint32 *seed)
{
    static const char GROUPED[] =
        "^[1-9]\\d{0,2}(?![.,]000$)([., \u00A0\u202F])\\d{3}(\\1\\d{3})*$";
    static const char SCIENTIFIC[] = "^\\d([.,]\\d+)?[Ee]\\+?\\d\\d?$";
    const bool scientific = g_regex_match_simple(SCIENTIFIC, cell, 0, 0);
    if (!scientific && !g_regex_match_simple(GROUPED, cell, 0, 0))
        return false;
    const char *end = cell + strcspn(cell, "Ee");
    g_autoptr(GString) digits = g_string_new(NULL);
    for (; cell < end; cell++)
        if (g_ascii_isdigit(*cell))
            g_string_append_c(digits, *cell);
    const size_t length = scientific ? 1 + g_ascii_strtoull(end + 1, NULL, 10) : digits->len;
    if (length > digits->len || length + strspn(digits->str + length, "0") < digits->len)
        return false;
    const guint64 value = g_ascii_strtoull(g_string_truncate(digits, length)->str, NULL, 10);
    *seed = (guint32)value;
    return value <= G_MAXUINT32;
}

bool transfer_read_seed(const char *cell, guint32 *seed)
{
    /* A spreadsheet may add .0 or .00; three zeros could be a thousand. */
    const size_t digits = strspn(cell, G_CSET_DIGITS);
    const char *rest = cell + digits;
    if (digits && (*rest == '.' || *rest == ',') && strspn(rest + 1, "0") < 3)
        rest += 1 + strspn(rest + 1, "0");
    const guint64 value = digits ? g_ascii_strtoull(cell, NULL, 10) : 0;
    *seed = (guint32)value;
    return *rest ? read_formatted_seed(cell, seed) : value <= G_MAXUINT32;
}

/* The character that a <U+000D> at the start of `text` stands for, and where that ends; or 0. */
static gunichar read_code(const char *text, const char **end)
{
    if (strncmp(text, CODE_START, strlen(CODE_START)) != 0)
        return 0;
    const char *digits = text + strlen(CODE_START);
    const size_t count = strspn(digits, "0123456789ABCDEF");
    if (count < 4 || count > 6 || digits[count] != '>')
        return 0;
    const gunichar character = (gunichar)g_ascii_strtoull(digits, NULL, 16);
    *end = digits + count + 1;
    return g_unichar_validate(character) ? character : 0;
}

/* What the table's writer would change is spelt out, as is a < that would be misread. */
static char *spell_answer(const char *answer)
{
    g_autofree char *text = g_utf8_make_valid(answer ? answer : "", -1);
    GString *out = g_string_new(NULL);
    for (const char *at = text, *end = text + strlen(text), *unused; at < end;) {
        const gunichar character = g_utf8_get_char(at);
        const bool ambiguous = read_code(at, &unused) != 0;
        const bool safe = table_next_character(&at, end) == character;
        if (safe && !ambiguous)
            g_string_append_unichar(out, character);
        else
            g_string_append_printf(out, "%s%04X>", CODE_START, character);
    }
    return g_string_free(out, FALSE);
}

char *transfer_read_answer(const char *cell)
{
    GString *out = g_string_new(NULL);
    while (*cell) {
        const char *end = NULL;
        const gunichar character = read_code(cell, &end);
        if (character)
            g_string_append_unichar(out, character);
        else
            g_string_append_c(out, *cell);
        cell = character ? end : cell + 1;
    }
    return g_string_free(out, FALSE);
}

static void append_record(GString *out, const char *student, const Record *record)
{
    g_autofree char *time = format_time(record->time);
    g_autofree char *seed = g_strdup_printf("%u", record->seed);
    g_autofree char *hints = g_strdup_printf("%d", record->hints);
    g_autofree char *answer = spell_answer(record->text);
    const char *cells[COLUMNS] = {
        [COLUMN_STUDENT] = student,
        [COLUMN_RECORD] = record_kind_name(record->kind),
        [COLUMN_LESSON] = record->lesson,
        [COLUMN_TIME] = time,
    };
    if (record_is_attempt(record)) {
        cells[COLUMN_QUESTION] = record->item;
        cells[COLUMN_ANSWER] = answer;
        cells[COLUMN_SEED] = seed;
        cells[COLUMN_VERDICT] = record->verdict;
        cells[COLUMN_HINTS] = hints;
        cells[COLUMN_CONTESTED] = record->contested ? "yes" : NULL;
        cells[COLUMN_ID] = record->id;
    } else {
        cells[COLUMN_ITEM] = record->kind == RECORD_PLACE ? record->text : record->item;
    }
    table_append_row(out, cells, COLUMNS);
}

/* A lesson's outline is the course's affair, not the student's. */
static bool travels(RecordKind kind)
{
    return kind <= RECORD_PLACE;
}

static bool load_all(Study *study, GHashTable *records, GError **error)
{
    study_flush(study);
    return store_load_all(study->store, records, error);
}

int study_export(Study *study, const char *student, GString *out, GError **error)
{
    g_autoptr(GHashTable) records = records_new();
    if (!load_all(study, records, error))
        return -1;
    g_autoptr(GPtrArray) sorted = records_sorted(records);
    table_append_row(out, NAMES, COLUMNS);
    int rows = 0;
    for (guint i = 0; i < sorted->len; i++) {
        const Record *record = sorted->pdata[i];
        if (travels(record->kind)) {
            append_record(out, student, record);
            rows++;
        }
    }
    return rows;
}

static const char *known_verdict(const char *cell)
{
    GradeVerdict verdict;
    return grade_verdict_named(cell, &verdict) ? grade_verdict_name(verdict) : NULL;
}

/* Each returns the column at fault, or COLUMNS. */

static Column read_attempt(const char *const *cells, Record *record)
{
    guint32 hints = 0;
    record->item = cells[COLUMN_QUESTION];
    record->text = cells[COLUMN_ANSWER];
    record->id = cells[COLUMN_ID];
    record->verdict = record->kind == RECORD_REVEAL ? "" : known_verdict(cells[COLUMN_VERDICT]);
    record->contested = g_ascii_strcasecmp(cells[COLUMN_CONTESTED], "yes") == 0;
    if (!*record->item)
        return COLUMN_QUESTION;
    if (!g_uuid_string_is_valid(record->id))
        return COLUMN_ID;
    if (!record->verdict)
        return COLUMN_VERDICT;
    if (!transfer_read_seed(cells[COLUMN_SEED], &record->seed))
        return COLUMN_SEED;
    if (!transfer_read_seed(cells[COLUMN_HINTS], &hints) || hints > G_MAXINT)
        return COLUMN_HINTS;
    record->hints = (int)hints;
    return COLUMNS;
}

static Column read_record(const char *const *cells, Record *record)
{
    *record = (Record){record_kind_named(cells[COLUMN_RECORD]), .lesson = cells[COLUMN_LESSON]};
    if (!travels(record->kind))
        return COLUMN_RECORD;
    if (!*record->lesson)
        return COLUMN_LESSON;
    if (!transfer_read_time(cells[COLUMN_TIME], &record->time))
        return COLUMN_TIME;
    if (record_is_attempt(record))
        return read_attempt(cells, record);
    *(record->kind == RECORD_PLACE ? &record->text : &record->item) = cells[COLUMN_ITEM];
    return *cells[COLUMN_ITEM] ? COLUMNS : COLUMN_ITEM;
}

static bool read_records(Table *table, GHashTable *records, GError **error)
{
    int columns[COLUMNS];
    for (int i = 0; i < COLUMNS; i++)
        columns[i] = table_column(table, NAMES[i]);
    g_autoptr(GError) failure = NULL;
    for (const TableRow *row; (row = table_next(table, &failure));) {
        const char *cells[COLUMNS];
        for (int i = 0; i < COLUMNS; i++)
            cells[i] = table_cell(row, columns[i]);
        if (strcmp(cells[COLUMN_RECORD], NAMES[COLUMN_RECORD]) == 0)
            continue; /* the header of a file that was joined on */
        g_autofree char *answer = transfer_read_answer(cells[COLUMN_ANSWER]);
        cells[COLUMN_ANSWER] = answer;
        Record record;
        const Column bad = read_record(cells, &record);
        if (bad != COLUMNS) {
            g_set_error(error, TABLE_ERROR, TABLE_ERROR_CONTENT, "%s:%d: '%.80s' is not a valid %s",
                        table_name(table), row->line, cells[bad], NAMES[bad]);
            return false;
        }
        records_put(records, &record);
    }
    if (!failure)
        return true;
    g_propagate_error(error, g_steal_pointer(&failure));
    return false;
}

/* Counts what is new, and returns whether any of it is from this course. */
static bool look_over(Study *study, const GPtrArray *incoming, GHashTable *present,
                      Imported *imported)
{
    bool ours = incoming->len == 0;
    for (guint i = 0; i < incoming->len; i++) {
        const Record *record = incoming->pdata[i];
        const bool known = g_hash_table_contains(present, record);
        imported->attempts += record_is_attempt(record) && !known;
        imported->known += record_is_attempt(record) && known;
        imported->steps += record->kind == RECORD_SEEN && !known;
        ours = ours || course_index(study->course, record->lesson) >= 0;
    }
    return ours;
}

bool study_import(Study *study, const char *path, const char *encoding, Imported *imported,
                  GError **error)
{
    const TableOptions options = {
        .encoding = encoding,
        .columns = NAMES + COLUMN_RECORD,
        .expected = "the columns that 'pactutor export' writes",
        .short_rows = true,
        .most_mib = MOST_MIB,
    };
    g_autoptr(Table) table = table_open(path, &options, error);
    g_autoptr(GHashTable) records = records_new();
    g_autoptr(GHashTable) present = records_new();
    if (!table || !read_records(table, records, error) || !load_all(study, present, error))
        return false;

    g_autoptr(GPtrArray) incoming = records_sorted(records);
    *imported = (Imported){0};
    if (!look_over(study, incoming, present, imported)) {
        g_set_error(error, TABLE_ERROR, TABLE_ERROR_CONTENT,
                    "%s: its lessons, such as '%.80s', are not in this course; name theirs with "
                    "--course",
                    table_name(table), ((const Record *)incoming->pdata[0])->lesson);
        return false;
    }
    if (!store_write(study->store, records, error) || !study_load(study, error))
        return false;
    for (guint i = 0; i < incoming->len; i++) {
        const int index = course_index(study->course, ((const Record *)incoming->pdata[i])->lesson);
        const Lesson *lesson = index < 0 ? NULL : course_lesson(study->course, (guint)index, NULL);
        if (lesson)
            study_survey(study, lesson);
    }
    study_flush(study);
    return true;
}

bool study_reset(Study *study, const Lesson *lesson, const char *question, GError **error)
{
    g_autofree char *ids = lesson ? study_outline(lesson, RECORD_QUESTIONS) : g_strdup(question);
    g_auto(GStrv) questions = ids ? g_strsplit(ids, "\n", -1) : NULL;
    study_flush(study);
    return store_erase(study->store, lesson ? lesson->id : NULL, (const char *const *)questions,
                       error) &&
           study_load(study, error);
}
