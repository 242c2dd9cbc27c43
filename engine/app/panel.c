#include "app/panel.h"

#include <string.h>

// More than this would not fit on a screen. Standard error has the whole of it.
enum { LONGEST_SHOWN = 4000 };

#define KEYS "Escape quits. Ctrl+C copies this message."

static const dio_color GROUND = {30, 27, 41, 255};
static const dio_color ACCENT = {255, 138, 112, 255};
static const dio_color BRIGHT = {245, 240, 232, 255};
static const dio_color QUIET = {166, 160, 184, 255};

float dio_panel_measure(const dio_panel *panel, const char *text, float size, float width)
{
    dio_text_style style = {.size = size, .width = width};
    return dio_typeset(panel->typesetter, text, strlen(text), &style).height * size;
}

float dio_panel_write(const dio_panel *panel, const char *text, dio_vec2 at, float size,
                      float width, dio_color color)
{
    dio_canvas_text(panel->canvas, text, strlen(text), at,
                    (dio_text_style){.size = size, .width = width}, color);
    return at.y + dio_panel_measure(panel, text, size, width);
}

void dio_panel_show_error(const dio_panel *panel, const char *report, bool reloads)
{
    float size = dio_max(13, dio_min(panel->size.x / 56, 20));
    float margin = size * 2.5F;
    float width = dio_max(size, panel->size.x - 2 * margin);

    size_t length = strlen(report);
    char *cause = dio_copy_text(report, length < LONGEST_SHOWN ? length : LONGEST_SHOWN);
    char *callers = strstr(cause, "\n    from ");
    if (callers) {
        *callers++ = '\0';
    }
    dio_rect whole = {0, 0, panel->size.x, panel->size.y};
    dio_canvas_shape(panel->canvas, DIO_STROKE_FILL, whole, GROUND);
    dio_vec2 at = {margin, margin};
    at.y = dio_panel_write(panel, "The game stopped", at, size * 1.6F, width, ACCENT) + size;
    at.y = dio_panel_write(panel, cause, at, size, width, BRIGHT) + size / 2;
    dio_panel_write(panel, callers ? callers : "", at, size, width, QUIET);
    free(cause);

    whole.top = panel->size.y - margin - size;
    dio_canvas_shape(panel->canvas, DIO_STROKE_FILL, whole, GROUND);
    dio_panel_write(panel, reloads ? "Save a fix to play on. " KEYS : KEYS,
                    (dio_vec2){margin, whole.top + size / 2}, size * 0.85F, width, QUIET);
}

void dio_panel_show_fault(const dio_panel *panel, const char *fault)
{
    const char *heading = "Not reloaded. The last good version is in use.";
    float size = dio_max(12, dio_min(panel->size.x / 64, 16));
    float margin = size * 0.75F;
    float width = dio_max(size, panel->size.x - 2 * margin);
    float height = dio_panel_measure(panel, heading, size, width) +
                   dio_panel_measure(panel, fault, size, width) + 2 * margin;
    dio_canvas_begin(panel->canvas, (dio_rect){0, 0, panel->size.x, panel->size.y});
    dio_canvas_shape(panel->canvas, DIO_STROKE_FILL, (dio_rect){0, 0, panel->size.x, height + 2},
                     ACCENT);
    dio_canvas_shape(panel->canvas, DIO_STROKE_FILL, (dio_rect){0, 0, panel->size.x, height},
                     GROUND);
    dio_vec2 at = {margin, margin};
    at.y = dio_panel_write(panel, heading, at, size, width, ACCENT);
    dio_panel_write(panel, fault, at, size, width, BRIGHT);
}
