#include "content/instruction.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const Operand types[] = {
    {"digit", OPERAND_DIGIT, 1, WORK_GROUP},
    {"times", OPERAND_TIMES, 1, 9},
    {"byte", OPERAND_NUMBER, INT8_MIN, UINT8_MAX},
    {"speed", OPERAND_SPEED, -INT8_MAX, INT8_MAX},
    {"pattern", OPERAND_PATTERN, 0, PATTERN_FIXED - 1},
    {"variable", OPERAND_VARIABLE, 0, VAR_FIRST_SENSOR - 1},
    {"word", OPERAND_WORD, 1, UINT16_MAX},
    {"place", OPERAND_PLACE, PLACE_MIN, PLACE_MAX},
    {"points", OPERAND_POINTS, 0, POINTS_LIMIT},
    {"enemy", OPERAND_ENEMY, 0, 0},
    {"tune", OPERAND_TUNE, 0, 0},
    {"label", OPERAND_LABEL, 0, 0},
    {"handler", OPERAND_HANDLER, 0, 0},
    {"table", OPERAND_TABLE, 0, 0},
};

static Operand parse_type(const char *text, size_t size) {
    for (int i = 0; i < LENGTH_OF(types); i++)
        if (strlen(types[i].name) == size && strncmp(types[i].name, text, size) == 0)
            return types[i];
    char *end;
    int least = (int)strtol(text, &end, 10);
    if (strncmp(end, "..", 2) != 0) {
        fprintf(stderr, "OPCODES has an unknown type: %s\n", text);
        abort();
    }
    return (Operand){"", OPERAND_NUMBER, least, (int)strtol(end + 2, NULL, 10)};
}

static void parse_operands(Instruction *instruction, const char *text) {
    while (*text && instruction->operand_count < OPERAND_LIMIT) {
        Operand *operand = &instruction->operands[instruction->operand_count++];
        const char *type = strchr(text, ':') + 1, *end = type + strcspn(type, ",");
        *operand = parse_type(type, (size_t)(end - type));
        snprintf(operand->name, sizeof operand->name, "%.*s", (int)(type - 1 - text), text);
        text = end + strspn(end, ", ");
    }
}

#define OPCODE_ROW(handler, spelling, operands) {spelling, operands},
static const struct { const char *spelling, *operands; } rows[] = {OPCODES(OPCODE_ROW)};

const Instruction *instruction_get(int opcode) {
    static Instruction parsed[OPCODE_COUNT];
    Instruction *instruction = &parsed[opcode];
    if (!instruction->spelling) {
        *instruction = (Instruction){.spelling = rows[opcode].spelling, .opcode = (uint8_t)opcode};
        parse_operands(instruction, rows[opcode].operands);
    }
    return instruction;
}

static bool spells(const char *word, const char *spelling, int *digit) {
    *digit = -1;
    for (; *spelling; spelling++) {
        if (*spelling != '#') {
            if (SDL_toupper((unsigned char)*word++) != *spelling)
                return false;
            continue;
        }
        // Any number matches, so that the message can be about its range.
        for (; SDL_isdigit((unsigned char)*word) && *digit < 1000; word++)
            *digit = SDL_max(*digit, 0) * 10 + *word - '0';
    }
    return !*word;
}

const Instruction *instruction_find(const char *word, int *digit) {
    int initial = SDL_toupper((unsigned char)*word);
    for (int opcode = 0; opcode < OPCODE_COUNT; opcode++)
        if (*rows[opcode].spelling == initial && spells(word, rows[opcode].spelling, digit))
            return instruction_get(opcode);
    return NULL;
}

void instruction_offer(Hint *hint) {
    const char *digit = strpbrk(hint->word, "123456789");
    for (int opcode = 0; opcode < OPCODE_COUNT; opcode++) {
        const Instruction *instruction = instruction_get(opcode);
        char word[INSTRUCTION_WORD_SIZE];
        snprintf(word, sizeof word, "%s", instruction->spelling);
        char *mark = strchr(word, '#');
        if (mark && digit)
            *mark = *digit;
        else if (mark)
            *mark = instruction->operands[0].type == OPERAND_TIMES ? '\0' : '1';
        names_offer(hint, word);
    }
}

#define VARIABLE_NAME(name, meaning) #name,
const char *instruction_variable_name(int variable) {
    static const char *const named[] = {PROPERTIES(VARIABLE_NAME) SENSORS(VARIABLE_NAME)};
    static const struct {
        char letter;
        int first;
    } groups[] = {
        {'g', VAR_GLOBALS}, {'p', VAR_PARENT}, {'v', VAR_OWN}, {'c', VAR_COUNTERS}, {'i', VAR_INFO},
    };
    static char numbered[VAR_FIRST_PROPERTY][INSTRUCTION_WORD_SIZE];
    if (variable >= VAR_FIRST_PROPERTY)
        return named[variable - VAR_FIRST_PROPERTY];
    for (int i = 0; i < LENGTH_OF(groups) && !*numbered[variable]; i++)
        if (variable >= groups[i].first)
            snprintf(numbered[variable], INSTRUCTION_WORD_SIZE, "%c%d", groups[i].letter,
                     variable - groups[i].first + 1);
    return numbered[variable];
}

bool instruction_speed(double speed, int least, int most, int *eighths,
                       char cause[INSTRUCTION_CAUSE_SIZE]) {
    const double step = 1.0 / SPEED_ONE;
    double scaled = speed * SPEED_ONE;
    if (scaled < least || scaled > most) {
        snprintf(cause, INSTRUCTION_CAUSE_SIZE, "must be %g to %g, not %.15g", least * step,
                 most * step, speed);
        return false;
    }
    if (scaled != floor(scaled)) {
        snprintf(cause, INSTRUCTION_CAUSE_SIZE,
                 "must be a multiple of %g; the nearest to %.15g are %g and %g", step, speed,
                 floor(scaled) * step, (floor(scaled) + 1) * step);
        return false;
    }
    *eighths = (int)scaled;
    return true;
}
