#include "app/gamepads.h"

#include <SDL.h>

// A direction is harder to enter than to stay in, or a stick that rests on the boundary would
// chatter, and race through the picker.
typedef struct {
    int slack; // taken off the dead zone
    int slope; // hundredths of the other axis: 41 makes eight equal sectors
} Threshold;
static const Threshold entering = {0, 46}, staying = {2000, 36};

// SDL gives about 8000 as the slack of a centred stick.
static const int dead_zones[] = {
    [DEAD_ZONE_SMALL] = 6000, [DEAD_ZONE_MEDIUM] = 11000, [DEAD_ZONE_LARGE] = 18000};

enum { TRIGGER_PULLED = 12000, TRIGGER_LET_GO = 8000 };

Gamepads gamepads_start(void) {
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0"); // A is south on Nintendo's too
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);                  // without it, the keys still play
    return (Gamepads){0};
}

static Command press(Gamepads *pads, int button) {
    Action action = controls_find(controls.codes[DEVICE_PAD], button);
    pads->in_use = true;
    pads->pressed = button;
    pads->tapped |= controls_button(action);
    return action == ACTION_FIRE ? COMMAND_FIRE : controls_command(DEVICE_PAD, button);
}

static Command move_axis(Gamepads *pads, const SDL_ControllerAxisEvent *event) {
    int side = event->axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    if (side != 0 && side != 1)
        return COMMAND_NONE;
    bool was = pads->pulled[side];
    pads->pulled[side] = event->value > (was ? TRIGGER_LET_GO : TRIGGER_PULLED);
    return pads->pulled[side] && !was ? press(pads, CONTROLS_LEFT_TRIGGER + side) : COMMAND_NONE;
}

Command gamepads_handle(Gamepads *pads, const SDL_Event *event) {
    pads->pressed = CONTROLS_NONE;
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        pads->in_use |= SDL_GameControllerOpen(event->cdevice.which) != NULL;
        return COMMAND_NONE;
    case SDL_CONTROLLERDEVICEREMOVED: {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        bool missed = pads->in_use;
        pads->in_use = pads->pulled[0] = pads->pulled[1] = false;
        return missed ? COMMAND_AWAY : COMMAND_NONE;
    }
    case SDL_CONTROLLERBUTTONDOWN:
        return press(pads, event->cbutton.button);
    case SDL_CONTROLLERAXISMOTION:
        return move_axis(pads, &event->caxis);
    case SDL_KEYDOWN:
        pads->in_use = false;
        return COMMAND_NONE;
    default:
        return COMMAND_NONE;
    }
}

static Buttons lean(const Gamepads *pads, int along, int across, Buttons direction) {
    const Threshold *least = pads->leant & direction ? &staying : &entering;
    bool out = SDL_sqrt((double)along * along + (double)across * across) >
               dead_zones[controls.dead_zone] - least->slack;
    return out && abs(along) * 100 > abs(across) * least->slope ? direction : 0;
}

static Buttons read_stick(const Gamepads *pads, SDL_GameController *pad) {
    int x = SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX);
    int y = SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY);
    return lean(pads, x, y, x < 0 ? PAD_LEFT : PAD_RIGHT) |
           lean(pads, y, x, y < 0 ? PAD_UP : PAD_DOWN);
}

static SDL_GameController *pad_at(int device) {
    return SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
}

static bool is_down(const Gamepads *pads, SDL_GameController *pad, int button) {
    return button >= CONTROLS_LEFT_TRIGGER
               ? pads->pulled[button - CONTROLS_LEFT_TRIGGER]
               : SDL_GameControllerGetButton(pad, (SDL_GameControllerButton)button);
}

Buttons gamepads_peek(Gamepads *pads) {
    Buttons pressed = pads->tapped, leant = 0;
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        SDL_GameController *pad = pad_at(device);
        if (!pad)
            continue;
        leant |= read_stick(pads, pad);
        for (Action action = 0; action < ACTION_COUNT; action++)
            if (is_down(pads, pad, controls.codes[DEVICE_PAD][action]))
                pressed |= controls_button(action);
    }
    pads->leant = leant;
    return pressed | leant;
}

Buttons gamepads_take(Gamepads *pads) {
    Buttons pressed = gamepads_peek(pads);
    pads->tapped = 0;
    return pressed;
}

void gamepads_rumble(const Gamepads *pads, int strength, uint32_t milliseconds) {
    Uint16 low = (Uint16)(UINT16_MAX * strength / 100);
    for (int device = 0; pads->in_use && controls.rumble && device < SDL_NumJoysticks(); device++)
        if (pad_at(device))
            SDL_GameControllerRumble(pad_at(device), low, low / 2, milliseconds);
}
