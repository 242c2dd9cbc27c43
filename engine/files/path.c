#include "files/path.h"

#include <ctype.h>
#include <hb.h>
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

dio_path dio_path_folder(const dio_path *path)
{
    dio_path folder = *path;
    char *slash = strrchr(folder.text, '/');
    *(slash ? slash : folder.text) = '\0';
    return folder;
}

bool dio_path_is_clutter(const char *name, size_t length)
{
    static const char *const clutter[] = {"__MACOSX", "Thumbs.db", "desktop.ini", "Icon\r"};
    for (size_t i = 0; i < DIO_COUNT(clutter); i++) {
        if (strlen(clutter[i]) == length && memcmp(clutter[i], name, length) == 0) {
            return true;
        }
    }
    return length > 1 && name[0] == '.';
}

// For a character beyond ASCII. Returns its end.
static char *encode(char *out, uint32_t character)
{
    int more = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    *out++ = (char)(0xff80 >> more | character >> 6 * more);
    while (more-- > 0) {
        *out++ = (char)(0x80 | (character >> 6 * more & 0x3f));
    }
    return out;
}

// In place, since a letter is never longer than its parts.
void dio_path_compose(dio_path *path)
{
    const char *end = path->text + strlen(path->text);
    char *out = path->text;
    char *last = out;
    hb_codepoint_t previous = 0;
    for (const char *at = path->text; at < end;) {
        const char *start = at;
        hb_codepoint_t character = dio_utf8_next(&at, end);
        hb_codepoint_t both = 0;
        if (character > 0x7f && previous &&
            hb_unicode_compose(hb_unicode_funcs_get_default(), previous, character, &both)) {
            out = encode(last, both);
            previous = both;
        } else {
            last = memmove(out, start, (size_t)(at - start));
            out += at - start;
            previous = character;
        }
    }
    *out = '\0';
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
    if (dio_path_is_absolute(tidy.text)) {
        return dio_fail(err, "%s: leads to a drive, expected a path inside the game's folder",
                        path);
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
