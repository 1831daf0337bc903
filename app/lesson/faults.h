/* A list of what is wrong with a course, each as "file:line: cause". Readers add to it and carry
 * on, so that one run finds every fault. The caller owns the list, which copies all it is given. */
#ifndef APP_LESSON_FAULTS_H
#define APP_LESSON_FAULTS_H

#include <glib.h>
#include <stdbool.h>

#define FAULTS_ERROR (faults_error_quark())
GQuark faults_error_quark(void);

typedef struct Faults Faults;

Faults *faults_new(void);
void faults_free(Faults *faults);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Faults, faults_free)

/* Drops those so far, ahead of one that makes them moot. */
void faults_forget(Faults *faults);

/* A line of 0 is left out of the message. Adding to a NULL list does nothing. */
void faults_add(Faults *faults, const char *file, int line, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Adds each line of an error's message, which already names its places. */
void faults_add_error(Faults *faults, const GError *error);

/* The same, but a line that names no place is given this one. */
void faults_add_error_at(Faults *faults, const char *file, int line, const GError *error);

void faults_add_all(Faults *faults, const Faults *others);

/* How many were added, repeats too: compare it before and after to see whether a part failed. */
guint faults_count(const Faults *faults);

/* The messages by file and line, each once. The caller frees them. */
GStrv faults_messages(const Faults *faults);

/* If there are any faults, sets `error` to their messages, one a line, and returns true. */
bool faults_to_error(const Faults *faults, GError **error);

/* " (did you mean 'x'?)" for the nearest of `names`, which ends in NULL, or "" if none is near.
 * The caller frees it. */
char *faults_suggest(const char *word, const char *const *names);

#endif
