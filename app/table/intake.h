/* Private to app/table: a file's or a pipe's bytes as UTF-8, and how many there are. A pipe is read
 * ahead of its parsing, as far as its writer allows, so that one with too much in it is known
 * early. So is a file of limited size. An Intake owns its file. */
#ifndef APP_TABLE_INTAKE_H
#define APP_TABLE_INTAKE_H

#include "app/table/table.h"

enum { INTAKE_CHUNK = 64 << 10 };

typedef struct {
    const char *name;
    FILE *file; /* NULL once it has ended */
    bool piped, ahead;
    int most_mib;          /* or 0 */
    size_t size;           /* of a regular file; otherwise 0 */
    size_t arrived, taken; /* bytes read from the file, and those handed on */
    GQueue blocks;         /* the bytes between the two */
    size_t lines;          /* that have arrived, if it reads ahead */
    char *encoding;        /* or NULL for UTF-8 */
    GIConv converter;      /* or NULL */
    GString *raw;          /* taken, but not yet converted */
    GError *failure;       /* which every later read repeats */
} Intake;

/* Takes over `file`. The name must outlive it. */
void intake_init(Intake *intake, const char *name, FILE *file, const TableOptions *options);
void intake_clear(Intake *intake);

/* Appends what a chunk, at most, comes to. Near the end that may be nothing. */
bool intake_read(Intake *intake, GString *out, GError **error);

bool intake_ended(const Intake *intake);

/* The share handed on of the bytes known so far. */
double intake_share(const Intake *intake);

#endif
