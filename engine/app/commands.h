// What the program can be asked to do: its first argument, or else to play.
#ifndef DIO_APP_COMMANDS_H
#define DIO_APP_COMMANDS_H

#include "app/options.h"

typedef struct dio_command_row {
    const char *name;    // NULL for playing.
    const char *operand; // What its one argument is, as in "map".
    const char *example; // Of that argument. NULL if it may be left out.
    const char *usage, *help;
    int (*run)(const dio_options *options); // Returns the exit status.
} dio_command_row;

extern const dio_command_row DIO_COMMANDS[DIO_COMMAND_COUNT];

#endif
