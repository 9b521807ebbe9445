#include "pilot/search.h"

#include <string.h>

#include "core/actor.h"
#include "pilot/dice.h"

enum { AT_REST = PAD_FIRE };

static const uint8_t headings[] = {
    0,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_UP | PAD_LEFT,
    PAD_UP | PAD_RIGHT,
    PAD_DOWN | PAD_LEFT,
    PAD_DOWN | PAD_RIGHT,
};

enum { LEAD_LIMIT = 24 }; // ticks: longer than any of the player's shots takes to arrive

// Against dithering.
enum {
    SETTLE_TICKS = 2 * TICKS_PER_SECOND, // before it chooses again, unless that avoids harm
    COST_WEAPON = 40000,                 // about a kill
    COST_POWER = 10000,
};

static bool one_in(Search *search, int count) {
    return dice_roll(&search->dice, count) == 0;
}

// Below `limit`, and more often small than large.
static int few(Search *search, int limit) {
    return dice_roll(&search->dice, 1 + dice_roll(&search->dice, limit));
}

// Returns the tick after the last that it wrote.
static int fill(Plan *plan, int tick, int count, uint8_t pad) {
    for (; count > 0 && tick < PLAN_TICKS; count--)
        plan->pads[tick++] = pad;
    return tick;
}

void search_start(Search *search) {
    *search = (Search){
        .outlook = {.home_x = SHIP_X, .home_y = SHIP_Y},
        .dice = WORD(state.random),
        .settled = SETTLE_TICKS,
    };
    fill(&search->plan, 0, PLAN_TICKS, AT_REST);
}

// A pilot that may be late wants a plan that is good either way.
static Forecast judge(const Outlook *outlook, Plan *plan, const Chase *chase) {
    Forecast prompt = forecast_plan(outlook, plan, chase);
    if (!outlook->lateness)
        return prompt;
    Plan delayed = {.weapon = plan->weapon};
    int tick = fill(&delayed, 0, outlook->lateness, outlook->now.input.pad);
    memcpy(delayed.pads + tick, plan->pads, (size_t)(PLAN_TICKS - tick));
    Forecast late = forecast_plan(outlook, &delayed, NULL);
    return (Forecast){prompt.worth + late.worth, prompt.hurt || late.hurt};
}

static void adopt(Search *search, const Plan *plan, Forecast forecast) {
    search->plan = *plan;
    search->forecast = forecast;
}

static void consider(Search *search, Plan *plan, const Chase *chase) {
    Forecast forecast = judge(&search->outlook, plan, chase);
    if (forecast.worth > search->forecast.worth)
        adopt(search, plan, forecast);
}

// Takes the actors in turn, to draw level with one, to get onto it, or to put the reticle on it.
// Only the forecast knows which of those hits it, collects it or is fatal.
static bool next_chase(Search *search, Chase *chase) {
    const State *now = &search->outlook.now;
    for (int looked = 0; looked < ACTOR_LIMIT; looked++) {
        search->quarry = (uint8_t)((search->quarry + 1) % ACTOR_LIMIT);
        const Actor *actor = &now->actors[search->quarry];
        if (search->quarry == SHIP_SLOT || !actor->flags || ACTOR_EXPLODING(actor))
            continue;
        *chase = (Chase){.slot = search->quarry, .directions = PAD_DIRECTIONS};
        chase->lead = (uint8_t)few(search, LEAD_LIMIT);
        if (one_in(search, 3)) // when it has dodged, or dealt with another
            chase->first = (uint8_t)few(search, PLAN_TICKS);
        bool ghost = actor->traits & TRAIT_GHOST; // and so not worth shooting at
        if (now->view == VIEW_DEPTH)
            chase->rise = ghost || one_in(search, 8) ? HULL_DROP : 0;
        else if (!ghost && one_in(search, 2))
            chase->directions = PAD_VERTICAL;
        return true;
    }
    return false;
}

static void try_chase(Search *search) {
    Plan plan = search->plan;
    Chase chase;
    if (next_chase(search, &chase))
        consider(search, &plan, &chase);
}

static int add_move(Search *search, Plan *plan, int tick) {
    uint8_t pad = AT_REST | headings[dice_roll(&search->dice, sizeof headings)];
    if (one_in(search, 8))
        pad |= PAD_SLOW;
    if (one_in(search, 16)) // some things are better not shot
        pad &= (uint8_t)~PAD_FIRE;
    return fill(plan, tick, 1 + few(search, PLAN_TICKS * 3 / 4), pad);
}

// Puts a move or two into the plan, and then either goes on as before or rests.
static void try_change(Search *search) {
    Plan plan = search->plan;
    int tick = add_move(search, &plan, one_in(search, 2) ? 0 : few(search, PLAN_TICKS));
    while (one_in(search, 3))
        tick = add_move(search, &plan, tick);
    if (one_in(search, 2))
        fill(&plan, tick, PLAN_TICKS, AT_REST);
    consider(search, &plan, NULL);
}

// Lets go of fire for a while, which refills energy without a change of weapon.
static void try_lull(Search *search) {
    Plan plan = search->plan;
    int end = 1 + few(search, PLAN_TICKS);
    for (int tick = 0; tick < PLAN_TICKS; tick++)
        plan.pads[tick] = (plan.pads[tick] & PAD_STICK) | (tick < end ? 0 : PAD_FIRE);
    consider(search, &plan, NULL);
}

static bool can_choose(const Search *search, int weapon) {
    return !weapon || WORD(search->outlook.now.weapon.held) & WEAPON_BIT(weapon);
}

static uint8_t choice_of(int weapon, int power) {
    return WEAPON_CHOICE(weapon, weapon ? power : 1);
}

// Returns whether the choice is adopted.
static bool consider_weapon(Search *search, uint8_t choice, const Chase *chase) {
    bool settling = search->settled < SETTLE_TICKS;
    if (choice == search->plan.weapon || (settling && !search->forecast.hurt))
        return false;
    Plan plan = search->plan;
    plan.weapon = choice;
    Forecast forecast = judge(&search->outlook, &plan, chase);
    bool in_hand = CHOICE_WEAPON(choice) == CHOICE_WEAPON(search->outlook.now.input.weapon);
    forecast.worth -= in_hand ? COST_POWER : COST_WEAPON;
    if (forecast.worth <= search->forecast.worth || (settling && forecast.hurt))
        return false;
    adopt(search, &plan, forecast);
    return true;
}

// Another power for the weapon in hand, or any that is held, or none. The plan's moves suit the
// weapon in hand, so a rival sometimes gets a chase of its own.
static void try_weapon(Search *search) {
    int weapon = CHOICE_WEAPON(search->plan.weapon), power = 1 + dice_roll(&search->dice, POWERS);
    if (!weapon || !one_in(search, 4)) {
        do
            weapon = dice_roll(&search->dice, SPECIALS + 1);
        while (!can_choose(search, weapon));
    }
    Chase chase;
    bool chasing = one_in(search, 2) && next_chase(search, &chase);
    if (!consider_weapon(search, choice_of(weapon, power), chasing ? &chase : NULL))
        return;
    // A choice lasts a while, so the first that is better is not good enough.
    for (weapon = WEAPON_NONE; weapon <= SPECIALS; weapon++)
        if (can_choose(search, weapon))
            consider_weapon(search, choice_of(weapon, power), NULL);
}

void search_improve(Search *search, const Effort *effort) {
    const State *now = &search->outlook.now;
    search->forecast = judge(&search->outlook, &search->plan, NULL);
    for (int i = 0; i < effort->chases; i++)
        try_chase(search);
    for (int i = 0; i < effort->changes; i++)
        try_change(search);
    if (search->plan.weapon)
        try_lull(search);
    search->escapes += effort->escapes;
    if (search->escapes > effort->hoard)
        search->escapes = effort->hoard;
    for (; search->escapes > 0 && search->forecast.hurt; search->escapes--)
        try_change(search);
    // Last, so that it moves rather than switches when either will do.
    for (int i = 0; i < effort->weapons && !search->kept && WORD(now->weapon.held); i++)
        try_weapon(search);
    if (search->plan.weapon != now->input.weapon)
        search->settled = 0;
}

Input search_next(Search *search) {
    uint8_t *pads = search->plan.pads;
    Input first = {pads[0], search->plan.weapon};
    memmove(pads, pads + 1, PLAN_TICKS - 1);
    pads[PLAN_TICKS - 1] = AT_REST;
    if (search->settled < SETTLE_TICKS)
        search->settled++;
    return first;
}
