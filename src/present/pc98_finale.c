// A boss's last explosion, on the graphics planes: light breaks out of it, and then a fireball
// swells, cools and burns hollow inside a shock wave.
#include <math.h>

#include "present/fade.h"
#include "present/pc98_parts.h"
#include "present/pc98_sketch.h"

enum {
    RAYS = 9,
    PUFFS = 20,
    HEATS = 4,
};

static const Pc98Pen solid = {0, PC98_SOLID}, half = {0, PC98_HALF};

static Pc98Point centre;

static int age(void) {
    return FINALE_TICKS - state.finale;
}

static Pc98Point out(float angle, float distance) {
    return (Pc98Point){centre.x + distance * cosf(angle), centre.y + distance * sinf(angle)};
}

// `heat` counts the colours from red to white, and `time` goes from 0 to 1.
static void sketch_rays(int heat, float time) {
    float thin = (float)(HEATS - heat) / HEATS;
    for (int ray = 0; heat >= HEATS / 2 && ray < RAYS; ray++) {
        float grown = time * 1.6F - (float)(ray * 4 % RAYS) / RAYS;
        float angle = pc98_sketch_bearing(ray, RAYS) + time * 0.2F, spread = 0.09F * grown * thin;
        const Pc98Point corners[] = {centre, out(angle - spread, 260 * grown),
                                     out(angle, 520 * grown), out(angle + spread, 260 * grown)};
        if (grown > 0)
            pc98_sketch_polygon(corners, 4, heat == HEATS - 1 ? solid : half);
    }
    float radius = (12 + 30 * time) * (0.6F + thin * 0.6F);
    pc98_sketch_disc(centre, radius + 4, half);
    pc98_sketch_disc(centre, radius, solid);
}

// The puffs lie on a spiral. Each swells, and then cools and shrinks, the innermost first.
static void sketch_puffs(int heat, float time, Pc98Pen pen) {
    float left = 1 - time, reach = 40 + 108 * (1 - left * left * left);
    for (int puff = 0; puff < PUFFS; puff++) {
        float far = sqrtf((float)puff / PUFFS), luck = pc98_sketch_chance(puff, 1);
        float burnt = time / (0.45F + 0.35F * far + 0.2F * luck);
        float size =
            1 - burnt * burnt * burnt - (float)heat * (0.04F + 0.3F * burnt * (0.5F + far));
        float radius = reach * (0.4F - 0.26F * far + 0.12F * luck) * size;
        Pc98Point middle = out((float)puff * 2.4F, reach * far * (1 - (float)heat * 0.13F));
        middle.y -= 24 * time * time;
        radius -= pen.tone == PC98_SOLID ? 3 + 8 * burnt : 0;
        if (size > 0 && radius > 0)
            pc98_sketch_disc(middle, radius, pen);
    }
}

static void sketch_blast(int heat, float time) {
    if (heat % 2 == 0) // a soft edge on every colour would cost too much
        sketch_puffs(heat, time, half);
    sketch_puffs(heat, time, solid);
    float wave = 70 + 620 * time;
    if (heat == HEATS - 2)
        pc98_sketch_ring(centre, (Pc98Point){wave, wave * 0.28F}, 0.82F + 0.18F * time, half);
    if (heat == HEATS - 1) {
        pc98_sketch_ring(centre, (Pc98Point){wave, wave * 0.28F}, 0.94F + 0.06F * time, solid);
        pc98_sketch_ring(centre, (Pc98Point){wave * 0.7F, wave * 0.7F}, 0.97F + 0.03F * time, half);
    }
}

static float on_screen(uint8_t units, Word camera) {
    Word place;
    SET_WORD(place, PLACE(units) + WORD(camera));
    return (float)(PLACE_UNITS(place) * PC98_UNIT);
}

Pc98Point pc98_finale_centre(void) {
    return (Pc98Point){on_screen(state.finale_x, state.depth.camera_x),
                       on_screen(state.finale_y, state.depth.camera_y)};
}

void pc98_finale_draw(Pc98Video *video, const uint8_t *inks) {
    static const HudInk heats[HEATS] = {HUD_RED, HUD_ORANGE, HUD_YELLOW, HUD_WHITE};
    if (!state.finale)
        return;
    centre = pc98_finale_centre();
    for (int heat = 0; heat < HEATS; heat++) {
        pc98_sketch_begin();
        if (age() < FADE_BLAST_AGE)
            sketch_rays(heat, (float)(age() + 1) / FADE_BLAST_AGE);
        else
            sketch_blast(heat, (float)(age() - FADE_BLAST_AGE) / (FINALE_TICKS - FADE_BLAST_AGE));
        pc98_field_cut(PC98_VITALS);
        pc98_sketch_to_planes(video, inks[heats[heat]]);
    }
}
