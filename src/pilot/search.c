#include "pilot/search.h"

#include <string.h>

#include "core/actor.h"
#include "pilot/dice.h"

static const Input at_rest = {.pad = PAD_FIRE};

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

static bool one_in(Search *search, int count) {
    return dice_roll(&search->dice, count) == 0;
}

// Below `limit`, and more often small than large.
static int few(Search *search, int limit) {
    return dice_roll(&search->dice, 1 + dice_roll(&search->dice, limit));
}

// Returns the tick after the last that it wrote.
static int fill(Plan *plan, int tick, int count, Input input) {
    for (; count > 0 && tick < PLAN_TICKS; count--)
        plan->inputs[tick++] = input;
    return tick;
}

void search_start(Search *search) {
    *search = (Search){
        .outlook = {.home_x = SHIP_X, .home_y = SHIP_Y},
        .dice = WORD(state.random),
    };
    fill(&search->plan, 0, PLAN_TICKS, at_rest);
}

// A pilot that may be late wants a plan that is good either way.
static Forecast judge(const Outlook *outlook, Plan *plan, const Chase *chase) {
    Forecast prompt = forecast_plan(outlook, plan, chase);
    if (!outlook->lateness)
        return prompt;
    Plan delayed;
    int tick = fill(&delayed, 0, outlook->lateness, outlook->now.input);
    memcpy(delayed.inputs + tick, plan->inputs, (size_t)(PLAN_TICKS - tick) * sizeof(Input));
    Forecast late = forecast_plan(outlook, &delayed, NULL);
    return (Forecast){prompt.worth + late.worth, prompt.hurt || late.hurt};
}

static void consider(Search *search, Plan *plan, const Chase *chase) {
    Forecast forecast = judge(&search->outlook, plan, chase);
    if (forecast.worth > search->forecast.worth) {
        search->plan = *plan;
        search->forecast = forecast;
    }
}

// Takes the actors in turn, to draw level with one or to get onto it. Only the forecast knows
// which of those hits it, collects it or is fatal.
static void try_chase(Search *search) {
    for (int looked = 0; looked < ACTOR_LIMIT; looked++) {
        search->quarry = (uint8_t)((search->quarry + 1) % ACTOR_LIMIT);
        const Actor *actor = &search->outlook.now.actors[search->quarry];
        if (search->quarry == SHIP_SLOT || !actor->flags || ACTOR_EXPLODING(actor))
            continue;
        Chase chase = {.slot = search->quarry};
        chase.directions = one_in(search, 2) ? PAD_VERTICAL : PAD_DIRECTIONS;
        chase.lead = (uint8_t)few(search, LEAD_LIMIT);
        Plan plan;
        fill(&plan, 0, PLAN_TICKS, at_rest);
        consider(search, &plan, &chase);
        return;
    }
}

static int add_move(Search *search, Plan *plan, int tick) {
    Input input = at_rest;
    input.pad |= headings[dice_roll(&search->dice, sizeof headings)];
    if (one_in(search, 8))
        input.pad |= PAD_SLOW;
    if (one_in(search, 16)) // some things are better not shot
        input.pad &= (uint8_t)~PAD_FIRE;
    return fill(plan, tick, 1 + few(search, PLAN_TICKS * 3 / 4), input);
}

// Puts a move or two into the plan, and then either goes on as before or rests.
static void try_change(Search *search) {
    Plan plan = search->plan;
    int tick = add_move(search, &plan, one_in(search, 2) ? 0 : few(search, PLAN_TICKS));
    while (one_in(search, 3))
        tick = add_move(search, &plan, tick);
    if (one_in(search, 2))
        fill(&plan, tick, PLAN_TICKS, at_rest);
    consider(search, &plan, NULL);
}

void search_improve(Search *search, const Effort *effort) {
    search->forecast = judge(&search->outlook, &search->plan, NULL);
    for (int i = 0; i < effort->chases; i++)
        try_chase(search);
    for (int i = 0; i < effort->changes; i++)
        try_change(search);
    search->escapes += effort->escapes;
    if (search->escapes > effort->hoard)
        search->escapes = effort->hoard;
    for (; search->escapes > 0 && search->forecast.hurt; search->escapes--)
        try_change(search);
}

Input search_next(Search *search) {
    Input *inputs = search->plan.inputs;
    Input first = inputs[0];
    memmove(inputs, inputs + 1, (PLAN_TICKS - 1) * sizeof *inputs);
    inputs[PLAN_TICKS - 1] = at_rest;
    return first;
}
