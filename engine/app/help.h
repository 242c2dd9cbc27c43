// What --help prints. tools/man_page.py makes the man page from it.
#ifndef DIO_APP_HELP_H
#define DIO_APP_HELP_H

#include "app/options.h"

// That of playing is the whole program's.
void dio_help_print(dio_command command);

#endif
