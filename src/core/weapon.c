#include "core/weapon.h"

#include "core/actor.h"
#include "core/depth.h"
#include "core/hit.h"
#include "core/marks.h"
#include "core/player.h"

enum { STREAM_SOUND = 7 }; // a mask: a steady weapon's sound begins again every 8 ticks

#define STEP_ROW(name, title, traits, touch) name##_step,
#define STRIKE_ROW(name, title, traits, touch) name##_strike,
#define TOUCH_ROW(name, title, traits, touch) touch,
static void (*const steps[])(void) = {0, WEAPONS(STEP_ROW)};
static uint8_t (*const strikes[])(void) = {0, WEAPONS(STRIKE_ROW)};
static uint8_t (*const touches[])(void) = {0, WEAPONS(TOUCH_ROW)};

void weapon_start(void) {
    marks_clear();
    for (uint8_t column = 0; column < DROP_LIMIT; column++)
        WEAPON.drops[column] = DROP_GONE;
}

static void take_up(uint8_t kind) {
    weapon_start();
    WEAPON.kind = kind;
    WEAPON.traits = weapon_traits[kind];
    WEAPON.power = 0; // so that its tuning is read
    WEAPON.switching = kind ? SWITCH_TICKS : 0;
    WEAPON.reload = WEAPON.phase = WEAPON.stop = WEAPON.out = 0;
    state.events[EVENT_SWITCH] = 1;
}

// A weapon that is not held counts as none, and is looked at again in the next tick.
static void choose(void) {
    uint8_t kind = CHOICE_WEAPON(state.input.weapon);
    WEAPON.choice = state.input.weapon;
    if (!(WORD(WEAPON.held) & WEAPON_BIT(kind)))
        WEAPON.choice = kind = WEAPON_NONE;
    if (kind != WEAPON.kind)
        take_up(kind);
}

static void set_power(uint8_t power) {
    if (power == WEAPON.power)
        return;
    WEAPON.power = power;
    pack_select(0);
    bytes_copy(&WEAPON.tuning, &PACK_HEADER->tunings[WEAPON.kind - 1][power - 1], sizeof(Tuning));
}

static void drain(void) {
    static Word spent;
    SET_WORD(spent, WEAPON.debt + (WEAPON.tuning.drain << 2));
    WEAPON.debt = spent.lo;
    state.player.energy = state.player.energy > spent.hi ? state.player.energy - spent.hi : 0;
}

static void refill(void) {
    if ((uint8_t)(state.rules.energy - state.player.energy) > state.rules.energy_refill)
        state.player.energy += state.rules.energy_refill;
    else
        state.player.energy = state.rules.energy;
}

void weapon_step(void) {
    if (WEAPON.switching)
        WEAPON.switching--;
    if (state.input.weapon != WEAPON.choice)
        choose();
    if (!WEAPON.kind) {
        refill();
        return;
    }
    set_power(state.player.energy ? CHOICE_POWER(WEAPON.choice) : 1);
    if (WEAPON.switching)
        WEAPON.trigger = false;
    if (WEAPON.reload)
        WEAPON.reload--;
    // A round is paid for while it reloads, or a tap for each would cost next to nothing.
    if (WEAPON.trigger || (WEAPON.reload && WEAPON.tuning.drain))
        drain();
    else
        refill();
    marks_fly();
    steps[WEAPON.kind]();
    if (WEAPON.kind != WEAPON_hail)
        marks_survey();
}

uint8_t weapon_near(uint8_t left, uint8_t width) {
    hit_box.left = left;
    hit_box.width = (uint8_t)(width - state.rules.vulcan_speed);
    hit_box.top = (uint8_t)(hit_row - ACTOR_SMALL);
    hit_box.height = 2 * ACTOR_SMALL;
    if ((uint8_t)(hit_box.left + hit_box.width) <= hit_box.left ||
        hit_box.top > FIELD_HEIGHT - 2 * ACTOR_SMALL)
        return true; // it is over an edge
    return touches[WEAPON.kind]();
}

uint8_t weapon_strike(Actor *actor) {
    static Word wear;
    if (IN_DEPTH) {
        if (WEAPON.traits & WEAPON_SHORT && actor->depth >= DEPTH_SHORT)
            return 0;
    } else {
        hit_sweep_box(); // so that nothing flies through a mark
    }
    if (!touches[WEAPON.kind]())
        return 0;
    // A new actor can take no wear, so that the first touch of any weapon counts.
    SET_WORD(wear, strikes[WEAPON.kind]() + 15 - actor->wear);
    actor->wear = (uint8_t)~wear.lo & 15;
    return (uint8_t)(WORD(wear) >> 4);
}

uint8_t weapon_size(uint8_t most) {
    return WITHIN(WEAPON.tuning.size, 1, most) ? WEAPON.tuning.size : most;
}

bool weapon_round(void) {
    if (!WEAPON.trigger || WEAPON.reload)
        return false;
    WEAPON.reload = WEAPON.tuning.every;
    state.events[EVENT_SPECIAL] = 1;
    return true;
}

bool weapon_stream(void) {
    if (!WEAPON.trigger || WEAPON.reload)
        return false;
    if (!WEAPON.out || !(state.tick.lo & STREAM_SOUND))
        state.events[EVENT_SPECIAL] = 1;
    return true;
}

uint8_t weapon_target_x, weapon_target_y;

// Something on the screen that looks for hits, and can be hurt.
static bool is_target(const Actor *actor) {
    static Word x, y;
    if (!(actor->flags & ACTOR_ARMED) && (!actor->flags || actor->test.next != state.tick.lo))
        return false;
    if (actor->traits & (TRAIT_GHOST | TRAIT_ARMOUR) || ACTOR_EXPLODING(actor))
        return false;
    SET_WORD(x, WORD(actor->x) + WORD(state.depth.camera_x));
    SET_WORD(y, WORD(actor->y) + WORD(state.depth.camera_y));
    weapon_target_x = PLACE_BYTE(x);
    weapon_target_y = PLACE_BYTE(y);
    return x.hi < FIELD_WIDTH / 2 && y.hi < FIELD_HEIGHT / 2;
}

// Looks at so many slots, from the target's on.
static uint8_t slots_left;
static bool find_among(const Actor *actor) {
    for (; slots_left; slots_left--, WEAPON.target++, actor++) {
        if (actor->flags && is_target(actor))
            return true;
    }
    return false;
}

// It keeps to the last one if it can, and otherwise takes the next by slot.
bool weapon_find_target(void) {
    static uint8_t last, end;
    last = WITHIN(WEAPON.target, 1, ACTOR_LIMIT - 1) ? WEAPON.target : 1;
    end = state.upper_count ? ACTOR_LIMIT : ACTOR_LIMIT / 2;
    WEAPON.target = last;
    slots_left = last < end ? (uint8_t)(end - last) : 0;
    if (find_among(&state.actors[last]))
        return true;
    WEAPON.target = 1;
    slots_left = (uint8_t)(last - 1);
    return find_among(&state.actors[1]);
}
