#include "app/table/intake.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BLOCK = 1 << 20, AHEAD_PER_CHUNK = 4 << 20, MOST_READ_AHEAD = 512 << 20 };
enum { MOST_GROWTH = 4 }; /* bytes of UTF-8 for a byte, in nearly any encoding */

typedef struct {
    size_t start, end;
    char bytes[BLOCK];
} Block;

void intake_init(Intake *intake, const char *name, FILE *file, const TableOptions *options)
{
    *intake = (Intake){.name = name,
                       .file = file,
                       .most_mib = options->most_mib,
                       .encoding = g_strdup(options->encoding),
                       .raw = g_string_new(NULL)};
    struct stat status;
    if (fstat(fileno(file), &status) == 0) {
        intake->size = S_ISREG(status.st_mode) ? (size_t)status.st_size : 0;
        intake->piped = S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode);
    }
    intake->ahead = intake->piped || (intake->size && intake->most_mib);
    if (intake->piped) /* room for its writer to get ahead; refused, it only costs time */
        fcntl(fileno(file), F_SETPIPE_SZ, BLOCK);
    GIConv converter = options->encoding ? g_iconv_open("UTF-8", options->encoding) : NULL;
    if ((gintptr)converter == -1)
        g_set_error(&intake->failure, TABLE_ERROR, TABLE_ERROR_ENCODING,
                    "%s: --encoding %s is unknown; 'iconv -l' lists the names", name,
                    options->encoding);
    else
        intake->converter = converter;
}

static void close_file(Intake *intake)
{
    if (intake->file && intake->file != stdin)
        fclose(intake->file);
    intake->file = NULL;
}

void intake_clear(Intake *intake)
{
    close_file(intake);
    g_queue_clear_full(&intake->blocks, g_free);
    g_clear_pointer(&intake->converter, g_iconv_close);
    g_clear_error(&intake->failure);
    g_string_free(intake->raw, TRUE);
    g_free(intake->encoding);
}

/* Waits for some bytes, or for the end. */
static void receive(Intake *intake)
{
    Block *block = g_queue_peek_tail(&intake->blocks);
    if (!block || block->end == BLOCK) {
        block = g_new(Block, 1);
        block->start = block->end = 0;
        g_queue_push_tail(&intake->blocks, block);
    }
    char *room = block->bytes + block->end;
    const size_t most = BLOCK - block->end;
    const ssize_t count = intake->piped
                              ? TEMP_FAILURE_RETRY(read(fileno(intake->file), room, most))
                              : (ssize_t)fread(room, 1, MIN(most, INTAKE_CHUNK), intake->file);
    if (count < 0 || ferror(intake->file)) {
        g_set_error(&intake->failure, TABLE_ERROR, TABLE_ERROR_FILE, "%s: %s", intake->name,
                    g_strerror(errno));
        return;
    }
    for (const char *at = room, *end = room + count;
         intake->ahead && (at = memchr(at, '\n', (size_t)(end - at))); at++)
        intake->lines++;
    block->end += (size_t)count;
    intake->arrived += (size_t)count;
    if (intake->most_mib && MAX(intake->size, intake->arrived) > (size_t)intake->most_mib << 20)
        g_set_error(&intake->failure, TABLE_ERROR, TABLE_ERROR_SIZE,
                    "%s: the file is larger than the limit of %d MiB", intake->name,
                    intake->most_mib);
    if (!count || feof(intake->file))
        close_file(intake);
}

static bool more_waits(const Intake *intake)
{
    return intake->ahead && intake->file && !intake->failure &&
           poll(&(struct pollfd){fileno(intake->file), POLLIN, 0}, 1, 0) > 0;
}

static void take(Intake *intake, GString *out)
{
    Block *block = g_queue_peek_head(&intake->blocks);
    if (!block)
        return;
    const size_t count = MIN(INTAKE_CHUNK, block->end - block->start);
    g_string_append_len(out, block->bytes + block->start, (gssize)count);
    block->start += count;
    intake->taken += count;
    if (intake->taken == intake->arrived)
        block->start = block->end = 0;
    else if (block->start == BLOCK)
        g_free(g_queue_pop_head(&intake->blocks));
}

/* The start of a character stays in `raw` until its end comes. */
static void convert(Intake *intake, GString *out)
{
    char *from = intake->raw->str;
    gsize left = intake->raw->len;
    int cause = E2BIG;
    while (cause == E2BIG) {
        gsize room = MOST_GROWTH * (left + INTAKE_CHUNK);
        const gsize before = out->len;
        char *to = g_string_set_size(out, before + room)->str + before;
        cause = g_iconv(intake->converter, &from, &left, &to, &room) == (gsize)-1 ? errno : 0;
        if (!cause && intake_ended(intake)) /* a letter may be waiting for an accent */
            g_iconv(intake->converter, NULL, NULL, &to, &room);
        g_string_truncate(out, out->len - room);
    }
    g_string_erase(intake->raw, 0, from - intake->raw->str);
    if (cause && (cause != EINVAL || intake_ended(intake)))
        g_set_error(&intake->failure, TABLE_ERROR, TABLE_ERROR_ENCODING,
                    "%s: the text does not fit --encoding %s", intake->name, intake->encoding);
}

bool intake_read(Intake *intake, GString *out, GError **error)
{
    if (intake->file && !intake->failure && intake->taken == intake->arrived)
        receive(intake);
    const size_t far = MIN(intake->arrived + AHEAD_PER_CHUNK, MOST_READ_AHEAD);
    while (intake->arrived < far && more_waits(intake))
        receive(intake);

    const gsize before = out->len;
    if (!intake->failure)
        take(intake, intake->converter ? intake->raw : out);
    if (!intake->failure && intake->converter)
        convert(intake, out);
    if (!intake->failure)
        return true;
    g_string_truncate(out, before);
    g_propagate_error(error, g_error_copy(intake->failure));
    return false;
}

bool intake_ended(const Intake *intake)
{
    return !intake->file && !intake->failure && intake->taken == intake->arrived;
}

double intake_share(const Intake *intake)
{
    const size_t known = MAX(intake->size, intake->arrived);
    return known ? (double)intake->taken / (double)known : 0;
}
