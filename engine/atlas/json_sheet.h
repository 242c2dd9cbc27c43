// Reads the JSON that Aseprite and TexturePacker write beside a sheet's picture.
#ifndef DIO_ATLAS_JSON_SHEET_H
#define DIO_ATLAS_JSON_SHEET_H

#include "atlas/draft.h"

bool dio_json_sheet_has_extension(const char *path);

// Adds the frames and animations of the file at the draft's path, and finds its picture.
bool dio_json_sheet_read(dio_sheet_draft *draft, const dio_files *files, dio_path *picture_path,
                         dio_error *err);

// Fails if a frame is not wholly inside the picture.
bool dio_json_sheet_check_frames(const dio_sheet_draft *draft, const dio_picture *picture,
                                 const char *picture_path, dio_error *err);

#endif
