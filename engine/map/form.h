// What a picture is in three dimensions: the height properties of docs/levels.md. A form never
// moves a picture. What is drawn at (x, y) with a height of z lies at (x, y + z) in the world.
#ifndef DIO_MAP_FORM_H
#define DIO_MAP_FORM_H

#include <stdbool.h>
#include <stdint.h>

enum { DIO_HIGHEST_FORM = 1 << 12, DIO_MOST_STEPS = 256 };

typedef enum dio_answer { DIO_UNSAID, DIO_NO, DIO_YES } dio_answer;

typedef enum dio_climb { DIO_LEVEL, DIO_NORTH, DIO_EAST, DIO_SOUTH, DIO_WEST } dio_climb;

// {0} says nothing. Each length is from 0 to DIO_HIGHEST_FORM.
typedef struct dio_form {
    double z;
    double solid_height; // With `has_solid_height`. Otherwise it reaches the next floor above.
    double rise;         // Of stairs.
    uint16_t steps;      // 0 is a ramp.
    uint8_t stairs;      // A dio_climb.
    uint8_t standing, foot, solid, filled, one_way, above; // Each a dio_answer.
    bool has_solid_height;
} dio_form;

typedef enum dio_posture {
    DIO_ON_GROUND, // Under every card.
    DIO_RAISED,    // A flat card.
    DIO_UPRIGHT,   // An upright card, as stairs are too.
    DIO_OVERHEAD,  // Over every card.
} dio_posture;

// What `inner` says, or else what `outer` does. Their heights add up.
dio_form dio_form_within(dio_form outer, dio_form inner);

static inline dio_posture dio_form_posture(dio_form form)
{
    if (form.above == DIO_YES) {
        return DIO_OVERHEAD;
    }
    if (form.standing == DIO_YES || form.stairs != DIO_LEVEL) {
        return DIO_UPRIGHT;
    }
    return form.z > 0 ? DIO_RAISED : DIO_ON_GROUND;
}

static inline bool dio_form_is_floor(dio_form form)
{
    return form.z > 0 && form.standing != DIO_YES && form.stairs == DIO_LEVEL;
}

// Whether movers can tell it from the bare ground.
static inline bool dio_form_has_relief(dio_form form)
{
    return form.solid == DIO_YES || form.stairs != DIO_LEVEL || dio_form_is_floor(form);
}

#endif
