#include "chips/raster.h"

#include "chips/nibble.h"

enum { SPRITE_Y, SPRITE_X, SPRITE_PATTERN, SPRITE_COLOUR, SPRITE_BYTES };
enum { LINES = 256, MODE_2_ATTRIBUTES = 0x200, EARLY_PIXELS = 32, MOST_ON_A_LINE = 8 };

// One line of a sprite. Bit 31 is leftmost.
typedef struct {
    uint32_t bits;
    int x, colour;
} Row;

static void scan_tiles(const Raster *raster, const Nibble colours[16], int line, uint32_t *out) {
    const uint8_t *vram = raster->vram, *names = &vram[raster->names | line / 8 << 5];
    int pattern_mask = raster->pattern_mask, colour_mask = raster->colour_mask;
    int base = ~0x1FFF | line / 64 << 11 | line % 8;
    for (int column = 0; column < RASTER_WIDTH / 8; column++, out += 8) {
        int offset = base | names[column] << 3;
        unsigned bits = vram[offset & pattern_mask], pair = vram[offset & colour_mask];
        Nibble paper = colours[pair & 15], flip = paper ^ colours[pair >> 4];
        Nibble left = paper ^ (flip & nibble_mask(bits >> 4));
        Nibble right = paper ^ (flip & nibble_mask(bits & 15));
        memcpy(out, &left, sizeof left);
        memcpy(out + 4, &right, sizeof right);
    }
}

static int room_on_a_line(const Raster *raster) {
    return raster->mode_2 ? MOST_ON_A_LINE : MOST_ON_A_LINE / 2;
}

static const uint8_t *entry(const Raster *raster, int number) {
    int table = raster->mode_2 ? ~0x3FF | MODE_2_ATTRIBUTES : ~0x7F;
    return &raster->vram[(table | number * SPRITE_BYTES) & raster->sprite_mask];
}

// Sets a bit for each sprite on each line, and returns the last entry examined. Y alone decides
// whether a sprite takes one of a line's places.
static int survey(const Raster *raster, uint32_t touching[LINES]) {
    int height = (raster->large ? 16 : 8) << raster->magnified;
    memset(touching, 0, LINES * sizeof *touching);
    for (int number = 0; number < RASTER_SPRITES; number++) {
        int y = entry(raster, number)[SPRITE_Y];
        if (y == (raster->mode_2 ? 216 : 208))
            return number;
        for (int row = 0; row < height; row++)
            touching[(uint8_t)(y + 1 + row - raster->scroll)] |= 1U << number;
    }
    return RASTER_SPRITES - 1;
}

static int row_number(const Raster *raster, int number, int line) {
    return (uint8_t)(line + raster->scroll - entry(raster, number)[SPRITE_Y] - 1);
}

static uint32_t magnify(uint32_t bits) {
    uint32_t wide = 0;
    for (int x = 0; x < 16; x++)
        wide |= (bits >> (16 + x) & 1) * 3 << 2 * x;
    return wide;
}

static inline Row fetch(const Raster *raster, int number, int line) {
    const uint8_t *sprite = entry(raster, number);
    int row = row_number(raster, number, line) >> raster->magnified;
    int pattern = sprite[SPRITE_PATTERN] & (raster->large ? 0xFC : 0xFF);
    const uint8_t *shape = &raster->vram[raster->sprite_patterns | pattern << 3 | row];
    uint32_t bits = (uint32_t)shape[0] << 24 | (raster->large ? (uint32_t)shape[16] << 16 : 0);
    int colour = raster->mode_2 ? raster->vram[(~0x3FF | number << 4 | row) & raster->sprite_mask]
                                : sprite[SPRITE_COLOUR] & (RASTER_EARLY_CLOCK | 15);
    return (Row){raster->magnified ? magnify(bits) : bits,
                 sprite[SPRITE_X] - (colour & RASTER_EARLY_CLOCK ? EARLY_PIXELS : 0), colour};
}

// Nothing shows or collides in the border.
static inline Row clip(Row row) {
    if (row.x < 0)
        return (Row){row.x > -32 ? row.bits << -row.x : 0, 0, row.colour};
    if (row.x > RASTER_WIDTH - 32)
        row.bits &= row.x < RASTER_WIDTH ? ~(UINT32_MAX >> (RASTER_WIDTH - row.x)) : 0;
    return row;
}

// The bits of a row, as they lie from `x` on.
static inline uint32_t seen_from(Row row, int x) {
    int apart = row.x - x;
    return apart <= -32 || apart >= 32 ? 0 : apart < 0 ? row.bits << -apart : row.bits >> apart;
}

static inline void paint(uint32_t bits, int x, uint32_t colour, uint32_t *out) {
    for (; bits && x <= RASTER_WIDTH - 16; bits <<= 16, x += 16)
        for (int n = 0; n < 4; n++)
            nibble_paint(&out[x + 4 * n], bits >> (28 - 4 * n) & 15, colour);
    for (; bits; bits <<= 1, x++)
        if (bits >> 31)
            out[x] = colour;
}

// Paints a row in parts, according to which of the joined rows behind it overlap each.
static void paint_joined(Row row, const Row *next, const Row *end, const uint32_t colours[16],
                         uint32_t *out) {
    for (; next < end && next->colour & RASTER_JOINED; next++) {
        Row both = {row.bits & seen_from(*next, row.x), row.x, row.colour | next->colour};
        if (both.bits)
            paint_joined(both, next + 1, end, colours, out);
        row.bits ^= both.bits;
    }
    paint(row.bits, row.x, colours[row.colour & 15], out);
}

// Joined rows are invisible unless one that is not comes before them.
static void paint_rows(const Raster *raster, const Row *rows, int count, uint32_t *out) {
    int first = 0;
    while (first < count && rows[first].colour & RASTER_JOINED)
        first++;
    for (int n = count - 1; n >= first; n--)
        if (rows[n].bits && (rows[n].colour & 15 || raster->zero_paints))
            paint_joined(rows[n], &rows[n + 1], &rows[count], raster->colours, out);
}

static bool is_tangible(const Raster *raster, Row row) {
    return !(row.colour & (RASTER_JOINED | RASTER_INTANGIBLE)) &&
           (row.colour & 15 || raster->zero_collides);
}

static bool collide(const Raster *raster, const Row *rows, int count) {
    for (int a = 1; a < count; a++)
        for (int b = 0; b < a && is_tangible(raster, rows[a]); b++)
            if (rows[a].bits & seen_from(rows[b], rows[a].x) && is_tangible(raster, rows[b]))
                return true;
    return false;
}

// With no `out`, only the status changes.
static void scan_sprites(const Raster *raster, int line, uint32_t touching, uint8_t *status,
                         uint32_t *out) {
    Row rows[MOST_ON_A_LINE];
    int count = 0;
    for (; touching && count < room_on_a_line(raster); touching &= touching - 1)
        rows[count++] = clip(fetch(raster, __builtin_ctz(touching), line));
    if (touching && !(*status & (RASTER_FRAME | RASTER_OVERFLOW)))
        *status =
            (uint8_t)((*status & RASTER_COLLISION) | RASTER_OVERFLOW | __builtin_ctz(touching));
    if (!(*status & RASTER_COLLISION) && collide(raster, rows, count))
        *status |= RASTER_COLLISION;
    if (out)
        paint_rows(raster, rows, count, out);
}

static void scan_all_sprites(const Raster *raster, int first, int end, uint8_t *status,
                             uint32_t *pixels, int pitch) {
    if (!raster->shown || !raster->sprites_shown)
        return;
    uint32_t touching[LINES];
    int last = survey(raster, touching);
    for (int line = first; line < end; line++)
        if (touching[line])
            scan_sprites(raster, line, touching[line], status,
                         pixels ? &pixels[line * pitch] : NULL);
    if (!(*status & RASTER_OVERFLOW))
        *status = (uint8_t)((*status & ~RASTER_SPRITE_NUMBER) | last);
}

void raster_scan(const Raster *raster, int first, int end, uint8_t *status, uint32_t *pixels,
                 int pitch) {
    Nibble colours[16];
    for (int n = 0; n < 16; n++)
        colours[n] = (Nibble){0} + raster->colours[n];
    for (int line = first; line < end; line++) {
        if (raster->shown)
            scan_tiles(raster, colours, (uint8_t)(line + raster->scroll), &pixels[line * pitch]);
        else
            for (int x = 0; x < RASTER_WIDTH; x++)
                pixels[line * pitch + x] = raster->backdrop;
    }
    scan_all_sprites(raster, first, end, status, pixels, pitch);
}

void raster_end_frame(const Raster *raster, int height, uint8_t *status) {
    scan_all_sprites(raster, height, height + 1, status, NULL, 0);
    *status |= RASTER_FRAME;
}

RasterLine raster_line(const Raster *raster, int line) {
    RasterLine found = {0};
    if (!raster->shown || !raster->sprites_shown)
        return found;
    uint32_t touching[LINES];
    survey(raster, touching);
    for (uint32_t left = touching[(uint8_t)line]; left; left &= left - 1, found.count++) {
        int number = __builtin_ctz(left);
        found.sprites[found.count].number = number;
        found.sprites[found.count].x = fetch(raster, number, line).x;
        found.sprites[found.count].y = line - row_number(raster, number, line);
        found.sprites[found.count].drawn = found.count < room_on_a_line(raster);
    }
    return found;
}

static Row loose_row(const RasterSprite *sprite, int row) {
    uint32_t left = sprite->shape[row], right = sprite->shape[RASTER_SPRITE_SIZE + row];
    return clip((Row){left << 24 | right << 16, sprite->x, sprite->colours[row]});
}

void raster_overlay(const RasterSprite *sprites, int count, const uint32_t colours[16], int lines,
                    uint32_t *pixels, int pitch) {
    for (int n = count - 1; n >= 0; n--) {
        for (int row = 0, line = sprites[n].y; row < RASTER_SPRITE_SIZE; row++, line++) {
            if (line < 0 || line >= lines)
                continue;
            Row next = n + 1 < count ? loose_row(&sprites[n + 1], row) : (Row){0};
            paint_joined(loose_row(&sprites[n], row), &next, &next + 1, colours,
                         &pixels[line * pitch]);
        }
    }
}
