#include "render/stream.h"

#include <stdbool.h>

#include "base/memory.h"

static bool is_free(const struct dio_stream_buffer *buffer)
{
    GLenum state = buffer->busy ? glClientWaitSync(buffer->busy, 0, 0) : GL_ALREADY_SIGNALED;
    return state == GL_ALREADY_SIGNALED || state == GL_CONDITION_SATISFIED;
}

void dio_stream_begin_frame(dio_stream *stream)
{
    // The first free buffer, not the next in turn: one that is reused stays in the cache.
    stream->current = 0;
    while (stream->current < DIO_STREAM_BUFFERS - 1 &&
           !is_free(&stream->buffers[stream->current])) {
        stream->current++;
    }
    struct dio_stream_buffer *buffer = &stream->buffers[stream->current];
    if (!buffer->name) {
        glGenBuffers(1, &buffer->name);
    }
    glBindBuffer(GL_ARRAY_BUFFER, buffer->name);
    if (!is_free(buffer)) {
        // The driver hands out new storage, and keeps the old until it has been drawn.
        glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)buffer->size, NULL, GL_STREAM_DRAW);
    }
    stream->used = 0;
}

void dio_stream_end_frame(dio_stream *stream)
{
    struct dio_stream_buffer *buffer = &stream->buffers[stream->current];
    glDeleteSync(buffer->busy);
    buffer->busy = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
}

void *dio_stream_map(dio_stream *stream, size_t size, size_t *offset)
{
    struct dio_stream_buffer *buffer = &stream->buffers[stream->current];
    stream->used = (stream->used + DIO_CACHE_LINE - 1) / DIO_CACHE_LINE * DIO_CACHE_LINE;
    if (stream->used + size > buffer->size) {
        buffer->size = (stream->used + size) * 3 / 2;
        stream->used = 0;
        glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)buffer->size, NULL, GL_STREAM_DRAW);
    }
    *offset = stream->used;
    stream->used += size;
    // Told that the old contents do not matter, a driver need not fetch them from the card.
    return glMapBufferRange(GL_ARRAY_BUFFER, (GLintptr)*offset, (GLsizeiptr)size,
                            GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_RANGE_BIT |
                                GL_MAP_UNSYNCHRONIZED_BIT);
}

void dio_stream_free(dio_stream *stream)
{
    for (int i = 0; i < DIO_STREAM_BUFFERS; i++) {
        glDeleteSync(stream->buffers[i].busy);
        glDeleteBuffers(1, &stream->buffers[i].name);
    }
}

GLuint dio_layout_of_instances(GLuint attribute_count)
{
    GLuint layout = 0;
    glGenVertexArrays(1, &layout);
    glBindVertexArray(layout);
    for (GLuint attribute = 0; attribute < attribute_count; attribute++) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribDivisor(attribute, 1);
    }
    return layout;
}
