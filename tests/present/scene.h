// A stage of plain rectangles with the real HUD, on the pc98 display.
#ifndef PRESENT_SCENE_H
#define PRESENT_SCENE_H

#include "core/state.h"
#include "present/display.h"

// The scene's colours, as the screen shows them.
enum {
    BLACK = 0x000000,
    WHITE = 0xFFFFFF,
    RED = 0xBB2233,
    CYAN = 0x33BBFF,
    SKY = 0x001100, // the backdrop; the HUD has none of these
    ROCK = 0x002200,
    HULL = 0x003300,
    FOE = 0x004400,
    PELLET = 0x005500,
    TEXT_CYAN = 0x00FFFF,
    TEXT_BLUE = 0x0000FF,
};

// Patterns: a HULL of 32x16 pixels, a FOE of 32x32, and PELLETs of 4, 8 and 12 square.
enum { SHIP_PATTERN = 0, FOE_PATTERN = 40, SPARE_PATTERN = 41, SCENE_COLUMNS = 80 };

typedef struct {
    int x, y, width, height;
} Box;

extern Stage scene;
extern Caption scene_caption;
extern const Box scene_field, scene_screen;

// A fixture. The state starts with full gauges, and no actors or terrain.
void scene_set_up(void);
void scene_tear_down(void);

// Replaces a picture of the stage with a rectangle, or with none if `width` is 0.
void scene_paint(Picture *picture, int width, int height, uint32_t rgb);
void scene_reopen(void);

// Adds an actor behind the others. The first is the ship.
Actor *scene_add(int pattern, int x, int y);
void scene_move(Actor *actor, int x, int y);
void scene_scroll(int units);

// Draws and scans, and checks that the state is unchanged.
void scene_show(void);

uint32_t scene_pixel(int x, int y);
int scene_count(Box box, uint32_t rgb);
uint32_t scene_hash(Box box);
uint32_t scene_hud_hash(void);

// The smallest box round the field's pixels of this colour, or of any but SKY. All 0 if none.
enum { ANYTHING = 0x1000000 };
Box scene_find(uint32_t rgb);

#define ASSERT_BOX(box, left, top, across, down) \
    do {                                         \
        Box found = (box);                       \
        ck_assert_int_eq(found.x, left);         \
        ck_assert_int_eq(found.y, top);          \
        ck_assert_int_eq(found.width, across);   \
        ck_assert_int_eq(found.height, down);    \
    } while (0)

#endif
