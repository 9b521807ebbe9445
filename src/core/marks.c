#include "core/marks.h"

#include "core/hit.h"
#include "core/maths.h"
#include "core/pool.h"
#include "core/terrain.h"

#define MARKS (state.weapon.marks)

Mark mark;
Mark *marks_touched;
uint8_t marks_x, marks_y;

static uint8_t width, height;

void marks_begin(uint8_t columns, uint8_t rows) {
    width = (uint8_t)(columns << 3);
    height = (uint8_t)(rows << 3);
    mark.look = 0;
    mark.vx = mark.vy = 0;
    mark.life = 1;
}

static void add(void) {
    for (Mark *place = MARKS; place != MARKS + MARK_LIMIT; place++) {
        if (place->top == MARK_FREE) {
            bytes_copy(place, &mark, sizeof mark);
            return;
        }
    }
}

static uint8_t last_start;

static uint8_t start_of(uint8_t centre, int16_t offset) {
    uint16_t start = (uint16_t)(centre + offset);
    if ((uint8_t)(start >> 8))
        return offset < 0 ? 0 : last_start;
    return (uint8_t)start < last_start ? (uint8_t)start : last_start;
}

void marks_add(int8_t dx, int8_t dy) {
    static int8_t down;
    down = dy;
    last_start = (uint8_t)(FIELD_WIDTH - width);
    mark.left = start_of(marks_x, (int16_t)(dx - (width >> 1)));
    mark.right = (uint8_t)(mark.left + width - 1);
    last_start = (uint8_t)(FIELD_HEIGHT - height);
    mark.top = start_of(marks_y, (int16_t)(down - (height >> 1)));
    mark.bottom = (uint8_t)(mark.top + height - 1);
    add();
}

static void (*steering)(void);

INLINE void steer_one(const uint8_t slot) {
    if (MARKS[slot].top == MARK_FREE)
        return;
    bytes_copy(&mark, &MARKS[slot], sizeof mark);
    steering();
    MARKS[slot].look = mark.look;
    MARKS[slot].vx = mark.vx;
    MARKS[slot].vy = mark.vy;
}
MARK_LOOP(steer_all, steer_one)

void marks_steer(void (*steer)(void)) {
    steering = steer;
    steer_all();
}

static uint8_t count;

INLINE void count_one(const uint8_t slot) {
    if (MARKS[slot].top != MARK_FREE)
        count++;
}
MARK_LOOP(count_all, count_one)

uint8_t marks_count(void) {
    count = 0;
    count_all();
    return count;
}

void marks_clear(void) {
    for (uint8_t slot = 0; slot < MARK_LIMIT; slot++)
        MARKS[slot].top = MARK_FREE;
}

// It looks in its first and last tiles, halfway down: one look would leap a thin wall.
static bool meets_terrain(const Mark *flown) {
    static const Mark *looking;
    static uint8_t y;
    looking = flown;
    y = (uint8_t)((uint8_t)(looking->bottom - looking->top) >> 1) + 1;
    y += looking->top;
    return !TERRAIN_OPEN_ROW(y) && (terrain_solid((uint8_t)(looking->left + TILE_SIZE / 2), y) ||
                                    terrain_solid((uint8_t)(looking->right - 3), y));
}

INLINE void fly(const uint8_t slot) {
    Mark *const flown = &MARKS[slot];
    if (flown->top == MARK_FREE)
        return;
    if (--flown->life) {
        flown->left = (uint8_t)(flown->left + flown->vx);
        flown->right = (uint8_t)(flown->right + flown->vx);
        flown->top = (uint8_t)(flown->top + flown->vy);
        flown->bottom = (uint8_t)(flown->bottom + flown->vy);
        if (flown->left < flown->right && flown->top < flown->bottom &&
            flown->bottom < FIELD_HEIGHT && !(flown->look & MARK_FRAGILE && meets_terrain(flown)))
            return;
    }
    flown->top = MARK_FREE;
}
MARK_LOOP(fly_all, fly)

void marks_fly(void) {
    marks_x = SHIP_X;
    marks_y = SHIP_Y;
    if (IN_DEPTH) {
        marks_x = SIGHT_X;
        marks_y = SIGHT_Y;
    }
    fly_all();
}

INLINE void survey(const uint8_t slot) {
    if (MARKS[slot].top == MARK_FREE)
        return;
    if (MARKS[slot].top < state.weapon.top)
        state.weapon.top = MARKS[slot].top;
    if (MARKS[slot].bottom >= state.weapon.bottom)
        state.weapon.bottom = MARKS[slot].bottom;
}
MARK_LOOP(survey_all, survey)

void marks_survey(void) {
    state.weapon.top = MARK_FREE;
    state.weapon.bottom = 0;
    survey_all();
    state.weapon.out = state.weapon.top != MARK_FREE;
}

static uint8_t box_right, touching;

// A free mark's top is below every box.
INLINE void touch(const uint8_t slot, const uint8_t top, const uint8_t end) {
    Mark *const tried = &MARKS[slot];
    if (tried->top < end && tried->bottom >= top && tried->right >= hit_box.left &&
        box_right >= tried->left) {
        marks_touched = tried;
        touching = true;
    }
}
MARK_RANGE_LOOP(touch_all, touch)

uint8_t marks_touch(void) {
    touching = false;
    box_right = (uint8_t)(hit_box.left + hit_box.width - 1);
    touch_all(hit_box.top, (uint8_t)(hit_box.top + hit_box.height));
    return touching;
}

uint8_t marks_spend(void) {
    static uint8_t damage;
    damage = 0;
    do {
        marks_touched->top = MARK_FREE;
        damage = maths_add_held(damage, state.weapon.tuning.damage);
    } while (marks_touch());
    return damage;
}
