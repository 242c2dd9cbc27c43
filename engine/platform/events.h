// What the player does with the keyboard, mouse, gamepads and window.
#ifndef DIO_PLATFORM_EVENTS_H
#define DIO_PLATFORM_EVENTS_H

#include "base/geometry.h"
#include "platform/controls.h"

enum { DIO_MOST_PADS = 8 };

typedef enum dio_event_kind {
    DIO_EVENT_CONTROL,    // `name` now has `value`: 0 or 1 for a button, from -1 to 1 for an axis.
    DIO_EVENT_POINTER,    // The mouse is at `point`.
    DIO_EVENT_TEXT,       // `name` was typed. A backspace types "\b".
    DIO_EVENT_PAD,        // A pad was plugged in, or with a `value` of 0, out.
    DIO_EVENT_RESIZE,     // The player has given the window the size `point`.
    DIO_EVENT_FULLSCREEN, // The player has switched it on, or with a `value` of 0, off.
    DIO_EVENT_FOCUS_LOST,
    DIO_EVENT_CLOSE,
    DIO_EVENT_REPEAT, // The key `name` is being held. A game hears none of these.
} dio_event_kind;

typedef struct dio_event {
    dio_event_kind kind;
    int pad; // From 1; 0 is the keyboard and mouse. A new pad takes the lowest free number.
    dio_control_name name;
    float value;
    dio_vec2 point;           // In the window's points.
    bool alt, control, shift; // Held when a key went down.
} dio_event;

// Lives between dio_video_start and dio_video_stop.
typedef struct dio_events dio_events;

dio_events *dio_events_open(void);
void dio_events_close(dio_events *events); // Accepts NULL.

// Returns false when no event is waiting.
bool dio_events_poll(dio_events *events, dio_event *out);

// Text events come only while this is on.
void dio_events_accept_text(dio_events *events, bool accept);

void dio_events_show_cursor(bool shown);

// Reports each pad as plugged in again, for a listener that is new.
void dio_events_repeat_pads(dio_events *events);

#endif
