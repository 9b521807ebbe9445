#include "core/variables.h"

#include "core/actor.h"
#include "core/maths.h"
#include "core/vm.h"

// A byte of the actor, its parent or the globals.
static uint8_t *storage(uint8_t number) {
    if (number < VAR_PARENT)
        return &vm_self->work[number];
    if (number >= VAR_GLOBALS)
        return &state.globals[(uint8_t)(number - VAR_GLOBALS)];
    Actor *parent = actor_parent(vm_self);
    if (parent)
        return &parent->work[(uint8_t)(number - VAR_PARENT + WORK_VARIABLES)];
    static uint8_t nowhere;
    nowhere = 0;
    return &nowhere;
}

static uint8_t held_unsigned(int16_t value) {
    return value < 0 ? 0 : value > 255 ? 255 : (uint8_t)value;
}

static uint8_t held_signed(int16_t value) {
    return held_unsigned((int16_t)(value + 128)) ^ 128;
}

static int16_t to_ship_x(void) {
    return (int16_t)(SHIP_X - maths_units(WORD(vm_self->x)));
}

static int16_t to_ship_y(void) {
    return (int16_t)(SHIP_Y - maths_units(WORD(vm_self->y)));
}

static uint8_t aim(void) {
    return maths_angle((int16_t)(to_ship_x() - vm_self->muzzle_x),
                       (int16_t)(to_ship_y() - vm_self->muzzle_y));
}

static uint8_t distance(void) {
    return maths_distance(to_ship_x(), to_ship_y());
}

uint8_t variables_read(uint8_t number) {
    if (number < VAR_FIRST_PROPERTY)
        return *storage(number);
    switch (number) {
    case VAR_x:
        return held_unsigned(maths_units(WORD(vm_self->x)));
    case VAR_y:
        return held_unsigned(maths_units(WORD(vm_self->y)));
    case VAR_vx:
        return VELOCITY_SPEED(vm_self->vx);
    case VAR_vy:
        return VELOCITY_SPEED(vm_self->vy);
    case VAR_depth:
        return vm_self->depth;
    case VAR_frame:
        return vm_self->pattern;
    case VAR_dx:
        return held_signed(to_ship_x());
    case VAR_dy:
        return held_signed(to_ship_y());
    case VAR_distance:
        return distance();
    case VAR_aim:
        return aim();
    case VAR_ship_x:
        return SHIP_X;
    case VAR_ship_y:
        return SHIP_Y;
    case VAR_toughness:
        return vm_self->toughness.hi ? 255 : vm_self->toughness.lo;
    case VAR_hit_by:
        return vm_self->hit_by;
    case VAR_member:
        return vm_self->member;
    case VAR_pad:
        return state.input.pad;
    case VAR_stick:
        return state.input.pad & (PAD_FIRE - 1);
    case VAR_tick:
        return state.tick.lo;
    case VAR_difficulty:
        return state.difficulty;
    case VAR_shield:
        return state.player.shield;
    case VAR_energy:
        return state.player.energy;
    case VAR_on_field:
        return ACTOR_CENTRE_ON_FIELD(vm_self);
    default:
        return 0;
    }
}

static void write_property(uint8_t number, uint8_t value) {
    switch (number) {
    case VAR_x:
        SET_WORD(vm_self->x, PLACE(value));
        SET_WORD(vm_self->last_x, PLACE(value)); // a leap sweeps up no shots
        break;
    case VAR_y:
        SET_WORD(vm_self->y, PLACE(value));
        break;
    case VAR_vx:
        SET_WORD(vm_self->vx, SPEED_VELOCITY(value));
        break;
    case VAR_vy:
        SET_WORD(vm_self->vy, SPEED_VELOCITY(value));
        break;
    case VAR_depth:
        vm_self->depth = value;
        break;
    case VAR_frame:
        vm_self->pattern = value;
        vm_self->animation.timer = 0;
        break;
    default:
        break;
    }
}

void variables_write(uint8_t number, uint8_t value) {
    if (number < VAR_FIRST_PROPERTY)
        *storage(number) = value;
    else
        write_property(number, value);
}
