#include "present/modern/retouch.h"

enum {
    REACH = 2,      // of the melting, each way. With weights 1 2 2 2 1 it cancels a 4x4 pattern
    DITHER = 3,     // lone pixels within that reach, where one or two are a star or a rivet
    BAND = 64,      // rows smoothed at once, so that a panorama needs little memory besides
    BLUR_WIDTH = 8, // twice over, this spreads RETOUCH_MARGIN each way
};

// A colour with 16 bits for each channel, so that colours can be summed.
typedef uint64_t Wide;
#define EACH_CHANNEL(bits) ((bits)*0x0001000100010001ULL)

// A band of a picture, a word to a pixel, with room to read REACH beyond it on every side.
typedef struct {
    int pitch, count;
    uint32_t *colours, *bits; // a bit for each index of the palette, and none for clear
    uint32_t
        *grain; // of the lone pixels nearby: the bits that they are or lie on, and a count above
    uint32_t *spare;
} Planes;
enum { GRAIN_ONE = 1 << PALETTE_SIZE, GRAIN_BITS = GRAIN_ONE - 1 };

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

Tone retouch_tone(const Picture *picture, const Palette *palette) {
    int counts[256] = {0}, opaque = 1;
    for (int i = 0; i < picture->width * picture->height; i++)
        counts[picture->pixels[i]]++;
    QuadFloats sum = {1, 1, 1, 1};
    float total = 0;
    for (int i = 0; i < PALETTE_SIZE; i++) {
        uint32_t rgb = palette->rgb[i];
        QuadFloats colour = {(float)(rgb >> 16 & 0xFF), (float)(rgb >> 8 & 0xFF),
                             (float)(rgb & 0xFF)};
        float light = (colour[0] + colour[1] + colour[2]) / (3 * 255) * (float)counts[i];
        float vivid = most(colour[0], most(colour[1], colour[2])) -
                      least(colour[0], least(colour[1], colour[2]));
        sum += colour * light * (vivid + 16);
        total += light;
        opaque += counts[i];
    }
    sum *= 255 / most(sum[0], most(sum[1], sum[2]));
    return (Tone){(uint32_t)sum[0] << 16 | (uint32_t)sum[1] << 8 | (uint32_t)sum[2],
                  total / (float)opaque};
}

Image retouch_plain(Arena *arena, const Picture *picture, const Palette *palette) {
    Image image = image_make(arena, picture->width, picture->height);
    for (int i = 0; i < picture->width * picture->height; i++)
        image.pixels[i] = colour_of(palette, picture->pixels[i]);
    return image;
}

static uint32_t *make_plane(Arena *scratch, int pitch, int count) {
    int margin = REACH * pitch + QUAD;
    return (uint32_t *)arena_alloc(scratch, (size_t)(count + 2 * margin) * sizeof(uint32_t)) +
           margin;
}

// The minority pixels of an ordered dither are lone ones: they sit between two of another colour,
// both across and down.
static void find_grain(const Planes *planes) {
    for (int i = 0; i < planes->count; i += QUAD) {
        const uint32_t *at = planes->bits + i;
        Quad own = quad_load(at), left = quad_load(at - 1), above = quad_load(at - planes->pitch);
        QuadInts lone = (own != left) & (own != above) & (left == quad_load(at + 1)) &
                        (above == quad_load(at + planes->pitch));
        quad_store(planes->grain + i, (GRAIN_ONE | own | left) & (Quad)lone);
    }
}

// This and the next are one pass, over neighbours that are `step` apart.
static void pool(const Planes *planes, uint32_t *to, const uint32_t *from, int step) {
    for (int i = 0; i < planes->count; i += QUAD) {
        Quad count = {0}, bits = {0};
        for (int n = -REACH; n <= REACH; n++) {
            count += quad_load(from + i + n * step) >> PALETTE_SIZE;
            bits |= quad_load(from + i + n * step);
        }
        quad_store(to + i, count << PALETTE_SIZE | (bits & GRAIN_BITS));
    }
}

// A neighbour that is no part of the dither counts as the pixel itself.
static void melt(const Planes *planes, uint32_t *to, const uint32_t *from, int step) {
    for (int i = 0; i < planes->count; i += QUAD) {
        Quad own = quad_load(from + i), grain = quad_load(planes->grain + i);
        grain &= (Quad)(((QuadInts)grain >= DITHER * GRAIN_ONE) &
                        ((grain & quad_load(planes->bits + i)) != 0));
        Quad even = quad_of(0x00040004), odd = even; // channels, rounded
        for (int n = -REACH; n <= REACH; n++) {
            Quad apart = (Quad)((grain & quad_load(planes->bits + i + n * step)) == 0);
            Quad colour = (own & apart) | (quad_load(from + i + n * step) & ~apart);
            int doubled = n != -REACH && n != REACH;
            even += (colour & 0x00FF00FF) << doubled;
            odd += (colour >> 8 & 0x00FF00FF) << doubled;
        }
        quad_store(to + i, (even >> 3 & 0x00FF00FF) | (odd << 5 & 0xFF00FF00));
    }
}

static void read_band(const Planes *planes, const Picture *picture, const Palette *palette,
                      int top) {
    uint32_t colours[256] = {0}, bits[256] = {0};
    for (int i = 0; i < PALETTE_SIZE; i++) {
        colours[i] = colour_of(palette, (uint8_t)i);
        bits[i] = 1U << i;
    }
    memset(planes->bits, 0, (size_t)planes->count * sizeof(uint32_t));
    for (int y = top, at = 0; y < picture->height && at < planes->count; y++, at += planes->pitch) {
        for (int x = 0, width = y < 0 ? 0 : picture->width; x < width; x++) {
            uint8_t index = picture->pixels[y * width + x];
            planes->colours[at + x] = colours[index];
            planes->bits[at + x] = bits[index];
        }
    }
}

static void paint_smooth(const Image *image, const Picture *picture, const Palette *palette) {
    enum { OVERLAP = 2 * REACH + 1 }; // rows that bear on a band from outside it
    Arena scratch = {0};
    int pitch = picture->width + REACH, rows = picture->height < BAND ? picture->height : BAND;
    Planes planes = {.pitch = pitch, .count = pitch * (rows + 2 * OVERLAP)};
    uint32_t **each[] = {&planes.colours, &planes.bits, &planes.grain, &planes.spare};
    for (int n = 0; n < LENGTH_OF(each); n++)
        *each[n] = make_plane(&scratch, pitch, planes.count);
    for (int top = 0; top < picture->height; top += rows) {
        read_band(&planes, picture, palette, top - OVERLAP);
        find_grain(&planes);
        pool(&planes, planes.spare, planes.grain, 1);
        pool(&planes, planes.grain, planes.spare, pitch);
        melt(&planes, planes.spare, planes.colours, 1);
        melt(&planes, planes.colours, planes.spare, pitch);
        int left = picture->height - top;
        Image band = {picture->width, left < rows ? left : rows, pitch,
                      planes.colours + OVERLAP * pitch};
        image_copy(image_row(image, top), image->pitch, &band);
    }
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
