#include "pilot/pilot.h"

#include "pilot/dice.h"

enum { BLIND_STRETCH = 12 }; // ticks that it keeps to a direction, on average

static const struct {
    uint32_t period; // ticks between thoughts
    Effort effort;
} skills[PILOT_SKILLS] = {
    [PILOT_BEST] = {4, {.chases = 8, .changes = 24, .weapons = 8, .escapes = 32, .hoard = 640}},
    [PILOT_HUMAN] = {2, {.chases = 1, .changes = 4, .weapons = 1, .escapes = 12, .hoard = 12}},
};

void pilot_start(Pilot *pilot, PilotSkill skill) {
    pilot->skill = skill;
    pilot->ticks = 0;
    search_start(&pilot->search);
    human_start(&pilot->human);
    pilot->blind.dice = WORD(state.random);
    pilot->blind.pad = 0;
}

void pilot_keep_weapon(Pilot *pilot, uint8_t choice) {
    pilot->search.plan.weapon = choice;
    pilot->search.kept = true;
}

static void think(Pilot *pilot) {
    State real = state;
    if (pilot->skill == PILOT_HUMAN)
        human_imagine(&pilot->human, &pilot->search.outlook);
    else
        pilot->search.outlook.now = state;
    search_improve(&pilot->search, &skills[pilot->skill].effort);
    state = real;
}

static Input wander(Pilot *pilot) {
    if (!dice_roll(&pilot->blind.dice, BLIND_STRETCH))
        pilot->blind.pad = (uint8_t)dice_roll(&pilot->blind.dice, PAD_SLOW);
    return (Input){pilot->blind.pad | PAD_FIRE, pilot->search.plan.weapon};
}

Input pilot_choose(Pilot *pilot) {
    if (pilot->skill == PILOT_BLIND)
        return wander(pilot);
    bool human = pilot->skill == PILOT_HUMAN;
    if (human)
        human_watch(&pilot->human);
    if (pilot->ticks++ % skills[pilot->skill].period == 0)
        think(pilot);
    Input input = search_next(&pilot->search);
    return human ? human_press(&pilot->human, input) : input;
}
