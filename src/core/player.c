#include "core/player.h"

#include "core/banked.h"
#include "core/bullets.h"
#include "core/depth.h"
#include "core/flights.h"
#include "core/hit.h"
#include "core/motion.h"
#include "core/terrain.h"
#include "core/weapon.h"

void player_hurt(uint8_t damage) {
    if (!damage || state.player.grace)
        return;
    state.player.shield =
        state.player.shield > damage ? (uint8_t)(state.player.shield - damage) : 0;
    state.player.grace = state.rules.hit_grace;
    state.events[EVENT_SHIP_HIT] = state.player.hurt = 1;
}

#define TRAITS_ROW(name, title, traits, touch) traits,
const uint8_t weapon_traits[WEAPON_VULCAN + 1] = {0, WEAPONS(TRAITS_ROW) 0};

#define GUARDED (state.weapon.traits & WEAPON_GUARD && state.weapon.out)

bool player_parry(void) {
    if (!GUARDED)
        return false;
    state.weapon.reload = state.weapon.tuning.every;
    state.events[EVENT_ARMOUR] = 1;
    return true;
}

static bool escape_to(uint8_t x, int16_t y) {
    if ((uint16_t)y >= FIELD_HEIGHT || terrain_solid(x, (uint8_t)y))
        return false;
    SET_WORD(SHIP.x, PLACE(x));
    SET_WORD(SHIP.y, PLACE(y));
    return true;
}

// To the nearest open cell above, below or behind.
static void push_clear(void) {
    uint8_t x = SHIP_X;
    uint8_t y = SHIP_Y;
    for (uint8_t far = TILE_SIZE; far < FIELD_HEIGHT; far += TILE_SIZE) {
        if (escape_to(x, (int16_t)(y - far)) || escape_to(x, (int16_t)(y + far)) ||
            (x >= far + TILE_SIZE && escape_to((uint8_t)(x - far), y)))
            return;
    }
}

void player_keep_on_field(void) {
    if (!ACTOR_CENTRE_ON_FIELD(&SHIP)) {
        motion_actor = &SHIP;
        motion_fence(0, 0);
    }
}

bool player_guard(void) {
    if (!state.player.shield)
        return true;
    player_keep_on_field();
    if (IN_DEPTH) {
        BANKED(BANK_DEPTH, flights_meet_ship());
        return !state.player.shield;
    }
    if (GUARDED)
        BANKED(BANK_BULLETS, bullets_meet_guard());
    if (!state.player.grace && BULLETS_FLYING)
        BANKED(BANK_BULLETS, bullets_meet_ship());
    if (terrain_surely_solid(SHIP_X, SHIP_Y)) {
        player_hurt(state.rules.terrain_damage);
        push_clear();
    }
    return !state.player.shield;
}

void player_finish_turn(void) {
    player_keep_on_field();
    if (IN_DEPTH)
        BANKED(BANK_DEPTH, depth_aim_camera());
    if (state.input.weapon | state.weapon.kind || state.player.energy != state.rules.energy)
        BANKED(BANK_WEAPONS, weapon_step());
    state.weapon.trigger = false;
    if (IN_DEPTH)
        BANKED(BANK_DEPTH, depth_survey());
    else
        hit_survey();
}

void player_revive(void) {
    if (state.player.lives)
        state.player.lives--;
    if (!state.player.lives) {
        if (state.outcome == OUTCOME_PLAYING)
            state.outcome = OUTCOME_LOST;
        return;
    }
    state.player.shield = state.rules.shield;
    state.player.energy = state.rules.energy;
    state.player.grace = state.rules.revive_grace;
}

enum { TEN_THOUSANDS = SCORE_DIGITS - 5, HUNDRED_THOUSANDS = SCORE_DIGITS - 6 };

static void earn_lives(uint8_t count) {
    for (; count && state.player.lives < state.rules.extra_lives; count--) {
        state.player.lives++;
        state.events[EVENT_LIFE] = 1;
    }
}

// Adds to one digit of the score, and carries.
static void add_to_digit(uint8_t amount, uint8_t *digit) {
    for (;;) {
        if (digit == &state.player.score[HUNDRED_THOUSANDS])
            earn_lives(amount);
        if ((*digit += amount) <= 9)
            return;
        if (digit == state.player.score) {
            bytes_fill(state.player.score, 9, SCORE_DIGITS);
            return;
        }
        *digit-- -= 10;
        amount = 1;
    }
}

void player_award(const uint8_t *digits) {
    static const uint8_t *next;
    static uint8_t place;
    next = digits;
    for (place = SCORE_DIGITS - AWARD_DIGITS; place != SCORE_DIGITS; place++) {
        uint8_t amount = *next++;
        if (WITHIN(amount, 1, 9)) // a damaged pack may hold what is no digit
            add_to_digit(amount, &state.player.score[place]);
    }
}

void player_win(void) {
    if (state.outcome != OUTCOME_PLAYING)
        return;
    state.outcome = OUTCOME_CLEARED;
    if (PLAYER_BONUS)
        add_to_digit(PLAYER_BONUS, &state.player.score[TEN_THOUSANDS]);
}
