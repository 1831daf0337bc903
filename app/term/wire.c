#include "app/term/wire.h"

#include <curses.h>
#include <string.h>

static const Look PLAIN = {-1, 0};

Wire wire_new(const Dialect *dialect, int width)
{
    return (Wire){dialect, g_string_sized_new(2048), width, 0, -1, PLAIN};
}

void wire_clear(Wire *wire)
{
    g_string_free(g_steal_pointer(&wire->bytes), TRUE);
}

/* A saying that takes one number, or "". It lasts until the next call. */
static const char *with_number(const Wire *wire, Saying saying, int number)
{
    const char *words = wire->dialect->words[saying];
    const char *filled = *words ? tiparm(words, number) : NULL;
    return filled ? filled : "";
}

/* Within a row, or to the next. Returns false, perhaps with something said, if there is no way. */
static bool move_nearby(Wire *wire, int right, bool down)
{
    char *const *words = wire->dialect->words;
    if (down && !*words[SAY_DOWN])
        return false;
    if (down)
        g_string_append(wire->bytes, words[SAY_DOWN]);
    if (right == 0)
        return true;
    const char *far = with_number(wire, right > 0 ? SAY_RIGHT : SAY_LEFT, ABS(right));
    const char *step = words[right > 0 ? SAY_ON : SAY_BACK];
    if (*step && (size_t)ABS(right) * strlen(step) < strlen(far)) {
        for (int i = 0; i < ABS(right); i++)
            g_string_append(wire->bytes, step);
        return true;
    }
    g_string_append(wire->bytes, far);
    return *far;
}

void wire_move(Wire *wire, int x, int y)
{
    const size_t start = wire->bytes->len;
    const int down = y - wire->y;
    if (wire->y < 0 || down < 0 || down > 1 || !move_nearby(wire, x - wire->x, down))
        g_string_append(g_string_truncate(wire->bytes, start),
                        tiparm(wire->dialect->words[SAY_PLACE], y, x));
    wire->x = x;
    wire->y = y;
}

/* Whether it is ESC [ numbers m. */
static bool is_rendition(const char *words)
{
    return words[0] == '\033' && words[1] == '[' &&
           strcmp(words + 2 + strspn(words + 2, "0123456789;"), "m") == 0;
}

/* Renditions that follow one another from `start` are said as one. */
static void say_rendition(Wire *wire, size_t start, const char *words)
{
    GString *bytes = wire->bytes;
    if (is_rendition(bytes->str + start) && is_rendition(words)) {
        bytes->str[bytes->len - 1] = ';';
        words += strlen("\033[");
    }
    g_string_append(bytes, words);
}

void wire_look(Wire *wire, Look look)
{
    char *const *words = wire->dialect->words;
    const size_t start = wire->bytes->len;
    if (look.colour >= 0)
        look.attributes &= ~wire->dialect->not_with_colour;
    if ((wire->look.attributes & ~look.attributes) || (wire->look.colour >= 0 && look.colour < 0)) {
        say_rendition(wire, start, words[SAY_PLAIN]);
        wire->look = PLAIN;
    }
    for (Saying saying = SAY_BOLD; saying <= SAY_REVERSE; saying++)
        if (dialect_attribute(saying) & look.attributes & ~wire->look.attributes)
            say_rendition(wire, start, words[saying]);
    if (look.colour != wire->look.colour)
        say_rendition(wire, start, with_number(wire, SAY_COLOUR, look.colour));
    wire->look = look;
}

void wire_put(Wire *wire, const Cell *cell, int span)
{
    if (cell->character < 0x80)
        g_string_append_c(wire->bytes, (char)cell->character);
    else
        g_string_append_unichar(wire->bytes, cell->character);
    if (cell->mark)
        g_string_append_unichar(wire->bytes, cell->mark);
    wire->x += span;
    if (wire->x >= wire->width) /* terminals differ on where the cursor is now */
        wire->y = -1;
}

static bool say_if_shorter(Wire *wire, const char *words, int bytes)
{
    const bool shorter = *words && (int)strlen(words) < bytes;
    if (shorter)
        g_string_append(wire->bytes, words);
    return shorter;
}

/* The cursor must then cross the cells too, which takes as many bytes again. */
bool wire_erase(Wire *wire, int spaces)
{
    return spaces > 4 && say_if_shorter(wire, with_number(wire, SAY_ERASE, spaces), spaces / 2);
}

bool wire_erase_to_end(Wire *wire, int spaces)
{
    return say_if_shorter(wire, wire->dialect->words[SAY_ERASE_TO_END], spaces);
}

void wire_erase_screen(Wire *wire)
{
    g_string_append(wire->bytes, wire->dialect->words[SAY_PLAIN]);
    g_string_append(wire->bytes, wire->dialect->words[SAY_ERASE_SCREEN]);
    wire->y = -1;
}

void wire_end(Wire *wire)
{
    wire_look(wire, PLAIN);
}
