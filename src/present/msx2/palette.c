#include "present/msx2/palette.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

#include "chips/v9938.h"
#include "core/state.h"

enum {
    LEVELS = 8,
    ROW_PIXELS = RASTER_SPRITE_SIZE * PICTURE_SCALE,
    TRIO_LIMIT = 16 * 15 * 14 / 6,
    // A row of the ship or of a bullet is on screen for far longer than one of any enemy.
    VITAL_WEIGHT = 8,
};

Msx2Palette msx2_palette;

static int channel(uint32_t rgb, int c) {
    return (int)(rgb >> 8 * c & 0xFF);
}

static int brightness(uint32_t rgb) {
    return 3 * channel(rgb, 2) + 6 * channel(rgb, 1) + channel(rgb, 0);
}

uint16_t msx2_palette_entry(uint32_t rgb) {
    int entry = 0;
    for (int c = 0; c < 3; c++) {
        int level = 0;
        while (level < LEVELS - 1 &&
               2 * channel(rgb, c) > channel(v9938_rgb((uint16_t)level), 0) +
                                         channel(v9938_rgb((uint16_t)(level + 1)), 0))
            level++;
        entry |= level << 4 * c;
    }
    return (uint16_t)entry;
}

// Steps this coarse turn a dark colour's hue easily, so errors that differ between channels count
// extra. No two colours share an entry, or shapes would merge.
static uint16_t free_entry(uint32_t rgb, int taken) {
    int least = INT_MAX;
    uint16_t best = 0;
    for (int n = 0; n < LEVELS * LEVELS * LEVELS; n++) {
        uint16_t entry = (uint16_t)(n >> 6 << 8 | (n >> 3 & 7) << 4 | (n & 7));
        uint32_t shown = v9938_rgb(entry);
        int errors[3], cost = 0;
        for (int c = 0; c < 3; c++)
            errors[c] = channel(shown, c) - channel(rgb, c);
        for (int c = 0; c < 3; c++) {
            int turn = errors[c] - errors[(c + 1) % 3];
            cost += 2 * errors[c] * errors[c] + turn * turn;
        }
        for (int other = 0; cost < least && other < taken; other++)
            cost = msx2_palette.entries[other] == entry ? INT_MAX : cost;
        best = cost < least ? entry : best;
        least = cost < least ? cost : least;
    }
    return best;
}

// Three colours that some rows of sprites want together.
typedef struct {
    int colours[3], weight;
} Trio;

typedef struct {
    Trio trios[TRIO_LIMIT];
    int count;
    uint16_t places[PALETTE_SIZE][PALETTE_SIZE][PALETTE_SIZE]; // in `trios`, from 1
} Wishes;

static int take_commonest(int counts[PALETTE_SIZE], int *count) {
    int best = 0;
    for (int colour = 1; colour < PALETTE_SIZE; colour++)
        best = counts[colour] > counts[best] ? colour : best;
    *count = counts[best];
    counts[best] = 0;
    return best;
}

// A wish weighs as much as the pixels that its third colour would save.
static void wish(Wishes *wishes, int counts[PALETTE_SIZE], int weight) {
    unsigned set = 0;
    int count = 0;
    for (int n = 0; n < 3; n++)
        set |= 1U << take_commonest(counts, &count);
    if (!count)
        return;
    Trio trio = {0};
    for (int n = 0; n < 3; n++, set &= set - 1)
        trio.colours[n] = __builtin_ctz(set);
    uint16_t *place = &wishes->places[trio.colours[0]][trio.colours[1]][trio.colours[2]];
    if (!*place) {
        wishes->trios[wishes->count++] = trio;
        *place = (uint16_t)wishes->count;
    }
    wishes->trios[*place - 1].weight += count * weight;
}

static void count_colours(const uint8_t *pixels, int count, int counts[PALETTE_SIZE]) {
    for (int at = 0; at < count; at++)
        if (pixels[at] != PICTURE_CLEAR)
            counts[pixels[at]]++;
}

static void gather(Wishes *wishes, const Picture *picture, int weight) {
    if (picture->width > 2 * ROW_PIXELS || picture->height > 2 * ROW_PIXELS)
        return;
    for (int y = 0; y + 1 < picture->height; y += PICTURE_SCALE) {
        int counts[PALETTE_SIZE] = {0};
        count_colours(&picture->pixels[y * picture->width], PICTURE_SCALE * picture->width, counts);
        wish(wishes, counts, weight);
    }
}

static int granted(const Wishes *wishes, const uint8_t slots[PALETTE_SIZE]) {
    int sum = 0;
    for (const Trio *trio = wishes->trios; trio < wishes->trios + wishes->count; trio++) {
        int a = slots[trio->colours[0]], b = slots[trio->colours[1]], c = slots[trio->colours[2]];
        sum += (((a | b) == c) | ((a | c) == b) | ((b | c) == a)) * trio->weight;
    }
    return sum;
}

static void exchange(uint8_t *a, uint8_t *b) {
    uint8_t kept = *a;
    *a = *b;
    *b = kept;
}

// Exchanges two colours' slots for as long as that grants more.
static void choose_slots(const Art *art, uint8_t slots[PALETTE_SIZE]) {
    static Wishes wishes;
    wishes = (Wishes){0};
    for (int pattern = 0; pattern < PATTERN_LIMIT; pattern++) {
        int weight = WITHIN(pattern, PATTERN_BULLET, 3) ? VITAL_WEIGHT * VITAL_WEIGHT
                     : pattern < PATTERN_BULLET         ? VITAL_WEIGHT / 2
                                                        : art->named[pattern];
        if (weight)
            gather(&wishes, &art->patterns[pattern].pc98, weight);
    }
    for (int colour = 0; colour < PALETTE_SIZE; colour++)
        slots[colour] = (uint8_t)colour;
    for (int best = granted(&wishes, slots), before = -1; best > before;) {
        before = best;
        for (int a = 1; a < PALETTE_SIZE; a++) {
            for (int b = 0; b < a; b++) {
                exchange(&slots[a], &slots[b]);
                int sum = granted(&wishes, slots);
                if (sum > best)
                    best = sum;
                else
                    exchange(&slots[a], &slots[b]);
            }
        }
    }
}

static uint8_t distance(uint32_t a, uint32_t b) {
    static const int weights[3] = {2, 4, 3};
    int sum = 0;
    for (int c = 0; c < 3; c++)
        sum += weights[c] * (channel(a, c) - channel(b, c)) * (channel(a, c) - channel(b, c));
    return (uint8_t)(sqrtf((float)sum / 9) * MSX2_FARTHEST / 255);
}

void msx2_palette_choose(const Art *art) {
    Msx2Palette *p = &msx2_palette;
    const uint32_t *rgb = art->palette.rgb;
    p->black = picture_nearest(&art->palette, 0x000000);
    p->white = picture_nearest(&art->palette, 0xFFFFFF);
    choose_slots(art, p->slots);
    for (int a = 0; a < PALETTE_SIZE; a++) {
        int rank = 0;
        for (int b = 0; b < PALETTE_SIZE; b++) {
            p->apart[a][b] = distance(rgb[a], rgb[b]);
            rank += brightness(rgb[b]) * PALETTE_SIZE + b < brightness(rgb[a]) * PALETTE_SIZE + a;
        }
        p->entries[a] = free_entry(rgb[a], a);
        p->keys[a] = (uint8_t)(rank << 4 | p->slots[a]);
        p->colours[p->slots[a]] = (uint8_t)a;
    }
}

int msx2_palette_main_colour(const Picture *picture) {
    int counts[PALETTE_SIZE] = {0}, count;
    count_colours(picture->pixels, picture->width * picture->height, counts);
    counts[msx2_palette.black] = 0;
    int colour = take_commonest(counts, &count);
    return count ? colour : msx2_palette.black;
}
