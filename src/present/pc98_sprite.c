#include "present/pc98_sprite.h"

#include <SDL_endian.h>
#include <stdlib.h>
#include <string.h>

#include "content/arena.h"

uint8_t *pc98_sprite_layer(const Pc98Sprite *sprite, int layer, int column, int line) {
    return &sprite->layers[(layer * sprite->lines + line) * sprite->columns + column];
}

#define EVERY_BYTE UINT64_C(0x0101010101010101)

// Eight pixels from `x` on, with the leftmost in the lowest byte. Those outside the row are clear.
static uint64_t read_pixels(const uint8_t *row, int x, int width) {
    uint64_t pixels = 0;
    if (x >= 0 && x + 8 <= width) {
        memcpy(&pixels, &row[x], sizeof pixels);
        return SDL_SwapLE64(pixels);
    }
    for (int at = x + 7; at >= x; at--)
        pixels = pixels << 8 | (at >= 0 && at < width ? row[at] : PICTURE_CLEAR);
    return pixels;
}

// One bit of each. The product lines them up in its top byte.
static unsigned gather(uint64_t pixels, int bit) {
    return (unsigned)((pixels >> bit & EVERY_BYTE) * UINT64_C(0x8040201008040201) >> 56);
}

Pc98Sprite pc98_sprite_make(const Picture *picture, Pc98Crop crop, int indent, int black) {
    if (!picture->pixels)
        return (Pc98Sprite){0};
    Pc98Sprite sprite = {(indent + crop.width + 7) / 8, crop.height, .opaque = true};
    size_t size = (size_t)sprite.columns * (size_t)sprite.lines;
    uint8_t *out = sprite.layers = arena_must(calloc(size, PC98_LAYERS));
    for (int y = 0; y < crop.height; y++) {
        const uint8_t *row = &picture->pixels[(crop.y + y) * picture->width + crop.x];
        for (int column = 0; column < sprite.columns; column++, out++) {
            uint64_t pixels = read_pixels(row, column * 8 - indent, crop.width);
            unsigned drawn = gather(~pixels, 7);
            // Any colour but black is left with a low bit, which carries into the fifth.
            uint64_t others = (pixels ^ (unsigned)black * EVERY_BYTE) & 15 * EVERY_BYTE;
            unsigned body =
                black == PICTURE_CLEAR ? drawn : drawn & gather(others + 15 * EVERY_BYTE, 4);
            for (int plane = 0; plane < PC98_PLANES; plane++)
                out[(size_t)plane * size] = (uint8_t)(gather(pixels, plane) & drawn);
            out[PC98_SILHOUETTE * size] = (uint8_t)drawn;
            out[PC98_BODY * size] = (uint8_t)body;
            out[PC98_MESH * size] = (uint8_t)(body & (y % 2 ? 0xAA : 0x55));
            sprite.opaque &= drawn == 0xFF;
        }
    }
    return sprite;
}

Pc98Sprite pc98_sprite_make_whole(const Picture *picture) {
    Pc98Crop all = {0, 0, picture->width, picture->height};
    return pc98_sprite_make(picture, all, 0, PICTURE_CLEAR);
}

void pc98_sprite_free(Pc98Sprite *sprite) {
    free(sprite->layers);
    *sprite = (Pc98Sprite){0};
}

// Narrows a span to what lies within another, and returns whether anything does.
static bool clip_span(int *start, int *length, int low, int room) {
    int end = *start + *length < low + room ? *start + *length : low + room;
    *start = *start > low ? *start : low;
    *length = end - *start;
    return *length > 0;
}

Pc98Rect pc98_sprite_bounds(const Pc98Sprite *sprite, Pc98Spot spot) {
    Pc98Rect rect = {spot.column, spot.line, sprite->columns, sprite->lines};
    bool seen = clip_span(&rect.column, &rect.columns, spot.clip.column, spot.clip.columns) &&
                clip_span(&rect.line, &rect.lines, spot.clip.line, spot.clip.lines);
    return seen ? rect : (Pc98Rect){0};
}

// Writes what shows of one layer, in whatever mode the GRCG is.
static void pass(Pc98Video *video, const Pc98Sprite *sprite, const Pc98Spot *spot, Pc98Rect rect,
                 int layer) {
    const uint8_t *data =
        pc98_sprite_layer(sprite, layer, rect.column - spot->column, rect.line - spot->line);
    int pitch = sprite->columns;
    if (spot->cover) {
        static uint8_t uncovered[PC98_HEIGHT * PC98_COLUMNS];
        for (int y = 0; y < rect.lines; y++) {
            const uint8_t *cover = &spot->cover->bits[rect.line + y][rect.column];
            for (int x = 0; x < rect.columns; x++)
                uncovered[y * rect.columns + x] = (uint8_t)(data[y * pitch + x] & ~cover[x]);
        }
        data = uncovered;
        pitch = rect.columns;
    }
    pc98_video_write(video, layer % PC98_PLANES, rect, data, pitch);
}

static void set_colour(Pc98Video *video, uint8_t mode, int colour) {
    pc98_video_set_grcg(video, mode);
    for (int plane = 0; plane < PC98_PLANES; plane++)
        pc98_video_set_tile(video, colour >> plane & 1 ? 0xFF : 0x00);
}

// Five passes: the silhouette clears every plane, and then each plane's bitmap sets its own bits.
// An opaque sprite needs none of that, and is copied with the GRCG off.
void pc98_sprite_draw(Pc98Video *video, const Pc98Sprite *sprite, Pc98Spot spot) {
    Pc98Rect rect = pc98_sprite_bounds(sprite, spot);
    if (!rect.lines)
        return;
    bool masked = !sprite->opaque || spot.cover;
    if (masked) {
        set_colour(video, PC98_GRCG_RMW, 0);
        pass(video, sprite, &spot, rect, PC98_SILHOUETTE);
        set_colour(video, PC98_GRCG_RMW, PALETTE_SIZE - 1);
    }
    for (int plane = 0; plane < PC98_PLANES; plane++) {
        int alone = PC98_GRCG_RMW | (PC98_GRCG_EXCLUDE_ALL ^ 1 << plane);
        pc98_video_set_grcg(video, (uint8_t)(masked ? alone : PC98_GRCG_OFF));
        pass(video, sprite, &spot, rect, plane);
    }
}

void pc98_sprite_tint(Pc98Video *video, const Pc98Sprite *sprite, Pc98Spot spot, Pc98Layer layer,
                      int colour) {
    Pc98Rect rect = pc98_sprite_bounds(sprite, spot);
    if (!rect.lines)
        return;
    set_colour(video, PC98_GRCG_RMW, colour);
    pass(video, sprite, &spot, rect, (int)layer);
}

void pc98_sprite_trace(Pc98Stencil *stencil, const Pc98Sprite *sprite, Pc98Spot spot) {
    Pc98Rect rect = pc98_sprite_bounds(sprite, spot);
    for (int line = rect.line; line < rect.line + rect.lines; line++)
        memcpy(
            &stencil->bits[line][rect.column],
            pc98_sprite_layer(sprite, PC98_SILHOUETTE, rect.column - spot.column, line - spot.line),
            (size_t)rect.columns);
}

void pc98_sprite_stamp(Pc98Video *video, Pc98Rect rect, const uint8_t *bits, int pitch,
                       int colour) {
    set_colour(video, PC98_GRCG_RMW, colour);
    pc98_video_write(video, 0, rect, bits, pitch);
}

void pc98_sprite_fill(Pc98Video *video, Pc98Rect rect, uint8_t pattern, int colour) {
    uint8_t data[PC98_COLUMNS];
    memset(data, pattern, sizeof data);
    set_colour(video, pattern == 0xFF ? PC98_GRCG_TDW : PC98_GRCG_RMW, colour);
    pc98_video_write(video, 0, rect, data, 0);
}
