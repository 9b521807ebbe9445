// Loads the pictures that a stage's notes name.
#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

#include "content/drawing.h"
#include "content/import/paint.h"
#include "content/linker.h"
#include "content/mod.h"
#include "content/msx/convert.h"
#include "content/stage_parts.h"

void stage_free_art(Stage *stage) {
    Art *art = &stage->art;
    for (int pattern = 0; pattern < PATTERN_LIMIT; pattern++)
        drawing_free(&art->patterns[pattern]);
    drawing_free(&art->backdrop);
    drawing_free(&art->tiles);
    free(art->map);
    *art = (Art){0};
    hud_art_free(&stage->hud);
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
    bool loaded = drawing_load_sprite(&strip, sprite, &art->palette, report);
    for (int pattern = 0; loaded && pattern < PATTERN_LIMIT; pattern++) {
        const PatternNote *note = &stage->notes->patterns[pattern];
        Drawing *drawing = &art->patterns[pattern];
        if (drawing->pc98.pixels || note->frame >= sprite->frames ||
            strcmp(note->sprite, name) != 0)
            continue;
        drawing->pc98 = picture_frame(&strip.pc98, note->frame, sprite->frames);
        drawing->msx = picture_frame(&strip.msx, note->frame, sprite->frames);
    }
    drawing_free(&strip);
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

// Where a stage's pictures come from.
typedef struct {
    const Definitions *definitions;
    const Theme *theme;
    bool has_terrain;
    const Theme *terrain;    // that gives the tiles, or else
    SDL_Surface *sheet;      // a map's, and
    const Landscape *mapped; // what the map has now
} Sources;

static int tile_of(const Sources *sources, const bool *solids, LandscapeCell cell, int column,
                   int row) {
    if (sources->terrain) {
        int tile = theme_tile(sources->terrain, cell.character, column, row);
        return tile != THEME_NO_TILE && solids[tile] == cell.solid ? tile : THEME_NO_TILE;
    }
    bool same = column < sources->mapped->columns.count &&
                sources->mapped->columns.items[column].rows[row].character == cell.character;
    return same && cell.character ? cell.character - MOSAIC_FIRST : THEME_NO_TILE;
}

// Where the mod no longer agrees with the notes, what is solid must still look it.
static void lay_map(Art *art, const Landscape *landscape, const Sources *sources, Arena *arena) {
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
            int tile = tile_of(sources, solids, cell, column, row);
            if (tile == THEME_NO_TILE && cell.solid)
                tile = spare;
            art->map[row * art->columns + column] = (uint16_t)(tile + 1);
        }
    }
}

// A picture that cannot be read is reported when it is loaded.
static void count_image(Census *census, const Image *image, bool is_backdrop, float weight) {
    Report unheard = {0};
    SDL_Surface *argb = image->path ? picture_decode(image->path, &unheard) : NULL;
    if (argb && is_backdrop)
        drawing_lay_on_black(argb);
    if (argb)
        paint_count(census, argb, weight);
    SDL_FreeSurface(argb);
    report_free(&unheard);
}

// A palette that a mod gives is kept. The base game's makes room for a mod's own art.
static Palette choose_palette(const Sources *sources, const Sprite *const *sprites, int count) {
    // Against 1 for each of a mod's sprites.
    static const float scenery_weight = 3, base_sprite_weight = 0.5F;
    const Theme *theme = sources->theme;
    const Image *backdrop = theme->panorama.path ? &theme->panorama : &theme->backdrop;
    bool foreign = !vfs_is_base(backdrop->path) || sources->sheet;
    if (theme->has_palette && !vfs_is_base(backdrop->path))
        return theme->palette;
    for (int i = 0; i < count; i++)
        foreign |= !vfs_is_base(sprites[i]->image.path);
    const Theme *standard = theme_default(sources->definitions, theme_view(theme));
    Palette palette = theme->has_palette || !standard ? theme->palette : standard->palette;
    if (!foreign)
        return palette;

    Census census = {0};
    count_image(&census, backdrop, true, scenery_weight);
    if (sources->sheet)
        paint_count(&census, sources->sheet, scenery_weight);
    else if (sources->terrain && sources->has_terrain)
        count_image(&census, &sources->terrain->tiles, false, scenery_weight);
    for (int i = 0; i < count; i++)
        count_image(&census, &sprites[i]->image, false,
                    vfs_is_base(sprites[i]->image.path) ? base_sprite_weight : 1);
    count_image(&census, &(Image){.path = "base/art/hud/frame.png"}, false, base_sprite_weight);
    paint_fit(&palette, &census);
    return palette;
}

static int list_sprites(const Stage *stage, const Definitions *definitions,
                        const Sprite **sprites) {
    int count = 0;
    for (int pattern = 0; pattern < PATTERN_LIMIT; pattern++) {
        const PatternNote *note = &stage->notes->patterns[pattern];
        const Sprite *sprite = definitions_find(definitions, SPRITES, note->sprite);
        if (note->named && !note->frame && sprite && sprite->is.sound)
            sprites[count++] = sprite;
    }
    return count;
}

// The default stands in for one that is missing.
static const Theme *find_theme(const Definitions *definitions, const char *name, int view) {
    const Theme *theme = name ? definitions_find(definitions, THEMES, name) : NULL;
    return theme && theme->is.sound && theme_view(theme) == view ? theme
                                                                 : theme_default(definitions, view);
}

static bool load_scenery(Stage *stage, const Level *level, Arena *arena, Report *report) {
    Art *art = &stage->art;
    const Landscape *landscape = &stage->notes->landscape;
    art->view = ((const PackHeader *)stage->pack)->view;
    Sources sources = {.definitions = &level->definitions,
                       .theme = find_theme(&level->definitions, stage->notes->theme, art->view),
                       .has_terrain = landscape->columns.count > 0,
                       .mapped = &level->landscape};
    if (!sources.theme) {
        report_add(report, "%s: its theme is missing, and the base game has none", stage->name);
        return false;
    }
    if (art->view == VIEW_SIDE && level->mosaic.count) {
        sources.sheet = mosaic_draw(&level->mosaic, &art->tiles.msx, report);
        if (!sources.sheet)
            return false;
    } else if (art->view == VIEW_SIDE) {
        sources.terrain = theme_for_terrain(sources.theme, sources.definitions);
    }
    const Sprite *sprites[PATTERN_LIMIT];
    art->palette =
        choose_palette(&sources, sprites, list_sprites(stage, sources.definitions, sprites));
    bool loaded = drawing_load_backdrop(&art->backdrop, sources.theme, &art->palette, report);
    if (sources.sheet)
        art->tiles.pc98 = paint_picture(sources.sheet, &art->palette);
    else if (sources.terrain)
        loaded &= drawing_load_tiles(&art->tiles, sources.terrain, &art->palette, report);
    if (loaded && art->tiles.pc98.pixels)
        lay_map(art, landscape, &sources, arena);
    SDL_FreeSurface(sources.sheet);
    return loaded;
}

bool stage_art_load_alone(const Level *level, const Sprite *sprite, Drawing *strip,
                          Palette *palette, Report *report) {
    Sources sources = {.definitions = &level->definitions,
                       .theme = find_theme(&level->definitions, level->theme, level->view)};
    *strip = (Drawing){0};
    *palette = sources.theme ? choose_palette(&sources, &sprite, 1) : picture_msx_palette;
    bool loaded = drawing_load_sprite(strip, sprite, palette, report);
    if (!loaded)
        drawing_free(strip);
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
    Level none = {.definitions.under = &mod->played->definitions};
    const Level *level =
        stage->number > mod_level_count(mod) ? &none : mod_recall_level(mod, stage->number, &arena);
    bool loaded = load_scenery(stage, level, &arena, report) &&
                  load_patterns(stage, &level->definitions, report) &&
                  hud_art_load(&stage->hud, &stage->art.palette, report) &&
                  add_msx_banks(stage, report);
    arena_free(&arena);
    if (!loaded)
        stage_free_art(stage);
    return loaded;
}
