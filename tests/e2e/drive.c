// The program, with a player whose every act is a line of standard input: "VERB A B C", where the
// numbers are SDL's. It takes the program's own arguments, and runs a frame only when told to.
#include <SDL.h>
#include <epoxy/gl.h>
#include <stdio.h>
#include <string.h>

#include "app/run.h"
#include "base/memory.h"

static SDL_Joystick *pads[4];

static void push(SDL_Event event)
{
    SDL_PushEvent(&event);
}

static void plug_in(int pad)
{
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
    pads[pad] = SDL_JoystickOpen(device);
    // A trigger rests at the bottom of its range, not in the middle.
    SDL_JoystickSetVirtualAxis(pads[pad], SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pads[pad], SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
}

static void unplug(int pad)
{
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(pads[pad])) {
            SDL_JoystickDetachVirtual(device);
        }
    }
}

// Writes the last frame's RGBA to standard output, from the bottom row up.
static void grab(int width, int height)
{
    size_t count = (size_t)width * (size_t)height;
    void *pixels = dio_alloc(count, 4);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    fwrite(pixels, 4, count, stdout);
    fflush(stdout);
    free(pixels);
}

static void set_left_button(int x, int y, bool down)
{
    push((SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                .button = SDL_BUTTON_LEFT,
                                .state = down,
                                .x = x,
                                .y = y}});
}

static void type(const char *text)
{
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    snprintf(event.text.text, sizeof event.text.text, "%.*s", (int)strcspn(text, "\n"), text);
    push(event);
}

static void paste(const char *text)
{
    SDL_SetClipboardText(text);
    SDL_Keysym key = {.scancode = SDL_SCANCODE_V, .sym = SDLK_v, .mod = KMOD_LCTRL};
    push((SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = key}});
}

static void use_device(const char *verb, const int *number)
{
    if (strcmp(verb, "key") == 0) {
        SDL_Keysym key = {.scancode = (SDL_Scancode)number[0], .sym = number[2]};
        push((SDL_Event){.key = {.type = number[1] ? SDL_KEYDOWN : SDL_KEYUP,
                                 .state = (Uint8)number[1],
                                 .keysym = key}});
    } else if (strcmp(verb, "click") == 0) {
        set_left_button(number[0], number[1], true);
        set_left_button(number[0], number[1], false);
    } else if (strcmp(verb, "point") == 0) {
        push((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = number[0], .y = number[1]}});
    } else if (strcmp(verb, "mouse") == 0) {
        set_left_button(number[0], number[1], number[2]);
    } else if (strcmp(verb, "wheel") == 0) {
        push((SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = number[0]}});
    } else if (strcmp(verb, "blur") == 0) {
        push((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    } else if (strcmp(verb, "plug") == 0) {
        plug_in(number[0]);
    } else if (strcmp(verb, "unplug") == 0) {
        unplug(number[0]);
    } else if (strcmp(verb, "button") == 0) {
        SDL_JoystickSetVirtualButton(pads[number[0]], number[1], (Uint8)number[2]);
    } else if (strcmp(verb, "axis") == 0) {
        SDL_JoystickSetVirtualAxis(pads[number[0]], number[1], (Sint16)number[2]);
    } else {
        dio_log("drive: unknown verb %s", verb);
        abort();
    }
}

int main(int count, char **arguments)
{
    dio_options options;
    dio_error err;
    if (!dio_options_parse(count, arguments, &options, &err)) {
        dio_log("drive: %s", err.message);
        return DIO_EXIT_WRONG_CALL;
    }
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    dio_run *run = dio_run_begin(options);
    char line[128];
    for (bool going = true; going && fgets(line, sizeof line, stdin);) {
        char *rest = line + strcspn(line, " \n");
        int number[3] = {0};
        char *at = rest;
        for (size_t i = 0; i < DIO_COUNT(number); i++) {
            number[i] = (int)strtol(at, &at, 10);
        }
        *rest = '\0';
        if (strcmp(line, "frame") == 0) {
            going = dio_run_frame(run);
        } else if (strcmp(line, "grab") == 0) {
            grab(number[0], number[1]);
        } else if (strcmp(line, "type") == 0) {
            type(rest + 1);
        } else if (strcmp(line, "paste") == 0) {
            paste(rest + 1);
        } else if (strcmp(line, "cursor") == 0) {
            puts(SDL_ShowCursor(SDL_QUERY) ? "cursor" : "no cursor");
            fflush(stdout);
        } else {
            use_device(line, number);
        }
    }
    return dio_run_end(run);
}
