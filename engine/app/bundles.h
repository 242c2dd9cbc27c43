// The files that are compiled into the program.
#ifndef DIO_APP_BUNDLES_H
#define DIO_APP_BUNDLES_H

#include "files/files.h"

extern const dio_bundle dio_framework_bundle; // scripts/diorama
extern const dio_bundle dio_sample_bundle;    // The game that plays when none is named.
extern const dio_bundle dio_assets_bundle;    // assets, and the font

// What `diorama new` writes.
extern const dio_bundle dio_starter_bundle, dio_crossing_bundle, dio_hopper_bundle;
extern const dio_bundle dio_editor_bundle; // .luarc.json, and the definitions

#endif
