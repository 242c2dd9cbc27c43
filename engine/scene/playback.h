// How far an animation has played.
#ifndef DIO_SCENE_PLAYBACK_H
#define DIO_SCENE_PLAYBACK_H

#include "atlas/sheet.h"

typedef struct dio_playback {
    const dio_animation *animation; // Borrowed from a sheet or a repertoire. NULL for none.
    double played_seconds;          // Since it started.
    double seconds;                 // Since the present frame did.
    uint32_t step;                  // Frames left behind. Wraps each lap, unless it has an end.
    uint32_t events_told;           // Of the present frame's.
    bool finished;
    bool behind; // It has been given time that dio_playback_next has yet to spend.
} dio_playback;

typedef enum dio_news_kind {
    DIO_NEWS_NONE,
    DIO_NEWS_EVENT,
    DIO_NEWS_LOOP,
    DIO_NEWS_END
} dio_news_kind;

typedef struct dio_news {
    dio_news_kind kind;
    const char *name; // The event's, or else the animation's. Borrowed as the animation is.
} dio_news;

// Plays on, passing over any news, and returns the frame to show.
uint32_t dio_playback_advance(dio_playback *playback, const dio_sheet *sheet, double seconds);

// Starts again, this far in. What lies before is not news, though an end always is.
void dio_playback_seek(dio_playback *playback, const dio_sheet *sheet, double seconds);

// For one who listens, playing on has two parts: give it time, and then ask until there is no news.
// It stops at each piece of news, so none needs a queue and the listener may start another.
void dio_playback_give(dio_playback *playback, double seconds);
dio_news dio_playback_next(dio_playback *playback, const dio_sheet *sheet);

static inline uint32_t dio_playback_frame(const dio_playback *playback)
{
    return playback->animation->lap[playback->step % playback->animation->lap_length];
}

#endif
