// A picture of a whole map, framed as Tiled's own rasterizer frames it.
#ifndef DIO_APP_PORTRAIT_H
#define DIO_APP_PORTRAIT_H

#include "app/exhibit.h"

enum { DIO_MOST_PORTRAIT_PIXELS = 1 << 27 };

// `name` is the map's, for a message.
bool dio_portrait_write(dio_exhibit *exhibit, dio_showing showing, const char *name,
                        const char *path, dio_error *err);

#endif
