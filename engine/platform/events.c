#include "platform/events.h"

#include <SDL.h>

#include "base/error.h"
#include "base/memory.h"

enum { LONGEST_PASTE = 4096 };

struct dio_events {
    SDL_GameController *pads[DIO_MOST_PADS];
    bool accepts_text;
    DIO_ARRAY(dio_event) waiting; // One of SDL's events can make several of ours.
    uint32_t taken;
};

dio_events *dio_events_open(void)
{
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
        dio_log("diorama: playing without gamepads: %s", SDL_GetError());
    }
    return dio_alloc(1, sizeof(dio_events));
}

void dio_events_close(dio_events *events)
{
    if (events) {
        // Stopping video closes the pads.
        free(events->waiting.items);
        free(events);
    }
}

void dio_events_accept_text(dio_events *events, bool accept)
{
    if (accept && !events->accepts_text) {
        SDL_StartTextInput();
    } else if (!accept && events->accepts_text) {
        SDL_StopTextInput();
    }
    events->accepts_text = accept;
}

void dio_events_show_cursor(bool shown)
{
    SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

static void add_control(dio_events *events, int pad, dio_control_name name, float value)
{
    if (name.text[0]) {
        DIO_PUSH(events->waiting, (dio_event){DIO_EVENT_CONTROL, pad, name, .value = value});
    }
}

// Returns how many bytes fitted. They end with a whole character.
static size_t add_text(dio_events *events, const char *text)
{
    dio_event event = {.kind = DIO_EVENT_TEXT};
    size_t length = SDL_utf8strlcpy(event.name.text, text, sizeof event.name.text);
    DIO_PUSH(events->waiting, event);
    return length;
}

static void paste(dio_events *events)
{
    char *text = SDL_GetClipboardText();
    size_t taken = 0;
    for (size_t piece = 1; piece > 0 && text[taken] && taken < LONGEST_PASTE; taken += piece) {
        piece = add_text(events, text + taken);
    }
    SDL_free(text);
}

static void add_key(dio_events *events, const SDL_KeyboardEvent *key)
{
    bool down = key->state == SDL_PRESSED;
    dio_control_name name = dio_control_of_key((int)key->keysym.scancode);
    if (name.text[0]) {
        DIO_PUSH(events->waiting,
                 (dio_event){.kind = key->repeat ? DIO_EVENT_REPEAT : DIO_EVENT_CONTROL,
                             .name = name,
                             .value = down,
                             .alt = key->keysym.mod & KMOD_ALT,
                             .control = key->keysym.mod & KMOD_CTRL,
                             .shift = key->keysym.mod & KMOD_SHIFT});
    }
    if (down && events->accepts_text && key->keysym.sym == SDLK_BACKSPACE) {
        add_text(events, "\b");
    }
    // Windows reports AltGr, which types letters, as Ctrl and Alt together.
    bool shortcut = (key->keysym.mod & (KMOD_CTRL | KMOD_GUI)) && !(key->keysym.mod & KMOD_ALT);
    if (down && events->accepts_text && shortcut && key->keysym.sym == SDLK_v) {
        paste(events);
    }
}

static void add_pointer(dio_events *events, int x, int y)
{
    DIO_PUSH(events->waiting, (dio_event){DIO_EVENT_POINTER, .point = {(float)x, (float)y}});
}

static void add_window_event(dio_events *events, const SDL_WindowEvent *event)
{
    Uint32 flags = SDL_GetWindowFlags(SDL_GetWindowFromID(event->windowID));
    bool fills_desktop = flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED);
    if (event->event == SDL_WINDOWEVENT_FOCUS_LOST) {
        DIO_PUSH(events->waiting, (dio_event){.kind = DIO_EVENT_FOCUS_LOST});
    } else if (event->event == SDL_WINDOWEVENT_RESIZED && !fills_desktop) {
        dio_vec2 size = {(float)event->data1, (float)event->data2};
        DIO_PUSH(events->waiting, (dio_event){DIO_EVENT_RESIZE, .point = size});
    }
}

// The number of the place that holds `pad`, or with NULL, of the first free one. 0 if there is
// none.
static int pad_number(const dio_events *events, const SDL_GameController *pad)
{
    for (int i = 0; i < DIO_MOST_PADS; i++) {
        if (events->pads[i] == pad) {
            return i + 1;
        }
    }
    return 0;
}

static int plugged_pad(const dio_events *events, SDL_JoystickID id)
{
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    return pad ? pad_number(events, pad) : 0;
}

static void plug_in(dio_events *events, int device)
{
    int number = pad_number(events, NULL);
    if (number == 0 || plugged_pad(events, SDL_JoystickGetDeviceInstanceID(device)) != 0) {
        return;
    }
    events->pads[number - 1] = SDL_GameControllerOpen(device);
    if (events->pads[number - 1]) {
        DIO_PUSH(events->waiting, (dio_event){DIO_EVENT_PAD, number, .value = 1});
    }
}

void dio_events_repeat_pads(dio_events *events)
{
    for (int number = 1; number <= DIO_MOST_PADS; number++) {
        if (events->pads[number - 1]) {
            DIO_PUSH(events->waiting, (dio_event){DIO_EVENT_PAD, number, .value = 1});
        }
    }
}

static void unplug(dio_events *events, SDL_JoystickID id)
{
    int number = plugged_pad(events, id);
    if (number != 0) {
        SDL_GameControllerClose(events->pads[number - 1]);
        events->pads[number - 1] = NULL;
        DIO_PUSH(events->waiting, (dio_event){DIO_EVENT_PAD, number, .value = 0});
    }
}

static void add_pad_control(dio_events *events, SDL_JoystickID id, dio_control_name name,
                            float value)
{
    int number = plugged_pad(events, id);
    if (number != 0) {
        add_control(events, number, name, value);
    }
}

static void translate(dio_events *events, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        add_key(events, &event->key);
        break;
    case SDL_TEXTINPUT:
        add_text(events, event->text.text);
        break;
    case SDL_MOUSEMOTION:
        add_pointer(events, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        add_pointer(events, event->button.x, event->button.y);
        add_control(events, 0, dio_control_of_mouse_button(event->button.button),
                    event->button.state);
        break;
    case SDL_MOUSEWHEEL:
        if (event->wheel.y != 0) {
            add_control(events, 0, dio_control_of_wheel(event->wheel.y > 0), 1);
            add_control(events, 0, dio_control_of_wheel(event->wheel.y > 0), 0);
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        add_pad_control(events, event->cbutton.which,
                        dio_control_of_pad_button(event->cbutton.button), event->cbutton.state);
        break;
    case SDL_CONTROLLERAXISMOTION:
        add_pad_control(events, event->caxis.which, dio_control_of_pad_axis(event->caxis.axis),
                        dio_max(-1, (float)event->caxis.value / SDL_JOYSTICK_AXIS_MAX));
        break;
    case SDL_CONTROLLERDEVICEADDED:
        plug_in(events, event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        unplug(events, event->cdevice.which);
        break;
    case SDL_WINDOWEVENT:
        add_window_event(events, &event->window);
        break;
    case SDL_QUIT:
        DIO_PUSH(events->waiting, (dio_event){.kind = DIO_EVENT_CLOSE});
        break;
    default:
        break;
    }
}

bool dio_events_poll(dio_events *events, dio_event *out)
{
    while (events->taken == events->waiting.count) {
        events->taken = events->waiting.count = 0;
        SDL_Event event;
        if (!SDL_PollEvent(&event)) {
            return false;
        }
        translate(events, &event);
    }
    *out = events->waiting.items[events->taken++];
    return true;
}
