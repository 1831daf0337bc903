/* Private to the files that make up Sheets. */
#ifndef APP_STUDY_SHEET_PARTS_H
#define APP_STUDY_SHEET_PARTS_H

#include "app/study/sheet.h"
#include "app/table/table.h"

enum { SHEET_MAX_MIB = 128, SHEETS_MAX_ANSWERS = 1000000, SHEETS_MAX_STUDENTS = 100000 };

typedef struct SheetParts {
    Study *study;
    GStringChunk *strings;
    GHashTable *blocks;   /* by id, and by id in lower case */
    GHashTable *unknown;  /* from a cell that names no question to the message that says so */
    GHashTable *students; /* by identity */
    GHashTable *attempts; /* "student id" for each exported attempt read */
    GHashTable *reveals;  /* from a student, seed and question to the earliest time */
    GHashTable *marks;    /* the instructor's */
    bool any;
} SheetParts;

typedef enum {
    FIELD_QUESTION,
    FIELD_ANSWER,
    FIELD_SEED,
    FIELD_NAME,
    FIELD_FIRST_NAME,
    FIELD_LAST_NAME,
    FIELD_STUDENT_ID,
    FIELD_EMAIL,
    FIELD_RECORD,
    FIELD_ID,
    FIELD_TIME,
    FIELDS
} Field;

/* A question's columns in a sheet with a row a student. */
typedef struct {
    const Block *block; /* NULL where each row has the question's text, in the column `question` */
    int answer, seed, question;
} WideColumn;

typedef struct {
    int columns[FIELDS]; /* -1 where there is none */
    GArray *wide;        /* of WideColumn; NULL in a sheet with a row an answer */
    bool exported;
} Layout;

bool layout_names_students(const int columns[FIELDS]);

/* The first question whose id is a word of the text; or NULL. */
const Block *sheet_named_question(const Sheets *sheets, const char *text);

/* For TableOptions, with the Sheets as its data. */
bool sheet_is_header(const TableRow *row, void *sheets);

/* False after a fault that leaves the table useless. The caller unrefs layout->wide. */
bool sheet_read_layout(Sheets *sheets, const Table *table, Layout *layout);

void sheets_read_files(Sheets *sheets, const char *const *paths, const char *encoding);

/* Whatever its case; or NULL. */
const Block *sheets_find_question(const Sheets *sheets, const char *id);

/* Why that found nothing. */
const char *sheets_unknown_question(Sheets *sheets, const char *id);

/* A copy that lasts as long as the Sheets. Equal strings share one. */
const char *sheets_keep(Sheets *sheets, const char *text);

/* Leaves an answer unmarked, and gives the cause as its feedback. */
void sheets_refuse(Sheets *sheets, Answer *answer, const char *cause);

/* The text with single spaces between its words. The caller frees it. */
char *sheet_squeeze(const char *text);

/* Drops all that was read and said of it, ahead of the fault that a limit is passed. */
void sheets_abandon(Sheets *sheets);

#endif
