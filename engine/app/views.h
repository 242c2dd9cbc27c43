// What each of a frame's cameras sees, in drawing order.
#ifndef DIO_APP_VIEWS_H
#define DIO_APP_VIEWS_H

#include "app/game.h"
#include "app/stats.h"
#include "order/sorter.h"
#include "render/letterbox.h"
#include "scene/sight.h"

// {0} is empty. Names sprites by index, so it is good until the next tick.
typedef struct dio_views {
    int count;
    dio_sight sights[DIO_MOST_CAMERAS];
    dio_sorter *sorters[DIO_MOST_CAMERAS];
    dio_order orders[DIO_MOST_CAMERAS];
    DIO_ARRAY(dio_handle) reported; // Actors already named in a cycle of keys.
    int reports;
} dio_views;

// Culls and sorts for the cameras on the game's stage, and adds its figures to the report.
void dio_views_update(dio_views *views, const dio_game *game, dio_projection view, double lag,
                      dio_frame_report *report);

void dio_views_free(dio_views *views);

#endif
