// The names of keys, buttons and axes, as games write them.
#ifndef DIO_PLATFORM_CONTROLS_H
#define DIO_PLATFORM_CONTROLS_H

#include <stdbool.h>

// Empty for a control that has no name.
typedef struct dio_control_name {
    char text[32];
} dio_control_name;

// Each takes SDL's number. Keys are named for their place on a US keyboard, whatever the layout.
dio_control_name dio_control_of_key(int scancode);
dio_control_name dio_control_of_mouse_button(int button);
dio_control_name dio_control_of_wheel(bool up);
dio_control_name dio_control_of_pad_button(int button);
dio_control_name dio_control_of_pad_axis(int axis);

// Calls `visit` with every name.
void dio_controls_list(void (*visit)(const char *name, void *context), void *context);

#endif
