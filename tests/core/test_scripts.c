// Runs each file in scripts/ as an enemy, and checks what its comments expect, from top to bottom:
//
//   ; tick 3: x 96, child.v1 5   plays until 3 ticks are done, then checks those readings
//   ; pad 32                     holds these buttons from then on
//   ; energy 10                  sets the ship's
//   ; fault: cause               plays on until this line stops the level, for that cause
//
// The enemy comes in the first tick at 100, 88, with a box of 16 by 16, a toughness of 3 and a
// score of 100, on expert. The enemy `child` is the same file from its label `born`.
#include <SDL.h>
#include <glob.h>

#include "content/instruction.h"
#include "core/readout.h"
#include "support/play.h"
#include "support/scratch.h"

static glob_t files;

static char *read_script(size_t number) {
    char *text = SDL_LoadFile(files.gl_pathv[number], NULL);
    ck_assert_ptr_nonnull(text);
    return text;
}

// Cuts the first line off the text.
static char *next_line(char **text) {
    char *line = *text, *end = strchr(line, '\n');
    if (!end)
        return NULL;
    *end = '\0';
    *text = end + 1;
    return line;
}

static int rank_of(const Actor *actor) {
    int rank = 0;
    while (rank < state.actor_count && &state.actors[state.order[rank]] != actor)
        rank++;
    return rank;
}

static int reading(const Actor *actor, const char *name) {
    for (int variable = 0; variable < WORK_SIZE; variable++)
        if (strcmp(name, instruction_variable_name(variable)) == 0)
            return actor->work[variable];
    const Bullet *bullet = state.bullets;
    while (!bullet->size && bullet < &state.bullets[BULLET_LIMIT - 1])
        bullet++;
#define EVENT_READING(constant, event) {event, state.events[constant]},
    const struct {
        const char *name;
        int value;
    } readings[] = {{"alive", actor->flags != 0},
                    {"shown", (actor->flags & ACTOR_SHOWN) != 0},
                    {"flash", (actor->flags & ACTOR_FLASH) != 0},
                    {"x", PLACE_UNITS(actor->x)},
                    {"y", PLACE_UNITS(actor->y)},
                    {"depth", actor->depth},
                    {"frame", actor->pattern},
                    {"music", state.music},
                    {"half_width", actor->half_width},
                    {"half_height", actor->half_height},
                    {"traits", actor->traits},
                    {"toughness", WORD(actor->toughness)},
                    {"condition", actor->condition != 0},
                    {"rank", rank_of(actor)},
                    {"bullets", play_bullet_count()},
                    {"bullet_x", bullet->x.hi},
                    {"bullet_y", bullet->y.hi},
                    {"bullet_size", bullet->size},
                    {"bullet_damage", bullet->damage},
                    {"shield", state.player.shield},
                    {"energy", state.player.energy},
                    {"weapons", WORD(state.weapon.held)},
                    {"finale", state.finale},
                    {"lives", state.player.lives},
                    {"score", (int)readout_score()},
                    {"clock", WORD(state.clock)},
                    {"scroll", WORD(state.terrain.column) * TILE_SIZE + SCROLL_FINE},
                    {"cleared", state.outcome == OUTCOME_CLEARED},
                    {"lost", state.outcome == OUTCOME_LOST},
                    EVENTS(EVENT_READING)};
    for (int i = 0; i < COUNT_OF(readings); i++)
        if (strcmp(name, readings[i].name) == 0)
            return readings[i].value;
    ck_abort_msg("there is no reading called %s", name);
}

// `text` is like "3: x 96, y 88".
static void check_tick(char *text, uint8_t pad, const char *place) {
    uint32_t tick = (uint32_t)strtol(text, &text, 10);
    ck_assert_msg(tick >= readout_tick() && *text == ':', "%s: that tick is past", place);
    play_ticks((int)(tick - readout_tick()), pad);
    ck_assert_msg(tick == readout_tick(), "%s: the level is over", place);
    for (char *name = strtok(text, ":, "); name; name = strtok(NULL, ", ")) {
        const char *expected = strtok(NULL, ", "), *dot = strchr(name, '.');
        ck_assert_ptr_nonnull(expected);
        int value = dot ? reading(play_actor("child"), dot + 1) : reading(&state.actors[1], name);
        ck_assert_msg(value == strtol(expected, NULL, 10), "%s: %s is %d, not %s", place, name,
                      value, expected);
    }
}

static void check_fault(const char *file, int line, const char *cause, uint8_t pad) {
    for (int tick = 0; tick < 100; tick++)
        game_tick(pad, 0);
    ck_assert_msg(state.outcome == OUTCOME_FAULT, "no fault: %s", cause);
    Report report = {0};
    stage_report_fault(&play_stage, &report);
    ck_assert_msg(strstr(report.text, play_format("%s:%d: ", file, line)) &&
                      strstr(report.text, cause),
                  "not line %d and \"%s\", but %s", line, cause, report.text);
    report_free(&report);
}

static char *after(char *line, const char *marker) {
    char *found = strstr(line, marker);
    return found ? found + strlen(marker) : NULL;
}

START_TEST(a_script_does_what_its_comments_say) {
    char *text = read_script((size_t)_i), *rest = text;
    PlayLevel level = {.enemies = {{"subject", text, "'hp': 3, 'score': 100, 'size': [4, 8]"}},
                       .waves = "{'at': 0, 'enemy': 'subject', 'x': 100, 'y': 88}",
                       .terrain = {[21] = "####################"},
                       .start.difficulty = EXPERT};
    if (strstr(text, "\nborn:"))
        level.enemies[1] = (PlayEnemy){"child", text, "'entry': 'born'"};
    play_level(&level);

    uint8_t pad = 0;
    char *line, *said;
    for (int number = 1; (line = next_line(&rest)); number++) {
        if ((said = after(line, "; tick ")))
            check_tick(said, pad, play_format("%s:%d", strrchr(files.gl_pathv[_i], '/'), number));
        else if ((said = after(line, "; pad ")))
            pad = (uint8_t)strtol(said, NULL, 10);
        else if ((said = after(line, "; energy ")))
            state.player.energy = (uint8_t)strtol(said, NULL, 10);
        else if ((said = after(line, "; fault: ")))
            check_fault("subject.script", number, said, pad);
    }
    ck_assert_msg(readout_tick(), "%s expects nothing", files.gl_pathv[_i]);
    SDL_free(text);
}
END_TEST

// Notes the instruction on a line, and the variables among its operands.
static void note_words(char *line, bool *opcodes, bool *variables) {
    line[strcspn(line, ";")] = '\0';
    char *colon = strchr(line, ':');
    const char *word = strtok(colon ? colon + 1 : line, " ");
    int digit;
    const Instruction *instruction = word ? instruction_find(word, &digit) : NULL;
    if (!instruction)
        return;
    opcodes[instruction->opcode] = true;
    while ((word = strtok(NULL, ", ")))
        for (int variable = 0; variable < VARIABLE_COUNT; variable++)
            variables[variable] |= strcmp(word, instruction_variable_name(variable)) == 0;
}

START_TEST(every_instruction_and_named_variable_is_in_some_script) {
    bool opcodes[OPCODE_COUNT] = {0}, variables[VARIABLE_COUNT] = {0};
    for (size_t number = 0; number < files.gl_pathc; number++) {
        char *text = read_script(number), *rest = text, *line;
        while ((line = next_line(&rest)))
            note_words(line, opcodes, variables);
        SDL_free(text);
    }
    for (int opcode = 0; opcode < OPCODE_COUNT; opcode++)
        ck_assert_msg(opcodes[opcode], "no script has %s", instruction_get(opcode)->spelling);
    for (int variable = VAR_FIRST_PROPERTY; variable < VARIABLE_COUNT; variable++)
        ck_assert_msg(variables[variable], "no script has %s", instruction_variable_name(variable));
}
END_TEST

START_TEST(every_numbered_variable_is_a_byte_of_its_own) {
    const char *script = "";
    for (int variable = 0; variable <= VAR_LAST_BYTE; variable++)
        script =
            play_format("%sSET %s, %d\n ADD %s, 100\n", script, instruction_variable_name(variable),
                        variable, instruction_variable_name(variable));
    play_level(&(PlayLevel){
        .enemies = {{"parent", "SPAWN child, 0, 0\n IDLE", NULL}, {"child", script, NULL}},
        .waves = "{'at': 0, 'enemy': 'parent'}"});
    play_ticks(2, 0);
    for (int i = 0; i < WORK_SIZE; i++)
        ck_assert_int_eq(play_actor("child")->work[i], 100 + i);
    for (int i = 0; i < WORK_GROUP; i++)
        ck_assert_int_eq(play_actor("parent")->work[WORK_VARIABLES + i], 100 + VAR_PARENT + i);
    for (int i = 0; i < GLOBAL_LIMIT; i++)
        ck_assert_int_eq(state.globals[i], 100 + VAR_GLOBALS + i);
}
END_TEST

START_TEST(each_difficulty_takes_its_own_value_and_rules) {
    play_level(&(PlayLevel){.enemies = {{"e", "SET g1, 10/11/12/13", NULL}},
                            .waves = "{'at': 0, 'enemy': 'e'}",
                            .rules = "'shield': [20, 21, 22, 23]",
                            .start.difficulty = (uint8_t)_i});
    play_ticks(1, 0);
    ck_assert(state.globals[0] == 10 + _i && state.player.shield == 20 + _i);
}
END_TEST

START_TEST(the_first_fault_is_reported_in_the_file_that_holds_it) {
    scratch_write("play/shared.script", "; Included.\n\nspin: JUMP spin\n");
    play_level(&(PlayLevel){.enemies = {{"first", "JUMP spin\nINCLUDE \"shared.script\"\n", NULL},
                                        {"second", "RET", NULL}},
                            .waves = "{'at': 0, 'enemy': 'first'}, {'at': 0, 'enemy': 'second'}"});
    check_fault("shared.script", 3, "loops without", 0);
}
END_TEST

START_TEST(the_ship_can_fault_before_the_first_tick) {
    play_level(&(PlayLevel){.enemies = {{"ship", "PLACE 40, 88\nRET\n", NULL}}});
    check_fault("ship.script", 2, "RET without", 0);
    ck_assert_int_eq(readout_tick(), 0);
}
END_TEST

static void forget_files(void) {
    globfree(&files);
}

void suite_add_tests(TCase *tests) {
    if (glob(SOURCE_DIR "/tests/core/scripts/*.script", 0, NULL, &files) || atexit(forget_files))
        return; // a suite with no tests fails
    tcase_add_loop_test(tests, a_script_does_what_its_comments_say, 0, (int)files.gl_pathc);
    tcase_add_test(tests, every_instruction_and_named_variable_is_in_some_script);
    tcase_add_test(tests, every_numbered_variable_is_a_byte_of_its_own);
    tcase_add_loop_test(tests, each_difficulty_takes_its_own_value_and_rules, 0, DIFFICULTIES);
    tcase_add_test(tests, the_first_fault_is_reported_in_the_file_that_holds_it);
    tcase_add_test(tests, the_ship_can_fault_before_the_first_tick);
}
