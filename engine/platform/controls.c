#include "platform/controls.h"

#include <SDL.h>

#include "base/memory.h"

static const char *const MOUSE_BUTTONS[] = {NULL, "left", "middle", "right", "back", "forward"};
static const char *const PAD_BUTTONS[] = {
    "a",
    "b",
    "x",
    "y",
    "back",
    "guide",
    "start",
    "left_click",
    "right_click",
    "left_shoulder",
    "right_shoulder",
    "up",
    "down",
    "left",
    "right",
};
static const char *const PAD_AXES[] = {"left_x",  "left_y",       "right_x",
                                       "right_y", "left_trigger", "right_trigger"};

static dio_control_name name_from(const char *device, const char *const *names, size_t count,
                                  int number)
{
    dio_control_name name = {0};
    if (number >= 0 && (size_t)number < count && names[number]) {
        SDL_snprintf(name.text, sizeof name.text, "%s:%s", device, names[number]);
    }
    return name;
}

dio_control_name dio_control_of_key(int scancode)
{
    dio_control_name name = {0};
    bool common = (scancode >= SDL_SCANCODE_A && scancode <= SDL_SCANCODE_KP_PERIOD) ||
                  (scancode >= SDL_SCANCODE_LCTRL && scancode <= SDL_SCANCODE_RGUI);
    if (common) {
        const char *known = SDL_GetScancodeName((SDL_Scancode)scancode);
        SDL_strlcpy(name.text, scancode == SDL_SCANCODE_RETURN ? "enter" : known, sizeof name.text);
    }
    for (char *letter = name.text; *letter; letter++) {
        *letter = (char)(*letter == ' ' ? '_' : SDL_tolower(*letter));
    }
    return name;
}

dio_control_name dio_control_of_mouse_button(int button)
{
    return name_from("mouse", MOUSE_BUTTONS, DIO_COUNT(MOUSE_BUTTONS), button);
}

dio_control_name dio_control_of_wheel(bool up)
{
    return up ? (dio_control_name){"mouse:wheel_up"} : (dio_control_name){"mouse:wheel_down"};
}

dio_control_name dio_control_of_pad_button(int button)
{
    return name_from("pad", PAD_BUTTONS, DIO_COUNT(PAD_BUTTONS), button);
}

dio_control_name dio_control_of_pad_axis(int axis)
{
    return name_from("pad", PAD_AXES, DIO_COUNT(PAD_AXES), axis);
}

void dio_controls_list(void (*visit)(const char *name, void *context), void *context)
{
    visit(dio_control_of_wheel(true).text, context);
    visit(dio_control_of_wheel(false).text, context);
    for (int number = 0; number <= SDL_SCANCODE_RGUI; number++) {
        const dio_control_name names[] = {
            dio_control_of_key(number),
            dio_control_of_mouse_button(number),
            dio_control_of_pad_button(number),
            dio_control_of_pad_axis(number),
        };
        for (size_t i = 0; i < DIO_COUNT(names); i++) {
            if (names[i].text[0]) {
                visit(names[i].text, context);
            }
        }
    }
}
