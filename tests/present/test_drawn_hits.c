// What is drawn is what hits, to within one character cell of the display. What is drawn is read
// from the emulated hardware, and what hits is found by testing a tiny enemy at every point.
#include <stdlib.h>
#include <string.h>

#include "core/hit.h"
#include "core/vm.h"
#include "msx/art.h"
#include "msx/vdp.h"
#include "present/display.h"
#include "present/msx1.h"
#include "present/pc98.h"
#include "support/play.h"

enum {
    SCALE = PICTURE_SCALE,
    WIDTH = FIELD_WIDTH * SCALE,
    HEIGHT = FIELD_HEIGHT * SCALE,
    TICKS = 150,
    LOOKS = 5, // at each weapon, power and view
    LOOK_GAP = 13,
    TOUGH = 1000,
};

// A set of the field's PC-98 pixels, and how many of them lie above and left of each corner.
typedef struct {
    uint8_t in[HEIGHT][WIDTH];
    int sums[HEIGHT + 1][WIDTH + 1];
} Area;

static Area hits, drawn;
static uint32_t screen[PC98_HEIGHT][PC98_WIDTH];

static void sum_up(Area *area) {
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0, run = 0; x < WIDTH; x++) {
            run += area->in[y][x];
            area->sums[y + 1][x + 1] = area->sums[y][x + 1] + run;
        }
}

static int clamp(int value, int most) {
    return value < 0 ? 0 : value > most ? most : value;
}

static void assert_near(const Area *these, const Area *those, int across, int down,
                        const char *fault) {
    for (int y = 0; y < HEIGHT; y++) {
        const int *top = those->sums[clamp(y - down, HEIGHT)];
        const int *end = those->sums[clamp(y + down + 1, HEIGHT)];
        for (int x = 0; x < WIDTH; x++) {
            if (!these->in[y][x])
                continue;
            int left = clamp(x - across, WIDTH), right = clamp(x + across + 1, WIDTH);
            PLAY_ASSERT(end[right] - end[left] - top[right] + top[left],
                        "%s at %d, %d: weapon %d, power %d, view %d, tick %d", fault, x, y,
                        state.weapon.kind, state.weapon.power, state.view, WORD(state.tick));
        }
    }
}

// The probe's box is the two units before `x` and `y`, both ways.
static bool hurts(Actor *probe, int x, int y) {
    SET_WORD(probe->x, PLACE(x) - WORD(state.depth.camera_x));
    SET_WORD(probe->y, PLACE(y) - WORD(state.depth.camera_y));
    probe->last_x = probe->x;
    probe->test.x = PLACE_BYTE(probe->x);
    probe->wear = 0;
    SET_WORD(probe->toughness, TOUGH);
    vm_self = probe;
    vm_work = probe->work;
    hit_test(0);
    return WORD(probe->toughness) < TOUGH;
}

// A point hits if all four of the probe's places that cover it do.
static void probe_hits(void) {
    static State before;
    static bool hurt[FIELD_HEIGHT + 1][FIELD_WIDTH + 1];
    Actor *probe = play_actor("probe");
    before = state;
    hit_survey();
    for (int y = 0; y <= FIELD_HEIGHT; y++) {
        for (int x = 0; x <= FIELD_WIDTH; x++) {
            hurt[y][x] = hurts(probe, x, y);
            if (hurt[y][x])
                state.weapon = before.weapon;
        }
    }
    state = before;
    for (int y = 0; y < HEIGHT; y++) {
        const bool *above = hurt[y / SCALE], *below = hurt[y / SCALE + 1];
        for (int x = 0, u = 0; x < WIDTH; u = ++x / SCALE)
            hits.in[y][x] = above[u] && above[u + 1] && below[u] && below[u + 1];
    }
    sum_up(&hits);
}

static void read_text_plane(void) {
    static Pc98Video text_alone;
    static const Pc98Rom no_letters;
    text_alone = *pc98_chip();
    memset(text_alone.palette, 0, sizeof text_alone.palette);
    pc98_video_scan(&text_alone, &no_letters, (uint32_t *)screen, PC98_WIDTH);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            PLAY_ASSERT(screen[y][x] != 0xFFFF00FF, "magenta is the enemy's");
            drawn.in[y][x] = screen[y][x] != 0xFF000000;
        }
    }
}

static void read_name_table(void) {
    display_msx1.scan(0, (uint32_t *)screen, PC98_WIDTH); // which turns to the page just drawn
    const Tms9918a *chip = msx1_chip();
    const uint8_t *names = &chip->vram[chip->registers[2] << 10];
    memset(drawn.in, 0, sizeof drawn.in);
    for (int y = 0; y < HEIGHT; y++) {
        int line = y / SCALE;
        for (int column = 0; column < TILE_COLUMNS; column++) {
            int name = names[line / 8 * TILE_COLUMNS + column];
            if (!WITHIN(name, NAME_SPECIAL, MARK_TILES))
                continue;
            const uint8_t *tile = &chip->vram[line / 64 << 11 | name << 3 | line % 8];
            for (int x = 0; x < 8 * SCALE; x++) {
                bool lit = tile[VRAM_TILE_PATTERNS] << x / SCALE & 0x80;
                int ink = tile[VRAM_TILE_COLOURS] >> (lit ? 4 : 0) & 15;
                PLAY_ASSERT(ink != INK_MAGENTA, "magenta is the enemy's");
                drawn.in[y][column * 8 * SCALE + x] = ink > INK_BLACK;
            }
        }
    }
}

// Light counts as drawn where it is plain to see, and not out to the last faint pixel of a halo.
static void read_light(void) {
    enum { PLAIN = 80 };
    static uint32_t unlit[PC98_HEIGHT][PC98_WIDTH];
    uint8_t kind = state.weapon.kind;
    for (int lit = 0; lit < 2; lit++) {
        state.weapon.kind = lit ? kind : WEAPON_NONE;
        display_modern.draw(&(Caption){0});
        display_modern.scan(0, lit ? screen[0] : unlit[0], PC98_WIDTH);
    }
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            drawn.in[y][x] = false;
            for (int shift = 0; shift < 24 && screen[y][x] != unlit[y][x]; shift += 8)
                if (abs((uint8_t)(screen[y][x] >> shift) - (uint8_t)(unlit[y][x] >> shift)) >=
                    PLAIN)
                    drawn.in[y][x] = true;
        }
    }
}

static void compare(int across, int down, const char *unseen, const char *harmless) {
    sum_up(&drawn);
    assert_near(&hits, &drawn, across, down, unseen);
    assert_near(&drawn, &hits, across, down, harmless);
}

// Of the special alone: the vulcan, and all that shows through a special, are taken away first.
static void look(void) {
    State before = state;
    memset(state.shots, 0, sizeof state.shots);
    state.player.shield = 0;
    for (int slot = 0; slot < ACTOR_LIMIT; slot++)
        state.actors[slot].flags &= (uint8_t)~ACTOR_SHOWN;
    probe_hits();
    display_pc98.draw(&(Caption){0});
    read_text_plane();
    compare(8, PC98_GLYPH_HEIGHT, "pc98 draws nothing near a hit", "pc98 draws where nothing hits");
    display_msx1.draw(&(Caption){0});
    read_name_table();
    compare(TILE_SIZE * SCALE, TILE_SIZE * SCALE, "msx1 draws nothing near a hit",
            "msx1 draws where nothing hits");
    read_light();
    compare(TILE_SIZE * SCALE, TILE_SIZE * SCALE, "modern draws nothing near a hit",
            "modern draws where nothing hits");
    state = before;
}

// The ship wanders to every edge, and the bait gives homing weapons something to turn to.
static void play_and_look(int weapon, int power, uint32_t *seed) {
    static const int8_t ways[][2] = {{1, -3}, {7, 1}, {-1, 6}, {-7, -1}, {3, -3}};
    play_restart();
    int looks = 0, next = (int)suite_random(seed, LOOK_GAP);
    for (int tick = 0; tick < LOOKS * TICKS && looks < LOOKS; tick++) {
        const int8_t *way = ways[tick / (TICKS / COUNT_OF(ways)) % COUNT_OF(ways)];
        play_put(&SHIP, 8 + clamp(SHIP_X - 8 + way[0], FIELD_WIDTH - 16),
                 4 + clamp(SHIP_Y - 4 + way[1], IN_DEPTH ? FIELD_HEIGHT - 32 : FIELD_HEIGHT - 8));
        state.player.energy = state.rules.energy;
        game_tick(PAD_FIRE, WEAPON_CHOICE(weapon, power));
        if (tick < next || !state.weapon.out)
            continue;
        ck_assert_int_eq(state.weapon.power, power);
        look();
        looks += hits.sums[HEIGHT][WIDTH] > 0;
        next = tick + LOOK_GAP + (int)suite_random(seed, 2 * LOOK_GAP);
    }
    ck_assert_int_eq(looks, LOOKS);
}

START_TEST(every_special_at_every_power) {
    PlayLevel level = {
        .enemies = {{"probe", "IDLE", "'size': [1, 1], 'traits': ['stay', 'heavy'], 'depth': 40"},
                    {"bait", "ARM 0\nIDLE",
                     "'hp': 60000, 'traits': ['stay', 'heavy'], 'depth': 40"}},
        .waves = "{'at': 0, 'enemy': 'probe', 'x': 9, 'y': 9},"
                 "{'at': 0, 'enemy': 'bait', 'x': 150, 'y': 120}",
        .rules = "'depth_target': 0",
        .depth = _i == VIEW_DEPTH,
    };
    SET_WORD(level.start.weapons, WEAPONS_ALL);
    play_level(&level);
    play_load_art();
    for (int i = 0; i < DISPLAY_COUNT; i++)
        displays[i]->open(&play_stage);
    uint32_t seed = 3;
    for (int weapon = 1; weapon <= SPECIALS; weapon++)
        for (int power = 1; power <= POWERS; power++)
            play_and_look(weapon, power, &seed);
    for (int i = 0; i < DISPLAY_COUNT; i++)
        displays[i]->close();
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_special_at_every_power, VIEW_SIDE, VIEW_DEPTH + 1);
}
