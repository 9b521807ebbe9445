// The base game's behaviours as they play, and a mod's own as they load.
#include <cJSON.h>
#include <stdlib.h>

#include "content/fixture.h"
#include "core/maths.h"
#include "core/readout.h"
#include "pilot/pilot.h"
#include "support/play.h"

static const char *const behaviours[] = {"flier", "diver", "chaser", "gunner", "turret", "boss"};
static const char *const views[] = {"side", "depth"};

// The ship is too well shielded to die, and stays where it starts.
static void start(const char *view, const char *enemy, const char *wave, int difficulty) {
    fixture_write_json("level.json",
                       fixture_format("{'view': '%s', 'length': 2000, 'rules': {'shield': 255,"
                                      "'lives': 9}, 'enemies': {'e': {%s}},"
                                      "'waves': [{'at': 0, 'enemy': 'e', %s}]}",
                                      view, enemy, wave));
    play_open(scratch_path("level.json"), &(Start){.difficulty = (uint8_t)difficulty});
}

static int units(Word place) {
    return maths_units(WORD(place));
}

static int fire_in_flight(void) {
    int count = IN_DEPTH ? 0 : play_bullet_count();
    for (int i = 0; IN_DEPTH && i < ORB_LIMIT; i++)
        count += state.depth.orbs[i].alive != 0;
    return count;
}

START_TEST(each_but_the_boss_comes_into_view_and_leaves) {
    start(views[_i % 2], fixture_format("'behaviour': '%s'", behaviours[_i / 2]), "'y': 40",
          _i % 4);
    play_ticks(40, 0);
    ck_assert_int_lt(units(play_actor("e")->x), FIELD_WIDTH);
    ck_assert(play_actor("e")->flags & ACTOR_ARMED);
    play_ticks(700, 0);
    ck_assert_int_eq(play_count("e"), 0);
}
END_TEST

START_TEST(a_flier_keeps_its_speed_and_sway) {
    int sway = 8 + 12 * _i, top = 88, bottom = 88;
    start("side",
          fixture_format("'behaviour': 'flier', 'with': {'speed': [1, 1.5, 2, 2.5], 'sway': %d}",
                         sway),
          "'x': 250", _i);
    play_ticks(4, 0);
    int x = units(play_actor("e")->x);
    for (int tick = 0; tick < 64; tick++) {
        play_ticks(1, 0);
        int y = units(play_actor("e")->y);
        top = y < top ? y : top;
        bottom = y > bottom ? y : bottom;
    }
    ck_assert_int_eq(x - units(play_actor("e")->x), 64 + 32 * _i);
    ck_assert_int_le(abs(88 - top - sway), 3);
    ck_assert_int_le(abs(bottom - 88 - sway), 3);
}
END_TEST

START_TEST(each_pattern_fires_its_number) {
    static const char *const patterns[] = {"none", "aimed", "straight", "burst", "FAN", "ring"};
    static const int counts[][6] = {{0, 1, 1, 3, 3, 10}, {0, 1, 1, 3, 3, 4}};
    start(views[_i % 2],
          fixture_format("'behaviour': 'gunner', 'with': {'fire': '%s', 'volleys': 1,"
                         "'bullet_speed': 1}",
                         patterns[_i / 2]),
          "'y': 80", NORMAL);
    int most = 0;
    for (int tick = 0; tick < 150; tick++) {
        play_ticks(1, 0);
        most = fire_in_flight() > most ? fire_in_flight() : most;
    }
    ck_assert_int_eq(most, counts[_i % 2][_i / 2]);
}
END_TEST

START_TEST(divers_and_chasers_reach_a_ship_that_stays_put) {
    start(views[_i % 2],
          fixture_format("'behaviour': '%s', 'with': {%s}", _i < 4 ? "diver" : "chaser",
                         _i / 2 == 1 ? "'dive_speed': 6" : ""),
          "'x': 180, 'y': 70", NORMAL);
    play_ticks(300, 0);
    ck_assert_int_eq(state.player.shield, 255 - 32);
}
END_TEST

static void fly(Pilot *pilot) {
    Input input = pilot_choose(pilot);
    game_tick(input.pad, input.weapon);
}

START_TEST(a_boss_holds_the_clock_through_its_phases_and_then_wins) {
    start(views[_i], "'behaviour': 'boss', 'hp': 10, 'score': 700", "'y': 88", NORMAL);
    Pilot pilot;
    pilot_start(&pilot, PILOT_BEST);
    int phases = 0, was = 0;
    for (int tick = 0; tick < 1500 && state.outcome == OUTCOME_PLAYING; tick++) {
        fly(&pilot);
        const Actor *boss = play_find("e");
        int toughness = boss ? WORD(boss->toughness) : 0;
        phases += toughness > was;
        was = toughness;
    }
    ck_assert_int_eq(state.outcome, OUTCOME_CLEARED);
    ck_assert_int_eq(phases, 3);
    ck_assert_int_lt(WORD(state.clock), 10);
    ck_assert_int_eq(readout_score(), 700);
}
END_TEST

START_TEST(a_mid_boss_gives_back_the_clock_and_the_music) {
    start("side",
          "'behaviour': 'boss', 'hp': 2, 'with': {'phases': 1, 'then': 'continue',"
          "'speed': 0}",
          "'y': 88", NORMAL);
    play_ticks(10, 0);
    ck_assert_int_eq(state.music, 1);
    play_ticks(200, PAD_FIRE);
    ck_assert_int_eq(play_count("e"), 0);
    ck_assert_int_eq(state.music, 0);
    ck_assert_int_gt(WORD(state.clock), 50);
}
END_TEST

START_TEST(a_dropped_capsule_holds_the_waves_weapon) {
    start("side", "'behaviour': 'flier', 'with': {'drop': 'capsule'}", "'with': ['tide']", NORMAL);
    play_ticks(300, PAD_FIRE);
    ck_assert_int_eq(WORD(state.weapon.held), WEAPON_BIT(WEAPON_tide));
}
END_TEST

START_TEST(every_mistake_in_an_enemy_is_told_at_once) {
    const char *problems = fixture_level(
        "'enemies': {'a': {'behaviour': 'flyer'},"
        "'b': {'behaviour': 'flier', 'hp': 0, 'sprite': 'mothh', 'with': {'sped': 2, 'speed': 9,"
        "'sway': 1.5, 'fire': 'aimd', 'drop': 'medall', 'damage': '3', 'reload': [20, 20, 20, 5],"
        "'drift': 0.3, 'animate': true, 'colour': 1, 'SWAY': 2}},"
        "'c': {'behaviour': 'flier', 'script': 'e.script'}, 'd': {'script': 'e.script', 'with': "
        "{}}},"
        "'waves': [{'at': -1, 'enemy': 'dartt'}]");
    static const char *const expected[] = {
        "no behaviour \"flyer\"; did you mean \"flier\"?",
        "b.hp: must be 1 to 65535",
        "did you mean \"moth\"?",
        "with.sped: the behaviour \"flier\" has no such parameter; did you mean \"speed\"?",
        "with.speed: must be 0.5 to 7",
        "with.sway: must be a whole number",
        "did you mean \"aimed\"?",
        "with.drop: there is no enemy \"medall\"",
        "with.damage: must be a number, not a string",
        "with.reload: must be 20 to 240, not 5",
        "with.drift: ",
        "with.animate: must be a number",
        "it has speed, sway",
        "with.SWAY: duplicate",
        "c: give \"script\" or \"behaviour\", not both",
        "d: \"with\" is for a behaviour",
        "no enemy \"dartt\"",
    };
    for (int i = 0; i < COUNT_OF(expected); i++)
        ASSERT_SAYS(problems, expected[i]);
    ck_assert_int_eq(fixture_report.count, COUNT_OF(expected) + 1); // and the wave's `at`
}
END_TEST

// Whatever the ranges allow must assemble: the extremes of every parameter, taken from the file.
START_TEST(the_ends_of_every_range_assemble_and_run) {
    FILE *file = fopen(DATA_DIR "/behaviours.json", "rb");
    static char text[1 << 15];
    ck_assert_uint_gt(fread(text, 1, sizeof text - 1, file), 0);
    fclose(file);
    cJSON *root = cJSON_Parse(text), *parameter;
    const cJSON *behaviour = cJSON_GetArrayItem(root->child, _i / 4);
    const char *with = "'fire': 'ring', 'drop': 'medal'";
    cJSON_ArrayForEach(parameter, cJSON_GetObjectItem(behaviour, "parameters")) {
        const cJSON *end = cJSON_GetArrayItem(cJSON_GetObjectItem(parameter, "range"), _i / 2 % 2);
        if (end)
            with = fixture_format("%s, '%s': %g", with, parameter->string, end->valuedouble);
    }
    const char *enemy = fixture_format("'behaviour': '%s', 'sprite': '%s', 'with': {%s}",
                                       behaviour->string, _i % 3 ? "none" : "kraken", with);
    cJSON_Delete(root);
    start(views[_i % 2], enemy, "'count': 3", EXPERT);
    play_ticks(400, PAD_FIRE);
    ck_assert_int_eq(state.fault.cause, 0);
}
END_TEST

static const char *own_behaviour(const char *parameters, const char *with) {
    return fixture_level(fixture_format(
        "'enemies': {'e': {'behaviour': 'own', 'with': {%s}}, 'plain': {'behaviour': 'own'}},"
        "'waves': [{'at': 0, 'enemy': 'e', 'x': 100}, {'at': 0, 'enemy': 'plain', 'x': 100}],"
        "'behaviours': {'own': {'side': {'script': 'e.script', 'hp': 5}, 'parameters': {%s}}}",
        with, parameters));
}

START_TEST(a_mod_defines_its_own) {
    scratch_write("e.script", "SET v1, 一\nSET v2, pace.eighths\nSET v3, mood\nSET v4, hp\n"
                              "IF mood.sad\n IF child\n SPAWN child, 0, 0\n ELSE\n SET v5, 1\n"
                              " ENDIF\n PTNSET face+1\nelse\n SET v5, 2\nendif\n"
                              "if: IDLE\nelse LB\n");
    ASSERT_CLEAN(own_behaviour("'一': {'default': 7}, 'pace': {'type': 'speed', 'default': -1.125},"
                               "'mood': {'type': 'choice', 'choices': ['glad', 'sad'],"
                               "'default': 'glad'}, 'child': {'type': 'enemy', 'default': 'none'},"
                               "'face': {'type': 'sprite', 'default': 'pod'}",
                               "'一': [1, 2, 3, 4], 'Mood': 'SAD', 'child': 'medal'"));
    pack_insert(fixture_stage.pack, fixture_stage.banks);
    game_start(&(Start){.difficulty = HARD});
    game_tick(0, 0);
    const uint8_t *e = &state.actors[1].work[WORK_VARIABLES];
    const uint8_t *plain = &state.actors[2].work[WORK_VARIABLES];
    ck_assert_mem_eq(e, ((uint8_t[]){3, 256 - 9, 1, 5, 0}), 5);
    ck_assert_mem_eq(plain, ((uint8_t[]){7, 256 - 9, 0, 5, 2}), 5);
    ck_assert_int_eq(state.actors[1].pattern, 24);
    ck_assert_str_eq(stage_kind_name(&fixture_stage, state.actors[3].kind), "medal");
}
END_TEST

START_TEST(a_faulty_behaviour_is_refused) {
    static const char *const cases[][3] = {
        {"", "'a': {'default': 300}", "default: must be -128 to 255"},
        {"", "'a': {'default': 1, 'range': [2, 1]}", "least value first"},
        {"", "'a': {'default': 1, 'range': [0, 1e300]}", "each end of \"range\""},
        {"", "'a': {'default': 'x', 'choices': ['x', 'y']}", "go together"},
        {"", "'a': {'type': 'choice', 'default': 'x', 'choices': ['x', 'X']}", "duplicate choice"},
        {"", "'a': {'type': 'tune', 'default': 'boss', 'range': [0, 1]}", "only a number"},
        {"", "'a': {'type': 'tune', 'default': 'bos'}", "did you mean \"boss\"?"},
        {"", "'a b': {'default': 1}", "a script must be able to write this"},
        {"", "'hp': {'default': 1}", "choose another"},
        {"size EQU 2", "'size': {'default': 1}", "e.script:1: \"size\" is already a parameter"},
        {"IF sise\nENDIF", "'size': {'default': 1}", "did you mean \"size\"?"},
        {"IDLE\nIF hp", "", "e.script:2: this IF has no ENDIF"},
        {"ENDIF", "", "e.script:1: ENDIF has no IF"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        scratch_write("e.script", cases[i][0]);
        ASSERT_SAYS(own_behaviour(cases[i][1], ""), cases[i][2]);
    }
    scratch_write("e.script", "NONSENSE");
    const char *own = "'behaviours': {'own': {'depth': {'script': 'e.script'}}}";
    ASSERT_SAYS(fixture_level(own), "unknown instruction");
    ASSERT_SAYS(fixture_level(fixture_format("%s, 'enemies': {'e': {'behaviour': 'own'}},"
                                             "'waves': [{'at': 0, 'enemy': 'e'}]",
                                             own)),
                "\"own\" is only for the depth view");
}
END_TEST

void suite_add_tests(TCase *tests) {
    fixture_attach(tests);
    tcase_add_loop_test(tests, each_but_the_boss_comes_into_view_and_leaves, 0, 10);
    tcase_add_loop_test(tests, a_flier_keeps_its_speed_and_sway, 0, DIFFICULTIES);
    tcase_add_loop_test(tests, each_pattern_fires_its_number, 0, 12);
    tcase_add_loop_test(tests, divers_and_chasers_reach_a_ship_that_stays_put, 0, 6);
    tcase_add_loop_test(tests, a_boss_holds_the_clock_through_its_phases_and_then_wins, 0, 2);
    tcase_add_test(tests, a_mid_boss_gives_back_the_clock_and_the_music);
    tcase_add_test(tests, a_dropped_capsule_holds_the_waves_weapon);
    tcase_add_test(tests, every_mistake_in_an_enemy_is_told_at_once);
    tcase_add_loop_test(tests, the_ends_of_every_range_assemble_and_run, 0,
                        4 * COUNT_OF(behaviours));
    tcase_add_test(tests, a_mod_defines_its_own);
    tcase_add_test(tests, a_faulty_behaviour_is_refused);
}
