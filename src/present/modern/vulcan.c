// The vulcan, in either view. A shot that only the tick ahead has fired is drawn already.
#include "present/modern/parts.h"

enum { STREAK = 44, NOSE = 20 }; // pixels

static const Light bolt = {HUE_ICE, 1.3F, 1.6F};

static void draw_spark(Point at, int slot) {
    light_star(at, 12 + 6 * moment.phase, (float)(slot + (int)moment.now.tick % 7),
               light_dim(bolt, 0.8F - 0.5F * moment.phase));
}

static void draw_from_the_side(const Shot *shot, const Shot *next, int slot) {
    Point tip = point_of_units(shot->x, shot->y);
    float speed = (float)NOW.rules.vulcan_speed * UNIT, nose = moment.ship.x + NOSE;
    if (shot->phase == SHOT_SPARK)
        draw_spark(tip, slot);
    if (shot->phase < SHOT_FLYING) {
        if (next == shot || next->phase < SHOT_FLYING)
            return;
        tip = (Point){mix((float)next->tail, (float)next->x, moment.phase) * UNIT, moment.ship.y};
        tip.x = most(tip.x, nose);
        light_star((Point){nose + 4, tip.y}, 13, 0, light_dim(bolt, 0.7F));
    } else if (shot->phase == SHOT_FLYING) {
        float end =
            next != shot && next->phase ? most((float)next->x * UNIT, tip.x) : tip.x + speed;
        tip.x = least(tip.x + speed * moment.phase, end);
    }
    Point tail = {most(tip.x - STREAK, least(nose, tip.x)), tip.y};
    light_comet(tip, tail, 10, (Light){HUE_SEA, 0.5F, 0});
    light_comet(tip, tail, 4.5F, bolt);
}

static Point flight_point(const Flight *flight) {
    return moment_on_screen(
        point_of_units(flight->course.x.at + flight->lag_x, flight->course.y.at + flight->lag_y));
}

// It shrinks as it goes, and trails back towards the gun.
static void draw_from_behind(int slot, bool ahead) {
    const Flight *flight = &NOW.depth.flights[slot], *next = &NEXT.depth.flights[slot];
    bool fired = ahead && NEXT.shots[slot].phase == SHOT_FLYING && next->age == 0;
    if (NOW.shots[slot].phase == SHOT_SPARK)
        draw_spark(flight_point(flight), slot);
    if (fired)
        light_star(flight_point(next), 10 + 8 * moment.phase, 0, bolt);
    if (NOW.shots[slot].phase != SHOT_FLYING)
        return;
    Point at = flight_point(flight);
    if (next->age == flight->age + 1)
        at = point_mix(at, flight_point(next), moment.phase);
    Point gun = moment_on_screen(point_of_units(flight->from_x, flight->from_y));
    float size = 66 / (6 + (float)flight->age + moment.phase);
    light_comet(at, point_mix(at, gun, size / 28), size, bolt);
}

void vulcan_draw(void) {
    bool ahead = moment.next.tick != moment.now.tick;
    for (int slot = 0; slot < SHOT_LIMIT; slot++) {
        if (FROM_BEHIND)
            draw_from_behind(slot, ahead);
        else
            draw_from_the_side(&NOW.shots[slot], ahead ? &NEXT.shots[slot] : &NOW.shots[slot],
                               slot);
    }
}
