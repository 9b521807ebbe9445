// Shapes of light, which are added to the field, and of fire and smoke, which cover it. They stand
// anywhere between pixels.
#ifndef PRESENT_MODERN_LIGHT_H
#define PRESENT_MODERN_LIGHT_H

#include "present/modern/image.h"

// A coloured glow that fades to nothing at a shape's edge, round a narrow white core. A strength of
// 1 gives the whole colour in the middle; more burns it out.
typedef struct {
    uint32_t colour;
    float glow, core;
} Light;

static inline Light light_dim(Light light, float share) {
    return (Light){light.colour, light.glow * share, light.core * share};
}

// Everything here is drawn on `field` from now on.
void light_open(const Image *field);

void light_oval(Point centre, Point radii, Light light);
void light_ball(Point centre, float radius, Light light);

// A stroke with round ends.
void light_line(Point from, Point to, float radius, Light light);

// The same, but it narrows and fades towards its tail.
void light_comet(Point head, Point tail, float radius, Light light);

// `girth` is half its thickness, as a share of its radius.
void light_ring(Point centre, Point radii, float girth, Light light);

// A four-pointed sparkle.
void light_star(Point centre, float radius, float angle, Light light);

// A billow. Heat is 0 for smoke, about 0.4 for red and 1.5 for white; it burns away to nothing as
// `decay` goes from 0 to 1.
void light_billow(Point centre, float radius, float heat, float decay, int seed);

#endif
