#include <string.h>

#include "chips/tms9918a.h"
#include "support/suite.h"

enum { NAMES = 0x1800, SPRITES = 0x1B00, COLOURS = 0x2000, SHAPES = 0x3800 };
enum { SMALL = 0xE0, LARGE = 0xE2, MAGNIFY = 1, BACKDROP = 4, END = 208, EARLY = 0x80 };
enum { EMPTY = 0, SOLID = 4 }; // sprite patterns
enum { PITCH = TMS9918A_WIDTH + 3, UNTOUCHED = 99 };

static Tms9918a chip;
static uint32_t screen[TMS9918A_HEIGHT][PITCH];

// Each pixel comes out as its colour's number.
static void scan(void) {
    static const uint32_t numbers[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    tms9918a_scan(&chip, numbers, (uint32_t *)screen, PITCH);
}

static void control(int first, int second) {
    tms9918a_write_control(&chip, (uint8_t)first);
    tms9918a_write_control(&chip, (uint8_t)second);
}

static void set_up(void) {
    static const uint8_t usual[8] = {0x02, LARGE, 0x06, 0xFF, 0x03, 0x36, 0x07, BACKDROP};
    tms9918a_reset(&chip);
    for (int i = 0; i < 8; i++)
        control(usual[i], 0x80 + i);
    memset(&chip.vram[SHAPES + SOLID * 8], 0xFF, 32);
    memset(&chip.vram[SPRITES], END + 1, 128);
}

static void sprite(int number, int y, int x, int pattern, int colour) {
    uint8_t entry[] = {(uint8_t)y, (uint8_t)x, (uint8_t)pattern, (uint8_t)colour};
    memcpy(&chip.vram[SPRITES + number * 4], entry, sizeof entry);
}

static void row_of_sprites(int first, int count, int y) {
    for (int i = 0; i < count; i++)
        sprite(first + i, y, i * 20, SOLID, 15);
}

static int count(uint32_t colour) {
    int found = 0;
    for (int y = 0; y < TMS9918A_HEIGHT; y++)
        for (int x = 0; x < TMS9918A_WIDTH; x++)
            found += screen[y][x] == colour;
    return found;
}

static int scanned_status(void) {
    scan();
    return tms9918a_read_status(&chip);
}

START_TEST(data_port_counts_up_and_wraps) {
    control(0xFF, 0x7F);
    tms9918a_write_data(&chip, 11);
    tms9918a_write_data(&chip, 22);
    ck_assert_int_eq(chip.vram[0x3FFF], 11);
    ck_assert_int_eq(chip.vram[0], 22);
    control(0xFF, 0x3F);
    ck_assert_int_eq(tms9918a_read_data(&chip), 11);
    ck_assert_int_eq(tms9918a_read_data(&chip), 22);
}
END_TEST

START_TEST(a_block_is_the_same_as_its_bytes) {
    static Tms9918a single;
    static const uint8_t bytes[] = {1, 2, 3, 4, 5};
    control(0xFD, 0x7F);
    single = chip;
    tms9918a_write_block(&chip, bytes, _i);
    for (int n = 0; n < _i; n++)
        tms9918a_write_data(&single, bytes[n]);
    ck_assert(memcmp(single.vram, chip.vram, sizeof chip.vram) == 0);
    ck_assert(single.address == chip.address && single.read_ahead == chip.read_ahead);
}
END_TEST

START_TEST(reads_come_through_a_buffer) {
    chip.vram[0x100] = 1;
    chip.vram[0x102] = 3;
    control(0x00, 0x01);
    chip.vram[0x100] = 9;
    ck_assert_int_eq(tms9918a_read_data(&chip), 1);
    control(0x01, 0x41);
    tms9918a_write_data(&chip, 77);
    ck_assert_int_eq(tms9918a_read_data(&chip), 77);
    ck_assert_int_eq(tms9918a_read_data(&chip), 3);
}
END_TEST

START_TEST(other_accesses_reset_the_latch) {
    tms9918a_write_control(&chip, 0x55);
    if (_i == 0)
        tms9918a_read_status(&chip);
    else if (_i == 1)
        tms9918a_read_data(&chip);
    else
        tms9918a_write_data(&chip, 0);
    control(9, 0x87);
    ck_assert_int_eq(chip.registers[7], 9);
}
END_TEST

START_TEST(each_third_has_its_own_tiles_unless_masked) {
    for (int third = 0; third < 3; third++) {
        chip.vram[NAMES + third * 256 + 1] = 5;
        chip.vram[third * 2048 + 5 * 8 + 2] = (uint8_t)(0x80 >> third);
        chip.vram[COLOURS + third * 2048 + 5 * 8 + 2] = (uint8_t)((8 + third) << 4 | 1);
    }
    scan();
    for (int third = 0; third < 3; third++)
        ck_assert_int_eq(screen[third * 64 + 2][8 + third], 8 + third);
    ck_assert_int_eq(count(1), 3 * 7);
    ck_assert_int_eq(count(BACKDROP), 256 * 192 - 3 * 8);
    control(0x00, 0x84);
    scan();
    ck_assert_int_eq(screen[130][8], 10);
    control(0x9F, 0x83);
    scan();
    ck_assert_int_eq(screen[130][8], 8);
}
END_TEST

START_TEST(blanking_shows_the_backdrop_and_examines_no_sprite) {
    memset(&chip.vram[COLOURS], 0x77, 0x1800);
    row_of_sprites(0, 5, 10);
    control(LARGE & ~0x40, 0x81);
    ck_assert_int_eq(scanned_status(), TMS9918A_FRAME);
    ck_assert_int_eq(count(BACKDROP), 256 * 192);
}
END_TEST

START_TEST(sprites_start_a_line_late_and_are_cut_at_the_edges) {
    static const struct {
        int mode, y, x, early, pixels, top, left;
    } cases[] = {
        {LARGE, 9, 20, 0, 256, 10, 20},
        {SMALL, 9, 20, 0, 64, 10, 20},
        {SMALL | MAGNIFY, 9, 20, 0, 256, 10, 20},
        {LARGE | MAGNIFY, 9, 20, 0, 1024, 10, 20},
        {LARGE, 255, 0, 0, 256, 0, 0},
        {LARGE, 247, 0, 0, 128, 0, 0},
        {LARGE, 190, 0, 0, 16, 191, 0},
        {LARGE, 9, 255, 0, 16, 10, 255},
        {LARGE, 9, 40, EARLY, 256, 10, 8},
        {LARGE, 9, 17, EARLY, 16, 10, 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        control(cases[i].mode, 0x81);
        sprite(0, cases[i].y, cases[i].x, SOLID, cases[i].early | 15);
        scan();
        ck_assert_int_eq(count(15), cases[i].pixels);
        ck_assert_int_eq(screen[cases[i].top][cases[i].left], 15);
    }
}
END_TEST

START_TEST(large_sprites_are_four_patterns_in_columns) {
    chip.vram[SHAPES + (8 + _i) * 8] = 0x80;
    sprite(0, 255, 0, 8 + 3, 15);
    scan();
    ck_assert_int_eq(count(15), 1);
    ck_assert_int_eq(screen[_i % 2 * 8][_i / 2 * 8], 15);
}
END_TEST

START_TEST(line_208_ends_the_list) {
    row_of_sprites(0, 5, 10);
    chip.vram[SPRITES + 2 * 4] = END;
    ck_assert_int_eq(scanned_status(), TMS9918A_FRAME | 2);
    ck_assert_int_eq(count(15), 2 * 256);
}
END_TEST

START_TEST(lower_numbers_are_in_front_and_colour_0_hides_nothing) {
    sprite(0, 9, 0, SOLID, 0);
    sprite(1, 9, 0, SOLID, 8);
    sprite(2, 9, 4, SOLID, 9);
    scan();
    ck_assert_int_eq(count(8), 256);
    ck_assert_int_eq(count(9), 4 * 16);
}
END_TEST

START_TEST(the_fifth_sprite_is_dropped_line_by_line) {
    row_of_sprites(0, 4, 9);
    ck_assert_int_eq(scanned_status(), TMS9918A_FRAME | 31);
    sprite(7, 24, 0, SOLID, 8);
    ck_assert_int_eq(scanned_status(), TMS9918A_FRAME | TMS9918A_FIFTH_SPRITE | 7);
    ck_assert_int_eq(count(8), 15 * 16);
    ck_assert_int_eq(tms9918a_read_status(&chip), 7);
}
END_TEST

START_TEST(unseen_sprites_use_places) {
    sprite(0, 9, 0, SOLID, 0);
    sprite(1, 9, 20, EMPTY, 15);
    sprite(2, 9, 0, SOLID, EARLY | 15);
    sprite(3, 9, 60, SOLID, 15);
    sprite(4, 9, 80, SOLID, 8);
    scan();
    ck_assert_int_eq(count(8), 0);
}
END_TEST

START_TEST(only_the_first_overflow_latches_and_only_after_a_read) {
    row_of_sprites(0, 5, 100);
    row_of_sprites(10, 6, 10);
    ck_assert_int_eq(scanned_status(), TMS9918A_FRAME | TMS9918A_FIFTH_SPRITE | 14);
    chip.status = TMS9918A_FRAME;
    ck_assert_int_eq(scanned_status() & TMS9918A_FIFTH_SPRITE, 0);
}
END_TEST

START_TEST(collisions_need_lit_pixels_on_the_screen) {
    static const struct {
        int x, other_x, pattern, colour;
        bool collide;
    } cases[] = {
        {40, 55, SOLID, 15, true},          {40, 56, SOLID, 15, false},
        {40, 40, EMPTY, 15, false},         {40, 40, SOLID, 0, true},
        {16, 16, SOLID, EARLY | 15, false}, {17, 17, SOLID, EARLY | 15, true},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        sprite(0, 9, cases[i].x, cases[i].pattern, cases[i].colour);
        sprite(1, 9, cases[i].other_x, SOLID, cases[i].colour);
        ck_assert_int_eq((scanned_status() & TMS9918A_COLLISION) != 0, cases[i].collide);
    }
}
END_TEST

// The model: the chip's rules stated for one pixel at a time, sharing nothing with the chip.

static int model_tile(int x, int y) {
    const uint8_t *r = chip.registers;
    int tile = y / 64 * 256 + chip.vram[r[2] % 16 * 1024 + y / 8 * 32 + x / 8];
    int colour_tile = tile & (r[3] % 128 * 8 + 7);
    int pattern_tile = tile & (r[4] % 4 * 256 + r[3] % 32 * 8 + 7);
    int pair = chip.vram[r[3] / 128 * 0x2000 + colour_tile * 8 + y % 8];
    int bits = chip.vram[r[4] / 4 % 2 * 0x2000 + pattern_tile * 8 + y % 8];
    return bits >> (7 - x % 8) & 1 ? pair / 16 : pair % 16;
}

static int model_pixel(int x, int y, int *status) {
    const uint8_t *r = chip.registers;
    if (!(r[0] & 2) || !(r[1] & 0x40) || (r[1] & 0x18))
        return 0;
    int size = r[1] & 2 ? 16 : 8, zoom = r[1] & 1 ? 2 : 1;
    int colour = 0, on_line = 0, lit = 0;
    for (int n = 0; n < 32 && on_line < 5; n++) {
        const uint8_t *entry = &chip.vram[r[5] % 128 * 128 + n * 4];
        if (!(*status & TMS9918A_FIFTH_SPRITE))
            *status = (*status & 0xE0) | n;
        if (entry[0] == END)
            break;
        int v = ((y - entry[0] - 1) & 255) / zoom;
        if (v >= size)
            continue;
        if (++on_line == 5 && !(*status & TMS9918A_FRAME))
            *status |= TMS9918A_FIFTH_SPRITE;
        int from_left = x - entry[1] + (entry[3] & EARLY ? 32 : 0), u = from_left / zoom;
        if (on_line == 5 || from_left < 0 || u >= size)
            continue;
        int pattern = size == 8 ? entry[2] : entry[2] / 4 * 4 + u / 8 * 2 + v / 8;
        if (chip.vram[r[6] % 8 * 2048 + pattern * 8 + v % 8] >> (7 - u % 8) & 1) {
            lit++;
            colour = colour ? colour : entry[3] % 16;
        }
    }
    *status |= lit > 1 ? TMS9918A_COLLISION : 0;
    return colour ? colour : model_tile(x, y);
}

START_TEST(random_vram_matches_the_model) {
    uint32_t seed = (uint32_t)_i * 7919;
    for (int i = 0; i < TMS9918A_VRAM_SIZE; i++)
        chip.vram[i] = (uint8_t)suite_random(&seed, 256);
    for (int i = 0; i < 8; i++)
        chip.registers[i] = (uint8_t)suite_random(&seed, 256);
    if (_i % 8) {
        chip.registers[0] |= 2;
        chip.registers[1] = (chip.registers[1] & 0xE7) | 0x40;
    }
    int status = _i % 5 ? 0 : (int)suite_random(&seed, 256);
    chip.status = (uint8_t)status;
    screen[5][TMS9918A_WIDTH] = UNTOUCHED;
    scan();
    for (int y = 0; y < TMS9918A_HEIGHT; y++) {
        for (int x = 0; x < TMS9918A_WIDTH; x++) {
            int colour = model_pixel(x, y, &status);
            if (screen[y][x] != (uint32_t)(colour ? colour : chip.registers[7] % 16))
                ck_abort_msg("pixel %d, %d differs", x, y);
        }
    }
    ck_assert_int_eq(chip.status, status | TMS9918A_FRAME);
    ck_assert_int_eq(screen[5][TMS9918A_WIDTH], UNTOUCHED);
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, NULL);
    tcase_add_test(tests, data_port_counts_up_and_wraps);
    tcase_add_loop_test(tests, a_block_is_the_same_as_its_bytes, 0, 6);
    tcase_add_test(tests, reads_come_through_a_buffer);
    tcase_add_loop_test(tests, other_accesses_reset_the_latch, 0, 3);
    tcase_add_test(tests, each_third_has_its_own_tiles_unless_masked);
    tcase_add_test(tests, blanking_shows_the_backdrop_and_examines_no_sprite);
    tcase_add_test(tests, sprites_start_a_line_late_and_are_cut_at_the_edges);
    tcase_add_loop_test(tests, large_sprites_are_four_patterns_in_columns, 0, 4);
    tcase_add_test(tests, line_208_ends_the_list);
    tcase_add_test(tests, lower_numbers_are_in_front_and_colour_0_hides_nothing);
    tcase_add_test(tests, the_fifth_sprite_is_dropped_line_by_line);
    tcase_add_test(tests, unseen_sprites_use_places);
    tcase_add_test(tests, only_the_first_overflow_latches_and_only_after_a_read);
    tcase_add_test(tests, collisions_need_lit_pixels_on_the_screen);
    tcase_add_loop_test(tests, random_vram_matches_the_model, 0, 64);
}
