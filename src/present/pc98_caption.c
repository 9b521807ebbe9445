// A caption: a darkened panel and its title on the graphics planes, its lines on the text plane.
#include <string.h>

#include "present/pc98_font.h"
#include "present/pc98_parts.h"

enum {
    TITLE_ROWS = 3,
    MARGIN_COLUMNS = 3,
    TITLE_ROOM = (PC98_FIELD_COLUMNS - 2 * MARGIN_COLUMNS) * 8,
    LARGE_PITCH = 26,
    SMALL_PITCH = 12,
};

static const uint8_t *inks;
static Pc98Font large, small; // a title too long for the first is set in the second

void pc98_caption_open(const Stage *stage) {
    inks = stage->hud.inks.pixels;
    pc98_font_open(&large, &stage->hud.title_font, HUD_GLYPHS, LARGE_PITCH);
    pc98_font_open(&small, &stage->hud.amber_font, HUD_GLYPHS, SMALL_PITCH);
}

void pc98_caption_close(void) {
    pc98_font_close(&large);
    pc98_font_close(&small);
}

static int length_of(const char *text) {
    int length = 0;
    while (text && text[length] && length < CAPTION_WIDTH)
        length++;
    return length;
}

// Sixteen colours cannot blend, so the panel blacks out three pixels in four.
void pc98_caption_panel(Pc98Video *video, int columns, int top, int rows) {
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

void pc98_caption_line(Pc98Video *video, const char *text, int row, uint8_t colour) {
    int length = (int)strlen(text), left = (PC98_FIELD_COLUMNS - length) / 2;
    // Thin letters need solid black behind them when an explosion is behind the panel.
    Pc98Rect behind = {left, row * PC98_GLYPH_HEIGHT, length, PC98_GLYPH_HEIGHT};
    pc98_sprite_fill(video, behind, 0xFF, inks[HUD_BLACK]);
    for (int i = 0; i < length; i++)
        video->text[row][left + i] = (Pc98Character){(uint8_t)text[i], colour | PC98_TEXT_SHOWN};
}

static void draw_line(Pc98Video *video, const char *text, int row) {
    char clean[CAPTION_WIDTH + 1] = {0};
    for (int i = length_of(text) - 1; i >= 0; i--)
        clean[i] = (char)(pc98_font_cell(text[i]) >= 0 ? text[i] : ' ');
    pc98_caption_line(video, clean, row, PC98_TEXT_WHITE);
}

void pc98_caption_draw(Pc98Video *video, const Caption *caption) {
    int title_length = length_of(caption->title);
    const Pc98Font *font = pc98_font_width(&large, title_length) <= TITLE_ROOM ? &large : &small;
    int title_width = title_length ? pc98_font_width(font, title_length) : 0;
    int title_rows = title_length ? TITLE_ROWS : 0;

    int width = title_width, line_count = 0;
    for (int i = 0; i < CAPTION_LINES; i++) {
        int length = length_of(caption->lines[i]);
        line_count = length ? i + 1 : line_count;
        width = length * 8 > width ? length * 8 : width;
    }
    if (!width)
        return;

    int rows = title_rows + line_count + 2, top = (PC98_FIELD_ROWS - rows) / 2;
    pc98_caption_panel(video, 2 * ((width + 15) / 16 + MARGIN_COLUMNS), top, rows);
    int title_y =
        (top + 1) * PC98_GLYPH_HEIGHT + (TITLE_ROWS * PC98_GLYPH_HEIGHT - font->height) / 2;
    pc98_font_print(video, font, caption->title, title_length,
                    (PC98_FIELD_COLUMNS * 8 - title_width) / 2, title_y - (line_count ? 6 : 0));
    for (int i = 0; i < line_count; i++)
        draw_line(video, caption->lines[i], top + 1 + title_rows + i);
}
