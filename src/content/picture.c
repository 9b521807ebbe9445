#include "content/picture.h"

#include <SDL_image.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "content/import/colour.h"
#include "content/surface.h"
#include "content/vfs.h"

enum { FILE_LIMIT = 80 << 20 }; // bytes: the largest picture in RGBA, uncompressed, and its framing

const Palette picture_msx_palette = {{0x000000, 0x000000, 0x21C842, 0x5EDC78, 0x5455ED, 0x7D76FC,
                                      0xD4524D, 0x42EBF5, 0xFC5554, 0xFF7978, 0xD4C154, 0xE6CE80,
                                      0x21B03B, 0xC95BBA, 0xCCCCCC, 0xFFFFFF}};

uint32_t picture_rgb(uint32_t digits) {
    return ((digits & 0xF00) << 8 | (digits & 0x0F0) << 4 | (digits & 0x00F)) * 0x11;
}

// The later of two equal colours wins, which keeps MSX art off colour 0.
uint8_t picture_nearest(const Palette *palette, uint32_t rgb) {
    int best = 0, least = INT_MAX;
    for (int i = 0; i < PALETTE_SIZE; i++) {
        int distance = 0;
        for (int c = 0; c < 3; c++) {
            int difference = colour_channel(rgb, c) - colour_channel(palette->rgb[i], c);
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

Picture picture_quantise(const SDL_Surface *argb, const Palette *palette) {
    // Pixel art has few colours, so nearly every pixel is found here.
    struct {
        uint32_t argb;
        uint8_t index;
    } known[251] = {{0}};
    Picture picture = picture_clear(argb->w, argb->h);
    for (int y = 0; y < argb->h; y++) {
        const uint32_t *row = picture_row(argb, y);
        for (int x = 0; x < argb->w; x++) {
            if (!colour_is_opaque(row[x]))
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

SDL_Surface *picture_decode(const char *path, Report *report) {
    Arena arena = {0};
    Picture size;
    SDL_Surface *argb = picture_measure(&size, path, report) ? decode(&arena, path, report) : NULL;
    arena_free(&arena);
    return argb;
}

bool picture_load(Picture *picture, const char *path, const Palette *palette, Report *report) {
    SDL_Surface *argb = picture_decode(path, report);
    *picture = argb ? picture_quantise(argb, palette) : (Picture){0};
    SDL_FreeSurface(argb);
    return picture->pixels != NULL;
}

Picture picture_frame(const Picture *strip, int frame, int frames) {
    Picture picture = picture_clear(strip->width / frames, strip->height);
    for (int y = 0; y < picture.height; y++)
        memcpy(&picture.pixels[y * picture.width],
               &strip->pixels[y * strip->width + frame * picture.width], (size_t)picture.width);
    return picture;
}

void picture_free(Picture *picture) {
    free(picture->pixels);
    *picture = (Picture){0};
}
