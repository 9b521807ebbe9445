// From pictures to what the chip can show.
#include <string.h>

#include "content/msx/cut.h"
#include "msx/studio.h"
#include "present/display.h"

static Picture speckled(uint32_t *seed, int width, int height, const uint8_t *inks, int count) {
    Picture picture = picture_clear(width, height);
    for (int n = 0; n < width * height; n++)
        picture.pixels[n] = inks[suite_random(seed, (uint32_t)count)];
    return picture;
}

// With more colours than two, black stays black and nothing else becomes it.
START_TEST(a_tile_keeps_two_colours_a_line) {
    uint32_t seed = (uint32_t)_i;
    for (int trial = 0; trial < 2000; trial++) {
        uint8_t inks[4];
        for (int n = 0; n < _i; n++)
            inks[n] = (uint8_t)(1 + suite_random(&seed, 15));
        Picture picture = speckled(&seed, 8, 8, inks, _i);
        ShelfItem tile = cut_tile(&picture, 0, 0);
        for (int n = 0; n < 64; n++) {
            int colours = tile.bytes[CUT_TILE_COLOURS + n / 8];
            int ink = tile.bytes[n / 8] & 0x80 >> n % 8 ? colours >> 4 : colours & 15;
            ink = ink ? ink : INK_BLACK;
            PLAY_ASSERT(_i <= 2 ? ink == picture.pixels[n]
                                : (ink == INK_BLACK) == (picture.pixels[n] == INK_BLACK),
                        "%d became %d", picture.pixels[n], ink);
        }
        picture_free(&picture);
    }
}
END_TEST

// At every size up to 32 by 32. Colours are kept while there are sprites enough.
START_TEST(sprites_cover_each_pixel_of_a_picture) {
    static const uint8_t inks[] = {PICTURE_CLEAR, 2, 5, 8, 11, 13, 15};
    uint32_t seed = (uint32_t)_i;
    for (int size = 0; size < 32 * 32; size++) {
        int width = 1 + size % 32, height = 1 + size / 32;
        Picture picture = speckled(&seed, width, height, inks, 1 + _i);
        CutSprite sprites[MSX_PIECES_PER_PATTERN];
        int count = cut_sprites(&picture, sprites);
        bool exact = _i * (1 + (width > 16)) * (1 + (height > 16)) <= MSX_PIECES_PER_PATTERN;
        for (int n = 0; n < 48 * 48; n++) {
            int x = n % 48 - 24, y = n / 48 - 24, layers = 0, ink = PICTURE_CLEAR;
            for (const CutSprite *sprite = sprites; sprite < sprites + count; sprite++) {
                int across = x - sprite->dx, down = y - sprite->dy;
                if (WITHIN(across, 0, 16) && WITHIN(down, 0, 16) &&
                    sprite->shape.bytes[across / 8 * 16 + down] & 0x80 >> across % 8)
                    ink = layers++ ? ink : sprite->colour;
            }
            x += width / 2, y += height / 2;
            int wanted = WITHIN(x, 0, width) && WITHIN(y, 0, height) ? picture.pixels[y * width + x]
                                                                     : PICTURE_CLEAR;
            PLAY_ASSERT(!layers == (wanted == PICTURE_CLEAR) && (!exact || ink == wanted),
                        "at %d, %d of %dx%d", x, y, width, height);
        }
        picture_free(&picture);
    }
}
END_TEST

// Nothing that a level of the base game calls for has had to make do with another's pattern.
START_TEST(the_base_games_pictures_reach_the_screen_as_drawn) {
    play_open(NULL, &(Start){0});
    for (int number = 1; number <= mod_level_count(play_mod); number++) {
        play_open_level(NULL, number, &(Start){0});
        play_load_art();
        display_msx1.open(&play_stage);
        studio_hide_ship();
        Actor *actor = studio_pose(POST, 0, 0);
        for (int pattern = 0; pattern < PATTERN_LIMIT; pattern++) {
            const Picture *picture = studio_picture(pattern);
            if (!play_stage.art.named[pattern] || !picture->pixels)
                continue;
            actor->pattern = (uint8_t)pattern;
            // A figure stands on whole tiles.
            int dx = picture->width / 2 % TILE_SIZE, dy = picture->height / 2 % TILE_SIZE;
            play_put(actor, dx + (IN_DEPTH ? SHIP_X : 128), dy + (IN_DEPTH ? SHIP_Y + 4 : 80));
            studio_shoot();
            memcpy(studio_sketch, studio_frames[0], sizeof studio_sketch);
            studio_sketch_picture(picture, 128 + dx, 80 + dy, 0);
            studio_compare(play_format("pattern %d of %s", pattern, play_stage.name));
        }
    }
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_tile_keeps_two_colours_a_line, 1, 5);
    tcase_add_loop_test(tests, sprites_cover_each_pixel_of_a_picture, 1, 7);
    tcase_add_test(tests, the_base_games_pictures_reach_the_screen_as_drawn);
}
