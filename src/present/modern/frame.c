// The HUD's painter. Its sheet is as large as the screen: the frame stays on it from tick to tick,
// and the part where the field is holds the panels, which are of smoked glass.
#include "present/modern/parts.h"
#include "present/modern/retouch.h"

enum { ROM_COLUMNS = 16 };

static Hud hud;
static const Stage *shown;
static Image sheet, cells[HUD_SHEETS];
static int cell_widths[HUD_SHEETS];
static int panels_top, panels_end; // the rows that they cover

static void clear(int left, int top, int width, int height) {
    const Stage *stage = shown;
    for (int y = top; y < top + height; y++) {
        const uint8_t *from = stage->hud.frame.pixels + y * HUD_WIDTH;
        uint32_t *to = image_row(&sheet, y);
        for (int x = left; x < left + width; x++)
            to[x] = IMAGE_OPAQUE | (from[x] == PICTURE_CLEAR ? 0 : stage->art.palette.rgb[from[x]]);
    }
}

static void put(HudSheet from, int cell, int x, int y) {
    int width = cell_widths[from];
    Image part = image_part(&cells[from], cell * width, 0, width, cells[from].height);
    image_lay(&sheet, &part, x, y, WASH_NONE);
}

static void panel(int columns, int top_row, int rows) {
    int width = columns * HUD_LETTER_WIDTH, height = rows * HUD_LETTER_HEIGHT;
    int left = (WIDTH - width) / 2, top = top_row * HUD_LETTER_HEIGHT;
    for (int y = 0; y < height; y++) {
        int depth = y < height / 2 ? y : height - 1 - y, chamfer = depth < 6 ? 6 - depth : 0;
        float sheen = 0.3F * unit(1 - (float)y / 56) + 0.5F * unit(1 - (float)depth / 7);
        Image row = image_part(&sheet, left + chamfer, top + y, width - 2 * chamfer, 1);
        image_fill(&row, depth ? 0xE0040614 + image_dim(0x143868, sheen) : IMAGE_OPAQUE | HUE_ICE);
        row.pixels[0] = row.pixels[row.width - 1] =
            IMAGE_OPAQUE | image_dim(HUE_ICE, most(0.4F, 1 - (float)depth / 40));
    }
    panels_top = top < panels_top ? top : panels_top;
    panels_end = top + height > panels_end ? top + height : panels_end;
}

static void put_letter(uint8_t code, int left, int top, uint32_t colour) {
    const Picture *rom = &shown->hud.rom;
    const uint8_t *glyph = rom->pixels + code / ROM_COLUMNS * HUD_LETTER_HEIGHT * rom->width +
                           code % ROM_COLUMNS * HUD_LETTER_WIDTH;
    for (int y = 0; y < HUD_LETTER_HEIGHT; y++)
        for (int x = 0; x < HUD_LETTER_WIDTH; x++)
            if (glyph[y * rom->width + x] != PICTURE_CLEAR)
                image_row(&sheet, top + y)[left + x] = IMAGE_OPAQUE | colour;
}

static void line(const char *text, int row, bool hint) {
    int x = (WIDTH - (int)strlen(text) * HUD_LETTER_WIDTH) / 2;
    for (; *text; text++, x += HUD_LETTER_WIDTH)
        put_letter((uint8_t)*text, x, row * HUD_LETTER_HEIGHT, hint ? 0x58C8FF : 0xF0F4FF);
}

void frame_open(Arena *arena, const Stage *stage) {
    static const HudPainter painter = {clear, put, panel, line};
    const Palette *palette = &stage->art.palette;
    shown = stage;
    sheet = image_make(arena, HUD_WIDTH, HUD_HEIGHT);
    for (HudSheet i = 0; i < HUD_SHEETS; i++) {
        HudCells source = hud_cells(&stage->hud, i);
        cells[i] = retouch_plain(arena, &source.row, palette);
        cell_widths[i] = source.row.width / source.count;
    }
    panels_top = panels_end = 0;
    hud = hud_start(stage, &painter);
}

static Image panels(void) {
    return image_part(&sheet, 0, panels_top, WIDTH, panels_end - panels_top);
}

void frame_draw(const Caption *caption) {
    Image old = panels();
    image_fill(&old, 0);
    panels_top = HEIGHT;
    panels_end = 0;
    hud_draw_gauges(&hud, caption->top_score);
    hud_draw_weapons(&hud);
    hud_draw_panels(&hud, caption);
}

void frame_draw_weapons(void) {
    hud_draw_weapons(&hud);
}

void frame_lay_panels(const Image *field) {
    Image rows = panels();
    image_lay(field, &rows, 0, panels_top, WASH_NONE);
}

void frame_scan(uint32_t *pixels, int pitch) {
    Image side = image_part(&sheet, WIDTH, 0, HUD_WIDTH - WIDTH, HEIGHT);
    Image bottom = image_part(&sheet, 0, HEIGHT, HUD_WIDTH, HUD_HEIGHT - HEIGHT);
    image_copy(pixels + WIDTH, pitch, &side);
    image_copy(pixels + HEIGHT * pitch, pitch, &bottom);
}
