// A file that a thread of its own decodes into a ring, a little ahead of the mixer. So music goes
// on while a level loads, and the mixer never waits for a decoder. A loop is joined in the ring,
// where the mixer cannot tell it from any other place. Frames count from the start of play.
#ifndef DIO_AUDIO_FEED_H
#define DIO_AUDIO_FEED_H

#include "audio/decoder.h"

typedef struct dio_feed dio_feed;

enum { DIO_NO_LOOP = -1 };

// Takes the decoder. After its end it goes on from `loop_frame`, which may be DIO_NO_LOOP.
dio_feed *dio_feed_start(dio_decoder *decoder, dio_samples format, int64_t loop_frame);
void dio_feed_set_loop(dio_feed *feed, int64_t loop_frame);
void dio_feed_destroy(dio_feed *feed); // Accepts NULL. The mixer must be done with it.

// For the mixer. Frame n is at n modulo the ring's length.
const dio_samples *dio_feed_ring(const dio_feed *feed);

// Gives up the frames before `first`, and says whether those from there to `end` are ready.
bool dio_feed_claim(dio_feed *feed, int64_t first, int64_t end);

// The frame at which it ends, or INT64_MAX while that is unknown. Silence follows it.
int64_t dio_feed_end(dio_feed *feed);

#endif
