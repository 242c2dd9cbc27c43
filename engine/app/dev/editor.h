// One line of text that is being typed, and the lines that were typed before it.
#ifndef DIO_APP_DEV_EDITOR_H
#define DIO_APP_DEV_EDITOR_H

#include "base/memory.h"
#include "platform/events.h"
#include "store/store.h"

enum { DIO_LONGEST_LINE = 4096, DIO_LINES_REMEMBERED = 200 };

typedef struct dio_typed_line {
    char text[DIO_LONGEST_LINE + 1];
} dio_typed_line;

// {0} is empty.
typedef struct dio_editor {
    dio_typed_line line;
    size_t caret; // The bytes before it.
    DIO_ARRAY(char *) history;
    uint32_t recalled;    // How many lines back it is showing,
    dio_typed_line draft; // and what was being typed before that.
    dio_store store;      // Of the history, once that has been read.
} dio_editor;

// Reads the history from a game's data folder, the first time, and keeps it there from then on.
void dio_editor_recall_from(dio_editor *editor, dio_stored_name game);

void dio_editor_type(dio_editor *editor, const char *text); // "\b" deletes.
void dio_editor_press(dio_editor *editor, const dio_event *key);

// Takes the line, and adds it to the history.
dio_typed_line dio_editor_enter(dio_editor *editor);

void dio_editor_free(dio_editor *editor);

#endif
