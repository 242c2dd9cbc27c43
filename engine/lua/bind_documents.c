// The XML and JSON that level editors write, as plain tables, and the cells in them.
#include <string.h>

#include "base/utf8.h"
#include "formats/cell_text.h"
#include "formats/json.h"
#include "formats/xml.h"
#include "lua/arguments.h"
#include "lua/cells.h"

#define DOCUMENT_TYPE "Document"
#define JSON_LINES "diorama.json_lines"

// Lua owns it while it is copied into tables, so that an error there cannot leak it.
typedef struct document {
    dio_xml xml;
    dio_json json;
} document;

static int l_free_document(lua_State *L)
{
    document *d = lua_touserdata(L, 1);
    dio_xml_free(&d->xml);
    dio_json_free(&d->json);
    return 0;
}

static document *new_document(lua_State *L)
{
    document *d = lua_newuserdatauv(L, sizeof *d, 0);
    *d = (document){0};
    luaL_setmetatable(L, DOCUMENT_TYPE);
    lua_toclose(L, -1);
    return d;
}

static int push_failure(lua_State *L, const char *message)
{
    luaL_pushfail(L);
    lua_pushstring(L, message);
    return 2;
}

static const char *push_next_string(lua_State *L, const char *string)
{
    lua_pushstring(L, string);
    return string + strlen(string) + 1;
}

static void push_element(lua_State *L, const dio_xml *xml, uint32_t index)
{
    const dio_xml_element *element = &xml->elements.items[index];
    luaL_checkstack(L, 4, NULL);
    lua_createtable(L, 0, 4);
    const char *string = push_next_string(L, xml->strings.items + element->name);
    lua_setfield(L, -2, "tag");
    lua_createtable(L, 0, (int)element->attribute_count + 1);
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        string = push_next_string(L, push_next_string(L, string));
        lua_rawset(L, -3);
    }
    lua_setfield(L, -2, "attributes");
    lua_pushinteger(L, element->line);
    lua_setfield(L, -2, "line");
    lua_pushlstring(L, xml->strings.items + element->text, element->text_length);
    lua_setfield(L, -2, "text");
    lua_Integer count = 0;
    for (uint32_t child = index + 1; child < element->end; child = xml->elements.items[child].end) {
        push_element(L, xml, child);
        lua_rawseti(L, -2, ++count);
    }
}

void dio_lua_push_json_lines(lua_State *L)
{
    luaL_getsubtable(L, LUA_REGISTRYINDEX, JSON_LINES);
}

static bool wants_lines(lua_State *L)
{
    bool wants = lua_getfield(L, LUA_REGISTRYINDEX, JSON_LINES) == LUA_TTABLE;
    lua_pop(L, 1);
    return wants;
}

// Of the table on top of the stack.
static void note_line(lua_State *L, json_int_t line)
{
    dio_lua_push_json_lines(L);
    lua_pushvalue(L, -2);
    lua_pushinteger(L, line);
    lua_rawset(L, -3);
    lua_pop(L, 1);
}

static void push_json(lua_State *L, const dio_json *json, json_t *value);

static void push_object(lua_State *L, const dio_json *json, json_t *object)
{
    lua_createtable(L, 0, (int)json_object_size(object));
    const char *key;
    json_t *member;
    json_object_foreach(object, key, member)
    {
        size_t length;
        const char *text = dio_json_lifted(json, key, member, &length);
        if (text) {
            lua_pushlstring(L, text, length);
        } else if (json_is_null(member)) {
            continue;
        } else if (strcmp(key, DIO_JSON_LINE_KEY) == 0 && wants_lines(L)) {
            note_line(L, json_integer_value(member));
            continue;
        } else {
            push_json(L, json, member);
        }
        lua_setfield(L, -2, key);
    }
}

static void push_json(lua_State *L, const dio_json *json, json_t *value)
{
    luaL_checkstack(L, 4, NULL);
    if (json_is_object(value)) {
        push_object(L, json, value);
    } else if (json_is_array(value)) {
        lua_createtable(L, (int)json_array_size(value), 0);
        for (size_t i = 0; i < json_array_size(value); i++) {
            push_json(L, json, json_array_get(value, i));
            lua_rawseti(L, -2, (lua_Integer)i + 1);
        }
    } else if (json_is_string(value)) {
        lua_pushlstring(L, json_string_value(value), json_string_length(value));
    } else if (json_is_integer(value)) {
        lua_pushinteger(L, json_integer_value(value));
    } else if (json_is_real(value)) {
        lua_pushnumber(L, json_real_value(value));
    } else {
        lua_pushboolean(L, json_is_true(value));
    }
}

static bool is_utf16(dio_bytes text)
{
    return strncmp(text.data, "\xff\xfe", 2) == 0 || strncmp(text.data, "\xfe\xff", 2) == 0;
}

// Tiled goes by what is in a file too, whatever its name.
static bool is_xml(dio_bytes text)
{
    if (is_utf16(text)) {
        return text.size >= 4 && (text.data[2] == '<' || text.data[3] == '<');
    }
    const char *start = text.data + dio_utf8_bom_length(text.data, text.size);
    return start[strspn(start, " \t\r\n")] == '<';
}

// Takes the text.
static bool parse(document *d, const char *path, dio_bytes text, dio_json_keys keys,
                  bool with_lines, dio_error *err)
{
    bool parsed = false;
    if (is_xml(text)) {
        parsed = dio_xml_parse(&d->xml, path, text, err);
    } else if (is_utf16(text)) {
        dio_error_set(err, "%s: is saved as UTF-16; save it as UTF-8", path);
    } else if (text.size == 0) {
        dio_error_set(err, "%s: is empty", path);
    } else {
        return dio_json_parse(&d->json, path, with_lines ? dio_json_number_lines(text) : text, keys,
                              err);
    }
    free(text.data);
    return parsed;
}

static const char *optional_key(lua_State *L, int index)
{
    return lua_isnoneornil(L, index) ? NULL : dio_lua_string(L, index, "a key");
}

// core.read_document(path, cells_key, deferred_key) -> table, "xml" or "json" | nil, message
static int l_read_document(lua_State *L)
{
    const char *path = dio_lua_string(L, 1, "a path");
    dio_json_keys keys = {optional_key(L, 2), optional_key(L, 3)};
    document *d = new_document(L);
    bool with_lines = wants_lines(L);
    dio_bytes text;
    dio_error err;
    if (!dio_files_read(dio_lua_script(L)->engine.files, path, &text, &err) ||
        !parse(d, path, text, keys, with_lines, &err)) {
        return push_failure(L, err.message);
    }
    if (d->json.root) {
        push_json(L, &d->json, d->json.root);
    } else {
        push_element(L, &d->xml, 0);
    }
    lua_pushstring(L, d->json.root ? "json" : "xml");
    return 2;
}

// core.parse_json(text, cells_key) -> table | nil, message
static int l_parse_json(lua_State *L)
{
    const char *text = dio_lua_string(L, 1, "JSON");
    size_t length = strlen(text);
    luaL_argcheck(L, length <= DIO_LARGEST_FILE, 1, "is too long");
    dio_json_keys keys = {.cells = optional_key(L, 2)};
    document *d = new_document(L);
    dio_bytes copy = {dio_copy_text(text, length), length};
    dio_error err;
    if (!dio_json_parse(&d->json, "JSON", copy, keys, &err)) {
        return push_failure(L, err.message);
    }
    push_json(L, &d->json, d->json.root);
    return 1;
}

static dio_area check_area(lua_State *L, int first)
{
    dio_area area;
    area.x = dio_lua_integer_in(L, first, "column", -2 * DIO_FARTHEST_CELL, 2 * DIO_FARTHEST_CELL);
    area.y = dio_lua_integer_in(L, first + 1, "row", -2 * DIO_FARTHEST_CELL, 2 * DIO_FARTHEST_CELL);
    area.width = dio_lua_integer_in(L, first + 2, "columns", 1, DIO_WIDEST_LAYER);
    area.height = dio_lua_integer_in(L, first + 3, "rows", 1, DIO_WIDEST_LAYER);
    return area;
}

// core.read_cells(cells, text, encoding, column, row, columns, rows, added, highest)
//   -> how many more cells it now keeps in memory | nil, message
static int l_read_cells(lua_State *L)
{
    enum { CSV, BASE64, ZLIB, GZIP, ZSTD };
    static const char *const encodings[] = {"csv", "base64", "zlib", "gzip", "zstd", NULL};
    dio_cells *cells = dio_lua_check_cells(L, 1);
    dio_cell_text text = {0};
    text.text = luaL_checklstring(L, 2, &text.length);
    int encoding = luaL_checkoption(L, 3, NULL, encodings);
    text.base64 = encoding != CSV;
    text.compression = encoding == ZSTD ? DIO_ZSTD : encoding > BASE64 ? DIO_DEFLATE : 0;
    dio_area area = check_area(L, 4);
    text.added = (uint32_t)dio_lua_integer_in(L, 8, "what is added", 0, DIO_TILE_ID);
    text.highest = (uint32_t)luaL_checkinteger(L, 9);

    uint32_t chunks_before = cells->chunk_count;
    dio_error err;
    bool read = dio_cell_text_read(text, area, cells, &err);
    dio_lua_weigh_cells(L, cells);
    if (!read) {
        return push_failure(L, err.message);
    }
    lua_Integer kept = (lua_Integer)(cells->chunk_count - chunks_before) << 2 * DIO_CHUNK_BITS;
    if (kept > 0) {
        // The collector cannot see this memory, and would let a refused level's linger.
        lua_gc(L, LUA_GCSTEP, (int)(kept * sizeof(dio_cell) / 1024));
    }
    lua_pushinteger(L, kept);
    return 1;
}

// core.path_beside(file, path) -> the path from the game's folder | nil, message
static int l_path_beside(lua_State *L)
{
    const char *file = dio_lua_string(L, 1, "a file");
    const char *path = dio_lua_string(L, 2, "a path");
    dio_path tidy;
    dio_error err;
    if (!dio_files_beside(dio_lua_script(L)->engine.files, file, path, &tidy, &err)) {
        return push_failure(L, err.message);
    }
    lua_pushstring(L, tidy.text);
    return 1;
}

void dio_lua_open_documents(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"read_document", l_read_document},
        {"parse_json", l_parse_json},
        {"read_cells", l_read_cells},
        {"path_beside", l_path_beside},
        {NULL, NULL},
    };
    static const luaL_Reg ends[] = {
        {"__close", l_free_document}, {"__gc", l_free_document}, {NULL, NULL}};
    luaL_newmetatable(L, DOCUMENT_TYPE);
    luaL_setfuncs(L, ends, 0);
    lua_pop(L, 1);
    luaL_setfuncs(L, functions, 0);
}
