// What test_openmsx.py does not reach: the data port, changes down the screen, and loose sprites.
#include <string.h>

#include "chips/v9938.h"
#include "support/suite.h"

enum { HEIGHT = 192, COLOURS = 0x1C00, SPRITES = 0x1E00, SHAPES = 0x3800, END = 216 };

static V9938 chip;
static uint32_t screen[HEIGHT][V9938_WIDTH];

static void control(int first, int second) {
    v9938_write_control(&chip, (uint8_t)first);
    v9938_write_control(&chip, (uint8_t)second);
}

static void set_up(void) {
    static const uint8_t usual[] = {0x04, 0x42, 0x06, 0xFF, 0x03, 0x3F, 0x07, 0x00, 0x28};
    v9938_reset(&chip);
    for (int n = 0; n < COUNT_OF(usual); n++)
        control(usual[n], 0x80 + n);
    for (int n = 0; n < 16; n++)
        chip.palette[n] = (uint16_t)(n / 8 << 4 | n % 8);
    memset(&chip.vram[SPRITES], END, 4 * (size_t)RASTER_SPRITES);
}

static void scan(int first, int end) {
    v9938_scan(&chip, first, end, (uint32_t *)screen, V9938_WIDTH);
}

static void enter(int number, const RasterSprite *sprite) {
    int early = sprite->x < 0;
    const uint8_t entry[] = {(uint8_t)(sprite->y - 1), (uint8_t)(sprite->x + 32 * early),
                             (uint8_t)(4 * number)};
    memcpy(&chip.vram[SPRITES + 4 * number], entry, sizeof entry);
    memcpy(&chip.vram[SHAPES + 32 * number], sprite->shape, sizeof sprite->shape);
    for (int row = 0; row < 16; row++)
        chip.vram[COLOURS + 16 * number + row] =
            (uint8_t)(sprite->colours[row] | early * RASTER_EARLY_CLOCK);
}

START_TEST(the_address_carries_into_the_next_bank_only_in_the_new_modes) {
    static const struct {
        int mode, bank, second;
    } cases[] = {{0x04, 2, 0xC000}, {0x02, 2, 0x8000}, {0x04, 7, 0}};
    control(cases[_i].mode, 0x80);
    control(cases[_i].bank, 0x8E);
    control(0xFF, 0x7F);
    v9938_write_data(&chip, (const uint8_t[]){11, 22}, 2);
    ck_assert_int_eq(chip.vram[cases[_i].bank << 14 | 0x3FFF], 11);
    ck_assert_int_eq(chip.vram[cases[_i].second], 22);
}
END_TEST

START_TEST(choosing_a_colour_forgets_half_an_entry) {
    v9938_write_palette(&chip, 0x77);
    control(15, 0x90);
    for (const char *byte = "\x13\x02\x46\x05"; *byte; byte++)
        v9938_write_palette(&chip, (uint8_t)*byte);
    ck_assert_int_eq(chip.palette[15], 0x123);
    ck_assert_int_eq(chip.palette[0], 0x456);
}
END_TEST

START_TEST(a_change_between_bands_shows_from_there_down) {
    scan(0, 100);
    ck_assert(!(chip.status & RASTER_FRAME));
    chip.palette[0] = 0x700;
    scan(100, HEIGHT);
    ck_assert(chip.status & RASTER_FRAME);
    ck_assert_uint_eq(screen[99][0], 0xFF000000);
    ck_assert_uint_eq(screen[100][0], 0xFFFF0000);
}
END_TEST

START_TEST(a_line_lists_the_ninth_sprite_as_dropped) {
    for (int n = 0; n < 10; n++)
        enter(n, &(RasterSprite){.x = 20 * n - 5, .y = n == 3 ? 100 : -4});
    Raster raster = v9938_raster(&chip);
    RasterLine line = raster_line(&raster, 11);
    ck_assert_int_eq(line.count, 9);
    ck_assert(line.sprites[0].x == -5 && line.sprites[0].y == -4);
    ck_assert(line.sprites[7].drawn && !line.sprites[8].drawn && line.sprites[8].number == 9);
    ck_assert_int_eq(raster_line(&raster, 12).count, 0);
}
END_TEST

START_TEST(loose_sprites_look_like_the_chips_own) {
    static uint32_t loose[HEIGHT][V9938_WIDTH];
    uint32_t seed = 9938;
    for (int round = 0; round < 200; round++) {
        RasterSprite sprites[V9938_SPRITES_PER_LINE];
        for (int n = 0; n < COUNT_OF(sprites); n++) {
            RasterSprite *sprite = &sprites[n];
            bool joined = n % 2 && suite_random(&seed, 2);
            sprite->x = joined ? sprite[-1].x : round * 3 % 252 - 16 + (int)suite_random(&seed, 20);
            sprite->y = joined ? sprite[-1].y : round - 16 + (int)suite_random(&seed, 16);
            for (int row = 0; row < 32; row++) {
                sprite->shape[row] = (uint8_t)suite_random(&seed, 256);
                sprite->colours[row / 2] =
                    (uint8_t)(suite_random(&seed, 16) + (joined ? RASTER_JOINED : 0));
            }
            enter(n, sprite);
        }
        scan(0, HEIGHT);
        Raster raster = v9938_raster(&chip);
        raster.sprites_shown = false;
        raster_scan(&raster, 0, HEIGHT, &chip.status, (uint32_t *)loose, V9938_WIDTH);
        raster_overlay(sprites, COUNT_OF(sprites), raster.colours, HEIGHT, (uint32_t *)loose,
                       V9938_WIDTH);
        ck_assert(memcmp(loose, screen, sizeof loose) == 0);
    }
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, NULL);
    tcase_add_loop_test(tests, the_address_carries_into_the_next_bank_only_in_the_new_modes, 0, 3);
    tcase_add_test(tests, choosing_a_colour_forgets_half_an_entry);
    tcase_add_test(tests, a_change_between_bands_shows_from_there_down);
    tcase_add_test(tests, a_line_lists_the_ninth_sprite_as_dropped);
    tcase_add_test(tests, loose_sprites_look_like_the_chips_own);
}
