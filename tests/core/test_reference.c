// docs/scripts.md against the tables that define the language.
#include <SDL.h>

#include "content/instruction.h"
#include "support/play.h"

// The page from one heading or fence up to the next mark.
static const char *section(const char *from, const char *to) {
    char *text = SDL_LoadFile(SOURCE_DIR "/docs/scripts.md", NULL);
    ck_assert_ptr_nonnull(text);
    const char *page = play_format("%s", text);
    SDL_free(text);
    const char *start = strstr(page, from);
    ck_assert_msg(start, "the page has no %s", from);
    start += strlen(from);
    const char *end = strstr(start, to);
    return end ? play_format("%.*s", (int)(end - start), start) : start;
}

static void assemble(const char *script) {
    play_level(&(PlayLevel){.enemies = {{"example", script, NULL}, {"dart", "IDLE", NULL}},
                            .waves = "{'at': 0, 'enemy': 'example'}"});
}

START_TEST(every_instruction_has_an_example_that_assembles) {
    bool shown[OPCODE_COUNT] = {0};
    const char *script = "";
    const char *row = section("\n## Instructions", "\n## ");
    while ((row = strstr(row, "\n| `"))) {
        row += strlen("\n| `");
        if (SDL_islower(*row)) // a trait
            continue;
        const char *word = play_format("%.*s", (int)strcspn(row, " `"), row);
        int digit;
        const Instruction *instruction = instruction_find(word, &digit);
        ck_assert_msg(instruction, "%s is no instruction", word);
        shown[instruction->opcode] = true;
        script = play_format("%s%.*s\n", script, (int)strcspn(row, "`"), row);
    }
    for (int opcode = 0; opcode < OPCODE_COUNT; opcode++)
        ck_assert_msg(shown[opcode], "%s has no row", instruction_get(opcode)->spelling);
    assemble(play_format("%slabel: CEND\ntable: DATA 1, 2\n", script));
}
END_TEST

START_TEST(the_opening_example_plays) {
    assemble(section("```\n", "```"));
    play_ticks(45, 0);
    ck_assert_int_eq(play_bullet_count(), 1);
}
END_TEST

static void assert_has(const char *text, const char *words) {
    ck_assert_msg(strstr(text, words), "the page lacks %s", words);
}

START_TEST(every_trait_and_event_is_listed) {
    const char *traits = section("| Trait |", "\n\n"), *sound = section("| `SOUND", "\n");
#define HAS_TRAIT(constant, bit, name, meaning) assert_has(traits, "| `" name "` |");
    TRAITS(HAS_TRAIT)
#define HAS_EVENT(constant, name) assert_has(sound, "`" name "`");
    EVENTS(HAS_EVENT)
}
END_TEST

START_TEST(every_variable_has_a_row) {
    const char *names = "";
    const char *row = section("\n## Variables", "\n## ");
    while ((row = strstr(row, "\n| "))) {
        row += strlen("\n| ");
        names = play_format("%s%.*s", names, (int)strcspn(row, "|"), row);
    }
    static const int groups[] = {VAR_INFO,   VAR_COUNTERS, VAR_OWN,
                                 VAR_PARENT, VAR_GLOBALS,  VAR_FIRST_PROPERTY};
    for (int i = 1; i < COUNT_OF(groups); i++)
        assert_has(names, play_format("`%s` to `%s`", instruction_variable_name(groups[i - 1]),
                                      instruction_variable_name(groups[i] - 1)));
    for (int variable = VAR_FIRST_PROPERTY; variable < VARIABLE_COUNT; variable++)
        assert_has(names, play_format("`%s`", instruction_variable_name(variable)));
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_test(tests, every_instruction_has_an_example_that_assembles);
    tcase_add_test(tests, the_opening_example_plays);
    tcase_add_test(tests, every_trait_and_event_is_listed);
    tcase_add_test(tests, every_variable_has_a_row);
}
