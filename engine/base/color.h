// Colours, as four bytes.
#ifndef DIO_BASE_COLOR_H
#define DIO_BASE_COLOR_H

#include <stdbool.h>
#include <stdint.h>

typedef struct dio_color {
    uint8_t red, green, blue, alpha;
} dio_color;

#define DIO_WHITE ((dio_color){255, 255, 255, 255})

static inline bool dio_color_is_white(dio_color color)
{
    return (color.red & color.green & color.blue & color.alpha) == 255;
}

// `opacity` is from 0 to 1, and multiplies the colour's own.
static inline dio_color dio_color_premultiply(dio_color color, float opacity)
{
    float share = opacity * (float)color.alpha / 255;
    return (dio_color){
        (uint8_t)(((unsigned)((float)color.red * share * 2) + 1) / 2),
        (uint8_t)(((unsigned)((float)color.green * share * 2) + 1) / 2),
        (uint8_t)(((unsigned)((float)color.blue * share * 2) + 1) / 2),
        (uint8_t)(((unsigned)(255 * share * 2) + 1) / 2),
    };
}

#endif
