// The campaign as the hardware displays show it, judged from their frames: nothing strobes, enemy
// fire is in sight, and a display that is switched to shows what one left on would.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "core/props.h"
#include "present/monitor.h"

enum {
    SECOND = 2 * TICKS_PER_SECOND, // in frames
    TICK_LIMIT = 400 * TICKS_PER_SECOND,
    GLANCE = 40, // ticks watched in every GLANCE_EVERY, besides those round a boss's death
    GLANCE_EVERY = 900,
    ACROSS = 16,
    DOWN = 12,
    BLOCKS = ACROSS * DOWN,
    MOST_SWINGS = 6, // a flash is two
};

// A swing is a rise or a fall of a tenth of white's brightness, as in WCAG's rule on flashes. Here
// it is on the screen's own scale and not in linear light, which is stricter on dark scenes.
typedef struct {
    float extreme;
    int way;
    int swings[MOST_SWINGS + 1]; // the frames of the latest
} Block;

static Block blocks[BLOCKS];
static int frames, most_swung;

static void forget(void) {
    frames = 0;
    memset(blocks, 0, sizeof blocks);
}

// The samples are an odd number of pixels apart, so that dithers average out.
static float brightness(Screen screen, int block) {
    int width = monitor->width / ACROSS, height = monitor->height / DOWN;
    int step = 2 * monitor_scale + 1, sum = 0, count = 0;
    for (int y = block / ACROSS * height; y < (block / ACROSS + 1) * height; y += step) {
        for (int x = block % ACROSS * width; x < (block % ACROSS + 1) * width; x += step, count++) {
            int rgb = (int)(screen[y][x] & 0xFFFFFF);
            sum += 3 * (rgb >> 16) + 6 * (rgb >> 8 & 0xFF) + (rgb & 0xFF);
        }
    }
    return (float)sum / (float)(count * 10 * 255);
}

// Returns how many blocks have swung more than three times each way in the last second.
static int meter(Screen screen) {
    int strobing = 0, swung = 0;
    frames++;
    for (Block *block = blocks; block < blocks + BLOCKS; block++) {
        float now = brightness(screen, (int)(block - blocks)), change = now - block->extreme;
        if (frames == 1 || change * (float)block->way > 0) {
            block->extreme = now;
        } else if (fabsf(change) >= 0.1F) {
            block->extreme = now;
            block->way = change > 0 ? 1 : -1;
            memmove(&block->swings[1], block->swings, MOST_SWINGS * sizeof(int));
            block->swings[0] = frames;
            swung++;
        }
        strobing += block->swings[MOST_SWINGS] && frames - block->swings[MOST_SWINGS] < SECOND;
    }
    most_swung = swung > most_swung ? swung : most_swung;
    return strobing;
}

START_TEST(the_meter_tells_four_flashes_a_second_from_three) {
    monitor = &display_msx1;
    monitor_scale = 1;
    forget();
    int worst = 0;
    for (int frame = 0; frame < 3 * SECOND; frame++) {
        memset(monitor_frames[0], frame % (SECOND / _i) < 3 ? 0x30 : 0x10, sizeof(Screen));
        int strobing = meter(monitor_frames[0]);
        worst = strobing > worst ? strobing : worst;
    }
    ck_assert_int_eq(worst, _i > 3 ? BLOCKS : 0);
}
END_TEST

// The pink or magenta that is kept for enemy fire.
static bool is_hostile(uint32_t pixel) {
    int red = pixel >> 16 & 0xFF, green = pixel >> 8 & 0xFF, blue = pixel & 0xFF;
    return red > 190 && blue > 170 && green < 100;
}

static bool shows_fire(Screen screen, int x, int y, int reach) {
    int count = 0;
    for (int down = (y - reach) * monitor_scale; down < (y + reach) * monitor_scale; down++)
        for (int across = (x - reach) * monitor_scale; across < (x + reach) * monitor_scale;
             across++)
            count += is_hostile(screen[down][across]);
    return count >= 4 * monitor_scale;
}

static int fire_count, fire_seen, worst_strobe, bolts;

static void look_for_fire(int x, int y) {
    enum { REACH = 8 };
    if (x < REACH || y < REACH || x > FIELD_WIDTH - REACH || y > FIELD_HEIGHT - REACH)
        return;
    for (int frame = 0; frame < 2; frame++, fire_count++)
        fire_seen += shows_fire(monitor_frames[frame], x, y, REACH);
}

static void watch(void) {
    bolts += state.weapon.kind == WEAPON_tempest && state.weapon.out;
    monitor_show();
    for (int frame = 0; frame < 2; frame++) {
        int strobing = meter(monitor_frames[frame]);
        worst_strobe = strobing > worst_strobe ? strobing : worst_strobe;
        PLAY_ASSERT(strobing < BLOCKS / 4, "%s strobes in %s at tick %d", monitor->name,
                    play_stage.name, WORD(state.tick));
    }
    for (const Bullet *bullet = state.bullets; bullet < state.bullets + BULLET_LIMIT; bullet++)
        if (bullet->size)
            look_for_fire(bullet->x.hi, bullet->y.hi);
    props_place();
    for (const Prop *orb = &props[PROP_ORBS]; IN_DEPTH && orb < &props[PROP_LANDINGS]; orb++)
        if (orb->flags & ACTOR_SHOWN)
            look_for_fire(PLACE_UNITS(orb->x), PLACE_UNITS(orb->y));
}

// The ship sweeps and cannot die. It has the tempest at full power, but for a while before each
// glance, so that enemies live to fire.
static void play_tick(int tick) {
    state.player.shield = state.rules.shield;
    state.player.energy = state.rules.energy;
    bool resting = tick % GLANCE_EVERY > GLANCE_EVERY - 5 * TICKS_PER_SECOND;
    game_tick((uint8_t)((resting ? 0 : PAD_FIRE) | (tick / 20 % 2 ? PAD_UP : PAD_DOWN)),
              WEAPON_CHOICE(WEAPON_tempest, POWERS));
}

static void open_level(int number) {
    Start start = {.difficulty = EXPERT};
    SET_WORD(start.weapons, WEAPONS_ALL);
    play_open_level(NULL, number, &start);
    play_load_art();
}

// Returns how many bosses die.
static int choose_ticks(bool watched[TICK_LIMIT]) {
    int deaths = 0;
    for (int tick = 0; tick < TICK_LIMIT && state.outcome == OUTCOME_PLAYING; tick++) {
        play_tick(tick);
        watched[tick] = tick % GLANCE_EVERY < GLANCE || state.finale;
        for (int before = 0; state.events[EVENT_FINALE] && before < 3 * GLANCE && before <= tick;
             before++)
            watched[tick - before] = true;
        deaths += state.events[EVENT_FINALE];
    }
    return deaths;
}

START_TEST(nothing_strobes_and_enemy_fire_is_in_sight) {
    static bool watched[TICK_LIMIT];
    int deaths = 0;
    for (int level = 1; level == 1 || level <= mod_level_count(play_mod); level++) {
        monitor_close();
        open_level(level);
        deaths += choose_ticks(watched);
        play_restart();
        monitor_open(_i);
        for (int tick = 0; tick < TICK_LIMIT && state.outcome == OUTCOME_PLAYING; tick++) {
            play_tick(tick);
            if (watched[tick])
                watch();
            else if (frames)
                forget();
        }
        forget();
    }
    printf("%s%s: enemy fire in sight %d times of %d; at worst %d%% of the screen strobes\n",
           monitor->name, _i >= MSX1_LIFTED ? " lifted" : "", fire_seen, fire_count,
           worst_strobe * 100 / BLOCKS);
    fflush(stdout);
    ck_assert_int_ge(deaths, 3);
    ck_assert_int_gt(fire_count, 500);
    ck_assert_int_gt(bolts, 100);
    if (_i == PC98 || _i == MSX2) // the one flash of a boss's death
        ck_assert_int_gt(most_swung, BLOCKS / 2);
    // The cartridge's orbs take turns on a crowded line, and sprites cover its bullets of tiles.
    ck_assert_int_ge(fire_seen, _i == MSX1 ? fire_count * 9 / 10 : fire_count);
}
END_TEST

START_TEST(the_smallest_orb_shows_through_the_reticle_and_the_hull) {
    play_level(&(PlayLevel){.depth = true, .base_ship = true});
    play_load_art();
    monitor_open(_i);
    play_ticks(1, 0);
    play_put(&SHIP, SIGHT_X, SIGHT_Y);
    play_ticks(1, 0);
    Orb *orb = &state.depth.orbs[0];
    for (int place = 0; place < 2 * 7 * 7; place++) {
        int x = SIGHT_X - 9 + place % 7 * 3,
            y = (place < 7 * 7 ? SIGHT_Y : HULL_Y) - 9 + place / 7 % 7 * 3;
        *orb = (Orb){.alive = true, .flight.course = {.x.at = (uint8_t)x, .y.at = (uint8_t)y}};
        monitor_show();
        PLAY_ASSERT(shows_fire(monitor_frames[0], x, y, 6), "it is hidden at %d, %d", x, y);
    }
}
END_TEST

START_TEST(a_display_that_is_switched_to_shows_the_same_at_once) {
    static Screen kept[2];
    for (int level = 1; level <= 2; level++) {
        open_level(level);
        monitor_open(_i);
        for (int tick = 0; tick < 600; tick++) {
            play_tick(tick);
            monitor_caption.title = tick % 200 == 199 ? "PAUSED" : NULL;
            monitor_caption.lines[0] = monitor_caption.title;
            if (tick % 100 >= 94)
                monitor_show();
            if (tick % 100 != 99)
                continue;
            memcpy(kept, monitor_frames, sizeof kept);
            monitor_open((_i + 1) % MONITORS);
            monitor->draw(&monitor_caption);
            monitor_open(_i);
            monitor_show();
            ck_assert(memcmp(kept, monitor_frames, sizeof kept) == 0);
        }
        monitor_close();
    }
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, monitor_close);
    tcase_add_loop_test(tests, the_meter_tells_four_flashes_a_second_from_three, 3, 5);
    tcase_add_loop_test(tests, nothing_strobes_and_enemy_fire_is_in_sight, 0, MSX2_LIFTED);
    tcase_add_loop_test(tests, the_smallest_orb_shows_through_the_reticle_and_the_hull, PC98,
                        PC98 + 1);
    tcase_add_loop_test(tests, the_smallest_orb_shows_through_the_reticle_and_the_hull, MSX2,
                        MONITORS);
    tcase_add_loop_test(tests, a_display_that_is_switched_to_shows_the_same_at_once, 0, MONITORS);
}
