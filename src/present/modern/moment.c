#include "present/modern/moment.h"

#include "core/readout.h"
#include "present/hud.h"

enum {
    LEAP = 96,           // pixels in a tick: anything faster was put there, and does not glide
    OVERSHOOT = 4,       // pixels that the ship may be shown beyond its place
    CLOCK_TICKS = 28800, // a float still counts 256ths of these
};

Instant moment;
static bool fresh;

void moment_forget(void) {
    fresh = true;
}

static void photograph(Still *still) {
    if (IN_DEPTH)
        props_place();
    still->game = state;
    bytes_copy(still->props, props, sizeof props);
    still->tick = readout_tick();
    still->hit_age = hud_hit_age();
}

static float pixels_of(Word place) {
    return ((float)PLACE_UNITS(place) + (float)(place.lo & 127) / 128) * UNIT;
}

static float scroll_of(const State *game) {
    return ((float)(WORD(game->terrain.column) * TILE_SIZE) +
            (float)game->terrain.fine / SPEED_ONE) *
           UNIT;
}

// The ground carries an actor by whole units, and the rest of the scroll is made up here.
static Point place_of(const State *game, const Actor *actor) {
    Point place = {pixels_of(actor->x), pixels_of(actor->y)};
    if (actor->traits & TRAIT_GROUND && game->view == VIEW_SIDE)
        place.x -= (float)(game->terrain.fine % SPEED_ONE) / SPEED_ONE * UNIT;
    return place;
}

const Actor *moment_successor(const Actor *actor) {
    const Actor *next = &moment.next.game.actors[actor - moment.now.game.actors];
    return next->flags && next->generation == actor->generation ? next : actor;
}

static Point step_of(const Actor *actor) {
    Point from = place_of(&moment.now.game, actor);
    const Actor *next = moment_successor(actor);
    Point to = next == actor ? from : place_of(&moment.next.game, next);
    Point step = point_along(to, from, -1);
    return fabsf(step.x) + fabsf(step.y) < LEAP ? step : (Point){0, 0};
}

static Point in_world(const Actor *actor) {
    return point_along(place_of(&moment.now.game, actor), step_of(actor), moment.phase);
}

// A key that slows the ship late in a tick shortens a step that was mostly shown. It then waits
// where it is, rather than going back.
static float ratchet(float shown, float wanted, float step) {
    return (shown - wanted) * step > 0 && fabsf(shown - wanted) <= OVERSHOOT ? shown : wanted;
}

static void settle(float phase) {
    moment.phase = phase;
    moment.clock = (float)(moment.now.tick % CLOCK_TICKS) + phase;
    moment.scroll = mix(scroll_of(&moment.now.game), scroll_of(&moment.next.game), phase);
    moment.ship = in_world(&moment.now.game.actors[SHIP_SLOT]);
}

static void aim_camera(void) {
    moment.camera = (Point){0, 0};
    if (moment.now.game.view == VIEW_DEPTH)
        moment.camera = point_along(point_of_units(SIGHT_X, SIGHT_Y), moment.ship, -1);
}

static Point glided; // the ship, at the last glide

bool moment_take(void) {
    uint32_t ticks = readout_tick() - moment.now.tick;
    bool follows = !fresh && ticks <= 1;
    fresh = false;
    photograph(&moment.now);
    moment.next = moment.now;
    settle(0);
    aim_camera();
    if (!follows)
        glided = moment.ship;
    return follows;
}

void moment_glide(float phase) {
    photograph(&moment.next);
    settle(phase);
    Point step = step_of(&moment.now.game.actors[SHIP_SLOT]);
    moment.ship = glided =
        (Point){ratchet(glided.x, moment.ship.x, step.x), ratchet(glided.y, moment.ship.y, step.y)};
    aim_camera();
}

Point moment_on_screen(Point world) {
    return point_along(world, moment.camera, 1);
}

Point moment_actor(const Actor *actor) {
    if (actor == &moment.now.game.actors[SHIP_SLOT])
        return moment_ship();
    Point place = moment_on_screen(in_world(actor));
    // Rounded as the terrain is, it never slips by a pixel.
    if (actor->traits & TRAIT_GROUND && moment.now.game.view == VIEW_SIDE)
        place.x = (float)(nearest(place.x + moment.scroll) - nearest(moment.scroll));
    return place;
}

Point moment_ship(void) {
    return moment.now.game.view == VIEW_DEPTH ? point_of_units(SIGHT_X, HULL_Y) : moment.ship;
}

float moment_since(uint32_t tick) {
    return (float)(moment.now.tick - tick) + moment.phase;
}
