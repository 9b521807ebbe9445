#include "core/marks.h"

#include "core/hit.h"
#include "core/maths.h"
#include "core/pool.h"
#include "core/terrain.h"

#define MARKS (state.weapon.marks)

Mark mark;
uint8_t marks_x, marks_y;

// Along each axis: half the size, the size less one, and the last centre that keeps it on the
// field.
static uint8_t half_width, width, last_x, half_height, height, last_y;
static Mark *next_place; // none before this is free

void marks_begin(uint8_t columns, uint8_t rows) {
    half_width = (uint8_t)(columns << 2);
    width = (uint8_t)((half_width << 1) - 1);
    last_x = (uint8_t)(FIELD_WIDTH - half_width);
    half_height = (uint8_t)(rows << 2);
    height = (uint8_t)((half_height << 1) - 1);
    last_y = (uint8_t)(FIELD_HEIGHT - half_height);
    mark.look = 0;
    mark.vx = mark.vy = 0;
    mark.life = 1;
}

static uint8_t moved(uint8_t from, int8_t offset) {
    uint8_t to = (uint8_t)(from + offset);
    if (offset & 128)
        return to < from ? to : 0;
    return to < from ? 255 : to;
}

static void add(Mark *place) {
    for (; place != MARKS + MARK_LIMIT; place++) {
        if (place->top == MARK_FREE) {
            next_place = place + 1;
            bytes_copy(place, &mark, sizeof mark);
            return;
        }
    }
}

void marks_add(int8_t dx, int8_t dy) {
    static int8_t down;
    down = dy;
    uint8_t centre = moved(marks_x, dx);
    if (centre >= last_x)
        centre = last_x;
    centre = centre < half_width ? 0 : (uint8_t)(centre - half_width);
    mark.left = centre;
    mark.right = (uint8_t)(centre + width);
    centre = moved(marks_y, down);
    if (centre >= last_y)
        centre = last_y;
    centre = centre < half_height ? 0 : (uint8_t)(centre - half_height);
    mark.top = centre;
    mark.bottom = (uint8_t)(centre + height);
    add(next_place);
}

void marks_add_again(void) {
    add(next_place);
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
            flown->bottom < FIELD_HEIGHT &&
            !(flown->look & MARK_FRAGILE &&
              (!TERRAIN_OPEN_ROW(flown->top) || !TERRAIN_OPEN_ROW(flown->bottom)) &&
              meets_terrain(flown)))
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
    next_place = MARKS;
    fly_all();
}

INLINE void survey(const uint8_t slot) {
    const Mark *const seen = &MARKS[slot];
    if (seen->top == MARK_FREE)
        return;
    if (seen->top < state.weapon.top)
        state.weapon.top = seen->top;
    if (seen->bottom >= state.weapon.bottom)
        state.weapon.bottom = seen->bottom;
    if (seen->left < state.weapon.left)
        state.weapon.left = seen->left;
    if (seen->right >= state.weapon.right)
        state.weapon.right = seen->right;
}
MARK_LOOP(survey_all, survey)

void marks_survey(void) {
    state.weapon.top = state.weapon.left = MARK_FREE;
    state.weapon.bottom = state.weapon.right = 0;
    survey_all();
    state.weapon.out = state.weapon.top != MARK_FREE;
}

static uint8_t box_right;
static uint8_t touching; // a bit for each mark

// A free mark's top is below every box.
INLINE void touch(const uint8_t slot, const uint8_t top, const uint8_t end) {
    Mark *const tried = &MARKS[slot];
    if (tried->top < end && tried->bottom >= top && tried->right >= hit_box.left &&
        box_right >= tried->left)
        touching |= (uint8_t)(1 << slot);
}
MARK_RANGE_LOOP(touch_all, touch)

uint8_t marks_touch(void) {
    touching = false;
    box_right = (uint8_t)(hit_box.left + hit_box.width - 1);
    touch_all(hit_box.top, (uint8_t)(hit_box.top + hit_box.height));
    return touching;
}

static uint8_t damage;

INLINE void spend(const uint8_t slot) {
    if (touching & (uint8_t)(1 << slot)) {
        MARKS[slot].top = MARK_FREE;
        damage = maths_add_held(damage, state.weapon.tuning.damage);
    }
}
MARK_LOOP(spend_all, spend)

uint8_t marks_spend(void) {
    damage = 0;
    spend_all();
    return damage;
}
