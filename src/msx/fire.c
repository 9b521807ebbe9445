#include "msx/fire.h"

#include "core/pool.h"
#include "core/props.h"
#include "msx/names.h"

static void draw_spark(uint8_t x, uint8_t y) {
    names_seek_point(x, y);
    vdp_write(NAME_SPARK);
}

// A shot is two tiles long, and lies in one of four lanes so that it is within a unit of its row.
INLINE void draw_shot(const uint8_t slot, const uint8_t page, const uint8_t first_name) {
    const Shot *const shot = &state.shots[slot];
    if (shot->phase >= SHOT_FLYING && shot->x >= TILE_SIZE) {
        uint8_t y = shot->y;
        NAMES_TURN_Y(y);
        uint8_t x = (uint8_t)(shot->x - TILE_SIZE);
        NAMES_TURN_X(x);
        NAMES_SEEK(x, y, page);
        vdp_write((uint8_t)(shot->y & 6) | first_name);
        vdp_write((uint8_t)(shot->y & 6) | (NAME_VULCAN + 1));
    } else if (shot->phase != SHOT_FREE) {
        draw_spark(shot->x, shot->y);
    }
}
SHOT_RANGE_LOOP(draw_shots, draw_shot)

static uint8_t seen_x, seen_y;

// It shrinks as it goes.
static void draw_flight(uint8_t step) {
    if (seen_y >= FIELD_HEIGHT)
        return;
    names_seek_point(seen_x, seen_y);
    uint8_t quarter = (uint8_t)(seen_x >> 2 & 1) | (uint8_t)(seen_y >> 1 & 2);
    vdp_write(step < 2   ? NAME_NEAR_SHOT
              : step < 4 ? quarter | NAME_VULCAN
                         : quarter | (NAME_VULCAN + 4));
}

INLINE void draw_depth_shot(const uint8_t slot) {
    const Shot *const shot = &state.shots[slot];
    if (shot->phase == SHOT_SPARK) {
        draw_spark(shot->x, shot->y);
    } else if (shot->phase && shot->y < FIELD_HEIGHT) {
        seen_x = (uint8_t)(shot->x + state.depth.flights[slot].lag_x);
        seen_y = (uint8_t)(shot->y + state.depth.flights[slot].lag_y);
        draw_flight(shot->tail);
    }
}
SHOT_LOOP(draw_depth_shots, draw_depth_shot)

void fire_draw_shots(void) {
    if (IN_DEPTH)
        draw_depth_shots();
    else
        draw_shots(screen_page, NAME_VULCAN);
}

INLINE void draw_bullet(const uint8_t slot, const uint8_t page, const uint8_t unused) {
    const Bullet *const bullet = &state.bullets[slot];
    (void)unused;
    if (!bullet->size)
        return;
    uint8_t y = bullet->y.hi;
    NAMES_TURN_Y(y);
    uint8_t x = bullet->x.hi;
    NAMES_TURN_X(x);
    NAMES_DRAW_BULLET(x, y, page);
}
BULLET_RANGE_LOOP(draw_bullets, draw_bullet)

void fire_draw_bullets(void) {
    draw_bullets(screen_page, 0);
}

static void draw_dot(uint8_t x, uint8_t y) {
    if (y >= FIELD_HEIGHT)
        return;
    NAMES_TURN_Y(y);
    NAMES_TURN_X(x);
    NAMES_DRAW_BULLET(x, y, screen_page);
}

static void draw_diamond(uint8_t reach) {
    static uint8_t far;
    far = reach;
    if (seen_x >= far)
        draw_dot((uint8_t)(seen_x - far), seen_y);
    if ((uint8_t)(seen_x + far) > seen_x)
        draw_dot((uint8_t)(seen_x + far), seen_y);
    draw_dot(seen_x, (uint8_t)(seen_y - far));
    draw_dot(seen_x, (uint8_t)(seen_y + far));
}

// Four dots that close in. As sprites, these would crowd the hull's lines just when the orbs arrive
// there.
INLINE void draw_landing(const uint8_t slot) {
    const Prop *const landing = &props[PROP_LANDINGS + slot];
    if (!landing->flags || landing->x.hi >= FIELD_WIDTH / 2 || landing->y.hi >= 120)
        return;
    seen_x = PLACE_BYTE(landing->x);
    seen_y = PLACE_BYTE(landing->y);
    draw_diamond(state.depth.orbs[slot].flight.age < LANDING_SOON ? 12 : 8);
}
ORB_LOOP(draw_landings, draw_landing)

void fire_draw_landings(void) {
    draw_landings();
}
