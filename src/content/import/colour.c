#include "content/import/colour.h"

#include <math.h>

// Light from the room, which hides the differences between near blacks that Oklab makes much of.
static const float glare = 0.01F;

// With so few colours, a wrong hue shows more than a wrong lightness.
static const float hue_weight = 1.6F;

static float light_of(uint32_t rgb, int which) {
    return powf((float)colour_channel(rgb, which) / 255, 2.2F) + glare;
}

Colour colour_blend(uint32_t first, uint32_t second, float share) {
    float light[3];
    for (int c = 0; c < 3; c++)
        light[c] = light_of(first, c) * (1 - share) + light_of(second, c) * share;
    float blue = light[0], green = light[1], red = light[2];
    float l = cbrtf(0.41222147F * red + 0.53633254F * green + 0.05144599F * blue);
    float m = cbrtf(0.21190350F * red + 0.68069955F * green + 0.10739696F * blue);
    float s = cbrtf(0.08830246F * red + 0.28171884F * green + 0.62997870F * blue);
    return (Colour){0.21045426F * l + 0.79361779F * m - 0.00407205F * s,
                    hue_weight * (1.97799850F * l - 2.42859221F * m + 0.45059371F * s),
                    hue_weight * (0.02590404F * l + 0.78277177F * m - 0.80867577F * s)};
}

Colour colour_of(uint32_t rgb) {
    return colour_blend(rgb, rgb, 0);
}

float colour_distance(Colour first, Colour second) {
    float lightness = first.lightness - second.lightness;
    float a = first.a - second.a, b = first.b - second.b;
    return lightness * lightness + a * a + b * b;
}

int colour_dither_rank(int x, int y) {
    static const uint8_t bayer[4][4] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    return bayer[y & 3][x & 3];
}
