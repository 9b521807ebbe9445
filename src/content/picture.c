#include "content/picture.h"

#include <SDL_image.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "content/vfs.h"

enum {
    FILE_LIMIT = 80 << 20, // bytes: the largest picture in RGBA, uncompressed, and its framing
    MSX_BLACK = 1,
    MSX_GREY = 14,
    DARK = 64, // of 255: outlines and shadows lie below it
};

const Palette picture_msx_palette = {{0x000000, 0x000000, 0x21C842, 0x5EDC78, 0x5455ED, 0x7D76FC,
                                      0xD4524D, 0x42EBF5, 0xFC5554, 0xFF7978, 0xD4C154, 0xE6CE80,
                                      0x21B03B, 0xC95BBA, 0xCCCCCC, 0xFFFFFF}};

static int channel(uint32_t rgb, int which) {
    return (int)(rgb >> 8 * which & 0xFF);
}

// The later of two equal colours wins, which keeps MSX art off colour 0.
uint8_t picture_nearest(const Palette *palette, uint32_t rgb) {
    int best = 0, least = INT_MAX;
    for (int i = 0; i < PALETTE_SIZE; i++) {
        int distance = 0;
        for (int c = 0; c < 3; c++) {
            int difference = channel(rgb, c) - channel(palette->rgb[i], c);
            distance += difference * difference;
        }
        if (distance <= least) {
            least = distance;
            best = i;
        }
    }
    return (uint8_t)best;
}

Picture picture_clear(int width, int height) {
    size_t size = (size_t)width * (size_t)height;
    return (Picture){width, height, memset(arena_must(malloc(size)), PICTURE_CLEAR, size)};
}

static bool measure(Picture *picture, Arena *arena, const char *path, Report *report) {
    static const char opening[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR";
    enum { OPENING_SIZE = sizeof opening - 1 };
    uint32_t sides[2];
    size_t size;
    const char *bytes = vfs_read_start(arena, path, OPENING_SIZE + sizeof sides, &size, report);
    if (!bytes)
        return false;
    if (size < OPENING_SIZE + sizeof sides || memcmp(bytes, opening, OPENING_SIZE) != 0) {
        report_add(report, "%s: is not a PNG", vfs_show(arena, path));
        return false;
    }
    memcpy(sides, bytes + OPENING_SIZE, sizeof sides);
    uint32_t width = SDL_SwapBE32(sides[0]), height = SDL_SwapBE32(sides[1]);
    if (!width || !height || width > PICTURE_LIMIT || height > PICTURE_LIMIT) {
        report_add(report, "%s: is %lux%lu pixels; each side must be 1 to %d",
                   vfs_show(arena, path), (unsigned long)width, (unsigned long)height,
                   PICTURE_LIMIT);
        return false;
    }
    *picture = (Picture){(int)width, (int)height, NULL};
    return true;
}

bool picture_measure(Picture *picture, const char *path, Report *report) {
    Arena arena = {0};
    *picture = (Picture){0};
    bool good = measure(picture, &arena, path, report);
    arena_free(&arena);
    return good;
}

static SDL_Surface *decode(Arena *arena, const char *path, Report *report) {
    size_t size;
    const char *bytes = vfs_read(arena, path, FILE_LIMIT, &size, report);
    if (!bytes)
        return NULL;
    SDL_Surface *stored = IMG_LoadTyped_RW(SDL_RWFromConstMem(bytes, (int)size), 1, "PNG");
    SDL_Surface *argb =
        stored ? SDL_ConvertSurfaceFormat(stored, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    if (!argb)
        report_add(report, "%s: is a damaged PNG: %s", vfs_show(arena, path), SDL_GetError());
    SDL_FreeSurface(stored);
    return argb;
}

static Picture quantise(const SDL_Surface *argb, const Palette *palette) {
    // Pixel art has few colours, so nearly every pixel is found here.
    struct {
        uint32_t argb;
        uint8_t index;
    } known[251] = {{0}};
    Picture picture = picture_clear(argb->w, argb->h);
    for (int y = 0; y < argb->h; y++) {
        const uint32_t *row = (const uint32_t *)argb->pixels + y * (argb->pitch / 4);
        for (int x = 0; x < argb->w; x++) {
            if (channel(row[x], 3) < 0x80)
                continue;
            uint32_t slot = row[x] % LENGTH_OF(known);
            if (known[slot].argb != row[x]) {
                known[slot].argb = row[x];
                known[slot].index = picture_nearest(palette, row[x]);
            }
            picture.pixels[y * argb->w + x] = known[slot].index;
        }
    }
    return picture;
}

bool picture_load(Picture *picture, const char *path, const Palette *palette, Report *report) {
    Arena arena = {0};
    SDL_Surface *argb =
        picture_measure(picture, path, report) ? decode(&arena, path, report) : NULL;
    *picture = argb ? quantise(argb, palette) : (Picture){0};
    SDL_FreeSurface(argb);
    arena_free(&arena);
    return picture->pixels != NULL;
}

Picture picture_frame(const Picture *strip, int frame, int frames) {
    Picture picture = picture_clear(strip->width / frames, strip->height);
    for (int y = 0; y < picture.height; y++)
        memcpy(&picture.pixels[y * picture.width],
               &strip->pixels[y * strip->width + frame * picture.width], (size_t)picture.width);
    return picture;
}

static int brightness(uint32_t rgb) {
    return (channel(rgb, 0) + 6 * channel(rgb, 1) + 3 * channel(rgb, 2)) / 10;
}

// Each pixel is the mean of those of its four that are at least `dimmest`, if two or more are.
static Picture shrink(const Picture *picture, const Palette *palette, int dimmest) {
    Picture half = picture_clear((picture->width + 1) / 2, (picture->height + 1) / 2);
    for (int at = 0; at < half.width * half.height; at++) {
        int sums[3] = {0}, count = 0;
        for (int corner = 0; corner < 4; corner++) {
            int x = SDL_min(at % half.width * 2 + corner % 2, picture->width - 1);
            int y = SDL_min(at / half.width * 2 + corner / 2, picture->height - 1);
            uint8_t index = picture->pixels[y * picture->width + x];
            if (index == PICTURE_CLEAR || brightness(palette->rgb[index]) < dimmest)
                continue;
            for (int c = 0; c < 3; c++)
                sums[c] += channel(palette->rgb[index], c);
            count++;
        }
        if (count < 2)
            continue;
        int mean = sums[0] / count | sums[1] / count << 8 | sums[2] / count << 16;
        half.pixels[at] = picture_nearest(&picture_msx_palette, (uint32_t)mean);
    }
    return half;
}

Picture picture_halve(const Picture *picture, const Palette *palette) {
    return shrink(picture, palette, 0);
}

// Paints every pixel in the commonest colour but black, and returns how many there are.
static int ink(Picture *picture) {
    int votes[PALETTE_SIZE] = {0}, count = 0;
    uint8_t best = MSX_GREY;
    for (int at = 0; at < picture->width * picture->height; at++) {
        uint8_t index = picture->pixels[at];
        if (index != PICTURE_CLEAR && index != MSX_BLACK && ++votes[index] > votes[best])
            best = index;
    }
    for (int at = 0; at < picture->width * picture->height; at++) {
        if (picture->pixels[at] != PICTURE_CLEAR) {
            picture->pixels[at] = best;
            count++;
        }
    }
    return count;
}

Picture picture_stencil(const Picture *picture, const Palette *palette) {
    Picture lit = shrink(picture, palette, DARK), whole = picture_halve(picture, palette);
    // A mostly dark thing would all but vanish, so it keeps its silhouette.
    bool dark = ink(&lit) * 4 < ink(&whole);
    picture_free(dark ? &lit : &whole);
    return dark ? whole : lit;
}

void picture_free(Picture *picture) {
    free(picture->pixels);
    *picture = (Picture){0};
}
