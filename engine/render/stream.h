// Vertex memory that is written every frame, without waiting for the card to finish the last one.
#ifndef DIO_RENDER_STREAM_H
#define DIO_RENDER_STREAM_H

#include <epoxy/gl.h>
#include <stddef.h>

enum { DIO_STREAM_BUFFERS = 3 };

// {0} is empty.
typedef struct dio_stream {
    struct dio_stream_buffer {
        GLuint name;
        size_t size;
        GLsync busy; // Signalled when the frame that last used it has been drawn.
    } buffers[DIO_STREAM_BUFFERS];
    int current;
    size_t used;
} dio_stream;

// Binds a free buffer to GL_ARRAY_BUFFER.
void dio_stream_begin_frame(dio_stream *stream);
void dio_stream_end_frame(dio_stream *stream);

// Write-only memory that starts `*offset` bytes into the buffer, until glUnmapBuffer.
// NULL if the card is out of memory.
void *dio_stream_map(dio_stream *stream, size_t size, size_t *offset);

void dio_stream_free(dio_stream *stream);

// A new vertex array, left bound, whose first attributes each have one value an instance.
GLuint dio_layout_of_instances(GLuint attribute_count);

static inline const void *dio_buffer_offset(size_t bytes)
{
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr): how OpenGL takes offsets
}

static inline void dio_point_at_floats(GLuint attribute, GLint count, size_t stride, size_t offset)
{
    glVertexAttribPointer(attribute, count, GL_FLOAT, GL_FALSE, (GLsizei)stride,
                          dio_buffer_offset(offset));
}

#endif
