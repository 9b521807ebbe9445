#include "app/controls.h"

#include <SDL_keyboard.h>

#define ACTION_KEY(constant, name, button, key, pad) SDL_SCANCODE_##key,
#define ACTION_PAD(constant, name, button, key, pad) pad,
#define AT_FIRST \
    { {{ACTIONS(ACTION_KEY)}, {ACTIONS(ACTION_PAD)}}, DEAD_ZONE_MEDIUM, true, false }
Controls controls = AT_FIRST;
const Controls controls_at_first = AT_FIRST;

#define ACTION_ROW(constant, name, button, key, pad) {name, button},
static const struct {
    const char *name;
    Buttons button;
} actions[] = {ACTIONS(ACTION_ROW)};

static const struct {
    Device device;
    int code;
    Command command;
} commands[] = {
    {DEVICE_KEYS, SDL_SCANCODE_TAB, COMMAND_NEXT_DISPLAY},
    {DEVICE_KEYS, SDL_SCANCODE_P, COMMAND_PAUSE},
    {DEVICE_KEYS, SDL_SCANCODE_ESCAPE, COMMAND_MENU},
    {DEVICE_KEYS, SDL_SCANCODE_Q, COMMAND_QUIT},
    {DEVICE_KEYS, SDL_SCANCODE_M, COMMAND_NEXT_MOD},
    {DEVICE_KEYS, SDL_SCANCODE_PERIOD, COMMAND_STEP},
    {DEVICE_KEYS, SDL_SCANCODE_F1, COMMAND_INSPECT},
    {DEVICE_KEYS, SDL_SCANCODE_F2, COMMAND_NEXT_SHADER},
    {DEVICE_KEYS, SDL_SCANCODE_F3, COMMAND_SCALING},
    {DEVICE_KEYS, SDL_SCANCODE_F4, COMMAND_SPRITE_LIMIT},
    {DEVICE_KEYS, SDL_SCANCODE_F11, COMMAND_FULLSCREEN},
    {DEVICE_KEYS, SDL_SCANCODE_F12, COMMAND_SCREENSHOT},
    {DEVICE_PAD, SDL_CONTROLLER_BUTTON_Y, COMMAND_NEXT_DISPLAY},
    {DEVICE_PAD, SDL_CONTROLLER_BUTTON_START, COMMAND_START},
    {DEVICE_PAD, SDL_CONTROLLER_BUTTON_BACK, COMMAND_QUIT},
};

const char *controls_name(Action action) {
    return actions[action].name;
}

Buttons controls_button(Action action) {
    return action < ACTION_COUNT ? actions[action].button : 0;
}

Action controls_find(const int codes[ACTION_COUNT], int code) {
    Action action = 0;
    while (action < ACTION_COUNT && codes[action] != code)
        action++;
    return action;
}

Command controls_command(Device device, int code) {
    for (size_t i = 0; i < SDL_arraysize(commands); i++)
        if (commands[i].device == device && commands[i].code == code)
            return commands[i].command;
    return COMMAND_NONE;
}

bool controls_may_bind(Device device, Action action, int code) {
    if (controls_command(device, code) != COMMAND_NONE)
        return false;
    if (device == DEVICE_KEYS)
        return code > SDL_SCANCODE_UNKNOWN && code < SDL_NUM_SCANCODES;
    Action first = controls_find(controls_at_first.codes[device], code);
    if (action < ACTION_FIRE || first < ACTION_FIRE)
        return action == first;
    return (code >= 0 && code < SDL_CONTROLLER_BUTTON_MAX) || code == CONTROLS_LEFT_TRIGGER ||
           code == CONTROLS_RIGHT_TRIGGER;
}

Action controls_bind(Device device, Action action, int code) {
    int *codes = controls.codes[device];
    Action other = controls_find(codes, code);
    if (other < ACTION_COUNT)
        codes[other] = codes[action];
    codes[action] = code;
    return other == action ? ACTION_COUNT : other;
}

// A pad's buttons go by their places, as makers disagree about their letters.
static const char *button_name(int code) {
    static const char *const names[] = {"SOUTH", "EAST",  "WEST", "NORTH", "BACK",
                                        "GUIDE", "START", "L3",   "R3",    "L1",
                                        "R1",    "UP",    "DOWN", "LEFT",  "RIGHT"};
    return code == CONTROLS_LEFT_TRIGGER    ? "L2"
           : code == CONTROLS_RIGHT_TRIGGER ? "R2"
           : code < (int)SDL_arraysize(names)
               ? names[code]
               : SDL_GameControllerGetStringForButton((SDL_GameControllerButton)code);
}

// The fonts have no marks and no other scripts, so marks are spelt out, and a letter of another
// script is named by its place on a US keyboard.
static const char *key_name(int code) {
    static const char *const marks[128] = {
        [','] = "COMMA",      ['.'] = "STOP",   [';'] = "SEMICOLON", [':'] = "COLON",
        ['/'] = "SLASH",      ['\''] = "QUOTE", ['['] = "L BRACKET", [']'] = "R BRACKET",
        ['\\'] = "BACKSLASH", ['='] = "EQUALS", ['`'] = "GRAVE",     ['+'] = "PLUS",
        ['#'] = "HASH",       ['<'] = "LESS",   ['!'] = "BANG",      ['$'] = "DOLLAR",
        ['*'] = "STAR",       ['^'] = "CARET",  ['@'] = "AT",        [')'] = "BRACKET"};
    if (code == SDL_SCANCODE_LSHIFT)
        return "SHIFT";
    const char *name = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)code));
    if (!*name || *name & 0x80)
        name = SDL_GetScancodeName((SDL_Scancode)code);
    return *name && !name[1] && marks[*name & 127] ? marks[*name & 127] : name;
}

Label controls_label(Device device, int code) {
    const char *name = device == DEVICE_PAD ? button_name(code) : key_name(code);
    Label label;
    if (name && *name)
        SDL_strlcpy(label.text, name, sizeof label.text);
    else
        SDL_snprintf(label.text, sizeof label.text, "KEY %d", code);
    SDL_strupr(label.text);
    return label;
}

Label controls_label_of(Device device, Action action) {
    return controls_label(device, controls.codes[device][action]);
}
