// The keys and clicks that are the tools', and the page that lists them.
#include <math.h>
#include <string.h>

#include "app/dev/state.h"

enum { ROWS_A_NOTCH = 3 };

typedef struct key {
    const char *name, *label, *help;
    dio_overlay_kind toggles;
    void (*act)(dio_tools *tools);
} key;

static const key KEYS[] = {
    {"f1", "F1", "These keys", .toggles = DIO_OVERLAY_KEYS},
    {"f2", "F2 or `", "Console", .toggles = DIO_OVERLAY_CONSOLE},
    {"`", .toggles = DIO_OVERLAY_CONSOLE},
    {"f3", "F3", "Inspector", .toggles = DIO_OVERLAY_INSPECTOR},
    {"f4", "F4", "Profiler", .toggles = DIO_OVERLAY_PROFILER},
    {"f5", "F5", "Draw order", .toggles = DIO_OVERLAY_ORDER},
    {"f6", "F6", "Collision", .toggles = DIO_OVERLAY_COLLISION},
    {"f7", "F7", "Paths", .toggles = DIO_OVERLAY_PATHS},
    {"f8", "F8", "Batches", .toggles = DIO_OVERLAY_BATCHES},
    {"f9", "F9", "Pause, or play on", .act = dio_tools_toggle_pause},
    {"f10", "F10", "Step one tick", .act = dio_tools_step},
    {"", "F11", .help = "Full screen"},
    {"f12", "F12", "Start or end a trace", .act = dio_tools_toggle_trace},
};

static const char *const CONSOLE_KEYS[][2] = {
    {"Enter", "Run Lua, or a /command"},
    {"Tab", "Complete a name"},
    {"↑ ↓", "Earlier lines"},
    {"PgUp PgDn", "Scroll"},
    {"Ctrl+← →", "Move by words"},
    {"Home End", "Go to the line's ends"},
    {"Ctrl+W", "Delete a word"},
    {"Ctrl+U K", "Delete to the line's ends"},
    {"Ctrl+C V", "Copy the line, paste"},
    {"Ctrl+L", "Clear"},
    {"Escape", "Close"},
};

void dio_tools_list_keys(const dio_tools *tools, const dio_desk *desk)
{
    float em = desk->em;
    size_t rows = DIO_COUNT(KEYS); // The heading takes that of the key with no label.
    dio_vec2 size = {39 * em, dio_desk_height(desk, (float)rows)};
    dio_vec2 corner = {floorf(dio_max(0, desk->panel->size.x - size.x) / 2),
                       floorf(dio_max(0, desk->panel->size.y - size.y) / 2)};
    dio_page page =
        dio_page_open(desk, (dio_rect){corner.x, corner.y, corner.x + size.x, corner.y + size.y});
    dio_page_band(&page, DIO_INK_BAND);
    dio_page_left(&page, 0, DIO_INK_QUIET, "Tools");
    dio_page_left(&page, 17.5F * em, DIO_INK_QUIET, "In the console");
    for (size_t i = 0; i < DIO_COUNT(KEYS); i++) {
        if (KEYS[i].label) {
            dio_page_next(&page);
            dio_page_left(&page, 0, DIO_INK_ACCENT, "%s", KEYS[i].label);
            dio_page_left(&page, 5 * em,
                          dio_tools_show(tools, KEYS[i].toggles) ? DIO_INK_LINK : DIO_INK_BRIGHT,
                          "%s", KEYS[i].help);
        }
    }
    page.y = 0;
    for (size_t i = 0; i < DIO_COUNT(CONSOLE_KEYS); i++) {
        dio_page_next(&page);
        dio_page_left(&page, 17.5F * em, DIO_INK_ACCENT, "%s", CONSOLE_KEYS[i][0]);
        dio_page_left(&page, 24.5F * em, DIO_INK_BRIGHT, "%s", CONSOLE_KEYS[i][1]);
    }
}

static bool is(const dio_event *event, const char *name)
{
    return strcmp(event->name.text, name) == 0;
}

static bool take_tool_key(dio_tools *tools, const dio_event *event)
{
    for (size_t i = 0; i < DIO_COUNT(KEYS); i++) {
        const key *one = &KEYS[i];
        // With Shift that key types "~", which Lua needs.
        if (!is(event, one->name) || (event->shift && is(event, "`"))) {
            continue;
        }
        tools->drops_text = is(event, "`");
        if (one->act && (event->kind == DIO_EVENT_CONTROL || one->act == dio_tools_step)) {
            one->act(tools);
        } else if (event->kind == DIO_EVENT_CONTROL) {
            dio_tools_toggle(tools, one->toggles);
        }
        return true;
    }
    return false;
}

static void enter_line(dio_tools *tools)
{
    tools->entered = dio_editor_enter(&tools->console.editor);
    tools->has_entered = tools->has_loaded && *tools->entered.text;
    tools->console.scrolled = 0;
    if (!tools->has_loaded) {
        dio_tools_hear_error(tools, "nothing can be run until the game has loaded");
    }
}

const char *dio_tools_take_line(dio_tools *tools, uint32_t *selected)
{
    if (!tools->has_entered) {
        return NULL;
    }
    tools->has_entered = false;
    *selected = dio_script_place_of(tools->game->script, tools->inspector.selected);
    return tools->entered.text;
}

static void type_in_console(dio_tools *tools, const dio_event *event)
{
    if (tools->has_loaded) {
        dio_editor_recall_from(&tools->console.editor, dio_script_data_folder(tools->game->script));
    }
    if (is(event, "enter") || is(event, "keypad_enter")) {
        enter_line(tools);
    } else if (is(event, "escape")) {
        dio_tools_toggle(tools, DIO_OVERLAY_CONSOLE);
    } else {
        dio_console_press(&tools->console, event, tools->has_loaded ? tools->game->script : NULL,
                          tools->inspector.selected);
    }
}

static bool take_mouse(dio_tools *tools, const dio_event *event)
{
    dio_vec2 point = dio_tools_pointer(tools);
    bool inspects = dio_tools_show(tools, DIO_OVERLAY_INSPECTOR) && tools->has_loaded;
    bool on_inspector = inspects && dio_rect_holds(tools->inspector.box, point);
    int up = ROWS_A_NOTCH * (is(event, "mouse:wheel_up") - is(event, "mouse:wheel_down"));
    if (on_inspector) {
        tools->inspector.scrolled -= up;
        if (is(event, "mouse:left")) {
            dio_inspector_click(&tools->inspector, tools->game->script, point);
        }
        return true;
    }
    if (dio_tools_show(tools, DIO_OVERLAY_CONSOLE) &&
        (up != 0 || dio_rect_holds(tools->console_box, point))) {
        dio_console_scroll(&tools->console, up);
        return true;
    }
    bool orders = dio_tools_show(tools, DIO_OVERLAY_ORDER);
    if (!is(event, "mouse:left") || !(inspects || orders)) {
        return false;
    }
    tools->pick = tools->order.click = tools->pointer;
    tools->has_pick = inspects;
    tools->order.click_waiting = orders;
    return true;
}

static bool take_press(dio_tools *tools, const dio_event *event)
{
    tools->drops_text = false;
    if (strncmp(event->name.text, "mouse:", strlen("mouse:")) == 0) {
        return take_mouse(tools, event);
    }
    if (take_tool_key(tools, event)) {
        return true;
    }
    bool types = dio_tools_show(tools, DIO_OVERLAY_CONSOLE);
    if (types) {
        type_in_console(tools, event);
    }
    return types;
}

// A release goes where its press went, so that the game is left with no key stuck.
static bool take_release(dio_tools *tools, const dio_event *event)
{
    for (uint32_t i = 0; i < tools->taken.count; i++) {
        if (is(event, tools->taken.items[i].text)) {
            tools->taken.items[i] = tools->taken.items[--tools->taken.count];
            return true;
        }
    }
    return false;
}

static bool take_control(dio_tools *tools, const dio_event *event)
{
    bool was_taken = take_release(tools, event);
    if (event->value == 0) {
        return was_taken;
    }
    bool is_taken = take_press(tools, event);
    if (is_taken) {
        DIO_PUSH(tools->taken, event->name);
    }
    return is_taken;
}

static bool take_text(dio_tools *tools, const dio_event *event)
{
    bool drops = tools->drops_text, types = dio_tools_show(tools, DIO_OVERLAY_CONSOLE);
    tools->drops_text = false;
    if (types && !drops) {
        dio_editor_type(&tools->console.editor, event->name.text);
    }
    return types || drops;
}

bool dio_tools_take(dio_tools *tools, const dio_event *event)
{
    if (!tools->has_keys) {
        return false;
    }
    switch (event->kind) {
    case DIO_EVENT_POINTER:
        tools->pointer = event->point;
        return false;
    case DIO_EVENT_CONTROL:
        return event->pad == 0 && take_control(tools, event);
    case DIO_EVENT_REPEAT:
        return take_press(tools, event);
    case DIO_EVENT_TEXT:
        return take_text(tools, event);
    default:
        return false;
    }
}
