/* A canvas as bytes for the terminal. The painter keeps the last frame, and sends only the cells
 * that differ from it.
 *
 * curses' own refresh is not used. It restates the whole look at each change of colour or weight,
 * which doubles the bytes of a lab's frame. */
#ifndef APP_TERM_PAINT_H
#define APP_TERM_PAINT_H

#include "app/canvas/canvas.h"

typedef struct TermPainter TermPainter;

/* curses must have started. */
TermPainter *painter_new(bool colour);
void painter_free(TermPainter *painter);

/* Before the first frame, and whenever the screen may no longer hold the last one. */
void painter_restart(TermPainter *painter, int width, int height);

/* The bytes that show the canvas, clipped or padded to the screen, and leave the cursor at x and y
 * unless y is negative. The caller frees them. */
char *painter_paint(TermPainter *painter, const Canvas *canvas, int x, int y);

#endif
