// Nothing allocates during play. The game's own loop runs here, with sound, on SDL's dummy drivers
// and a clock that never waits, and every allocation of every thread and library is counted.
#include <SDL.h>
#include <stdatomic.h>

#include "cli/program.h"
#include "core/readout.h"
#include "shell/play.h"

enum {
    SETTLING = 10, // ticks, in which the window makes its textures
    TICKS = 270,
    WEAPON_TICKS = 20, // so that every special is fired
};

static atomic_int allocations;

// NOLINTBEGIN(bugprone-reserved-identifier, readability-inconsistent-declaration-parameter-name)
#ifdef __SANITIZE_ADDRESS__
void __sanitizer_malloc_hook(const volatile void *block, size_t size);
void __sanitizer_malloc_hook(const volatile void *block, size_t size) {
    (void)block, (void)size;
    allocations++;
}
#else
void *__libc_malloc(size_t size), *__libc_calloc(size_t count, size_t size),
    *__libc_realloc(void *block, size_t size);

void *malloc(size_t size) {
    allocations++;
    return __libc_malloc(size);
}

void *calloc(size_t count, size_t size) {
    allocations++;
    return __libc_calloc(count, size);
}

void *realloc(void *block, size_t size) {
    allocations++;
    return __libc_realloc(block, size);
}
#endif
// NOLINTEND(bugprone-reserved-identifier, readability-inconsistent-declaration-parameter-name)

static Uint64 now;

Uint64 SDL_GetPerformanceCounter(void) {
    return now;
}

void SDL_Delay(Uint32 ms) {
    now += ms * SDL_GetPerformanceFrequency() / 1000;
    if (now > 60 * SDL_GetPerformanceFrequency())
        ck_abort_msg("after a minute, play has come to tick %u", readout_tick());
}

static int settled = -1, ended = -1;

static void key(SDL_Scancode scancode, bool down) {
    SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                       .state = down ? SDL_PRESSED : SDL_RELEASED,
                                       .keysym.scancode = scancode}});
}

// The player, who is kept alive and charged.
int SDL_UpdateWindowSurface(SDL_Window *window) {
    (void)window;
    uint32_t tick = readout_tick();
    state.player.shield = state.rules.shield;
    state.player.energy = state.rules.energy;
    key(SDL_SCANCODE_Z, true);
    key(SDL_SCANCODE_UP, tick / 20 % 2);
    key(SDL_SCANCODE_DOWN, !(tick / 20 % 2));
    key(SDL_SCANCODE_S, tick % WEAPON_TICKS == 1);
    if (tick >= SETTLING && settled < 0)
        settled = allocations;
    if (tick >= TICKS && ended < 0) {
        ended = allocations;
        SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    }
    return 0;
}

START_TEST(play_allocates_nothing) {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("XDG_DATA_HOME", scratch_path(""), 1);
    char record[1024];
    SDL_strlcpy(record, scratch_path("played"), sizeof record);
    bool deep = _i >= DISPLAY_COUNT;
    Setup setup = {.base = DATA_DIR,
                   .record = record,
                   .level = deep ? 2 : 1,
                   .start.difficulty = EXPERT,
                   .display = displays[_i % DISPLAY_COUNT],
                   .shader = "none",
                   .whole_scaling = true};
    SET_WORD(setup.start.weapons, WEAPONS_ALL);
    Report report = {0};
    ck_assert_msg(play_run(&setup, &report) == STATUS_DONE, "%s", report.text);
    ck_assert_int_eq(IN_DEPTH, deep);
    ck_assert_int_gt(settled, 0); // loading was counted
    ck_assert_msg(ended == settled, "%s allocated %d times", setup.display->name, ended - settled);
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_loop_test(tests, play_allocates_nothing, 0, 2 * DISPLAY_COUNT);
}
