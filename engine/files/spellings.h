// Finds names whatever their letter case. The folders asked about last are remembered, or a game
// that misspells a thousand files would list their folder a thousand times.
#ifndef DIO_FILES_SPELLINGS_H
#define DIO_FILES_SPELLINGS_H

#include "files/source.h"

typedef struct dio_spellings dio_spellings;

dio_spellings *dio_spellings_create(void);
void dio_spellings_destroy(dio_spellings *spellings);

// Gives the first two names in `folder` with the letters of `name`, and NULL for each that is not
// there. They are borrowed until the next call. Fails if the folder cannot be read.
bool dio_spellings_find(const dio_source *source, const dio_path *folder, const char *name,
                        const char *matches[2], dio_error *err);

#endif
