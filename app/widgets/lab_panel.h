/* The one widget that shows and runs every lab. The caller owns the panel and returned strings;
 * the Lab must outlive the panel. */
#ifndef APP_WIDGETS_LAB_PANEL_H
#define APP_WIDGETS_LAB_PANEL_H

#include "app/lab/lab.h"
#include "app/widgets/keys.h"

enum {
    LAB_PANEL_LEAST_WIDTH = 38,
    LAB_PANEL_FIRST_ACTION = 1000, /* its bindings' actions are from here to 1999 */
};

typedef struct LabPanel LabPanel;

LabPanel *lab_panel_new(Lab *lab);
void lab_panel_free(LabPanel *panel);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabPanel, lab_panel_free)

/* Frees what the next drawing can make again. */
void lab_panel_rest(LabPanel *panel);

typedef struct {
    bool focused;   /* it has the keys, so the chosen slider is marked */
    bool printed;   /* on paper: no marker or keys, and every picture and challenge */
    bool large;     /* key readouts in block digits */
    bool concealed; /* results are hidden, for "predict, then reveal" */
    bool waiting;   /* better figures are on their way, so pictures stay as they were */
} LabLook;

typedef struct {
    int height;    /* rows used; more than the budget if the numbers alone need more */
    int focus_row; /* of the chosen slider, from the panel's top */
    bool clipped;  /* something was too wide */
    bool cramped;  /* its pictures have less room than they like, or none */
    bool dropped;  /* the lab has a picture, but there was no room for any */
} LabExtent;

/* Draws on blank cells from the area's corner. Its height is a budget: pictures take what is left,
 * and are the first to go. A height of 0 sets no limit. The title is the caller's to draw. */
LabExtent lab_panel_draw(LabPanel *panel, Canvas *canvas, Rect area, LabLook look);

typedef enum {
    LAB_IGNORED,    /* not the panel's event */
    LAB_HANDLED,    /* draw again */
    LAB_WANTS_TEXT, /* open a field labelled lab_panel_prompt, then call lab_panel_type */
} LabReply;

/* Takes a key, or the mouse in cells from the corner of the panel as last drawn. After a press
 * that was handled, pass on the drags and the release wherever they fall. */
LabReply lab_panel_event(LabPanel *panel, const Event *event);

/* Adds the bindings that work now. Pass their keys to lab_panel_event. */
void lab_panel_keys(LabPanel *panel, Keymap *keymap);

/* Whether there is anything for the focus to do. */
bool lab_panel_interactive(const LabPanel *panel);

/* What is being asked for, as in "rho[1], from 0 to 1". */
char *lab_panel_prompt(LabPanel *panel);
bool lab_panel_type(LabPanel *panel, const char *text, GError **error);

/* A sweep moves the chosen slider to and fro, until it is stopped or the panel handles an event.
 * While it lasts, call lab_panel_tick before each frame; times are in seconds on any one clock. */
void lab_panel_start_sweep(LabPanel *panel, double now);
void lab_panel_stop_sweep(LabPanel *panel);
bool lab_panel_sweeping(const LabPanel *panel);
bool lab_panel_tick(LabPanel *panel, double now); /* whether the slider moved */

#endif
