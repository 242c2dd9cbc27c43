#include "audio/feed.h"

#include <SDL.h>
#include <stdatomic.h>

#include "audio/resampler.h"

enum { RING_FRAMES = 1 << 16, PIECE_FRAMES = 1 << 11, FIRST_PIECES = 6, REST_MILLISECONDS = 20 };

struct dio_feed {
    dio_decoder *decoder;
    dio_samples ring;
    _Atomic int64_t loop_frame, first_needed, written, end;
    SDL_sem *dismissed;
    SDL_Thread *thread;
};

// Returns how many frames there were before the end.
static int64_t read_looping(dio_feed *feed, int64_t at, int64_t count)
{
    int64_t done = dio_decoder_read(feed->decoder, &feed->ring, at, count);
    int64_t loop_frame = feed->loop_frame;
    while (done < count && loop_frame != DIO_NO_LOOP &&
           dio_decoder_seek(feed->decoder, loop_frame)) {
        int64_t more = dio_decoder_read(feed->decoder, &feed->ring, at + done, count - done);
        if (more == 0) {
            break;
        }
        done += more;
    }
    return done;
}

// Returns whether there was room for one.
static bool write_piece(dio_feed *feed)
{
    int64_t written = feed->written, at = written % RING_FRAMES, done = 0;
    if (written + PIECE_FRAMES > feed->first_needed + RING_FRAMES) {
        return false;
    }
    if (feed->end == INT64_MAX) {
        done = read_looping(feed, at, PIECE_FRAMES);
        feed->end = done < PIECE_FRAMES ? written + done : INT64_MAX;
    }
    for (int side = 0; side < feed->ring.channels; side++) {
        memset(feed->ring.planes[side] + at + done, 0,
               (size_t)(PIECE_FRAMES - done) * sizeof(float));
    }
    feed->written = written + PIECE_FRAMES;
    return true;
}

static int keep_ahead(void *argument)
{
    dio_feed *feed = argument;
    Uint32 rest = 0;
    while (SDL_SemWaitTimeout(feed->dismissed, rest) != 0) {
        rest = write_piece(feed) ? 0 : REST_MILLISECONDS;
    }
    return 0;
}

dio_feed *dio_feed_start(dio_decoder *decoder, dio_samples format, int64_t loop_frame)
{
    dio_feed *feed = dio_alloc(1, sizeof *feed);
    feed->decoder = decoder;
    feed->ring = format;
    feed->ring.frames = RING_FRAMES;
    dio_samples_allocate(&feed->ring);
    feed->loop_frame = loop_frame;
    feed->first_needed = -DIO_RESAMPLER_REACH;
    feed->end = INT64_MAX;
    // Enough to play on until the thread has got going.
    for (int i = 0; i < FIRST_PIECES; i++) {
        write_piece(feed);
    }
    feed->dismissed = SDL_CreateSemaphore(0);
    feed->thread = feed->dismissed ? SDL_CreateThread(keep_ahead, "music", feed) : NULL;
    if (!feed->thread) {
        dio_out_of_memory();
    }
    return feed;
}

void dio_feed_set_loop(dio_feed *feed, int64_t loop_frame)
{
    feed->loop_frame = loop_frame;
}

void dio_feed_destroy(dio_feed *feed)
{
    if (feed) {
        SDL_SemPost(feed->dismissed);
        SDL_WaitThread(feed->thread, NULL);
        SDL_DestroySemaphore(feed->dismissed);
        dio_decoder_close(feed->decoder);
        free(feed->ring.planes[0]);
        free(feed);
    }
}

const dio_samples *dio_feed_ring(const dio_feed *feed)
{
    return &feed->ring;
}

bool dio_feed_claim(dio_feed *feed, int64_t first, int64_t end)
{
    feed->first_needed = first;
    return end <= feed->written;
}

int64_t dio_feed_end(dio_feed *feed)
{
    return feed->end;
}
