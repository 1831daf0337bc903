/* Ways through a course: the order of a lesson's steps, and its labs by name. Results point into
 * the course. */
#ifndef APP_STUDY_ROUTE_H
#define APP_STUDY_ROUTE_H

#include "app/lesson/course.h"

/* The step after (+1) or before (-1), or NULL at an end. */
const Step *route_turn(const Step *step, int direction);

/* NULL for a number that no step has. */
const Step *route_at(const Lesson *lesson, int number);

/* As course_find_step, but the step may also be given by its number. */
const Step *route_find_step(Course *course, const Lesson *from, const char *target, GError **error);

/* A lab by its id, or as "lesson/step". */
const Block *route_find_lab(Course *course, const char *name, GError **error);

#endif
