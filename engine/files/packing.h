// The zip that players run. Its bytes depend only on the paths and contents of its files.
#ifndef DIO_FILES_PACKING_H
#define DIO_FILES_PACKING_H

#include "files/files.h"

typedef struct dio_packing {
    const dio_files *files;
    const dio_listing *paths; // In the zip's order.
    // Called before each file. Returning false calls the work off.
    bool (*goes_on)(const dio_listing *paths, uint32_t done);
} dio_packing;

// Makes a new file at one of the system's paths. On failure it leaves nothing there.
bool dio_pack_write(const dio_packing *packing, const char *place, dio_error *err);

// Whether that wrote a file, or these bytes.
bool dio_pack_is_ours(const char *place);
bool dio_pack_has_mark(dio_bytes bytes);

#endif
