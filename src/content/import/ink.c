#include "content/import/ink.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "content/arena.h"
#include "content/import/colour.h"
#include "msx/art.h"
#include "msx/vdp.h"

enum {
    PALE = 56,         // of 255: a colour less saturated than this is grey
    FIGURE_TILES = 64, // that one large sprite may use
    TILE_AREA = TILE_SIZE * TILE_SIZE,
};

// The TMS9918A's colours round the wheel, each from dim to light.
static const struct {
    int hue; // in degrees, where the family ends
    uint8_t dim, full, light;
} families[] = {{24, 6, 8, 9},  {72, 10, 10, 11}, {160, 12, 2, 3}, {204, 4, 7, 7},
                {262, 4, 5, 5}, {330, 4, 13, 13}, {360, 6, 8, 9}};
enum { GREY = LENGTH_OF(families), MSX_BLUE = 5, MSX_MAGENTA = 13, MSX_GREY = 14 };

// An MSX pixel: the mean of the opaque ones of its four.
typedef struct {
    bool opaque;
    uint8_t brightness, saturation, family;
} Dot;

typedef struct {
    int width, height;
    Dot *dots;
} Sketch;

static uint8_t family_of(const int rgb[3], int saturation) {
    if (saturation < PALE)
        return GREY;
    double hue = atan2(sqrt(3) * (rgb[1] - rgb[0]), 2 * rgb[2] - rgb[1] - rgb[0]) * 180 / M_PI;
    uint8_t family = 0;
    while (families[family].hue < (hue < 0 ? hue + 360 : hue))
        family++;
    return family;
}

static Dot dot_at(const SDL_Surface *argb, int left, int top, int right) {
    int rgb[3] = {0}, count = 0;
    for (int corner = 0; corner < 4; corner++) {
        uint32_t pixel = picture_row(
            argb, SDL_min(top + corner / 2, argb->h - 1))[SDL_min(left + corner % 2, right - 1)];
        for (int c = 0; colour_is_opaque(pixel) && c < 3; c++)
            rgb[c] += colour_channel(pixel, c);
        count += colour_is_opaque(pixel);
    }
    if (count < 2)
        return (Dot){0};
    int most = SDL_max(rgb[0], SDL_max(rgb[1], rgb[2])) / count;
    int least = SDL_min(rgb[0], SDL_min(rgb[1], rgb[2])) / count;
    int luma = (rgb[0] + 6 * rgb[1] + 3 * rgb[2]) / (10 * count);
    int saturation = most ? 255 * (most - least) / most : 0;
    // Halfway to its strongest channel, or a pure blue would pass for a shadow.
    return (Dot){true, (uint8_t)((luma + most) / 2), (uint8_t)saturation,
                 family_of(rgb, saturation)};
}

// Each frame is halved on its own, as its width may be odd.
static Sketch sketch_of(const SDL_Surface *argb, int frames) {
    int frame_width = argb->w / frames, half = (frame_width + 1) / 2;
    Sketch sketch = {half * frames, (argb->h + 1) / 2, NULL};
    sketch.dots = arena_must(calloc((size_t)sketch.width * (size_t)sketch.height, sizeof(Dot)));
    for (int y = 0; y < sketch.height; y++) {
        for (int x = 0; x < sketch.width; x++) {
            int left = x / half * frame_width;
            sketch.dots[y * sketch.width + x] =
                dot_at(argb, left + x % half * 2, y * 2, left + frame_width);
        }
    }
    return sketch;
}

// What a part of a sketch is like as a whole.
typedef struct {
    int brightness; // the mean
    int family;     // the one that is most seen
    int area, pale; // dots in all, and grey ones
} Tone;

static Tone tone_of(const Sketch *sketch, SDL_Rect part) {
    long votes[GREY + 1] = {0}, sum = 0;
    Tone tone = {.family = GREY};
    for (int y = part.y; y < SDL_min(part.y + part.h, sketch->height); y++) {
        for (int x = part.x; x < SDL_min(part.x + part.w, sketch->width); x++) {
            Dot dot = sketch->dots[y * sketch->width + x];
            votes[dot.family] += dot.brightness * (PALE + dot.saturation) / 255;
            sum += dot.brightness;
            tone.area += dot.opaque;
            tone.pale += dot.opaque && dot.family == GREY;
        }
    }
    for (int family = 0; family < GREY; family++)
        tone.family = votes[family] > votes[tone.family] ? family : tone.family;
    tone.brightness = tone.area ? (int)(sum / tone.area) : 0;
    return tone;
}

// Never white, which means the ship or a hit.
static uint8_t ink_of(int family, int brightness) {
    if (family == GREY)
        return MSX_GREY;
    return brightness < 100   ? families[family].dim
           : brightness < 190 ? families[family].full
                              : families[family].light;
}

static SDL_Rect tile_rect(int across, int tile) {
    return (SDL_Rect){tile % across * TILE_SIZE, tile / across * TILE_SIZE, TILE_SIZE, TILE_SIZE};
}

static uint8_t *tile_row(const Picture *picture, int tile, int row) {
    SDL_Rect rect = tile_rect(picture->width / TILE_SIZE, tile);
    return &picture->pixels[(rect.y + row) * picture->width + rect.x];
}

static int tile_difference(const Picture *picture, int tile, const uint8_t *other) {
    int difference = 0;
    for (int y = 0; y < TILE_SIZE; y++) {
        const uint8_t *row = tile_row(picture, tile, y);
        for (int x = 0; x < TILE_SIZE; x++, other++)
            difference +=
                (row[x] != *other) + 2 * ((row[x] == PICTURE_CLEAR) != (*other == PICTURE_CLEAR));
    }
    return difference;
}

static bool same_tiles(const Picture *picture, int first, int second) {
    for (int y = 0; y < TILE_SIZE; y++)
        if (memcmp(tile_row(picture, first, y), tile_row(picture, second, y), TILE_SIZE) != 0)
            return false;
    return true;
}

typedef struct {
    int nearest, difference; // of those kept so far
    int copies;              // of it among the next few, which is a fair guess at how common it is
} Likeness;

// Keeps `limit` tiles, each in turn the one that is most missed, and repeats them for the rest.
static void reduce(Picture *picture, int limit) {
    enum { NEIGHBOURS = 128 };
    int count = picture->width / TILE_SIZE * (picture->height / TILE_SIZE);
    uint8_t(*kept)[TILE_AREA] = arena_must(malloc(((size_t)limit + 1) * TILE_AREA));
    Likeness *tiles = arena_must(calloc((size_t)count + 1, sizeof *tiles));
    for (int tile = 0; tile < count; tile++) {
        tiles[tile].difference = INT_MAX;
        for (int other = tile; other < SDL_min(count, tile + NEIGHBOURS); other++)
            tiles[tile].copies += same_tiles(picture, tile, other);
    }
    memset(kept[0], PICTURE_CLEAR, TILE_AREA);
    for (int n = 0; n < limit; n++) {
        Likeness *worst = tiles;
        for (Likeness *tile = tiles; tile < tiles + count; tile++) {
            int difference = tile_difference(picture, (int)(tile - tiles), kept[n]);
            if (difference < tile->difference)
                *tile = (Likeness){n, difference, tile->copies};
            if (tile->difference * tile->copies > worst->difference * worst->copies)
                worst = tile;
        }
        for (int y = 0; y < TILE_SIZE; y++)
            memcpy(&kept[n + 1][y * TILE_SIZE], tile_row(picture, (int)(worst - tiles), y),
                   TILE_SIZE);
    }
    for (int tile = 0; tile < count; tile++)
        for (int y = 0; y < TILE_SIZE; y++)
            memcpy(tile_row(picture, tile, y), &kept[tiles[tile].nearest][y * TILE_SIZE],
                   TILE_SIZE);
    free(tiles);
    free(kept);
}

static bool is_inside(const Sketch *sketch, int x, int y) {
    const Dot *dot = &sketch->dots[y * sketch->width + x];
    return x && y && x + 1 < sketch->width && y + 1 < sketch->height && dot[-1].opaque &&
           dot[1].opaque && dot[-sketch->width].opaque && dot[sketch->width].opaque;
}

Picture ink_sprite(const SDL_Surface *argb, int frames) {
    Sketch sketch = sketch_of(argb, frames);
    Picture picture = picture_clear(sketch.width, sketch.height);
    Tone tone = tone_of(&sketch, (SDL_Rect){0, 0, sketch.width, sketch.height});
    int width = sketch.width / frames;
    bool large = width > MSX_SPRITE_SPAN || sketch.height > MSX_SPRITE_SPAN;
    // In one ink, the whites of eyes can only be holes.
    bool has_glints = !large && tone.family != GREY && tone.pale * 4 < tone.area;
    for (int at = 0; at < sketch.width * sketch.height; at++) {
        Dot dot = sketch.dots[at];
        bool glint = has_glints && dot.family == GREY &&
                     is_inside(&sketch, at % sketch.width, at / sketch.width);
        if (dot.opaque && !glint && dot.brightness * 100 >= tone.brightness * 62)
            picture.pixels[at] = large ? ink_of(dot.family, dot.brightness)
                                       : ink_of(tone.family, SDL_max(tone.brightness + 30, 100));
    }
    if (large && width % TILE_SIZE == 0 && sketch.height % TILE_SIZE == 0)
        reduce(&picture, FIGURE_TILES);
    free(sketch.dots);
    return picture;
}

Picture ink_tiles(const SDL_Surface *argb) {
    Sketch sketch = sketch_of(argb, 1);
    Picture picture = picture_clear(sketch.width, sketch.height);
    int across = sketch.width / TILE_SIZE;
    for (int tile = 0; tile < across * (sketch.height / TILE_SIZE); tile++) {
        SDL_Rect rect = tile_rect(across, tile);
        Tone tone = tone_of(&sketch, rect);
        for (int y = 0; y < TILE_SIZE; y++) {
            Tone strip = tone_of(&sketch, (SDL_Rect){rect.x, rect.y + y, TILE_SIZE, 1});
            const Dot *dots = &sketch.dots[(rect.y + y) * sketch.width + rect.x];
            uint8_t ink = ink_of(strip.family, strip.brightness);
            ink = ink == MSX_MAGENTA ? MSX_BLUE : ink; // which would hide enemy bullets
            for (int x = 0; x < TILE_SIZE; x++)
                if (dots[x].opaque &&
                    dots[x].brightness * 100 >= SDL_min(tone.brightness, 110) * 85)
                    tile_row(&picture, tile, y)[x] = ink;
        }
    }
    free(sketch.dots);
    return picture;
}

// The brightness that `percent` of the dots do not pass.
static int percentile(const Sketch *sketch, int percent) {
    long areas[UINT8_MAX + 1] = {0}, left = (long)sketch->width * sketch->height * percent / 100;
    for (int at = 0; at < sketch->width * sketch->height; at++)
        areas[sketch->dots[at].brightness]++;
    int brightness = 0;
    while (brightness < UINT8_MAX && (left -= areas[brightness]) > 0)
        brightness++;
    return brightness;
}

// One-colour sprites must stand out from it, so it is at most half lit.
Picture ink_backdrop(const SDL_Surface *argb, int tiles, int black) {
    enum { LEVELS = 4, STAR = 70 }; // STAR brighter than its tile, a dot is always lit
    static const int ranks[LEVELS + 1] = {0, 1, 2, 4, 8};
    Sketch sketch = sketch_of(argb, 1);
    Picture picture = picture_clear(sketch.width, sketch.height);
    int dark = SDL_max(percentile(&sketch, black), 16),
        span = SDL_max(percentile(&sketch, 99) - dark, 64);
    int across = sketch.width / TILE_SIZE;
    for (int tile = 0; tile < across * (sketch.height / TILE_SIZE); tile++) {
        SDL_Rect rect = tile_rect(across, tile);
        Tone tone = tone_of(&sketch, rect);
        for (int at = 0; at < TILE_AREA; at++) {
            int x = rect.x + at % TILE_SIZE, y = rect.y + at / TILE_SIZE;
            int brightness = sketch.dots[y * sketch.width + x].brightness;
            int level = SDL_clamp((LEVELS * (brightness - dark) + span / 2) / span, 0, LEVELS);
            if (colour_dither_rank(x, y) < ranks[level] || brightness > tone.brightness + STAR)
                picture.pixels[y * sketch.width + x] = ink_of(tone.family, 0);
        }
    }
    reduce(&picture, tiles);
    free(sketch.dots);
    return picture;
}
