#include "msx/hud.h"

#include "core/state.h"
#include "msx/art.h"
#include "msx/names.h"
#include "msx/screen.h"
#include "msx/vdp.h"

enum {
    UPPER_ROW = TILE_ROWS,
    LOWER_ROW,
    GAUGE_COLUMN = 7,
    GAUGE_TILES = 8, // of two bars each
    SCORE_COLUMN = TILE_COLUMNS - SCORE_DIGITS,
    LIFE_TILES = 9,
    LIFE_COLUMN = TILE_COLUMNS - LIFE_TILES,
};

// What each page shows now, so that only changes are sent.
typedef struct {
    bool drawn;
    uint8_t shield, energy, lives;
} Shown;
static Shown shown[2];
#define SHOWN_HERE (screen_page & VRAM_PAGE_SIZE ? &shown[1] : &shown[0])

static uint8_t name_of(char letter) {
    if (WITHIN(letter, '0', 10))
        return (uint8_t)(letter - '0' + NAME_DIGITS);
    if (WITHIN(letter, 'A', 26))
        return (uint8_t)(letter - 'A' + NAME_LETTERS);
    return letter == '-' ? NAME_DASH : NAME_BLANK;
}

void hud_print(uint8_t row, uint8_t column, const char *text) {
    names_seek(row, column);
    for (; column < TILE_COLUMNS && *text; column++)
        vdp_write(name_of(*text++));
}

// A bar stands for a sixteenth of `full`, and is lit while any of that is left.
static const uint8_t *gauge_names;
static void draw_gauge(uint8_t value, uint8_t full) {
    uint16_t sixteenths = (uint16_t)(value << 4);
    uint16_t passed = 0;
    for (uint8_t tile = GAUGE_TILES; tile; tile--) {
        const uint8_t *name = gauge_names;
        if (passed < sixteenths) {
            passed += full;
            name++;
        }
        if (passed < sixteenths) {
            passed += full;
            name++;
        }
        vdp_write(*name);
    }
}

static void draw_shield(void) {
    static const uint8_t sound[] = {NAME_SHIELD, NAME_SHIELD + 1, NAME_SHIELD + 2};
    static const uint8_t low[] = {NAME_SHIELD, NAME_LOW_SHIELD, NAME_LOW_SHIELD + 1};
    gauge_names = state.player.shield > state.rules.shield >> 2 ? sound : low;
    names_seek(UPPER_ROW, GAUGE_COLUMN);
    draw_gauge(state.player.shield, state.rules.shield);
}

static void draw_energy(void) {
    static const uint8_t names[] = {NAME_ENERGY, NAME_ENERGY + 1, NAME_ENERGY + 2};
    gauge_names = names;
    names_seek(LOWER_ROW, GAUGE_COLUMN);
    draw_gauge(state.player.energy, state.rules.energy);
}

static void draw_lives(void) {
    names_seek(LOWER_ROW, LIFE_COLUMN);
    for (uint8_t life = LIFE_TILES; life; life--)
        vdp_write(life <= state.player.lives ? NAME_LIFE : NAME_BLANK);
}

void hud_open(void) {
    hud_print(UPPER_ROW, 0, "SHIELD          SCORE           ");
    hud_print(LOWER_ROW, 0, "ENERGY          VULCAN          ");
    SHOWN_HERE->drawn = false;
}

void hud_draw(void) {
    names_seek(UPPER_ROW, SCORE_COLUMN);
    vdp_send(SCORE_DIGITS, state.player.score);
    Shown *here = SHOWN_HERE;
    if (here->shield != state.player.shield || !here->drawn)
        draw_shield();
    if (here->energy != state.player.energy || !here->drawn)
        draw_energy();
    if (here->lives != state.player.lives || !here->drawn)
        draw_lives();
    here->drawn = true;
    here->shield = state.player.shield;
    here->energy = state.player.energy;
    here->lives = state.player.lives;
}
