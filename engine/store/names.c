#include "store/names.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool dio_name_check(const char *name, const char *what, dio_error *err)
{
    size_t length = strlen(name);
    if (length < 1 || length > DIO_LONGEST_STORED_NAME) {
        return dio_fail(err, "%s has %zu bytes, expected 1 to %d", what, length,
                        DIO_LONGEST_STORED_NAME);
    }
    for (size_t i = 0; i < length; i++) {
        if ((unsigned char)name[i] < ' ') {
            return dio_fail(err, "%s cannot hold a control character", what);
        }
    }
    return (name[0] != '.' && !strpbrk(name, "/\\")) ||
           dio_fail(err,
                    "%s is \"%s\"; it is not a path, so it cannot hold a slash or start with a dot",
                    what, name);
}

static bool is_capital(char letter)
{
    return letter >= 'A' && letter <= 'Z';
}

static bool is_plain(char letter)
{
    return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '_' ||
           letter == '-';
}

static dio_stored_name escape(const char *name, bool is_slot)
{
    dio_stored_name escaped = {""};
    char *out = escaped.text;
    for (size_t i = 0; name[i] && i < DIO_LONGEST_STORED_NAME; i++) {
        bool inner_dot = name[i] == '.' && i > 0 && name[i + 1] && i + 1 < DIO_LONGEST_STORED_NAME;
        if (is_plain(name[i]) || (!is_slot && (is_capital(name[i]) || inner_dot))) {
            *out++ = name[i];
        } else if (is_capital(name[i])) {
            out += snprintf(out, 3, "+%c", name[i] - 'A' + 'a');
        } else {
            out += snprintf(out, 4, "%%%02x", (unsigned char)name[i]);
        }
    }
    return escaped;
}

dio_stored_name dio_name_of_game(const char *id)
{
    return escape(*id ? id : "game", false);
}

dio_stored_name dio_name_of_slot(const char *slot)
{
    return escape(slot, true);
}

bool dio_slot_of_name(const char *name, size_t length, dio_stored_name *out)
{
    *out = (dio_stored_name){""};
    for (size_t i = 0, count = 0; i < length && count < DIO_LONGEST_STORED_NAME; count++) {
        if (name[i] == '%' && i + 2 < length) {
            out->text[count] = (char)strtol((char[]){name[i + 1], name[i + 2], 0}, NULL, 16);
            i += 3;
        } else if (name[i] == '+' && i + 1 < length) {
            out->text[count] = (char)(name[i + 1] - 'a' + 'A');
            i += 2;
        } else {
            out->text[count] = name[i++];
        }
    }
    // Whatever a stranger's file unescapes to, it does not escape back to the same.
    dio_stored_name again = dio_name_of_slot(out->text);
    dio_error ignored;
    return strlen(again.text) == length && memcmp(again.text, name, length) == 0 &&
           dio_name_check(out->text, "", &ignored);
}
