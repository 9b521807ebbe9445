// Recording, playing back, and files that are not what they should be.
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "app/replay.h"
#include "cli/program.h"
#include "present/display.h"

// Places in the file, as docs/replays.md lists them.
enum { AT_VERSION = 8, AT_PACKED_SIZE = 10, AT_BODY_SIZE = 14, AT_CHECKSUM = 18, AT_PACKED = 22 };
enum { IN_DIFFICULTY = 0, IN_SCORE = 4, IN_WEAPONS = 12, IN_STAGE_SIZE = 14, IN_TICKS = 18 };

enum { TICKS = 120 };

// Leaves "good", and its trace in "live".
static void record(void) {
    program_write_mod();
    Run run = program_shell("fifthsprite sim --mod mod --seed 77 --difficulty hard --ticks %d "
                            "--weapon fan:3 --hold fire,right,slow --trace --record good >live",
                            TICKS);
    ck_assert_msg(run.status == 0, "%s", run.err);
}

START_TEST(a_replay_outlives_its_mod) {
    Run run = program_shell("rm -r mod && fifthsprite sim --replay good --trace | cmp - live && "
                            "fifthsprite sim --replay good --screenshot shot.png");
    ck_assert_int_eq(run.status, 0);
    ck_assert_ptr_nonnull(strstr(run.out, "\"outcome\":\"stopped\",\"ticks\":120,"));
}
END_TEST

START_TEST(an_edited_mod_does_not_change_it) {
    scratch_write("mod/wanderer.script", "VANISH\n");
    Run run = program_shell("fifthsprite sim --replay good --mod mod --trace | cmp - live");
    ck_assert_int_eq(run.status, 0);
}
END_TEST

START_TEST(it_can_be_recorded_again_or_cut) {
    Run run = program_shell("fifthsprite sim --replay good --record copy && cmp good copy && "
                            "fifthsprite sim --replay good --ticks %d --record cut >a && "
                            "fifthsprite sim --replay cut | cmp - a",
                            _i * 40);
    ck_assert_int_eq(run.status, 0);
}
END_TEST

START_TEST(every_display_gives_the_same_hashes) {
    Run run = program_shell("fifthsprite sim --hold fire --ticks 900 --record base --trace >a && "
                            "fifthsprite sim --replay base --trace | cmp - a && "
                            "fifthsprite sim --replay base --trace --display %s | cmp - a",
                            displays[_i]->name);
    ck_assert_int_eq(run.status, 0);
}
END_TEST

START_TEST(a_recording_keeps_the_first_hour) {
    Run run = program_shell("fifthsprite sim --mod mod --level %d --ticks %d --record long",
                            LEVEL_ENDLESS, REPLAY_TICK_LIMIT + _i);
    ck_assert_int_eq(run.status, 0);
    ck_assert_int_eq(strstr(run.err, "the rest is not recorded") != NULL, _i);
    cJSON *lines = program_sim("--replay long");
    ck_assert_int_eq(json_number(lines->child, "ticks"), REPLAY_TICK_LIMIT);
    cJSON_Delete(lines);
}
END_TEST

START_TEST(divergence_names_the_first_tick) {
    Report report = {0};
    Replay replay = {0};
    ck_assert(replay_load(&replay, scratch_path("good"), &report));
    replay.inputs[41].pad = replay.inputs[60].pad = PAD_UP;
    ck_assert(replay_save(&replay, scratch_path("bad"), &report));
    replay_free(&replay);
    program_expect_failure("fifthsprite sim --replay bad", 1,
                           "bad: the replay diverges at tick 42:");
}
END_TEST

START_TEST(a_stage_past_the_limit_is_not_saved) {
    Report report = {0};
    Replay replay = {.stage = calloc(REPLAY_STAGE_LIMIT + 1, 1), .stage_size = REPLAY_STAGE_LIMIT};
    ck_assert(replay_save(&replay, scratch_path("large"), &report));
    replay.stage_size++;
    ck_assert(!replay_save(&replay, scratch_path("large"), &report));
    ck_assert_ptr_nonnull(strstr(report.text, "32 MB"));
    replay_free(&replay);
    ck_assert(replay_load(&replay, scratch_path("large"), &report));
    replay_free(&replay);
    report_free(&report);
}
END_TEST

static const struct {
    const char *command, *message;
} mishaps[] = {
    {": >bad", "bad: not a Fifth Sprite replay"},
    {"cp mod/mod.json bad", "bad: not a Fifth Sprite replay"},
    {"head -c 5 good >bad", "bad: the replay is cut short"},
    {"head -c 15 good >bad", "bad: the replay is cut short"},
    {"head -c $(($(wc -c <good) - 1)) good >bad", "bad: the replay is cut short"},
    {"cat good good >bad", "other data follows it"},
};

START_TEST(a_mishandled_file_is_explained) {
    ck_assert_int_eq(program_shell("%s", mishaps[_i].command).status, 0);
    program_expect_failure("fifthsprite sim --replay bad", 1, mishaps[_i].message);
}
END_TEST

static const struct {
    bool in_body;
    uint8_t at, flip;
    const char *message;
} changes[] = {
    {false, AT_VERSION + 1, 1, "from a newer game"},
    {false, AT_VERSION, REPLAY_VERSION, "from an older game"},
    {false, AT_PACKED_SIZE + 3, 0x80, "an impossible size"},
    {false, AT_BODY_SIZE + 3, 0x80, "an impossible size"},
    {false, AT_BODY_SIZE, 1, "does not unpack"},
    {false, AT_PACKED + 50, 1, "its checksum is wrong"},
    {true, IN_DIFFICULTY, 4, "impossible"},
    {true, IN_SCORE, 10, "impossible"},
    {true, IN_WEAPONS, 1, "weapons is impossible"},
    {true, IN_WEAPONS + 1, 0x20, "weapons is impossible"},
    {true, IN_WEAPONS + 1, 0x10, "diverges at tick 1:"},
    {true, IN_STAGE_SIZE, 1, "do not add up"},
    {true, IN_TICKS + 3, 0x80, "do not add up"},
};

static void put_long(uint8_t *bytes, uLong value) {
    for (int i = 0; i < 4; i++)
        bytes[i] = (uint8_t)(value >> 8 * i);
}

// Writes "bad": "good" with a byte changed, and a true checksum if that is in the body.
static void change(bool in_body, size_t at, uint8_t flip) {
    static uint8_t body[1 << 20], file[sizeof body];
    size_t size;
    char *good = program_read("good", &size);
    memcpy(file, good, size);
    free(good);
    if (in_body) {
        uLong body_size = sizeof body, packed_size = sizeof file - AT_PACKED;
        ck_assert_int_eq(uncompress(body, &body_size, file + AT_PACKED, size - AT_PACKED), Z_OK);
        body[at] ^= flip;
        ck_assert_int_eq(compress(file + AT_PACKED, &packed_size, body, body_size), Z_OK);
        put_long(file + AT_PACKED_SIZE, packed_size);
        put_long(file + AT_CHECKSUM, crc32(0, file + AT_PACKED, (uInt)packed_size));
        size = AT_PACKED + packed_size;
    } else {
        file[at] ^= flip;
    }
    scratch_write_bytes("bad", file, size);
}

START_TEST(a_changed_field_is_explained) {
    change(changes[_i].in_body, changes[_i].at, changes[_i].flip);
    program_expect_failure("fifthsprite sim --replay bad", 1, changes[_i].message);
}
END_TEST

START_TEST(no_changed_byte_goes_unnoticed) {
    size_t size;
    free(program_read("good", &size));
    uint32_t seed = 5;
    for (size_t at = 0; at < size; at += at < AT_PACKED ? 1 : 1 + suite_random(&seed, 20)) {
        change(false, at, (uint8_t)(1 + suite_random(&seed, 255)));
        Report report = {0};
        Replay replay = {0};
        ck_assert_msg(!replay_load(&replay, scratch_path("bad"), &report), "byte %zu", at);
        ck_assert_int_eq(report.count, 1);
        replay_free(&replay);
        report_free(&report);
    }
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, record, NULL);
    tcase_add_test(tests, a_replay_outlives_its_mod);
    tcase_add_test(tests, an_edited_mod_does_not_change_it);
    tcase_add_loop_test(tests, it_can_be_recorded_again_or_cut, 0, 2);
    tcase_add_loop_test(tests, every_display_gives_the_same_hashes, 0, DISPLAY_COUNT);
    tcase_add_loop_test(tests, a_recording_keeps_the_first_hour, 0, 2);
    tcase_add_test(tests, divergence_names_the_first_tick);
    tcase_add_test(tests, a_stage_past_the_limit_is_not_saved);
    tcase_add_loop_test(tests, a_mishandled_file_is_explained, 0, COUNT_OF(mishaps));
    tcase_add_loop_test(tests, a_changed_field_is_explained, 0, COUNT_OF(changes));
    tcase_add_test(tests, no_changed_byte_goes_unnoticed);
}
