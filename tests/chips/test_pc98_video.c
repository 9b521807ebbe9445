#include <stdbool.h>
#include <string.h>

#include "chips/pc98_video.h"
#include "support/suite.h"

enum { PITCH = PC98_WIDTH + 3, UNTOUCHED = 99, GREY = 0x888888 };

static Pc98Video chip;
static Pc98Rom rom;
static uint32_t screen[PC98_HEIGHT][PITCH];

static void set_up(void) {
    pc98_video_reset(&chip);
    chip.palette[0] = 0x888;
    memset(&rom, 0, sizeof rom);
}

static void scan(void) {
    pc98_video_scan(&chip, &rom, (uint32_t *)screen, PITCH);
}

static uint32_t rgb(int x, int y) {
    return screen[y][x] ^ 0xFF000000;
}

static void set_grcg(int mode, const uint8_t tiles[PC98_PLANES]) {
    pc98_video_set_grcg(&chip, (uint8_t)mode);
    for (int p = 0; p < PC98_PLANES; p++)
        pc98_video_set_tile(&chip, tiles[p]);
}

static void scramble(void *memory, size_t size, uint32_t *seed) {
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)memory)[i] = (uint8_t)suite_random(seed, 256);
}

START_TEST(each_plane_is_a_bit_of_the_index_and_bit_7_is_leftmost) {
    chip.pages[0][_i][399][79] = 0x80;
    chip.palette[1 << _i] = 0x1AF;
    scan();
    ck_assert_uint_eq(rgb(632, 399), 0x11AAFF);
    ck_assert_uint_eq(rgb(633, 399), GREY);
}
END_TEST

START_TEST(each_mode_writes_as_it_should) {
    static const struct {
        int mode;
        uint8_t after[PC98_PLANES];
    } cases[] = {
        {PC98_GRCG_OFF, {0xCC, 0xCC, 0xF0, 0xCC}}, {0x40, {0xCC, 0xCC, 0xF0, 0xCC}},
        {PC98_GRCG_TDW, {0x00, 0xFF, 0xAA, 0x12}}, {PC98_GRCG_TDW | 5, {0xCC, 0xFF, 0xCC, 0x12}},
        {PC98_GRCG_RMW, {0x0C, 0xFC, 0xAC, 0x1C}}, {PC98_GRCG_RMW | 14, {0x0C, 0xCC, 0xCC, 0xCC}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        memset(chip.pages, 0xCC, sizeof chip.pages);
        set_grcg(cases[i].mode, (const uint8_t[]){0x00, 0xFF, 0xAA, 0x12});
        pc98_video_write(&chip, 2, (Pc98Rect){3, 7, 1, 1}, (const uint8_t[]){0xF0}, 0);
        for (int p = 0; p < PC98_PLANES; p++)
            ck_assert_int_eq(chip.pages[0][p][7][3], cases[i].after[p]);
    }
}
END_TEST

START_TEST(tiles_load_in_turn_and_a_mode_restarts_them) {
    for (uint8_t tile = 1; tile <= 6; tile++)
        pc98_video_set_tile(&chip, tile);
    pc98_video_set_grcg(&chip, PC98_GRCG_RMW);
    pc98_video_set_tile(&chip, 9);
    ck_assert_mem_eq(chip.grcg.tiles, ((uint8_t[]){9, 6, 3, 4}), PC98_PLANES);
}
END_TEST

START_TEST(lit_text_covers_graphics_even_in_black) {
    static const uint32_t colours[] = {0x000000, 0x0000FF, 0xFF0000, 0xFF00FF,
                                       0x00FF00, 0x00FFFF, 0xFFFF00, 0xFFFFFF};
    rom.glyphs['A'][15] = 0x40;
    chip.text[24][79] = (Pc98Character){'A', (uint8_t)(_i << 5 | PC98_TEXT_SHOWN)};
    scan();
    ck_assert_uint_eq(rgb(633, 399), colours[_i]);
    ck_assert_uint_eq(rgb(632, 399), GREY);
}
END_TEST

START_TEST(hiding_comes_before_reverse) {
    rom.glyphs['A'][0] = 0x80;
    chip.text[0][0] = (Pc98Character){'A', PC98_TEXT_RED};
    chip.text[0][1] = (Pc98Character){'A', PC98_TEXT_RED | PC98_TEXT_REVERSE};
    chip.text[0][2] = (Pc98Character){'A', PC98_TEXT_RED | PC98_TEXT_REVERSE | PC98_TEXT_SHOWN};
    scan();
    ck_assert_uint_eq(rgb(0, 0), GREY);
    ck_assert_uint_eq(rgb(8, 0), 0xFF0000);
    ck_assert_uint_eq(rgb(16, 0), GREY);
    ck_assert_uint_eq(rgb(17, 0), 0xFF0000);
}
END_TEST

START_TEST(block_bits_run_down_the_left_and_then_the_right) {
    chip.block_graphics = true;
    chip.text[0][0] = (Pc98Character){(uint8_t)(1 << _i), PC98_TEXT_BLOCKS | PC98_TEXT_SHOWN};
    scan();
    for (int y = 0; y < 16; y++)
        for (int x = 0; x < 8; x++)
            ck_assert_uint_eq(rgb(x, y), x / 4 == _i / 4 && y / 4 == _i % 4 ? 0 : GREY);
}
END_TEST

START_TEST(each_half_of_a_users_character_has_its_own_colour) {
    ck_assert_uint_eq(pc98_video_user_code(0, 0), 0x2156);
    ck_assert_uint_eq(pc98_video_user_code(187, 1), 0xFE57);
    chip.user[187][0][3] = 0x80;
    chip.user[187][1][3] = 0x01;
    chip.text[0][0] = (Pc98Character){0x7E57, PC98_TEXT_RED | PC98_TEXT_SHOWN};
    chip.text[0][1] = (Pc98Character){0xFE57, PC98_TEXT_YELLOW | PC98_TEXT_SHOWN};
    scan();
    ck_assert_uint_eq(rgb(0, 3), 0xFF0000);
    ck_assert_uint_eq(rgb(8, 3), GREY);
    ck_assert_uint_eq(rgb(15, 3), 0xFFFF00);
}
END_TEST

START_TEST(a_write_to_the_hidden_page_shows_once_it_is_turned_to) {
    chip.palette[1] = 0xF00;
    chip.written_page = 1;
    pc98_video_write(&chip, 0, (Pc98Rect){0, 0, 1, 1}, (const uint8_t[]){0x80}, 0);
    scan();
    ck_assert_uint_eq(rgb(0, 0), GREY);
    chip.shown_page = 1;
    scan();
    ck_assert_uint_eq(rgb(0, 0), 0xFF0000);
}
END_TEST

START_TEST(blink_hides_the_glyph_one_phase_in_four_but_not_its_lines) {
    rom.glyphs['A'][0] = 0x80;
    chip.text[0][0] = (Pc98Character){'A', PC98_TEXT_RED | PC98_TEXT_SHOWN | PC98_TEXT_BLINK |
                                               PC98_TEXT_UNDERLINE | PC98_TEXT_VERTICAL};
    chip.text[0][1].attribute = PC98_TEXT_GREEN;
    chip.blink = (uint8_t)_i;
    scan();
    ck_assert_uint_eq(rgb(0, 0), _i == 3 ? GREY : 0xFF0000);
    ck_assert_uint_eq(rgb(4, 7), 0xFF0000);
    for (int x = 0; x < 16; x++)
        ck_assert_uint_eq(rgb(x, 15), x < 4 || x >= 12 ? GREY : x < 8 ? 0xFF0000 : 0x00FF00);
}
END_TEST

START_TEST(layers_can_be_scanned_apart) {
    chip.pages[0][0][0][0] = chip.pages[0][2][0][0] = 0xFF;
    chip.palette[1] = 0x100;
    chip.palette[5] = 0x500;
    chip.text[0][1] = (Pc98Character){' ', PC98_TEXT_BLUE | PC98_TEXT_REVERSE};
    static const uint32_t cases[][3] = {
        {PC98_ALL_PLANES, 0x550000, GREY}, {1, 0x110000, GREY}, {PC98_TEXT_PLANE, 0, 0x0000FF}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        pc98_video_scan_layers(&chip, &rom, (int)cases[i][0], (uint32_t *)screen, PITCH);
        ck_assert_uint_eq(rgb(0, 0), cases[i][1]);
        ck_assert_uint_eq(rgb(8, 0), cases[i][2]);
    }
}
END_TEST

static void model_write(Pc98Video *model, int plane, int column, int line, uint8_t data) {
    int mode = model->grcg.mode;
    for (int p = 0; p < PC98_PLANES; p++) {
        uint8_t *byte = &model->pages[model->written_page][p][line][column],
                tile = model->grcg.tiles[p];
        if (mode < 0x80)
            *byte = p == plane ? data : *byte;
        else if (!(mode >> p & 1))
            *byte = mode < 0xC0 ? tile : (uint8_t)((*byte & ~data) | (tile & data));
    }
}

START_TEST(random_rectangles_match_writes_of_single_bytes) {
    static Pc98Video model;
    static uint8_t data[PC98_HEIGHT * 100];
    uint32_t seed = 98;
    scramble(chip.pages, sizeof chip.pages, &seed);
    scramble(data, sizeof data, &seed);
    for (int i = 0; i < 600; i++) {
        uint8_t tiles[PC98_PLANES];
        scramble(tiles, sizeof tiles, &seed);
        set_grcg((int)suite_random(&seed, 256), tiles);
        Pc98Rect rect = {.columns = i % (PC98_COLUMNS + 1), .lines = (int)suite_random(&seed, 40)};
        rect.column = (int)suite_random(&seed, (uint32_t)(PC98_COLUMNS + 1 - rect.columns));
        rect.line = (int)suite_random(&seed, (uint32_t)(PC98_HEIGHT - rect.lines));
        int plane = (int)suite_random(&seed, PC98_PLANES), pitch = (int)suite_random(&seed, 100);
        chip.written_page = suite_random(&seed, 2);
        model = chip;
        for (int y = 0; y < rect.lines; y++)
            for (int x = 0; x < rect.columns; x++)
                model_write(&model, plane, rect.column + x, rect.line + y, data[y * pitch + x]);
        pc98_video_write(&chip, plane, rect, data, pitch);
        ck_assert(memcmp(chip.pages, model.pages, sizeof chip.pages) == 0);
    }
}
END_TEST

static uint32_t model_pixel(int x, int y) {
    Pc98Character c = chip.text[y / 16][x / 8];
    int ku = (c.code & 0x7F) + 0x20, ten = c.code >> 8 & 0x7F;
    bool lit = false;
    if (c.code < 256)
        lit = chip.block_graphics && c.attribute & 0x10
                  ? c.code >> (x % 8 / 4 * 4 + y % 16 / 4) & 1
                  : rom.glyphs[c.code][y % 16] >> (7 - x % 8) & 1;
    else if ((ku == 0x76 || ku == 0x77) && ten >= 0x21 && ten <= 0x7E)
        lit = chip.user[(ku - 0x76) * 94 + ten - 0x21][c.code >> 15][y % 16] >> (7 - x % 8) & 1;
    lit &= c.attribute & 1 && !(c.attribute & 2 && chip.blink % 4 == 3);
    bool under = y % 16 == 15 && x >= 4 && chip.text[y / 16][(x - 4) / 8].attribute & 8;
    bool vertical = x % 8 == 4 && !chip.block_graphics && c.attribute & 0x10;
    if (lit != (c.attribute >> 2 & 1) || under || vertical)
        return (c.attribute >> 6 & 1U) * 0xFF0000 + (c.attribute >> 7 & 1U) * 0xFF00 +
               (c.attribute >> 5 & 1U) * 0xFF;
    int index = 0;
    for (int p = 0; p < PC98_PLANES; p++)
        index += (chip.pages[chip.shown_page][p][y][x / 8] >> (7 - x % 8) & 1) << p;
    uint32_t colour = chip.palette[index];
    return colour / 256 % 16 * 0x110000 + colour / 16 % 16 * 0x1100 + colour % 16 * 0x11;
}

START_TEST(random_vram_matches_the_model) {
    uint32_t seed = (uint32_t)_i;
    scramble(&chip, sizeof chip, &seed);
    chip.shown_page = _i & 1;
    chip.written_page = !chip.shown_page;
    chip.block_graphics = _i & 2;
    chip.blink = (uint8_t)(_i / 4 + 2);
    scramble(&rom, sizeof rom, &seed);
    for (int i = 0; i < PC98_ROWS * PC98_COLUMNS; i++) { // few random codes would show anything
        uint16_t *code = &chip.text[i / PC98_COLUMNS][i % PC98_COLUMNS].code;
        if (i % 3)
            *code = i % 3 == 1 ? *code & 0xFF : (*code & 0xFF01) | 0x56;
    }
    screen[5][PC98_WIDTH] = UNTOUCHED;
    scan();
    for (int y = 0; y < PC98_HEIGHT; y++)
        for (int x = 0; x < PC98_WIDTH; x++)
            if (rgb(x, y) != model_pixel(x, y))
                ck_abort_msg("pixel %d, %d differs", x, y);
    ck_assert_uint_eq(screen[5][PC98_WIDTH], UNTOUCHED);
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, NULL);
    tcase_add_loop_test(tests, each_plane_is_a_bit_of_the_index_and_bit_7_is_leftmost, 0, 4);
    tcase_add_test(tests, each_mode_writes_as_it_should);
    tcase_add_test(tests, tiles_load_in_turn_and_a_mode_restarts_them);
    tcase_add_loop_test(tests, lit_text_covers_graphics_even_in_black, 0, 8);
    tcase_add_test(tests, hiding_comes_before_reverse);
    tcase_add_loop_test(tests, block_bits_run_down_the_left_and_then_the_right, 0, 8);
    tcase_add_test(tests, each_half_of_a_users_character_has_its_own_colour);
    tcase_add_test(tests, a_write_to_the_hidden_page_shows_once_it_is_turned_to);
    tcase_add_loop_test(tests, blink_hides_the_glyph_one_phase_in_four_but_not_its_lines, 0, 5);
    tcase_add_test(tests, layers_can_be_scanned_apart);
    tcase_add_test(tests, random_rectangles_match_writes_of_single_bytes);
    tcase_add_loop_test(tests, random_vram_matches_the_model, 0, 8);
}
