// The parts of the modern display, each in the file of its name. They show `moment`, and take what
// memory they need from an arena when they open.
#ifndef PRESENT_MODERN_PARTS_H
#define PRESENT_MODERN_PARTS_H

#include "present/hud.h"
#include "present/modern/light.h"
#include "present/modern/modern.h"
#include "present/modern/moment.h"

enum { WIDTH = HUD_FIELD_WIDTH, HEIGHT = HUD_FIELD_HEIGHT };

#define NOW (moment.now.game)
#define NEXT (moment.next.game)
#define FROM_BEHIND (NOW.view == VIEW_DEPTH)

// No effect is magenta: that is the enemy's fire.
enum {
    HUE_ICE = 0x38B0FF,
    HUE_SEA = 0x1860FF,
    HUE_LEAF = 0x30FF60,
    HUE_GOLD = 0xFFC030,
    HUE_FLAME = 0xFF7018,
    HUE_BLOOD = 0xFF2808,
    HUE_PEARL = 0xB8D8FF,
};

// Everything behind the actors.
void scenery_open(Arena *arena, const Art *source);
void scenery_draw_distance(const Image *field);
void scenery_draw_terrain(const Image *field);

void panorama_open(Arena *arena, const Art *art);
void panorama_draw(const Image *field);
Point panorama_horizon(void); // its middle, on the screen

// Actors, the ship and enemy fire.
typedef enum {
    CAST_GROUND,    // under the terrain
    CAST_BACK,      // under the special weapon: the large actors, and all behind them
    CAST_EXPLODING, // over that, but never over a small enemy
    CAST_FRONT,
} CastLayer;
void cast_open(Arena *arena, const Stage *stage);
void cast_notice(const State *before); // or NULL for a fresh start
void cast_draw_actors(const Image *field, CastLayer layer);
void cast_draw_ship(const Image *field);
void cast_draw_enemy_fire(const Image *field);
Image cast_body(int pattern); // without its halo
// HUE_FLAME, unless its art is a splash or the like, which gets no fire and no smoke.
uint32_t cast_explosion_hue(const Actor *actor);

// The player's fire.
void specials_open(Arena *arena);
void specials_draw(const Image *field);
void vulcan_draw(void);

// What outlives its cause: sparks, smoke and wreckage. This is all that a display opened in
// mid-fight lacks, and none of it can hurt.
void particles_notice(const State *before); // or NULL for a fresh start
void particles_draw_smoke(void);
void particles_draw_sparks(const Image *field);

// Explosions.
void fire_draw_explosion(const Actor *actor, float radius, float time);
void fire_draw_finale(void);
float fire_finale_age(void); // ticks since its blast, which are negative before it or without one

// The HUD, and the panels over the field.
void frame_open(Arena *arena, const Stage *stage);
void frame_draw(const Caption *caption);
void frame_draw_weapons(void);
void frame_lay_panels(const Image *field);
void frame_scan(uint32_t *pixels, int pitch);

#endif
