#include "window/stretch.h"

#include <string.h>

#include "window/window.h"

enum {
    WIDTH_LIMIT = 16384, // SDL makes no wider window
    CHANNELS = sizeof(uint32_t),
};

// Along one axis, a pixel of the source ends in pixel `last` of the result, and `share` 256ths of
// that belong to the next.
typedef struct {
    int last;
    uint16_t share;
} Seam;

static Seam find_seam(int at, int from, int to) {
    int end = (at + 1) * to, last = (end - 1) / from;
    return (Seam){last, (uint16_t)(((last + 1) * from - end) * 256 / from)};
}

// Every row has the same seams. Each pixel of the result is picked from a row's own pixels or, from
// SEAMS on, from its seams.
enum { SEAMS = WINDOW_CANVAS_WIDTH };
static uint16_t picks[WIDTH_LIMIT], shares[WINDOW_CANVAS_WIDTH * CHANNELS];

static void plan_rows(int from, int to) {
    for (int i = 0, x = 0; i < from; i++) {
        Seam seam = find_seam(i, from, to);
        while (x <= seam.last)
            picks[x++] = (uint16_t)i;
        if (seam.share)
            picks[seam.last] += SEAMS;
        for (int channel = 0; channel < CHANNELS; channel++)
            shares[i * CHANNELS + channel] = seam.share;
    }
}

static uint8_t blend(uint8_t a, uint8_t b, uint16_t share) {
    return (uint8_t)((uint16_t)(a * (256 - share) + b * share) >> 8);
}

// The seams are blended apart, so that the compiler can do that in vectors.
static void stretch_row(const uint32_t *from, int from_width, uint32_t *to, int to_width) {
    uint32_t choices[2 * SEAMS];
    memcpy(choices, from, (size_t)from_width * sizeof *from);
    const uint8_t *bytes = (const uint8_t *)from;
    for (int i = 0; i < (from_width - 1) * CHANNELS; i++)
        ((uint8_t *)(choices + SEAMS))[i] = blend(bytes[i], bytes[i + CHANNELS], shares[i]);
#pragma GCC unroll 8
    for (int x = 0; x < to_width; x++)
        to[x] = choices[picks[x]];
}

static void blend_rows(const uint8_t *upper, const uint8_t *lower, uint16_t share, uint8_t *to,
                       int width) {
    for (int i = 0; i < width * CHANNELS; i++)
        to[i] = blend(upper[i], lower[i], share);
}

bool stretch_is_possible(SDL_Point from_size, SDL_Point to_size) {
    return from_size.x <= WINDOW_CANVAS_WIDTH && to_size.x <= WIDTH_LIMIT &&
           to_size.x >= from_size.x && to_size.y >= from_size.y;
}

// Returns a line at its new width, which is good until the next line but one.
static const uint32_t *widen(const uint32_t *from, int line, int from_width, int to_width) {
    static uint32_t rows[2][WIDTH_LIMIT];
    from += line * from_width;
    if (from_width == to_width)
        return from;
    stretch_row(from, from_width, rows[line & 1], to_width);
    return rows[line & 1];
}

void stretch(const uint32_t *from, SDL_Point from_size, uint32_t *to, SDL_Point to_size,
             int pitch) {
    plan_rows(from_size.x, to_size.x);
    const uint32_t *lower = widen(from, 0, from_size.x, to_size.x);
    for (int line = 0, y = 0; line < from_size.y; line++) {
        const uint32_t *upper = lower;
        if (line + 1 < from_size.y)
            lower = widen(from, line + 1, from_size.x, to_size.x);
        Seam seam = find_seam(line, from_size.y, to_size.y);
        for (; y <= seam.last; y++, to += pitch) {
            if (y == seam.last && seam.share)
                blend_rows((const uint8_t *)upper, (const uint8_t *)lower, seam.share,
                           (uint8_t *)to, to_size.x);
            else
                memcpy(to, upper, (size_t)to_size.x * sizeof *to);
        }
    }
}
