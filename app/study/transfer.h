/* Progress as a whole: out to CSV, in from it, and erased (docs/results.md). Unlike the rest of a
 * Study, these fail when the store does. The Study must not be one that forgets. */
#ifndef APP_STUDY_TRANSFER_H
#define APP_STUDY_TRANSFER_H

#include "app/study/study.h"

/* Appends a header and a row for each record, and returns the number of rows; -1 on an error.
 * `student` may be NULL. */
int study_export(Study *study, const char *student, GString *out, GError **error);

typedef struct {
    int attempts, known; /* that were new, and that were here already */
    int steps;           /* newly seen */
} Imported;

/* Merges all of an exported file, or on an error none of it. `encoding` may be NULL. */
bool study_import(Study *study, const char *path, const char *encoding, Imported *imported,
                  GError **error);

/* Erases the progress in a lesson, or at one question; with both NULL, all of it. */
bool study_reset(Study *study, const Lesson *lesson, const char *question, GError **error);

/* An exported row's time in microseconds, and its seed, which is 0 if the cell is empty. */
bool transfer_read_time(const char *cell, gint64 *time);
bool transfer_read_seed(const char *cell, guint32 *seed);

/* An exported answer as it was given: a CR, say, is written <U+000D>. The caller frees it. */
char *transfer_read_answer(const char *cell);

#endif
