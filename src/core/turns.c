#include "core/turns.h"

#include "core/actor.h"
#include "core/hit.h"
#include "core/motion.h"
#include "core/player.h"
#include "core/pool.h"
#include "core/vm.h"

INLINE void animate(Actor *const actor) {
    if (--actor->animation.timer || !actor->animation.period)
        return;
    actor->animation.timer = actor->animation.period;
    if (actor->pattern == actor->animation.last)
        actor->pattern = actor->animation.first;
    else
        actor->pattern++;
}

INLINE void take_turn(const uint8_t slot) {
    Actor *const actor = &state.actors[slot];
    if (!actor->flags)
        return;
    SET_WORD(actor->last_x, WORD(actor->x));
    ADD_WORD(actor->x, WORD(actor->vx));
    uint16_t y = (uint16_t)(WORD(actor->y) + WORD(actor->vy));
    SET_WORD(actor->y, y);
    if ((uint8_t)(y >> 8) >= FIELD_HEIGHT / 2 || actor->x.hi & FIELD_WIDTH / 2 ||
        actor->flags & (ACTOR_FLASH | ACTOR_CARRIED | ACTOR_ARRIVING))
        motion_settle(actor);
    animate(actor);
    if (!--actor->sleep)
        vm_run(actor);
    if (slot == SHIP_SLOT)
        player_finish_turn();
    else if (actor->flags & ACTOR_ARMED)
        HIT_IF_SUSPECTED(actor, PLACE_BYTE(actor->last_x), hit_armed(actor));
}
ACTOR_LOOP(take_turns, take_turn)

void turns_take(void) {
    state.player.from_x = SHIP_X;
    state.player.from_y = SHIP_Y;
    take_turns();
}
