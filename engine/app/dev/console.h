// The console: all that has been said, above a line to type on.
#ifndef DIO_APP_DEV_CONSOLE_H
#define DIO_APP_DEV_CONSOLE_H

#include "app/dev/desk.h"
#include "app/dev/editor.h"
#include "lua/developing.h"

enum { DIO_SAYINGS_KEPT = 1000, DIO_LONGEST_SAYING = 1000 };

// {0} is empty.
typedef struct dio_console {
    dio_editor editor;
    struct dio_saying {
        dio_tone tone;
        uint32_t length;
        char text[DIO_LONGEST_SAYING + 4]; // A longer one goes on in the next.
    } sayings[DIO_SAYINGS_KEPT];           // They wrap round.
    uint64_t said;                         // How many have been finished.
    uint32_t scrolled;                     // By how many the newest in sight is behind.
} dio_console;

dio_listener dio_console_hear; // Its context is the console.

void dio_console_scroll(dio_console *console, int back);

// Takes any key but Enter. `script` is NULL if there is none to ask for completions.
void dio_console_press(dio_console *console, const dio_event *key, dio_script *script,
                       dio_handle selected);

// Takes a strip along the top, and returns it.
dio_rect dio_console_draw(const dio_console *console, dio_desk *desk);

#endif
