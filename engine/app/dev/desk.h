// The room that the tools share over the window, and the pages and sketches that they draw there.
#ifndef DIO_APP_DEV_DESK_H
#define DIO_APP_DEV_DESK_H

#include "app/panel.h"
#include "app/relief.h"
#include "app/views.h"

#define DIO_INK_GROUND ((dio_color){22, 20, 31, 235})
#define DIO_INK_BAND ((dio_color){255, 255, 255, 22})
#define DIO_INK_BRIGHT ((dio_color){245, 240, 232, 255})
#define DIO_INK_QUIET ((dio_color){166, 160, 184, 255})
#define DIO_INK_ACCENT ((dio_color){255, 214, 102, 255})
#define DIO_INK_LINK ((dio_color){120, 208, 255, 255})
#define DIO_INK_ALARM ((dio_color){255, 138, 112, 255})

typedef struct dio_desk {
    const dio_panel *panel;
    float em, row_height;
    dio_rect free;   // What no strip has taken.
    dio_rect column; // The pages that were last placed in it.
} dio_desk;

dio_desk dio_desk_over(const dio_panel *panel);

// A dark box with rows of text. Places within it count from its top left, inside its margin.
typedef struct dio_page {
    const dio_desk *desk;
    dio_rect box;
    float width, height;
    float y; // Of the row that is being written.
} dio_page;

dio_page dio_page_open(const dio_desk *desk, dio_rect box);

// Opens one at the left: below the last if there is room, and else beside it. It may have fewer
// rows than were asked for.
dio_page dio_desk_place(dio_desk *desk, float width_ems, uint32_t rows);

// The height of a page with that many rows.
float dio_desk_height(const dio_desk *desk, float rows);
float dio_desk_width(const dio_desk *desk, const char *text);

// Writes in the present row, from `x` or up to it. The first returns where the text ends.
DIO_PRINTF(4)
float dio_page_left(const dio_page *page, float x, dio_color color, const char *format, ...);
DIO_PRINTF(4)
void dio_page_right(const dio_page *page, float x, dio_color color, const char *format, ...);

void dio_page_fill(const dio_page *page, dio_rect rect, dio_color color);
void dio_page_band(const dio_page *page, dio_color color); // Behind all of the present row.

uint32_t dio_page_rows_left(const dio_page *page); // With the present one.

static inline void dio_page_next(dio_page *page)
{
    page->y += page->desk->row_height;
}

typedef struct dio_legend_entry {
    const char *text;
    dio_color color;
} dio_legend_entry;

// Takes a strip along the bottom. An entry with no text ends the list.
void dio_desk_legend(dio_desk *desk, const char *summary, const dio_legend_entry *entries);

// Later strokes stay within a camera's viewport.
dio_sketch dio_desk_sketch(const dio_desk *desk, const dio_camera *camera);

// Draws a line between two places on a sketch's canvas, unless it is out of sight.
void dio_sketch_line(const dio_sketch *sketch, dio_vec2 from, dio_vec2 to, float thickness,
                     dio_color color);

#endif
