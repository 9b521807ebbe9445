// Instructions that act on the player and on the level.
#include "core/actor.h"
#include "core/banked.h"
#include "core/flights.h"
#include "core/maths.h"
#include "core/player.h"
#include "core/vm.h"
#include "core/vulcan.h"

enum { SCROLL_SPEED_LIMIT = TILE_SIZE * SPEED_ONE }; // the core learns a column a tick

void op_fire(void) {
    player_keep_on_field();
    state.weapon.trigger = true;
    if (IN_DEPTH)
        BANKED(BANK_DEPTH, flights_fire());
    else
        vulcan_fire();
}

void op_guard(void) {
    vm_set_condition(player_guard());
}

void op_revive(void) {
    player_revive();
    if (!state.player.lives)
        op_cend();
}

static uint8_t topped_up(uint8_t gauge, uint8_t full) {
    uint8_t sum = maths_add_held(gauge, vm_value());
    return sum < full ? sum : full;
}

void op_repair(void) {
    uint8_t shield = topped_up(state.player.shield, state.rules.shield);
    if (state.player.shield) // too late for a ship that is in pieces
        state.player.shield = shield;
}

void op_charge(void) {
    state.player.energy = topped_up(state.player.energy, state.rules.energy);
}

void op_give(void) {
    uint8_t weapon = vm_value();
    if (WITHIN(weapon, 1, SPECIALS))
        SET_WORD(state.weapon.held, WORD(state.weapon.held) | WEAPON_BIT(weapon));
}

void op_score(void) {
    player_award(vm_bytes(AWARD_DIGITS));
}

void op_scroll(void) {
    int8_t speed = (int8_t)vm_value();
    state.terrain.speed = speed < 0                    ? 0
                          : speed > SCROLL_SPEED_LIMIT ? SCROLL_SPEED_LIMIT
                                                       : (uint8_t)speed;
}

void op_hold(void) {
    actor_set_holding(vm_self, true);
}

void op_release(void) {
    actor_set_holding(vm_self, false);
}

void op_sound(void) {
    uint8_t event = vm_value();
    if (event < EVENT_COUNT)
        state.events[event] = 1;
}

void op_music(void) {
    state.music = vm_value();
}

void op_win(void) {
    player_win();
}
