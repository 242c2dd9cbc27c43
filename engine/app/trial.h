// One test, in a game and a data folder that last only as long as it does.
#ifndef DIO_APP_TRIAL_H
#define DIO_APP_TRIAL_H

#include "app/options.h"
#include "lua/testing.h"

// Returns why it failed, which the caller frees, or NULL. `*found` is left as it was if the file's
// top level did not get to its end.
char *dio_trial_run(const dio_options *options, const dio_test_choice *choice,
                    dio_test_found *found);

#endif
