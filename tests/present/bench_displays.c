// Prints what drawing and scanning one frame costs on each hardware display, as a multiple of
// copying a 640x400 frame, and fails if that is over its budget. It times the ticks that lead up to
// the busiest one of a level: with the vulcan, with each special at full power, and with a boss's
// last explosion. The levels are a side view, a depth view and one that fills every pool, or else
// the first of the mod that is its argument.
#include <SDL.h>
#include <stdio.h>
#include <string.h>

#include "core/game.h"
#include "present/display.h"
#include "present/msx.h"

enum {
    TICKS = TICKS_PER_SECOND, // so that scrolling and a changing HUD are counted
    ROUNDS = 20,              // a frame's best is kept, as the one least disturbed
    TICK_LIMIT = 300 * TICKS_PER_SECOND,
    CASES = SPECIALS + 2,
    FRAME_PIXELS = 640 * 400,
};

static const struct {
    const char *name;
    const Display *display;
    bool lifted;
    double budget; // in copies
} ways[] = {
    {"pc98", &display_pc98, false, 10},      {"msx1", &display_msx1, false, 2},
    {"msx2", &display_msx2, false, 3},       {"msx1 lifted", &display_msx1, true, 2},
    {"msx2 lifted", &display_msx2, true, 3},
};
enum { WAYS = SDL_arraysize(ways) };

static State moments[TICKS], cases[CASES][TICKS];
static uint32_t frame[FRAME_PIXELS], source[FRAME_PIXELS];

static uint8_t choice;

static int bullet_count(void) {
    return BULLET_LIMIT - state.free_bullet_count;
}

// The ship sweeps and fires, and its shield is kept full so that it sees the whole stage.
static void play_tick(int tick) {
    state.player.shield = state.rules.shield;
    state.player.energy = state.rules.energy;
    game_tick(PAD_FIRE | (tick / 20 % 2 ? PAD_UP : PAD_DOWN), choice);
}

static void find_busy_moments(void) {
    const Start start = {.difficulty = EXPERT};
    choice = WEAPON_NONE;
    int busiest = TICKS - 1, most = 0;
    game_start(&start);
    for (int tick = 0; tick < TICK_LIMIT && state.outcome == OUTCOME_PLAYING; tick++) {
        play_tick(tick);
        int load = 2 * state.actor_count + bullet_count();
        if (tick >= TICKS && load > most) {
            most = load;
            busiest = tick;
        }
    }
    game_start(&start);
    for (int tick = 0; tick <= busiest; tick++) {
        play_tick(tick);
        if (tick > busiest - TICKS)
            moments[tick - (busiest - TICKS + 1)] = state;
    }
    printf("tick %d: %d actors, %d bullets\n", busiest + 1, state.actor_count, bullet_count());
}

// The same crowd, which a special would have thinned out, is put under each special's fire.
static void make_cases(void) {
    Start start = {.difficulty = EXPERT};
    SET_WORD(start.weapons, WEAPONS_ALL);
    for (int n = 0; n < CASES; n++)
        memcpy(cases[n], moments, sizeof moments);
    for (int special = 1; special <= SPECIALS; special++) {
        game_start(&start);
        choice = WEAPON_CHOICE(special, POWERS);
        for (int tick = 0; tick < 2 * TICKS; tick++) {
            play_tick(tick);
            cases[special][tick % TICKS].weapon = state.weapon;
        }
    }
    for (int i = 0; i < TICKS; i++) {
        State *moment = &cases[CASES - 1][i];
        moment->finale = (uint8_t)(FINALE_TICKS - i * FINALE_TICKS / TICKS);
        moment->finale_x = FIELD_WIDTH / 2;
        moment->finale_y = FIELD_HEIGHT / 2;
    }
}

static double microseconds_since(uint64_t start) {
    return (double)(SDL_GetPerformanceCounter() - start) * 1e6 /
           (double)SDL_GetPerformanceFrequency();
}

// With no display, that of the copy.
static double time_frame(const Display *display, const State *moment) {
    static void *(*volatile const copy)(void *, const void *, size_t) = memcpy; // never elided
    state = *moment;
    uint64_t start = SDL_GetPerformanceCounter();
    if (display) {
        display->draw(&(Caption){0});
        display->scan(0, frame, display->width);
    } else {
        copy(frame, source, sizeof frame);
    }
    return microseconds_since(start);
}

// Each case's mean over its ticks. The cases take turns, so that a spell of load spoils a round of
// each and not all of one.
static void time_cases(const Display *display, double *means) {
    static double best[CASES][TICKS];
    for (int round = 0; round < ROUNDS; round++) {
        for (int n = 0; n < CASES; n++) {
            means[n] = 0;
            for (int i = 0; i < TICKS; i++) {
                double cost = time_frame(display, &cases[n][i]);
                best[n][i] = !round || cost < best[n][i] ? cost : best[n][i];
                means[n] += best[n][i] / TICKS;
            }
        }
    }
}

// From opening a display to the end of its first frame.
static double time_switch(const Display *display, const Stage *stage) {
    double best = 0;
    for (int round = 0; round < ROUNDS; round++) {
        uint64_t start = SDL_GetPerformanceCounter();
        display->open(stage);
        time_frame(display, moments);
        double cost = microseconds_since(start);
        best = !round || cost < best ? cost : best;
        display->close();
    }
    return best;
}

// Returns whether all is within budget.
static bool measure(const Stage *stage) {
#define NAME_ROW(name, title, traits, touch) #name,
    static const char *const names[CASES] = {"vulcan", WEAPONS(NAME_ROW) "finale"};
    pack_insert(stage->pack, stage->banks);
    printf("\n%s, ", stage->name);
    find_busy_moments();
    make_cases();
    memset(source, 1, sizeof source); // untouched pages would all be one page of zeros
    double copy[CASES], costs[WAYS][CASES], switches[WAYS];
    time_cases(NULL, copy);
    printf("Copies of %4.1f us", copy[0]);
    for (int way = 0; way < WAYS; way++) {
        msx_lift_sprite_limit(ways[way].lifted);
        switches[way] = time_switch(ways[way].display, stage);
        ways[way].display->open(stage);
        time_cases(ways[way].display, costs[way]);
        ways[way].display->close();
        printf("%12s ", ways[way].name);
    }
    bool within = true;
    for (int n = 0; n < CASES; n++) {
        printf("\n%-17s", names[n]);
        for (int way = 0; way < WAYS; way++) {
            bool over = costs[way][n] > ways[way].budget * copy[0];
            printf("%12.2f%c", costs[way][n] / copy[0], over ? '!' : ' ');
            within &= !over;
        }
    }
    printf("\n%-17s", "Switching, in ms");
    for (int way = 0; way < WAYS; way++)
        printf("%12.2f ", switches[way] / 1000);
    putchar('\n');
    return within;
}

static bool measure_level(const char *path, int number) {
    static Stage stage;
    Report report = {0};
    Mod *mod = mod_open(DATA_DIR, path, &report);
    bool loaded =
        mod && stage_load(&stage, mod, number, &report) && stage_load_art(&stage, mod, &report);
    bool passed = loaded && measure(&stage);
    if (!loaded)
        fputs(report.text, stderr);
    stage_free(&stage);
    if (mod)
        mod_close(mod);
    report_free(&report);
    return passed;
}

int main(int argc, char **argv) {
    if (argc > 1)
        return !measure_level(argv[1], 1);
    bool passed = measure_level(NULL, 1);
    passed &= measure_level(NULL, 2);
    passed &= measure_level(SOURCE_DIR "/tests/z80/stress/stress.json", 1);
    return !passed;
}
