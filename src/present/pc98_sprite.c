#include "present/pc98_sprite.h"

#include <stdlib.h>
#include <string.h>

#include "content/arena.h"

uint8_t *pc98_sprite_layer(const Pc98Sprite *sprite, int layer, int column, int line) {
    return &sprite->layers[(layer * sprite->lines + line) * sprite->columns + column];
}

Pc98Sprite pc98_sprite_make(const Picture *picture, Pc98Crop crop, int indent, int black) {
    if (!picture->pixels)
        return (Pc98Sprite){0};
    Pc98Sprite sprite = {.columns = (indent + crop.width + 7) / 8, .lines = crop.height};
    sprite.layers = arena_must(calloc((size_t)sprite.columns * (size_t)sprite.lines, PC98_LAYERS));
    int drawn = 0;
    for (int y = 0; y < crop.height; y++) {
        const uint8_t *row = &picture->pixels[(crop.y + y) * picture->width + crop.x];
        for (int x = indent; x < indent + crop.width; x++) {
            int colour = row[x - indent];
            if (colour == PICTURE_CLEAR)
                continue;
            int layers = colour | 1 << PC98_SILHOUETTE;
            if (colour != black)
                layers |= 1 << PC98_BODY | ((x ^ y) & 1) << PC98_MESH;
            for (int layer = 0; layer < PC98_LAYERS; layer++)
                *pc98_sprite_layer(&sprite, layer, x / 8, y) |=
                    (uint8_t)((layers >> layer & 1) << (7 - x % 8));
            drawn++;
        }
    }
    sprite.opaque = drawn == sprite.columns * 8 * sprite.lines;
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
