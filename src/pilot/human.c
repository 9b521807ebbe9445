#include "pilot/human.h"

#include "core/actor.h"
#include "core/maths.h"
#include "pilot/dice.h"

// These are guesses at a practised player, not measurements of one.
enum {
    FUMBLE_LIMIT = 2,  // ticks by which a change of direction may come late
    GLANCE_TICKS = 16, // for which a mistake about a bullet or an orb lasts
    MISJUDGEMENT = 25, // hundredths of a bullet's speed, along its path and across it
    MISPLACEMENT = 3,  // units, on each axis, of where an orb will land
    ATTENTION = 48,    // with n bullets or orbs in the air, it overlooks each n times in this many
    BERTH = 3,         // units that it tries to keep between the ship and a bullet or a blast
};

void human_start(Human *human) {
    *human = (Human){.dice = ~(uint32_t)WORD(state.random)};
}

void human_watch(Human *human) {
    if (human->seen % GLANCE_TICKS == 0)
        human->glance = (uint32_t)dice_roll(&human->dice, UINT16_MAX);
    human->memory[human->seen++ % HUMAN_MEMORY] = state;
}

static void misjudge_bullets(uint32_t dice) {
    int crowd = 0;
    for (int slot = 0; slot < BULLET_LIMIT; slot++)
        crowd += state.bullets[slot].size != 0;
    // Free slots too, so that a bullet's rolls do not depend on which others are flying.
    for (Bullet *bullet = state.bullets; bullet != state.bullets + BULLET_LIMIT; bullet++) {
        int along = dice_roll(&dice, 2 * MISJUDGEMENT + 1) - MISJUDGEMENT;
        int across = dice_roll(&dice, 2 * MISJUDGEMENT + 1) - MISJUDGEMENT;
        int vx = (int16_t)WORD(bullet->vx), vy = (int16_t)WORD(bullet->vy);
        ADD_WORD(bullet->vx, (vx * along + vy * across) / 100);
        ADD_WORD(bullet->vy, (vy * along - vx * across) / 100);
        if (dice_roll(&dice, ATTENTION) < crowd)
            bullet->damage = 0;
    }
}

static uint8_t misplace(uint32_t *dice, uint8_t place) {
    return maths_held((int16_t)(place + dice_roll(dice, 2 * MISPLACEMENT + 1) - MISPLACEMENT));
}

static void misjudge_orbs(uint32_t dice) {
    int crowd = 0;
    for (int slot = 0; slot < ORB_LIMIT; slot++)
        crowd += state.depth.orbs[slot].alive != 0;
    for (Orb *orb = state.depth.orbs; orb != state.depth.orbs + ORB_LIMIT; orb++) {
        orb->flight.to_x = misplace(&dice, orb->flight.to_x);
        orb->flight.to_y = misplace(&dice, orb->flight.to_y);
        if (dice_roll(&dice, ATTENTION) < crowd)
            orb->damage = 0;
    }
}

// It works forward from what it has had time to notice, through what it has pressed since. In its
// mind nothing new appears, and the game's dice fall otherwise.
void human_imagine(Human *human, Outlook *outlook) {
    uint32_t moment = human->seen > HUMAN_MEMORY ? human->seen - HUMAN_MEMORY : 0;
    state = human->memory[moment % HUMAN_MEMORY];
    SET_WORD(state.random, 1 + dice_roll(&human->dice, UINT16_MAX));
    misjudge_bullets(human->glance);
    misjudge_orbs(human->glance);
    forecast_blinker(outlook);
    while (++moment < human->seen)
        forecast_tick(outlook, human->memory[moment % HUMAN_MEMORY].input);
    SHIP.half_width = maths_add_held(SHIP.half_width, BERTH);
    SHIP.half_height = maths_add_held(SHIP.half_height, BERTH);
    state.rules.depth_blast = maths_add_held(state.rules.depth_blast, BERTH);
    outlook->now = state;
    outlook->lateness = FUMBLE_LIMIT;
}

Input human_press(Human *human, Input input) {
    uint8_t held = state.input.pad & PAD_STICK;
    if ((input.pad & PAD_STICK) == held) {
        human->fumble = dice_roll(&human->dice, FUMBLE_LIMIT + 1);
    } else if (human->fumble) {
        human->fumble--;
        input.pad = (uint8_t)(input.pad & ~PAD_STICK) | held;
    }
    return input;
}
