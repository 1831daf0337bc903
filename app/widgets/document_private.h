/* What document.c and document_layout.c share. */
#ifndef APP_WIDGETS_DOCUMENT_PRIVATE_H
#define APP_WIDGETS_DOCUMENT_PRIVATE_H

#include "app/widgets/document.h"
#include "app/widgets/question.h"
#include "app/widgets/scroll.h"

enum { FOCUS_TEXT = -1 };

/* A part of the page, with its last drawing and its place. */
typedef struct {
    const Part *part;
    QuestionPanel *question; /* or NULL */
    Canvas *canvas;
    guint64 version; /* of the lab when a text was drawn; 0 if it must be drawn again */
    int pieces;      /* how many of them a slide reveals one by one */
    int shown;
    int full_height; /* with every piece shown */
    int budget;      /* the rows that a lab or proof may fill */
    int focus_row;
    Rect place; /* in the screen's columns and the content's rows */
} Pane;

struct Document {
    Page *page;
    DocumentMode mode;
    Pane *panes;
    int count;
    LabPanel *sliders; /* of the page's lab, or NULL */
    int focus;         /* a pane, or FOCUS_TEXT */
    int dragged;       /* the pane that took the mouse, or -1 */
    bool concealed;
    bool boxed;

    Editor *value; /* for typing a slider's value */
    LabPanel *asker;
    char *refusal;

    Rect given, area; /* the second has the row underneath, if the page took it */
    int top_margin;
    bool settled; /* the panes have their budgets for this area */
    Scroll scroll;
    int follow;   /* the pane to scroll to at the next drawing, or -1 */
    bool refocus; /* give the focus to something in view at the next drawing */
    bool clipped;
    bool has_cursor;
    TermCursor cursor;
    double next_frame;
    bool refining;  /* the last tick left a run unfinished */
    bool impatient; /* so long that the next drawing shows its pictures as they stand */
};

bool document_takes_focus(const Document *document, int pane);

/* Gives long runs a moment, in which most of them end, before their figures are drawn. */
void document_head_start(Document *document);

#endif
