// The autopilot: it plays any level through the player's input alone, by trying plans on copies of
// the state. It allocates nothing, and the same level and start always give the same run.
//
//     game_start(&start);
//     pilot_start(&pilot, PILOT_BEST);
//     while (state.outcome == OUTCOME_PLAYING) {
//         Input input = pilot_choose(&pilot);
//         game_tick(input.pad, input.weapon);
//     }
#ifndef PILOT_PILOT_H
#define PILOT_PILOT_H

#include "pilot/human.h"
#include "pilot/search.h"

// The blind one holds fire and wanders, which leaves more alive than any player does.
typedef enum { PILOT_BEST, PILOT_HUMAN, PILOT_BLIND, PILOT_SKILLS } PilotSkill;

typedef struct {
    PilotSkill skill;
    uint32_t ticks; // chosen so far
    Search search;
    Human human;
    struct {
        uint32_t dice;
        uint8_t pad;
    } blind;
} Pilot;

// Call it straight after game_start.
void pilot_start(Pilot *pilot, PilotSkill skill);

// From now on it keeps to this WEAPON_CHOICE, which counts as none until the weapon is held: see
// Start.weapons. It still lets go of fire to save energy.
void pilot_keep_weapon(Pilot *pilot, uint8_t choice);

// The input for the next tick: call it once before each. It leaves `state` as it found it.
Input pilot_choose(Pilot *pilot);

#endif
