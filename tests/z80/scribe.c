#include "z80/scribe.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "content/instruction.h"
#include "support/suite.h"

enum { LINES = 48, TABLES = 3, PATTERNS = 16, FRAMES = 16 };

static char text[LINES * 128 + TABLES * 256];
static uint32_t *chance;

__attribute__((format(printf, 1, 2))) static void put(const char *format, ...) {
    size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + used, sizeof text - used, format, arguments);
    va_end(arguments);
}

static int below(int limit) {
    return (int)suite_random(chance, (uint32_t)limit);
}

// Mostly small, which keeps actors on the field, but the extremes come up often.
static int between(int least, int most) {
    int kind = below(8);
    if (kind == 0)
        return below(2) ? least : most;
    if (kind > 2) {
        least = least < -12 ? -12 : least;
        most = most > 12 ? 12 : most;
    }
    return least + below(most - least + 1);
}

static void put_value(const Operand *operand) {
    if (below(4) == 0) {
        put("%s", instruction_variable_name(below(VARIABLE_COUNT)));
        return;
    }
    for (int n = below(8) ? 1 : DIFFICULTIES; n; n--) {
        if (operand->type == OPERAND_PATTERN)
            put("%d", below(PATTERNS));
        else if (operand->type == OPERAND_SPEED)
            put("%g", between(operand->least, operand->most) / (double)SPEED_ONE);
        else
            put("%d",
                between(operand->least, strcmp(operand->name, "frames") ? operand->most : FRAMES));
        put("%s", n > 1 ? "/" : "");
    }
}

static void put_operand(const Operand *operand, int line) {
    switch (operand->type) {
    case OPERAND_VARIABLE:
        put("%s", instruction_variable_name(below(VAR_FIRST_SENSOR)));
        break;
    case OPERAND_WORD:
    case OPERAND_POINTS:
        put("%d", between(operand->least, operand->most));
        break;
    case OPERAND_PLACE:
        put("%d", operand->least + below(operand->most - operand->least + 1));
        break;
    case OPERAND_ENEMY:
        put("e%d", below(SCRIBE_ENEMIES));
        break;
    case OPERAND_TUNE:
        put(below(2) ? "boss" : "none");
        break;
    case OPERAND_LABEL: // mostly onwards, or nearly every script would run away
        put("l%d", below(8) ? line + 1 + below(LINES - line < 6 ? LINES - line : 6) : below(LINES));
        break;
    case OPERAND_HANDLER:
        below(4) ? put("l%d", below(LINES)) : put("none");
        break;
    case OPERAND_TABLE:
        put("t%d", below(TABLES));
        break;
    default:
        put_value(operand);
    }
}

static void put_instruction(const Instruction *instruction, int line) {
    const Operand *operand = instruction->operands;
    for (const char *letter = instruction->spelling; *letter; letter++) {
        if (*letter == '#') {
            put("%d", between(operand->least, operand->most));
            operand++;
        } else {
            put("%c", *letter);
        }
    }
    for (const char *gap = " "; operand < instruction->operands + instruction->operand_count;) {
        put("%s", gap);
        put_operand(operand++, line);
        gap = ", ";
    }
}

const char *scribe_script(uint32_t *seed) {
    chance = seed;
    text[0] = '\0';
    put("%s", below(2) ? "ARM 7\n" : "");
    for (int line = 0; line < LINES; line++) {
        put("l%d: ", line);
        put_instruction(instruction_get(below(10) ? below(OPCODE_COUNT) : OP_wait), line);
        put("\n");
    }
    put("l%d: CPUT\n", LINES);
    for (int table = 0; table < TABLES; table++) {
        put("t%d: DATA %d", table, between(-128, 255));
        for (int n = below(40); n; n--)
            put(", %d", between(-128, 255));
        put("\n");
    }
    return text;
}
