// What a HUD draws.
#include "lua/arguments.h"
#include "lua/errors.h"
#include "lua/records.h"
#include "lua/styles.h"
#include "scene/canvas_images.h"

enum { MOST_CORNERS = 1024 };

static dio_canvas *check_canvas(lua_State *L)
{
    if (dio_lua_script(L)->phase != DIO_PHASE_PAINT) {
        dio_lua_raise(L, "a canvas can be drawn on only inside the hook that was given it");
    }
    return &dio_lua_script(L)->engine.stage->canvas;
}

static int check_room(lua_State *L, bool added)
{
    if (!added) {
        dio_lua_raise(L,
                      "a frame's canvas holds at most %d shapes, %d corners and %d bytes of text",
                      DIO_MOST_STROKES, DIO_MOST_CANVAS_POINTS, DIO_MOST_CANVAS_TEXT);
    }
    return 0;
}

static dio_vec2 check_point(lua_State *L, int index)
{
    float x = (float)dio_lua_number(L, index, "x");
    return (dio_vec2){x, (float)dio_lua_number(L, index + 1, "y")};
}

// A bar that runs below nothing is empty, and no fault.
static dio_rect check_box(lua_State *L, int index)
{
    dio_vec2 at = check_point(L, index);
    float width = dio_max(0, (float)dio_lua_number(L, index + 2, "width"));
    float height = dio_max(0, (float)dio_lua_number(L, index + 3, "height"));
    return (dio_rect){at.x, at.y, at.x + width, at.y + height};
}

static dio_color check_color(lua_State *L, int index)
{
    return lua_isnoneornil(L, index) ? DIO_WHITE : dio_lua_color(L, index, "color");
}

static float check_length(lua_State *L, int index, const char *what, float otherwise)
{
    return lua_isnoneornil(L, index) ? otherwise : (float)dio_lua_length(L, index, what);
}

// Groups

// core.begin_canvas(x, y, width, height)
static int l_begin_canvas(lua_State *L)
{
    dio_canvas *canvas = check_canvas(L);
    return check_room(L, dio_canvas_begin(canvas, check_box(L, 1)));
}

// core.push_canvas(x?, y?, alpha?)
static int l_push_canvas(lua_State *L)
{
    dio_canvas *canvas = check_canvas(L);
    dio_vec2 shift;
    shift.x = lua_isnoneornil(L, 1) ? 0 : (float)dio_lua_number(L, 1, "x");
    shift.y = lua_isnoneornil(L, 2) ? 0 : (float)dio_lua_number(L, 2, "y");
    if (canvas->depth == DIO_DEEPEST_GROUP) {
        dio_lua_raise(L, "groups nest at most %d deep; each push needs its pop", DIO_DEEPEST_GROUP);
    }
    return check_room(L, dio_canvas_push(canvas, shift, dio_lua_opacity(L, 3)));
}

// core.clip_canvas(x, y, width, height)
static int l_clip_canvas(lua_State *L)
{
    dio_canvas *canvas = check_canvas(L);
    return check_room(L, dio_canvas_clip(canvas, check_box(L, 1)));
}

// core.pop_canvas()
static int l_pop_canvas(lua_State *L)
{
    dio_canvas *canvas = check_canvas(L);
    if (canvas->depth == 0) {
        dio_lua_raise(L, "there is no group to pop; each pop needs a push before it");
    }
    return check_room(L, dio_canvas_pop(canvas));
}

// Shapes

// An edge that has thinned to nothing is not drawn.
static int add_edge(lua_State *L, dio_stroke stroke)
{
    dio_canvas *canvas = check_canvas(L);
    return check_room(L, stroke.thickness == 0 || dio_canvas_add(canvas, stroke));
}

// core.draw_rectangle(x, y, width, height, color?, radius?)
static int l_draw_rectangle(lua_State *L)
{
    dio_stroke stroke = {DIO_STROKE_FILL, .rect = check_box(L, 1)};
    stroke.color = check_color(L, 5);
    stroke.radius = check_length(L, 6, "radius", 0);
    return check_room(L, dio_canvas_add(check_canvas(L), stroke));
}

// core.draw_outline(x, y, width, height, color?, thickness?, radius?)
static int l_draw_outline(lua_State *L)
{
    dio_stroke stroke = {DIO_STROKE_OUTLINE, .rect = check_box(L, 1)};
    stroke.color = check_color(L, 5);
    stroke.thickness = check_length(L, 6, "thickness", 1);
    stroke.radius = check_length(L, 7, "radius", 0);
    return add_edge(L, stroke);
}

// core.draw_line(x, y, to_x, to_y, color?, thickness?)
static int l_draw_line(lua_State *L)
{
    dio_vec2 from = check_point(L, 1);
    dio_vec2 to = check_point(L, 3);
    dio_stroke stroke = {DIO_STROKE_LINE, {from.x, from.y, to.x, to.y}, .color = check_color(L, 5)};
    stroke.thickness = check_length(L, 6, "thickness", 1);
    return add_edge(L, stroke);
}

// core.draw_arc(x, y, radius, from, to, color?, thickness?)
static int l_draw_arc(lua_State *L)
{
    dio_vec2 centre = check_point(L, 1);
    dio_stroke stroke = {DIO_STROKE_ARC, .rect = {centre.x, centre.y, centre.x, centre.y}};
    stroke.radius = dio_max(0, (float)dio_lua_number(L, 3, "radius"));
    double from = dio_lua_number(L, 4, "from");
    stroke.from = (float)from;
    stroke.sweep = (float)(dio_lua_number(L, 5, "to") - from);
    stroke.color = check_color(L, 6);
    stroke.thickness = check_length(L, 7, "thickness", stroke.radius);
    return add_edge(L, stroke);
}

// core.draw_polygon(points, color?)
static int l_draw_polygon(lua_State *L)
{
    size_t count = lua_istable(L, 1) ? lua_rawlen(L, 1) : 1;
    if (count % 2 != 0 || count / 2 > MOST_CORNERS) {
        dio_lua_raise(L, "a polygon must be a list of x and y in turn, for at most %d corners",
                      MOST_CORNERS);
    }
    dio_vec2 points[MOST_CORNERS];
    for (size_t i = 0; i < count; i += 2) {
        lua_rawgeti(L, 1, (lua_Integer)i + 1);
        lua_rawgeti(L, 1, (lua_Integer)i + 2);
        points[i / 2] = check_point(L, -2);
        lua_pop(L, 2);
    }
    dio_color color = check_color(L, 2);
    return check_room(L, dio_canvas_polygon(check_canvas(L), points, (uint32_t)count / 2, color));
}

// Text and pictures

// core.draw_text(text, x, y, style?)
static int l_draw_text(lua_State *L)
{
    dio_canvas *canvas = check_canvas(L);
    dio_lua_text text;
    dio_lua_read_text(L, 1, &text);
    dio_vec2 at = check_point(L, 2);
    dio_text_style style = dio_lua_text_style(L, 4);
    dio_color color = dio_lua_style_color(L, 4);
    return check_room(L, dio_canvas_text(canvas, text.bytes, text.length, at, style, color));
}

static double member_or(lua_State *L, int style, const char *name, double least, double otherwise)
{
    return lua_istable(L, style)
               ? dio_lua_member_number(L, style, name, least, DIO_LUA_FARTHEST, otherwise)
               : otherwise;
}

// core.draw_image(path, x, y, style?)
static int l_draw_image(lua_State *L)
{
    dio_canvas *canvas = check_canvas(L);
    dio_vec2 at = check_point(L, 2);
    float rotation = (float)member_or(L, 4, "rotation", -DIO_LUA_FARTHEST, 0);
    dio_look look = dio_lua_image_style(L, 1, 4);
    return check_room(L, dio_canvas_image(canvas, &look, at, rotation));
}

static void read_borders(lua_State *L, int style, const dio_look *look, int borders[4])
{
    dio_vec2 size = look->sheet->frames[look->frame].size;
    bool given = lua_istable(L, style) && dio_lua_push_member(L, style, "border");
    int border = lua_gettop(L);
    for (int side = 0; side < 4; side++) {
        if (given && lua_istable(L, border)) {
            lua_rawgeti(L, border, side + 1);
        }
        borders[side] = given ? dio_lua_integer_in(L, -1, "border", 0, DIO_PICTURE_LONGEST_SIDE)
                              : (int)(side % 2 ? size.y : size.x) / 3;
    }
    if ((float)(borders[0] + borders[2]) >= size.x || (float)(borders[1] + borders[3]) >= size.y) {
        dio_lua_raise(L, "%s: borders of %d, %d, %d and %d leave no middle in a frame of %g x %g",
                      look->sheet->path, borders[0], borders[1], borders[2], borders[3], size.x,
                      size.y);
    }
}

// core.draw_nine_slice(path, x, y, width, height, style?)
static int l_draw_nine_slice(lua_State *L)
{
    dio_canvas *canvas = check_canvas(L);
    dio_rect box = check_box(L, 2);
    dio_slicing slicing = {.scale = (float)member_or(L, 6, "scale", 0, 1)};
    dio_look look = dio_lua_image_style(L, 1, 6);
    read_borders(L, 6, &look, slicing.borders);
    return check_room(L, dio_canvas_nine_slice(canvas, &look, slicing, box));
}

void dio_lua_open_canvas(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"begin_canvas", l_begin_canvas},
        {"push_canvas", l_push_canvas},
        {"clip_canvas", l_clip_canvas},
        {"pop_canvas", l_pop_canvas},
        {"draw_rectangle", l_draw_rectangle},
        {"draw_outline", l_draw_outline},
        {"draw_line", l_draw_line},
        {"draw_arc", l_draw_arc},
        {"draw_polygon", l_draw_polygon},
        {"draw_text", l_draw_text},
        {"draw_image", l_draw_image},
        {"draw_nine_slice", l_draw_nine_slice},
        {NULL, NULL},
    };
    luaL_setfuncs(L, functions, 0);
}
