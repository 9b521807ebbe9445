#include "present/msx2/costume.h"

#include <limits.h>

enum { SIZE = RASTER_SPRITE_SIZE, MINOR_PIXELS = 24 };

// For each colour, how badly it would show each pixel of a sprite's row.
typedef struct {
    uint8_t errors[PALETTE_SIZE][SIZE];
    unsigned covered; // bit 15 is leftmost
    unsigned present; // colours
} Row;

// Half of a sprite this small would be outline, so black has less of a say than other colours. And
// to stand out from the scenery it had better be too bright than too dark.
static Row read_row(const Msx2Source *source, int left, int y) {
    Row row = {0};
    if (2 * y >= source->height)
        return row;
    for (int x = 0; x < SIZE; x++) {
        uint8_t pixels[4];
        int count = msx2_source_pixel(source, left + x, y, pixels);
        Msx2Lanes errors = {0};
        for (int n = 0; n < count; n++) {
            Msx2Lanes apart = *(const Msx2Lanes *)msx2_palette.apart[pixels[n]];
            if (pixels[n] == msx2_palette.black)
                apart -= (apart >> 2) + (apart >> 3);
            Msx2Lanes keys = *(const Msx2Lanes *)msx2_palette.keys;
            errors += apart - (apart >> 2 & (Msx2Lanes)(keys > msx2_palette.keys[pixels[n]]));
            row.present |= 1U << pixels[n];
        }
        for (int colour = 0; colour < PALETTE_SIZE; colour++)
            row.errors[colour][x] = errors[colour];
        row.covered = row.covered << 1 | (count > 0);
    }
    return row;
}

static int error_of(const Row *row, const int colours[3]) {
    const uint8_t *a = row->errors[colours[0]], *b = row->errors[colours[1]];
    const uint8_t *c = row->errors[colours[2]];
    int sum = 0;
    for (int x = 0; x < SIZE; x++) {
        uint8_t least = a[x] < b[x] ? a[x] : b[x];
        sum += least < c[x] ? least : c[x];
    }
    return sum;
}

// The pixels that one colour shows better than another.
static unsigned better(const Row *row, int colour, int other) {
    unsigned bits = 0;
    for (int x = 0; x < SIZE; x++)
        bits = bits << 1 | (row->errors[colour][x] < row->errors[other][x]);
    return bits;
}

static void set_row(RasterSprite *sprite, int y, unsigned bits, int colour) {
    sprite->shape[y] = (uint8_t)(bits >> 8);
    sprite->shape[SIZE + y] = (uint8_t)bits;
    sprite->colours[y] = msx2_palette.slots[colour];
}

// Tries every two colours that the picture has, with the third that they make if it has that too.
static void fit_pair(const Row *row, unsigned allowed, int y, RasterSprite pair[2]) {
    int best[3] = {0}, least = INT_MAX;
    for (unsigned firsts = row->present; firsts; firsts &= firsts - 1) {
        int a = __builtin_ctz(firsts);
        for (unsigned seconds = (allowed & ~row->present) | firsts; seconds;
             seconds &= seconds - 1) {
            int b = __builtin_ctz(seconds);
            int both = msx2_palette.colours[msx2_palette.slots[a] | msx2_palette.slots[b]];
            const int colours[3] = {a, b, allowed >> both & 1 ? both : a};
            int error = error_of(row, colours);
            for (int n = 0; error < least && n < 3; n++)
                best[n] = colours[n];
            least = error < least ? error : least;
        }
    }
    unsigned both = better(row, best[2], best[0]) & better(row, best[2], best[1]);
    unsigned second = better(row, best[1], best[0]);
    set_row(&pair[0], y, (row->covered & ~second) | both, best[0]);
    set_row(&pair[1], y, second | both, best[1]);
    pair[1].colours[y] |= RASTER_JOINED;
}

static void fit_solo(const Row *row, unsigned choices, int y, RasterSprite *solo) {
    int black = msx2_palette.black, best = black, least = INT_MAX;
    for (; choices; choices &= choices - 1) {
        int colour = __builtin_ctz(choices);
        int error = error_of(row, (const int[]){colour, black, black});
        best = error < least ? colour : best;
        least = error < least ? error : least;
    }
    set_row(solo, y, better(row, best, black), best);
}

// In pixels of the half-size picture. Also finds the colours that it has.
static Msx2Box bounds(const Msx2Source *source, unsigned *colours) {
    int left = INT_MAX, top = INT_MAX, right = 0, bottom = 0;
    for (int y = 0; 2 * y < source->height; y++) {
        for (int x = 0; 2 * x < source->width; x++) {
            uint8_t pixels[4];
            int count = msx2_source_pixel(source, x, y, pixels);
            if (!count)
                continue;
            left = x < left ? x : left;
            top = y < top ? y : top;
            right = x >= right ? x + 1 : right;
            bottom = y + 1;
            while (count--)
                *colours |= 1U << pixels[count];
        }
    }
    return right ? (Msx2Box){left, top, right - left, bottom - top} : (Msx2Box){0};
}

static void add_piece(Msx2Costume *costume, const Msx2Source *source, int left, int top,
                      unsigned allowed, int only) {
    Msx2Piece *piece = &costume->pieces[costume->piece_count];
    piece->solo = (RasterSprite){.x = costume->box.x + left, .y = costume->box.y + top};
    piece->pair[0] = piece->pair[1] = piece->solo;
    int covered = 0;
    for (int y = 0; y < SIZE; y++) {
        Row row = read_row(source, left, top + y);
        fit_pair(&row, allowed, y, piece->pair);
        fit_solo(&row, only < 0 ? row.present : 1U << only, y, &piece->solo);
        covered += __builtin_popcount(row.covered);
    }
    piece->minor =
        covered <= MINOR_PIXELS && (costume->box.width > SIZE || costume->box.height > SIZE);
    costume->piece_count += covered != 0;
}

// Of two pieces side by side, one takes as much as it can. Returns where the left one then starts.
static int first_left(const Msx2Source *source, Msx2Box box) {
    int spare = box.width - SIZE, lean = 0;
    uint8_t pixels[4];
    for (int y = 0; y < box.height; y++)
        for (int x = 0; x < spare; x++)
            lean += !msx2_source_pixel(source, x, y, pixels) -
                    !msx2_source_pixel(source, SIZE + x, y, pixels);
    return lean > 0 ? spare - SIZE : 0;
}

static int at_most(int value, int limit) {
    return value < limit ? value : limit;
}

void msx2_costume_make(Msx2Costume *costume, Arena *arena, const Picture *picture,
                       bool enemy_fire) {
    Msx2Source source = {picture, 0, 0, picture->width, picture->height};
    unsigned colours = 0;
    Msx2Box box = bounds(&source, &colours);
    source = (Msx2Source){picture, 2 * box.x, 2 * box.y,
                          at_most(2 * box.width, picture->width - 2 * box.x),
                          at_most(2 * box.height, picture->height - 2 * box.y)};
    box.x -= picture->width / 4;
    box.y -= picture->height / 4;
    costume->box = box;
    costume->piece_count = 0;
    int only = enemy_fire ? msx2_palette_main_colour(picture) : -1;
    costume->figure = msx2_figure_blank(arena, source.width, source.height);
    msx2_figure_convert(&costume->figure, source, MSX2_CRISP, only);
    if (box.width > 2 * SIZE || box.height > 2 * SIZE)
        return;
    for (int top = 0, first = first_left(&source, box); top < box.height; top += SIZE)
        for (int left = first; left < box.width; left += SIZE)
            add_piece(costume, &source, left, top, colours, only);
}

static bool is_clear(const Picture *picture, int x, int y) {
    return x < 0 || y < 0 || x >= picture->width || y >= picture->height ||
           picture->pixels[y * picture->width + x] == PICTURE_CLEAR;
}

static bool has_neighbour(const Picture *picture, int x, int y, int reach, bool clear) {
    for (int dy = -reach; dy <= reach; dy++)
        for (int dx = -reach; dx <= reach; dx++)
            if (dx * dx + dy * dy <= reach * (reach + 1) &&
                is_clear(picture, x + dx, y + dy) == clear)
                return true;
    return false;
}

static uint8_t bold_pixel(const Picture *picture, int x, int y, uint8_t colour) {
    if (!has_neighbour(picture, x, y, 1, true))
        return picture->pixels[y * picture->width + x];
    if (has_neighbour(picture, x, y, 1, false))
        return colour;
    return has_neighbour(picture, x, y, 1 + PICTURE_SCALE, false) ? msx2_palette.black
                                                                  : PICTURE_CLEAR;
}

Picture msx2_costume_embolden(Arena *arena, const Picture *picture) {
    enum { MARGIN = 2 * PICTURE_SCALE };
    Picture bold = {picture->width + 2 * MARGIN, picture->height + 2 * MARGIN, NULL};
    bold.pixels = arena_alloc(arena, (size_t)bold.width * (size_t)bold.height);
    uint8_t colour = (uint8_t)msx2_palette_main_colour(picture);
    for (int at = 0; at < bold.width * bold.height; at++)
        bold.pixels[at] =
            bold_pixel(picture, at % bold.width - MARGIN, at / bold.width - MARGIN, colour);
    return bold;
}
