// Who gets a press: the window, a menu or the game.
#include "app/screenshot.h"
#include "app/workshop.h"
#include "shell/run.h"
#include "shell/screens.h"

// Returns a line to show, or NULL if the command is not the window's.
static const char *command_window(Shell *shell, Command command) {
    int *values = shell->settings->now.values;
    switch (command) {
    case COMMAND_FULLSCREEN:
        values[SETTING_FULLSCREEN] ^= 1;
        return window_toggle_fullscreen(shell->window);
    case COMMAND_NEXT_SHADER:
        return window_next_shader(shell->window);
    case COMMAND_SCALING:
        values[SETTING_SCALING] ^= 1;
        return window_toggle_scaling(shell->window);
    case COMMAND_SCREENSHOT:
        return screenshot_take(shell->window);
    default:
        return NULL;
    }
}

static void command_over_menu(Shell *shell, Command command) {
    Flow *flow = &shell->loop.flow;
    bool in_pause = shell_is_on(shell, screen_pause);
    if (command == COMMAND_NEXT_DISPLAY || command == COMMAND_SPRITE_LIMIT) {
        flow_command(flow, command);
    } else if (command == COMMAND_QUIT && shell_is_on(shell, screen_title)) {
        shell_command(shell, COMMAND_CLOSE);
    } else if (command == COMMAND_NEXT_MOD && shell_is_on(shell, screen_title)) {
        screen_open_mods(shell);
    } else if (in_pause && command != COMMAND_AWAY && command != COMMAND_NEXT_MOD) {
        shell_show(shell, NULL);
        flow_command(flow, command);
    }
}

// Someone who started from the command line and leaves the window may be editing what it shows.
static bool opens_menu(const Shell *shell, Command command) {
    const Flow *flow = &shell->loop.flow;
    if (flow->behind)
        return false;
    if (command == COMMAND_AWAY)
        return flow->phase == FLOW_PLAYING && shell->given.title;
    if (command == COMMAND_START)
        return flow->phase == FLOW_PLAYING ||
               (flow->phase == FLOW_PAUSED && flow->session->setup.replay);
    return command == COMMAND_MENU;
}

static void command_game(Shell *shell, Command command) {
    Flow *flow = &shell->loop.flow;
    bool goes_on = command == COMMAND_FIRE || command == COMMAND_START || command == COMMAND_MENU ||
                   command == COMMAND_QUIT;
    if (run_has_concluded(shell) && goes_on) {
        if (flow->guard)
            return;
        if (flow->behind)
            flow_command(flow, COMMAND_INSPECT);
        run_conclude(shell);
        if (state.outcome == OUTCOME_CLEARED)
            shell_show(shell, screen_ending);
        else
            screen_after_run(shell);
    } else if (opens_menu(shell, command)) {
        flow_command(flow, COMMAND_AWAY);
        shell_show(shell, screen_pause);
    } else if (flow->phase == FLOW_GALLERY && command == COMMAND_MENU && shell->given.title) {
        flow_command(flow, COMMAND_QUIT);
    } else if (command == COMMAND_NEXT_MOD && shell->kind == RUN_FREE) {
        workshop_next_mod(flow);
    } else {
        flow_command(flow, command);
    }
}

void shell_command(Shell *shell, Command command) {
    Flow *flow = &shell->loop.flow;
    const char *news = command_window(shell, command);
    if (news) {
        notice_tell(&flow->notice, "%s", news);
    } else if (command == COMMAND_CLOSE) {
        run_enter_score(shell);
        shell->closing = true;
        flow_command(flow, command);
    } else if (shell->depth) {
        command_over_menu(shell, command);
    } else {
        command_game(shell, command);
    }
    run_follow(shell);
    if (shell->depth)
        shell_press(shell, MENU_NONE);
}

// The arrows, Enter and Esc always work, whatever has been bound.
static MenuKey key_in_menu(const SDL_KeyboardEvent *event) {
    static const MenuKey meanings[ACTION_COUNT + 1] = {
        [ACTION_UP] = MENU_UP,       [ACTION_DOWN] = MENU_DOWN, [ACTION_LEFT] = MENU_LEFT,
        [ACTION_RIGHT] = MENU_RIGHT, [ACTION_FIRE] = MENU_YES,  [ACTION_SWAP] = MENU_BACK};
    SDL_Scancode code = event->keysym.scancode;
    Action arrow = controls_find(controls_at_first.codes[DEVICE_KEYS], (int)code);
    MenuKey key = code == SDL_SCANCODE_RETURN || code == SDL_SCANCODE_KP_ENTER ? MENU_DONE
                  : code == SDL_SCANCODE_ESCAPE
                      ? MENU_BACK
                      : meanings[arrow < ACTION_FIRE ? arrow : keys_action(code)];
    return (event->repeat && key >= MENU_YES) || event->keysym.mod & KMOD_LALT ? MENU_NONE : key;
}

// Its directions are read every tick, with the stick.
static MenuKey button_in_menu(const Shell *shell, int button) {
    if (button == SDL_CONTROLLER_BUTTON_START)
        return shell_is_on(shell, screen_pause) ? MENU_BACK : MENU_DONE;
    return button == SDL_CONTROLLER_BUTTON_A   ? MENU_YES
           : button == SDL_CONTROLLER_BUTTON_B ? MENU_BACK
                                               : MENU_NONE;
}

// Returns whether the menu took the event.
static bool offer_menu(Shell *shell, const SDL_Event *event, Command command) {
    bool by_key = event->type == SDL_KEYDOWN, fresh = !by_key || !event->key.repeat;
    int code = by_key ? (int)event->key.keysym.scancode : shell->loop.pads.pressed;
    if (code == CONTROLS_NONE)
        return false;
    if (shell->binding < ACTION_COUNT) {
        if (fresh)
            screen_bind(shell, by_key ? DEVICE_KEYS : DEVICE_PAD,
                        command == COMMAND_MENU || command == COMMAND_START ? CONTROLS_NONE : code);
        return true;
    }
    if (shell_is_attracting(shell) && command != COMMAND_NEXT_DISPLAY) {
        shell->idle = 0;
        return command != COMMAND_SCREENSHOT;
    }
    if (by_key && shell_is_on(shell, screen_name) &&
        screen_type(shell, fresh ? event->key.keysym.sym : 0))
        return true;
    MenuKey key = by_key ? key_in_menu(&event->key) : button_in_menu(shell, code);
    if (key == MENU_NONE || command == COMMAND_FULLSCREEN)
        return command == COMMAND_FIRE;
    shell_press(shell, key);
    run_follow(shell);
    return true;
}

// A dropped mod plays at once, as from the command line.
static void take_drop(Shell *shell, const char *path) {
    Setup setup = run_setup(shell);
    if (shell->given.title && shell->kind != RUN_FREE) {
        run_enter_score(shell);
        if (!run_start(shell, RUN_FREE, &setup))
            return;
    }
    shell->binding = ACTION_COUNT;
    shell_show(shell, NULL);
    workshop_drop(&shell->loop.flow, path);
}

void shell_hear(Shell *shell, const SDL_Event *event) {
    Command command = loop_hear(&shell->loop, event);
    if (!(shell->depth && offer_menu(shell, event, command)) && command != COMMAND_NONE)
        shell_command(shell, command);
    if (event->type == SDL_DROPFILE)
        take_drop(shell, event->drop.file);
}
