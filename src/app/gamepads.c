#include "app/gamepads.h"

#include <SDL.h>

static const struct {
    Buttons button;
    Command command;
} bindings[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = {.button = PAD_UP},
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = {.button = PAD_DOWN},
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = {.button = PAD_LEFT},
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = {.button = PAD_RIGHT},
    [SDL_CONTROLLER_BUTTON_A] = {.button = PAD_FIRE, .command = COMMAND_FIRE},
    [SDL_CONTROLLER_BUTTON_B] = {.button = BUTTON_SWAP},
    [SDL_CONTROLLER_BUTTON_X] = {.button = PAD_SLOW},
    [SDL_CONTROLLER_BUTTON_Y] = {.command = COMMAND_NEXT_DISPLAY},
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = {.button = BUTTON_PREVIOUS},
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = {.button = BUTTON_NEXT},
    [SDL_CONTROLLER_BUTTON_START] = {.command = COMMAND_START},
    [SDL_CONTROLLER_BUTTON_BACK] = {.command = COMMAND_QUIT},
};

// A direction is harder to enter than to stay in, or a stick that rests on the boundary would
// chatter, and race through the picker.
typedef struct {
    int dead_zone; // SDL gives about 8000 as the slack of a centred stick
    int slope;     // hundredths of the other axis: 41 makes eight equal sectors
} Threshold;
static const Threshold entering = {11000, 46}, staying = {9000, 36};

Gamepads gamepads_start(void) {
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0"); // A is south on Nintendo's too
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);                  // without it, the keys still play
    return (Gamepads){0};
}

Command gamepads_handle(Gamepads *pads, const SDL_Event *event) {
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        pads->in_use |= SDL_GameControllerOpen(event->cdevice.which) != NULL;
        return COMMAND_NONE;
    case SDL_CONTROLLERDEVICEREMOVED: {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        bool missed = pads->in_use;
        pads->in_use = false;
        return missed ? COMMAND_AWAY : COMMAND_NONE;
    }
    case SDL_CONTROLLERBUTTONDOWN:
        if (event->cbutton.button >= SDL_arraysize(bindings)) // from a newer SDL
            return COMMAND_NONE;
        pads->in_use = true;
        pads->tapped |= bindings[event->cbutton.button].button;
        return bindings[event->cbutton.button].command;
    case SDL_KEYDOWN:
        pads->in_use = false;
        return COMMAND_NONE;
    default:
        return COMMAND_NONE;
    }
}

static Buttons lean(const Gamepads *pads, int along, int across, Buttons direction) {
    const Threshold *least = pads->leant & direction ? &staying : &entering;
    bool out = SDL_sqrt((double)along * along + (double)across * across) > least->dead_zone;
    return out && abs(along) * 100 > abs(across) * least->slope ? direction : 0;
}

static Buttons read_stick(const Gamepads *pads, SDL_GameController *pad) {
    int x = SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX);
    int y = SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY);
    return lean(pads, x, y, x < 0 ? PAD_LEFT : PAD_RIGHT) |
           lean(pads, y, x, y < 0 ? PAD_UP : PAD_DOWN);
}

Buttons gamepads_peek(Gamepads *pads) {
    Buttons pressed = pads->tapped, leant = 0;
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        SDL_GameController *pad =
            SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
        if (!pad)
            continue;
        leant |= read_stick(pads, pad);
        for (SDL_GameControllerButton button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++)
            if (SDL_GameControllerGetButton(pad, button))
                pressed |= bindings[button].button;
    }
    pads->leant = leant;
    return pressed | leant;
}

Buttons gamepads_take(Gamepads *pads) {
    Buttons pressed = gamepads_peek(pads);
    pads->tapped = 0;
    return pressed;
}
