// Turns 16-colour pictures into true colour. Nothing here knows what a picture shows, so it serves
// any mod's art.
#ifndef PRESENT_MODERN_RETOUCH_H
#define PRESENT_MODERN_RETOUCH_H

#include "content/picture.h"
#include "present/modern/image.h"

enum { RETOUCH_MARGIN = 7 }; // round a sprite, for its halo

typedef struct {
    uint32_t hue; // its mean colour, where bright and vivid parts count most, at full brightness
    float brightness; // from 0 to 1
} Tone;
Tone retouch_tone(const Picture *picture, const Palette *palette);

// Pixel for pixel.
Image retouch_plain(Arena *arena, const Picture *picture, const Palette *palette);

// With its dithering melted into the shades that it stands for. Outlines and stars stay sharp.
Image retouch_smooth(Arena *arena, const Picture *picture, const Palette *palette);

// Smooth, in a halo: its vivid colours bleed outwards as light, over a shadow. Each is from 0
// to 1.
Image retouch_sprite(Arena *arena, const Picture *picture, const Palette *palette, float glow,
                     float shadow);

#endif
