// A record of one frame's draw calls, kept only when it is asked for.
#ifndef DIO_RENDER_CALLS_H
#define DIO_RENDER_CALLS_H

#include "render/batches.h"
#include "render/letterbox.h"

enum { DIO_MOST_CALL_BOXES = 50000 };

// The parts of a frame.
typedef enum dio_course {
    DIO_COURSE_LIGHTS,
    DIO_COURSE_BACKGROUND,
    DIO_COURSE_GROUND,
    DIO_COURSE_SPRITES,
    DIO_COURSE_OVERHEAD,
    DIO_COURSE_SHADER, // Of a camera, or of the whole view.
    DIO_COURSE_HUD,
} dio_course;

typedef struct dio_call {
    dio_course course;
    int camera;    // -1 for what lies over them all.
    uint32_t list; // Calls that share this would be one, but for their materials and shaders.
    uint32_t material;
    const dio_shader *shader; // May be NULL.
    dio_area clip;
    uint32_t quad_count;           // 0 if the card makes its shapes by itself.
    uint32_t first_card;           // Of the list's, if that has an order.
    uint32_t first_box, box_count; // Around its quads, in the target's pixels.
} dio_call;

// {0} is empty.
typedef struct dio_call_log {
    DIO_ARRAY(dio_call) calls;
    DIO_ARRAY(dio_rect) boxes;
    dio_call next; // What is known so far of the next call.
} dio_call_log;

// Fills in the last calls, which drew these runs of a list.
void dio_call_log_describe(dio_call_log *log, const dio_batches *batches, const dio_quad_list *list,
                           dio_projection projection);

void dio_call_log_free(dio_call_log *log);

#endif
