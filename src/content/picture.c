#include "content/picture.h"

#include <SDL_stdinc.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "content/arena.h"
#include "content/import/colour.h"
#include "content/import/png.h"
#include "content/surface.h"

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

// Frees the other.
static SDL_Surface *to_argb(SDL_Surface *stored) {
    SDL_Surface *argb = arena_must(SDL_ConvertSurfaceFormat(stored, SDL_PIXELFORMAT_ARGB8888, 0));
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

// Most of a picture is runs of one colour or of a dither, so most words repeat the one before.
static void translate(uint8_t *out, const uint8_t *row, size_t width, const uint8_t *table) {
    enum { WORD_SIZE = sizeof(uint64_t) };
    for (size_t x = 0; x < width;) {
        if (x && width - x >= WORD_SIZE && !memcmp(row + x, row + x - WORD_SIZE, WORD_SIZE)) {
            memcpy(out + x, out + x - WORD_SIZE, WORD_SIZE);
            x += WORD_SIZE;
        } else {
            for (size_t end = SDL_min(x + WORD_SIZE, width); x < end; x++)
                out[x] = table[row[x]];
        }
    }
}

// Converts only the palette, which is several times quicker for the base game's art.
static Picture quantise_indexed(SDL_Surface *stored, const Palette *palette) {
    uint8_t table[UINT8_MAX + 1];
    Uint32 key;
    memset(table, PICTURE_CLEAR, sizeof table);
    uint32_t last = 0;
    for (int i = 0; i < stored->format->palette->ncolors; i++) {
        SDL_Color colour = stored->format->palette->colors[i];
        uint32_t argb =
            (uint32_t)colour.a << 24 | (uint32_t)(colour.r << 16 | colour.g << 8 | colour.b);
        if (colour_is_opaque(argb)) // most of a palette is padding, in one colour
            table[i] = argb == last ? table[i - 1] : picture_nearest(palette, argb);
        last = argb;
    }
    if (SDL_HasColorKey(stored) && SDL_GetColorKey(stored, &key) == 0)
        table[key & UINT8_MAX] = PICTURE_CLEAR;
    size_t width = (size_t)stored->w;
    Picture picture = {stored->w, stored->h, arena_must(malloc(width * (size_t)stored->h))};
    for (int y = 0; y < picture.height; y++)
        translate(picture.pixels + y * stored->w,
                  (const uint8_t *)stored->pixels + y * stored->pitch, width, table);
    return picture;
}

SDL_Surface *picture_decode(const char *path, Report *report) {
    SDL_Surface *stored = png_decode(path, report);
    return stored ? to_argb(stored) : NULL;
}

bool picture_load(Picture *picture, const char *path, const Palette *palette, Report *report) {
    SDL_Surface *surface = png_decode(path, report);
    *picture = (Picture){0};
    if (surface && surface->format->format == SDL_PIXELFORMAT_INDEX8)
        *picture = quantise_indexed(surface, palette);
    else if (surface)
        *picture = quantise(surface = to_argb(surface), palette);
    SDL_FreeSurface(surface);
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
