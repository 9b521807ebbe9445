#include "content/drawing.h"

#include <string.h>

#include "content/import/colour.h"
#include "content/import/ink.h"
#include "content/import/paint.h"

// Different tiles that a backdrop may take on the MSX, leaving room for terrain and large sprites;
// and the percentage left black, as the Z80 pays for what shares a row with terrain.
enum { BACKDROP_TILES = 40, PANORAMA_TILES = 80, BACKDROP_BLACK = 60, PANORAMA_BLACK = 10 };

static bool kept_its_size(const Image *image, int width, int height, Report *report) {
    if (width == image->width && height == image->height)
        return true;
    Arena arena = {0};
    report_add(report, "%s: changed size while the mod was open", vfs_show(&arena, image->path));
    arena_free(&arena);
    return false;
}

SDL_Surface *drawing_decode(const Image *image, Report *report) {
    SDL_Surface *argb = picture_decode(image->path, report);
    if (!argb || kept_its_size(image, argb->w, argb->h, report))
        return argb;
    SDL_FreeSurface(argb);
    return NULL;
}

bool drawing_load_plain(Picture *picture, const Image *image, const Palette *palette,
                        Report *report) {
    if (picture_load(picture, image->path, palette, report) &&
        !kept_its_size(image, picture->width, picture->height, report))
        picture_free(picture);
    return picture->pixels != NULL;
}

void drawing_lay_on_black(SDL_Surface *argb) {
    for (int y = 0; y < argb->h; y++) {
        for (uint32_t *pixel = picture_row(argb, y), *end = pixel + argb->w; pixel < end; pixel++) {
            int alpha = colour_channel(*pixel, 3);
            uint32_t dimmed = 0xFF000000;
            for (int c = 0; alpha < UINT8_MAX && c < 3; c++)
                dimmed |= (uint32_t)(colour_channel(*pixel, c) * alpha / UINT8_MAX) << 8 * c;
            *pixel = alpha < UINT8_MAX ? dimmed : *pixel;
        }
    }
}

typedef struct {
    const Image *image, *msx;
    enum { AS_SPRITE, AS_TILES, AS_BACKDROP } use;
    int count; // of frames, or of tiles that a backdrop may take
    int black;
} Order;

// The base game's art is drawn to take the nearest colours of any theme, with no dither.
static bool load(Drawing *drawing, Order order, const Palette *palette, Report *report) {
    bool plain = vfs_is_base(order.image->path);
    bool good = !plain || drawing_load_plain(&drawing->pc98, order.image, palette, report);
    if (order.msx->path)
        good &= drawing_load_plain(&drawing->msx, order.msx, &picture_msx_palette, report);
    if (plain && order.msx->path)
        return good;
    SDL_Surface *argb = drawing_decode(order.image, report);
    if (!argb)
        return false;
    if (order.use == AS_BACKDROP)
        drawing_lay_on_black(argb);
    if (!plain)
        drawing->pc98 = paint_picture(argb, palette);
    if (!order.msx->path)
        drawing->msx = order.use == AS_SPRITE  ? ink_sprite(argb, order.count)
                       : order.use == AS_TILES ? ink_tiles(argb)
                                               : ink_backdrop(argb, order.count, order.black);
    SDL_FreeSurface(argb);
    return good;
}

bool drawing_load_sprite(Drawing *strip, const Sprite *sprite, const Palette *palette,
                         Report *report) {
    return load(strip, (Order){&sprite->image, &sprite->msx, AS_SPRITE, sprite->frames, 0}, palette,
                report);
}

bool drawing_load_tiles(Drawing *tiles, const Theme *theme, const Palette *palette,
                        Report *report) {
    return load(tiles, (Order){&theme->tiles, &theme->tiles_msx, AS_TILES, 0, 0}, palette, report);
}

static void make_opaque(Picture *picture, const Palette *palette) {
    uint8_t black = picture_nearest(palette, 0x000000);
    uint8_t *end = picture->pixels + (ptrdiff_t)picture->width * picture->height;
    for (uint8_t *at = picture->pixels; (at = memchr(at, PICTURE_CLEAR, (size_t)(end - at)));)
        *at++ = black;
}

bool drawing_load_backdrop(Drawing *backdrop, const Theme *theme, const Palette *palette,
                           Report *report) {
    Order side = {&theme->backdrop, &theme->backdrop_msx, AS_BACKDROP, BACKDROP_TILES,
                  BACKDROP_BLACK};
    Order depth = {&theme->panorama, &theme->panorama_msx, AS_BACKDROP, PANORAMA_TILES,
                   PANORAMA_BLACK};
    if (!load(backdrop, theme_view(theme) == VIEW_SIDE ? side : depth, palette, report))
        return false;
    make_opaque(&backdrop->pc98, palette);
    make_opaque(&backdrop->msx, &picture_msx_palette);
    return true;
}

void drawing_free(Drawing *drawing) {
    picture_free(&drawing->pc98);
    picture_free(&drawing->msx);
}
