#include "msx/hud.h"

#include "msx/art.h"
#include "msx/names.h"
#include "msx/picker.h"

enum {
    UPPER_ROW = TILE_ROWS,
    LOWER_ROW,
    GAUGE_COLUMN = 7,
    GAUGE_TILES = 8, // of two bars each
    SCORE_COLUMN = TILE_COLUMNS - SCORE_DIGITS,
    WEAPON_COLUMN = 16,
    TITLE_LENGTH = 7,
    LIFE_TILES = 5,
    LIFE_COLUMN = TILE_COLUMNS - LIFE_TILES,
    PICKER_COLUMN = 2,
    PICKER_TITLE_COLUMN = 19,
    UNDRAWN = 255,
    COVERED = 254, // a page's choice, while it shows the picker
};

// What the two pages show now, so that only changes are sent.
static struct {
    uint8_t shield, energy; // in bars
    uint8_t lives, choice;
} here, there, now;

// A bar stands for a sixteenth of a full gauge, and is lit while any of that is left. A scale holds
// the most that each number of bars can stand for.
enum { BARS = 2 * GAUGE_TILES };
static uint8_t shield_scale[BARS + 1], energy_scale[BARS + 1];

static void make_scale(uint8_t full, uint8_t *scale) {
    uint16_t sixteenths = 0;
    for (uint8_t left = BARS; left; left--, sixteenths += full)
        *scale++ = (uint8_t)(sixteenths >> 4);
    *scale = 255;
}

static uint8_t shield_read, energy_read, bars_lit;

// Counts up or down from the last reading, which is seldom more than a bar away.
static void read_gauge(uint8_t value, const uint8_t *scale) {
    scale += bars_lit;
    for (; value > *scale; scale++)
        bars_lit++;
    while (bars_lit && value <= *--scale)
        bars_lit--;
}

static uint8_t name_of(char letter) {
    if (WITHIN(letter, 'A', 26))
        return (uint8_t)(letter - 'A' + NAME_LETTERS);
    if (WITHIN(letter, '0', 10))
        return (uint8_t)(letter - '0' + NAME_DIGITS);
    return letter == '-' ? NAME_DASH : NAME_BLANK;
}

void hud_print(uint8_t row, uint8_t column, const char *text) {
    names_seek(row, column);
    for (; column < TILE_COLUMNS && *text; column++)
        vdp_write(name_of(*text++));
}

static uint8_t unlit, half_lit;

static void draw_bars(uint8_t bars, uint8_t tiles) {
    for (; bars >= 2; bars -= 2, tiles--)
        vdp_write((uint8_t)(half_lit + 1));
    for (; tiles; tiles--, bars = 0)
        vdp_write(bars ? half_lit : unlit);
}

static void draw_shield(void) {
    unlit = NAME_SHIELD;
    half_lit = now.shield > GAUGE_TILES / 2 ? NAME_SHIELD + 1 : NAME_LOW_SHIELD;
    names_seek(UPPER_ROW, GAUGE_COLUMN);
    draw_bars(now.shield, GAUGE_TILES);
}

static void draw_energy_bars(uint8_t bars, uint8_t tiles) {
    unlit = NAME_ENERGY;
    half_lit = NAME_ENERGY + 1;
    draw_bars(bars, tiles);
}

static void draw_energy(void) {
    names_seek(LOWER_ROW, GAUGE_COLUMN);
    draw_energy_bars(now.energy, GAUGE_TILES);
}

#define TITLE_ROW(name, title, traits, touch) title,
static const char titles[][TITLE_LENGTH + 1] = {"VULCAN", WEAPONS(TITLE_ROW)};

// Its name, and then its power as bars.
static void draw_weapon(void) {
    const char *title = titles[CHOICE_WEAPON(now.choice)];
    for (uint8_t left = TITLE_LENGTH + 1; left; left--)
        vdp_write(name_of(*title++));
    draw_energy_bars(CHOICE_WEAPON(now.choice) || picker.open ? CHOICE_POWER(now.choice) : 0,
                     POWERS / 2);
}

// Too many to draw are one and a number.
static void draw_lives(void) {
    names_seek(LOWER_ROW, LIFE_COLUMN);
    for (uint8_t life = LIFE_TILES; life; life--) {
        if (now.lives <= LIFE_TILES)
            vdp_write(life <= now.lives ? NAME_LIFE : NAME_BLANK);
        else
            vdp_write(life == 2   ? NAME_LIFE
                      : life == 1 ? now.lives < 9 ? now.lives : 9
                                  : NAME_BLANK);
    }
}

// It takes the HUD's place, where no sprite can stand on its words. A ship marks the chosen weapon
// in a row of those that are held.
static void draw_picker(void) {
    static uint8_t weapon;
    hud_print(UPPER_ROW, 0, "                                ");
    hud_print(LOWER_ROW, 0, "LEFT-RIGHT WEAPON  UP-DOWN POWER");
    names_seek(UPPER_ROW, PICKER_COLUMN);
    for (weapon = WEAPON_NONE; weapon != WEAPON_VULCAN; weapon++) {
        if (weapon == picker.weapon)
            vdp_write(NAME_LIFE);
        else if (!weapon || WORD(state.weapon.held) & WEAPON_BIT(weapon))
            vdp_write(NAME_SHIELD + 1);
        else
            vdp_write(NAME_SHIELD);
    }
    names_seek(UPPER_ROW, PICKER_TITLE_COLUMN);
    draw_weapon();
}

static void draw_labels(void) {
    hud_print(UPPER_ROW, 0, "SHIELD          SCORE           ");
    hud_print(LOWER_ROW, 0, "ENERGY                          ");
}

void hud_open(void) {
    draw_labels();
    make_scale(state.rules.shield, shield_scale);
    make_scale(state.rules.energy, energy_scale);
    shield_read = energy_read = 0;
    bytes_clear(&now, sizeof now);
    there.shield = there.energy = there.lives = there.choice = UNDRAWN;
    bytes_copy(&here, &there, sizeof here);
}

static void take_readings(void) {
    if (shield_read != state.player.shield) {
        shield_read = state.player.shield;
        bars_lit = now.shield;
        read_gauge(shield_read, shield_scale);
        now.shield = bars_lit;
    }
    if (energy_read != state.player.energy) {
        energy_read = state.player.energy;
        bars_lit = now.energy;
        read_gauge(energy_read, energy_scale);
        now.energy = bars_lit;
    }
    now.lives = state.player.lives;
    now.choice = WEAPON_NONE;
    if (state.weapon.kind)
        now.choice = WEAPON_CHOICE(state.weapon.kind, state.weapon.power);
}

static void draw_readings(void) {
    take_readings();
    if (here.choice == COVERED) {
        draw_labels();
        here.shield = here.energy = here.lives = UNDRAWN;
    }
    names_seek(UPPER_ROW, SCORE_COLUMN);
    vdp_send(SCORE_DIGITS, state.player.score);
    if (here.shield != now.shield)
        draw_shield();
    if (here.energy != now.energy)
        draw_energy();
    if (here.lives != now.lives)
        draw_lives();
    if (here.choice != now.choice) {
        names_seek(LOWER_ROW, WEAPON_COLUMN);
        draw_weapon();
    }
}

void hud_draw(void) {
    if (picker.open) {
        now.choice = picker.choice;
        draw_picker();
        now.choice = COVERED;
    } else {
        draw_readings();
    }
    bytes_copy(&here, &there, sizeof here);
    bytes_copy(&there, &now, sizeof there);
}
