#include "core/variables.h"

#include "core/actor.h"
#include "core/maths.h"
#include "core/motion.h"
#include "core/player.h"
#include "core/vm.h"

// A byte of the actor, its parent or the globals.
static uint8_t *storage(uint8_t number) {
    if (number < VAR_PARENT)
        return &vm_work[number];
    if (number >= VAR_GLOBALS)
        return &state.globals[(uint8_t)(number - VAR_GLOBALS)];
    Actor *parent = actor_parent(vm_self);
    if (parent)
        return &parent->work[(uint8_t)(number - VAR_PARENT + WORK_VARIABLES)];
    static uint8_t nowhere;
    nowhere = 0;
    return &nowhere;
}

static uint8_t held_signed(int16_t value) {
    return maths_held((int16_t)(value + 128)) ^ 128;
}

static uint8_t read_ship_y(void) {
    return IN_DEPTH ? (uint8_t)(SHIP_Y + HULL_DROP) : SHIP_Y;
}

static int16_t to_ship_x(void) {
    return (int16_t)(SHIP_X - maths_units(WORD(vm_self->x)));
}

static int16_t to_ship_y(void) {
    return (int16_t)(read_ship_y() - maths_units(WORD(vm_self->y)));
}

static uint8_t read_aim(void) {
    return maths_angle((int16_t)(to_ship_x() - vm_self->muzzle_x),
                       (int16_t)(to_ship_y() - vm_self->muzzle_y));
}

static uint8_t read_distance(void) {
    return maths_distance(to_ship_x(), to_ship_y());
}

static uint8_t read_x(void) {
    return maths_held(maths_units(WORD(vm_self->x)));
}

static uint8_t read_y(void) {
    return maths_held(maths_units(WORD(vm_self->y)));
}

static uint8_t read_vx(void) {
    return VELOCITY_SPEED(vm_self->vx);
}

static uint8_t read_vy(void) {
    return VELOCITY_SPEED(vm_self->vy);
}

static uint8_t read_depth(void) {
    return vm_self->depth;
}

static uint8_t read_vz(void) {
    return vm_self->vz;
}

static uint8_t read_frame(void) {
    return vm_self->pattern;
}

static uint8_t read_dx(void) {
    return held_signed(to_ship_x());
}

static uint8_t read_dy(void) {
    return held_signed(to_ship_y());
}

static uint8_t read_ship_x(void) {
    return SHIP_X;
}

static uint8_t read_sight_y(void) {
    return SHIP_Y;
}

static uint8_t read_toughness(void) {
    return vm_self->toughness.hi ? 255 : vm_self->toughness.lo;
}

static uint8_t read_hit_by(void) {
    return vm_self->hit_by;
}

static uint8_t read_hit_by_beam(void) {
    return weapon_traits[vm_self->hit_by] & WEAPON_BEAM;
}

static uint8_t read_crowd(void) {
    return state.actor_count;
}

static uint8_t read_member(void) {
    return vm_self->member;
}

static uint8_t read_pad(void) {
    return state.input.pad;
}

static uint8_t read_stick(void) {
    return STICK;
}

static uint8_t read_tick(void) {
    return state.tick.lo;
}

static uint8_t read_difficulty(void) {
    return state.difficulty;
}

static uint8_t read_shield(void) {
    return state.player.shield;
}

static uint8_t read_energy(void) {
    return state.player.energy;
}

static uint8_t read_in_depth(void) {
    return state.view;
}

static uint8_t read_on_field(void) {
    return ACTOR_CENTRE_ON_FIELD(vm_self);
}

#define READER(name, meaning) read_##name,
static uint8_t (*const readers[])(void) = {PROPERTIES(READER) SENSORS(READER)};

uint8_t variables_read(uint8_t number) {
    if (number < VAR_FIRST_PROPERTY)
        return *storage(number);
    if (number < VARIABLE_COUNT)
        return readers[(uint8_t)(number - VAR_FIRST_PROPERTY)]();
    return 0;
}

static void write_property(uint8_t number, uint8_t value) {
    switch (number) {
    case VAR_x:
        motion_leap_x(PLACE(value));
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
    case VAR_vz:
        vm_self->vz = value;
        break;
    case VAR_frame:
        vm_self->pattern = value;
        vm_self->animation.period = 0;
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
