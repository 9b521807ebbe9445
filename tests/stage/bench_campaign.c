// Prints the table in docs/stages.md: what each stage costs the human-like autopilot, as
// `sim --autopilot=human --seed N` would report it.
//
//   bench_campaign [SEEDS [LEVEL]]
#include <stdio.h>
#include <stdlib.h>

#include "content/stage.h"
#include "core/game.h"
#include "core/readout.h"
#include "pilot/pilot.h"

enum { SEEDS = 20 };

typedef struct {
    long damage, ticks;
    int cleared;
} Tally;

static Report report;
static Stage stage;
static Pilot pilot;

static void fly(Tally *tally, uint8_t difficulty, int seed) {
    Start start = {.difficulty = difficulty};
    SET_WORD(start.seed, (uint16_t)seed);
    pack_insert(stage.pack, stage.banks);
    game_start(&start);
    pilot_start(&pilot, PILOT_HUMAN);
    while (state.outcome == OUTCOME_PLAYING) {
        Input input = pilot_choose(&pilot);
        uint8_t shield = state.player.shield;
        game_tick(input.pad, input.weapon);
        if (state.player.shield < shield)
            tally->damage += shield - state.player.shield;
    }
    tally->ticks += readout_tick();
    tally->cleared += state.outcome == OUTCOME_CLEARED;
}

static void print_row(int seeds) {
    Tally tallies[DIFFICULTIES] = {0};
    printf("| %s |", stage.name);
    for (int difficulty = 0; difficulty < DIFFICULTIES; difficulty++) {
        for (int seed = 1; seed <= seeds; seed++)
            fly(&tallies[difficulty], (uint8_t)difficulty, seed);
        printf(" %.0f |", (double)tallies[difficulty].damage / seeds);
    }
    printf(" %d of %d | %ld |\n", tallies[EASY].cleared, seeds,
           tallies[NORMAL].ticks / seeds / TICKS_PER_SECOND);
    fflush(stdout);
}

int main(int argc, char **argv) {
    int seeds = argc > 1 ? (int)strtol(argv[1], NULL, 10) : SEEDS;
    if (seeds < 1) {
        fputs("usage: bench_campaign [SEEDS [LEVEL]]\n", stderr);
        return EXIT_FAILURE;
    }
    Mod *mod = mod_open(DATA_DIR, NULL, &report);
    bool loaded = mod;
    puts("| Mean damage | Easy | Normal | Hard | Expert | Easy cleared | Seconds on normal |\n"
         "|---|---|---|---|---|---|---|");
    for (int level = 1; loaded && level <= mod_level_count(mod); level++) {
        if (argc > 2 && level != strtol(argv[2], NULL, 10))
            continue;
        loaded = stage_load(&stage, mod, level, &report);
        if (loaded)
            print_row(seeds);
        stage_free(&stage);
    }
    if (!loaded)
        fputs(report.text, stderr);
    if (mod)
        mod_close(mod);
    return loaded ? EXIT_SUCCESS : EXIT_FAILURE;
}
