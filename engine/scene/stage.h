// What the scripts ask to have shown in one frame.
#ifndef DIO_SCENE_STAGE_H
#define DIO_SCENE_STAGE_H

#include "scene/canvas.h"
#include "scene/shaders.h"

enum { DIO_MOST_CAMERAS = 4 };

typedef struct dio_camera {
    dio_area viewport; // In the view's pixels.
    double left, top;  // What lies at the viewport's top left, as (x, y - z).
    double zoom;
    bool ignores_parallax;
    const dio_shader *shader; // May be NULL.
} dio_camera;

typedef struct dio_shading {
    const dio_shader *shader; // Over all the cameras. May be NULL.
    bool covers_hud;
    double seconds; // For every shader.
} dio_shading;

typedef struct dio_stage {
    dio_camera cameras[DIO_MOST_CAMERAS];
    int camera_count;
    dio_shading shading;
    dio_canvas canvas;
} dio_stage;

#endif
