#include "present/scene.h"

#include <stdlib.h>
#include <string.h>

#include "content/arena.h"
#include "msx/picker.h"
#include "support/suite.h"

Stage scene;
Caption scene_caption;
const Box scene_field = {0, 0, 512, 352}, scene_screen = {0, 0, 640, 400};

// The order spreads the scene's colours over all four planes.
static const Palette palette = {{0x111133, BLACK, 0x445588, 0xCCCCEE, WHITE, SKY, ROCK, RED,
                                 0xFF7733, HULL, 0xFFDD66, 0x99CC99, CYAN, 0x337766, FOE, PELLET}};
static uint16_t map[TILE_ROWS * SCENE_COLUMNS];
static uint32_t screen[400][640];

void scene_paint(Picture *picture, int width, int height, uint32_t rgb) {
    picture_free(picture);
    *picture = (Picture){0};
    if (!width)
        return;
    int colour = 0;
    while (colour < PALETTE_SIZE && palette.rgb[colour] != rgb)
        colour++;
    ck_assert_int_lt(colour, PALETTE_SIZE);
    size_t size = (size_t)width * (size_t)height;
    *picture = (Picture){width, height, memset(arena_must(malloc(size)), colour, size)};
}

void scene_set_up(void) {
    scene = (Stage){.number = 1, .art = {.palette = palette, .columns = SCENE_COLUMNS, .map = map}};
    scene_caption = (Caption){0};
    picker_reset();
    memset(map, 0, sizeof map);
    Report report = {0};
    Mod *mod = mod_open(DATA_DIR, NULL, &report);
    ck_assert_msg(mod && hud_art_load(&scene.hud, &palette, &report), "%s", report.text);
    mod_close(mod);

    scene_paint(&scene.art.backdrop.pc98, scene_field.width, scene_field.height, SKY);
    scene_paint(&scene.art.tiles.pc98, 16, 16, ROCK);
    scene_paint(&scene.art.patterns[SHIP_PATTERN].pc98, 32, 16, HULL);
    scene_paint(&scene.art.patterns[FOE_PATTERN].pc98, 32, 32, FOE);
    for (int i = 0; i < 3; i++)
        scene_paint(&scene.art.patterns[PATTERN_BULLET + i].pc98, 4 + 4 * i, 4 + 4 * i, PELLET);

    state = (State){.rules = {.shield = 96, .energy = 240, .hit_grace = 30, .revive_grace = 90},
                    .player = {.shield = 96, .energy = 240, .lives = 3}};
    display_pc98.open(&scene);
}

void scene_tear_down(void) {
    display_pc98.close();
    picture_free(&scene.art.backdrop.pc98);
    picture_free(&scene.art.tiles.pc98);
    for (int i = 0; i < PATTERN_LIMIT; i++)
        picture_free(&scene.art.patterns[i].pc98);
    hud_art_free(&scene.hud);
}

void scene_reopen(void) {
    display_pc98.close();
    display_pc98.open(&scene);
}

Actor *scene_add(int pattern, int x, int y) {
    uint8_t slot = state.actor_count++;
    state.order[slot] = slot;
    state.actors[slot] = (Actor){.flags = ACTOR_ALIVE | ACTOR_SHOWN, .pattern = (uint8_t)pattern};
    scene_move(&state.actors[slot], x, y);
    return &state.actors[slot];
}

void scene_move(Actor *actor, int x, int y) {
    SET_WORD(actor->x, PLACE(x));
    SET_WORD(actor->y, PLACE(y));
}

void scene_scroll(int units) {
    SET_WORD(state.terrain.column, units / TILE_SIZE);
    state.terrain.units = (uint8_t)(units % TILE_SIZE);
    state.terrain.fine = (uint8_t)(state.terrain.units * SPEED_ONE);
}

void scene_show(void) {
    State before = state;
    display_pc98.draw(&scene_caption);
    display_pc98.scan(0, (uint32_t *)screen, scene_screen.width);
    ck_assert(memcmp(&before, &state, sizeof state) == 0);
}

uint32_t scene_pixel(int x, int y) {
    return screen[y][x] ^ 0xFF000000;
}

int scene_count(Box box, uint32_t rgb) {
    int count = 0;
    for (int i = 0; i < box.width * box.height; i++)
        count += scene_pixel(box.x + i % box.width, box.y + i / box.width) == rgb;
    return count;
}

uint32_t scene_hash(Box box) {
    uint32_t hash = 0;
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            hash = (hash ^ hash >> 15 ^ screen[y][x]) * 16777619;
    return hash;
}

uint32_t scene_hud_hash(void) {
    return scene_hash((Box){512, 0, 128, 352}) ^ scene_hash((Box){0, 352, 640, 48});
}

Box scene_find(uint32_t rgb) {
    int left = scene_field.width, right = -1, top = -1, bottom = -1;
    for (int y = 0; y < scene_field.height; y++) {
        for (int x = 0; x < scene_field.width; x++) {
            if (rgb == ANYTHING ? scene_pixel(x, y) == SKY : scene_pixel(x, y) != rgb)
                continue;
            left = x < left ? x : left;
            right = x > right ? x : right;
            top = top < 0 ? y : top;
            bottom = y;
        }
    }
    return top < 0 ? (Box){0} : (Box){left, top, right - left + 1, bottom - top + 1};
}
