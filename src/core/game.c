#include "core/game.h"

#include "core/actor.h"
#include "core/banked.h"
#include "core/bullets.h"
#include "core/depth.h"
#include "core/player.h"
#include "core/terrain.h"
#include "core/turns.h"
#include "core/vm.h"
#include "core/vulcan.h"
#include "core/waves.h"
#include "core/weapon.h"

enum { SEED_SALT = 0x5F5B }; // so that the likely seed, 0, is not the generator's one dead state

void game_start(const Start *start) {
    bytes_clear(&state, sizeof state);
    state.difficulty = start->difficulty & (DIFFICULTIES - 1);
    uint16_t seed = WORD(start->seed) ^ SEED_SALT;
    SET_WORD(state.random, seed ? seed : 1);

    pack_select(0);
    SET_WORD(state.length, WORD(PACK_HEADER->length));
    bytes_copy(&state.rules, &PACK_HEADER->rules[state.difficulty], sizeof(Rules));
    if (state.rules.bullet_limit > BULLET_LIMIT)
        state.rules.bullet_limit = BULLET_LIMIT;
    state.view = PACK_HEADER->view == VIEW_DEPTH;
    SET_WORD(state.weapon.held, (WORD(start->weapons) | WORD(PACK_HEADER->weapons)) & WEAPONS_ALL);
    pack_begin(&state.next_spawn, &PACK_HEADER->spawns);

    state.player.shield = state.rules.shield;
    state.player.energy = state.rules.energy;
    state.player.lives = start->lives ? start->lives : state.rules.lives;
    bytes_copy(state.player.score, start->score, SCORE_DIGITS);

    terrain_start();
    BANKED(BANK_BULLETS, bullets_cancel());
    BANKED(BANK_WEAPONS, weapon_start());
    // The ship's script runs once ahead of the first tick, to take up its position.
    static const Spawn ship = {.kind = KIND_SHIP};
    vm_run(actor_enter(&ship));
    if (IN_DEPTH)
        BANKED(BANK_DEPTH, depth_aim_camera());
}

static void advance_clock(void) {
    if (!TERRAIN_MOVING)
        return;
    ADD_WORD(state.clock, 1);
    if (WORD(state.clock) >= WORD(state.length))
        player_win();
}

void game_tick(uint8_t pad, uint8_t weapon) {
    if (state.outcome != OUTCOME_PLAYING)
        return;
    state.input.pad = pad;
    state.input.weapon = weapon;
    bytes_clear(state.events, sizeof state.events);
    if (state.player.grace)
        state.player.grace--;
    if (state.player.reload)
        state.player.reload--;
    if (state.finale)
        state.finale--;

    terrain_scroll();
    waves_spawn();
    if (IN_DEPTH) {
        BANK_ENTER(BANK_DEPTH);
        depth_move();
    } else {
        BANK_ENTER(BANK_BULLETS);
        if (BULLETS_FLYING)
            bullets_move();
        vulcan_move();
    }
    BANK_ENTER(BANK_TURNS);
    turns_take();
    if (IN_DEPTH)
        BANKED(BANK_DEPTH, depth_sort());
    advance_clock();

    if (!++state.tick.lo && !++state.tick.hi)
        ADD_WORD(state.tick_high, 1);
}
