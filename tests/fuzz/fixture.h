// The small game that inputs are loaded into. All of it is in memory.
#ifndef DIO_FUZZ_FIXTURE_H
#define DIO_FUZZ_FIXTURE_H

#include "files/files.h"

extern const dio_bundle fuzz_game_bundle;   // game/, and some of the seeds as its levels.
extern const char *const fuzz_formats_game; // The folder of the sample replay's game.

// The game's files with the input in place of one. Close them before the next call.
dio_files *fixture_with(const char *path, const char *data, size_t size);

bool fixture_mentions(const char *data, size_t size, const char *text);

#endif
