#include "shell/shell.h"

#include <SDL_assert.h>

#include "app/workshop.h"
#include "present/modern/modern.h"
#include "present/msx.h"
#include "shell/run.h"
#include "shell/screens.h"

enum { ATTRACT_TICKS = 20 * TICKS_PER_SECOND };

static int number_of(const Display *display) {
    int number = 0;
    while (displays[number] != display)
        number++;
    return number;
}

Setup shell_prepare(Settings *settings, const Setup *given, Report *troubles) {
    settings_open(settings, troubles);
    int *values = settings->now.values;
    if (given->display)
        values[SETTING_DISPLAY] = number_of(given->display);
    if (given->scaling_given || given->whole_scaling)
        values[SETTING_SCALING] = given->whole_scaling;
    if (given->all_sprites)
        values[SETTING_FLICKER] = false;
    if (given->difficulty_given)
        values[SETTING_DIFFICULTY] = given->start.difficulty;
    settings->saved = settings->now;

    Setup setup = *given;
    setup.remembers = true;
    setup.display = displays[values[SETTING_DISPLAY]];
    setup.whole_scaling = values[SETTING_SCALING];
    if (!setup.shader)
        setup.shader = settings->now.shader.text;
    setup.autopilot |= setup.title;
    setup.skill = setup.title ? PILOT_HUMAN : setup.skill;
    return setup;
}

// Takes in what the keys have changed behind the menus' back.
static void gather(Shell *shell) {
    Choices *now = &shell->settings->now;
    now->values[SETTING_DISPLAY] = number_of(flow_display(&shell->loop.flow));
    now->values[SETTING_FLICKER] = !msx_sprite_limit_is_lifted();
    SDL_strlcpy(now->shader.text, window_shader(shell->window), sizeof now->shader.text);
}

static void obey_settings(Shell *shell, const Choices *before) {
    const Choices *now = &shell->settings->now;
    const int *values = now->values;
    if (values[SETTING_DISPLAY] != before->values[SETTING_DISPLAY])
        session_show(shell->loop.flow.session, displays[values[SETTING_DISPLAY]]);
    if (values[SETTING_SCALING] != before->values[SETTING_SCALING])
        window_toggle_scaling(shell->window);
    if (values[SETTING_FULLSCREEN] != before->values[SETTING_FULLSCREEN])
        window_toggle_fullscreen(shell->window);
    msx_lift_sprite_limit(!values[SETTING_FLICKER]);
    modern_options =
        (ModernOptions){.shake = values[SETTING_SHAKE], .flashes = values[SETTING_FLASHES]};
    audio_set_volumes(shell->loop.audio, values[SETTING_MUSIC], values[SETTING_EFFECTS]);
    controls = (Controls){.dead_zone = (DeadZone)values[SETTING_DEAD_ZONE],
                          .rumble = values[SETTING_RUMBLE],
                          .autofire = values[SETTING_AUTOFIRE]};
    memcpy(controls.codes, now->codes, sizeof controls.codes);
    shell->loop.stale = true;
}

void shell_apply(Shell *shell, const Choices *before) {
    obey_settings(shell, before);
    gather(shell);
    settings_save(shell->settings, shell->troubles);
}

static void tell_troubles(Shell *shell) {
    if (!shell->troubles->count)
        return;
    notice_tell(&shell->loop.flow.notice, "%s", shell->troubles->text);
    fputs(shell->troubles->text, stderr);
    report_free(shell->troubles);
}

void shell_open(Shell *shell, Session *session, Window *window, Audio *audio, Settings *settings,
                Report *troubles) {
    *shell = (Shell){.loop = loop_start(session, audio),
                     .window = window,
                     .given = session->setup,
                     .settings = settings,
                     .troubles = troubles,
                     .kind = session->setup.title ? RUN_DEMO : RUN_FREE,
                     .binding = ACTION_COUNT};
    shell->given.autopilot = false;
    records_open(&shell->records, troubles);
    Choices opened = settings->now;
    opened.values[SETTING_FULLSCREEN] = false;
    obey_settings(shell, &opened);
    gather(shell);
    settings->saved = settings->now;
    shell->loop.flow.demo = shell->given.title;
    if (shell->given.title)
        shell_show(shell, screen_title);
    else
        workshop_greet(&shell->loop.flow);
}

void shell_close(Shell *shell) {
    gather(shell);
    settings_save(shell->settings, shell->troubles);
    tell_troubles(shell);
    records_close(&shell->records);
    arena_free(&shell->listing.arena);
}

static void run_screen(Shell *shell, MenuKey key) {
    struct Open *open = &shell->stack[shell->depth - 1];
    Screen *screen = open->screen;
    Menu menu = {.cursor = open->cursor, .top = open->top};
    menu_begin(&menu, key);
    screen(shell, &menu);
    menu_end(&menu);
    if (open->screen == screen) {
        open->cursor = menu.cursor;
        open->top = menu.top;
    }
    if (*shell->news)
        SDL_strlcpy(menu.hint, shell->news, sizeof menu.hint);
    shell->menu = menu;
}

static void refresh(Shell *shell) {
    Loop *loop = &shell->loop;
    gather(shell);
    if (shell->depth)
        run_screen(shell, MENU_NONE);
    loop->covered = shell->depth > 0;
    loop->flow.aloud = shell->depth > 1; // so that the volumes can be heard
    loop->muffled = loop->covered ? UINT16_MAX : BUTTON_SWAP;
    loop->stale = true;
}

void shell_push(Shell *shell, Screen *screen) {
    SDL_assert_release(shell->depth < SHELL_DEPTH);
    shell->stack[shell->depth++] = (struct Open){.screen = screen};
    shell->age = shell->idle = 0;
    refresh(shell);
}

void shell_pop(Shell *shell) {
    shell->depth--;
    refresh(shell);
}

void shell_show(Shell *shell, Screen *screen) {
    shell->depth = 0;
    if (screen)
        shell_push(shell, screen);
    else
        refresh(shell);
}

bool shell_is_on(const Shell *shell, Screen *screen) {
    return shell->depth && shell->stack[shell->depth - 1].screen == screen;
}

bool shell_is_attracting(const Shell *shell) {
    return shell_is_on(shell, screen_title) && shell->idle >= ATTRACT_TICKS;
}

void shell_press(Shell *shell, MenuKey key) {
    int depth = shell->depth;
    if (key != MENU_NONE) {
        *shell->news = '\0';
        shell->idle = 0;
        audio_blip(shell->loop.audio, key >= MENU_YES ? EVENT_SWITCH : EVENT_HIT);
        run_screen(shell, key);
    }
    if (key == MENU_BACK && depth > 1 && shell->depth == depth)
        shell_pop(shell);
    else
        refresh(shell);
}

static void tick_menu(Shell *shell) {
    shell->age++;
    shell->idle += shell->idle < ATTRACT_TICKS;
    Buttons leant = gamepads_peek(&shell->loop.pads);
    uint8_t pushed = panel_pushes(&shell->stick, (uint8_t)leant);
    if (shell->binding < ACTION_COUNT) {
        if (shell->idle >= SCREEN_BIND_TICKS)
            screen_bind(shell, DEVICE_KEYS, CONTROLS_NONE);
    } else if (pushed && shell_is_attracting(shell)) {
        shell->idle = 0;
    } else if (pushed) {
        shell->loop.pads.in_use = true;
        shell_press(shell, pushed & PAD_UP     ? MENU_UP
                           : pushed & PAD_DOWN ? MENU_DOWN
                           : pushed & PAD_LEFT ? MENU_LEFT
                                               : MENU_RIGHT);
    }
    shell->loop.stale |= shell->menu.look >= LOOK_OPENING; // a story unfolds
}

bool shell_advance(Shell *shell, Beat beat) {
    Loop *loop = &shell->loop;
    if (shell->closing)
        return false;
    if (beat.ticks && shell->depth)
        tick_menu(shell);
    if (shell->depth)
        loop->muffled = UINT16_MAX;
    else
        shell->stick.held = UINT8_MAX; // what steers the ship as a menu opens is no push
    bool changed = loop_advance(loop, beat);
    uint32_t loads = loop->flow.session->loads;
    run_follow(shell);
    tell_troubles(shell);
    // A stage that has just been opened has not been drawn.
    return changed && !shell->closing && loads == loop->flow.session->loads;
}

int shell_speed(const Shell *shell) {
    const Flow *flow = &shell->loop.flow;
    bool played = flow->phase == FLOW_PLAYING && !flow->demo && !flow->session->setup.replay;
    return played ? settings_speed(shell->settings) : 100;
}
