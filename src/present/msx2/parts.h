// The parts of the msx2 display, each in the file of its name. What they make on opening a stage
// goes into one arena.
#ifndef PRESENT_MSX2_PARTS_H
#define PRESENT_MSX2_PARTS_H

#include "present/display.h"
#include "present/msx2/canvas.h"
#include "present/msx2/vram.h"

// The backdrop and terrain, or the panorama.
void msx2_scenery_open(const Art *art, Arena *arena);
void msx2_scenery_draw(void);

// Actors, props and bullets. Placing shares out the sprites, and keeps them off `covered`.
void msx2_cast_open(const Stage *stage, Arena *arena);
void msx2_cast_place(Msx2Box covered, Msx2Frame *frame);
// Those that go without, on the canvas: the vitals are the ship and enemy fire.
void msx2_cast_draw_actors(void);
void msx2_cast_draw_vitals(void);

// The cartridge's own code lays out the player's fire, words and the HUD on msx1's chip, and its
// tiles are traced from there in new colours.
void msx2_stencil_open(const Stage *stage);
void msx2_stencil_fire(void);
void msx2_stencil_print(const char *text, int y); // centred
void msx2_stencil_hud(void);
extern const uint16_t msx2_stencil_hud_palette[PALETTE_SIZE];

// A caption, or else the picker's row of weapons, on a panel.
void msx2_words_open(const Stage *stage, Arena *arena);
Msx2Box msx2_words_panel(const Caption *caption);
void msx2_words_draw(const Caption *caption);

#endif
