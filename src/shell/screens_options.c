// The screens that change the settings.
#include "shell/screens.h"

void screen_setting(Shell *shell, Menu *menu, Setting setting) {
    const SettingRow *row = &settings_table[setting];
    Choices before = shell->settings->now;
    int *value = &shell->settings->now.values[setting];
    if (!menu_choice(menu, row->label, row->words[*value], row->hint, value, row->count))
        return;
    // A volume that went round would leap from silence to its loudest.
    bool volume = setting == SETTING_MUSIC || setting == SETTING_EFFECTS;
    if (volume && abs(*value - before.values[setting]) > 1)
        *value = before.values[setting];
    shell_apply(shell, &before);
    if (setting == SETTING_RUMBLE)
        gamepads_rumble(&shell->loop.pads, 100, 200);
}

static void offer_shader(Shell *shell, Menu *menu) {
    const char *id = window_shader(shell->window);
    int unused = 0;
    if (!menu_choice(menu, "SHADER", *id ? shader_label(id) : "AUTO",
                     "The screen that it is seen on. Auto gives each display its own.", &unused, 1))
        return;
    SDL_utf8strlcpy(shell->news, window_next_shader(shell->window), sizeof shell->news);
    shell_apply(shell, &shell->settings->now);
}

void screen_options(Shell *shell, Menu *menu) {
    menu->heading = "OPTIONS";
    for (Setting setting = 0; setting < SETTING_DIFFICULTY; setting++) {
        screen_setting(shell, menu, setting);
        if (setting == SETTING_MUSIC || setting == SETTING_EFFECTS) {
            menu->last->gauge = SETTINGS_LOUDEST;
            menu->last->filled = shell->settings->now.values[setting];
        }
        if (setting == SETTING_DISPLAY)
            offer_shader(shell, menu);
    }
}

static void keep_bindings(Shell *shell, const Controls *bound) {
    Choices *now = &shell->settings->now;
    memcpy(now->codes, bound->codes, sizeof now->codes);
    shell_apply(shell, now);
}

void screen_bind(Shell *shell, Device device, int code) {
    Action action = shell->binding;
    shell->binding = ACTION_COUNT;
    *shell->news = '\0';
    if (code != CONTROLS_NONE && !controls_may_bind(device, action, code)) {
        snprintf(shell->news, sizeof shell->news, "%s cannot be used for that: try another.",
                 controls_label(device, code).text);
    } else if (code != CONTROLS_NONE) {
        Action other = controls_bind(device, action, code);
        if (other < ACTION_COUNT)
            snprintf(shell->news, sizeof shell->news, "%s was in use, so \"%s\" is now on %s.",
                     controls_label(device, code).text, controls_name(other),
                     controls_label_of(device, other).text);
        keep_bindings(shell, &controls);
    }
    shell->stick.held =
        (uint8_t)gamepads_peek(&shell->loop.pads) & (BUTTONS_LEVEL | BUTTONS_UPRIGHT);
    shell_press(shell, MENU_NONE);
}

static void show_fixed(Menu *menu, const char *label, SDL_Scancode key, int button,
                       const char *hint) {
    menu_row(menu, label, controls_label(DEVICE_KEYS, (int)key).text, hint);
    SDL_strlcpy(menu->last->second, controls_label(DEVICE_PAD, button).text, MENU_TEXT);
    menu->last->dim = true;
}

void screen_controls(Shell *shell, Menu *menu) {
    static const char *const moves = "Moves the ship, or the sight. A pad's stick does too.";
    const char *const hints[ACTION_COUNT] = {
        moves,
        moves,
        moves,
        moves,
        [ACTION_FIRE] = "Hold it to fire the vulcan and your special weapon.",
        [ACTION_SLOW] = "Hold it to move at half speed.",
        [ACTION_SWAP] = "Tap for the weapon before. Hold to stop time and pick weapon and power.",
        [ACTION_PREVIOUS] = "The previous weapon.",
        [ACTION_NEXT] = "The next weapon.",
        [ACTION_REWIND] =
            "Hold it to run back, as far as the start of the stage. Marks a score R."};
    menu->heading = "CONTROLS";
    for (Action action = 0; action < ACTION_COUNT; action++) {
        bool waits = shell->binding == action;
        if (menu_item(menu, controls_name(action),
                      waits ? "Esc or Start leaves it as it is." : hints[action]))
            shell->binding = action;
        SDL_strlcpy(menu->last->value,
                    waits ? "PRESS A KEY OR BUTTON" : controls_label_of(DEVICE_KEYS, action).text,
                    MENU_TEXT);
        SDL_strlcpy(menu->last->second, waits ? "" : controls_label_of(DEVICE_PAD, action).text,
                    MENU_TEXT);
    }
    show_fixed(menu, "DISPLAY", SDL_SCANCODE_TAB, SDL_CONTROLLER_BUTTON_Y,
               "The same moment on the next machine. F1 looks inside them.");
    show_fixed(menu, "MENU", SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_START,
               "P pauses with no menu, and F12 saves a picture.");
    if (menu_item(menu, "RESET ALL", "Puts every key and button back."))
        keep_bindings(shell, &controls_at_first);
}
