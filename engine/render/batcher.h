// Draws quads in order, with one draw call for each run that shares a material and a shader.
#ifndef DIO_RENDER_BATCHER_H
#define DIO_RENDER_BATCHER_H

#include "atlas/atlas.h"
#include "render/calls.h"
#include "render/compiled.h"
#include "render/letterbox.h"
#include "render/target.h"

typedef struct dio_batcher dio_batcher;

// Needs a current OpenGL context for its whole life. Borrows all three. NULL on failure.
dio_batcher *dio_batcher_create(const dio_atlas *atlas, const dio_compiled *compiled,
                                const dio_bundle *assets, dio_error *err);
void dio_batcher_destroy(dio_batcher *batcher); // Accepts NULL.

// Ending a frame returns its count of draw calls.
void dio_batcher_begin_frame(dio_batcher *batcher);
uint32_t dio_batcher_end_frame(dio_batcher *batcher);

// Notes the calls that follow in a log, which it borrows. NULL ends that.
void dio_batcher_keep_log(dio_batcher *batcher, dio_call_log *log);

// Draws what follows on a framebuffer of this size.
void dio_batcher_aim(dio_batcher *batcher, GLuint framebuffer, int width, int height);

// Lights what follows by the map on DIO_LIGHT_UNIT, where a quad's place times `to_map` finds its
// light. {0} ends that.
void dio_batcher_light(dio_batcher *batcher, dio_vec2 to_map);
bool dio_batcher_is_lighting(const dio_batcher *batcher);

// `color` is premultiplied.
void dio_batcher_clear(dio_batcher *batcher, dio_area area, dio_color color);

// Fails if the card is out of memory.
bool dio_batcher_draw(dio_batcher *batcher, const dio_quad_list *list, dio_projection projection,
                      dio_error *err);

// Draws an area of a target, whose size is that of the one aimed at, on the same area through a
// shader. `size` is what the shader is told of its frame.
bool dio_batcher_redraw(dio_batcher *batcher, const dio_target *from, dio_area area, dio_vec2 size,
                        const dio_shader *shader, dio_error *err);

// For drawing from the atlas with another program: use it, and then begin each draw call.
bool dio_batcher_use(dio_batcher *batcher, const dio_program *program, GLuint layout,
                     dio_projection projection, dio_error *err);
void dio_batcher_begin_call(dio_batcher *batcher, uint32_t material);

// For drawing anything else: this frame's vertex memory, as dio_stream_map gives it.
void *dio_batcher_map(dio_batcher *batcher, size_t size, size_t *offset, dio_error *err);
void dio_batcher_count_call(dio_batcher *batcher);

#endif
