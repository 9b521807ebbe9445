#include "pilot/forecast.h"

#include <stdlib.h>
#include <string.h>

#include "core/actor.h"
#include "core/game.h"

// What things are worth. Staying whole outweighs all that can be gained within one plan.
enum {
    WORTH_SHIP = 10000000,
    WORTH_HIT = 500000,
    WORTH_SHIELD_LOST = 20000, // a point
    WORTH_SHIELD_WON = 200,
    WORTH_WEAPON = 15000, // a new one, which lasts for the rest of the game
    WORTH_PICKUP = 1500,
    WORTH_SCORING = 600,        // whatever the sum, as each level has its own scale
    WORTH_TOUGHNESS = 100,      // a point taken
    WORTH_BOSS_TOUGHNESS = 800, // more than a kill, so that a boss is not milked for its escort
    WORTH_PROGRESS = 200,       // a tick of the level's clock
    WORTH_ENERGY = 12,          // a point: four kills would pay for a full gauge
    WORTH_FIRING = 2,           // a tick: enough to keep the button down when it does no harm
    WORTH_CALM = 3,             // a tick without a change of the pad
};

enum {
    SURVEY_EVERY = 4, // ticks between looks at the enemies, which cost as much as a tick does
    NEAR_ENOUGH = 2,  // units: half a step of a quick ship, which would otherwise shake
};
_Static_assert(PLAN_TICKS % SURVEY_EVERY == 0, "a plan ends with a survey");

// As of the last survey.
typedef struct {
    uint8_t generation;
    uint16_t toughness;
} Foe;

// The worth of the toughness that enemies lost since the last call.
static int survey(Foe foes[ACTOR_LIMIT]) {
    int worth = 0;
    for (int slot = SHIP_SLOT + 1; slot < ACTOR_LIMIT; slot++) {
        const Actor *actor = &state.actors[slot];
        Foe last = foes[slot];
        Foe now = foes[slot] = (Foe){actor->generation, WORD(actor->toughness)};
        if (now.generation != last.generation || now.toughness >= last.toughness)
            continue;
        bool boss = actor->traits & TRAIT_BOSS || actor->flags & ACTOR_HOLDING;
        worth += (last.toughness - now.toughness) * (boss ? WORTH_BOSS_TOUGHNESS : WORTH_TOUGHNESS);
    }
    return worth;
}

// Slight, so that anything worth having is worth the trip.
static int homesickness(const Outlook *outlook) {
    int dx = SHIP_X - outlook->home_x, dy = SHIP_Y - outlook->home_y;
    return (dx * dx + dy * dy) / 512 + (abs(dx) + abs(dy)) / 8;
}

static int toward(int offset, int less, int more) {
    return offset < -NEAR_ENOUGH ? less : offset > NEAR_ENOUGH ? more : 0;
}

static int ahead(Word place, Word velocity, int ticks) {
    return PLACE_UNITS(place) + (int16_t)WORD(velocity) * ticks / PLACE(1);
}

static uint8_t steer(const Outlook *outlook, const Chase *chase) {
    const Actor *quarry = &state.actors[chase->slot];
    if (!quarry->flags || ACTOR_EXPLODING(quarry) ||
        quarry->generation != outlook->now.actors[chase->slot].generation)
        return 0;
    int dx = ahead(quarry->x, quarry->vx, chase->lead) - SHIP_X;
    int dy = ahead(quarry->y, quarry->vy, chase->lead) - chase->rise - SHIP_Y;
    return (uint8_t)(toward(dx, PAD_LEFT, PAD_RIGHT) | toward(dy, PAD_UP, PAD_DOWN)) &
           chase->directions;
}

// Bullets and orbs have no generation, so one that has been seen carries a mark in a byte that
// decides no hit. Firing a new one into the slot wipes the mark.
enum { SEEN = 0x80 };

void forecast_blinker(Outlook *outlook) {
    for (int slot = 0; slot < BULLET_LIMIT; slot++)
        if (state.bullets[slot].size)
            state.bullets[slot].size |= SEEN;
    for (int slot = 0; slot < ORB_LIMIT; slot++)
        if (state.depth.orbs[slot].alive)
            state.depth.orbs[slot].alive |= SEEN;
    outlook->now = state;
    outlook->blind = true;
}

void forecast_tick(const Outlook *outlook, Input input) {
    game_tick(input.pad, input.weapon);
    if (!outlook->blind)
        return;
    for (int slot = SHIP_SLOT + 1; slot < ACTOR_LIMIT; slot++) {
        Actor *actor = &state.actors[slot];
        if (actor->flags && actor->generation != outlook->now.actors[slot].generation)
            actor_remove(actor);
    }
    for (int slot = 0; slot < BULLET_LIMIT; slot++)
        if (!(state.bullets[slot].size & SEEN))
            state.bullets[slot].damage = 0;
    for (int slot = 0; slot < ORB_LIMIT; slot++)
        if (!(state.depth.orbs[slot].alive & SEEN))
            state.depth.orbs[slot].damage = 0;
}

// Plays a tick, and returns what it did for the player.
static Forecast weigh_tick(const Outlook *outlook, Input input) {
    int shield = state.player.shield, energy = state.player.energy, clock = WORD(state.clock);
    int weapons = WORD(state.weapon.held);
    uint8_t score[SCORE_DIGITS];
    memcpy(score, state.player.score, sizeof score);
    bool calm = input.pad == state.input.pad;
    forecast_tick(outlook, input);

    int worth = (calm ? WORTH_CALM : 0) + (input.pad & PAD_FIRE ? WORTH_FIRING : 0);
    worth += WORD(state.clock) != clock ? WORTH_PROGRESS : 0;
    worth += memcmp(score, state.player.score, sizeof score) != 0 ? WORTH_SCORING : 0;
    worth += state.events[EVENT_PICKUP] ? WORTH_PICKUP : 0;
    worth += WORD(state.weapon.held) != weapons ? WORTH_WEAPON : 0;
    worth += (state.player.energy - energy) * WORTH_ENERGY;
    int lost = shield - state.player.shield;
    if (lost > 0)
        worth -= WORTH_HIT + lost * WORTH_SHIELD_LOST + (state.player.shield ? 0 : WORTH_SHIP);
    else if (shield) // a new ship's shield is no gain
        worth -= lost * WORTH_SHIELD_WON;
    return (Forecast){worth, lost > 0};
}

Forecast forecast_plan(const Outlook *outlook, Plan *plan, const Chase *chase) {
    state = outlook->now;
    Foe foes[ACTOR_LIMIT] = {{0}};
    survey(foes);
    Forecast total = {0};
    for (int tick = 0; tick < PLAN_TICKS; tick++) {
        if (chase && tick >= chase->first)
            plan->pads[tick] = PAD_FIRE | steer(outlook, chase);
        Forecast step = {0};
        if (state.outcome == OUTCOME_PLAYING)
            step = weigh_tick(outlook, (Input){plan->pads[tick], plan->weapon});
        else if (state.outcome == OUTCOME_CLEARED)
            step.worth = WORTH_PROGRESS + WORTH_BOSS_TOUGHNESS;
        if ((tick + 1) % SURVEY_EVERY == 0)
            step.worth += survey(foes) - homesickness(outlook);
        // Sooner counts for more: gains are not put off, and harm is, until a way round is found.
        total.worth += step.worth * (PLAN_TICKS + PLAN_TICKS / 4 - tick);
        total.hurt |= step.hurt;
    }
    return total;
}
