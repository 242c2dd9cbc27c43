#include "app/dev/desk.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { SMALLEST_EM = 9, USUAL_EM = 13, LARGEST_EM = 20, FEWEST_ROWS_PLACED = 7 };
enum { LONGEST_PIECE = 1024 }; // Of a row's text, in bytes.

dio_desk dio_desk_over(const dio_panel *panel)
{
    // A small window needs smaller text than usual for the pages to fit, and a huge one larger.
    float small = dio_max(SMALLEST_EM, dio_min(panel->size.y / 45, USUAL_EM));
    float em = floorf(dio_max(small, dio_min(panel->size.y / 72, LARGEST_EM)));
    return (dio_desk){panel, em, roundf(em * 1.3F), .free = {0, 0, panel->size.x, panel->size.y}};
}

static float margin_of(const dio_desk *desk)
{
    return floorf(desk->em * 0.6F);
}

float dio_desk_height(const dio_desk *desk, float rows)
{
    return rows * desk->row_height + 2 * margin_of(desk);
}

float dio_desk_width(const dio_desk *desk, const char *text)
{
    dio_text_style style = {.size = desk->em};
    return dio_typeset(desk->panel->typesetter, text, strlen(text), &style).width * desk->em;
}

dio_page dio_page_open(const dio_desk *desk, dio_rect box)
{
    float margin = margin_of(desk);
    dio_vec2 size = {dio_max(0, box.right - box.left), dio_max(0, box.bottom - box.top)};
    dio_canvas *canvas = desk->panel->canvas;
    dio_canvas_begin(canvas, (dio_rect){box.left, box.top, box.left + size.x, box.top + size.y});
    dio_canvas_shape(canvas, DIO_STROKE_FILL, (dio_rect){0, 0, size.x, size.y}, DIO_INK_GROUND);
    dio_canvas_push(canvas, (dio_vec2){margin, margin}, 1);
    return (dio_page){desk, box, size.x - 2 * margin, size.y - 2 * margin, 0};
}

dio_page dio_desk_place(dio_desk *desk, float width_ems, uint32_t rows)
{
    float gap = margin_of(desk);
    dio_rect *column = &desk->column;
    float least = dio_desk_height(desk, dio_min((float)rows, FEWEST_ROWS_PLACED));
    if (dio_rect_is_empty(*column) || column->bottom + least + 2 * gap > desk->free.bottom) {
        *column = (dio_rect){column->right + gap, desk->free.top, column->right, desk->free.top};
    }
    dio_rect box = {column->left, column->bottom + gap, column->left + width_ems * desk->em, 0};
    box.bottom = dio_min(box.top + dio_desk_height(desk, (float)rows), desk->free.bottom - gap);
    *column = dio_rect_union(*column, box);
    return dio_page_open(desk, box);
}

static void put(const dio_page *page, float x, float align, dio_color color, const char *text)
{
    const dio_desk *desk = page->desk;
    dio_text_style style = {desk->em, .align = align, .valign = DIO_VALIGN_MIDDLE};
    dio_canvas_text(desk->panel->canvas, text, strlen(text),
                    (dio_vec2){roundf(x), page->y + desk->row_height / 2}, style, color);
}

float dio_page_left(const dio_page *page, float x, dio_color color, const char *format, ...)
{
    char text[LONGEST_PIECE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    put(page, x, 0, color, text);
    return x + dio_desk_width(page->desk, text);
}

void dio_page_right(const dio_page *page, float x, dio_color color, const char *format, ...)
{
    char text[LONGEST_PIECE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    put(page, x, 1, color, text);
}

void dio_page_fill(const dio_page *page, dio_rect rect, dio_color color)
{
    dio_canvas_shape(page->desk->panel->canvas, DIO_STROKE_FILL, rect, color);
}

void dio_page_band(const dio_page *page, dio_color color)
{
    float margin = margin_of(page->desk);
    dio_page_fill(
        page, (dio_rect){-margin, page->y, page->width + margin, page->y + page->desk->row_height},
        color);
}

uint32_t dio_page_rows_left(const dio_page *page)
{
    return (uint32_t)dio_max(0, (page->height - page->y + 0.5F) / page->desk->row_height);
}

void dio_desk_legend(dio_desk *desk, const char *summary, const dio_legend_entry *entries)
{
    float width = dio_desk_width(desk, summary);
    for (const dio_legend_entry *entry = entries; entry->text; entry++) {
        width += dio_desk_width(desk, entry->text) + desk->em;
    }
    dio_rect box = desk->free;
    bool fits = width + 2 * desk->em < box.right - box.left;
    desk->free.bottom = box.top = box.bottom - dio_desk_height(desk, fits ? 1 : 2);
    dio_page page = dio_page_open(desk, box);
    float x = dio_page_left(&page, 0, DIO_INK_BRIGHT, "%s", summary) + desk->em;
    if (!fits) {
        dio_page_next(&page);
        x = 0;
    }
    for (; entries->text; entries++) {
        dio_color solid = entries->color;
        solid.alpha = 255;
        x = dio_page_left(&page, x, solid, "%s", entries->text) + desk->em;
    }
}

dio_sketch dio_desk_sketch(const dio_desk *desk, const dio_camera *camera)
{
    dio_projection view = desk->panel->view;
    dio_rect port = dio_rect_of_area(camera->viewport);
    dio_rect clip = {view.shift.x + port.left * view.scale, view.shift.y + port.top * view.scale,
                     view.shift.x + port.right * view.scale,
                     view.shift.y + port.bottom * view.scale};
    dio_canvas_begin(desk->panel->canvas, clip);
    return (dio_sketch){desk->panel->canvas,
                        {camera->left, camera->top},
                        view.scale * camera->zoom,
                        {clip.right - clip.left, clip.bottom - clip.top}};
}

void dio_sketch_line(const dio_sketch *sketch, dio_vec2 from, dio_vec2 to, float thickness,
                     dio_color color)
{
    dio_rect around = {dio_min(from.x, to.x) - 1, dio_min(from.y, to.y) - 1,
                       dio_max(from.x, to.x) + 1, dio_max(from.y, to.y) + 1};
    if (dio_rect_overlaps(around, (dio_rect){0, 0, sketch->size.x, sketch->size.y})) {
        dio_canvas_add(sketch->canvas, (dio_stroke){DIO_STROKE_LINE,
                                                    {from.x, from.y, to.x, to.y},
                                                    color,
                                                    .thickness = thickness});
    }
}
