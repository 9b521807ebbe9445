#include "window/stretch.h"

#include <string.h>

#include "window/window.h"

enum {
    WIDTH_LIMIT = 16384, // SDL makes no wider window
    CHANNELS = sizeof(uint32_t),
    STRIDE = 4, // pixels that one vector store writes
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

// Every row has the same seams.
static int lasts[WINDOW_CANVAS_WIDTH];
static uint16_t shares[WINDOW_CANVAS_WIDTH * CHANNELS];

static uint8_t blend(uint8_t a, uint8_t b, uint16_t share) {
    return (uint8_t)((uint16_t)(a * (256 - share) + b * share) >> 8);
}

// In two loops that the compiler can turn into vectors. The second writes past each pixel's end,
// which the next makes good, and so past the row's.
static void stretch_row(const uint32_t *from, int width, uint32_t *to) {
    uint32_t seams[WINDOW_CANVAS_WIDTH];
    const uint8_t *bytes = (const uint8_t *)from;
    for (int i = 0; i < (width - 1) * CHANNELS; i++)
        ((uint8_t *)seams)[i] = blend(bytes[i], bytes[i + CHANNELS], shares[i]);
    seams[width - 1] = from[width - 1];

    for (int i = 0, x = 0; i < width; i++) {
        const uint32_t run[STRIDE] = {from[i], from[i], from[i], from[i]};
        int last = lasts[i];
        do
            memcpy(to + x, run, sizeof run);
        while ((x += STRIDE) < last);
        to[last] = seams[i];
        x = last + 1;
    }
}

static void blend_rows(const uint8_t *upper, const uint8_t *lower, uint16_t share, uint8_t *to,
                       int width) {
    for (int i = 0; i < width * CHANNELS; i++)
        to[i] = blend(upper[i], lower[i], share);
}

bool stretch_is_possible(SDL_Point from_size, SDL_Point to_size) {
    return from_size.x <= WINDOW_CANVAS_WIDTH && to_size.x <= WIDTH_LIMIT &&
           to_size.x >= from_size.x && to_size.y >= from_size.y &&
           to_size.x + to_size.y > from_size.x + from_size.y;
}

void stretch(const uint32_t *from, SDL_Point from_size, uint32_t *to, SDL_Point to_size,
             int pitch) {
    for (int x = 0; x < from_size.x; x++) {
        Seam seam = find_seam(x, from_size.x, to_size.x);
        lasts[x] = seam.last;
        for (int channel = 0; channel < CHANNELS; channel++)
            shares[x * CHANNELS + channel] = seam.share;
    }
    static uint32_t rows[2][WIDTH_LIMIT + STRIDE];
    stretch_row(from, from_size.x, rows[0]);
    for (int line = 0, y = 0; line < from_size.y; line++) {
        uint32_t *upper = rows[line & 1], *lower = rows[!(line & 1)];
        if (line + 1 < from_size.y)
            stretch_row(from + (line + 1) * from_size.x, from_size.x, lower);
        Seam seam = find_seam(line, from_size.y, to_size.y);
        for (; y <= seam.last; y++, to += pitch) {
            if (y == seam.last && seam.share)
                blend_rows((uint8_t *)upper, (uint8_t *)lower, seam.share, (uint8_t *)to,
                           to_size.x);
            else
                memcpy(to, upper, (size_t)to_size.x * sizeof *to);
        }
    }
}
