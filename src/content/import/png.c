#include "content/import/png.h"

#include <SDL_image.h>
#include <string.h>
#include <zlib.h>

#include "content/vfs.h"

enum {
    FILE_LIMIT = 80 << 20,  // bytes: the largest picture in RGBA, uncompressed, and its framing
    KEPT_LIMIT = 640 * 400, // pixels: the HUD's frame, and any sprite
    SIGNATURE_SIZE = 8,
    DEPTH_AT = 24,
    CHUNK_TYPE_AT = 4,
    CHUNK_DATA_AT = 8,
    CHUNK_FRAMING = 12,
    KEY_SIZE = 6, // of a 16-bit colour
};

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

// SDL2_image 2.6 gives a grey PNG that has a transparent shade as pairs of grey and alpha, and
// labels them RGB565. Frees the surface.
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

typedef struct {
    uint8_t *bytes;
    size_t size;
    const uint8_t *key; // the transparent colour, if that has 16 bits a channel
    z_stream pixels;
} Png;

static bool is_chunk(const uint8_t *chunk, const char *type) {
    return memcmp(chunk + CHUNK_TYPE_AT, type, 4) == 0;
}

static void count_pixel_bytes(z_stream *stream, uint8_t *data, size_t size, size_t most) {
    uint8_t unseen[1 << 14];
    stream->next_in = data;
    stream->avail_in = (uInt)size;
    for (int status = Z_OK; status == Z_OK && stream->avail_in && stream->total_out <= most;) {
        stream->next_out = unseen;
        stream->avail_out = sizeof unseen;
        status = inflate(stream, Z_NO_FLUSH);
    }
}

// libpng inflates all text and colour profiles, and pixels past the last row, however far they go.
// So this drops every chunk that is not needed, and returns false if the pixels pass `most` bytes.
// With 0, they are trusted.
static bool sift(Png *png, size_t most) {
    size_t kept = SIGNATURE_SIZE;
    inflateInit(&png->pixels);
    for (size_t at = kept, size; png->size - at >= CHUNK_FRAMING; at += size) {
        uint32_t length;
        memcpy(&length, png->bytes + at, sizeof length);
        size = CHUNK_FRAMING + SDL_min(SDL_SwapBE32(length), png->size - at - CHUNK_FRAMING);
        uint8_t *chunk = memmove(png->bytes + kept, png->bytes + at, size);
        if (is_chunk(chunk, "tRNS") && png->bytes[DEPTH_AT] == 16 &&
            size == CHUNK_FRAMING + KEY_SIZE)
            png->key = chunk + CHUNK_DATA_AT;
        if (is_chunk(chunk, "IDAT") && most)
            count_pixel_bytes(&png->pixels, chunk + CHUNK_DATA_AT, size - CHUNK_FRAMING, most);
        if (is_chunk(chunk, "IHDR") || is_chunk(chunk, "PLTE") || is_chunk(chunk, "tRNS") ||
            is_chunk(chunk, "IDAT") || is_chunk(chunk, "IEND"))
            kept += size;
    }
    png->size = kept;
    bool fits = png->pixels.total_out <= most;
    inflateEnd(&png->pixels);
    return fits;
}

static SDL_Surface *load(const Png *png) {
    SDL_Surface *stored =
        IMG_LoadTyped_RW(SDL_RWFromConstMem(png->bytes, (int)png->size), 1, "PNG");
    if (stored && stored->format->BytesPerPixel == 2)
        return correct_grey(stored);
    if (stored && png->key && SDL_HasColorKey(stored)) // it takes that by its low bytes
        SDL_SetColorKey(stored, SDL_TRUE,
                        SDL_MapRGB(stored->format, png->key[0], png->key[2], png->key[4]));
    return stored;
}

static SDL_Surface *decode(const char *path, Report *report) {
    Arena arena = {0};
    Picture picture = {0};
    Png png = {0};
    SDL_Surface *stored = NULL;
    if (measure(&picture, &arena, path, report))
        png.bytes = (uint8_t *)vfs_read(&arena, path, FILE_LIMIT, &png.size, report);
    if (png.bytes && png.size > DEPTH_AT) {
        // Eight bytes a pixel, and room for the filter's byte on each row of each interlaced pass.
        size_t most = 8 * ((size_t)picture.width + 1) * (size_t)picture.height;
        if (sift(&png, vfs_is_base(path) ? 0 : most))
            stored = load(&png);
        else
            SDL_SetError("it holds more pixels than its size");
    } else {
        SDL_SetError("it is cut short");
    }
    if (png.bytes && !stored)
        report_add(report, "%s: is a damaged PNG: %s", vfs_show(&arena, path), SDL_GetError());
    arena_free(&arena);
    return stored;
}

static void release(void *surface) {
    SDL_FreeSurface(surface);
}

// Every level shows the HUD and many of the same sprites.
SDL_Surface *png_decode(const char *path, Report *report) {
    SDL_Surface *stored = vfs_recall(path);
    if (!stored) {
        stored = decode(path, report);
        if (!stored || !vfs_is_base(path) || stored->w * stored->h > KEPT_LIMIT)
            return stored;
        vfs_keep(path, stored, release);
    }
    stored->refcount++;
    return stored;
}
