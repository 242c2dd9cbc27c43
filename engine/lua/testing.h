// One of a game's own tests. It runs in the game's Lua, between ticks, and asks for what it needs.
#ifndef DIO_LUA_TESTING_H
#define DIO_LUA_TESTING_H

#include "lua/script.h"

typedef struct dio_test_choice {
    const char *path;
    const char *text; // A test is chosen if "PATH: NAME" contains this.
    int skipped;      // How many of the file's chosen tests have been run.
} dio_test_choice;

typedef enum dio_test_need {
    DIO_TEST_END,
    DIO_TEST_NOTHING,
    DIO_TEST_START,
    DIO_TEST_TICK,
    DIO_TEST_SCREENSHOT,
} dio_test_need;

typedef struct dio_test_request {
    dio_test_need need;
    char place[DIO_PATH_SIZE]; // "FILE:LINE: " of the call that asked.
    char text[8192 + 1];       // The URL to start at, or the screenshot's name.
    double tolerance;          // From 0 to 1, of a channel.
    int pixels;                // How many may be off by more.
} dio_test_request;

// What is known of a file once its top level has run.
typedef struct dio_test_found {
    int count; // Of its chosen tests.
    bool is_module;
    char title[DIO_PATH_SIZE]; // Of the one that is running.
} dio_test_found;

// After the load, in place of the start. Runs nothing of the test yet.
bool dio_script_begin_test(dio_script *script, const dio_test_choice *choice);

// Runs the test until it needs something. It raises `fault` first, unless that is NULL. Fails as a
// script does. `found` is filled as soon as it is known, even so.
bool dio_script_resume_test(dio_script *script, const char *fault, dio_test_request *request,
                            dio_test_found *found);

#endif
