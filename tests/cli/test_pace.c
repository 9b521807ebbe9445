// The fixed step, against a made-up clock.
#include "app/pace.h"
#include "core/types.h"
#include "support/suite.h"

static const uint64_t second = 1000000000, millisecond = 1000000, origin = 123456789012345;
static const uint64_t frame = 16666667; // rounded up

// Refresh rates, at which showing a frame waits for the monitor; 0 does not wait.
static const uint64_t rates[] = {0, 24, 30, 50, 59, 60, 75, 144, 240};

START_TEST(an_hour_has_the_same_ticks_on_any_monitor) {
    Pace pace = pace_start(origin, second);
    uint64_t time = 0, ticks = 0, last_shown = 0, wakes = 0, rate = rates[_i];
    uint32_t seed = 1;
    for (; time < 3600 * second; wakes++) {
        Beat beat = pace_step(&pace, origin + time, PACE_VIDEO_RATE);
        ticks += (uint64_t)beat.ticks;
        if (beat.wait_ms) {
            time += beat.wait_ms * millisecond + suite_random(&seed, 2000000); // oversleeps
            continue;
        }
        last_shown = time;
        if (rate)
            time = (time * rate / second + 1) * second / rate + 1;
    }
    ck_assert_uint_eq(ticks, last_shown * TICKS_PER_SECOND / second + 1);
    ck_assert_uint_ge(ticks, 3600 * TICKS_PER_SECOND - 1);
    ck_assert_uint_le(wakes, 3600 * 60 * 2 + 2); // one sleep a frame: it never spins
}
END_TEST

START_TEST(a_tick_has_two_frames) {
    Pace pace = pace_start(origin, second);
    for (int i = 0; i < 100; i++) {
        Beat beat = pace_step(&pace, origin + (uint64_t)i * frame, PACE_VIDEO_RATE);
        ck_assert_uint_eq(beat.wait_ms, 0);
        ck_assert_int_eq(beat.frame, i % 2);
        ck_assert_int_eq(beat.ticks, i % 2 == 0);
        ck_assert_uint_eq(pace_step(&pace, origin + (uint64_t)i * frame, PACE_VIDEO_RATE).wait_ms,
                          17);
    }
}
END_TEST

START_TEST(a_slow_machine_still_shows_both_frames) {
    Pace pace = pace_start(origin, second);
    for (int i = 0; i < 100; i++) {
        Beat beat = pace_step(&pace, origin + (uint64_t)i * 2 * frame, PACE_VIDEO_RATE);
        ck_assert_int_eq(beat.frame, i % 2);
        ck_assert_int_eq(beat.ticks, 1);
    }
}
END_TEST

START_TEST(a_stall_is_made_up_for_only_so_far) {
    Pace pace = pace_start(origin, second);
    pace_step(&pace, origin, PACE_VIDEO_RATE);
    ck_assert_int_eq(pace_step(&pace, origin + frame * 2 * PACE_CATCH_UP, PACE_VIDEO_RATE).ticks,
                     PACE_CATCH_UP);
    ck_assert_int_eq(pace_step(&pace, origin + 100 * second, PACE_VIDEO_RATE).ticks, PACE_CATCH_UP);
    ck_assert_uint_gt(pace_step(&pace, origin + 100 * second, PACE_VIDEO_RATE).wait_ms, 0);
    ck_assert_int_eq(pace_step(&pace, origin + 100 * second + 2 * frame, PACE_VIDEO_RATE).ticks, 1);
}
END_TEST

START_TEST(changing_the_rate_neither_gains_nor_loses_a_tick) {
    static const int choices[] = {50, 60, 75, 144, 240};
    Pace pace = pace_start(origin, second);
    uint64_t time = 0, ticks = 0;
    uint32_t seed = 2;
    for (; time < 60 * second; time += suite_random(&seed, 9) * millisecond) {
        Beat beat =
            pace_step(&pace, origin + time, choices[suite_random(&seed, COUNT_OF(choices))]);
        ticks += (uint64_t)beat.ticks;
        if (beat.phase < 0 || beat.phase >= 1 || ticks > time * TICKS_PER_SECOND / second + 1)
            ck_abort_msg("tick %d is early, or its phase is %f", (int)ticks, beat.phase);
    }
    ck_assert_uint_ge(ticks, 60 * TICKS_PER_SECOND - 1);
}
END_TEST

START_TEST(a_rate_that_was_rounded_down_is_put_right) {
    static const int said[][2] = {{59, 60}, {74, 75}, {119, 120}, {143, 144}, {50, 50}, {165, 165}};
    Pace pace = pace_start(origin, second);
    int frames = 0;
    for (uint64_t time = 0; time < second; time += millisecond)
        frames += !pace_step(&pace, origin + time, said[_i][0]).wait_ms;
    ck_assert_int_eq(frames, said[_i][1]);
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_test(tests, changing_the_rate_neither_gains_nor_loses_a_tick);
    tcase_add_loop_test(tests, a_rate_that_was_rounded_down_is_put_right, 0, 6);
    tcase_add_loop_test(tests, an_hour_has_the_same_ticks_on_any_monitor, 0, COUNT_OF(rates));
    tcase_add_test(tests, a_tick_has_two_frames);
    tcase_add_test(tests, a_slow_machine_still_shows_both_frames);
    tcase_add_test(tests, a_stall_is_made_up_for_only_so_far);
}
