// A scratch bitmap as large as the field, one bit deep. Shapes are sketched on it, and then it goes
// to the text plane, or to the graphics planes in one colour. Everything is in pixels, and is cut
// at the field's edges.
#ifndef PRESENT_PC98_SKETCH_H
#define PRESENT_PC98_SKETCH_H

#include "present/pc98_sprite.h"

#define PC98_TURN 6.2831853F // radians

// How many pixels in four a pen lights.
typedef enum { PC98_ERASE, PC98_FAINT, PC98_HALF, PC98_SOLID = 4 } Pc98Tone;

// A character has one colour: that of the pens which lit most of it.
typedef struct {
    uint8_t colour; // one of PC98_TEXT_*, or 0 in a sketch for the graphics planes
    Pc98Tone tone;
} Pc98Pen;

typedef struct {
    float x, y;
} Pc98Point;

enum { PC98_CORNER_LIMIT = 32 };

void pc98_sketch_begin(void);

void pc98_sketch_box(Pc98Crop box, Pc98Pen pen);
void pc98_sketch_polygon(const Pc98Point *corners, int count, Pc98Pen pen);
void pc98_sketch_line(Pc98Point from, Pc98Point to, float width, Pc98Pen pen);
void pc98_sketch_disc(Pc98Point centre, float radius, Pc98Pen pen);
// An upright ellipse with a hole in it, which is `hole` times its size.
void pc98_sketch_ring(Pc98Point centre, Pc98Point radii, float hole, Pc98Pen pen);

// Erases one layer of a sprite, so that it shows through.
void pc98_sketch_cut(const Pc98Sprite *sprite, Pc98Spot spot, Pc98Layer layer);

// Redefines the user's characters. If they run out, the rest is shown in block graphics.
void pc98_sketch_to_text(Pc98Video *video);
// In dots of 4x4 pixels, but for any dot that would cover a silhouette that was cut out.
void pc98_sketch_to_blocks(Pc98Video *video);
void pc98_sketch_to_planes(Pc98Video *video, int colour);

// From 0 to 1, and always the same for the same two numbers.
float pc98_sketch_chance(int a, int b);

// The `n`th of `count` directions, which are spread unevenly round the circle.
float pc98_sketch_bearing(int n, int count);

#endif
