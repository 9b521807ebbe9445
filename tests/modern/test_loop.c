// The play loop against a made-up clock and monitor, from key events to pixels.
#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "app/loop.h"
#include "core/readout.h"
#include "present/modern/moment.h"
#include "support/scratch.h"
#include "support/suite.h"

enum { WIDTH = 640, HEIGHT = 400, SHIP_STEP = 8 }; // pixels

static const uint64_t second = 1000000000, millisecond = 1000000;

static const struct {
    int rate;
    bool vsync;
} monitors[] = {{50, true},  {60, true},  {75, true},  {144, true},
                {240, true}, {60, false}, {144, false}};

static Report report;
static Session session;
static Audio audio;
static Loop loop;
static Pace pace;
static uint64_t now, shown_at;
static int monitor, wakes;
static uint32_t seed, screen[HEIGHT][WIDTH];

static void begin_with(Setup setup, int which_monitor) {
    SDL_setenv("SDL_AUDIODRIVER", "missing", true);
    setup.base = DATA_DIR;
    setup.start.difficulty = NORMAL;
    ck_assert_msg(session_open(&session, &setup, &report) == STATUS_DONE, "%s", report.text);
    audio_open(&audio);
    loop = loop_start(&session, &audio);
    if (loop.flow.phase == FLOW_CARD)
        flow_command(&loop.flow, COMMAND_FIRE);
    monitor = which_monitor;
    now = 0;
    wakes = 0;
    seed = 1;
    pace = pace_start(now, second);
}

static void begin(int which_monitor, const Display *display) {
    static char mod[4096];
    scratch_write("calm.json", "{\"length\": 60000, \"weapons\": [\"lance\", \"fan\"]}");
    snprintf(mod, sizeof mod, "%s", scratch_path("calm.json"));
    begin_with((Setup){.mod = mod, .level = 1, .display = display}, which_monitor);
}

static void end(void) {
    audio_close(&audio);
    session_close(&session);
    report_free(&report);
    SDL_Quit();
}

static void key(SDL_Scancode code, bool down) {
    SDL_Event event = {.key = {down ? SDL_KEYDOWN : SDL_KEYUP, .keysym.scancode = code}};
    flow_command(&loop.flow, loop_hear(&loop, &event));
}

// Returns whether it is presented. Sleeps overrun, and the monitor is out of step with the clock.
static bool frame(void) {
    uint64_t rate = (uint64_t)monitors[monitor].rate, lag = 3 * millisecond;
    for (;; wakes++) {
        Beat beat = pace_step(&pace, now, loop_rate(&loop, (int)rate));
        if (beat.wait_ms) {
            now += beat.wait_ms * millisecond + suite_random(&seed, 1000000);
            continue;
        }
        shown_at = now;
        bool changed = loop_advance(&loop, beat);
        if (changed && monitors[monitor].vsync)
            now = ((now + lag) * rate / second + 1) * second / rate + 1 - lag;
        return changed;
    }
}

static void play_for(uint64_t time) {
    for (uint64_t until = now + time; now < until;)
        frame();
}

// Where the orange of its canopy is, in the rows and columns that the ship starts near.
static Point find_ship(void) {
    session.display->scan(0, screen[0], WIDTH);
    Point sum = {0, 0};
    float count = 0;
    for (int y = 120; y < 232; y++) {
        for (int x = 56; x < 200; x++) {
            if (screen[y][x] == 0xFFFF7733) {
                sum = point_along(sum, (Point){(float)x, (float)y}, 1);
                count++;
            }
        }
    }
    ck_assert(count > 0);
    return (Point){sum.x / count, sum.y / count};
}

START_TEST(a_press_shows_in_the_very_next_frame) {
    begin(_i, &display_modern);
    for (int round = 0; round < 16; round++) {
        play_for(second / 8);
        for (int skipped = 0; skipped < round; skipped++)
            frame();
        SDL_Scancode code = round % 2 ? SDL_SCANCODE_LEFT : SDL_SCANCODE_RIGHT;
        Point before = find_ship();
        key(code, true);
        ck_assert(frame());
        ck_assert_float_ge((find_ship().x - before.x) * (round % 2 ? -1 : 1), 0.9F);
        key(code, false);
    }
}
END_TEST

START_TEST(so_does_a_shot_and_a_change_of_weapon) {
    begin(_i, &display_modern);
    for (int round = 0; round < 8; round++) {
        play_for(second / 2 + (uint64_t)round * 4 * millisecond);
        session.display->scan(0, screen[0], WIDTH);
        const uint32_t *muzzle = &screen[(int)moment.ship.y][(int)moment.ship.x + 28];
        static uint32_t name[WIDTH];
        ck_assert_uint_lt(*muzzle & 0xFF, 0xC0);
        memcpy(name, screen[372], sizeof name);
        const SDL_Scancode codes[] = {SDL_SCANCODE_Z, SDL_SCANCODE_S};
        for (int n = 0; n < 4; n++)
            key(codes[n % 2], n < 2);
        frame();
        session.display->scan(0, screen[0], WIDTH);
        ck_assert(memcmp(name, screen[372], sizeof name) != 0);
        int lit = 0;
        for (int x = -4; x < 12; x++)
            lit += (muzzle[x] & 0xFF) >= 0xC0;
        ck_assert_int_gt(lit, 0);
    }
}
END_TEST

START_TEST(speed_is_the_same_on_every_monitor_and_every_step_is_even) {
    begin(_i, &display_modern);
    int rate = monitors[_i].rate, frames = 0;
    play_for(10 * second);
    ck_assert_uint_le(TICKS_PER_SECOND * shown_at / second + 1 - readout_tick(), 1);
    key(SDL_SCANCODE_RIGHT, true);
    play_for(second / 10);
    wakes = 0;
    float first = moment.ship.x, step = SHIP_STEP * TICKS_PER_SECOND / (float)rate;
    for (uint64_t start = shown_at; shown_at - start < second - second / (uint64_t)rate / 2;
         frames++) {
        float before = moment.ship.x;
        frame();
        ck_assert_float_eq_tol(moment.ship.x - before, step, 0.01F);
    }
    ck_assert_int_eq(frames, rate);
    ck_assert_float_eq_tol(moment.ship.x - first, SHIP_STEP * TICKS_PER_SECOND, 0.01F);
    ck_assert_int_le(wakes, frames); // one sleep a frame at most: it never spins
}
END_TEST

START_TEST(a_tap_between_two_frames_is_exactly_one_step) {
    begin(_i % COUNT_OF(monitors), _i < COUNT_OF(monitors) ? &display_modern : &display_pc98);
    for (int round = 0; round < 20; round++) {
        int before = SHIP_X;
        key(SDL_SCANCODE_RIGHT, true);
        key(SDL_SCANCODE_RIGHT, false);
        play_for(second / 10 + (uint64_t)round * 2 * millisecond);
        ck_assert_int_eq(SHIP_X - before, 4);
    }
}
END_TEST

// Only right is pressed, with up, down and slow coming and going to shorten its steps.
START_TEST(the_ship_never_goes_back_when_keys_change_in_mid_tick) {
    static const SDL_Scancode codes[] = {SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP, SDL_SCANCODE_DOWN,
                                         SDL_SCANCODE_LSHIFT};
    begin(_i, &display_modern);
    frame();
    bool down[COUNT_OF(codes)] = {0};
    while (SHIP_X < 230) {
        float before = moment.ship.x;
        // Right changes on its own at first, and then stays down.
        uint32_t which = SHIP_X < 130 ? 0 : down[0] ? 1 + suite_random(&seed, 3) : 0;
        if (suite_random(&seed, 3) == 0 || (SHIP_X >= 130 && !down[0]))
            key(codes[which], down[which] = !down[which]);
        frame();
        ck_assert_float_ge(moment.ship.x, before);
        ck_assert_float_le(fabsf(moment.ship.x - (float)SHIP_X * UNIT), SHIP_STEP);
    }
}
END_TEST

// The recording holds a hash of every tick, which the replay checks.
START_TEST(running_ahead_leaves_no_trace_and_follows_a_replay) {
    static const SDL_Scancode codes[] = {SDL_SCANCODE_RIGHT, SDL_SCANCODE_LEFT, SDL_SCANCODE_UP,
                                         SDL_SCANCODE_DOWN,  SDL_SCANCODE_Z,    SDL_SCANCODE_X};
    char path[4096];
    snprintf(path, sizeof path, "%s", scratch_path("played"));
    begin_with((Setup){.level = _i, .record = path, .display = &display_modern}, 3);
    while (readout_tick() < 300) {
        SDL_Scancode code = codes[suite_random(&seed, COUNT_OF(codes))];
        key(code, suite_random(&seed, 2));
        frame();
    }
    State last = state;
    flow_command(&loop.flow, COMMAND_CLOSE);
    end();

    begin_with((Setup){.replay = path, .display = &display_modern}, 2);
    key(SDL_SCANCODE_DOWN, true); // which a replay ignores
    for (frame(); loop.flow.phase == FLOW_PLAYING;) {
        Still foreseen = moment.next;
        frame();
        ck_assert(readout_tick() != foreseen.tick ||
                  memcmp(&foreseen.game, &state, sizeof state) == 0);
    }
    ck_assert_int_eq(loop.flow.phase, FLOW_ENDED);
    ck_assert_mem_eq(&state, &last, sizeof state);
}
END_TEST

static int presented_in(uint64_t time) {
    int count = 0;
    for (uint64_t until = now + time; now < until;)
        count += frame();
    return count;
}

START_TEST(only_frames_that_may_differ_are_presented) {
    const Display *display = displays[_i];
    begin(3, display);
    int presented = presented_in(second);
    int expected = display->glide ? 144 : display->flickers ? 60 : 30;
    ck_assert_int_le(abs(presented - expected), 1);
}
END_TEST

START_TEST(a_pause_is_presented_only_when_something_happens) {
    begin(5, _i ? &display_pc98 : &display_modern);
    play_for(second / 4);
    key(SDL_SCANCODE_P, true);
    ck_assert_int_eq(presented_in(second), 1);
    loop_hear(&loop, &(SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED}});
    ck_assert_int_eq(presented_in(second), 1);
    notice_tell(&loop.flow.notice, "News");
    int ticks = loop.flow.notice.ticks;
    ck_assert_int_eq(presented_in(6 * second), ticks); // the last takes it away
    ck_assert_int_eq(presented_in(second), 0);
}
END_TEST

void suite_add_tests(TCase *tests) {
    const TTest *const on_every_monitor[] = {
        a_press_shows_in_the_very_next_frame,
        so_does_a_shot_and_a_change_of_weapon,
        speed_is_the_same_on_every_monitor_and_every_step_is_even,
        the_ship_never_goes_back_when_keys_change_in_mid_tick,
    };
    tcase_add_checked_fixture(tests, NULL, end);
    for (int i = 0; i < COUNT_OF(on_every_monitor); i++)
        tcase_add_loop_test(tests, on_every_monitor[i], 0, COUNT_OF(monitors));
    tcase_add_loop_test(tests, a_tap_between_two_frames_is_exactly_one_step, 0,
                        COUNT_OF(monitors) + 1);
    tcase_add_loop_test(tests, running_ahead_leaves_no_trace_and_follows_a_replay, 1, 3);
    tcase_add_loop_test(tests, only_frames_that_may_differ_are_presented, 0, DISPLAY_COUNT);
    tcase_add_loop_test(tests, a_pause_is_presented_only_when_something_happens, 0, 2);
}
