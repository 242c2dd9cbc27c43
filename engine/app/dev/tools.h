// The developer's tools: the console, the inspector, pausing, the overlays and the profiler. They
// outlast a game that is started afresh. Only a console line changes the simulation.
#ifndef DIO_APP_DEV_TOOLS_H
#define DIO_APP_DEV_TOOLS_H

#include "app/options.h"
#include "app/panel.h"
#include "app/views.h"
#include "render/calls.h"

typedef struct dio_tools dio_tools;

// Whether a run with these options has any.
bool dio_tools_are_wanted(const dio_options *options);

// NULL if the trace that --profile names cannot be made.
dio_tools *dio_tools_create(const dio_options *options, dio_error *err);

// Finishes any trace, and says whether that was written. Accepts NULL.
bool dio_tools_destroy(dio_tools *tools, dio_error *err);

// Before a game loads, so that the console has all that it prints.
void dio_tools_listen(dio_tools *tools, const dio_game *game);

// Once it has. Borrows it until the next call.
void dio_tools_attach(dio_tools *tools, dio_game *game);

// Adds the report of the error that has stopped the game to the console.
void dio_tools_hear_error(dio_tools *tools, const char *report);

// Acts on an event, whose point is in the view. True if the game must not have it.
bool dio_tools_take(dio_tools *tools, const dio_event *event);

// A line that has just been entered, or NULL. Ask after each event. Both results are for
// dio_script_evaluate.
const char *dio_tools_take_line(dio_tools *tools, uint32_t *selected);

bool dio_tools_want_text(const dio_tools *tools);
bool dio_tools_want_cursor(const dio_tools *tools);

// How many of the ticks that are due may run: none in a pause, or one for a step.
int dio_tools_allow_ticks(dio_tools *tools, int due);
bool dio_tools_are_pausing(const dio_tools *tools);

// How many times its size a picture of this view must be, for the pages to fit.
int dio_tools_enlargement(int width, int height);

// Where the frame's draw calls are to be noted, or NULL.
dio_call_log *dio_tools_call_log(dio_tools *tools);

// After the game has been drawn. `density` is the target's pixels to one of the panel's points.
void dio_tools_draw(dio_tools *tools, const dio_views *views, const dio_panel *panel, double lag,
                    float density);

void dio_tools_end_frame(dio_tools *tools);

#endif
