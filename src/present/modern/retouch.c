#include "present/modern/retouch.h"

#include <stdbool.h>

enum {
    REACH = 2,      // of the melting, each way. With weights 1 2 2 2 1 it cancels a 4x4 pattern
    DITHER = 3,     // lone pixels within that reach, where one or two are a star or a rivet
    BLUR_WIDTH = 8, // twice over, this spreads RETOUCH_MARGIN each way
};

// A colour with 16 bits for each channel, so that colours can be summed.
typedef uint64_t Wide;
#define EACH_CHANNEL(bits) ((bits)*0x0001000100010001ULL)

// The lone pixels round a point: how many, and a bit for each colour that they are or lie on.
typedef struct {
    uint16_t count, colours;
} Grain;

static Wide widen(uint32_t colour) {
    return (colour & 0x00FF00FFU) | (Wide)(colour & 0xFF00FF00U) << 24;
}

static uint32_t narrow(Wide wide) {
    wide &= EACH_CHANNEL(0xFF);
    return (uint32_t)(wide | wide >> 24);
}

static uint32_t colour_of(const Palette *palette, uint8_t index) {
    return index == PICTURE_CLEAR ? 0 : IMAGE_OPAQUE | palette->rgb[index];
}

static uint16_t bit_of(uint8_t index) {
    return index == PICTURE_CLEAR ? 0 : (uint16_t)(1U << index);
}

static void paint(const Image *image, const Picture *picture, const Palette *palette) {
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++)
            image_row(image, y)[x] = colour_of(palette, picture->pixels[y * picture->width + x]);
}

Image retouch_plain(Arena *arena, const Picture *picture, const Palette *palette) {
    Image image = image_make(arena, picture->width, picture->height);
    paint(&image, picture, palette);
    return image;
}

// Sums five neighbours `step` apart, in place, for `count` items that have REACH steps more after
// them. Each sum lands on the first of its five.
static void pool(Grain *grains, int count, int step) {
    for (Grain *at = grains; at < grains + count; at++) {
        Grain sum = *at;
        for (int n = 1; n <= 2 * REACH; n++) {
            sum.count = (uint16_t)(sum.count + at[n * step].count);
            sum.colours |= at[n * step].colours;
        }
        *at = sum;
    }
}

// The minority pixels of an ordered dither are lone ones: they sit between two of another colour,
// both across and down.
static const Grain *find_grain(Arena *scratch, const Picture *picture, int pitch) {
    int width = picture->width, count = pitch * (picture->height + 2 * REACH);
    Grain *grains = arena_alloc(scratch, (size_t)(count + 2 * REACH) * sizeof *grains);
    for (int y = 1; y < picture->height - 1; y++) {
        for (int x = 1; x < width - 1; x++) {
            const uint8_t *at = &picture->pixels[y * width + x];
            bool lone = (*at != at[-1]) & (*at != at[1]) & (*at != at[-width]) &
                        (*at != at[width]) & (at[-1] == at[1]) & (at[-width] == at[width]);
            if (lone)
                grains[(y + REACH) * pitch + x + REACH] = (Grain){1, bit_of(*at) | bit_of(at[1])};
        }
    }
    pool(grains, count, 1);
    pool(grains, pitch * picture->height, pitch);
    return grains;
}

// One pass, across or down. A neighbour that is no part of the dither counts as the pixel itself.
static void melt(const Image *to, const Image *from, const Picture *picture, const Grain *grains,
                 bool down) {
    static const Wide weights[] = {1, 2, 2, 2, 1};
    int width = picture->width, length = down ? picture->height : width;
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < width; x++) {
            Grain grain = grains[y * (width + 2 * REACH) + x];
            const uint8_t *index = &picture->pixels[y * width + x];
            const uint32_t *pixel = image_row(from, y) + x;
            image_row(to, y)[x] = *pixel;
            if (grain.count < DITHER || !(grain.colours & bit_of(*index)))
                continue;
            Wide sum = EACH_CHANNEL(4);
            for (int n = -REACH; n <= REACH; n++) {
                int off = (unsigned)((down ? y : x) + n) < (unsigned)length ? n : 0;
                off = grain.colours & bit_of(index[down ? off * width : off]) ? off : 0;
                sum += widen(pixel[down ? off * from->pitch : off]) * weights[n + REACH];
            }
            image_row(to, y)[x] = narrow(sum >> 3);
        }
    }
}

static void paint_smooth(const Image *image, const Picture *picture, const Palette *palette) {
    Arena scratch = {0};
    Image across = image_make(&scratch, picture->width, picture->height);
    const Grain *grains = find_grain(&scratch, picture, picture->width + 2 * REACH);
    paint(image, picture, palette);
    melt(&across, image, picture, grains, false);
    melt(image, &across, picture, grains, true);
    arena_free(&scratch);
}

Image retouch_smooth(Arena *arena, const Picture *picture, const Palette *palette) {
    Image image = image_make(arena, picture->width, picture->height);
    paint_smooth(&image, picture, palette);
    return image;
}

// What a colour gives off: nothing unless it is bright, and most if it is saturated too.
static float radiance(uint32_t colour) {
    float red = (float)(colour >> 16 & 0xFF), green = (float)(colour >> 8 & 0xFF);
    float blue = (float)(colour & 0xFF);
    float high = most(red, most(green, blue)), low = least(red, least(green, blue));
    return unit((high - 160) / 95) * unit(0.2F + (high - low) / 200);
}

// Each becomes the mean of itself and those before it, `step` apart.
static void smear(Wide *wides, int count, int step) {
    for (int width = 1; width < BLUR_WIDTH; width *= 2)
        for (int i = count - 1; i >= 0; i--)
            wides[i] = (wides[i] + (i >= width * step ? wides[i - width * step] : 0)) >> 1 &
                       EACH_CHANNEL(0x7FFF);
}

// The picture starts at the top left, and smearing carries it to the middle.
static const Wide *make_halo(Arena *scratch, const Image *image, const Picture *picture,
                             const Palette *palette, float glow, float shadow) {
    enum { FINE = 4 }; // spare bits
    Wide sources[PALETTE_SIZE];
    for (int i = 0; i < PALETTE_SIZE; i++)
        sources[i] = widen(image_dim(palette->rgb[i], radiance(palette->rgb[i]) * glow) |
                           image_dim(IMAGE_OPAQUE, shadow))
                     << FINE;
    int count = image->width * image->height;
    Wide *halo = arena_alloc(scratch, (size_t)count * sizeof *halo);
    for (int i = 0; i < picture->width * picture->height; i++)
        if (picture->pixels[i] != PICTURE_CLEAR)
            halo[i / picture->width * image->width + i % picture->width] =
                sources[picture->pixels[i]];
    for (int pass = 0; pass < 4; pass++)
        smear(halo, count, pass % 2 ? image->width : 1);
    for (int i = 0; i < count; i++)
        halo[i] >>= FINE;
    return halo;
}

Image retouch_sprite(Arena *arena, const Picture *picture, const Palette *palette, float glow,
                     float shadow) {
    if (!picture->pixels)
        return (Image){0};
    Image image = image_make(arena, picture->width + 2 * RETOUCH_MARGIN,
                             picture->height + 2 * RETOUCH_MARGIN);
    Image body =
        image_part(&image, RETOUCH_MARGIN, RETOUCH_MARGIN, picture->width, picture->height);
    paint_smooth(&body, picture, palette);
    Arena scratch = {0};
    const Wide *halo = make_halo(&scratch, &image, picture, palette, glow, shadow);
    // The blur spreads a small source thinly, so the halo is drawn four times over.
    for (int i = 0; i < image.width * image.height; i++) {
        Quad once = quad_of(narrow(halo[i])), twice = quad_add(once, once);
        if (!image.pixels[i])
            image.pixels[i] = quad_add(twice, twice)[0] & 0xFEFFFFFF; // never quite opaque
    }
    arena_free(&scratch);
    return image;
}
