#include "render/calls.h"

static dio_rect box_of(const dio_quad *quad, dio_projection by)
{
    dio_vec2 across = quad->across, down = quad->down;
    float left = quad->corner.x + dio_min(across.x, 0) + dio_min(down.x, 0);
    float top = quad->corner.y + dio_min(across.y, 0) + dio_min(down.y, 0);
    float right = quad->corner.x + dio_max(across.x, 0) + dio_max(down.x, 0);
    float bottom = quad->corner.y + dio_max(across.y, 0) + dio_max(down.y, 0);
    return (dio_rect){by.shift.x + left * by.scale, by.shift.y + top * by.scale,
                      by.shift.x + right * by.scale, by.shift.y + bottom * by.scale};
}

void dio_call_log_describe(dio_call_log *log, const dio_batches *batches, const dio_quad_list *list,
                           dio_projection projection)
{
    const dio_batch *runs = batches->runs.items;
    dio_call *calls = &log->calls.items[log->calls.count - batches->runs.count];
    uint32_t begun = 0, drawn = 0;
    for (uint32_t i = 0; i < (list->order ? list->card_count : list->quad_count); i++) {
        uint32_t card = list->order ? list->order[i] : i;
        uint32_t count = list->order ? dio_imprints_quad_count(list->imprints, card) : 1;
        for (uint32_t nth = 0; nth < count; nth++, drawn++) {
            if (begun < batches->runs.count && runs[begun].first_quad == drawn) {
                calls[begun].list = calls[0].list;
                calls[begun].shader = runs[begun].shader;
                calls[begun].first_card = card;
                calls[begun++].first_box = log->boxes.count;
            }
            calls[begun - 1].quad_count++;
            if (log->boxes.count < DIO_MOST_CALL_BOXES) {
                dio_quad quad =
                    list->order ? dio_imprints_quad(list->imprints, card, nth) : list->quads[i];
                DIO_PUSH(log->boxes, box_of(&quad, projection));
                calls[begun - 1].box_count++;
            }
        }
    }
}

void dio_call_log_free(dio_call_log *log)
{
    free(log->calls.items);
    free(log->boxes.items);
}
