// Loads the pictures that a stage's notes name.
#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

#include "content/linker.h"
#include "content/mod.h"
#include "content/msx/convert.h"
#include "content/stage_parts.h"

static void free_drawing(Drawing *drawing) {
    picture_free(&drawing->pc98);
    picture_free(&drawing->msx);
}

void stage_free_art(Stage *stage) {
    Art *art = &stage->art;
    for (int pattern = 0; pattern < PATTERN_LIMIT; pattern++)
        free_drawing(&art->patterns[pattern]);
    free_drawing(&art->backdrop);
    free_drawing(&art->tiles);
    free(art->map);
    *art = (Art){0};
    hud_art_free(&stage->hud);
}

// What was checked is the size that the file had when its JSON was read.
static bool load_image(Picture *picture, const Image *image, const Palette *palette,
                       Report *report) {
    if (!picture_load(picture, image->path, palette, report))
        return false;
    if (picture->width == image->width && picture->height == image->height)
        return true;
    Arena arena = {0};
    report_add(report, "%s: changed size while the mod was open", vfs_show(&arena, image->path));
    arena_free(&arena);
    return false;
}

typedef Picture Deriver(const Picture *picture, const Palette *palette);

static bool load_drawing(Drawing *drawing, const Image *pc98, const Image *msx, Deriver *derive,
                         const Palette *palette, Report *report) {
    if (!load_image(&drawing->pc98, pc98, palette, report))
        return false;
    if (msx->path)
        return load_image(&drawing->msx, msx, &picture_msx_palette, report);
    if (derive)
        drawing->msx = derive(&drawing->pc98, palette);
    return true;
}

// A crossed box, as large as the missing picture was.
static Picture stand_in(int width, int height, const Palette *palette) {
    Picture picture = picture_clear(width, height);
    uint8_t white = picture_nearest(palette, 0xFFFFFF);
    for (int x = 0; x < width; x++) {
        int y = x * height / width;
        picture.pixels[x] = picture.pixels[(height - 1) * width + x] = white;
        picture.pixels[y * width + x] = picture.pixels[(height - 1 - y) * width + x] = white;
    }
    for (int y = 0; y < height; y++)
        picture.pixels[y * width] = picture.pixels[y * width + width - 1] = white;
    return picture;
}

static Drawing stand_in_for(const Stage *stage, int pattern) {
    const PackHeader *header = (const PackHeader *)stage->pack;
    int width = 2 * SDL_max(header->half_widths[pattern], 1);
    int height = 2 * SDL_max(header->half_heights[pattern], 1);
    return (Drawing){stand_in(width * PICTURE_SCALE, height * PICTURE_SCALE, &stage->art.palette),
                     stand_in(width, height, &picture_msx_palette)};
}

// Cuts out every pattern that is a frame of this sprite.
static bool load_sprite(Stage *stage, const Sprite *sprite, const char *name, Report *report) {
    Art *art = &stage->art;
    Drawing strip = {0};
    bool loaded = load_drawing(&strip, &sprite->image, &sprite->msx, NULL, &art->palette, report);
    for (int pattern = 0; loaded && pattern < PATTERN_LIMIT; pattern++) {
        const PatternNote *note = &stage->notes->patterns[pattern];
        Drawing *drawing = &art->patterns[pattern];
        if (drawing->pc98.pixels || note->frame >= sprite->frames ||
            strcmp(note->sprite, name) != 0)
            continue;
        drawing->pc98 = picture_frame(&strip.pc98, note->frame, sprite->frames);
        drawing->msx = sprite->msx.path ? picture_frame(&strip.msx, note->frame, sprite->frames)
                                        : picture_stencil(&drawing->pc98, &art->palette);
    }
    free_drawing(&strip);
    return loaded;
}

static bool load_patterns(Stage *stage, const Definitions *definitions, Report *report) {
    bool loaded = true;
    for (int pattern = 0; pattern < PATTERN_LIMIT; pattern++) {
        const PatternNote *note = &stage->notes->patterns[pattern];
        Drawing *drawing = &stage->art.patterns[pattern];
        stage->art.named[pattern] = note->named;
        if (!*note->sprite || drawing->pc98.pixels)
            continue;
        const Sprite *sprite = definitions_find(definitions, SPRITES, note->sprite);
        if (sprite && sprite->is.sound && note->frame < sprite->frames)
            loaded &= load_sprite(stage, sprite, note->sprite, report);
        else
            *drawing = stand_in_for(stage, pattern);
    }
    return loaded;
}

// Where the theme no longer agrees with the notes, what is solid must still look it.
static void lay_map(Art *art, const Landscape *landscape, const Theme *theme, Arena *arena) {
    const Picture *sheet = &art->tiles.pc98;
    const bool *solids = theme_solids(arena, sheet);
    int spare = sheet->width / TILE_PIXELS * (sheet->height / TILE_PIXELS) - 1;
    while (spare > 0 && !solids[spare])
        spare--;
    art->columns = landscape->columns.count;
    art->map = arena_must(calloc((size_t)art->columns * TILE_ROWS + 1, sizeof *art->map));
    for (int column = 0; column < art->columns; column++) {
        for (int row = 0; row < TILE_ROWS; row++) {
            LandscapeCell cell = landscape->columns.items[column].rows[row];
            int tile = theme_tile(theme, cell.character, column, row);
            if (tile == THEME_NO_TILE || solids[tile] != cell.solid)
                tile = cell.solid ? spare : THEME_NO_TILE;
            art->map[row * art->columns + column] = (uint16_t)(tile + 1);
        }
    }
}

// Nothing lies behind a backdrop.
static void make_opaque(Picture *picture, const Palette *palette) {
    uint8_t black = picture_nearest(palette, 0x000000);
    for (int at = 0; at < picture->width * picture->height; at++)
        if (picture->pixels[at] == PICTURE_CLEAR)
            picture->pixels[at] = black;
}

static bool load_theme(Stage *stage, const Definitions *definitions, Arena *arena, Report *report) {
    Art *art = &stage->art;
    const Theme *theme = definitions_find(definitions, THEMES, stage->notes->theme);
    art->view = ((const PackHeader *)stage->pack)->view;
    if (!theme || !theme->is.sound || theme_view(theme) != art->view)
        theme = theme_default(definitions, art->view);
    if (!theme) {
        report_add(report, "%s: its theme is missing, and the base game has none", stage->name);
        return false;
    }
    art->palette = theme->palette;
    bool side = art->view == VIEW_SIDE;
    if (!load_drawing(&art->backdrop, side ? &theme->backdrop : &theme->panorama,
                      side ? &theme->backdrop_msx : &theme->panorama_msx, picture_halve,
                      &art->palette, report))
        return false;
    make_opaque(&art->backdrop.pc98, &art->palette);
    make_opaque(&art->backdrop.msx, &picture_msx_palette);
    if (!side)
        return true;
    if (!load_drawing(&art->tiles, &theme->tiles, &theme->tiles_msx, picture_halve, &art->palette,
                      report))
        return false;
    lay_map(art, &stage->notes->landscape, theme, arena);
    return true;
}

bool stage_art_load_alone(const Level *level, const Sprite *sprite, Drawing *strip,
                          Palette *palette, Report *report) {
    const Theme *theme = level->theme ? definitions_find(&level->definitions, THEMES, level->theme)
                                      : theme_default(&level->definitions, level->view);
    *strip = (Drawing){0};
    *palette = theme ? theme->palette : picture_msx_palette;
    bool loaded =
        load_drawing(strip, &sprite->image, &sprite->msx, picture_stencil, palette, report);
    if (!loaded)
        free_drawing(strip);
    return loaded;
}

static bool add_msx_banks(Stage *stage, Report *report) {
    int rules = ((const PackHeader *)stage->pack)->art_bank, banks = 0;
    uint8_t *bytes = arena_must(msx_convert(&stage->art, &stage->hud, &banks, stage->excess));
    bool fits = rules + banks <= PACK_BANK_LIMIT;
    if (fits) {
        linker_resize(stage, rules, rules + banks);
        memcpy(stage->pack + rules * PACK_BANK_SIZE, bytes, (size_t)banks * PACK_BANK_SIZE);
    } else {
        report_add(report, "%s: its rules and art fill %d banks; the limit is %d", stage->name,
                   rules + banks, PACK_BANK_LIMIT);
    }
    free(bytes);
    return fits;
}

bool stage_load_art(Stage *stage, Mod *mod, Report *report) {
    stage_free_art(stage);
    Arena arena = {0};
    const Definitions *definitions = mod_level_definitions(mod, stage->number, &arena);
    bool loaded = load_theme(stage, definitions, &arena, report) &&
                  load_patterns(stage, definitions, report) &&
                  hud_art_load(&stage->hud, &stage->art.palette, report) &&
                  add_msx_banks(stage, report);
    arena_free(&arena);
    if (!loaded)
        stage_free_art(stage);
    return loaded;
}
