// Every `every` ticks a missile, up to `size` at once. They hunt one enemy until it is dead.
#include "core/marks.h"
#include "core/weapon.h"

enum { SPEED = 6, THRUST = 2, LIFE = 75, HALF = TILE_SIZE / 2, CLOSE = 3 };

static int8_t speed;
static uint8_t far_edge;

// It stops dead rather than overshoot an edge, where it would end.
static int8_t thrust(uint8_t from, uint8_t to) {
    if (speed < 0 ? from < HALF + SPEED : speed && from > far_edge)
        return 0;
    if (from < to)
        return speed < SPEED ? (int8_t)(speed + THRUST) : SPEED;
    return speed > -SPEED ? (int8_t)(speed - THRUST) : -SPEED;
}

// Its tiles point right, and then each an eighth of a turn further clockwise.
static void point(void) {
    static const uint8_t looks[] = {5, 6, 7, 4, 0, 0, 3, 2, 1};
    uint8_t way = 4;
    if (mark.vx >= CLOSE)
        way++;
    else if (mark.vx <= -CLOSE)
        way--;
    if (mark.vy >= CLOSE)
        way += 3;
    else if (mark.vy <= -CLOSE)
        way -= 3;
    mark.look = looks[way] | MARK_FRAGILE;
}

static void hunt(void) {
    speed = mark.vx;
    far_edge = FIELD_WIDTH - HALF - SPEED;
    mark.vx = thrust((uint8_t)(mark.left + HALF), weapon_target_x);
    speed = mark.vy;
    far_edge = FIELD_HEIGHT - HALF - SPEED;
    mark.vy = thrust((uint8_t)(mark.top + HALF), weapon_target_y);
    point();
}

void hound_step(void) {
    if (WEAPON.out && weapon_find_target())
        marks_steer(hunt);
    if (WEAPON.reload || marks_count() >= weapon_size(MOST_hound) || !weapon_round())
        return;
    marks_begin(1, 1);
    mark.life = LIFE;
    if (IN_DEPTH) {
        mark.vx = ++WEAPON.phase & 1 ? THRUST : -THRUST;
        mark.vy = -SPEED;
        marks_y = HULL_Y;
    } else {
        mark.vx = SPEED;
    }
    point();
    marks_add(mark.vx, mark.vy);
}

uint8_t hound_strike(void) {
    return marks_spend();
}
