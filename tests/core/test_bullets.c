// Enemy bullets: their flight, their end, and the ship's box.
#include <math.h>
#include <stdlib.h>

#include "support/play.h"

enum {
    DAMAGE = 7,
    REACH = 4,        // a bullet hits when under this far from the ship
    FASTEST = 63,     // in eighths
    FASTEST_SHIP = 5, // in units: any faster, and two looks a tick can miss the fastest bullet
};

// The gun fires g1 bullets of size g2 at angle g3 and speed g4.
static void load(PlayLevel level) {
    level.enemies[0] = (PlayEnemy){"gun",
                                   "      JEQ g1, 0, done\n"
                                   "more: BULLET g2, 7, g3, g4\n"
                                   "      LOOP g1, more\n"
                                   "done: CEND\n",
                                   "'traits': ['stay']"};
    level.waves = "{'at': 0, 'enemy': 'gun', 'x': 200, 'y': 20}";
    play_level(&level);
}

static void begin(int ship_x, int ship_y) {
    play_restart();
    play_put(&SHIP, ship_x, ship_y);
    play_ticks(1, 0);
}

static void fire_many(int count, int size, int x, int y, int angle, int speed) {
    play_put(play_actor("gun"), x, y);
    const int order[] = {count, size, angle, speed};
    for (int i = 0; i < COUNT_OF(order); i++)
        state.globals[i] = (uint8_t)order[i];
    play_ticks(1, 0);
}

// Returns the bullet, which first moves in the next tick, or NULL if there is none.
static const Bullet *fire(int x, int y, int angle, int speed) {
    fire_many(1, 1, x, y, angle, speed);
    for (int slot = 0; slot < BULLET_LIMIT; slot++)
        if (state.bullets[slot].size)
            return &state.bullets[slot];
    return NULL;
}

static bool hurt(void) {
    return state.player.shield != PLAY_SHIELD;
}

START_TEST(every_size_hits_when_under_four_apart_on_both_axes) {
    load((PlayLevel){0});
    for (int dy = -REACH - 2; dy <= REACH + 2; dy++) {
        for (int dx = -REACH - 2; dx <= REACH + 2; dx++) {
            begin(100, 80);
            fire_many(1, _i, 100 + dx, 80 + dy, 0, 0);
            play_ticks(1, 0);
            bool hit = abs(dx) < REACH && abs(dy) < REACH;
            PLAY_ASSERT(state.player.shield == PLAY_SHIELD - (hit ? DAMAGE : 0), "%d,%d", dx, dy);
            PLAY_ASSERT(play_bullet_count() == !hit, "%d,%d", dx, dy);
        }
    }
}
END_TEST

static const struct {
    int angle, x, y;
} ways[] = {{ANGLE_RIGHT, 1, 0}, {ANGLE_DOWN, 0, 1}, {ANGLE_LEFT, -1, 0}, {ANGLE_UP, 0, -1}};

// The ship flies at the bullet, along a line that is `aside` from the bullet's.
static bool joust(int way, int speed, int ship_speed, int gap, int aside) {
    int x = ways[way].x, y = ways[way].y;
    begin(128, 88);
    fire(128 - x * gap + y * aside, 88 - y * gap + x * aside, ways[way].angle, speed);
    play_steer(-x * ship_speed, -y * ship_speed);
    play_ticks((gap + 2 * REACH) * SPEED_ONE / (speed + ship_speed * SPEED_ONE) + 1, 0);
    return hurt();
}

START_TEST(head_on_no_pair_of_speeds_tunnels_or_widens_the_box) {
    load((PlayLevel){0});
    for (int speed = 4; speed <= FASTEST; speed++)
        for (int ship_speed = 0; ship_speed <= FASTEST_SHIP; ship_speed++)
            for (int gap = 16; gap < 30; gap++)
                for (int aside = -REACH; aside <= REACH; aside += aside == 1 - REACH ? 6 : 1)
                    PLAY_ASSERT(joust(_i, speed, ship_speed, gap, aside) == (abs(aside) < REACH),
                                "speed %d/8 against %d, from %d, %d aside", speed, ship_speed, gap,
                                aside);
}
END_TEST

// How near, on the farther axis, a point comes to the origin on its way.
static double nearest(double x, double y, double vx, double vy, int ticks) {
    double least = INFINITY;
    for (int step = 0; step <= ticks * 32; step++)
        least = fmin(least, fmax(fabs(x + vx * step / 32), fabs(y + vy * step / 32)));
    return least;
}

START_TEST(at_any_angle_a_dead_shot_hits_and_a_clear_miss_does_not) {
    load((PlayLevel){0});
    uint32_t seed = 1;
    int hits = 0, misses = 0;
    for (int trial = 0; trial < 20000; trial++) {
        int angle = (int)suite_random(&seed, 256), speed = (int)suite_random(&seed, FASTEST + 1);
        int ship_vx = (int)suite_random(&seed, 9) - 4, ship_vy = (int)suite_random(&seed, 9) - 4;
        double vx = cos(angle * M_PI / 128) * speed / SPEED_ONE - ship_vx;
        double vy = sin(angle * M_PI / 128) * speed / SPEED_ONE - ship_vy;
        double when = 2 + suite_random(&seed, 100) / 100.0;
        int x = (int)lround(-vx * when) + (int)suite_random(&seed, 17) - 8;
        int y = (int)lround(-vy * when) + (int)suite_random(&seed, 17) - 8;
        begin(128, 88);
        fire(128 + x, 88 + y, angle, speed);
        play_steer(ship_vx, ship_vy);
        play_ticks(5, 0);
        double least = nearest(x, y, vx, vy, 5);
        PLAY_ASSERT(hurt() ? least < REACH + 1 : least > 0.75, "trial %d came within %f", trial,
                    least);
        hits += hurt();
        misses += !hurt();
    }
    ck_assert(hits > 2000 && misses > 2000);
}
END_TEST

START_TEST(a_bullet_does_not_hit_across_an_edge) {
    static const int pairs[][4] = {{0, 80, 255, 80}, {255, 80, 0, 80}, {80, 0, 80, 175},
                                   {80, 175, 80, 0}, {0, 0, 255, 0},   {0, 80, 128, 80}};
    load((PlayLevel){0});
    begin(pairs[_i][0], pairs[_i][1]);
    const Bullet *bullet = fire(pairs[_i][2], pairs[_i][3], 0, 0);
    play_ticks(2, 0);
    ck_assert(bullet->size && !hurt());
    fire(pairs[_i][0], pairs[_i][1], 0, 0);
    play_ticks(1, 0);
    ck_assert(hurt());
}
END_TEST

START_TEST(a_bullet_flies_straight_until_it_leaves_the_field) {
    // Terrain in a far corner of every row leaves the core no open band to take a short cut in.
    PlayLevel level = {0};
    for (int row = 0; _i && row < TILE_ROWS; row++)
        level.terrain[row] = "................................#";
    load(level);
    uint32_t seed = 2;
    for (int trial = 0; trial < 1500; trial++) {
        begin(0, 0);
        state.player.grace = 255;
        int x = (int)suite_random(&seed, FIELD_WIDTH), y = (int)suite_random(&seed, FIELD_HEIGHT);
        int angle = (int)suite_random(&seed, 256), speed = 12 + (int)suite_random(&seed, 52);
        const Bullet *bullet = fire(x, y, angle, speed);
        int vx = (int16_t)WORD(bullet->vx), vy = (int16_t)WORD(bullet->vy);
        PLAY_ASSERT(hypot(vx - cos(angle * M_PI / 128) * speed * 32,
                          vy - sin(angle * M_PI / 128) * speed * 32) < 16,
                    "angle %d at %d/8", angle, speed);
        x = WORD(bullet->x), y = WORD(bullet->y);
        while (x >= 0 && y >= 0 && x < FIELD_WIDTH * 256 && y < FIELD_HEIGHT * 256) {
            PLAY_ASSERT(bullet->size && WORD(bullet->x) == x && WORD(bullet->y) == y,
                        "trial %d: no bullet at %d,%d", trial, x / 256, y / 256);
            play_ticks(1, 0);
            x += vx, y += vy;
        }
        PLAY_ASSERT(!bullet->size, "trial %d wraps round", trial);
    }
}
END_TEST

START_TEST(nothing_is_fired_from_off_the_field) {
    load((PlayLevel){0});
    static const int edges[][2] = {{255, 20}, {20, 175}, {0, 20}, {20, 0}}; // as `ways` has them
    begin(128, 88);
    ck_assert(!fire(edges[_i][0] + ways[_i].x, edges[_i][1] + ways[_i].y, 0, 0));
    ck_assert(fire(edges[_i][0], edges[_i][1], 0, 0));
}
END_TEST

START_TEST(a_bullet_ends_on_entering_a_solid_cell_from_any_side) {
    load((PlayLevel){.terrain = {[5] = "............#"}}); // 96 to 103, 40 to 47
    static const int outside[][2] = {{95, 40}, {103, 39}, {104, 47}, {96, 48}};
    begin(20, 150);
    const Bullet *bullet =
        fire(outside[_i][0] - ways[_i].x, outside[_i][1] - ways[_i].y, ways[_i].angle, SPEED_ONE);
    play_ticks(1, 0);
    ck_assert(bullet->size);
    play_ticks(1, 0);
    ck_assert(!bullet->size);
}
END_TEST

START_TEST(no_bullet_jumps_a_thin_wall_at_any_scroll_speed) {
    load((PlayLevel){.terrain = {[5] = "....................#"},
                     .rules = play_format("'scroll_speed': %d", _i)});
    for (int speed = 8; speed <= FASTEST; speed++) {
        for (int x = 100; x < 116; x++) {
            begin(20, 150);
            const Bullet *bullet = fire(x, 44, ANGLE_RIGHT, speed);
            for (int tick = 2; bullet->size; tick++) {
                PLAY_ASSERT(bullet->x.hi < 160 - tick * _i, "%d/8 from %d", speed, x);
                play_ticks(1, 0);
            }
        }
    }
}
END_TEST

START_TEST(a_full_pool_drops_the_new_bullet) {
    int limit = _i ? 32 : 40;
    load((PlayLevel){.rules = play_format("'bullet_limit': %d", limit)});
    begin(20, 150);
    fire_many(limit - 1, 1, 100, 20, 0, 0);
    fire_many(1, 2, 250, 20, ANGLE_RIGHT, 4 * SPEED_ONE);
    fire_many(1, 3, 100, 20, 0, 0);
    ck_assert_int_eq(play_bullet_count(), limit);
    for (int slot = 0; slot < BULLET_LIMIT; slot++)
        ck_assert_int_ne(state.bullets[slot].size, 3);
    play_ticks(1, 0);
    ck_assert_int_eq(play_bullet_count(), limit - 1);
    fire_many(5, 3, 100, 20, 0, 0);
    ck_assert_int_eq(play_bullet_count(), limit);
}
END_TEST

START_TEST(bullets_pass_through_the_ship_for_exactly_its_grace) {
    load((PlayLevel){0});
    begin(100, 80);
    fire_many(3, 1, 100, 80, 0, 0);
    for (int hits = 1; hits <= 3; hits++) {
        for (int tick = 0; tick < PLAY_HIT_GRACE; tick++) {
            play_ticks(1, 0);
            ck_assert_int_eq(state.player.shield, PLAY_SHIELD - hits * DAMAGE);
            ck_assert_int_eq(play_bullet_count(), 3 - hits);
            ck_assert_int_eq(state.events[EVENT_SHIP_HIT], tick == 0);
        }
    }
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_size_hits_when_under_four_apart_on_both_axes, 1, 4);
    tcase_add_loop_test(tests, head_on_no_pair_of_speeds_tunnels_or_widens_the_box, 0, 4);
    tcase_add_test(tests, at_any_angle_a_dead_shot_hits_and_a_clear_miss_does_not);
    tcase_add_loop_test(tests, a_bullet_does_not_hit_across_an_edge, 0, 6);
    tcase_add_loop_test(tests, a_bullet_flies_straight_until_it_leaves_the_field, 0, 2);
    tcase_add_loop_test(tests, nothing_is_fired_from_off_the_field, 0, 4);
    tcase_add_loop_test(tests, a_bullet_ends_on_entering_a_solid_cell_from_any_side, 0, 4);
    tcase_add_loop_test(tests, no_bullet_jumps_a_thin_wall_at_any_scroll_speed, 0, 9);
    tcase_add_loop_test(tests, a_full_pool_drops_the_new_bullet, 0, 2);
    tcase_add_test(tests, bullets_pass_through_the_ship_for_exactly_its_grace);
}
