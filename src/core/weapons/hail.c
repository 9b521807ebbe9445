// Every `every` ticks, a gust of `size` hailstones over the whole screen. Each falls down a column
// of its own, so an actor need test only the two or three that are over it.
#include "core/hit.h"
#include "core/maths.h"
#include "core/pool.h"
#include "core/weapon.h"

enum { SCATTER = 13 }; // odd, so it goes through every column

static uint8_t falling;

INLINE void fall(const uint8_t column) {
    if (WEAPON.drops[column] != DROP_GONE) {
        WEAPON.drops[column]++;
        falling = true;
    }
}
DROP_LOOP(fall_all, fall)

// They start up to 16 rows above the field, where a row's byte is too large to be drawn or to hit.
static void blow(void) {
    uint8_t column = WEAPON.phase += 5;
    for (uint8_t left = weapon_size(MOST_hail); left; left--) {
        column = (uint8_t)(column + SCATTER) & (DROP_LIMIT - 1);
        if (WEAPON.drops[column] == DROP_GONE)
            WEAPON.drops[column] = (uint8_t) ~(left >> 1);
    }
    WEAPON.gust = WEAPON.tuning.every;
    state.events[EVENT_SPECIAL] = 1;
}

void hail_step(void) {
    if (WEAPON.gust)
        WEAPON.gust--;
    if (WEAPON.gust > WEAPON.tuning.every) // the power has been raised
        WEAPON.gust = WEAPON.tuning.every;
    if (WEAPON.trigger && !WEAPON.gust)
        blow();
    WEAPON.reload = WEAPON.gust;
    falling = false;
    fall_all();
    WEAPON.out = falling;
    WEAPON.top = WEAPON.left = 0;
    WEAPON.right = FIELD_WIDTH - 1;
    WEAPON.bottom = FIELD_HEIGHT - 1;
}

static uint8_t *stone; // that was found
static uint8_t first_row, rows;

static uint8_t find(uint8_t columns, uint8_t *drop) {
    for (; !WITHIN(*drop, first_row, rows); drop++) {
        if (!--columns)
            return false;
    }
    stone = drop;
    return true;
}

uint8_t hail_touch(void) {
    static uint8_t first_column;
    first_row = hit_box.top >> 3;
    rows = (uint8_t)((uint8_t)(hit_box.top + hit_box.height + 7) >> 3);
    rows -= first_row;
    first_column = hit_box.left >> 3;
    uint8_t last = (uint8_t)(hit_box.left + hit_box.width - 1) >> 3;
    return find((uint8_t)(last - first_column + 1), &WEAPON.drops[first_column]);
}

uint8_t hail_strike(void) {
    static uint8_t damage;
    damage = 0;
    do {
        *stone = DROP_GONE;
        damage = maths_add_held(damage, WEAPON.tuning.damage);
    } while (hail_touch());
    return damage;
}
