// Moves what shows a sheet on to its new version, after the atlas has reloaded it.
#ifndef DIO_SCENE_RENEWAL_H
#define DIO_SCENE_RENEWAL_H

#include "scene/scene.h"

// Fails if a sprite's own animations need frames that the sheet has lost. That one keeps the old.
bool dio_scene_renew_sprites(dio_scene *scene, dio_error *err);

// Those in flight. Emitters are given new effects by the script.
void dio_scene_renew_particles(dio_scene *scene);

// False if a map's sheet is no longer cut as it was: its level must then be read again.
bool dio_scene_renew_maps(dio_scene *scene);

// After a font has been reloaded.
void dio_scene_renew_labels(dio_scene *scene);

#endif
