#include "core/bullets.h"

#include "core/maths.h"
#include "core/player.h"
#include "core/pool.h"
#include "core/terrain.h"
#include "core/vm.h"

enum {
    EDGE = 8,    // more than a bullet moves in a tick
    HALFWAY = 6, // what the fastest bullet and a ship at 4 close in half a tick
    HALF_UNIT = 128,
    SHIP_HALF_LIMIT = 64, // half the largest picture; it keeps the sums here within a byte
};

BulletOrder bullets_order;

INLINE void cancel(const uint8_t slot) {
    state.bullets[slot].size = 0;
    state.free_bullets[slot] = slot;
}
BULLET_LOOP(cancel_all, cancel)

INLINE void cancel_orb(const uint8_t slot) {
    state.depth.orbs[slot].alive = false;
}
ORB_LOOP(cancel_orbs, cancel_orb)

void bullets_cancel(void) {
    if (BULLETS_FLYING)
        cancel_all();
    state.free_bullet_count = state.rules.bullet_limit;
    cancel_orbs();
}

// Where a muzzle is along one axis, if that is within 0 to 255.
static uint8_t muzzle;
static bool find_muzzle(int8_t offset, uint16_t place) {
    if (offset)
        place += MATHS_STRIDE(offset);
    muzzle = (uint8_t)((uint16_t)(place << 1) >> 8);
    return place < PLACE(256);
}

static Bullet made;

// From 128ths of an eighth to 256ths of a unit.
static int16_t component(uint8_t angle) {
    return maths_sine(angle, bullets_order.speed) >> 2;
}

void bullets_fire(void) {
    if (!state.free_bullet_count || !find_muzzle(vm_self->muzzle_y, WORD(vm_self->y)) ||
        muzzle >= FIELD_HEIGHT)
        return;
    made.y.hi = muzzle;
    if (!find_muzzle(vm_self->muzzle_x, WORD(vm_self->x)))
        return;
    made.x.hi = muzzle;
    made.x.lo = made.y.lo = HALF_UNIT;
    made.size = WITHIN(bullets_order.size, 1, BULLET_SIZES) ? bullets_order.size : 1;
    made.damage = bullets_order.damage;
    if (bullets_order.speed > BULLET_SPEED_LIMIT)
        bullets_order.speed = BULLET_SPEED_LIMIT;
    SET_WORD(made.vx, component((uint8_t)(bullets_order.angle + 64)));
    SET_WORD(made.vy, component(bullets_order.angle));
    state.free_bullet_count--;
    made.slot = state.free_bullets[state.free_bullet_count];
    bytes_copy(&state.bullets[made.slot], &made, sizeof made);
}

static Bullet seen; // a copy of the one being looked at, which SDCC reads three times as fast

static void end(Bullet *bullet) {
    bullet->size = 0;
    state.free_bullets[state.free_bullet_count] = bullet->slot;
    state.free_bullet_count++;
}

// Near either side, where a byte would wrap round, or flying against the scroll, when it can cross
// more than a tile.
static void check_flight(Bullet *bullet) {
    static uint8_t before;
    bytes_copy(&seen, bullet, sizeof seen);
    before = (uint8_t)((uint16_t)(WORD(seen.x) - WORD(seen.vx)) >> 8);
    if (seen.vx.hi & 128 ? seen.x.hi <= before : seen.x.hi >= before) {
        if (TERRAIN_OPEN_ROW(seen.y.hi))
            return;
        if (seen.y.hi < FIELD_HEIGHT && !terrain_solid(seen.x.hi, seen.y.hi) &&
            ((int8_t)(seen.x.hi - before + state.terrain.step) <= TILE_SIZE ||
             !terrain_solid(before, seen.y.hi)))
            return;
    }
    end(bullet);
}

static void move_at_edge(Bullet *bullet) {
    ADD_WORD(bullet->y, WORD(bullet->vy));
    check_flight(bullet);
}

// Most are in open rows, and most of the rest fly left and meet nothing.
INLINE void move(const uint8_t slot, const uint8_t open_top, const uint8_t open_height) {
    Bullet *const bullet = &state.bullets[slot];
    if (!bullet->size)
        return;
    uint16_t x = (uint16_t)(WORD(bullet->x) + WORD(bullet->vx));
    SET_WORD(bullet->x, x);
    if (!WITHIN((uint8_t)(x >> 8), EDGE, FIELD_WIDTH - 2 * EDGE)) {
        move_at_edge(bullet);
        return;
    }
    uint16_t y = (uint16_t)(WORD(bullet->y) + WORD(bullet->vy));
    SET_WORD(bullet->y, y);
    if (!WITHIN((uint8_t)(y >> 8), open_top, open_height) &&
        (!(bullet->vx.hi & 128) || terrain_blocks(bullet->x.hi, bullet->y.hi)))
        check_flight(bullet);
}
BULLET_RANGE_LOOP(move_all, move)

void bullets_move(void) {
    move_all(state.terrain.open_top, state.terrain.open_height);
}

// How near their centres must be.
static uint8_t reach_x, reach_y;
static bool inside(uint8_t dx, uint8_t dy) {
    return WITHIN((uint8_t)(dx + reach_x), 1, (uint8_t)(reach_x << 1) - 1) &&
           WITHIN((uint8_t)(dy + reach_y), 1, (uint8_t)(reach_y << 1) - 1);
}

// Now, and half a tick ago: together they close too fast for one look a tick.
static void meet(Bullet *bullet) {
    static uint8_t dx, dy, closed_x, closed_y;
    bytes_copy(&seen, bullet, sizeof seen);
    dx = (uint8_t)(seen.x.hi - SHIP_X);
    dy = (uint8_t)(seen.y.hi - SHIP_Y);
    if (state.player.grace || (seen.x.hi < SHIP_X) != (dx >= 128))
        return; // or it is at the far side, and only seems near
    if (!inside(dx, dy)) {
        closed_x = (uint8_t)(seen.vx.hi - SHIP_X + state.player.from_x);
        closed_y = (uint8_t)(seen.vy.hi - SHIP_Y + state.player.from_y);
        dx -= (uint8_t)((int8_t)closed_x >> 1);
        dy -= (uint8_t)((int8_t)closed_y >> 1);
        if (!inside(dx, dy))
            return;
    }
    player_hurt(seen.damage);
    end(bullet);
}

static void parry(Bullet *bullet) {
    if (player_parry())
        end(bullet);
}

static uint8_t near_top, near_height;
static void (*on_meeting)(Bullet *bullet);

INLINE void approach(const uint8_t slot, const uint8_t left, const uint8_t width) {
    Bullet *const bullet = &state.bullets[slot];
    if (WITHIN(bullet->x.hi, left, width) && WITHIN(bullet->y.hi, near_top, near_height) &&
        bullet->size)
        on_meeting(bullet);
}
BULLET_RANGE_LOOP(approach_all, approach)

static uint8_t reach_of(uint8_t half) {
    return (uint8_t)((half < SHIP_HALF_LIMIT ? half : SHIP_HALF_LIMIT) + BULLET_CORE);
}

// It reaches back towards the ship, which brings it forward as the bullets come.
void bullets_meet_guard(void) {
    const Mark *const guard = state.weapon.marks;
    on_meeting = parry;
    near_top = (uint8_t)(guard->top - BULLET_CORE);
    near_height = (uint8_t)(guard->bottom + BULLET_CORE + 1 - near_top);
    approach_all((uint8_t)(guard->left - HALFWAY),
                 (uint8_t)(guard->right - guard->left + 1 + HALFWAY));
}

void bullets_meet_ship(void) {
    on_meeting = meet;
    reach_x = reach_of(SHIP.half_width);
    reach_y = reach_of(SHIP.half_height);
    near_top = (uint8_t)(SHIP_Y - reach_y - HALFWAY);
    near_height = (uint8_t)((reach_y + HALFWAY) << 1);
    approach_all((uint8_t)(SHIP_X - reach_x - HALFWAY), (uint8_t)((reach_x + HALFWAY) << 1));
}
