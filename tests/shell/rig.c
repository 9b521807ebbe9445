#include "shell/rig.h"

#include <sys/stat.h>

#include "app/workshop.h"
#include "shell/play.h"

Shell rig;
Session session;
static Settings settings;
static Report report, troubles;
static Audio audio;
static SDL_Joystick *joystick;

#define MODS RIG_HOME "/fifthsprite/mods/"
#define TARGET "\"mark\": {\"script\": \"mark.script\", \"hp\": 1, \"score\": 100}"
#define TARGET_WAVE "{\"at\": 1, \"enemy\": \"mark\", \"x\": 120, \"y\": 88}"

void rig_move_home(void) {
    static const char *const mark =
        "SIZESET 4, 60\nHIT 0\nJLB gone\nCEND\ngone: BOMB 11, 1\nCEND\n";
    scratch_write(MODS "brief/mod.json", "{\"format\": 1, \"name\": \"Brief\", \"levels\": "
                                         "[\"1.json\", \"2.json\", \"3.json\"]}");
    scratch_write(MODS "brief/mark.script", mark);
    static const char *const levels[] = {MODS "brief/1.json", MODS "brief/2.json",
                                         MODS "brief/3.json"};
    for (int n = 0; n < COUNT_OF(levels); n++)
        scratch_write(levels[n],
                      "{\"length\": 30, \"enemies\": {" TARGET "}, \"waves\": [" TARGET_WAVE "]}");
    scratch_write(MODS "doom/mod.json",
                  "{\"format\": 1, \"name\": \"Doom\", \"levels\": [\"1.json\"]}");
    scratch_write(MODS "doom/mark.script", mark);
    scratch_write(MODS "doom/wall.script", "SIZESET 60, 80\nHIT 255\nCEND\n");
    scratch_write(
        MODS "doom/1.json",
        "{\"length\": 900, \"rules\": {\"lives\": 1}, \"enemies\": {" TARGET
        ", \"wall\": {\"script\": \"wall.script\", \"hp\": 999}}, \"waves\": [" TARGET_WAVE
        ", {\"at\": 40, \"enemy\": \"wall\", \"x\": 64, \"y\": 88, \"count\": 9, \"every\": 20}]}");
    setenv("XDG_DATA_HOME", scratch_path(RIG_HOME), 1);
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1); // libdbus leaks looking for a bus
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("SDL_RENDER_DRIVER", "software", 1);
    setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", 1);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    const char *video = getenv("SDL_VIDEODRIVER");
    if (!video || strcmp(video, "x11") != 0)
        setenv("SDL_VIDEODRIVER", "dummy", 1);
}

void rig_open(Device device, Setup given) {
    given.base = DATA_DIR;
    given.title = !given.level && !given.replay;
    given.level += !given.level;
    given.start.difficulty = NORMAL;
    Setup setup = shell_prepare(&settings, &given, &troubles);
    workshop_open();
    ck_assert_msg(session_open(&session, &setup, &report) == STATUS_DONE, "%s", report.text);
    Window *window = window_open(setup.display, setup.shader, setup.whole_scaling, &report);
    ck_assert_msg(window, "%s", report.text);
    audio_open(&audio);
    shell_open(&rig, &session, window, &audio, &settings, &troubles);
    joystick = NULL;
    if (device == DEVICE_PAD)
        joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                              SDL_CONTROLLER_AXIS_MAX,
                                                              SDL_CONTROLLER_BUTTON_MAX, 0));
    ck_assert(joystick || device == DEVICE_KEYS);
    rig_set(joystick ? CONTROLS_LEFT_TRIGGER : SDL_SCANCODE_R, false);
    rig_run(1);
}

void rig_close(void) {
    if (!rig.closing)
        shell_command(&rig, COMMAND_CLOSE);
    shell_close(&rig);
    audio_close(&audio);
    window_close(rig.window);
    session_close(&session);
    workshop_close();
    settings_close(&settings);
    report_free(&report);
}

// Painting is most of the cost, so one frame in many is shown.
void rig_run(int ticks) {
    static int count;
    while (ticks--)
        if (play_advance(&rig, (Beat){.ticks = 1}) && count++ % 16 == 0)
            ck_assert(play_show(&rig, 0));
}

void rig_run_to(Phase phase) {
    for (int ticks = 0; FLOW.phase != phase || (phase == FLOW_ENDED && FLOW.guard); ticks++) {
        ck_assert_int_lt(ticks, 1000);
        rig_run(1);
    }
}

void rig_set(int code, bool down) {
    if (!joystick)
        SDL_PushEvent(
            &(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                 .keysym = {.scancode = (SDL_Scancode)code,
                                            .sym = SDL_GetKeyFromScancode((SDL_Scancode)code)}}});
    else if (code >= CONTROLS_LEFT_TRIGGER)
        SDL_JoystickSetVirtualAxis(joystick,
                                   SDL_CONTROLLER_AXIS_TRIGGERLEFT + code - CONTROLS_LEFT_TRIGGER,
                                   down ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN);
    else
        SDL_JoystickSetVirtualButton(joystick, code, down);
}

static void hold(int code, int ticks) {
    rig_set(code, true);
    rig_run(ticks);
    rig_set(code, false);
    rig_run(1);
}

void rig_tap(int code) {
    hold(code, 1);
}

void rig_hold(Action action, int ticks) {
    hold(controls.codes[joystick ? DEVICE_PAD : DEVICE_KEYS][action], ticks);
}

void rig_press(MenuKey key) {
    static const int codes[][DEVICES] = {
        [MENU_UP] = {SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP},
        [MENU_DOWN] = {SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
        [MENU_LEFT] = {SDL_SCANCODE_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
        [MENU_RIGHT] = {SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
        [MENU_YES] = {SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_A},
        [MENU_DONE] = {SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_START},
        [MENU_BACK] = {SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_B}};
    rig_tap(codes[key][joystick != NULL]);
}

void rig_open_menu(void) {
    rig_tap(joystick ? (int)SDL_CONTROLLER_BUTTON_START : (int)SDL_SCANCODE_ESCAPE);
    ck_assert(shell_is_on(&rig, screen_pause));
}

void rig_unplug(void) {
    ck_assert_int_eq(SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1), 0);
    joystick = NULL;
    rig_run(1);
}

void rig_drop(const char *path) {
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
    rig_run(1); // NOLINT(clang-analyzer-unix.Malloc): which frees it
}

const MenuRow *rig_find(const char *label) {
    ck_assert_msg(rig.depth, "no menu is open for %s", label);
    for (int tries = 0;; tries++, rig_press(MENU_DOWN)) {
        const MenuRow *row = &rig.menu.rows[rig.menu.cursor - rig.menu.top];
        if (SDL_strncasecmp(row->label, label, strlen(label)) == 0)
            return row;
        ck_assert_msg(tries < rig.menu.count, "\"%s\" has no %s", rig.menu.heading, label);
    }
}

void rig_choose(const char *label) {
    rig_find(label);
    rig_press(MENU_YES);
}

void rig_begin_mod(const char *name) {
    rig_choose("MODS");
    rig_choose(name);
    ck_assert_msg(shell_is_on(&rig, screen_title), "%s", FLOW.notice.problems);
    rig_choose("NEW GAME");
    rig_choose("NORMAL");
    ck_assert_int_eq(FLOW.phase, FLOW_CARD);
}
