// Prints what drawing and scanning one frame costs on each display, as a multiple of copying a
// 640x400 frame. It times the ticks that lead up to the busiest one of stage 1, in the base game or
// in the mod that is its argument: with the vulcan, with each special at full power, and with a
// boss's last explosion.
#include <SDL.h>
#include <stdio.h>
#include <string.h>

#include "core/game.h"
#include "present/display.h"

enum {
    TICKS = TICKS_PER_SECOND, // so that scrolling and a changing HUD are counted
    ROUNDS = 100,             // a frame's best is kept, as the one least disturbed
    TICK_LIMIT = 300 * TICKS_PER_SECOND,
    CASES = SPECIALS + 2,
    FRAME_PIXELS = 640 * 400,
};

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
    printf("Stage 1, tick %d: %d actors, %d bullets\n", busiest + 1, state.actor_count,
           bullet_count());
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

// In microseconds. With no display, that of the copy.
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
    uint64_t taken = SDL_GetPerformanceCounter() - start;
    return (double)taken * 1e6 / (double)SDL_GetPerformanceFrequency();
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

static void measure(const Stage *stage) {
#define NAME_ROW(name, title, traits, touch) #name,
    static const char *const names[CASES] = {"vulcan", WEAPONS(NAME_ROW) "finale"};
    pack_insert(stage->pack, stage->banks);
    find_busy_moments();
    make_cases();
    memset(source, 1, sizeof source); // untouched pages would all be one page of zeros
    double copy[CASES], costs[DISPLAY_COUNT][CASES];
    time_cases(NULL, copy);
    for (int i = 0; i < DISPLAY_COUNT; i++) {
        displays[i]->open(stage);
        time_cases(displays[i], costs[i]);
        displays[i]->close();
    }
    printf("%-8s%7.1f us", "memcpy", copy[0]);
    for (int n = 0; n < CASES; n++) {
        printf("\n%-8s", names[n]);
        for (int i = 0; i < DISPLAY_COUNT; i++)
            printf("%8s%7.1f us%5.1f copies", displays[i]->name, costs[i][n],
                   costs[i][n] / copy[0]);
    }
    putchar('\n');
}

int main(int argc, char **argv) {
    static Stage stage;
    Report report = {0};
    Mod *mod = mod_open(DATA_DIR, argc > 1 ? argv[1] : NULL, &report);
    bool loaded =
        mod && stage_load(&stage, mod, 1, &report) && stage_load_art(&stage, mod, &report);
    if (loaded)
        measure(&stage);
    else
        fputs(report.text, stderr);
    stage_free(&stage);
    if (mod)
        mod_close(mod);
    report_free(&report);
    return !loaded;
}
