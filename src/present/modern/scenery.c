// A theme has one still backdrop and a sheet of tiles. The layers between them are made from those
// two: mist and dust in the backdrop's colour, and the level's own terrain seen from twice as far.
#include "present/modern/parts.h"
#include "present/modern/retouch.h"

enum {
    TILE = TILE_SIZE * PICTURE_SCALE,
    FAR_TILE = TILE / 2,
    FAR_INSET = 28,   // of the far floor and ceiling, so that they show behind the near ones
    FAR_ROWS = 9,     // from each edge. The last of them fade out
    MIST_WIDTH = 768, // and then it repeats
    MOTES = 36,
};

static const Art *art;
static Image backdrop, tiles, far_tiles;
static bool *holed; // for each tile

// Mist is soft, so a row of it serves for two. Each runs on for a field's width, and the shades are
// for the sum of two layers. Little memory matters more than few sums, as the caches are cold after
// the sleep between frames.
static uint8_t mist[HEIGHT / 2][MIST_WIDTH + WIDTH];
static uint32_t mist_shades[256];
static uint32_t air; // the backdrop's colour, at full brightness

// Adds one octave of smooth noise to a row. Its cells are twice as wide as they are tall.
static void add_noise(float *row, int y, int cell, float weight) {
    int cells = MIST_WIDTH / cell, band = 2 * y / cell;
    float down = (float)(2 * y % cell) / (float)cell;
    down *= down * (3 - 2 * down);
    for (int column = 0; column < cells; column++) {
        int a = column + cell * 99, b = (column + 1) % cells + cell * 99;
        float from = mix(chance(a, band), chance(a, band + 1), down);
        float to = mix(chance(b, band), chance(b, band + 1), down);
        for (int x = 0; x < cell; x++) {
            float across = (float)x / (float)cell;
            row[column * cell + x] += weight * mix(from, to, across * across * (3 - 2 * across));
        }
    }
}

// Pure light, thickest towards the floor and the ceiling.
static void make_mist(void) {
    for (int i = 0; i < LENGTH_OF(mist_shades); i++)
        mist_shades[i] = image_dim(air, (float)i / 700);
    for (int y = 0; y < HEIGHT; y += 2) {
        float noise[MIST_WIDTH] = {0}, edge = fabsf((float)y / HEIGHT * 2 - 0.85F);
        add_noise(noise, y, 192, 0.5F);
        add_noise(noise, y, 96, 0.28F);
        add_noise(noise, y, 48, 0.14F);
        add_noise(noise, y, 16, 0.08F);
        for (int x = 0; x < MIST_WIDTH + WIDTH; x++)
            mist[y / 2][x] = (uint8_t)(127 * unit((noise[x % MIST_WIDTH] - 0.52F + 0.14F * edge) *
                                                  (1 + 1.6F * edge)));
    }
}

// Half the size, and mostly lost in haze, so that nobody takes it for something to avoid.
static void make_far_tiles(Arena *arena, float brightness) {
    Quad haze = quad_of(IMAGE_OPAQUE | image_dim(air, 0.1F + brightness));
    far_tiles = image_make(arena, tiles.width / 2, tiles.height / 2);
    for (int y = 0; y < far_tiles.height; y++) {
        for (int x = 0; x < far_tiles.width; x++) {
            const uint32_t *at = image_row(&tiles, 2 * y) + 2 * x;
            Quad four = {at[0], at[1], at[tiles.pitch], at[tiles.pitch + 1]};
            four = quad_mix(four, haze, quad_of(200)) & (Quad)(four != 0);
            Quad half = quad_of(QUAD_WHOLE / 2);
            four = quad_mix(four, (Quad){four[2], four[3]}, half);
            image_row(&far_tiles, y)[x] = quad_mix(four, (Quad){four[1]}, half)[0];
        }
    }
}

static void find_holes(Arena *arena) {
    int across = tiles.width / TILE;
    holed = arena_alloc(arena, (size_t)across * (size_t)(tiles.height / TILE) * sizeof *holed);
    for (int y = 0; y < tiles.height / TILE * TILE; y++)
        for (int x = 0; x < across * TILE; x++)
            holed[y / TILE * across + x / TILE] |= !image_row(&tiles, y)[x];
}

void scenery_open(Arena *arena, const Art *source) {
    art = source;
    Tone tone = retouch_tone(&art->backdrop.pc98, &art->palette);
    air = tone.hue;
    if (art->view == VIEW_DEPTH) {
        panorama_open(arena, art);
        return;
    }
    backdrop = retouch_smooth(arena, &art->backdrop.pc98, &art->palette);
    tiles = retouch_plain(arena, &art->tiles.pc98, &art->palette);
    make_far_tiles(arena, tone.brightness);
    make_mist();
    find_holes(arena);
}

static inline void lay_tile(const Image *field, const Image *sheet, int size, int column, int row,
                            int x, int y, float opacity) {
    if (column < 0 || column >= art->columns)
        return;
    int tile = art->map[row * art->columns + column] - 1, across = sheet->width / size;
    if (tile < 0 || tile >= across * (sheet->height / size))
        return;
    Image part = image_part(sheet, tile % across * size, tile / across * size, size, size);
    if (opacity < 1 || holed[tile] || x < 0 || x + size > WIDTH || y < 0 || y + size > HEIGHT) {
        image_lay(field, &part, x, y, (Wash){opacity, 0});
        return;
    }
    for (int line = 0; line < size; line++)
        for (int i = 0; i < size; i += QUAD)
            quad_store(image_row(field, y + line) + x + i, quad_load(image_row(&part, line) + i));
}

void scenery_draw_terrain(const Image *field) {
    int scroll = nearest(moment.scroll);
    for (int row = 0; !FROM_BEHIND && row < TILE_ROWS; row++)
        for (int column = scroll / TILE; column * TILE < scroll + WIDTH; column++)
            lay_tile(field, &tiles, TILE, column, row, column * TILE - scroll, row * TILE, 1);
}

// How much of the field's width has terrain in this row.
static float share_filled(int row) {
    float first = moment.scroll / TILE, filled = 0;
    for (int n = 0, column = (int)first; n <= TILE_COLUMNS && column < art->columns; n++, column++)
        if (art->map[row * art->columns + column])
            filled += n == 0 ? 1 - fraction(first) : n == TILE_COLUMNS ? fraction(first) : 1;
    return filled / TILE_COLUMNS;
}

// A far floor or ceiling comes and goes with the near one: alone, it would look like the real
// thing. Beyond the map's edge, its outermost row repeats.
static void draw_far_terrain(const Image *field, bool below) {
    int scroll = nearest(moment.scroll / 2);
    float presence = unit(2 * share_filled(below ? TILE_ROWS - 1 : 0) - 1);
    for (int depth = -(FAR_INSET + FAR_TILE - 1) / FAR_TILE; presence > 0 && depth < FAR_ROWS;
         depth++) {
        int row = depth < 0 ? 0 : depth, y = FAR_INSET + depth * FAR_TILE;
        float opacity = presence * unit((float)(FAR_ROWS - depth) / 5);
        for (int column = scroll / FAR_TILE; column * FAR_TILE < scroll + WIDTH; column++)
            lay_tile(field, &far_tiles, FAR_TILE, column, below ? TILE_ROWS - 1 - row : row,
                     column * FAR_TILE - scroll, below ? HEIGHT - FAR_TILE - y : y, opacity);
    }
}

// The air keeps moving while a boss holds the scroll.
static float drift(float share, int period) {
    double gone = ((double)moment.scroll + ((double)moment.now.tick + moment.phase) * 0.8) * share;
    return (float)fmod(gone, period);
}

static void draw_backdrop(const Image *field) {
    int far = (int)drift(0.18F, MIST_WIDTH), near = (int)drift(0.4F, MIST_WIDTH);
    for (int y = 0; y < HEIGHT; y += 2) {
        const uint8_t *a = mist[y / 2] + far, *b = mist[(HEIGHT - 1 - y) / 2] + near;
        const uint32_t *still = image_row(&backdrop, y), *shades = mist_shades;
        uint32_t *upper = image_row(field, y), *lower = upper + field->pitch;
        uint8_t sums[WIDTH];
        for (int x = 0; x < WIDTH; x++)
            sums[x] = (uint8_t)(a[x] + b[x]);
        for (int x = 0; x < WIDTH; x += QUAD) {
            Quad light = {shades[sums[x]], shades[sums[x + 1]], shades[sums[x + 2]],
                          shades[sums[x + 3]]};
            quad_store(upper + x, quad_add(quad_load(still + x), light));
            quad_store(lower + x, quad_add(quad_load(still + WIDTH + x), light));
        }
    }
}

// Dust at every depth, which a fast scroll draws out into streaks.
static void draw_motes(void) {
    enum { RUN = WIDTH + 64 };
    float speed = 0.8F + (NOW.terrain.holds ? 0 : (float)NOW.terrain.speed / SPEED_ONE * UNIT);
    for (int n = 0; n < MOTES; n++) {
        float near = chance(n, 1) * chance(n, 1), share = 0.3F + 1.5F * near;
        Point at = {RUN * fraction(chance(n, 2) - drift(share, RUN) / RUN) - 56,
                    HEIGHT * chance(n, 3) + 5 * near * sinf(moment.clock / 23 + (float)n)};
        light_comet(at, (Point){at.x + speed * share * 2.5F, at.y}, 1.3F + near,
                    (Light){air, 0.22F + 0.2F * near, 0.12F});
    }
}

// Dust that rushes out of the distance, and swings wider than the panorama as the ship steers.
static void draw_slipstream(void) {
    Point horizon = panorama_horizon();
    for (int n = 0; n < MOTES; n++) {
        float lap = moment.clock / 36 + chance(n, 1), near = fraction(lap);
        Point way = point_bearing(TURN * chance(n, (int)lap));
        float out = 180 + 160 * chance((int)lap, n);
        Point side = {way.x * out * 1.4F + (WIDTH / 2.0F - moment.ship.x) * 0.6F,
                      way.y * out + (HEIGHT / 2.0F - moment.ship.y) * 0.6F};
        light_comet(point_along(horizon, side, 0.22F / (1.12F - near)),
                    point_along(horizon, side, 0.22F / (1.17F - near)), 1.2F + near,
                    (Light){air, 0.5F * near, 0.3F * near});
    }
}

void scenery_draw_distance(const Image *field) {
    if (FROM_BEHIND) {
        panorama_draw(field);
        draw_slipstream();
    } else {
        draw_backdrop(field);
        draw_far_terrain(field, false);
        draw_far_terrain(field, true);
        draw_motes();
    }
}
