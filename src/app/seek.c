#include "app/seek.h"

#include "core/actor.h"
#include "core/depth.h"
#include "core/readout.h"

enum {
    SAFE_TICKS = 45,                      // for the player to see where things stand
    MOST_WAITED = 120 * TICKS_PER_SECOND, // so that it is quick however long a boss has been held
    PATIENCE = 10 * TICKS_PER_SECOND,     // with a holder that is dying
    QUEUEING = 4 * TICKS_PER_SECOND,      // before it is killed: it may only be waiting its turn
    FINALE = 10 * TICKS_PER_SECOND,       // of the clock, in which the last boss comes
    APPROACH = 100,                       // before that: time for its warning
};

void seek_follow(Moment *moment) {
    *moment = moment->clock == WORD(state.clock) ? (Moment){moment->clock, moment->waited + 1}
                                                 : (Moment){WORD(state.clock), 0};
}

static void clear_way(uint32_t waited) {
    for (Actor *actor = state.actors; actor < state.actors + ACTOR_LIMIT; actor++) {
        if (!(actor->flags & ACTOR_HOLDING))
            continue;
        if (waited >= PATIENCE)
            actor_set_holding(actor, false);
        else if (waited >= QUEUEING && !ACTOR_EXPLODING(actor) && actor != &SHIP)
            actor_kill(actor);
    }
}

Moment seek_to(Moment goal) {
    if (goal.clock >= WORD(state.length))
        goal = (Moment){WORD(state.length) - 1, goal.waited};
    uint8_t score[SCORE_DIGITS], lives = state.player.lives; // points on the way would earn ships
    bytes_copy(score, state.player.score, sizeof score);
    Moment now = {WORD(state.clock), 0};
    // The second test ends it if scripts hold the clock afresh in every tick.
    while (state.outcome == OUTCOME_PLAYING && now.waited < MOST_WAITED) {
        if (now.clock >= goal.clock && now.waited >= goal.waited)
            break;
        if (now.clock < goal.clock)
            clear_way(now.waited);
        State before = state;
        state.player.grace = SAFE_TICKS;
        game_tick(0, WEAPON_NONE);
        if (now.clock >= goal.clock && WORD(state.clock) > now.clock) { // nothing holds it any more
            state = before;
            break;
        }
        seek_follow(&now);
    }
    bytes_copy(state.player.score, score, sizeof score);
    state.player.lives = lives;
    bytes_clear(state.events, sizeof state.events);
    return now;
}

int seek_boss(void) {
    int length = WORD(state.length), clock = length > FINALE ? length - FINALE : 0;
    seek_to((Moment){clock, 0});
    int boss = clock;
    for (; clock < length - 1 && state.outcome == OUTCOME_PLAYING; clock++) {
        uint32_t before = readout_tick();
        seek_to((Moment){clock + 1, 0});
        if (readout_tick() > before + 1)
            boss = clock;
    }
    return boss > APPROACH ? boss - APPROACH : 0;
}

void seek_restore_player(const State *from) {
    if (from->view != state.view || !from->player.shield || !state.player.shield)
        return;
    state.player = from->player;
    state.player.grace = SAFE_TICKS;
    if (state.player.shield > state.rules.shield)
        state.player.shield = state.rules.shield;
    if (state.player.energy > state.rules.energy)
        state.player.energy = state.rules.energy;
    SHIP.x = from->actors[SHIP_SLOT].x;
    SHIP.y = from->actors[SHIP_SLOT].y;
    if (IN_DEPTH)
        depth_aim_camera();
    SET_WORD(state.weapon.held, WORD(state.weapon.held) | WORD(from->weapon.held));
}
