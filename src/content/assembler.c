#include "content/assembler.h"

#include <math.h>
#include <string.h>

#include "content/expression.h"
#include "content/instruction.h"
#include "content/utf8.h"

static void emit(Script *script, int byte) {
    LIST_ADD(script->listing.arena, script->code) = (uint8_t)byte;
}

static void emit_word(Script *script, int word) {
    emit(script, word);
    emit(script, word >> 8);
}

void assembler_points(uint8_t *digits, int points) {
    for (int i = AWARD_DIGITS - 1; i >= 0; i--, points /= 10)
        digits[i] = (uint8_t)(points % 10);
}

static bool to_whole(const Site *site, double number, int least, int most, int *whole) {
    if (number != floor(number))
        return expression_fail(site, "must be a whole number, not %.15g", number);
    if (number < least || number > most)
        return expression_fail(site, "must be %d to %d, not %.15g", least, most, number);
    *whole = (int)number;
    return true;
}

// Reads a number that is stored as it is, and so is settled before the game starts.
static int read_fixed(const Site *site, char *text, int least, int most) {
    Value value;
    int whole = 0;
    if (!expression_read(site, text, &value))
        return 0;
    if (value.variable != EXPRESSION_NO_VARIABLE)
        return expression_fail(site, "must be a number, not a variable");
    for (int difficulty = 1; difficulty < DIFFICULTIES; difficulty++)
        if (value.amounts[difficulty].number != value.amounts[0].number)
            return expression_fail(site, "must be the same on every difficulty");
    to_whole(site, value.amounts[0].number, least, most, &whole);
    return whole;
}

// Checks that `frames` patterns exist from this one on.
static bool check_patterns(const Site *site, const Amount *amount, int frames) {
    int pattern = (int)amount->number;
    const Sprite *sprite = amount->sprite;
    if (sprite) {
        int frame = pattern - amount->first;
        return (frame >= 0 && frame + frames <= sprite->frames) ||
               expression_fail(site, "\"%s\" has frames 0 to %d, and no frame %d", sprite->is.name,
                               sprite->frames - 1, frame < 0 ? frame : frame + frames - 1);
    }

    for (int last = pattern + frames - 1; pattern <= last; pattern++)
        if (!roster_pattern(site->roster, pattern))
            return expression_fail(site, "there is no pattern %d; use 0 to %d, or a sprite's name",
                                   pattern, PATTERN_FIXED - 1);
    return true;
}

static bool to_byte(const Site *site, const Operand *operand, const Amount *amount, int *byte) {
    char cause[INSTRUCTION_CAUSE_SIZE];
    if (operand->type == OPERAND_SPEED)
        return instruction_speed(amount->number, operand->least, operand->most, byte, cause) ||
               expression_fail(site, "%s", cause);
    if (operand->type != OPERAND_PATTERN)
        return to_whole(site, amount->number, operand->least, operand->most, byte);
    return to_whole(site, amount->number, 0, UINT8_MAX, byte) && check_patterns(site, amount, 1);
}

// Returns whether the value is a sound literal.
static bool emit_value(Script *script, const Site *site, const Operand *operand, char *text,
                       Value *value) {
    if (!expression_read(site, text, value))
        return false;
    if (value->variable != EXPRESSION_NO_VARIABLE) {
        emit(script, VALUE_ESCAPE);
        emit(script, value->variable);
        return false;
    }
    int bytes[DIFFICULTIES] = {0};
    bool varies = false;
    for (int difficulty = 0; difficulty < DIFFICULTIES; difficulty++) {
        if (!to_byte(site, operand, &value->amounts[difficulty], &bytes[difficulty]))
            return false;
        varies |= bytes[difficulty] != bytes[0];
    }
    if (varies || (uint8_t)bytes[0] == VALUE_ESCAPE)
        emit(script, VALUE_ESCAPE);
    if (varies)
        emit(script, VALUE_BY_DIFFICULTY);
    for (int difficulty = 0; difficulty < (varies ? DIFFICULTIES : 1); difficulty++)
        emit(script, bytes[difficulty]);
    return true;
}

static void emit_variable(Script *script, const Site *site, char *text) {
    Value value;
    if (!expression_read(site, text, &value))
        return;
    if (value.variable == EXPRESSION_NO_VARIABLE)
        expression_fail(site, "must be a variable, such as v1");
    else if (value.variable >= VAR_FIRST_SENSOR)
        expression_fail(site, "\"%s\" can be read but not written",
                        instruction_variable_name(value.variable));
    emit(script, value.variable);
}

// For a message, to which the operand's name is added.
static const char *operand_place(const Script *script, const Site *site) {
    return arena_format(script->listing.arena, "%s:%d: %s ", site->at.file->shown, site->at.line,
                        site->word);
}

static void emit_enemy(Script *script, const Site *site, const char *name) {
    const Definitions *definitions = site->roster->definitions;
    const Enemy *enemy = definitions_find(definitions, ENEMIES, name);
    if (!enemy)
        definitions_need(definitions, ENEMIES, name, operand_place(script, site), site->operand,
                         site->listing->report);
    emit(script, enemy && enemy->is.sound ? roster_kind(site->roster, enemy) : 0);
}

// Returns the label's statement, or else -1 and perhaps a cause.
static int find_label(const Listing *listing, const char *name, bool of_table, const char **cause) {
    const Label *label = names_find(&listing->labels, name);
    *cause = NULL;
    if (label) {
        bool is_table = label->statement < listing->statements.count &&
                        listing->statements.items[label->statement].is_data;
        if (is_table == of_table)
            return label->statement;
        *cause = arena_format(listing->arena, "\"%s\" labels %s", name,
                              is_table ? "DATA, not code" : "code, not DATA");
    } else if (!listing->incomplete) {
        Hint hint = {.word = name};
        if (!report_is_full(listing->report))
            names_offer_all(&hint, &listing->labels);
        *cause = arena_format(listing->arena, "there is no label \"%.*s\"%s", NAME_LIMIT, name,
                              hint.text);
    }
    return -1;
}

static void emit_label(Script *script, const Site *site, OperandType type, const char *name) {
    if (type != OPERAND_HANDLER || !utf8_same(name, "none")) {
        const char *cause;
        int statement = find_label(&script->listing, name, type == OPERAND_TABLE, &cause);
        if (statement >= 0)
            LIST_ADD(script->listing.arena, script->references) =
                (Reference){script->code.count, statement};
        else if (cause)
            expression_fail(site, "%s", cause);
    }
    emit_word(script, NO_LABEL);
}

// Returns whether the operand is a sound literal, and then that is in `value`.
static bool emit_operand(Script *script, const Site *site, const Operand *operand, char *text,
                         Value *value) {
    uint8_t digits[AWARD_DIGITS];
    switch (operand->type) {
    case OPERAND_VARIABLE:
        emit_variable(script, site, text);
        return false;
    case OPERAND_WORD:
        emit_word(script, read_fixed(site, text, operand->least, operand->most));
        return false;
    case OPERAND_PLACE:
        emit_word(script, PLACE(read_fixed(site, text, operand->least, operand->most)));
        return false;
    case OPERAND_POINTS:
        assembler_points(digits, read_fixed(site, text, operand->least, operand->most));
        for (int i = 0; i < AWARD_DIGITS; i++)
            emit(script, digits[i]);
        return false;
    case OPERAND_ENEMY:
        emit_enemy(script, site, text);
        return false;
    case OPERAND_TUNE:
        emit(script, roster_tune(site->roster, text, operand_place(script, site), site->operand));
        return false;
    case OPERAND_LABEL:
    case OPERAND_HANDLER:
    case OPERAND_TABLE:
        emit_label(script, site, operand->type, text);
        return false;
    default:
        return emit_value(script, site, operand, text, value);
    }
}

static bool check_operand_count(const Listing *listing, const Statement *statement,
                                const Operand *operands, int wanted) {
    int given = *statement->operands != '\0';
    for (const char *at = statement->operands; *at; at++)
        given += *at == ',';
    if (given == wanted)
        return true;
    if (!wanted)
        return listing_fail(listing, statement->at, "%s takes no operands", statement->word);
    const char *names = operands[0].name;
    for (int i = 1; i < wanted; i++)
        names = arena_format(listing->arena, "%s, %s", names, operands[i].name);
    return listing_fail(listing, statement->at, "%s takes %d operand%s (%s), not %d",
                        statement->word, wanted, wanted > 1 ? "s, split by commas" : "", names,
                        given);
}

static void emit_operands(Script *script, Site site, const Operand *operands, int count,
                          char *rest) {
    Value pattern = {0};
    bool after_pattern = false;
    for (const Operand *operand = operands; operand < operands + count; operand++) {
        site.operand = operand->name;
        site.wants_sprite = operand->type == OPERAND_PATTERN;
        Value value = {0};
        bool literal = emit_operand(script, &site, operand, listing_cut(&rest, ','), &value);
        if (literal && after_pattern && strcmp(operand->name, "frames") == 0)
            for (int difficulty = 0; difficulty < DIFFICULTIES; difficulty++)
                if (!check_patterns(&site, &pattern.amounts[difficulty],
                                    (int)value.amounts[difficulty].number))
                    break;
        after_pattern = literal && site.wants_sprite;
        pattern = value;
    }
}

static void emit_instruction(Script *script, const Statement *statement, Roster *roster) {
    const Listing *listing = &script->listing;
    int digit;
    const Instruction *instruction = instruction_find(statement->word, &digit);
    if (!instruction) {
        Hint hint = {.word = statement->word};
        instruction_offer(&hint);
        names_offer(&hint, "DATA");
        names_offer(&hint, "INCLUDE");
        listing_fail(listing, statement->at, "unknown instruction \"%.*s\"%s", NAME_LIMIT,
                     statement->word, hint.text);
        return;
    }
    emit(script, instruction->opcode);
    const Operand *operands = instruction->operands;
    int count = instruction->operand_count;
    if (strchr(instruction->spelling, '#')) {
        if (digit < 0 && operands->type == OPERAND_TIMES)
            digit = 1;
        if (digit < operands->least || digit > operands->most)
            listing_fail(listing, statement->at, "%s: the # of %s must be %d to %d",
                         statement->word, instruction->spelling, operands->least, operands->most);
        emit(script, digit);
        operands++;
        count--;
    }
    Site site = {
        .listing = listing, .roster = roster, .at = statement->at, .word = statement->word};
    if (check_operand_count(listing, statement, operands, count))
        emit_operands(script, site, operands, count, statement->operands);
}

// Emits the table that opens at a statement, and returns the statement after it.
static int emit_table(Script *script, int first, Roster *roster) {
    const Listing *listing = &script->listing;
    const Statement *statements = listing->statements.items;
    if (!statements[first].has_label && !listing->incomplete)
        listing_fail(listing, statements[first].at,
                     "a table needs a label, as in \"name: DATA 1, 2\"");
    int start = script->offsets[first] = script->code.count, next = first;
    emit(script, 0);
    do {
        const Statement *row = &statements[next++];
        Site site = {listing, roster, row->at, row->word, "value", false, 0};
        for (char *rest = row->operands; rest;)
            emit(script, read_fixed(&site, listing_cut(&rest, ','), INT8_MIN, UINT8_MAX));
    } while (next < listing->statements.count && statements[next].is_data &&
             !statements[next].has_label);
    int size = script->code.count - start - 1;
    if (size > TABLE_LIMIT)
        listing_fail(listing, statements[first].at, "this table has %d values; the limit is %d",
                     size, TABLE_LIMIT);
    script->code.items[start] = (uint8_t)(size - 1);
    return next;
}

void assembler_run(Script *script, Arena *arena, const char *path, Roster *roster) {
    Report *report = roster->report;
    *script = (Script){0};
    listing_read(&script->listing, arena, path, roster->given, &roster->source_size, report);
    const Statement *statements = script->listing.statements.items;
    int count = script->listing.statements.count, before = report->count;
    script->offsets = arena_alloc(arena, ((size_t)count + 1) * sizeof *script->offsets);

    // Past a full report, one more problem is enough to show that this script failed.
    for (int i = 0; i < count && !(report_is_full(report) && report->count > before); i++) {
        script->offsets[i] = script->code.count;
        if (!statements[i].is_data)
            emit_instruction(script, &statements[i], roster);
    }
    script->offsets[count] = script->code.count;
    emit(script, OP_cend);
    for (int i = 0; i < count;)
        i = statements[i].is_data ? emit_table(script, i, roster) : i + 1;
    expression_check_constants(&script->listing, roster);
    if (script->code.count > PACK_BANK_SIZE)
        report_add(report, "%s: comes to %d bytes or more, and a script must fit a bank of %d",
                   vfs_show(arena, path), script->code.count, PACK_BANK_SIZE);
}

int assembler_entry(const Script *script, const char *label, const char *where) {
    const char *cause;
    int statement = find_label(&script->listing, label, false, &cause);
    if (cause)
        report_add(script->listing.report, "%s.entry: %s", where, cause);
    return statement < 0 ? 0 : script->offsets[statement];
}

void assembler_place(const Script *script, uint8_t *bytes, int offset) {
    memcpy(bytes, script->code.items, (size_t)script->code.count);
    for (int i = 0; i < script->references.count; i++) {
        const Reference *reference = &script->references.items[i];
        Word target;
        SET_WORD(target, offset + script->offsets[reference->statement]);
        memcpy(bytes + reference->offset, &target, sizeof target);
    }
}
