// What a game may use. Only the player can change these, on the command line.
#ifndef DIO_LUA_CAPS_H
#define DIO_LUA_CAPS_H

// Zeroes mean the defaults.
typedef struct dio_limits {
    double seconds; // Of processor time, without a break.
    double script_megabytes;
    double saved_megabytes;
} dio_limits;

#endif
