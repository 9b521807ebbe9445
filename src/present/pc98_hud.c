// The read-outs in the HUD's frame. Their places match the wells that src/art/hud.py sinks in it.
#include <stdio.h>
#include <string.h>

#include "core/readout.h"
#include "present/pc98_font.h"
#include "present/pc98_parts.h"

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
    STAGE_PITCH = 9,
    STAGE_MOST = 999, // all that its well has room for
};

// All that the HUD shows. It is redrawn only when this changes.
typedef struct {
    uint32_t score, top_score, lives;
    int shield, energy; // bars lit
    int shield_bar;     // a HudBar
} Readings;

static Pc98Sprite frame;
static Pc98Font amber, steel, small, bars;
static int stage_number;
static Readings shown;
static bool drawn;

void pc98_hud_open(const Stage *stage) {
    frame = pc98_sprite_make_whole(&stage->hud.frame);
    pc98_font_open(&amber, &stage->hud.amber_font, HUD_GLYPHS, NUMBER_PITCH);
    pc98_font_open(&steel, &stage->hud.steel_font, HUD_GLYPHS, NUMBER_PITCH);
    pc98_font_open(&small, &stage->hud.small_font, HUD_GLYPHS, STAGE_PITCH);
    pc98_font_open(&bars, &stage->hud.bars, HUD_BARS, BAR_PITCH);
    stage_number = stage->number < STAGE_MOST ? stage->number : STAGE_MOST;
    drawn = false;
}

void pc98_hud_close(void) {
    pc98_sprite_free(&frame);
    pc98_font_close(&amber);
    pc98_font_close(&steel);
    pc98_font_close(&small);
    pc98_font_close(&bars);
}

// A gauge looks empty or full only when it is.
static int bars_for(int value, int full) {
    if (value >= full)
        return GAUGE_BARS;
    return value ? 1 + value * (GAUGE_BARS - 1) / full : 0;
}

static Readings take_readings(uint32_t top_score) {
    bool low = state.player.shield * LOW_SHARE <= state.rules.shield;
    return (Readings){
        .score = readout_score(),
        .top_score = top_score < SCORE_MOST ? top_score : SCORE_MOST,
        .lives = state.player.lives,
        .shield = bars_for(state.player.shield, state.rules.shield),
        .energy = bars_for(state.player.energy, state.rules.energy),
        .shield_bar = pc98_field_hit_age() >= 0 ? HUD_BAR_HIT
                      : low                     ? HUD_BAR_LOW
                                                : HUD_BAR_SHIELD,
    };
}

static void draw_number(Pc98Video *video, const Pc98Font *font, uint32_t value, int digits, int y) {
    for (int i = 1; i <= digits || value; i++, value /= 10)
        pc98_font_put(video, font, (int)(value % 10), NUMBER_RIGHT - i * font->pitch, y);
}

static void draw_bars(Pc98Video *video, int bar, int first, int end, int y) {
    for (int i = first; i < end; i++)
        pc98_font_put(video, &bars, bar, GAUGE_X + i * bars.pitch, y);
}

void pc98_hud_clear(Pc98Video *video, Pc98Rect part) {
    pc98_sprite_draw(video, &frame, (Pc98Spot){.clip = part});
}

static void draw_bottom(Pc98Video *video) {
    pc98_hud_clear(video,
                   (Pc98Rect){0, PC98_FIELD_LINES, PC98_COLUMNS, PC98_HEIGHT - PC98_FIELD_LINES});
    char text[32];
    int length = snprintf(text, sizeof text, "STAGE %d", stage_number);
    pc98_font_print(video, &small, text, length, STAGE_MIDDLE - pc98_font_width(&small, length) / 2,
                    STAGE_Y);
}

static void draw_side(Pc98Video *video) {
    pc98_hud_clear(video, (Pc98Rect){PC98_FIELD_COLUMNS, 0, PC98_COLUMNS - PC98_FIELD_COLUMNS,
                                     PC98_FIELD_LINES});
    draw_number(video, &amber, shown.score, SCORE_DIGITS, SCORE_Y);
    draw_number(video, &steel, shown.top_score, SCORE_DIGITS, TOP_Y);
    draw_number(video, &amber, shown.lives, 1, LIVES_Y);
    draw_bars(video, shown.shield_bar, 0, shown.shield, SHIELD_Y);
    if (shown.shield_bar == HUD_BAR_HIT)
        draw_bars(video, HUD_BAR_LOST, shown.shield, GAUGE_BARS, SHIELD_Y);
    draw_bars(video, HUD_BAR_ENERGY, 0, shown.energy, ENERGY_Y);
}

void pc98_hud_draw(Pc98Video *video, uint32_t top_score) {
    Readings readings = take_readings(top_score);
    if (!drawn)
        draw_bottom(video);
    if (!drawn || memcmp(&readings, &shown, sizeof shown) != 0) {
        shown = readings;
        draw_side(video);
    }
    drawn = true;
}
