// The places between clusters where a caret can stand. An offset counts the bytes before one, and
// an offset inside a cluster means the place before it. Lengths are the block's.
#ifndef DIO_TEXT_CARET_H
#define DIO_TEXT_CARET_H

#include "text/typesetter.h"

// The caret's top.
dio_vec2 dio_caret_position(const dio_text_block *block, uint32_t offset);

// The nearest to a point.
uint32_t dio_caret_at(const dio_text_block *block, dio_vec2 point);

// `count` places on through the text, or back, stopping at its ends. The block is not wrapped.
uint32_t dio_caret_step(const dio_text_block *block, uint32_t offset, int count);

#endif
