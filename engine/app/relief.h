// Pictures of the terrain: what blocks, and how high each floor is.
#ifndef DIO_APP_RELIEF_H
#define DIO_APP_RELIEF_H

#include "scene/canvas.h"
#include "terrain/terrain.h"

#define DIO_RELIEF_WALL ((dio_color){255, 72, 72, 255})
#define DIO_RELIEF_LOW_WALL ((dio_color){255, 160, 48, 255})
#define DIO_RELIEF_WATER ((dio_color){64, 208, 255, 255})
#define DIO_RELIEF_PLATFORM ((dio_color){208, 128, 255, 255})

// A canvas that lies over part of the world.
typedef struct dio_sketch {
    dio_canvas *canvas;
    dio_point corner; // What is at the canvas's top left, as (x, y - z).
    double scale;     // The canvas's units to one of the world's pixels.
    dio_vec2 size;
} dio_sketch;

dio_vec2 dio_sketch_place(const dio_sketch *sketch, dio_vec3 point);

// Small text with a dark edge, centred on a place on the canvas.
void dio_sketch_label(const dio_sketch *sketch, const char *text, size_t length, dio_vec2 at,
                      dio_color color);

// Whether the sketch is close enough for blocks to be told apart. If not, none is drawn.
bool dio_relief_is_legible(const dio_terrain *terrain, double scale);

void dio_relief_draw(const dio_sketch *sketch, dio_terrain *terrain, bool collision, bool heights);

#endif
