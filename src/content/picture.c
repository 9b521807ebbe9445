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

// A PNG with no alpha may name one colour as transparent, and SDL2_image 2.6 misreads two such
// kinds. It labels a grey one's pairs of grey and alpha as RGB565. Frees the surface.
static SDL_Surface *correct_grey(SDL_Surface *stored) {
    SDL_Surface *argb = arena_must(
        SDL_CreateRGBSurfaceWithFormat(0, stored->w, stored->h, 32, SDL_PIXELFORMAT_ARGB8888));
    for (int y = 0; y < stored->h; y++) {
        const uint8_t *pair = (const uint8_t *)stored->pixels + y * stored->pitch;
        for (int x = 0; x < stored->w; x++, pair += 2)
            picture_row(argb, y)[x] = (uint32_t)pair[1] << 24 | pair[0] * 0x010101U;
    }
    SDL_FreeSurface(stored);
    return argb;
}

// And it takes a 16-bit colour by its low bytes.
static void correct_key(SDL_Surface *stored, const uint8_t *png, size_t size) {
    enum { DEPTH_AT = 24, FRAMING = 12, KEY_SIZE = 6 };
    for (size_t at = 8; png[DEPTH_AT] == 16 && size - at >= FRAMING + KEY_SIZE;) {
        const uint8_t *key = png + at + 8;
        uint32_t length;
        memcpy(&length, png + at, sizeof length);
        if (memcmp(png + at + 4, "tRNS", 4) == 0)
            SDL_SetColorKey(stored, SDL_TRUE, SDL_MapRGB(stored->format, key[0], key[2], key[4]));
        at += FRAMING + SDL_min(SDL_SwapBE32(length), size - at - FRAMING);
    }
}

// In whatever format the file has.
static SDL_Surface *decode(const char *path, Report *report) {
    Arena arena = {0};
    size_t size;
    const char *bytes = measure(&(Picture){0}, &arena, path, report)
                            ? vfs_read(&arena, path, FILE_LIMIT, &size, report)
                            : NULL;
    SDL_Surface *stored =
        bytes ? IMG_LoadTyped_RW(SDL_RWFromConstMem(bytes, (int)size), 1, "PNG") : NULL;
    if (stored && stored->format->BytesPerPixel == 2)
        stored = correct_grey(stored);
    else if (stored && SDL_HasColorKey(stored))
        correct_key(stored, (const uint8_t *)bytes, size);
    else if (!stored && bytes)
        report_add(report, "%s: is a damaged PNG: %s", vfs_show(&arena, path), SDL_GetError());
    arena_free(&arena);
    return stored;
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

// Converts only the palette, which is several times quicker for the base game's art.
static Picture quantise_indexed(SDL_Surface *stored, const Palette *palette) {
    uint8_t table[UINT8_MAX + 1];
    Uint32 key;
    memset(table, PICTURE_CLEAR, sizeof table);
    for (int i = 0; i < stored->format->palette->ncolors; i++) {
        SDL_Color colour = stored->format->palette->colors[i];
        uint32_t argb =
            (uint32_t)colour.a << 24 | (uint32_t)(colour.r << 16 | colour.g << 8 | colour.b);
        if (colour_is_opaque(argb))
            table[i] = picture_nearest(palette, argb);
    }
    if (SDL_HasColorKey(stored) && SDL_GetColorKey(stored, &key) == 0)
        table[key & UINT8_MAX] = PICTURE_CLEAR;
    Picture picture = picture_clear(stored->w, stored->h);
    uint8_t *out = picture.pixels;
    for (int y = 0; y < picture.height; y++) {
        const uint8_t *row = (const uint8_t *)stored->pixels + y * stored->pitch;
        for (const uint8_t *end = row + picture.width; row < end; row++)
            *out++ = table[*row];
    }
    return picture;
}

SDL_Surface *picture_decode(const char *path, Report *report) {
    SDL_Surface *stored = decode(path, report);
    return stored ? to_argb(stored) : NULL;
}

bool picture_load(Picture *picture, const char *path, const Palette *palette, Report *report) {
    SDL_Surface *surface = decode(path, report);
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
