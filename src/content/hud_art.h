// The base game's pictures of the HUD, the captions and their lettering.
#ifndef CONTENT_HUD_ART_H
#define CONTENT_HUD_ART_H

#include "content/picture.h"
#include "core/state.h"

// X(member, file in art/hud, palette, width, height). A font is one row of equal cells: 0 to 9,
// A to Z, and a dash. src/art/hud.py draws them all.
#define HUD_PICTURES(X)                                                                        \
    X(frame, "frame", theme, 640, 400)                  /* all of the PC-98's that is fixed */ \
    X(inks, "inks", theme, HUD_INKS, 1)                 /* a pixel of each HudInk */           \
    X(bars, "bars", theme, HUD_BARS * 4, 11)            /* a gauge's bar of each HudBar */     \
    X(burst, "burst", theme, HUD_BURST_FRAMES * 80, 80) /* round a ship just hit */            \
    X(amber_font, "font-amber", theme, HUD_GLYPHS * 12, 15)                                    \
    X(steel_font, "font-steel", theme, HUD_GLYPHS * 12, 15)                                    \
    X(small_font, "font-small", theme, HUD_GLYPHS * 10, 12)                                    \
    X(title_font, "font-title", theme, HUD_GLYPHS * 36, 36)                                    \
    X(weapon_font, "font-weapon", theme, HUD_GLYPHS * 18, 16)                                  \
    X(pips, "pips", theme, HUD_PIPS * 19, 8) /* a step of power, of each HudPip */             \
    X(icons, "icons", theme, HUD_WEAPONS * 26, HUD_ICON_STATES * 29)                           \
    X(rom, "rom", &picture_msx_palette, 16 * 8, 16 * 16) /* lit where not clear */             \
    X(msx_weapons, "weapons.msx", &picture_msx_palette, 4 * 8, SPECIALS * 2 * 8)               \
    X(msx_font, "font.msx", &picture_msx_palette, 16 * 8, 3 * 8)

enum { HUD_GLYPHS = 37, HUD_BURST_FRAMES = 4, HUD_WEAPONS = 1 + SPECIALS };

typedef enum { HUD_PIP_DARK, HUD_PIP_LIT, HUD_PIP_STARVED, HUD_PIPS } HudPip;
typedef enum { HUD_ICON_MISSING, HUD_ICON_HELD, HUD_ICON_CHOSEN, HUD_ICON_STATES } HudIconState;

// The character ROM has the font at its ASCII codes, and four arrows.
enum { HUD_ROM_RIGHT = 0x1C, HUD_ROM_LEFT, HUD_ROM_UP, HUD_ROM_DOWN };

// Colours that are drawn without a picture. Loading finds the theme's nearest.
typedef enum {
    HUD_BLACK,
    HUD_SLATE,
    HUD_WHITE,
    HUD_CYAN,
    HUD_RED,
    HUD_ORANGE,
    HUD_YELLOW,
    HUD_INKS
} HudInk;

typedef enum {
    HUD_BAR_SHIELD,
    HUD_BAR_LOW,
    HUD_BAR_ENERGY,
    HUD_BAR_HIT,
    HUD_BAR_LOST,
    HUD_BARS
} HudBar;

#define HUD_MEMBER(member, file, palette, width, height) Picture member;
typedef struct {
    HUD_PICTURES(HUD_MEMBER)
} HudArt;

// On failure nothing is left to free.
bool hud_art_load(HudArt *hud, const Palette *theme, Report *report);

// Safe on one that is all zeros.
void hud_art_free(HudArt *hud);

#endif
