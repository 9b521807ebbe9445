// Debris in the text plane's block graphics: embers from a boss's last explosion, and sparks from a
// ship that is hit.
#include <math.h>

#include "present/fade.h"
#include "present/hud.h"
#include "present/pc98_parts.h"
#include "present/pc98_sketch.h"

enum { DOT = 4, EMBERS = 36, EMBER_DOTS = 3, SPARKS = 9 };

typedef struct {
    Pc98Point centre;
    int count, dots; // pieces, and the dots in each one's trail
    float near, far; // where they start, and how much further the fastest goes
    float time;      // from 0 to 1
} Burst;

// Each piece slows, falls and cools.
static void sketch_burst(Burst burst) {
    static const uint8_t heats[] = {PC98_TEXT_WHITE, PC98_TEXT_YELLOW, PC98_TEXT_YELLOW,
                                    PC98_TEXT_RED};
    for (int piece = 0; piece < burst.count; piece++) {
        float angle = pc98_sketch_bearing(piece, burst.count), luck = pc98_sketch_chance(piece, 2);
        float flown = burst.near + burst.far * (0.4F + 0.6F * luck) * burst.time * (2 - burst.time);
        float across = cosf(angle), down = sinf(angle);
        float fall = burst.far / 7 * burst.time * burst.time;
        Pc98Pen pen = {heats[(int)(3 * burst.time + 0.99F * luck)], PC98_SOLID};
        for (int dot = 0; dot < burst.dots; dot++) {
            float distance = flown - (float)(dot * DOT) * 1.5F * (1 - burst.time);
            pc98_sketch_box((Pc98Crop){(int)(burst.centre.x + distance * across) & -DOT,
                                       (int)(burst.centre.y + distance * down + fall) & -DOT, DOT,
                                       DOT},
                            pen);
        }
    }
}

void pc98_debris_draw(Pc98Video *video) {
    int blast = FINALE_TICKS - state.finale - FADE_BLAST_AGE, hit = hud_hit_age();
    pc98_sketch_begin();
    if (state.finale && blast >= 0)
        sketch_burst((Burst){pc98_finale_centre(), EMBERS, EMBER_DOTS, 40, 420,
                             (float)blast / (FINALE_TICKS - FADE_BLAST_AGE)});
    if (hit >= 0) {
        Pc98Point ship = {(float)((IN_DEPTH ? SIGHT_X : SHIP_X) * PC98_UNIT),
                          (float)((IN_DEPTH ? HULL_Y : SHIP_Y) * PC98_UNIT)};
        sketch_burst((Burst){ship, SPARKS, 1, 24, 48, (float)hit / HUD_HIT_TICKS});
    }
    pc98_field_cut(PC98_VITALS);
    pc98_sketch_to_blocks(video);
}
