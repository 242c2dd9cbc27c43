// What the parts of app/dev/tools.h share. Private to this folder.
#ifndef DIO_APP_DEV_STATE_H
#define DIO_APP_DEV_STATE_H

#include "app/dev/console.h"
#include "app/dev/inspector.h"
#include "app/dev/tools.h"
#include "app/overlay.h"
#include "profile/trace.h"

struct dio_tools {
    dio_game *game;
    bool has_keys;    // Without them it only writes a trace.
    bool has_loaded;  // Its Lua can be asked.
    bool is_starting; // This frame built its first level, and says nothing of the others.
    unsigned shown;   // A set of dio_overlay_kinds.

    dio_console console;
    dio_inspector inspector;
    dio_overlay order;
    dio_call_log calls;
    dio_profiler *profiler;
    dio_trace trace;

    bool is_paused;
    int steps;
    int64_t ticks;
    dio_error notice;
    double notice_ends;

    DIO_ARRAY(dio_control_name) taken; // Held down, and unknown to the game.
    bool drops_text;                   // That of the key that opened or closed the console.
    dio_typed_line entered;
    bool has_entered;
    dio_vec2 pointer, pick; // In the view.
    bool has_pick;
    dio_projection view; // Both as they were last drawn.
    dio_rect console_box;
};

static inline bool dio_tools_show(const dio_tools *tools, dio_overlay_kind kind)
{
    return tools->shown & kind;
}

// In the panel's points.
static inline dio_vec2 dio_tools_pointer(const dio_tools *tools)
{
    return (dio_vec2){tools->view.shift.x + tools->pointer.x * tools->view.scale,
                      tools->view.shift.y + tools->pointer.y * tools->view.scale};
}

void dio_tools_toggle(dio_tools *tools, dio_overlay_kind kind);
void dio_tools_toggle_pause(dio_tools *tools);
void dio_tools_step(dio_tools *tools); // Or pauses, if it has not.
void dio_tools_toggle_trace(dio_tools *tools);

void dio_tools_list_keys(const dio_tools *tools, const dio_desk *desk);

#endif
