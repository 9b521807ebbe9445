// The weapons on the HUD, and the picker. Places match the wells that src/art/hud.py sinks.
#include <stdio.h>
#include <string.h>

#include "msx/picker.h"
#include "present/pc98_font.h"
#include "present/pc98_parts.h"

enum {
    NAME_X = 9,
    NAME_Y = 366,
    NAME_PITCH = 14,
    POWER_Y = 383,
    PIP_X = 43,
    PIP_PITCH = 20,
    SMALL_PITCH = 9,
    ICON_X = 138,
    ICON_Y = 366,
    ICON_PITCH = 29,

    PICKER_ROWS = 5,
    PICKER_ROW = PC98_FIELD_ROWS - PICKER_ROWS,
    PICKER_COLUMNS = 52,
    PICKER_Y = PICKER_ROW * PC98_GLYPH_HEIGHT + 13,
    PICKER_NAME_X = 144,
    PICKER_PIP_X = 288,
};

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

// All that the strip shows. It is redrawn only when this changes.
typedef struct {
    int held, weapon;
    int asked, granted; // powers, which differ when energy has run out
} Readings;

static Pc98Font names, small, pips, icons[HUD_ICON_STATES];
static Readings shown;

void pc98_arsenal_open(const Stage *stage) {
    pc98_font_open(&names, &stage->hud.weapon_font, HUD_GLYPHS, NAME_PITCH);
    pc98_font_open(&small, &stage->hud.small_font, HUD_GLYPHS, SMALL_PITCH);
    pc98_font_open(&pips, &stage->hud.pips, HUD_PIPS, PIP_PITCH);
    Picture row = stage->hud.icons;
    row.height /= HUD_ICON_STATES;
    for (int i = 0; i < HUD_ICON_STATES; i++, row.pixels += row.width * row.height)
        pc98_font_open(&icons[i], &row, HUD_WEAPONS, ICON_PITCH);
    shown.weapon = -1;
}

void pc98_arsenal_close(void) {
    pc98_font_close(&names);
    pc98_font_close(&small);
    pc98_font_close(&pips);
    for (int i = 0; i < HUD_ICON_STATES; i++)
        pc98_font_close(&icons[i]);
}

static Readings take_readings(void) {
    Readings now = {.held = WORD(state.weapon.held) | WEAPON_BIT(WEAPON_NONE)};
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

static void draw_name(Pc98Video *video, int x, int y) {
    const char *title = titles[shown.weapon];
    pc98_font_print(video, &names, title, (int)strlen(title), x, y);
}

static void draw_pips(Pc98Video *video, int x, int y) {
    for (int i = 0; i < POWERS; i++) {
        HudPip pip = i < shown.granted ? HUD_PIP_LIT
                     : i < shown.asked ? HUD_PIP_STARVED
                                       : HUD_PIP_DARK;
        pc98_font_put(video, &pips, (int)pip, x + i * pips.pitch, y);
    }
}

static void draw_strip(Pc98Video *video) {
    pc98_hud_clear(video, (Pc98Rect){0, PC98_FIELD_LINES, PC98_FIELD_COLUMNS + 1,
                                     PC98_HEIGHT - PC98_FIELD_LINES});
    draw_name(video, NAME_X, NAME_Y);
    const char level[] = {'L', 'V', shown.granted ? (char)('0' + shown.granted) : '-'};
    pc98_font_print(video, &small, level, sizeof level, NAME_X, POWER_Y);
    draw_pips(video, PIP_X, POWER_Y + 2);
    for (int weapon = 0; weapon < HUD_WEAPONS; weapon++) {
        HudIconState look = weapon == shown.weapon            ? HUD_ICON_CHOSEN
                            : shown.held & WEAPON_BIT(weapon) ? HUD_ICON_HELD
                                                              : HUD_ICON_MISSING;
        pc98_font_put(video, &icons[look], weapon, ICON_X + weapon * ICON_PITCH, ICON_Y);
    }
}

// It stands on the row of icons, and leaves most of the frozen field in view.
static void draw_picker(Pc98Video *video) {
    char keys[PICKER_COLUMNS];
    snprintf(keys, sizeof keys, "%c%c WEAPON    %c%c POWER    LET GO TO PLAY", HUD_ROM_LEFT,
             HUD_ROM_RIGHT, HUD_ROM_UP, HUD_ROM_DOWN);
    pc98_caption_panel(video, PICKER_COLUMNS, PICKER_ROW, PICKER_ROWS);
    draw_name(video, PICKER_NAME_X, PICKER_Y);
    draw_pips(video, PICKER_PIP_X, PICKER_Y + 4);
    pc98_caption_line(video, uses[shown.weapon], PICKER_ROW + 2, PC98_TEXT_WHITE);
    pc98_caption_line(video, keys, PICKER_ROW + 3, PC98_TEXT_CYAN);
}

void pc98_arsenal_draw(Pc98Video *video) {
    Readings now = take_readings();
    if (memcmp(&now, &shown, sizeof shown) != 0) {
        shown = now;
        draw_strip(video);
    }
    if (picker.open)
        draw_picker(video);
}
