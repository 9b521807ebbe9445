// Places match the wells that src/art/hud.py sinks in the frame.
#include "present/hud.h"

#include <stdio.h>
#include <string.h>

#include "core/readout.h"
#include "msx/picker.h"

enum {
    NUMBER_RIGHT = 622,
    NUMBER_PITCH = 11,
    SCORE_Y = 97,
    TOP_Y = 132,
    LIVES_Y = 324,
    SCORE_MOST = 99999999, // SCORE_DIGITS nines

    GAUGE_X = 534,
    GAUGE_BARS = 23,
    BAR_PITCH = 4,
    SHIELD_Y = 180,
    ENERGY_Y = 217,
    LOW_SHARE = 3, // a third of the shield is about one more hit

    STAGE_MIDDLE = 579,
    STAGE_Y = 376,
    STAGE_MOST = 999, // all that its well has room for

    NAME_X = 9,
    NAME_Y = 366,
    POWER_Y = 383,
    PIP_X = 43,
    PIP_PITCH = 20,
    ICON_X = 138,
    ICON_Y = 366,
    ICON_PITCH = 29,

    FIELD_ROWS = HUD_FIELD_HEIGHT / HUD_LETTER_HEIGHT,
    PICKER_ROWS = 5,
    PICKER_ROW = FIELD_ROWS - PICKER_ROWS,
    PICKER_COLUMNS = 52,
    PICKER_Y = PICKER_ROW * HUD_LETTER_HEIGHT + 13,
    PICKER_NAME_X = 144,
    PICKER_PIP_X = 288,

    TITLE_ROWS = 3,
    MARGIN_COLUMNS = 3,
    TITLE_ROOM = HUD_FIELD_WIDTH - 2 * MARGIN_COLUMNS * HUD_LETTER_WIDTH,
};

// The pitch is less than a cell's width where slanted letters overlap.
typedef struct {
    HudSheet sheet;
    int pitch;
} Font;
static const Font small = {HUD_SHEET_SMALL, 9}, names = {HUD_SHEET_NAMES, 14};
static const Font title_font = {HUD_SHEET_TITLE, 26}, long_title_font = {HUD_SHEET_AMBER, 12};

#define TITLE_ROW(name, title, traits, touch) title,
static const char *const titles[] = {"VULCAN", WEAPONS(TITLE_ROW)};

static const char *const uses[HUD_WEAPONS] = {
    [WEAPON_NONE] = "NO SPECIAL - ENERGY REFILLS",
    [WEAPON_lance] = "A BEAM THAT PIERCES A WHOLE ROW",
    [WEAPON_fan] = "A WIDE SPREAD OF DARTS",
    [WEAPON_torch] = "A FIERCE FLAME AT SHORT RANGE",
    [WEAPON_bulwark] = "A WALL THAT STOPS ENEMY FIRE",
    [WEAPON_moon] = "CIRCLES AND STRIKES ON EVERY SIDE",
    [WEAPON_tempest] = "LIGHTNING THAT FINDS ITS OWN TARGET",
    [WEAPON_hail] = "A SHOWER OVER THE WHOLE SCREEN",
    [WEAPON_wake] = "COVERS YOUR TAIL",
    [WEAPON_pillar] = "A BEAM FROM FLOOR TO CEILING",
    [WEAPON_hound] = "MISSILES THAT HUNT",
    [WEAPON_roller] = "SAWS THAT RUN ALONG THE GROUND",
    [WEAPON_tide] = "A WAVE THAT PASSES THROUGH WALLS",
};

HudCells hud_cells(const HudArt *art, HudSheet sheet) {
    const HudCells cells[] = {
        [HUD_SHEET_AMBER] = {art->amber_font, HUD_GLYPHS},
        [HUD_SHEET_STEEL] = {art->steel_font, HUD_GLYPHS},
        [HUD_SHEET_SMALL] = {art->small_font, HUD_GLYPHS},
        [HUD_SHEET_TITLE] = {art->title_font, HUD_GLYPHS},
        [HUD_SHEET_NAMES] = {art->weapon_font, HUD_GLYPHS},
        [HUD_SHEET_BARS] = {art->bars, HUD_BARS},
        [HUD_SHEET_PIPS] = {art->pips, HUD_PIPS},
    };
    if (sheet < HUD_SHEET_ICONS)
        return cells[sheet];
    Picture row = art->icons;
    row.height /= HUD_ICON_STATES;
    row.pixels += ((int)sheet - HUD_SHEET_ICONS) * row.width * row.height;
    return (HudCells){row, HUD_WEAPONS};
}

int hud_cell_of(char character) {
    static const char order[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ-";
    const char *found = memchr(order, character, HUD_GLYPHS);
    return found ? (int)(found - order) : -1;
}

static int length_of(const char *text) {
    int length = 0;
    while (text && text[length] && length < CAPTION_WIDTH)
        length++;
    return length;
}

static int width_of(const Hud *hud, Font font, const char *text) {
    int length = length_of(text);
    int cell = hud_cells(&hud->stage->hud, font.sheet).row.width / HUD_GLYPHS;
    return length ? (length - 1) * font.pitch + cell : 0;
}

static void print(const Hud *hud, Font font, const char *text, int x, int y) {
    for (int i = 0, length = length_of(text); i < length; i++)
        if (hud_cell_of(text[i]) >= 0)
            hud->painter->put(font.sheet, hud_cell_of(text[i]), x + i * font.pitch, y);
}

Hud hud_start(const Stage *stage, const HudPainter *painter) {
    Hud hud = {stage, painter, .gauges.shield = -1, .weapons.weapon = -1};
    char text[32];
    snprintf(text, sizeof text, "STAGE %d",
             stage->number < STAGE_MOST ? stage->number : STAGE_MOST);
    painter->clear(0, HUD_FIELD_HEIGHT, HUD_WIDTH, HUD_HEIGHT - HUD_FIELD_HEIGHT);
    print(&hud, small, text, STAGE_MIDDLE - width_of(&hud, small, text) / 2, STAGE_Y);
    return hud;
}

// A new ship's grace counts down through the same numbers, but its shield is full.
int hud_hit_age(void) {
    if (state.events[EVENT_SHIP_HIT])
        return 0;
    int age = state.rules.hit_grace - state.player.grace;
    bool hurt = state.player.grace > 0 && state.player.shield < state.rules.shield;
    return hurt && age >= 0 && age < HUD_HIT_TICKS ? age : -1;
}

// A gauge looks empty or full only when it is.
static int bars_for(int value, int full) {
    if (value >= full)
        return GAUGE_BARS;
    return value ? 1 + value * (GAUGE_BARS - 1) / full : 0;
}

static HudGauges read_gauges(uint32_t top_score) {
    bool low = state.player.shield * LOW_SHARE <= state.rules.shield;
    return (HudGauges){
        .score = readout_score(),
        .top_score = top_score < SCORE_MOST ? top_score : SCORE_MOST,
        .lives = state.player.lives,
        .shield = bars_for(state.player.shield, state.rules.shield),
        .energy = bars_for(state.player.energy, state.rules.energy),
        .shield_bar = hud_hit_age() >= 0 ? HUD_BAR_HIT
                      : low              ? HUD_BAR_LOW
                                         : HUD_BAR_SHIELD,
    };
}

static void draw_number(const Hud *hud, HudSheet sheet, uint32_t value, int digits, int y) {
    for (int i = 1; i <= digits || value; i++, value /= 10)
        hud->painter->put(sheet, (int)(value % 10), NUMBER_RIGHT - i * NUMBER_PITCH, y);
}

static void draw_bars(const Hud *hud, int bar, int first, int end, int y) {
    for (int i = first; i < end; i++)
        hud->painter->put(HUD_SHEET_BARS, bar, GAUGE_X + i * BAR_PITCH, y);
}

void hud_draw_gauges(Hud *hud, uint32_t top_score) {
    HudGauges now = read_gauges(top_score);
    if (memcmp(&now, &hud->gauges, sizeof now) == 0)
        return;
    hud->gauges = now;
    hud->painter->clear(HUD_FIELD_WIDTH, 0, HUD_WIDTH - HUD_FIELD_WIDTH, HUD_FIELD_HEIGHT);
    draw_number(hud, HUD_SHEET_AMBER, now.score, SCORE_DIGITS, SCORE_Y);
    draw_number(hud, HUD_SHEET_STEEL, now.top_score, SCORE_DIGITS, TOP_Y);
    draw_number(hud, HUD_SHEET_AMBER, now.lives, 1, LIVES_Y);
    draw_bars(hud, now.shield_bar, 0, now.shield, SHIELD_Y);
    if (now.shield_bar == HUD_BAR_HIT)
        draw_bars(hud, HUD_BAR_LOST, now.shield, GAUGE_BARS, SHIELD_Y);
    draw_bars(hud, HUD_BAR_ENERGY, 0, now.energy, ENERGY_Y);
}

static HudWeapons read_weapons(void) {
    HudWeapons now = {.held = WORD(state.weapon.held) | WEAPON_BIT(WEAPON_NONE)};
    if (picker.open) {
        now.weapon = picker.weapon;
        now.asked = now.granted = picker.power;
    } else if (state.weapon.kind) {
        now.weapon = state.weapon.kind;
        now.asked = CHOICE_POWER(state.weapon.choice);
        now.granted = state.weapon.power;
    }
    return now;
}

static void draw_pips(const Hud *hud, int x, int y) {
    for (int i = 0; i < POWERS; i++) {
        HudPip pip = i < hud->weapons.granted ? HUD_PIP_LIT
                     : i < hud->weapons.asked ? HUD_PIP_STARVED
                                              : HUD_PIP_DARK;
        hud->painter->put(HUD_SHEET_PIPS, (int)pip, x + i * PIP_PITCH, y);
    }
}

void hud_draw_weapons(Hud *hud) {
    HudWeapons now = read_weapons();
    if (memcmp(&now, &hud->weapons, sizeof now) == 0)
        return;
    hud->weapons = now;
    hud->painter->clear(0, HUD_FIELD_HEIGHT, HUD_FIELD_WIDTH + HUD_LETTER_WIDTH,
                        HUD_HEIGHT - HUD_FIELD_HEIGHT);
    print(hud, names, titles[now.weapon], NAME_X, NAME_Y);
    const char level[] = {'L', 'V', now.granted ? (char)('0' + now.granted) : '-', 0};
    print(hud, small, level, NAME_X, POWER_Y);
    draw_pips(hud, PIP_X, POWER_Y + 2);
    for (int weapon = 0; weapon < HUD_WEAPONS; weapon++) {
        HudIconState look = weapon == now.weapon            ? HUD_ICON_CHOSEN
                            : now.held & WEAPON_BIT(weapon) ? HUD_ICON_HELD
                                                            : HUD_ICON_MISSING;
        hud->painter->put((HudSheet)(HUD_SHEET_ICONS + (int)look), weapon,
                          ICON_X + weapon * ICON_PITCH, ICON_Y);
    }
}

// It stands on the row of icons, and leaves most of the frozen field in view.
static void draw_picker(const Hud *hud) {
    char keys[PICKER_COLUMNS];
    snprintf(keys, sizeof keys, "%c%c WEAPON    %c%c POWER    LET GO TO PLAY", HUD_ROM_LEFT,
             HUD_ROM_RIGHT, HUD_ROM_UP, HUD_ROM_DOWN);
    hud->painter->panel(PICKER_COLUMNS, PICKER_ROW, PICKER_ROWS);
    print(hud, names, titles[hud->weapons.weapon], PICKER_NAME_X, PICKER_Y);
    draw_pips(hud, PICKER_PIP_X, PICKER_Y + 4);
    hud->painter->line(uses[hud->weapons.weapon], PICKER_ROW + 2, false);
    hud->painter->line(keys, PICKER_ROW + 3, true);
}

static void draw_line(const Hud *hud, const char *text, int row) {
    char clean[CAPTION_WIDTH + 1] = {0};
    for (int i = length_of(text) - 1; i >= 0; i--)
        clean[i] = (char)(hud_cell_of(text[i]) >= 0 ? text[i] : ' ');
    hud->painter->line(clean, row, false);
}

static void draw_caption(const Hud *hud, const Caption *caption) {
    Font font =
        width_of(hud, title_font, caption->title) <= TITLE_ROOM ? title_font : long_title_font;
    int title_width = width_of(hud, font, caption->title);
    int title_rows = title_width ? TITLE_ROWS : 0;

    int width = title_width, line_count = 0;
    for (int i = 0; i < CAPTION_LINES; i++) {
        int line_width = length_of(caption->lines[i]) * HUD_LETTER_WIDTH;
        line_count = line_width ? i + 1 : line_count;
        width = line_width > width ? line_width : width;
    }
    if (!width)
        return;

    int rows = title_rows + line_count + 2, top = (FIELD_ROWS - rows) / 2;
    hud->painter->panel(2 * ((width + 15) / 16 + MARGIN_COLUMNS), top, rows);
    int spare = TITLE_ROWS * HUD_LETTER_HEIGHT - hud_cells(&hud->stage->hud, font.sheet).row.height;
    print(hud, font, caption->title, (HUD_FIELD_WIDTH - title_width) / 2,
          (top + 1) * HUD_LETTER_HEIGHT + spare / 2 - (line_count ? 6 : 0));
    for (int i = 0; i < line_count; i++)
        draw_line(hud, caption->lines[i], top + 1 + title_rows + i);
}

void hud_draw_panels(const Hud *hud, const Caption *caption) {
    if (picker.open)
        draw_picker(hud);
    draw_caption(hud, caption);
}
