// Pictures in planar form, and the GRCG passes that draw them. Nothing here shifts a byte once a
// sprite is made, so sprites stand on whole columns of 8 pixels.
#ifndef PRESENT_PC98_SPRITE_H
#define PRESENT_PC98_SPRITE_H

#include "chips/pc98_video.h"
#include "content/picture.h"

// A sprite's bitmaps: one for each plane, and then these.
typedef enum {
    PC98_SILHOUETTE = PC98_PLANES,
    PC98_BODY, // the silhouette without its black lines
    PC98_MESH, // every other pixel of the body
    PC98_LAYERS
} Pc98Layer;

// One that is all zeros draws nothing.
typedef struct {
    int columns, lines;
    bool opaque;
    uint8_t *layers;
} Pc98Sprite;

// A part of a picture, in pixels.
typedef struct {
    int x, y, width, height;
} Pc98Crop;

// One bit a pixel, laid out like a plane.
typedef struct {
    uint8_t bits[PC98_HEIGHT][PC98_COLUMNS];
} Pc98Stencil;

// Where a sprite goes.
typedef struct {
    int column, line; // of its top left corner
    Pc98Rect clip;
    const Pc98Stencil *cover; // pixels to leave alone; or NULL
} Pc98Spot;

// Converts `crop`, with `indent` clear pixels to its left. `black` is the colour of outlines.
Pc98Sprite pc98_sprite_make(const Picture *picture, Pc98Crop crop, int indent, int black);
Pc98Sprite pc98_sprite_make_whole(const Picture *picture);
void pc98_sprite_free(Pc98Sprite *sprite);

// One byte of a plane's bitmap or of a Pc98Layer.
uint8_t *pc98_sprite_layer(const Pc98Sprite *sprite, int layer, int column, int line);

// What the sprite takes up of the spot's clip. It has no lines if that is nothing.
Pc98Rect pc98_sprite_bounds(const Pc98Sprite *sprite, Pc98Spot spot);

void pc98_sprite_draw(Pc98Video *video, const Pc98Sprite *sprite, Pc98Spot spot);

// Paints one layer in one colour.
void pc98_sprite_tint(Pc98Video *video, const Pc98Sprite *sprite, Pc98Spot spot, Pc98Layer layer,
                      int colour);

// Copies the silhouette into a stencil.
void pc98_sprite_trace(Pc98Stencil *stencil, const Pc98Sprite *sprite, Pc98Spot spot);

// Paints the ones of a bitmap, whose lines are `pitch` bytes apart.
void pc98_sprite_stamp(Pc98Video *video, Pc98Rect rect, const uint8_t *bits, int pitch, int colour);

// Paints the pixels of `rect` that are ones in `pattern`, which repeats in every byte.
void pc98_sprite_fill(Pc98Video *video, Pc98Rect rect, uint8_t pattern, int colour);

#endif
