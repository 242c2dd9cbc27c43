// `diorama check`.
#ifndef DIO_APP_CHECK_H
#define DIO_APP_CHECK_H

#include "app/options.h"

typedef struct dio_check_result {
    uint32_t faults;
    bool lacks_id;
} dio_check_result;

// Prints the faults, and the warnings if they are wanted. Fails if the game cannot be checked.
bool dio_check_game(const dio_options *options, bool warns, dio_check_result *out, dio_error *err);

// Returns the exit status.
int dio_check_run(const dio_options *options);

#endif
