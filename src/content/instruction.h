// The rows of OPCODES and of the variables, parsed for tools: the assembler, and tests that write
// scripts.
#ifndef CONTENT_INSTRUCTION_H
#define CONTENT_INSTRUCTION_H

#include "content/names.h"
#include "core/opcodes.h"

enum {
    OPERAND_LIMIT = 6,          // two more than any row has
    INSTRUCTION_WORD_SIZE = 24, // holds any spelling, or name of an operand or a variable
    INSTRUCTION_CAUSE_SIZE = 128,
    POINTS_LIMIT = 999999, // AWARD_DIGITS nines
};

// core/opcodes.h says how each is written and stored. `byte` and `A..B` are both OPERAND_NUMBER.
typedef enum {
    OPERAND_DIGIT,
    OPERAND_TIMES,
    OPERAND_NUMBER,
    OPERAND_SPEED,
    OPERAND_PATTERN,
    OPERAND_VARIABLE,
    OPERAND_WORD,
    OPERAND_PLACE,
    OPERAND_POINTS,
    OPERAND_ENEMY,
    OPERAND_TUNE,
    OPERAND_LABEL,
    OPERAND_HANDLER,
    OPERAND_TABLE,
} OperandType;

typedef struct {
    char name[INSTRUCTION_WORD_SIZE];
    OperandType type;
    int least, most; // of a literal; a speed's are in eighths, a variable's are its numbers
} Operand;

typedef struct {
    const char *spelling; // if it has a `#`, the first operand is written there
    uint8_t opcode;
    int operand_count;
    Operand operands[OPERAND_LIMIT];
} Instruction;

// For opcodes below OPCODE_COUNT.
const Instruction *instruction_get(int opcode);

// Finds the instruction that `word` spells, in any letter case. `*digit` is whatever number stands
// in place of the `#`, or -1.
const Instruction *instruction_find(const char *word, int *digit);
void instruction_offer(Hint *hint);

// For variables below VARIABLE_COUNT. Those below VAR_FIRST_SENSOR can be written.
const char *instruction_variable_name(int variable);

// Turns units a tick into eighths from `least` to `most`, or says why it cannot.
bool instruction_speed(double speed, int least, int most, int *eighths,
                       char cause[INSTRUCTION_CAUSE_SIZE]);

#endif
