/* A terminal's own words for moving, erasing and changing the look, from curses' terminfo. Callers
 * own what they are given. */
#ifndef APP_TERM_DIALECT_H
#define APP_TERM_DIALECT_H

#include <stdbool.h>

typedef enum {
    SAY_PLAIN,
    SAY_BOLD,
    SAY_DIM,
    SAY_ITALIC,
    SAY_UNDERLINE,
    SAY_REVERSE,
    SAY_COLOUR,
    SAY_PLACE,
    SAY_RIGHT,
    SAY_LEFT,
    SAY_ON,
    SAY_BACK,
    SAY_DOWN,
    SAY_ERASE,
    SAY_ERASE_TO_END,
    SAY_ERASE_SCREEN,
    SAY_COUNT
} Saying;

typedef struct {
    char *words[SAY_COUNT];   /* "" for what the terminal cannot do */
    unsigned not_with_colour; /* attributes of a Look */
    int colours;              /* of the palette, that can be used on its own background */
    bool has_corner;          /* the bottom right cell can be written without scrolling */
} Dialect;

/* curses must have read the terminal's description. */
Dialect *dialect_new(void);
void dialect_free(Dialect *dialect);

/* The attribute of a Look that a saying turns on, or 0. */
unsigned dialect_attribute(Saying saying);

/* A capability's string without its padding, or "". */
char *dialect_capability(const char *name);

#endif
