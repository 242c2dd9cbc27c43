// One frame's cameras and HUD.
#include "lua/arguments.h"
#include "lua/errors.h"

enum { LONGEST_VIEW = 1 << 16, LARGEST_TEXT = 512 };

static dio_stage *check_painting(lua_State *L)
{
    if (dio_lua_script(L)->phase != DIO_PHASE_PAINT) {
        dio_lua_raise(L, "a canvas can be drawn on only inside the hook that was given it");
    }
    return dio_lua_script(L)->engine.stage;
}

// core.begin_painting(), once the brains have arranged
static int l_begin_painting(lua_State *L)
{
    dio_script *script = dio_lua_script(L);
    script->phase = script->phase == DIO_PHASE_ARRANGE ? DIO_PHASE_PAINT : script->phase;
    return 0;
}

// core.add_camera(x, y, width, height, centre_x, centre_y, zoom)
static int l_add_camera(lua_State *L)
{
    dio_stage *stage = check_painting(L);
    luaL_argcheck(L, stage->camera_count < DIO_MOST_CAMERAS, 1, "too many cameras");
    dio_camera camera = {0};
    camera.viewport.x = dio_lua_integer_in(L, 1, "x", 0, LONGEST_VIEW);
    camera.viewport.y = dio_lua_integer_in(L, 2, "y", 0, LONGEST_VIEW);
    camera.viewport.width = dio_lua_integer_in(L, 3, "width", 0, LONGEST_VIEW);
    camera.viewport.height = dio_lua_integer_in(L, 4, "height", 0, LONGEST_VIEW);
    camera.zoom = dio_lua_number_in(L, 7, "zoom", 0.001, 1000);
    camera.left = luaL_checknumber(L, 5) - camera.viewport.width / camera.zoom / 2;
    camera.top = luaL_checknumber(L, 6) - camera.viewport.height / camera.zoom / 2;
    stage->cameras[stage->camera_count++] = camera;
    return 0;
}

static int check_room(lua_State *L, bool added)
{
    if (!added) {
        dio_lua_raise(L, "a frame's canvas holds at most %d shapes and %d bytes of text",
                      DIO_MOST_STROKES, DIO_MOST_CANVAS_TEXT);
    }
    return 0;
}

static int add_box(lua_State *L, dio_stroke_kind kind)
{
    dio_canvas *canvas = &check_painting(L)->canvas;
    dio_rect box;
    box.left = (float)dio_lua_number(L, 1, "x");
    box.top = (float)dio_lua_number(L, 2, "y");
    box.right = box.left + (float)dio_lua_length(L, 3, "width");
    box.bottom = box.top + (float)dio_lua_length(L, 4, "height");
    dio_color color = lua_isnoneornil(L, 5) ? DIO_WHITE : dio_lua_color(L, 5, "color");
    return check_room(L, dio_canvas_shape(canvas, kind, box, color));
}

// core.clip_canvas(x, y, width, height)
static int l_clip_canvas(lua_State *L)
{
    return add_box(L, DIO_STROKE_CLIP);
}

// core.draw_rectangle(x, y, width, height, color?)
static int l_draw_rectangle(lua_State *L)
{
    return add_box(L, DIO_STROKE_FILL);
}

// core.draw_line(x, y, to_x, to_y, color)
static int l_draw_line(lua_State *L)
{
    dio_canvas *canvas = &check_painting(L)->canvas;
    dio_rect ends;
    ends.left = (float)dio_lua_number(L, 1, "x");
    ends.top = (float)dio_lua_number(L, 2, "y");
    ends.right = (float)dio_lua_number(L, 3, "x");
    ends.bottom = (float)dio_lua_number(L, 4, "y");
    return check_room(
        L, dio_canvas_shape(canvas, DIO_STROKE_LINE, ends, dio_lua_color(L, 5, "color")));
}

// core.draw_text(text, x, y, size, color?, align, width)
static int l_draw_text(lua_State *L)
{
    dio_canvas *canvas = &check_painting(L)->canvas;
    size_t length = 0;
    const char *text = luaL_checklstring(L, 1, &length);
    dio_vec2 at;
    at.x = (float)dio_lua_number(L, 2, "x");
    at.y = (float)dio_lua_number(L, 3, "y");
    dio_text_style style;
    style.size = (float)dio_lua_number_in(L, 4, "size", 1, LARGEST_TEXT);
    dio_color color = lua_isnoneornil(L, 5) ? DIO_WHITE : dio_lua_color(L, 5, "color");
    style.align = (float)dio_lua_number_in(L, 6, "align", 0, 1);
    style.width = (float)dio_lua_length(L, 7, "width");
    return check_room(L, dio_canvas_text(canvas, text, length, at, style, color));
}

void dio_lua_open_stage(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"begin_painting", l_begin_painting},
        {"add_camera", l_add_camera},
        {"clip_canvas", l_clip_canvas},
        {"draw_rectangle", l_draw_rectangle},
        {"draw_line", l_draw_line},
        {"draw_text", l_draw_text},
        {NULL, NULL},
    };
    luaL_setfuncs(L, functions, 0);
}
