// Reads what a shader compiler says, which is in another form for each maker's driver.
#ifndef DIO_RENDER_DRIVER_LOG_H
#define DIO_RENDER_DRIVER_LOG_H

#include "base/error.h"

// Gives the log's first error as "PATH:LINE: cause", for a file of `line_count` lines that the
// compiler read after `lines_before` others. If the log names no line of it, as "PATH: cause".
void dio_driver_log_explain(const char *log, const char *path, int lines_before, int line_count,
                            dio_error *err);

#endif
