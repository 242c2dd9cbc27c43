// The files that are compiled into the program.
#ifndef DIO_APP_BUNDLES_H
#define DIO_APP_BUNDLES_H

#include "files/files.h"

extern const dio_bundle dio_framework_bundle; // scripts/diorama
extern const dio_bundle dio_sample_bundle;    // The game that plays when none is named.
extern const dio_bundle dio_assets_bundle;    // assets, and the font

#endif
