// The pictures that a game's tests expect, in its tests/screenshots. Nothing is written elsewhere.
#ifndef DIO_APP_ALBUM_H
#define DIO_APP_ALBUM_H

#include "atlas/picture.h"
#include "files/files.h"

typedef struct dio_album_entry {
    const char *name; // Any text: it is checked.
    double tolerance; // From 0 to 1, of a channel.
    int pixels;       // How many may be off by more.
    bool updates;     // A picture that differs replaces the expected one.
} dio_album_entry;

// Writes the expected picture if there is none, and says so on standard output. If `actual`
// differs, this leaves it and a picture of the differences beside that one, and fails.
bool dio_album_compare(const dio_files *files, const dio_album_entry *entry,
                       const dio_picture *actual, dio_error *err);

#endif
