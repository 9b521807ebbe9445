// Prints what drawing and scanning one frame costs on each display, as a multiple of copying a
// 640x400 frame. It times the ticks that lead up to the busiest one of stage 1, in the base game or
// in the mod that is its argument: with the vulcan, with each special at full power, and with a boss's last
// explosion.
#include <SDL.h>
#include <stdio.h>
#include <string.h>

#include "core/game.h"
#include "present/display.h"

enum {
    TICKS = TICKS_PER_SECOND, // so that scrolling and a changing HUD are counted
    ROUNDS = 60,             // the best is kept, as the one least disturbed
    TICK_LIMIT = 300 * TICKS_PER_SECOND,
    FRAME_PIXELS = 640 * 400,
};

static State moments[TICKS];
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

// The same crowd, which a special would have thinned out, under that special's fire.
static void arm_moments(int special) {
    Start start = {.difficulty = EXPERT};
    SET_WORD(start.weapons, WEAPONS_ALL);
    game_start(&start);
    choice = WEAPON_CHOICE(special, POWERS);
    for (int tick = 0; tick < 2 * TICKS; tick++) {
        play_tick(tick);
        moments[tick % TICKS].weapon = state.weapon;
    }
}

// Microseconds a frame. With no display, that of the copy.
static double time_frames(const Display *display) {
    static void *(*volatile const copy)(void *, const void *, size_t) = memcpy; // never elided
    uint64_t best = UINT64_MAX;
    for (int round = 0; round < ROUNDS; round++) {
        uint64_t start = SDL_GetPerformanceCounter();
        for (int i = 0; i < TICKS; i++) {
            if (display) {
                state = moments[i];
                display->draw(&(Caption){0});
                display->scan(0, frame, display->width);
            } else {
                copy(frame, source, sizeof frame);
            }
        }
        uint64_t taken = SDL_GetPerformanceCounter() - start;
        best = taken < best ? taken : best;
    }
    return (double)best * 1e6 / (double)SDL_GetPerformanceFrequency() / TICKS;
}

// The copy is timed afresh for each line, as the machine's load drifts.
static void print_line(const Stage *stage, const char *name) {
    double copy = time_frames(NULL);
    printf("%-8s memcpy %5.1f us", name, copy);
    for (int i = 0; i < DISPLAY_COUNT; i++) {
        displays[i]->open(stage);
        double cost = time_frames(displays[i]);
        displays[i]->close();
        printf("   %s %5.1f us %4.1f copies", displays[i]->name, cost, cost / copy);
    }
    putchar('\n');
}

static void measure(const Stage *stage) {
#define NAME_ROW(name, title, traits, touch) #name,
    static const char *const names[] = {"vulcan", WEAPONS(NAME_ROW)};
    pack_insert(stage->pack, stage->banks);
    find_busy_moments();
    memset(source, 1, sizeof source); // untouched pages would all be one page of zeros
    for (int special = WEAPON_NONE; special <= SPECIALS; special++) {
        arm_moments(special);
        print_line(stage, names[special]);
    }
    arm_moments(WEAPON_NONE);
    for (int i = 0; i < TICKS; i++) {
        moments[i].finale = (uint8_t)(FINALE_TICKS - i * FINALE_TICKS / TICKS);
        moments[i].finale_x = FIELD_WIDTH / 2;
        moments[i].finale_y = FIELD_HEIGHT / 2;
    }
    print_line(stage, "finale");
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
