// The classic instructions, for scripts that run from their top every tick.
#include "core/actor.h"
#include "core/bullets.h"
#include "core/hit.h"
#include "core/motion.h"
#include "core/pool.h"
#include "core/vm.h"

enum { SHOT_STEP = 256 / 32 };

// The info byte or counter that the instruction's digit names.
static uint8_t *numbered(uint8_t group) {
    group |= (uint8_t)((vm_byte() - 1) & (WORK_GROUP - 1));
    return &vm_self->work[group];
}

void op_cend(void) {
    vm_self->calls = 0;
    vm_yield(1, WORD(vm_self->top));
}

void op_cput(void) {
    vm_self->flags |= ACTOR_SHOWN;
}

void op_sizeset(void) {
    uint8_t half_width = (uint8_t)(vm_value() * (CELL_WIDTH / 2));
    uint8_t half_height = (uint8_t)(vm_value() * (CELL_HEIGHT / 2));
    actor_set_box(vm_self, half_width, half_height);
}

void op_ptnset(void) {
    uint8_t pattern = vm_value();
    vm_self->pattern = pattern;
    vm_self->animation.timer = 0;
}

void op_infset(void) {
    uint8_t *info = numbered(WORK_INFO);
    *info = vm_value();
}

void op_inj1(void) {
    vm_branch(*numbered(WORK_INFO) == 1);
}

void op_cntini(void) {
    *numbered(WORK_COUNTERS) = 0;
}

void op_count(void) {
    uint8_t count = ++*numbered(WORK_COUNTERS);
    bool reached = count == vm_value();
    vm_self->condition = reached;
}

void op_jlb(void) {
    vm_branch(vm_self->condition != 0);
}

void op_jump(void) {
    vm_jump(vm_word());
}

void op_xinc(void) {
    motion_step_x(vm_self, (int8_t)(vm_byte() * CELL_WIDTH));
}

void op_xdec(void) {
    motion_step_x(vm_self, (int8_t)(-vm_byte() * CELL_WIDTH));
}

void op_yinc(void) {
    motion_step_y(vm_self, (int8_t)(vm_byte() * CELL_HEIGHT));
}

void op_ydec(void) {
    motion_step_y(vm_self, (int8_t)(-vm_byte() * CELL_HEIGHT));
}

// Directions fan out from straight ahead: odd ones upwards, even ones downwards.
void op_shot(void) {
    bullets_order.size = vm_value();
    bullets_order.damage = vm_value();
    uint8_t direction = vm_value();
    uint8_t turn = (uint8_t)(((uint8_t)(direction + 1) >> 1) * SHOT_STEP);
    bullets_order.angle = (uint8_t)(direction & 1 ? ANGLE_LEFT + turn : ANGLE_LEFT - turn);
    bullets_order.speed = state.rules.bullet_speed;
    BANKED(BANK_BULLETS, bullets_fire(vm_self));
}

void op_hit(void) {
    bool must_die = hit_test(vm_self, vm_value());
    Actor *self = vm_self;
    self->condition = must_die;
    self->tested = true;
    SET_WORD(self->last_x, WORD(self->x));
    vm_reselect();
}

void op_bomb(void) {
    uint8_t pattern = vm_value();
    uint8_t frames = vm_value();
    Actor *self = vm_self;
    if (!self->explosion)
        state.events[EVENT_EXPLOSION] = 1;
    if (self->explosion < frames) {
        self->pattern = (uint8_t)(pattern + self->explosion);
        self->explosion++;
    }
    self->animation.timer = 0;
    self->work[WORK_EXPLODING] = 1;
    self->flags |= self->explosion < frames ? ACTOR_SHOWN : ACTOR_SHOWN | ACTOR_SPENT;
}
