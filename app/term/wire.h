/* The bytes of one frame. A wire knows where it has left the cursor and with which look, and says
 * each change briefly. */
#ifndef APP_TERM_WIRE_H
#define APP_TERM_WIRE_H

#include <glib.h>

#include "app/canvas/canvas.h"
#include "app/term/dialect.h"

/* The fields are for reading. */
typedef struct {
    const Dialect *dialect;
    GString *bytes;
    int width;
    int x, y; /* y is -1 while the place is unknown */
    Look look;
} Wire;

/* The terminal must have its plain look. */
Wire wire_new(const Dialect *dialect, int width);
void wire_clear(Wire *wire);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Wire, wire_clear)

void wire_move(Wire *wire, int x, int y);
void wire_look(Wire *wire, Look look);

/* Writes a cell that spans one column or two. */
void wire_put(Wire *wire, const Cell *cell, int span);

/* These leave the cursor where it is. They return false, with nothing said, if the terminal has no
 * way that is shorter than so many spaces. */
bool wire_erase(Wire *wire, int spaces);
bool wire_erase_to_end(Wire *wire, int spaces);

void wire_erase_screen(Wire *wire);

/* Returns to the plain look. */
void wire_end(Wire *wire);

#endif
