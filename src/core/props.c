#include "core/props.h"

#include "core/pool.h"

Prop props[PROP_COUNT];

#define ON_SCREEN(units, camera) (((uint16_t)((units) << 8) >> 1) + WORD(camera))

INLINE void place_orb(const uint8_t slot) {
    const Flight *const flight = &state.depth.orbs[slot].flight;
    Prop *const orb = &props[PROP_ORBS + slot];
    Prop *const landing = &props[PROP_LANDINGS + slot];
    orb->flags = landing->flags = 0;
    if (!state.depth.orbs[slot].alive)
        return;
    orb->flags = landing->flags = ACTOR_SHOWN;
    // It is smallest for 4 ticks, and each larger size for 8.
    orb->pattern =
        (uint8_t)(PACK_HEADER->depth_patterns.orb + ((uint8_t)(ORB_TICKS - flight->age) >> 3));
    SET_WORD(orb->x, ON_SCREEN(flight->course.x.at, state.depth.camera_x));
    SET_WORD(orb->y, ON_SCREEN(flight->course.y.at, state.depth.camera_y));
    landing->pattern = PACK_HEADER->depth_patterns.landing;
    if (flight->age >= LANDING_SOON)
        landing->pattern++;
    SET_WORD(landing->x, ON_SCREEN(flight->to_x, state.depth.camera_x));
    SET_WORD(landing->y, ON_SCREEN(flight->to_y, state.depth.camera_y));
}
ORB_LOOP(place_orbs, place_orb)

void props_place(void) {
    pack_select(0);
    props[PROP_HULL].flags = SHIP.flags & ACTOR_SHOWN;
    props[PROP_HULL].pattern = SHIP.pattern;
    SET_WORD(props[PROP_HULL].x, PLACE(SIGHT_X));
    SET_WORD(props[PROP_HULL].y, PLACE(HULL_Y));
    props[PROP_RETICLE].flags = state.player.shield ? ACTOR_SHOWN : 0;
    props[PROP_RETICLE].pattern =
        (uint8_t)(PACK_HEADER->depth_patterns.reticle + state.depth.locked);
    SET_WORD(props[PROP_RETICLE].x, PLACE(SIGHT_X));
    SET_WORD(props[PROP_RETICLE].y, PLACE(SIGHT_Y));
    place_orbs();
}
