#include "core/turns.h"

#include "core/actor.h"
#include "core/hit.h"
#include "core/motion.h"
#include "core/pool.h"
#include "core/vm.h"

static void next_frame(Actor *actor) {
    actor->animation.timer = actor->animation.period;
    if (actor->pattern == actor->animation.last)
        actor->pattern = actor->animation.first;
    else
        actor->pattern++;
}

static void tidy(Actor *actor) {
    actor->flags &= (uint8_t)~ACTOR_FLASH;
    motion_settle(actor);
}

VISITOR void take_turn(Actor *const actor) {
    if (!actor->flags)
        return;
    if (actor->tested)
        actor->tested = false;
    else
        SET_WORD(actor->last_x, WORD(actor->x));
    ADD_WORD(actor->x, WORD(actor->vx));
    ADD_WORD(actor->y, WORD(actor->vy));
    if (actor->flags & (ACTOR_FLASH | ACTOR_CARRIED | ACTOR_ARRIVING) ||
        !ACTOR_CENTRE_ON_FIELD(actor))
        tidy(actor);
    if (actor->animation.timer && !--actor->animation.timer)
        next_frame(actor);
    if (!--actor->sleep)
        vm_run(actor);
    if (actor->flags & ACTOR_ARMED && HIT_POSSIBLE(actor))
        hit_armed(actor);
}

void turns_take(void) {
    state.player.from_x = SHIP_X;
    state.player.from_y = SHIP_Y;
    hit_assume_everywhere();
    take_turn(&SHIP);
    if (!SHIP.flags) // the level is lost, and nobody else may have its slot
        return;
    if (!ACTOR_CENTRE_ON_FIELD(&SHIP))
        motion_fence(&SHIP, 0, 0);
    hit_survey();
    FOR_EACH_ENEMY(take_turn);
}
