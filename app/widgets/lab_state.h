/* The lab panel's state, which its layout, its status lines and its input share. */
#ifndef APP_WIDGETS_LAB_STATE_H
#define APP_WIDGETS_LAB_STATE_H

#include "app/widgets/lab_controls.h"
#include "app/widgets/lab_panel.h"
#include "app/widgets/plot.h"
#include "app/widgets/triangle.h"

/* A view as last drawn. */
typedef struct {
    Canvas *canvas;
    Rect place;          /* in the panel; of no height if it is not shown */
    bool was_shown;      /* in the drawing before this one */
    uint64_t fractional; /* see lab_draw_readouts */
    Plot *plot;
    Triangle *triangle;
} Pane;

typedef enum { DRAG_NONE, DRAG_IDLE, DRAG_TRACK, DRAG_TRIANGLE } DragKind;

struct LabPanel {
    Lab *lab;
    Slider focus;
    guint picture;      /* the first to show, among those whose `when` holds */
    bool picture_first; /* when crowded, a picture takes the place of the other views */
    bool hinted;
    bool challenged; /* a key has asked for the challenge */
    bool whole;      /* and for the views that a slide kept back */
    int preset;      /* the last applied, or -1 */
    char *notice;    /* why the last key did nothing, or NULL */

    Canvas *controls, *challenge;
    Pane *panes; /* one for each view */
    GArray *targets;
    guint pictures, pictures_shown;
    bool thinned; /* a slide kept views back */
    bool crowded; /* the rest left little or no room for a picture */

    struct {
        DragKind kind;
        Target target;
        guint view;
    } drag;

    struct {
        bool running;
        double began, phase;
    } sweep;
};

/* Moves the focus to a slider that exists and is shown. Returns whether there is one. */
bool lab_panel_settle_focus(LabPanel *panel);

/* Ends any drag or sweep, and drops the notice. */
void lab_panel_interrupt(LabPanel *panel);

/* Takes any event but a key. */
LabReply lab_panel_mouse(LabPanel *panel, const Event *event);

/* Draws the challenge across the painter's canvas from its top. */
void lab_draw_challenge(const LabPanel *panel, Painter *painter, LabLook look);

/* Draws the line that names the preset, or says why something has no value, on one row. Returns
 * whether there is one. With a width of 0 it only answers. */
bool lab_draw_notice(const LabPanel *panel, Painter *painter, Rect row, bool incomplete);

#endif
