#include "core/hit.h"

#include "core/actor.h"
#include "core/maths.h"
#include "core/player.h"
#include "core/pool.h"
#include "core/terrain.h"
#include "core/vm.h"
#include "core/vulcan.h"

HitBox hit_box;
uint8_t hit_band_top, hit_band_height;

static uint8_t highest, lowest;

VISITOR void include_shot(const Shot *const shot) {
    if (shot->phase < SHOT_FLYING)
        return;
    if (shot->y < highest)
        highest = shot->y;
    if (shot->y > lowest)
        lowest = shot->y;
}

void hit_assume_everywhere(void) {
    hit_band_top = 0;
    hit_band_height = FIELD_HEIGHT / 2;
}

void hit_survey(void) {
    highest = lowest = SHIP_Y;
    FOR_EACH_SHOT(include_shot);
    uint8_t margin = (uint8_t)((uint8_t)(state.rules.vulcan_margin + 1) >> 1);
    hit_band_top = (uint8_t)((highest >> 1) - margin);
    hit_band_height = (uint8_t)((lowest >> 1) + margin + 1 - hit_band_top);
}

// Clips what lies within `half` of a place to 0 to 255. Returns false if nothing is left.
static uint8_t span_first, span_last;
static bool clip_span(uint8_t half, uint16_t place) {
    int16_t first = (int16_t)(maths_units(place) - half);
    int16_t last = (int16_t)(first + (uint8_t)(half + half) - 1);
    if (!half || last < 0 || first > 255)
        return false;
    span_first = first < 0 ? 0 : (uint8_t)first;
    span_last = last > 255 ? 255 : (uint8_t)last;
    return true;
}

static bool measure_box(const Actor *actor) {
    if (!clip_span(actor->half_height, WORD(actor->y)) || span_first >= FIELD_HEIGHT)
        return false;
    hit_box.top = span_first;
    hit_box.bottom = span_last < FIELD_HEIGHT ? span_last : FIELD_HEIGHT - 1;
    if (!clip_span(actor->half_width, WORD(actor->x)))
        return false;
    hit_box.left = span_first;
    hit_box.right = span_last;
    int8_t advance = (int8_t)(PLACE_BYTE(actor->last_x) - PLACE_BYTE(actor->x));
    hit_box.advance = advance > 0 ? (uint8_t)advance : 0;
    return true;
}

// A kill that is the player's doing.
static void defeat(Actor *actor) {
    SET_WORD(actor->toughness, 0);
    if (actor->awarded)
        return;
    actor->awarded = true;
    pack_select(0);
    player_award(PACK_HEADER->kinds[actor->kind].award);
}

// Returns whether anything struck.
static bool take_fire(Actor *actor) {
    uint8_t damage;
    BANKED(BANK_WEAPONS, damage = vulcan_strike());
    if (!damage)
        return false;
    actor->hit_by = WEAPON_VULCAN;
    if (actor->traits & TRAIT_ARMOUR) {
        state.events[EVENT_ARMOUR] = 1;
        return true;
    }
    state.events[EVENT_HIT] = 1;
    if (WORD(actor->toughness) > damage) {
        ADD_WORD(actor->toughness, -damage);
        actor->flags |= ACTOR_FLASH;
    } else {
        defeat(actor);
    }
    return true;
}

static bool touches_ship(void) {
    uint8_t y = SHIP_Y;
    if (y < hit_box.top || y > hit_box.bottom)
        return false;
    uint8_t x = SHIP_X;
    return x >= hit_box.left && x <= hit_box.right && state.player.shield;
}

enum { UNTOUCHED, STRUCK, KILLED };

static uint8_t look_for_hits(Actor *actor, uint8_t damage) {
    if (ACTOR_EXPLODING(actor) || !WORD(actor->toughness))
        return KILLED;
    uint8_t traits = actor->traits;
    if (traits & TRAIT_WALLS && terrain_solid_near(actor, 0, 0)) {
        defeat(actor);
        return KILLED;
    }
    if (!measure_box(actor))
        return UNTOUCHED;
    uint8_t result = UNTOUCHED;
    if (!(traits & TRAIT_GHOST) && take_fire(actor)) {
        if (!WORD(actor->toughness))
            return KILLED; // and what is shot down in time does no harm
        result = STRUCK;
    }
    if (touches_ship()) {
        player_hurt(damage);
        if (!(traits & (TRAIT_HEAVY | TRAIT_BOSS))) {
            SET_WORD(actor->toughness, 0);
            return KILLED;
        }
    }
    return result;
}

bool hit_test(Actor *actor, uint8_t damage) {
    if (HIT_POSSIBLE(actor))
        return look_for_hits(actor, damage) == KILLED;
    return ACTOR_EXPLODING(actor) || !WORD(actor->toughness);
}

void hit_armed(Actor *actor) {
    if (ACTOR_EXPLODING(actor))
        return;
    uint8_t result = look_for_hits(actor, actor->damage);
    if (result == UNTOUCHED)
        return;
    uint16_t label = (uint16_t)(result == KILLED ? WORD(actor->on_death) : WORD(actor->on_hit));
    if (result == KILLED)
        actor_kill(actor);
    if (label != NO_LABEL) {
        actor_interrupt(actor, label);
        vm_run(actor);
    }
}
