// A caption under a title in the PC-98's lettering, or the picker's row of the PC-98's icons.
#include <string.h>

#include "msx/picker.h"
#include "present/hud.h"
#include "present/msx1.h"
#include "present/msx2/parts.h"

enum {
    TITLE_PITCH = 14,
    TITLE_MOST = 16, // a longer one is set in the small font
    TITLE_HEIGHT = 22,
    LINE_PITCH = 10,
    PADDING = 7,
    ICON_PITCH = 2 * TILE_SIZE,
    PICKER_WIDTH = HUD_WEAPONS * ICON_PITCH + 2 * TILE_SIZE,
    PICKER_HEIGHT = 24,
};

_Static_assert(2 * PADDING + TITLE_HEIGHT + CAPTION_LINES * LINE_PITCH <= FIELD_HEIGHT,
               "the tallest caption must fit the field");

static Msx2Figure letters[HUD_GLYPHS], icons[HUD_ICON_STATES][HUD_WEAPONS];
static int letter_width;
static const uint8_t *inks;

static void cut_row(Msx2Figure *figures, int count, Arena *arena, Msx2Source first) {
    for (int n = 0; n < count; n++, first.x += first.width) {
        figures[n] = msx2_figure_blank(arena, first.width, first.height);
        msx2_figure_convert(&figures[n], first, MSX2_CRISP, -1);
    }
}

void msx2_words_open(const Stage *stage, Arena *arena) {
    const Picture *font = &stage->hud.title_font, *sheet = &stage->hud.icons;
    inks = stage->hud.inks.pixels;
    letter_width = font->width / HUD_GLYPHS / PICTURE_SCALE;
    cut_row(letters, HUD_GLYPHS, arena,
            (Msx2Source){font, 0, 0, font->width / HUD_GLYPHS, font->height});
    for (int look = 0, height = sheet->height / HUD_ICON_STATES; look < HUD_ICON_STATES; look++)
        cut_row(icons[look], HUD_WEAPONS, arena,
                (Msx2Source){sheet, 0, look * height, sheet->width / HUD_WEAPONS, height});
}

static int length_of(const char *text) {
    return text ? (int)strnlen(text, TILE_COLUMNS) : 0;
}

static int title_width(int length) {
    return length > TITLE_MOST ? length * TILE_SIZE
           : length            ? (length - 1) * TITLE_PITCH + letter_width
                               : 0;
}

static Msx2Box centred(int width, int y, int height) {
    width = (width + 2 * TILE_SIZE - 1) & -(2 * TILE_SIZE);
    width = width < FIELD_WIDTH ? width : FIELD_WIDTH;
    return (Msx2Box){(FIELD_WIDTH - width) / 2, y, width, height};
}

static Msx2Box caption_panel(const Caption *caption) {
    int width = title_width(length_of(caption->title)), lines = msx1_caption_lines(caption);
    for (int line = 0; line < lines; line++) {
        int needed = length_of(caption->lines[line]) * TILE_SIZE;
        width = needed > width ? needed : width;
    }
    int height =
        2 * PADDING - 1 + (length_of(caption->title) ? TITLE_HEIGHT : 0) + lines * LINE_PITCH;
    return width ? centred(width + 2 * TILE_SIZE, (FIELD_HEIGHT - height) / 2, height)
                 : (Msx2Box){0};
}

Msx2Box msx2_words_panel(const Caption *caption) {
    Msx2Box panel = caption_panel(caption);
    return panel.width || !picker.open
               ? panel
               : centred(PICKER_WIDTH, FIELD_HEIGHT - PICKER_HEIGHT, PICKER_HEIGHT);
}

static void draw_panel(Msx2Box panel) {
    static const HudInk rim[] = {HUD_BLACK, HUD_CYAN, HUD_SLATE};
    int first = panel.x / TILE_SIZE, last = (panel.x + panel.width) / TILE_SIZE - 1;
    for (int y = 0; y < panel.height; y++) {
        int depth = y < panel.height / 2 ? y : panel.height - 1 - y;
        bool inside = depth >= LENGTH_OF(rim);
        for (int column = first; column <= last; column++)
            msx2_canvas_set(column, panel.y + y,
                            (uint8_t)(!inside ? 0xFF : (column == first) << 7 | (column == last)),
                            msx2_palette.keys[inks[inside ? HUD_SLATE : rim[depth]]],
                            msx2_palette.keys[inks[HUD_BLACK]]);
    }
}

static void draw_caption(const Caption *caption, int y) {
    int length = length_of(caption->title);
    if (length > TITLE_MOST)
        msx2_stencil_print(caption->title, y + 5);
    for (int n = 0; length <= TITLE_MOST && n < length; n++) {
        int cell = hud_cell_of(caption->title[n]);
        if (cell >= 0)
            msx2_canvas_draw(&letters[cell],
                             (FIELD_WIDTH - title_width(length)) / 2 + n * TITLE_PITCH, y);
    }
    y += length ? TITLE_HEIGHT : 0;
    for (int line = 0; line < CAPTION_LINES; line++)
        if (caption->lines[line])
            msx2_stencil_print(caption->lines[line], y + line * LINE_PITCH);
}

static void draw_icons(Msx2Box panel) {
    for (int weapon = 0; weapon < HUD_WEAPONS; weapon++) {
        bool held = !weapon || WORD(state.weapon.held) & WEAPON_BIT(weapon);
        HudIconState look = weapon == picker.weapon ? HUD_ICON_CHOSEN
                            : held                  ? HUD_ICON_HELD
                                                    : HUD_ICON_MISSING;
        msx2_canvas_draw(&icons[look][weapon], panel.x + TILE_SIZE + weapon * ICON_PITCH,
                         panel.y + 5);
    }
}

void msx2_words_draw(const Caption *caption) {
    Msx2Box panel = msx2_words_panel(caption);
    draw_panel(panel);
    if (caption_panel(caption).width)
        draw_caption(caption, panel.y + PADDING);
    else if (picker.open)
        draw_icons(panel);
}
