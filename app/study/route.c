#include "app/study/route.h"

#include <string.h>

const Step *route_turn(const Step *step, int direction)
{
    const GPtrArray *steps = step->lesson->steps;
    for (int i = (int)step->index + direction; i >= 0 && i < (int)steps->len; i += direction)
        if (step_in_sequence(steps->pdata[i]))
            return steps->pdata[i];
    return NULL;
}

const Step *route_at(const Lesson *lesson, int number)
{
    for (guint i = 0; i < lesson->steps->len; i++)
        if (step_in_sequence(lesson->steps->pdata[i]) && --number == 0)
            return lesson->steps->pdata[i];
    return NULL;
}

const Step *route_find_step(Course *course, const Lesson *from, const char *target, GError **error)
{
    const char *name = strchr(target, '#');
    guint64 number = 0;
    if (!name || !g_ascii_string_to_unsigned(name + 1, 10, 0, G_MAXINT, &number, NULL))
        return course_find_step(course, from, target, error);
    g_autofree char *start = g_strndup(target, (gsize)(name + 1 - target));
    const Step *first = course_find_step(course, from, start, error);
    if (!first)
        return NULL;
    const Step *named = lesson_step(first->lesson, name + 1);
    const Step *step = named ? named : route_at(first->lesson, (int)number);
    if (!step)
        g_set_error(error, COURSE_ERROR, COURSE_ERROR_UNKNOWN_ID,
                    "there is no step %s: %s has steps 1 to %d", name + 1, first->lesson->id,
                    first->lesson->length);
    return step;
}

const Block *route_find_lab(Course *course, const char *name, GError **error)
{
    if (!strchr(name, '/'))
        return course_find_lab(course, name, error);
    g_autofree char *target = g_strdelimit(g_strdup(name), "/", '#');
    const Step *step = course_find_step(course, NULL, target, error);
    if (step && !step->lab)
        g_set_error(error, COURSE_ERROR, COURSE_ERROR_UNKNOWN_ID, "the step '%s' has no lab", name);
    return step ? step->lab : NULL;
}
