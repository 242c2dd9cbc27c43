#include "files/path.h"

#include <ctype.h>
#include <string.h>

#include "base/utf8.h"

bool dio_path_append(dio_path *path, const char *name, size_t length)
{
    size_t used = strlen(path->text);
    if (used + (used > 0) + length >= sizeof path->text) {
        return false;
    }
    if (used > 0) {
        path->text[used++] = '/';
    }
    memcpy(path->text + used, name, length);
    path->text[used + length] = '\0';
    return true;
}

const char *dio_path_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && name[-1] != '/' && name[-1] != '\\') {
        name--;
    }
    return name;
}

bool dio_path_is_absolute(const char *path)
{
    return path[0] == '/' || path[0] == '\\' || (isalpha((unsigned char)path[0]) && path[1] == ':');
}

static bool step_up(dio_path *path)
{
    if (path->text[0] == '\0') {
        return false;
    }
    char *slash = strrchr(path->text, '/');
    *(slash ? slash : path->text) = '\0';
    return true;
}

bool dio_path_tidy(const char *path, dio_path *out, dio_error *err)
{
    if (strlen(path) >= DIO_PATH_SIZE) {
        return dio_fail(err, "%.60s...: is a path of %zu bytes, expected at most %d", path,
                        strlen(path), DIO_PATH_SIZE - 1);
    }
    if (dio_path_is_absolute(path)) {
        return dio_fail(err, "%s: is an absolute path, expected one relative to the game's folder",
                        path);
    }
    dio_path tidy = {""};
    for (const char *name = path; *name; name += strspn(name, "/\\")) {
        size_t length = strcspn(name, "/\\");
        if (length > 2 || strspn(name, ".") < length) {
            dio_path_append(&tidy, name, length);
        } else if (length == 2 && !step_up(&tidy)) {
            return dio_fail(err, "%s: leads outside the game, expected a path inside its folder",
                            path);
        }
        name += length;
    }
    *out = tidy;
    return true;
}

// The C library's answer depends on the locale, and a game must find the same files everywhere.
static uint32_t lower_case(uint32_t character)
{
    static const struct {
        uint32_t first, last, stride, to_lower;
    } capitals[] = {
        {'A', 'Z', 1, 32},     {0xc0, 0xd6, 1, 32},   {0xd8, 0xde, 1, 32},  {0x100, 0x12e, 2, 1},
        {0x139, 0x147, 2, 1},  {0x14a, 0x176, 2, 1},  {0x179, 0x17d, 2, 1}, {0x391, 0x3ab, 1, 32},
        {0x400, 0x40f, 1, 80}, {0x410, 0x42f, 1, 32},
    };
    for (size_t i = 0; i < DIO_COUNT(capitals) && character >= capitals[i].first; i++) {
        if (character <= capitals[i].last &&
            (character - capitals[i].first) % capitals[i].stride == 0) {
            return character + capitals[i].to_lower;
        }
    }
    return character;
}

// Bytes that are not UTF-8 stay distinct from each other, and from every character.
static uint32_t next_letter(const char **text, const char *end)
{
    uint32_t first_byte = (unsigned char)**text;
    uint32_t character = dio_utf8_next(text, end);
    return character == DIO_REPLACEMENT_CHARACTER ? ~first_byte : lower_case(character);
}

int dio_path_compare_letters(const char *a, const char *b)
{
    const char *a_end = a + strlen(a);
    const char *b_end = b + strlen(b);
    while (a < a_end && b < b_end) {
        uint32_t a_letter = next_letter(&a, a_end);
        uint32_t b_letter = next_letter(&b, b_end);
        if (a_letter != b_letter) {
            return a_letter < b_letter ? -1 : 1;
        }
    }
    return (a < a_end) - (b < b_end);
}
