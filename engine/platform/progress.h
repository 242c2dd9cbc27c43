// One line on standard error that shows how far a long command has come, if that is a terminal.
#ifndef DIO_PLATFORM_PROGRESS_H
#define DIO_PLATFORM_PROGRESS_H

// As in "Checking 12/80 levels/town.tmx". Each takes the place of the last.
void dio_progress_show(const char *doing, long done, long total, const char *subject);

// Call before anything else is written.
void dio_progress_clear(void);

#endif
