#include "pilot/pilot.h"

#include "core/actor.h"
#include "core/maths.h"

static const struct {
    uint32_t period; // ticks between thoughts
    Effort effort;
} skills[PILOT_SKILLS] = {
    [PILOT_BEST] = {4, {.chases = 6, .changes = 16, .escapes = 200}},
    [PILOT_HUMAN] = {2, {.chases = 1, .changes = 4, .escapes = 12}},
};

enum {
    MEMORY = PILOT_DELAY + 1,
    FUMBLE_LIMIT = 2, // ticks by which the human may be late with a change of direction
    BERTH = 3,        // units that it tries to keep between the ship and a bullet
};

void pilot_start(Pilot *pilot, PilotSkill skill) {
    *pilot = (Pilot){.skill = skill};
    search_start(&pilot->search);
}

// Works out the present from what the human has had time to notice and what it has pressed since.
// In its mind nothing new appears, and the dice fall otherwise.
static void imagine(Pilot *pilot) {
    Outlook *outlook = &pilot->search.outlook;
    uint32_t seen = pilot->ticks > PILOT_DELAY ? pilot->ticks - PILOT_DELAY : 0;
    state = pilot->memory[seen % MEMORY].state;
    SET_WORD(state.random, 1 + search_random(&pilot->search, UINT16_MAX));
    forecast_blinker(outlook);
    for (; seen < pilot->ticks; seen++)
        forecast_tick(outlook, pilot->memory[seen % MEMORY].input);
    actor_set_box(&SHIP, maths_add_held(SHIP.half_width, BERTH),
                  maths_add_held(SHIP.half_height, BERTH));
    outlook->now = state;
}

static void think(Pilot *pilot) {
    State real = state;
    if (pilot->skill == PILOT_HUMAN)
        imagine(pilot);
    else
        pilot->search.outlook.now = state;
    search_improve(&pilot->search, &skills[pilot->skill].effort);
    state = real;
}

// What the human's thumb does when it means to do `input`.
static Input fumble(Pilot *pilot, Input input) {
    uint8_t held = state.input.pad & PAD_STICK;
    if ((input.pad & PAD_STICK) == held) {
        pilot->fumble = (uint8_t)search_random(&pilot->search, FUMBLE_LIMIT + 1);
    } else if (pilot->fumble) {
        pilot->fumble--;
        input.pad = (uint8_t)(input.pad & ~PAD_STICK) | held;
    }
    return input;
}

Input pilot_choose(Pilot *pilot) {
    bool human = pilot->skill == PILOT_HUMAN;
    if (human)
        pilot->memory[pilot->ticks % MEMORY].state = state;
    if (pilot->ticks % skills[pilot->skill].period == 0)
        think(pilot);
    Input input = search_next(&pilot->search);
    if (human)
        input = pilot->memory[pilot->ticks % MEMORY].input = fumble(pilot, input);
    pilot->ticks++;
    return input;
}
