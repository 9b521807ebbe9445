// The real window, on the X server that xvfb-run starts, played by xdotool. Every wait polls for
// what it needs, so a loaded machine only makes it slower.
#include <SDL.h>
#include <SDL_image.h>

#include "app/replay.h"
#include "cli/program.h"
#include "window/layout.h"

// Twice the MSX's picture, so that the middle of each of its pixels is off the seams.
enum { WIDTH = 640, HEIGHT = 448, PATIENCE_MS = 120000 };

typedef struct {
    uint8_t rgb[HEIGHT][WIDTH][3];
} Capture;

#define SHELL(...) ck_assert_msg(program_shell(__VA_ARGS__).status == 0, "%s", #__VA_ARGS__)

#define WAIT_UNTIL(condition)                                          \
    for (Uint64 began = SDL_GetTicks64(); !(condition); SDL_Delay(30)) \
    ck_assert_msg(SDL_GetTicks64() - began < PATIENCE_MS, "%s", #condition)

static bool is_titled(const Display *display) {
    return program_shell("xdotool search --onlyvisible --name 'Fifth Sprite - %s' >window",
                         display->name)
               .status == 0;
}

static const Capture *capture(Capture *screen) {
    SHELL("import -silent -window root -crop %dx%d+0+0 -depth 8 rgb:capture", WIDTH, HEIGHT);
    size_t size;
    char *bytes = program_read("capture", &size);
    ck_assert_uint_eq(size, sizeof *screen);
    memcpy(screen, bytes, size);
    free(bytes);
    return screen;
}

static bool has_changed(Capture *screen) {
    static Capture before;
    before = *screen;
    return memcmp(capture(screen), &before, sizeof before) != 0;
}

// Whether the left edge is black, as the MSX's border is.
static bool has_border(const Capture *screen) {
    static const uint8_t black[8][3];
    for (int y = 0; y < HEIGHT; y++)
        if (memcmp(screen->rgb[y], black, sizeof black) != 0)
            return false;
    return true;
}

static SDL_Surface *screenshot(const Display *display, const char *arguments) {
    SHELL("fifthsprite sim %s --display %s --screenshot shot.png", arguments, display->name);
    SDL_Surface *loaded = IMG_Load(scratch_path("shot.png"));
    SDL_Surface *picture = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGB24, 0);
    ck_assert_ptr_nonnull(picture);
    SDL_FreeSurface(loaded);
    return picture;
}

// How many in a thousand of a screenshot's pixels are not in their place on the screen: among the
// middle rows, where a caption goes, or else among the top and bottom sixths.
static int mismatch(const Capture *screen, const Display *display, const char *arguments,
                    bool middle) {
    SDL_Surface *picture = screenshot(display, arguments);
    SDL_Rect place = layout_picture(display, (SDL_Point){WIDTH, HEIGHT}, false);
    SDL_Point frame = layout_frame(display);
    int wrong = 0, all = 0;
    for (int y = 0; y < picture->h; y++) {
        if ((y >= picture->h / 6 && y < picture->h * 5 / 6) != middle)
            continue;
        const uint8_t *row = (const uint8_t *)picture->pixels + y * picture->pitch;
        int down = place.y + (2 * (y + display->border_height) + 1) * place.h / (2 * frame.y);
        for (int x = 0; x < picture->w; x++, all++) {
            int across = place.x + (2 * (x + display->border_width) + 1) * place.w / (2 * frame.x);
            int distance = 0;
            for (int channel = 0; channel < 3; channel++)
                distance += abs(screen->rgb[down][across][channel] - row[3 * x + channel]);
            wrong += distance > 12; // the smoothing of seams rounds a little
        }
    }
    SDL_FreeSurface(picture);
    return all ? (wrong * 1000 + all - 1) / all : 1000;
}

static void expect_pads(void) {
    Report report = {0};
    Replay replay = {0};
    ck_assert(replay_load(&replay, scratch_path("played"), &report));
    int seen = 0;
    for (uint32_t tick = 0; tick < replay.ticks; tick++)
        seen |= replay.inputs[tick].pad;
    ck_assert_int_eq(seen, PAD_FIRE | PAD_UP | PAD_RIGHT);
    ck_assert_int_eq(replay.inputs[replay.ticks - 1].pad, PAD_FIRE | PAD_UP);
    replay_free(&replay);
}

static void open_window(const char *arguments) {
    scratch_write("calm.json", "{\"format\": 1, \"name\": \"Calm\", \"view\": \"side\","
                               " \"length\": 60000, \"enemies\": {}, \"waves\": [],"
                               " \"weapons\": [\"lance\", \"fan\", \"moon\", \"hail\"]}");
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1); // libdbus leaks looking for a bus
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    // Software GL is slow, so it is kept out. On a failure, the game ends with the X server.
    SHELL("export SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0; "
          "{ fifthsprite --display pc98 --mod calm.json --record played %s; echo exit $?; } >log "
          "2>&1 &",
          arguments);
    WAIT_UNTIL(is_titled(&display_pc98));
    SHELL("w=$(cat window); xdotool windowsize $w %d %d windowmove $w 0 0 windowfocus $w", WIDTH,
          HEIGHT);
}

static void quit(void) {
    SHELL("xdotool key q");
    WAIT_UNTIL(program_shell("grep -q exit log").status == 0);
    ck_assert_str_eq(program_shell("cat log").out, "exit 0\n");
}

START_TEST(play_switch_display_and_quit) {
    static Capture screen, msx, pc98;
    open_window("");
    const char *start = "--mod calm.json --ticks 0";
    WAIT_UNTIL(mismatch(capture(&screen), &display_pc98, start, false) == 0);
    ck_assert_int_gt(mismatch(&screen, &display_pc98, start, true), 10); // the card

    SHELL("xdotool keydown z keydown Up");
    WAIT_UNTIL(has_changed(&screen));
    SHELL("xdotool key --delay 0 Right");
    for (int pictures = 0; pictures < 10; pictures++)
        WAIT_UNTIL(has_changed(&screen));

    SHELL("xdotool key p keyup z keyup Up key Tab");
    WAIT_UNTIL(is_titled(&display_msx1) && has_border(capture(&msx)));
    capture(&msx); // that one may have been half drawn
    SHELL("xdotool key --repeat %d Tab", DISPLAY_COUNT - 1);
    WAIT_UNTIL(is_titled(&display_pc98) && !has_border(capture(&pc98)));
    capture(&pc98);
    quit();

    expect_pads();
    ck_assert_int_eq(mismatch(&pc98, &display_pc98, "--replay played", false), 0);
    ck_assert_int_gt(mismatch(&pc98, &display_pc98, start, false), 0);
    ck_assert_int_le(mismatch(&msx, &display_msx1, "--replay played", false), 10); // flicker
}
END_TEST

// Each picture that differs is a later tick, or the other frame of one.
static void play_on(Capture *screen) {
    for (int pictures = 0; pictures < 6; pictures++)
        WAIT_UNTIL(has_changed(screen));
}

static bool is_frozen(Capture *screen) {
    for (int pictures = 0; pictures < 5; pictures++, SDL_Delay(50))
        if (has_changed(screen))
            return false;
    return true;
}

START_TEST(keys_choose_weapon_and_power) {
    static const uint8_t choices[] = {WEAPON_CHOICE(WEAPON_fan, 2), WEAPON_CHOICE(WEAPON_moon, 2),
                                      WEAPON_CHOICE(WEAPON_fan, 2), WEAPON_CHOICE(WEAPON_lance, 2),
                                      WEAPON_CHOICE(WEAPON_fan, 3)};
    static const char *const taps[] = {"keydown z", "key --delay 0 s", "key --delay 0 x",
                                       "key --delay 0 a"};
    static Capture screen;
    open_window("--weapon fan:2");
    WAIT_UNTIL(mismatch(capture(&screen), &display_pc98, "--mod calm.json --ticks 0", false) == 0);
    for (int tap = 0; tap < COUNT_OF(taps); tap++) {
        SHELL("xdotool %s", taps[tap]);
        play_on(&screen);
    }
    SHELL("xdotool key Tab keydown x");
    WAIT_UNTIL(is_titled(&display_msx1));
    WAIT_UNTIL(is_frozen(&screen));
    SHELL("xdotool key --delay 0 Right Up");
    WAIT_UNTIL(has_changed(&screen));
    WAIT_UNTIL(is_frozen(&screen));
    SHELL("xdotool keyup x");
    play_on(&screen);
    SHELL("xdotool key p keyup z");
    quit();

    Report report = {0};
    Replay replay = {0};
    ck_assert(replay_load(&replay, scratch_path("played"), &report));
    int step = 0;
    for (uint32_t tick = 0; tick < replay.ticks; tick++) {
        Input input = replay.inputs[tick];
        step += input.weapon != choices[step] && step + 1 < COUNT_OF(choices);
        ck_assert_int_eq(input.weapon, choices[step]);
        ck_assert_int_eq(input.pad & ~PAD_FIRE, 0); // the arrows went to the picker alone
    }
    ck_assert_int_eq(step, COUNT_OF(choices) - 1);
    replay_free(&replay);
}
END_TEST

// Once the screenshot is there, its size.
static const char *take_screenshot(int count) {
    SHELL("xdotool key F12");
    WAIT_UNTIL(program_shell("test $(grep -c Saved log) = %d", count).status == 0);
    return program_shell("identify -format %%wx%%h \"$(sed -n 's/^Saved //p' log | tail -1)\"").out;
}

// As the game starts where OpenGL is Mesa's llvmpipe, which leaks.
START_TEST(keys_change_scaling_and_shader) {
    SHELL("export SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy DBUS_SESSION_BUS_ADDRESS=disabled: "
          "XDG_DATA_HOME=$PWD LIBGL_ALWAYS_SOFTWARE=true MESA_SHADER_CACHE_DISABLE=true "
          "ASAN_OPTIONS=detect_leaks=0; { fifthsprite --display pc98; echo exit $?; } >log 2>&1 &");
    WAIT_UNTIL(is_titled(&display_pc98));
    SHELL("xdotool windowfocus $(cat window)");
    ck_assert_str_eq(take_screenshot(1), "720x450");
    SHELL("xdotool key F3");
    ck_assert_str_eq(take_screenshot(2), "640x400");
    SHELL("mv window first; xdotool key F2");
    WAIT_UNTIL(is_titled(&display_pc98) && program_shell("cmp first window").status == 1);
    SHELL("xdotool windowfocus $(cat window) key F3");
    ck_assert_str_eq(take_screenshot(3), "720x450");
    SHELL("xdotool key q");
    WAIT_UNTIL(program_shell("grep -q exit log").status == 0);
    SHELL("grep -q 'exit 0' log && grep -q 'OpenGL would run on the CPU' log");
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_test(tests, keys_change_scaling_and_shader);
    tcase_add_test(tests, play_switch_display_and_quit);
    tcase_add_test(tests, keys_choose_weapon_and_power);
}
