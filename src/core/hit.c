#include "core/hit.h"

#include "core/banked.h"
#include "core/depth.h"
#include "core/maths.h"
#include "core/player.h"
#include "core/pool.h"
#include "core/terrain.h"
#include "core/vm.h"
#include "core/vulcan.h"
#include "core/weapon.h"

HitBox hit_box;
uint8_t hit_band_top, hit_band_height;

uint8_t hit_row, hit_sweep, hit_advance;

// Found by the survey: how near a shot's tip must be to a small actor's centre to matter.
static uint8_t reach, lane_height;
static uint8_t shots_top,
    shots_height; // of the rows where they matter, when a special widens the band
static uint8_t ship_x;
static uint8_t suspected;

static uint8_t highest, lowest;

static uint8_t spread; // rows from the highest to the lowest

static void widen(uint8_t y) {
    if (y < highest)
        highest = y;
    else
        lowest = y;
    spread = (uint8_t)(lowest - highest + 1);
}

INLINE void include_shot(const uint8_t slot) {
    const Shot *const shot = &state.shots[slot];
    if (!WITHIN(shot->y, highest, spread) && shot->phase >= SHOT_FLYING)
        widen(shot->y);
}
SHOT_LOOP(include_shots, include_shot)

void hit_survey(void) {
    highest = lowest = SHIP_Y;
    spread = 1;
    include_shots();
    reach = (uint8_t)(state.rules.vulcan_margin + ACTOR_SMALL);
    lane_height = (uint8_t)(reach << 1);
    hit_sweep = (uint8_t)(state.rules.vulcan_speed + 2 * ACTOR_SMALL);
    ship_x = SHIP_X;
    if (state.weapon.out) {
        shots_top = (uint8_t)(highest - reach);
        shots_height = (uint8_t)(spread + lane_height);
        if (state.weapon.top < highest)
            highest = state.weapon.top;
        if (state.weapon.bottom > lowest)
            lowest = state.weapon.bottom;
    }
    uint8_t pairs = (uint8_t)(reach + 1) >> 1;
    hit_band_top = (uint8_t)((highest >> 1) - pairs);
    hit_band_height = (uint8_t)((lowest >> 1) + pairs + 1 - hit_band_top);
}

#define NEAR_ROW(y) ((uint8_t)((uint8_t)((y) + reach) - hit_row) < lane_height)

INLINE void suspect_shot(const uint8_t slot, const uint8_t left, const uint8_t width) {
    const Shot *const shot = &state.shots[slot];
    if (WITHIN(shot->x, left, width) && NEAR_ROW(shot->y) && shot->phase >= SHOT_FLYING)
        suspected = true;
}
SHOT_RANGE_LOOP(suspect_shots, suspect_shot)

// A small box that begins here or further right may have wrapped round the left edge.
enum { LAST_LEFT = FIELD_WIDTH - 2 * ACTOR_SMALL };

static uint8_t special_near(uint8_t left, uint8_t width) {
    static uint8_t near_left, near_width;
    near_left = left;
    near_width = width;
    if (WITHIN(hit_row, shots_top, shots_height)) {
        suspect_shots(near_left, near_width);
        if (suspected)
            return true;
    }
    if (near_left < LAST_LEFT && (near_left > state.weapon.right ||
                                  maths_add_held(near_left, near_width) < state.weapon.left))
        return false;
    BANKED(BANK_WEAPONS, suspected = weapon_near(near_left, near_width));
    return suspected;
}

uint8_t hit_anything_near(uint8_t left, uint8_t width) {
    if (WITHIN(ship_x, left, 2 * ACTOR_SMALL) && NEAR_ROW(SHIP_Y))
        return true;
    if (width < hit_sweep) // it has moved right
        width = hit_sweep;
    suspected = false;
    if (state.weapon.out)
        return special_near(left, width);
    suspect_shots(left, width);
    return suspected;
}

static Actor *self; // under test
HitBody hit_body;

// Clips what lies within `half` of a centre to 0 to span_last. `high` is the high byte of the
// centre's place. Returns false if nothing is left.
static uint8_t span_centre, span_first, span_end, span_last;
static bool clip_span(uint8_t half, uint8_t high) {
    span_first = (uint8_t)(span_centre - half); // modulo 256, like the next
    span_end = (uint8_t)(span_centre + half - 1);
    if (!half)
        return false;
    if (high >= 192) { // before 0
        if (span_end >= span_centre)
            return false;
        span_first = 0;
    } else if (high >= 128) { // beyond 255
        if (span_centre >= half)
            return false;
        span_end = 255;
    } else {
        if (span_centre < half)
            span_first = 0;
        if (span_end < span_centre)
            span_end = 255;
    }
    if (span_end > span_last)
        span_end = span_last;
    return span_first <= span_last;
}

static bool clip_box_at_edge(void) {
    span_centre = PLACE_BYTE(hit_body.y);
    span_last = FIELD_HEIGHT - 1;
    if (!clip_span(hit_body.half_height, hit_body.y.hi))
        return false;
    hit_box.top = span_first;
    hit_box.height = (uint8_t)(span_end - span_first + 1);
    span_centre = PLACE_BYTE(hit_body.x);
    span_last = FIELD_WIDTH - 1;
    if (!clip_span(hit_body.half_width, hit_body.x.hi))
        return false;
    hit_box.left = span_first;
    hit_box.width = (uint8_t)(span_end - span_first + 1);
    return true;
}

static bool clip_box(void) {
    hit_box.left = (uint8_t)(PLACE_BYTE(hit_body.x) - hit_body.half_width);
    hit_box.width = (uint8_t)(hit_body.half_width << 1);
    hit_box.top = (uint8_t)(PLACE_BYTE(hit_body.y) - hit_body.half_height);
    hit_box.height = (uint8_t)(hit_body.half_height << 1);
    if (ACTOR_CENTRE_ON_FIELD(&hit_body) &&
        hit_box.left < (uint8_t)(hit_box.left + hit_box.width) &&
        hit_box.top < (uint8_t)(hit_box.top + hit_box.height) &&
        (uint8_t)(hit_box.top + hit_box.height) <= FIELD_HEIGHT)
        return true;
    return clip_box_at_edge();
}

void hit_sweep_box(void) {
    uint8_t right = maths_add_held((uint8_t)(hit_box.left + hit_box.width - 1), hit_advance);
    hit_box.width = maths_add_held((uint8_t)(right - hit_box.left), 1);
}

enum { UNTOUCHED, STRUCK, KILLED };

// A kill that is the player's doing.
static uint8_t defeat(void) {
    SET_WORD(self->toughness, 0);
    if (!self->awarded) {
        self->awarded = true;
        pack_select(0);
        player_award(PACK_HEADER->kinds[self->kind].award);
        pack_select(self->bank); // in case its script is running
    }
    return KILLED;
}

static uint8_t damage, flash;

static bool special_is_far(void) {
    if (hit_box.top > state.weapon.bottom)
        return true;
    if (hit_box.left > state.weapon.right)
        return true;
    return (uint8_t)(hit_box.top + hit_box.height) <= state.weapon.top;
}

// Adds the special's damage to the vulcan's. Returns whether it was a beam, thrown back.
static bool take_special(void) {
    static uint8_t more, width;
    if (special_is_far())
        return false;
    width = hit_box.width;
    BANKED(BANK_WEAPONS, more = weapon_strike(self));
    hit_box.width = width; // which the sweep has widened
    if (!more)
        return false;
    self->hit_by = state.weapon.kind;
    if (state.weapon.traits & WEAPON_BEAM && hit_body.traits & TRAIT_SHINY) {
        state.events[EVENT_REFLECT] = 1;
        return true;
    }
    // What is hurt in every tick would otherwise stay white.
    if (!damage && state.weapon.traits & WEAPON_CONTACT && state.tick.lo & 3)
        flash = 0;
    damage = maths_add_held(damage, more);
    return false;
}

static uint8_t take_fire(uint8_t vulcan) {
    damage = vulcan;
    flash = ACTOR_FLASH;
    if (damage)
        self->hit_by = WEAPON_VULCAN;
    if (state.weapon.out && take_special() && !damage)
        return STRUCK;
    if (!damage)
        return UNTOUCHED;
    if (hit_body.traits & TRAIT_ARMOUR) {
        state.events[EVENT_ARMOUR] = 1;
        return STRUCK;
    }
    state.events[EVENT_HIT] = 1;
    if (!hit_body.toughness.hi && hit_body.toughness.lo <= damage)
        return defeat();
    ADD_WORD(hit_body.toughness, -damage);
    SET_WORD(self->toughness, WORD(hit_body.toughness));
    self->flags |= flash;
    return STRUCK;
}

static uint8_t touch_damage;

// What is shot down in time does no harm.
static uint8_t touch_ship(uint8_t result) {
    if (result == KILLED || !state.player.shield)
        return result;
    player_hurt(touch_damage);
    if (hit_body.traits & (TRAIT_HEAVY | TRAIT_BOSS))
        return result;
    SET_WORD(self->toughness, 0);
    return KILLED;
}

static uint8_t look_in_depth(void) {
    static uint8_t touching, result;
    result = UNTOUCHED;
    BANKED(BANK_DEPTH, touching = depth_project(self));
    if (!(hit_body.traits & TRAIT_GHOST) && clip_box()) {
        BANKED(BANK_DEPTH, damage = depth_strike());
        result = take_fire(damage);
    }
    return touching ? touch_ship(result) : result;
}

static uint8_t look_for_hits(uint8_t last_x) {
    static uint8_t result;
    hit_advance = last_x;
    bytes_copy(&hit_body, self, sizeof hit_body);
    if (IN_DEPTH)
        return look_in_depth();
    hit_advance -= PLACE_BYTE(hit_body.x);
    if (hit_advance & 128)
        hit_advance = 0;
    if (hit_body.traits & TRAIT_WALLS && terrain_solid_near(self, 0, 0))
        return defeat();
    if (!clip_box())
        return UNTOUCHED;
    result = hit_body.traits & TRAIT_GHOST ? UNTOUCHED : take_fire(vulcan_strike());
    if (WITHIN(SHIP_X, hit_box.left, hit_box.width) && WITHIN(SHIP_Y, hit_box.top, hit_box.height))
        return touch_ship(result);
    return result;
}

static void wake(uint16_t label) {
    if (label != NO_LABEL) {
        actor_interrupt(self, label);
        vm_run(self);
    }
}

void hit_armed(Actor *actor) {
    self = actor;
    if (ACTOR_EXPLODING(self))
        return;
    touch_damage = self->damage;
    uint8_t result = look_for_hits(PLACE_BYTE(self->last_x));
    if (result == STRUCK) {
        wake(WORD(self->on_hit));
    } else if (result == KILLED) {
        actor_kill(self);
        wake(WORD(self->on_death));
    }
}

// An actor that looked last tick too is swept from where it was then, however it has moved since.
static uint8_t tested_from;
static void note_test(struct Test *test) {
    tested_from = test->x;
    test->x = PLACE_BYTE(self->x);
    if (test->next != state.tick.lo)
        tested_from = PLACE_BYTE(self->last_x);
    test->next = (uint8_t)(state.tick.lo + 1);
}

bool hit_test(uint8_t by_touch) {
    static uint8_t result;
    touch_damage = by_touch;
    self = vm_self;
    if (vm_work[WORK_EXPLODING] == 1 || !WORD(self->toughness))
        return true;
    note_test(&self->test);
    result = UNTOUCHED;
    if (self->slot != SHIP_SLOT) // whose turn comes before the survey, and who has GUARD
        HIT_IF_SUSPECTED(self, tested_from, result = look_for_hits(tested_from));
    return result == KILLED;
}
