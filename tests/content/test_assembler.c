// What sound scripts assemble to.
#include "content/fixture.h"
#include "content/instruction.h"

#define BYTES(...) (const uint8_t[]){__VA_ARGS__}, sizeof((uint8_t[]){__VA_ARGS__})

static const uint8_t *code(void) {
    return fixture_at(HEADER->kinds[1].script);
}

// The label in the Word at this offset of the code, counted from the script's top.
static int label_at(int offset) {
    return (code()[offset] | code()[offset + 1] << 8) - WORD(HEADER->kinds[1].script.offset);
}

static const struct {
    const char *text;
    const uint8_t *bytes;
    size_t size;
} cases[] = {
    {"", BYTES(OP_cend)},
    {"CPUT", BYTES(OP_cput, OP_cend)},
    {"\t sizeSet  4 ,8 ; comment, with \"commas", BYTES(OP_sizeset, 4, 8)},
    {"XDEC\nXDEC2\nyinc9", BYTES(OP_xdec, 1, OP_xdec, 2, OP_yinc, 9)},
    {"INFSET6 1\nCNT8INI\nCOUNT2 0x1f", BYTES(OP_infset, 6, 1, OP_cntini, 8, OP_count, 2, 31)},
    {"MOVE -1, 010", BYTES(OP_move, 255, 10)},
    {"MOVE -128, 3 - -2 + 1", BYTES(OP_move, VALUE_ESCAPE, VALUE_ESCAPE, 6)},
    {"SET g16, left", BYTES(OP_set, VAR_LAST_BYTE, VALUE_ESCAPE, VALUE_ESCAPE)},
    {"SET X, Aim", BYTES(OP_set, VAR_x, VALUE_ESCAPE, VAR_aim)},
    {"ADD p8, c1", BYTES(OP_add, VAR_PARENT + 7, VALUE_ESCAPE, VAR_COUNTERS)},
    {"WAIT 4/3/2/1", BYTES(OP_wait, VALUE_ESCAPE, VALUE_BY_DIFFICULTY, 4, 3, 2, 1)},
    {"WAIT 5/5/5/5", BYTES(OP_wait, 5, OP_cend)},
    {"WAIT n+1\nn EQU 1/2/3/4", BYTES(OP_wait, VALUE_ESCAPE, VALUE_BY_DIFFICULTY, 2, 3, 4, 5)},
    {"VELOCITY -15.875, .5", BYTES(OP_velocity, 129, 4)},
    {"fast equ 2\nVELOCITY fast, fast - 0.125", BYTES(OP_velocity, 16, 15)},
    {"left EQU v2\nSET left, up", BYTES(OP_set, VAR_OWN + 1, ANGLE_UP)},
    {"x: EQU 7\nWAIT x", BYTES(OP_wait, 7)},
    {"速さ EQU 3\nWAIT 速さ", BYTES(OP_wait, 3)},
    {"TRAIT ground+boss\nSOUND hit_sound", BYTES(OP_trait, 0x81, OP_sound, EVENT_HIT)},
    {"PTNSET 31\nPTNSET none", BYTES(OP_ptnset, 31, OP_ptnset, PATTERN_NONE)},
    {"BOMB explosion, 6", BYTES(OP_bomb, PATTERN_EXPLOSION, 6)},
    {"ANIM strip+1, 2, 4", BYTES(OP_anim, PATTERN_FIXED + 1, 2, 4)},
    {"TOUGH 0x1234", BYTES(OP_tough, 0x34, 0x12)},
    {"PLACE -64, 319", BYTES(OP_place, 0x00, 0xE0, 0x80, 0x9F)},
    {"SCORE 120450", BYTES(OP_score, 1, 2, 0, 4, 5, 0)},
    {"SPAWN E, 1, 2", BYTES(OP_spawn, 1, 1, 2)},
    {"ONHIT None", BYTES(OP_onhit, 0xFF, 0xFF)},
    {"\xEF\xBB\xBFXINC\r\nYINC\rCPUT\r\n\x1A", BYTES(OP_xinc, 1, OP_yinc, 1, OP_cput, OP_cend)},
    {"CPUT ; \x93\x47\x95\x5C\x81\x40　\nXINC", BYTES(OP_cput, OP_xinc, 1)},
};

START_TEST(text_becomes_bytes) {
    ASSERT_CLEAN(fixture_script(cases[_i].text));
    ck_assert_mem_eq(code(), cases[_i].bytes, cases[_i].size);
}
END_TEST

START_TEST(labels_may_be_spelt_like_anything_else) {
    ASSERT_CLEAN(fixture_script("loop LB\n JUMP hit\nleft:\nHIT: JUMP Loop\n JLB left\n"
                                " JUMP bomb\nbomb lb"));
    ck_assert_int_eq(label_at(1), 3);
    ck_assert_int_eq(label_at(4), 0);
    ck_assert_int_eq(label_at(7), 3);
    ck_assert_int_eq(label_at(10), 12);
    ck_assert_int_eq(code()[12], OP_cend);
}
END_TEST

START_TEST(tables_follow_the_code) {
    ASSERT_CLEAN(fixture_script("a: DATA 1, -1\n DATA ship+1\n LOOKUP v1, b, 0\n"
                                "b LB\n DATA 128\n LOOKUP v1, a, 0"));
    static const uint8_t tail[] = {OP_cend, 2, 1, 255, 1, 0, 128};
    ck_assert_mem_eq(code() + 10, tail, sizeof tail);
    ck_assert_int_eq(label_at(2), 15);
    ck_assert_int_eq(label_at(7), 11);
}
END_TEST

START_TEST(a_file_is_included_once) {
    scratch_write("lib/a.script", "XINC\nINCLUDE \"b;.script\"\nINCLUDE \"../e.script\"");
    scratch_write("lib/b;.script", "n EQU 9\nYINC");
    ASSERT_CLEAN(fixture_script("include \"lib\\A.script\"\nINCLUDE \"lib/b;.script\"\nWAIT n"));
    static const uint8_t bytes[] = {OP_xinc, 1, OP_yinc, 1, OP_wait, 9, OP_cend};
    ck_assert_mem_eq(code(), bytes, sizeof bytes);
}
END_TEST

START_TEST(a_pattern_operand_prefers_a_sprite) {
    fixture_write_png("s.png", 16, 16, 0xFFFFFFFF, 0);
    scratch_write("e.script", "PTNSET shield\nWAIT shield\nPTNSET big-one");
    ASSERT_CLEAN(fixture_level("'sprites': {'shield': {'image': 's.png'}, 'big-one': {'image': "
                               "'s.png'}}, 'enemies': {'e': {'script': 'e.script'}},"
                               "'waves': [{'at': 0, 'enemy': 'e'}]"));
    ck_assert_int_eq(code()[1], PATTERN_FIXED);
    ck_assert_int_eq(code()[4], VAR_shield);
    ck_assert_int_eq(code()[6], PATTERN_FIXED + 1);
}
END_TEST

START_TEST(a_script_that_fills_a_bank_gets_its_own) {
    ASSERT_CLEAN(fixture_script(fixture_format("%sa: JUMP a", fixture_repeat("CPUT\n", 8188))));
    ck_assert_int_eq(HEADER->kinds[1].script.bank, 1);
    ck_assert_int_eq(label_at(8189), 8188);
}
END_TEST

static const char *written(const Operand *operand, int number) {
    switch (operand->type) {
    case OPERAND_SPEED:
        return fixture_format("%g", number / 8.0);
    case OPERAND_VARIABLE:
        return instruction_variable_name(number);
    case OPERAND_ENEMY:
        return "e";
    case OPERAND_TUNE:
        return "boss";
    case OPERAND_LABEL:
    case OPERAND_HANDLER:
        return "top";
    case OPERAND_TABLE:
        return "table";
    default:
        return fixture_format("%d", number);
    }
}

// Assembles the instruction with one operand as given and the others at their least.
static const char *try_operand(const Instruction *instruction, int which, int number) {
    const char *line = instruction->spelling, *mark = strchr(line, '#'), *gap = " ";
    for (int i = 0; i < instruction->operand_count; i++) {
        const Operand *operand = &instruction->operands[i];
        const char *text = written(operand, i == which ? number : operand->least);
        if (mark && i == 0) {
            line = fixture_format("%.*s%s%s", (int)(mark - line), line, text, mark + 1);
        } else {
            line = fixture_format("%s%s%s", line, gap, text);
            gap = ", ";
        }
    }
    return fixture_script(fixture_format("top: %s\ntable: DATA 0", line));
}

START_TEST(every_operand_has_the_range_of_its_row) {
    const Instruction *instruction = instruction_get(_i);
    ck_assert_int_lt(instruction->operand_count, OPERAND_LIMIT);
    ASSERT_CLEAN(try_operand(instruction, -1, 0));
    ck_assert_int_eq(code()[0], _i);
    for (int i = 0; i < instruction->operand_count; i++) {
        const Operand *operand = &instruction->operands[i];
        if (operand->least == operand->most)
            continue;
        if (strcmp(operand->name, "frames") != 0) // no sprite has that many
            ASSERT_CLEAN(try_operand(instruction, i, operand->most));
        ASSERT_SAYS(try_operand(instruction, i, operand->most + 1), "e.script:1: ");
        if (operand->type != OPERAND_VARIABLE)
            ASSERT_SAYS(try_operand(instruction, i, operand->least - 1), "e.script:1: ");
    }
}
END_TEST

void suite_add_tests(TCase *tests) {
    fixture_attach(tests);
    tcase_add_loop_test(tests, text_becomes_bytes, 0, COUNT_OF(cases));
    tcase_add_test(tests, labels_may_be_spelt_like_anything_else);
    tcase_add_test(tests, tables_follow_the_code);
    tcase_add_test(tests, a_file_is_included_once);
    tcase_add_test(tests, a_pattern_operand_prefers_a_sprite);
    tcase_add_test(tests, a_script_that_fills_a_bank_gets_its_own);
    tcase_add_loop_test(tests, every_operand_has_the_range_of_its_row, 0, OPCODE_COUNT);
}
