// `fifthsprite sim`: its inputs, its outputs and its failures.
#include <SDL_image.h>
#include <zlib.h>

#include "app/replay.h"
#include "cli/program.h"
#include "present/display.h"

static State dumped_state(const char *arguments) {
    ck_assert_int_eq(program_shell("fifthsprite sim --dump-state state %s", arguments).status, 0);
    size_t size;
    char *bytes = program_read("state", &size);
    ck_assert_uint_eq(size, sizeof(State));
    State dumped = *(State *)bytes;
    free(bytes);
    return dumped;
}

static const struct {
    const char *arguments, *outcome;
    int least, most; // ticks
} endings[] = {
    {"--mod mod --ticks 0", "stopped", 0, 0},
    {"--mod mod --ticks 50", "stopped", 50, 50},
    {"--mod mod --level 2 --ticks 4294967295", "cleared", 10, 11},
    {"--mod mod/short.json", "cleared", 10, 11},
    {"--mod mod --level 3", "lost", 30, 2000},
    {"--mod mod --level 4", "stopped", REPLAY_TICK_LIMIT, REPLAY_TICK_LIMIT},
    {"--ticks 5", "stopped", 5, 5},
};

START_TEST(it_ends_with_one_line) {
    cJSON *lines = program_sim(endings[_i].arguments);
    ck_assert_int_eq(cJSON_GetArraySize(lines), 1);
    ck_assert_str_eq(json_text(lines->child, "outcome"), endings[_i].outcome);
    ck_assert_int_ge(json_number(lines->child, "ticks"), endings[_i].least);
    ck_assert_int_le(json_number(lines->child, "ticks"), endings[_i].most);
    cJSON_Delete(lines);
}
END_TEST

START_TEST(the_score_and_hash_are_the_states) {
    State dumped = dumped_state("--mod mod --ticks 90 --hold fire");
    char hash[9];
    snprintf(hash, sizeof hash, "%08lx", crc32(0, (const Bytef *)&dumped, sizeof dumped));
    cJSON *lines = program_sim("--mod mod --ticks 90 --hold fire");
    ck_assert_str_eq(json_text(lines->child, "hash"), hash);
    ck_assert_int_eq(json_number(lines->child, "score"), 300);
    cJSON_Delete(lines);
}
END_TEST

START_TEST(the_arguments_settle_the_result) {
    Run run = program_shell("go() { fifthsprite sim --mod mod --trace --seed $1; }; "
                            "go 0 >a && go 0 >b && go 65535 >c && cmp a b && ! cmp -s a c");
    ck_assert_int_eq(run.status, 0);
}
END_TEST

START_TEST(damage_and_deaths_are_counted) {
    State start = dumped_state("--mod mod --level 3 --ticks 0");
    cJSON *lines = program_sim("--mod mod --level 3");
    ck_assert_int_eq(json_number(lines->child, "deaths"), start.player.lives);
    ck_assert_int_eq(json_number(lines->child, "damage"), start.player.lives * start.player.shield);
    cJSON_Delete(lines);
}
END_TEST

START_TEST(an_autopilots_run_repeats_and_replays) {
    Run run = program_shell(
        "go() { fifthsprite sim --ticks 400 --trace \"$@\"; }; "
        "go --autopilot --record a.replay >a && go --replay a.replay | cmp - a && "
        "go --autopilot=best | cmp - a && "
        "go --autopilot=human --record b.replay >b && go --replay b.replay | cmp - b && "
        "go --autopilot=Human | cmp - b && ! cmp -s a b");
    ck_assert_msg(run.status == 0, "%s%s", run.out, run.err);
}
END_TEST

START_TEST(difficulty_reaches_the_core) {
    ck_assert_int_eq(dumped_state("--ticks 0").difficulty, NORMAL);
    ck_assert_int_eq(dumped_state("--ticks 0 --difficulty easy").difficulty, EASY);
    ck_assert_int_eq(dumped_state("--ticks 0 --difficulty normal").difficulty, NORMAL);
    ck_assert_int_eq(dumped_state("--ticks 0 --difficulty hard").difficulty, HARD);
    ck_assert_int_eq(dumped_state("--ticks 0 --difficulty expert").difficulty, EXPERT);
}
END_TEST

START_TEST(held_buttons_reach_the_core) {
    ck_assert_int_eq(dumped_state("--ticks 1").input.pad, 0);
    ck_assert_int_eq(dumped_state("--ticks 1 --hold ''").input.pad, 0);
    ck_assert_int_eq(dumped_state("--ticks 1 --hold up,fire").input.pad, PAD_UP | PAD_FIRE);
    ck_assert_int_eq(dumped_state("--ticks 1 --hold down,left").input.pad, PAD_DOWN | PAD_LEFT);
    ck_assert_int_eq(dumped_state("--ticks 1 --hold right,slow").input.pad, PAD_RIGHT | PAD_SLOW);
}
END_TEST

static const cJSON *expect_point(const cJSON *point, int x, int y) {
    ck_assert_int_eq(json_number(point, "x"), x);
    ck_assert_int_eq(json_number(point, "y"), y);
    return point->next;
}

static const cJSON *first_of(const cJSON *line, const char *key) {
    ck_assert_int_gt(cJSON_GetArraySize(cJSON_GetObjectItem(line, key)), 0);
    return cJSON_GetObjectItem(line, key)->child;
}

START_TEST(the_trace_tells_the_state_after_each_tick) {
    enum { TICKS = 8 };
    State last = dumped_state("--mod mod --ticks 8 --hold fire,up");
    cJSON *lines = program_sim("--mod mod --ticks 8 --hold fire,up --trace");
    ck_assert_int_eq(cJSON_GetArraySize(lines), TICKS + 1);
    for (int tick = 1; tick <= TICKS; tick++)
        ck_assert_int_eq(json_number(cJSON_GetArrayItem(lines, tick - 1), "tick"), tick);
    const cJSON *line = cJSON_GetArrayItem(lines, TICKS - 1);
    ck_assert_str_eq(json_text(line, "hash"), json_text(json_last(lines), "hash"));

    const cJSON *item = cJSON_GetObjectItem(line, "player");
    expect_point(item, PLACE_UNITS(last.actors[SHIP_SLOT].x),
                 PLACE_UNITS(last.actors[SHIP_SLOT].y));
    ck_assert_int_eq(json_number(item, "shield"), last.player.shield);
    ck_assert_int_eq(json_number(item, "energy"), last.player.energy);
    ck_assert_int_eq(json_number(item, "lives"), last.player.lives);

    item = first_of(line, "actors");
    for (int slot = SHIP_SLOT + 1; slot < ACTOR_LIMIT; slot++) {
        if (!last.actors[slot].flags)
            continue;
        ck_assert_str_eq(json_text(item, "enemy"), "wanderer");
        ck_assert_int_eq(json_number(item, "slot"), slot);
        item = expect_point(item, PLACE_UNITS(last.actors[slot].x), 88);
    }
    ck_assert_ptr_null(item);
    item = first_of(line, "bullets");
    for (int slot = 0; slot < BULLET_LIMIT; slot++)
        if (last.bullets[slot].size)
            item = expect_point(item, last.bullets[slot].x.hi, last.bullets[slot].y.hi);
    ck_assert_ptr_null(item);
    item = first_of(line, "shots");
    for (int slot = 0; slot < SHOT_LIMIT; slot++)
        if (last.shots[slot].phase >= SHOT_FLYING)
            item = expect_point(item, last.shots[slot].x, last.shots[slot].y);
    ck_assert_ptr_null(item);
    cJSON_Delete(lines);
}
END_TEST

static const struct {
    const char *arguments, *weapon;
    int power;
} armings[] = {
    {"--hold fire", "vulcan", 0},
    {"--hold fire --weapon lance", "lance", 1},
    {"--hold fire --weapon Tide:4", "tide", 4},
    {"--autopilot --weapon wake:3", "wake", 3},
    {"--autopilot=human --weapon moon:2", "moon", 2},
    {"--autopilot --weapon vulcan", "vulcan", 0},
};

START_TEST(a_weapon_is_in_hand_from_the_first_tick) {
    char arguments[128];
    snprintf(arguments, sizeof arguments, "--ticks 100 --trace %s", armings[_i].arguments);
    cJSON *lines = program_sim(arguments);
    ck_assert_int_eq(cJSON_GetArraySize(lines), 101);
    for (const cJSON *line = lines->child; line->next; line = line->next) {
        const cJSON *player = cJSON_GetObjectItem(line, "player");
        ck_assert_str_eq(json_text(player, "weapon"), armings[_i].weapon);
        ck_assert_int_eq(json_number(player, "power"), armings[_i].power);
    }
    cJSON_Delete(lines);
}
END_TEST

static void expect_flight(const cJSON *flight, int step, const char *from, const char *to) {
    ck_assert_int_eq(json_number(flight, "step"), step);
    for (int end = 0; end < 2; end++) {
        char *text = cJSON_PrintUnformatted(cJSON_GetObjectItem(flight, end ? "to" : "from"));
        ck_assert_pstr_eq(text, end ? to : from);
        cJSON_free(text);
    }
}

// The reticle moves on, so the screen's coordinates would differ.
START_TEST(the_trace_follows_depth_fire_through_the_world) {
    static const int rows[FLIGHT_STEPS + 1] = {152, 136, 120, 108, 100, 96, 92, 88};
    program_write_depth_level();
    cJSON *lines = program_sim("--mod mod/deep.json --hold fire,left --trace");
    const cJSON *line = lines->child;
    for (int age = 0; age <= FLIGHT_TICKS; age++, line = line->next) {
        expect_flight(first_of(line, "shots"), age / 2, "[113,152]", "[125,88]");
        ck_assert_int_eq(json_number(first_of(line, "shots"), "y"), rows[age / 2]);
    }
    expect_point(first_of(cJSON_GetArrayItem(lines, FLIGHT_TICKS), "shots"), 125, 88);
    ck_assert_int_eq(json_number(first_of(line, "actors"), "depth"), 150);

    expect_flight(first_of(lines->child, "bullets"), 0, "[200,88]", "[125,152]");
    expect_point(first_of(lines->child, "bullets"), 200, 88);
    line = cJSON_GetArrayItem(lines, ORB_TICKS);
    expect_flight(first_of(line, "bullets"), FLIGHT_STEPS, "[200,88]", "[125,152]");
    expect_point(first_of(line, "bullets"), 125, 152);
    ck_assert_int_eq(cJSON_GetArraySize(cJSON_GetObjectItem(line->next, "bullets")), 0);
    cJSON_Delete(lines);
}
END_TEST

START_TEST(names_are_escaped) {
#define NAME "\"敵 \\\"%s\\\" \\\\ 1\""
    scratch_write("mod/odd.json", "{\"format\": 1, \"name\": \"Odd\", \"view\": \"side\","
                                  " \"length\": 9, \"enemies\": {" NAME ": {\"script\":"
                                  " \"anchor.script\"}}, \"waves\": [{\"at\": 0, \"enemy\": " NAME
                                  ", \"x\": -20, \"y\": 9}]}");
    cJSON *lines = program_sim("--mod mod/odd.json --ticks 2 --trace");
    const cJSON *actor = first_of(lines->child->next, "actors");
    ck_assert_str_eq(json_text(actor, "enemy"), "敵 \"%s\" \\ 1");
    expect_point(actor, -20, 9);
    cJSON_Delete(lines);
}
END_TEST

START_TEST(a_screenshot_has_the_displays_size_and_shows_the_game) {
    const Display *display = displays[_i];
    Run run = program_shell(
        "go() { fifthsprite sim --mod mod --display %s --screenshot $1 --ticks $1; }; "
        "go 0 && go 70 && ! cmp -s 0 70",
        display->name);
    ck_assert_int_eq(run.status, 0);
    SDL_Surface *picture = IMG_Load(scratch_path("70"));
    ck_assert_ptr_nonnull(picture);
    ck_assert_int_eq(picture->w, display->width);
    ck_assert_int_eq(picture->h, display->height);
    SDL_FreeSurface(picture);
}
END_TEST

START_TEST(a_screenshot_defaults_to_the_first_display) {
    Run run = program_shell("fifthsprite sim --ticks 70 --screenshot a && "
                            "fifthsprite sim --ticks 70 --screenshot b --display %s && cmp a b",
                            displays[0]->name);
    ck_assert_int_eq(run.status, 0);
}
END_TEST

// A limit on the size of files stands in for a full disk.
#define FULL_DISK "trap '' XFSZ; ulimit -f 1; "

static const struct {
    const char *command, *message;
} failures[] = {
    {"fifthsprite sim --mod nowhere --record kept", "nowhere"},
    {"echo FLY >mod/wanderer.script; fifthsprite sim --mod mod --record kept", "wanderer.script:1"},
    {"fifthsprite sim --mod mod --level 5 --dump-state kept", "runaway.script:2"},
    {"fifthsprite sim --replay nowhere --screenshot kept", "nowhere: cannot read: No such file"},
    {"fifthsprite sim --replay mod", "mod: cannot read: Is a directory"},
    {"fifthsprite sim --trace --record no/file", "no/file: cannot write: No such file"},
    {"fifthsprite sim --trace --dump-state mod", "mod: cannot write: Is a directory"},
    {"fifthsprite sim --record kept --screenshot no/file", "no/file: cannot write"},
    {"fifthsprite --record no/file", "no/file: cannot write"},
    {FULL_DISK "fifthsprite sim --mod mod --record kept", "kept: cannot write: File too large"},
    {FULL_DISK "fifthsprite sim --mod mod --dump-state kept", "kept: cannot write"},
    {FULL_DISK "fifthsprite sim --mod mod --screenshot kept", "kept: cannot write"},
    {FULL_DISK "fifthsprite sim --mod mod --trace --record kept >trace",
     "standard output: cannot write: File too large"},
    {"fifthsprite sim --ticks 1 >&-", "standard output: cannot write"},
    {"fifthsprite --help >&-", "standard output: cannot write"},
    {"{ fifthsprite sim --mod mod --level 4 --trace; echo $? >status; } | true; exit $(cat status)",
     "standard output: cannot write: Broken pipe"},
};

START_TEST(a_failure_exits_with_1_and_loses_nothing) {
    scratch_write("kept", "precious");
    program_expect_failure(failures[_i].command, 1, failures[_i].message);
    ck_assert_str_eq(program_shell("cat kept*").out, "precious");
}
END_TEST

START_TEST(links_and_pipes_are_written_through) {
    Run run = program_shell("go() { fifthsprite sim --ticks 3 --dump-state $1; }; "
                            "go plain && ln -s target link && go link && test -L link && "
                            "cmp plain target && mkfifo pipe && { go pipe & cmp plain pipe; wait; }"
                            " && test -p pipe");
    ck_assert_int_eq(run.status, 0);
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, program_write_mod, NULL);
    tcase_add_loop_test(tests, it_ends_with_one_line, 0, COUNT_OF(endings));
    tcase_add_test(tests, the_score_and_hash_are_the_states);
    tcase_add_test(tests, the_arguments_settle_the_result);
    tcase_add_test(tests, damage_and_deaths_are_counted);
    tcase_add_test(tests, an_autopilots_run_repeats_and_replays);
    tcase_add_test(tests, difficulty_reaches_the_core);
    tcase_add_test(tests, held_buttons_reach_the_core);
    tcase_add_test(tests, the_trace_tells_the_state_after_each_tick);
    tcase_add_loop_test(tests, a_weapon_is_in_hand_from_the_first_tick, 0, COUNT_OF(armings));
    tcase_add_test(tests, the_trace_follows_depth_fire_through_the_world);
    tcase_add_test(tests, names_are_escaped);
    tcase_add_loop_test(tests, a_screenshot_has_the_displays_size_and_shows_the_game, 0,
                        DISPLAY_COUNT);
    tcase_add_test(tests, a_screenshot_defaults_to_the_first_display);
    tcase_add_loop_test(tests, a_failure_exits_with_1_and_loses_nothing, 0, COUNT_OF(failures));
    tcase_add_test(tests, links_and_pipes_are_written_through);
}
