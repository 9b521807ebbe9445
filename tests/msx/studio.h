// A level with plain art, in which a test poses things and looks at what the MSX's chip puts out.
#ifndef TESTS_MSX_STUDIO_H
#define TESTS_MSX_STUDIO_H

#include "msx/vdp.h"
#include "present/msx1.h"
#include "support/play.h"

// Its sprites. A post is 8 by 16 in STUDIO_GREEN. The rest are patterned so that any slip shows: a
// chip is 16 by 16, a slab is 32 by 32 in two colours, a plank is 22 by 10, and a wall and a tower
// are figures.
enum { POST, CHIP, SLAB, PLANK, WALL, TOWER, STUDIO_SPRITES };
enum { STUDIO_GREEN = 2, STUDIO_ROCK = 6, STUDIO_SKY = 4 };

typedef struct {
    bool depth;
    bool scenic;         // a patterned backdrop or panorama, in place of black
    const char *terrain; // its rows, in JSON. '#' is a tile of STUDIO_ROCK
    const char *rules;
} Studio;

// Loads the level, with the base game's ship and every weapon, and opens the display.
void studio_open(Studio studio);

void studio_hide_ship(void);
Actor *studio_pose(int sprite, int x, int y);
const Picture *studio_picture(int pattern);

// Draws the state, checks that this changed nothing in it, and scans both video frames as colour
// numbers.
extern uint8_t studio_frames[2][TMS9918A_HEIGHT][TMS9918A_WIDTH];
void studio_shoot(void);

// What the field should show.
extern uint8_t studio_sketch[FIELD_HEIGHT][FIELD_WIDTH];
void studio_sketch_clear(void);
void studio_sketch_picture(const Picture *picture, int x, int y, uint8_t tint); // centred
void studio_compare(const char *what);                                          // with both frames

#endif
