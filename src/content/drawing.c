#include "content/drawing.h"

#include "content/import/colour.h"
#include "content/import/ink.h"
#include "content/import/paint.h"

// Different tiles that a backdrop may take on the MSX, leaving room for terrain and large sprites.
enum { BACKDROP_TILES = 40, PANORAMA_TILES = 80 };

SDL_Surface *drawing_decode(const Image *image, Report *report) {
    SDL_Surface *argb = picture_decode(image->path, report);
    if (!argb || (argb->w == image->width && argb->h == image->height))
        return argb;
    Arena arena = {0};
    report_add(report, "%s: changed size while the mod was open", vfs_show(&arena, image->path));
    arena_free(&arena);
    SDL_FreeSurface(argb);
    return NULL;
}

bool drawing_load_msx(Picture *picture, const Image *image, Report *report) {
    SDL_Surface *argb = drawing_decode(image, report);
    *picture = argb ? picture_quantise(argb, &picture_msx_palette) : (Picture){0};
    SDL_FreeSurface(argb);
    return argb != NULL;
}

// The base game's art is drawn to take the nearest colours of any theme, with no dither. Frees the
// surface.
static bool finish(Drawing *drawing, SDL_Surface *argb, const Image *image, const Image *msx,
                   const Palette *palette, Report *report) {
    if (!argb)
        return false;
    drawing->pc98 =
        vfs_is_base(image->path) ? picture_quantise(argb, palette) : paint_picture(argb, palette);
    SDL_FreeSurface(argb);
    return !msx->path || drawing_load_msx(&drawing->msx, msx, report);
}

bool drawing_load_sprite(Drawing *strip, const Sprite *sprite, const Palette *palette,
                         Report *report) {
    SDL_Surface *argb = drawing_decode(&sprite->image, report);
    if (argb && !sprite->msx.path)
        strip->msx = ink_sprite(argb, sprite->frames);
    return finish(strip, argb, &sprite->image, &sprite->msx, palette, report);
}

bool drawing_load_tiles(Drawing *tiles, const Theme *theme, const Palette *palette,
                        Report *report) {
    SDL_Surface *argb = drawing_decode(&theme->tiles, report);
    if (argb && !theme->tiles_msx.path)
        tiles->msx = ink_tiles(argb);
    return finish(tiles, argb, &theme->tiles, &theme->tiles_msx, palette, report);
}

// Nothing lies behind a backdrop.
static void lay_on_black(SDL_Surface *argb) {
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

bool drawing_load_backdrop(Drawing *backdrop, const Theme *theme, const Palette *palette,
                           Report *report) {
    bool side = theme_view(theme) == VIEW_SIDE;
    const Image *image = side ? &theme->backdrop : &theme->panorama;
    const Image *msx = side ? &theme->backdrop_msx : &theme->panorama_msx;
    SDL_Surface *argb = drawing_decode(image, report);
    if (argb)
        lay_on_black(argb);
    if (argb && !msx->path)
        backdrop->msx = ink_backdrop(argb, side ? BACKDROP_TILES : PANORAMA_TILES);
    if (!finish(backdrop, argb, image, msx, palette, report))
        return false;
    uint8_t black = picture_nearest(&picture_msx_palette, 0x000000);
    for (int at = 0; at < backdrop->msx.width * backdrop->msx.height; at++)
        if (backdrop->msx.pixels[at] == PICTURE_CLEAR)
            backdrop->msx.pixels[at] = black;
    return true;
}

void drawing_free(Drawing *drawing) {
    picture_free(&drawing->pc98);
    picture_free(&drawing->msx);
}
