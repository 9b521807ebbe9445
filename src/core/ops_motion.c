// Instructions that move an actor, alone or with its parent, and that give it children.
#include "core/actor.h"
#include "core/banked.h"
#include "core/course.h"
#include "core/maths.h"
#include "core/motion.h"
#include "core/terrain.h"
#include "core/variables.h"
#include "core/vm.h"

#include <stddef.h>

void op_move(void) {
    int8_t dx = (int8_t)vm_value();
    int8_t dy = (int8_t)vm_value();
    motion_step_x(dx);
    motion_step_y(dy);
}

void op_place(void) {
    motion_leap_x(vm_word());
    uint16_t y = vm_word();
    SET_WORD(vm_self->y, y);
    vm_self->flags |= ACTOR_ARRIVING;
}

static int16_t read_velocity(void) {
    return SPEED_VELOCITY(vm_value());
}

void op_velocity(void) {
    static Word velocity[2];
    SET_WORD(velocity[0], read_velocity());
    SET_WORD(velocity[1], read_velocity());
    bytes_copy(&vm_self->vx, velocity, sizeof velocity);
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
    motion_fence(margin_x, vm_value());
}

void op_steer(void) {
    static struct {
        int8_t dx, dy;
        uint8_t pattern;
    } row;
    static const uint8_t *table;
    table = PACK_AT(vm_word());
    uint8_t first = (uint8_t)(STICK * sizeof row);
    if ((uint8_t)(first + sizeof row - 1) <= *table) {
        bytes_copy(&row, table + 1 + first, sizeof row);
        vm_self->pattern = row.pattern;
        vm_self->animation.period = 0;
        if (row.dx)
            motion_step_x(row.dx);
        if (row.dy)
            motion_step_y(row.dy);
    }
    op_fence();
}

void op_probe(void) {
    int8_t dx = (int8_t)vm_value();
    int8_t dy = (int8_t)vm_value();
    vm_set_condition(terrain_solid_near(vm_self, dx, dy));
}

static void set_course(uint8_t bits) {
    static uint8_t to_x, to_y;
    BANKED(BANK_DEPTH, course_split(bits));
    to_x = vm_value();
    to_y = vm_value();
    course.x.at = variables_read(VAR_x);
    course.y.at = variables_read(VAR_y);
    BANKED(BANK_DEPTH, course_aim(to_x, to_y));
    bytes_copy(&vm_self->course, &course, sizeof course);
}

void op_course8(void) {
    set_course(3);
}

void op_course16(void) {
    set_course(4);
}

void op_course32(void) {
    set_course(5);
}

void op_shares(void) {
    static uint8_t shares;
    shares = vm_value();
    bytes_copy(&course, &vm_self->course, sizeof course);
    if (course.left) {
        BANKED(BANK_DEPTH, course_advance(shares));
        bytes_copy(&vm_self->course, &course, sizeof course);
        SET_WORD(vm_self->x, PLACE(course.x.at));
        SET_WORD(vm_self->y, PLACE(course.y.at));
    }
    vm_set_condition(!course.left);
}

static void spawn(bool behind) {
    uint8_t kind = VM_BYTE();
    int8_t dx = (int8_t)vm_value();
    int8_t dy = (int8_t)vm_value();
    Actor *child = actor_bear(kind, behind);
    vm_reselect();
    vm_self->condition = child != NULL;
    if (child) {
        motion_actor = child;
        motion_step_x(dx);
        motion_step_y(dy);
        motion_actor = vm_self;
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
    motion_follow();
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
    vm_set_condition(!actor_parent(vm_self));
}
