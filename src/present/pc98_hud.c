// The painter of the HUD, the picker and captions. Lines of text go on the text plane, and all else
// on the graphics planes.
#include <string.h>

#include "present/hud.h"
#include "present/pc98_parts.h"
#include "present/pc98_sprite.h"

// In letters: in the empty part of the shield's gauge.
enum { ALARM_ROW = 11, ALARM_COLUMN = 73 };

static const Stage *shown;
static const uint8_t *inks;
static Pc98Video *video;
static Hud huds[PC98_PAGES];

static Pc98Sprite frame;
// Unlike sprites these stand on any pixel, because each is kept in all eight shifts.
static Pc98Sprite cells[HUD_SHEETS][HUD_GLYPHS][8];

void pc98_hud_open(const Stage *stage) {
    shown = stage;
    inks = stage->hud.inks.pixels;
    memset(huds, 0, sizeof huds);
    frame = pc98_sprite_make_whole(&stage->hud.frame);
    for (HudSheet sheet = 0; sheet < HUD_SHEETS; sheet++) {
        HudCells source = hud_cells(&stage->hud, sheet);
        int width = source.row.width / source.count;
        for (int cell = 0; cell < source.count; cell++) {
            Pc98Crop crop = {cell * width, 0, width, source.row.height};
            for (int shift = 0; shift < 8; shift++)
                cells[sheet][cell][shift] =
                    pc98_sprite_make(&source.row, crop, shift, PICTURE_CLEAR);
        }
    }
}

void pc98_hud_close(void) {
    pc98_sprite_free(&frame);
    for (int sheet = 0; sheet < HUD_SHEETS; sheet++)
        for (int cell = 0; cell < HUD_GLYPHS; cell++)
            for (int shift = 0; shift < 8; shift++)
                pc98_sprite_free(&cells[sheet][cell][shift]);
}

static void clear(int x, int y, int width, int height) {
    pc98_sprite_draw(video, &frame, (Pc98Spot){.clip = {x / 8, y, width / 8, height}});
}

static void put(HudSheet sheet, int cell, int x, int y) {
    Pc98Spot spot = {.column = x / 8, .line = y, .clip = {0, 0, PC98_COLUMNS, PC98_HEIGHT}};
    pc98_sprite_draw(video, &cells[sheet][cell][x % 8], spot);
}

// Sixteen colours cannot blend, so the panel blacks out three pixels in four.
static void draw_panel(int columns, int top, int rows) {
    Pc98Rect panel = {(PC98_FIELD_COLUMNS - columns) / 2, top * PC98_GLYPH_HEIGHT, columns,
                      rows * PC98_GLYPH_HEIGHT};
    static const uint8_t shade[] = {0xFF, 0xAA, 0xFF, 0x55};
    static const HudInk rim[] = {HUD_BLACK, HUD_CYAN, HUD_SLATE, HUD_BLACK};
    for (int y = 0; y < panel.lines; y++) {
        Pc98Rect line = {panel.column, panel.line + y, columns, 1};
        int depth = y < panel.lines / 2 ? y : panel.lines - 1 - y;
        if (depth < (int)(sizeof rim / sizeof *rim))
            pc98_sprite_fill(video, line, 0xFF, inks[rim[depth]]);
        else
            pc98_sprite_fill(video, line, shade[y % 4], inks[HUD_BLACK]);
    }
    Pc98Rect side = {panel.column, panel.line + 2, 1, panel.lines - 4};
    pc98_sprite_fill(video, side, 0x80, inks[HUD_SLATE]);
    side.column += columns - 1;
    pc98_sprite_fill(video, side, 0x01, inks[HUD_SLATE]);
    for (int row = top; row < top + rows; row++)
        memset(&video->text[row][panel.column], 0, (size_t)columns * sizeof(Pc98Character));
}

static void print(const char *text, int row, int column, int attribute) {
    for (; *text; text++)
        video->text[row][column++] =
            (Pc98Character){(uint8_t)*text, (uint8_t)(attribute | PC98_TEXT_SHOWN)};
}

// A hint is ruled like a table: a line above it, and one down each wide gap. Its arrows are keys.
// Vertical lines share their bit with block graphics, and give way to them.
static void rule_hint(const char *text, int row, int left) {
    for (int i = 0; text[i]; i++) {
        Pc98Character *cell = &video->text[row][left + i], *above = &video->text[row - 1][left + i];
        if (WITHIN(text[i], HUD_ROM_RIGHT, 4))
            cell->attribute |= PC98_TEXT_REVERSE;
        if (i >= 2 && strncmp(&text[i - 2], "    ", 4) == 0 && !video->block_graphics)
            cell->attribute |= PC98_TEXT_VERTICAL;
        above->attribute |= PC98_TEXT_UNDERLINE | (above->attribute ? 0 : PC98_TEXT_WHITE);
    }
}

static void draw_line(const char *text, int row, bool hint) {
    int length = (int)strlen(text), left = (PC98_FIELD_COLUMNS - length) / 2;
    // Thin letters need solid black behind them when an explosion is behind the panel.
    Pc98Rect behind = {left, row * PC98_GLYPH_HEIGHT, length, PC98_GLYPH_HEIGHT};
    pc98_sprite_fill(video, behind, 0xFF, inks[HUD_BLACK]);
    print(text, row, left, hint ? PC98_TEXT_CYAN : PC98_TEXT_WHITE);
    if (hint && row > 0)
        rule_hint(text, row, left);
}

void pc98_hud_draw(Pc98Video *chip, const Caption *caption) {
    static const HudPainter painter = {clear, put, draw_panel, draw_line};
    video = chip;
    Hud *hud = &huds[video->written_page];
    if (!hud->painter)
        *hud = hud_start(shown, &painter);
    hud_draw_gauges(hud, caption->top_score);
    hud_draw_weapons(hud);
    hud_draw_panels(hud, caption);
    if (hud->gauges.shield_bar == HUD_BAR_LOW && state.player.shield)
        print("LOW", ALARM_ROW, ALARM_COLUMN, PC98_TEXT_YELLOW | PC98_TEXT_BLINK);
}
