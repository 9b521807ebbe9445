// Instructions that move an actor, alone or with its parent, and that give it children.
#include "core/actor.h"
#include "core/maths.h"
#include "core/motion.h"
#include "core/terrain.h"
#include "core/vm.h"

#include <stddef.h>

void op_move(void) {
    int8_t dx = (int8_t)vm_value();
    int8_t dy = (int8_t)vm_value();
    motion_step_x(vm_self, dx);
    motion_step_y(vm_self, dy);
}

void op_place(void) {
    uint16_t x = vm_word();
    SET_WORD(vm_self->x, x);
    SET_WORD(vm_self->last_x, x);
    uint16_t y = vm_word();
    SET_WORD(vm_self->y, y);
    vm_self->flags |= ACTOR_ARRIVING;
}

void op_velocity(void) {
    uint8_t vx = vm_value();
    uint8_t vy = vm_value();
    SET_WORD(vm_self->vx, SPEED_VELOCITY(vx));
    SET_WORD(vm_self->vy, SPEED_VELOCITY(vy));
}

void op_head(void) {
    uint8_t angle = vm_value();
    uint8_t speed = vm_value();
    if (speed >= 128) {
        speed = (uint8_t)-speed;
        angle += 128;
    }
    int16_t velocity = MATHS_COSINE(angle, speed) >> 3;
    SET_WORD(vm_self->vx, velocity);
    velocity = maths_sine(angle, speed) >> 3;
    SET_WORD(vm_self->vy, velocity);
}

void op_fence(void) {
    uint8_t margin_x = vm_value();
    uint8_t margin_y = vm_value();
    motion_fence(vm_self, margin_x, margin_y);
}

void op_probe(void) {
    int8_t dx = (int8_t)vm_value();
    int8_t dy = (int8_t)vm_value();
    bool solid = terrain_solid_near(vm_self, dx, dy);
    vm_self->condition = solid;
}

static void spawn(bool behind) {
    uint8_t kind = vm_byte();
    int8_t dx = (int8_t)vm_value();
    int8_t dy = (int8_t)vm_value();
    Actor *child = actor_bear(vm_self, kind, behind);
    vm_reselect();
    vm_self->condition = child != NULL;
    if (child) {
        motion_step_x(child, dx);
        motion_step_y(child, dy);
    }
}

void op_spawn(void) {
    spawn(false);
}

void op_spawnb(void) {
    spawn(true);
}

static void follow(int8_t dx, int8_t dy) {
    Actor *self = vm_self;
    self->offset_x = dx;
    self->offset_y = dy;
    actor_set_following(self, true);
    motion_follow(self);
}

void op_follow(void) {
    int8_t dx = (int8_t)vm_value();
    follow(dx, (int8_t)vm_value());
}

void op_orbit(void) {
    uint8_t angle = vm_value();
    uint8_t radius = vm_value();
    int8_t dx = maths_round(MATHS_COSINE(angle, radius));
    follow(dx, maths_round(maths_sine(angle, radius)));
}

void op_detach(void) {
    actor_set_following(vm_self, false);
}

void op_orphan(void) {
    bool orphan = !actor_parent(vm_self);
    vm_self->condition = orphan;
}
