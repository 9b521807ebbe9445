// Instructions that arm an actor, fire its guns and end it.
#include "core/actor.h"
#include "core/banked.h"
#include "core/bullets.h"
#include "core/depth.h"
#include "core/flights.h"
#include "core/variables.h"
#include "core/vm.h"

void op_anim(void) {
    uint8_t pattern = vm_value();
    uint8_t frames = vm_value();
    uint8_t period = vm_value();
    actor_animate(vm_self, pattern, frames, period);
}

void op_loom(void) {
    uint8_t pattern = vm_value();
    vm_self->loom = pattern;
    if (pattern != PATTERN_NONE)
        variables_write(VAR_frame, (uint8_t)(pattern + DEPTH_SIZE(vm_self->depth)));
}

void op_arm(void) {
    uint8_t damage = vm_value();
    vm_self->damage = damage;
    vm_self->flags |= ACTOR_ARMED;
}

void op_disarm(void) {
    vm_self->flags &= (uint8_t)~ACTOR_ARMED;
}

void op_onhit(void) {
    uint16_t label = vm_word();
    SET_WORD(vm_self->on_hit, label);
}

void op_ondeath(void) {
    uint16_t label = vm_word();
    SET_WORD(vm_self->on_death, label);
}

void op_tough(void) {
    uint16_t toughness = vm_word();
    SET_WORD(vm_self->toughness, toughness);
    vm_self->work[WORK_EXPLODING] = 0;
}

void op_trait(void) {
    uint8_t traits = vm_value();
    actor_set_traits(vm_self, vm_self->traits | traits);
}

void op_untrait(void) {
    uint8_t traits = vm_value();
    actor_set_traits(vm_self, vm_self->traits & (uint8_t)~traits);
}

void op_muzzle(void) {
    int8_t dx = (int8_t)vm_value();
    int8_t dy = (int8_t)vm_value();
    vm_self->muzzle_x = dx;
    vm_self->muzzle_y = dy;
}

void op_bullet(void) {
    bullets_order.size = vm_value();
    bullets_order.damage = vm_value();
    bullets_order.angle = vm_value();
    bullets_order.speed = vm_value();
    if (bullets_order.speed >= 128) {
        bullets_order.speed = (uint8_t)-bullets_order.speed;
        bullets_order.angle += 128;
    }
    vm_shoot();
}

// Each view turns the other's kind of fire into its own.
void vm_shoot(void) {
    if (IN_DEPTH)
        BANKED(BANK_DEPTH, flights_lob(0, 0));
    else
        BANKED(BANK_BULLETS, bullets_fire());
}

void op_lob(void) {
    static int8_t dx, dy;
    bullets_order.damage = vm_value();
    dx = (int8_t)vm_value();
    dy = (int8_t)vm_value();
    if (IN_DEPTH) {
        BANKED(BANK_DEPTH, flights_lob(dx, dy));
        return;
    }
    bullets_order.size = 2;
    bullets_order.speed = state.rules.bullet_speed;
    bullets_order.angle = variables_read(VAR_aim);
    vm_shoot();
}

void op_cancel(void) {
    BANKED(BANK_BULLETS, bullets_cancel());
}

void op_explode(void) {
    uint8_t pattern = vm_value();
    uint8_t frames = vm_value();
    actor_explode(vm_self, pattern, frames);
    VM_STOP();
}

void op_finale(void) {
    state.finale = FINALE_TICKS;
    state.finale_x = variables_read(VAR_x);
    state.finale_y = variables_read(VAR_y);
    state.events[EVENT_FINALE] = 1;
}

void op_vanish(void) {
    actor_remove(vm_self);
    VM_STOP();
}
