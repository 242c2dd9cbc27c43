// The inspector: a list of the actors, or the fields of the one that is selected.
#ifndef DIO_APP_DEV_INSPECTOR_H
#define DIO_APP_DEV_INSPECTOR_H

#include "app/dev/desk.h"
#include "lua/developing.h"

// {0} has nothing selected. Points are the panel's.
typedef struct dio_inspector {
    dio_handle selected; // May be stale.
    dio_rows rows;
    int scrolled;
    dio_rect box; // As it was last drawn,
    float rows_top, row_height;
} dio_inspector;

// Follows or folds the row at a point within the box.
void dio_inspector_click(dio_inspector *inspector, dio_script *script, dio_vec2 point);

// Selects the front actor at a point of the view, or if that is selected, the next one down.
void dio_inspector_pick(dio_inspector *inspector, const dio_game *game, const dio_views *views,
                        dio_vec2 point);

// Outlines the selected actor in the world.
void dio_inspector_mark(const dio_inspector *inspector, const dio_game *game,
                        const dio_sketch *sketch, double lag);

// Takes a strip along the right.
void dio_inspector_draw(dio_inspector *inspector, const dio_game *game, dio_desk *desk,
                        dio_vec2 pointer);

#endif
