// The classic instructions, for scripts that run from their top every tick.
#include "core/actor.h"
#include "core/bullets.h"
#include "core/hit.h"
#include "core/motion.h"
#include "core/vm.h"

enum { SHOT_STEP = 256 / 32 };

// The info byte or counter that the instruction's digit names.
#define NUMBERED(group) \
    vm_work[(uint8_t)((uint8_t)(VM_BYTE() - 1) & (WORK_GROUP - 1)) | (uint8_t)(group)]

void op_cend(void) {
    vm_self->calls = 0;
    vm_self->sleep = 1;
    SET_WORD(vm_self->pc, WORD(vm_self->top));
    VM_STOP();
}

void op_cput(void) {
    vm_self->flags |= ACTOR_SHOWN;
}

static void resize(uint8_t half_width, uint8_t half_height) {
    vm_self->half_width = half_width;
    vm_self->half_height = half_height;
    actor_note_box(vm_self);
}

void op_sizeset(void) {
    static uint8_t half_width, half_height;
    half_width = (uint8_t)(vm_value() * (CELL_WIDTH / 2)) & 127;
    half_height = (uint8_t)(vm_value() * (CELL_HEIGHT / 2)) & 127;
    if (vm_self->half_width == half_width && vm_self->half_height == half_height)
        return; // as it is in every tick but the first
    resize(half_width, half_height);
}

void op_ptnset(void) {
    uint8_t pattern = vm_value();
    vm_self->pattern = pattern;
    vm_self->animation.period = 0;
}

void op_infset(void) {
    uint8_t *info = &NUMBERED(WORK_INFO);
    *info = vm_value();
}

void op_inj1(void) {
    if (NUMBERED(WORK_INFO) == 1)
        op_jump();
    else
        vm_pc += sizeof(Word);
}

void op_cntini(void) {
    NUMBERED(WORK_COUNTERS) = 0;
}

void op_count(void) {
    static uint8_t count;
    count = ++NUMBERED(WORK_COUNTERS);
    vm_set_condition(vm_value() == count);
}

void op_jlb(void) {
    vm_branch(vm_self->condition);
}

void op_jump(void) {
    vm_jump(WORD(*(const Word *)vm_pc));
}

void op_xinc(void) {
    motion_step_x((int8_t)(VM_BYTE() * CELL_WIDTH));
}

void op_xdec(void) {
    motion_step_x((int8_t)(0 - (uint8_t)(VM_BYTE() * CELL_WIDTH)));
}

void op_yinc(void) {
    motion_step_y((int8_t)(VM_BYTE() * CELL_HEIGHT));
}

void op_ydec(void) {
    motion_step_y((int8_t)(0 - (uint8_t)(VM_BYTE() * CELL_HEIGHT)));
}

// Directions fan out from straight ahead: odd ones upwards, even ones downwards.
void op_shot(void) {
    bullets_order.size = vm_value();
    bullets_order.damage = vm_value();
    uint8_t direction = vm_value();
    uint8_t turn = (uint8_t)(((uint8_t)(direction + 1) >> 1) * SHOT_STEP);
    bullets_order.angle = (uint8_t)(direction & 1 ? ANGLE_LEFT + turn : ANGLE_LEFT - turn);
    bullets_order.speed = state.rules.bullet_speed;
    vm_shoot();
}

void op_hit(void) {
    vm_set_condition(hit_test(vm_value()));
}

void op_bomb(void) {
    uint8_t pattern = vm_value();
    uint8_t frames = vm_value();
    Actor *self = vm_self;
    if (!self->explosion) {
        state.events[EVENT_EXPLOSION] = 1;
        self->lineage++;
    }
    if (self->explosion < frames) {
        self->pattern = (uint8_t)(pattern + self->explosion);
        self->explosion++;
    }
    self->animation.period = 0;
    self->work[WORK_EXPLODING] = 1;
    self->flags |= self->explosion < frames ? ACTOR_SHOWN : ACTOR_SHOWN | ACTOR_SPENT;
}
