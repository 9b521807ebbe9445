#include "core/props.h"

enum { LANDING_SOON = ORB_TICKS - 10 };

Prop props[PROP_COUNT];
static Prop made;

static void place_in_world(uint8_t x, uint8_t y) {
    SET_WORD(made.x, ((uint16_t)(x << 8) >> 1) + WORD(state.depth.camera_x));
    SET_WORD(made.y, ((uint16_t)(y << 8) >> 1) + WORD(state.depth.camera_y));
}

static void place_orb(Prop *prop, const Orb *orb) {
    static Flight flight;
    bytes_copy(&flight, &orb->flight, sizeof flight);
    made.flags = ACTOR_SHOWN;
    // It is smallest for 4 ticks, and each larger size for 8.
    made.pattern =
        (uint8_t)(PACK_HEADER->depth_patterns.orb + ((uint8_t)(ORB_TICKS - flight.age) >> 3));
    place_in_world(flight.course.x.at, flight.course.y.at);
    bytes_copy(prop, &made, sizeof made);
    made.pattern = (uint8_t)(PACK_HEADER->depth_patterns.landing + (flight.age >= LANDING_SOON));
    place_in_world(flight.to_x, flight.to_y);
    bytes_copy(prop + ORB_LIMIT, &made, sizeof made);
}

void props_place(void) {
    pack_select(0);
    bytes_clear(props, sizeof props);
    props[PROP_HULL].flags = SHIP.flags & ACTOR_SHOWN;
    props[PROP_HULL].pattern = SHIP.pattern;
    SET_WORD(props[PROP_HULL].x, PLACE(SIGHT_X));
    SET_WORD(props[PROP_HULL].y, PLACE(HULL_Y));
    if (state.player.shield)
        props[PROP_RETICLE].flags = ACTOR_SHOWN;
    props[PROP_RETICLE].pattern =
        (uint8_t)(PACK_HEADER->depth_patterns.reticle + state.depth.locked);
    SET_WORD(props[PROP_RETICLE].x, PLACE(SIGHT_X));
    SET_WORD(props[PROP_RETICLE].y, PLACE(SIGHT_Y));
    const Orb *orb = state.depth.orbs;
    for (Prop *prop = &props[PROP_ORBS]; prop != &props[PROP_LANDINGS]; prop++, orb++) {
        if (orb->alive)
            place_orb(prop, orb);
    }
}
