#include "msx/fire.h"

#include "core/pool.h"
#include "msx/names.h"

static void draw_spark(uint8_t x, uint8_t y) {
    NAMES_SEEK(x, y);
    vdp_write(NAME_SPARK);
}

// A shot is two tiles long, and lies in one of four lanes so that it is within a unit of its row.
INLINE void draw_shot(const uint8_t slot) {
    const Shot *const shot = &state.shots[slot];
    if (shot->phase >= SHOT_FLYING && shot->x >= TILE_SIZE) {
        NAMES_SEEK((uint8_t)(shot->x - TILE_SIZE), shot->y);
        vdp_write((uint8_t)(shot->y & 6) | NAME_WEAPONS);
        vdp_write((uint8_t)(shot->y & 6) | (NAME_WEAPONS + 1));
    } else if (shot->phase != SHOT_FREE) {
        draw_spark(shot->x, shot->y);
    }
}
SHOT_LOOP(draw_shots, draw_shot)

void fire_draw_shots(void) {
    draw_shots();
}

INLINE void draw_bullet(const uint8_t slot) {
    const Bullet *const bullet = &state.bullets[slot];
    if (bullet->size)
        NAMES_DRAW_BULLET(bullet->x.hi, bullet->y.hi);
}
BULLET_LOOP(draw_bullets, draw_bullet)

void fire_draw_bullets(void) {
    draw_bullets();
}
