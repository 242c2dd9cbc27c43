#include "scene/glsl.h"

#include <string.h>

#define DIGITS "0123456789"
#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_"

static const char *const TYPE_NAMES[] = {"float", "vec2", "vec3",     "vec4",
                                         "int",   "bool", "sampler2D"};

// What shaders/effect.frag declares.
static const char *const GIVEN_NAMES[] = {"effect", "frame_size", "picture",
                                          "texel",  "time",       "tint"};

const char *dio_uniform_type_name(dio_uniform_type type)
{
    return TYPE_NAMES[type];
}

const dio_uniform *dio_uniforms_find(const dio_uniforms *uniforms, const char *name)
{
    for (int i = 0; i < uniforms->count; i++) {
        if (strcmp(uniforms->items[i].name, name) == 0) {
            return &uniforms->items[i];
        }
    }
    return NULL;
}

// Tidying

static void unify_line_ends(dio_bytes *source)
{
    char *text = source->data;
    size_t kept = 0;
    for (size_t i = strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0; i < source->size; i++) {
        if (text[i] != '\r') {
            text[kept++] = text[i];
        } else if (text[i + 1] != '\n') {
            text[kept++] = '\n';
        }
    }
    text[kept] = '\0';
    source->size = kept;
}

static int line_at(const char *text, const char *place)
{
    int line = 1;
    for (; text < place; text++) {
        line += *text == '\n';
    }
    return line;
}

static bool blank_comments(const char *path, char *text, dio_error *err)
{
    for (char *at = strchr(text, '/'); at; at = strchr(at, '/')) {
        const char *end = at[1] == '*' ? strstr(at + 2, "*/") : at + strcspn(at, "\n");
        if (at[1] != '*' && at[1] != '/') {
            at++;
            continue;
        }
        if (!end) {
            return dio_fail(err, "%s:%d: this comment has no */", path, line_at(text, at));
        }
        for (end += at[1] == '*' ? 2 : 0; at < end; at++) {
            *at = *at == '\n' ? '\n' : ' ';
        }
    }
    return true;
}

static bool tidy(const char *path, dio_bytes *source, dio_error *err)
{
    if (strlen(source->data) != source->size) {
        return dio_fail(err, "%s: has a zero byte, as UTF-16 does; save it as UTF-8", path);
    }
    unify_line_ends(source);
    if (!blank_comments(path, source->data, err)) {
        return false;
    }
    for (const char *at = source->data; *at; at++) {
        if ((unsigned char)*at > '~') {
            return dio_fail(err, "%s:%d: has a character that is not ASCII, outside a comment",
                            path, line_at(source->data, at));
        }
    }
    return true;
}

// Declarations

typedef struct reader {
    const char *path, *text;
    const char *token; // A word, or one other character. Empty at the end.
    int length;
    dio_uniforms *uniforms;
    int elements, samplers;
    dio_error *err;
} reader;

static void advance(reader *in)
{
    in->token += in->length;
    in->token += strspn(in->token, " \t\n\v\f");
    size_t word = strspn(in->token, LETTERS DIGITS);
    in->length = word > 0 ? (int)word : *in->token != '\0';
}

static bool is_at(const reader *in, const char *token)
{
    return strlen(token) == (size_t)in->length && memcmp(in->token, token, strlen(token)) == 0;
}

static bool accept(reader *in, const char *token)
{
    bool found = is_at(in, token);
    if (found) {
        advance(in);
    }
    return found;
}

// Its place among the names, or -1.
static int find_token(const reader *in, const char *const *names, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (is_at(in, names[i])) {
            return (int)i;
        }
    }
    return -1;
}

// Puts the present line before the error's message.
static bool blame(const reader *in)
{
    return dio_fail(in->err, "%s:%d: %s", in->path, line_at(in->text, in->token), in->err->message);
}

#define refuse(in, ...) (dio_error_set((in)->err, __VA_ARGS__), blame(in))

static bool read_name(reader *in, dio_uniform *uniform)
{
    if (find_token(in, GIVEN_NAMES, DIO_COUNT(GIVEN_NAMES)) >= 0) {
        return refuse(in, "the engine gives every shader \"%.*s\"; do not declare it", in->length,
                      in->token);
    }
    if (strspn(in->token, LETTERS) == 0 || in->length > DIO_LONGEST_UNIFORM_NAME ||
        strncmp(in->token, "dio_", 4) == 0) {
        return refuse(in, "expected a uniform's name, of at most %d letters and not starting dio_",
                      DIO_LONGEST_UNIFORM_NAME);
    }
    memcpy(uniform->name, in->token, (size_t)in->length);
    advance(in);
    return true;
}

static bool read_any_length(reader *in, dio_uniform *uniform)
{
    if (!accept(in, "[")) {
        return true;
    }
    if (uniform->type == DIO_UNIFORM_SAMPLER) {
        return refuse(in, "a sampler2D cannot be an array");
    }
    char *end = NULL;
    long length = strtol(in->token, &end, 0);
    bool is_whole = end == in->token + in->length;
    advance(in);
    if (!is_whole || length < 1 || length > DIO_MOST_UNIFORM_ELEMENTS || !accept(in, "]")) {
        return refuse(in, "write a uniform array's length as a plain number, from 1 to %d",
                      DIO_MOST_UNIFORM_ELEMENTS);
    }
    uniform->is_array = true;
    uniform->elements = (int)length;
    return true;
}

static bool add_uniform(reader *in, dio_uniform uniform)
{
    dio_uniforms *all = in->uniforms;
    const dio_uniform *known = dio_uniforms_find(all, uniform.name);
    if (known) {
        // As in both branches of an #if.
        return (known->type == uniform.type && known->elements == uniform.elements) ||
               refuse(in, "\"%s\" is declared with two types", uniform.name);
    }
    in->elements += uniform.elements;
    in->samplers += uniform.type == DIO_UNIFORM_SAMPLER;
    if (all->count == DIO_MOST_UNIFORMS || in->elements > DIO_MOST_UNIFORM_ELEMENTS ||
        in->samplers > DIO_MOST_SAMPLERS) {
        return refuse(in, "a shader has at most %d uniforms, with %d elements and %d images in all",
                      DIO_MOST_UNIFORMS, DIO_MOST_UNIFORM_ELEMENTS, DIO_MOST_SAMPLERS);
    }
    uniform.first_value = all->value_count;
    all->value_count += uniform.elements * dio_uniform_width(uniform.type);
    all->items[all->count++] = uniform;
    return true;
}

static bool read_uniforms(reader *in)
{
    (void)(accept(in, "lowp") || accept(in, "mediump") || accept(in, "highp"));
    int type = find_token(in, TYPE_NAMES, DIO_COUNT(TYPE_NAMES));
    if (type < 0) {
        return refuse(in,
                      "a uniform is a float, vec2, vec3, vec4, int, bool or sampler2D, got %.*s",
                      in->length, in->token);
    }
    advance(in);
    dio_uniform shared = {.type = (dio_uniform_type)type, .elements = 1};
    if (!read_any_length(in, &shared)) {
        return false;
    }
    do {
        dio_uniform uniform = shared;
        if (!read_name(in, &uniform) || !read_any_length(in, &uniform) ||
            !add_uniform(in, uniform)) {
            return false;
        }
    } while (accept(in, ","));
    return !is_at(in, "=") ||
           refuse(in, "a uniform takes its first value from Lua, as in dio.shader(path, values)");
}

static bool skip_directive(reader *in)
{
    const char *end = in->token + strcspn(in->token, "\n");
    advance(in);
    if (is_at(in, "version")) {
        return refuse(in, "the engine supplies the #version; leave this line out");
    }
    in->token = end;
    in->length = 0;
    advance(in);
    return true;
}

bool dio_glsl_read(const char *path, dio_bytes *source, dio_uniforms *out, dio_error *err)
{
    *out = (dio_uniforms){0};
    bool is_sound = tidy(path, source, err);
    bool has_effect = false;
    reader in = {path, source->data, source->data, .uniforms = out, .err = err};
    advance(&in);
    while (is_sound && in.length > 0) {
        if (is_at(&in, "#")) {
            is_sound = skip_directive(&in);
        } else if (accept(&in, "uniform")) {
            is_sound = read_uniforms(&in);
        } else if (accept(&in, "effect")) {
            has_effect |= is_at(&in, "(");
        } else {
            advance(&in);
        }
    }
    return is_sound &&
           (has_effect || dio_fail(err, "%s: expected a function vec4 effect(vec2 uv)", path));
}
