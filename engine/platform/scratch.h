// A folder that stands in for the user's data folder, for a run that must leave no trace there.
#ifndef DIO_PLATFORM_SCRATCH_H
#define DIO_PLATFORM_SCRATCH_H

#include "base/error.h"

// Makes an empty one, which dio_user_data_folder gives until the end. There is one at a time.
bool dio_scratch_begin(dio_error *err);

// Removes it, with all that is in it.
void dio_scratch_end(void);

// Borrowed until the end. NULL if there is none.
const char *dio_scratch_folder(void);

#endif
