// What the player has made of the keys and the pad.
#ifndef APP_CONTROLS_H
#define APP_CONTROLS_H

#include <SDL_gamecontroller.h>
#include <SDL_scancode.h>

#include "app/command.h"

// ROW(constant, name, button, key, pad's button). The directions come first, and a pad's are fixed.
#define ACTIONS(ROW)                                                                  \
    ROW(UP, "up", PAD_UP, UP, SDL_CONTROLLER_BUTTON_DPAD_UP)                          \
    ROW(DOWN, "down", PAD_DOWN, DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN)                \
    ROW(LEFT, "left", PAD_LEFT, LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT)                \
    ROW(RIGHT, "right", PAD_RIGHT, RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT)           \
    ROW(FIRE, "fire", PAD_FIRE, Z, SDL_CONTROLLER_BUTTON_A)                           \
    ROW(SLOW, "slow", PAD_SLOW, LSHIFT, SDL_CONTROLLER_BUTTON_X)                      \
    ROW(SWAP, "swap", BUTTON_SWAP, X, SDL_CONTROLLER_BUTTON_B)                        \
    ROW(PREVIOUS, "previous", BUTTON_PREVIOUS, A, SDL_CONTROLLER_BUTTON_LEFTSHOULDER) \
    ROW(NEXT, "next", BUTTON_NEXT, S, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)            \
    ROW(REWIND, "rewind", BUTTON_REWIND, R, CONTROLS_LEFT_TRIGGER)

#define ACTION_CONSTANT(constant, name, button, key, pad) ACTION_##constant,
typedef enum { ACTIONS(ACTION_CONSTANT) ACTION_COUNT } Action;

// A pad's triggers count as buttons. Their numbers are stored, so they leave SDL room to grow.
enum { CONTROLS_LEFT_TRIGGER = 62, CONTROLS_RIGHT_TRIGGER, CONTROLS_NONE = -1 };

typedef enum { DEVICE_KEYS, DEVICE_PAD, DEVICES } Device;
typedef enum { DEAD_ZONE_SMALL, DEAD_ZONE_MEDIUM, DEAD_ZONE_LARGE } DeadZone;

typedef struct {
    int codes[DEVICES][ACTION_COUNT]; // scancodes, and buttons
    DeadZone dead_zone;
    bool rumble;
    bool autofire; // the ship fires unless the button is held
} Controls;

extern Controls controls;
extern const Controls controls_at_first;

const char *controls_name(Action action);
Buttons controls_button(Action action);

// The action that has this key or button, or ACTION_COUNT.
Action controls_find(const int codes[ACTION_COUNT], int code);

// What a key or button does that no action has.
Command controls_command(Device device, int code);

bool controls_may_bind(Device device, Action action, int code);

// An action that had the code gets this one's old code, and is returned; otherwise ACTION_COUNT.
Action controls_bind(Device device, Action action, int code);

typedef struct {
    char text[12];
} Label;

// In a caption's letters. A key is named as the player's layout has it.
Label controls_label(Device device, int code);
Label controls_label_of(Device device, Action action);

#endif
