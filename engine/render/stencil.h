// Fills shapes with smooth edges. Each row becomes a few plain quads whose colour carries their
// coverage, so shapes need no shader and end no batch. All is in the target's pixels.
#ifndef DIO_RENDER_STENCIL_H
#define DIO_RENDER_STENCIL_H

#include "scene/lettering.h"

typedef struct dio_stencil dio_stencil;

dio_stencil *dio_stencil_create(void);
void dio_stencil_destroy(dio_stencil *stencil); // Accepts NULL.

// Each adds to the present contour. An arc runs clockwise for a positive `sweep`, in radians.
void dio_stencil_point(dio_stencil *stencil, dio_point point);
void dio_stencil_arc(dio_stencil *stencil, dio_point centre, double radius, double from,
                     double sweep);

// Ends the contour. One that runs the other way round inside another is a hole.
void dio_stencil_close(dio_stencil *stencil, dio_area clip);

// Appends quads of this source and colour, and forgets the contours.
void dio_stencil_fill(dio_stencil *stencil, dio_area clip, uint32_t source, dio_color color,
                      dio_quads *out);

#endif
