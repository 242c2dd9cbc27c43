// Shows how the frame was ordered: cards, keys, cycles, and the rule for two chosen sprites.
#ifndef DIO_APP_OVERLAY_H
#define DIO_APP_OVERLAY_H

#include "app/panel.h"
#include "app/views.h"
#include "order/cycles.h"

// Finds the same card in a later frame. One of the three is set, or with {0}, none.
typedef struct dio_choice {
    dio_handle sprite;
    dio_map_part part;
    uint32_t particle; // Its serial.
} dio_choice;

// {0} has nothing chosen.
typedef struct dio_overlay {
    bool click_waiting;
    dio_vec2 click;       // In the view's pixels.
    dio_choice chosen[2]; // The newer last.
    dio_cycles cycles;
    DIO_ARRAY(uint16_t) labels_on; // For each card.
    char summary[128];             // Of the last sketch.
} dio_overlay;

// Takes the waiting click, which chooses the front card there that is not chosen yet.
void dio_overlay_choose(dio_overlay *overlay, const dio_game *game, const dio_views *views);

void dio_overlay_sketch(dio_overlay *overlay, const dio_game *game, const dio_views *views,
                        const dio_panel *panel);

// After the sketch, along the panel's bottom. Returns its top.
float dio_overlay_legend(const dio_overlay *overlay, const dio_game *game, const dio_views *views,
                         const dio_panel *panel);

void dio_overlay_free(dio_overlay *overlay);

#endif
