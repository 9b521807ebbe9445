#include "content/import/paint.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "content/arena.h"
#include "content/import/colour.h"

enum {
    QUARTERS = 4,
    MIX_LIMIT = PALETTE_SIZE + PALETTE_SIZE * (PALETTE_SIZE - 1) / 2 * (QUARTERS - 1),
    SHADES = 1 << 15, // five bits a channel, for which a mix is worked out once
    COLOURS = LENGTH_OF(((Census *)0)->weights),
    CANDIDATES = 128, // the worst served colours, that a trade may bring in
};

// Of the distance between a dither's two colours, what counts against it as grain.
static const float grain = 0.07F;

typedef struct {
    uint8_t first, second, quarters; // of the second
    Colour seen;
    float penalty;
} Mix;

static int list_mixes(Mix *mixes, const Palette *palette) {
    const uint32_t *rgb = palette->rgb;
    int count = 0;
    for (uint8_t first = 0; first < PALETTE_SIZE; first++) {
        mixes[count++] = (Mix){first, first, 0, colour_of(rgb[first]), 0};
        for (uint8_t second = 0; second < first; second++) {
            float penalty = grain * colour_distance(colour_of(rgb[first]), colour_of(rgb[second]));
            for (uint8_t quarters = 1; quarters < QUARTERS; quarters++)
                mixes[count++] = (Mix){
                    first, second, quarters,
                    colour_blend(rgb[first], rgb[second], (float)quarters / QUARTERS), penalty};
        }
    }
    return count;
}

static int best_mix(const Mix *mixes, int count, uint32_t rgb) {
    Colour wanted = colour_of(rgb);
    int best = 0;
    float least = FLT_MAX;
    for (int i = 0; i < count; i++) {
        float error = colour_distance(wanted, mixes[i].seen) + mixes[i].penalty;
        if (error <= least) {
            least = error;
            best = i;
        }
    }
    return best;
}

static int shade_of(uint32_t rgb) {
    return (int)((rgb >> 9 & 0x7C00) | (rgb >> 6 & 0x03E0) | (rgb >> 3 & 0x001F));
}

Picture paint_picture(const SDL_Surface *argb, const Palette *palette) {
    Mix mixes[MIX_LIMIT];
    int count = list_mixes(mixes, palette);
    const Mix **known = arena_must(calloc(SHADES, sizeof(const Mix *)));
    for (int i = 0; i < count; i++)
        if (!mixes[i].quarters)
            known[shade_of(palette->rgb[mixes[i].first])] = &mixes[i];
    Picture picture = picture_clear(argb->w, argb->h);
    for (int y = 0; y < argb->h; y++) {
        const uint32_t *row = picture_row(argb, y);
        for (int x = 0; x < argb->w; x++) {
            if (!colour_is_opaque(row[x]))
                continue;
            const Mix **mix = &known[shade_of(row[x])];
            if (!*mix)
                *mix = &mixes[best_mix(mixes, count, row[x])];
            bool second = colour_dither_rank(x, y) / QUARTERS < (*mix)->quarters;
            picture.pixels[y * argb->w + x] = second ? (*mix)->second : (*mix)->first;
        }
    }
    free((void *)known);
    return picture;
}

static int digits_of(uint32_t rgb) {
    int digits = 0;
    for (int c = 0; c < 3; c++)
        digits |= (colour_channel(rgb, c) + 8) / 0x11 << 4 * c;
    return digits;
}

// By the root of its area, as an eye matters more than its few pixels say.
void paint_count(Census *census, const SDL_Surface *argb, float weight) {
    int areas[COLOURS] = {0};
    for (int y = 0; y < argb->h; y++)
        for (int x = 0; x < argb->w; x++)
            areas[digits_of(picture_row(argb, y)[x])] += colour_is_opaque(picture_row(argb, y)[x]);
    float total = 0;
    for (int i = 0; i < COLOURS; i++)
        total += sqrtf((float)areas[i]);
    for (int i = 0; i < COLOURS; i++)
        census->weights[i] += areas[i] ? weight * sqrtf((float)areas[i]) / total : 0;
}

// A colour of the art, and how far it is from the two nearest of the palette.
typedef struct {
    uint32_t rgb;
    Colour colour;
    float weight, nearest, next;
    int slot;
} Need;

static int compare_needs(const void *first, const void *second) {
    const Need *a = first, *b = second;
    float apart = b->weight * b->nearest - a->weight * a->nearest;
    return apart != 0 ? (apart > 0) - (apart < 0) : (int)a->rgb - (int)b->rgb;
}

static void serve(Need *needs, int count, const Palette *palette) {
    for (int i = 0; i < count; i++)
        needs[i].nearest = needs[i].next = FLT_MAX;
    for (int slot = 0; slot < PALETTE_SIZE; slot++) {
        Colour colour = colour_of(palette->rgb[slot]);
        for (Need *need = needs; need < needs + count; need++) {
            float distance = colour_distance(need->colour, colour);
            need->next = SDL_min(need->next, SDL_max(distance, need->nearest));
            need->slot = distance < need->nearest ? slot : need->slot;
            need->nearest = SDL_min(need->nearest, distance);
        }
    }
    qsort(needs, (size_t)count, sizeof *needs, compare_needs);
}

// Makes the best trade of one colour, and returns whether any was worth making.
static bool trade(Palette *palette, const bool *kept, const Need *needs, int count) {
    float best = -1e-4F;
    Palette traded = *palette;
    for (const Need *newcomer = needs; newcomer < needs + SDL_min(count, CANDIDATES); newcomer++) {
        float change = 0, losses[PALETTE_SIZE] = {0};
        for (const Need *need = needs; need < needs + count; need++) {
            float distance = colour_distance(need->colour, newcomer->colour);
            float gained = SDL_min(distance, need->nearest);
            change += need->weight * (gained - need->nearest);
            losses[need->slot] += need->weight * (SDL_min(distance, need->next) - gained);
        }
        for (int slot = 0; slot < PALETTE_SIZE; slot++) {
            if (kept[slot] || change + losses[slot] >= best)
                continue;
            best = change + losses[slot];
            traded = *palette;
            traded.rgb[slot] = newcomer->rgb;
        }
    }
    bool changed = memcmp(palette, &traded, sizeof traded) != 0;
    *palette = traded;
    return changed;
}

void paint_fit(Palette *palette, const Census *census) {
    // Space and the ship; enemy bullets; fire and warnings.
    static const uint32_t signals[] = {0x000000, 0xFFFFFF, 0x33BBFF, 0xFF33CC,
                                       0xBB2233, 0xFF7733, 0xFFDD66};
    bool kept[PALETTE_SIZE] = {0};
    for (int i = 0; i < LENGTH_OF(signals); i++)
        kept[picture_nearest(palette, signals[i])] = true;
    Need *needs = arena_must(calloc(COLOURS, sizeof *needs));
    int count = 0;
    for (uint32_t digits = 0; digits < COLOURS; digits++) {
        uint32_t rgb = picture_rgb(digits);
        if (census->weights[digits] > 0)
            needs[count++] = (Need){rgb, colour_of(rgb), .weight = census->weights[digits]};
    }
    for (int round = 0; round < 2 * PALETTE_SIZE; round++) {
        serve(needs, count, palette);
        if (!trade(palette, kept, needs, count))
            break;
    }
    free(needs);
}
