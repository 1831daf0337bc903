#include "app/term/dialect.h"

#include <curses.h>
#include <glib.h>
#include <string.h>

#include "app/canvas/style.h"

enum { FEW_COLOURS = 8, MANY_COLOURS = 256 };

static const struct {
    const char *capability;
    unsigned attribute;
    int ncv; /* its bit among the attributes that cannot go with colour */
} SAYINGS[SAY_COUNT] = {
    [SAY_PLAIN] = {"sgr0", 0, 0},
    [SAY_BOLD] = {"bold", STYLE_BOLD, 32},
    [SAY_DIM] = {"dim", STYLE_DIM, 16},
    [SAY_ITALIC] = {"sitm", STYLE_ITALIC, 32768},
    [SAY_UNDERLINE] = {"smul", STYLE_UNDERLINE, 2},
    [SAY_REVERSE] = {"rev", STYLE_REVERSE, 4},
    [SAY_COLOUR] = {"setaf", 0, 0},
    [SAY_PLACE] = {"cup", 0, 0},
    [SAY_RIGHT] = {"cuf", 0, 0},
    [SAY_LEFT] = {"cub", 0, 0},
    [SAY_ON] = {"cuf1", 0, 0},
    [SAY_BACK] = {"cub1", 0, 0},
    [SAY_DOWN] = {"cud1", 0, 0},
    [SAY_ERASE] = {"ech", 0, 0},
    [SAY_ERASE_TO_END] = {"el", 0, 0},
    [SAY_ERASE_SCREEN] = {"clear", 0, 0},
};

char *dialect_capability(const char *name)
{
    const char *value = tigetstr(name);
    GString *bytes = g_string_new(value);
    for (const char *pad; (pad = strstr(bytes->str, "$<"));)
        g_string_erase(bytes, pad - bytes->str, (gssize)MIN(strcspn(pad, ">") + 1, strlen(pad)));
    return g_string_free(bytes, FALSE);
}

/* sgr0 also leaves the line-drawing characters, which are never entered. */
static void trim_plain(Dialect *dialect)
{
    g_autofree char *leave = dialect_capability("rmacs");
    char *found = strstr(dialect->words[SAY_PLAIN], leave);
    if (found && strcmp(dialect->words[SAY_PLAIN], leave) != 0)
        memmove(found, found + strlen(leave), strlen(found) - strlen(leave) + 1);
}

Dialect *dialect_new(void)
{
    Dialect *dialect = g_new0(Dialect, 1);
    const int ncv = MAX(tigetnum("ncv"), 0);
    for (Saying saying = 0; saying < SAY_COUNT; saying++) {
        dialect->words[saying] = dialect_capability(SAYINGS[saying].capability);
        if (ncv & SAYINGS[saying].ncv)
            dialect->not_with_colour |= SAYINGS[saying].attribute;
    }
    trim_plain(dialect);
    const int colours = *dialect->words[SAY_COLOUR] && tigetstr("op") ? tigetnum("colors") : 0;
    /* Past 256, numbers stand for red, green and blue rather than for the palette. */
    dialect->colours = colours > MANY_COLOURS ? FEW_COLOURS : MAX(colours, 0);
    dialect->has_corner = tigetflag("am") <= 0 || tigetflag("xenl") > 0;
    return dialect;
}

void dialect_free(Dialect *dialect)
{
    for (Saying saying = 0; saying < SAY_COUNT; saying++)
        g_free(dialect->words[saying]);
    g_free(dialect);
}

unsigned dialect_attribute(Saying saying)
{
    return SAYINGS[saying].attribute;
}
