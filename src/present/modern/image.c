#include "present/modern/image.h"

// Of the canvas.
typedef struct {
    int left, top, right, bottom; // the last two are outside it
} Area;

Image image_make(Arena *arena, int width, int height) {
    size_t count = (size_t)width * (size_t)height + QUAD;
    return (Image){width, height, width, arena_alloc(arena, count * sizeof(uint32_t))};
}

Image image_part(const Image *whole, int x, int y, int width, int height) {
    return (Image){width, height, whole->pitch, image_row(whole, y) + x};
}

static Quad shares_of(float share) {
    return quad_of((uint32_t)(unit(share) * QUAD_WHOLE));
}

uint32_t image_dim(uint32_t colour, float share) {
    return quad_scale(quad_of(colour), shares_of(share))[0];
}

void image_fill(const Image *image, uint32_t colour) {
    for (int y = 0; y < image->height; y++) {
        uint32_t *row = image_row(image, y);
        for (int x = 0, width = image->width; x < width; x++)
            row[x] = colour;
    }
}

void image_copy(uint32_t *to, int pitch, const Image *image) {
    for (int y = 0; y < image->height; y++)
        memcpy(to + y * pitch, image_row(image, y), (size_t)image->width * sizeof *to);
}

static Area cut(const Image *canvas, int x, int y, int width, int height) {
    return (Area){x > 0 ? x : 0, y > 0 ? y : 0,
                  x + width < canvas->width ? x + width : canvas->width,
                  y + height < canvas->height ? y + height : canvas->height};
}

static Quad washed(Quad quad, Quad opacity, Quad flash) {
    return quad_scale(quad_add(quad, flash & (Quad)(quad >> 24 == 0xFF)), opacity);
}

void image_lay(const Image *canvas, const Image *image, int x, int y, Wash wash) {
    Area area = cut(canvas, x, y, image->width, image->height);
    int count = area.right - area.left;
    Quad opacity = shares_of(wash.opacity), flash = quad_of(wash.flash);
    int plain = wash.opacity >= 1 && !wash.flash;
    for (int row = area.top; row < area.bottom && count > 0; row++) {
        const uint32_t *from = image_row(image, row - y) + (area.left - x);
        uint32_t *to = image_row(canvas, row) + area.left;
        int i = 0;
        for (; plain && i + QUAD <= count; i += QUAD)
            quad_store(to + i, quad_over(quad_load(to + i), quad_load(from + i)));
        for (; i < count; i += QUAD) {
            Quad quad = washed(quad_load(from + i), opacity, flash) & quad_first(count - i);
            quad_store(to + i, quad_over(quad_load(to + i), quad));
        }
    }
}

static Quad gather(const uint32_t *row, Quad at) {
    return (Quad){row[at[0]], row[at[1]], row[at[2]], row[at[3]]};
}

// With bilinear sampling, in 16.16 fixed point. It stays between the outermost pixels' centres.
static void stretch(const Image *canvas, const Image *image, Point centre, float scale, Wash wash) {
    Point half = {(float)(image->width - 1) / 2 * scale, (float)(image->height - 1) / 2 * scale};
    Point corner = {centre.x - 0.5F - half.x, centre.y - 0.5F - half.y};
    Area area = cut(canvas, round_down(corner.x) + 1, round_down(corner.y) + 1,
                    (int)(2 * half.x) - 1, (int)(2 * half.y) - 1);
    int count = area.right - area.left;
    uint32_t step = (uint32_t)(65536 / scale);
    uint32_t first = (uint32_t)(((float)area.left - corner.x) * (float)step);
    Quad opacity = shares_of(wash.opacity), flash = quad_of(wash.flash);
    for (int row = area.top; row < area.bottom && count > 0; row++) {
        uint32_t v = (uint32_t)(((float)row - corner.y) * (float)step);
        const uint32_t *above = image_row(image, (int)(v >> 16)), *below = above + image->pitch;
        uint32_t *to = image_row(canvas, row) + area.left;
        Quad u = first + (Quad){0, step, 2 * step, 3 * step}, down = quad_of(v >> 8 & 0xFF);
        for (int i = 0; i < count; i += QUAD, u += QUAD * step) {
            Quad within = quad_first(count - i), at = u >> 16 & within;
            Quad quad = quad_mix(quad_mix(gather(above, at), gather(below, at), down),
                                 quad_mix(gather(above + 1, at), gather(below + 1, at), down),
                                 u >> 8 & 0xFF);
            quad_store(to + i, quad_over(quad_load(to + i), washed(quad, opacity, flash) & within));
        }
    }
}

void image_place(const Image *canvas, const Image *image, Point centre, float scale, Wash wash) {
    if (fabsf(scale - 1) * (float)image->width < 1)
        image_lay(canvas, image, nearest(centre.x) - image->width / 2,
                  nearest(centre.y) - image->height / 2, wash);
    else
        stretch(canvas, image, centre, scale, wash);
}
