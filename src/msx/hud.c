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

// What the two pages show now, so that only changes are sent.
static struct { uint8_t shield, energy, lives; } here, there;

static void turn_page(void) {
    bytes_copy(&here, &there, sizeof here);
    there.shield = state.player.shield;
    there.energy = state.player.energy;
    there.lives = state.player.lives;
}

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
static uint16_t gauge_left, gauge_bar;

static uint8_t light_bar(void) {
    if (!gauge_left)
        return 0;
    gauge_left = gauge_left > gauge_bar ? (uint16_t)(gauge_left - gauge_bar) : 0;
    return 1;
}

static void draw_gauge(uint8_t value, uint8_t full) {
    gauge_left = (uint16_t)(value << 4);
    gauge_bar = full;
    for (uint8_t tile = GAUGE_TILES; tile; tile--) {
        uint8_t lit = light_bar();
        lit += light_bar();
        vdp_write(gauge_names[lit]);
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

static void draw_score(void) {
    NAMES_SEEK(SCORE_COLUMN * TILE_SIZE, UPPER_ROW * TILE_SIZE);
    vdp_send(SCORE_DIGITS, state.player.score);
}

void hud_open(void) {
    hud_print(UPPER_ROW, 0, "SHIELD          SCORE           ");
    hud_print(LOWER_ROW, 0, "ENERGY          VULCAN          ");
    draw_shield();
    draw_energy();
    draw_lives();
    turn_page();
}

void hud_draw(void) {
    draw_score();
    if (here.shield != state.player.shield)
        draw_shield();
    if (here.energy != state.player.energy)
        draw_energy();
    if (here.lives != state.player.lives)
        draw_lives();
    turn_page();
}
