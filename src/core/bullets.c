#include "core/bullets.h"

#include "core/maths.h"
#include "core/player.h"
#include "core/pool.h"
#include "core/terrain.h"

enum {
    EDGE = 8,    // more than a bullet moves in a tick
    HALFWAY = 8, // more than a bullet and the ship close in half a tick
    HALF_UNIT = 128,
};

BulletOrder bullets_order;

void bullets_cancel(void) {
    Bullet *bullet = state.bullets;
    for (uint8_t slot = 0; slot < BULLET_LIMIT; slot++, bullet++) {
        bullet->size = 0;
        bullet->slot = slot;
        state.free_bullets[slot] = slot;
    }
    state.free_bullet_count = state.rules.bullet_limit;
}

void bullets_fire(const Actor *actor) {
    if (!state.free_bullet_count)
        return;
    uint16_t x = (uint16_t)(maths_units(WORD(actor->x)) + actor->muzzle_x);
    uint16_t y = (uint16_t)(maths_units(WORD(actor->y)) + actor->muzzle_y);
    if (x >= FIELD_WIDTH || y >= FIELD_HEIGHT)
        return;
    state.free_bullet_count--;
    Bullet *bullet = &state.bullets[state.free_bullets[state.free_bullet_count]];
    bullet->size = WITHIN(bullets_order.size, 1, BULLET_SIZES) ? bullets_order.size : 1;
    bullet->damage = bullets_order.damage;
    SET_WORD(bullet->x, x << 8 | HALF_UNIT);
    SET_WORD(bullet->y, y << 8 | HALF_UNIT);
    uint8_t speed = bullets_order.speed;
    if (speed > BULLET_SPEED_LIMIT)
        speed = BULLET_SPEED_LIMIT;
    // From 128ths of an eighth to 256ths of a unit.
    SET_WORD(bullet->vx, MATHS_COSINE(bullets_order.angle, speed) >> 2);
    SET_WORD(bullet->vy, maths_sine(bullets_order.angle, speed) >> 2);
}

static void end(Bullet *bullet) {
    bullet->size = 0;
    state.free_bullets[state.free_bullet_count] = bullet->slot;
    state.free_bullet_count++;
}

// Near either side, where a byte would wrap round, or in a row with terrain.
static void pass_edge(Bullet *bullet) {
    uint8_t x = bullet->x.hi;
    uint8_t y = bullet->y.hi;
    uint8_t before = (uint8_t)((uint16_t)(WORD(bullet->x) - WORD(bullet->vx)) >> 8);
    if ((bullet->vx.hi & 128 ? x > before : x < before) || y >= FIELD_HEIGHT ||
        terrain_solid(x, y) ||
        // Flying against the scroll, it can cross more than a tile.
        ((int8_t)(x - before + state.terrain.step) > TILE_SIZE && terrain_solid(before, y)))
        end(bullet);
}

VISITOR void move(Bullet *const bullet) {
    if (!bullet->size)
        return;
    ADD_WORD(bullet->x, WORD(bullet->vx));
    ADD_WORD(bullet->y, WORD(bullet->vy));
    if (!WITHIN(bullet->x.hi, EDGE, FIELD_WIDTH - 2 * EDGE) || !TERRAIN_OPEN_ROW(bullet->y.hi))
        pass_edge(bullet);
}

void bullets_move(void) {
    FOR_EACH_BULLET(move);
}

static bool inside(int16_t dx, int16_t dy) {
    int16_t reach_x = (int16_t)(SHIP.half_width + BULLET_CORE);
    int16_t reach_y = (int16_t)(SHIP.half_height + BULLET_CORE);
    return dx > -reach_x && dx < reach_x && dy > -reach_y && dy < reach_y;
}

// Now, and half a tick ago: together they close too fast for one look a tick.
static void meet(Bullet *bullet) {
    if (!bullet->size || state.player.grace)
        return;
    int16_t dx = (int16_t)(bullet->x.hi - SHIP_X);
    int16_t dy = (int16_t)(bullet->y.hi - SHIP_Y);
    int8_t closed_x = (int8_t)(bullet->vx.hi - (SHIP_X - state.player.from_x));
    int8_t closed_y = (int8_t)(bullet->vy.hi - (SHIP_Y - state.player.from_y));
    if (inside(dx, dy) ||
        inside((int16_t)(dx - (closed_x >> 1)), (int16_t)(dy - (closed_y >> 1)))) {
        player_hurt(bullet->damage);
        end(bullet);
    }
}

static uint8_t near_left, near_width, near_top, near_height;

VISITOR void approach(Bullet *const bullet) {
    if (WITHIN(bullet->x.hi, near_left, near_width) && WITHIN(bullet->y.hi, near_top, near_height))
        meet(bullet);
}

void bullets_meet_ship(void) {
    uint8_t reach = (uint8_t)(SHIP.half_width + BULLET_CORE + HALFWAY);
    near_left = (uint8_t)(SHIP_X - reach);
    near_width = maths_add_held(reach, reach);
    reach = (uint8_t)(SHIP.half_height + BULLET_CORE + HALFWAY);
    near_top = (uint8_t)(SHIP_Y - reach);
    near_height = maths_add_held(reach, reach);
    FOR_EACH_BULLET(approach);
}
